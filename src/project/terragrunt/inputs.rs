//! The values of `inputs`, and how those of several files are merged.

use std::collections::BTreeMap;

use super::scope::FileScope;
use super::unknown;
use crate::source::{Span, Str};
use crate::syntax::{Expr, ExprKind};
use crate::value::{Entry, Value};

#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub value: Value,
    /// Where its name is written, if that is in `inputs` itself.
    pub key_span: Option<Span>,
    /// The narrowest part of `inputs` that gives the value.
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Inputs {
    pub known: BTreeMap<Str, Input>,
    /// It may set others too.
    pub is_open: bool,
}

impl Inputs {
    pub(super) fn unknown() -> Self {
        Self { known: BTreeMap::new(), is_open: true }
    }

    /// What follows an unknown argument of `merge` is known all the same.
    pub(super) fn of(scope: &FileScope<'_>, expr: &Expr) -> Self {
        let items = match &expr.kind {
            ExprKind::Call(call) if call.name.text == "merge" && !call.expands_last => {
                let parts = call.arguments.iter().map(|part| Self::of(scope, part));
                return parts.fold(Self::default(), |all, part| all.under(part, false));
            }
            ExprKind::Object(items) => &**items,
            _ => &[],
        };
        let all = scope.evaluate(expr);
        let Some(entries) = all.entries() else {
            return if all.is_null() { Self::default() } else { Self::unknown() };
        };
        let written: BTreeMap<_, _> =
            items.iter().filter_map(|item| Some((item.key.as_str()?, item.value.span))).collect();
        let input = |entry: &Entry| {
            let span = written.get(entry.key.as_str()).copied();
            let (value, key_span) = (all.child(&entry.value), span.and(entry.key_span));
            (entry.key.clone(), Input { value, key_span, span: span.unwrap_or(expr.span) })
        };
        Self { known: entries.iter().map(input).collect(), is_open: false }
    }

    /// These, with `upper` laid over them.
    pub(super) fn under(mut self, mut upper: Self, is_deep: bool) -> Self {
        if upper.is_open {
            self.known.values_mut().for_each(|input| input.value = unknown());
        }
        if !is_deep && upper.known.len() > self.known.len() {
            for (name, input) in self.known {
                upper.known.entry(name).or_insert(input);
            }
            return Self { is_open: self.is_open || upper.is_open, ..upper };
        }
        for (name, mut input) in upper.known {
            let lower = self.known.get(&name).map(|lower| lower.value.clone());
            if let Some(lower) = lower.or(self.is_open.then(unknown)).filter(|_| is_deep) {
                input.value = merged_deeply(&lower, &input.value);
            }
            self.known.insert(name, input);
        }
        Self { is_open: self.is_open || upper.is_open, ..self }
    }

    pub(super) fn as_value(&self) -> Value {
        let entries =
            self.known.iter().map(|(name, it)| Entry::new(name.clone(), it.value.clone()));
        if self.is_open { unknown() } else { Value::object(entries) }
    }
}

/// Lists are joined and maps merged. Anything else is replaced.
fn merged_deeply(lower: &Value, upper: &Value) -> Value {
    let merged = match (lower.entries(), upper.entries()) {
        (Some(below), Some(above)) => {
            let kept = below.iter().map(|it| it.with_value(lower.child(&it.value)));
            Value::object(kept.chain(above.iter().map(|it| {
                let own = upper.child(&it.value);
                it.with_value(lower.get(&it.key).map_or(own.clone(), |it| merged_deeply(&it, &own)))
            })))
        }
        _ if lower.elements().is_some() && upper.elements().is_some() => {
            Value::tuple(lower.children().chain(upper.children()))
        }
        _ if upper.is_null() || (!lower.is_known() && upper.length().is_some()) => unknown(),
        _ => return upper.clone(),
    };
    merged.with_origin(upper.origin.clone())
}
