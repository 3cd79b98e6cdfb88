//! The single entry point: files and settings in, sorted findings out.

mod certainty;
mod coverage;
pub(crate) mod findings;
pub(crate) mod fixes;
mod fragments;
mod group;
mod idle_providers;
mod listing;
mod old_terraform;
mod omissions;
mod outcome;
mod passes;
mod repeats;
mod secret_lines;
mod standing;
pub(crate) mod successors;
mod test_runs;
#[cfg(test)]
mod tests;
mod unfinished;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub(crate) use findings::Report;
pub(crate) use fragments::Fragments;
pub(crate) use listing::{Listing, list};
pub(crate) use outcome::Outcome;
pub(crate) use secret_lines::secret_lines;

use crate::bug;
use crate::project::{self, Group, Terragrunt, Trees};
use crate::settings::Resolver;
use crate::source::Vfs;

pub(crate) struct Request<'a> {
    pub vfs: &'a dyn Vfs,
    pub settings: &'a Resolver,
    pub working_folder: &'a Path,
    /// Absolute. With `affected`, a path may name a deleted file.
    pub paths: &'a [PathBuf],
    pub affected: bool,
    /// Told how many modules are done, and how many there are.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

pub(crate) fn check(request: &Request<'_>) -> Report {
    check_reusing(request, None)
}

/// Parses only the files that `trees` lacks.
pub(crate) fn check_reusing(request: &Request<'_>, trees: Option<&Trees>) -> Report {
    let project::Plan { groups, surveyed } =
        project::Plan::of(request.vfs, request.settings, request.paths, request.affected);
    let (done, total) = (AtomicUsize::new(0), groups.iter().map(|group| group.targets.len()).sum());
    let terragrunt = Terragrunt::new(request.paths, &groups).knowing(&surveyed);
    let fragments = Fragments::new(&groups, request.settings);
    let reports = groups.par_iter().with_max_len(1).flat_map_iter(|group| {
        let reports = check_isolated(request, group, &terragrunt, &fragments, trees);
        (request.progress)(
            done.fetch_add(group.targets.len(), Ordering::Relaxed) + group.targets.len(),
            total,
        );
        reports
    });
    Report::merge(reports.collect())
}

/// A bug of ours costs the modules that reach it, and no others.
pub(crate) fn check_isolated(
    request: &Request<'_>,
    group: &Group,
    terragrunt: &Terragrunt<'_>,
    fragments: &Fragments,
    trees: Option<&Trees>,
) -> Vec<Report> {
    let attempt = bug::catch(|sources| {
        let mut outcome = group::check(request, group, terragrunt, fragments, trees, sources);
        fixes::vet(&mut outcome);
        let links = fixes::links(&outcome.files, request.vfs);
        Report { links, ..Report::from_outcome(outcome, request, None) }
    });
    let bug = match attempt {
        Ok(report) => return vec![report],
        Err(bug) => bug,
    };
    let parts = group.split();
    if parts.len() > 1 {
        return parts
            .iter()
            .flat_map(|part| check_isolated(request, part, terragrunt, fragments, trees))
            .collect();
    }
    let place = group.targets.first().map(|target| &target.folder).or(group.loose_files.first());
    vec![Report::internal_error(place.map_or(request.working_folder, |place| place), bug)]
}
