//! What an evaluation gives to the rules.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashMap;

use super::{AbsentFile, Configuration, GuardedCall, Inventory, ProviderUse};
use crate::address::Address;
use crate::diagnostic::Diagnostic;
use crate::project::ModuleId;
use crate::schema::{Kind, ModuleInterface, TypeSchema};
use crate::source::{Span, Str};
use crate::value::{InstanceId, Value, hash_of};

/// One module tree evaluated with one set of inputs.
#[derive(Debug, Default)]
pub(crate) struct Evaluation {
    /// An `InstanceId` is a position here.
    pub instances: Vec<Instance>,
    pub provider_blocks: FxHashMap<Address, InstanceId>,
    /// The inputs were real ones and calls were followed. Otherwise this is one module alone,
    /// with its variables, `count` and `each` unknown and one instance for every block.
    pub follows_values: bool,
    /// Failed expressions, conversions and conditions.
    pub diagnostics: Vec<(Diagnostic, Guard)>,
    /// Those that a function needs, and that no expression allows to be absent.
    pub absent_files: Vec<AbsentFile>,

    /// The calls that were followed, as the caller and the call's name.
    pub followed: Vec<(ModuleId, Str)>,
    /// Some root variable took its default.
    pub used_defaults: bool,
    pub reached_limit: bool,
    pub inventory: Inventory,
    pub guarded_calls: FxHashMap<Address, GuardedCall>,
    /// The signatures of the calls of unknown size whose instances are not here.
    pub passed_over: Vec<u64>,
    pub(super) is_needed_whole: AtomicBool,
}

impl Evaluation {
    /// A check calls this where its verdict rests on which other instances there are. Nothing is
    /// then shared with other deployments.
    pub fn need_whole(&self) {
        self.is_needed_whole.store(true, Ordering::Relaxed);
    }

    pub fn is_needed_whole(&self) -> bool {
        self.is_needed_whole.load(Ordering::Relaxed)
    }

    pub fn instance(&self, id: InstanceId) -> Option<&Instance> {
        self.instances.get(id.0 as usize)
    }
}

/// One instance of a resource, data source, provider block or module call.
#[derive(Clone, Debug)]
pub(crate) struct Instance {
    pub id: InstanceId,
    pub kind: Kind,
    pub type_name: Str,
    pub type_span: Span,
    pub address: Address,
    /// `None` for a module call.
    pub provider: Option<Arc<ProviderUse>>,
    /// The one that serves it. `None` for a module call and a `provider` block.
    pub configuration: Option<Configuration>,
    pub schema: Option<Arc<TypeSchema>>,
    /// For a call of a registry module that is embedded and not on disk.
    pub interface: Option<Arc<ModuleInterface>>,
    pub body: Arguments,
    /// False under a `count` or `for_each` that is unknown: it stands for any number of instances.
    pub is_certain: bool,
    pub guard: Guard,
    /// The extents of its `dynamic` blocks that may make no block at all.
    pub dynamic_guards: Vec<Span>,
}

/// The `count` or `for_each` of unknown size that something lies under. It may be there to keep
/// out the very values that we find fault with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Guard {
    #[default]
    None,
    /// That of the module call with this extent. What is written in the call itself is wrong
    /// whenever the call has an instance.
    Call(Span),
    /// The block's own.
    Block,
}

/// An evaluated body. Values are as written, not yet converted to the schema's types.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arguments {
    /// The block's first line, where a missing argument is reported.
    pub header: Span,
    pub attributes: Vec<Argument>,
    pub blocks: Vec<NestedBlock>,
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub name: Str,
    pub name_span: Span,
    pub value_span: Span,
    /// Marked sensitive where the schema says that the argument is.
    pub value: Value,
}

#[derive(Clone, Debug)]
pub(crate) struct NestedBlock {
    pub name: Str,
    pub name_span: Span,
    pub label: Option<Str>,
    pub body: Arguments,
    /// False for a `dynamic` block whose `for_each` is unknown: it stands for any number of blocks.
    pub is_certain: bool,
    /// The fingerprint of that unknown `for_each`.
    pub unknown_size: Option<u64>,
}

impl NestedBlock {
    pub fn fingerprint(&self) -> u64 {
        hash_of((&self.name, &self.label, self.unknown_size, self.body.fingerprint()))
    }
}

impl Arguments {
    /// Equal for bodies that set the same things to the same values, in any order.
    pub fn fingerprint(&self) -> u64 {
        let set = self.attributes.iter().filter(|argument| !argument.value.is_null());
        let attributes =
            set.map(|argument| hash_of((&argument.name, argument.value.fingerprint())));
        attributes
            .chain(self.blocks.iter().map(NestedBlock::fingerprint))
            .fold(0, u64::wrapping_add)
    }

    pub fn attribute(&self, name: &str) -> Option<&Argument> {
        self.attributes.iter().find(|argument| argument.name == name)
    }

    pub fn blocks_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a NestedBlock> {
        self.blocks.iter().filter(move |block| block.name == name)
    }
}
