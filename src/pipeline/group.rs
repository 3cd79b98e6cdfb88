//! Checks one group of modules, from its files to diagnostics without repeats.

use std::path::Path;

use super::passes::{self, Found};
use super::{Fragments, Outcome, Request, fixes, repeats, standing, unfinished};
use crate::checks::{self, Checks};
use crate::diagnostic::{Severity, Unchecked};
use crate::project::{FileKind, Files, Group, LoadedModule, Project, Standing, Terragrunt, Trees};
use crate::secrets::{Secrets, Side};
use crate::settings::Dialect;
use crate::source::Sources;

pub(super) fn check<'a>(
    request: &Request<'_>,
    group: &Group,
    terragrunt: &Terragrunt<'_>,
    fragments: &Fragments,
    trees: Option<&Trees>,
    sources: &'a Sources,
) -> Outcome<'a> {
    let files = Files::new(request.vfs, sources).reusing(trees);
    let (mut found, mut secrets) = (Found::default(), Vec::new());
    for (folder, failure) in &group.unreadable_folders {
        files.refuse(folder, *failure, &request.settings.for_file(folder).repository_root);
    }
    files.parse_loose(group, request.settings);
    let strays = group.stray_variable_files();
    found.unchecked.extend(strays.map(|path| Unchecked::StrayVariableFile { path: path.clone() }));
    let tests = group.loose_files.iter().filter(|path| FileKind::is_test(path));
    found.unchecked.extend(tests.map(|path| Unchecked::Fragment { path: path.clone() }));

    let mut not_requested = rustc_hash::FxHashSet::default();
    for dialect in [Dialect::Terraform, Dialect::OpenTofu] {
        let members = (&*group.targets, &*group.units);
        let mut project = Project::load_with_tests(&files, request.settings, members, dialect);
        checks::decode_ahead(&project);
        let mut deployments = project.deployments(|_| true);
        let in_project =
            Secrets::find(&[Side { project: &project, deployments: &deployments.all }]);
        project.mark_secrets_of_units(&mut deployments, request.settings, &in_project);
        let of_units =
            checks::terragrunt::check(&project, &deployments.all, request.settings, terragrunt);
        deployments.diagnostics.extend(of_units);
        let unevaluated =
            project.units.iter().filter(|it| it.module.is_none() && it.release.is_none());
        found.unchecked.extend(unevaluated.map(|it| Unchecked::Unit { folder: it.folder.clone() }));
        let is_for_terragrunt =
            &|folder: &Path| terragrunt.uses(request.vfs, request.settings, folder);
        let checks =
            Checks::new(&project, request.settings, request.working_folder, is_for_terragrunt);
        let mut in_view = passes::run(&project, deployments, &in_project, &checks);
        secrets.push(in_project);
        let others = project.modules.iter().filter(|loaded| loaded.standing != Standing::Requested);
        for (loaded, file) in
            others.flat_map(|loaded| loaded.files.iter().map(move |file| (loaded, file)))
        {
            not_requested.insert(file.source.id);
            if loaded.standing == Standing::Installed && file.tree.is_incomplete {
                found.unchecked.push(Unchecked::UnreadFile { path: file.source.path.clone() });
            }
        }
        in_view
            .diagnostics
            .extend(files.all_parsed().iter().flat_map(|parsed| &parsed.diagnostics).cloned());

        in_view.diagnostics = standing::settle(&project, in_view.diagnostics);
        let is_completed =
            &|folder: &Path| terragrunt.completes(request.vfs, request.settings, folder);
        standing::drop_supplied(&project, &mut in_view.diagnostics, is_completed);
        found.unchecked.extend(fragments.settle(&project, &mut in_view.diagnostics));
        let is_generated_beside = &|root: &LoadedModule, name: &str| {
            terragrunt.declares_beside((request.vfs, request.settings), &root.folder, name)
        };
        let unfinished =
            unfinished::settle(&project, &mut in_view.diagnostics, is_generated_beside);
        found.unchecked.extend(unfinished);
        project.place_generated(&mut in_view.diagnostics, Severity::Error);
        let unplaced = project.unplaced_tests().map(Path::to_path_buf);
        found.unchecked.extend(unplaced.map(|path| Unchecked::Fragment { path }));
        fixes::spare_inputs(&project, &mut in_view.diagnostics);
        found.absorb(in_view);
        if !project.differs_by_dialect {
            break;
        }
    }

    let parsed = files.all_parsed();
    let unread = parsed.iter().filter(|parsed| parsed.file.tree.is_incomplete);
    found.unchecked.extend(
        unread.map(|parsed| Unchecked::UnreadFile { path: parsed.file.source.path.clone() }),
    );
    let checked = parsed
        .iter()
        .map(|parsed| parsed.file.clone())
        .filter(|file| !not_requested.contains(&file.source.id))
        .collect();
    let unchecked = found.coverage.unchecked(found.unchecked);
    Outcome {
        sources,
        files: checked,
        modules: group.targets.len(),
        diagnostics: repeats::remove(found.diagnostics),
        unchecked,
        secrets,
        plans: Vec::new(),
    }
}
