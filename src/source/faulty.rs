use std::io;
use std::path::{Path, PathBuf};

use super::{Entry, EntryKind, Memory, Vfs};

/// Stands in for a bug in tests, by panicking on reading one file.
pub(crate) struct Faulty {
    pub files: Memory,
    pub fatal: &'static str,
}

impl Vfs for Faulty {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        assert!(path != Path::new(self.fatal), "a bug");
        self.files.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        self.files.list(folder)
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        self.files.kind(path)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.files.resolve(path)
    }
}
