//! Ranges that lie outside their network or collide in it. `rules/` says which belong together.

use std::collections::BTreeMap;
use std::sync::Arc;

use ipnet::IpNet;
use rustc_hash::FxHashSet;

use super::excuses::Excuses;
use super::findings::{self, Finding, Topic};
use super::place::Place;
use super::relations::links;
use super::sight::Sight;
use super::world::World;
use super::{choice, guards, ranges, reviewed};
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Doubt, RuleId};
use crate::instances::{Evaluation, Instance};
use crate::rule_files::{self, Family, NetworkLink, Ranges, Rule, Stage};
use crate::source::Str;
use crate::value::{InstanceId, Value};

pub(crate) const CHECK: Check = Check {
    ids: &[RuleId::CIDR_OVERLAP, RuleId::CIDR_OUTSIDE_NETWORK, RuleId::CUSTOM],
    looks_at: LooksAt::Deployment(check),
};

/// A cluster refers to a subnet, that to a range added to a network, and that to the network.
const MOST_LINKS: usize = 4;

/// An instance, and a rule that says where its ranges are.
type Member<'a> = (&'a Instance, Arc<Rule>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum NetworkId {
    Declared(InstanceId),
    /// Known only by its type and its id in the cloud.
    Existing(Str, Str),
}

#[derive(Clone, Copy)]
struct Range<'a> {
    cidr: IpNet,
    place: Place<'a>,
    instance: &'a Instance,
    rule: &'a Rule,
    spec: &'a Ranges,
}

#[derive(Default)]
struct Network<'a> {
    ranges: Vec<Range<'a>>,
    /// The roles of which it may have more ranges than we know, in one family or in both.
    open: Vec<(&'a Str, Option<Family>)>,
}

fn spec(rule: &Rule) -> Option<&Ranges> {
    if let rule_files::Check::Ranges(spec) = &rule.check { Some(spec) } else { None }
}

fn check(cx: &mut Context<'_>, evaluation: &Evaluation) {
    let members = &choice::members(&cx.loaded.settings, evaluation, Stage::Networks);
    let world = &World::new(cx, evaluation);
    let mut networks: BTreeMap<NetworkId, Network<'_>> = BTreeMap::new();
    // Roles with a range that could belong to any network of a type.
    let mut adrift = FxHashSet::default();
    for (instance, rule) in members {
        let Some(spec) = spec(rule) else { continue };
        let applies = guards::pass(&Sight::new(world, rule, instance));
        if applies == Some(false) {
            continue;
        }
        let link = spec.network.as_ref();
        let found = link.and_then(|link| follow(evaluation, members, instance, link, MOST_LINKS));
        match (link, &found) {
            (Some(link), None) => adrift.extend([(&link.type_name, &spec.role)]),
            (_, Some(id)) if !instance.is_certain => {
                networks.entry(id.clone()).or_default().leave_open(spec);
            }
            _ => {}
        }
        // Wherever it lies, and however many there are, its own ranges can still collide.
        let id = found.filter(|_| instance.is_certain).unwrap_or(NetworkId::Declared(instance.id));
        networks.entry(id).or_default().add(instance, rule, spec, applies.is_some());
    }
    let mut found = Vec::new();
    for (id, mut network) in networks {
        network.check_overlaps(&mut found);
        let NetworkId::Declared(id) = id else { continue };
        let Some(owner) = evaluation.instance(id) else { continue };
        // The network inside a registry module is named only by an output, which we cannot follow.
        let is_call = owner.interface.is_some();
        let adrift =
            adrift.iter().filter(|(type_name, _)| is_call || **type_name == owner.type_name);
        let mut outside = Vec::new();
        network.check_containment(owner, evaluation.follows_values, &mut outside);
        // Any other instance may add a range to it.
        if !outside.is_empty() {
            evaluation.need_whole();
            network.open.extend(adrift.map(|&(_, role)| (role, None)));
            network.check_containment(owner, evaluation.follows_values, &mut found);
        }
    }
    let mut by_instance: BTreeMap<InstanceId, Vec<Finding<'_>>> = BTreeMap::new();
    for (Range { instance, rule, .. }, finding) in found {
        let finding = reviewed::attribute(&Sight::new(world, rule, instance), finding);
        by_instance.entry(instance.id).or_default().extend(finding);
    }
    let members = members.iter().take(if by_instance.is_empty() { 0 } else { usize::MAX });
    let mut ignoring: Vec<_> = members.map(|(it, _)| Excuses::new(world, it)).collect();
    ignoring.retain(|it| it.ignores_any());
    for (id, mut findings) in by_instance {
        if let Some(instance) = evaluation.instance(id) {
            Excuses::new(world, instance).apply(&mut findings);
            for finding in &mut findings {
                ignoring.iter().for_each(|other| other.doubt_if_ignored(finding));
            }
            findings::report(instance, &mut findings, &mut cx.found);
        }
    }
}

/// The network that an instance's argument refers to, directly or through what lies in it.
fn follow(
    evaluation: &Evaluation,
    members: &[Member<'_>],
    from: &Instance,
    link: &NetworkLink,
    links_left: usize,
) -> Option<NetworkId> {
    let through = |path: &Str| {
        let mut first = None;
        Place::of(from).each(path, &mut |place| {
            place.items(&mut |item| {
                first.get_or_insert(item);
            });
        });
        follow_value(evaluation, members, &first?.routed()?, link, links_left)
    };
    link.arguments.iter().find_map(through)
}

fn follow_value(
    evaluation: &Evaluation,
    members: &[Member<'_>],
    value: &Value,
    link: &NetworkLink,
    links_left: usize,
) -> Option<NetworkId> {
    let network = links::target(evaluation, value, |it| it.type_name == link.type_name);
    let Some(target) = network.or_else(|| links::target(evaluation, value, |_| true)) else {
        let id = value.to_text().filter(|id| link.ids_are_unique && !id.is_empty())?;
        return Some(NetworkId::Existing(link.type_name.clone(), id));
    };
    if target.type_name == link.type_name {
        return target.is_certain.then_some(NetworkId::Declared(target.id));
    }
    let start = members.partition_point(|(instance, _)| instance.id < target.id);
    let own = members.get(start..)?.iter().take_while(|(instance, _)| instance.id == target.id);
    let mut links = own.filter_map(|(_, rule)| spec(rule)?.network.as_ref());
    let next = links.find(|next| next.type_name == link.type_name)?;
    follow(evaluation, members, target, next, links_left.checked_sub(1)?)
}

/// Each finding with the range that it blames.
type Found<'a> = Vec<(Range<'a>, Finding<'a>)>;

impl<'a> Network<'a> {
    fn add(&mut self, instance: &'a Instance, rule: &'a Rule, spec: &'a Ranges, is_certain: bool) {
        let (before, mut is_open) = (self.ranges.len(), false);
        for path in &spec.arguments {
            ranges::each(Place::of(instance), path, &mut |place, cidr| match cidr {
                Some(cidr) if is_certain => {
                    self.ranges.push(Range { cidr, place, instance, rule, spec });
                }
                _ => is_open = true,
            });
        }
        // A block that adds a range to a network, and does not say which, has it allocated.
        if is_open || (spec.network.is_some() && self.ranges.len() == before) {
            self.leave_open(spec);
        }
    }

    fn leave_open(&mut self, spec: &'a Ranges) {
        if !self.open.contains(&(&spec.role, spec.family)) {
            self.open.push((&spec.role, spec.family));
        }
    }

    /// As they are written, if that is in one file.
    fn in_order(&self, a: usize, b: usize) -> (usize, usize) {
        let written = |index: usize| self.ranges.get(index).map(|range| range.place.written());
        match (written(a), written(b)) {
            (Some(x), Some(y)) if x.file == y.file && x.start > y.start => (b, a),
            _ => (a, b),
        }
    }

    fn check_overlaps(&self, found: &mut Found<'a>) {
        let avoids = |a: usize, b: usize| match (self.ranges.get(a), self.ranges.get(b)) {
            // Two rules may name one argument.
            (Some(a), Some(b)) if (a.cidr, a.place.identity()) == (b.cidr, b.place.identity()) => {
                false
            }
            (Some(a), Some(b)) => a.spec.apart_from.contains(&b.spec.role),
            _ => false,
        };
        let cidrs: Vec<_> = self.ranges.iter().map(|range| range.cidr).collect();
        let class = |index: usize| self.ranges.get(index).map(|r| std::ptr::from_ref(r.spec));
        let mut blamed = FxHashSet::default();
        for (outer, inner) in ranges::overlaps(&cidrs, class, |a, b| avoids(a, b) || avoids(b, a)) {
            let (early, late) = self.in_order(outer.min(inner), outer.max(inner));
            let (culprit, other) = if avoids(late, early) { (late, early) } else { (early, late) };
            let (Some(range), Some(other)) = (self.ranges.get(culprit), self.ranges.get(other))
            else {
                continue;
            };
            // A range that is too wide covers many others, and is still one mistake.
            if !blamed.insert(culprit) {
                continue;
            }
            let role = &other.spec.role;
            let which = if *role == range.spec.role {
                "another"
            } else if role.starts_with(['a', 'e', 'i', 'o']) {
                "an"
            } else {
                "a"
            };
            let message = format!("{} overlaps {which} {role} of its network", range.place.named());
            let finding = range.place.finding(Topic::Relation, RuleId::CIDR_OVERLAP, message);
            let label = format!("{role} {} of `{}`", other.place.shown(), other.instance.address);
            found.push((*range, finding.beside(other.place, label)));
        }
    }

    fn check_containment(&self, owner: &Instance, follows_values: bool, found: &mut Found<'a>) {
        let mut spaces: Vec<((&Str, Family), Option<Space<'a>>)> = Vec::new();
        for range in &self.ranges {
            // Seen alone, a module shows nothing of what its caller adds to the network.
            let is_sure = follows_values || !range.spec.is_extensible;
            let Some(role) = range.spec.inside.as_ref().filter(|_| is_sure) else { continue };
            let key = (role, Family::of(range.cidr));
            if !spaces.iter().any(|(known, _)| *known == key) {
                spaces.push((key, self.space(owner, key)));
            }
            let space = spaces.iter().find(|(known, _)| *known == key);
            let Some((_, Some(space))) = space else { continue };
            if !space.holds(range.cidr) {
                let message = format!("{} lies outside its network's {role}", range.place.named());
                let id = RuleId::CIDR_OUTSIDE_NETWORK;
                let mut finding = range.place.finding(Topic::Relation, id, message);
                if range.spec.is_extensible {
                    finding.diagnostic = finding.diagnostic.doubting(Doubt::SuppliedElsewhere);
                }
                let finding = space.ranges.iter().take(4).fold(finding, |finding, outer| {
                    finding.beside(outer.place, format!("the network has {}", outer.place.shown()))
                });
                found.push((*range, finding));
            }
        }
    }

    /// All the ranges of a role, if the network declares some itself and none is unknown.
    fn space(&self, owner: &Instance, (role, family): (&Str, Family)) -> Option<Space<'a>> {
        let is_open = self
            .open
            .iter()
            .any(|&(open, only)| open == role && only.is_none_or(|only| only == family));
        let ranges = self.ranges.iter().filter(|range| range.spec.role == *role);
        let ranges: Vec<_> = ranges.filter(|r| Family::of(r.cidr) == family).copied().collect();
        if is_open || !ranges.iter().any(|range| range.instance.id == owner.id) {
            return None;
        }
        let mut merged = IpNet::aggregate(&ranges.iter().map(|range| range.cidr).collect());
        merged.sort_unstable();
        Some(Space { ranges, merged })
    }
}

struct Space<'a> {
    ranges: Vec<Range<'a>>,
    /// The same addresses, sorted and without overlaps.
    merged: Vec<IpNet>,
}

impl Space<'_> {
    fn holds(&self, cidr: IpNet) -> bool {
        let after = self.merged.partition_point(|outer| outer.addr() <= cidr.addr());
        let nearest = after.checked_sub(1).and_then(|index| self.merged.get(index));
        nearest.is_some_and(|outer| outer.contains(&cidr))
    }
}
