//! One provider's types and facts, each decoded when it is first asked for.

use std::sync::{Arc, OnceLock};

use super::api::ApiTypes;
use super::facts::{self, Evidence, TypeFacts};
use super::outline::{self, Header};
use super::store::{ROOT, Store};
use super::{Kind, ProviderSource, Selection, TypeSchema, Wanted, text};
use crate::memo::Memo;
use crate::source::Str;
use crate::version::{Comparison, Constraints, Version};

/// The folders, inside a provider's, that hold its facts.
pub(super) const FACT_FOLDERS: [(&str, Evidence); 6] = [
    ("probe", Evidence::Probe),
    ("source", Evidence::Source),
    ("validators", Evidence::Validators),
    ("agreed-models", Evidence::AgreedModels),
    ("api-model", Evidence::ApiModel),
    ("docs", Evidence::Docs),
];

/// The kind of facts that a folder's name promises.
pub(super) fn evidence_in(folder: &str) -> Option<Evidence> {
    outline::meaning(&FACT_FOLDERS, folder.rsplit('/').next()?)
}

#[derive(Debug)]
pub(crate) struct Provider {
    pub source: ProviderSource,
    /// Ascending. `Samples` in its schemas are positions here.
    pub versions: Arc<[Version]>,
    /// The structure was read from docs, so findings about it are warnings at most.
    pub from_docs: bool,
    unfinished: Vec<u64>,
    store: Arc<Store>,
    folder: String,
    fact_folders: OnceLock<Vec<FactFolder>>,
    api_types: OnceLock<ApiTypes>,
    type_names: Memo<Kind, Arc<[Str]>>,
    schemas: Memo<(Kind, Str), Option<Arc<TypeSchema>>>,
    facts: Memo<(Kind, Str), Arc<[TypeFacts]>>,
}

#[derive(Debug)]
struct FactFolder {
    evidence: Evidence,
    folder: String,
    versions: Arc<[Version]>,
}

impl Provider {
    pub(super) fn open(store: &Arc<Store>, source: &ProviderSource) -> Option<Self> {
        let folder = format!("{ROOT}{source}");
        let Header { versions, from_docs, unfinished } = store.header(&folder)?;
        Some(Self {
            source: source.clone(),
            versions,
            from_docs,
            unfinished,
            store: store.clone(),
            folder,
            fact_folders: OnceLock::new(),
            api_types: OnceLock::new(),
            type_names: Memo::default(),
            schemas: Memo::default(),
            facts: Memo::default(),
        })
    }

    /// The types of Azure's API, for the provider that takes them.
    pub fn api_types(&self) -> &ApiTypes {
        self.api_types.get_or_init(|| ApiTypes::open(&self.store))
    }

    /// What its `.schema` files start with.
    pub fn header(&self) -> Header {
        self.store.header(&self.folder).unwrap_or_default()
    }

    /// The samples of its structure that stand for `wanted`.
    pub fn select(&self, wanted: Wanted) -> Selection {
        Selection::new(self.versions.clone(), wanted).doubting(&self.unfinished)
    }

    /// The last release of a major that has ended, if `allowed` admits only minors after it.
    pub fn last_release_before(&self, allowed: &Constraints) -> Option<&Version> {
        let oldest = allowed.oldest()?;
        let at = self.versions.partition_point(|sample| sample.major <= oldest.major);
        let (last, next) = (self.versions.get(at.checked_sub(1)?)?, self.versions.get(at)?);
        let allows_later =
            allowed.allows_any(Comparison::AtLeast, &Version::new(last.major + 1, 0, 0));
        // Only where the samples run up to the next major's start is its end among them.
        let has_ended = (next.major, next.minor) == (last.major + 1, 0)
            && !self.unfinished.contains(&last.major);
        let is_past = oldest.major == last.major && oldest.minor > last.minor;
        (has_ended && is_past && !allows_later).then_some(last)
    }

    pub fn schema(&self, kind: Kind, type_name: &str) -> Option<Arc<TypeSchema>> {
        self.schemas.get((kind, type_name.into()), || {
            let section =
                self.store.text(&outline::key(&self.folder, kind.keyword(), type_name))?;
            text::read_type(&section, &self.versions).ok().map(Arc::new)
        })
    }

    /// The types that any sample has, sorted.
    pub fn type_names(&self, kind: Kind) -> Arc<[Str]> {
        self.type_names.get(kind, || {
            let prefix = outline::key(&self.folder, kind.keyword(), "");
            self.store.keys_after(&prefix).into_iter().map(Str::from).collect()
        })
    }

    /// One entry for each importer that has learnt anything of this provider.
    pub fn facts(&self, kind: Kind, type_name: &str) -> Arc<[TypeFacts]> {
        let read = |FactFolder { evidence, folder, versions }: &FactFolder| {
            let section = self.store.text(&outline::key(folder, kind.keyword(), type_name));
            facts::parse(*evidence, versions.clone(), &section.unwrap_or_default()).ok()
        };
        let make = || self.fact_folders().iter().filter_map(read).collect();
        self.facts.get((kind, type_name.into()), make)
    }

    fn fact_folders(&self) -> &[FactFolder] {
        let open = |(name, evidence)| {
            let folder = format!("{}/{name}", self.folder);
            Some(FactFolder { evidence, versions: self.store.header(&folder)?.versions, folder })
        };
        self.fact_folders.get_or_init(|| FACT_FOLDERS.into_iter().filter_map(open).collect())
    }
}
