//! An instance's arguments and blocks against its provider's schema.

mod arguments;
mod blocks;
pub(super) mod lifecycle;
mod object_blocks;
pub(super) mod own_blocks;
pub(super) mod provider_needs;
mod stand_ins;
mod successor;
mod view;

pub(super) use view::View;

use self::stand_ins::StandIns;
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, Message, Owner, RuleId};
use crate::instances::{Argument, Arguments, Evaluation, Instance};
use crate::schema::{Deprecation, Kind, Member, Provider, Samples, Selection, Shape};
use crate::source::{Span, Str};
use crate::suggest;
use crate::value::{Value, convert};

pub(crate) const CHECK: Check = Check {
    ids: &[
        RuleId::UNKNOWN_RESOURCE_TYPE,
        RuleId::UNKNOWN_ARGUMENT,
        RuleId::MISSING_ARGUMENT,
        RuleId::READ_ONLY_ARGUMENT,
        RuleId::BLOCK_COUNT,
        RuleId::TYPE_MISMATCH,
        RuleId::IGNORED_ATTRIBUTE,
        RuleId::DEPRECATED,
        RuleId::INVALID_STRUCTURE,
    ],
    looks_at: LooksAt::Instance(check),
};

fn check(cx: &mut Context<'_>, evaluation: &Evaluation, instance: &Instance) {
    compare(instance, !evaluation.follows_values, &mut cx.found);
}

fn compare(instance: &Instance, checks_names: bool, diagnostics: &mut Vec<Diagnostic>) {
    let Instance { type_name, type_span, schema, body, .. } = instance;
    let Some((provider, selection)) =
        instance.provider.as_ref().and_then(|provider| provider.known.as_ref())
    else {
        return;
    };
    let mut checker = Checker { instance, checks_names, diagnostics };
    let view = schema.as_ref().and_then(|schema| View::of_type(provider, selection, schema));
    let (Some(view), Some(schema)) = (view, schema) else {
        return checker.unknown_type(provider, selection);
    };
    checker.deprecation(&view, schema.deprecation.as_ref(), type_name, *type_span, "", None);
    checker.body(&view, body, &Path { name: type_name, parent: None });
}

struct Checker<'a> {
    instance: &'a Instance,
    /// Names are the same in every instance, so they are checked with the module alone.
    checks_names: bool,
    diagnostics: &'a mut Vec<Diagnostic>,
}

/// The blocks around the one being checked.
struct Path<'a> {
    name: &'a str,
    parent: Option<&'a Path<'a>>,
}

impl Path<'_> {
    /// As facts spell the path of one of this block's members.
    fn to(&self, member: &str) -> String {
        self.parent.map_or_else(
            || member.to_owned(),
            |parent| parent.to(&format!("{}.{member}", self.name)),
        )
    }
}

/// Whether the member can be written with this value, or as a block where there is none.
fn takes(member: &Member, value: Option<&Value>) -> bool {
    match (&member.shape, value) {
        (Shape::Attribute(attribute), Some(value)) => convert(value, &attribute.ty).is_ok(),
        (Shape::Attribute(_), None) => object_blocks::object_of(member).is_some(),
        (Shape::Block(_), value) => value.is_none(),
    }
}

fn read_only(name: &str, span: Span) -> Diagnostic {
    let message = format!("`{name}` is set by the provider, and cannot be given a value");
    Diagnostic::new(RuleId::READ_ONLY_ARGUMENT, span, message).help("remove it")
}

impl Checker<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    fn body(&mut self, view: &View<'_>, body: &Arguments, path: &Path<'_>) {
        let first_finding = self.diagnostics.len();
        body.attributes.iter().for_each(|argument| self.argument(view, body, argument, path));
        body.blocks.iter().for_each(|block| self.block(view, body, block, path));
        let stand_ins = StandIns::of(view, body);
        // A provider takes what its block omits from elsewhere.
        if self.instance.kind != Kind::Provider {
            stand_ins.link(body, self.diagnostics.get_mut(first_finding..).unwrap_or_default());
        }
        self.block_counts(view, body, path, &stand_ins);
        self.required(view, body, path, &stand_ins);
    }

    fn unknown_type(&mut self, provider: &Provider, selection: &Selection) {
        let Instance { kind, type_name, type_span, schema, .. } = self.instance;
        if !self.checks_names || *kind == Kind::Provider {
            return;
        }
        let noun = |kind| match kind {
            Kind::Data => "data source",
            Kind::Ephemeral => "ephemeral resource",
            _ => "resource type",
        };
        let present = schema.as_ref().map_or(Samples::NONE, |schema| schema.samples);
        let names = if present.is_empty() { provider.type_names(*kind) } else { [].into() };
        let nearest = suggest::nearest(type_name, names.iter().map(Str::as_str));
        let could_be_new = present.is_empty()
            && !nearest.is_some_and(|nearest| suggest::is_slip(type_name, nearest.name));
        let Some(evidence) = view::judge(provider, selection, !present, could_be_new) else {
            return;
        };
        let message = Message::unknown(
            Owner::Provider(provider.source.as_str().into()),
            noun(*kind),
            type_name,
        );
        let diagnostic = Diagnostic::new(RuleId::UNKNOWN_RESOURCE_TYPE, *type_span, message);
        let other_kind = [Kind::Resource, Kind::Data]
            .into_iter()
            .find(|other| other != kind && provider.schema(*other, type_name).is_some());
        self.report(evidence.attach(match other_kind.filter(|_| present.is_empty()) {
            Some(other) => diagnostic.help(format!("there is a {} of that name", noun(other))),
            None => diagnostic.suggesting(*type_span, nearest),
        }));
    }

    fn unknown_name(
        &mut self,
        view: &View<'_>,
        body: &Arguments,
        (name, span): (&str, Span),
        value: Option<&Value>,
        path: &Path<'_>,
    ) {
        let noun = if value.is_some() { "argument" } else { "block" };
        let present = view.samples_where(name, |_| true);
        let Some(evidence) = view.judge_name(name, present).filter(|_| self.checks_names) else {
            return;
        };
        let diagnostic = Diagnostic::new(
            RuleId::UNKNOWN_ARGUMENT,
            span,
            Message::unknown(Owner::Named(path.name.into()), noun, name),
        );
        let nearest = stand_ins::nearest(view, body, name);

        let replacement = view
            .variants(name)
            .find_map(|(member, _)| self.replacement(member.deprecation.as_ref()?, &path.to(name)));
        self.report(evidence.attach(match (replacement, nearest, view.holder_of(name)) {
            (Some(replacement), ..) => diagnostic.help(format!("use `{replacement}` instead")),
            _ if !present.is_empty() => diagnostic,
            (_, None, Some(holder)) => {
                diagnostic.help(format!("`{holder}` has it, so it may belong inside that block"))
            }
            (_, nearest, _) => {
                let mut diagnostic = diagnostic.suggesting(span, nearest);
                // A rename mends nothing where the member cannot be written like this.
                let member = nearest.and_then(|nearest| view.member(nearest.name));
                diagnostic.fix.take_if(|_| !member.is_some_and(|member| takes(member, value)));
                diagnostic
            }
        }));
    }

    fn replacement(&self, deprecation: &Deprecation, path: &str) -> Option<Str> {
        deprecation.replacement.clone().or_else(|| {
            let (provider, _) = self.instance.provider.as_ref()?.known.as_ref()?;
            let sets = provider.facts(self.instance.kind, &self.instance.type_name);
            sets.iter().flat_map(|set| &set.facts).filter(|fact| fact.path == path).find_map(
                |fact| match &fact.claim {
                    crate::schema::facts::Claim::Deprecated { replacement } => replacement.clone(),
                    _ => None,
                },
            )
        })
    }

    fn deprecation(
        &mut self,
        view: &View<'_>,
        deprecation: Option<&Deprecation>,
        name: &str,
        span: Span,
        path: &str,
        argument: Option<&Argument>,
    ) {
        let Some(deprecation) = deprecation
            .filter(|deprecation| self.checks_names && view.holds_now(deprecation.samples))
        else {
            return;
        };
        let mut diagnostic =
            Diagnostic::new(RuleId::DEPRECATED, span, format!("`{name}` is deprecated"));
        if let Some(replacement) = self.replacement(deprecation, path) {
            diagnostic = diagnostic.help(format!("use `{replacement}` instead"));
            if let Some(argument) = argument {
                diagnostic = successor::offering(diagnostic, view, argument, &replacement);
            }
        }
        self.report(diagnostic);
    }
}
