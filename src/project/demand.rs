//! How much of each variable a module reads, with the modules that it hands the variable on to.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Callee, ModuleId, Node, Project, Reference, Role, Site, Subject, each_site};
use crate::source::Str;
use crate::syntax::{ExprKind, Step};

/// Calls are followed no deeper, and so neither is a loop of them.
const DEEPEST: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Demand<'a> {
    /// Only these attributes or keys. With none, it is not read at all.
    Members(BTreeSet<&'a str>),
    Whole,
}

/// For each module of one tree, by variable.
pub(crate) struct Demands<'a>(FxHashMap<ModuleId, FxHashMap<&'a str, Demand<'a>>>);

impl<'a> Demand<'a> {
    fn add(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Members(own), Self::Members(others)) => own.extend(others),
            _ => *self = Self::Whole,
        }
    }
}

impl<'a> Demands<'a> {
    pub fn under(project: &'a Project<'a>, root: ModuleId) -> Self {
        // A team's rule may read all of a call's argument.
        let follows_calls = project[root].settings.own_rules.rules().is_empty();
        let mut demands = Self(FxHashMap::default());
        for module in project.tree(root).into_iter().skip(1) {
            demands.find(project, module, if follows_calls { DEEPEST } else { 0 });
        }
        demands
    }

    pub fn of(&self, module: ModuleId, variable: &str) -> &Demand<'a> {
        self.0.get(&module).and_then(|all| all.get(variable)).unwrap_or(&Demand::Whole)
    }

    fn find(&mut self, project: &'a Project<'a>, id: ModuleId, calls_left: usize) {
        if self.0.contains_key(&id) {
            return;
        }
        self.0.insert(id, FxHashMap::default());
        let loaded = &project[id];
        for callee in loaded.loaded_callees().filter(|_| calls_left > 0) {
            self.find(project, callee, calls_left - 1);
        }
        let unread = |name: &'a Str| (name.as_str(), Demand::Members(BTreeSet::new()));
        let mut own: FxHashMap<_, _> = loaded.module.variables.keys().map(unread).collect();
        let handed_on = |site: &Site<'_, '_>| {
            let (Some(Node::Call(call)), Role::Input(input)) = (site.owner, site.role) else {
                return None;
            };
            let Callee::Loaded(callee) = *loaded.callee(&call.name.text) else { return None };
            // A conversion reads all of a value.
            project[callee].module.variables.get(input).filter(|it| it.ty.is_any())?;
            (calls_left > 0).then(|| self.of(callee, input))
        };
        each_site(&loaded.module, &mut |whole, site| {
            whole.walk(&mut |expr, _| {
                let ExprKind::Reference(root, steps) = &expr.kind else { return };
                let Reference { subject, rest, .. } = Reference::read(root, steps);
                let Subject::Variable(name) = subject else { return };
                let Some(demand) = own.get_mut(name.text.as_str()) else { return };
                match rest.first().map(Step::key) {
                    Some(Some(member)) => demand.add(&Demand::Members([member].into())),
                    None if std::ptr::eq(expr, whole) => {
                        demand.add(handed_on(site).unwrap_or(&Demand::Whole));
                    }
                    _ => *demand = Demand::Whole,
                }
            });
        });
        self.0.insert(id, own);
    }
}
