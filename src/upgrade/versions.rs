//! The release of each provider that a module comes from.

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use super::{Source, Target};
use crate::project::{ModuleId, Project, source_of};
use crate::schema::ProviderSource;
use crate::settings::Dialect;
use crate::version::{Constraints, Version};

#[derive(Default)]
pub(super) struct Current {
    /// Those of each tree that the module is in.
    versions: FxHashMap<ModuleId, Vec<(ProviderSource, Version)>>,
    pub lock_files: Vec<PathBuf>,
}

/// `releases` are the sampled ones, oldest first.
fn likely<'a>(
    allowed: &Constraints,
    releases: impl DoubleEndedIterator<Item = &'a Version>,
    target: &Version,
) -> Version {
    let floor = allowed.oldest().unwrap_or_default();
    // Where the target is allowed too, whoever upgrades is taken to be one major behind it.
    let is_open = allowed.allows(target);
    let mut candidates =
        releases.filter(|it| allowed.allows(it) && (!is_open || it.major < target.major));
    candidates.next_back().cloned().unwrap_or(floor)
}

impl Current {
    pub fn of(project: &Project<'_>, targets: &[Target]) -> Self {
        let mut current = Self::default();
        for root in project.roots() {
            let (tree, loaded) = (project.tree(root), &project[root]);
            for Target { source, version } in targets {
                let Source::Provider(source) = source else { continue };
                let mut allowed = Constraints::default();
                for module in tree.iter().map(|id| &project[*id]) {
                    let own = module
                        .module
                        .provider_constraints()
                        .filter(|it| source_of(module, it.0) == *source);
                    own.for_each(|(_, (constraints, _))| allowed.add(constraints));
                }
                let locked =
                    loaded.lock_file.as_ref().and_then(|it| it.version(source, Dialect::Terraform));
                current.lock_files.extend(
                    locked
                        .filter(|it| *it < version)
                        .map(|_| loaded.folder.join(".terraform.lock.hcl")),
                );
                let releases = loaded
                    .settings
                    .registry
                    .provider(source)
                    .map(|it| it.versions.clone())
                    .unwrap_or_default();
                // The lock file lags behind the constraints that an earlier run has raised.
                let from = locked.filter(|it| allowed.allows(it)).cloned();
                let from = from.unwrap_or_else(|| likely(&allowed, releases.iter(), version));
                for id in &tree {
                    current.versions.entry(*id).or_default().push((source.clone(), from.clone()));
                }
            }
        }
        current
    }

    pub fn of_module(&self, id: ModuleId) -> &[(ProviderSource, Version)] {
        self.versions.get(&id).map_or(&[], Vec::as_slice)
    }
}
