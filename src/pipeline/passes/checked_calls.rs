//! What was found under calls of unknown size, for other deployments that give them equal inputs.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::address::Address;
use crate::diagnostic::Diagnostic;
use crate::instances::{Evaluation, GuardedCall};
use crate::project::Project;
use crate::value::MOST_LABELS;

/// With no more deployments than this, sharing saves less than waiting for it costs.
const LARGEST_WAVE: usize = 8;

/// By the call's signature.
#[derive(Default)]
pub(super) struct CheckedCalls(FxHashMap<u64, Vec<Diagnostic>>);

pub(super) fn is_worth_sharing<T>(deployments: &[T]) -> bool {
    deployments.len() > LARGEST_WAVE
}

/// Those of one wave are checked together, and take only from earlier waves. So what is shared
/// does not depend on the threads.
pub(super) fn waves<T>(mut deployments: &[T]) -> impl Iterator<Item = &[T]> {
    let mut done = 0_usize;
    std::iter::from_fn(move || {
        let size = done.clamp(1, LARGEST_WAVE).min(deployments.len());
        done += size;
        deployments.split_off(..size).filter(|wave| !wave.is_empty())
    })
}

/// One about a call itself is its caller's.
fn calls_around(diagnostic: &Diagnostic) -> impl Iterator<Item = &Address> {
    diagnostic.address.iter().flat_map(|address| address.module().lineage())
}

/// Keeps the calls whose findings would be the same wherever their inputs were written.
pub(super) fn shareable(
    project: &Project<'_>,
    evaluation: &mut Evaluation,
    of_checks: &[Diagnostic],
) -> FxHashMap<Address, GuardedCall> {
    let mut calls = std::mem::take(&mut evaluation.guarded_calls);
    if evaluation.reached_limit || evaluation.is_needed_whole() {
        calls.clear();
    }
    let mut files_under = FxHashMap::default();
    for diagnostic in of_checks {
        for address in calls_around(diagnostic) {
            let Some(GuardedCall { module, .. }) = calls.get(address) else { continue };
            let files: &FxHashSet<_> = files_under.entry(*module).or_insert_with(|| {
                let tree = project.tree(*module).into_iter();
                tree.flat_map(|id| &project[id].files).map(|file| file.source.id).collect()
            });
            let Diagnostic { labels, echoes, inputs, .. } = diagnostic;
            let mut places = diagnostic.places().chain(echoes.iter().chain(inputs).copied());
            // A route that is cut short may leave the module unseen.
            if labels.len() >= MOST_LABELS || !places.all(|place| files.contains(&place.file)) {
                calls.remove(address);
            }
        }
    }
    calls
}

impl CheckedCalls {
    pub fn of(calls: &FxHashMap<Address, GuardedCall>, found: &[Diagnostic]) -> Self {
        let mut all: FxHashMap<_, _> =
            calls.values().map(|it| (it.signature, Vec::new())).collect();
        for diagnostic in found {
            for call in calls_around(diagnostic).filter_map(|address| calls.get(address)) {
                all.entry(call.signature).or_default().push(diagnostic.clone());
            }
        }
        Self(all)
    }

    pub fn has(&self, signature: u64) -> bool {
        self.0.contains_key(&signature)
    }

    pub fn findings<'a>(&'a self, signatures: &'a [u64]) -> impl Iterator<Item = Diagnostic> {
        signatures.iter().filter_map(|signature| self.0.get(signature)).flatten().cloned()
    }

    pub fn absorb(&mut self, later: Self) {
        for (signature, findings) in later.0 {
            self.0.entry(signature).or_insert(findings);
        }
    }
}
