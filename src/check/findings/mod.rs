//! Diagnostics turned into findings that stand without their trees and sources.

mod excerpt;
mod finding;
mod locator;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(crate) use excerpt::{Excerpt, Mark, printable};
pub(crate) use finding::{FileHash, Finding, FindingEdit, FindingFix, Place, Related, stable_hash};
use locator::Locator;
use rustc_hash::FxHashSet;

use super::{Outcome, Request};
use crate::diagnostic::{Severity, Unchecked};

#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    /// Sorted by file and position, without repeats, once merged.
    pub findings: Vec<Finding>,
    pub files: usize,
    pub modules: usize,
    /// How often each cause came up.
    pub unchecked: BTreeMap<Unchecked, usize>,
    pub internal_errors: Vec<InternalError>,
    /// Findings that ignore comments silenced.
    pub ignored: usize,
    /// Findings that the baseline already holds.
    pub baselined: usize,
}

/// A module that went unchecked because of a bug in terravet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct InternalError {
    pub folder: PathBuf,
    pub message: String,
}

impl Report {
    /// Applies rule selection, severities, excludes and ignore comments, and locates what is left.
    /// The result is complete only after `merge`.
    pub fn from_outcome(outcome: Outcome, request: &Request<'_>) -> Self {
        let Outcome { sources, files, modules, diagnostics, unchecked, secrets } = outcome;
        let paths: FxHashSet<_> = files.iter().map(|file| &file.source.path).collect();
        let mut report = Self { files: paths.len(), modules, ..Self::default() };
        for cause in unchecked {
            *report.unchecked.entry(cause).or_default() += 1;
        }
        let mut locator = Locator::new(&sources, &files, &secrets, request.working_folder);
        for mut diagnostic in diagnostics {
            let Some(text) = locator.text(diagnostic.span.file) else { continue };
            let selection = &request.settings.for_file(&text.path).selection;
            if request.settings.is_excluded(&text.path)
                || !selection.is_enabled_in(&diagnostic.rule, &text.path)
            {
                continue;
            }
            let chosen = selection.severity_in(&diagnostic.rule, &text.path);
            diagnostic.severity = chosen.unwrap_or(diagnostic.severity);
            report.findings.extend(locator.finding(diagnostic));
        }
        report
    }

    /// The report of a module whose check panicked.
    pub fn internal_error(folder: &Path, message: impl Into<String>) -> Self {
        let error = InternalError { folder: folder.to_path_buf(), message: message.into() };
        Self { internal_errors: vec![error], ..Self::default() }
    }

    /// Joins the reports of separate groups into one, sorted by file and position.
    pub fn merge(reports: Vec<Self>) -> Self {
        let mut all = Self::default();
        for report in reports {
            all.findings.extend(report.findings);
            all.internal_errors.extend(report.internal_errors);
            all.files += report.files;
            all.modules += report.modules;
            all.ignored += report.ignored;
            all.baselined += report.baselined;
            for (cause, count) in report.unchecked {
                *all.unchecked.entry(cause).or_default() += count;
            }
        }
        all.findings.sort_unstable_by(Finding::order);
        all.findings.dedup_by(|a, b| a.repeats(b));
        all.internal_errors.sort();
        all
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}
