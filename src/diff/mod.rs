//! What the changes between two states of a repository would replace or destroy. It compares code
//! with code, and sees neither state nor drift.

mod address;
mod arguments;
mod deployments;
mod effects;
mod git;
mod losses;
mod moves;
mod renames;
mod replacements;
mod side;
mod snapshot;
#[cfg(test)]
mod tests;
mod unseen;
mod values;
mod wording;

use std::collections::BTreeMap;
use std::path::Path;

use address::Address;
use deployments::Deployment;
pub(crate) use git::{Revisions, Sides, changed_files};
use rayon::prelude::*;
use side::{Pair, Side};

use crate::bug;
use crate::check::{Outcome, Report, Request};
use crate::diagnostic::{Diagnostic, Unchecked};
use crate::project::{
    self, Files, Group, InputSet, LoadedModule, ModuleId, Program, Project, Target,
};
use crate::settings::Dialect;
use crate::source::{Sources, Span, Str};

/// `request.vfs` is the newer side.
pub(crate) fn diff(request: &Request<'_>, sides: &Sides) -> Report {
    let groups = project::plan(request.vfs, request.settings, &sides.changed, true);
    let with_modules = groups.par_iter().with_max_len(1).filter(|group| !group.targets.is_empty());
    let reports = with_modules.map(|group| compare_isolated(request, sides, group));
    let mut report = Report::merge(reports.collect());
    report.findings.sort_by_cached_key(|finding| {
        !wording::holds_data(&Address::parse(finding.address.as_deref().unwrap_or_default()))
    });
    report
}

/// A bug of ours costs one group of modules, and no others.
fn compare_isolated(request: &Request<'_>, sides: &Sides, group: &Group) -> Report {
    let attempt = bug::catch(|sources| {
        Report::from_partial_outcome(compare_group(request, sides, group, sources), request)
    });
    attempt.unwrap_or_else(|bug| {
        let folder = group.targets.first().map_or(request.working_folder, |it| &it.folder);
        Report::internal_error(folder, bug)
    })
}

/// What the comparison of one deployment found.
struct Changes {
    deployment: Deployment,
    diagnostics: Vec<Diagnostic>,
    unchecked: Vec<Unchecked>,
    secrets: Vec<Span>,
}

fn compare_group<'a>(
    request: &Request<'_>,
    sides: &Sides,
    group: &Group,
    sources: &'a Sources,
) -> Outcome<'a> {
    let (old_files, new_files) =
        (Files::new(&*sides.old, sources), Files::new(request.vfs, sources));
    let existed = |path: &Path| sides.old.kind(path).is_some();
    let old_targets =
        group.targets.iter().filter(|target| existed(&target.folder)).map(|target| Target {
            folder: target.folder.clone(),
            variable_files: target
                .variable_files
                .iter()
                .filter(|path| existed(path))
                .cloned()
                .collect(),
        });
    let old_targets: Vec<_> = old_targets.collect();
    let (mut outcome, mut found) = (Outcome::empty(sources), Vec::new());
    for dialect in [Dialect::Terraform, Dialect::OpenTofu] {
        let (old, new) = rayon::join(
            || Project::load(&old_files, request.settings, &old_targets, dialect),
            || Project::load(&new_files, request.settings, &group.targets, dialect),
        );
        let programs = (Program::new(&old), Program::new(&new));
        let old_roots: BTreeMap<_, _> =
            old.roots().into_iter().map(|root| (&old[root].folder, root)).collect();
        let is_asked = |module: ModuleId| {
            let folder = &new[module].folder;
            request.paths.iter().any(|path| {
                folder.starts_with(path) || (path.is_file() && path.parent() == Some(folder))
            })
        };
        let asked =
            new.roots().into_iter().filter(|&root| new.tree(root).into_iter().any(is_asked));
        let roots: Vec<_> =
            asked.filter_map(|root| Some((*old_roots.get(&new[root].folder)?, root))).collect();
        outcome.modules = roots.len();
        let compared: Vec<_> = roots
            .par_iter()
            .flat_map(|&(before, after)| compare_root((&programs.0, before), (&programs.1, after)))
            .collect();
        for Changes { deployment, diagnostics, unchecked, secrets } in compared {
            found.extend(diagnostics.into_iter().map(|it| (deployment.clone(), it)));
            outcome.unchecked.extend(unchecked);
            outcome.secrets.extend(secrets);
        }
        let variables = old
            .modules
            .iter()
            .chain(&new.modules)
            .flat_map(|loaded| loaded.module.variables.values());
        outcome.secrets.extend(
            variables
                .filter(|variable| variable.sensitive)
                .filter_map(|variable| variable.default_span),
        );
        if !old.differs_by_dialect && !new.differs_by_dialect {
            break;
        }
    }
    outcome.files = new_files.all_parsed().iter().map(|parsed| parsed.file.clone()).collect();
    let formerly: Vec<_> =
        old_files.all_parsed().iter().map(|parsed| parsed.file.clone()).collect();
    let unread = outcome.files.iter().chain(&formerly).filter(|file| file.tree.is_incomplete);
    outcome
        .unchecked
        .extend(unread.map(|file| Unchecked::UnreadFile { path: file.source.path.clone() }));
    outcome.diagnostics = deployments::join(found, sources, request.working_folder);
    outcome
}

/// One comparison for each environment that both sides have.
fn compare_root<'a>(
    (old, old_root): (&'a Program<'a>, ModuleId),
    (new, new_root): (&'a Program<'a>, ModuleId),
) -> Vec<Changes> {
    let read = |program: &Program<'_>, root| {
        let loaded = &program.project[root];
        let inputs = project::input_sets(program.project.files, loaded);
        (deployed(loaded, inputs.sets), inputs.secrets)
    };
    let ((old_sets, old_secrets), (new_sets, new_secrets)) =
        (read(old, old_root), read(new, new_root));
    let (input_secrets, root) =
        ([old_secrets, new_secrets].concat(), &new.project[new_root].folder);
    let both =
        new_sets.par_iter().filter_map(|(name, after)| Some((name, old_sets.get(name)?, after)));
    let compared = both.map(|(environment, before, after)| {
        let new = Side::evaluate(new, new_root, after, None);
        let old = Side::evaluate(old, old_root, before, Some(&new.moves));
        let pair = Pair::new(&old, &new);
        let mut unchecked = unseen::changed_calls(&pair);
        if old.evaluation.reached_limit || new.evaluation.reached_limit {
            unchecked.push(Unchecked::PastLimit { folder: root.clone() });
        }
        let found =
            losses::find(&pair).into_iter().chain(replacements::find(&pair, &mut unchecked));
        Changes {
            deployment: Deployment { root: root.clone(), environment: environment.clone() },
            diagnostics: found.map(|found| wording::at_edit(&pair, found)).collect(),
            unchecked,
            secrets: [&input_secrets[..], &old.evaluation.secrets, &new.evaluation.secrets]
                .concat(),
        }
    });
    compared.collect()
}

/// The input sets that could be applied. Where there are environments, the module is not applied
/// without one unless it needs none, and one that sets all that is needed is taken to be whole.
fn deployed(root: &LoadedModule, sets: Vec<InputSet>) -> BTreeMap<Option<Str>, InputSet> {
    let has_environments = sets.len() > 1;
    let required =
        || root.module.variables.iter().filter(|(_, variable)| variable.default.is_none());
    let usable = sets.into_iter().filter_map(|mut set| {
        let is_whole = required().all(|(name, _)| set.values.contains_key(name));
        set.uses_defaults |= is_whole && set.environment.is_some();
        (is_whole || set.environment.is_some() || !has_environments)
            .then(|| (set.environment.clone(), set))
    });
    usable.collect()
}
