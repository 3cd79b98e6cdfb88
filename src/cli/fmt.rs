//! `terravet fmt`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::fix::print_patches;
use super::flags::SettingsFlags;
use super::output::{print, tell};

use super::runner::{Runner, cannot};
use super::standard_input::read_standard_input;
use super::{Exit, Status};
use crate::bug;
use crate::fix::FixedFile;
use crate::project::{self, FileKind, Formatting};
use crate::report::text::{counted, inert, one_line};
use crate::source::{Disk, Overlay, Sources, Vfs, failure, paths};

const EXAMPLES: &str = "\
Examples:
  terravet fmt                  Format every file under this folder
  terravet fmt --check          List the files that would change
  terravet fmt - < main.tf      Print the formatted text

Exit status: 0 if all is formatted now, 1 if --check or --diff found a file that would change, 2 if
a file has a syntax error or cannot be read or written.";

const PATCH_ADVICE: &str = "`terravet fmt` makes the change";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Files, folders to search, or `-` for standard input [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// List the files that would change, and write nothing
    #[arg(long)]
    check: bool,
    /// Print the changes as a patch, and write nothing
    #[arg(long)]
    diff: bool,
    /// Read standard input as the text of this file
    #[arg(long, value_name = "FILE")]
    stdin_filename: Option<PathBuf>,
    /// Print no notes and no summary
    #[arg(long, short)]
    quiet: bool,
    /// Take the excludes from this config, and look for no other
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Read no config
    #[arg(long, conflicts_with = "config")]
    no_config: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

pub(super) fn run(arguments: &Arguments) -> Exit {
    let flags = SettingsFlags::with_config(&arguments.config, arguments.no_config, arguments.jobs);
    let runner = Runner { is_quiet: arguments.quiet, ..Runner::new(&flags)? };
    let is_dash = |path: &PathBuf| path.as_os_str() == "-";
    if arguments.stdin_filename.is_none() && !arguments.paths.iter().any(is_dash) {
        runner.pool.install(|| format_files(&runner, arguments))
    } else if arguments.paths.iter().all(is_dash) {
        runner.pool.install(|| format_standard_input(&runner, arguments))
    } else {
        Err("standard input takes the place of other paths".to_owned())
    }
}

fn format_files(runner: &Runner, arguments: &Arguments) -> Exit {
    let name = |path: &Path| paths::relative(&runner.working_folder, path);
    let targets = targets(runner, &arguments.paths)?;
    let (mut files, mut has_failed) = (Vec::new(), false);
    for found in targets.iter().flat_map(|it| project::files_to_format(&Disk, &runner.settings, it))
    {
        match found {
            Ok(file) => files.push(file),
            Err((folder, error)) => {
                tell("error", &format!("cannot search `{}`: {}", name(&folder), failure(&error)));
                has_failed = true;
            }
        }
    }
    files.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    files.dedup();
    let format = |path: &PathBuf| {
        contained(|sources| project::format_file(&Disk, &runner.settings, sources, path))
    };
    let outcomes: Vec<_> = files.par_iter().map(format).collect();
    runner.trust_settings()?;

    let named: FxHashSet<_> = targets.iter().collect();
    let (mut changes, mut real_paths, mut unchanged) = (Vec::new(), FxHashSet::default(), 0);
    for (path, outcome) in files.iter().zip(outcomes) {
        match outcome {
            Formatting::Unchanged => unchanged += 1,
            Formatting::Changed { before, after } => {
                // A file with links to it changes once.
                let path = Disk.resolve(path).unwrap_or_else(|| path.clone());
                if real_paths.insert(path.clone()) {
                    changes.push(FixedFile { path, before, after, fixes: 0 });
                }
            }
            Formatting::Foreign if !named.contains(path) => {}
            other => has_failed |= tell_why_left_alone(runner, &name(path), &other),
        }
    }

    let base = Disk.resolve(&runner.working_folder).unwrap_or(runner.working_folder.clone());
    let real_name = |file: &FixedFile| paths::relative(&base, &file.path);
    let writes = !arguments.check && !arguments.diff;
    let mut changed: Vec<_> = changes.iter().collect();
    if writes {
        let results: Vec<_> = changes.par_iter().map(FixedFile::write).collect();
        changed.clear();
        for (file, result) in changes.iter().zip(results) {
            match result {
                Ok(()) => changed.push(file),
                Err(error) => {
                    tell("error", &cannot("format", real_name(file).as_ref(), &error));
                    has_failed = true;
                }
            }
        }
    }
    if arguments.diff && !changed.is_empty() {
        print_patches(runner, &Disk, &changed, &real_name, PATCH_ADVICE)?;
    } else {
        let mut names = changed.iter().map(|file| inert(&one_line(&real_name(file))));
        print(|out| names.try_for_each(|name| writeln!(out, "{name}")))?;
    }
    if !runner.is_quiet {
        let counts = format!("{}, with {unchanged} in order", counted(changed.len(), "file"));
        tell(if writes { "formatted" } else { "would format" }, &counts);
    }
    Ok(match has_failed {
        true => Status::Failed,
        false if !writes && !changed.is_empty() => Status::Findings,
        false => Status::Clean,
    })
}

/// Files of other kinds may stand beside ours, since a shell's pattern brings them along.
fn targets(runner: &Runner, given: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    for path in given {
        path.symlink_metadata().map_err(|error| cannot("format", path, &error))?;
    }
    let mut targets = runner.targets(given, false)?;
    targets.retain(|path| FileKind::of(path).is_some() || path.is_dir());
    match given.first() {
        Some(path) if targets.is_empty() => Err(format!(
            "`{}` is not a Terraform file; `terravet fmt -` formats any HCL on standard input",
            path.display()
        )),
        _ => Ok(targets),
    }
}

/// An editor replaces its buffer with the output, so text that is not formatted is either echoed
/// or an error.
fn format_standard_input(runner: &Runner, arguments: &Arguments) -> Exit {
    let given = arguments.stdin_filename.as_deref();
    let path = paths::absolute(&runner.working_folder, given.unwrap_or(Path::new("<stdin>.tf")));
    let name = given.map_or("<stdin>".into(), |_| paths::relative(&runner.working_folder, &path));
    let before = read_standard_input()?;
    let outcome = match given {
        Some(_) if runner.settings.is_excluded(&path) => Formatting::Unchanged,
        Some(_) if name.ends_with(".json") => Formatting::Foreign,
        _ => contained(|sources| project::format_source(&sources.add(&path, before.clone()))),
    };
    if given.is_some() {
        runner.settings.for_file(&path);
        runner.trust_settings()?;
    }
    if tell_why_left_alone(runner, &name, &outcome) {
        return Ok(Status::Failed);
    }
    let is_printed = !arguments.check && !arguments.diff;
    let Formatting::Changed { before, after } = outcome else {
        return print(|out| out.write_all(if is_printed { &before } else { &[] }))
            .map(|()| Status::Clean);
    };
    if is_printed {
        return print(|out| out.write_all(&after)).map(|()| Status::Clean);
    }
    if arguments.diff {
        let mut vfs = Overlay::new(Arc::new(Disk));
        vfs.insert(&path, before.as_slice());
        let file = FixedFile { path: vfs.resolve(&path).unwrap_or(path), before, after, fixes: 0 };
        print_patches(runner, &vfs, &[&file], &|_| name.clone(), PATCH_ADVICE)?;
    } else {
        print(|out| writeln!(out, "{}", inert(&one_line(&name))))?;
    }
    Ok(Status::Findings)
}

fn contained(work: impl FnOnce(&Sources) -> Formatting) -> Formatting {
    bug::catch(work).unwrap_or_else(|bug| Formatting::Refused {
        place: None,
        reason: format!("a bug in terravet: {}", bug.message),
    })
}

/// True if that fails the run.
fn tell_why_left_alone(runner: &Runner, name: &str, outcome: &Formatting) -> bool {
    let reason = match outcome {
        Formatting::Unchanged | Formatting::Changed { .. } => return false,
        Formatting::Foreign => "only Terraform's and Terragrunt's native syntax is formatted",
        Formatting::PassedOver(reason) => reason,
        Formatting::Refused { place, reason } => {
            let place = place.map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
            tell("error", &format!("cannot format `{name}{place}`: {reason}"));
            return true;
        }
    };
    if !runner.is_quiet {
        tell("note", &format!("left `{name}` alone: {reason}"));
    }
    false
}
