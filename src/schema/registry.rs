//! Finding the schema of a provider or a registry module, embedded or imported by the user.

use std::sync::Arc;

use super::{Kind, ProviderSource, TypeSchema};
use crate::source::Str;
use crate::value::Type;
use crate::version::{Constraints, Version};

/// Shared by all threads. Nothing is decoded until it is asked for, and then once.
#[derive(Debug, Default)]
pub(crate) struct Registry;

#[derive(Debug)]
pub(crate) struct Provider {
    pub source: ProviderSource,
    /// Ascending. `Samples` in its schemas are positions here.
    pub versions: Arc<[Version]>,
    /// The structure was read from docs, so findings about it are warnings at most.
    pub from_docs: bool,
}

/// The inputs and outputs of one release of a module.
#[derive(Clone, Debug)]
pub(crate) struct ModuleInterface {
    pub source: Str,
    pub version: Version,
    pub inputs: Vec<ModuleInput>,
    pub outputs: Vec<Str>,
}

#[derive(Clone, Debug)]
pub(crate) struct ModuleInput {
    pub name: Str,
    pub ty: Type,
    pub required: bool,
    pub sensitive: bool,
}

impl Registry {
    /// The schemas in the binary.
    pub fn embedded() -> Arc<Self> {
        Arc::new(Self)
    }

    pub fn provider(&self, _source: &ProviderSource) -> Option<Arc<Provider>> {
        None
    }

    /// The sampled releases of a registry module that `allowed` admits, newest first.
    pub fn module(&self, _source: &str, _allowed: &Constraints) -> Vec<Arc<ModuleInterface>> {
        Vec::new()
    }
}

impl Provider {
    pub fn schema(&self, _kind: Kind, _type_name: &str) -> Option<Arc<TypeSchema>> {
        None
    }

    pub fn type_names(&self, _kind: Kind) -> Vec<Str> {
        Vec::new()
    }

    /// One entry for each importer that has learnt anything of this provider.
    pub fn facts(&self, _kind: Kind, _type_name: &str) -> Arc<[super::facts::TypeFacts]> {
        Arc::default()
    }
}
