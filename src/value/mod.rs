//! Terraform's types and values, with typed unknowns and a record of where each value came from.

mod alike;
mod blame;
mod compare;
mod convert;
mod data;
mod decimal;
mod describe;
mod digest;
mod fingerprint;
mod making;
mod marks;
mod near_keys;
mod number;
mod origin;
mod outline;
mod parts;
mod signature;
mod types;
mod unicode;
mod unify;
mod unknown;

pub(crate) use blame::MOST_LABELS;
pub(crate) use convert::{Conversion, ConversionError, DroppedKey, PathStep, convert};
pub(crate) use data::{Data, Value};
pub(crate) use fingerprint::hash_of;
pub(crate) use making::{Making, Piece};
pub(crate) use marks::Marks;
pub(crate) use number::Number;
pub(crate) use origin::{Derivation, Hop, InstanceId, Origin};
pub(crate) use outline::Outline;
pub(crate) use parts::{Elements, Entries, Entry};
pub(crate) use signature::Signer;
pub(crate) use types::{Field, Type};
pub(crate) use unicode::is_known_to_terraform;
pub(crate) use unify::unify;
pub(crate) use unknown::{Cause, Reads, Unknown};
