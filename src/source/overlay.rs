use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Entry, EntryKind, Memory, Vfs};

/// Text that is not saved yet, laid over another file system. A file need not exist below.
#[derive(Clone)]
pub(crate) struct Overlay {
    below: Arc<dyn Vfs>,
    /// By the paths that they were given under.
    named: Memory,
    /// By their real paths, so that every link to a file shows the new text.
    real: Memory,
}

impl Overlay {
    pub fn new(below: Arc<dyn Vfs>) -> Self {
        Self { below, named: Memory::default(), real: Memory::default() }
    }

    pub fn insert(&mut self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        let path = path.into();
        match self.below.resolve(&path) {
            Some(real) => self.real.insert(real, bytes),
            None => self.named.insert(path, bytes),
        }
    }
}

impl Vfs for Overlay {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if self.named.kind(path) == Some(EntryKind::File) {
            return self.named.read(path, limit);
        }
        match self.below.resolve(path) {
            Some(real) if self.real.kind(&real) == Some(EntryKind::File) => {
                self.real.read(&real, limit)
            }
            _ => self.below.read(path, limit),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let Ok(mut entries) = self.named.list(folder) else { return self.below.list(folder) };
        entries.extend(self.below.list(folder).unwrap_or_default());
        entries.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        entries.dedup_by(|below, named| {
            let is_same = below.path == named.path;
            // A new file does not make a plain folder of the link that it lies behind.
            named.is_link |= is_same && below.is_link && named.kind == EntryKind::Folder;
            is_same
        });
        Ok(entries)
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        self.named.kind(path).or_else(|| self.below.kind(path))
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.below.resolve(path).or_else(|| self.named.resolve(path))
    }

    fn read_link(&self, path: &Path) -> Option<PathBuf> {
        self.below.read_link(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_replaces_and_adds_files() {
        let mut below = Memory::default();
        below.insert("/m/a.tf", "old");
        below.insert("/m/c.tf", "kept");
        let mut overlay = Overlay::new(Arc::new(below));
        overlay.insert("/m/a.tf", "new");
        overlay.insert("/m/b.tf", "added");
        let entries = overlay.list(Path::new("/m")).unwrap();
        let texts: Vec<_> =
            entries.iter().map(|entry| overlay.read(&entry.path, 99).unwrap()).collect();
        assert_eq!(texts, [&b"new"[..], b"added", b"kept"]);
    }
}
