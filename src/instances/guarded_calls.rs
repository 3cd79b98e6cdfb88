//! A call whose `count` or `for_each` is unknown gives nothing back to its caller. So its module
//! can be passed over where another deployment has had it checked with the same inputs.

use std::cell::{Cell, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::expander::Expander;
use super::frame::{Frame, Inputs, Slot};
use super::{Arguments, Start};
use crate::address::Item;
use crate::module::Call;
use crate::project::{Demand, Demands, ModuleId, Node};
use crate::value::{InstanceId, Marks, Signer, Value, hash_of};

/// For all the signatures of one evaluation, which may give one large value to thousands of calls.
const MOST_VISITS: usize = 1_000_000;

/// One whose module was evaluated, and gave the evaluator nothing to report.
#[derive(Debug)]
pub(crate) struct GuardedCall {
    pub module: ModuleId,
    /// Of its address, and of all that its module can learn from outside.
    pub signature: u64,
}

/// What the deployments of one root have in common.
#[derive(Clone, Copy)]
pub(crate) struct Sharing<'a> {
    pub demands: &'a Demands<'a>,
    /// Whether the call with this signature has been checked.
    pub is_checked: &'a dyn Fn(u64) -> bool,
}

/// Those worked out so far. `None` is for what cannot be signed.
#[derive(Default)]
pub(super) struct Signatures {
    instances: RefCell<FxHashMap<InstanceId, Option<u64>>>,
    /// By the frame's place in memory.
    surroundings: RefCell<FxHashMap<usize, Option<u64>>>,
    visits: Cell<usize>,
}

fn remembered<K: Eq + Hash>(
    all: &RefCell<FxHashMap<K, Option<u64>>>,
    key: K,
    sign: impl FnOnce() -> Option<u64>,
) -> Option<u64> {
    if let Some(known) = all.borrow().get(&key) {
        return *known;
    }
    let signature = sign();
    all.borrow_mut().insert(key, signature);
    signature
}

impl<'a> Expander<'a> {
    /// The call itself and its variables are evaluated in any case.
    pub fn complete_unless_checked(&self, frame: &Rc<Frame<'a>>, sharing: Sharing<'_>) {
        let mut earlier = self.result.borrow().diagnostics.len();
        match self.signature_of_call(frame, sharing.demands) {
            Some(signature) if (sharing.is_checked)(signature) => {
                self.result.borrow_mut().passed_over.push(signature);
                self.record_call(frame);
            }
            signature => {
                // What its variables were refused for concerns only the calls around it.
                earlier = self.unshare_if_reported(frame, earlier);
                let call =
                    signature.map(|signature| GuardedCall { module: frame.module, signature });
                let call = call.map(|call| (frame.address.clone(), call));
                self.result.borrow_mut().guarded_calls.extend(call);
                self.complete(frame);
            }
        }
        self.unshare_if_reported(frame, earlier);
    }

    /// Gives how many diagnostics there are now.
    fn unshare_if_reported(&self, frame: &Frame<'a>, earlier: usize) -> usize {
        let now = self.result.borrow().diagnostics.len();
        if now > earlier {
            self.unshare(frame);
        }
        now
    }

    /// Leaves it to each deployment to check the calls that lead to this frame.
    pub fn unshare(&self, frame: &Frame<'a>) {
        let calls = &mut self.result.borrow_mut().guarded_calls;
        frame.address.lineage().for_each(|call| _ = calls.remove(call));
    }

    /// Its caller is complete.
    fn signature_of_call(&self, frame: &Rc<Frame<'a>>, demands: &Demands<'_>) -> Option<u64> {
        let Inputs::Caller { frame: caller, call, key } = &frame.inputs else { return None };
        if key.is_known() || picks_provider(call) {
            return None;
        }
        let variables = frame.graph.nodes.iter().enumerate().map_while(|(id, node)| match node {
            Node::Variable(variable) => Some((id, *node, &variable.name.text)),
            _ => None,
        });
        let inputs: Vec<_> = (variables.filter(|(_, node, _)| !self.is_idle(frame, *node)))
            .map(|(id, _, name)| (self.value(frame, id), demands.of(frame.module, name)))
            .collect();
        // A validation may read these, and so have evaluated a part of the module already.
        if frame.slots.borrow().iter().any(|it| matches!(it, Slot::Resource(_) | Slot::Call(_))) {
            return None;
        }
        self.signed(|signer| {
            // Only its text shows which keys are secret.
            signer.add((&frame.address, frame.address.to_string()))?;
            signer.add((self.surroundings(caller)?, self.is_called_late(frame)))?;
            inputs.iter().try_for_each(|(value, demand)| sign_input(signer, value, demand))
        })
    }

    fn signed(&self, sign: impl FnOnce(&mut Signer<'_>) -> Option<()>) -> Option<u64> {
        let visits = Some(&self.signatures.visits).filter(|it| it.get() < MOST_VISITS)?;
        let of_instance = |signer: &mut Signer<'_>, id| self.signature_of_instance(signer, id);
        let mut signer = Signer::new(&of_instance);
        let signature = signer.apart(sign);
        visits.set(visits.get() + signer.visits());
        signature
    }

    /// What the modules that a frame calls get from it besides their arguments.
    fn surroundings(&self, frame: &Rc<Frame<'a>>) -> Option<u64> {
        remembered(&self.signatures.surroundings, Rc::as_ptr(frame).addr(), || {
            let above = match (&frame.inputs, self.start) {
                (Inputs::Caller { frame: caller, call, .. }, _) if !picks_provider(call) => {
                    hash_of((self.surroundings(caller)?, self.is_called_late(frame)))
                }
                (Inputs::Root(_), Start::Root(it)) => hash_of((&it.workspace, it.unit.is_some())),
                _ => return None,
            };
            self.signed(|signer| {
                signer.add(above)?;
                frame.loaded.module.providers.iter().try_for_each(|config| {
                    let (name, alias) = (config.name.text.clone(), config.alias.clone());
                    let address = frame.address.child(Item::Provider { name, alias });
                    let id = *self.result.borrow().provider_blocks.get(&address)?;
                    signer.instance(id)
                })
            })
        })
    }

    /// A rule may follow a reference to it, and read any of its arguments.
    fn signature_of_instance(&self, signer: &mut Signer<'_>, id: InstanceId) -> Option<u64> {
        remembered(&self.signatures.instances, id, || {
            let result = self.result.borrow();
            let instance = result.instance(id)?;
            signer.apart(|signer| {
                signer.add((&instance.address, &instance.configuration))?;
                // Only by its content, since a provider's block may in turn read the instance.
                let block = instance.configuration.as_ref().and_then(|it| result.block_of(it));
                signer.add(block.map(|it| it.body.fingerprint()))?;
                sign_body(signer, &instance.body)
            })
        })
    }
}

/// OpenTofu lets an expression choose among a provider's configurations.
fn picks_provider(call: &Call) -> bool {
    call.providers.iter().flatten().any(|(_, given)| given.key.is_some())
}

fn sign_input(signer: &mut Signer<'_>, value: &Value, demand: &Demand<'_>) -> Option<()> {
    match demand {
        Demand::Members(names) if names.is_empty() || value.entries().is_some() => {
            // Handing it on fails if it is null or holds what is ephemeral, whatever is read.
            signer.add((value.is_null(), value.deep_marks().has(Marks::EPHEMERAL)))?;
            signer.add(names.first().map(|_| value.marks.bits()))?;
            names.iter().try_for_each(|name| match value.get(name) {
                Some(member) => signer.value(&member),
                None => signer.add(name),
            })
        }
        _ => signer.value(value),
    }
}

fn sign_body(signer: &mut Signer<'_>, body: &Arguments) -> Option<()> {
    signer.add((body.attributes.len(), body.blocks.len()))?;
    for argument in &body.attributes {
        signer.add(&argument.name)?;
        signer.value(&argument.value)?;
    }
    body.blocks.iter().try_for_each(|block| {
        signer.add((&block.name, &block.label, block.is_certain, block.unknown_size))?;
        sign_body(signer, &block.body)
    })
}
