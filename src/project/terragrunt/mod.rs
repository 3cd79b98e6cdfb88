//! Terragrunt's units, evaluated as far as that takes no command, secret, environment or network.

mod arguments;
mod assembly;
mod cache;
mod config;
mod functions;
mod gaps;
mod generated;
mod guessed_folders;
mod inputs;
mod literals;
mod loading;
mod outline;
mod reader;
mod scope;
mod source;
mod stack;
mod survey;
mod unit;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use arguments::Extra;
pub(super) use assembly::Additions;
pub(crate) use assembly::Assembly;
use config::Include;
pub(super) use literals::Literals;
pub(super) use loading::{UnitFolders, read_all};
pub(crate) use outline::Outline;
pub(crate) use reader::UnitSecrecy;
pub(crate) use source::Source;
use survey::Survey;
pub(crate) use unit::{Dependency, Unit};

use super::{Discovery, FileKind, Group};
use crate::memo::Memo;
use crate::settings::Resolver;
use crate::source::Vfs;
use crate::value::{Type, Value};

const UNIT_FILE: &str = "terragrunt.hcl";
const STACK_FILE: &str = "terragrunt.stack.hcl";

pub(crate) fn is_unit_file(path: &Path) -> bool {
    path.ends_with(UNIT_FILE) || path.ends_with(STACK_FILE)
}

fn unknown() -> Value {
    Value::unknown(Type::Any)
}

/// A repository's root, and all its units.
pub(crate) type Surveyed = Option<(PathBuf, Vec<Arc<Outline>>)>;

/// What units do to the modules that are checked without them. It searches each repository on first
/// use, which most runs never reach.
pub(crate) struct Terragrunt<'a> {
    /// What the run was asked to check, and what it found there.
    paths: &'a [PathBuf],
    groups: &'a [Group],
    surveyed: &'a Surveyed,
    /// By repository.
    surveys: Memo<PathBuf, Arc<Survey>>,
    /// By folder.
    variable_files: Memo<PathBuf, Arc<[PathBuf]>>,
}

impl<'a> Terragrunt<'a> {
    pub fn new(paths: &'a [PathBuf], groups: &'a [Group]) -> Self {
        let (surveys, variable_files) = Default::default();
        Self { paths, groups, surveyed: &None, surveys, variable_files }
    }

    /// Spares it a search that planning has made.
    pub fn knowing(self, surveyed: &'a Surveyed) -> Self {
        Self { surveyed, ..self }
    }

    pub fn uses(&self, vfs: &dyn Vfs, settings: &Resolver, folder: &Path) -> bool {
        vfs.kind(&folder.join(UNIT_FILE)).is_some()
            || self.survey(vfs, settings, folder).users(folder).next().is_some()
    }

    /// Whether a unit whose source is remote or not known may mean the module in `folder`.
    pub fn may_use_unseen(&self, vfs: &dyn Vfs, settings: &Resolver, folder: &Path) -> bool {
        self.survey(vfs, settings, folder).users(folder).any(|unit| unit.module.is_none())
    }

    /// Whether some unit puts the code in `folder` together with other code.
    pub fn completes(&self, vfs: &dyn Vfs, settings: &Resolver, folder: &Path) -> bool {
        let survey = self.survey(vfs, settings, folder);
        survey.is_fragment(folder) || survey.users(folder).any(|unit| unit.adds_code)
    }

    /// Whether some unit generates this variable for a module that lies beside `folder`.
    pub fn declares_beside(
        &self,
        (vfs, settings): (&dyn Vfs, &Resolver),
        folder: &Path,
        variable: &str,
    ) -> bool {
        let survey = self.survey(vfs, settings, folder);
        folder.parent().is_some_and(|above| survey.generates_in(above, variable))
    }

    /// The tfvars files in a folder that Terraform would not load by itself. Every unit asks about
    /// the folders above it.
    pub fn variable_files(&self, vfs: &dyn Vfs, folder: &Path) -> Arc<[PathBuf]> {
        self.variable_files.get(folder.into(), || {
            let paths = vfs.list(folder).unwrap_or_default().into_iter().map(|entry| entry.path);
            paths.filter(|path| FileKind::of(path) == Some(FileKind::OtherVariables)).collect()
        })
    }

    fn survey(&self, vfs: &dyn Vfs, settings: &Resolver, folder: &Path) -> Arc<Survey> {
        let root = &settings.for_folder(folder).repository_root;
        self.surveys.get(root.clone(), || {
            if self.paths.iter().any(|path| path == root) {
                return Survey::of(self.groups.iter().flat_map(|group| &group.units)).into();
            }
            if let Some((_, units)) = self.surveyed.as_ref().filter(|(known, _)| known == root) {
                return Survey::of(units.iter()).into();
            }
            let mut found = Discovery::default();
            found.walk_on_this_thread(vfs, settings, root);
            Survey::of(Outline::all_on_this_thread(vfs, settings, &found.other_files).iter()).into()
        })
    }
}
