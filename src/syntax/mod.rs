//! Text in, a spanned tree out.

mod guards;
mod json;
mod lower;
mod mistake;
mod native;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod walk;

pub(crate) use guards::{starts_top_level_block, tokenise_leniently, unescape};
pub(crate) use json::json_blocks;
pub(crate) use tokens::{Item, Token, TokenKind, Tokens};
pub(crate) use tree::*;

use crate::diagnostic::{Diagnostic, RuleId};
use crate::source::SourceFile;
use mistake::{Checked, Mistake, Place};

/// No tree is deeper than this, so it is safe to walk one by recursion.
const MAX_TREE_DEPTH: usize = 256;

/// In one argument. No value may have more elements, and each takes some hundred bytes to parse.
const MOST_VALUES: usize = 1_000_000;
/// In a file whose tokens are wanted.
pub(crate) const MOST_TOKENS: usize = 4_000_000;

/// What a file is for. JSON needs this to tell blocks from arguments and templates from text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grammar {
    Module,
    Variables,
    TflintConfig,
    Other,
}

/// Parses a file, as JSON if its name ends in `.json`. Whatever survives its errors is returned.
pub(crate) fn parse(source: &SourceFile, grammar: Grammar) -> (File, Vec<Diagnostic>) {
    let report = |mistake: Mistake| mistake.report(Place::whole(source.id));
    let (mut file, mut diagnostics) = if let Some(mistake) = utf16(source) {
        (File::default(), vec![report(*mistake)])
    } else if source.name().ends_with(".json") {
        json::file(source, grammar)
    } else {
        let (file, mistakes) = native::file(source);
        (file, mistakes.into_iter().map(report).collect())
    };
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    file.is_incomplete = diagnostics.iter().any(|found| found.rule != RuleId::DUPLICATE_DEFINITION);
    (file, diagnostics)
}

/// The tokens of a file in native syntax, or its first mistake. No tree is built.
pub(crate) fn tokenise(source: &SourceFile) -> Result<Tokens, Box<Diagnostic>> {
    utf16(source)
        .map_or_else(|| guards::scan_tokens(&source.text, &source.invalid_bytes), Err)
        .map_err(|mistake| Box::new(mistake.report(Place::whole(source.id))))
}

/// Parses a whole file as one expression, as `--var` needs.
pub(crate) fn parse_expression(source: &SourceFile) -> Result<Expr, Box<Diagnostic>> {
    parse_whole(source, native::expression)
}

/// Parses a whole file as a template, as `templatefile` needs.
pub(crate) fn parse_template(source: &SourceFile) -> Result<Expr, Box<Diagnostic>> {
    parse_whole(source, native::template)
}

fn parse_whole(
    source: &SourceFile,
    parser: fn(&str, Place, usize) -> Checked<Expr>,
) -> Result<Expr, Box<Diagnostic>> {
    let place = Place::whole(source.id);
    match source.invalid_bytes.first() {
        Some(&(at, _)) => Err(Mistake::not_utf8(at as usize)),
        None => parser(&source.text, place, 0),
    }
    .map_err(|mistake| Box::new(mistake.report(place)))
}

fn utf16(source: &SourceFile) -> Option<Box<Mistake>> {
    source.marked_as.is_some_and(|encoding| encoding != encoding_rs::UTF_8).then(|| {
        Mistake::new(
            0..1,
            "this file is in UTF-16, which Terraform cannot read",
            "save it as UTF-8",
        )
    })
}
