//! The files that functions may read.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::expr::{FileAccess, FileError};
use crate::project::{Files, LoadedModule};
use crate::source::{EntryKind, SourceFile, paths};

const MOST_LISTED_FILES: usize = 20_000;

pub(super) struct RepositoryFiles<'a> {
    files: &'a Files<'a>,
    root_module: &'a LoadedModule,
}

impl<'a> RepositoryFiles<'a> {
    pub fn new(files: &'a Files<'a>, root_module: &'a LoadedModule) -> Self {
        Self { files, root_module }
    }

    /// Where Terraform would run.
    pub fn working_folder(&self) -> &Path {
        &self.root_module.folder
    }

    fn locate(&self, path: &str) -> Result<PathBuf, FileError> {
        if path.starts_with('~') {
            Err(FileError::Refused)
        } else {
            Ok(paths::absolute(self.working_folder(), path))
        }
    }
}

impl FileAccess for RepositoryFiles<'_> {
    fn read(&self, path: &str) -> Result<Arc<SourceFile>, FileError> {
        self.files.read_data(&self.locate(path)?, &self.root_module.settings.repository_root)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        let (folder, repository_root) =
            (self.locate(folder)?, &self.root_module.settings.repository_root);
        if !folder.starts_with(repository_root) || self.files.escapes(&folder, repository_root) {
            return Err(FileError::Refused);
        }
        let mut listed = Vec::new();
        let mut pending = vec![folder.clone()];
        while let Some(next) = pending.pop() {
            for entry in self.files.vfs.list(&next).map_err(|_| FileError::Missing)? {
                match entry.kind {
                    // Terraform would follow it, and a partial list would be a wrong one.
                    EntryKind::Folder if entry.is_link => return Err(FileError::Refused),
                    EntryKind::Folder => pending.push(entry.path),
                    EntryKind::File => listed.push(paths::relative(&folder, &entry.path)),
                    EntryKind::Other => {}
                }
            }
            if listed.len() > MOST_LISTED_FILES {
                return Err(FileError::Refused);
            }
        }
        listed.sort();
        Ok(listed)
    }
}
