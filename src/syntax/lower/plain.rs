//! The values that are one token or one dotted name, as most are. They need no parser.

use std::ops::Range;

use super::Lowerer;
use crate::syntax::{Expr, ExprKind, Step, StepKind, is_ascii_name};

impl Lowerer<'_> {
    pub(super) fn plain_value(&mut self, range: Range<usize>) -> Option<Expr> {
        let (source, span) = (self.source(range.clone()), self.place.span(range.clone()));
        let is_text = match self.mask.get(range.clone())? {
            [b'"', inside @ .., b'"'] => memchr::memchr3(b'"', b'$', b'%', inside).is_none(),
            [b'[', inside @ .., b']'] => {
                source.starts_with(['"', '<']) && memchr::memchr(b']', inside).is_none()
            }
            _ => false,
        };
        let kind = match source {
            _ if is_text => self.plain_text(range),
            "null" => ExprKind::Null,
            "true" | "false" => ExprKind::Bool(source == "true"),
            _ => self.dotted_name(source, range.start)?,
        };
        Some(Expr { kind, span })
    }

    fn dotted_name(&self, source: &str, start: usize) -> Option<ExprKind> {
        let mut words = source.split('.');
        let root = words
            .next()
            .filter(|it| is_ascii_name(it) && !matches!(*it, "null" | "true" | "false"))?;
        let (mut end, mut steps) = (start + root.len(), Vec::with_capacity(1));
        for word in words {
            let dot = is_ascii_name(word).then_some(end)?;
            end += ".".len() + word.len();
            let kind = StepKind::Attribute(self.name_at(dot + 1..end));
            steps.push(Step { kind, span: self.place.span(dot..end) });
        }
        Some(ExprKind::Reference(self.name_at(start..start + root.len()), steps.into()))
    }
}
