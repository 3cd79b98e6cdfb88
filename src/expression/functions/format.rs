//! `format` and `formatlist`.

use super::call::{Call, Outcome, Stop, kind_of, string};
use super::characters::characters;
use super::signature::{ANY, Function, Parameter, STRING, STRINGS};
use super::{Argument, format_number, json};
use crate::value::{self, Data, Origin, Type, Value, convert};

const PARAMETERS: &[Parameter] = &[STRING, ANY.or_null().or_unknown()];

pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("format", PARAMETERS, STRING, format).at_least(1),
    Function::new("formatlist", PARAMETERS, STRINGS, format_list).at_least(1),
];

/// All that may be said of a secret one.
const MISFIT: &str = "has a format that does not fit its values";

/// One `%` sequence.
pub(super) struct Verb<'a> {
    flags: &'a str,
    pub width: usize,
    pub precision: Option<usize>,
    /// Its index among the call's arguments, of which the format is the first.
    argument: usize,
    pub letter: char,
}

enum Piece<'a> {
    Text(&'a str),
    Verb(Verb<'a>),
}

impl Verb<'_> {
    pub fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn pad(&self, text: &str) -> Outcome<String> {
        let length = if self.width == 0 { 0 } else { characters(text)?.count() };
        let padding =
            if self.has('0') { "0" } else { " " }.repeat(self.width.saturating_sub(length));
        Ok(if self.has('-') { format!("{text}{padding}") } else { padding + text })
    }
}

fn take_while<'a>(rest: &mut &'a str, is_wanted: impl Fn(char) -> bool) -> &'a str {
    let after = rest.trim_start_matches(is_wanted);
    std::mem::replace(rest, after).strip_suffix(after).unwrap_or_default()
}

fn take_number(rest: &mut &str) -> Option<usize> {
    let digits = take_while(rest, |c| c.is_ascii_digit());
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}

/// After a `%`. `None` if it is malformed.
fn take_verb<'a>(rest: &mut &'a str, mut argument: usize) -> Option<Verb<'a>> {
    let flags = take_while(rest, |c| "0#-+ ".contains(c));
    let width = take_number(rest).unwrap_or(0);
    let mut precision = None;
    if let Some(after) = rest.strip_prefix('.') {
        *rest = after;
        precision = Some(take_number(rest).unwrap_or(0));
    }
    if let Some(after) = rest.strip_prefix('[') {
        *rest = after;
        argument = take_number(rest).filter(|&argument| argument > 0)?;
        *rest = rest.strip_prefix(']')?;
    }
    let letter = rest.chars().next().filter(|&letter| "vtbdoxXeEfgGsq".contains(letter))?;
    *rest = rest.strip_prefix(letter)?;
    Some(Verb { flags, width, precision, argument, letter })
}

/// Reads the format, and checks that it uses as many values as there are.
fn parse<'a>(call: &'a Call<'_>) -> Outcome<Vec<Piece<'a>>> {
    let (mut rest, mut pieces) = (call.text(0)?, Vec::new());
    let (mut previous, mut highest) = (0_usize, 0);
    while let Some((text, after)) = rest.split_once('%') {
        pieces.push(Piece::Text(text));
        rest = after.strip_prefix('%').unwrap_or(after);
        if after.starts_with('%') {
            pieces.push(Piece::Text("%"));
            continue;
        }
        let verb = take_verb(&mut rest, previous.saturating_add(1)).ok_or_else(|| {
            call.fail(0, "finds a `%` that starts no verb; write `%%` for a percent sign")
        })?;
        (previous, highest) = (verb.argument, verb.argument.max(highest));
        pieces.push(Piece::Verb(verb));
    }
    pieces.push(Piece::Text(rest));
    let given = call.values.len() - 1;
    if highest != given {
        let values = if highest == 1 { "value" } else { "values" };
        let problem = format!("has a format that uses {highest} {values}, but is given {given}");
        return Err(match call.is_secret(0) {
            true => call.fail(0, MISFIT),
            false => call.fail(if highest < given { highest + 1 } else { 0 }, problem),
        });
    }
    Ok(pieces)
}

fn write_verb(call: &Call<'_>, verb: &Verb<'_>, value: &Value) -> Outcome<String> {
    call.pay_text(verb.width.saturating_add(verb.precision.unwrap_or(0)))?;
    call.visit(value)?;
    let refuse = |wanted: &str| {
        if call.is_secret(0) {
            return call.fail(0, MISFIT);
        }
        let found = match value.is_wholly_known() {
            true => call.show(verb.argument, value),
            false => value.describe_type(),
        };
        let problem = format!("needs {wanted} for `%{}`, but this is {found}", verb.letter);
        call.fail_for(verb.argument, value, problem)
    };
    let (ty, wanted) = match (verb.letter, &value.data) {
        ('v', Data::String(text)) if !verb.has('#') => return verb.pad(text),
        ('v', Data::Number(number)) if !verb.has('#') => {
            return verb.pad(&format_number::shortest(number)?);
        }
        ('v', _) => return verb.pad(&json::encode(value)?),
        ('t', _) => (Type::Bool, "a bool"),
        ('s' | 'q', _) => (Type::String, "a string"),
        _ => (Type::Number, "a number"),
    };
    match convert(value, &ty).map_err(|_| refuse(wanted))?.data {
        Data::Null(_) => Err(refuse(wanted)),
        Data::Bool(value) => Ok(value.to_string()),
        Data::Number(number) if "eEfgG".contains(verb.letter) => format_number::real(verb, &number),
        Data::Number(number) => {
            format_number::whole(verb, &number)?.ok_or_else(|| refuse("a whole number"))
        }
        Data::String(mut text) => {
            if let Some(length) = verb.precision.filter(|&length| length > 0) {
                let kept = characters(&text)?.take(length).collect();
                text = kept;
            }
            if verb.letter == 'q' {
                text = json::encode(&Value::string(text))?.into();
            }
            verb.pad(&text)
        }
        _ => Err(Stop::Unknown),
    }
}

/// Goes on past an unknown value, since a later one may be wrong whatever that is.
fn render<'v>(
    call: &Call<'_>,
    pieces: &[Piece<'_>],
    value: impl Fn(usize) -> Outcome<&'v Value>,
) -> Outcome {
    let (mut result, mut is_known) = (String::new(), true);
    for piece in pieces {
        match piece {
            Piece::Text(text) => call.pay_text(text.len()).map(|()| result.push_str(text))?,
            Piece::Verb(verb) => match write_verb(call, verb, value(verb.argument)?) {
                Err(Stop::Unknown) => is_known = false,
                written => result.push_str(&written?),
            },
        }
    }
    Ok(if is_known { string(result) } else { Value::not_null(Type::String) })
}

fn format(call: &Call<'_>) -> Outcome {
    let pieces = parse(call)?;
    let result = render(call, &pieces, |index| call.value(index))?;
    if let Some(Origin::Written(within)) = call.arguments.first().map(|it| &it.value.origin) {
        let joined = pieces.iter().map(|piece| match piece {
            Piece::Text(text) => value::Piece::Text { text: (*text).into(), within: *within },
            Piece::Verb(verb) => value::Piece::Inserted(inserted(call, verb)),
        });
        call.joins(joined.collect::<Vec<_>>());
    }
    Ok(result)
}

/// The text that a verb gives, with the marks and the route of its argument.
fn inserted(call: &Call<'_>, verb: &Verb<'_>) -> Value {
    let Some(Argument { value, span }) = call.arguments.get(verb.argument) else {
        return Value::unknown(Type::String);
    };
    let is_plain = matches!(verb.letter, 's' | 'v')
        && verb.flags.is_empty()
        && verb.width == 0
        && verb.precision.is_none();
    if is_plain && value.ty() == Type::String {
        return value.clone();
    }
    let text = write_verb(call, verb, value).map_or_else(|_| Value::not_null(Type::String), string);
    text.marked(value.deep_marks()).with_origin(Origin::computed(*span, [value]))
}

fn format_list(call: &Call<'_>) -> Outcome {
    let (mut columns, mut length) = (Vec::new(), None);
    for (index, value) in call.values.iter().enumerate() {
        let may_be_sequence = matches!(kind_of(value), None | Some("a list" | "a set" | "a tuple"));
        let column =
            (may_be_sequence && !value.is_null()).then(|| call.elements(index)).transpose()?;
        if column.as_ref().is_some_and(|column| column.len() != *length.get_or_insert(column.len()))
        {
            return Err(call.fail(index, "needs lists that are all of one length"));
        }
        columns.push(column);
    }
    // With no rows, Terraform never reads the format.
    let pieces = if length == Some(0) { Vec::new() } else { parse(call)? };
    let rows = (0..length.unwrap_or(1)).map(|row| {
        call.pay(pieces.len())?;
        render(call, &pieces, |index| match columns.get(index) {
            Some(Some(column)) => column.get(row).ok_or(Stop::Unknown),
            _ => call.value(index),
        })
    });
    Ok(Value::list(Type::String, rows.collect::<Outcome<Vec<_>>>()?))
}
