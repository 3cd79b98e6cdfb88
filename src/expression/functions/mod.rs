//! The built-in functions of Terraform and OpenTofu.
//!
//! An unknown here may stand for a value that Terraform knows. So a function fails only if it
//! would for every such value, and gives unknown wherever Terraform's answer is in doubt.

mod awaiting;
mod call;
mod characters;
mod conversion;
mod csv;
mod damage;
mod date;
mod decoding;
mod encoding;
mod filesystem;
mod format;
mod format_number;
mod hash;
mod json;
mod list;
mod map;
mod misuse;
mod network;
mod numeric;
mod pattern;
mod positions;
mod search;
mod sensitivity;
mod set;
mod signature;
mod string;
mod supplied;
mod template;
#[cfg(test)]
mod tests;
mod yaml_decode;
mod yaml_encode;
mod yaml_events;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(super) use decoding::decode;
pub(crate) use misuse::misuse;
pub(super) use positions::Positions;
pub(crate) use signature::{ANY, BOOL, Function, MAPPING, STRING};
pub(crate) use supplied::{Functions, Refusal};

use crate::source::Span;
use crate::value::Value;

static FAMILIES: &[&[Function]] = &[
    conversion::FUNCTIONS,
    map::FUNCTIONS,
    search::FUNCTIONS,
    list::FUNCTIONS,
    format::FUNCTIONS,
    string::FUNCTIONS,
    pattern::FUNCTIONS,
    json::FUNCTIONS,
    network::FUNCTIONS,
    numeric::FUNCTIONS,
    set::FUNCTIONS,
    filesystem::FUNCTIONS,
    template::FUNCTIONS,
    sensitivity::FUNCTIONS,
    encoding::FUNCTIONS,
    hash::FUNCTIONS,
    date::FUNCTIONS,
    yaml_decode::FUNCTIONS,
    yaml_encode::FUNCTIONS,
    csv::FUNCTIONS,
];

static BY_NAME: LazyLock<FxHashMap<&str, &Function>> =
    LazyLock::new(|| all().map(|function| (function.name, function)).collect());

/// An evaluated argument and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub value: Value,
    pub span: Span,
}

fn all() -> impl Iterator<Item = &'static Function> {
    FAMILIES.iter().copied().flatten()
}

/// Finds a function by the name written in a call. `try` and `can` are here for their names and
/// arity; the evaluator runs them itself. `convert`, which takes a type, gives unknown.
pub(crate) fn find(name: &str) -> Option<&'static Function> {
    BY_NAME.get(crate::syntax::function_name(name)).copied()
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    all().map(|function| function.name)
}
