//! `backend` and `cloud` blocks, and the backend that a `terraform_remote_state` reads.

use super::{IDS, OwnBlock, is_slip, written};
use crate::checks::language::releases::{Release, Runners};
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, Doubt, RuleId};
use crate::instances::{Argument, Arguments, Evaluation, Instance, NestedBlock};
use crate::project::may_be_for_backend;
use crate::schema::{BodySchema, Kind, ProviderSource, Samples, Shape, Tool};
use crate::source::Span;
use crate::syntax::{Body, ExprKind, Grammar, Name};
use crate::value::{Marks, Value};

pub(crate) const CHECK: Check = Check { ids: IDS, looks_at: LooksAt::Module(check) };
pub(crate) const REMOTE_STATE: Check =
    Check { ids: IDS, looks_at: LooksAt::Instance(remote_state) };

/// The first OpenTofu that evaluates a backend's settings.
const EVALUATED_FROM: (u64, u64) = (1, 8);

fn check(cx: &mut Context<'_>) {
    let Some(block) = &cx.module.backend else { return };
    let name = match (block.keyword.text.as_str(), block.labels.as_slice()) {
        ("backend", [name]) if name.text == "cloud" => {
            let found =
                Diagnostic::new(RuleId::UNKNOWN_BUILT_IN, name.span, "there is no backend `cloud`");
            return cx.report(found.help("write a `cloud` block in place of this one"));
        }
        ("backend", [name]) => name,
        ("cloud", []) => &block.keyword,
        _ => return,
    };
    let runners = Runners::of(cx.program.project, cx.loaded);
    let body = written::arguments(cx.module, &block.body, block.header);
    let mut found = OwnBlock { kind: Kind::Provider, noun: "backend", name, body }.check(&runners);
    if runners.newest().is_some() {
        unevaluated(&block.body, &runners, &mut found);
    }
    found.extend(in_files(cx, name, &runners));
    // An override file that is generated may replace the block.
    cx.found.extend(found.into_iter().map(Diagnostic::resting_on_absence));
}

/// Slips in the module's files for `-backend-config`. A wrapper may keep other keys there.
fn in_files(cx: &Context<'_>, name: &Name, runners: &Runners) -> Vec<Diagnostic> {
    let (loaded, mut found) = (cx.loaded, Vec::new());
    let paths = loaded.nearby_variable_files.iter();
    for path in paths.filter(|it| it.starts_with(&loaded.folder) && may_be_for_backend(it)) {
        let parsed = cx.program.project.files.parse(
            path,
            Grammar::Variables,
            Some(&loaded.settings.repository_root),
        );
        let mut body = written::arguments(cx.module, &parsed.file.tree.body, name.span);
        body.attributes.retain(|it| !cx.module.variables.contains_key(&it.name));
        let block = OwnBlock { kind: Kind::Provider, noun: "backend", name, body };
        let slips = block.check(runners).into_iter().filter(is_slip);
        found.extend(slips);
    }
    found
}

/// References and calls, which `init` meets before it has evaluated anything.
fn unevaluated(body: &Body, runners: &Runners, found: &mut Vec<Diagnostic>) {
    let evaluates = |it: &Release| it.tool == Tool::OpenTofu && it.minor() >= EVALUATED_FROM;
    let is_evaluated = runners.allowed().any(evaluates);
    let mut places = Vec::new();
    for attribute in body.with_nested().flat_map(|body| &body.attributes) {
        attribute.value.walk(&mut |part, bound| match &part.kind {
            ExprKind::Reference(root, _) if !bound.iter().any(|it| it.text == root.text) => {
                let is_early =
                    matches!(&*root.text, "var" | "local" | "path" | "terraform" | "tofu");
                places.push((part.span, is_early));
            }
            ExprKind::Call(call) => places.push((call.name.span, true)),
            _ => {}
        });
    }
    let help = "write the value out, or leave it out and pass it with `-backend-config`";
    let finding =
        |span, message| Diagnostic::new(RuleId::INVALID_EXPRESSION, span, message).help(help);
    let (early, late): (Vec<_>, Vec<_>) = places.into_iter().partition(|(_, is_early)| *is_early);
    found.extend(
        late.into_iter()
            .map(|(span, _)| finding(span, "a backend's settings cannot refer to this")),
    );
    if let [(first, _), others @ ..] = early.as_slice()
        && !(is_evaluated && runners.likely == Tool::OpenTofu)
    {
        let mut one = finding(*first, "a backend's settings cannot use references or functions")
            .help("only OpenTofu 1.8 and later evaluate them")
            .doubting_if(is_evaluated, Doubt::OtherRelease);
        others.iter().for_each(|(span, _)| one.repeated_at(*span));
        found.push(one);
    }
}

fn remote_state(cx: &mut Context<'_>, _: &Evaluation, instance: &Instance) {
    if instance.type_name != "terraform_remote_state"
        || instance
            .provider
            .as_ref()
            .is_none_or(|it| it.source != ProviderSource::implied("terraform"))
    {
        return;
    }
    let Some(Argument { value, value_span, .. }) = instance.body.attribute("backend") else {
        return;
    };
    let is_shown = !value.marks.has(Marks::HIDDEN);
    // `_local` is an old name that only this data source takes.
    let Some(text) = value.as_str().filter(|it| is_shown && *it != "_local") else { return };
    let runners = Runners::of(cx.program.project, cx.loaded);
    let schema = runners.all.iter().find_map(|it| it.schemas.schema(Kind::Provider, text));
    let config = instance.body.attribute("config").zip(schema);
    let body = config.map(|(it, schema)| settings(&it.value, it.value_span, &schema.body));
    let name = &Name { text: text.into(), span: *value_span };
    let block =
        OwnBlock { kind: Kind::Provider, noun: "backend", name, body: body.unwrap_or_default() };
    for mut found in block.check(&runners) {
        // What is written there may be quoted, or no name at all.
        found.fix = None;
        cx.report(if found.span == *value_span { value.blame(found) } else { found });
    }
}

/// An object as the body that it stands for.
fn settings(object: &Value, span: Span, schema: &BodySchema) -> Arguments {
    let mut body = Arguments { header: span, ..Arguments::default() };
    let entries = object.entries().filter(|_| !object.marks.has(Marks::HIDDEN));
    for entry in entries.into_iter().flat_map(|entries| entries.iter()) {
        let (name, name_span) = (entry.key.clone(), entry.key_span.unwrap_or(span));
        let value = object.child(&entry.value);
        match schema.member(&name, Samples::ALL).map(|member| &member.shape) {
            Some(Shape::Block(block)) => {
                let body_inside = settings(&value, span, &block.body);
                body.blocks.push(NestedBlock {
                    name,
                    name_span,
                    label: None,
                    body: body_inside,
                    is_certain: true,
                    unknown_size: None,
                });
            }
            _ => body.attributes.push(Argument { name, name_span, value_span: span, value }),
        }
    }
    body
}
