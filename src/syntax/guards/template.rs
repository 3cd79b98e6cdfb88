//! Quoted strings, heredocs and template files.

use std::ops::Range;

use super::cursor::Scanner;
use super::lines;
use crate::syntax::TokenKind;
use crate::syntax::mistake::{Checked, Mistake, MistakeKind};

/// From this length, hcl-edit passes over an empty tuple more quickly than over a string.
const LONG_TEXT: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form<'a> {
    Quoted,
    Heredoc { marker: &'a str },
    Bare,
}

/// The character that the escape at the start of `text` stands for, and the escape's length.
pub(crate) fn unescape(text: &[u8]) -> Option<(char, usize)> {
    let digits = match text.get(1)? {
        b'n' => return Some(('\n', 2)),
        b'r' => return Some(('\r', 2)),
        b't' => return Some(('\t', 2)),
        &byte @ (b'"' | b'\\') => return Some((char::from(byte), 2)),
        b'u' => 4,
        b'U' => 8,
        _ => return None,
    };
    let mut hex = text.get(2..2 + digits)?.iter();
    let code =
        hex.try_fold(0, |code: u32, &digit| Some(code << 4 | char::from(digit).to_digit(16)?));
    Some((char::from_u32(code?)?, 2 + digits))
}

impl<'a> Scanner<'a> {
    pub fn quoted(&mut self) -> Checked {
        let start = self.at;
        self.at += 1;
        if !self.template(Form::Quoted, start..start + 1)? && self.at - start >= LONG_TEXT {
            self.mask_as_empty_tuple(start, self.at);
        }
        self.take(1);
        Ok(())
    }

    /// Tells whether the label holds an interpolation.
    pub fn label(&mut self) -> Checked<bool> {
        self.at += 1;
        let has_sequences = self.template(Form::Quoted, self.at - 1..self.at)?;
        self.take(1);
        Ok(has_sequences)
    }

    pub fn bare_template(&mut self) -> Checked {
        self.template(Form::Bare, 0..0).map(drop)
    }

    pub fn heredoc(&mut self) -> Checked {
        let start = self.at;
        self.at += if self.rest().starts_with(b"<<-") { 3 } else { 2 };
        let marker = self.word();
        self.at += marker.len();
        let opener = start..self.at;
        if marker.is_empty() || !matches!(self.rest(), [b'\n', ..] | [b'\r', b'\n', ..]) {
            let help =
                "write `<<EOT` or `<<-EOT`, with no quotes and nothing after it, not even a space";
            let message = "a heredoc must start with a marker that ends its line";
            let mistake = self.odd_line().unwrap_or_else(|| Mistake::new(opener, message, help));
            return Err(mistake.of_kind(MistakeKind::Runaway));
        }
        let has_sequences = self.template(Form::Heredoc { marker }, opener).map_err(|mistake| {
            if mistake.kind == MistakeKind::Syntax {
                mistake.of_kind(MistakeKind::Runaway)
            } else {
                mistake
            }
        })?;
        let line = self.rest_text().split('\n').next().unwrap_or_default();
        let end = self.at + line.trim_end().len();
        self.fill(self.at..self.at + line.len(), b' ');
        if has_sequences {
            self.put(start, b'"');
            self.put(end - 1, b'"');
        } else {
            self.mask_as_empty_tuple(start, end - 1);
        }
        let closing = line.strip_suffix('\r').unwrap_or(line);
        self.record(TokenKind::CloseHeredoc, self.at..self.at + closing.len());
        self.at += line.len();
        self.skip_blanks();
        self.token_end = end;
        Ok(())
    }

    fn mask_as_empty_tuple(&mut self, first: usize, last: usize) {
        self.fill(first..last, b' ');
        self.put(first, b'[');
        self.put(last, b']');
    }

    /// Stops at the closing quote or line, and tells whether it met any `${` or `%{`.
    fn template(&mut self, form: Form<'a>, opener: Range<usize>) -> Checked<bool> {
        let mut directives = Vec::new();
        let (mut has_sequences, mut text_start) = (false, self.at);
        let kind = if form == Form::Quoted { TokenKind::OpenQuote } else { TokenKind::OpenHeredoc };
        self.record(kind, opener.clone());
        loop {
            let rest = self.rest();
            let is_special = |byte: &u8| matches!(byte, b'"' | b'\\' | b'$' | b'%' | b'\n' | b'\r');
            self.at += rest.iter().position(is_special).unwrap_or(rest.len());
            match (self.rest(), form) {
                ([b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..], _) => self.at += 3,
                ([b'$' | b'%', b'{', ..], _) => {
                    has_sequences = true;
                    self.record(TokenKind::Text, text_start..self.at);
                    self.sequence(&mut directives)?;
                    text_start = self.at;
                }
                ([b'"', ..], Form::Quoted) | ([], Form::Bare) => break,
                ([b'\\', ..], Form::Quoted) => self.escape()?,
                ([] | [b'\n' | b'\r', ..], Form::Quoted) => {
                    let help =
                        "add the closing `\"`; for text on several lines use `\\n` or a heredoc";
                    return Err(Mistake::new(
                        opener.start..self.at,
                        "this string has no closing quote",
                        help,
                    ));
                }
                ([], Form::Heredoc { marker }) => return Err(self.unclosed_heredoc(opener, marker)),
                ([b'\n', ..], Form::Heredoc { marker }) => {
                    self.at += 1;
                    if self
                        .rest_text()
                        .split_once('\n')
                        .is_some_and(|(line, _)| line.trim() == marker)
                    {
                        break;
                    }
                }
                ([b'\r', next, ..], Form::Heredoc { .. }) if *next != b'\n' => {
                    return Err(self.unexpected("in a heredoc", "remove it"));
                }
                ([b'"' | b'\\', ..], _) => self.blank(1),
                _ => self.at += 1,
            }
        }
        self.record(TokenKind::Text, text_start..self.at);
        match directives.pop() {
            Some((keyword, range)) => {
                let opening = if keyword == "for" { "for" } else { "if" };
                let help = format!("end it with `%{{ end{opening} }}`");
                Err(Mistake::new(range, format!("this `{keyword}` directive is never ended"), help))
            }
            None => Ok(has_sequences),
        }
    }

    fn escape(&mut self) -> Checked {
        let Some((_, length)) = unescape(self.rest()) else {
            if self.is_lenient {
                self.at += 1;
                return Ok(());
            }
            let help = match self.rest() {
                [_, b'$' | b'%', b'{', ..] => "write `$${` or `%%{` to keep the braces as text",
                [_, b'u' | b'U', ..] => {
                    "write `\\\\` for a backslash; `\\u` takes 4 hex digits and `\\U` takes 8"
                }
                _ => "write `\\\\` for a backslash",
            };
            // The letter goes unquoted, since it may be part of a secret.
            let length = self.rest().iter().take(2).take_while(|it| it.is_ascii_graphic()).count();
            return Err(Mistake::new(
                self.at..self.at + length,
                "this is not a valid escape",
                help,
            ));
        };
        self.fill(self.at..self.at + length, b'_');
        self.at += length;
        Ok(())
    }

    /// An interpolation or a directive. `directives` holds those that await their end.
    fn sequence(&mut self, directives: &mut Vec<(&'a str, Range<usize>)>) -> Checked {
        let (start, is_directive) = (self.at, self.peek() == Some(b'%'));
        let outer = self.enter(if self.rest().get(2) == Some(&b'~') { 3 } else { 2 });
        if self.is_lenient {
            self.nested(Self::lenient_sequence)?;
        } else if is_directive {
            self.directive(start, directives)?;
        } else {
            self.expression()?;
        }
        let length = match self.rest() {
            [b'}', ..] => 1,
            [b'~', b'}', ..] => 2,
            [b'"', ..] => return Err(self.unclosed(start)),
            _ => {
                let opener = if is_directive { "%" } else { "$" };
                let help = format!(
                    "end it with `}}`, or write `{opener}{opener}{{` if it is meant as text"
                );
                return Err(self.unexpected(&format!("inside `{opener}{{ }}`"), &help));
            }
        };
        self.record(TokenKind::CloseSequence, self.at..self.at + length);
        self.at += length;
        self.leave(outer);
        Ok(())
    }

    fn directive(&mut self, start: usize, open: &mut Vec<(&'a str, Range<usize>)>) -> Checked {
        let keyword = self.word();
        let range = start..self.at + keyword.len();
        if !matches!(keyword, "if" | "for" | "else" | "endif" | "endfor") {
            let message = "`%{` must be followed by `if`, `else`, `endif`, `for` or `endfor`";
            return Err(Mistake::new(range, message, "write `%%{` if it is meant as text"));
        }
        self.take(keyword.len());
        match (keyword, open.last().map(|(keyword, _)| *keyword)) {
            ("if", _) => self.expression()?,
            ("for", _) => self.for_header()?,
            ("else", Some("if")) => drop(open.pop()),
            ("endif", Some("if" | "else")) | ("endfor", Some("for")) => {
                open.pop();
                return Ok(());
            }
            _ => {
                let help = "pair each `if` with an `endif` and each `for` with an `endfor`";
                return Err(Mistake::new(
                    range,
                    format!("this `{keyword}` matches no open directive"),
                    help,
                ));
            }
        }
        open.push((keyword, range));
        Ok(())
    }

    fn unclosed_heredoc(&mut self, opener: Range<usize>, marker: &str) -> Box<Mistake> {
        self.at = opener.end;
        let mut following = lines::from(self.text, opener.start).skip(1);
        let near_miss =
            following.find(|(_, line)| lines::leading_word(line.trim_start()) == marker);
        let message = format!("this heredoc has no closing `{marker}`");
        let help =
            format!("end it with a line that holds only `{marker}`, followed by a line break");
        let mistake = Mistake::new(opener, message, help);
        match near_miss {
            Some((start, line)) => mistake
                .label(start + lines::indent_of(line)..start + line.len(), "this does not end it"),
            None => mistake,
        }
    }
}
