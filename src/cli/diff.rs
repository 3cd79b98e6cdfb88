//! `terravet diff`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::Exit;
use super::flags::SettingsFlags;
use super::output::{self, OutputFlags};
use super::runner::Runner;
use crate::diff::{self, Revisions, Sides};
use crate::report::{Scope, Summary, text};

const EXAMPLES: &str = "\
Examples:
  terravet diff                               The working tree against the last commit
  terravet diff --staged                      What is about to be committed
  terravet diff main... --format markdown     A branch, as a pull request comment
  terravet diff v1.2.0..v1.3.0 live/prod      Two commits, for one root module

It compares code with code: it sees neither state nor drift.";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The older side: a git ref, `REF...` for its merge base with HEAD, or a range [default: HEAD]
    #[arg(value_name = "REF")]
    range: Option<String>,
    /// Compare only the root modules that are under these paths, or that call one there [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Take the index as the newer side, and not the working tree
    #[arg(long, alias = "cached")]
    staged: bool,
    /// Write a `moved` block for each resource or module call that seems only to be renamed
    #[arg(long, conflicts_with = "staged")]
    fix: bool,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    output: OutputFlags,
}

pub(super) fn run(arguments: &Arguments) -> Exit {
    arguments.output.refuse_conflicts()?;
    let runner = arguments.output.runner(&arguments.settings)?;
    let settings = runner.settings_with(|overrides| {
        overrides.is_for_changes = true;
        overrides.shows_private_values = arguments.output.is_for_the_user_alone();
    })?;
    let runner = Runner { settings, ..runner };
    arguments.output.refuse_overwriting(&runner, None)?;
    let (sides, paths) = sides_and_paths(&runner, arguments)?;
    let targets = runner.targets(&paths, true)?;
    let compare = |sides: &Sides| {
        runner.with_request(&*sides.new, &targets, true, |request| diff::diff(request, sides))
    };
    let report_of = |sides: &Sides| match &sides.merge {
        None => Ok(compare(sides)),
        Some(merge) => merge.sift(compare(sides), |range| {
            let (range, staged) = (Some(range), arguments.staged && !range.contains(".."));
            Ok(compare(&Sides::read(&runner.working_folder, &Revisions { range, staged })?))
        }),
    };
    let mut report = report_of(&sides)?;
    if arguments.fix {
        let again = || report_of(&sides_and_paths(&runner, arguments)?.0);
        report = super::moves::write(&runner, report, again)?;
    }
    let status = arguments.output.finish(&runner, &report, Scope::RootModules)?;
    // Silence must mean that all was compared.
    if runner.is_quiet {
        for line in Summary::new(&report, &runner.working_folder).gaps(Scope::RootModules) {
            let _ = writeln!(std::io::stderr(), "{}", text::inert(&line));
        }
    }
    Ok(status)
}

/// As with git, the ref may be left out before a path, and `..` and what follows `--` are paths.
fn sides_and_paths(
    runner: &Runner,
    arguments: &Arguments,
) -> Result<(Sides, Vec<PathBuf>), String> {
    let read =
        |range| Sides::read(&runner.working_folder, &Revisions { range, staged: arguments.staged });
    let mut paths = arguments.paths.clone();
    let Some(first) = arguments.range.as_deref().filter(|first| Path::new(first).exists()) else {
        return Ok((read(arguments.range.as_deref())?, paths));
    };
    let after_dashes = std::env::args_os().skip_while(|word| word != "--").skip(1).count();
    if first != ".."
        && after_dashes <= paths.len()
        && let Ok(sides) = read(Some(first))
    {
        if paths.is_empty() && !runner.is_quiet {
            output::tell(
                "note",
                &format!("`{first}` is taken for a git ref; the path is `./{first}`"),
            );
        }
        return Ok((sides, paths));
    }
    paths.push(first.into());
    Ok((read(None)?, paths))
}
