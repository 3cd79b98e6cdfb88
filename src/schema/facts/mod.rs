//! What a type demands beyond its structure: validators, conflicts, and what a change replaces.

mod character_class;
mod describe;
mod fault;
mod folder;
pub(crate) mod formats;
mod model;
mod outlines;
mod pattern;
mod read;
#[cfg(test)]
mod tests;
mod violation;
mod write;

pub(crate) use character_class::class_of;
pub(crate) use describe::bounds;
pub(crate) use fault::Tested;
pub(crate) use folder::{Learnt, amend, merge};
pub(crate) use model::*;
pub(crate) use read::{FactsFile, parse, parse_claim};
pub(crate) use violation::{Explanation, Violation};
