//! Parts of the language that no release which `required_version` allows has.

use std::collections::BTreeMap;

use super::{Release, Runners};
use crate::checks::language::Shelter;
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, Doubt, RuleId};
use crate::module::{Module, Target, each_reference};
use crate::project::{LoadedModule, each_site};
use crate::schema::Tool;
use crate::source::Span;
use crate::syntax::{Body, Expr, ExprKind, Step};
use crate::version::Comparison;

pub(crate) const CHECK: Check =
    Check { ids: &[RuleId::INVALID_FOR_VERSION], looks_at: LooksAt::Module(check) };

/// The first minor release of Terraform, and of OpenTofu, that has something.
#[derive(Clone, Copy)]
struct Since(Option<(u64, u64)>, Option<(u64, u64)>);

/// For what OpenTofu has had from its start.
const fn early(major: u64, minor: u64) -> Since {
    Since(Some((major, minor)), Some((1, 6)))
}

const fn minors(terraform: u64, opentofu: u64) -> Since {
    Since(Some((1, terraform)), Some((1, opentofu)))
}

const fn terraform(minor: u64) -> Since {
    Since(Some((1, minor)), None)
}

const fn opentofu(minor: u64) -> Since {
    Since(None, Some((1, minor)))
}

/// Blocks and arguments, after the keywords of the blocks that they lie in.
const NAMES: &[(&[&str], &str, Since)] = &[
    (&[], "moved", early(1, 1)),
    (&[], "import", early(1, 5)),
    (&[], "check", early(1, 5)),
    (&[], "removed", minors(7, 7)),
    (&[], "ephemeral", minors(10, 11)),
    (&[], "action", terraform(14)),
    (&["terraform"], "provider_meta", early(0, 13)),
    (&["terraform"], "encryption", opentofu(7)),
    (&["provider"], "for_each", opentofu(9)),
    (&["variable"], "sensitive", early(0, 14)),
    (&["variable"], "nullable", early(1, 1)),
    (&["variable"], "ephemeral", minors(10, 11)),
    (&["variable"], "deprecated", minors(15, 10)),
    (&["variable"], "const", minors(15, 12)),
    (&["output"], "precondition", early(1, 2)),
    (&["output"], "ephemeral", minors(10, 11)),
    (&["output"], "deprecated", minors(15, 10)),
    (&["output"], "type", terraform(15)),
    (&["module"], "count", early(0, 13)),
    (&["module"], "for_each", early(0, 13)),
    (&["module"], "depends_on", early(0, 13)),
    (&["module", "lifecycle"], "enabled", opentofu(11)),
    (&["resource", "lifecycle"], "precondition", early(1, 2)),
    (&["resource", "lifecycle"], "postcondition", early(1, 2)),
    (&["resource", "lifecycle"], "replace_triggered_by", early(1, 2)),
    (&["resource", "lifecycle"], "action_trigger", terraform(14)),
    (&["resource", "lifecycle"], "destroy", minors(16, 12)),
    (&["resource", "lifecycle"], "enabled", opentofu(11)),
    (&["data", "lifecycle"], "precondition", early(1, 2)),
    (&["data", "lifecycle"], "postcondition", early(1, 2)),
    (&["data", "lifecycle"], "enabled", opentofu(11)),
    (&["import"], "for_each", minors(7, 7)),
    (&["import"], "identity", minors(12, 12)),
    (&["removed"], "provisioner", minors(9, 10)),
];

const FUNCTIONS: &[(&[&str], Since)] = &[
    (&["sum"], early(0, 13)),
    (&["alltrue", "anytrue", "textdecodebase64", "textencodebase64"], early(0, 14)),
    (&["sensitive", "nonsensitive", "one"], early(0, 15)),
    (&["endswith", "startswith", "timecmp"], early(1, 3)),
    (&["plantimestamp", "strcontains"], early(1, 5)),
    (&["issensitive"], minors(8, 7)),
    (&["templatestring"], minors(9, 7)),
    (&["ephemeralasnull"], minors(10, 11)),
    (&["convert"], minors(15, 13)),
    (&["base64gunzip", "cidrcontains", "urldecode"], opentofu(7)),
];

impl Since {
    fn of(self, tool: Tool) -> Option<(u64, u64)> {
        if tool == Tool::Terraform { self.0 } else { self.1 }
    }

    fn is_in(self, release: &Release) -> bool {
        // The last sample stands for later releases too.
        let is_last = release.schemas.versions.last() == Some(&release.version);
        self.of(release.tool).is_some_and(|first| is_last || first <= release.minor())
    }
}

/// Where one module uses each feature, by the feature's name in a message.
#[derive(Default)]
struct Features(BTreeMap<String, (Since, Vec<(Span, bool)>)>);

fn check(cx: &mut Context<'_>) {
    let project = cx.program.project;
    let tree: Vec<_> = project.tree(cx.id).into_iter().map(|id| &project[id]).collect();
    let required: Vec<_> = tree.iter().flat_map(|it| &it.module.version_requirements).collect();
    let has_imports = |it: &&LoadedModule| !it.module.imports.is_empty();
    let ceilings = required.iter().filter_map(|it| {
        let is_ceiling = |it: &&(_, _)| {
            matches!(it.0, Comparison::Equal | Comparison::Less | Comparison::AtMost)
        };
        Some((it.allowed.terms.iter().filter(is_ceiling).map(|(_, bound)| bound).min()?, it.span))
    });
    let ceiling = ceilings.min_by_key(|(bound, _)| *bound).filter(|(bound, _)| bound.major < 2);
    if ceiling.is_none() && !tree.iter().skip(1).any(has_imports) {
        return;
    }
    let runners = Runners::within(project, cx.loaded, &required);
    if runners.newest().is_none() {
        return;
    }
    for import in tree.iter().skip(1).filter_map(|it| it.module.imports.first()) {
        let has_it = |release: &Release| terraform(16).is_in(release);
        if !runners.allowed().filter(|it| it.tool == runners.likely).all(has_it) {
            let message = "a module that another calls can hold `import` blocks only in Terraform 1.16 \
                           and later";
            let found = cx.finding(import.header, message).help("move them to the root module");
            cx.report(found.doubting_if(runners.allowed().any(has_it), Doubt::OtherRelease));
        }
    }
    let Some((_, ceiling)) = ceiling else { return };
    for (name, (since, uses)) in tree.iter().flat_map(|loaded| Features::of(loaded).0) {
        let Some((&(first, is_in_branch), others)) = uses.split_first() else { continue };
        if runners.allowed().any(|release| since.is_in(release)) {
            continue;
        }
        let tools = [runners.likely, Tool::Terraform, Tool::OpenTofu].into_iter();
        let mut firsts = tools.filter_map(|tool| Some((tool, since.of(tool)?)));
        let Some((tool, (major, minor))) = firsts.next() else { continue };
        let message = format!("{name} needs {tool} {major}.{minor} or later");
        let mut found = Diagnostic::new(RuleId::INVALID_FOR_VERSION, first, message)
            .label(ceiling, "this allows only earlier releases")
            .doubting_if(is_in_branch, Doubt::Branch);
        others.iter().for_each(|&(span, _)| found.repeated_at(span));
        cx.report(found.resting_on_absence());
    }
}

impl Features {
    fn of(loaded: &LoadedModule) -> Self {
        let mut features = Self::default();
        for file in &loaded.files {
            features.names(&file.tree.body, &mut Vec::new());
        }
        features.defaults_in_types(loaded);
        features.declarations(&loaded.module);
        each_site(&loaded.module, &mut |expr, _| features.calls(expr));
        for (_, uses) in features.0.values_mut() {
            uses.sort_by_key(|&(_, is_in_branch)| is_in_branch);
        }
        features
    }

    fn add(&mut self, name: impl Into<String>, since: Since, span: Span) {
        self.0.entry(name.into()).or_insert((since, Vec::new())).1.push((span, false));
    }

    fn names<'a>(&mut self, body: &'a Body, path: &mut Vec<&'a str>) {
        let (arguments, blocks) = (body.attributes.iter(), body.blocks.iter());
        for name in arguments.map(|it| &it.name).chain(blocks.map(|it| &it.keyword)) {
            let known = NAMES.iter().find(|(at, word, _)| *word == name.text && at == path);
            match (known, path.last()) {
                (Some((_, word, since)), Some(parent)) => {
                    self.add(format!("`{word}` in `{parent}`"), *since, name.span);
                }
                (Some((_, word, since)), None) => self.add(format!("`{word}`"), *since, name.span),
                (None, _) => {}
            }
        }
        for block in body
            .blocks
            .iter()
            .filter(|it| path.is_empty() || it.keyword.text == "lifecycle")
            .collect::<Vec<_>>()
        {
            path.push(&block.keyword.text);
            self.names(&block.body, path);
            path.pop();
        }
    }

    fn defaults_in_types(&mut self, loaded: &LoadedModule) {
        let blocks =
            |keyword| loaded.files.iter().flat_map(move |it| it.tree.body.blocks_named(keyword));
        // `optional` was an experiment before it was a feature.
        if blocks("terraform").any(|it| it.body.attribute("experiments").is_some()) {
            return;
        }
        for ty in blocks("variable").filter_map(|it| it.body.attribute("type")) {
            ty.value.walk(&mut |part, _| {
                if matches!(&part.kind, ExprKind::Call(call) if call.name.text == "optional") {
                    self.add("`optional`", early(1, 3), part.span);
                }
            });
        }
    }

    fn declarations(&mut self, module: &Module) {
        for resource in module.resources.values() {
            if resource.address.type_name == "terraform_data" {
                self.add("`terraform_data`", early(1, 4), resource.type_span);
            }
        }
        for required in module.required_providers.values() {
            for alias in &required.configuration_aliases {
                self.add("`configuration_aliases`", early(0, 15), alias.span);
            }
        }
        for setting in module.calls.values().flat_map(|call| &call.computed_settings) {
            if !setting.is_broken() {
                let name = format!("an expression in a module's `{}`", setting.name.text);
                self.add(name, minors(15, 8), setting.value.span);
            }
        }
        for id in module.imports.iter().filter_map(|import| import.id.as_ref()) {
            each_reference(&id.value, |part, _, _| {
                self.add("a reference in an `import` block", early(1, 6), part.span);
            });
        }
        for moved in &module.moves {
            let type_of = |end| Some(Target::of(end)?.resource?.0.type_name);
            if type_of(&moved.from) != type_of(&moved.to) {
                self.add("a move to another resource type", minors(8, 10), moved.to.span);
            }
        }
        for (name, variable) in &module.variables {
            for validation in &variable.validations {
                each_reference(&validation.condition.value, |part, root, steps| {
                    let first = steps.first().and_then(Step::attribute);
                    if root.text != "var" || first.is_none_or(|it| it.text != *name) {
                        self.add(
                            "a validation that refers to other objects",
                            minors(9, 9),
                            part.span,
                        );
                    }
                });
            }
        }
    }

    fn calls(&mut self, expr: &Expr) {
        Shelter::walk(expr, &mut |part, _, shelter| match &part.kind {
            // Older releases cannot even parse it.
            ExprKind::Call(call) if call.name.text.starts_with("provider::") => {
                self.add("a provider's function", minors(8, 7), call.name.span);
            }
            ExprKind::Call(call) if shelter != Shelter::Try => {
                let name = call.name.text.as_str();
                if let Some((_, since)) = FUNCTIONS.iter().find(|(all, _)| all.contains(&name)) {
                    let entry = self.0.entry(format!("the function `{name}`"));
                    let place = (call.name.span, shelter == Shelter::Branch);
                    entry.or_insert((*since, Vec::new())).1.push(place);
                }
            }
            _ => {}
        });
    }
}
