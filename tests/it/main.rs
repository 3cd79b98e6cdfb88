//! The one integration-test binary.
// Helper functions are test code too, though clippy exempts only `#[test]` ones.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod console;
mod custom_rules;
mod fixes;
mod fixtures;
mod layers;
