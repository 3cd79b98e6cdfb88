//! Giving the elements of a collection of `any` one type.

use super::{Data, Type, Value, convert, unify};

pub(super) enum Likeness {
    /// The elements now have this type.
    Alike(Type),
    /// Terraform refuses a null of no type among collections, but a null that has no type here
    /// may have one there.
    Doubtful,
    Unlike,
}

/// An unknown of no type stays so, and may be the string that lets numbers and bools mix.
pub(super) fn make_alike(elements: &mut [Value], wanted: &Type, is_map: bool) -> Likeness {
    let has_untyped = elements.iter().any(Value::is_untyped_unknown);
    let types: Vec<_> = elements.iter().map(Value::ty).collect();
    let mut typed: Vec<_> = types.iter().filter(|ty| !ty.is_any()).cloned().collect();
    typed.dedup();
    let unified = match unify(&typed) {
        Some(unified) => unified,
        None if typed.is_empty() => return Likeness::Alike(wanted.concrete()),
        None if has_untyped => return Likeness::Alike(Type::Any),
        None => return Likeness::Unlike,
    };
    let has_bare_null =
        elements.iter().any(|element| matches!(element.data, Data::Null(Type::Any)));
    if has_bare_null && !unified.is_primitive() && !(is_map && typed.len() == 1) {
        return Likeness::Doubtful;
    }
    let is_settled = !has_untyped || unified == Type::String;
    for (element, ty) in elements.iter_mut().zip(types) {
        if ty == unified || (!is_settled && element.is_untyped_unknown()) {
            continue;
        }
        match convert(element, &unified) {
            Ok(converted) => *element = converted,
            Err(_) => return Likeness::Unlike,
        }
    }
    if unified.has_any() {
        let mut types = elements.iter().filter(|element| element.is_wholly_known()).map(Value::ty);
        if types.next().is_some_and(|first| types.any(|ty| ty != first)) {
            return Likeness::Doubtful;
        }
    }
    Likeness::Alike(if is_settled { unified } else { Type::Any })
}
