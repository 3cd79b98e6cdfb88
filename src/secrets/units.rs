//! Secrets in Terragrunt's files. A value passes between them by its name, as a local, an input or
//! one of a stack's values, so whatever has the name of a secret in any of them is one.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::data_files::FilePattern;
use super::names::says_secret;
use super::reach::Reached;
use super::{Secrets, Side, text};
use crate::expression::reads_files;
use crate::module::ParsedFile;
use crate::project::{FileKind, Files, UnitSecrecy};
use crate::settings::Settings;
use crate::source::{SourceFile, Span, Str};
use crate::syntax::{Body, Expr, ExprKind, Name, Step, TemplatePart};
use crate::value::Marks;

impl UnitSecrecy for Secrets {
    fn of_read(
        &self,
        file: &SourceFile,
        at: Span,
        files: &Files<'_>,
        settings: &Settings,
    ) -> Marks {
        self.of_data_file(file, at, files.vfs, settings)
    }
}

/// Each file that some unit reads, once.
fn files<'a>(sides: &[Side<'a>]) -> Vec<&'a ParsedFile> {
    let mut seen = FxHashSet::default();
    let units = sides.iter().flat_map(|side| &side.project.units);
    units.flat_map(|unit| &unit.trail.configs).filter(|it| seen.insert(it.source.id)).collect()
}

/// Adds what reaches the sinks of modules, or a name that says it is secret, to `reached`.
pub(super) fn trace(sides: &[Side<'_>], reached: &mut Reached) {
    let mut definitions: FxHashMap<&str, Vec<&Expr>> = FxHashMap::default();
    let mut inserted = Vec::new();
    for file in files(sides) {
        if FileKind::of(&file.source.path).is_some_and(FileKind::holds_variables) {
            let values = file.tree.body.attributes.iter().map(|it| &it.value);
            definitions.entry(file.source.name()).or_default().extend(values);
        }
        for body in file.tree.body.with_nested() {
            for attribute in &body.attributes {
                definitions.entry(&attribute.name.text).or_default().push(&attribute.value);
                attribute.value.walk(&mut |expr, _| {
                    inserted.extend(insertions(expr));
                    let ExprKind::Object(items) = &expr.kind else { return };
                    for (key, item) in items.iter().filter_map(|it| Some((it.key.as_str()?, it))) {
                        definitions.entry(key).or_default().push(&item.value);
                    }
                });
            }
            for block in &body.blocks {
                let flag = block.labels.first().zip(block.body.attribute("default"));
                if let Some((name, default)) = flag {
                    definitions.entry(&name.text).or_default().push(&default.value);
                }
                // They may be read all at once, alone or with their file.
                for whole in ["locals", file.source.name()]
                    .into_iter()
                    .filter(|_| block.keyword.text == "locals")
                {
                    let values = block.body.attributes.iter().map(|it| &it.value);
                    definitions.entry(whole).or_default().extend(values);
                }
            }
        }
    }
    if definitions.is_empty() {
        return;
    }
    let mut pending = Vec::new();
    let in_generated = secret_arguments(&generated(sides), reached);
    for (name, expr) in inserted {
        if says_secret(name) || in_generated.contains(name) {
            expr.walk(&mut |expr, bound| follow(expr, bound, reached, &mut pending));
        }
    }
    let units = sides.iter().flat_map(|side| &side.project.units);
    let published = units.filter_map(|unit| unit.release.as_ref()).flat_map(|it| &it.inputs);
    reached.names.extend(published.filter(|input| input.sensitive).map(|it| it.name.clone()));
    let by_name = definitions.keys().filter(|name| says_secret(name)).map(Str::new);
    pending.extend(by_name.chain(reached.names.iter().cloned()));
    while let Some(name) = pending.pop() {
        for expr in definitions.remove(name.as_str()).unwrap_or_default() {
            expr.walk(&mut |expr, bound| follow(expr, bound, reached, &mut pending));
        }
        reached.keys.insert(name);
    }
}

/// What a template puts into the value of an argument, as in generated code, by the argument's name.
fn insertions(template: &Expr) -> Vec<(&str, &Expr)> {
    let ExprKind::Template(parts) = &template.kind else { return Vec::new() };
    let (mut found, mut argument) = (Vec::new(), None);
    let mut pending: Vec<_> = parts.iter().rev().collect();
    while let Some(part) = pending.pop() {
        match part {
            TemplatePart::Text(text) => {
                if let Some((before, _)) = text.rsplit_once('=') {
                    let words = before.rsplit(|it: char| !it.is_alphanumeric() && it != '_');
                    argument = words.into_iter().find(|word| !word.is_empty()).or(argument);
                }
            }
            TemplatePart::Interpolation(expr) => found.extend(argument.map(|name| (name, expr))),
            TemplatePart::If(it) => pending.extend(it.then.iter().chain(&it.otherwise).rev()),
            TemplatePart::For(it) => pending.extend(it.body.iter().rev()),
        }
    }
    found
}

/// The names of the arguments in these files whose values have been found to hold a secret.
fn secret_arguments(files: &[ParsedFile], reached: &Reached) -> FxHashSet<Str> {
    let ids: FxHashSet<_> = files.iter().map(|file| file.source.id).collect();
    let secrets: Vec<_> = reached.spans.iter().filter(|span| ids.contains(&span.file)).collect();
    let bodies = files.iter().filter(|_| !secrets.is_empty()).map(|file| &file.tree.body);
    let attributes = bodies.flat_map(Body::with_nested).flat_map(|body| &body.attributes);
    let holding = attributes.filter(|it| secrets.iter().any(|at| it.span.contains(**at)));
    holding.map(|it| it.name.text.clone()).collect()
}

/// Marks the literals in one part of a secret, and adds the names that it reads to `names`.
fn follow(expr: &Expr, bound: &[&Name], reached: &mut Reached, names: &mut Vec<Str>) {
    match &expr.kind {
        ExprKind::String(_) | ExprKind::Number(_) | ExprKind::Invalid => {
            reached.spans.push(expr.span)
        }
        ExprKind::Template(parts) if !matches!(**parts, [TemplatePart::Interpolation(_)]) => {
            reached.spans.push(expr.span);
        }
        // A word that names nothing is a string whose quotes were forgotten.
        ExprKind::Reference(root, steps) if steps.is_empty() => {
            reached.spans.extend(bound.iter().all(|it| it.text != root.text).then_some(expr.span));
        }
        ExprKind::Reference(root, steps) if root.text == "feature" => {
            names.extend(steps.first().and_then(Step::key).map(Str::from));
        }
        ExprKind::Reference(_, steps) | ExprKind::Access(_, steps) => {
            names.extend(steps.iter().rev().find_map(Step::key).map(Str::from));
        }
        ExprKind::Call(call) if reads_files(&call.name.text) => {
            reached.files.extend(call.arguments.first().and_then(FilePattern::of));
            reached.reads.insert(expr.span);
        }
        ExprKind::Call(call) if call.name.text == "lookup" => {
            names.extend(call.arguments.get(1).and_then(Expr::as_str).map(Str::from));
        }
        ExprKind::Call(call)
            if ["read_terragrunt_config", "read_tfvars_file"].contains(&&*call.name.text) =>
        {
            for path in call.arguments.iter().take(1) {
                path.walk(&mut |part, _| names.extend(file_named_by(part)));
            }
        }
        _ => {}
    }
}

fn file_named_by(expr: &Expr) -> Option<Str> {
    let end = match &expr.kind {
        ExprKind::Template(parts) => match parts.last()? {
            TemplatePart::Text(text) => text,
            _ => return None,
        },
        _ => expr.as_str()?,
    };
    end.rsplit('/').next().map(Str::from)
}

/// The values in `inputs` for variables that we have no declaration of.
pub(super) fn undeclared(
    inputs: &Expr,
    is_declared: &dyn Fn(&str) -> bool,
    found: &mut Vec<Range<usize>>,
) {
    match &inputs.kind {
        ExprKind::Object(items) => {
            let others = items.iter().filter(|item| !item.key.as_str().is_some_and(is_declared));
            others.for_each(|item| text::values_in(&item.value, found));
        }
        ExprKind::Call(call) => {
            call.arguments.iter().for_each(|it| undeclared(it, is_declared, found))
        }
        ExprKind::Conditional(parts) => {
            parts.iter().for_each(|it| undeclared(it, is_declared, found))
        }
        ExprKind::Parenthesised(inner) => undeclared(inner, is_declared, found),
        ExprKind::Invalid => found.push(inputs.span.range()),
        _ => {}
    }
}

/// The files that Terragrunt would write.
pub(super) fn generated(sides: &[Side<'_>]) -> Vec<ParsedFile> {
    let modules = sides.iter().flat_map(|side| &side.project.modules);
    let files = modules.flat_map(|loaded| {
        let ids = loaded.assembly.iter().flat_map(|it| &it.generated);
        ids.filter_map(|(id, _)| loaded.files.iter().find(|file| file.source.id == *id))
    });
    files.cloned().collect()
}
