//! Diagnostics turned into findings that stand without their trees and sources.

mod baseline;
mod comments;
mod dead_code;
mod excerpt;
mod finding;
mod found_in;
mod ignores;
mod locator;
mod secret_edits;
mod sieve;
mod tflint_names;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) use baseline::Baseline;
pub(crate) use excerpt::{Excerpt, printable};
pub(crate) use finding::{FileHash, Finding, FindingEdit, FindingFix, Place, Related, stable_hash};
use ignores::{Ignores, NameKey};
use locator::Locator;
use rustc_hash::FxHashSet;
use sieve::Sieve;

use super::{Outcome, Request};
use crate::bug::Bug;
use crate::diagnostic::{DeploymentName, Severity, Tally, Unchecked};
use crate::module::ParsedFile;
use crate::secrets::Secrets;
use crate::settings::Resolver;
use crate::source::paths;

#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    /// Sorted by file and position, without repeats, once merged.
    pub findings: Vec<Finding>,
    pub files: usize,
    pub modules: usize,
    /// The checked files that are symbolic links.
    pub links: Vec<PathBuf>,
    /// How often each cause came up.
    pub unchecked: BTreeMap<Unchecked, usize>,
    /// What `diff` counts, for each deployment that changes.
    pub plans: BTreeMap<DeploymentName, Tally>,
    pub internal_errors: Vec<InternalError>,
    /// Findings that ignore comments silenced.
    pub ignored: usize,
    /// Findings that the baseline already holds.
    pub baselined: usize,
    /// Until `merge`: a file that several groups share may need a comment for only one of them.
    pub idle_names: Vec<(NameKey, Finding)>,
    pub used_names: FxHashSet<NameKey>,
}

/// A module that went unchecked because of a bug in terravet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct InternalError {
    pub folder: PathBuf,
    pub bug: Bug,
}

impl InternalError {
    pub fn describe(&self, working_folder: &Path) -> String {
        let name = |path| paths::relative(working_folder, path);
        let (folder, Bug { file, message }) = (name(&self.folder), &self.bug);
        let place = file.as_ref().map(|file| format!(", met in `{}`,", name(file)));
        format!(
            "a bug in terravet{} left `{folder}` unchecked: {message}",
            place.unwrap_or_default()
        )
    }
}

impl Report {
    /// Applies rule selection, severities, excludes and ignore comments, and locates what is left.
    /// The result is complete only after `merge`.
    ///
    /// `diff` gives `renewed`: only the comments in those files cover a grave finding. Since only some
    /// rules had a part in its outcome, a comment that silences nothing is then no news.
    pub fn from_outcome(
        outcome: Outcome<'_>,
        request: &Request<'_>,
        renewed: Option<&[ParsedFile]>,
    ) -> Self {
        let Outcome { sources, files, modules, diagnostics, unchecked, secrets, plans } = outcome;
        let paths: FxHashSet<_> = files.iter().map(|file| &*file.source.path).collect();
        let mut report = Self { files: paths.len(), modules, ..Self::default() };
        for cause in unchecked {
            *report.unchecked.entry(cause).or_default() += 1;
        }
        for (name, tally) in plans.into_iter().filter(|(_, tally)| *tally != Tally::default()) {
            let root = paths::relative(request.working_folder, &name.root).into();
            report.plans.insert(DeploymentName { root, ..name }, tally);
        }
        let locator = Locator::new(sources, &files, &secrets, request.working_folder);
        let ignores = Ignores::new(&files, request.vfs);
        let new_ignores = Ignores::new(renewed.unwrap_or_default(), request.vfs);
        let mut sieve = Sieve { request, locator, ignores, new_ignores, ignored: 0 };
        report.findings.extend(diagnostics.into_iter().filter_map(|it| sieve.pass(it)));
        report.ignored = sieve.ignored;

        if renewed.is_none() && !sieve.ignores.is_empty() {
            let is_complete = !report.unchecked.keys().any(|cause| {
                matches!(cause, Unchecked::UnreadFile { .. } | Unchecked::PastLimit { .. })
            });
            for path in paths {
                let settings = request.settings.for_file(path);
                for audit in sieve.ignores.audit(path, &settings, is_complete) {
                    match (sieve.pass(audit.diagnostic), audit.key) {
                        (Some(finding), Some(key)) => report.idle_names.push((key, finding)),
                        (finding, _) => report.findings.extend(finding),
                    }
                }
            }
        }
        report.used_names = sieve.ignores.used;
        report
    }

    /// The mistakes in the configs that a resolver has read.
    pub fn of_configs(settings: &Resolver, working_folder: &Path) -> Self {
        let by_name_alone = [Secrets::of_configs()];
        settings.with_log(|log| {
            let mut locator = Locator::new(&log.sources, &[], &by_name_alone, working_folder);
            let findings = log.remarks.mistakes.iter().filter_map(|it| locator.finding(it.clone()));
            Self::merge(vec![Self { findings: findings.collect(), ..Self::default() }])
        })
    }

    /// The report of a module whose check panicked.
    pub fn internal_error(folder: &Path, bug: Bug) -> Self {
        let error = InternalError { folder: folder.to_path_buf(), bug };
        Self { internal_errors: vec![error], ..Self::default() }
    }

    /// Joins the reports of separate groups into one, sorted by file and position.
    pub fn merge(reports: Vec<Self>) -> Self {
        let mut all = Self::default();
        let (mut idle, mut used) = (Vec::new(), FxHashSet::default());
        for report in reports {
            all.findings.extend(report.findings);
            all.internal_errors.extend(report.internal_errors);
            idle.extend(report.idle_names);
            used.extend(report.used_names);
            all.links.extend(report.links);
            for (name, tally) in report.plans {
                all.plans.entry(name).or_insert(tally);
            }
            all.files += report.files;
            all.modules += report.modules;
            all.ignored += report.ignored;
            all.baselined += report.baselined;
            for (cause, count) in report.unchecked {
                *all.unchecked.entry(cause).or_default() += count;
            }
        }
        all.findings.extend(idle.into_iter().filter(|it| !used.contains(&it.0)).map(|it| it.1));
        all.findings.sort_unstable_by(Finding::order);
        all.findings.dedup_by(|later, kept| {
            let is_repeat = later.repeats(kept);
            if is_repeat {
                kept.particulars.append(&mut later.particulars);
                kept.particulars.sort();
                kept.particulars.dedup();
                if later.deployments.is_empty() && later.severity == kept.severity {
                    kept.deployments.clear();
                } else if !kept.deployments.is_empty() {
                    kept.deployments.append(&mut later.deployments);
                    kept.deployments.sort();
                    kept.deployments.dedup();
                }
            }
            is_repeat
        });
        all.internal_errors.sort();
        all
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}
