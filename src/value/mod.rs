//! Terraform's types and values, with typed unknowns and a record of where each value came from.

mod blame;
mod convert;
mod data;
mod describe;
mod number;
mod origin;
mod types;

pub(crate) use convert::{Conversion, ConversionError, DroppedKey, PathStep, convert, unify};
pub(crate) use data::{Data, Entries, Entry, Marks, Unknown, Value};
pub(crate) use number::Number;
pub(crate) use origin::{Derivation, Hop, InstanceId, Origin};
pub(crate) use types::{Field, Type};
