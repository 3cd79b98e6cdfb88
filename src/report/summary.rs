//! What a run found, and what it could not check.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use crate::check::Report;
use crate::diagnostic::{Severity, Unchecked};
use crate::source::paths;

#[derive(Serialize)]
pub(super) struct Summary {
    files: usize,
    modules: usize,
    errors: usize,
    warnings: usize,
    notes: usize,
    ignored: usize,
    baselined: usize,
    unchecked: Gaps,
}

#[derive(Default, Serialize)]
struct Gaps {
    /// By provider.
    blocks_without_schema: BTreeMap<String, usize>,
    /// By source.
    calls_without_module: BTreeMap<String, usize>,
    unknown_values: usize,
    unread_files: Vec<String>,
    stray_variable_files: Vec<String>,
    modules_past_limit: Vec<String>,
    internal_errors: Vec<String>,
}

impl Summary {
    pub fn new(report: &Report, working_folder: &Path) -> Self {
        let name = |path: &Path| paths::relative(working_folder, path);
        let mut gaps = Gaps::default();
        for (cause, &count) in &report.unchecked {
            match cause {
                Unchecked::NoSchema { provider } => {
                    gaps.blocks_without_schema.insert(provider.to_string(), count);
                }
                Unchecked::ModuleNotFound { source } => {
                    gaps.calls_without_module.insert(source.to_string(), count);
                }
                Unchecked::UnknownValue => gaps.unknown_values = count,
                Unchecked::UnreadFile { path } => gaps.unread_files.push(name(path)),
                Unchecked::StrayVariableFile { path } => gaps.stray_variable_files.push(name(path)),
                Unchecked::PastLimit { folder } => gaps.modules_past_limit.push(name(folder)),
            }
        }
        gaps.internal_errors = report.internal_errors.iter().map(|it| name(&it.folder)).collect();
        Self {
            files: report.files,
            modules: report.modules,
            errors: report.count(Severity::Error),
            warnings: report.count(Severity::Warning),
            notes: report.count(Severity::Note),
            ignored: report.ignored,
            baselined: report.baselined,
            unchecked: gaps,
        }
    }
}
