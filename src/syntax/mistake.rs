//! Findings about a text, and the way from its offsets to those of the file that holds it.

use std::ops::Range;

use super::{MOST_TOKENS, MOST_VALUES};
use crate::diagnostic::{Diagnostic, RuleId};
use crate::source::{FileId, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MistakeKind {
    Syntax,
    /// A syntax error after which the lines that follow may be text and not code.
    Runaway,
    Duplicate,
    /// The text may well be valid.
    Limit,
}

#[derive(Debug)]
pub(super) struct Mistake {
    pub kind: MistakeKind,
    pub range: Range<usize>,
    message: String,
    help: String,
    label: Option<(Range<usize>, &'static str)>,
}

pub(super) type Checked<T = ()> = Result<T, Box<Mistake>>;

impl Mistake {
    pub fn new(
        range: Range<usize>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Box<Self> {
        let (message, help) = (message.into(), help.into());
        Box::new(Self { kind: MistakeKind::Syntax, range, message, help, label: None })
    }

    pub fn too_deep(range: Range<usize>) -> Box<Self> {
        let message = "this is nested or chained too deeply for terravet, so it went unchecked";
        Self::new(range, message, "split it into smaller local values").of_kind(MistakeKind::Limit)
    }

    pub fn too_many_values(range: Range<usize>) -> Box<Self> {
        let message = format!("this holds over {MOST_VALUES} values, which is too many to read");
        Self::new(range, message, "split it into smaller values").of_kind(MistakeKind::Limit)
    }

    pub fn too_many_tokens() -> Box<Self> {
        let message = format!("it has over {MOST_TOKENS} tokens");
        Self::new(0..0, message, "split it into smaller files").of_kind(MistakeKind::Limit)
    }

    pub fn not_utf8(at: usize) -> Box<Self> {
        Self::new(at..at + 1, "this text is not valid UTF-8", "save the file as UTF-8")
    }

    pub fn duplicate(name: &str, range: Range<usize>, first: Range<usize>) -> Box<Self> {
        Self::new(range, format!("argument `{name}` is set twice"), "remove one of them")
            .label(first, "first set here")
            .of_kind(MistakeKind::Duplicate)
    }

    pub fn of_kind(mut self: Box<Self>, kind: MistakeKind) -> Box<Self> {
        self.kind = kind;
        self
    }

    pub fn label(mut self: Box<Self>, range: Range<usize>, message: &'static str) -> Box<Self> {
        self.label = Some((range, message));
        self
    }

    pub fn report(self, place: Place) -> Diagnostic {
        let (span, message) = (place.span(self.range), self.message);
        let diagnostic = match self.kind {
            MistakeKind::Syntax | MistakeKind::Runaway => {
                Diagnostic::new(RuleId::SYNTAX_ERROR, span, message)
            }
            MistakeKind::Duplicate => Diagnostic::new(RuleId::DUPLICATE_DEFINITION, span, message),
            MistakeKind::Limit => Diagnostic::new(RuleId::LIMIT_EXCEEDED, span, message),
        };
        match self.label {
            Some((range, message)) => diagnostic.label(place.span(range), message),
            None => diagnostic,
        }
        .help(self.help)
    }
}

/// Where a text lies in its file.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub file: FileId,
    pub start: usize,
    /// For a decoded JSON string: the offsets in the text and in the file after each escape.
    pub escapes: &'a [(usize, usize)],
}

impl Place<'_> {
    pub fn whole(file: FileId) -> Self {
        Self { file, start: 0, escapes: &[] }
    }

    pub fn span(self, range: Range<usize>) -> Span {
        Span::new(self.file, self.offset(range.start)..self.offset(range.end))
    }

    fn offset(self, offset: usize) -> usize {
        let passed = self.escapes.partition_point(|&(in_text, _)| in_text <= offset);
        match passed.checked_sub(1).and_then(|last| self.escapes.get(last)) {
            Some(&(in_text, in_file)) => in_file + (offset - in_text),
            None => self.start + offset,
        }
    }
}
