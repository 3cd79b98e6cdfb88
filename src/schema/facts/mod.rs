//! What a type demands beyond its structure: validators, conflicts, and what a change replaces.

mod model;

pub(crate) use model::*;
