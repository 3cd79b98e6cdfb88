//! Lays a file out as `terraform fmt` does. Lines are never joined or broken.

mod columns;
mod labels;
mod modernise;
mod spacing;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::path::PathBuf;

use crate::diagnostic::{Diagnostic, RuleId};
use crate::source::{FileId, SourceFile, Span};
use crate::syntax::{self, MOST_TOKENS, Token, TokenKind};

/// Lining up many short names with one long one can make gigabytes of a small file.
const MOST_SPACES: usize = 64 << 20;

/// A token of the output.
#[derive(Clone, Debug)]
struct Piece<'a> {
    kind: TokenKind,
    text: Cow<'a, [u8]>,
    spaces_before: usize,
}

impl<'a> Piece<'a> {
    fn new(kind: TokenKind, text: &'a [u8]) -> Self {
        Self { kind, text: Cow::Borrowed(text), spaces_before: 0 }
    }

    fn of(token: &Token, text: &'a [u8]) -> Self {
        Self::new(token.kind, text.get(token.range.clone()).unwrap_or_default())
    }
}

/// The formatted bytes of a file in native syntax, or the first mistake that forbids formatting it.
/// They have no byte order mark, and are UTF-8 if the file is.
pub(crate) fn format(source: &SourceFile) -> Result<Vec<u8>, Box<Diagnostic>> {
    let tokens = syntax::tokenise(source)?;
    let text = source.unmarked_bytes();
    let mut pieces = modernise::pieces(&tokens, &text);
    let end = tokens.all.last().map_or(0, |last| source.mark().len() + last.range.end);
    // The proof below makes as many again.
    drop(tokens);
    if pieces.len() > MOST_TOKENS {
        return Err(refusal(source, format!("it would have over {MOST_TOKENS} tokens")));
    }
    spacing::indent_and_space(&mut pieces);
    columns::align(&mut pieces);
    if has_too_many_spaces(&pieces) {
        return Err(refusal(
            source,
            format!("its layout would take over {} MiB of spaces", MOST_SPACES >> 20),
        ));
    }

    let mut formatted = Vec::with_capacity(text.len() + text.len() / 8);
    for piece in &pieces {
        formatted.resize(formatted.len() + piece.spaces_before, b' ');
        formatted.extend_from_slice(&piece.text);
    }
    // Each byte after the last token becomes a space, even that of a lone byte order mark.
    formatted.resize(formatted.len() + source.mark().len() + text.len() - end, b' ');

    if formatted != *text && !reads_as(&formatted, &pieces) {
        return Err(refusal(
            source,
            "formatting would run two tokens together, as in `a.0 .1`".into(),
        ));
    }
    Ok(formatted)
}

fn has_too_many_spaces(pieces: &[Piece<'_>]) -> bool {
    pieces.iter().map(|piece| piece.spaces_before).fold(0, usize::saturating_add) > MOST_SPACES
}

fn refusal(source: &SourceFile, message: String) -> Box<Diagnostic> {
    Box::new(Diagnostic::new(RuleId::LIMIT_EXCEEDED, Span::new(source.id, 0..0), message))
}

/// The text with its `=` signs and trailing comments lined up, and all else as it is. One that does
/// not parse is left alone.
pub(crate) fn aligned(text: &[u8]) -> Vec<u8> {
    let source = unnamed(text);
    let Ok(tokens) = syntax::tokenise(&source) else { return text.to_vec() };
    let (mut result, text) = (source.mark().as_bytes().to_vec(), source.unmarked_bytes());
    let mut end = 0;
    let mut gap_before = |token: &Token| {
        text.get(std::mem::replace(&mut end, token.range.end)..token.range.start)
            .unwrap_or_default()
    };
    let gaps: Vec<_> = tokens.all.iter().map(&mut gap_before).collect();
    let as_written =
        |(token, gap): (_, &&[u8])| Piece { spaces_before: gap.len(), ..Piece::of(token, &text) };
    let mut pieces: Vec<_> = tokens.all.iter().zip(&gaps).map(as_written).collect();
    columns::align(&mut pieces);
    if has_too_many_spaces(&pieces) {
        return source.bytes();
    }
    for (piece, gap) in pieces.iter().zip(gaps) {
        if gap.len() == piece.spaces_before {
            result.extend_from_slice(gap);
        } else {
            result.resize(result.len() + piece.spaces_before, b' ');
        }
        result.extend_from_slice(&piece.text);
    }
    result.extend_from_slice(text.get(end..).unwrap_or_default());
    result
}

fn unnamed(bytes: &[u8]) -> SourceFile {
    SourceFile::new(FileId::default(), PathBuf::new(), bytes.to_vec())
}

/// The proof that a file which is about to change still parses, and to the tokens that were meant.
fn reads_as(formatted: &[u8], pieces: &[Piece<'_>]) -> bool {
    syntax::tokenise(&unnamed(formatted)).is_ok_and(|tokens| {
        let read = tokens.all.iter().map(|token| formatted.get(token.range.clone()));
        read.eq(pieces.iter().map(|piece| Some(&*piece.text)))
    })
}

/// Lines of code. A heredoc or a `/* */` comment may stretch one over several lines of text.
fn lines<'p, 'a>(pieces: &'p mut [Piece<'a>]) -> impl Iterator<Item = &'p mut [Piece<'a>]> {
    pieces.split_inclusive_mut(|piece| piece.kind.ends_line())
}

/// How many more brackets open than close.
fn nesting(pieces: &[Piece<'_>]) -> isize {
    pieces.iter().map(|piece| piece.kind.nesting()).sum()
}
