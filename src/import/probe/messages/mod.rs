//! Reading what providers say, in the words of the SDK, the plugin framework or their own.

mod formats;
mod statements;
#[cfg(test)]
mod tests;
mod values;

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

pub(super) use self::statements::{Rule, Statement, statement};
use crate::schema::facts::Constraint;

/// A regular expression that is compiled on first use.
pub(super) struct Pattern(pub LazyLock<Option<Regex>>);

macro_rules! pattern {
    ($text:expr) => {{
        use $crate::import::probe::messages::Pattern;
        static PATTERN: Pattern =
            Pattern(std::sync::LazyLock::new(|| $crate::import::probe::messages::compiled($text)));
        &PATTERN
    }};
}
pub(super) use pattern;

pub(super) fn compiled(text: &str) -> Option<Regex> {
    let regex = Regex::new(text);
    debug_assert!(regex.is_ok(), "{regex:?}");
    regex.ok()
}

impl Pattern {
    pub fn is_in(&self, text: &str) -> bool {
        self.0.as_ref().is_some_and(|regex| regex.is_match(text))
    }

    pub fn all<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Captures<'a>> {
        self.0.iter().flat_map(move |regex| regex.captures_iter(text))
    }

    /// The first group that took part, in each match.
    pub fn firsts<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        self.all(text).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str()))
    }

    /// The groups of the first match. One that took no part is empty.
    pub fn groups<'a, const N: usize>(&'a self, text: &'a str) -> Option<[&'a str; N]> {
        let found = self.all(text).next()?;
        Some(std::array::from_fn(|index| found.get(index + 1).map_or("", |group| group.as_str())))
    }
}

/// The rule that a message seems to state.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reading {
    pub constraint: Constraint,
    pub trust: Trust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trust {
    /// A stock validator printed its own parameters.
    Stock,
    /// A stock list without quotes, so a value with a space looks like two.
    Unquoted,
    /// Someone wrote the message by hand, and the code may allow more than it says.
    Prose,
}

/// One reason why a value was refused.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Complaint {
    /// With `it` for the argument's name.
    pub text: String,
    pub reading: Option<Reading>,
}

impl Complaint {
    pub fn new(text: &str, path: &str) -> Self {
        let name = path.rsplit('.').next().unwrap_or(path);
        let mention = paths(text).find(|(_, found)| found == path || found == name);
        let mut general = text.to_owned();
        if let Some((at, _)) = mention {
            general.replace_range(at, "it");
        }
        Self { reading: values::read(text), text: general }
    }

    /// Words that may be values in their own right: those in quotes, and those after "or".
    pub fn keywords(&self) -> impl Iterator<Item = &str> {
        let quoted = pattern!(r#"["'`]([\w$*@.:/-]{1,40})["'`]|\b(?:or|be) ([A-Z*$][\w-]*)"#);
        quoted.firsts(&self.text).filter(|word| *word != "it")
    }

    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        let numbers = pattern!(r"(?:^|[^\w.])(-?\d{1,3}(?:,\d{3})+\b|-?\d+)");
        let numbers = numbers.firsts(&self.text).filter_map(|n| n.replace(',', "").parse().ok());
        // In "1-64" the hyphen is no sign.
        numbers.chain(pattern!(r"\d-(\d+)").firsts(&self.text).filter_map(|n| n.parse().ok()))
    }
}

/// A path without its indexes, and with the framework's steps to a parent (`<`) taken.
fn plain_path(path: &str) -> String {
    let mut steps = Vec::new();
    for step in path.split('.') {
        match step.split('[').next().unwrap_or_default() {
            "<" => _ = steps.pop(),
            name if name.bytes().all(|b| b.is_ascii_digit()) => {}
            name => steps.push(name),
        }
    }
    steps.join(".")
}

/// Every word that may be an argument's path, and where it is.
pub(super) fn paths(text: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let words =
        pattern!(r#"(?-u:\b)[a-z][a-z0-9_]*(?:\.[a-z0-9_]+|\[(?:\d+|"[^"]*")\])*"#).all(text);
    words.filter_map(|found| found.get(0)).map(|word| (word.range(), plain_path(word.as_str())))
}

/// Whether the message has `name` where messages put their subject.
pub(super) fn names(text: &str, name: &str) -> bool {
    let subjects = pattern!(r#"^(?:expected (?:\w+ of )?|invalid value for )?["`]?(\w+)"#);
    subjects.firsts(text).any(|subject| subject == name)
}

/// Whether the message shows `value` as the one that it refuses.
pub(super) fn quotes(text: &str, value: &str) -> bool {
    let is_got = |before: &str| before.ends_with("got ") || before.ends_with(": ");
    text.strip_suffix(value).is_some_and(is_got)
        || !text.contains('[')
            && (text.contains(&format!("\"{value}\"")) || text.contains(&format!("({value})")))
}

/// Without long runs of one letter, and the whole elements that stand for indexes into sets.
pub(super) fn without_echoes(text: &str) -> String {
    let mut kept = String::new();
    let (mut rest, mut depth) = (text, 0usize);
    while let Some(found) = pattern!(r"\[Value\(|\)\]|m{200}m*").all(rest).next() {
        let Some(mark) = found.get(0) else { break };
        let (before, after) = (rest.get(..mark.start()), rest.get(mark.end()..));
        if depth == 0 {
            kept.push_str(before.unwrap_or_default());
        }
        match mark.as_str() {
            "[Value(" => depth += 1,
            ")]" if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            other => kept.push_str(other.get(..20).unwrap_or(other)),
        }
        rest = after.unwrap_or_default();
    }
    kept + rest
}

/// Terraform refused the block itself, so the provider never saw it.
pub(super) fn is_terraforms_own(text: &str) -> bool {
    pattern!(concat!(
        r"^(Unsupported (argument|block type)|Incorrect attribute value type|",
        r"(Insufficient|Too many|Duplicate) \w+ blocks?|Invalid (resource type|data source))\n"
    ))
    .is_in(text)
}
