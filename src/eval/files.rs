//! The files that functions may read.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::expr::{Documents, FileAccess, FileError};
use crate::project::{Files, LoadedModule};
use crate::source::{SourceFile, paths};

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

    fn documents(&self) -> Option<&Documents> {
        Some(&self.files.documents)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.files.list_data(&self.locate(folder)?, &self.root_module.settings.repository_root)
    }
}
