//! Rules that are a Terraform expression over the evaluated block, and what it is linked to.

use super::excuses::Excuses;
use super::findings::{Finding, Topic};
use super::place::Place;
use super::relations::{self, Bound};
use super::sight::Sight;
use super::{guards, reviewed};
use crate::expression;
use crate::rule_files::embedded::shelf;
use crate::rule_files::{Author, Condition, Located, Root};
use crate::value::{Marks, Type, Value, convert};

/// How many instances of a list a finding points out.
const MOST_LISTED: usize = 3;

pub(super) fn check<'a>(sight: &Sight<'a>, condition: &Condition, found: &mut Vec<Finding<'a>>) {
    relations::bind(sight.at(sight.holder), &mut |sight| {
        if condition.arguments.is_empty() {
            found.extend(verdict(&sight, condition));
        }
        for path in &condition.arguments {
            each_value(&sight, path, &mut |sight| found.extend(verdict(&sight, condition)));
        }
    });
}

fn each_value<'a>(sight: &Sight<'a>, path: &str, visit: &mut dyn FnMut(Sight<'a>)) {
    if sight.holder.find(path).is_unset() {
        return;
    }
    let is_reviewed = sight.rule.author == Author::Terravet;
    let declared = sight.view(sight.instance, false).type_at(&sight.rule.full(path));
    let declared = declared.filter(|_| is_reviewed && sight.rule.documents.is_empty());
    let element = declared
        .as_ref()
        .map(|ty| if let Type::List(it) | Type::Set(it) = ty { &**it } else { ty });
    let value_type = element.filter(|ty| ty.is_primitive()).cloned().unwrap_or_default();
    sight.holder.each(path, &mut |place| {
        // An unknown that stands for a list, or for what lies on the way, is no value at the path.
        let is_vague = place.value().is_some_and(|it| !it.is_known())
            && (declared.as_ref().is_some_and(|ty| !ty.is_primitive())
                || place.falls_short_of(path));
        place.items(&mut |item| {
            let is_there =
                |it: &Value| !it.is_null() && (it.is_known() || (is_reviewed && !is_vague));
            if item.value().is_some_and(is_there) {
                let mut sight = sight.at(item);
                sight.value_type = value_type.clone();
                visit(sight);
            }
        });
    });
}

/// What is at the path or, where that is left out, the nearest block on the way.
fn nearest<'a>(start: Place<'a>, path: &str) -> Option<Place<'a>> {
    let mut first = None;
    start.each(path, &mut |place| _ = first.get_or_insert(place));
    let is_set = |place: &Place<'_>| place.value().is_none_or(|value| !value.is_null());
    first.filter(is_set).or_else(|| nearest(start, path.rsplit_once('.')?.0))
}

/// Where a finding goes.
fn culprit<'a>(sight: &Sight<'a>, condition: &Condition) -> Place<'a> {
    let rule = sight.rule;
    let Some(Located { root, path, .. }) = condition.at.as_ref() else { return sight.value };
    let start = sight.start(*root).unwrap_or(sight.holder);
    // Of the several links at a path, it is the one that was followed.
    let followed =
        rule.bindings.iter().zip(&sight.bound).find_map(|(binding, bound)| match bound {
            Bound::One { link, .. }
                if binding.paths.iter().any(|it| it.root == *root && it.path == *path) =>
            {
                Some(*link)
            }
            _ => None,
        });
    match rule.author {
        Author::Team if !condition.arguments.is_empty() => sight.value,
        Author::Team if rule.bindings.is_empty() => start.find(path).place().unwrap_or(start),
        _ => followed.or_else(|| nearest(start, path)).unwrap_or(start),
    }
}

/// Nearly every condition holds, and most for their first clause.
fn may_be_false(sight: &Sight<'_>, condition: &Condition) -> bool {
    let mut glance = sight.at(sight.value);
    glance.is_glance = true;
    let outcome = expression::evaluate(&condition.expr, &glance, &mut Vec::new());
    outcome.is_known() && outcome.as_bool() != Some(true)
}

fn verdict<'a>(sight: &Sight<'a>, condition: &Condition) -> Option<Finding<'a>> {
    let (rule, mut failures) = (sight.rule, Vec::new());
    // `self.tags["owner"]` fails where the tag is missing, which is what its author is after.
    let is_told = rule.author == Author::Team || shelf::is_on_trial();
    if !is_told && !may_be_false(sight, condition) {
        return None;
    }
    let outcome = expression::evaluate(&condition.expr, sight, &mut failures);
    let failure = failures.first().filter(|_| is_told).map(|it| &it.diagnostic.message);
    if failure.is_none() && convert(&outcome, &Type::Bool).ok()?.as_bool() != Some(false) {
        return None;
    }
    if sight.bound.iter().any(|bound| matches!(bound, Bound::List(_))) {
        sight.world.evaluation.need_whole();
    }
    let place = culprit(sight, condition);
    let mut finding = match rule.bindings.is_empty() {
        true => place.finding(Topic::Relation, rule.id.clone(), String::new()),
        false => place.referring(Topic::Relation, rule.id.clone(), String::new()),
    };
    if let Some(failure) = failure {
        finding.diagnostic =
            finding.diagnostic.help(format!("the condition fails here: {failure}"));
    }
    if outcome.marks.has(Marks::BORROWED) {
        finding.diagnostic.evidence.doubts.extend(guards::doubt_of_borrowed_default(sight));
    }
    let mut finding = reviewed::finish(sight, with_links(sight, with_reads(sight, finding)))?;
    for instance in sight.bound.iter().filter_map(Bound::single) {
        Excuses::new(sight.world, instance).doubt_if_ignored(&mut finding);
    }
    if let Some(failure) = failure.filter(|_| rule.author == Author::Terravet) {
        finding.diagnostic.message = format!("{}: {failure}", shelf::FAILED_CONDITION).into();
        finding.topic = Topic::Own(rule.id.clone());
    }
    Some(finding)
}

fn with_reads<'a>(sight: &Sight<'a>, finding: Finding<'a>) -> Finding<'a> {
    let mut read = sight.read.take();
    read.sort();
    let places = read.iter().filter_map(|(root, path)| {
        let start = sight.start(*root)?;
        match (sight.rule.author, root) {
            (Author::Team, Root::Holder) => start.find(path.split('.').next()?).place(),
            _ => nearest(start, path),
        }
    });
    places.fold(finding, |finding, place| {
        match finding.places.iter().any(|told| told.identity() == place.identity()) {
            true => finding,
            false => finding.beside(place, format!("the rule reads `{}`", place.name)),
        }
    })
}

fn with_links<'a>(sight: &Sight<'a>, mut finding: Finding<'a>) -> Finding<'a> {
    for bound in &sight.bound {
        let labels = match bound {
            Bound::One { instance, link } => {
                finding.places.push(*link);
                vec![(link.span(), format!("this refers to `{}`", instance.address))]
            }
            Bound::List(all) => (all.iter().flatten().take(MOST_LISTED))
                .map(|it| (it.body.header, format!("the rule reads `{}`", it.address)))
                .collect(),
        };
        for (span, label) in labels {
            if span.contains(finding.diagnostic.span) {
                finding.diagnostic.caption.get_or_insert(label);
            } else if finding.diagnostic.places().all(|told| !span.contains(told)) {
                finding.diagnostic = finding.diagnostic.label(span, label);
            }
        }
    }
    finding
}
