//! Cuts `rules/` into records, so that a run decodes only what its types need. The build script
//! compiles this file too.

use std::collections::BTreeMap;

use hcl_edit::Span as _;
use hcl_edit::expr::{Expression, ObjectKey};
use hcl_edit::structure::{Block, Body};

const SUBJECTS: [&str; 4] = ["resource", "data", "provider", "module"];
/// A rule with one of these says nothing of a block that sets none of its paths. The first wins.
const TRIGGERS: [&str; 10] = [
    "within",
    "document",
    "argument",
    "keys_of",
    "forbidden",
    "discouraged",
    "deprecated",
    "unique",
    "ascending",
    "disjoint",
];

/// | Key | Text |
/// |---|---|
/// | `rule NAME`, `samples NAME` | The rule without its samples, and those |
/// | `type OWNER KEYWORD TYPE` | A line for each rule: its type or pattern, name, stage and needs |
/// | `kind NAME` | A reference kind's settings, a line each |
/// | `wants OWNER TYPE`, `gives OWNER TYPE` | A line for each path: that, a kind, any versions |
/// | `shapes OWNER` | A line for each kind that is known by its text: that shape, and the kind |
/// | `successor NAME`, `successors OWNER KEYWORD TYPE` | Its settings; a line for each name |
/// | `catalogue NAME` | The whole file |
///
/// Patterns are under the type `*`.
#[derive(Default)]
pub(crate) struct Records(pub BTreeMap<String, String>);

/// Which check runs a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Each instance by itself, with what it is linked to.
    Own,
    Unique,
    Networks,
}

/// The stage of a rule with such settings, after its word in the index.
pub(crate) fn stage(has_setting: impl Fn(&str) -> bool) -> (&'static str, Stage) {
    let mut others = [("unique", Stage::Unique), ("role", Stage::Networks)].into_iter();
    others.find(|(setting, _)| has_setting(setting)).unwrap_or(("own", Stage::Own))
}

fn texts<'a>(body: &'a Body, key: &str) -> Vec<&'a str> {
    match body.get_attribute(key).map(|attribute| &attribute.value) {
        Some(Expression::Array(all)) => all.iter().filter_map(Expression::as_str).collect(),
        one => one.and_then(Expression::as_str).into_iter().collect(),
    }
}

/// The provider's address, `providers` for a rule about all of them, or `modules`.
pub(crate) fn owner(path: &str) -> String {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["providers", namespace, name, _, ..] => format!("{namespace}/{name}"),
        [folder, ..] => folder.to_owned(),
        [] => String::new(),
    }
}

fn triggers(rule: &Body) -> Vec<&str> {
    let of_settings = TRIGGERS.iter().map(|key| texts(rule, key));
    let first_link = rule.blocks().next().filter(|block| block.has_ident("follow"));
    let of_link = first_link.filter(|link| !link.body.has_attribute("all"));
    let mut all = of_settings.chain(of_link.map(|link| texts(&link.body, "from")));
    let paths = all.find(|paths| !paths.is_empty()).unwrap_or_default();
    let names: Vec<_> = paths.iter().filter_map(|path| path.split('.').next()).collect();
    // A network's block that names no range still leaves the network open.
    let is_always_run = rule.has_attribute("role")
        || names.iter().any(|name| matches!(*name, "*" | "lifecycle" | "source" | "version"));
    if is_always_run { Vec::new() } else { names }
}

/// The arguments that the block's own `when` and `unless` look at.
fn guarded(rule: &Body) -> Vec<&str> {
    let is_of_block = !rule.has_attribute("within") && !rule.has_attribute("role");
    let guards = ["when", "unless"].into_iter().filter(|_| is_of_block);
    let keys = guards.filter_map(|key| rule.get_attribute(key)?.value.as_object()).flatten();
    let paths = keys.filter_map(|(key, _)| match key {
        ObjectKey::Ident(name) => Some(name.as_str()),
        ObjectKey::Expression(path) => path.as_str(),
    });
    paths.filter_map(|path| path.split('.').next()).collect()
}

/// What `Entry` reads: the stage, then each trigger, then each guard after a `?`. A trigger after a
/// `=` counts even where it is blank, since the rule asks whether two unknowns are the same.
fn needs(rule: &Body, text: &str) -> String {
    let (word, stage) = stage(|key| rule.has_attribute(key));
    let compares = !rule.has_attribute("within") && (stage != Stage::Own || text.contains("same("));
    let triggers = triggers(rule).into_iter().map(|name| (if compares { "=" } else { "" }, name));
    let words = triggers.chain(guarded(rule).into_iter().map(|name| ("?", name)));
    let words: String = words.map(|(sign, name)| format!(" {sign}{name}")).collect();
    format!("{word}{words}")
}

impl Records {
    /// `path` starts from `rules/`.
    pub fn add_file(&mut self, path: &str, text: &str) -> Result<(), String> {
        if let Some(name) = path.strip_prefix("catalogues/") {
            let name = name.strip_suffix(".catalogue");
            self.0.extend(name.map(|name| (format!("catalogue {name}"), text.to_owned())));
        } else if path.contains('/') && path.ends_with(".hcl") {
            let body = hcl_edit::parser::parse_body(text).map_err(|it| format!("{path}: {it}"))?;
            for block in body.blocks() {
                let name = block.labels.first().map_or("", |label| label.as_str());
                match block.ident.as_str() {
                    "reference" => self.add_kind(&owner(path), name, &block.body),
                    "successor" => self.add_successor(&owner(path), name, &block.body, text),
                    _ => self.add_rule(&owner(path), name, block, text),
                }
            }
        }
        Ok(())
    }

    fn add_line(&mut self, key: String, line: &str) {
        self.0.entry(key).or_default().extend([line.trim_end(), "\n"]);
    }

    fn add_rule(&mut self, owner: &str, name: &str, rule: &Block, file: &str) {
        let mut settings = format!("format = 1\nrule \"{name}\" {{\n");
        for part in rule.body.iter() {
            let text = part.span().and_then(|span| file.get(span)).unwrap_or_default();
            match part.as_block().is_some_and(|it| it.has_ident("good") || it.has_ident("bad")) {
                true => self.add_line(format!("samples {name}"), &format!("  {text}")),
                false => settings.extend([text, "\n"]),
            }
        }
        let needs = needs(&rule.body, &settings);
        self.0.insert(format!("rule {name}"), settings + "}\n");
        for keyword in SUBJECTS {
            for type_name in texts(&rule.body, keyword).into_iter().map(str::to_lowercase) {
                let filed_as = if type_name.contains('*') { "*" } else { &type_name };
                let key = format!("type {owner} {keyword} {filed_as}");
                self.add_line(key, &format!("{type_name} {name} {needs}"));
            }
        }
    }

    fn add_successor(&mut self, owner: &str, name: &str, successor: &Body, file: &str) {
        for setting in successor.attributes().filter_map(|it| file.get(it.span()?)) {
            self.add_line(format!("successor {name}"), setting);
        }
        for keyword in SUBJECTS {
            for type_name in texts(successor, keyword).into_iter().map(str::to_lowercase) {
                self.add_line(format!("successors {owner} {keyword} {type_name}"), name);
            }
        }
    }

    fn add_kind(&mut self, owner: &str, name: &str, kind: &Body) {
        for key in ["noun", "source", "like"] {
            for text in texts(kind, key) {
                self.add_line(format!("kind {name}"), &format!("{key} {text}"));
            }
        }
        if kind.get_attribute("is_name").and_then(|it| it.value.as_bool()) == Some(true) {
            self.add_line(format!("kind {name}"), "is_name true");
        }
        for shape in texts(kind, "like") {
            self.add_line(format!("shapes {owner}"), &format!("{shape} {name}"));
        }
        let versions = texts(kind, "versions").concat();
        for (key, table) in [("wanted_by", "wants"), ("given_by", "gives")] {
            for (type_name, path) in texts(kind, key).into_iter().filter_map(split_member) {
                let line = format!("{path} {name} {versions}");
                self.add_line(format!("{table} {owner} {type_name}"), &line);
            }
        }
    }
}

/// `TYPE.PATH` as its two parts. A data source's type keeps its `data.`.
pub(crate) fn split_member(member: &str) -> Option<(&str, &str)> {
    let skipped = if member.starts_with("data.") { "data.".len() } else { 0 };
    let end = skipped + member.get(skipped..)?.find('.')?;
    Some((member.get(..end)?, member.get(end + 1..)?))
}
