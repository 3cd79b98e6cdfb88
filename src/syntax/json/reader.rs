//! JSON as a tree of literals with spans. Keys stay in order, and may repeat.

use super::string;
use crate::source::{SourceFile, Span};
use crate::syntax::guards::odd_character;
use crate::syntax::lower::normalised;
use crate::syntax::mistake::{Checked, Mistake};
use crate::syntax::{Expr, ExprKind, MAX_TREE_DEPTH, MOST_VALUES, ObjectItem};
use crate::value::Number;

/// The other half of a tree's depth is for the templates in its strings.
pub(super) const MAX_DEPTH: usize = MAX_TREE_DEPTH / 2;

pub(super) fn read(source: &SourceFile) -> Checked<Expr> {
    let mut reader = Reader { source, at: 0, token_end: 0 };
    reader.take(0);
    let root = reader.value(0)?;
    match reader.rest() {
        [] => Ok(root),
        _ => Err(reader.mistake(
            "unexpected text after the end of the JSON value",
            "check that the brackets above pair up",
        )),
    }
}

struct Reader<'a> {
    source: &'a SourceFile,
    at: usize,
    token_end: usize,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a [u8] {
        self.source.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    /// Passes a token of `length` bytes and the blanks after it.
    fn take(&mut self, length: usize) {
        self.at += length;
        self.token_end = self.at;
        self.at += self
            .rest()
            .iter()
            .take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n'))
            .count();
    }

    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest().starts_with(token.as_bytes());
        if is_next {
            self.take(token.len());
        }
        is_next
    }

    /// A mistake at the next character, unless that character tells of another.
    fn mistake(&self, message: &str, help: &str) -> Box<Mistake> {
        let text = &self.source.text;
        let range = self.at..text.ceil_char_boundary(self.at + 1);
        match self.rest() {
            [b'#', ..] | [b'/', b'/' | b'*', ..] => Mistake::new(
                range,
                "JSON has no comments",
                "remove it; a block may hold a `\"//\"` key instead",
            ),

            _ => odd_character(text, self.at).unwrap_or_else(|| Mistake::new(range, message, help)),
        }
    }

    fn value(&mut self, depth: usize) -> Checked<Expr> {
        let start = self.at;
        let kind = match self.rest().first() {
            Some(b'{' | b'[') if depth >= MAX_DEPTH => {
                return Err(Mistake::too_deep(start..start + 1));
            }
            Some(b'{') => ExprKind::Object(self.sequence("}", |reader| reader.item(depth + 1))?),
            Some(b'[') => ExprKind::Tuple(self.sequence("]", |reader| reader.value(depth + 1))?),
            Some(b'"') => {
                let decoded = string::decode(&self.source.text, start)?;
                self.take(decoded.end - start);
                ExprKind::String(normalised(&decoded.text))
            }
            Some(b'-' | b'0'..=b'9') => self.number()?,
            _ if self.eat("null") => ExprKind::Null,
            _ if self.eat("true") => ExprKind::Bool(true),
            _ if self.eat("false") => ExprKind::Bool(false),
            _ => return Err(self.missing_value(depth)),
        };
        Ok(Expr { kind, span: Span::new(self.source.id, start..self.token_end) })
    }

    fn missing_value(&self, depth: usize) -> Box<Mistake> {
        let (message, help) = match (depth, self.rest()) {
            (0, []) => ("this file is empty, which JSON cannot be", "write `{}`, or delete it"),
            (0, _) => (
                "this file does not hold a JSON object",
                "start it with `{`; native syntax goes in a file without `.json`",
            ),
            _ => (
                "missing JSON value",
                "write a string in double quotes, a number, `true`, `false`, `null`, `[...]` or `{...}`",
            ),
        };
        self.mistake(message, help)
    }

    fn number(&mut self) -> Checked<ExprKind> {
        let is_part =
            |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'+' | b'.');
        let range = self.at..self.at + self.rest().iter().take_while(is_part).count();
        let text = self.source.text.get(range.clone()).unwrap_or_default();
        if serde_json::from_str::<serde::de::IgnoredAny>(text).is_err() {
            return Err(Mistake::new(
                range,
                "this is not a JSON number",
                "put it in double quotes if it is text",
            ));
        }
        self.take(range.len());
        Ok(Number::parse(text).map_or(ExprKind::Invalid, ExprKind::Number))
    }

    fn item(&mut self, depth: usize) -> Checked<ObjectItem> {
        if self.rest().first() != Some(&b'"') {
            return Err(self.mistake("missing key in double quotes", "write `\"key\": value`"));
        }
        let key = self.value(depth)?;
        if !self.eat(":") {
            return Err(self.mistake("missing `:` after the key", "write `\"key\": value`"));
        }
        Ok(ObjectItem { key, value: self.value(depth)? })
    }

    fn sequence<T>(
        &mut self,
        closer: &str,
        element: impl Fn(&mut Self) -> Checked<T>,
    ) -> Checked<Box<[T]>> {
        let open = self.at..self.at + 1;
        let mut elements = Vec::new();
        self.take(1);
        while !self.eat(closer) {
            let last = self.token_end - 1..self.token_end;
            if self.rest().is_empty() {
                return Err(Mistake::new(
                    open,
                    "this bracket is never closed",
                    format!("add the missing `{closer}`"),
                ));
            }
            if !elements.is_empty() {
                let comma = self.at..self.at + 1;
                if matches!(
                    self.rest(),
                    [b'"' | b'{' | b'[' | b'-' | b'0'..=b'9' | b't' | b'f' | b'n', ..]
                ) {
                    return Err(Mistake::new(last, "missing comma", "add `,` after this")
                        .label(comma, "the next one starts here"));
                } else if !self.eat(",") {
                    let mistake = self.mistake(
                        &format!("missing `,` or `{closer}`"),
                        "check that the brackets pair up",
                    );
                    return Err(mistake.label(open, "opened here"));
                } else if self.rest().starts_with(closer.as_bytes()) {
                    return Err(Mistake::new(comma, "JSON allows no trailing comma", "remove it"));
                }
            }
            if elements.len() == MOST_VALUES {
                return Err(Mistake::too_many_values(open));
            }
            elements.push(element(self)?);
        }
        Ok(elements.into())
    }
}
