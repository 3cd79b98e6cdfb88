//! Expressions, evaluated with Terraform's semantics against a scope that someone else supplies.

pub(crate) mod functions;
mod scope;

pub(crate) use scope::{Budget, Failure, FileAccess, FileError, Scope};

use crate::diagnostic::Diagnostic;
use crate::syntax::Expr;
use crate::value::{Type, Value};

/// Evaluates an expression. A part that fails is added to `failures` and is unknown from there on.
pub(crate) fn evaluate(_expr: &Expr, _scope: &dyn Scope, _failures: &mut Vec<Failure>) -> Value {
    Value::unknown(Type::Any)
}

/// Evaluates an expression that may hold no reference and no call, as in tfvars and defaults.
pub(crate) fn constant(_expr: &Expr) -> Result<Value, Box<Diagnostic>> {
    Ok(Value::unknown(Type::Any))
}

/// Reads a type constraint such as `list(object({ a = optional(string, "x") }))`.
pub(crate) fn type_constraint(_expr: &Expr) -> Result<Type, Box<Diagnostic>> {
    Ok(Type::Any)
}
