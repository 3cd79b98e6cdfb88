//! What may be written in the body that holds the cursor.

use super::Question;
use super::candidate::{self, About, Candidate, Form};
use crate::lsp::cursor::Holder;
use crate::module::{self, Word};
use crate::project::{Callee, LoadedModule};
use crate::schema::Kind;
use crate::source::Str;

/// The names that lead from a declaration to the cursor, seeing through `dynamic` blocks. `None`
/// between a `dynamic` block and its `content`.
fn names<'a>(mut holders: &[Holder<'a>]) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    while let Some((holder, rest)) = holders.split_first() {
        holders = rest;
        if holder.is_block && holder.name == "dynamic" {
            names.push(*holder.labels.first()?);
            holders = rest.split_first().filter(|(inner, _)| inner.name == "content")?.1;
        } else {
            names.push(holder.name);
        }
    }
    Some(names)
}

/// A module's variables, or the keys of the object that `names` lead to in one.
fn inputs(loaded: &LoadedModule, names: &[&str]) -> Option<Vec<Candidate>> {
    let variables = &loaded.module.variables;
    if let Some((name, keys)) = names.split_first() {
        return Some(candidate::fields(&variables.get(*name)?.ty, keys, Form::Argument));
    }
    let candidates = variables.iter().map(|(name, variable)| Candidate {
        is_deprecated: variable.deprecated.is_some(),
        ..Candidate::typed(name, Form::Argument, &variable.ty, variable.default.is_none())
            .described(variable.description.as_ref())
    });
    Some(candidates.collect())
}

impl Question<'_> {
    pub(super) fn members(&self) -> Vec<Candidate> {
        let holders = self.cursor.holders.as_slice();
        if self.is_variable_file {
            return names(holders).and_then(|it| inputs(self.own(), &it)).unwrap_or_default();
        }
        let mut members = self.declared_members().unwrap_or_default();
        let is_in_block = holders.iter().all(|holder| holder.is_block);
        if is_in_block && members.iter().any(|it| matches!(it.form, Form::Block(_))) {
            members.push(Candidate::new("dynamic", Form::Block(&["BLOCK"])));
        }
        let keywords: Vec<_> = holders.iter().map(|holder| holder.name).collect();
        let words = module::vocabulary(&keywords).into_iter().filter(|_| is_in_block);
        members.extend(words.map(|Word { name, labels, is_required }| Candidate {
            is_required,
            ..Candidate::new(name, labels.map_or(Form::Argument, Form::Block))
        }));
        members
    }

    /// Those that a provider or a called module declares.
    fn declared_members(&self) -> Option<Vec<Candidate>> {
        let holders = match self.cursor.holders.as_slice() {
            [check, rest @ ..] if check.name == "check" => rest,
            holders => holders,
        };
        let (top, inner) = holders.split_first()?;
        let (label, names) = (*top.labels.first()?, names(inner)?);
        match Kind::from_keyword(top.name)? {
            Kind::Module => self.call_inputs(label, &names),
            kind => {
                let place = self.type_of(kind, label, top.labels.get(1).unwrap_or(&""));
                place.members(&names, Form::Argument)
            }
        }
    }

    fn call_inputs(&self, call: &str, names: &[&str]) -> Option<Vec<Candidate>> {
        let release = match self.own().callee(call) {
            Callee::Loaded(id) => return inputs(&self.project[*id], names),
            Callee::Embedded(releases) => releases.first()?,
            Callee::Unknown => return None,
        };
        let mut inputs = release.inputs.iter();
        let Some((name, keys)) = names.split_first() else {
            let origin = Str::from(format!("Module `{}` {}.", release.source, release.version));
            let candidates = inputs.map(|input| {
                Candidate::typed(&input.name, Form::Argument, &input.ty, input.required)
                    .described(Some(&origin))
            });
            return Some(candidates.collect());
        };
        Some(candidate::fields(&inputs.find(|it| it.name == *name)?.ty, keys, Form::Argument))
    }

    pub(super) fn labels(&self, keyword: &str) -> Vec<Candidate> {
        let is_at_top = self.cursor.holders.iter().all(|holder| holder.name == "check");
        let mut candidates = match Kind::from_keyword(keyword) {
            Some(kind) if kind != Kind::Module && is_at_top => self.types(kind),
            None if keyword == "dynamic" => {
                let mut members = self.declared_members().unwrap_or_default();
                members.retain(|member| matches!(member.form, Form::Block(_)));
                members
            }
            _ => Vec::new(),
        };
        let needs_quotes = !self.cursor.is_quoted;
        for candidate in &mut candidates {
            candidate.form = if needs_quotes { Form::Value { needs_quotes } } else { Form::Type };
        }
        candidates
    }

    pub(super) fn values(&self, argument: &str) -> Vec<Candidate> {
        let mut members = self.declared_members().into_iter().flatten();
        match members.find(|member| member.name == argument).map(|member| member.about) {
            Some(About::Schema(place)) => self.allowed_values(&place),
            _ => Vec::new(),
        }
    }
}
