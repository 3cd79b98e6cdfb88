//! Searching and replacing with regular expressions.

use std::sync::Arc;

use super::call::{Call, Outcome, Stop, string};
use super::signature::{ANY, Function, LIST, STRING};
use crate::go_regex::{self, GoRegex, Match, RegexError, Replacement};
use crate::value::{Data, Entry, Type, Value};

/// How many moves of a matcher make one step. Nearly always it takes far fewer than its bound.
const MOVES_PER_STEP: usize = 1024;

// A pattern is checked even when the text is unknown.
pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("regex", &[STRING, STRING.or_unknown()], ANY, regex),
    Function::new("regexall", &[STRING, STRING.or_unknown()], LIST, regex_all),
    Function::new("replace", &[STRING.or_unknown(), STRING, STRING.or_unknown()], STRING, replace),
];

fn compile(call: &Call<'_>, index: usize, pattern: &str) -> Outcome<Arc<GoRegex>> {
    go_regex::compile(pattern).map_err(|error| match error {
        RegexError::Invalid(why) => {
            let general = "cannot use this regular expression";
            call.fail_within(index, general, format!("{general}: {why}"))
        }
        RegexError::Unsupported => Stop::Unknown,
    })
}

/// Each match, paid for. A search may read to the end of the text, however early its match ends.
fn matches<'t>(
    call: &Call<'_>,
    regex: &GoRegex,
    text: &'t str,
) -> Outcome<impl Iterator<Item = Outcome<Match<'t>>>> {
    call.pay(regex.size().saturating_mul(text.len()) / MOVES_PER_STEP)?;
    Ok(regex.matches(text).map(move |found| {
        let read = (text.len() - found.start) / MOVES_PER_STEP;
        call.pay(1 + found.groups.len() + read).map(|()| found)
    }))
}

/// The pattern of `regex` or `regexall`, and the type of one result.
fn extractor(call: &Call<'_>) -> Outcome<(Arc<GoRegex>, Type)> {
    let regex = compile(call, 0, call.text(0)?)?;
    let names = regex.group_names();
    if names.iter().any(Option::is_some) && names.iter().any(Option::is_none) {
        return Err(call.fail(0, "cannot mix named and unnamed groups in one pattern"));
    }
    let ty = extract(&regex, &Match { start: 0, text: "", groups: vec![None; names.len()] }).ty();
    Ok((regex, ty))
}

fn extract(regex: &GoRegex, found: &Match<'_>) -> Value {
    let groups = found
        .groups
        .iter()
        .map(|group| group.map_or_else(|| Data::Null(Type::String).into(), string));
    match regex.group_names() {
        [] => string(found.text),
        [None, ..] => Value::tuple(groups),
        names => Value::object(
            names.iter().flatten().zip(groups).map(|(name, value)| Entry::new(name, value)),
        ),
    }
}

fn paid_extract(call: &Call<'_>, regex: &GoRegex, found: &Match<'_>) -> Outcome {
    call.pay_text(found.text.len().saturating_mul(found.groups.len()))?;
    Ok(extract(regex, found))
}

fn regex(call: &Call<'_>) -> Outcome {
    let (regex, ty) = extractor(call)?;
    let Ok(text) = call.text(1) else {
        return Ok(Value::not_null(ty));
    };
    let found = matches(call, &regex, text)?.next().transpose()?.ok_or_else(|| {
        call.fail(1, format!("finds no match for {} in {}", call.shown(0), call.shown(1)))
    })?;
    paid_extract(call, &regex, &found)
}

fn regex_all(call: &Call<'_>) -> Outcome {
    let (regex, ty) = extractor(call)?;
    let Ok(text) = call.text(1) else {
        return Ok(Value::not_null(Type::list(ty)));
    };
    let results = matches(call, &regex, text)?.map(|found| paid_extract(call, &regex, &found?));
    Ok(Value::list(ty, results.collect::<Outcome<Vec<_>>>()?))
}

fn replace(call: &Call<'_>) -> Outcome {
    let wanted = call.text(1)?;
    let Some(pattern) = wanted.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) else {
        let (text, replacement) = (call.text(0)?, call.text(2)?);
        call.pay_text(text.matches(wanted).count().saturating_mul(replacement.len()))?;
        return Ok(string(text.replace(wanted, replacement)));
    };
    let regex = compile(call, 1, pattern)?;
    let (text, template) = (call.text(0)?, call.text(2)?);
    let replacement = Replacement::new(&regex, template);
    let (mut result, mut copied) = (String::new(), 0);
    for found in matches(call, &regex, text)? {
        let found = found?;
        call.pay_text(template.len() + replacement.expand(&found).map(str::len).sum::<usize>())?;
        result.extend(text.get(copied..found.start).into_iter().chain(replacement.expand(&found)));
        copied = found.start + found.text.len();
    }
    result.extend(text.get(copied..));
    Ok(string(result))
}
