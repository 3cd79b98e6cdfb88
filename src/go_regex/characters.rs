//! Escapes and character classes in a Go pattern.

use regex_syntax::ast::ClassAsciiKind;
use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, HirKind};

use super::RegexError;
use super::parser::{Parser, invalid};

const DIGIT: &[(char, char)] = &[('0', '9')];
const WORD: &[(char, char)] = &[('0', '9'), ('A', 'Z'), ('_', '_'), ('a', 'z')];
/// Unlike `[[:space:]]`, without the vertical tab.
const SPACE: &[(char, char)] = &[('\t', '\n'), ('\x0c', '\r'), (' ', ' ')];

pub(super) fn class_of(ranges: &[(char, char)]) -> ClassUnicode {
    ClassUnicode::new(ranges.iter().map(|&(first, last)| ClassUnicodeRange::new(first, last)))
}

/// A class that means the same in the `regex` crate's syntax.
fn borrowed_class(syntax: &str) -> Option<ClassUnicode> {
    match regex_syntax::parse(syntax).ok()?.into_kind() {
        HirKind::Class(Class::Unicode(class)) => Some(class),
        _ => None,
    }
}

fn unicode_class(name: &str) -> Option<ClassUnicode> {
    // Which other spellings are allowed depends on Go's version.
    let is_plain = name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
    let property = if name.len() <= 2 || name == "Any" { "gc" } else { "sc" };
    is_plain.then(|| borrowed_class(&format!(r"\p{{{property}={name}}}")))?
}

impl Parser<'_> {
    /// After a `[`.
    pub fn bracketed_class(&mut self) -> Result<ClassUnicode, RegexError> {
        let is_negated = self.eat("^");
        let mut class = self.class_item()?;
        while !self.eat("]") {
            class.union(&self.class_item()?);
        }
        if is_negated {
            class.negate();
        }
        Ok(class)
    }

    fn class_item(&mut self) -> Result<ClassUnicode, RegexError> {
        if let Some((name, rest)) = self.rest.strip_prefix("[:").and_then(|r| r.split_once(":]")) {
            self.rest = rest;
            let bare = name.strip_prefix('^').unwrap_or(name);
            let is_posix = ClassAsciiKind::from_name(bare).is_some();
            let named = is_posix.then(|| borrowed_class(&format!("[[:{bare}:]]"))).flatten();
            return match named {
                Some(class) => Ok(self.finish_class(class, bare != name)),
                None => invalid("there is no `[:class:]` of that name"),
            };
        }
        let before = self.rest;
        if self.eat("\\")
            && let Some(class) = self.escaped_class()?
        {
            return Ok(class);
        }
        self.rest = before;
        let first = self.class_character()?;
        let is_range = !self.rest.starts_with("-]") && self.eat("-");
        let last = if is_range { self.class_character()? } else { first };
        if last < first {
            return invalid("a range in `[...]` runs backwards; put a literal `-` last");
        }
        Ok(self.finish_class(class_of(&[(first, last)]), false))
    }

    fn class_character(&mut self) -> Result<char, RegexError> {
        match self.take() {
            None => invalid("a `[` is not closed"),
            Some('\\') => self.escaped_character(),
            Some(character) => Ok(character),
        }
    }

    /// After a `\`: `\d`, `\p{L}` and their kin. Anything else is left unread.
    pub fn escaped_class(&mut self) -> Result<Option<ClassUnicode>, RegexError> {
        let before = self.rest;
        let letter = self.take().unwrap_or_default();
        let mut is_negated = letter.is_ascii_uppercase();
        let class = match letter.to_ascii_lowercase() {
            'd' => class_of(DIGIT),
            'w' => class_of(WORD),
            's' => class_of(SPACE),
            'p' => {
                let is_braced = self.eat("{");
                is_negated ^= is_braced && self.eat("^");
                let parts = if is_braced {
                    self.rest.split_once('}')
                } else {
                    self.rest.split_at_checked(1)
                };
                let (name, rest) = parts.ok_or(RegexError::Unsupported)?;
                self.rest = rest;
                unicode_class(name).ok_or(RegexError::Unsupported)?
            }
            _ => {
                self.rest = before;
                return Ok(None);
            }
        };
        Ok(Some(self.finish_class(class, is_negated)))
    }

    /// After a `\`.
    pub fn escaped_character(&mut self) -> Result<char, RegexError> {
        let is_octal = |c: char| c.is_digit(8);
        let Some(letter) = self.take() else {
            return invalid("it ends in a backslash");
        };
        let point = match letter {
            '0'..='7' if letter == '0' || self.rest.starts_with(is_octal) => {
                let mut point = letter.to_digit(8).unwrap_or(0);
                for _ in 0..2 {
                    if self.rest.starts_with(is_octal) {
                        point = point * 8 + self.take().and_then(|c| c.to_digit(8)).unwrap_or(0);
                    }
                }
                point
            }
            '1'..='9' => return invalid("Go's dialect has no backreferences"),
            'x' => match self.hexadecimal() {
                Some(point) => point,
                None => return invalid("`\\x` takes two hexadecimal digits, or more in braces"),
            },
            'a' => 0x07,
            't' => 0x09,
            'n' => 0x0a,
            'v' => 0x0b,
            'f' => 0x0c,
            'r' => 0x0d,
            _ if letter.is_ascii() && !letter.is_ascii_alphanumeric() => letter.into(),
            _ => return invalid("it has an escape that Go's dialect does not allow there"),
        };
        char::from_u32(point).ok_or(RegexError::Unsupported)
    }

    fn hexadecimal(&mut self) -> Option<u32> {
        let (digits, rest) =
            if self.eat("{") { self.rest.split_once('}') } else { self.rest.split_at_checked(2) }?;
        self.rest = rest;
        let point = u32::from_str_radix(digits, 16).ok()?;
        (point <= char::MAX.into() && !digits.starts_with('+')).then_some(point)
    }
}
