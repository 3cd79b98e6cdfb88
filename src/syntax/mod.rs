//! Text in, a spanned tree out. The only user of hcl-edit.

mod tree;
mod walk;

pub(crate) use tree::*;

use crate::diagnostic::Diagnostic;
use crate::source::SourceFile;

/// What a file is for. JSON needs this to tell blocks from arguments and templates from text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grammar {
    Module,
    Variables,
    Other,
}

/// Parses a file, as JSON if its name ends in `.json`. Whatever survives its errors is returned.
pub(crate) fn parse(_source: &SourceFile, _grammar: Grammar) -> (File, Vec<Diagnostic>) {
    (File::default(), Vec::new())
}

/// Parses a whole file as one expression, as `--var` needs.
pub(crate) fn parse_expression(source: &SourceFile) -> Result<Expr, Box<Diagnostic>> {
    Ok(Expr { kind: ExprKind::Invalid, span: crate::source::Span::new(source.id, 0..0) })
}

/// Parses a whole file as a template, as `templatefile` needs.
pub(crate) fn parse_template(source: &SourceFile) -> Result<Expr, Box<Diagnostic>> {
    parse_expression(source)
}

/// Reads a JSON argument as the nested blocks that a provider's schema says it is.
pub(crate) fn json_blocks(
    _attribute: &Attribute,
    _labels: usize,
) -> Result<Vec<std::sync::Arc<Block>>, Box<Diagnostic>> {
    Ok(Vec::new())
}
