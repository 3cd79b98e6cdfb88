//! Data sources that a first plan does not read, because they wait for a resource.

use super::awaited::may_import;
use super::expander::Expander;
use super::expansion::Key;
use super::frame::{Frame, Inputs, Slot};
use crate::address::Kind;
use crate::module::{Call, Repetition, Resource};
use crate::project::{Callee, Node, NodeId, Role, Subject};

impl<'a> Expander<'a> {
    /// To name a resource at all is to wait for it, though not through a local. So is to lie in a
    /// module whose call has it in `depends_on`.
    pub fn is_read_late(&self, frame: &Frame<'a>, data_source: NodeId) -> bool {
        self.waits_for_creation(frame, data_source, true)
            || frame.lineage().any(|frame| self.is_called_late(frame))
    }

    pub fn is_called_late(&self, frame: &Frame<'a>) -> bool {
        let Inputs::Caller { frame: caller, call, .. } = &frame.inputs else { return false };
        let id = caller.graph.find(Subject::Call(&call.name));
        !call.depends_on.is_empty()
            && id.is_some_and(|id| self.waits_for_creation(caller, id, false))
    }

    fn waits_for_creation(&self, frame: &Frame<'a>, id: NodeId, counts_references: bool) -> bool {
        frame.graph.edges[id].iter().any(|edge| {
            let is_declared = edge.role == Role::Dependency;
            let has_instance = || match &frame.slots.borrow()[edge.to] {
                Slot::Resource(it) => it.expansion.keys.iter().any(Key::is_known),
                Slot::Call(it) => it.expansion.keys.iter().any(Key::is_known),
                _ => false,
            };
            match frame.graph.nodes[edge.to] {
                Node::Resource(resource) if is_declared || counts_references => {
                    is_new(frame, resource) && has_instance()
                }
                Node::Call(call) if is_declared => {
                    has_instance() && self.creates_something(frame, call)
                }
                _ => false,
            }
        })
    }

    fn creates_something(&self, frame: &Frame<'a>, call: &Call) -> bool {
        let Callee::Loaded(module) = frame.loaded.callee(&call.name.text) else { return false };
        let mut resources = self.program.project[*module].module.resources.values();
        resources.any(|it| matches!(it.repetition, Repetition::Single) && is_new(frame, it))
    }
}

fn is_new(frame: &Frame<'_>, resource: &Resource) -> bool {
    resource.address.kind == Kind::Resource
        && !frame.lineage().any(|frame| may_import(frame.loaded, &resource.address))
}
