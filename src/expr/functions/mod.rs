//! The built-in functions of Terraform and OpenTofu.

use super::{Failure, Scope};
use crate::source::Span;
use crate::value::{Type, Value};

#[derive(Debug)]
pub(crate) struct Function {
    pub name: &'static str,
}

/// An evaluated argument and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub value: Value,
    pub span: Span,
}

/// Finds a function by the name written in a call. `try` and `can` are here for their names and
/// arity; the evaluator runs them itself.
pub(crate) fn find(_name: &str) -> Option<&'static Function> {
    None
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    std::iter::empty()
}

impl Function {
    /// The fewest arguments that it takes, and the most.
    pub fn arity(&self) -> (usize, Option<usize>) {
        (0, None)
    }

    /// Converts the arguments, calls the function, and gives the result its marks and origin.
    /// With a wrong number of arguments the result is unknown: a separate walk reports that.
    pub fn call(
        &self,
        _span: Span,
        _arguments: Vec<Argument>,
        _scope: &dyn Scope,
        _failures: &mut Vec<Failure>,
    ) -> Value {
        Value::unknown(Type::Any)
    }
}
