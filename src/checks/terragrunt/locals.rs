//! Locals that wait for each other.

use rustc_hash::FxHashMap;

use super::Config;
use super::loops::{self, Waiter};
use super::references::member;
use crate::diagnostic::Diagnostic;
use crate::module::each_reference;

pub(super) fn check(config: &Config<'_>, found: &mut Vec<Diagnostic>) {
    let positions: FxHashMap<_, _> =
        config.locals().enumerate().map(|(at, local)| (local.name.text.as_str(), at)).collect();
    let waiters = config.locals().map(|local| {
        let mut waits = Vec::new();
        each_reference(&local.value, |expr, root, steps| {
            if root.text == "local"
                && let Some(&at) = member(steps, 0).and_then(|it| positions.get(it.text.as_str()))
            {
                waits.push((at, Some(expr.span)));
            }
        });
        Waiter { name: format!("local.{}", local.name.text), waits }
    });
    found.extend(loops::find(&waiters.collect::<Vec<_>>()));
}
