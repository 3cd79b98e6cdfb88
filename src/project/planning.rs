//! From the paths that a user names, or a change, to the modules and files to check.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::discover::is_module;
use super::files::Unlisted;
use super::groups::{assign_variable_files, grouped};
use super::reach::nearest_module;
use super::{Changes, Discovery, FileKind, Group, Outline, Survey, Surveyed, shared_inputs};
use crate::settings::Resolver;
use crate::source::{EntryKind, Vfs, remembering};

pub(crate) struct Plan {
    pub groups: Vec<Group>,
    /// Present if finding what the paths reach took every unit of one repository.
    pub surveyed: Surveyed,
}

impl Plan {
    /// With `affected`, also takes each module whose reach holds one of the paths.
    pub fn of(vfs: &dyn Vfs, settings: &Resolver, paths: &[PathBuf], affected: bool) -> Self {
        remembering(vfs, |vfs| {
            let mut found = named(vfs, settings, paths, affected);
            let (folders, files): (Vec<_>, Vec<_>) =
                paths.iter().cloned().partition(|path| vfs.kind(path) == Some(EntryKind::Folder));
            let Reached { modules, unit_files, surveyed } = match affected {
                true => reached(vfs, settings, (&files, &folders), &[]),
                false => Reached::default(),
            };
            found.modules.extend(modules);
            found.other_files.extend(unit_files);
            Self { groups: grouped(vfs, settings, found, &folders), surveyed }
        })
    }
}

pub(crate) fn plan(
    vfs: &dyn Vfs,
    settings: &Resolver,
    paths: &[PathBuf],
    affected: bool,
) -> Vec<Group> {
    Plan::of(vfs, settings, paths, affected).groups
}

/// The modules that a change reaches. Those in `folders` are not asked for, and `tracked` files
/// lead to modules that discovery would pass over.
pub(crate) fn plan_changes(
    vfs: &dyn Vfs,
    settings: &Resolver,
    (files, folders): (&[PathBuf], &[PathBuf]),
    tracked: &[PathBuf],
) -> Vec<Group> {
    remembering(vfs, |vfs| {
        let mut found = named(vfs, settings, files, true);
        let Reached { modules, unit_files, .. } = reached(vfs, settings, (files, folders), tracked);
        found.other_files.extend(unit_files);
        let is_asked_for = |it: &PathBuf| !folders.iter().any(|above| it.starts_with(above));
        found.modules.extend(modules.into_iter().filter(is_asked_for));
        grouped(vfs, settings, found, &[])
    })
}

fn named(vfs: &dyn Vfs, settings: &Resolver, paths: &[PathBuf], looks_up: bool) -> Discovery {
    let (mut found, mut listed) = (Discovery::default(), BTreeMap::new());
    for path in paths.iter().filter(|path| !settings.is_excluded(path)) {
        let is_folder = vfs.kind(path) == Some(EntryKind::Folder);
        let folder = path.parent().filter(|_| !is_folder).unwrap_or(path);
        if settings.is_link_to_outside(vfs, folder) {
            found.unreadable.insert(folder.into(), Unlisted::LeadsOutside);
        } else if is_folder {
            found.walk(vfs, settings, path);
        } else {
            found.modules.extend(nearest_module(vfs, settings, path, looks_up, &mut listed));
            if let Some(kind) = FileKind::of(path).filter(|_| vfs.kind(path).is_some()) {
                found.add(path.clone(), kind);
            }
        }
    }
    found
}

#[derive(Default)]
struct Reached {
    modules: Vec<PathBuf>,
    unit_files: Vec<PathBuf>,
    surveyed: Surveyed,
}

/// Among all the modules, and all the files of units, of the repositories that the changes lie in.
fn reached(
    vfs: &dyn Vfs,
    settings: &Resolver,
    (files, folders): (&[PathBuf], &[PathBuf]),
    tracked: &[PathBuf],
) -> Reached {
    let parents = files.iter().chain(folders).filter_map(|path| path.parent());
    let mut roots: BTreeSet<_> =
        parents.map(|folder| settings.for_folder(folder).repository_root.clone()).collect();
    let mut repository = Discovery::default();
    roots.iter().for_each(|root| repository.walk(vfs, settings, root));
    for path in tracked.iter().filter(|_| !roots.is_empty()) {
        FileKind::of(path).into_iter().for_each(|kind| repository.add(path.clone(), kind));
    }
    let changes = Changes::new(vfs, settings, files, folders);
    let survey = Survey::for_changes(vfs, settings, &changes);
    let of_modules = || {
        let (mut targets, mut strays) =
            assign_variable_files(&repository, &Discovery::default(), settings);
        // Who shares a tfvars file is found by parsing, and no change to code depends on it.
        if changes.has_data() {
            let files = &repository.variable_files;
            shared_inputs::share((vfs, settings), (&mut targets, &mut strays), files, |_| true);
        }
        let touched = targets.into_par_iter().filter(|target| survey.is_touched(target, &changes));
        touched.map(|it| it.folder).filter(|it| is_module(vfs, it)).collect()
    };
    // A unit may compute any path, so only evaluating it tells whether it matters.
    let of_units = || Outline::all(vfs, settings, &repository.other_files);
    let (modules, units) = rayon::join(of_modules, of_units);
    let unit_files = touched_units(&units, &survey, &changes);
    let only_root = roots.pop_first().filter(|_| roots.is_empty() && tracked.is_empty());
    Reached { modules, unit_files, surveyed: only_root.map(|root| (root, units)) }
}

fn touched_units(units: &[Arc<Outline>], survey: &Survey<'_>, changes: &Changes) -> Vec<PathBuf> {
    let changed = units.par_iter().filter(|unit| survey.is_unit_touched(unit, changes));
    let changed: BTreeSet<_> = changed.map(|unit| (&unit.origin, &unit.file)).collect();
    let origins: BTreeSet<_> = changed.iter().map(|(origin, _)| *origin).collect();
    // A unit reads the outputs of those that it depends on.
    let touched = units.iter().filter(|unit| {
        changed.contains(&(&unit.origin, &unit.file))
            || unit.dependencies.iter().any(|folder| origins.contains(folder))
    });
    touched.map(|unit| unit.file.clone()).collect()
}

#[cfg(test)]
mod tests;
