//! The paths that git ignores, read through the `Vfs`.

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rustc_hash::FxHashMap;

use crate::source::{Confined, Vfs};

const LARGEST_IGNORE_FILE: u64 = 1 << 20;

pub(super) struct GitIgnores<'a> {
    vfs: &'a dyn Vfs,
    repository_root: &'a Path,
    by_folder: FxHashMap<PathBuf, Option<Gitignore>>,
}

impl<'a> GitIgnores<'a> {
    pub fn new(vfs: &'a dyn Vfs, repository_root: &'a Path) -> Self {
        Self { vfs, repository_root, by_folder: FxHashMap::default() }
    }

    /// Asks about the path alone: a walk has already asked about the folders above it.
    pub fn ignores(&mut self, path: &Path, is_folder: bool) -> bool {
        for folder in
            path.ancestors().skip(1).take_while(|folder| folder.starts_with(self.repository_root))
        {
            if !self.by_folder.contains_key(folder) {
                self.by_folder.insert(folder.to_path_buf(), self.read(folder));
            }
            let Some(Some(patterns)) = self.by_folder.get(folder) else { continue };
            let verdict = patterns.matched(path, is_folder);
            if !verdict.is_none() {
                return verdict.is_ignore();
            }
        }
        false
    }

    fn read(&self, folder: &Path) -> Option<Gitignore> {
        let read = |vfs: &dyn Vfs, name| vfs.read(&folder.join(name), LARGEST_IGNORE_FILE).ok();
        let private = (folder == self.repository_root).then(|| read(self.vfs, ".git/info/exclude"));
        let shared = read(&Confined::new(self.vfs, self.repository_root, folder), ".gitignore");
        let mut builder = None;
        for bytes in private.flatten().into_iter().chain(shared) {
            let builder = builder.get_or_insert_with(|| GitignoreBuilder::new(folder));
            for line in String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').lines() {
                // Git skips a pattern that it cannot read, too.
                let _ = builder.add_line(None, line);
            }
        }
        builder?.build().ok()
    }
}
