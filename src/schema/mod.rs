//! What providers and registry modules accept, at each version that was sampled.

pub(crate) mod facts;
mod model;
pub(crate) mod pack;
mod registry;
mod samples;
mod source_address;

pub(crate) use model::*;
pub(crate) use registry::{ModuleInput, ModuleInterface, Provider, Registry};
pub(crate) use samples::{Samples, Selection, Verdict, Wanted};
pub(crate) use source_address::ProviderSource;
