//! `--pre-commit`. The list of files that pre-commit passes to a hook comes in batches and lacks
//! deleted files, so git is asked instead.

use std::env;
use std::path::{Path, PathBuf};

use crate::diff;

/// The files of the push or commit in hand. With neither, as under `pre-commit run --all-files`,
/// it is the whole working folder.
pub(super) fn paths(working_folder: &Path) -> Result<Vec<PathBuf>, String> {
    let named = |name| env::var(name).ok().filter(|value| !value.is_empty());
    if let Some((from, to)) = named("PRE_COMMIT_FROM_REF").zip(named("PRE_COMMIT_TO_REF")) {
        return diff::changed_files(working_folder, Some(&format!("{from}...{to}")));
    }
    // Git sets this for the hooks of a commit.
    match named("GIT_INDEX_FILE") {
        Some(_) => diff::changed_files(working_folder, None),
        None => Ok(vec![working_folder.to_path_buf()]),
    }
}
