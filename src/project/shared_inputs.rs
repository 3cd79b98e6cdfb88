//! Tfvars files in a folder of their own, which serve the roots beside that folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::deployments::may_be_for_backend;
use super::discover::{is_module, is_searched, module_files};
use super::files::LARGEST_FILE;
use super::{FileKind, LoadedModule, Project, Target};
use crate::bug;
use crate::settings::Resolver;
use crate::source::{Confined, EntryKind, FileId, GitIgnores, SourceFile, Str, Vfs};
use crate::syntax::{self, Body, Grammar};

/// Gives each target the files beside it whose keys it mostly declares, and takes those from
/// `strays`. `found` holds every tfvars file under the `walked` folders.
pub(super) fn share(
    (vfs, settings): (&dyn Vfs, &Resolver),
    (targets, strays): (&mut [Target], &mut Vec<PathBuf>),
    found: &BTreeSet<PathBuf>,
    is_walked: impl Fn(&Path) -> bool,
) {
    let mut by_parent: BTreeMap<PathBuf, Vec<&mut Target>> = BTreeMap::new();
    for target in targets {
        if let Some(parent) = target.folder.parent().map(Path::to_path_buf) {
            by_parent.entry(parent).or_default().push(target);
        }
    }
    let above = found.iter().flat_map(|file| file.ancestors().skip(2).take(2));
    let near_files: BTreeSet<_> = above.collect();
    let may_have_files = |parent: &Path| !is_walked(parent) || near_files.contains(parent);
    let siblings: Vec<_> = by_parent.into_iter().filter(|(it, _)| may_have_files(it)).collect();
    let taken: BTreeSet<_> = siblings
        .into_par_iter()
        .flat_map_iter(|(parent, targets)| share_in(vfs, settings, &parent, targets))
        .collect();
    strays.retain(|path| !taken.contains(path));
}

/// The same for the targets that lie directly in `parent`. Gives the files that they took.
fn share_in(
    vfs: &dyn Vfs,
    settings: &Resolver,
    parent: &Path,
    targets: Vec<&mut Target>,
) -> Vec<PathBuf> {
    let of_first = targets.first().map(|first| settings.for_folder(&first.folder));
    let Some(of_first) = of_first.filter(|it| parent.starts_with(&it.repository_root)) else {
        return Vec::new();
    };
    let vfs = &Confined::new(vfs, &of_first.repository_root, &of_first.repository_root);
    let files = files_in(vfs, settings, &settings.git_ignores(&of_first), parent);
    if files.is_empty() {
        return Vec::new();
    }
    let keys = |path: &Path| -> Vec<_> {
        let attributes = peek(vfs, path, Grammar::Variables).attributes;
        attributes.iter().map(|it| it.name.text.clone()).collect()
    };
    let files: Vec<_> = files.into_par_iter().map(|path| (keys(&path), path)).collect();
    let is_inside_module = is_module(vfs, parent);
    let take = |target: &mut Target| {
        let own = settings.for_folder(&target.folder);
        let is_unit = vfs.kind(&target.folder.join("terragrunt.hcl")).is_some();
        if is_unit || !own.environments.is_empty() {
            return Vec::new();
        }
        let declared = Declared::in_folder(vfs, &target.folder);
        // A module inside another is most likely called by it.
        if is_inside_module && !declared.has_backend {
            return Vec::new();
        }
        let fitting = files.iter().filter(|(keys, path)| {
            let known = keys.iter().filter(|key| declared.variables.contains(*key));
            2 * known.count() > keys.len() && !own.variable_files().any(|it| it == path)
        });
        let taken: Vec<_> = fitting.map(|(_, path)| path.clone()).collect();
        target.variable_files.extend(taken.iter().cloned());
        taken
    };
    targets.into_par_iter().flat_map_iter(take).collect()
}

/// The tfvars files of the folders in `parent` that hold no code, and of the folders in those.
fn files_in(vfs: &dyn Vfs, settings: &Resolver, git: &GitIgnores, parent: &Path) -> Vec<PathBuf> {
    let of_folder = |folder: &Path| {
        let entries = vfs.list(folder).unwrap_or_default();
        let is_code = |path: &Path| {
            FileKind::of(path).is_some_and(FileKind::is_module_file)
                || path.ends_with("terragrunt.hcl")
        };
        let is_own = !entries.iter().any(|entry| is_code(&entry.path));
        let files = entries.into_iter().map(|entry| entry.path).filter(|path| {
            FileKind::of(path).is_some_and(FileKind::holds_variables)
                && !may_be_for_backend(path)
                && !settings.is_excluded(path)
        });
        is_own.then(|| files.collect::<Vec<_>>())
    };
    let mut files = Vec::new();
    for folder in folders_in(vfs, parent).filter(|folder| is_searched(vfs, folder, git)) {
        let Some(own) = of_folder(&folder) else { continue };
        files.extend(own);
        let inner = folders_in(vfs, &folder).filter(|inner| is_searched(vfs, inner, git));
        // With a module among them, they are that module's neighbours.
        let below: Option<Vec<_>> = inner.map(|inner| of_folder(&inner)).collect();
        files.extend(below.into_iter().flatten().flatten());
    }
    files
}

fn folders_in(vfs: &dyn Vfs, folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = vfs.list(folder).unwrap_or_default().into_iter();
    entries.filter(|it| it.kind == EntryKind::Folder && !it.is_link).map(|it| it.path)
}

/// The variables of the modules in `parent`, and of `parent` itself.
pub(super) fn declared_around(vfs: &dyn Vfs, parent: &Path) -> BTreeSet<Str> {
    let folders = folders_in(vfs, parent).chain([parent.to_path_buf()]);
    folders.flat_map(|folder| Declared::in_folder(vfs, &folder).variables).collect()
}

impl Project<'_> {
    /// The variables of the modules beside this one that are not part of the project.
    pub fn declared_unseen(&self, module: &LoadedModule) -> BTreeSet<Str> {
        let repository = &module.settings.repository_root;
        let vfs = &Confined::new(self.files.vfs, repository, repository);
        let loaded: BTreeSet<_> = self.modules.iter().map(|it| &it.folder).collect();
        let beside = module.folder.parent().into_iter().flat_map(|it| folders_in(vfs, it));
        let unseen = beside.filter(|folder| !loaded.contains(folder));
        unseen.flat_map(|folder| Declared::in_folder(vfs, &folder).variables).collect()
    }
}

#[derive(Default)]
struct Declared {
    variables: BTreeSet<Str>,
    has_backend: bool,
}

impl Declared {
    fn in_folder(vfs: &dyn Vfs, folder: &Path) -> Self {
        let mut declared = Self::default();
        for file in module_files(vfs, folder) {
            let body = peek(vfs, &file.path, Grammar::Module);
            let names = body.blocks_named("variable").filter_map(|block| block.labels.first());
            declared.variables.extend(names.map(|name| name.text.clone()));
            let mut inner = body.blocks_named("terraform").flat_map(|block| &block.body.blocks);
            declared.has_backend |=
                inner.any(|it| matches!(&*it.keyword.text, "backend" | "cloud"));
        }
        declared
    }
}

/// Parses a file without making it part of the run. Its mistakes, and any bug of ours, are
/// reported where it is checked.
fn peek(vfs: &dyn Vfs, path: &Path, grammar: Grammar) -> Body {
    let text = vfs.read(path, LARGEST_FILE).unwrap_or_default();
    let may_declare = |word: &&str| memchr::memmem::find(&text, word.as_bytes()).is_some();
    if grammar == Grammar::Module && !["variable", "backend", "cloud"].iter().any(may_declare) {
        return Body::default();
    }
    let source = SourceFile::new(FileId::default(), path.into(), text);
    bug::catch(|_| syntax::parse(&source, grammar).0.body).unwrap_or_default()
}
