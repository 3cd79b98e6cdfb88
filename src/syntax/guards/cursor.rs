//! The scan's state, and its moves from token to token.

use std::ops::Range;

use super::{Piece, lines};
use crate::syntax::mistake::{Checked, Mistake};
use crate::syntax::{TokenKind, Tokens};

/// Just past hcl-edit's own limit. It bounds the scan's recursion.
const MAX_DEPTH: usize = 66;

pub(super) struct Scanner<'a> {
    pub text: &'a str,
    pub mask: Vec<u8>,
    /// The start of the next token.
    pub at: usize,
    /// The end of the last token.
    pub token_end: usize,
    pub ignores_line_breaks: bool,
    pub depth: usize,
    /// How many have been passed in the current argument.
    pub values: usize,
    /// The innermost bracket or interpolation that is open within the current argument.
    pub open: Option<usize>,
    pub comments: Vec<Range<usize>>,
    pub mistakes: Vec<Mistake>,
    /// The name and extent of each argument of the open bodies.
    pub arguments: Vec<(&'a str, Range<usize>)>,
    /// The items of the open bodies that have been passed.
    pub pieces: Vec<Piece>,
    /// The item is known to be broken, so its layout may be taken as a sign of what was meant.
    pub is_recovering: bool,
    /// The first `{` that was closed by a `}` indented less than it.
    pub outdented: Option<usize>,
    /// Present if they are wanted. They are whole only if the scan finds no mistake.
    pub tokens: Option<Tokens>,
    /// Only tokens are wanted, from text that may be half typed.
    pub is_lenient: bool,
}

/// What to restore when a bracket closes.
pub(super) struct Outer {
    open: Option<usize>,
    ignores_line_breaks: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            mask: text.as_bytes().to_vec(),
            at: 0,
            token_end: 0,
            ignores_line_breaks: false,
            depth: 0,
            values: 0,
            open: None,
            comments: Vec::new(),
            mistakes: Vec::new(),
            arguments: Vec::new(),
            pieces: Vec::new(),
            is_recovering: false,
            outdented: None,
            tokens: None,
            is_lenient: false,
        }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    pub fn rest_text(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    pub fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    pub fn fill(&mut self, range: Range<usize>, byte: u8) {
        if let Some(bytes) = self.mask.get_mut(range) {
            bytes.fill(byte);
        }
    }

    pub fn put(&mut self, at: usize, byte: u8) {
        if let Some(slot) = self.mask.get_mut(at) {
            *slot = byte;
        }
    }

    /// Passes a token of `length` bytes and the blanks after it.
    pub fn take(&mut self, length: usize) {
        self.record_next(length);
        self.at += length;
        self.token_end = self.at;
        self.skip_blanks();
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest().starts_with(token.as_bytes());
        if is_next {
            self.take(token.len());
        }
        is_next
    }

    /// The identifier that comes next, or an empty string.
    pub fn word(&self) -> &'a str {
        lines::leading_word(self.rest_text())
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.rest().starts_with(word.as_bytes()) && self.word() == word && self.eat(word)
    }

    pub fn name(&mut self, place: &str) -> Checked<&'a str> {
        let word = self.word();
        if word.is_empty() {
            return Err(
                self.expected(&format!("a name {place}"), "a name starts with a letter or `_`")
            );
        }
        self.take(word.len());
        Ok(word)
    }

    pub fn skip_blanks(&mut self) {
        loop {
            match self.rest() {
                [b' ' | b'\t', ..] => self.at += 1,
                [b'\r', b'\n', ..] => self.blank(1),
                [b'\n', ..] if self.ignores_line_breaks => {
                    self.record_next(1);
                    self.blank(1);
                }
                rest @ ([b'#', ..] | [b'/', b'/', ..]) => {
                    let line = rest.get(..memchr::memchr(b'\n', rest).unwrap_or(rest.len()));
                    let line = line.unwrap_or_default();
                    self.comment(
                        TokenKind::LineComment,
                        line.len() - usize::from(line.ends_with(b"\r") && line.len() < rest.len()),
                    );
                }
                [b'/', b'*', inside @ ..] => match memchr::memmem::find(inside, b"*/") {
                    Some(length) => self.comment(TokenKind::BlockComment, length + "/**/".len()),
                    None => return,
                },
                _ => return,
            }
        }
    }

    /// Passes line breaks too, where they part one item from the next.
    pub fn skip_lines(&mut self) {
        while self.peek() == Some(b'\n') {
            self.record_next(1);
            self.at += 1;
            self.skip_blanks();
        }
    }

    fn comment(&mut self, kind: TokenKind, length: usize) {
        self.record(kind, self.at..self.at + length);
        self.comments.push(self.at..self.at + length);
        self.blank(length);
    }

    pub fn blank(&mut self, length: usize) {
        self.fill(self.at..self.at + length, b' ');
        self.at += length;
    }

    pub fn nested<T>(&mut self, scan: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        if self.depth >= MAX_DEPTH {
            return Err(Mistake::too_deep(self.next_token()));
        }
        self.depth += 1;
        let result = scan(self);
        self.depth -= 1;
        result
    }

    /// Passes an opening bracket of `length` bytes.
    pub fn enter(&mut self, length: usize) -> Outer {
        let outer = Outer { open: self.open, ignores_line_breaks: self.ignores_line_breaks };
        self.open = Some(self.at);
        self.ignores_line_breaks = true;
        self.take(length);
        outer
    }

    /// Call it at the closing bracket, before passing that.
    pub fn leave(&mut self, outer: Outer) {
        self.open = outer.open;
        self.ignores_line_breaks = outer.ignores_line_breaks;
    }

    /// Passes the bracket that must come next.
    pub fn close(&mut self, closer: char, outer: Outer) -> Checked {
        if self.peek().map(char::from) != Some(closer) {
            return Err(self
                .expected(&format!("`{closer}`"), &format!("close the bracket with `{closer}`")));
        }
        if let (Some(open), '}') = (self.open, closer) {
            self.note_closing_brace(open);
        }
        self.leave(outer);
        self.take(1);
        Ok(())
    }

    pub fn note_closing_brace(&mut self, open: usize) {
        if self.is_recovering
            && self.outdented.is_none()
            && lines::starts_line(self.text, self.at)
            && lines::indent(self.text, self.at) < lines::indent(self.text, open)
        {
            self.outdented = Some(open);
        }
    }
}
