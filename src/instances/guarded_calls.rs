//! A call whose `count` or `for_each` is unknown gives nothing back to its caller. So it can be
//! passed over where another deployment has had it checked with the same inputs.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::expander::Expander;
use super::expansion::Key;
use super::frame::{Frame, Inputs, Slot};
use super::{Arguments, Start};
use crate::address::{Address, Item};
use crate::module::Call;
use crate::project::{Edge, ModuleId, NodeId, Role, Subject};
use crate::value::{InstanceId, Signer, hash_of};

/// One that was evaluated, and that gave the evaluator nothing to report.
#[derive(Debug)]
pub(crate) struct GuardedCall {
    pub module: ModuleId,
    /// Of its address and of all that it can learn from outside.
    pub signature: u64,
}

/// Says whether the call with this signature has been checked.
pub(crate) type IsChecked<'a> = &'a dyn Fn(u64) -> bool;

/// A declaration of the frame at this place in memory, and the one member that is read.
type Read<'a> = (usize, NodeId, Option<&'a str>);

/// Those worked out so far. `None` is for what is too large to sign.
#[derive(Default)]
pub(super) struct Signatures<'a> {
    reads: RefCell<FxHashMap<Read<'a>, Option<u64>>>,
    instances: RefCell<FxHashMap<InstanceId, Option<u64>>>,
    surroundings: RefCell<FxHashMap<usize, Option<u64>>>,
}

fn remembered<K: Eq + std::hash::Hash>(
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
    /// Completes the frame, unless it is such a call's and has been checked.
    pub fn complete_unless_checked(&self, frame: &Rc<Frame<'a>>, is_checked: IsChecked<'_>) {
        if let Some(signature) = self.signature_of_call(frame) {
            let result = &mut *self.result.borrow_mut();
            if is_checked(signature) {
                return result.passed_over.push(signature);
            }
            let call = GuardedCall { module: frame.module, signature };
            result.guarded_calls.insert(frame.address.clone(), call);
        }
        let earlier = self.result.borrow().diagnostics.len();
        self.complete(frame);
        let result = &mut *self.result.borrow_mut();
        if result.diagnostics.len() > earlier {
            frame.address.lineage().for_each(|call| _ = result.guarded_calls.remove(call));
        }
    }

    /// Its caller is complete. It goes by what the arguments refer to, so that none is evaluated.
    fn signature_of_call(&self, frame: &Frame<'a>) -> Option<u64> {
        let Inputs::Caller { frame: caller, call, key } = &frame.inputs else { return None };
        let Key::Unknown { value: element } = &**key else { return None };
        let id = caller.graph.find(Subject::Call(&call.name)).filter(|_| !picks_provider(call))?;
        let mut edges =
            caller.graph.edges[id].iter().filter(|it| matches!(it.role, Role::Input(_)));
        self.signed(|signer| {
            signer.add((&frame.address, frame.address.secret_keys().count()))?;
            signer.add((self.surroundings(caller)?, self.is_called_late(frame)))?;
            edges.try_for_each(|edge| signer.add(self.signature_of_read(caller, edge)?))?;
            signer.add(self.result.borrow().used_defaults)?;
            signer.value(element)
        })
    }

    fn signed(&self, sign: impl FnOnce(&mut Signer<'_>) -> Option<()>) -> Option<u64> {
        Signer::new(&|signer, id| self.signature_of_instance(signer, id)).apart(sign)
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
                    let address: Address = frame.address.child(Item::Provider { name, alias });
                    let id = *self.result.borrow().provider_blocks.get(&address)?;
                    signer.instance(id)
                })
            })
        })
    }

    fn signature_of_read(&self, frame: &Rc<Frame<'a>>, edge: &Edge<'a>) -> Option<u64> {
        let read = (Rc::as_ptr(frame).addr(), edge.to, edge.member);
        remembered(&self.signatures.reads, read, || {
            let value = match self.slot(frame, edge.to) {
                Slot::Value(whole) => edge.member.and_then(|it| whole.get(it)).unwrap_or(whole),
                Slot::Call(call) => self.read_call(&call, edge.member).0,
                Slot::Resource(resource) if !resource.expansion.is_known() => return Some(0),
                Slot::Resource(resource) => {
                    let mut all = resource.instances.iter();
                    return self.signed(|signer| all.try_for_each(|&id| signer.instance(id)));
                }
                Slot::Empty | Slot::Busy => return None,
            };
            self.signed(|signer| signer.value(&value))
        })
    }

    /// A rule may follow a reference to it, and read any of its arguments.
    fn signature_of_instance(&self, signer: &mut Signer<'_>, id: InstanceId) -> Option<u64> {
        remembered(&self.signatures.instances, id, || {
            let result = self.result.borrow();
            let instance = result.instance(id)?;
            signer.apart(|signer| {
                let is_deferred = self.deferred.borrow().contains(&id);
                signer.add((&instance.address, &instance.configuration, is_deferred))?;
                let block = instance.configuration.as_ref().and_then(|it| result.block_of(it));
                // A provider's block may in turn read the instance.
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
