//! Evaluates a module and those that it calls into resource instances. Every value is worked out
//! on first use and then remembered.

mod absent_files;
mod arguments;
mod awaited;
mod calls;
mod conditions;
mod configuration;
mod deferred;
mod dropped_keys;
mod expander;
mod expansion;
mod failures;
mod files;
mod frame;
mod guarded_calls;
mod imports;
mod instance;
mod inventory;
mod lookup;
mod outputs;
mod provider_functions;
mod provisioning;
mod resource_value;
mod resources;
mod scope;
mod supposed;
mod variables;

pub(crate) use absent_files::AbsentFile;
pub(crate) use configuration::{Configuration, HandedDown};
pub(crate) use guarded_calls::{GuardedCall, Sharing};
pub(crate) use instance::*;
pub(crate) use inventory::{Declared, Inventory, Overrule, Respell};
pub(crate) use lookup::{Evaluated, all_values, value_of};

pub(crate) use crate::project::ProviderUse;
use crate::project::{Deployment, ModuleId, Program, Providers};
use crate::secrets::Secrets;

/// Where an evaluation starts, and how far it goes.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    /// A deployment's root module, and all that it calls.
    Root(&'a Deployment),
    /// One module for any inputs: variables, `count` and `each` are unknown.
    Alone,
    /// As `Alone`, but only these calls are evaluated, and they are followed.
    Calls(&'a [&'a str]),
}

/// What evaluations of one module tree share.
#[derive(Clone, Copy)]
pub(crate) struct Tree<'a> {
    pub program: &'a Program<'a>,
    pub providers: &'a Providers,
    pub secrets: &'a Secrets,
}

/// With `sharing`, it notes the calls of unknown size, and passes over those that are checked.
pub(crate) fn evaluate<'a>(
    tree: Tree<'a>,
    module: ModuleId,
    start: Start<'a>,
    sharing: Option<Sharing<'a>>,
) -> Evaluation {
    let mut expander = expander::Expander::new(tree, module, start);
    expander.sharing = sharing;
    expander.run()
}

/// Evaluates a deployment so that it can be compared with another state of itself: unknowns get
/// identities, and the inventory is filled in.
pub(crate) fn evaluate_to_compare<'a>(
    tree: Tree<'a>,
    deployment: &'a Deployment,
    respell: Respell<'a>,
    overrule: Option<Overrule<'a>>,
) -> Evaluation {
    let mut expander = expander::Expander::new(tree, deployment.root, Start::Root(deployment));
    (expander.respell, expander.overrule) = (Some(respell), overrule);
    expander.run()
}
