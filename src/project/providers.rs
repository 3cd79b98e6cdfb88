//! Which provider each local name means in a module tree, and at which version.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{FileKind, LoadedModule, LockFile, ModuleId, Project};
use crate::module::{Call, Module, ParsedFile, ProviderConfig, ProviderReference, Resource};
use crate::schema::{Provider, ProviderSource, Samples, Selection, Wanted};
use crate::settings::Dialect;
use crate::source::Str;
use crate::version::{Comparison, Constraints};

/// A provider at the version that one module tree uses.
#[derive(Debug)]
pub(crate) struct ProviderUse {
    pub source: ProviderSource,
    /// `None` where we have no schemas for it.
    pub known: Option<(Arc<Provider>, Selection)>,
}

/// The providers of one root module and all that it calls.
#[derive(Debug, Default)]
pub(crate) struct Providers {
    by_module: FxHashMap<ModuleId, Vec<(Str, Arc<ProviderUse>)>>,
}

/// A module's `provider` blocks and what its calls pass, by alias.
pub(crate) struct Aliases<'a> {
    blocks: FxHashMap<Option<&'a str>, Vec<&'a ProviderConfig>>,
    /// By the name of the call, and the alias in the called module.
    passed: FxHashMap<(&'a str, Option<&'a str>), Vec<&'a Passed>>,
}

/// A configuration as the called module names it, and as its caller does.
type Passed = (ProviderReference, ProviderReference);

impl<'a> Aliases<'a> {
    pub(super) fn of(module: &'a Module) -> Self {
        let mut all = Self { blocks: FxHashMap::default(), passed: FxHashMap::default() };
        for block in &module.providers {
            all.blocks.entry(block.alias.as_deref()).or_default().push(block);
        }
        for call in module.calls.values() {
            for pair in call.providers.iter().flatten() {
                let key = (call.name.text.as_str(), pair.0.alias.as_deref());
                all.passed.entry(key).or_default().push(pair);
            }
        }
        all
    }

    /// Of any provider, in the order written.
    pub fn blocks<'s>(&'s self, alias: Option<&'s str>) -> &'s [&'s ProviderConfig] {
        let blocks: &FxHashMap<Option<&'s str>, Vec<&'s ProviderConfig>> = &self.blocks;
        blocks.get(&alias).map_or(&[], Vec::as_slice)
    }

    /// Likewise.
    pub fn passed<'s>(&'s self, call: &'s Call, alias: Option<&'s str>) -> &'s [&'s Passed] {
        let passed: &FxHashMap<(&'s str, Option<&'s str>), Vec<&'s Passed>> = &self.passed;
        passed.get(&(call.name.text.as_str(), alias)).map_or(&[], Vec::as_slice)
    }
}

/// Equal for two trees that judge a module's own text alike.
pub(crate) type Outlook = Vec<(Samples, Samples, Option<bool>)>;

/// The local name of a resource's provider.
pub(crate) fn provider_name(resource: &Resource) -> &str {
    // No provider has this name, so the resource is checked against no schema.
    let type_name = if resource.hides_provider { "" } else { &resource.address.type_name };
    resource
        .provider
        .as_ref()
        .map_or_else(|| type_name.split('_').next().unwrap_or(type_name), |provider| &provider.name)
}

pub(crate) fn source_of(loaded: &LoadedModule, local_name: &str) -> ProviderSource {
    let declared = loaded
        .module
        .required_providers
        .get(local_name)
        .and_then(|required| required.source.clone());
    declared.unwrap_or_else(|| {
        let (implied, registry) = (ProviderSource::implied(local_name), &loaded.settings.registry);
        if registry.provider(&implied).is_some()
            || loaded.module.required_providers.contains_key(local_name)
        {
            return implied;
        }
        // Its declaration may be generated, or in a file that we could not read.
        let namesake =
            registry.providers().into_iter().find(|provider| provider.source.name() == local_name);
        namesake.map_or(implied, |provider| provider.source.clone())
    })
}

impl Providers {
    /// With the module's own lock file.
    pub fn of_tree(project: &Project<'_>, root: ModuleId) -> Self {
        Self::locked_by(project, root, project[root].lock_file.as_deref())
    }

    pub fn locked_by(project: &Project<'_>, root: ModuleId, lock_file: Option<&LockFile>) -> Self {
        let tree = project.tree(root);
        let mut constraints: FxHashMap<ProviderSource, Constraints> = FxHashMap::default();
        for loaded in tree.iter().map(|&id| &project[id]) {
            let required = loaded
                .module
                .required_providers
                .iter()
                .map(|(name, required)| (name, &required.version));
            let configured =
                loaded.module.providers.iter().map(|config| (&config.name.text, &config.version));
            for (name, (allowed, _)) in required
                .chain(configured)
                .filter_map(|(name, version)| Some((name, version.as_ref()?)))
            {
                constraints.entry(source_of(loaded, name)).or_default().add(allowed);
            }
        }
        let mut uses: FxHashMap<ProviderSource, Arc<ProviderUse>> = FxHashMap::default();
        let mut by_module = FxHashMap::default();
        for id in tree {
            let module = &project[id].module;
            let configured = module.providers.iter().map(|config| config.name.text.as_str());
            let mut names: Vec<_> =
                module.resources.values().map(provider_name).chain(configured).collect();
            names.sort_unstable();
            names.dedup();
            names.retain(|name| !name.is_empty() && !module.hides_requirement(name));
            let named = names.into_iter().map(|name| {
                let chosen =
                    uses.entry(source_of(&project[id], name)).or_insert_with_key(|source| {
                        Arc::new(choose(
                            &project[root],
                            lock_file,
                            source,
                            constraints.remove(source).unwrap_or_default(),
                        ))
                    });
                (Str::new(name), Arc::clone(chosen))
            });
            by_module.insert(id, named.collect());
        }
        Self { by_module }
    }

    pub fn get(&self, module: ModuleId, local_name: &str) -> Option<&Arc<ProviderUse>> {
        let named = self.by_module.get(&module)?;
        let at = named.binary_search_by(|(name, _)| name.as_str().cmp(local_name)).ok()?;
        named.get(at).map(|(_, provider)| provider)
    }

    /// Also for a name that no block uses yet, as while the first one is being typed.
    pub fn get_or_choose(
        &self,
        project: &Project<'_>,
        module: ModuleId,
        local_name: &str,
    ) -> Arc<ProviderUse> {
        self.get(module, local_name).cloned().unwrap_or_else(|| {
            let loaded = &project[module];
            let required = loaded.module.required_providers.get(local_name);
            let allowed = required.and_then(|it| it.version.clone()).unwrap_or_default().0;
            Arc::new(choose(
                loaded,
                loaded.lock_file.as_deref(),
                &source_of(loaded, local_name),
                allowed,
            ))
        })
    }

    pub fn outlook(&self, module: ModuleId) -> Outlook {
        let known = self
            .by_module
            .get(&module)
            .into_iter()
            .flatten()
            .filter_map(|(_, provider)| provider.known.as_ref());
        let of_new_name = |selection: &Selection| {
            selection.judge(Samples::ALL, true).map(|evidence| evidence.doubts.is_empty())
        };
        known
            .map(|(_, selection)| (selection.primary, selection.allowed, of_new_name(selection)))
            .collect()
    }
}

/// The tool that is taken to run a root.
fn dialect_of(root: &LoadedModule) -> Dialect {
    let is_for_opentofu =
        |file: &ParsedFile| FileKind::of(&file.source.path) == Some(FileKind::OpenTofu);
    root.settings.dialect.unwrap_or_else(|| match root.files.iter().any(is_for_opentofu) {
        true => Dialect::OpenTofu,
        false => Dialect::Terraform,
    })
}

fn choose(
    root: &LoadedModule,
    lock_file: Option<&LockFile>,
    source: &ProviderSource,
    constraints: Constraints,
) -> ProviderUse {
    let forced = root.settings.provider_versions.iter().rev().find(|(named, _)| named == source);
    // A lock that the constraints have outgrown is about to be replaced by `init -upgrade`.
    let locked =
        || lock_file?.version(source, dialect_of(root)).filter(|it| constraints.allows(it));
    let wanted = match forced.map(|(_, version)| version).or_else(locked) {
        Some(version) => Wanted::Exactly(version.clone()),
        None => Wanted::Within(constraints),
    };
    let known = root.settings.registry.provider(source).map(|provider| {
        // The built-in provider has no releases of its own for `init` to fetch.
        let is_built_in = *source == ProviderSource::implied("terraform");
        let newest = provider.versions.last().filter(|_| is_built_in);
        let selection = provider.select(match (wanted, newest) {
            (Wanted::Within(mut constraints), Some(newest)) => {
                constraints.terms.push((Comparison::AtMost, newest.clone()));
                Wanted::Within(constraints)
            }
            (wanted, _) => wanted,
        });
        (provider, selection)
    });
    ProviderUse { source: source.clone(), known }
}
