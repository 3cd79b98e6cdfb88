//! Keeps an unsafe fix from adding an error, as removing a variable that a caller sets would.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::choice::{self, Candidate, Round};
use super::with_changes;
use crate::diagnostic::{RuleId, Severity};
use crate::pipeline::fixes::failing;
use crate::pipeline::{self, Fragments, Request};
use crate::project::{Group, Terragrunt};
use crate::source::{Overlay, Vfs};

/// How often each file has each error. Positions are left out, since fixes move them.
type Errors = FxHashMap<(Arc<Path>, RuleId, u64), usize>;

pub(super) struct Guard<'a> {
    request: Request<'a>,
    files: &'a Overlay,
    /// Modules that call each other, and their errors without the fixes.
    groups: Vec<(&'a Group, Errors)>,
    terragrunt: Terragrunt<'a>,
    fragments: Fragments<'a>,
}

impl<'a> Guard<'a> {
    /// `groups` are those of the request, which reads `files`.
    pub fn new(request: Request<'a>, files: &'a Overlay, groups: &'a [Group]) -> Self {
        let terragrunt = Terragrunt::new(request.paths, groups);
        let fragments = Fragments::new(groups, request.settings);
        let mut guard = Self { request, files, groups: Vec::new(), terragrunt, fragments };
        let errors: Vec<_> = groups.par_iter().map(|group| guard.errors(group, files)).collect();
        guard.groups = groups.iter().zip(errors).collect();
        guard
    }

    fn errors(&self, group: &Group, vfs: &dyn Vfs) -> Errors {
        let reports = pipeline::check_isolated(
            &Request { vfs, ..self.request },
            group,
            &self.terragrunt,
            &self.fragments,
            None,
        );
        let findings = pipeline::Report::merge(reports).findings;
        let mut errors = Errors::default();
        for error in findings.into_iter().filter(|finding| finding.severity == Severity::Error) {
            *errors.entry((error.place.path, error.rule, error.claim)).or_default() += 1;
        }
        errors
    }

    /// The fixes of a round that add an error, found by trying each group without some of them.
    pub fn culprits<'c>(&self, round: &Round<'c>) -> Vec<&'c Candidate> {
        let with_all = with_changes(self.files, &round.files);
        let culprits = self.groups.par_iter().flat_map_iter(|(group, before)| {
            let adds_none = |vfs: &Overlay| {
                self.errors(group, vfs)
                    .iter()
                    .all(|(error, count)| before.get(error) >= Some(count))
            };
            if adds_none(&with_all) {
                return Vec::new();
            }
            let mut passes = |fixes: &[&Candidate]| {
                adds_none(&with_changes(self.files, &choice::apply(fixes, self.files).files))
            };
            let own = self.files_of(group);
            let mut suspects = round.applied.clone();
            suspects.retain(|fix| own.contains(&fix.path));
            let culprits = failing(&suspects, &mut passes);
            // The group reads a file that lies elsewhere.
            if culprits.is_empty() { failing(&round.applied, &mut passes) } else { culprits }
        });
        culprits.collect()
    }

    /// With every link followed.
    fn files_of(&self, group: &Group) -> FxHashSet<PathBuf> {
        let mut names: BTreeSet<_> = group.loose_files.iter().cloned().collect();
        for target in &group.targets {
            let entries = self.files.list(&target.folder).unwrap_or_default();
            names.extend(entries.into_iter().map(|entry| entry.path));
            names.extend(target.variable_files.iter().cloned());
        }
        names.iter().filter_map(|name| self.files.resolve(name)).collect()
    }
}
