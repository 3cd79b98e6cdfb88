//! Reading and building maps and objects.

use std::collections::BTreeMap;

use super::call::{Call, Outcome, Stop, element_type, kind_of, sure};
use super::signature::{ANY, Function, MAPPING, ORDERED, Parameter, STRING, STRINGS, Shape};
use crate::source::Str;
use crate::suggest;
use crate::value::{Data, Entry, Origin, Type, Value, convert};

const LISTS_BY_KEY: Parameter = Parameter::of(Shape::Map(&Shape::List(&Shape::String)));
const LOOKUP: &[Parameter] = &[MAPPING.passed_on(), STRING.or_unknown(), ANY.or_null().untouched()];

pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("lookup", LOOKUP, ANY, lookup).between(2, 3),
    Function::new("merge", &[ANY.or_null().passed_on()], ANY, merge).at_least(0),
    Function::new("keys", &[MAPPING.passed_on()], ANY, keys),
    Function::new("transpose", &[LISTS_BY_KEY], LISTS_BY_KEY, transpose),
    Function::new("values", &[MAPPING.passed_on()], ANY, values),
    Function::new("zipmap", &[STRINGS, ORDERED.passed_on()], ANY, zip_map),
];

fn is_map(value: &Value) -> bool {
    kind_of(value) == Some("a map")
}

/// A map's parts as a list, or an object's as a tuple.
fn listed(call: &Call<'_>, ty: Type, part: impl Fn(Entry) -> Value) -> Outcome {
    match (is_map(call.value(0)?), call.entries(0)) {
        (true, Ok(entries)) => Ok(Value::list(ty, entries.map(part))),
        (true, Err(_)) => Ok(Value::not_null(Type::list(ty))),
        (false, entries) => Ok(Value::tuple(entries?.map(part))),
    }
}

fn keys(call: &Call<'_>) -> Outcome {
    let mapping = call.value(0)?;
    listed(call, Type::String, |entry| {
        let written = entry.key_span.map(|span| Origin::Written(span).within(&mapping.origin));
        Value::string(entry.key).with_origin(written.unwrap_or_default())
    })
}

fn values(call: &Call<'_>) -> Outcome {
    listed(call, element_type(call.value(0)?), |entry| entry.value)
}

fn lookup(call: &Call<'_>) -> Outcome {
    let mapping = call.value(0)?;
    let ty = element_type(mapping);
    let mut default = call.values.get(2).cloned();
    // A map's default must suit its elements even when it is not used.
    if let Some(default) = default.as_mut().filter(|_| ty != Type::Any) {
        call.visit(default)?;
        *default = convert(default, &ty)
            .map_err(|_| if ty.has_any() { Stop::Unknown } else { call.inconvertible(2, &ty) })?;
    }
    let (Some(entries), Ok(key)) = (mapping.entries(), call.text(1)) else {
        return Ok(Value::unknown(ty));
    };
    if let Some(found) = mapping.get(key) {
        return Ok(found);
    }
    if let Some(default) = default {
        // Elements of an open type may yet decide what the default converts to.
        let is_settled = !is_map(mapping) || !ty.has_any() || mapping.is_wholly_known();
        return sure(is_settled).map(|()| default);
    }
    let why = if call.has_sensitive_argument() { "" } else { mapping.why_it_lacks(key) };
    let shown = call.shown(1);
    let mut failure = call.failure(1, format!("finds no key {shown} and has no default{why}"));
    let nearest = suggest::nearest(key, entries.iter().map(|entry| entry.key.as_str()));
    if let Some(nearest) = nearest.filter(|_| !call.has_sensitive_argument()) {
        failure.diagnostic = failure.diagnostic.help(format!("did you mean `{}`?", nearest.name));
    }
    Err(Stop::Failed(vec![failure]))
}

fn merge(call: &Call<'_>) -> Outcome {
    let mut follows_untyped = false;
    for (index, value) in call.values.iter().enumerate() {
        match kind_of(value) {
            Some("a map" | "an object") => {}
            None => follows_untyped = true,
            // Terraform checks no types after an untyped argument, and then reads nothing of these.
            Some(_) if follows_untyped && (value.is_null() || !value.is_known()) => {}
            Some(_) if follows_untyped && value.elements().is_some_and(<[_]>::is_empty) => {}
            Some(_) => return Err(call.wrong_kind(index, "maps or objects")),
        }
    }
    let shared =
        call.values.first().map(element_type).filter(|ty| {
            call.values.iter().all(|value| is_map(value) && element_type(value) == *ty)
        });
    if !call.values.iter().all(Value::is_known) {
        return Ok(Value::not_null(shared.filter(|ty| !ty.has_any()).map_or(Type::Any, Type::map)));
    }
    let mut entries = Vec::new();
    for (index, _) in call.values.iter().enumerate().filter(|(_, value)| !value.is_null()) {
        entries.extend(call.entries(index)?);
    }
    Ok(match shared {
        Some(ty) => Value::map(ty, entries),
        None => Value::object(entries),
    })
}

fn transpose(call: &Call<'_>) -> Outcome {
    let mut keys_by_value: BTreeMap<Str, Vec<Value>> = BTreeMap::new();
    for Entry { key, value, .. } in call.entries(0)? {
        let null = || call.fail_for(0, &value, "cannot take null as a list or in one");
        for element in value.elements().ok_or_else(null)? {
            let keys = keys_by_value.entry(element.to_text().ok_or_else(null)?).or_default();
            keys.push(Value::string(key.clone()));
        }
    }
    let entries = keys_by_value
        .into_iter()
        .map(|(value, keys)| Entry::new(value, Value::list(Type::String, keys)));
    Ok(Value::map(Type::list(Type::String), entries))
}

fn zip_map(call: &Call<'_>) -> Outcome {
    let (keys, values) = (call.present_elements(0)?, call.elements(1)?);
    if keys.len() != values.len() {
        let count = |index, all: &[Value]| call.show(index, &Value::number(all.len()));
        let (keys, values) = (count(0, &keys), count(1, &values));
        let problem = format!("needs as many values as keys, but has {values} for {keys}");
        return Err(call.fail(1, problem));
    }
    let entries = keys.iter().zip(values).filter_map(|(key, value)| {
        let key_span = if let Origin::Written(span) = key.origin { Some(span) } else { None };
        Some(Entry { key: key.to_text()?, key_span, value })
    });
    Ok(match &call.value(1)?.data {
        Data::List(ty, _) => Value::map(ty.clone(), entries),
        _ => Value::object(entries),
    })
}
