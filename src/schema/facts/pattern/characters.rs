//! Names for characters, and for classes of them.

use std::sync::LazyLock;

use regex_syntax::hir::ClassUnicode;

use crate::diagnostic::listed;
use crate::go_regex::{Node, holds};

/// A class with the name of one member and of several. The wider ones come first.
const GROUPS: [(&str, &str, &str); 24] = [
    (r"\p{L}", "a letter of any script", "letters of any script"),
    (r"\p{Ll}", "a lower-case letter of any script", "lower-case letters of any script"),
    (r"\p{Lu}", "an upper-case letter of any script", "upper-case letters of any script"),
    (r"\p{Lo}", "a letter that has no case", "letters that have no case"),
    (r"[\x00-\x7f]", "an ASCII character", "ASCII characters"),
    ("[ -~]", "a printable ASCII character", "printable ASCII characters"),
    ("[!-~]", "a visible ASCII character", "visible ASCII characters"),
    ("[A-Za-z]", "a letter", "letters"),
    ("[a-z]", "a lower-case letter", "lower-case letters"),
    ("[A-Z]", "an upper-case letter", "upper-case letters"),
    (r"\p{Han}", "a Chinese character", "Chinese characters"),
    (r"\p{M}", "an accent", "accents"),
    (r"\p{N}", "a digit", "digits"),
    (r"\p{Nd}", "a digit", "digits"),
    ("[0-9a-fA-F]", "a hexadecimal digit", "hexadecimal digits"),
    ("[0-9a-f]", "a lower-case hexadecimal digit", "lower-case hexadecimal digits"),
    ("[0-9A-F]", "an upper-case hexadecimal digit", "upper-case hexadecimal digits"),
    ("[0-9]", "a digit", "digits"),
    (r"\p{P}", "a punctuation mark", "punctuation marks"),
    (r"\p{S}", "a symbol", "symbols"),
    (r"\p{Z}", "a space", "spaces"),
    (r"\p{Zs}", "a space", "spaces"),
    (r"[\x00-\x1f]", "a control character", "control characters"),
    (r"\s", "white space", "white space"),
];

static CLASSES: LazyLock<[ClassUnicode; GROUPS.len()]> = LazyLock::new(|| {
    GROUPS
        .map(|(class, ..)| Node::parse(class).map_or_else(ClassUnicode::empty, |it| it.alphabet()))
});

/// Case folding adds these to `s` and `k`, and no author means them.
const FOLDED: [char; 2] = ['\u{17f}', '\u{212a}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    One,
    Many,
}

impl Number {
    fn of(self, one: &str, many: &str) -> String {
        if self == Self::One { one } else { many }.to_owned()
    }
}

pub(super) fn without(class: &ClassUnicode, other: &ClassUnicode) -> ClassUnicode {
    let mut rest = class.clone();
    rest.difference(other);
    rest
}

pub(super) fn is_within(class: &ClassUnicode, other: &ClassUnicode) -> bool {
    without(class, other).ranges().is_empty()
}

/// What a class such as `[^/]` leaves out. `None` for one that lists what it takes.
pub(super) fn exceptions(class: &ClassUnicode) -> Option<ClassUnicode> {
    let mut others = Some(class).filter(|it| holds(it, char::MAX))?.clone();
    others.negate();
    Some(others)
}

/// Whether it is `.`, or wider.
pub(super) fn is_any(class: &ClassUnicode) -> bool {
    exceptions(class).is_some_and(|it| it.iter().all(|it| (it.start(), it.end()) == ('\n', '\n')))
}

fn character(character: char, number: Number) -> String {
    match character {
        ' ' => number.of("a space", "spaces"),
        '\n' => number.of("a line break", "line breaks"),
        '\r' => number.of("a carriage return", "carriage returns"),
        '\t' => number.of("a tab", "tabs"),
        '`' => number.of("a backtick", "backticks"),
        _ if character.is_control() => number.of("a control character", "control characters"),
        _ if character.is_ascii() || character.is_alphanumeric() => format!("`{character}`"),
        // It may be unseen, or look like one that is allowed.
        _ => format!("U+{:04X}", u32::from(character)),
    }
}

pub(in crate::schema::facts) fn one(single: char) -> String {
    match character(single, Number::One) {
        name if single.is_alphanumeric() && !single.is_ascii() => {
            format!("{name} (U+{:04X})", u32::from(single))
        }
        name => name,
    }
}

/// "letters, digits and `-`"
pub(super) fn members(class: &ClassUnicode, number: Number, conjunction: &str) -> String {
    let (mut rest, mut names) = (class.clone(), Vec::new());
    for ((_, one, many), group) in GROUPS.iter().zip(&*CLASSES) {
        if is_within(group, &rest) {
            rest.difference(group);
            names.push(number.of(one, many));
        }
    }
    let ascii: Vec<_> = ('\0'..='\x7f').filter(|&it| it != '-' && holds(&rest, it)).collect();
    let is_run = |&a: &char, &b: &char| {
        a.is_alphanumeric() && b.is_alphanumeric() && u32::from(a) + 1 == u32::from(b)
    };
    for run in ascii.chunk_by(is_run) {
        match run {
            [low, _, _, .., high] => {
                let (digits, letters) =
                    (number.of("a digit", "digits"), number.of("a letter", "letters"));
                let kind = if low.is_ascii_digit() { digits } else { letters };
                names.push(format!("{kind} from `{low}` to `{high}`"));
            }
            _ => names.extend(run.iter().map(|&it| character(it, number))),
        }
    }
    names.extend(holds(&rest, '-').then(|| "`-`".to_owned()));
    for range in rest.iter().filter(|it| !it.end().is_ascii() && !FOLDED.contains(&it.start())) {
        names.push(match (range.start(), range.end()) {
            (low, high) if low == high => character(low, number),
            ('\u{4e00}', '\u{9f00}'..='\u{9fff}') => {
                number.of("a Chinese character", "Chinese characters")
            }
            _ => number.of("one of some characters beyond ASCII", "some characters beyond ASCII"),
        });
    }
    let mut seen = std::collections::BTreeSet::new();
    names.retain(|name| seen.insert(name.clone()));
    listed(&names, conjunction)
}

/// "a letter or a digit", "characters other than `/`"
pub(super) fn noun(class: &ClassUnicode, number: Number) -> String {
    match exceptions(class) {
        _ if is_any(class) => number.of("any character", "characters"),
        Some(others) => {
            let noun = number.of("a character other than", "characters other than");
            format!("{noun} {}", members(&others, number, "or"))
        }
        None => members(class, number, "or"),
    }
}

/// What follows "must", where all of a text is of the class.
pub(in crate::schema::facts) fn throughout(class: &ClassUnicode) -> String {
    match exceptions(class) {
        Some(others) => format!("not contain {}", members(&others, Number::Many, "or")),
        None => format!("contain only {}", members(class, Number::Many, "and")),
    }
}

/// What follows "must", where the character at an `edge` ("start", "end") is of the class.
pub(in crate::schema::facts) fn at_edge(class: &ClassUnicode, edge: &str) -> String {
    match exceptions(class) {
        Some(others) => format!("not {edge} with {}", members(&others, Number::One, "or")),
        None => format!("{edge} with {}", members(class, Number::One, "or")),
    }
}
