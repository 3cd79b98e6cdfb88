//! The checks. `list.rs` names each of them, and `docs/contributing/checks.md` says how to add one.

mod azapi;
mod check;
mod documents;
mod language;
mod list;
mod run;
mod schema;
mod style;
pub(crate) mod terragrunt;
#[cfg(test)]
mod tests;
mod uses;
mod values;
mod walk;

pub(crate) use azapi::unchecked_type;
use check::{Check, Context, LooksAt};
pub(crate) use run::Checks;
pub(crate) use style::lookup_without_default::{is_checked_statically, is_plain_key};
pub(crate) use style::unused_declaration::used_declarations;
use uses::Uses;
pub(crate) use values::decoding::decode_ahead;
use walk::Site;
