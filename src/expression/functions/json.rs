//! JSON, written as Go writes it and read with exact numbers.

use rustc_hash::FxHashMap;
use serde::de::IgnoredAny;

use super::call::{Call, Outcome, Stop, key, string};
use super::damage::{refusal, typographic};
use super::decoding;
use super::signature::{ANY, Function, STRING};
use crate::expression::document::Places;
use crate::value::{Data, Entry, Number, Value};

pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("jsondecode", &[STRING], ANY, |call| decoding::placed(call, decode)),
    Function::new("jsonencode", &[ANY.or_null()], STRING, |call| {
        encode(call.value(0)?).map(string)
    }),
];

const BLANKS: [char; 4] = [' ', '\t', '\r', '\n'];

/// The caller has paid for visiting the value.
pub(super) fn encode(value: &Value) -> Outcome<String> {
    let mut json = String::new();
    write_value(&mut json, value).map(|()| json)
}

fn write_value(json: &mut String, value: &Value) -> Outcome<()> {
    match &value.data {
        Data::Unknown(_) => return Err(Stop::Unknown),
        Data::Null(_) => json.push_str("null"),
        Data::Bool(value) => json.push_str(if *value { "true" } else { "false" }),
        Data::Number(number) if number.is_infinite() => return Err(Stop::Unknown),
        Data::Number(number) => json.push_str(&number.to_string()),
        Data::String(text) => write_string(json, text),
        Data::Tuple(elements) | Data::List(_, elements) | Data::Set(_, elements) => {
            json.push('[');
            for (index, element) in elements.iter().enumerate() {
                json.extend((index > 0).then_some(','));
                write_value(json, element)?;
            }
            json.push(']');
        }
        Data::Object(entries) | Data::Map(_, entries) => {
            json.push('{');
            for (index, entry) in entries.iter().enumerate() {
                json.extend((index > 0).then_some(','));
                write_string(json, &entry.key);
                json.push(':');
                write_value(json, &entry.value)?;
            }
            json.push('}');
        }
    }
    Ok(())
}

fn write_string(json: &mut String, text: &str) {
    json.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            '\x08' => json.push_str("\\b"),
            '\x0c' => json.push_str("\\f"),
            '\n' => json.push_str("\\n"),
            '\r' => json.push_str("\\r"),
            '\t' => json.push_str("\\t"),
            ..' ' | '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => {
                json.push_str(&format!("\\u{:04x}", u32::from(character)));
            }
            _ => json.push(character),
        }
    }
    json.push('"');
}

pub(super) fn decode(call: &Call<'_>, places: &Places) -> Outcome {
    let text = call.text(0)?;
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        // Terraform overlooks whatever follows a stray closing bracket after the value.
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let is_whole = matches!(values.next(), Some(Ok(_)));
        let rest = text.get(values.byte_offset()..).unwrap_or_default();
        if !(is_whole && rest.trim_start_matches(BLANKS).starts_with([']', '}'])) {
            let problem = format!("cannot read this as JSON: {}", cause(text, &error));
            return Err(refusal(call, "JSON", text, error.line(), problem));
        }
    }
    Reader { call, places, length: text.len(), rest: text }.value(0)
}

fn cause(text: &str, error: &serde_json::Error) -> String {
    let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let (before, rest) = text.split_at_checked(at).unwrap_or_default();
    let found = match rest.chars().next().filter(|_| !error.is_eof()) {
        Some('/' | '#') => Some("a comment"),
        Some('\'') => Some("single quotes"),
        Some(']' | '}') if before.trim_end().ends_with(',') => {
            Some("a bracket after a trailing comma")
        }
        other => other.and_then(typographic),
    };
    found.map_or_else(|| error.to_string(), |found| format!("line {} has {found}", error.line()))
}

/// Reads text that is known to be valid JSON. `serde_json` alone would round its numbers.
struct Reader<'a> {
    call: &'a Call<'a>,
    places: &'a Places,
    length: usize,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn offset(&self) -> usize {
        self.length - self.rest.len()
    }

    fn skip_separators(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
    }

    fn eat(&mut self, token: &str) -> bool {
        self.skip_separators();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, length: usize) -> Outcome<&'a str> {
        let (token, rest) = self.rest.split_at_checked(length).ok_or(Stop::Unknown)?;
        self.rest = rest;
        Ok(token)
    }

    fn string(&mut self) -> Outcome<String> {
        let mut strings = serde_json::Deserializer::from_str(self.rest).into_iter::<String>();
        let text = strings.next().and_then(Result::ok).ok_or(Stop::Unknown)?;
        self.take(strings.byte_offset()).map(|_| text)
    }

    /// The last of a repeated key's values counts, if they are all of one type.
    fn check_repeats(&self, entries: &[Entry]) -> Outcome<()> {
        let mut seen = FxHashMap::default();
        for Entry { key, value, .. } in entries {
            self.call.visit(value)?;
            if seen.insert(key, value).is_some_and(|earlier| earlier.ty() != value.ty()) {
                let key = self.call.show(0, &string(key));
                let problem = format!("finds the key {key} twice, with values of different types");
                return Err(self.call.fail(0, problem));
            }
        }
        Ok(())
    }

    fn value(&mut self, depth: usize) -> Outcome {
        let depth = self.call.deeper(depth)?;
        self.skip_separators();
        let start = self.offset();
        if self.eat("[") {
            let mut elements = Vec::new();
            while !self.eat("]") {
                elements.push(self.value(depth)?);
            }
            return Ok(self.places.collection(Value::tuple(elements), start..start + 1));
        }
        if self.eat("{") {
            let mut entries = Vec::new();
            while !self.eat("}") {
                let (from, name, to) = (self.offset(), key(&self.string()?), self.offset());
                entries.push(self.places.entry(&name, from..to, self.value(depth)?));
            }
            let object = Value::object(entries.iter().cloned());
            if object.length() != Some(entries.len()) {
                self.check_repeats(&entries)?;
            }
            return Ok(self.places.collection(object, start..start + 1));
        }
        let scalar = self.scalar()?;
        Ok(self.places.scalar(scalar, start..self.offset()))
    }

    fn scalar(&mut self) -> Outcome {
        if self.rest.starts_with('"') {
            return self.string().map(string);
        }
        let end = self.rest.find([',', ']', '}', ' ', '\t', '\r', '\n']).unwrap_or(self.rest.len());
        match self.take(end)? {
            "null" => Ok(Value::null()),
            "true" => Ok(Value::bool(true)),
            "false" => Ok(Value::bool(false)),
            digits => Number::parse(digits).map(Value::number).ok_or(Stop::Unknown),
        }
    }
}
