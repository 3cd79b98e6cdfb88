//! The one integration-test binary.
// Helper functions are test code too, though clippy exempts only `#[test]` ones.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod changes;
mod console;
mod custom_rules;
mod discovery;
mod fixes;
mod fixtures;
mod layers;
mod plan;
mod random;
mod readme;
mod sandbox;
