//! Which modules Terragrunt uses. It adds generated files to them that we never see.

mod source;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::source::Folders;
use super::files::LARGEST_FILE;
use super::{Discovery, Group};
use crate::memo::Memo;
use crate::settings::Resolver;
use crate::source::{Confined, FileId, SourceFile, Vfs};

/// Searches each repository on first use, which most runs never reach.
pub(crate) struct Terragrunt<'a> {
    /// What the run was asked to check, and what it found there.
    paths: &'a [PathBuf],
    groups: &'a [Group],
    /// By repository.
    used: Memo<PathBuf, Arc<[Folders]>>,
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
        self.used.get(root.clone(), search).iter().any(|used| used.include(folder))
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

fn used_folders(vfs: &dyn Vfs, hcl_files: &[PathBuf]) -> Vec<Folders> {
    if !hcl_files.iter().any(|path| path.ends_with("terragrunt.hcl")) {
        return Vec::new();
    }
    // A `terragrunt.hcl` may take its source from any `.hcl` file that it includes.
    let files = hcl_files.iter().filter_map(|path| {
        Some(SourceFile::new(FileId::default(), path.clone(), vfs.read(path, LARGEST_FILE).ok()?))
    });
    files.flat_map(|file| Folders::named_in(&file)).collect()
}
