//! Terragrunt's units, each compared with what it was.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::edits::is_module;
use super::environments::Environments;
use super::{OfRoot, Run, comments, compare_root, deletions, deployments, shape};
use crate::diagnostic::{Cause, Severity, Unchecked};
use crate::module::ParsedFile;
use crate::pipeline::Outcome;
use crate::project::{Deployment, Files, Group, LoadedModule, Outline, Program, Project, Unit};
use crate::secrets::{self, Secrets};
use crate::settings::Dialect;
use crate::source::Sources;
use crate::syntax::Body;

/// The parts of a file whose every effect shows in a unit that is evaluated.
const EVALUATED: [&str; 9] = [
    "dependency",
    "feature",
    "generate",
    "include",
    "inputs",
    "locals",
    "remote_state",
    "stack",
    "unit",
];

/// Also gives the files with new ignore comments, and the files accounted for.
pub(super) fn compare<'a>(
    run @ Run { request, sides, .. }: &Run<'_>,
    group: &Group,
    sources: &'a Sources,
) -> (Outcome<'a>, Vec<ParsedFile>, BTreeSet<PathBuf>) {
    let files = [Files::new(&*sides.old, sources), Files::new(request.vfs, sources)];
    let load = |files, units| {
        Project::load_with_units(files, request.settings, (&[], units), Dialect::OpenTofu)
    };
    let former_units = run.formerly.units(&group.units);
    let (mut old, mut new) =
        rayon::join(|| load(&files[0], &former_units), || load(&files[1], &group.units));
    let (mut before, mut after) = (old.deployments(|_| true), new.deployments(|_| true));
    let secrets = Secrets::find(&[
        secrets::Side { project: &old, deployments: &before.all },
        secrets::Side { project: &new, deployments: &after.all },
    ]);
    old.mark_secrets_of_units(&mut before, request.settings, &secrets);
    new.mark_secrets_of_units(&mut after, request.settings, &secrets);
    let programs = (Program::new(&old), Program::new(&new));

    let (mut outcome, mut accounted) = (Outcome::empty(sources), BTreeSet::new());
    let (mut formerly, mut pairs) = (by_folder(&old, &before.all), Vec::new());
    for (folder, (unit, after)) in by_folder(&new, &after.all) {
        let was = formerly.remove(&run.formerly.in_unit(&unit.file, folder));
        accounted.extend(unit.trail.paths.iter().cloned());
        let modules = unit.module.into_iter().flat_map(|root| new.tree(root));
        let mut folders = modules.map(|id| &new[id].folder).chain([&unit.file]);
        // A new unit only creates.
        let Some((was, before)) = was else { continue };
        if folders.any(|it| run.repository.is_asked(it)) {
            outcome.unchecked.extend(unseen(run, was, unit));
            pairs.extend(before.zip(after));
        }
    }
    let mut found = Vec::new();
    for (folder, (unit, deployment)) in formerly {
        let deleted = deployment.filter(|_| is_deleted(run, unit));
        let lost = deleted.map(|it| deletions::abandoned(&programs.0, &secrets, it, "unit"));
        match deleted.zip(lost).filter(|(_, lost)| !lost.is_empty()) {
            _ if !run.repository.is_asked(&unit.file) => {}
            Some((deployment, mut lost)) => {
                outcome.plans.push((deployment.full_name(&old), deletions::tally(&lost)));
                old.place_generated(&mut lost, Severity::Note);
                found.extend(lost.into_iter().map(|it| (deployment.full_name(&old), it)));
            }
            None => outcome.unchecked.push(Cause::RootGone.of_file(folder)),
        }
    }
    outcome.modules = pairs.len();
    let alone = |deployment: &Deployment| Environments::from([(None, deployment.clone())]);
    let compared = pairs.into_par_iter().map(|(before, after)| {
        let old = (&programs.0, before.root, alone(before));
        compare_root(run, old, (&programs.1, after.root, alone(after)), &secrets)
    });
    for OfRoot { changes, unchecked, inputs } in compared.collect::<Vec<_>>() {
        outcome.unchecked.extend(unchecked);
        accounted.extend(inputs);
        for mut changes in changes {
            old.place_generated(&mut changes.diagnostics, Severity::Note);
            new.place_generated(&mut changes.diagnostics, Severity::Note);
            let name = changes.deployment;
            outcome.plans.push((name.clone(), changes.tally));
            found.extend(changes.diagnostics.into_iter().map(|it| (name.clone(), it)));
            outcome.unchecked.extend(changes.unchecked);
            accounted.extend(changes.reads);
        }
    }
    let [formerly, now] =
        files.each_ref().map(|it| Vec::from_iter(it.all_parsed().iter().map(|it| it.file.clone())));
    accounted.extend(formerly.iter().chain(&now).map(|file| file.source.path.clone()));
    let unread = formerly.iter().chain(&now).filter(|file| file.tree.is_incomplete);
    outcome
        .unchecked
        .extend(unread.map(|it| Unchecked::UnreadFile { path: it.source.path.clone() }));
    outcome.unchecked.sort();
    outcome.unchecked.dedup();
    outcome.diagnostics = deployments::join(found, sources, request.working_folder);
    let renewed = comments::only_new(&formerly, &now);
    (Outcome { files: now, secrets: vec![secrets], ..outcome }, renewed, accounted)
}

/// One that is only switched off, or whose own code stays behind, may be applied all the same.
fn is_deleted(run: &Run<'_>, unit: &Unit) -> bool {
    let new = &*run.sides.new;
    unit.folder != unit.origin || (new.kind(&unit.file).is_none() && !is_module(new, &unit.origin))
}

fn by_folder<'a>(
    project: &'a Project<'_>,
    deployments: &'a [Deployment],
) -> BTreeMap<&'a PathBuf, (&'a Unit, Option<&'a Deployment>)> {
    let of_units: BTreeMap<_, _> = deployments.iter().map(|it| (it.unit, it)).collect();
    let units = project.units.iter().enumerate();
    units.map(|(at, unit)| (&unit.folder, (unit, of_units.get(&Some(at)).copied()))).collect()
}

/// The edits to a unit's files that comparing its module cannot show.
fn unseen(Run { edits, formerly, .. }: &Run<'_>, old: &Unit, new: &Unit) -> Vec<Unchecked> {
    let targets = |unit: &Unit| -> BTreeSet<_> {
        let named = unit.dependencies.iter();
        named.filter_map(|it| Some((it.block.as_ref()?.0.clone(), it.folder.clone()))).collect()
    };
    let (before, after) = (targets(old), targets(new));
    let is_redirected =
        after.difference(&before).any(|(name, _)| before.iter().any(|(was, _)| was == name));
    let is_whole = old.is_worked_out() && new.is_worked_out() && !is_redirected;
    let rest = |unit: &Unit, path: &PathBuf| {
        let file = unit.trail.configs.iter().find(|file| file.source.path == *path);
        shape::of_body(&file.map(unevaluated).unwrap_or_default())
    };
    let former = |path: &PathBuf| formerly.in_unit(&new.file, path);
    let kept: BTreeSet<_> = new.trail.paths.iter().map(former).collect();
    let paths = old.trail.paths.difference(&kept).chain(&new.trail.paths);
    let edited = paths.filter(|path| edits.touch(&BTreeSet::from([PathBuf::clone(path)])));
    let unseen = edited.filter(|path| !is_whole || rest(old, &former(path)) != rest(new, path));
    let state = |unit: &Unit| unit.remote_state.as_ref().map(|it| it.arguments.fingerprint());
    let backend = (state(old) != state(new)).then(|| Cause::Backend.of_file(&new.folder));
    let too_large = old.trail.too_large.union(&new.trail.too_large);
    let unread = too_large.filter(|path| is_whole && edits.data.contains(*path));
    let unread = unread.map(|path| Cause::DataFile.of_file(path));
    unseen.map(|path| Cause::TerragruntFile.of_file(path)).chain(unread).chain(backend).collect()
}

fn unevaluated(file: &ParsedFile) -> Body {
    let mut body = file.tree.body.clone();
    let holds_values = file.source.name() == "terragrunt.values.hcl";
    body.attributes.retain(|it| !holds_values && !EVALUATED.contains(&&*it.name.text));
    body.blocks.retain(|it| !EVALUATED.contains(&&*it.keyword.text));
    body
}

/// Whether the module is applied by units alone, so that it is compared only through them.
pub(super) fn stand_in_for(run: &Run<'_>, group: &Group, root: &LoadedModule) -> bool {
    let units = || group.units.iter();
    let uses = |unit: &&Arc<Outline>| {
        unit.module.as_ref().is_some_and(|it| *it == root.folder || unit.origin == root.folder)
    };
    units().filter(uses).any(|unit| run.sides.old.kind(&unit.file).is_some())
        && root.nearby_variable_files.iter().all(|file| units().any(|unit| unit.takes(file)))
        && root.settings.environments.is_empty()
        && !run.repository.is_used_by_units(&root.folder)
}
