//! Turns what providers and modules publish into the text of `schemas/`.

mod files;
pub(crate) mod module;
pub(crate) mod probe;
pub(crate) mod provider;
