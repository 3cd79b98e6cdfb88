//! Finding the modules and other files under a folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::FileKind;
use super::files::Unlisted;
use crate::settings::{CONFIG_NAMES, Resolver, is_config};
use crate::source::{Entry, EntryKind, GitIgnores, Vfs};

#[derive(Debug, Default)]
pub(crate) struct Discovery {
    pub modules: BTreeSet<PathBuf>,
    pub variable_files: BTreeSet<PathBuf>,
    pub other_files: BTreeSet<PathBuf>,
    /// Folders that could not be listed, with the reason.
    pub unreadable: BTreeMap<PathBuf, Unlisted>,
}

/// What one folder adds to a walk.
#[derive(Default)]
struct Visit {
    /// One of its module's files stands for them all.
    files: Vec<(PathBuf, FileKind)>,
    folders: Vec<PathBuf>,
    failure: Option<(PathBuf, Unlisted)>,
}

impl Visit {
    fn of(vfs: &dyn Vfs, settings: &Resolver, git: &GitIgnores, folder: &Path) -> Self {
        let (mut visit, mut is_module) = (Self::default(), false);
        let entries = vfs.list(folder).inspect_err(|error| {
            visit.failure = Some((folder.into(), Unlisted::Failed(error.kind())));
        });
        for Entry { path, kind, is_link } in entries.unwrap_or_default() {
            if kind == EntryKind::Folder {
                if !is_link && is_searched(vfs, &path, git) && !settings.is_excluded(&path) {
                    visit.folders.push(path);
                }
                continue;
            }
            let Some(kind) = FileKind::of(&path) else { continue };
            let is_wanted = match kind {
                _ if kind.is_module_file() => !std::mem::replace(&mut is_module, true),
                // Git often ignores tfvars because they hold secrets, yet they are what gets applied.
                FileKind::OtherHcl if git.ignores(vfs, &path, false) => false,
                _ => !settings.is_excluded(&path),
            };
            visit.files.extend(is_wanted.then_some((path, kind)));
        }
        visit
    }
}

impl Discovery {
    /// Adds what is under `root`, but for hidden, git-ignored and excluded folders.
    pub fn walk(&mut self, vfs: &dyn Vfs, settings: &Resolver, root: &Path) {
        let git = settings.git_ignores(&settings.for_folder(root));
        self.walk_by_depth(root, |folders| {
            folders.par_iter().map(|folder| Visit::of(vfs, settings, &git, folder)).collect()
        });
    }

    /// For a caller that other threads wait for, and that must not take up their work.
    pub fn walk_on_this_thread(&mut self, vfs: &dyn Vfs, settings: &Resolver, root: &Path) {
        let git = settings.git_ignores(&settings.for_folder(root));
        self.walk_by_depth(root, |folders| {
            folders.iter().map(|folder| Visit::of(vfs, settings, &git, folder)).collect()
        });
    }

    fn walk_by_depth(&mut self, root: &Path, visit_all: impl Fn(&[PathBuf]) -> Vec<Visit>) {
        let mut level = vec![root.to_path_buf()];
        while !level.is_empty() {
            for Visit { files, folders, failure } in visit_all(&std::mem::take(&mut level)) {
                files.into_iter().for_each(|(path, kind)| self.add(path, kind));
                level.extend(folders);
                self.unreadable.extend(failure);
            }
        }
    }

    pub fn add(&mut self, path: PathBuf, kind: FileKind) {
        if kind.holds_variables() {
            self.variable_files.insert(path);
        } else if !kind.is_module_file() {
            self.other_files.insert(path);
        } else if let Some(folder) = path.parent() {
            self.modules.insert(folder.to_path_buf());
        }
    }
}

pub(super) fn is_searched(vfs: &dyn Vfs, folder: &Path, git: &GitIgnores) -> bool {
    let is_hidden =
        folder.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && !git.ignores(vfs, folder, true)
}

/// Whether a path is a file of ours or has one under it, be it excluded or unreadable.
pub(crate) fn holds_any_file(vfs: &dyn Vfs, settings: &Resolver, path: &Path) -> bool {
    if vfs.kind(path) != Some(EntryKind::Folder) {
        return FileKind::of(path).is_some();
    }
    if settings.is_link_to_outside(vfs, path) {
        return true;
    }
    let git = settings.git_ignores(&settings.for_folder(path));
    let mut pending = vec![path.to_path_buf()];
    while let Some(folder) = pending.pop() {
        let Ok(entries) = vfs.list(&folder) else { return true };
        for Entry { path, kind, is_link } in entries {
            if kind != EntryKind::Folder {
                match FileKind::of(&path) {
                    Some(FileKind::OtherHcl) if git.ignores(vfs, &path, false) => {}
                    Some(_) => return true,
                    None => {}
                }
            } else if !is_link && is_searched(vfs, &path, &git) {
                pending.push(path);
            }
        }
    }
    false
}

/// Our configs and TFLint's: those in `folder` and above it in its repository, nearest first, and
/// then those below it.
pub(crate) fn configs_around(vfs: &dyn Vfs, settings: &Resolver, folder: &Path) -> Vec<PathBuf> {
    let own = settings.for_folder(folder);
    let above = folder.ancestors().take_while(|above| above.starts_with(&own.repository_root));
    let names = above.flat_map(|above| CONFIG_NAMES.map(|name| above.join(name)));
    let mut found: Vec<_> = names.filter(|path| vfs.kind(path).is_some()).collect();
    let git = settings.git_ignores(&own);
    vfs.walk(folder, &mut |below| is_searched(vfs, below, &git), &mut |entry| {
        found.extend(entry.ok().filter(|path| is_config(path) && path.parent() != Some(folder)));
    });
    found
}

/// The files of a folder that Terraform or OpenTofu loads as its module.
pub(super) fn module_files(vfs: &dyn Vfs, folder: &Path) -> impl Iterator<Item = Entry> {
    let entries = vfs.list(folder).unwrap_or_default().into_iter();
    entries.filter(is_module_file)
}

pub(super) fn is_module(vfs: &dyn Vfs, folder: &Path) -> bool {
    module_files(vfs, folder).next().is_some()
}

pub(super) fn is_module_file(entry: &Entry) -> bool {
    FileKind::of(&entry.path).is_some_and(FileKind::is_module_file)
}
