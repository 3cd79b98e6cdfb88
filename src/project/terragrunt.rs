//! Which modules Terragrunt uses. It adds generated files to them that we never see.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::files::LARGEST_FILE;
use super::{Discovery, source_scan};
use crate::settings::Resolver;
use crate::source::{Vfs, paths};

/// Searches the repository on first use, which most runs never reach.
#[derive(Default)]
pub(crate) struct Terragrunt {
    /// Whole folders, or their last parts where the start is computed or remote.
    used: OnceLock<Vec<PathBuf>>,
}

impl Terragrunt {
    pub fn uses(&self, vfs: &dyn Vfs, settings: &Resolver, folder: &Path) -> bool {
        if vfs.kind(&folder.join("terragrunt.hcl")).is_some() {
            return true;
        }
        let used = self.used.get_or_init(|| {
            used_folders(vfs, settings, &settings.for_folder(folder).repository_root)
        });
        used.iter().any(|used| folder.ends_with(used))
    }
}

fn used_folders(vfs: &dyn Vfs, settings: &Resolver, repository_root: &Path) -> Vec<PathBuf> {
    let mut found = Discovery::default();
    found.walk(vfs, settings, repository_root);
    if !found.other_files.iter().any(|path| path.ends_with("terragrunt.hcl")) {
        return Vec::new();
    }
    let mut used = Vec::new();
    // A `terragrunt.hcl` may take its source from any `.hcl` file that it includes.
    for path in &found.other_files {
        let (Ok(bytes), Some(folder)) = (vfs.read(path, LARGEST_FILE), path.parent()) else {
            continue;
        };
        used.extend(source_scan::sources(&bytes).filter_map(|source| used_folder(folder, source)));
    }
    used
}

fn used_folder(from: &Path, source: &str) -> Option<PathBuf> {
    let source = source.split('?').next()?;
    if source.starts_with('.') && !source.contains("${") {
        return Some(paths::absolute(from, source));
    }
    let (_, tail) = source.rsplit_once('}').or_else(|| source.rsplit_once("//"))?;
    let tail: PathBuf = tail.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
    (!tail.as_os_str().is_empty()).then_some(tail)
}
