//! What a reference reads from a resource or a module call: the instance key, then an attribute
//! or an output that must exist.

use super::{Shelter, Subject, attribute_types};
use crate::checks::schema::View;
use crate::diagnostic::{Diagnostic, Message, Owner, RuleId};
use crate::module::{Call, Repetition, Resource};
use crate::project::{Callee, Reference, provider_name};
use crate::schema::{Nesting, Samples, Shape};
use crate::source::Str;
use crate::suggest;
use crate::syntax::{ExprKind, Name, Step, StepKind};

/// The steps that go into one instance. Terraform checks a resource's without evaluating
/// anything while every key is a literal, and then not even `try` excuses a mistake.
struct Inside<'a> {
    steps: &'a [Step],
    is_static: bool,
}

pub(super) fn is_literal(step: &Step) -> bool {
    match &step.kind {
        StepKind::Index(key) => matches!(key.kind, ExprKind::Number(_) | ExprKind::String(_)),
        StepKind::Attribute(_) | StepKind::LegacyIndex(_) => true,
        StepKind::Splat | StepKind::AttributeSplat => false,
    }
}

fn is_splat(step: &Step) -> bool {
    matches!(step.kind, StepKind::Splat | StepKind::AttributeSplat)
}

/// Those of the steps after this one that go into what it gives. After `.*`, an index in brackets
/// picks among all the results.
pub(super) fn applied_after<'a>(step: &Step, after: &'a [Step]) -> &'a [Step] {
    let is_applied = |later: &Step| {
        !matches!(step.kind, StepKind::AttributeSplat)
            || matches!(later.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_))
    };
    after.split(|later| !is_applied(later)).next().unwrap_or_default()
}

/// Steps over the instance key. `None` where the steps do not go into an instance.
fn inside<'a>(repetition: &Repetition, rest: &'a [Step]) -> Option<Inside<'a>> {
    let (first, after) = rest.split_first()?;
    let after = applied_after(first, after);
    match (repetition, first.attribute()) {
        (Repetition::Single | Repetition::Enabled(_), Some(_)) => {
            Some(Inside { steps: rest, is_static: true })
        }
        (Repetition::Single | Repetition::Enabled(_), None) => {
            is_splat(first).then_some(Inside { steps: after, is_static: false })
        }
        (Repetition::Unread, _) => None,
        (Repetition::ForEach(_), None) if is_splat(first) => None,
        (_, None) => Some(Inside { steps: after, is_static: is_literal(first) }),
        (_, Some(_)) => None,
    }
}

fn wrong_key(
    name: &dyn std::fmt::Display,
    repetition: &Repetition,
    reference: &Reference<'_>,
) -> Option<Diagnostic> {
    let first = reference.rest.first()?;
    let (problem, help) = match (repetition, first.attribute()) {
        (Repetition::Count(_), Some(attribute)) => (
            "has `count`, so it is a list of instances",
            format!("pick one with `{name}[0].{0}`, or all with `{name}[*].{0}`", attribute.text),
        ),
        (Repetition::ForEach(_), Some(attribute)) => (
            "has `for_each`, so it is a map of instances",
            format!("pick one with `{name}[KEY].{}`", attribute.text),
        ),
        (Repetition::Single, None) if is_literal(first) => (
            "has neither `count` nor `for_each`, so it takes no index",
            "remove the index".to_owned(),
        ),
        _ => return None,
    };
    Some(
        Diagnostic::new(
            RuleId::INVALID_EXPRESSION,
            reference.span.to(first.span),
            format!("`{name}` {problem}"),
        )
        .help(help),
    )
}

pub(super) fn of_resource(
    subject: &Subject<'_>,
    resource: &Resource,
    reference: &Reference<'_>,
    shelter: Shelter,
) -> Option<Diagnostic> {
    let address = &resource.address;
    if let Some(diagnostic) = wrong_key(address, &resource.repetition, reference) {
        return Some(diagnostic.declared_at(resource.header, "declared here"));
    }
    let inside = inside(&resource.repetition, reference.rest)?;
    let (provider, selection) =
        subject.providers.get(subject.id, provider_name(resource))?.known.as_ref()?;
    let schema = provider.schema(address.kind, &address.type_name)?;
    let view = View::of_type(provider, selection, &schema)?;
    let mut deprecation = None;
    in_schema(view, &address.type_name, inside, shelter, &mut deprecation).or(deprecation)
}

fn deprecated(view: &View<'_>, name: &Name) -> Option<Diagnostic> {
    let deprecation =
        view.member(&name.text)?.deprecation.as_ref().filter(|it| view.holds_now(it.samples))?;
    let diagnostic =
        Diagnostic::new(RuleId::DEPRECATED, name.span, format!("`{}` is deprecated", name.text));
    let replacement = deprecation.replacement.as_ref().filter(|it| view.member(it).is_some());
    Some(
        replacement
            .into_iter()
            .fold(diagnostic, |it, name| it.help(format!("read `{name}` instead"))),
    )
}

/// The first mistake on the way through an instance's schema.
fn in_schema<'a>(
    mut view: View<'_>,
    mut owner: &'a Str,
    Inside { mut steps, mut is_static }: Inside<'a>,
    shelter: Shelter,
    deprecation: &mut Option<Diagnostic>,
) -> Option<Diagnostic> {
    loop {
        let (step, rest) = steps.split_first()?;
        let name = step.attribute()?;
        let finish =
            |diagnostic| if is_static { Some(diagnostic) } else { shelter.apply(diagnostic) };
        let present = view.samples_where(&name.text, |_| true);
        if let Some(evidence) = view.judge_name(&name.text, present) {
            let diagnostic = Diagnostic::new(
                RuleId::UNKNOWN_ATTRIBUTE,
                name.span,
                Message::unknown(Owner::Named(owner.clone()), "attribute", &name.text),
            );
            let nearest = suggest::nearest(&name.text, view.names()).filter(|_| present.is_empty());
            return finish(evidence.attach(diagnostic.suggesting(name.span, nearest)));
        }
        *deprecation = deprecation.take().or_else(|| deprecated(&view, name));
        let Shape::Block(block) = &view.member(&name.text)?.shape else {
            let (diagnostic, is_written_out) = attribute_types::misstep(&view, &name.text, rest)?;
            return if is_written_out { finish(diagnostic) } else { shelter.apply(diagnostic) };
        };
        let (next, after) = rest.split_first()?;
        let problem = match (block.nesting, next.attribute()) {
            (Nesting::Single, _) => None,
            (Nesting::List, Some(_)) => {
                Some(("a list of blocks", format!("pick one with `{}[0]`", name.text)))
            }
            (Nesting::Set, _) if !is_splat(next) => Some((
                "a set of blocks, which has no order",
                format!("use `one(...)`, `tolist(...)` or `{}[*]`", name.text),
            )),
            _ => None,
        };
        if let Some((what, help)) = problem {
            let otherwise = view.samples_where(&name.text, |member| !matches!(&member.shape, Shape::Block(other) if other.nesting == block.nesting));
            let diagnostic = Diagnostic::new(
                RuleId::INVALID_EXPRESSION,
                step.span.to(next.span),
                format!("`{}` is {what}", name.text),
            );
            return finish(
                view.judge(Samples::ALL & !otherwise, false)?.attach(diagnostic.help(help)),
            );
        }
        steps = if block.nesting == Nesting::Single { rest } else { applied_after(next, after) };
        is_static &= is_literal(next);
        (view, owner) = (view.inside(&name.text)?, &name.text);
    }
}

pub(super) fn of_call(
    subject: &Subject<'_>,
    call: &Call,
    reference: &Reference<'_>,
    shelter: Shelter,
) -> Option<Diagnostic> {
    // Unlike a resource, a call is an ordinary value: `module.a.key` and `module.a["output"]` work.
    let is_by_name =
        |step: &Step| matches!(&step.kind, StepKind::Index(key) if key.as_str().is_some());
    let may_be_key = matches!(call.repetition, Repetition::ForEach(_))
        || reference.rest.first().is_some_and(is_by_name);
    if let Some(diagnostic) =
        wrong_key(&format_args!("module.{}", call.name.text), &call.repetition, reference)
            .filter(|_| !may_be_key)
    {
        return shelter.apply(diagnostic.declared_at(call.header, "declared here"));
    }
    let name = inside(&call.repetition, reference.rest)?.steps.first()?.attribute()?;
    let unknown = |outputs: &mut dyn Iterator<Item = &Str>| {
        Diagnostic::new(
            RuleId::UNKNOWN_ATTRIBUTE,
            name.span,
            Message::unknown(Owner::Call(call.name.text.clone()), "output", &name.text),
        )
        .suggesting(name.span, suggest::nearest(&name.text, outputs.map(Str::as_str)))
    };
    let diagnostic = match subject.loaded().callee(&call.name.text) {
        Callee::Loaded(id) => {
            let callee = &subject.program.project[*id];
            match callee.module.outputs.get(&name.text) {
                Some(output) => {
                    let message = format!(
                        "the output `{}` is deprecated: {}",
                        name.text,
                        output.deprecated.as_ref()?.trim_end_matches('.')
                    );
                    return Some(Diagnostic::new(RuleId::DEPRECATED, name.span, message));
                }
                None if callee.is_incomplete => return None,
                None => unknown(&mut callee.module.outputs.keys()),
            }
        }
        Callee::Embedded(releases) => {
            let caller = subject.loaded();
            let evidence =
                super::module_calls::judge_name(caller, call, releases, &name.text, |it| {
                    Box::new(it.outputs.iter())
                })?;
            evidence.attach(unknown(&mut releases.first()?.outputs.iter()))
        }
        Callee::Unknown => return None,
    };
    shelter.apply(diagnostic)
}
