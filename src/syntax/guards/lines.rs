//! What words and lines look like. Layout is evidence only once a file is known to be broken.

use crate::source::is_ascii_name_part;

const BLANKS: [char; 2] = [' ', '\t'];

/// The identifier that `text` starts with, or an empty string.
pub(super) fn leading_word(text: &str) -> &str {
    let bytes = text.as_bytes();
    if matches!(bytes.first(), Some(b'0'..=b'9' | b'-')) {
        return "";
    }
    let mut length =
        bytes.iter().position(|&byte| !is_ascii_name_part(byte)).unwrap_or(bytes.len());
    if bytes.get(length).is_some_and(|byte| !byte.is_ascii()) {
        let ends_word = |&(at, character): &(usize, char)| {
            let sample = if at == 0 { character.to_string() } else { format!("_{character}") };
            hcl_edit::Ident::try_new(sample).is_err()
        };
        length = text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at);
    }
    text.get(..length).unwrap_or_default()
}

pub(super) fn start_of(text: &str, at: usize) -> usize {
    let before = text.as_bytes().get(..at).unwrap_or_default();
    memchr::memrchr(b'\n', before).map_or(0, |line_break| line_break + 1)
}

/// Each line from the one that holds `at`, with its offset.
pub(super) fn from(text: &str, at: usize) -> impl Iterator<Item = (usize, &str)> {
    let start = start_of(text, at);
    text.get(start..).unwrap_or_default().split_inclusive('\n').scan(start, |next, line| {
        let start = *next;
        *next += line.len();
        Some((start, line.trim_end()))
    })
}

pub(super) fn line(text: &str, at: usize) -> &str {
    from(text, at).next().map_or("", |(_, line)| line)
}

pub(super) fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(BLANKS).len()
}

pub(super) fn indent(text: &str, at: usize) -> usize {
    indent_of(text.get(start_of(text, at)..).unwrap_or_default())
}

/// Only blanks come before `at` on its line.
pub(super) fn starts_line(text: &str, at: usize) -> bool {
    let before = text.get(..at).unwrap_or_default().trim_end_matches(BLANKS);
    before.is_empty() || before.ends_with('\n')
}

fn split_word(line: &str) -> (&str, &str) {
    let word = leading_word(line);
    (word, line.get(word.len()..).unwrap_or_default().trim_start_matches(BLANKS))
}

/// It starts, unindented, like one of Terraform's top-level blocks.
pub(super) fn is_top_level_header(line: &str) -> bool {
    match split_word(line) {
        (
            "resource" | "data" | "ephemeral" | "action" | "variable" | "output" | "module"
            | "provider" | "check",
            rest,
        ) => rest.starts_with('"') || (!leading_word(rest).is_empty() && rest.ends_with('{')),
        ("locals" | "terraform" | "language" | "moved" | "import" | "removed", rest) => {
            rest.starts_with('{')
        }
        _ => false,
    }
}

/// It starts like an argument or a block.
pub(super) fn is_item(line: &str) -> bool {
    let (word, rest) = split_word(line.trim_start_matches(BLANKS));
    let is_argument = rest.starts_with('=') && !rest.starts_with("==") && !rest.starts_with("=>");
    let is_block = rest.starts_with('{') || (rest.starts_with('"') && rest.ends_with('{'));
    !word.is_empty() && (is_argument || is_block)
}

pub(super) fn is_merge_marker(line: &str) -> bool {
    ["<<<<<<<", "=======", ">>>>>>>", "|||||||"].iter().any(|marker| line.starts_with(marker))
}
