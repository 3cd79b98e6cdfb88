//! Reading config files into settings.

mod options;
mod own;
mod reader;
mod tflint;

use std::path::{Path, PathBuf};

use reader::{Reader, mistake};

use super::Settings;
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::{Sources, Span, Vfs};
use crate::syntax::{self, Grammar};

pub(crate) const OWN_CONFIG: &str = ".terravet.hcl";
pub(crate) const TFLINT_CONFIG: &str = ".tflint.hcl";
const LARGEST_CONFIG: u64 = 4 << 20;

/// What came up while configs were read.
#[derive(Debug, Default)]
pub(crate) struct ConfigLog {
    pub sources: Sources,
    /// Any of these makes a run's findings unreliable.
    pub mistakes: Vec<Diagnostic>,
    /// What a TFLint config asks for in vain, with that config's path.
    pub notices: Vec<(PathBuf, String)>,
}

pub(super) fn is_for_tflint(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().contains("tflint"))
}

/// Lays the config at `path` over `settings`.
pub(super) fn apply(vfs: &dyn Vfs, path: &Path, settings: &mut Settings, log: &mut ConfigLog) {
    let source = match vfs.read(path, LARGEST_CONFIG) {
        Ok(bytes) => log.sources.add(path, bytes),
        Err(error) => {
            let start = Span::new(log.sources.add(path, Vec::new()).id, 0..0);
            let message = format!("cannot read this config: {}", error.kind());
            return log.mistakes.push(mistake(start, message));
        }
    };
    let (file, mut errors) = syntax::parse(&source, Grammar::Other);
    errors.retain(|error| error.severity == Severity::Error || file.is_incomplete);
    if !errors.is_empty() {
        return log.mistakes.extend(errors);
    }
    let folder = path.parent().unwrap_or(path);
    let mut reader = Reader { vfs, folder, mistakes: &mut log.mistakes };
    if is_for_tflint(path) {
        let notices = reader.tflint_config(&file.body, settings);
        log.notices.extend(notices.into_iter().map(|notice| (path.to_path_buf(), notice)));
    } else {
        reader.own_config(&file.body, settings, &log.sources);
    }
}
