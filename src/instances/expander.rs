//! The state of one evaluation, and the order in which it works.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::expansion::Key;
use super::files::RepositoryFiles;
use super::frame::{Frame, FrameId, Inputs, Slot};
use super::guarded_calls::{Sharing, Signatures};
use super::{Evaluation, Guard, Instance, Respell, Start, Tree};
use crate::address::{Address, Kind};
use crate::diagnostic::Diagnostic;
use crate::expression::{Budget, Memory};

use crate::project::{ModuleId, Node, NodeId, Program, Providers};
use crate::secrets::Secrets;
use crate::source::Span;
use crate::value::{InstanceId, Type, Value};

const MOST_STEPS: u64 = 10_000_000;
/// Declarations that wait for each other on the stack. Working in dependency order keeps real
/// code far below this.
const DEEPEST_WAIT: u32 = 100;

pub(super) struct Expander<'a> {
    pub program: &'a Program<'a>,
    pub providers: &'a Providers,
    pub secrets: &'a Secrets,
    pub start: Start<'a>,
    pub budget: Budget,
    pub memory: Memory,
    pub files: RepositoryFiles<'a>,
    pub result: RefCell<Evaluation>,
    /// Present if the evaluation is for a comparison.
    pub respell: Option<Respell<'a>>,
    /// The data sources that Terraform reads only once the resources they wait for exist.
    pub deferred: RefCell<FxHashSet<InstanceId>>,
    /// Absent files that some expression allows for.
    pub optional_files: RefCell<FxHashSet<PathBuf>>,
    /// The expressions that have been evaluated again without the values of resources.
    pub retried: RefCell<FxHashSet<Span>>,
    pub overrule: Option<super::Overrule<'a>>,
    pub sharing: Option<Sharing<'a>>,
    pub signatures: Signatures,
    root: ModuleId,
    frames: RefCell<Vec<Rc<Frame<'a>>>>,
    depth: Cell<u32>,
}

impl<'a> Expander<'a> {
    pub fn new(
        Tree { program, providers, secrets }: Tree<'a>,
        root: ModuleId,
        start: Start<'a>,
    ) -> Self {
        let follows_values = matches!(start, Start::Root(_));
        Self {
            program,
            providers,
            secrets,
            start,
            budget: Budget::new(MOST_STEPS),
            memory: Memory::default(),
            files: RepositoryFiles::new(program.project.files, &program.project[root], secrets),
            result: RefCell::new(Evaluation { follows_values, ..Evaluation::default() }),
            respell: None,
            deferred: RefCell::default(),
            optional_files: RefCell::default(),
            retried: RefCell::default(),
            overrule: None,
            sharing: None,
            signatures: Signatures::default(),
            root,
            frames: RefCell::default(),
            depth: Cell::new(0),
        }
    }

    /// Completes every module instance.
    pub fn expand(&self) {
        let inputs = if let Start::Root(inputs) = self.start {
            Inputs::Root(inputs)
        } else {
            Inputs::Unknown
        };
        let mut next = self.add_frame(self.root, Address::ROOT, inputs, Guard::None);
        while let Some(frame) = self.frame(next) {
            match self.sharing {
                Some(sharing) => self.complete_unless_checked(&frame, sharing),
                None => self.complete(&frame),
            }
            next += 1;
        }
    }

    pub fn run(self) -> Evaluation {
        self.expand();
        let (mut result, optional) = (self.result.into_inner(), self.optional_files.into_inner());
        result.inventory.reads = self.files.reads.take();
        result.absent_files.retain(|file| !optional.contains(&file.path));
        result
    }

    pub fn add_frame(
        &self,
        module: ModuleId,
        address: Address,
        inputs: Inputs<'a>,
        guard: Guard,
    ) -> FrameId {
        let (loaded, graph) = (&self.program.project[module], self.program.graph(module));
        let slots = RefCell::new(vec![Slot::Empty; graph.nodes.len()]);
        let (given, path) = (RefCell::default(), OnceCell::new());
        let mut frames = self.frames.borrow_mut();
        frames.push(Rc::new(Frame {
            module,
            loaded,
            graph,
            address,
            inputs,
            guard,
            slots,
            given,
            path,
        }));
        frames.len() - 1
    }

    pub fn frame(&self, id: FrameId) -> Option<Rc<Frame<'a>>> {
        self.frames.borrow().get(id).cloned()
    }

    /// Evaluates whatever no reference has asked for.
    pub fn complete(&self, frame: &Rc<Frame<'a>>) {
        let only_calls = match self.start {
            Start::Calls(names) if frame.is_alone() => Some(names),
            _ => None,
        };
        for &id in &frame.graph.order {
            let node = frame.graph.nodes[id];
            let is_wanted = |names: &[&str]| matches!(node, Node::Call(call) if names.contains(&&*call.name.text));
            if only_calls.is_none_or(is_wanted) && !self.is_idle(frame, node) {
                let slot = self.slot(frame, id);
                match self.respell {
                    Some(_) => self.take_stock(frame, id, &slot),
                    None => {
                        self.check_conditions(frame, node, &slot);
                        self.check_provisioning(frame, node, &slot);
                    }
                }
                if self.budget.was_exceeded() {
                    self.report_spent_budget(node);
                }
            }
        }
        if self.respell.is_some() {
            self.take_stock_of_module(frame);
        }
        if only_calls.is_none() && self.respell.is_none() {
            self.check_assertions(frame);
            self.check_imports(frame);
        }
        if only_calls.is_none() {
            self.configure_providers(frame);
            self.record_call(frame);
        }
    }

    /// A variable that nothing could be wrong with is left until it is read.
    pub fn is_idle(&self, frame: &Frame<'a>, node: Node<'a>) -> bool {
        let Node::Variable(variable) = node else { return false };
        let is_given = match &frame.inputs {
            Inputs::Unknown => return true,
            Inputs::Root(inputs) => inputs.values.contains_key(&variable.name.text),
            Inputs::Caller { frame, call, .. } => {
                frame.graph.argument(call, &variable.name.text).is_some()
            }
        };
        !is_given && variable.validations.is_empty()
    }

    /// A declaration's result. `Busy` means that it cannot be had, as in a loop of references.
    pub fn slot(&self, frame: &Rc<Frame<'a>>, id: NodeId) -> Slot {
        match &mut frame.slots.borrow_mut()[id] {
            Slot::Empty if self.depth.get() >= DEEPEST_WAIT => return Slot::Busy,
            slot @ Slot::Empty => *slot = Slot::Busy,
            slot => return slot.clone(),
        }
        self.depth.set(self.depth.get() + 1);
        let slot = match frame.graph.nodes[id] {
            Node::Variable(variable) => {
                let value = self.variable(frame, variable);
                // Its validations read it.
                frame.slots.borrow_mut()[id] = Slot::Value(value.clone());
                let is_valid = frame.is_alone()
                    || self.respell.is_some()
                    || self.validate(frame, variable, &value);
                Slot::Value(if is_valid {
                    value
                } else {
                    Value::unknown(value.ty()).marked(value.marks)
                })
            }
            Node::Local(local) => {
                Slot::Value(self.scope(frame, &Key::Single).evaluate(&local.value))
            }
            Node::Output(output) => Slot::Value(self.output(frame, output)),
            Node::Resource(resource) => {
                let repeated = self.resource(frame, resource);
                if resource.address.kind == Kind::Data && self.is_read_late(frame, id) {
                    self.deferred.borrow_mut().extend(&repeated.instances);
                }
                Slot::Resource(repeated)
            }
            Node::Call(call) => Slot::Call(self.call(frame, call)),
        };
        self.depth.set(self.depth.get() - 1);
        frame.slots.borrow_mut()[id] = slot.clone();
        slot
    }

    pub fn value(&self, frame: &Rc<Frame<'a>>, id: NodeId) -> Value {
        if let Slot::Value(value) = self.slot(frame, id) {
            value
        } else {
            Value::unknown(Type::Any)
        }
    }

    pub fn report(&self, diagnostic: Diagnostic, guard: Guard) {
        self.result.borrow_mut().diagnostics.push((diagnostic, guard));
    }

    pub fn add_instance(&self, make: impl FnOnce(InstanceId) -> Instance) -> InstanceId {
        let instances = &mut self.result.borrow_mut().instances;
        let id = InstanceId(instances.len() as u32);
        instances.push(make(id));
        id
    }

    /// Says, once for the evaluation, that a limit left something unchecked.
    pub fn report_limit(&self, span: Span, message: impl FnOnce() -> String) {
        if !std::mem::replace(&mut self.result.borrow_mut().reached_limit, true) {
            self.report(Diagnostic::past_limit(span, message()), Guard::None);
        }
    }

    fn report_spent_budget(&self, node: Node<'a>) {
        let span = match node {
            Node::Variable(variable) => variable.header,
            Node::Local(local) => local.name.span,
            Node::Output(output) => output.header,
            Node::Resource(resource) => resource.header,
            Node::Call(call) => call.header,
        };
        self.report_limit(span, || format!("`{node}` is too large to evaluate in full"));
    }
}
