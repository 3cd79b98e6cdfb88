//! Files and folders that have changed, arranged for asking whether they touch a reach.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::path::{Path, PathBuf};

use super::Pattern;
use crate::project::FileKind;
use crate::project::discover::is_module;
use crate::settings::{Resolver, is_config};
use crate::source::Vfs;

#[derive(Default)]
pub(crate) struct Changes {
    files: BTreeSet<PathBuf>,
    /// The files that are no part of a module, and the folders.
    data: BTreeSet<PathBuf>,
    /// Anything in these may have changed.
    folders: Vec<PathBuf>,
    /// Those that some file is a part of, or is nearest to.
    modules: BTreeSet<PathBuf>,
    /// The folders of configs.
    reconfigured: Vec<PathBuf>,
}

impl Changes {
    /// Any of them may have been deleted.
    pub fn new(vfs: &dyn Vfs, settings: &Resolver, files: &[PathBuf], folders: &[PathBuf]) -> Self {
        let (data, folders) = (folders.iter().cloned().collect(), folders.to_vec());
        let mut changes =
            Self { files: files.iter().cloned().collect(), data, folders, ..Self::default() };
        let mut listed = BTreeMap::new();
        for (file, folder) in files.iter().filter_map(|file| Some((file, file.parent()?))) {
            if FileKind::of(file).is_some_and(FileKind::is_module_file) {
                // A module whose last file was deleted still has callers.
                changes.modules.insert(folder.into());
                continue;
            }
            changes.data.insert(file.clone());
            if is_config(file) {
                changes.reconfigured.push(folder.into());
            }
            if !settings.is_excluded(file) {
                changes.modules.extend(nearest_module(vfs, settings, file, true, &mut listed));
            }
        }
        changes
    }

    /// Whether anything but the code of modules has changed.
    pub fn has_data(&self) -> bool {
        !self.data.is_empty()
    }

    pub(super) fn has_data_under(&self, folder: &Path) -> bool {
        under(&self.data, folder).next().is_some()
    }

    pub(super) fn touch_module(&self, folder: &Path) -> bool {
        self.modules.contains(folder)
            || self.folders.iter().chain(&self.reconfigured).any(|above| folder.starts_with(above))
    }

    pub(super) fn touch(&self, pattern: &Pattern) -> bool {
        // Only a link or an input leads to a module's file, and names it in full.
        self.files.contains(&pattern.start)
            || under(&self.data, &pattern.start).any(|path| pattern.covers(path))
            || self.folders.iter().any(|folder| pattern.may_enter(folder))
    }
}

fn under<'a>(paths: &'a BTreeSet<PathBuf>, folder: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
    let from_folder = paths.range::<Path, _>((Bound::Included(folder), Bound::Unbounded));
    from_folder.take_while(move |path| path.starts_with(folder))
}

/// The module that a file belongs to. With `looks_up`, a tfvars file, a template or the like may
/// lie in a folder below it. `listed` remembers which folders are modules.
pub(in crate::project) fn nearest_module(
    vfs: &dyn Vfs,
    settings: &Resolver,
    file: &Path,
    looks_up: bool,
    listed: &mut BTreeMap<PathBuf, bool>,
) -> Option<PathBuf> {
    let folder = file.parent()?;
    let levels = match FileKind::of(file) {
        Some(FileKind::OtherHcl) => 0,
        None | Some(FileKind::OtherVariables | FileKind::AutomaticVariables) if looks_up => {
            usize::MAX
        }
        None => 0,
        Some(_) => 1,
    };
    let settings = settings.for_folder(folder);
    let is_inside =
        |above: &&Path| *above == folder || above.starts_with(&settings.repository_root);
    let has_code =
        |above: &&Path| *listed.entry(above.into()).or_insert_with(|| is_module(vfs, above));
    folder.ancestors().take(levels).take_while(is_inside).find(has_code).map(Path::to_path_buf)
}
