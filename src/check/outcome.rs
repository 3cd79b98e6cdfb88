use crate::diagnostic::{Diagnostic, Unchecked};
use crate::module::ParsedFile;
use crate::source::{Sources, Span};

/// The raw result of checking one group of modules that call each other.
#[derive(Debug)]
pub(crate) struct Outcome<'a> {
    pub sources: &'a Sources,
    /// The files that count as checked.
    pub files: Vec<ParsedFile>,
    pub modules: usize,
    /// Without repeats, but not yet filtered by rule selection, excludes or ignore comments.
    pub diagnostics: Vec<Diagnostic>,
    pub unchecked: Vec<Unchecked>,
    /// Text that holds a sensitive value, which no excerpt may show.
    pub secrets: Vec<Span>,
}

impl<'a> Outcome<'a> {
    pub fn empty(sources: &'a Sources) -> Self {
        let (files, diagnostics, unchecked, secrets) = Default::default();
        Self { sources, files, modules: 0, diagnostics, unchecked, secrets }
    }
}
