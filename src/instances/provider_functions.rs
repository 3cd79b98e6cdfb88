//! The functions of Terraform's built-in provider, for a module that requires it.

use std::path::PathBuf;

use super::frame::Frame;
use crate::diagnostic::RuleId;
use crate::expression;
use crate::expression::functions::{ANY, Function, Functions, MAPPING, Refusal, STRING};
use crate::schema::ProviderSource;
use crate::source::{FileId, SourceFile, is_ascii_name};
use crate::syntax::{self, Grammar};
use crate::value::{Data, Entries, Entry, Origin, Type, Value};

static FUNCTIONS: &[Function] = &[
    Function::supplied("decode_tfvars", &[STRING], ANY),
    Function::supplied("encode_expr", &[ANY], STRING),
    Function::supplied("encode_tfvars", &[MAPPING], STRING),
];

impl Functions for Frame<'_> {
    fn find(&self, name: &str) -> Option<&'static Function> {
        let (provider, name) = name.strip_prefix("provider::")?.split_once("::")?;
        let source = self.loaded.module.required_providers.get(provider)?.source.as_ref()?;
        let is_built_in = *source == ProviderSource::implied("terraform");
        FUNCTIONS.iter().find(|function| is_built_in && function.name == name)
    }

    fn answer(&self, name: &str, arguments: &[Value]) -> Result<Value, Refusal> {
        let text = |text: Option<String>| text.map_or(Value::not_null(Type::String), Value::string);
        let answer = match (name, arguments) {
            ("decode_tfvars", [text]) => decoded(text.as_str().unwrap_or_default()),
            ("encode_expr", [value]) => Ok(text(written(value))),
            ("encode_tfvars", [value]) => value.entries().map_or(Ok(None), as_tfvars).map(text),
            _ => Ok(Value::unknown(Type::Any)),
        };
        answer.map_err(|problem| Refusal { argument: 0, problem })
    }
}

/// Text that is not tfvars may hold secrets that nothing has marked, so none of it is quoted.
fn decoded(text: &str) -> Result<Value, String> {
    let source = SourceFile::new(FileId::default(), PathBuf::new(), text.into());
    let (file, mistakes) = syntax::parse(&source, Grammar::Variables);
    let refusal = |offset| {
        format!(
            "needs the text of a tfvars file, but line {} of this is not",
            source.line_of(offset)
        )
    };
    if mistakes.iter().any(|mistake| mistake.rule == RuleId::LIMIT_EXCEEDED) {
        return Ok(Value::unknown(Type::Any));
    }
    let mistakes = mistakes.iter().filter(|it| it.rule == RuleId::SYNTAX_ERROR).map(|it| it.span);
    if let Some(wrong) = mistakes.chain(file.body.blocks.iter().map(|it| it.header)).next() {
        return Err(refusal(wrong.start));
    }
    let entries = file.body.attributes.iter().map(|attribute| {
        let value = expression::constant(&attribute.value).map_err(|it| refusal(it.span.start))?;
        Ok(Entry::new(attribute.name.text.clone(), without_places(&value)))
    });
    entries.collect::<Result<Vec<_>, _>>().map(Value::object)
}

/// The text is in no file, so its spans mean nothing.
fn without_places(value: &Value) -> Value {
    let entry = |entry: &Entry| Entry::new(entry.key.clone(), without_places(&entry.value));
    match &value.data {
        Data::Object(entries) => Value::object(entries.iter().map(entry)),
        Data::Map(ty, entries) => Value::map(ty.clone(), entries.iter().map(entry)),
        _ => value.with_parts(|_, part| without_places(part)).with_origin(Origin::Nowhere),
    }
}

fn as_tfvars(entries: &Entries) -> Result<Option<String>, String> {
    match entries.iter().find(|entry| entry.key.is_ascii() && !is_ascii_name(&entry.key)) {
        Some(entry) => Err(format!("needs names of variables, but {:?} is not one", entry.key)),
        None => Ok(lines(entries, "")),
    }
}

/// `None` where we cannot be sure of Terraform's very bytes.
fn written(value: &Value) -> Option<String> {
    match value.entries().filter(|entries| !entries.is_empty()) {
        Some(entries) => Some(format!("{{\n{}}}", lines(entries, "  ")?)),
        None => on_one_line(value),
    }
}

/// The `=` of neighbouring lines are aligned, and an object's first line has no neighbours.
fn lines(entries: &Entries, indent: &str) -> Option<String> {
    let pairs = entries.iter().map(|Entry { key, value, .. }| {
        Some((if is_ascii_name(key) { key.to_string() } else { quoted(key)? }, written(value)?))
    });
    let (pairs, mut text) = (pairs.collect::<Option<Vec<_>>>()?, String::new());
    for neighbours in pairs.chunk_by(|(_, a), (_, b)| !a.contains('\n') && !b.contains('\n')) {
        let width = neighbours.iter().map(|(key, _)| key.len()).max().unwrap_or_default();
        for (key, value) in neighbours {
            text += &format!(
                "{indent}{key:width$} = {}\n",
                value.replace('\n', &format!("\n{indent}"))
            );
        }
    }
    Some(text)
}

fn on_one_line(value: &Value) -> Option<String> {
    Some(match &value.data {
        Data::Null(_) => "null".to_owned(),
        Data::Bool(value) => value.to_string(),
        Data::Number(number) => number.to_i64().filter(|_| number.is_whole())?.to_string(),
        Data::String(text) => quoted(text)?,
        Data::Object(entries) | Data::Map(_, entries) => entries.is_empty().then(|| "{}".into())?,
        _ => {
            let elements: Option<Vec<_>> = value.elements()?.iter().map(on_one_line).collect();
            format!("[{}]", elements?.join(", "))
        }
    })
}

fn quoted(text: &str) -> Option<String> {
    let is_plain = text.chars().all(|c| c.is_ascii_graphic() || " \t\r\n".contains(c));
    is_plain.then(|| format!("{text:?}").replace("${", "$${").replace("%{", "%%{"))
}
