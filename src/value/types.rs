use std::sync::Arc;

use super::Value;
use crate::source::Str;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Type {
    /// As a constraint, anything; as the type of a value, not yet known.
    #[default]
    Any,
    Bool,
    Number,
    String,
    List(Arc<Type>),
    Set(Arc<Type>),
    Map(Arc<Type>),
    Tuple(Arc<[Type]>),
    /// Sorted by name.
    Object(Arc<[Field]>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Field {
    pub name: Str,
    pub ty: Type,
    pub optional: bool,
    /// The second argument of `optional()`.
    pub default: Option<Value>,
}

impl Field {
    pub fn required(name: impl Into<Str>, ty: Type) -> Self {
        Self { name: name.into(), ty, optional: false, default: None }
    }
}

impl Type {
    pub fn list(element: Self) -> Self {
        Self::List(Arc::new(element))
    }

    pub fn set(element: Self) -> Self {
        Self::Set(Arc::new(element))
    }

    pub fn map(element: Self) -> Self {
        Self::Map(Arc::new(element))
    }

    pub fn object(fields: impl IntoIterator<Item = Field>) -> Self {
        let mut fields: Vec<_> = fields.into_iter().collect();
        fields.sort_by(|a, b| a.name.cmp(&b.name));
        Self::Object(fields.into())
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        let Self::Object(fields) = self else {
            return None;
        };
        fields.get(fields.binary_search_by(|field| field.name.as_str().cmp(name)).ok()?)
    }

    /// The element type of a list, set or map.
    pub fn element(&self) -> Option<&Self> {
        match self {
            Self::List(element) | Self::Set(element) | Self::Map(element) => Some(element),
            _ => None,
        }
    }

    pub fn is_primitive(&self) -> bool {
        matches!(self, Self::Bool | Self::Number | Self::String)
    }
}
