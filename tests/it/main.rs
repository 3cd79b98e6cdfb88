//! The one integration-test binary.
// Helper functions are test code too, though clippy exempts only `#[test]` ones.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod absent_files;
mod azapi;
mod baselines;
mod built_in_rules;
mod changes;
mod checkouts;
mod command_line;
mod config;
mod console;
mod custom_rules;
mod defaults;
mod deployments;
mod discovery;
mod explain;
mod explain_schemas;
mod fixes;
mod fixtures;
mod fmt;
mod formats;
mod fragments;
mod ignores;
mod init;
#[cfg(unix)]
mod installed;
mod layers;
mod libraries;
mod limits;
mod many_environments;
mod messages;
mod mutation;
mod plan;
mod planned_values;
mod pre_commit;
mod properties;
mod random;
mod readme;
mod recovery;
mod relations;
mod remote_modules;
mod renames;
mod review;
mod sandbox;
mod saved_files;
mod schemas;
mod scripting;
mod secrets;
mod server;
mod terminal;
mod terragrunt_checks;
mod terragrunt_units;
mod test_files;
mod tflint;
mod uncompared;
mod unloadable;
mod untrusted;
mod upgrade;
mod vendors;
mod writes;

/// A number from the environment, such as `SEED` or `COUNT`.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}
