//! What the changes between two states of a repository would replace or destroy. It compares code
//! with code, and sees neither state nor drift.

mod addresses;
mod arguments;
mod builtin;
mod comments;
mod counterparts;
mod deletions;
mod deployments;
mod edited_lines;
mod edits;
mod effects;
mod environments;
mod fates;
mod git;
mod late_reads;
mod libraries;
mod losses;
mod merge;
mod moves;
mod planned;
mod renames;
mod replacements;
mod repository;
mod review;
mod roots;
mod scopes;
mod shape;
mod side;
mod snapshot;
mod successors;
#[cfg(test)]
mod tests;
mod triggers;
mod units;
mod unseen;
mod values;
mod wording;
mod workspaces;

use std::collections::BTreeSet;
use std::path::PathBuf;

use counterparts::Formerly;

use edited_lines::EditedLines;
use edits::Edits;
use environments::Environments;
pub(crate) use git::{Commit, Occasion, Revisions, Sides};
use rayon::prelude::*;
use repository::Repository;
use side::{Pair, Side};
use unseen::Unseen;

use crate::bug;
use crate::diagnostic::{DeploymentName, Diagnostic, Fix, Tally, Unchecked};
use crate::module::ParsedFile;
use crate::pipeline::{Outcome, Report, Request};
use crate::project::{self, Deployment, Files, Group, ModuleId, Program, Project};
use crate::secrets::{self, Secrets};
use crate::settings::Dialect;
use crate::source::Sources;

/// What every comparison of one run shares.
struct Run<'a> {
    request: &'a Request<'a>,
    sides: &'a Sides,
    edits: Edits,
    repository: Repository<'a>,
    formerly: Formerly<'a>,
}

/// `request.vfs` is the newer side.
pub(crate) fn diff(request: &Request<'_>, sides: &Sides) -> Report {
    let (edits, repository) = (Edits::of(sides), Repository::new(request, sides));
    let (folders, files): (Vec<_>, Vec<_>) =
        sides.changed.iter().cloned().partition(|path| edits.folders.contains(path));
    let formerly = Formerly::find(sides, &edits, request.settings);
    let run = Run { request, sides, edits, repository, formerly };
    let mut groups =
        project::plan_changes(request.vfs, request.settings, (&files, &folders), &sides.tracked);
    groups.push(Group { units: run.formerly.deleted_units(), ..Group::default() });
    let with_modules = groups.par_iter().with_max_len(1).filter(|group| !group.targets.is_empty());
    let with_units = groups.par_iter().with_max_len(1).filter(|group| !group.units.is_empty());
    let of_units = with_units.map(|group| compare_isolated(&run, group, units::compare));
    let of_groups = with_modules.map(|group| compare_isolated(&run, group, compare_group));
    let all = of_groups.chain(of_units).chain(deletions::of_roots(&run));
    let (reports, compared): (Vec<_>, Vec<_>) = all.unzip();
    let mut report = Report::merge(reports);
    let compared = compared.into_iter().flatten().collect();
    let left_over = run.edits.left_over(sides, &run.repository, &compared);
    report.unchecked.extend(left_over.into_iter().map(|cause| (cause, 1)));
    Report { findings: review::in_order(report.findings), ..report }
}

type Comparison =
    for<'a> fn(&Run<'_>, &Group, &'a Sources) -> (Outcome<'a>, Vec<ParsedFile>, BTreeSet<PathBuf>);

/// A bug of ours costs one group of modules, and no others. Also gives the files accounted for.
fn compare_isolated(
    run: &Run<'_>,
    group: &Group,
    compare: Comparison,
) -> (Report, BTreeSet<PathBuf>) {
    let attempt = bug::catch(|sources| {
        let (outcome, renewed, compared) = compare(run, group, sources);
        (Report::from_outcome(outcome, run.request, Some(&renewed)), compared)
    });
    attempt.unwrap_or_else(|bug| {
        let folder = group.targets.first().map_or(run.request.working_folder, |it| &it.folder);
        (Report::internal_error(folder, bug), BTreeSet::new())
    })
}

/// What the comparison of one deployment found.
struct Changes {
    deployment: DeploymentName,
    diagnostics: Vec<Diagnostic>,
    unchecked: Vec<Unchecked>,
    /// The files that functions read.
    reads: BTreeSet<PathBuf>,
    tally: Tally,
    keyed_fixes: Vec<Fix>,
}

/// Also gives the files with new ignore comments, and the files accounted for.
fn compare_group<'a>(
    run @ Run { request, sides, edits, .. }: &Run<'_>,
    group: &Group,
    sources: &'a Sources,
) -> (Outcome<'a>, Vec<ParsedFile>, BTreeSet<PathBuf>) {
    let (old_files, new_files) =
        (Files::new(&*sides.old, sources), Files::new(request.vfs, sources));
    let old_targets: Vec<_> =
        group.targets.iter().filter_map(|it| run.formerly.target(it)).collect();
    let (mut outcome, mut found) = (Outcome::empty(sources), Vec::new());
    let (mut accounted, mut for_callers) = (BTreeSet::new(), Vec::new());
    for dialect in [Dialect::Terraform, Dialect::OpenTofu] {
        let (old, new) = rayon::join(
            || Project::load(&old_files, run.formerly.settings(), &old_targets, dialect),
            || Project::load(&new_files, request.settings, &group.targets, dialect),
        );
        let programs = (Program::new(&old), Program::new(&new));
        let is_asked = |module: ModuleId| {
            let folder = &new[module].folder;
            request.paths.iter().any(|path| {
                folder.starts_with(path) || (path.is_file() && path.parent() == Some(folder))
            })
        };
        outcome.unchecked.extend(roots::changed_roles(run, &old, &new));
        for_callers.extend(libraries::find(run, group, [&old, &new], is_asked));
        let mut roots = roots::on_both_sides(run, &old, &new, is_asked);
        roots.retain(|(_, root)| !units::stand_in_for(run, group, &new[*root]));
        roots.retain(|(_, root)| !roots::is_of_another_project(run, &new[*root]));
        outcome.modules = roots.len();
        let (old_roots, new_roots): (BTreeSet<_>, BTreeSet<_>) = roots.iter().copied().unzip();
        let before = old.deployments(|module| old_roots.contains(&module)).all;
        let after = new.deployments(|module| new_roots.contains(&module)).all;
        // What is secret on one side is so on both.
        let secrets = Secrets::find(&[
            secrets::Side { project: &old, deployments: &before },
            secrets::Side { project: &new, deployments: &after },
        ]);
        let (before, after) = (environments::applied(&before), environments::applied(&after));
        let compared: Vec<_> = (roots.par_iter())
            .map(|&(old_root, new_root)| {
                let old =
                    (&programs.0, old_root, before.get(&old_root).cloned().unwrap_or_default());
                let new =
                    (&programs.1, new_root, after.get(&new_root).cloned().unwrap_or_default());
                compare_root(run, old, new, &secrets)
            })
            .collect();
        outcome.secrets.push(secrets);
        let mut all_changes = Vec::new();
        for OfRoot { changes, unchecked, inputs } in compared {
            all_changes.extend(changes);
            outcome.unchecked.extend(unchecked);
            accounted.extend(inputs);
        }
        for Changes { deployment, diagnostics, unchecked, reads, tally, .. } in all_changes {
            outcome.plans.push((deployment.clone(), tally));
            accounted.extend(reads);
            found.extend(diagnostics.into_iter().map(|it| (deployment.clone(), it)));
            outcome.unchecked.extend(unchecked);
        }
        if !old.differs_by_dialect && !new.differs_by_dialect {
            break;
        }
    }
    outcome.files = new_files.all_parsed().iter().map(|parsed| parsed.file.clone()).collect();
    let formerly: Vec<_> =
        old_files.all_parsed().iter().map(|parsed| parsed.file.clone()).collect();
    let loaded = || outcome.files.iter().chain(&formerly);
    let real = |file: &ParsedFile| {
        [Some(file.source.path.clone()), request.vfs.resolve(&file.source.path)]
    };
    let (of_modules, others): (Vec<_>, Vec<_>) =
        loaded().partition(|file| edits::is_of_module(&file.source.path));
    accounted.extend(of_modules.into_iter().flat_map(real).flatten());
    let inputs = others
        .into_iter()
        .filter(|it| it.tree.is_incomplete || accounted.contains(&it.source.path));
    accounted.extend(inputs.flat_map(real).flatten().collect::<Vec<_>>());
    // What cannot be read hides nothing from a change that no plan could see.
    if edits.touch(&accounted) {
        let unread = loaded().filter(|file| file.tree.is_incomplete);
        let unread = unread.map(|file| Unchecked::UnreadFile { path: file.source.path.clone() });
        outcome.unchecked.extend(unread.collect::<Vec<_>>());
    }
    outcome.diagnostics = deployments::join(found, sources, request.working_folder);
    outcome.diagnostics.extend(for_callers);
    let renewed = comments::only_new(&formerly, &outcome.files);
    (outcome, renewed, accounted)
}

/// What the comparison of one root module found.
struct OfRoot {
    changes: Vec<Changes>,
    unchecked: Vec<Unchecked>,
    /// The tfvars files that it takes, on either side.
    inputs: BTreeSet<PathBuf>,
}

/// One comparison for each environment that both sides have, by any name.
fn compare_root<'a>(
    run @ Run { edits, sides, .. }: &Run<'_>,
    (old, old_root, mut old_sets): (&'a Program<'a>, ModuleId, Environments),
    (new, new_root, new_sets): (&'a Program<'a>, ModuleId, Environments),
    secrets: &Secrets,
) -> OfRoot {
    let root = &new.project[new_root].folder;
    let roots = [&old.project[old_root], &new.project[new_root]];
    let inputs = &environments::files(&old_sets) | &environments::files(&new_sets);
    let is_touched = edits.reach(new.project, new_root) || edits.touch(&inputs);
    let mut unchecked = roots::of_units(run, new.project, new_root);
    counterparts::match_renamed(sides, &mut old_sets, &new_sets);
    let deleted = deletions::of_environments(run, (old, &mut old_sets), (root, &new_sets), secrets);
    if is_touched {
        unchecked.extend(environments::unmatched(root, &old_sets, &new_sets));
    }
    let edited_lines = EditedLines::since(old.project.files);
    let compare = |before: &Deployment, after: &Deployment| {
        let deployment = after.full_name(new.project);
        let written = Side::evaluate(new, secrets, after, None);
        let mut old = Side::evaluate(old, secrets, before, Some(&written.moves));
        let planned = planned::evaluate((&old, &written), |overrule| {
            Side::overruled(new, secrets, after, None, Some(overrule))
        });
        let mut new = planned.unwrap_or(written);
        side::mask_alike([&mut old, &mut new]);
        let pair = Pair::new(&old, &new);
        let mut unseen = Unseen::find(&pair);
        let (mut found, keyed_fixes) = losses::find(&pair, &mut unseen);
        let plan = fates::Plan::of(&pair);
        let tally = review::tally(&pair, &plan, found.len());
        found.extend(replacements::find(&pair, &plan, &mut unseen));
        let mut unchecked = unseen.into_unchecked(&pair, edits);
        unchecked.extend(environments::doubtful_defaults(roots, [before, after]));
        let reads = new.evaluation.inventory.reads.paths.keys().cloned().collect();
        if (old.evaluation.reached_limit || new.evaluation.reached_limit)
            && (is_touched || edits.touch(&reads))
        {
            unchecked.push(Unchecked::PastLimit { folder: root.clone() });
        }
        let renamed = counterparts::note(run, (old.root(), before), (new.root(), after));
        let found = found.into_iter().map(|it| renamed.iter().fold(it, Diagnostic::noting));
        Changes {
            deployment,
            diagnostics: found.map(|found| edited_lines.at_edit(found)).collect(),
            unchecked,
            reads,
            tally,
            keyed_fixes,
        }
    };
    let both = new_sets.par_iter().filter_map(|(name, after)| Some([old_sets.get(name)?, after]));
    let compared = both.flat_map_iter(|pair| workspaces::compare_in_each(pair, secrets, compare));
    let mut changes: Vec<_> = compared.collect();
    // Other units may apply the same module.
    let is_unit = new_sets.values().any(|deployment| deployment.unit.is_some());
    review::withhold_disputed_fixes(&mut changes, !is_unit);
    changes.extend(deleted);
    OfRoot { changes, unchecked, inputs }
}
