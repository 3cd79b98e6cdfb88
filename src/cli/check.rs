//! `terravet check`.

use std::path::PathBuf;

use clap::Args;

use super::baseline::BaselineFlags;
use super::fix::FixFlags;
use super::flags::SettingsFlags;
use super::output::{OutputFlags, print};
use super::runner::Runner;
use super::standard_input::Buffer;
use super::{Exit, Status, pre_commit};
use crate::diagnostic::Severity;
use crate::diff::Commit;
use crate::project;
use crate::report::Scope;
use crate::source::{Disk, Vfs, paths};

const EXAMPLES: &str = "\
Examples:
  terravet check live/prod --var-file prod.tfvars
  terravet check --extend-select pinning --ignore deprecated
  terravet check --format sarif --output-file terravet.sarif
  terravet check --write-baseline .terravet-baseline.json

Exit status: 0 if no finding is as severe as --fail-on, 1 if one is, 2 if terravet could not run
or found no Terraform files.";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Folders to search for modules, or files that stand for their module [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also check the modules that the paths reach, such as callers; paths may be deleted files
    #[arg(long)]
    affected: bool,
    /// As a hook: check what the commit or push in hand holds, or else everything
    #[arg(long, requires = "affected", conflicts_with_all = ["paths", "stdin_filename"])]
    pre_commit: bool,
    /// Read this file's text from standard input, and report only the findings in it; with
    /// --fix, print the fixed text
    #[arg(long, value_name = "FILE")]
    stdin_filename: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    output: OutputFlags,
    /// Fold no warnings in a terminal, and leave none out as a hook
    #[arg(long, help_heading = "Output")]
    show_all: bool,
    #[command(flatten)]
    fixes: FixFlags,
    #[command(flatten)]
    baseline: BaselineFlags,
}

pub(super) fn run(arguments: &Arguments) -> Exit {
    let mut output = arguments.output.clone();
    output.may_fold = !arguments.show_all;
    output.stands_aside = arguments.stdin_filename.is_some() && arguments.fixes.change_text();
    output.refuse_conflicts()?;
    let mut flags = arguments.settings.clone();
    flags.shows_private_values = output.is_for_the_user_alone() && !arguments.baseline.is_writing();
    let runner = output.runner(&flags)?;
    output.refuse_overwriting(&runner, arguments.baseline.path(&runner))?;
    // Other linters want `-` beside the flag, so editors pass it.
    let is_dash = |path: &PathBuf| path.as_os_str() == "-";
    // Entering the pool once spares waking a thread for each stage, which a short run feels.
    runner.pool.install(|| match &arguments.stdin_filename {
        Some(file) if arguments.paths.iter().all(is_dash) => {
            check_buffer(&runner, arguments, &output, Buffer::read(&runner, file)?)
        }
        Some(_) => Err("`--stdin-filename` takes the place of other paths".to_owned()),
        None if arguments.paths.iter().any(is_dash) => {
            Err("name the file on standard input with `--stdin-filename`".to_owned())
        }
        None => check_files(&runner, arguments, &output),
    })
}

fn check_files(runner: &Runner, arguments: &Arguments, output: &OutputFlags) -> Exit {
    let occasion = pre_commit::occasion().filter(|_| arguments.pre_commit);
    let in_hand = |it| Commit::in_hand(&runner.working_folder, it, arguments.fixes.are_given());
    let commit = occasion.as_ref().map(in_hand).transpose()?;
    let (files, mut given): (&dyn Vfs, _) = match &commit {
        Some(commit) if commit.changed.is_empty() => return Ok(Status::Clean),
        Some(commit) => (&*commit.files, commit.changed.clone()),
        None if arguments.fixes.are_given() => (&Disk, arguments.paths.clone()),
        None => (&*runner.disk, arguments.paths.clone()),
    };
    given.extend(arguments.baseline.swallowed_folder().cloned());
    let targets = runner.targets(&given, !arguments.affected)?;
    if !arguments.affected {
        refuse_empty_paths(files, runner, &targets)?;
    }
    if let Some(status) = arguments.fixes.run(runner, &targets, arguments.affected)? {
        return Ok(status);
    }
    let mut report = runner.check(files, &targets, arguments.affected);
    arguments.fixes.withdraw_those_left_out(&mut report);
    arguments.baseline.apply(runner, &targets, &mut report)?;
    let Some(commit) = &commit else { return output.finish(runner, &report, Scope::Files) };

    let always_shown = if arguments.show_all { Severity::Note } else { output.always_shown() };
    let left_out = pre_commit::leave_out_the_untouched(commit, &mut report, always_shown);
    let status = output.finish(runner, &report, Scope::Files)?;
    if !runner.is_quiet {
        pre_commit::count_those_left_out(left_out);
    }
    pre_commit::name_forgotten_files(commit, &report, &runner.working_folder);
    Ok(status)
}

/// An editor replaces its buffer with the fixed text, so that is printed last, or not at all.
fn check_buffer(
    runner: &Runner,
    arguments: &Arguments,
    output: &OutputFlags,
    mut buffer: Buffer,
) -> Exit {
    if let Some(status) = arguments.fixes.run_on(runner, &mut buffer)? {
        return Ok(status);
    }
    let mut report = buffer.check(runner);
    arguments.fixes.withdraw_those_left_out(&mut report);
    arguments.baseline.apply(runner, buffer.targets(), &mut report)?;
    let status = output.finish(runner, &report, Scope::Files)?;
    if output.stands_aside && status != Status::Failed {
        print(|out| out.write_all(&buffer.text))?;
    }
    Ok(status)
}

/// A job whose path has gone stale must not pass for ever. Files of other kinds may stand beside
/// ours, since a shell's pattern or a list of changes brings them along.
fn refuse_empty_paths(files: &dyn Vfs, runner: &Runner, targets: &[PathBuf]) -> Result<(), String> {
    let is_empty = |path: &&PathBuf| !project::holds_any_file(files, &runner.settings, path);
    let empty: Vec<_> = targets.iter().filter(is_empty).collect();
    let is_all = empty.len() == targets.len();
    let Some(path) = empty.into_iter().find(|path| is_all || path.is_dir()) else { return Ok(()) };
    runner.trust_settings()?;
    let name = paths::relative(&runner.working_folder, path);
    Err(if path.is_dir() {
        format!(
            "found no Terraform files in `{name}`; folders in it that are hidden or that git \
             ignores are not searched"
        )
    } else {
        format!("`{name}` is not a Terraform file")
    })
}
