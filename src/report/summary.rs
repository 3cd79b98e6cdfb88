//! What a run found, and what it could not check.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::text::{counted, one_line};
use super::uncompared;
use crate::diagnostic::{Cause, Safety, Severity, Unchecked};
use crate::pipeline::Report;
use crate::secrets::bare_source;
use crate::source::paths;

/// How many providers or files a line names before it says "and more".
const NAMES_SHOWN: usize = 2;

/// What a run went through.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scope {
    Files,
    /// Those that a change reaches.
    RootModules,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    files: usize,
    modules: usize,
    errors: usize,
    warnings: usize,
    notes: usize,
    ignored: usize,
    baselined: usize,
    safe_fixes: usize,
    unsafe_fixes: usize,
    unchecked: Gaps,
}

#[derive(Default, Serialize)]
struct Gaps {
    /// By provider.
    blocks_without_schema: BTreeMap<String, usize>,
    /// By type.
    backends_and_actions: BTreeMap<String, usize>,
    /// By `TYPE@VERSION`.
    azapi_types: BTreeMap<String, usize>,
    /// By source.
    calls_without_module: BTreeMap<String, usize>,
    unknown_values: usize,
    /// By resource type.
    changes_of_unknown_effect: BTreeMap<String, usize>,
    changes_not_compared: Vec<uncompared::Entry>,
    unread_files: Vec<String>,
    fragments: Vec<String>,
    stray_variable_files: Vec<String>,
    units_without_module: Vec<String>,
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
                Unchecked::BackendOrAction { type_name } => {
                    gaps.backends_and_actions.insert(type_name.to_string(), count);
                }
                Unchecked::ApiType { name } => {
                    gaps.azapi_types.insert(name.to_string(), count);
                }
                Unchecked::ModuleNotFound { source } => {
                    *gaps.calls_without_module.entry(bare_source(source)).or_default() += count;
                }
                Unchecked::UnknownValue => gaps.unknown_values = count,
                Unchecked::Change(change) => {
                    gaps.changes_not_compared.push(uncompared::Entry::new(change, working_folder));
                    gaps.tally(&change.cause, count);
                }
                Unchecked::UnreadFile { path } => gaps.unread_files.push(name(path)),
                Unchecked::Fragment { path } => gaps.fragments.push(name(path)),
                Unchecked::StrayVariableFile { path } => gaps.stray_variable_files.push(name(path)),
                Unchecked::Unit { folder } => gaps.units_without_module.push(name(folder)),
                Unchecked::PastLimit { folder } => gaps.modules_past_limit.push(name(folder)),
            }
        }
        gaps.internal_errors = report.internal_errors.iter().map(|it| name(&it.folder)).collect();
        let fixes = |safety| {
            let fixes = report.findings.iter().filter_map(|finding| finding.fix.as_ref());
            fixes.filter(|fix| fix.safety == safety).count()
        };
        Self {
            files: report.files,
            modules: report.modules,
            errors: report.count(Severity::Error),
            warnings: report.count(Severity::Warning),
            notes: report.count(Severity::Note),
            ignored: report.ignored,
            baselined: report.baselined,
            safe_fixes: fixes(Safety::Safe),
            unsafe_fixes: fixes(Safety::Unsafe),
            unchecked: gaps,
        }
    }

    /// What was found, what can be fixed and what went unchecked.
    pub fn lines(&self, scope: Scope) -> Vec<String> {
        let found = self.found(scope);
        [found].into_iter().chain(self.fixable(scope)).chain(self.gaps(scope)).collect()
    }

    /// What went unchecked, and nothing else.
    pub fn gaps(&self, scope: Scope) -> Vec<String> {
        let (heading, parts) = match scope {
            Scope::Files => ("Not checked:", self.unchecked.of_code()),
            Scope::RootModules => {
                ("Not compared:", uncompared::lines(&self.unchecked.changes_not_compared))
            }
        };
        let parts = parts.into_iter().chain(self.unchecked.of_files()).enumerate();
        let line = |(index, part): (usize, String)| {
            let width = heading.len();
            format!("{:width$} {}", if index == 0 { heading } else { "" }, one_line(&part))
        };
        parts.map(line).collect()
    }

    fn found(&self, scope: Scope) -> String {
        let kinds = [(self.errors, "error"), (self.warnings, "warning"), (self.notes, "note")];
        let found = listed(kinds.map(|(count, noun)| (count, counted(count, noun))));
        let hidden = listed([
            (self.ignored, format!("{} ignored by comments", self.ignored)),
            (self.baselined, format!("{} in the baseline", self.baselined)),
        ]);
        let hidden = hidden.map(|hidden| format!(" ({hidden})")).unwrap_or_default();
        let (count, noun, nothing) = match scope {
            Scope::Files => (self.files, "file", "Found no Terraform files to check."),
            Scope::RootModules => {
                (self.modules, "root module", "Found no changed root module to compare.")
            }
        };
        let has_gaps = matches!(scope, Scope::RootModules) && !self.gaps(scope).is_empty();
        let scope = counted(count, noun);
        match found {
            Some(found) => format!("Found {found} in {scope}{hidden}."),
            None if has_gaps && count == 0 => "The change could not be compared.".to_owned(),
            None if has_gaps => {
                format!(
                    "Part of the change was not compared. The rest has no findings in {scope}{hidden}."
                )
            }
            None if count == 0 => nothing.to_owned(),
            None => format!("No findings in {scope}{hidden}."),
        }
    }

    /// Only a trial tells whether an unsafe fix adds an error, so their count is a bound.
    fn fixable(&self, scope: Scope) -> Option<String> {
        Some(match (self.safe_fixes, self.unsafe_fixes) {
            (0, 0) => return None,
            (_, renames) if matches!(scope, Scope::RootModules) => {
                format!(
                    "{renames} may only be renamed; `terravet diff --fix` writes the `moved` blocks."
                )
            }
            (safe, 0) => format!("{safe} can be fixed with `--fix`."),
            (0, others) => format!("Up to {others} can be fixed with `--unsafe-fixes`."),
            (safe, others) => {
                format!(
                    "{safe} can be fixed with `--fix`, and up to {others} more with `--unsafe-fixes`."
                )
            }
        })
    }
}

impl Gaps {
    /// Two kinds of change are also counted by type and by source.
    fn tally(&mut self, cause: &Cause, count: usize) {
        let (counts, name) = match cause {
            Cause::UnknownEffect { type_name, .. } => {
                (&mut self.changes_of_unknown_effect, type_name.to_string())
            }
            Cause::ModuleVersion { source } | Cause::ModuleInputs { source } => {
                (&mut self.calls_without_module, bare_source(source))
            }
            _ => return,
        };
        *counts.entry(name).or_default() += count;
    }

    fn of_code(&self) -> Vec<String> {
        let by_name = |counts: &BTreeMap<String, usize>, noun, why| {
            let mut names: Vec<_> = counts.iter().collect();
            names.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
            part(counts.values().sum(), noun, why, names.into_iter().map(|(name, _)| name))
        };
        let parts = [
            by_name(&self.blocks_without_schema, "block", "with no schema")
                .map(|line| format!("{line}; run `terravet schema import installed`")),
            by_name(&self.backends_and_actions, "backend or action block", "with no schema"),
            by_name(&self.azapi_types, "azapi block", "with no data for the type")
                .map(|line| format!("{line}; see `terravet schema import azapi`")),
            by_name(&self.calls_without_module, "module call", "with no source on disk"),
            part(self.unknown_values, "value", "not known before a plan", [].iter()),
        ];
        parts.into_iter().flatten().collect()
    }

    fn of_files(&self) -> impl Iterator<Item = String> {
        let by_path = |paths: &[String], noun, why| part(paths.len(), noun, why, paths.iter());
        let parts = [
            by_path(&self.unread_files, "file", "not read in full"),
            by_path(&self.fragments, "file", "seen without a module"),
            by_path(&self.stray_variable_files, "tfvars file", "of no module"),
            by_path(&self.units_without_module, "Terragrunt unit", "with no source on disk"),
            by_path(&self.modules_past_limit, "module", "past a limit"),
            by_path(&self.internal_errors, "module", "that met a bug in terravet"),
        ];
        parts.into_iter().flatten()
    }
}

fn part<'a>(
    count: usize,
    noun: &str,
    why: &str,
    names: impl ExactSizeIterator<Item = &'a String>,
) -> Option<String> {
    let names = some_of(names.cloned(), NAMES_SHOWN);
    let names = if names.is_empty() { names } else { format!(" ({names})") };
    (count > 0).then(|| format!("{} {why}{names}", counted(count, noun)))
}

/// `a, b and 3 more`.
pub(super) fn some_of(names: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let others = names.len().saturating_sub(most);
    let shown = names.take(most).collect::<Vec<_>>().join(", ");
    if others == 0 { shown } else { format!("{shown} and {others} more") }
}

/// `a, b and c`, of the phrases whose count is not zero.
fn listed(phrases: impl IntoIterator<Item = (usize, String)>) -> Option<String> {
    let phrases: Vec<_> = phrases.into_iter().filter(|it| it.0 > 0).map(|it| it.1).collect();
    (!phrases.is_empty()).then(|| crate::diagnostic::listed(&phrases, "and"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_says_what_went_unchecked_and_hides_tokens() {
        let source = "git::https://me:token@example.com/vpc.git?sshkey=abc".into();
        let unchecked = BTreeMap::from([
            (Unchecked::NoSchema { provider: "a/b".into() }, 1),
            (Unchecked::NoSchema { provider: "c/d".into() }, 4),
            (Unchecked::ModuleNotFound { source }, 1),
        ]);
        let report = Report { files: 1, ignored: 2, unchecked, ..Report::default() };
        assert_eq!(
            Summary::new(&report, Path::new("/")).lines(Scope::Files),
            [
                "No findings in 1 file (2 ignored by comments).",
                "Not checked: 5 blocks with no schema (c/d, a/b); run `terravet schema import installed`",
                "             1 module call with no source on disk (git::https://example.com/vpc.git)",
            ]
        );
    }
}
