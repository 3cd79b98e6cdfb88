//! One folder's files as typed declarations, with overrides merged.

mod model;

pub(crate) use model::*;

use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::source::SourceFile;
use crate::syntax::File;

/// A file and its tree.
#[derive(Clone, Debug)]
pub(crate) struct ParsedFile {
    pub source: Arc<SourceFile>,
    pub tree: Arc<File>,
}

/// Builds a module from its files, given in name order, and reports what is wrong with their
/// structure. It looks at no other module and no provider's schema, and resolves no reference.
pub(crate) fn decode(_files: &[ParsedFile], _diagnostics: &mut Vec<Diagnostic>) -> Module {
    Module::default()
}
