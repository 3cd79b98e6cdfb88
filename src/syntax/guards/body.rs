//! Blocks and arguments.

use super::cursor::Scanner;
use super::{BlockPieces, Piece, lines};
use crate::syntax::mistake::{Checked, Mistake};

const ITEM_FORMS: &str = "write an argument as `name = value` and a block as `name { ... }`";

impl Scanner<'_> {
    /// An argument or a block, up to the end of its line.
    pub fn item(&mut self) -> Checked {
        let (start, first_token) = (self.at, self.recorded());
        let name = self.item_name()?;
        let is_argument = self.is_at_assignment();
        if is_argument {
            self.value(start, first_token)?;
        } else {
            self.block(start, first_token)?;
        }
        match self.peek() {
            None | Some(b'\n') if is_argument => {
                let name = self.text.get(start..start + name).unwrap_or_default();
                self.arguments.push((name, start..self.token_end));
                Ok(())
            }
            None | Some(b'\n') => Ok(()),
            Some(b',') => Err(self.unexpected(
                if is_argument { "after an argument" } else { "after a block" },
                "remove the comma: each argument and block goes on a line of its own",
            )),
            Some(b'}') if self.depth > 0 => Err(self.unexpected(
                "at the end of the line",
                "remove it, or put it on a line of its own if it closes the block",
            )),
            Some(b')' | b']' | b'}') => Err(self.stray_closer()),
            _ if is_argument => Err(self.unexpected(
                "after the argument's value",
                "put text in double quotes, and each argument on a line of its own",
            )),
            _ => Err(self.unexpected("after the block", "start a new line after `}`")),
        }
    }

    /// The `=` and what follows it, for the argument whose name is that token, at `start`.
    fn value(&mut self, start: usize, name: usize) -> Checked {
        self.take(1);
        let first_token = self.recorded();
        self.values = 0;
        self.expression()?;
        self.record_item(name, first_token, true);
        self.pieces.push(Piece::Sound(start..self.token_end));
        Ok(())
    }

    pub fn is_at_assignment(&self) -> bool {
        matches!(self.rest(), [b'=', after @ ..] if !matches!(after.first(), Some(b'=' | b'>')))
    }

    /// Passes the name, and gives its length.
    fn item_name(&mut self) -> Checked<usize> {
        let length = self.word().len();
        match self.peek() {
            _ if length > 0 => self.take(length),
            Some(b')' | b']' | b'}') => return Err(self.stray_closer()),
            Some(b'"') => {
                let help =
                    "remove the quotes; only a map, written `name = { ... }`, has quoted keys";
                return Err(self.here("the name of an argument or block cannot be quoted", help));
            }
            Some(b'?' | b':' | b'&' | b'|' | b'+' | b'.') => {
                let help = "put parentheses round an expression that takes several lines";
                return Err(self.unexpected("at the start of a line", help));
            }
            _ => return Err(self.expected("an argument or a block", ITEM_FORMS)),
        }
        Ok(length)
    }

    fn block(&mut self, start: usize, first_token: usize) -> Checked {
        let keyword = start..self.token_end;
        let (mut labels, mut has_interpolation) = (Vec::new(), false);
        loop {
            let label = self.at;
            match self.peek() {
                Some(b'{') if !has_interpolation => {
                    self.record_item(first_token, first_token + 1, false);
                    break;
                }
                Some(b'"') => has_interpolation |= self.label()?,
                _ if !self.word().is_empty() => self.take(self.word().len()),
                _ => return Err(self.broken_header(keyword)),
            }
            labels.push(label..self.token_end);
        }
        let outer = self.pieces.len();
        self.nested(Self::braces)?;
        let (pieces, end) = (self.pieces.drain(outer..).collect(), self.token_end);
        self.pieces.push(Piece::SoundBlock(Box::new(BlockPieces { keyword, labels, pieces, end })));
        Ok(())
    }

    fn broken_header(&self, keyword: std::ops::Range<usize>) -> Box<Mistake> {
        let name = self.text.get(keyword.clone()).unwrap_or_default();
        let has_labels = self.token_end > keyword.end;
        let header = keyword.start..self.token_end;
        let mut following = lines::from(self.text, self.at).skip(1).map(|(_, line)| line);
        let next_line = following.find(|line| !line.is_empty()).unwrap_or_default();
        let opens_body = lines::indent_of(next_line) > lines::indent(self.text, keyword.start)
            || lines::is_top_level_header(lines::line(self.text, keyword.start));
        match self.peek() {
            Some(b'{') => Mistake::new(
                header,
                "a block label cannot hold an interpolation",
                "write the label as plain text",
            ),
            Some(b'\n') if next_line.trim_start().starts_with('{') => Mistake::new(
                header,
                format!("the `{{` of `{name}` is on the wrong line"),
                "move it to the end of this line",
            ),
            None | Some(b'\n') if opens_body => Mistake::new(
                header,
                format!("missing `{{` after `{name}`"),
                "end this line with `{`",
            ),
            Some(b'=') if has_labels => self.unexpected(
                "after a block label",
                "a block takes no `=`, and an argument's name is a single word",
            ),
            Some(b':' | b'=') => {
                self.unexpected(&format!("after `{name}`"), &format!("write `{name} = value`"))
            }
            _ if lines::line(self.text, self.at).ends_with('{') && self.depth == 0 => self
                .unexpected("in a block's header", "write each label in double quotes, then `{`"),
            _ => self.odd_text().unwrap_or_else(|| {
                Mistake::new(keyword, format!("missing `=` after `{name}`"), ITEM_FORMS)
            }),
        }
    }

    fn braces(&mut self) -> Checked {
        let open = self.at;
        self.take(1);
        match self.peek() {
            Some(b'}') => {}
            None | Some(b'\n') => self.body(open)?,
            _ => self.one_line_body(open)?,
        }
        self.note_closing_brace(open);
        self.take(1);
        Ok(())
    }

    pub fn one_line_body(&mut self, open: usize) -> Checked {
        let help = "a block on one line holds one argument at most; give each a line of its own";
        let (start, name) = (self.at, self.recorded());
        self.item_name()?;
        if !self.is_at_assignment() {
            return Err(self.expected("`=`", help));
        }
        self.value(start, name)?;
        match self.peek() {
            Some(b'}') => Ok(()),
            None | Some(b'\n') => Err(Mistake::new(
                open..open + 1,
                "this block starts on one line but does not end on it",
                "add `}` after the argument, or start a new line after `{`",
            )),
            _ => Err(self.unexpected("in a one-line block", help)),
        }
    }

    fn body(&mut self, open: usize) -> Checked {
        let first_argument = self.arguments.len();
        loop {
            self.skip_lines();
            let start = self.at;
            match self.peek() {
                Some(b'}') => break,
                None => return Err(self.unclosed(open)),
                _ if self.is_recovering && self.is_at_top_level_header() => {
                    return Err(self.unclosed(open));
                }
                _ => {}
            }
            if let Err(mistake) = self.item() {
                self.resume_in_body(start, mistake)?;
            }
        }
        // In a broken block, arguments that seem to repeat may belong to different bodies.
        if !self.is_recovering {
            self.drop_repeated_arguments(first_argument);
        }
        Ok(())
    }

    /// Ends the body whose arguments start at index `first`.
    pub fn drop_repeated_arguments(&mut self, first: usize) {
        let mut arguments = std::mem::take(&mut self.arguments);
        let own = arguments.get_mut(first..).unwrap_or_default();
        own.sort_unstable_by_key(|(name, range)| (name.len(), *name, range.start));
        for group in own.chunk_by(|a, b| a.0 == b.0) {
            let [(name, original), repeats @ ..] = group else { continue };
            for (_, repeat) in repeats {
                let name_at = |start: usize| start..start + name.len();
                self.mistakes.push(*Mistake::duplicate(
                    name,
                    name_at(repeat.start),
                    name_at(original.start),
                ));
                self.fill(repeat.clone(), b' ');
            }
        }
        arguments.truncate(first);
        self.arguments = arguments;
    }
}
