//! The structure of a resource type, merged over every sampled version.

use std::sync::Arc;

use super::Samples;
pub(crate) use crate::address::Kind;
use crate::source::Str;
use crate::value::{Field, Type};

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
    /// The samples whose source lacks this block's limits or members, so that a neighbour's stand in.
    pub assumed: Samples,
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

impl Kind {
    /// The kinds that a provider has.
    pub const PROVIDED: [Self; 4] = [Self::Resource, Self::Data, Self::Ephemeral, Self::Provider];

    /// The word that starts such a block, and its section in a stored file.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Resource => "resource",
            Self::Data => "data",
            Self::Ephemeral => "ephemeral",
            Self::Provider => "provider",
            Self::Module => "module",
        }
    }

    pub fn from_keyword(word: &str) -> Option<Self> {
        Self::PROVIDED.into_iter().chain([Self::Module]).find(|kind| kind.keyword() == word)
    }
}

impl Usage {
    /// From the three flags that providers declare.
    pub fn from_flags(required: bool, optional: bool, computed: bool) -> Self {
        match (required, optional, computed) {
            (true, ..) => Self::Required,
            (false, false, true) => Self::ReadOnly,
            (false, true, true) => Self::OptionalComputed,
            (false, _, false) => Self::Optional,
        }
    }
}

impl Shape {
    /// The members of a block or a nested attribute.
    pub fn body(&self) -> Option<&Arc<BodySchema>> {
        match self {
            Self::Attribute(attribute) => attribute.nested.as_ref(),
            Self::Block(block) => Some(&block.body),
        }
    }

    /// The same shape around other members, as they are in `samples`.
    pub fn with_body(&self, body: Arc<BodySchema>, samples: Samples) -> Self {
        match self {
            Self::Block(block) => Self::Block(BlockSchema { body, ..*block }),
            Self::Attribute(attribute) => Self::Attribute(AttributeSchema {
                ty: body.nested_type(attribute.nesting().unwrap_or(Nesting::Single), samples),
                nested: Some(body),
                ..*attribute
            }),
        }
    }
}

impl AttributeSchema {
    /// `None` unless it is a nested attribute.
    pub fn nesting(&self) -> Option<Nesting> {
        self.nested.as_ref().map(|_| match self.ty {
            Type::List(_) => Nesting::List,
            Type::Set(_) => Nesting::Set,
            Type::Map(_) => Nesting::Map,
            _ => Nesting::Single,
        })
    }
}

impl BodySchema {
    /// The type of a nested attribute with these members. It admits what any of `samples` does.
    pub fn nested_type(&self, nesting: Nesting, samples: Samples) -> Type {
        let field = |variants: &[Member]| {
            let mut required = Samples::NONE;
            let mut common = None;
            for member in variants {
                let Shape::Attribute(attribute) = &member.shape else { continue };
                if attribute.usage == Usage::Required {
                    required = required | member.samples;
                }
                let agrees = common.is_none_or(|ty| ty == &attribute.ty);
                common = Some(if agrees { &attribute.ty } else { &Type::Any });
            }
            let field = Field::required(variants.first()?.name.clone(), common?.clone());
            Some(Field { optional: samples.meets(!required), ..field })
        };
        let object = Type::object(self.members.chunk_by(|a, b| a.name == b.name).filter_map(field));
        match nesting {
            Nesting::Single => object,
            Nesting::List => Type::list(object),
            Nesting::Set => Type::set(object),
            Nesting::Map => Type::map(object),
        }
    }

    /// Every shape that the name has had.
    pub fn variants(&self, name: &str) -> &[Member] {
        let start = self.members.partition_point(|member| member.name.as_str() < name);
        let rest = self.members.get(start..).unwrap_or_default();
        rest.get(..rest.iter().take_while(|member| member.name == name).count()).unwrap_or_default()
    }

    /// As `member`, for names joined by dots, through blocks and nested attributes.
    pub fn member_at(&self, path: &str, samples: Samples) -> Option<&Member> {
        let mut names = path.split('.');
        let outermost = self.member(names.next()?, samples)?;
        names.try_fold(outermost, |holder, name| holder.shape.body()?.member(name, samples))
    }

    /// The member as it is in the newest of `samples` that has it.
    pub fn member(&self, name: &str, samples: Samples) -> Option<&Member> {
        let present = self.variants(name).iter().filter(|member| member.samples.meets(samples));
        present.max_by_key(|member| (member.samples & samples).newest())
    }
}
