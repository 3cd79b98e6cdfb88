//! How much of each variable a module reads, with the modules that it hands the variable on to.

use rustc_hash::FxHashMap;

use super::{Callee, ModuleId, Node, Project, Reference, Role, Site, Subject, each_site};
use crate::module::Variable;
use crate::syntax::{ExprKind, Step};

/// Calls are followed no deeper, and so neither is a loop of them.
const DEEPEST: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Demand<'a> {
    /// Only these attributes or keys, sorted. With none, it is not read at all.
    Members(Vec<&'a str>),
    Whole,
}

/// For each module of one tree, by variable.
pub(crate) struct Demands<'a>(FxHashMap<ModuleId, FxHashMap<&'a str, Demand<'a>>>);

impl<'a> Demand<'a> {
    fn add(&mut self, other: &Self) {
        let (Self::Members(own), Self::Members(others)) = (&mut *self, other) else {
            return *self = Self::Whole;
        };
        for member in others {
            if let Err(place) = own.binary_search(member) {
                own.insert(place, member);
            }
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
        let unread = |name: &'a crate::source::Str| (name.as_str(), Demand::Members(Vec::new()));
        let mut own: FxHashMap<_, _> = loaded.module.variables.keys().map(unread).collect();
        let handed_on = |site: &Site<'_, '_>| {
            let (Some(Node::Call(call)), Role::Input(input)) = (site.owner, site.role) else {
                return None;
            };
            let Callee::Loaded(callee) = *loaded.callee(&call.name.text) else { return None };
            project[callee].module.variables.get(input).filter(|it| takes_as_it_is(it))?;
            (calls_left > 0).then(|| self.of(callee, input))
        };
        each_site(&loaded.module, &mut |whole, site| {
            whole.walk(&mut |expr, _| {
                let ExprKind::Reference(root, steps) = &expr.kind else { return };
                let Reference { subject, rest, .. } = Reference::read(root, steps);
                let Subject::Variable(name) = subject else { return };
                let Some(demand) = own.get_mut(name.text.as_str()) else { return };
                match rest.first().map(Step::key) {
                    Some(Some(member)) => demand.add(&Demand::Members(vec![member])),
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

/// A conversion reads all of a value.
fn takes_as_it_is(variable: &Variable) -> bool {
    variable.ty.is_any()
}
