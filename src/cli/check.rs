//! `terravet check`.

use std::path::PathBuf;

use clap::Args;

use super::Exit;
use super::fix::FixFlags;
use super::flags::SettingsFlags;
use super::output::OutputFlags;
use super::runner::Runner;
use crate::source::Disk;

#[derive(Args, Debug)]
pub(super) struct Arguments {
    /// Folders to search for modules, or files that stand for their module [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also check the modules that the paths reach, such as callers; paths may be deleted files
    #[arg(long)]
    affected: bool,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    fixes: FixFlags,
}

pub(super) fn run(arguments: &Arguments) -> Exit {
    let runner = Runner::new(&arguments.settings)?;
    let paths = runner.targets(&arguments.paths, !arguments.affected)?;
    if let Some(status) =
        arguments.fixes.run(&runner, &arguments.settings, &paths, arguments.affected)?
    {
        return Ok(status);
    }
    let report = runner.check(&Disk, &paths, arguments.affected);
    arguments.output.finish(&runner, &report)
}
