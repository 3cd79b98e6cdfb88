//! Explicit type conversions, and the functions that the evaluator runs itself.

use super::call::{Call, Outcome, unpredictable};
use super::signature::{ANY, Function, Parameter};
use crate::value::{Type, convert};

const VALUE: Parameter = ANY.or_null().passed_on();

// A null converts to a null, so no result here can be promised as a not-null type.
pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("try", &[VALUE], ANY, unpredictable).at_least(1),
    Function::new("can", &[VALUE], ANY, unpredictable),
    Function::new("convert", &[VALUE, VALUE], ANY, unpredictable),
    Function::new("tobool", &[VALUE], ANY, |call| to(call, &Type::Bool)),
    Function::new("tolist", &[VALUE], ANY, |call| to(call, &Type::list(Type::Any))),
    Function::new("tomap", &[VALUE], ANY, |call| to(call, &Type::map(Type::Any))),
    Function::new("tonumber", &[VALUE], ANY, |call| to(call, &Type::Number)),
    Function::new("toset", &[VALUE], ANY, |call| to(call, &Type::set(Type::Any))),
    Function::new("tostring", &[VALUE], ANY, |call| to(call, &Type::String)),
];

fn to(call: &Call<'_>, ty: &Type) -> Outcome {
    let value = call.value(0)?;
    call.visit(value)?;
    convert(value, ty).map_err(|_| call.inconvertible(0, ty))
}
