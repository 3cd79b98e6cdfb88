//! YAML's syntax as Terraform reads it. Its parser and ours are ports of different releases of
//! libyaml, and what changed between the two is made up for here.

use std::io::{Chain, Read};
use std::ops::Range;

use libyaml_safer::{Event, EventData, Mark, Parser, ScalarStyle};

use super::call::{Call, Outcome, Stop, sure};
use super::damage::{self, typographic};

pub(super) struct Events<'a> {
    pub call: &'a Call<'a>,
    text: &'a str,
    parser: Parser<Chain<&'a [u8], &'a [u8]>>,
    /// Where the last event started.
    start: Mark,
    /// The bytes of the last event in the call's text.
    pub range: Range<usize>,
    /// The length of a byte order mark, which the parser does not see.
    skipped: usize,
    /// How many collections are open, from the outermost one in brackets inwards.
    brackets: usize,
}

fn is_forbidden(character: char) -> bool {
    (character.is_control() && !"\t\n\r\u{85}".contains(character))
        || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Whether a comma ends a tag, which makes the parser panic inside brackets.
fn has_comma_after_tag(text: &str) -> bool {
    let is_in_tag = |c: char| c.is_ascii_alphanumeric() || "!-_;/?:@&=+$.%~*'()".contains(c);
    let starts_tag = |word: &str| {
        word.starts_with('!') || word.contains(":!") || word.contains("?!") || word.contains("'!")
    };
    text.contains('!')
        && text
            .split_inclusive(|c| !is_in_tag(c))
            .any(|word| word.ends_with(',') && starts_tag(word))
        || text.contains("!<")
}

impl<'a> Events<'a> {
    pub fn of(call: &'a Call<'a>) -> Outcome<Self> {
        let text = call.text(0)?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        if let Some((at, character)) = text.char_indices().find(|&(_, c)| is_forbidden(c)) {
            let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            let problem = format!("it holds the control character U+{:04X}", u32::from(character));
            return Err(refusal(call, text, line, &problem));
        }
        sure(!text.contains(['\u{85}', '\u{2028}', '\u{2029}', '\u{feff}']))?;
        sure(!has_comma_after_tag(text))?;
        // The parser panics on some texts that end in the middle of a line.
        let line_break: &[u8] = if text.ends_with(['\n', '\r']) { b"" } else { b"\n" };
        let mut parser = Parser::new();
        parser.set_input(text.as_bytes().chain(line_break));
        Ok(Self {
            call,
            text,
            parser,
            start: Mark::default(),
            range: 0..0,
            skipped: call.text(0)?.len() - text.len(),
            brackets: 0,
        })
    }

    /// Fails at the last event.
    pub fn refuse(&self, problem: &str) -> Stop {
        refusal(self.call, self.text, self.start.line as usize + 1, problem)
    }

    pub fn next(&mut self) -> Outcome<EventData> {
        let Event { mut data, start_mark, end_mark, .. } =
            self.parser.parse().map_err(|error| self.explain(&error))?;
        self.start = start_mark;
        let (start, end) = (start_mark.index as usize, end_mark.index as usize);
        let written = self.text.get(start..end.min(self.text.len())).unwrap_or_default();
        self.range = self.skipped + start..self.skipped + start + written.trim_end().len();
        match &mut data {
            EventData::SequenceStart { .. } | EventData::MappingStart { .. } => {
                self.brackets += usize::from(self.brackets > 0 || written.ends_with(['[', '{']));
            }
            EventData::SequenceEnd | EventData::MappingEnd => {
                self.brackets = self.brackets.saturating_sub(1);
            }
            EventData::DocumentStart { version_directive: Some(version), .. }
                if version.minor != 1 =>
            {
                return Err(self.refuse("Terraform reads only version 1.1"));
            }
            EventData::Scalar { style: ScalarStyle::Plain, value, .. }
                if self.brackets > 0 && value.contains('?') =>
            {
                return Err(self.refuse("text with a `?` needs quotes inside brackets"));
            }
            EventData::Scalar { style: ScalarStyle::DoubleQuoted, .. }
                if written.replace("\\\\", "").contains("\\/") =>
            {
                return Err(self.refuse("Terraform does not know the escape `\\/`; write `/`"));
            }
            EventData::Scalar {
                style: ScalarStyle::Literal | ScalarStyle::Folded, value, ..
            } if end > self.text.len() && value.ends_with('\n') => {
                // That line break is ours, unless the last line is blank.
                sure(!self.text.ends_with([' ', '\t']))?;
                value.pop();
            }
            _ => {}
        }
        Ok(data)
    }

    fn explain(&self, error: &libyaml_safer::Error) -> Stop {
        let problem = error.problem();
        // The scan learns of these only on a later line.
        let is_late = problem.contains("expected ':'") || problem.contains("end of stream");
        let mark = if is_late { error.context_mark() } else { error.problem_mark() };
        let Some((before, rest)) = mark.and_then(|mark| {
            self.text.split_at_checked((mark.index as usize).min(self.text.len()))
        }) else {
            return Stop::Unknown;
        };
        // Terraform's parser takes both.
        if problem == "found unexpected ':'" || rest.starts_with("\\'") {
            return Stop::Unknown;
        }
        let number = 1 + before.matches('\n').count();
        let line = self.text.lines().nth(number - 1).unwrap_or_default();
        let problem = match (rest.chars().next(), line.chars().find_map(typographic)) {
            (Some('\t'), _) => "it has a tab where only spaces may indent".to_owned(),
            _ if problem.contains("cannot start any token") => {
                "text that starts with `@`, `%` or a backtick needs quotes".to_owned()
            }
            (_, Some(found)) => format!("{problem}, and the line has {found}"),
            _ => [problem, error.context().unwrap_or_default()].join(" ").trim_end().to_owned(),
        };
        refusal(self.call, self.text, number, &problem)
    }
}

fn refusal(call: &Call<'_>, text: &str, line: usize, problem: &str) -> Stop {
    damage::refusal(call, "YAML", text, line, format!("cannot read line {line} as YAML: {problem}"))
}
