//! The structure of a resource type, merged over every sampled version.

use std::sync::Arc;

use super::Samples;
use crate::source::Str;
use crate::value::Type;

/// What a schema describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Resource,
    Data,
    Ephemeral,
    /// A `provider` block. Its type name is the last part of the source address.
    Provider,
    /// A module call. Its type name is the module's source.
    Module,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypeSchema {
    /// The samples that have this type.
    pub samples: Samples,
    pub deprecation: Option<Deprecation>,
    pub body: Arc<BodySchema>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BodySchema {
    /// Sorted by name. A member whose shape changed is here once per shape, with disjoint samples.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Member {
    pub name: Str,
    pub samples: Samples,
    pub shape: Shape,
    pub deprecation: Option<Deprecation>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deprecation {
    pub samples: Samples,
    /// The name to use instead.
    pub replacement: Option<Str>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Attribute(AttributeSchema),
    Block(BlockSchema),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AttributeSchema {
    /// For a nested attribute, the type that its members add up to, with optional fields marked.
    pub ty: Type,
    pub usage: Usage,
    pub sensitive: bool,
    pub write_only: bool,
    /// The members of a nested attribute, which is written with `=` and braces.
    pub nested: Option<Arc<BodySchema>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usage {
    Required,
    Optional,
    /// The provider fills it in when it is unset.
    OptionalComputed,
    ReadOnly,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BlockSchema {
    pub nesting: Nesting,
    pub min: u32,
    pub max: Option<u32>,
    pub body: Arc<BodySchema>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nesting {
    Single,
    List,
    Set,
    /// Each block has one label.
    Map,
}

impl BodySchema {
    /// Every shape that the name has had.
    pub fn variants(&self, name: &str) -> &[Member] {
        let start = self.members.partition_point(|member| member.name.as_str() < name);
        let rest = self.members.get(start..).unwrap_or_default();
        rest.get(..rest.iter().take_while(|member| member.name == name).count()).unwrap_or_default()
    }

    /// The member as it is in the newest of `samples` that has it.
    pub fn member(&self, name: &str, samples: Samples) -> Option<&Member> {
        let present = self.variants(name).iter().filter(|member| member.samples.meets(samples));
        present.max_by_key(|member| (member.samples & samples).newest())
    }
}
