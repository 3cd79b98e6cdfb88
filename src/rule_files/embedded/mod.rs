//! The reviewed rules in the binary. Each is parsed when a block first gives it something to check.

pub(crate) mod index;
pub(crate) mod shelf;

use std::sync::{Arc, LazyLock, OnceLock};

use super::{Author, Rule, Stage, is_match, read, vendors};
use crate::memo::Memo;
use crate::schema::{Kind, ProviderSource};
use crate::source::{FileId, SourceFile, Str};

type Key = (Option<ProviderSource>, Kind, Str);

/// A rule as the index knows it.
pub(crate) struct Entry {
    pub name: Str,
    pub stage: Stage,
    /// The arguments and blocks of which one must get this far for it to matter, if there are any.
    triggers: Box<[(Str, Presence)]>,
    /// It cannot tell whether it applies while one of these is blank.
    guards: Box<[Str]>,
    rule: OnceLock<Option<Arc<Rule>>>,
}

/// How much a block says under one name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Presence {
    Unset,
    /// As `Value::is_blank` has it.
    Blank,
    Told,
}

static BY_TYPE: LazyLock<Memo<Key, Arc<[Entry]>>> = LazyLock::new(Memo::default);
static BY_NAME: LazyLock<Memo<Str, Option<Arc<Rule>>>> = LazyLock::new(Memo::default);

impl Entry {
    pub fn rule(&self) -> Option<&Arc<Rule>> {
        self.rule.get_or_init(|| named(&self.name)).as_ref()
    }

    pub fn may_apply(&self, presence: impl Fn(&str) -> Presence) -> bool {
        let is_met = |(name, least): &(Str, Presence)| presence(name) >= *least;
        (self.triggers.is_empty() || self.triggers.iter().any(is_met))
            && self.guards.iter().all(|name| presence(name) != Presence::Blank)
    }

    /// `words` follow the type on a line of the index.
    fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (name, word) = (words.next()?.into(), words.next()?);
        let (_, stage) = index::stage(|setting| setting == word);
        let (mut triggers, mut guards) = (Vec::new(), Vec::new());
        for word in words {
            match word.split_at_checked(1)? {
                ("?", name) => guards.push(name.into()),
                ("=", name) => triggers.push((name.into(), Presence::Blank)),
                _ => triggers.push((word.into(), Presence::Told)),
            }
        }
        let (triggers, guards) = (triggers.into(), guards.into());
        Some(Self { name, stage, triggers, guards, rule: OnceLock::new() })
    }
}

/// `terravet test-rules --built-in` sees to it that these have no mistakes.
pub(crate) fn named(name: &str) -> Option<Arc<Rule>> {
    BY_NAME.get(name.into(), || {
        let text = shelf::text(&format!("rule {name}"))?;
        let file = SourceFile::new(FileId::default(), name.into(), text.into_bytes());
        read(&Arc::new(file), Author::Terravet, &mut Vec::new()).pop()
    })
}

/// Its `good` and `bad` blocks, as they are written.
pub(crate) fn samples(name: &str) -> Option<String> {
    shelf::text(&format!("samples {name}"))
}

/// Of every rule and every kind of reference.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    shelf::keys_after("rule ").chain(shelf::keys_after("kind "))
}

pub(crate) fn has_name(name: &str) -> bool {
    shelf::has(&format!("rule {name}")) || shelf::has(&format!("kind {name}"))
}

/// The rules for a provider's type or, with no provider, for a registry module.
pub(crate) fn for_type(
    provider: Option<&ProviderSource>,
    kind: Kind,
    type_name: &Str,
) -> Arc<[Entry]> {
    BY_TYPE.get((provider.cloned(), kind, type_name.clone()), || {
        let (owners, type_name) = match provider {
            Some(source) => {
                (vec![vendors::rule_owner(source), "providers"], vendors::main_name(type_name))
            }
            None => (vec!["modules"], type_name.as_str()),
        };
        let keys = owners.into_iter().flat_map(|owner| {
            [type_name, "*"].map(|filed_as| format!("type {owner} {} {filed_as}", kind.keyword()))
        });
        let lines: String = keys.filter_map(|key| shelf::text(&key)).collect();
        let entry = |line: &str| {
            let mut words = line.split(' ');
            words.next().filter(|pattern| is_match(pattern, type_name))?;
            Entry::read(words)
        };
        lines.lines().filter_map(entry).collect()
    })
}
