//! "Did you mean": finding the known name that a wrong one was meant to be.

mod sense;
mod stand_ins;

pub(crate) use sense::{is_negation, is_opposite, words};
pub(crate) use stand_ins::stand_ins;

use crate::diagnostic::{Advice, Diagnostic, Edit, Fix, Label, Safety};
use crate::source::Span;

/// No real name is this long, and edit distance is quadratic.
const LONGEST_NAME: usize = 200;
/// These keep thousands of mistakes among thousands of names from taking quadratic time.
const MOST_SCANNED: usize = 3_000;
const MOST_MEASURED: usize = 200;

/// The known name nearest to a wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Suggestion<'a> {
    pub name: &'a str,
    /// No other name is as near, so a fix may choose it.
    pub is_sole: bool,
}

/// Case, and `-` against `_`, make no distance.
fn folded(text: &str) -> String {
    text.to_lowercase().replace('-', "_")
}

/// Which characters occur, roughly. One edit changes at most two bits.
fn letters(text: &str) -> u64 {
    let bit = |byte: u8| if byte == b'-' { b'_' } else { byte.to_ascii_lowercase() } % 64;
    text.bytes().fold(0, |seen, byte| seen | 1 << bit(byte))
}

/// Whether the two differ at most in case and in what parts their words.
fn is_respelling(a: &str, b: &str) -> bool {
    fn bare(text: &str) -> impl Iterator<Item = u8> {
        let is_separator = |byte: &u8| matches!(byte, b'_' | b'-') || byte.is_ascii_whitespace();
        text.bytes().filter(move |it| !is_separator(it)).map(|it| it.to_ascii_lowercase())
    }
    bare(a).eq(bare(b)) && bare(a).next().is_some()
}

/// A name that differs only in case or separators is nearer than any that differs in a letter.
pub(crate) fn nearest<'a>(
    wrong: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<Suggestion<'a>> {
    if wrong.len() > LONGEST_NAME {
        return None;
    }
    let (reach, own_letters, own_folded) =
        ((wrong.len() / 3).clamp(1, 3), letters(wrong), folded(wrong));
    let may_be_near = |name: &str| {
        name.len().abs_diff(wrong.len()) <= reach
            && (letters(name) ^ own_letters).count_ones() as usize <= 2 * reach
    };
    let (mut near, mut measured) = (Vec::new(), 0);
    for name in known.into_iter().take(MOST_SCANNED).filter(|name| *name != wrong) {
        let has_other_letters = !is_respelling(wrong, name);
        if has_other_letters && (measured >= MOST_MEASURED || !may_be_near(name)) {
            continue;
        }
        measured += 1;
        let distance = strsim::osa_distance(&own_folded, &folded(name));
        if !has_other_letters || (distance <= reach && distance < wrong.len()) {
            near.push(((has_other_letters, distance), name));
        }
    }
    near.sort_unstable();
    near.dedup();
    let &(least, name) = near.first()?;
    Some(Suggestion { name, is_sole: near.get(1).is_none_or(|&(next, _)| next > least) })
}

/// A quick test that more than two edits lie between their letters and digits.
fn are_far_apart(a: &str, b: &str) -> bool {
    let profile = |text: &str| {
        let kept = text.bytes().filter(u8::is_ascii_alphanumeric);
        kept.fold((0_usize, 0_u128), |(size, seen), it| {
            (size + 1, seen | 1 << it.to_ascii_lowercase())
        })
    };
    let ((a_size, a_seen), (b_size, b_seen)) = (profile(a), profile(b));
    a.is_ascii()
        && b.is_ascii()
        && (a_size.abs_diff(b_size) > 2 || (a_seen ^ b_seen).count_ones() > 4)
}

/// The `count` values of a list that are nearest to what was written, however far that is: numbers
/// in the list's order, and others with the nearest first. With nothing written, the first ones.
pub(crate) fn nearest_few<'a>(
    written: Option<&str>,
    known: &[&'a str],
    count: usize,
) -> Vec<&'a str> {
    let Some(written) = written.filter(|it| !it.is_empty() && it.len() <= LONGEST_NAME) else {
        return known.iter().take(count).copied().collect();
    };
    let as_number = |text: &str| text.parse::<f64>().ok().filter(|it| it.is_finite());
    let (number, own) = (as_number(written), folded(written));
    let meant = nearest(written, known.iter().copied()).map(|it| it.name);
    let distance = |name: &str| match number.zip(as_number(name)) {
        Some((own, other)) => (own - other).abs(),
        None if number.is_some() => f64::INFINITY,
        None if name == written || Some(name) == meant => -2.0,
        None => {
            let name = folded(name);
            let is_part =
                name.len().min(own.len()) > 2 && (name.contains(&own) || own.contains(&name));
            1.0 - strsim::normalized_levenshtein(&own, &name) - f64::from(u8::from(is_part))
        }
    };
    let all = known.iter().take(MOST_SCANNED).enumerate();
    let mut ranked: Vec<_> = all.map(|(at, &name)| (distance(name), at, name)).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.truncate(count);
    if number.is_some() {
        ranked.sort_by_key(|&(_, at, _)| at);
    }
    ranked.into_iter().map(|(.., name)| name).collect()
}

/// Whether one of several words is another word in `known`, as `cidr` is in `vpc_id`.
pub(crate) fn swaps_a_word(wrong: &str, known: &str) -> bool {
    let (own, other) = (words(wrong), words(known));
    let is_another = |(a, b): (&String, &String)| {
        let edits = strsim::osa_distance(a, b);
        edits > 1 && 2 * edits >= a.len().max(b.len())
    };
    wrong.len() <= LONGEST_NAME
        && own.len() > 1
        && own.len() == other.len()
        && !is_respelling(wrong, known)
        && own.iter().zip(&other).any(is_another)
}

/// Whether `wrong` is `known` with a letter or two mistyped. A plural, another digit or an added
/// word is no slip, because newer releases bring such names.
pub(crate) fn is_slip(wrong: &str, known: &str) -> bool {
    if wrong == known || wrong.len() > LONGEST_NAME || are_far_apart(wrong, known) {
        return false;
    }
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase).collect()
    };
    let (wrong_words, known_words) = (words(wrong), words(known));
    if wrong_words.concat() == known_words.concat() {
        return true;
    }
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    if digits(wrong) != digits(known) || wrong_words.len() != known_words.len() {
        return false;
    }
    let is_plural = |many: &str, one: &str| {
        many.strip_prefix(one).is_some_and(|rest| rest == "s" || rest == "es")
            || many.strip_suffix("ies").is_some_and(|stem| one.strip_suffix('y') == Some(stem))
    };
    let mut total = 0;
    for (a, b) in wrong_words.iter().zip(&known_words).filter(|(a, b)| a != b) {
        let edits = strsim::osa_distance(a, b);
        let has_digit = a.contains(|c: char| c.is_ascii_digit());
        // One letter tells short words and model names apart: `m5a` and `m5d`, `min` and `max`.
        if is_plural(a, b) || is_plural(b, a) || has_digit || a.len().max(b.len()) < 2 + 2 * edits {
            return false;
        }
        total += edits;
    }
    total <= 2
}

impl Diagnostic {
    /// Adds "did you mean" for the name written at `span`, and a fix if one name is nearest.
    pub fn suggesting(mut self, span: Span, suggestion: Option<Suggestion<'_>>) -> Self {
        let Some(Suggestion { name, is_sole }) = suggestion else {
            return self;
        };
        self.advice.push(Advice::Suggestion { name: name.into(), is_sole });
        // Outside quotes, a blank at either end would not become part of the name.
        if is_sole && name == name.trim() { self.renaming(span, name) } else { self }
    }

    /// For a wrong name in the block at `header`, which lacks the required one `wanted`. That may take
    /// another value, so there is no fix.
    pub fn in_place_of(&mut self, wanted: &str, header: Span) {
        self.advice.retain(|it| !matches!(it, Advice::Suggestion { .. }));
        if self.advice.is_empty() {
            self.advice.push(Advice::Suggestion { name: wanted.into(), is_sole: false });
        }
        self.fix = None;
        self.needing(wanted, header);
    }

    /// Points out that the block at `header` lacks a required member.
    pub fn needing(&mut self, wanted: &str, header: Span) {
        self.declaration = Some(header);
        let message = format!("this needs `{wanted}`, which is not set");
        self.labels.push(Label { span: header, message });
    }

    /// Adds a fix that writes `name` at `span`.
    pub fn renaming(self, span: Span, name: &str) -> Self {
        let edits = vec![Edit { span, text: name.to_owned() }];
        self.fix(Fix { title: format!("Change to `{name}`"), safety: Safety::Unsafe, edits })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_name_wins() {
        let found = nearest("nmae", ["name", "names", "zone"]);
        assert_eq!(found, Some(Suggestion { name: "name", is_sole: true }));
        assert_eq!(nearest("region", ["name", "zone"]), None);
    }

    #[test]
    fn case_and_separators_count_for_less_than_a_letter() {
        let found = nearest("P1_v3", ["P1mv3", "P1v2", "P1v3"]);
        assert_eq!(found, Some(Suggestion { name: "P1v3", is_sole: true }));
        assert_eq!(nearest("a b c d e", ["ABCDE"]).map(|it| it.name), Some("ABCDE"));
        assert!(!nearest("basic", ["BASIC", "Basic"]).unwrap().is_sole);
    }

    #[test]
    fn a_list_is_cut_down_to_the_nearest() {
        assert_eq!(nearest_few(Some("45"), &["1", "7", "30", "60", "90"], 2), ["30", "60"]);
        assert_eq!(nearest_few(Some("LRS"), &["Gold", "LZW", "Standard_LRS"], 1), ["Standard_LRS"]);
        assert_eq!(nearest_few(None, &["a", "b", "c"], 2), ["a", "b"]);
    }

    #[test]
    fn likely_new_names_are_not_slips() {
        assert!(is_slip("instance_tpye", "instance_type"));
        assert!(is_slip("instancetype", "instance_type"));
        for new in ["instance_types", "instance_type2", "instance_type_id"] {
            assert!(!is_slip(new, "instance_type"), "{new}");
        }
        assert!(!is_slip("m5d.large", "m5a.large"));
        assert!(!is_slip("max_size", "min_size"));
    }
}
