//! `terravet schema probe`: learning a provider's validators.

use std::path::PathBuf;

use clap::Args;

use super::output;
use crate::import::probe::Probe;
use crate::schema::{ProviderSource, facts};
use crate::version::Version;

#[derive(Args)]
pub(super) struct Arguments {
    /// The provider's source address, such as hashicorp/aws
    #[arg(value_parser = ProviderSource::parse)]
    source: ProviderSource,
    /// The releases to probe, which must have been imported
    #[arg(required = true, value_name = "VERSION")]
    versions: Vec<Version>,
    /// The schema folder that has the provider, and gets the facts
    #[arg(long, value_name = "FOLDER", default_value = "schemas")]
    into: PathBuf,
    /// The Terraform or OpenTofu that installs each release and validates with it
    #[arg(long, value_name = "PROGRAM", default_value = "terraform")]
    terraform: PathBuf,
    /// Keep the provider's replies in this folder, so that a later run asks only what is new
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
    /// Stop after this many rounds of questions, and keep what is confirmed by then
    #[arg(long, value_name = "N", default_value_t = 60)]
    rounds: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), String> {
    let Arguments { source, versions, into, terraform, cache, rounds } = arguments;
    let folder = into.join(source.as_str());
    for version in versions {
        let probe = Probe {
            source,
            version,
            program: terraform,
            cache: cache.as_deref(),
            most_rounds: *rounds,
        };
        let progress = |step: &str| output::tell("probing", &format!("{source} {version}: {step}"));
        facts::merge(&folder.join("probe"), version, &probe.run(&folder, &progress)?)?;
    }
    Ok(())
}
