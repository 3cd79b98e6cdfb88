//! `yamldecode`. Terraform's parser is not ours, so most of what ours refuses is only unknown.

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, Parser, ScalarStyle, StrInput, Tag};

use super::call::{Call, Outcome, Stop, string, sure};
use super::signature::{ANY, Function, STRING};
use crate::expr::FileAccess;
use crate::expr::evaluator::EmptyScope;
use crate::value::{Entry, Number, Value};

pub(super) static FUNCTIONS: &[Function] =
    &[Function::new("yamldecode", &[STRING], ANY, decode_once)];

const MERGE_KEY: &str = "<<";
/// Mistakes that no version of YAML allows, in the parser's words.
const CERTAIN_MISTAKES: &[&str] = &[
    "mapping values are not allowed in this context",
    "found unknown anchor",
    "block sequence entries are not allowed in this context",
    "while parsing a block collection, did not find expected '-' indicator",
    "while parsing a block mapping, did not find expected key",
    "while parsing a flow mapping, did not find expected ',' or '}'",
    "while parsing a flow sequence, expected ',' or ']'",
    "unexpected character: `@'",
    "while scanning a quoted scalar, found unexpected end of stream",
];

struct Reader<'a> {
    call: &'a Call<'a>,
    events: Parser<'a, StrInput<'a>>,
    anchors: FxHashMap<usize, Value>,
    /// The length of a text that has no final line break.
    open_end: Option<usize>,
}

fn decode_once(call: &Call<'_>) -> Outcome {
    let documents = call.scope.files().and_then(FileAccess::documents);
    let known = documents.zip(call.value(0)?.to_text()).and_then(|(documents, text)| {
        // On a budget of its own, so that it makes no difference which pass asks first.
        let scope = &EmptyScope::with_full_budget();
        documents.get(text, || decode(&Call { scope, values: call.values.clone(), ..*call }).ok())
    });
    match known {
        Some(value) => call.visit(&value).map(|()| value),
        None => decode(call),
    }
}

fn decode(call: &Call<'_>) -> Outcome {
    let text = call.text(0)?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    // YAML 1.1 and 1.2 disagree on these.
    let is_disputed = |c: char| {
        (c.is_control() && !"\t\n\r".contains(c)) || "\u{2028}\u{2029}\u{feff}".contains(c)
    };
    sure(
        !text.contains(is_disputed) && ![":,", ":]", ":}"].iter().any(|pair| text.contains(pair)),
    )?;
    let open_end = (!text.ends_with('\n')).then(|| text.trim_end().chars().count());
    let events = Parser::new_from_str(text);
    let mut reader = Reader { call, events, anchors: FxHashMap::default(), open_end };
    reader.next()?;
    sure(matches!(reader.next()?, Event::DocumentStart(_)))?;
    let value = reader.node(0)?.ok_or(Stop::Unknown)?;
    reader.next()?;
    match reader.next()? {
        Event::StreamEnd => Ok(value),
        _ => Err(call.fail(0, "takes one document, but a `---` starts a second")),
    }
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Outcome<Event<'a>> {
        match self.events.next().ok_or(Stop::Unknown)? {
            // The parsers differ on how a block of text ends when the last line break is missing.
            Ok((Event::Scalar(text, ScalarStyle::Literal | ScalarStyle::Folded, ..), span))
                if text.ends_with('\n')
                    && self.open_end.is_some_and(|end| span.end.index() >= end) =>
            {
                Err(Stop::Unknown)
            }
            Ok((event, _)) => Ok(event),
            Err(error) => {
                let info = error.info().to_string();
                sure(CERTAIN_MISTAKES.iter().any(|mistake| info.contains(mistake)))?;
                let line = error.marker().line();
                Err(self.call.fail(0, format!("cannot read line {line} as YAML: {info}")))
            }
        }
    }

    /// The tag's name in YAML's own schema, if there is a tag.
    fn core_tag<'t>(&self, tag: Option<&'t Tag>) -> Outcome<Option<&'t str>> {
        match tag {
            None => Ok(None),
            Some(tag) if tag.handle == "tag:yaml.org,2002:" => Ok(Some(&tag.suffix)),
            Some(tag) => {
                sure(tag.handle == "!" && !tag.suffix.is_empty())?;
                Err(self.call.fail(0, "finds a `!tag`, and knows only YAML's own `!!` tags"))
            }
        }
    }

    /// `None` at the end of a collection.
    fn node(&mut self, depth: usize) -> Outcome<Option<Value>> {
        let depth = self.call.deeper(depth)?;
        let (value, anchor) = match self.next()? {
            Event::SequenceEnd | Event::MappingEnd => return Ok(None),
            Event::Alias(anchor) => {
                let value = self.anchors.get(&anchor).ok_or_else(|| {
                    self.call.fail(0, "finds an alias inside the value that it refers to")
                })?;
                return self.call.visit(value).map(|()| Some(value.clone()));
            }
            Event::Scalar(text, style, anchor, tag) => {
                (self.scalar(&text, style, tag.as_deref())?, anchor)
            }
            Event::SequenceStart(anchor, tag) => {
                sure(matches!(self.core_tag(tag.as_deref())?, None | Some("seq")))?;
                let elements = std::iter::from_fn(|| self.node(depth).transpose());
                (Value::tuple(elements.collect::<Outcome<Vec<_>>>()?), anchor)
            }
            Event::MappingStart(anchor, tag) => {
                sure(matches!(self.core_tag(tag.as_deref())?, None | Some("map")))?;
                (self.mapping(depth)?, anchor)
            }
            _ => return Err(Stop::Unknown),
        };
        sure(!value.is_oversized())?;
        if anchor != 0 {
            self.anchors.insert(anchor, value.clone());
        }
        Ok(Some(value))
    }

    fn mapping(&mut self, depth: usize) -> Outcome {
        let mut entries = Vec::new();
        while let Some(key) = self.node(depth)? {
            let key = key.to_text().ok_or(Stop::Unknown)?;
            let value = self.node(depth)?.ok_or(Stop::Unknown)?;
            if key == MERGE_KEY {
                entries.extend_from_slice(value.entries().ok_or(Stop::Unknown)?);
            } else {
                entries.push(Entry::new(key, value));
            }
        }
        Ok(Value::object(entries))
    }

    fn scalar(&self, text: &str, style: ScalarStyle, tag: Option<&Tag>) -> Outcome {
        match (self.core_tag(tag)?, style) {
            (None, ScalarStyle::Plain) => {
                sure(!text.starts_with(['?', '|', '>'])).and_then(|()| resolve(text))
            }
            (Some("str"), _) | (None, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted) => {
                sure(text != MERGE_KEY).map(|()| string(text))
            }
            (None, _) => sure(!text.trim().is_empty() && text != MERGE_KEY).map(|()| string(text)),
            (Some(tag), _) => {
                sure(style == ScalarStyle::Plain)?;
                let value = resolve(text)?;
                let agrees = match tag {
                    "bool" => value.as_bool().is_some(),
                    "null" => value.is_null(),
                    "int" | "float" => {
                        text.bytes().all(|b| b.is_ascii_digit()) && !text.starts_with('0')
                    }
                    _ => false,
                };
                sure(agrees).map(|()| value)
            }
        }
    }
}

/// What unquoted text stands for.
fn resolve(text: &str) -> Outcome {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let in_base = |prefix, base| {
        let digits = text.strip_prefix(prefix).filter(|digits: &&str| !digits.is_empty())?;
        digits.chars().all(|c| c.is_digit(base)).then(|| i64::from_str_radix(digits, base).ok())
    };
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Ok(Value::null()),
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
            Ok(Value::bool(true))
        }
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
            Ok(Value::bool(false))
        }
        _ if [".inf", ".nan"].iter().any(|word| unsigned.eq_ignore_ascii_case(word)) => {
            Err(Stop::Unknown)
        }
        _ if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') => Ok(string(text)),
        _ if text.parse::<f64>().is_ok() => {
            Number::parse(text).map(Value::number).ok_or(Stop::Unknown)
        }
        _ => match in_base("0x", 16).or_else(|| in_base("0o", 8)) {
            Some(number) => number.map(Value::number).ok_or(Stop::Unknown),
            None => timestamp_or_string(text),
        },
    }
}

/// A timestamp becomes RFC 3339 text.
fn timestamp_or_string(text: &str) -> Outcome {
    let shape: String = text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let may_be_timestamp =
        shape.starts_with("0000-0") && shape.chars().all(|c| "0-:.,+TtZ ".contains(c));
    match shape.as_str() {
        "0000-00-00" if text.parse::<jiff::civil::Date>().is_ok() => {
            Ok(string(format!("{text}T00:00:00Z")))
        }
        "0000-00-00T00:00:00Z" => Ok(string(text)),
        _ => sure(!may_be_timestamp).map(|()| string(text)),
    }
}
