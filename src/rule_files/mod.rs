//! Value rules as data: the reviewed ones in `rules/`, and a team's own in the same format.

mod bindings;
pub(crate) mod catalogues;
mod describe;
pub(crate) mod embedded;
mod model;
pub(crate) mod module_inputs;
mod names;
mod read;
pub(crate) mod reference_kinds;
mod spelling;
pub(crate) mod successors;
mod text;
pub(crate) mod vendors;

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use describe::{Description, describe, listed, listed_values};
pub(crate) use embedded::index::Stage;
pub(crate) use model::*;
pub(crate) use names::FUNCTIONS;
pub(crate) use read::{Author, read};
pub(crate) use spelling::unknown_names;

use crate::diagnostic::{Diagnostic, RuleId};
use crate::schema::Kind;
use crate::source::{Sources, Span, Vfs};

const LARGEST_FILE: u64 = 4 << 20;

/// A team's own rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleBook {
    rules: Vec<Arc<Rule>>,
}

impl RuleBook {
    /// Reads every `.hcl` file under the folders. Mistakes are located in `sources`.
    pub fn load(
        vfs: &dyn Vfs,
        folders: &[PathBuf],
        sources: &Sources,
    ) -> Result<Self, Vec<Diagnostic>> {
        let (mut rules, mut mistakes) = (Vec::new(), Vec::new());
        for found in rule_files(vfs, folders) {
            let bytes = found.and_then(|path| match vfs.read(&path, LARGEST_FILE) {
                Ok(bytes) => Ok((path, bytes)),
                Err(error) => Err((path, error)),
            });
            match bytes {
                Ok((path, bytes)) => {
                    rules.extend(read(&sources.add(path, bytes), Author::Team, &mut mistakes));
                }
                Err((path, error)) => {
                    let span = Span::new(sources.add(path, Vec::new()).id, 0..0);
                    let message = format!("cannot read these rules: {error}");
                    mistakes.push(Diagnostic::new(RuleId::UNREADABLE_FILE, span, message));
                }
            }
        }
        mistakes.extend(repeated_names(&rules));
        if mistakes.is_empty() { Ok(Self { rules }) } else { Err(mistakes) }
    }

    /// With the rules of `shared` too, but for the files that both hold.
    pub fn beside(mut self, shared: &Self) -> Result<Self, Vec<Diagnostic>> {
        self.rules.retain(|own| shared.rules.iter().all(|it| it.file.path != own.file.path));
        self.rules.splice(0..0, shared.rules.iter().cloned());
        let mistakes = repeated_names(&self.rules);
        if mistakes.is_empty() { Ok(self) } else { Err(mistakes) }
    }

    pub fn rules(&self) -> &[Arc<Rule>] {
        &self.rules
    }

    pub fn ids(&self) -> impl Iterator<Item = &RuleId> {
        self.rules.iter().map(|rule| &rule.id)
    }

    pub fn for_type<'a>(
        &'a self,
        kind: Kind,
        type_name: &str,
    ) -> impl Iterator<Item = &'a Arc<Rule>> {
        self.rules.iter().filter(move |rule| rule.covers(kind, type_name))
    }
}

type Found = Result<PathBuf, (PathBuf, std::io::Error)>;

/// Each file once, even where one folder lies inside another. Hidden ones are config, not rules.
fn rule_files(vfs: &dyn Vfs, folders: &[PathBuf]) -> Vec<Found> {
    let is_visible = |path: &std::path::Path| {
        path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
    };
    let mut files = Vec::new();
    for folder in folders {
        vfs.walk(folder, &mut |path| is_visible(path), &mut |found| files.push(found));
    }
    let mut seen = rustc_hash::FxHashSet::default();
    files.retain(|found| match found {
        Ok(path) => {
            is_visible(path)
                && path.extension().is_some_and(|extension| extension == "hcl")
                && seen.insert(path.clone())
        }
        Err(_) => true,
    });
    files
}

pub(crate) fn repeated_names(rules: &[Arc<Rule>]) -> Vec<Diagnostic> {
    let mut first = FxHashMap::default();
    let repeat = |rule: &Arc<Rule>| {
        let earlier = *first.entry(rule.name.clone()).or_insert(rule.header);
        (earlier != rule.header).then(|| {
            let message = format!("there is already a rule named `{}`", rule.name);
            Diagnostic::new(RuleId::DUPLICATE_DEFINITION, rule.header, message)
                .label(earlier, "first defined here")
        })
    };
    rules.iter().filter_map(repeat).collect()
}

#[cfg(test)]
mod tests;
