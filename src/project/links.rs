//! The files of a repository that are linked into several modules.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::discover::is_searched;
use super::{FileKind, Files, templates};
use crate::memo::Memo;
use crate::module::ParsedFile;
use crate::settings::{Resolver, Settings};
use crate::source::{Entry, EntryKind, GitIgnores, Vfs};
use crate::syntax::Grammar;

/// A file that a link leads to.
pub(crate) struct LinkedFile {
    pub real: PathBuf,
    /// Each path under which a module reads it, its own among them.
    pub names: Vec<PathBuf>,
}

type ByRealPath = FxHashMap<PathBuf, Arc<LinkedFile>>;

/// Searches each repository on first use, whichever of its modules the run was asked for.
pub(crate) struct Links<'a> {
    settings: &'a Resolver,
    by_repository: Memo<PathBuf, Arc<ByRealPath>>,
}

impl<'a> Links<'a> {
    pub fn new(settings: &'a Resolver) -> Self {
        Self { settings, by_repository: Memo::default() }
    }

    /// `path` is the file itself, or a link to it, in a module with these settings.
    pub fn find(&self, vfs: &dyn Vfs, own: &Settings, path: &Path) -> Option<Arc<LinkedFile>> {
        let root = &own.repository_root;
        let search = || Arc::new(search(vfs, root, &self.settings.git_ignores(own)));
        let linked = self.by_repository.get(root.clone(), search);
        if linked.is_empty() { None } else { linked.get(&vfs.resolve(path)?).cloned() }
    }
}

fn is_module_file(path: &Path) -> bool {
    FileKind::of(path).is_some_and(FileKind::is_module_file)
}

/// Excluded modules count, since they use a file whether or not they are checked.
fn search(vfs: &dyn Vfs, root: &Path, git: &GitIgnores) -> ByRealPath {
    let real_root = vfs.resolve(root);
    let mut names: FxHashMap<PathBuf, Vec<PathBuf>> = FxHashMap::default();
    let mut pending = vec![root.to_path_buf()];
    while let Some(folder) = pending.pop() {
        for entry in vfs.list(&folder).unwrap_or_default() {
            match (entry.kind, entry.is_link) {
                (EntryKind::Folder, false) if is_searched(vfs, &entry.path, git) => {
                    pending.push(entry.path);
                }
                (EntryKind::File, true) if is_module_file(&entry.path) => {
                    let Some(real) = vfs.resolve(&entry.path) else { continue };
                    names.entry(real).or_default().push(entry.path);
                }
                _ => {}
            }
        }
    }
    let linked = names.into_iter().filter_map(|(real, mut names)| {
        let own = root.join(real.strip_prefix(real_root.as_ref()?).ok()?);
        names.extend(Some(own).filter(|it| is_module_file(it)));
        Some((real.clone(), Arc::new(LinkedFile { real, names })))
    });
    linked.collect()
}

/// A folder's code in either dialect. `None` if part of it is unread, or yet to be generated.
pub(crate) fn whole_code(files: &Files<'_>, root: &Path, folder: &Path) -> Option<Vec<ParsedFile>> {
    let entries = files.vfs.list(folder).ok()?;
    let own = entries.iter().filter(|it| it.kind != EntryKind::Folder && is_module_file(&it.path));
    let parse = |entry: &Entry| files.parse(&entry.path, Grammar::Module, Some(root)).file.clone();
    let code: Vec<_> = own.map(parse).collect();
    let is_whole = code.iter().all(|file| !file.tree.is_incomplete)
        && templates::yet_to_render(&entries, &code).next().is_none();
    is_whole.then_some(code)
}
