//! Notes the tokens that the scan passes, if they are wanted.

use std::ops::Range;

use super::cursor::Scanner;
use crate::syntax::{Item, MOST_TOKENS, Token, TokenKind};

impl Scanner<'_> {
    pub fn record(&mut self, kind: TokenKind, mut range: Range<usize>) {
        let Some(tokens) = self.tokens.as_mut().filter(|_| !range.is_empty()) else { return };
        if kind == TokenKind::LineBreak {
            let before = self.text.as_bytes().get(..range.start).unwrap_or_default();
            range.start -= usize::from(before.ends_with(b"\r"));
            if let Some(last) = tokens.all.last_mut()
                && last.kind == TokenKind::LineComment
                && self.text.as_bytes().get(last.range.end - 1) != Some(&b'\n')
            {
                last.range.end = range.end;
                return;
            }
        }
        tokens.all.push(Token { kind, range });
        if tokens.all.len() > MOST_TOKENS {
            self.tokens = None;
        }
    }

    /// Records the next `length` bytes as what they look like.
    pub fn record_next(&mut self, length: usize) {
        if self.tokens.is_some() {
            let kind = TokenKind::of(self.rest().get(..length).unwrap_or_default());
            self.record(kind, self.at..self.at + length);
        }
    }

    /// The position that the next token will have.
    pub fn recorded(&self) -> usize {
        self.tokens.as_ref().map_or(0, |tokens| tokens.all.len())
    }

    /// Call it just after the value or the labels, which began at position `start`.
    pub fn record_item(&mut self, name: usize, start: usize, is_argument: bool) {
        let Some(tokens) = &mut self.tokens else { return };
        let last = tokens.all.iter().rposition(|token| !token.kind.is_comment());
        let content = start..last.map_or(start, |last| start.max(last + 1));
        tokens.items.push(Item { name, depth: self.depth, is_argument, content });
    }
}
