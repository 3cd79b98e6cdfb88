//! Keeps an unsafe fix from adding an error, as removing a variable that a caller sets would.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::choice::Candidate;
use crate::check::{self, Request};
use crate::diagnostic::{RuleId, Safety, Severity};

/// How often each file has each error. Positions are left out, since fixes move them.
type Errors = FxHashMap<(Arc<Path>, RuleId, String), usize>;

pub(super) struct Guard {
    /// The files with unsafe fixes. Their modules and those modules' callers are watched.
    paths: Vec<PathBuf>,
    before: Errors,
}

fn errors(request: &Request<'_>, paths: &[PathBuf]) -> Errors {
    let mut errors = Errors::default();
    if !paths.is_empty() {
        let findings = check::check(&Request { paths, affected: true, ..*request }).findings;
        for error in findings.into_iter().filter(|finding| finding.severity == Severity::Error) {
            *errors.entry((error.place.path, error.rule, error.message)).or_default() += 1;
        }
    }
    errors
}

/// The last part of each name that a message quotes: `zones` for `var.zones`.
fn names(message: &str) -> impl Iterator<Item = &str> {
    message.split('`').skip(1).step_by(2).filter_map(|name| name.rsplit('.').next())
}

impl Guard {
    pub fn new(request: &Request<'_>, candidates: &[Candidate]) -> Self {
        let risky = candidates.iter().filter(|candidate| candidate.safety == Safety::Unsafe);
        let paths: BTreeSet<_> = risky.map(|candidate| candidate.name.to_path_buf()).collect();
        let paths: Vec<_> = paths.into_iter().collect();
        Self { before: errors(request, &paths), paths }
    }

    /// The fixes to withhold, given a request that sees them applied. If there are new errors, those
    /// are the ones about a name that they quote, or else those in their folders, or else all.
    pub fn culprits<'a>(
        &self,
        trial: &Request<'_>,
        applied: &[&'a Candidate],
    ) -> Vec<&'a Candidate> {
        let risky: Vec<_> =
            applied.iter().copied().filter(|it| it.safety == Safety::Unsafe).collect();
        if risky.is_empty() {
            return risky;
        }
        let after = errors(trial, &self.paths);
        let added = after.iter().filter(|(error, count)| self.before.get(error) < Some(count));
        let quoted: FxHashSet<_> =
            added.clone().flat_map(|((.., message), _)| names(message)).collect();
        let folders: FxHashSet<_> = added.map(|((path, ..), _)| path.parent()).collect();
        let tests: [&dyn Fn(&Candidate) -> bool; 3] = [
            &|fix| names(&fix.identity.message).any(|name| quoted.contains(name)),
            &|fix| folders.contains(&fix.name.parent()),
            &|_| !folders.is_empty(),
        ];
        let mut suspects = tests
            .iter()
            .map(|test| risky.iter().copied().filter(|fix| test(fix)).collect::<Vec<_>>());
        suspects.find(|suspects| !suspects.is_empty()).unwrap_or_default()
    }
}
