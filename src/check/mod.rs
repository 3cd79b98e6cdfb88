//! The single entry point: files and settings in, sorted findings out.

pub(crate) mod findings;
mod outcome;

use std::path::{Path, PathBuf};

pub(crate) use findings::Report;
pub(crate) use outcome::Outcome;

use crate::settings::Resolver;
use crate::source::Vfs;

pub(crate) struct Request<'a> {
    pub vfs: &'a dyn Vfs,
    pub settings: &'a Resolver,
    pub working_folder: &'a Path,
    /// Absolute. With `affected`, a path may name a deleted file.
    pub paths: &'a [PathBuf],
    pub affected: bool,
    /// Told how many modules are done, and how many there are.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

pub(crate) fn check(_request: &Request<'_>) -> Report {
    Report::default()
}
