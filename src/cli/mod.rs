//! The command line: arguments in, printed reports and an exit status out.

mod check;
mod fix;
mod flags;
mod inputs;
mod output;
mod runner;
mod schema;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Finds mistakes in Terraform and OpenTofu code, with no init, network or credentials
#[derive(Parser)]
#[command(name = "terravet", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check every module under the given paths
    Check(Box<check::Arguments>),
    /// List the embedded schemas, or import more
    #[command(subcommand)]
    Schema(schema::Command),
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Clean = 0,
    Findings = 1,
    /// It could not do its job, and has said why.
    Failed = 2,
}

/// An error is printed after `error: `, and gives exit status 2.
type Exit = Result<Status, String>;

/// Runs terravet with the arguments of this process.
pub fn run() -> ExitCode {
    let exit = match Arguments::parse().command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Schema(command) => schema::run(command).map(|()| Status::Clean),
    };
    let status = exit.unwrap_or_else(|message| {
        output::tell("error", &message);
        Status::Failed
    });
    ExitCode::from(status as u8)
}
