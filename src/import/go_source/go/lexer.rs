//! Go's tokens, with the semicolons that line ends imply.

use crate::source::Str;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name or a keyword.
    Word(&'a str),
    Symbol(&'a str),
    Text(Str),
    Number(f64),
    /// A literal that we have no use for, such as a rune.
    Other,
}

/// The tokens of the declaration that `text` starts with.
pub(super) fn declaration(mut text: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut depth = 0usize;
    loop {
        let (token, length) = match text.as_bytes() {
            [] => return Some(tokens),
            [b'\n', ..] if tokens.last().is_some_and(ends_statement) => {
                if depth == 0 {
                    return Some(tokens);
                }
                (Some(Token::Symbol(";")), 1)
            }
            [b' ' | b'\t' | b'\r' | b'\n', ..] => (None, 1),
            [b'/', b'/', ..] => (None, text.find('\n').unwrap_or(text.len())),
            [b'/', b'*', ..] => (None, text.find("*/")? + 2),
            _ => token(text).map(|(token, length)| (Some(token), length))?,
        };
        match token {
            Some(Token::Symbol("(" | "[" | "{")) => depth += 1,
            Some(Token::Symbol(")" | "]" | "}")) => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if let Some(token) = token {
            tokens.push(token);
        }
        text = text.get(length..)?;
    }
}

fn ends_statement(token: &Token<'_>) -> bool {
    !matches!(token, Token::Symbol(symbol) if !matches!(*symbol, ")" | "]" | "}" | "++" | "--"))
}

fn token(text: &str) -> Option<(Token<'_>, usize)> {
    let bytes = text.as_bytes();
    let run = |also: u8| {
        let is_part = |b: u8| b.is_ascii_alphanumeric() || b == b'_' || b == also || b > 127;
        bytes.iter().position(|&byte| !is_part(byte)).unwrap_or(bytes.len())
    };
    let symbol = |length| Some((Token::Symbol(text.get(..length)?), length));
    match bytes {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let length = run(b'.');
            Some((number(text.get(..length)?).map_or(Token::Other, Token::Number), length))
        }
        [b'a'..=b'z' | b'A'..=b'Z' | b'_' | 128.., ..] => {
            let length = run(b'_');
            Some((Token::Word(text.get(..length)?), length))
        }
        [b'`', rest @ ..] => {
            let end = memchr::memchr(b'`', rest)? + 1;
            Some((Token::Text(text.get(1..end)?.into()), end + 1))
        }
        [quote @ (b'"' | b'\''), ..] => {
            let mut end = 1;
            loop {
                end += memchr::memchr2(*quote, b'\\', bytes.get(end..)?)?;
                if bytes.get(end) == Some(quote) {
                    break;
                }
                end += 2;
            }
            Some((unquote(text.get(..=end)?).map_or(Token::Other, Token::Text), end + 1))
        }
        [b'.', b'.', b'.', ..] | [b'<', b'<', b'=', ..] | [b'>', b'>', b'=', ..] => symbol(3),
        [first, b'=', ..] if b":=!<>+-*/%&|^".contains(first) => symbol(2),
        [first, second, ..] if first == second && b"&|+-<>".contains(first) => symbol(2),
        [b'<', b'-', ..] | [b'&', b'^', ..] => symbol(2),
        _ => symbol(1),
    }
}

/// JSON has the escapes that are in common use.
fn unquote(literal: &str) -> Option<Str> {
    let inside = literal.strip_prefix('"')?.strip_suffix('"')?;
    if inside.contains('\\') {
        return serde_json::from_str::<String>(literal).ok().map(Str::from);
    }
    Some(inside.into())
}

fn number(literal: &str) -> Option<f64> {
    let digits = literal.replace('_', "");
    let whole = |digits, radix| u32::from_str_radix(digits, radix).ok().map(f64::from);
    match (digits.strip_prefix("0x"), digits.starts_with('0') && !digits.contains('.')) {
        (Some(hexadecimal), _) => whole(hexadecimal, 16),
        (None, true) => whole(digits.trim_start_matches("0o"), 8),
        (None, false) => digits.parse().ok(),
    }
}
