//! Root modules, environments and units that are deleted, so that no plan covers their resources.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::deployments;
use super::environments::{self, Environments};
use super::side::{self, Side};
use super::values::Change;
use super::{Changes, Run, counterparts, wording};
use crate::address::Address;
use crate::bug;
use crate::diagnostic::{DeploymentName, Diagnostic, RuleId, Tally};
use crate::instances::Instance;
use crate::pipeline::{Outcome, Report};
use crate::project::{Defaults, Deployment, Files, LoadedModule, Program, Project, Target};
use crate::secrets::{self, Secrets};
use crate::settings::Dialect;
use crate::source::Sources;

/// A module under a folder of such a name is not applied, unless it has a backend.
const FOLDERS_OF_LIBRARIES: [&str; 7] =
    ["modules", "_modules", "example", "examples", "test", "tests", "fixtures"];

/// Also gives the files accounted for. `None` if no module is deleted.
pub(super) fn of_roots(run: &Run<'_>) -> Option<(Report, BTreeSet<PathBuf>)> {
    let first = run.formerly.deleted.first()?;
    let attempt = bug::catch(|sources| report_roots(run, sources));
    Some(attempt.unwrap_or_else(|bug| (Report::internal_error(first, bug), BTreeSet::new())))
}

fn report_roots(run: &Run<'_>, sources: &Sources) -> (Report, BTreeSet<PathBuf>) {
    let Run { request, sides, edits, formerly, .. } = run;
    // Whatever called a deleted module is edited too, and shows that it was no root.
    let edited: BTreeSet<_> = edits.modules().filter(|it| formerly.folder(it) == *it).collect();
    let targets = edited.into_iter().filter_map(|folder| {
        formerly.target(&Target { folder: folder.into(), variable_files: Vec::new() })
    });
    let (targets, files) = (targets.collect::<Vec<_>>(), Files::new(&*sides.old, sources));
    let project = Project::load(&files, formerly.settings(), &targets, Dialect::Terraform);
    let mut roots = project.roots();
    roots.retain(|&root| was_applied(run, &project[root]));
    let wanted: BTreeSet<_> = roots.iter().collect();
    let before = project.deployments(|module| wanted.contains(&module)).all;
    let secrets = Secrets::find(&[secrets::Side { project: &project, deployments: &before }]);
    let program = Program::new(&project);
    let (mut found, mut accounted) = (Vec::new(), BTreeSet::new());
    let mut outcome = Outcome::empty(sources);
    let mut applied = environments::applied(&before);
    for &root in &roots {
        let known = found.len();
        for deployment in applied.remove(&root).unwrap_or_default().into_values() {
            let name = deployment.full_name(&project);
            let lost = abandoned(&program, &secrets, &deployment, "root module");
            outcome.plans.push((name.clone(), tally(&lost)));
            found.extend(lost.into_iter().map(|it| (name.clone(), it)));
        }
        // One with nothing to report stays in the count.
        let tree = project.tree(root).into_iter().filter(|_| found.len() > known);
        let deleted =
            tree.map(|id| &project[id]).filter(|it| formerly.deleted.contains(&it.folder));
        accounted.extend(deleted.flat_map(|it| &it.files).map(|file| file.source.path.clone()));
    }
    outcome.modules = roots.len();
    outcome.secrets.push(secrets);
    outcome.diagnostics = deployments::join(found, sources, request.working_folder);
    (Report::from_outcome(outcome, request, Some(&[])), accounted)
}

fn was_applied(run: &Run<'_>, root: &LoadedModule) -> bool {
    let path = root.folder.strip_prefix(&root.settings.repository_root).unwrap_or(&root.folder);
    let is_library = path.iter().any(|name| FOLDERS_OF_LIBRARIES.iter().any(|it| name == *it));
    // A unit's module lacks its inputs here, and its backend is empty or generated.
    let has_state = root.module.backend.as_ref().is_some_and(|it| !it.body.attributes.is_empty());
    run.formerly.deleted.contains(&root.folder)
        && run.repository.is_asked(&root.folder)
        && !root.is_incomplete
        && run.sides.old.kind(&root.folder.join("terragrunt.hcl")).is_none()
        && (root.module.backend.is_some() || !is_library)
        && (has_state || !run.repository.has_units)
}

/// Takes those that it reports out of `old`.
pub(super) fn of_environments<'a>(
    run: &Run<'_>,
    (program, old): (&'a Program<'a>, &mut Environments),
    (root, new): (&Path, &Environments),
    secrets: &Secrets,
) -> Vec<Changes> {
    let mut all = Vec::new();
    old.retain(|name, deployment| {
        // A file that leaves defaults in doubt may be a layer, and no environment.
        let is_deleted = !new.contains_key(name)
            && deployment.defaults == Defaults::Apply
            && counterparts::is_deleted(run.sides, deployment);
        let lost = is_deleted.then(|| abandoned(program, secrets, deployment, "environment"));
        let Some(diagnostics) = lost.filter(|it| !it.is_empty()) else { return true };
        all.push(Changes {
            deployment: DeploymentName {
                root: root.into(),
                ..deployment.full_name(program.project)
            },
            tally: tally(&diagnostics),
            keyed_fixes: Vec::new(),
            diagnostics,
            unchecked: Vec::new(),
            reads: BTreeSet::new(),
        });
        false
    });
    all
}

pub(super) fn tally(abandoned: &[Diagnostic]) -> Tally {
    Tally { destroyed: abandoned.len(), ..Tally::default() }
}

/// A finding for all that a deployment of the older side manages. `noun` is what was deleted.
pub(super) fn abandoned<'a>(
    program: &'a Program<'a>,
    secrets: &Secrets,
    deployment: &Deployment,
    noun: &str,
) -> Vec<Diagnostic> {
    let mut old = Side::evaluate(program, secrets, deployment, None);
    side::mask_alike([&mut old]);
    let finding = |instance: &Instance, subject: String| {
        let doubt = if instance.address.is_certain() { "" } else { ", if it exists" };
        let message =
            format!("{subject} will be destroyed or left unmanaged{doubt}: its {noun} is deleted");
        Diagnostic::new(RuleId::DESTROYS_RESOURCE, instance.body.header, message)
            .caption("as it was before the change")
            .help("destroy it first, or move it to another state")
            .address(instance.address.clone())
    };
    let resources = old.managed(Address::clone).into_iter().map(|gone| {
        let found = finding(gone.instance, wording::subject(&gone.address));
        wording::protected(found, &gone, None, Change::Certain)
    });
    let calls = old.closed_calls().map(|it| finding(it, format!("everything in `{}`", it.address)));
    resources.chain(calls).collect()
}
