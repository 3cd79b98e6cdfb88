//! Prose cut into sentences, each reduced to a shape that patterns can be matched against whole.

use crate::source::Str;

/// In lower case, with `X` for each marked word and `N` for each number.
#[derive(Debug, Default)]
pub(super) struct Sentence {
    pub shape: String,
    /// What each `X` and `N` stands for, in order.
    pub slots: Vec<Str>,
}

impl Sentence {
    /// The slots within a part of the shape.
    pub fn slots_in(&self, part: std::ops::Range<usize>) -> &[Str] {
        let count = |end| self.shape.get(..end).unwrap_or_default().matches(['X', 'N']).count();
        self.slots.get(count(part.start)..count(part.end)).unwrap_or_default()
    }

    pub fn has_word(&self, words: &[&str]) -> bool {
        self.shape.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| words.contains(&word))
    }

    fn fill(&mut self, text: &str) {
        let number = as_number(text);
        self.shape.push(if number.is_some() { 'N' } else { 'X' });
        self.slots.push(number.unwrap_or_else(|| text.into()));
    }
}

/// Without the commas between thousands. A leading zero may mean octal, so it makes no number.
fn as_number(text: &str) -> Option<Str> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_octal = digits.starts_with('0') && digits.len() > 1 && !digits.starts_with("0.");
    let plain = text.replace(',', "");
    let is_number = number_length(digits) == digits.len() && plain.parse::<f64>().is_ok();
    (is_number && !is_octal).then(|| plain.into())
}

fn number_length(text: &str) -> usize {
    let digits = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let mut length = digits(0);
    loop {
        match (text.as_bytes().get(length), digits(length + 1)) {
            (Some(b','), more @ 3) | (Some(b'.'), more @ 1..) if length > 0 => length += 1 + more,
            _ => return length,
        }
    }
}

pub(super) fn sentences(mut text: &str) -> Vec<Sentence> {
    let mut all = Vec::new();
    let mut current = Sentence::default();
    while let Some(first) = text.chars().next() {
        let starts_word = !current.shape.ends_with(|c: char| c.is_ascii_alphanumeric());
        let mark = ["`", "**", "\""].into_iter().find(|mark| text.starts_with(mark));
        let marked = mark.and_then(|mark| text.strip_prefix(mark)?.split_once(mark));
        let sign = usize::from(first == '-' && !current.shape.trim_end().ends_with('N'));
        let number =
            if starts_word { number_length(text.get(sign..).unwrap_or_default()) } else { 0 };
        if let Some((word, rest)) = marked {
            current.fill(word.trim_matches(['`', '"']));
            text = rest;
        } else if let Some((digits, rest)) =
            text.split_at_checked(sign + number).filter(|_| number > 0)
        {
            current.fill(digits);
            text = rest;
        } else if let Some((_, rest)) =
            text.strip_prefix("](").and_then(|link| link.split_once(')'))
        {
            text = rest;
        } else {
            text = text.get(first.len_utf8()..).unwrap_or_default();
            let is_short_form = ["e.g", "i.e"].iter().any(|form| current.shape.ends_with(form));
            if first == '.' && (text.is_empty() || text.starts_with(' ')) && !is_short_form {
                all.push(std::mem::take(&mut current));
            } else if !first.is_whitespace() {
                current.shape.push(first.to_ascii_lowercase());
            } else if !current.shape.is_empty() && !current.shape.ends_with(' ') {
                current.shape.push(' ');
            }
        }
    }
    all.push(current);
    all.iter_mut().for_each(|sentence| sentence.shape.truncate(sentence.shape.trim_end().len()));
    all.retain(|sentence| !sentence.shape.is_empty());
    all
}
