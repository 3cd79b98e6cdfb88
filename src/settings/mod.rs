//! Settings from `.terravet.hcl` files and the command line.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::RuleId;
use crate::schema::{ProviderSource, Registry};
use crate::source::Str;
use crate::version::Version;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dialect {
    Terraform,
    OpenTofu,
}

/// One source of root variables. Later ones win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum VariableInput {
    File(PathBuf),
    Assignment { name: Str, text: String },
}

/// A named set of tfvars files that are used together, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Environment {
    pub name: Str,
    pub files: Vec<PathBuf>,
}

/// The settings that hold in one folder.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub repository_root: PathBuf,
    pub dialect: Option<Dialect>,
    pub provider_versions: Vec<(ProviderSource, Version)>,
    /// `TF_VAR_*`, without the prefix.
    pub environment_variables: Vec<(Str, String)>,
    /// The config's var files, then `--var-file` and `--var` in the order given.
    pub inputs: Vec<VariableInput>,
    /// Those that the config names for the module in this very folder.
    pub environments: Vec<Environment>,
    /// The embedded schemas, and those that the config names.
    pub registry: Arc<Registry>,
    pub rule_folders: Vec<PathBuf>,
}

impl Settings {
    /// Lets a costly rule be skipped. Findings of rules that are off are dropped in any case.
    pub fn is_enabled(&self, _rule: &RuleId) -> bool {
        true
    }
}

/// Finds and remembers each folder's settings. Shared by all threads. A config with a mistake in
/// it is remembered for the caller to ask about after the run.
#[derive(Debug, Default)]
pub(crate) struct Resolver;

impl Resolver {
    pub fn for_folder(&self, _folder: &Path) -> Arc<Settings> {
        Arc::default()
    }

    /// Whether an exclude matches this file or folder, or one above it.
    pub fn is_excluded(&self, _path: &Path) -> bool {
        false
    }
}
