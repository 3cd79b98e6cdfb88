//! Keeps users' text from acting on whatever shows it.

use crate::check::findings::printable;

/// The text on one line, with no character that steers a terminal.
pub(crate) fn one_line(text: &str) -> String {
    text.chars().map(printable).collect()
}

/// The same, but line breaks stay.
pub(crate) fn lines(text: &str) -> String {
    text.chars().map(|it| if it == '\n' { it } else { printable(it) }).collect()
}

/// `1 file`, `2 files`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
