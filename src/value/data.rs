use std::sync::Arc;

use super::{Field, Number, Origin, Type};
use crate::source::{Span, Str};

/// A value, cheap to clone. `==` compares the data alone.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    pub data: Data,
    pub marks: Marks,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Data {
    Unknown(Unknown),
    Null(Type),
    Bool(bool),
    Number(Number),
    String(Str),
    Tuple(Arc<[Value]>),
    /// The element type and the elements.
    List(Type, Arc<[Value]>),
    /// In Terraform's order, without repeats.
    Set(Type, Arc<[Value]>),
    Object(Entries),
    Map(Type, Entries),
}

/// A value that only a plan, or the caller, can supply.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Unknown {
    pub ty: Type,
    pub not_null: bool,
}

/// Properties that pass from a value to everything made from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u8);

impl Marks {
    pub const NONE: Self = Self(0);
    pub const SENSITIVE: Self = Self(1);
    /// Read from another resource's argument, which its provider may still respell.
    pub const FROM_RESOURCE: Self = Self(2);

    pub fn has(self, mark: Self) -> bool {
        self.0 & mark.0 != 0
    }

    pub fn without(self, mark: Self) -> Self {
        Self(self.0 & !mark.0)
    }
}

impl std::ops::BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The contents of an object or a map, sorted by key.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Entries(Arc<[Entry]>);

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
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.value == other.value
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
        Self(entries.into())
    }
}

impl Entries {
    pub fn find(&self, key: &str) -> Option<&Entry> {
        self.0.get(self.0.binary_search_by(|entry| entry.key.as_str().cmp(key)).ok()?)
    }
}

impl std::ops::Deref for Entries {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.0
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.data == other.data
    }
}

impl From<Data> for Value {
    fn from(data: Data) -> Self {
        Self { data, marks: Marks::NONE, origin: Origin::Nowhere }
    }
}

impl Value {
    pub fn unknown(ty: Type) -> Self {
        Data::Unknown(Unknown { ty, not_null: false }).into()
    }

    pub fn null() -> Self {
        Data::Null(Type::Any).into()
    }

    pub fn bool(value: bool) -> Self {
        Data::Bool(value).into()
    }

    pub fn number(value: impl Into<Number>) -> Self {
        Data::Number(value.into()).into()
    }

    pub fn string(value: impl Into<Str>) -> Self {
        Data::String(value.into()).into()
    }

    pub fn tuple(elements: impl IntoIterator<Item = Self>) -> Self {
        Data::Tuple(elements.into_iter().collect()).into()
    }

    pub fn object(entries: impl IntoIterator<Item = Entry>) -> Self {
        Data::Object(entries.into_iter().collect()).into()
    }

    pub fn with_origin(mut self, origin: Origin) -> Self {
        self.origin = origin;
        self
    }

    pub fn marked(mut self, marks: Marks) -> Self {
        self.marks = self.marks | marks;
        self
    }

    /// One of this collection's own elements, with the collection's marks and route added.
    pub fn child(&self, element: &Self) -> Self {
        Self {
            data: element.data.clone(),
            marks: element.marks | self.marks,
            origin: element.origin.within(&self.origin),
        }
    }

    /// An attribute or map element, as `child` gives it.
    pub fn get(&self, key: &str) -> Option<Self> {
        self.entries()?.find(key).map(|entry| self.child(&entry.value))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.data, Data::Null(_))
    }

    /// A known collection may still hold unknowns.
    pub fn is_known(&self) -> bool {
        !matches!(self.data, Data::Unknown(_))
    }

    pub fn is_wholly_known(&self) -> bool {
        self.is_known() && self.parts().all(Self::is_wholly_known)
    }

    /// Its own marks and those of everything inside it.
    pub fn deep_marks(&self) -> Marks {
        self.parts().fold(self.marks, |marks, part| marks | part.deep_marks())
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Data::Bool(value) = self.data { Some(value) } else { None }
    }

    pub fn as_number(&self) -> Option<&Number> {
        if let Data::Number(number) = &self.data { Some(number) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Data::String(text) = &self.data { Some(text) } else { None }
    }

    /// A string, number or bool as the string that Terraform would convert it to.
    pub fn to_text(&self) -> Option<Str> {
        match &self.data {
            Data::String(text) => Some(text.clone()),
            Data::Number(number) => Some(number.to_string().into()),
            Data::Bool(value) => Some(Str::new_static(if *value { "true" } else { "false" })),
            _ => None,
        }
    }

    /// The bare elements of a tuple, list or set.
    pub fn elements(&self) -> Option<&[Self]> {
        match &self.data {
            Data::Tuple(elements) | Data::List(_, elements) | Data::Set(_, elements) => {
                Some(elements)
            }
            _ => None,
        }
    }

    /// The bare entries of an object or map.
    pub fn entries(&self) -> Option<&Entries> {
        match &self.data {
            Data::Object(entries) | Data::Map(_, entries) => Some(entries),
            _ => None,
        }
    }

    /// The bare values directly inside any kind of collection.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let entries = self.entries().map_or(&[][..], |entries| entries);
        self.elements().unwrap_or_default().iter().chain(entries.iter().map(|entry| &entry.value))
    }

    pub fn ty(&self) -> Type {
        match &self.data {
            Data::Unknown(Unknown { ty, .. }) | Data::Null(ty) => ty.clone(),
            Data::Bool(_) => Type::Bool,
            Data::Number(_) => Type::Number,
            Data::String(_) => Type::String,
            Data::Tuple(elements) => Type::Tuple(elements.iter().map(Self::ty).collect()),
            Data::List(element, _) => Type::list(element.clone()),
            Data::Set(element, _) => Type::set(element.clone()),
            Data::Map(element, _) => Type::map(element.clone()),
            Data::Object(entries) => Type::Object(
                entries
                    .iter()
                    .map(|entry| Field::required(entry.key.clone(), entry.value.ty()))
                    .collect(),
            ),
        }
    }
}
