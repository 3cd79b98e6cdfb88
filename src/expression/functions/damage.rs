//! What saving, pasting or merging did to a data file, which a parser words only in tokens.

use super::call::{Call, Stop};
use crate::value::Marks;

/// For a first argument that is not in this notation. `line` counts from 1, and `problem` is what
/// the parser makes of it.
pub(super) fn refusal(
    call: &Call<'_>,
    notation: &str,
    text: &str,
    line: usize,
    problem: String,
) -> Stop {
    if let Some(cause) = damage(text, line) {
        return call.fail(0, format!("cannot read this as {notation}: {cause}"));
    }
    // Where only a part of the text is secret, the line tells as little as any finding's does.
    let marks = call.arguments.first().map_or(Marks::NONE, |it| it.value.marks);
    let is_all_secret = marks.without(Marks::HOLDS_SECRET).has(Marks::HIDDEN);
    let place = if is_all_secret { "this".to_owned() } else { format!("line {line}") };
    call.fail_within(0, &format!("cannot read {place} as {notation}"), problem)
}

/// The cause of a failure on this line, counted from 1, if it is such damage.
pub(super) fn damage(text: &str, line: usize) -> Option<&'static str> {
    let has_line = |marker| text.lines().any(|line| line.starts_with(marker));
    let line = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    if text.trim().is_empty() {
        Some("it is empty")
    } else if text.contains('\0') {
        Some("it holds zero bytes, as UTF-16 does; save it as UTF-8")
    } else if has_line("<<<<<<<") && has_line(">>>>>>>") {
        Some("it holds an unresolved merge conflict")
    } else if line.starts_with('\u{feff}') {
        Some("it starts with a byte order mark; save it as UTF-8 without one")
    } else {
        None
    }
}

/// What a character is, if it is one that a word processor or a web page puts in.
pub(super) fn typographic(character: char) -> Option<&'static str> {
    match character {
        '“' | '”' | '„' | '‘' | '’' => Some("curly quotes"),
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some("a non-breaking space"),
        '\u{200b}' | '\u{2060}' | '\u{feff}' => Some("an invisible character"),
        _ => None,
    }
}
