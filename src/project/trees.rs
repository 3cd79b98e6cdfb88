//! Parsed files that outlast a run, for a process that makes many.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::files::Parsed;
use crate::source::{FileId, SourceFile};
use crate::syntax::Grammar;

/// The latest tree of each file. One is given out only for the very text that it was made from.
#[derive(Default)]
pub(crate) struct Trees {
    by_path: Mutex<FxHashMap<PathBuf, Tree>>,
    texts_so_far: AtomicU32,
}

struct Tree {
    parsed: Arc<Parsed>,
    grammar: Grammar,
    is_used: bool,
}

impl Trees {
    fn by_path(&self) -> MutexGuard<'_, FxHashMap<PathBuf, Tree>> {
        self.by_path.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn find(&self, path: &Path, grammar: Grammar, bytes: &[u8]) -> Option<Arc<Parsed>> {
        let parsed = self.by_path().get_mut(path).filter(|it| it.grammar == grammar).map(|tree| {
            tree.is_used = true;
            Arc::clone(&tree.parsed)
        });
        parsed.filter(|parsed| parsed.file.source.has_bytes(bytes))
    }

    /// A file that any `Sources` can adopt.
    pub(super) fn source(&self, path: &Path, bytes: Vec<u8>) -> Arc<SourceFile> {
        let id = FileId::lasting(self.texts_so_far.fetch_add(1, Ordering::Relaxed));
        Arc::new(SourceFile::new(id, path.to_path_buf(), bytes))
    }

    pub(super) fn keep(&self, parsed: &Arc<Parsed>, grammar: Grammar) {
        let tree = Tree { parsed: Arc::clone(parsed), grammar, is_used: true };
        self.by_path().insert(parsed.file.source.path.clone(), tree);
    }

    /// Drops those that nothing holds, or has asked for since the last call.
    pub fn drop_idle(&self) {
        self.by_path().retain(|_, tree| {
            std::mem::take(&mut tree.is_used) || Arc::strong_count(&tree.parsed) > 1
        });
    }
}
