//! What names and line ends look like.

pub(crate) fn is_name_part(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}

pub(crate) fn is_ascii_name_part(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')
}

pub(crate) fn is_ascii_name(word: &str) -> bool {
    word.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_')
        && word.bytes().all(is_ascii_name_part)
}

/// For text that has no tree. Unlike a name, it may start with a digit.
pub(crate) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_name_part)
}

/// What to end a new line with: whatever ends the first.
pub(crate) fn line_break(text: &str) -> &'static str {
    if text.split('\n').next().is_some_and(|line| line.ends_with('\r')) { "\r\n" } else { "\n" }
}
