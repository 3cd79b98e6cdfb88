use std::io;
use std::path::{Path, PathBuf};

use super::{Entry, EntryKind, Vfs};

/// The files that a repository's contents may lead us to. Whoever wrote those may be a stranger,
/// and findings quote what is read.
#[derive(Clone, Copy)]
pub(crate) struct Confined<'a> {
    below: &'a dyn Vfs,
    /// `None` admits everything.
    root: Option<&'a Path>,
}

impl<'a> Confined<'a> {
    /// What the file or folder `from` may name. One outside the repository is the user's own
    /// choice, and may name anything.
    pub fn new(below: &'a dyn Vfs, repository_root: &'a Path, from: &Path) -> Self {
        Self { below, root: Some(repository_root).filter(|root| from.starts_with(root)) }
    }

    /// Whether the path, which need not exist, is in the repository once links are followed.
    /// `.git` is not: it holds hooks, and in CI a token.
    pub fn admits(&self, path: &Path) -> bool {
        self.root.is_none() || self.holds(&self.real(path))
    }

    fn holds(&self, real: &Path) -> bool {
        let Some(root) = self.root else { return true };
        // The repository may itself be reached through a link.
        let inside = real.strip_prefix(root).or_else(|_| real.strip_prefix(self.real(root)));
        inside.is_ok_and(|inside| !inside.iter().any(|name| name.eq_ignore_ascii_case(".git")))
    }

    fn real(&self, path: &Path) -> PathBuf {
        let existing = path.ancestors().find_map(|above| {
            Some(self.below.resolve(above)?.join(path.strip_prefix(above).ok()?))
        });
        existing.unwrap_or_else(|| path.to_path_buf())
    }

    fn enter(&self, path: &Path) -> io::Result<()> {
        // Most paths that are asked for are not there, which is quicker to learn.
        if self.below.kind(path).is_none() || self.admits(path) {
            return Ok(());
        }
        Err(io::Error::other("it leads outside the repository"))
    }
}

impl Vfs for Confined<'_> {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.enter(path).and_then(|()| self.below.read(path, limit))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        self.enter(folder).and_then(|()| self.below.list(folder))
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        self.below.kind(path).filter(|_| self.admits(path))
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.below.resolve(path).filter(|real| self.holds(real))
    }
}
