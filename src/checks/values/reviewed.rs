//! Running a rule of `rules/`, or of a team, on one instance.

use super::excuses::Excuses;
use super::findings::{Finding, Topic};
use super::place::{Found, Place};
use super::sight::Sight;
use super::world::World;
use super::{condition, counts, guards, ranges, value_test, wording};
use crate::diagnostic::{Basis, Doubt, Evidence, RuleId};
use crate::instances::Instance;
use crate::rule_files::{Author, Check, Path, Rule, ValueTest, catalogues};
use crate::schema::{Samples, Wanted};
use crate::value::{Number, Value};

/// What the rule's findings rest on at the user's version; `None` if it does not hold.
fn evidence(rule: &Rule, instance: &Instance) -> Option<Evidence> {
    let plain = Evidence::of(Basis::Rule(rule.severity));
    let Some(versions) = &rule.versions else {
        return Some(plain);
    };
    if let Some(interface) = &instance.interface {
        return versions.allows(&interface.version).then_some(plain);
    }
    let (_, selection) = instance.provider.as_ref()?.known.as_ref()?;
    if let Wanted::Exactly(version) = &selection.wanted {
        return versions.allows(version).then_some(plain);
    }
    let covered = selection.versions.iter().enumerate().filter(|(_, v)| versions.allows(v));
    let rejecting = covered.map(|(index, _)| Samples::only(index)).collect();
    Some(Evidence { basis: plain.basis, ..selection.judge_requirement(rejecting)? })
}

/// Gives a finding the rule's id, words and link. `None` if the rule is not for this version.
pub(super) fn attribute<'a>(sight: &Sight<'a>, mut finding: Finding<'a>) -> Option<Finding<'a>> {
    let (rule, evidence) = (sight.rule, evidence(sight.rule, sight.instance)?);
    let mut link = rule.source.as_ref().map(|source| format!("see {source}"));
    if rule.author == Author::Team {
        finding.topic = Topic::Own(rule.id.clone());
        finding.diagnostic.rule = rule.id.clone();
    } else {
        finding.diagnostic.reviewed_rule = Some(rule.name.clone());
        link = link.map(|link| format!("{link} (rule `{}`)", rule.name));
    }
    if let Some(message) = &rule.message {
        finding.diagnostic.message = sight.words(message).into();
    }
    for help in rule.help.iter().map(|help| sight.words(help)).chain(link) {
        finding.diagnostic = finding.diagnostic.help(help);
    }
    Some(finding.judged(evidence))
}

/// As `attribute`, and says why the rule applies.
pub(super) fn finish<'a>(sight: &Sight<'a>, finding: Finding<'a>) -> Option<Finding<'a>> {
    attribute(sight, guards::explain(sight, finding))
}

pub(super) fn check<'a>(
    world: &'a World<'a>,
    rule: &'a Rule,
    instance: &'a Instance,
    findings: &mut Vec<Finding<'a>>,
) {
    let mut found = Vec::new();
    Sight::each(world, rule, instance, &mut |sight| match &rule.check {
        _ if guards::pass(&sight) != Some(true) => {}
        Check::Condition(condition) => condition::check(&sight, condition, &mut found),
        _ => {
            let report = &mut |finding: Finding<'a>| {
                let value = finding.places.first().copied().unwrap_or(sight.holder);
                found.extend(finish(&sight.at(value), finding));
            };
            Run { sight: &sight, rule, holder: sight.holder, report }.check();
        }
    });
    Excuses::new(world, instance).apply(&mut found);
    findings.append(&mut found);
}

/// One rule on one block or object.
struct Run<'a, 'r> {
    rule: &'r Rule,
    sight: &'r Sight<'a>,
    holder: Place<'a>,
    report: &'r mut dyn FnMut(Finding<'a>),
}

fn number(place: Place<'_>) -> Option<f64> {
    let value = place.value()?;
    match value.as_str() {
        Some(text) => Number::parse(text).as_ref().map(Number::to_f64),
        None => value.as_number().map(Number::to_f64),
    }
}

impl<'a> Run<'a, '_> {
    fn id(&self) -> RuleId {
        self.rule.id.clone()
    }

    fn find(&self, path: &Path) -> Found<'a> {
        self.sight.sent(path)
    }

    fn numbers(&self, paths: &[Path]) -> impl Iterator<Item = (Place<'a>, f64)> {
        let holder = self.holder;
        let places = paths.iter().filter_map(move |path| holder.find(path).place());
        places.filter_map(|place| Some((place, number(place)?)))
    }

    fn check(&mut self) {
        let holder = self.holder;
        match &self.rule.check {
            Check::Values { arguments, test } => self.values(arguments, test),
            Check::Keys { arguments, test } => self.keys(arguments, test),
            Check::Items { arguments, min, max } => {
                for path in arguments {
                    let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
                    holder.each(parent, &mut |place| {
                        place.items(&mut |item| {
                            counts::check(item, name, *min, *max)
                                .into_iter()
                                .for_each(&mut *self.report);
                        });
                    });
                }
            }
            Check::Required(paths) => {
                paths.iter().for_each(|path| self.group(std::slice::from_ref(path), true, true));
            }
            Check::Forbidden(paths) => self.forbidden(paths),
            Check::Conflicts { arguments, others } => self.pairs(arguments, others, true),
            Check::Requires { arguments, others } => self.pairs(arguments, others, false),
            Check::Group { members, needs_one, allows_many } => {
                self.group(members, *needs_one, *allows_many);
            }
            Check::Ascending(paths) => self.ascending(paths),
            Check::Sum { terms, min, max } => self.sum(terms, *min, *max),
            Check::Disjoint(paths) => ranges::check_disjoint(holder, paths, self.report),
            Check::LiesIn { arguments, range } => {
                ranges::check_lies_in(holder, arguments, range, self.report)
            }
            Check::Condition(_) | Check::Ranges(_) | Check::Unique { .. } => {}
        }
    }

    /// Why a value that the test's list lacks may be right after all.
    fn novelty(&self, test: &ValueTest) -> Option<Doubt> {
        match test.catalogue.as_deref().and_then(catalogues::named) {
            Some(list) => {
                Some(Doubt::Version(format!("it may be newer than our list of {}", list.date)))
            }
            // A team's rule holds whatever a later release would take.
            None if self.rule.author == Author::Team => None,
            None => Excuses::new(self.sight.world, self.sight.instance).later_release(),
        }
    }

    fn values(&mut self, arguments: &[Path], test: &ValueTest) {
        for path in arguments {
            self.holder.each(path, &mut |place| {
                if place.falls_short_of(path) {
                    return;
                }
                place.leaves(&mut |leaf| {
                    if let Some(why) = leaf.value().and_then(|v| value_test::violation(test, v)) {
                        let doubt = self.novelty(test).filter(|_| why.could_be_new);
                        let mut finding = wording::wrong_value(leaf, self.id(), why);
                        finding.diagnostic.evidence.doubts.extend(doubt);
                        (self.report)(finding);
                    }
                });
            });
        }
    }

    fn keys(&mut self, arguments: &[Path], test: &ValueTest) {
        for path in arguments {
            self.holder.each(path, &mut |map| {
                let entries = map.value().and_then(Value::entries).map_or(&[][..], |all| all);
                // A provider drops an entry that is null.
                let is_team = self.rule.author == Author::Team;
                for entry in entries.iter().filter(|it| is_team || !it.value.is_null()) {
                    if let Some(why) =
                        value_test::violation(test, &Value::string(entry.key.clone()))
                    {
                        let doubt = self.novelty(test).filter(|_| why.could_be_new);
                        let mut finding = wording::wrong_key(map, entry, self.id(), why);
                        finding.diagnostic.evidence.doubts.extend(doubt);
                        (self.report)(finding);
                    }
                }
            });
        }
    }

    fn forbidden(&mut self, paths: &[Path]) {
        for path in paths {
            if let Found::Set(place) = self.find(path) {
                let message = format!("`{}` {}", place.name, self.rule.prohibition());
                let finding = place.setting(Topic::Relation, self.id(), message);
                (self.report)(finding);
            }
        }
    }

    fn pairs(&mut self, arguments: &[Path], others: &[Path], exclude: bool) {
        let mut together: Vec<Place<'a>> = Vec::new();
        for path in arguments {
            let Found::Set(place) = self.find(path) else { continue };
            for other in others {
                match self.find(other) {
                    Found::Set(other) if exclude => together.extend([place, other]),
                    Found::Unset if !exclude => {
                        let finding = wording::required_by(self.holder, other, place, self.id());
                        (self.report)(finding);
                    }
                    _ => {}
                }
            }
        }
        // Two sets of arguments that exclude each other are one choice, so one mistake.
        together.sort_by_key(|place| place.identity());
        together.dedup_by_key(|place| place.identity());
        if !together.is_empty() {
            wording::conflict(together, self.id()).into_iter().for_each(&mut *self.report);
        }
    }

    fn group(&mut self, members: &[Path], needs_one: bool, allows_many: bool) {
        let set = || members.iter().filter_map(|member| self.find(member).place());
        let finding = if needs_one && members.iter().all(|member| self.find(member).is_unset()) {
            let names: Vec<_> = members.iter().map(Path::as_str).collect();
            Some(wording::missing(self.holder, &names, self.id()))
        } else if !allows_many && set().nth(1).is_some() {
            let is_default = self.rule.id == RuleId::MISSING_ARGUMENT;
            let id = if is_default { RuleId::CONFLICTING_ARGUMENTS } else { self.id() };
            wording::conflict(set().collect(), id)
        } else {
            None
        };
        finding.into_iter().for_each(&mut *self.report);
    }

    fn ascending(&mut self, paths: &[Path]) {
        // The ends go first: what lies between them is often a size whose changes are ignored.
        let ends = self.numbers(paths).next().zip(self.numbers(paths).last());
        let neighbours = self.numbers(paths).zip(self.numbers(paths).skip(1));
        let wrong = ends.into_iter().chain(neighbours).find(|((_, low), (_, high))| low > high);
        if let Some(((low, _), (high, _))) = wrong {
            let message = format!("{} is less than {}", high.named(), low.named());
            let label = format!("`{}` is {}", low.name, low.shown());
            let finding = high.finding(Topic::Relation, self.id(), message).beside(low, label);
            (self.report)(finding);
        }
    }

    fn sum(&mut self, terms: &[Path], min: Option<f64>, max: Option<f64>) {
        let total: f64 = self.numbers(terms).map(|(_, number)| number).sum();
        // A term that is unset may have a default, so only a complete sum can be too small.
        let is_complete = self.numbers(terms).count() == terms.len();
        let limit = match (min.filter(|_| is_complete), max) {
            (_, Some(max)) if total > max => format!("at most {max}"),
            (Some(min), _) if total < min => format!("at least {min}"),
            _ => return,
        };
        let mut places: Vec<_> = self.numbers(terms).map(|(place, _)| place).collect();
        let names: Vec<_> = places.iter().map(|place| place.named()).collect();
        let Some(last) = places.pop() else { return };
        let message = format!("{} must be {limit}", names.join(" plus "));
        let finding = last.finding(Topic::Relation, self.id(), message);
        (self.report)(places.into_iter().fold(finding, |finding, place| {
            finding.beside(place, format!("`{}` is {}", place.name, place.shown()))
        }));
    }
}
