//! What a type demands beyond its structure: validators, conflicts, and what a change replaces.

mod character_class;
mod describe;
mod formats;
mod model;
mod violation;
mod write;

pub(crate) use character_class::class_of;
pub(crate) use model::*;
pub(crate) use violation::Violation;
