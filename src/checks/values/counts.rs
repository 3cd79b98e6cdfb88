//! Limits on how many blocks or elements there are.

use rustc_hash::FxHashSet;

use super::findings::{Finding, Topic};
use super::place::Place;
use crate::diagnostic::{Actual, Message, RuleId};
use crate::value::{Marks, Value};

/// Checks the blocks of one name in `holder`, or its argument of that name, if there are any.
pub(super) fn check<'a>(
    holder: Place<'a>,
    name: &str,
    min: Option<u64>,
    max: Option<u64>,
) -> Option<Finding<'a>> {
    let (min, max) = (min.unwrap_or(0), max.unwrap_or(u64::MAX));
    let (mut certain, mut is_open, mut culprit) = (0, false, None);
    Place { is_certain: true, ..holder }.members(Some(name), &mut |member| {
        is_open |= !member.is_certain;
        certain += u64::from(member.is_certain);
        if member.is_certain && certain <= max.saturating_add(1) {
            culprit = Some(member);
        }
    });
    let culprit = culprit?;
    let (fewest, most) = match culprit.value() {
        Some(value) => bounds(value, max)?,
        None => (certain, if is_open { u64::MAX } else { certain }),
    };
    let (relation, limit) = match (fewest > max, most < min) {
        (true, _) => ("may have at most", max),
        (_, true) => ("needs at least", min),
        _ => return None,
    };
    let plural = if limit == 1 { "" } else { "s" };
    Some(if let Some(value) = culprit.value() {
        let requirement = format!("{relation} {limit} element{plural}");
        let actual = (!value.marks.has(Marks::HIDDEN)).then_some(Actual::Count(most));
        let message = Message::unmet(format!("`{name}`"), requirement, actual);
        culprit.finding(Topic::Count, RuleId::INVALID_VALUE, message)
    } else {
        let message = format!("`{}` {relation} {limit} `{name}` block{plural}", holder.name);
        culprit.finding(Topic::Count, RuleId::BLOCK_COUNT, message)
    })
}

/// The fewest and the most elements that a collection can have once a set has merged equal ones.
fn bounds(value: &Value, max: u64) -> Option<(u64, u64)> {
    if let Some(entries) = value.entries() {
        let set = entries.iter().filter(|entry| entry.value.is_known() && !entry.value.is_null());
        return Some((set.count() as u64, entries.len() as u64));
    }
    let elements = value.elements()?;
    let most = elements.len() as u64;
    if most <= max {
        return Some((0, most));
    }
    let texts: FxHashSet<_> = elements.iter().filter_map(Value::to_text).collect();
    let objects =
        || elements.iter().filter(|each| each.entries().is_some() && each.is_wholly_known());
    let mut distinct: Vec<&Value> = Vec::new();
    for object in objects() {
        if distinct.len() as u64 <= max && !distinct.contains(&object) {
            distinct.push(object);
        }
    }
    Some(((texts.len() + distinct.len()) as u64, most))
}
