//! Reading Go, one declaration at a time and only when it is asked for.

mod expressions;
mod lexer;
mod parser;
mod program;
mod syntax;

pub(super) use program::{Declaration, Program};
pub(super) use syntax::*;
