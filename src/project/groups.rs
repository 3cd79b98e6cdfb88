//! Groups of modules that can be checked, and then forgotten, one at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::deployments::may_be_for_backend;
use super::files::Unlisted;
use super::{Discovery, FileKind, Outline, shared_inputs, source_scan};
use crate::settings::Resolver;
use crate::source::Vfs;

/// How many files that belong to no module make one group.
const LOOSE_FILES_PER_GROUP: usize = 64;

#[derive(Debug, Default)]
pub(crate) struct Group {
    /// Requested modules that call each other, or share a module that they call.
    pub targets: Vec<Target>,
    /// The Terragrunt units that use them, or that share a file with one that does.
    pub units: Vec<Arc<Outline>>,
    /// Files that get the syntax check alone.
    pub loose_files: Vec<PathBuf>,
    pub unreadable_folders: Vec<(PathBuf, Unlisted)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub folder: PathBuf,
    /// The tfvars files whose nearest module this is.
    pub variable_files: Vec<PathBuf>,
}

impl Group {
    /// The loose files that would be inputs, if any module took them.
    pub fn stray_variable_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.loose_files.iter().filter(|path| {
            FileKind::of(path).is_some_and(FileKind::holds_variables) && !may_be_for_backend(path)
        })
    }

    /// One group for each module and each loose file.
    pub fn split(&self) -> Vec<Self> {
        let modules = self
            .targets
            .iter()
            .map(|target| Self { targets: vec![target.clone()], ..Self::default() });
        let units = self.units.chunk_by(|a, b| a.file == b.file);
        modules
            .chain(units.map(|units| Self { units: units.to_vec(), ..Self::default() }))
            .chain(
                self.loose_files
                    .iter()
                    .map(|file| Self { loose_files: vec![file.clone()], ..Self::default() }),
            )
            .collect()
    }
}

type Calls = FxHashMap<PathBuf, Vec<PathBuf>>;

/// The tfvars files under `walked` folders have been found already.
pub(super) fn grouped(
    vfs: &dyn Vfs,
    settings: &Resolver,
    mut found: Discovery,
    walked: &[PathBuf],
) -> Vec<Group> {
    found.hand_over_tests(vfs, settings);
    let walked: BTreeSet<_> =
        walked.iter().map(PathBuf::as_path).filter(|it| !settings.is_excluded(it)).collect();
    let unwalked = found
        .modules
        .iter()
        .filter(|folder| !folder.ancestors().any(|above| walked.contains(above)));
    let mut nearby = Discovery::default();
    unwalked.for_each(|folder| nearby.walk(vfs, settings, folder));

    let (mut targets, mut strays) = assign_variable_files(&found, &nearby, settings);
    let is_walked = |folder: &Path| folder.ancestors().any(|above| walked.contains(above));
    let files = &found.variable_files;
    shared_inputs::share((vfs, settings), (&mut targets, &mut strays), files, is_walked);
    let units = Outline::all(vfs, settings, &found.other_files);
    let strays: Vec<_> =
        strays.into_iter().filter(|it| !units.iter().any(|unit| unit.takes(it))).collect();
    let mut groups = group_by_calls(vfs, settings, targets, units);
    let is_modules_own = |path: &&PathBuf| {
        FileKind::of(path) == Some(FileKind::Lock)
            && path.parent().is_some_and(|folder| found.modules.contains(folder))
    };
    let mut loose: Vec<_> = found
        .other_files
        .iter()
        .filter(|path| !is_modules_own(path))
        .cloned()
        .chain(strays)
        .collect();
    // A file's secrets are found with the modules that it gives values to.
    for group in groups.iter_mut().filter(|group| !group.units.is_empty()) {
        let read: BTreeSet<_> = group.units.iter().flat_map(|unit| &unit.inputs).collect();
        let folders: BTreeSet<_> = group.units.iter().map(|unit| &*unit.origin).collect();
        let is_beside = |path: &Path| path.parent().is_some_and(|it| folders.contains(it));
        let own = loose.extract_if(.., |path| read.contains(path) || is_beside(path));
        group.loose_files = own.collect();
    }
    groups.extend(
        loose
            .chunks(LOOSE_FILES_PER_GROUP)
            .map(|files| Group { loose_files: files.to_vec(), ..Group::default() }),
    );
    if !found.unreadable.is_empty() {
        groups.push(Group {
            unreadable_folders: found.unreadable.into_iter().collect(),
            ..Group::default()
        });
    }
    groups
}

/// Gives each tfvars file to the nearest module at or above it, and returns those left over.
pub(super) fn assign_variable_files(
    found: &Discovery,
    nearby: &Discovery,
    settings: &Resolver,
) -> (Vec<Target>, Vec<PathBuf>) {
    let configured: BTreeSet<_> = found
        .modules
        .iter()
        .flat_map(|folder| {
            settings.for_folder(folder).variable_files().cloned().collect::<Vec<_>>()
        })
        .collect();
    let mut by_module: BTreeMap<&Path, Vec<PathBuf>> =
        found.modules.iter().map(|folder| (folder.as_path(), Vec::new())).collect();
    let mut strays = Vec::new();
    for path in found
        .variable_files
        .union(&nearby.variable_files)
        .filter(|path| !configured.contains(*path))
    {
        let nearest = path
            .ancestors()
            .find(|above| found.modules.contains(*above) || nearby.modules.contains(*above));
        match nearest.and_then(|folder| by_module.get_mut(folder)) {
            Some(files) => files.push(path.clone()),
            None if found.variable_files.contains(path) => strays.push(path.clone()),
            None => {}
        }
    }
    let targets = by_module
        .into_iter()
        .map(|(folder, variable_files)| Target { folder: folder.to_path_buf(), variable_files });
    (targets.collect(), strays)
}

/// The calls of these folders, and of every folder that they reach.
fn scan_calls(vfs: &dyn Vfs, settings: &Resolver, mut wave: Vec<PathBuf>) -> Calls {
    let mut calls = Calls::default();
    while !wave.is_empty() {
        let scanned: Vec<_> = wave
            .into_par_iter()
            .map(|folder| (source_scan::called_folders(vfs, settings, &folder), folder))
            .collect();
        let callees: FxHashSet<_> =
            scanned.iter().flat_map(|(callees, _)| callees).cloned().collect();
        calls.extend(scanned.into_iter().map(|(callees, folder)| (folder, callees)));
        wave = callees.into_iter().filter(|folder| !calls.contains_key(folder)).collect();
    }
    calls
}

fn group_by_calls(
    vfs: &dyn Vfs,
    settings: &Resolver,
    targets: Vec<Target>,
    units: Vec<Arc<Outline>>,
) -> Vec<Group> {
    let sources = units.iter().filter_map(|unit| unit.module.clone());
    let folders: FxHashSet<_> = targets.iter().map(|it| it.folder.clone()).chain(sources).collect();
    let mut calls = match folders.len() {
        0 | 1 => Calls::default(),
        _ => scan_calls(vfs, settings, folders.into_iter().collect()),
    };
    let mut by_file: BTreeMap<PathBuf, Vec<_>> = BTreeMap::new();
    for unit in units {
        let used =
            unit.inputs.iter().chain(&unit.dependencies).chain(&unit.module).chain([&unit.origin]);
        calls.entry(unit.file.clone()).or_default().extend(used.cloned());
        by_file.entry(unit.file.clone()).or_default().push(unit);
    }
    // Roots that share a file share its secrets.
    for Target { folder, variable_files } in &targets {
        calls.entry(folder.clone()).or_default().extend(variable_files.iter().cloned());
    }
    let mut neighbours: FxHashMap<&Path, Vec<&Path>> = FxHashMap::default();
    for (caller, callee) in calls
        .iter()
        .flat_map(|(caller, callees)| callees.iter().map(move |callee| (caller, callee)))
    {
        neighbours.entry(caller).or_default().push(callee);
        neighbours.entry(callee).or_default().push(caller);
    }
    let mut ungrouped: BTreeMap<PathBuf, Target> =
        targets.into_iter().map(|target| (target.folder.clone(), target)).collect();
    let mut groups = Vec::new();
    while let Some(first) = ungrouped.keys().chain(by_file.keys()).next().cloned() {
        let (mut targets, mut units) = (Vec::new(), Vec::new());
        let mut pending = vec![first.as_path()];
        while let Some(neighbour) = pending.pop() {
            targets.extend(ungrouped.remove(neighbour));
            units.extend(by_file.remove(neighbour).unwrap_or_default());
            pending.extend(neighbours.remove(neighbour).unwrap_or_default());
        }
        targets.sort_by(|a, b| a.folder.cmp(&b.folder));
        units.sort_by(|a, b| a.file.cmp(&b.file));
        groups.push(Group { targets, units, ..Group::default() });
    }
    groups
}
