//! Test files, and the modules that they run.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::discover::{is_module, is_searched};
use super::{Discovery, FileKind, LoadedModule, ModuleId, Project, Reference, Subject};
use crate::diagnostic::Diagnostic;
use crate::module::{Run, TestFile};
use crate::settings::{Dialect, Resolver};
use crate::source::{EntryKind, Vfs};
use crate::syntax::{ExprKind, Grammar};

/// How far below its module `-test-directory` is taken to point.
const DEEPEST_FOLDER: usize = 3;

/// A test file among the modules of a project.
pub(crate) struct Suite {
    /// The module in whose folder the tests are started.
    pub owner: ModuleId,
    pub test: TestFile,
    /// What decoding found.
    pub diagnostics: Vec<Diagnostic>,
    /// For each run, the module that it runs, where that is known.
    pub subjects: Vec<Option<ModuleId>>,
    /// Some variables may come from a tfvars file, a flag or the environment.
    pub has_other_inputs: bool,
}

impl Suite {
    pub fn runs(&self) -> impl Iterator<Item = (&Run, Option<ModuleId>)> {
        self.test.runs.iter().zip(self.subjects.iter().copied())
    }

    pub fn runs_of(&self, module: ModuleId) -> impl Iterator<Item = &Run> {
        self.runs().filter(move |(_, subject)| *subject == Some(module)).map(|(run, _)| run)
    }
}

impl Project<'_> {
    /// The test files with a run whose module is not known.
    pub fn unplaced_tests(&self) -> impl Iterator<Item = &Path> {
        let unplaced = self.suites.iter().filter(|suite| suite.subjects.contains(&None));
        unplaced.map(|suite| suite.test.file.source.path.as_path())
    }
}

/// The test files of these folders, each run taken to be of the folder's module. Those of a folder
/// that is only a part of a module are parsed and no more.
pub(super) fn read(
    project: &Project<'_>,
    settings: &Resolver,
    owners: Vec<(&Path, Option<ModuleId>)>,
    dialect: Dialect,
) -> Vec<Suite> {
    let (files, vfs) = (project.files, project.files.vfs);
    let of_module = |(folder, owner): (&Path, Option<ModuleId>)| {
        let paths = test_files(vfs, settings, folder);
        let root = &settings.for_folder(folder).repository_root;
        let parse = |path: &Path| files.parse(path, Grammar::Other, Some(root));
        let Some((owner, loaded)) = owner.map(|id| (id, &project[id])) else {
            paths.iter().for_each(|path| drop(parse(path)));
            return Vec::new();
        };
        let has_twins = || {
            let mut own = vfs.list(&loaded.folder).unwrap_or_default().into_iter();
            own.any(|it| FileKind::of(&it.path) == Some(FileKind::OpenTofu))
        };
        let view = loaded
            .settings
            .dialect
            .or_else(|| (project.differs_by_dialect && has_twins()).then_some(dialect));
        let seen =
            paths.iter().filter(|path| view.is_none_or(|view| is_run_by(view, path, &paths)));
        let suites = seen.map(|path| {
            let parsed = parse(path);
            let mut diagnostics = Vec::new();
            let test = TestFile::decode(&parsed.file, &mut diagnostics);
            let is_placed = is_for(vfs, &test, loaded);
            // A gap may hold a run's `module` block.
            let subjects = test
                .runs
                .iter()
                .map(|run| (is_placed && run.block.body.gaps.is_empty()).then_some(owner));
            let (subjects, has_other_inputs) =
                (subjects.collect(), has_other_inputs(vfs, path, loaded));
            Suite { owner, test, diagnostics, subjects, has_other_inputs }
        });
        suites.collect::<Vec<_>>()
    };
    owners.into_par_iter().flat_map_iter(of_module).collect()
}

/// Terraform knows no `x.tofutest.hcl`, and OpenTofu takes it in place of `x.tftest.hcl`.
fn is_run_by(dialect: Dialect, path: &Path, all: &[PathBuf]) -> bool {
    let for_opentofu = path.with_extension("").with_extension("tofutest.hcl");
    match dialect {
        Dialect::Terraform => path != for_opentofu,
        Dialect::OpenTofu => path == for_opentofu || !all.contains(&for_opentofu),
    }
}

fn is_for_tests(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name.to_string_lossy().contains("test"))
}

/// A module's test files: those beside it, and those under its folders whose names say `test`.
pub(super) fn test_files(vfs: &dyn Vfs, settings: &Resolver, module: &Path) -> Vec<PathBuf> {
    let git = settings.git_ignores(&settings.for_folder(module));
    let (mut found, mut pending) = (Vec::new(), vec![(module.to_path_buf(), 0)]);
    while let Some((folder, depth)) = pending.pop() {
        for entry in vfs.list(&folder).unwrap_or_default() {
            let path = entry.path;
            if entry.kind != EntryKind::Folder {
                let is_read = FileKind::is_test(&path)
                    && !git.ignores(vfs, &path, false)
                    && !settings.is_excluded(&path);
                found.extend(is_read.then_some(path));
            } else if (depth > 0 || is_for_tests(&path))
                && depth < DEEPEST_FOLDER
                && !entry.is_link
                && is_searched(vfs, &path, &git)
                && !is_module(vfs, &path)
            {
                pending.push((path, depth + 1));
            }
        }
    }
    found.sort();
    found
}

impl Discovery {
    /// Lets each test file stand for its module, which then reads it.
    pub(super) fn hand_over_tests(&mut self, vfs: &dyn Vfs, settings: &Resolver) {
        let tests = self.other_files.iter().filter(|path| FileKind::is_test(path));
        let folders: BTreeSet<_> = tests.filter_map(|path| path.parent()).collect();
        let owners = folders.into_iter().filter_map(|folder| {
            let root = &settings.for_folder(folder).repository_root;
            let near = folder.ancestors().take(DEEPEST_FOLDER + 1);
            let mut inside = near.take_while(|it| *it == folder || it.starts_with(root));
            inside.find(|it| is_module(vfs, it)).map(Path::to_path_buf)
        });
        for owner in owners.collect::<BTreeSet<_>>() {
            let own = test_files(vfs, settings, &owner);
            if own.iter().filter(|path| self.other_files.remove(*path)).count() > 0 {
                self.modules.insert(owner);
            }
        }
    }
}

/// A module that lies among another's tests may be their helper, and the test files beside it the
/// other's. They are its own if it declares most of what they name.
fn is_for(vfs: &dyn Vfs, test: &TestFile, loaded: &LoadedModule) -> bool {
    let above = loaded.folder.ancestors().take(DEEPEST_FOLDER).filter(|it| is_for_tests(it));
    let mut others = above.filter_map(Path::parent);
    if !others.any(|it| it.starts_with(&loaded.settings.repository_root) && is_module(vfs, it)) {
        return true;
    }
    let module = &loaded.module;
    let runs = || test.runs.iter().filter(|run| run.module.is_none());
    let given = test.variables.iter().chain(runs().flat_map(|run| &run.variables));
    let mut fits: Vec<_> = given.map(|it| module.variables.contains_key(&it.name.text)).collect();
    for asserted in runs().flat_map(Run::asserted) {
        asserted.walk(&mut |expr, bound| {
            let ExprKind::Reference(root, steps) = &expr.kind else { return };
            fits.extend(match Reference::read(root, steps).subject {
                _ if root.text == "run" || bound.iter().any(|it| it.text == root.text) => None,
                Subject::Resource { name, .. } if root.text == "output" => {
                    Some(module.outputs.contains_key(&name.text))
                }
                Subject::Resource { kind, type_name, name } => {
                    Some(module.resource(kind, &type_name.text, &name.text).is_some())
                }
                Subject::Call(name) => Some(module.calls.contains_key(&name.text)),
                Subject::Local(name) => Some(module.locals.contains_key(&name.text)),
                _ => None,
            });
        });
    }
    fits.is_empty() || 2 * fits.iter().filter(|fits| **fits).count() > fits.len()
}

/// Whether the run's inputs may be more than its file shows.
fn has_other_inputs(vfs: &dyn Vfs, test: &Path, loaded: &LoadedModule) -> bool {
    let beside = test.parent().and_then(|folder| vfs.list(folder).ok()).unwrap_or_default();
    beside.iter().any(|it| FileKind::of(&it.path).is_some_and(FileKind::holds_variables))
        || !loaded.automatic_variable_files.is_empty()
        || !loaded.settings.inputs.is_empty()
        || !loaded.settings.environment_variables.is_empty()
}
