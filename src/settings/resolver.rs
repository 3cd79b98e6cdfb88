use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::{Choices, Dialect, Settings, VariableInput};
use crate::schema::{ProviderSource, Registry};
use crate::source::{Str, Vfs};
use crate::version::Version;

/// What the command line and the environment say. It wins over every config.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub choices: Arc<Choices>,
    pub dialect: Option<Dialect>,
    pub provider_versions: Vec<(ProviderSource, Version)>,
    pub environment_variables: Vec<(Str, String)>,
    pub inputs: Vec<VariableInput>,
}

/// Finds and remembers each folder's settings. Shared by all threads. A config with a mistake in
/// it is remembered for the caller to ask about after the run.
pub(crate) struct Resolver {
    vfs: Arc<dyn Vfs>,
    working_folder: PathBuf,
    overrides: Overrides,
    folders: RwLock<FxHashMap<PathBuf, Arc<Settings>>>,
}

impl Resolver {
    /// Reads nothing yet. Make a new one to see changes to configs.
    pub fn new(vfs: Arc<dyn Vfs>, working_folder: &Path, overrides: Overrides) -> Self {
        let working_folder = working_folder.to_path_buf();
        Self { vfs, working_folder, overrides, folders: RwLock::default() }
    }

    pub fn for_folder(&self, folder: &Path) -> Arc<Settings> {
        if let Some(known) = self.folders.read().unwrap_or_else(PoisonError::into_inner).get(folder)
        {
            return Arc::clone(known);
        }
        let root = folder.ancestors().find(|above| self.vfs.kind(&above.join(".git")).is_some());
        let overrides = self.overrides.clone();
        let settings = Arc::new(Settings {
            repository_root: root.unwrap_or(&self.working_folder).to_path_buf(),
            dialect: overrides.dialect,
            provider_versions: overrides.provider_versions,
            environment_variables: overrides.environment_variables,
            inputs: overrides.inputs,
            registry: Registry::embedded(),
            selection: super::RuleSelection(vec![overrides.choices]),
            ..Settings::default()
        });
        let mut folders = self.folders.write().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(folders.entry(folder.to_path_buf()).or_insert(settings))
    }

    pub fn for_file(&self, file: &Path) -> Arc<Settings> {
        self.for_folder(file.parent().unwrap_or(file))
    }

    /// Whether an exclude matches this file or folder, or one above it.
    pub fn is_excluded(&self, path: &Path) -> bool {
        self.for_file(path).excludes.iter().any(|globs| globs.matches(path))
    }
}
