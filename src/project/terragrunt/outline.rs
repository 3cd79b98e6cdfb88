//! What planning needs to know of a unit, cut loose from its files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::guessed_folders::Folders;
use super::{Extra, Source, UNIT_FILE, Unit, is_unit_file};
use crate::bug;
use crate::project::discover::{is_module, module_files};
use crate::project::{FileKind, Files};
use crate::settings::Resolver;
use crate::source::{Sources, Str, Vfs};

#[derive(Debug, Default)]
pub(crate) struct Outline {
    /// A `terragrunt.hcl` or a stack file.
    pub file: PathBuf,
    pub origin: PathBuf,
    pub module: Option<PathBuf>,
    /// Terragrunt's files and the tfvars files that it reads.
    pub inputs: Vec<PathBuf>,
    /// Every path that it asks for, whether or not anything is there.
    pub paths: BTreeSet<PathBuf>,
    /// The folders of the units that it depends on.
    pub dependencies: Vec<PathBuf>,
    /// The folders that a source which is remote or not known may stand for.
    pub(super) guessed: Vec<Folders>,
    /// The folders whose code lands in its module.
    pub(super) fragments: Vec<PathBuf>,
    /// Terragrunt may add code to its module.
    pub(super) adds_code: bool,
    pub(super) generated_code: Vec<Str>,
    /// The files that may look like units, and are only a part of this one.
    templates: Vec<PathBuf>,
}

impl Outline {
    /// Of the units among these files. One that another includes or copies is none by itself.
    pub fn all(vfs: &dyn Vfs, settings: &Resolver, paths: &BTreeSet<PathBuf>) -> Vec<Arc<Self>> {
        let sources = Sources::default();
        let files = Files::new(vfs, &sources);
        let paths: Vec<_> = paths.iter().filter(|path| is_unit_file(path)).collect();
        let read = paths.into_par_iter().flat_map_iter(|path| Self::read(&files, settings, path));
        without_templates(read.collect())
    }

    /// For a caller that other threads wait for, and that must not take up their work.
    pub(super) fn all_on_this_thread(
        vfs: &dyn Vfs,
        settings: &Resolver,
        paths: &BTreeSet<PathBuf>,
    ) -> Vec<Arc<Self>> {
        let sources = Sources::default();
        let files = Files::new(vfs, &sources);
        let paths = paths.iter().filter(|path| is_unit_file(path));
        without_templates(paths.flat_map(|path| Self::read(&files, settings, path)).collect())
    }

    fn read(files: &Files<'_>, settings: &Resolver, path: &Path) -> Vec<Self> {
        match bug::catch(|_| Unit::read(files, settings, path)) {
            Ok(units) => units.iter().map(|unit| Self::of(files.vfs, unit)).collect(),
            // A bug of ours is reported where the unit is checked.
            Err(_) => vec![Self { file: path.into(), origin: path.into(), ..Self::default() }],
        }
    }

    fn of(vfs: &dyn Vfs, unit: &Unit) -> Self {
        let configs = || unit.trail.configs.iter().map(|file| &file.source);
        let guessed = match &unit.source {
            Source::Remote(source) => Folders::read(&unit.folder, source).into_iter().collect(),
            Source::Unknown => unit.trail.configs.iter().flat_map(Folders::named_in).collect(),
            Source::Own | Source::Local { .. } => Vec::new(),
        };
        let is_code = |path: &Path| FileKind::of(path).is_some_and(FileKind::is_module_file);
        let read = unit.trail.data.iter().filter(|file| is_code(&file.path));
        let mut fragments: Vec<_> = read.filter_map(|it| Some(it.path.parent()?.into())).collect();
        let has_code = unit.source != Source::Own && is_module(vfs, &unit.origin);
        fragments.extend(has_code.then(|| unit.origin.clone()));
        let links = module_files(vfs, &unit.origin).filter(|file| file.is_link);
        fragments.extend(links.filter_map(|link| Some(vfs.resolve(&link.path)?.parent()?.into())));
        let var_files = unit.extras.iter().filter_map(|extra| match extra {
            Extra::File(path) => Some(path.clone()),
            _ => None,
        });
        let parts = unit.includes.iter().cloned().chain([unit.origin.join(UNIT_FILE)]);
        let generates = unit.generated.iter().any(|it| it.path.is_none() || it.kind().is_some());
        Self {
            file: unit.file.clone(),
            origin: unit.origin.clone(),
            module: unit.module_folder().map(Path::to_path_buf),
            inputs: configs().map(|source| source.path.clone()).chain(var_files).collect(),
            paths: unit.trail.paths.clone(),
            dependencies: unit.dependencies.iter().filter_map(|it| it.folder.clone()).collect(),
            templates: parts.filter(|path| *path != unit.file).collect(),
            guessed,
            fragments,
            generated_code: unit.generated.iter().filter_map(|it| it.code().cloned()).collect(),
            adds_code: has_code || generates || unit.may_add_files,
        }
    }

    /// Whether its module takes values from this tfvars file.
    pub fn takes(&self, file: &Path) -> bool {
        let is_automatic = FileKind::of(file) == Some(FileKind::AutomaticVariables);
        self.module.is_some()
            && (self.inputs.iter().any(|it| it == file)
                || (is_automatic && file.parent() == Some(&self.origin)))
    }

    /// Whether the module in `folder` may be its own.
    pub(super) fn may_use(&self, folder: &Path) -> bool {
        self.module.as_deref() == Some(folder) || self.guessed.iter().any(|it| it.include(folder))
    }
}

fn without_templates(outlines: Vec<Outline>) -> Vec<Arc<Outline>> {
    let templates: BTreeSet<_> = outlines.iter().flat_map(|it| &it.templates).cloned().collect();
    outlines.into_iter().filter(|it| !templates.contains(&it.file)).map(Arc::new).collect()
}
