//! One linear scan that stands between the source and hcl-edit.
//!
//! hcl-edit refuses some valid Terraform, accepts some that is invalid, takes more than linear time
//! on some, and words its errors in tokens. The scan follows Terraform's grammar, names mistakes,
//! notes where each block and argument lies, and writes a *mask*: a copy of the same length, so that
//! spans hold, in which hcl-edit reads each value rightly.
//!
//! | Source | Mask |
//! |---|---|
//! | comments, and line breaks that mean nothing | spaces |
//! | `{ a = 1 }` | `[ a , 1 ]`, which may repeat keys and takes linear time |
//! | a heredoc | a quoted string |
//! | escapes | `_` |
//! | long text with no interpolation | `[   ]`, which is quicker to pass over |
//! | numbers other than short runs of digits | zeros |
//! | a repeated argument | spaces |
//!
//! Lowering tells these apart by the first byte of the source, and reads all text from there.

mod body;
mod cursor;
mod damage;
mod explain;
mod expression;
mod lenient;
mod lines;
mod record;
mod recovery;
mod salvage;
mod template;

use std::ops::Range;

use super::mistake::{Checked, Mistake};
use super::{Token, Tokens};
use cursor::Scanner;
pub(super) use explain::odd_character;
pub(super) use salvage::{BlockPieces, Piece};
pub(crate) use template::unescape;

/// What the scan of a whole file found.
pub(super) struct Scanned {
    pub mask: Vec<u8>,
    pub items: Vec<Piece>,
    pub comments: Vec<Range<usize>>,
    pub mistakes: Vec<Mistake>,
}

pub(super) fn scan_file(text: &str, invalid_bytes: &[(u32, u8)]) -> Scanned {
    let mut scanner = Scanner::new(text);
    let items = scanner.file(invalid_bytes);
    Scanned { mask: scanner.mask, items, comments: scanner.comments, mistakes: scanner.mistakes }
}

pub(super) fn scan_tokens(text: &str, invalid_bytes: &[(u32, u8)]) -> Checked<Tokens> {
    let mut scanner = Scanner::new(text);
    scanner.tokens = Some(Tokens::default());
    scanner.file(invalid_bytes);
    match scanner.mistakes.into_iter().min_by_key(|mistake| mistake.range.start) {
        Some(first) => Err(Box::new(first)),
        None => scanner.tokens.ok_or_else(Mistake::too_many_tokens),
    }
}

/// The tokens of any text, in order. Where it has no mistake, they are those of `tokenise`. A
/// string, heredoc or interpolation that is left open has no closing token, and may lack its text.
pub(crate) fn tokenise_leniently(text: &str) -> Vec<Token> {
    let mut scanner = Scanner::new(text);
    (scanner.tokens, scanner.is_lenient) = (Some(Tokens::default()), true);
    scanner.lenient_file();
    scanner.tokens.unwrap_or_default().all
}

/// Whether the line at `start` plainly starts a top-level block, whatever was left open above it.
pub(crate) fn starts_top_level_block(text: &str, start: usize) -> bool {
    lines::is_top_level_header(lines::line(text, start))
}

/// The mask, and where in it the expression lies.
pub(super) fn scan_expression(text: &str) -> Checked<(Vec<u8>, Range<usize>)> {
    let mut scanner = Scanner::new(text);
    scanner.ignores_line_breaks = true;
    scanner.skip_blanks();
    let start = scanner.at;
    scanner.expression()?;
    if scanner.peek().is_some() {
        return Err(scanner.unexpected("after the expression", "write a single expression"));
    }
    Ok((scanner.mask, start..scanner.token_end))
}

pub(super) fn scan_template(text: &str) -> Checked<(Vec<u8>, Range<usize>)> {
    let mut scanner = Scanner::new(text);
    let start = scanner.at;
    scanner.bare_template()?;
    Ok((scanner.mask, start..text.len()))
}
