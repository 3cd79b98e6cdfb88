//! Checks of values: providers' facts, the reviewed rules in `rules/`, a team's own, and networks.

mod choice;
mod condition;
mod counts;
pub(super) mod declarations;
pub(super) mod decoding;
mod excuses;
mod extended;
mod facts;
mod findings;
mod guards;
pub(super) mod networks;
mod place;
mod plain_parts;
mod policies;
mod ranges;
mod references;
pub(super) mod relations;
mod reviewed;
mod sight;
mod value_test;
mod way;
mod wording;
mod world;

use rayon::prelude::*;

use self::excuses::Excuses;
use self::world::World;
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, RuleId};
use crate::instances::{Evaluation, Instance};
use crate::rule_files::Stage;

/// Threads share the instances, and so the decoding of rules and facts that a short run mostly is.
/// The parts do not depend on the threads, since each has a `World` with its own limits.
const MOST_PARTS: usize = 4;
const SMALLEST_PART: usize = 8;

/// Facts and rules are one check, since only their gravest objection to a value is reported.
pub(crate) const CHECK: Check = Check {
    ids: &[
        RuleId::INVALID_VALUE,
        RuleId::INVALID_CIDR,
        RuleId::INVALID_HOSTNAME,
        RuleId::CONFLICTING_ARGUMENTS,
        RuleId::INCONSISTENT_VALUES,
        RuleId::DISCOURAGED_COMBINATION,
        RuleId::MISSING_ARGUMENT,
        RuleId::BLOCK_COUNT,
        RuleId::DEPRECATED,
        RuleId::CIDR_OVERLAP,
        RuleId::CIDR_OUTSIDE_NETWORK,
        RuleId::UNKNOWN_CATALOGUE_VALUE,
        RuleId::INVALID_REFERENCE,
        RuleId::INVALID_DOCUMENT,
        RuleId::INVALID_POLICY,
        RuleId::INCONSISTENT_RESOURCES,
        RuleId::CONFLICTING_RESOURCES,
        RuleId::CUSTOM,
        RuleId::LIMIT_EXCEEDED,
    ],
    looks_at: LooksAt::Deployment(check),
};

fn check(cx: &mut Context<'_>, evaluation: &Evaluation) {
    let size = evaluation.instances.len().div_ceil(MOST_PARTS).max(SMALLEST_PART);
    let found = evaluation.instances.par_chunks(size).flat_map_iter(|part| {
        let mut cx = Context { found: Vec::new(), ..*cx };
        let world = World::new(&cx, evaluation);
        for instance in part {
            cx.about(instance, |cx| check_instance(cx, &world, instance));
        }
        cx.found
    });
    cx.found = found.collect();
}

fn check_instance(cx: &mut Context<'_>, world: &World<'_>, instance: &Instance) {
    let settings = &*cx.loaded.settings;
    let rules = choice::rules(settings, instance, Stage::Own);
    let extended: Vec<_> =
        rules.iter().map(|rule| (rule, extended::of(world, rule, instance))).collect();
    let mut findings = references::check(world, settings, instance);
    let mut of_facts = Vec::new();
    facts::check(instance, &rules, &mut of_facts);
    for all in [&mut findings, &mut of_facts] {
        Excuses::new(world, instance).apply(all);
    }
    for (rule, instance) in &extended {
        reviewed::check(world, rule, instance, &mut findings);
    }
    findings.append(&mut of_facts);
    findings::report(instance, &mut findings, &mut cx.found);
    policies::check(world, instance, &mut cx.found);
    if world.has_skipped_document.take() {
        let message = "a document in this block is too deep or too large, so it went unchecked";
        cx.report(Diagnostic::new(RuleId::LIMIT_EXCEEDED, instance.body.header, message));
    }
}

/// For a block that is no part of an evaluation.
pub(super) fn check_facts(instance: &Instance, found: &mut Vec<Diagnostic>) {
    let mut findings = Vec::new();
    facts::check(instance, &[], &mut findings);
    findings::report(instance, &mut findings, found);
}
