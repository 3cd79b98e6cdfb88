use std::borrow::Cow;

use crate::syntax::guards::unescape;
use crate::syntax::mistake::{Checked, Mistake};

pub(super) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The offsets in `text` and in the file after each escape.
    pub escapes: Vec<(usize, usize)>,
    /// Just past the closing quote.
    pub end: usize,
}

/// Reads the string whose opening quote is at `start`.
pub(super) fn decode(file: &str, start: usize) -> Checked<Decoded<'_>> {
    let (mut text, mut escapes) = (Cow::Borrowed(""), Vec::new());
    let mut at = start + 1;
    loop {
        let rest = file.get(at..).unwrap_or_default();
        let length = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '));
        let (plain, rest) = rest.split_at_checked(length.unwrap_or(rest.len())).unwrap_or_default();
        text += plain;
        at += plain.len();
        match rest.as_bytes() {
            [b'"', ..] => return Ok(Decoded { text, escapes, end: at + 1 }),
            rest @ [b'\\', ..] => {
                let invalid = || {
                    Mistake::new(
                        at..at + 1,
                        "this is not a valid JSON escape",
                        "write `\\\\` for a backslash",
                    )
                };
                let (character, length) = escape(rest).ok_or_else(invalid)?;
                text.to_mut().push(character);
                at += length;
                escapes.push((text.len(), at));
            }
            [] | [b'\n' | b'\r', ..] => {
                let help = "add the closing `\"`, or write `\\n` for a line break";
                return Err(Mistake::new(start..at, "this string has no closing quote", help));
            }
            _ => {
                let message = "a JSON string cannot hold a control character";
                return Err(Mistake::new(
                    at..at + 1,
                    message,
                    "write an escape, such as `\\t` for a tab",
                ));
            }
        }
    }
}

fn escape(text: &[u8]) -> Option<(char, usize)> {
    match text.get(1)? {
        b'/' => Some(('/', 2)),
        b'b' => Some(('\u{8}', 2)),
        b'f' => Some(('\u{c}', 2)),
        b'U' => None,
        b'u' => {
            let units = [code_unit(text)?].into_iter().chain(text.get(6..).and_then(code_unit));
            // Terraform takes half a surrogate pair as the replacement character.
            let character =
                char::decode_utf16(units).next()?.unwrap_or(char::REPLACEMENT_CHARACTER);
            Some((character, 6 * character.len_utf16()))
        }
        _ => unescape(text),
    }
}

fn code_unit(text: &[u8]) -> Option<u16> {
    let digits = text
        .strip_prefix(b"\\u")?
        .get(..4)
        .filter(|digits| digits.iter().all(u8::is_ascii_hexdigit))?;
    u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}
