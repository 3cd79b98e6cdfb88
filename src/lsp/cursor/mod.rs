//! What a place in a buffer is, going by the tokens around it.

mod nesting;
#[cfg(test)]
mod tests;

use std::ops::Range;

use nesting::{Frame, Inside, Nesting};

use crate::source::is_name_part;
use crate::syntax::{self, Token, TokenKind};

#[derive(Debug)]
pub(super) struct Cursor<'a> {
    /// The blocks and object keys around it, from the outside in.
    pub holders: Vec<Holder<'a>>,
    pub slot: Slot<'a>,
    /// The name or the string's content that it touches, which may be empty.
    pub word: Range<usize>,
    pub is_quoted: bool,
    /// The names in a reference before the word: `aws_vpc` and `main` for `aws_vpc.main[0].id`.
    pub parents: Vec<&'a str>,
    /// The arguments of the innermost holder, before the cursor and after it.
    pub set: Vec<&'a str>,
    /// The function, with any namespace, if the word ends its name in a call.
    pub called: Option<&'a str>,
}

#[derive(Debug)]
pub(super) struct Holder<'a> {
    pub name: &'a str,
    pub labels: Vec<&'a str>,
    pub is_block: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot<'a> {
    /// Where an argument or a block starts.
    Name,
    /// The first label of a block with this keyword.
    Label(&'a str),
    /// The whole value of this argument, or an element of it.
    Value(&'a str),
    /// Deeper in an expression.
    Operand,
    Comment,
    /// Free text.
    Other,
}

impl<'a> Cursor<'a> {
    pub fn at(text: &'a str, offset: usize) -> Self {
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        // A word may lie in a comment or a string, where there are no tokens to go by.
        let lead = before.trim_end_matches(is_name_part);
        let mut word = lead.len()..text.len() - after.trim_start_matches(is_name_part).len();
        let tokens = syntax::tokenise_leniently(text);
        let nesting = Nesting::at(text, &tokens, word.start);
        let depth = nesting.frames.iter().rposition(Frame::has_items).unwrap_or(0);
        let (outer, inner) = nesting.frames.split_at(depth + 1);
        let quotes = inner.last().filter(|frame| frame.inside == Inside::Quotes);
        let parents = parents(text, nesting.passed);
        let slot = match outer.last() {
            _ if nesting.comment.is_some() => Slot::Comment,
            Some(frame) => slot(frame, inner, lead, !parents.is_empty()),
            None => Slot::Other,
        };
        let called = function_before(text, &tokens, word.end);
        if let Some(quotes) = quotes.filter(|_| slot != Slot::Other) {
            let closing = after.find(['"', '\n']).filter(|&at| after.get(at..=at) == Some("\""));
            word = quotes.start + 1..closing.map_or(word.end, |at| before.len() + at);
        }
        let (holders, is_quoted) = (holders(outer), quotes.is_some());
        Self { holders, slot, word, is_quoted, parents, set: nesting.names_set(depth), called }
    }
}

fn holders<'a>(frames: &[Frame<'a>]) -> Vec<Holder<'a>> {
    let holder = |frame: &Frame<'a>| {
        let (name, labels) = frame.words.split_first()?;
        Some(Holder { name, labels: labels.to_vec(), is_block: frame.value.is_none() })
    };
    frames.iter().take(frames.len().saturating_sub(1)).filter_map(holder).collect()
}

/// `frame` is the innermost block or object, and `inner` what is open within it.
fn slot<'a>(frame: &Frame<'a>, inner: &[Frame<'a>], lead: &str, has_parents: bool) -> Slot<'a> {
    let innermost = inner.last();
    let is_quoted = match innermost.map(|frame| frame.inside) {
        Some(Inside::Heredoc) => return Slot::Other,
        inside => inside == Some(Inside::Quotes),
    };
    let start = innermost.filter(|_| is_quoted).map_or(lead.len(), |quotes| quotes.start);
    let elsewhere = if is_quoted { Slot::Other } else { Slot::Operand };
    match (frame.value, frame.words.as_slice()) {
        (Some(value), [name]) if !has_parents => {
            let so_far = lead.get(value..start).unwrap_or_default().trim();
            let is_element = so_far.starts_with('[')
                && so_far.ends_with(['[', ','])
                && inner.len() == 1 + usize::from(is_quoted);
            if so_far.is_empty() || is_element { Slot::Value(name) } else { elsewhere }
        }
        (None, []) if inner.is_empty() && !has_parents => Slot::Name,
        (None, [keyword]) if frame.inside == Inside::Block => Slot::Label(keyword),
        (None, _) if frame.inside == Inside::Block => Slot::Other,
        _ => elsewhere,
    }
}

fn parents<'a>(text: &'a str, mut tokens: &[Token]) -> Vec<&'a str> {
    let mut names = Vec::new();
    while let [rest @ .., Token { kind: TokenKind::Dot, .. }] = tokens {
        let Some((Token { kind, range }, earlier)) = without_indexes(rest).split_last() else {
            break;
        };
        match (kind, text.get(range.clone()).unwrap_or_default()) {
            (TokenKind::Word, name) => names.push(name),
            // `a.0.b` and `a.*.b` are indexes too.
            (TokenKind::Number, _) | (_, "*") => {}
            // What has no name, such as a call's result, has no members that we know.
            _ => names.push(""),
        }
        tokens = earlier;
    }
    names.reverse();
    names
}

fn without_indexes(tokens: &[Token]) -> &[Token] {
    let mut depth = 0_usize;
    let last = tokens.iter().rposition(|token| {
        let is_index = depth > 0 || token.kind == TokenKind::CloseBracket;
        match token.kind {
            TokenKind::CloseBracket => depth += 1,
            TokenKind::OpenBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        !is_index
    });
    last.and_then(|last| tokens.get(..=last)).unwrap_or_default()
}

/// The name, with any namespace, of the function whose `(` is at this offset.
fn function_before<'a>(text: &'a str, tokens: &[Token], parenthesis: usize) -> Option<&'a str> {
    let position = tokens.binary_search_by_key(&parenthesis, |token| token.range.start).ok()?;
    let [earlier @ .., name, opener] = tokens.get(..=position)? else { return None };
    let is_call = name.kind == TokenKind::Word
        && opener.kind == TokenKind::OpenParenthesis
        && name.range.end == parenthesis;
    let (mut earlier, mut first) = (earlier, name);
    while let [rest @ .., namespace, Token { kind: TokenKind::DoubleColon, .. }] = earlier {
        (earlier, first) = (rest, namespace);
    }
    text.get(first.range.start..parenthesis).filter(|_| is_call)
}

/// The function of the innermost open call, and how many of its arguments are complete.
pub(super) fn call_around(text: &str, offset: usize) -> Option<(&str, usize)> {
    let tokens = syntax::tokenise_leniently(text);
    let mut frames = Nesting::at(text, &tokens, offset).frames.into_iter().rev();
    frames.find_map(|frame| Some((function_before(text, &tokens, frame.start)?, frame.commas)))
}

pub(super) struct LineEnding {
    /// Where the heredoc, string or `/*` comment starts that goes on past the line.
    pub inside: Option<usize>,
    /// Where the comment starts that ends the line.
    pub comment: Option<usize>,
}

pub(super) fn line_ending(text: &str, end: usize) -> LineEnding {
    // A heredoc that closes on this very line allows no comment either.
    let start = text.get(..end).and_then(|before| before.rfind('\n')).unwrap_or(0);
    let tokens = syntax::tokenise_leniently(text);
    let [above, here] = [start, end].map(|offset| Nesting::at(text, &tokens, offset));
    let open = |nesting: &Nesting<'_, '_>, kinds: &[Inside]| {
        nesting.frames.iter().find(|frame| kinds.contains(&frame.inside)).map(|frame| frame.start)
    };
    let comment = |kind| here.comment.filter(|it| it.kind == kind).map(|it| it.range.start);
    LineEnding {
        inside: open(&above, &[Inside::Heredoc])
            .or_else(|| open(&here, &[Inside::Heredoc, Inside::Quotes]))
            .or_else(|| comment(TokenKind::BlockComment)),
        comment: comment(TokenKind::LineComment),
    }
}
