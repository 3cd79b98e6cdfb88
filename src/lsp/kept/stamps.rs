//! What the disk says of a path without its being read.

use std::ffi::OsString;
use std::fs::Metadata;
use std::path::Path;
use std::time::{Duration, SystemTime};

use rustc_hash::FxHashMap;

/// The coarsest clock of any file system.
const TICK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::lsp) struct Stamp {
    modified: SystemTime,
    length: u64,
    /// Tells a file from one that was moved or copied over it with its time kept.
    identity: (u64, i64, i64),
}

#[cfg(unix)]
fn identity(metadata: &Metadata) -> (u64, i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
}

#[cfg(not(unix))]
fn identity(_: &Metadata) -> (u64, i64, i64) {
    Default::default()
}

impl Stamp {
    /// `None` where nothing is.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        let modified = metadata.modified().ok()?;
        Some(Self { modified, length: metadata.len(), identity: identity(&metadata) })
    }

    /// Whether a write after `taken` could leave the stamp as it is.
    pub fn is_too_new(&self, taken: SystemTime) -> bool {
        taken.duration_since(self.modified).unwrap_or_else(|ahead| ahead.duration()) < TICK
    }
}

/// Those of one request, so that each is taken once.
pub(super) struct Stamps {
    pub taken: SystemTime,
    by_path: FxHashMap<OsString, Option<Stamp>>,
}

impl Stamps {
    pub fn new() -> Self {
        Self { taken: SystemTime::now(), by_path: FxHashMap::default() }
    }

    pub fn of(&mut self, path: &Path) -> Option<Stamp> {
        *self.by_path.entry(path.into()).or_insert_with(|| Stamp::of(path))
    }
}
