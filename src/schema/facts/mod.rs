//! What a type demands beyond its structure: validators, conflicts, and what a change replaces.

mod character_class;
mod describe;
mod formats;
mod model;
mod violation;
mod write;

pub(crate) use character_class::class_of;
pub(crate) use describe::listed;
pub(crate) use model::*;
pub(crate) use violation::Violation;

pub(crate) fn parse(
    evidence: Evidence,
    versions: std::sync::Arc<[crate::version::Version]>,
    _section: &str,
) -> Result<TypeFacts, super::TextError> {
    Ok(TypeFacts { evidence, versions, facts: Vec::new() })
}
