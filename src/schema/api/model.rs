//! What is kept of Azure's types: only what the provider's validation looks at.

use std::collections::BTreeMap;

use crate::schema::Samples;
use crate::source::Str;

/// The types of one namespace.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Listing {
    /// By name in lower case.
    pub types: BTreeMap<Str, ListedType>,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct ListedType {
    /// As Azure spells it, with its namespace.
    pub name: Str,
    pub api_versions: Vec<(Str, Samples)>,
}

/// The body of one type at one API version.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Definition {
    pub samples: Samples,
    /// Objects refer to each other by name, in cycles too. One that is absent has no properties.
    pub objects: BTreeMap<Str, Vec<(Property, Samples)>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Property {
    pub key: Key,
    pub is_required: bool,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    Named(Str),
    /// Any name that is not listed.
    Other,
    /// The property whose value chooses a `Case`.
    Discriminator(Str),
    /// Its shape is the object with the further properties that this value brings.
    Case(Str),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Any,
    ReadOnly,
    Bool,
    Number,
    /// Its length is in bytes.
    String {
        length: Bounds,
        pattern: Option<Str>,
    },
    OneOf(Vec<Str>),
    List {
        length: Bounds,
        element: Box<Self>,
    },
    Object(Str),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bounds {
    pub least: Option<u64>,
    pub most: Option<u64>,
}

impl Listing {
    pub fn find(&self, type_name: &str) -> Option<&ListedType> {
        self.types.get(type_name.to_lowercase().as_str())
    }
}

impl ListedType {
    /// The releases that have it at any API version.
    pub fn samples(&self) -> Samples {
        self.api_versions.iter().map(|(_, samples)| *samples).collect()
    }

    pub fn samples_of(&self, api_version: &str) -> Samples {
        let found = self.api_versions.iter().find(|(known, _)| known == api_version);
        found.map_or(Samples::NONE, |(_, samples)| *samples)
    }
}

impl Definition {
    /// The name of the object that is the body itself.
    pub const BODY: &str = ".";

    pub fn properties(
        &self,
        object: &str,
        sample: Samples,
    ) -> impl Iterator<Item = &Property> + use<'_> {
        let all = self.objects.get(object).into_iter().flatten();
        all.filter(move |(_, samples)| samples.meets(sample)).map(|(property, _)| property)
    }
}
