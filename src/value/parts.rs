//! The shared contents of collections.

use std::ops::Deref;
use std::sync::Arc;

use super::{Data, Marks, Value};
use crate::source::{Span, Str};

/// What a walk of a whole value would find. Sharing lets a value double at each step, so it is
/// worked out once, as each collection is built.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Summary {
    pub weight: u32,
    pub depth: u16,
    pub marks: Marks,
    pub has_unknown: bool,
    pub has_awaited: bool,
}

impl Summary {
    pub fn of(value: &Value) -> Self {
        let inside = match &value.data {
            Data::Tuple(elements) | Data::List(_, elements) | Data::Set(_, elements) => {
                elements.summary
            }
            Data::Object(entries) | Data::Map(_, entries) => entries.summary,
            Data::String(text) => Self::of_text(text),
            _ => Self {
                has_unknown: !value.is_known(),
                has_awaited: value.awaits_apply(),
                ..Self::default()
            },
        };
        Self {
            weight: inside.weight.saturating_add(1),
            depth: inside.depth.saturating_add(1),
            marks: inside.marks | value.marks,
            ..inside
        }
    }

    fn of_text(text: &str) -> Self {
        Self { weight: u32::try_from(text.len() / 16).unwrap_or(u32::MAX), ..Self::default() }
    }

    fn beside(self, other: Self) -> Self {
        Self {
            weight: self.weight.saturating_add(other.weight),
            depth: self.depth.max(other.depth),
            marks: self.marks | other.marks,
            has_unknown: self.has_unknown || other.has_unknown,
            has_awaited: self.has_awaited || other.has_awaited,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Parts<T> {
    items: Arc<[T]>,
    summary: Summary,
}

/// The contents of a tuple, a list or a set.
pub(crate) type Elements = Parts<Value>;

/// The contents of an object or a map, sorted by key.
pub(crate) type Entries = Parts<Entry>;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key: Str,
    /// Where the key was written, if it was written out.
    pub key_span: Option<Span>,
    pub value: Value,
}

impl Entry {
    pub fn new(key: impl Into<Str>, value: Value) -> Self {
        Self { key: key.into(), key_span: None, value }
    }

    /// The same key, written in the same place, with another value.
    pub fn with_value(&self, value: Value) -> Self {
        Self { key: self.key.clone(), key_span: self.key_span, value }
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.value == other.value
    }
}

impl<T> Default for Parts<T> {
    fn default() -> Self {
        Self { items: Arc::default(), summary: Summary::default() }
    }
}

impl<T> Deref for Parts<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T: PartialEq> PartialEq for Parts<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.items, &other.items) || self.items == other.items
    }
}

impl FromIterator<Value> for Elements {
    fn from_iter<I: IntoIterator<Item = Value>>(elements: I) -> Self {
        let items: Arc<[Value]> = elements.into_iter().collect();
        let summary = items.iter().map(Summary::of).fold(Summary::default(), Summary::beside);
        Self { items, summary }
    }
}

impl From<Vec<Value>> for Elements {
    fn from(elements: Vec<Value>) -> Self {
        elements.into_iter().collect()
    }
}

/// The last entry of a repeated key wins.
impl FromIterator<Entry> for Entries {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        if !entries.is_sorted_by(|a, b| a.key < b.key) {
            entries.reverse();
            entries.sort_by(|a, b| a.key.cmp(&b.key));
            entries.dedup_by(|a, b| a.key == b.key);
        }
        let summary = entries
            .iter()
            .map(|entry| Summary::of(&entry.value).beside(Summary::of_text(&entry.key)))
            .fold(Summary::default(), Summary::beside);
        Self { items: entries.into(), summary }
    }
}

impl Entries {
    pub fn find(&self, key: &str) -> Option<&Entry> {
        self.get(self.binary_search_by(|entry| entry.key.as_str().cmp(key)).ok()?)
    }
}
