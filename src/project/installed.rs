//! The modules that `terraform init` has downloaded into `.terraform/modules`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::files::LARGEST_FILE;
use crate::module::{Call, ModuleSource};
use crate::source::{Vfs, paths};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Manifest {
    modules: Vec<Record>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Record {
    /// The names of the calls that lead to it, joined by dots.
    key: String,
    source: String,
    version: Option<String>,
    dir: String,
}

/// A root module's downloads, as one of the modules under it sees them.
#[derive(Clone, Debug)]
pub(super) struct Installed {
    root: PathBuf,
    manifest: Arc<Manifest>,
    key_prefix: String,
}

impl Installed {
    pub fn read(vfs: &dyn Vfs, root: &Path) -> Option<Self> {
        let bytes = vfs.read(&root.join(".terraform/modules/modules.json"), LARGEST_FILE).ok()?;
        let manifest = Arc::new(serde_json::from_slice(&bytes).ok()?);
        Some(Self { root: root.to_path_buf(), manifest, key_prefix: String::new() })
    }

    pub fn inside(&self, call: &Call) -> Self {
        Self { key_prefix: format!("{}{}.", self.key_prefix, call.name.text), ..self.clone() }
    }

    /// Where the call's module is, unless its source or version has changed since the download.
    pub fn folder(&self, call: &Call) -> Option<PathBuf> {
        let is_for_call =
            |record: &&Record| record.key.strip_prefix(&self.key_prefix) == Some(&call.name.text);
        let record = self.manifest.modules.iter().find(is_for_call)?;
        let is_current = match &call.source {
            ModuleSource::Registry(source) => {
                let version = record.version.as_deref().and_then(|version| version.parse().ok());
                let is_allowed = call
                    .version
                    .as_ref()
                    .zip(version)
                    .is_none_or(|((allowed, _), version)| allowed.allows(&version));
                is_allowed && record.source.to_lowercase().ends_with(&source.to_lowercase())
            }
            ModuleSource::Remote(source) => {
                without_spelling(source) == without_spelling(&record.source)
            }
            ModuleSource::Local(_) | ModuleSource::Unknown => false,
        };
        let folder = paths::absolute(&self.root, &record.dir);
        (is_current && folder.starts_with(self.root.join(".terraform"))).then_some(folder)
    }
}

/// Terraform records a shorthand such as `github.com/a/b` as the URL that it stands for.
fn without_spelling(source: &str) -> String {
    let bare = ["git::", "https://", "ssh://", ".git"]
        .iter()
        .fold(source.to_owned(), |text, noise| text.replace(noise, ""));
    bare.replace(':', "/")
}
