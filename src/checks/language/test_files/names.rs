//! The references and function calls of a test file.

use crate::checks::language::{Shelter, Subject, function_calls, references};
use crate::diagnostic::{Diagnostic, Doubt, Message, Owner, RuleId};
use crate::module::{Override, Run, attributes_within};
use crate::project::{Callee, LoadedModule, Reference, Role, Site, Subject as Named, Suite};
use crate::schema::Kind;
use crate::source::{Span, Str};
use crate::suggest;
use crate::syntax::{Expr, ExprKind, Name, Step};

pub(super) struct Names<'a> {
    pub subject: &'a Subject<'a>,
    pub suite: &'a Suite,
    pub found: Vec<Diagnostic>,
}

/// Where an expression stands.
#[derive(Clone, Copy)]
enum Place<'a> {
    /// It sees the module's declarations and outputs too.
    Assertion(&'a Run),
    /// It sees only variables and runs.
    Variable(Option<&'a Run>),
    Provider,
}

fn first_name(steps: &[Step]) -> Option<&Name> {
    steps.first()?.attribute()
}

impl<'a> Names<'a> {
    /// What does not depend on the module of any one run.
    pub fn of_file(&mut self) {
        let (suite, test) = (self.suite, &self.suite.test);
        test.variables.iter().for_each(|it| self.expression(&it.value, Place::Variable(None)));
        for run in &test.runs {
            run.variables
                .iter()
                .for_each(|it| self.expression(&it.value, Place::Variable(Some(run))));
        }
        for provider in test.file.tree.body.blocks_named("provider") {
            let settings = attributes_within(&provider.body);
            settings.iter().for_each(|it| self.expression(&it.value, Place::Provider));
        }
        let modules: Option<Vec<_>> = suite.subjects.iter().copied().collect();
        let project = self.subject.program.project;
        let modules: Vec<_> = modules.iter().flatten().map(|&id| &project[id]).collect();
        test.overrides.iter().for_each(|it| self.target(it, &modules));
    }

    pub fn of_run(&mut self, run: &'a Run) {
        run.asserted().for_each(|expr| self.expression(expr, Place::Assertion(run)));
        run.overrides.iter().for_each(|it| self.target(it, &[self.subject.loaded()]));
        let module = &self.subject.loaded().module;
        for expected in &run.expected_failures {
            let ExprKind::Reference(root, steps) = &expected.kind else { continue };
            let finding = match (root.text.as_str(), first_name(steps)) {
                ("check", Some(name)) => {
                    let checks = module.checks.iter().map(|check| &check.name.text);
                    undeclared("check", name, expected.span, checks)
                }
                ("output", Some(name)) => {
                    undeclared("output", name, expected.span, module.outputs.keys())
                }
                _ => self.declaration(root, steps, Role::Dependency, Shelter::None),
            };
            self.found.extend(finding);
        }
    }

    fn expression(&mut self, expr: &Expr, place: Place<'a>) {
        Shelter::walk(expr, &mut |inner, bound, shelter| {
            let finding = match &inner.kind {
                ExprKind::Reference(root, steps)
                    if !bound.iter().any(|it| it.text == root.text) =>
                {
                    self.reference(root, steps, place, shelter)
                }
                // Which providers offer functions to a test depends on the release.
                ExprKind::Call(call) if !call.name.text.starts_with("provider::") => {
                    function_calls::check(self.subject.loaded(), call, inner.span, shelter)
                }
                _ => None,
            };
            self.found.extend(finding);
        });
    }

    fn reference(
        &self,
        root: &Name,
        steps: &[Step],
        place: Place<'a>,
        shelter: Shelter,
    ) -> Option<Diagnostic> {
        let span = steps.first().map_or(root.span, |step| root.span.to(step.span));
        match (root.text.as_str(), place) {
            ("run", _) => self.run(first_name(steps)?, steps.get(1), place, shelter),
            ("var", _) => self.variable(first_name(steps)?, span, place),
            ("output", Place::Assertion(_)) => undeclared(
                "output",
                first_name(steps)?,
                span,
                self.subject.loaded().module.outputs.keys(),
            ),
            (_, Place::Assertion(_)) => self.declaration(root, steps, Role::Value, shelter),
            (_, Place::Provider) => None,
            (_, Place::Variable(_)) => {
                let message = "a test's `variables` can refer only to `var` and to earlier runs";
                Some(Diagnostic::new(RuleId::UNDEFINED_REFERENCE, span, message))
            }
        }
    }

    fn declaration(
        &self,
        root: &Name,
        steps: &[Step],
        role: Role<'a>,
        shelter: Shelter,
    ) -> Option<Diagnostic> {
        let module = &self.subject.loaded().module;
        let check = match Reference::read(root, steps).subject {
            Named::Resource { kind, type_name, name } => module
                .resource(kind, &type_name.text, &name.text)
                .and_then(|it| it.check.as_deref()),
            _ => None,
        };
        let site = Site { role, check, ..Site::of(None) };
        references::check(self.subject, &site, root, steps, shelter)
    }

    /// One that nothing here declares or sets may still come from the command line.
    fn variable(&self, name: &Name, span: Span, place: Place<'a>) -> Option<Diagnostic> {
        let test = &self.suite.test;
        let known = || {
            let given = test.all_variables().map(|given| &given.name.text);
            self.subject.loaded().module.variables.keys().chain(&test.declared).chain(given)
        };
        let finding = undeclared("variable", name, span, known())?;
        let is_likely = matches!(place, Place::Assertion(_)) || finding.meant().is_some();
        (is_likely && !self.suite.has_other_inputs)
            .then(|| finding.doubting(Doubt::SuppliedElsewhere))
    }

    fn run(
        &self,
        name: &Name,
        member: Option<&Step>,
        place: Place<'a>,
        shelter: Shelter,
    ) -> Option<Diagnostic> {
        let Some((run, subject)) = self.suite.runs().find(|(run, _)| run.name.text == name.text)
        else {
            let runs = self.suite.test.runs.iter().map(|run| run.name.text.as_str());
            let message = format!("this file has no run `{}`", name.text);
            let finding = Diagnostic::new(RuleId::UNDEFINED_REFERENCE, name.span, message);
            return Some(
                finding
                    .suggesting(name.span, suggest::nearest(&name.text, runs))
                    .resting_on_absence(),
            );
        };
        if let Place::Assertion(reader) | Place::Variable(Some(reader)) = place
            && reader.block.span.start <= run.block.span.start
        {
            let message = format!("run `{}` has not finished when this is evaluated", name.text);
            let finding = Diagnostic::new(RuleId::DEPENDENCY_CYCLE, name.span, message)
                .declared_at(run.block.header, "declared here")
                .help("a run can read only those above it; its own outputs are `output.NAME`");
            return Some(finding);
        }
        let (output, loaded) = (member?.attribute()?, &self.subject.program.project[subject?]);
        let outputs = &loaded.module.outputs;
        if loaded.is_incomplete || outputs.contains_key(&output.text) {
            return None;
        }
        let message = Message::unknown(
            Owner::Named(format!("run.{}", name.text).into()),
            "output",
            &output.text,
        );
        let finding = Diagnostic::new(RuleId::UNKNOWN_ATTRIBUTE, output.span, message).suggesting(
            output.span,
            suggest::nearest(&output.text, outputs.keys().map(Str::as_str)),
        );
        shelter.apply(finding)
    }

    /// Terraform warns of an override that none of the modules has a place for, and goes on without.
    fn target(&mut self, Override { target, .. }: &Override, modules: &[&'a LoadedModule]) {
        let ExprKind::Reference(root, steps) = &target.kind else { return };
        let names = std::iter::once(root).chain(steps.iter().filter_map(Step::attribute));
        let names: Vec<_> = names.map(|name| name.text.as_str()).collect();
        if !modules.is_empty() && !modules.iter().any(|loaded| self.may_hold(loaded, &names)) {
            let message =
                format!("the module has no `{}`, so nothing is overridden", names.join("."));
            let finding = Diagnostic::new(RuleId::UNDEFINED_REFERENCE, target.span, message);
            self.found.push(finding.doubting(Doubt::Tolerated));
        }
    }

    fn may_hold(&self, loaded: &LoadedModule, address: &[&str]) -> bool {
        let module = &loaded.module;
        loaded.may_hide_declarations
            || match *address {
                ["module", call, ref rest @ ..] => match loaded.callee(call) {
                    Callee::Loaded(id) => self.may_hold(&self.subject.program.project[*id], rest),
                    _ => module.calls.contains_key(call),
                },
                ["data", type_name, name] => module.resource(Kind::Data, type_name, name).is_some(),
                [type_name, name] => module.resource(Kind::Resource, type_name, name).is_some(),
                _ => true,
            }
    }
}

/// `None` if it is declared.
fn undeclared<'n>(
    noun: &'static str,
    name: &Name,
    span: Span,
    declared: impl Iterator<Item = &'n Str>,
) -> Option<Diagnostic> {
    let declared: Vec<_> = declared.collect();
    (!declared.contains(&&name.text))
        .then(|| references::undeclared(noun, name, span, declared.into_iter()))
}
