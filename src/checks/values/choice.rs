//! Which rules hold for an instance.

use std::sync::Arc;

use crate::instances::{Evaluation, Instance};
use crate::rule_files::embedded::{self, Presence};
use crate::rule_files::{Rule, Stage};
use crate::schema::{Shape, Usage};
use crate::settings::Settings;
use crate::source::Str;

/// The built-in ones first.
pub(super) fn rules(settings: &Settings, instance: &Instance, stage: Stage) -> Vec<Arc<Rule>> {
    let mut rules = built_in(settings, instance, stage);
    rules.extend(own(settings, instance).filter(|rule| rule.stage == stage).cloned());
    rules.retain(|rule| has_argument(rule, instance));
    rules
}

/// A module on disk has none: it answers for itself, through its own validations and resources.
fn built_in(settings: &Settings, instance: &Instance, stage: Stage) -> Vec<Arc<Rule>> {
    if instance.schema.is_none() && instance.interface.is_none() {
        return Vec::new();
    }
    let provider = instance.provider.as_ref().map(|provider| &provider.source);
    let name = instance.interface.as_ref().map(|it| it.source.to_lowercase().into());
    let presence = |name: &str| match instance.body.attribute(name).map(|it| &it.value) {
        _ if instance.body.blocks_named(name).next().is_some() => Presence::Told,
        Some(value) if value.is_blank() => Presence::Blank,
        Some(value) if !value.is_null() => Presence::Told,
        _ => Presence::Unset,
    };
    let name = name.as_ref().unwrap_or(&instance.type_name);
    let entries = embedded::for_type(provider, instance.kind, name);
    let chosen = entries.iter().filter(|entry| entry.stage == stage && entry.may_apply(presence));
    let chosen = chosen.filter(|entry| !settings.selection.is_named_off(&entry.name));
    chosen.filter_map(|entry| entry.rule()).cloned().collect()
}

/// The name that rules know an embedded module by, where a call spells it otherwise.
fn registry_source(instance: &Instance) -> Option<Str> {
    let source = &instance.interface.as_ref()?.source;
    (!source.eq_ignore_ascii_case(&instance.type_name)).then(|| source.to_lowercase().into())
}

fn own<'a>(settings: &'a Settings, instance: &'a Instance) -> impl Iterator<Item = &'a Arc<Rule>> {
    let own = settings.own_rules.for_type(instance.kind, &instance.type_name);
    let by_registry = registry_source(instance).into_iter().flat_map(|source| {
        let rules = settings.own_rules.for_type(instance.kind, &source);
        rules.filter(|it| !it.covers(instance.kind, &instance.type_name)).collect::<Vec<_>>()
    });
    own.chain(by_registry).filter(|it| settings.is_enabled(&it.id))
}

/// Each instance with each rule of the stage, in the order of the instances.
pub(super) fn members<'a>(
    settings: &Settings,
    evaluation: &'a Evaluation,
    stage: Stage,
) -> Vec<(&'a Instance, Arc<Rule>)> {
    let of = |instance| rules(settings, instance, stage).into_iter().map(move |it| (instance, it));
    evaluation.instances.iter().flat_map(of).collect()
}

/// Whether its type has the argument that the rule's `having` names, and it can be set.
fn has_argument(rule: &Rule, instance: &Instance) -> bool {
    let Some(path) = &rule.having else { return true };
    let Some(schema) = &instance.schema else {
        let mut inputs = instance.interface.iter().flat_map(|interface| &interface.inputs);
        return inputs.any(|input| input.name == *path) || instance.body.attribute(path).is_some();
    };
    let member = schema.body.member_at(path, super::findings::samples(instance));
    member
        .is_some_and(|it| !matches!(&it.shape, Shape::Attribute(it) if it.usage == Usage::ReadOnly))
}
