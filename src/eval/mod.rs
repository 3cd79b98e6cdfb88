//! Evaluates a module and those that it calls into resource instances.

mod instance;

pub(crate) use instance::*;
