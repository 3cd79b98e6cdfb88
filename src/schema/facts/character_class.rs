//! The inside of a character class, such as `a-z0-9-`: testing, writing and naming it.

use std::ops::RangeInclusive;

use super::describe::listed;
use crate::go_regex;

const GROUPS: [(RangeInclusive<char>, &str); 3] =
    [('a'..='z', "lower-case letters"), ('A'..='Z', "upper-case letters"), ('0'..='9', "digits")];

/// A class made only of characters and ranges, which needs no regular expression.
struct Plain {
    negated: bool,
    ranges: Vec<RangeInclusive<char>>,
}

impl Plain {
    fn parse(class: &str) -> Option<Self> {
        let body = class.strip_prefix('^').unwrap_or(class);
        if body.contains("[:") {
            return None;
        }
        let mut rest = body.chars();
        let mut ranges = Vec::new();
        while !rest.as_str().is_empty() {
            let low = next_member(&mut rest)?;
            let mut high = low;
            if rest.as_str().len() > 1 && rest.as_str().starts_with('-') {
                rest.next();
                high = next_member(&mut rest)?;
            }
            ranges.push(low..=high);
        }
        Some(Self { negated: body.len() < class.len(), ranges })
    }

    fn lists(&self, c: char) -> bool {
        self.ranges.iter().any(|range| range.contains(&c))
    }

    fn names(&self) -> Vec<String> {
        let whole: Vec<_> =
            GROUPS.iter().filter(|(group, _)| group.clone().all(|c| self.lists(c))).collect();
        let mut names: Vec<_> = whole.iter().map(|(_, name)| (*name).to_owned()).collect();
        if ('a'..='z').chain('A'..='Z').all(|c| self.lists(c)) {
            names.splice(..2, ["letters".to_owned()]);
        }
        let is_named = |c: &char| whole.iter().any(|(group, _)| group.contains(c));
        for range in self.ranges.iter().filter(|r| !(is_named(r.start()) && is_named(r.end()))) {
            names.push(match (*range.start(), *range.end()) {
                (' ', ' ') => "spaces".to_owned(),
                ('\n', '\n') => "line breaks".to_owned(),
                ('\t', '\t') => "tabs".to_owned(),
                ('`', '`') => "backticks".to_owned(),
                (low, high) if low == high => format!("`{low}`"),
                (low, high) => format!("`{low}` to `{high}`"),
            });
        }
        names
    }
}

/// `None` for an escape that stands for more than itself, such as `\w`.
fn next_member(rest: &mut std::str::Chars<'_>) -> Option<char> {
    match rest.next()? {
        '\\' => match rest.next()? {
            'n' => Some('\n'),
            't' => Some('\t'),
            escaped => escaped.is_ascii_punctuation().then_some(escaped),
        },
        plain => Some(plain),
    }
}

/// Whether the class has all of `characters`. One that we cannot read has everything.
pub(super) fn admits(class: &str, mut characters: impl Iterator<Item = char>) -> bool {
    match Plain::parse(class) {
        Some(plain) => characters.all(|c| plain.lists(c) != plain.negated),
        None => go_regex::compile(&format!("^[{class}]*$"))
            .map_or(true, |regex| regex.is_match(&characters.collect::<String>())),
    }
}

/// The requirement that a value `verb` ("contain", "start with") only the class's characters.
pub(super) fn requirement(class: &str, verb: &str) -> String {
    match Plain::parse(class) {
        Some(plain) if plain.negated => format!("not {verb} {}", listed(&plain.names(), "or")),
        Some(plain) => format!("{verb} only {}", listed(&plain.names(), "and")),
        None => format!("{verb} only `[{class}]`"),
    }
}

/// The class of exactly these characters or, if `negated`, of all others.
pub(crate) fn class_of(members: &[char], negated: bool) -> String {
    let mut class = String::from(if negated { "^" } else { "" });
    let mut rest = members.to_vec();
    rest.sort_unstable_by_key(|&c| (c == '-', c));
    rest.dedup();
    for (group, _) in GROUPS {
        if group.clone().all(|c| rest.contains(&c)) {
            class.extend([*group.start(), '-', *group.end()]);
            rest.retain(|c| !group.contains(c));
        }
    }
    for c in rest {
        match c {
            '\n' => class.push_str("\\n"),
            '\t' => class.push_str("\\t"),
            '\\' | '[' | ']' | '^' => class.extend(['\\', c]),
            _ => class.push(c),
        }
    }
    class
}
