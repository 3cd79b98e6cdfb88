//! The few source lines that a finding shows, made safe to print.

use std::ops::Range;
use std::sync::Arc;

use super::locator::Text;
use crate::secrets::{MASK, Ranges};
use crate::source::{Position, SourceFile, Span};

const CONTEXT_LINES: u32 = 1;
/// A taller span is marked on its first line only.
const TALLEST_MARK: u32 = 5;
/// In bytes. A longer line is clipped.
const WIDEST_LINE: usize = 200;
/// How much of a clipped line is kept before its mark.
const LEAD_IN: usize = 40;

/// Neighbouring lines of one file, with secrets masked and control characters replaced.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Excerpt {
    pub file: Arc<str>,
    pub first_line: u32,
    pub text: String,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    /// The start and the end in the excerpt's text.
    pub bytes: (usize, usize),
    /// Where it starts in the file.
    pub position: Position,
    pub caption: Option<String>,
    pub is_primary: bool,
}

/// A stand-in for a character that would steer a terminal or reorder the text around it.
pub(crate) fn printable(character: char) -> char {
    match character {
        '\t' => character,
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(character)).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}'
        | '\u{61c}'
        | '\u{200e}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{fffe}'..='\u{ffff}' => '\u{fffd}',
        _ => character,
    }
}

/// A span to mark.
pub(super) struct Wanted<'a> {
    pub span: Span,
    pub caption: Option<&'a str>,
    pub is_primary: bool,
}

impl Wanted<'_> {
    fn mark(&self, bytes: (usize, usize), position: Position) -> Mark {
        let caption = self.caption.map(|caption| caption.chars().map(printable).collect());
        Mark { bytes, position, caption, is_primary: self.is_primary }
    }
}

/// A mark cut down to what will be shown.
struct Fitted<'a> {
    wanted: &'a Wanted<'a>,
    bytes: Range<usize>,
    lines: (u32, u32),
    is_on_long_line: bool,
}

/// The bytes of a line, without its line break.
fn line(source: &SourceFile, number: u32) -> Range<usize> {
    let (text, starts) = (&source.text, source.line_starts());
    let start_of = |index: u32| starts.get(index as usize).map_or(text.len(), |&at| at as usize);
    let start = start_of(number.saturating_sub(1));
    let line = text.get(start..start_of(number)).unwrap_or_default();
    let shown = line.strip_suffix('\n').unwrap_or(line);
    start..start + shown.strip_suffix('\r').unwrap_or(shown).len()
}

/// The part of a line to show, given the offset that matters most.
fn window(source: &SourceFile, line: &Range<usize>, focus: usize) -> Range<usize> {
    if line.len() <= WIDEST_LINE {
        return line.clone();
    }
    let (text, start) = (&source.text, focus.saturating_sub(LEAD_IN).clamp(line.start, line.end));
    text.floor_char_boundary(start)..text.floor_char_boundary(line.end.min(start + WIDEST_LINE))
}

/// Each shown character of `bytes` with its offset. A secret is one mask, whatever its length.
fn shown(
    source: &SourceFile,
    secrets: &Ranges,
    bytes: Range<usize>,
    mut emit: impl FnMut(usize, char),
) {
    let mut secrets = secrets.overlapping(bytes.clone()).peekable();
    let mut masked_until = 0;
    for (at, character) in source.text.get(bytes.clone()).unwrap_or("").char_indices() {
        let at = bytes.start + at;
        if let Some(secret) = secrets.next_if(|secret| secret.start <= at) {
            MASK.chars().for_each(|character| emit(at, character));
            masked_until = secret.end;
        }
        if at >= masked_until {
            emit(at, printable(character));
        }
    }
}

/// Masked, and without the spacing that a formatter may change.
fn words(source: &SourceFile, secrets: &Ranges, bytes: Range<usize>) -> String {
    let mut words = String::new();
    shown(source, secrets, bytes, |_, it| words.extend((!it.is_whitespace()).then_some(it)));
    words
}

pub(super) fn words_around(source: &SourceFile, secrets: &Ranges, offset: u32) -> String {
    words(source, secrets, window(source, &line(source, source.line_of(offset)), offset as usize))
}

/// Those of a span's first line.
pub(super) fn words_at(source: &SourceFile, secrets: &Ranges, span: Span) -> String {
    let end = line(source, source.line_of(span.start)).end.min(span.range().end);
    words(source, secrets, span.range().start..end)
}

impl Text {
    fn line(&self, number: u32) -> Range<usize> {
        line(&self.source, number)
    }

    fn fit<'a>(&self, wanted: &'a Wanted<'a>) -> Fitted<'a> {
        let Span { start, end, .. } = wanted.span;
        let first = self.source.line_of(start);
        let mut last = self.source.line_of(end.saturating_sub(1).max(start));
        let is_long = |number| self.line(number).len() > WIDEST_LINE;
        if last - first >= TALLEST_MARK || (first..=last).any(is_long) {
            last = first;
        }
        let bytes = start as usize..(end as usize).min(self.line(last).end).max(start as usize);
        Fitted { wanted, bytes, lines: (first, last), is_on_long_line: is_long(first) }
    }

    /// Marks that are near each other share an excerpt.
    pub fn excerpts(&self, wanted: &[Wanted<'_>]) -> Vec<Excerpt> {
        if self.is_secret_input {
            let marks = wanted.iter().map(|it| it.mark((0, MASK.len()), self.source.position(0)));
            let (file, text) = (Arc::clone(&self.name), format!("{MASK}\n"));
            return vec![Excerpt { file, first_line: 1, text, marks: marks.collect() }];
        }
        let mut fitted: Vec<_> = wanted.iter().map(|wanted| self.fit(wanted)).collect();
        fitted.sort_by_key(|mark| (mark.bytes.start, mark.bytes.end));
        let are_near = |a: &Fitted<'_>, b: &Fitted<'_>| {
            b.lines.0 <= a.lines.1 + 2 * CONTEXT_LINES + 1
                && !a.is_on_long_line
                && !b.is_on_long_line
                && (!self.is_data_file || b.lines.0 <= a.lines.1 + 1)
        };
        fitted.chunk_by(are_near).map(|marks| self.excerpt(marks)).collect()
    }

    fn excerpt(&self, marks: &[Fitted<'_>]) -> Excerpt {
        let (top, focus) = marks.first().map_or((1, 0), |mark| (mark.lines.0, mark.bytes.start));
        let bottom = marks.iter().map(|mark| mark.lines.1).max().unwrap_or(top);
        let has_text = |number: &u32| !self.is_data_file && !self.line(*number).is_empty();
        let first_line = (top.saturating_sub(CONTEXT_LINES).max(1)..top).find(has_text);
        let first_line = first_line.unwrap_or(top);
        let last_line = (bottom + 1..=bottom + CONTEXT_LINES).rfind(has_text).unwrap_or(bottom);

        let mut text = String::new();
        // Pairs of an offset in the file and one in `text`, ascending.
        let mut offsets = Vec::new();
        for number in first_line..=last_line {
            let line = self.line(number);
            let window = window(&self.source, &line, if number == top { focus } else { 0 });
            text.extend((window.start > line.start).then_some('…'));
            shown(&self.source, &self.secrets, window.clone(), |at, character| {
                offsets.push((at, text.len()));
                text.push(character);
            });
            offsets.push((window.end, text.len()));
            text.extend((window.end < line.end).then_some('…'));
            offsets.push((line.end, text.len()));
            text.push('\n');
        }
        let moved = |offset: usize| {
            let next = offsets.get(offsets.partition_point(|&(at, _)| at < offset));
            next.map_or(text.len() - 1, |&(_, shown_at)| shown_at)
        };
        let marks = marks.iter().map(|Fitted { wanted, bytes, .. }| {
            wanted.mark(
                (moved(bytes.start), moved(bytes.end)),
                self.source.position(wanted.span.start),
            )
        });
        let marks = marks.collect();
        Excerpt { file: Arc::clone(&self.name), first_line, text, marks }
    }
}
