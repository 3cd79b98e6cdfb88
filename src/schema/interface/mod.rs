//! The inputs and outputs of registry modules, release by release.

mod package;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(crate) use package::Package;
pub(crate) use text::write_module;

use super::source_address::{ProviderSource, is_public_registry};
use crate::diagnostic::Doubt;
use crate::source::Str;
use crate::value::Type;
use crate::version::{Constraints, Version};

/// The inputs and outputs of one release of a module.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ModuleInterface {
    pub source: Str,
    pub version: Version,
    /// Sorted by name, as the outputs are.
    pub inputs: Vec<ModuleInput>,
    pub outputs: Vec<Str>,
    /// The versions that it and the local modules that it calls allow, sorted.
    pub requirements: Vec<(Required, Constraints)>,
}

/// What a version constraint is about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Required {
    Terraform,
    Provider(ProviderSource),
}

impl fmt::Display for Required {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Terraform => f.write_str("Terraform"),
            Self::Provider(source) => write!(f, "`{source}`"),
        }
    }
}

impl ModuleInterface {
    /// The doubt about a name or a value that this release, our newest, does not know.
    pub fn may_be_new(&self) -> Doubt {
        Doubt::Version(format!(
            "terravet's data for {} ends at {}, and the call allows later releases, so this may \
             be new",
            self.source, self.version
        ))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ModuleInput {
    pub name: Str,
    pub ty: Type,
    pub required: bool,
    pub sensitive: bool,
}

/// Every sampled release of one module.
#[derive(Debug)]
pub(crate) struct ModuleReleases {
    pub source: Str,
    /// Ascending.
    pub versions: Arc<[Version]>,
    inputs: Vec<Dated<ModuleInput>>,
    outputs: Vec<Dated<Str>>,
    requirements: Vec<Dated<(Required, Constraints)>>,
    /// One for each version.
    interfaces: Vec<OnceLock<Arc<ModuleInterface>>>,
}

/// Something that the versions at these positions have.
type Dated<T> = (T, Vec<Range<usize>>);

impl ModuleReleases {
    /// The releases that `constraints` admit, newest first. Each is put together when reached.
    pub fn allowed<'a>(
        &'a self,
        constraints: &'a Constraints,
    ) -> impl Iterator<Item = Arc<ModuleInterface>> + 'a {
        let releases = self.versions.iter().zip(&self.interfaces).enumerate().rev();
        let allowed = releases.filter(|(_, (version, _))| constraints.allows(version));
        allowed.map(|(index, (version, interface))| {
            let make = || ModuleInterface {
                source: self.source.clone(),
                version: version.clone(),
                inputs: held_at(&self.inputs, index),
                outputs: held_at(&self.outputs, index),
                requirements: held_at(&self.requirements, index),
            };
            interface.get_or_init(|| Arc::new(make())).clone()
        })
    }
}

fn held_at<T: Clone>(items: &[Dated<T>], index: usize) -> Vec<T> {
    let held = items.iter().filter(|(_, runs)| runs.iter().any(|run| run.contains(&index)));
    let mut held: Vec<_> = held.map(|(item, _)| item.clone()).collect();
    held.shrink_to_fit();
    held
}

/// Where the interface of `[HOST/]NAMESPACE/NAME/SYSTEM[//FOLDER]` is kept in a schema folder.
/// `None` for any other kind of source.
pub(crate) fn module_file(source: &str) -> Option<String> {
    let source = source.to_lowercase();
    let (package, folder) = source.split_once("//").unwrap_or((&source, ""));
    let mut parts: Vec<_> = package.split('/').collect();
    match *parts {
        [host, _, _, _] if is_public_registry(host) => drop(parts.remove(0)),
        [host, _, _, _]
            if host.contains('.') && !matches!(host, "github.com" | "bitbucket.org") => {}
        [namespace, _, _] if !namespace.contains('.') => {}
        _ => return None,
    }
    parts.extend(folder.split('/').filter(|part| !matches!(*part, "" | ".")));
    let is_plain = |part: &&str| {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        !part.is_empty() && !part.starts_with('.') && part.chars().all(is_allowed)
    };
    parts.iter().all(is_plain).then(|| format!("modules/{}.module", parts.join("/")))
}
