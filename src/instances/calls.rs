//! Module calls: a frame for each instance that is followed, and their outputs.

use std::rc::Rc;

use super::expander::Expander;
use super::expansion::{Key, STEPS_PER_INSTANCE};
use super::frame::{Frame, FrameId, Inputs, Repeated};
use super::variables::findings_of;
use super::{Argument, Arguments, Guard, Instance, Start};
use crate::diagnostic::Doubt;
use crate::module::{Call, ModuleSource};
use crate::project::{Callee, Deployment, ModuleId, Node};
use crate::schema::Kind;
use crate::source::Span;
use crate::value::{Entry, Marks, Type, Value, convert};

const DEEPEST_CALL: usize = 64;

impl<'a> Expander<'a> {
    pub fn call(&self, frame: &Rc<Frame<'a>>, call: &'a Call) -> Rc<Repeated<Option<FrameId>>> {
        let expansion = self.scope(frame, &Key::Single).expand(&call.repetition);
        let followed = self.module_to_follow(frame, call);
        if followed.is_some() && !expansion.keys.is_empty() {
            self.result.borrow_mut().followed.push((frame.module, call.name.text.clone()));
        }
        let instances = expansion.keys.iter().map(|key| {
            // A frame holds a slot for each of its module's declarations.
            let cost = |module| 4 * (STEPS_PER_INSTANCE + self.program.graph(module).nodes.len());
            let Some(module) = followed.filter(|&module| self.budget.spend(cost(module))) else {
                self.check_interface(frame, call, key);
                return None;
            };
            let guard = if key.is_known() && !frame.is_alone() {
                frame.guard
            } else {
                Guard::Call(extent(call))
            };
            let address = frame.address_of(Node::Call(call).item(), key, &call.repetition);
            Some(self.add_frame(
                module,
                address,
                Inputs::Caller { frame: Rc::clone(frame), call, key: Box::new(key.clone()) },
                guard,
            ))
        });
        let instances = instances.collect();
        Repeated::new(expansion, instances)
    }

    fn module_to_follow(&self, frame: &Frame<'a>, call: &Call) -> Option<ModuleId> {
        let Callee::Loaded(module) = *frame.loaded.callee(&call.name.text) else { return None };
        let is_wanted = !frame.is_alone()
            || matches!(self.start, Start::Calls(names) if names.contains(&&*call.name.text));
        let is_overridden = matches!(self.start, Start::Root(Deployment { test: Some(run), .. })
            if run.overridden_calls.contains(&call.name.text));
        if !is_wanted || is_overridden || frame.lineage().any(|above| above.module == module) {
            return None;
        }
        if frame.lineage().count() > DEEPEST_CALL {
            self.report_limit(call.header, || {
                format!("module calls are followed only {DEEPEST_CALL} deep")
            });
            return None;
        }
        Some(module)
    }

    /// Evaluates a call that is not followed, and checks its arguments' types where we have them.
    fn check_interface(&self, frame: &Rc<Frame<'a>>, call: &'a Call, key: &Key) {
        let scope = self.scope(frame, key);
        let guard =
            if scope.guard == Guard::Block { Guard::Call(extent(call)) } else { scope.guard };
        let arguments = call.arguments.iter().map(|attribute| {
            let (name, span) = (&attribute.name.text, attribute.value.span);
            let mut value = scope.evaluate(&attribute.value);
            match frame.loaded.callee(&call.name.text) {
                Callee::Loaded(module) => {
                    if let Some(variable) = self.program.project[*module].module.variables.get(name)
                    {
                        value =
                            if variable.sensitive { value.marked(Marks::SENSITIVE) } else { value };
                        self.convert_input(&value, variable, span, guard);
                    }
                }
                Callee::Embedded(releases) => {
                    if let Some(input) = releases
                        .first()
                        .and_then(|newest| newest.inputs.iter().find(|input| input.name == *name))
                    {
                        value =
                            if input.sensitive { value.marked(Marks::SENSITIVE) } else { value };
                        // An older release that the call allows may be the one already downloaded.
                        let fits_older = || {
                            releases.iter().skip(1).flat_map(|release| &release.inputs).any(
                                |older| older.name == *name && convert(&value, &older.ty).is_ok(),
                            )
                        };
                        for finding in findings_of(&value, &input.ty, &format!("`{name}`"), span).1
                        {
                            self.report(
                                finding.doubting_if(fits_older(), Doubt::OtherRelease),
                                guard,
                            );
                        }
                    }
                }
                Callee::Unknown => {}
            }
            Argument::new(attribute, value)
        });
        self.add_call_instance(frame, call, key, arguments.collect(), guard);
        if self.respell.is_some() {
            let address = frame.address_of(Node::Call(call).item(), key, &call.repetition);
            let handed_down = self.handed_down(frame, call, key);
            self.result.borrow_mut().inventory.handed_down.insert(address, handed_down);
        }
    }

    /// Gives the rules a followed call, once its module has read every argument.
    pub fn record_call(&self, frame: &Frame<'a>) {
        if let Inputs::Caller { frame: caller, call, key } = &frame.inputs {
            self.add_call_instance(caller, call, key, frame.given.take(), frame.guard);
        }
    }

    fn add_call_instance(
        &self,
        caller: &Frame<'a>,
        call: &Call,
        key: &Key,
        attributes: Vec<Argument>,
        guard: Guard,
    ) {
        let type_name = match &call.source {
            ModuleSource::Local(source)
            | ModuleSource::Registry(source)
            | ModuleSource::Remote(source) => source.clone(),
            ModuleSource::Unknown => Default::default(),
        };
        self.add_instance(|id| Instance {
            id,
            kind: Kind::Module,
            type_name,
            type_span: call.source_span,
            address: caller.address_of(Node::Call(call).item(), key, &call.repetition),
            provider: None,
            configuration: None,
            schema: None,
            interface: match caller.loaded.callee(&call.name.text) {
                Callee::Embedded(releases) => releases.first().cloned(),
                Callee::Loaded(_) | Callee::Unknown => None,
            },
            body: Arguments { header: call.header, attributes, blocks: Vec::new() },
            is_certain: key.is_known() && guard == Guard::None,
            guard,
            dynamic_guards: Vec::new(),
        });
    }

    /// A reference to a call, and whether it took `output` with it. Reading one output alone
    /// lets two modules feed each other, as Terraform does.
    pub fn read_call(
        &self,
        call: &Repeated<Option<FrameId>>,
        output: Option<&str>,
    ) -> (Value, usize) {
        let frame_of = |instance: &Option<FrameId>| self.frame((*instance)?);
        if let (true, Some(name)) = (call.expansion.is_single(), output) {
            let frame = call.instances.first().and_then(frame_of);
            let value = frame.and_then(|frame| Some(self.value(&frame, frame.graph.output(name)?)));
            return (value.unwrap_or_else(|| Value::unknown(Type::Any)), 1);
        }
        let outputs = |instance: &Option<FrameId>| {
            let Some(frame) = frame_of(instance).filter(|frame| !frame.loaded.is_incomplete) else {
                return Value::unknown(Type::Any);
            };
            let names = frame.loaded.module.outputs.keys();
            Value::object(names.filter_map(|name| {
                Some(Entry::new(name.clone(), self.value(&frame, frame.graph.output(name)?)))
            }))
        };
        (call.gathered(None, outputs), 0)
    }
}

/// From a call's first line to its last argument.
fn extent(call: &Call) -> Span {
    let beside_header =
        call.arguments.iter().filter(|argument| argument.span.file == call.header.file);
    beside_header.fold(call.header, |extent, argument| extent.to(argument.span))
}
