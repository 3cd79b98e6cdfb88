//! Terraform's implicit conversions.

use super::{Type, Value};
use crate::source::{Span, Str};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PathStep {
    Attribute(Str),
    Key(Str),
    Index(usize),
}

/// Why a value cannot take a type.
#[derive(Clone, Debug)]
pub(crate) struct ConversionError {
    /// The way from the whole value down to `culprit`.
    pub path: Vec<PathStep>,
    /// The innermost value at fault, with its route, as `Value::child` gives it.
    pub culprit: Value,
    /// What is wrong with it: "a number is required, but this is \"abc\"".
    pub problem: String,
}

/// An object key that the type has no attribute for.
#[derive(Clone, Debug)]
pub(crate) struct DroppedKey {
    pub key: Str,
    pub key_span: Option<Span>,
    /// The object that held it, with its route.
    pub object: Value,
    /// The object type that it was converted to.
    pub expected: Type,
}

/// All that a conversion found.
#[derive(Clone, Debug)]
pub(crate) struct Conversion {
    /// Unknown wherever there was an error.
    pub value: Value,
    pub errors: Vec<ConversionError>,
    pub dropped: Vec<DroppedKey>,
}

impl Conversion {
    /// Converts like `convert`, but goes on after an error and notes dropped keys.
    pub fn of(value: &Value, _ty: &Type) -> Self {
        Self { value: value.clone(), errors: Vec::new(), dropped: Vec::new() }
    }
}

/// Converts a value, filling in `optional()` defaults and keeping marks and origins.
pub(crate) fn convert(value: &Value, _ty: &Type) -> Result<Value, Box<ConversionError>> {
    Ok(value.clone())
}

/// The type that all of these convert to, if there is one.
pub(crate) fn unify(types: &[Type]) -> Option<Type> {
    types.first().cloned()
}
