//! Evaluates a module and those that it calls into resource instances. Every value is worked out
//! on first use and then remembered.

mod arguments;
mod calls;
mod conditions;
mod evaluator;
mod expansion;
mod files;
mod frame;
mod instance;
mod inventory;
mod lookup;
mod resource_value;
mod resources;
mod scope;
mod variables;

pub(crate) use instance::*;
pub(crate) use inventory::{ANY_INDEX, ANY_KEY, Declared, Inventory, Respell};
pub(crate) use lookup::value_of;

pub(crate) use crate::project::ProviderUse;
use crate::project::{InputSet, ModuleId, Program, Providers};

/// Where an evaluation starts, and how far it goes.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    /// A root module with these inputs, and all that it calls.
    Root(&'a InputSet),
    /// One module for any inputs: variables, `count` and `each` are unknown.
    Alone,
    /// As `Alone`, but only these calls are evaluated, and they are followed.
    Calls(&'a [&'a str]),
}

pub(crate) fn evaluate<'a>(
    program: &'a Program<'a>,
    providers: &'a Providers,
    module: ModuleId,
    start: Start<'a>,
) -> Evaluation {
    evaluator::Evaluator::new(program, providers, module, start).run()
}

/// Evaluates a root module so that it can be compared with another state of itself: unknowns get
/// identities, unknown keys are spelt out in addresses, and the inventory is filled in.
pub(crate) fn evaluate_to_compare<'a>(
    program: &'a Program<'a>,
    providers: &'a Providers,
    root: ModuleId,
    inputs: &'a InputSet,
    respell: Respell<'a>,
) -> Evaluation {
    let mut evaluator = evaluator::Evaluator::new(program, providers, root, Start::Root(inputs));
    evaluator.respell = Some(respell);
    evaluator.run()
}
