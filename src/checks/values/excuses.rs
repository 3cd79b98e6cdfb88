//! Why the cloud may never see a value that a rule in `rules/` objects to.

use super::findings::{Finding, Topic};
use super::place::{Found, Place};
use super::world::{World, calls_to};
use crate::address::Item;
use crate::diagnostic::{Basis, Diagnostic, Doubt, RuleId};
use crate::instances::Instance;
use crate::module::Lifecycle;
use crate::project::ModuleId;
use crate::rule_files::module_inputs::{self, Fate, InputFact};
use crate::syntax::{Expr, ExprKind, Step};

/// Nothing is looked up until there is a finding.
#[derive(Clone, Copy)]
pub(super) struct Excuses<'a> {
    world: &'a World<'a>,

    instance: &'a Instance,
}

/// A provider's own validators, and a team's rules, hold whatever the cloud gets to see.
fn is_the_clouds(diagnostic: &Diagnostic) -> bool {
    diagnostic.reviewed_rule.is_some()
        || diagnostic.rule == RuleId::INVALID_POLICY
        || matches!(diagnostic.evidence.basis, Basis::ApiModel { .. })
}

/// The names along a reference, string keys included.
fn names(reference: &Expr) -> Vec<&str> {
    let ExprKind::Reference(root, steps) = &reference.kind else { return Vec::new() };
    let later = steps.iter().filter_map(Step::key);
    [root.text.as_str()].into_iter().chain(later).collect()
}

/// Whether `inner` lies in something that `names` lead to from `place`.
fn leads_to<'a>(place: Place<'a>, names: &[&str], inner: Place<'a>) -> bool {
    let Some((name, rest)) = names.split_first() else { return place.holds(inner) };
    let mut is_found = false;
    place.items(&mut |item| {
        item.members(Some(name), &mut |member| is_found |= leads_to(member, rest, inner));
    });
    is_found
}

impl<'a> Excuses<'a> {
    pub fn new(world: &'a World<'a>, instance: &'a Instance) -> Self {
        Self { world, instance }
    }

    /// Lowers or drops the findings of built-in rules.
    pub fn apply(self, findings: &mut Vec<Finding<'a>>) {
        findings.retain_mut(|finding| {
            if !is_the_clouds(&finding.diagnostic) {
                return true;
            }
            let dropped = finding.places.iter().map(|it| self.meets(Fate::Dropped, *it));
            let dropped: Vec<_> = dropped.collect();
            let doubts = &mut finding.diagnostic.evidence.doubts;
            doubts.extend(dropped.contains(&None).then_some(Doubt::DroppedInput));
            // Sizes in the wrong order are refused in an update too.
            if finding.diagnostic.rule != RuleId::INCONSISTENT_VALUES && self.is_imported() {
                doubts.push(Doubt::Imported);
            }
            self.doubt_if_ignored(finding);
            !dropped.contains(&Some(true))
        });
    }

    /// The finding may be about another instance, with a place in this one.
    pub fn doubt_if_ignored(self, finding: &mut Finding<'a>) {
        let is_ignored = |wanted: &str| {
            let mut ignored = self.lifecycle().into_iter().flat_map(|it| &it.ignore_changes);
            ignored.any(|it| names(it).last() == wanted.split('.').next().as_ref())
        };
        let is_the_clouds = is_the_clouds(&finding.diagnostic);
        let doubts = &mut finding.diagnostic.evidence.doubts;
        if is_the_clouds
            && !doubts.contains(&Doubt::IgnoredChange)
            && (finding.places.iter().any(|place| self.is_ignored(*place))
                || matches!(&finding.topic, Topic::Missing(all) if all.iter().any(|it| is_ignored(it))))
        {
            doubts.push(Doubt::IgnoredChange);
        }
    }

    pub fn ignores_any(self) -> bool {
        self.lifecycle().is_some_and(|it| it.ignores_all_changes || !it.ignore_changes.is_empty())
            || self.may_hide("ignore_changes")
    }

    fn may_hide(self, word: &str) -> bool {
        self.declaring_module().is_some_and(|id| self.world.project[id].may_hide(word))
    }

    fn is_ignored(self, place: Place<'a>) -> bool {
        let whole = Place::of(self.instance);
        match self.lifecycle() {
            Some(_) if self.may_hide("ignore_changes") => whole.holds(place),
            Some(lifecycle) if lifecycle.ignores_all_changes => whole.holds(place),
            Some(it) => it.ignore_changes.iter().any(|it| leads_to(whole, &names(it), place)),
            None => self.meets(Fate::Ignored, place) != Some(false),
        }
    }

    /// For a value that a registry module's own list lacks, which a later release may add.
    pub fn later_release(self) -> Option<Doubt> {
        let ((caller, call), interface) =
            self.world.call(self.instance).zip(self.instance.interface.as_ref())?;
        self.world.project[caller].may_call_later_release(call).then(|| interface.may_be_new())
    }

    fn declaring_module(self) -> Option<ModuleId> {
        self.world.declaring_module(self.instance)
    }

    fn lifecycle(self) -> Option<&'a Lifecycle> {
        self.world.lifecycle(self.instance)
    }

    /// Whether an `import` block names it, or something in the registry module that it calls.
    fn is_imported(self) -> bool {
        let own = match self.instance.address.item() {
            Some(Item::Resource(resource)) => [&*resource.type_name, &*resource.name],
            Some(Item::Call(name)) => ["module", name],
            _ => return false,
        };
        if self.world.project.modules.iter().any(|loaded| loaded.may_hide("import")) {
            return true;
        }
        let (calls, home) = (calls_to(self.instance), self.declaring_module());
        let follows_values = self.world.evaluation.follows_values;
        // Seen alone, a module's block stands for its instances under every root.
        let roots = self.world.project.ids().filter(|id| !follows_values || *id == self.world.top);
        let imports =
            |id: ModuleId| self.world.project[id].module.imports.iter().map(move |it| (id, it));
        roots.flat_map(imports).any(|(root, import)| {
            let ExprKind::Reference(first, steps) = &import.to.kind else { return false };
            let later = steps.iter().filter_map(|step| step.attribute());
            let target: Vec<_> = [first].into_iter().chain(later).map(|it| &*it.text).collect();
            let (mut module, mut rest, mut way) = (root, &target[..], Vec::new());
            while let ["module", call, after @ ..] = rest
                && let Some(callee) = self.world.callee(module, call)
            {
                (module, rest) = (callee, after);
                way.push(*call);
            }
            Some(module) == home && rest.starts_with(&own) && (!follows_values || way == calls)
        })
    }

    /// Whether the registry module that it calls gives the place this fate; `None` if it may.
    fn meets(self, fate: Fate, place: Place<'a>) -> Option<bool> {
        let Some(interface) = &self.instance.interface else { return Some(false) };
        let mut outcomes = Vec::new();
        for fact in module_inputs::of(&interface.source).filter(|fact| fact.fate == fate) {
            Place::of(self.instance).each(&fact.within, &mut |holder| {
                if holder.holds(place) {
                    outcomes.push(holds_for(fact, holder, place, |name| self.may_hide(name)));
                }
            });
        }
        let is_met = outcomes.contains(&Some(true));
        (is_met || !outcomes.contains(&None)).then_some(is_met)
    }
}

/// `None` where an unknown input decides. One that a syntax error may hide is taken to fit.
fn holds_for<'a>(
    fact: &InputFact,
    holder: Place<'a>,
    place: Place<'a>,
    may_hide: impl Fn(&str) -> bool,
) -> Option<bool> {
    let mut input = None;
    for path in &fact.inputs {
        holder.each(path, &mut |it| input = input.or(it.holds(place).then_some(it)));
    }
    let switches = fact.when.iter().map(|(name, values)| match holder.find(name) {
        Found::Unset | Found::Maybe if may_hide(name) => Some(true),
        Found::Unset => Some(values.contains(&None)),
        Found::Set(it) => Some(values.contains(&Some(it.value()?.to_text()? == "true"))),
        Found::Maybe => None,
    });
    let mut outcomes: Vec<_> = switches.collect();
    match input {
        // Like a `count`: what fails whenever the module is switched on is still wrong.
        None if fact.inputs.is_empty() => return Some(outcomes.iter().all(|it| *it == Some(true))),
        None => return Some(false),
        Some(entry) => {
            let Some(keys) = &fact.unless_named_by else { return all(&outcomes) };
            holder.each(keys, &mut |key| {
                let text = key.value().and_then(|it| it.to_text());
                let is_other = text.map(|text| text != entry.name);
                outcomes.push(is_other.or(may_hide(key.name).then_some(true)));
            });
        }
    }
    all(&outcomes)
}

fn all(outcomes: &[Option<bool>]) -> Option<bool> {
    let is_refuted = outcomes.contains(&Some(false));
    (is_refuted || !outcomes.contains(&None)).then_some(!is_refuted)
}
