//! Which modules Terragrunt uses. It adds generated files to them that we never see.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::LARGEST_FILE;
use super::{Discovery, Group, source_scan};
use crate::memo::Memo;
use crate::settings::Resolver;
use crate::source::{Confined, Vfs, paths};

/// Searches each repository on first use, which most runs never reach.
pub(crate) struct Terragrunt<'a> {
    /// What the run was asked to check, and what it found there.
    paths: &'a [PathBuf],
    groups: &'a [Group],
    /// By repository: whole folders, or their last parts where the start is computed or remote.
    used: Memo<PathBuf, Arc<[PathBuf]>>,
}

impl<'a> Terragrunt<'a> {
    pub fn new(paths: &'a [PathBuf], groups: &'a [Group]) -> Self {
        Self { paths, groups, used: Memo::default() }
    }

    pub fn uses(&self, vfs: &dyn Vfs, settings: &Resolver, folder: &Path) -> bool {
        if vfs.kind(&folder.join("terragrunt.hcl")).is_some() {
            return true;
        }
        let root = &settings.for_folder(folder).repository_root;
        let repository = Confined::new(vfs, root, root);
        let search = || used_folders(&repository, &self.hcl_files(vfs, settings, root)).into();
        self.used.get(root.clone(), search).iter().any(|used| folder.ends_with(used))
    }

    fn hcl_files(&self, vfs: &dyn Vfs, settings: &Resolver, root: &Path) -> Vec<PathBuf> {
        if self.paths.iter().any(|path| path == root) {
            let loose = self.groups.iter().flat_map(|group| &group.loose_files);
            let is_hcl = |path: &Path| path.extension().is_some_and(|end| end == "hcl");
            return loose.filter(|path| is_hcl(path) && path.starts_with(root)).cloned().collect();
        }
        let mut found = Discovery::default();
        found.walk(vfs, settings, root);
        found.other_files.into_iter().collect()
    }
}

fn used_folders(vfs: &dyn Vfs, hcl_files: &[PathBuf]) -> Vec<PathBuf> {
    if !hcl_files.iter().any(|path| path.ends_with("terragrunt.hcl")) {
        return Vec::new();
    }
    let mut used = Vec::new();
    // A `terragrunt.hcl` may take its source from any `.hcl` file that it includes.
    for path in hcl_files {
        let (Ok(bytes), Some(folder)) = (vfs.read(path, LARGEST_FILE), path.parent()) else {
            continue;
        };
        used.extend(source_scan::sources(&bytes).filter_map(|source| used_folder(folder, source)));
    }
    used
}

fn used_folder(from: &Path, source: &str) -> Option<PathBuf> {
    let source = source.split('?').next()?;
    if source.starts_with('.') && !source.contains("${") {
        return Some(paths::absolute(from, source));
    }
    let (_, tail) = source.rsplit_once('}').or_else(|| source.rsplit_once("//"))?;
    let tail: PathBuf = tail.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
    (!tail.as_os_str().is_empty()).then_some(tail)
}
