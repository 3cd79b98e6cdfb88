//! From a rule file to rules, with each mistake located.

use std::sync::Arc;

use super::text::{self, Mistake, RuleText};
use super::{Rule, Sample, Subject, bindings, names, spelling};
use crate::diagnostic::{Diagnostic, RuleId};
use crate::expression;
use crate::schema::Kind;
use crate::source::{SourceFile, Span};
use crate::suggest;
use crate::syntax::{self, Attribute, Block, Body, Expr, ExprKind, Grammar};
use crate::value::{Data, Value};

const FORMAT: i64 = 1;
/// The settings that are evaluated for each block, and not when they are read.
const EXPRESSIONS: [&str; 3] = ["condition", "message", "help"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    /// Findings go under the built-in ids.
    Terravet,
    /// Findings go under each rule's name.
    Team,
}

pub(super) type Read<T> = Result<T, Box<Diagnostic>>;

pub(super) fn mistake(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(RuleId::INVALID_STRUCTURE, span, message)
}

/// The rules of a file that have no mistake.
pub(crate) fn read(
    file: &Arc<SourceFile>,
    author: Author,
    mistakes: &mut Vec<Diagnostic>,
) -> Vec<Arc<Rule>> {
    let (tree, syntax_errors) = syntax::parse(file, Grammar::Other);
    if !syntax_errors.is_empty() {
        mistakes.extend(syntax_errors);
        return Vec::new();
    }
    if let Err(mistake) = check_format(&tree.body, Span::new(file.id, 0..0)) {
        mistakes.push(*mistake);
        return Vec::new();
    }
    // Those are read through the index.
    let is_kind = |block: &Block| {
        author == Author::Terravet && matches!(&*block.keyword.text, "reference" | "successor")
    };
    let rules = tree.body.blocks.iter().filter(|block| !is_kind(block));
    let rules = rules.map(|block| rule(block, file, author));
    rules.filter_map(|rule| rule.map_err(|e| mistakes.push(*e)).ok()).map(Arc::new).collect()
}

fn check_format(body: &Body, start: Span) -> Read<()> {
    if let Some(other) = body.attributes.iter().find(|attribute| attribute.name.text != "format") {
        let message = format!("`{}` belongs inside a `rule` block", other.name.text);
        return Err(mistake(other.name.span, message).into());
    }
    let Some(format) = body.attribute("format") else {
        let unversioned = mistake(start, "this rule file does not give its format");
        return Err(unversioned.help(format!("start it with `format = {FORMAT}`")).into());
    };
    match &format.value.kind {
        ExprKind::Number(number) if number.to_i64() == Some(FORMAT) => Ok(()),
        _ => {
            let message = format!("this terravet reads rule files of format {FORMAT} only");
            Err(mistake(format.value.span, message).into())
        }
    }
}

fn rule(block: &Block, file: &Arc<SourceFile>, author: Author) -> Read<Rule> {
    let ("rule", [name]) = (block.keyword.text.as_str(), block.labels.as_slice()) else {
        let message = "a rule file holds only blocks of the form `rule \"NAME\" { ... }`";
        return Err(mistake(block.header, message).into());
    };
    if let Some(problem) = text::name_problem(&name.text, author) {
        return Err(mistake(name.span, problem).into());
    }
    let body = &block.body;
    let locate = |Mistake { key, message }| {
        let span = body.attribute(key).map_or(block.header, |attribute| attribute.span);
        Box::new(mistake(span, message))
    };
    let mut text = deserialize(body)?;
    let keys: Vec<&str> = body.attributes.iter().map(|each| each.name.text.as_str()).collect();
    let expressions = EXPRESSIONS.map(|key| body.attribute(key).map(|it| &it.value));
    let [condition, message, help] = expressions;
    let bindings = bindings::read(body, text.within.is_some())?;
    let check = text.check(&keys, condition, &bindings).map_err(locate)?;
    for expr in expressions.into_iter().flatten() {
        names::check(expr, &bindings, keys.contains(&"argument") || keys.contains(&"unique"))?;
    }
    if let Some(catalogue) = body.attribute("catalogue").map(|it| &it.value) {
        names::check_catalogue(catalogue.as_str().unwrap_or_default(), catalogue.span)?;
    }
    if author == Author::Team || super::embedded::shelf::is_on_trial() {
        text.check_patterns().map_err(locate)?;
    }
    let (subject, types) = text.subject().map_err(locate)?;
    let id = match author {
        Author::Team => RuleId::new(&name.text),
        Author::Terravet => text.built_in_id(&check, !bindings.is_empty()),
    };
    let samples = body.blocks.iter().filter(|block| !bindings::is_binding(block));
    let rule = Rule {
        name: name.text.clone(),
        severity: text.severity(&id),
        id,
        author,
        subject,
        types,
        having: text.having.as_deref().map(Into::into),
        documents: text.documents(),
        ignores_key_case: text.ignore_key_case,
        bindings,
        sees_meta_arguments: false,
        versions: text.versions().map_err(locate)?,
        guards: text.guards().map_err(locate)?,
        within: text.within.unwrap_or_default().into(),
        source: text.source,
        check,
        stage: super::embedded::index::stage(|key| keys.contains(&key)).1,
        message: message.map(wording).transpose()?,
        help: help.map(wording).transpose()?,
        samples: samples.map(|block| sample(block, file)).collect::<Read<_>>()?,
        file: Arc::clone(file),
        header: block.header,
        settings: body.attributes.clone(),
    };
    let meta_arguments: &[&str] = match subject {
        Subject::Block(Kind::Module) => &["source", "version"],
        Subject::Block(Kind::Resource | Kind::Data) => &["lifecycle"],
        _ => &[],
    };
    let text = file.slice(block.span);
    let sees_meta_arguments = meta_arguments.iter().any(|name| text.contains(name))
        && (author == Author::Team || spelling::starts_from(&rule, meta_arguments));
    Ok(Rule { sees_meta_arguments, ..rule })
}

/// A template stays one. Anything else must be a fixed text.
fn wording(expr: &Expr) -> Read<Expr> {
    if matches!(expr.kind, ExprKind::Template(_)) {
        return Ok(expr.clone());
    }
    let text = expression::constant(expr)?.to_text();
    let text = text.ok_or_else(|| mistake(expr.span, "this takes a string"))?;
    Ok(Expr { kind: ExprKind::String(text), span: expr.span })
}

fn deserialize(body: &Body) -> Read<RuleText> {
    let settings = || body.attributes.iter().filter(|it| !EXPRESSIONS.contains(&&*it.name.text));
    let entry = |attribute: &Arc<Attribute>| -> Read<(String, hcl::Value)> {
        Ok((attribute.name.text.to_string(), plain(&expression::constant(&attribute.value)?)))
    };
    let whole = settings().map(entry).collect::<Read<_>>()?;
    let error = match hcl::from_value(hcl::Value::Object(whole)) {
        Ok(text) => return Ok(text),
        Err(error) => error,
    };
    // Serde's errors carry no position, so each setting is read alone to find the wrong one.
    for attribute in settings() {
        let alone = hcl::Value::Object([entry(attribute)?].into_iter().collect());
        if let Err(error) = hcl::from_value::<RuleText>(alone) {
            return Err(wrong_setting(attribute, &error.to_string()).into());
        }
    }
    Err(mistake(Span::default(), error.to_string()).into())
}

fn wrong_setting(attribute: &Attribute, problem: &str) -> Diagnostic {
    let name = &attribute.name;
    if text::keys().any(|key| key == name.text) {
        return mistake(attribute.value.span, format!("`{}` cannot be read: {problem}", name.text));
    }
    mistake(name.span, format!("a rule has no setting `{}`", name.text))
        .suggesting(name.span, suggest::nearest(&name.text, text::keys()))
}

fn plain(value: &Value) -> hcl::Value {
    match &value.data {
        Data::Unknown(_) | Data::Null(_) => hcl::Value::Null,
        Data::Bool(flag) => (*flag).into(),
        Data::Number(number) => number.to_i64().map_or_else(|| number.to_f64().into(), Into::into),
        Data::String(text) => text.as_str().into(),
        Data::Tuple(elements) | Data::List(_, elements) | Data::Set(_, elements) => {
            hcl::Value::Array(elements.iter().map(plain).collect())
        }
        Data::Object(entries) | Data::Map(_, entries) => hcl::Value::Object(
            entries.iter().map(|entry| (entry.key.to_string(), plain(&entry.value))).collect(),
        ),
    }
}

fn sample(block: &Block, file: &SourceFile) -> Read<Sample> {
    let (keyword @ ("good" | "bad"), []) = (block.keyword.text.as_str(), &*block.labels) else {
        let message = "the only blocks in a rule are `follow`, `referrers`, `good` and `bad`";
        return Err(mistake(block.header, message).into());
    };
    let after_header = Span { start: block.header.end, ..block.span };
    let opening = file.slice(after_header).find('{').map_or(0, |at| at + 1);
    let start = after_header.start as usize + opening;
    Ok(Sample {
        is_good: keyword == "good",
        header: block.header,
        body: Span::new(file.id, start..(block.span.end as usize).saturating_sub(1)),
        is_module: block.body.blocks.iter().any(|inner| {
            let wholes = ["resource", "data", "module", "provider", "variable", "output"];
            wholes.contains(&&*inner.keyword.text) && !inner.labels.is_empty()
        }),
    })
}
