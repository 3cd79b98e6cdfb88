//! What a provider's validators reject, as the importers learnt it.

use std::mem::discriminant;
use std::sync::Arc;

use super::findings::{self, Finding};
use super::place::{Found, Place};
use super::{counts, wording};
use crate::diagnostic::{Basis, Evidence, RuleId};
use crate::instances::Instance;
use crate::rule_files::{Author, Check, Rule};
use crate::schema::facts::{self, Claim, Constraint, Fact, Format, TypeFacts, Violation};
use crate::schema::{BodySchema, Provider, Samples, Selection, Shape};
use crate::source::Str;
use crate::value::Value;

/// `rules` are those for the same instance.
pub(super) fn check<'a>(
    instance: &'a Instance,
    rules: &[Arc<Rule>],
    findings: &mut Vec<Finding<'a>>,
) {
    let Some((provider, selection)) = instance.provider.as_ref().and_then(|p| p.known.as_ref())
    else {
        return;
    };
    let sets = provider.facts(instance.kind, &instance.type_name);
    for set in sets.iter().filter(|set| !set.facts.is_empty()) {
        let mut walk = Walk { instance, provider, selection, rules, sets: &sets, set, findings };
        let (own, inner) = set.facts.split_at(set.facts.partition_point(|f| f.path.is_empty()));
        walk.holder(Place::of(instance), "", own, inner);
    }
}

/// One instance against one importer's facts.
struct Walk<'a, 'w> {
    instance: &'a Instance,
    provider: &'w Provider,
    selection: &'w Selection,
    rules: &'w [Arc<Rule>],
    sets: &'w [TypeFacts],
    set: &'w TypeFacts,
    findings: &'w mut Vec<Finding<'a>>,
}

/// Of sorted facts whose paths agree up to `offset`, those about `name` and those inside it.
fn narrow<'f>(facts: &'f [Fact], offset: usize, name: &str) -> (&'f [Fact], &'f [Fact]) {
    let run = |facts: &'f [Fact], belongs: &dyn Fn(&str) -> bool| {
        facts.split_at(facts.partition_point(|f| belongs(f.path.get(offset..).unwrap_or_default())))
    };
    let (_, from_name) = run(facts, &|tail| tail < name);
    let is_near = |fact: &&Fact| fact.path.get(offset..).is_some_and(|it| it.starts_with(name));
    let near = from_name.split_at(from_name.iter().take_while(is_near).count()).0;
    let (own, later) = run(near, &|tail| tail == name);
    let after_name = |tail: &str| tail.strip_prefix(name).and_then(|rest| rest.bytes().next());
    let (_, later) = run(later, &|tail| after_name(tail).is_some_and(|next| next < b'.'));
    (own, run(later, &|tail| after_name(tail) == Some(b'.')).0)
}

/// `path` as seen from the block at `holder`, if it lies inside that.
fn relative<'p>(path: &'p str, holder: &str) -> Option<&'p str> {
    if holder.is_empty() { Some(path) } else { path.strip_prefix(holder)?.strip_prefix('.') }
}

impl<'a> Walk<'a, '_> {
    /// Checks a block or an object at `path`, given the facts about it and those inside it.
    fn holder(&mut self, holder: Place<'a>, path: &str, own: &[Fact], inner: &[Fact]) {
        self.groups(holder, path, own);
        let offset = if path.is_empty() { 0 } else { path.len() + 1 };
        let mut previous = "";
        holder.members(None, &mut |member| {
            if member.value().is_some_and(|value| value.is_null() || value.is_blank()) {
                return;
            }
            let (own, inner) = narrow(inner, offset, member.name);
            let Some(fact) = own.first().or(inner.first()) else {
                return;
            };
            if std::mem::replace(&mut previous, member.name) != member.name {
                self.relations(holder, path, member.name, own);
            }
            self.values(member, own);
            let path = fact.path.get(..offset + member.name.len()).unwrap_or_default();
            member.items(&mut |item| {
                if item.is_holder() {
                    self.holder(item, path, own, inner);
                }
            });
        });
    }

    fn values(&mut self, member: Place<'a>, facts: &[Fact]) {
        let Some(value) = member.value() else {
            return;
        };
        if facts.iter().any(|fact| matches!(fact.claim, Claim::Value(_))) {
            member.leaves(&mut |leaf| {
                let rejection = leaf.value().and_then(|value| self.reject(facts, false, value));
                if let Some((id, violation, evidence)) = rejection {
                    self.findings.push(wording::wrong_value(leaf, id, violation).judged(evidence));
                }
            });
        }
        if facts.iter().any(|fact| matches!(fact.claim, Claim::Keys(_))) {
            for entry in value.entries().into_iter().flat_map(|entries| entries.iter()) {
                let key = Value::string(entry.key.clone());
                if let Some((id, violation, evidence)) = self.reject(facts, true, &key) {
                    let finding = wording::wrong_key(member, entry, id, violation);
                    self.findings.push(finding.judged(evidence));
                }
            }
        }
    }

    /// Weighs every fact about one value together: a list that changed is one fact per version.
    fn reject(
        &self,
        facts: &[Fact],
        is_key: bool,
        value: &Value,
    ) -> Option<(RuleId, Violation, Evidence)> {
        let broken = facts.iter().filter_map(|fact| match (&fact.claim, is_key) {
            (Claim::Value(constraint), false) | (Claim::Keys(constraint), true) => {
                Some((fact, constraint, constraint.violation(value)?))
            }
            _ => None,
        });
        let broken: Vec<_> = broken.collect();
        // An empty string is how modules leave an argument out, and providers seldom send a zero.
        let is_unsent = match (self.set.evidence, value.to_text().as_deref()) {
            (facts::Evidence::ApiModel | facts::Evidence::AgreedModels, Some("0")) => true,
            (evidence, text) => text == Some("") && !evidence.is_the_providers(),
        };
        if broken.is_empty() || is_unsent {
            return None;
        }
        let rejecting: Samples = broken.iter().map(|(fact, ..)| fact.samples).collect();
        let primary = self.selection(&facts.first()?.path).primary;
        let (fact, constraint, mut violation) =
            broken.into_iter().min_by_key(|(fact, _, violation)| {
                let newest = (fact.samples & primary).newest();
                (std::cmp::Reverse(newest), violation.could_be_new)
            })?;
        let id =
            if is_about_cidr(constraint) { RuleId::INVALID_CIDR } else { RuleId::INVALID_VALUE };
        let evidence = self.judge(fact, rejecting, violation.could_be_new)?;
        // The user's own release may well take the value, and then no other is meant.
        violation.suggestion = violation.suggestion.filter(|_| !primary.meets(!rejecting));
        Some((id, violation, evidence))
    }

    /// The facts that tie the member `name` to others, or limit how often it is there.
    fn relations(&mut self, holder: Place<'a>, path: &str, name: &str, facts: &[Fact]) {
        for fact in facts {
            match &fact.claim {
                Claim::Items { min, max } => {
                    let finding = counts::check(holder, name, *min, *max);
                    if let Some(finding) = finding.filter(|_| !self.schema_counts(fact)) {
                        self.push(fact, fact.samples, finding);
                    }
                }
                Claim::ConflictsWith(others) | Claim::Requires(others) => {
                    if let Found::Set(member) = holder.find(name) {
                        for other in others.iter().filter(|other| **other != fact.path) {
                            self.pair((holder, path), member, facts, fact, other);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn pair(
        &mut self,
        (holder, path): (Place<'a>, &str),
        member: Place<'a>,
        facts: &[Fact],
        fact: &Fact,
        other: &Str,
    ) {
        let (start, rest) = self.start(holder, path, other);
        let finding = match (&fact.claim, start.find(rest)) {
            (Claim::ConflictsWith(_), Found::Set(other)) => {
                wording::conflict(vec![member, other], RuleId::CONFLICTING_ARGUMENTS)
            }
            (Claim::Requires(_), Found::Unset) => {
                Some(wording::required_by(start, rest, member, RuleId::MISSING_ARGUMENT))
            }
            _ => None,
        };
        let says_so = |alike: &&Fact| match (&alike.claim, &fact.claim) {
            (Claim::ConflictsWith(others), Claim::ConflictsWith(_))
            | (Claim::Requires(others), Claim::Requires(_)) => others.contains(other),
            _ => false,
        };
        // A block that may not be there can be at odds only with itself.
        if let Some(finding) = finding.filter(|_| holder.is_certain || rest != other) {
            self.push(fact, union(facts.iter().filter(says_so)), finding);
        }
    }

    /// Where to look for a full path: in this very block if it leads through it.
    fn start<'p>(&self, holder: Place<'a>, path: &str, wanted: &'p str) -> (Place<'a>, &'p str) {
        relative(wanted, path).map_or((Place::of(self.instance), wanted), |rest| (holder, rest))
    }

    fn groups(&mut self, holder: Place<'a>, path: &str, facts: &[Fact]) {
        let find = |walk: &Self, member: &Str| {
            let (start, rest) = walk.start(holder, path, member);
            start.find(rest)
        };
        let is_empty = |walk: &Self, fact: &Fact| match &fact.claim {
            Claim::ExactlyOneOf(members) | Claim::AtLeastOneOf(members) => {
                !members.is_empty() && members.iter().all(|member| find(walk, member).is_unset())
            }
            _ => false,
        };
        let is_crowded = |walk: &Self, fact: &Fact| match &fact.claim {
            Claim::ExactlyOneOf(members) => {
                members.iter().filter_map(|member| find(walk, member).place()).nth(1).is_some()
            }
            _ => false,
        };
        for fact in facts {
            let (Claim::ExactlyOneOf(members) | Claim::AtLeastOneOf(members)) = &fact.claim else {
                continue;
            };
            // A group that gained a member is one fact for each version.
            let versions = facts.iter().filter(|other| match &other.claim {
                Claim::ExactlyOneOf(others) | Claim::AtLeastOneOf(others) => {
                    others.iter().any(|other| members.contains(other))
                }
                _ => false,
            });
            if is_empty(self, fact) && !self.sets_newer_argument(holder, path) {
                let rejecting = union(versions.filter(|other| is_empty(self, other)));
                let names: Vec<_> = members.iter().map(|m| self.start(holder, path, m).1).collect();
                let finding = wording::missing(holder, &names, RuleId::MISSING_ARGUMENT);
                self.push(fact, rejecting, finding);
            } else if is_crowded(self, fact) {
                let rejecting = union(versions.filter(|other| is_crowded(self, other)));
                let set = members.iter().filter_map(|member| find(self, member).place()).collect();
                if let Some(finding) = wording::conflict(set, RuleId::CONFLICTING_ARGUMENTS) {
                    self.push(fact, rejecting, finding);
                }
            }
        }
    }

    /// Whether the block sets an argument that is newer than these facts, and may be in any group.
    fn sets_newer_argument(&self, holder: Place<'a>, path: &str) -> bool {
        let Some(schema) = &self.instance.schema else { return false };
        let primary = self.selection(path).primary;
        let mut found = false;
        holder.members(None, &mut |member| {
            let inner = format!("{path}.{}", member.name);
            let inner = inner.trim_start_matches('.');
            found |= !member.value().is_some_and(Value::is_null)
                && shape_at(&schema.body, inner, self.selection.primary).is_ok()
                && !primary.meets(!self.lacking(inner));
        });
        found
    }

    /// The user's version among those of these facts that have the argument at all.
    fn selection(&self, path: &str) -> Selection {
        let all = Selection::new(Arc::clone(&self.set.versions), self.selection.wanted.clone());
        all.among(!self.lacking(path))
    }

    /// Reports a finding in the words of a fact that holds for the user's version.
    fn push(&mut self, fact: &Fact, rejecting: Samples, finding: Finding<'a>) {
        if fact.samples.meets(self.selection(&fact.path).primary) {
            self.findings.extend(self.judge(fact, rejecting, false).map(|v| finding.judged(v)));
        }
    }

    fn judge(&self, fact: &Fact, rejecting: Samples, could_be_new: bool) -> Option<Evidence> {
        if let facts::Evidence::ApiModel | facts::Evidence::AgreedModels = self.set.evidence {
            // The cloud is the same for every version of the provider, and its lists grow.
            let is_confirmed = self.set.evidence == facts::Evidence::AgreedModels && !could_be_new;
            let evidence = Evidence::of(Basis::ApiModel { is_confirmed });
            return (!self.is_reviewed(fact)).then_some(evidence);
        }
        let selection = self.selection(&fact.path);
        let evidence = match &fact.claim {
            Claim::Value(it) | Claim::Keys(it) if !it.listed_values().is_empty() => {
                selection.judge(rejecting, could_be_new)?
            }
            _ => selection.judge_requirement(rejecting)?,
        };
        if self.set.evidence != facts::Evidence::Docs {
            return Some(evidence);
        }
        (!self.is_superseded(fact)).then_some(Evidence { basis: Basis::Prose, ..evidence })
    }

    fn is_reviewed(&self, fact: &Fact) -> bool {
        self.rules.iter().any(|rule| {
            matches!((&rule.check, &fact.claim), (Check::Values { .. }, Claim::Value(_)))
                && rule.author == Author::Terravet
                && rule.guards.is_empty()
                && rule.documents.is_empty()
                && rule.paths().iter().any(|path| *path == fact.path)
        })
    }

    /// Whether a validator or a reviewed rule says something of the same kind, which outranks prose.
    fn is_superseded(&self, prose: &Fact) -> bool {
        let validated = self.sets.iter().filter(|set| set.evidence.is_the_providers());
        self.is_reviewed(prose)
            || validated.flat_map(|set| &set.facts).any(|fact| {
                fact.path == prose.path
                    && discriminant(&fact.claim) == discriminant(&prose.claim)
                    && !matches!(
                        fact.claim,
                        Claim::Value(Constraint::NotEmpty | Constraint::NotBlank)
                    )
            })
    }

    /// The versions that have no such argument.
    fn lacking(&self, path: &str) -> Samples {
        let Some(schema) = &self.instance.schema else {
            return Samples::NONE;
        };
        let lacks = |sample: Samples| {
            !schema.samples.meets(sample)
                || (!path.is_empty() && matches!(shape_at(&schema.body, path, sample), Err(Absent)))
        };
        let sampled = self.set.versions.iter().enumerate().filter(|(_, version)| {
            self.provider.versions.binary_search(version).is_ok_and(|at| lacks(Samples::only(at)))
        });
        sampled.map(|(index, _)| Samples::only(index)).collect()
    }

    /// Whether the schema has the same limit on a block, so that it is reported already.
    fn schema_counts(&self, fact: &Fact) -> bool {
        let samples = findings::samples(self.instance);
        let schema = self.instance.schema.as_ref();
        match (schema.map(|schema| shape_at(&schema.body, &fact.path, samples)), &fact.claim) {
            (Some(Ok(Some(Shape::Block(block)))), Claim::Items { min, max }) => {
                min.unwrap_or(0) <= block.min.max(1).into()
                    && max.is_none_or(|max| block.max.is_some_and(|own| u64::from(own) <= max))
            }
            _ => false,
        }
    }
}

fn union<'f>(facts: impl Iterator<Item = &'f Fact>) -> Samples {
    facts.map(|fact| fact.samples).collect()
}

fn is_about_cidr(constraint: &Constraint) -> bool {
    match constraint {
        Constraint::Format(format) => matches!(
            format,
            Format::Cidr | Format::Ipv4Cidr | Format::Ipv6Cidr | Format::NetworkCidr
        ),
        Constraint::AnyOf(choices) => choices.iter().any(is_about_cidr),
        _ => false,
    }
}

struct Absent;

/// `None` for a path that goes on inside an attribute's type.
fn shape_at<'s>(
    body: &'s BodySchema,
    path: &str,
    samples: Samples,
) -> Result<Option<&'s Shape>, Absent> {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    match &body.member(name, samples).ok_or(Absent)?.shape {
        shape if rest.is_empty() => Ok(Some(shape)),
        Shape::Block(block) => shape_at(&block.body, rest, samples),
        Shape::Attribute(_) => Ok(None),
    }
}
