mod hostile;
mod mistakes;
mod print;
mod valid;

use std::sync::Arc;

use super::{File, Grammar, parse};
use crate::diagnostic::Diagnostic;
use crate::source::{SourceFile, Sources};
pub(super) use print::{print_body, print_expr};

pub(super) fn source(name: &str, text: impl Into<Vec<u8>>) -> Arc<SourceFile> {
    Sources::default().add(name, text.into())
}

/// The tree of a module's file that must be valid.
pub(super) fn valid(source: &SourceFile) -> File {
    let (file, diagnostics) = parse(source, Grammar::Module);
    assert_eq!(diagnostics, [], "{}", source.text);
    assert!(!file.is_incomplete);
    file
}

/// Each finding as `line: message`.
pub(super) fn located(source: &SourceFile, diagnostics: &[Diagnostic]) -> Vec<String> {
    let line = |found: &Diagnostic| source.line_of(found.span.start);
    diagnostics.iter().map(|found| format!("{}: {}", line(found), found.message)).collect()
}
