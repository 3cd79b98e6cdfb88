//! What the names in an expression stand for.

use std::rc::Rc;

use super::expander::Expander;
use super::expansion::Key;
use super::frame::{Frame, Slot};
use super::{Guard, Start};

use crate::diagnostic::Diagnostic;
use crate::expression::functions::Functions;
use crate::expression::{Budget, FileAccess, Memory, Need, Scope, Secrecy, Varies};
use crate::project::{Deployment, Node, Reference, Subject};
use crate::source::{Span, paths};
use crate::syntax::{Name, Step};
use crate::value::{Cause, Hop, Marks, Type, Value, hash_of};

/// The view from inside one instance of one block.
#[derive(Clone, Copy)]
pub(super) struct BlockScope<'s, 'a> {
    pub expander: &'s Expander<'a>,
    pub frame: &'s Rc<Frame<'a>>,
    pub key: &'s Key,
    /// `self` and the iterators of `dynamic` blocks, innermost last.
    pub names: &'s [(&'s str, Value)],
    pub guard: Guard,
    /// Inside a `dynamic` block that may make no block. Terraform evaluates nothing there until it does.
    pub is_hypothetical: bool,
}

impl<'a> Expander<'a> {
    pub fn scope<'s>(&'s self, frame: &'s Rc<Frame<'a>>, key: &'s Key) -> BlockScope<'s, 'a> {
        BlockScope {
            expander: self,
            frame,
            key,
            names: &[],
            guard: frame.guard_within(key),
            is_hypothetical: false,
        }
    }
}

impl BlockScope<'_, '_> {
    /// The value, and how many steps of `rest` went into finding it.
    fn declared(&self, reference: &Reference<'_>) -> Option<(Value, usize)> {
        let (expander, frame) = (self.expander, self.frame);
        let id = frame.graph.find(reference.subject)?;
        let member = reference.rest.first().and_then(Step::attribute).map(|it| it.text.as_str());
        let node = frame.graph.nodes[id];
        let (value, taken) = match (node, expander.slot(frame, id)) {
            (_, Slot::Value(value)) => Some((value, 0)),
            (_, Slot::Resource(instances)) => {
                Some(expander.read_resource(&instances, reference.span, reference.rest))
            }
            (Node::Call(_), Slot::Call(instances)) => Some(expander.read_call(&instances, member)),
            _ => None,
        }?;
        let member = member.filter(|_| taken > 0);
        let value = expander.read_from(value, || frame.address.child(node.item()), member);
        Some((value.identified(|| hash_of((&frame.address, id, member))), taken))
    }

    fn workspace(&self) -> Value {
        match self.expander.start {
            Start::Root(Deployment { workspace: Some(name), .. }) => Value::string(name.clone()),
            _ => Value::not_null(Type::String).because(Cause::Input),
        }
    }

    fn path(&self, name: &str) -> Option<Value> {
        let from_root = || {
            Value::string(paths::relative(
                self.expander.files.working_folder(),
                &self.frame.loaded.folder,
            ))
            .marked(Marks::IN_MODULE)
        };
        match name {
            "module" => Some(self.frame.path.get_or_init(from_root).clone()),
            "root" if !self.frame.is_alone() => Some(Value::string(".")),
            _ => Some(Value::unknown(Type::String)),
        }
    }
}

impl Scope for BlockScope<'_, '_> {
    fn resolve(&self, root: &Name, steps: &[Step]) -> (Value, usize) {
        if let Some((_, value)) = self.names.iter().rev().find(|(name, _)| root.text == *name) {
            return (value.clone(), 0);
        }
        let reference = Reference::read(root, steps);
        let found = match reference.subject {
            Subject::Count(name) | Subject::Each(name) => {
                self.key.get(&root.text, &name.text).map(|value| (value, 0))
            }
            Subject::Path(name) => self.path(&name.text).map(|value| (value, 0)),
            Subject::Terraform(name) if name.text == "workspace" => Some((self.workspace(), 0)),
            Subject::Terraform(name) if name.text == "applying" => {
                Some((Value::not_null(Type::Bool).marked(Marks::EPHEMERAL), 0))
            }
            _ => self.declared(&reference),
        };
        let (mut value, further) = found.unwrap_or_else(|| (Value::unknown(Type::Any), 0));
        if self.identifies_unknowns() {
            value = value.identified(|| {
                hash_of((
                    &root.text,
                    steps.first().and_then(Step::attribute).map(|name| &name.text),
                ))
            });
        }
        let member = reference.rest.iter().take(further).next_back();
        let span = member.map_or(reference.span, |step| reference.span.to(step.span));
        value.origin = value.origin.via(Hop::Reference, span);
        (value, steps.len() - reference.rest.len() + further)
    }

    fn budget(&self) -> &Budget {
        &self.expander.budget
    }

    fn memory(&self) -> Option<(&Memory, usize)> {
        Some((&self.expander.memory, Rc::as_ptr(self.frame).addr()))
    }

    fn varies(&self, root: &Name, steps: &[Step]) -> Varies {
        let first = || steps.first().and_then(Step::attribute);
        match root.text.as_str() {
            "count" | "each" | "self" => Varies::ByScope,
            root if self.names.iter().any(|(name, _)| *name == root) => Varies::ByScope,
            "path" if first().is_some_and(|name| name.text == "module") => Varies::Never,
            _ => Varies::ByModule(Rc::as_ptr(self.frame).addr()),
        }
    }

    fn secrecy(&self) -> Option<&dyn Secrecy> {
        Some(self.expander.secrets)
    }

    fn note_unread(&self, path: &Value, at: Span, need: Need) {
        self.note_if_absent(path, at, need);
    }

    fn note_limit(&self, diagnostic: Diagnostic) {
        self.expander.report(diagnostic, Guard::None);
    }

    fn identifies_unknowns(&self) -> bool {
        self.expander.respell.is_some()
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(&**self.frame)
    }

    fn files(&self) -> Option<&dyn FileAccess> {
        Some(&self.expander.files)
    }
}
