//! Modules on disk and how they belong together: calls, roots, tfvars and lock files.

mod absence;
mod build_outputs;
mod demand;
mod deployments;
mod discover;
mod file_kind;
mod files;
mod first_hcl;
mod formatted;
mod graph;
mod groups;
mod installed;
mod links;
mod load;
mod lock_file;
mod planning;
mod providers;
mod reach;
mod reference;
mod shared_inputs;
mod sites;
mod source_scan;
mod suites;
mod templates;
mod terragrunt;
mod trees;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use demand::{Demand, Demands};
pub(crate) use deployments::{Defaults, Deployment, Deployments, TestRun, may_be_for_backend};
use discover::Discovery;
pub(crate) use discover::{configs_around, holds_any_file};
pub(crate) use file_kind::FileKind;
pub(crate) use files::Files;
pub(crate) use formatted::{Formatting, files_to_format, format_file, format_source};
pub(crate) use graph::{Edge, Graph, Node, NodeId, Program};
pub(crate) use groups::{Group, Target};
pub(crate) use links::{LinkedFile, Links, whole_code};
pub(crate) use lock_file::LockFile;
pub(crate) use planning::{Plan, plan, plan_changes};
pub(crate) use providers::{ProviderUse, Providers, provider_name, source_of};
pub(crate) use reach::{Changes, Reach, Survey};
pub(crate) use reference::{Reference, Subject};
pub(crate) use sites::{Role, Site, each_site};
pub(crate) use suites::Suite;
pub(crate) use templates::{has_placeholder, is_named_by_generator};
pub(crate) use terragrunt::{
    Assembly, Dependency, Extra, Outline, Surveyed, Terragrunt, Unit, UnitSecrecy, is_unit_file,
};
pub(crate) use trees::Trees;

use crate::diagnostic::Diagnostic;
use crate::module::{Call, Module, ParsedFile};
use crate::schema::ModuleInterface;
use crate::settings::Settings;
use crate::source::Str;
use crate::version::Comparison;

/// A position in `Project::modules`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ModuleId(pub usize);

/// Some modules and all that they call, as one dialect sees them.
pub(crate) struct Project<'a> {
    pub files: &'a Files<'a>,
    pub modules: Vec<LoadedModule>,
    /// Terragrunt's, in the order of their files.
    pub units: Vec<Unit>,
    /// Some folder holds both `x.tf` and `x.tofu`, so the other dialect sees something else.
    pub differs_by_dialect: bool,
    /// Empty unless `load_with_tests` has read them, which `diff` does not ask for.
    pub suites: Vec<Suite>,
}

pub(crate) struct LoadedModule {
    pub folder: PathBuf,
    pub settings: Arc<Settings>,
    pub standing: Standing,
    pub files: Vec<ParsedFile>,
    /// Present where Terragrunt puts it together. A folder may be loaded once for each unit.
    pub assembly: Option<Assembly>,
    pub module: Module,
    /// What decoding found.
    pub diagnostics: Vec<Diagnostic>,
    /// A file could not be read or parsed in full, so any declaration may exist unseen.
    pub is_incomplete: bool,
    /// It is incomplete in more than the values of some arguments.
    pub may_hide_declarations: bool,
    /// By the name of the call.
    pub callees: BTreeMap<Str, Callee>,
    pub lock_file: Option<Arc<LockFile>>,
    /// The tfvars files that Terraform loads by itself, in its order.
    pub automatic_variable_files: Vec<PathBuf>,
    /// Other tfvars files that may be environments of this module.
    pub nearby_variable_files: Vec<PathBuf>,
}

/// Why a module was loaded, which decides how much is reported about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// The user asked for it.
    Requested,
    /// The user's own code, reached through a call.
    Called,
    /// Someone else's code, put there by `terraform init`.
    Installed,
}

#[derive(Clone, Debug)]
pub(crate) enum Callee {
    Loaded(ModuleId),
    /// The embedded releases that the call allows, newest first. Never empty.
    Embedded(Vec<Arc<ModuleInterface>>),
    Unknown,
}

impl std::ops::Index<ModuleId> for Project<'_> {
    type Output = LoadedModule;

    fn index(&self, id: ModuleId) -> &LoadedModule {
        &self.modules[id.0]
    }
}

impl LoadedModule {
    pub fn callee(&self, call: &str) -> &Callee {
        self.callees.get(call).unwrap_or(&Callee::Unknown)
    }

    pub fn loaded_callees(&self) -> impl Iterator<Item = ModuleId> {
        self.callees.values().filter_map(|callee| match callee {
            Callee::Loaded(id) => Some(*id),
            _ => None,
        })
    }

    /// Whether a syntax error may have swallowed something that holds this word.
    pub fn may_hide(&self, word: &str) -> bool {
        let mut broken =
            self.files.iter().filter(|it| it.tree.is_salvaged || it.tree.is_incomplete);
        broken.any(|file| file.source.text.contains(word))
    }

    /// Whether `init` may fetch a release of an embedded module that came after our newest.
    pub fn may_call_later_release(&self, call: &Call) -> bool {
        let (Callee::Embedded(releases), Some((address, allowed))) =
            (self.callee(&call.name.text), call.published())
        else {
            return false;
        };
        // A submodule that was removed ends before its package does.
        let registry = &self.settings.registry;
        let newest = match registry.package(&address.package) {
            Some(package) => package.versions.last().cloned(),
            None => registry
                .module_releases(&address.source())
                .and_then(|it| it.versions.last().cloned()),
        };
        releases.first().is_some_and(|judge| {
            Some(&judge.version) == newest.as_ref()
                && allowed.allows_any(Comparison::Greater, &judge.version)
        })
    }

    /// It is applied as it stands, so nothing outside it can declare what it lacks.
    pub fn is_deployed(&self) -> bool {
        self.module.backend.is_some() || self.lock_file.is_some()
    }
}

impl Project<'_> {
    pub fn ids(&self) -> impl Iterator<Item = ModuleId> + use<> {
        (0..self.modules.len()).map(ModuleId)
    }

    /// The requested modules that no other calls, or that have a backend or inputs of their own.
    pub fn roots(&self) -> Vec<ModuleId> {
        let mut is_called = vec![false; self.modules.len()];
        for id in self.ids() {
            self[id]
                .loaded_callees()
                .filter(|callee| *callee != id)
                .for_each(|callee| is_called[callee.0] = true);
        }
        let is_root = |id: &ModuleId| {
            let loaded = &self[*id];
            let has_inputs = !loaded.automatic_variable_files.is_empty()
                || loaded.nearby_variable_files.iter().any(|it| it.starts_with(&loaded.folder))
                || !loaded.settings.environments.is_empty();
            loaded.standing == Standing::Requested
                && loaded.assembly.is_none()
                && (!is_called[id.0] || has_inputs || loaded.module.backend.is_some())
        };
        self.ids().filter(is_root).collect()
    }

    /// A module and every module that it reaches, each once.
    pub fn tree(&self, root: ModuleId) -> Vec<ModuleId> {
        let mut seen = rustc_hash::FxHashSet::from_iter([root]);
        let mut tree = vec![root];
        let mut next = 0;
        while let Some(&id) = tree.get(next) {
            tree.extend(self[id].loaded_callees().filter(|callee| seen.insert(*callee)));
            next += 1;
        }
        tree
    }
}
