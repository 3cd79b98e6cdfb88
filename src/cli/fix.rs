//! `--fix`, `--unsafe-fixes` and `--diff`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::Status;
use super::output::{print, tell};
use super::runner::{Runner, cannot};
use super::standard_input::Buffer;
use crate::diagnostic::Safety;
use crate::fix::{self, FixedFile, Plan};
use crate::pipeline::{self, Report};
use crate::report::patch;
use crate::report::text::counted;
use crate::rule_ids::Group;
use crate::settings::{Choices, Resolver, Selector};
use crate::source::{Disk, Vfs, paths};

const PATCH_ADVICE: &str = "`--fix` makes the change";

#[derive(Args, Debug)]
#[command(next_help_heading = "Fixes")]
pub(super) struct FixFlags {
    /// Apply the fixes that cannot change a plan, then report what is left
    #[arg(long)]
    fix: bool,
    /// Like --fix, with the fixes that can change a plan too
    #[arg(long)]
    unsafe_fixes: bool,
    /// Print the fixes as a patch and write nothing; exit with status 1 if there are any
    #[arg(long, conflicts_with = "fail_on_unchecked")]
    diff: bool,
}

impl FixFlags {
    /// The least safe kind of fix that is asked for.
    fn up_to(&self) -> Option<Safety> {
        let safe = (self.fix || self.diff).then_some(Safety::Safe);
        self.unsafe_fixes.then_some(Safety::Unsafe).or(safe)
    }

    pub fn are_given(&self) -> bool {
        self.up_to().is_some()
    }

    /// Whether fixes are made, and not only shown.
    pub fn change_text(&self) -> bool {
        self.are_given() && !self.diff
    }

    /// Does what the flags ask. A status means that the command ends here.
    pub fn run(
        &self,
        runner: &Runner,
        paths: &[PathBuf],
        affected: bool,
    ) -> Result<Option<Status>, String> {
        let Some(up_to) = self.up_to() else { return Ok(None) };
        let strict = with_every_error_rule(runner)?;
        let plan = runner.with_request(&Disk, paths, affected, |request| {
            fix::plan(request, Arc::new(Disk), &strict, up_to)
        });
        runner.trust_settings()?;

        let base = Disk.resolve(&runner.working_folder).unwrap_or(runner.working_folder.clone());
        let name = |file: &FixedFile| paths::relative(&base, &file.path);
        let mut done: Vec<_> = plan.files.iter().collect();
        if self.diff {
            print_patches(runner, &Disk, &done, &name, PATCH_ADVICE)?;
        } else {
            let complain = |file, error| tell("error", &cannot("fix", name(file).as_ref(), &error));
            done.retain(|file| file.write().map_err(|error| complain(*file, error)).is_ok());
        }
        if !runner.is_quiet {
            tell_outcome(if self.diff { "would fix" } else { "fixed" }, &done, &plan);
        }
        Ok(match (self.diff, done.is_empty()) {
            (true, true) => Some(Status::Clean),
            (true, false) => Some(Status::Findings),
            (false, _) => (done.len() < plan.files.len()).then_some(Status::Failed),
        })
    }

    /// The same for a text on standard input. It alone is changed, and nothing is written.
    pub fn run_on(&self, runner: &Runner, buffer: &mut Buffer) -> Result<Option<Status>, String> {
        let Some(up_to) = self.up_to() else { return Ok(None) };
        let (strict, files) = (with_every_error_rule(runner)?, Arc::new(buffer.saved()));
        let real = files.resolve(&buffer.path);
        let plan = runner.with_request(&*files, buffer.targets(), true, |request| {
            let is_buffer = |path: &Path| Some(path) == real.as_deref();
            fix::plan_where(request, files.clone(), &strict, up_to, &is_buffer)
        });
        runner.trust_settings()?;

        let done: Vec<_> = plan.files.iter().collect();
        if self.diff {
            let name = paths::relative(&runner.working_folder, &buffer.path);
            print_patches(runner, &*files, &done, &|_| name.clone(), PATCH_ADVICE)?;
        } else if let Some(fixed) = done.first() {
            buffer.text.clone_from(&fixed.after);
        }
        if !runner.is_quiet {
            tell_outcome(if self.diff { "would fix" } else { "fixed" }, &done, &plan);
        }
        Ok(self.diff.then_some(if done.is_empty() { Status::Clean } else { Status::Findings }))
    }

    /// A fix that this run was asked for and did not make is not offered again, nor is one that
    /// would be refused.
    pub fn withdraw_those_left_out(&self, report: &mut Report) {
        fix::withdraw_the_hopeless(report);
        for finding in &mut report.findings {
            finding.fix.take_if(|fix| Some(fix.safety) <= self.up_to());
        }
    }
}

/// The run's settings, whatever rules they choose, for seeing what a fix would break.
fn with_every_error_rule(runner: &Runner) -> Result<Resolver, String> {
    let enable = [Group::Language, Group::Schema, Group::Values, Group::Networks, Group::Cloud];
    let enable = enable.map(Selector::Group).into();
    let choices = Arc::new(Choices { is_exclusive: true, enable, ..Choices::default() });
    runner.settings_with(|overrides| overrides.choices = choices)
}

fn tell_outcome(verb: &str, done: &[&FixedFile], plan: &Plan) {
    let findings = counted(done.iter().map(|file| file.fixes).sum(), "finding");
    tell(verb, &format!("{findings} in {}", counted(done.len(), "file")));
    let left_out = [
        (plan.withheld, "that might have added an error"),
        (plan.disputed, "in linked files, since other modules need the code as it is"),
    ];
    for (number, why) in left_out.into_iter().filter(|&(number, _)| number > 0) {
        let noun = if number == 1 { "fix" } else { "fixes" };
        tell("note", &format!("left out {number} {noun} {why}"));
    }
}

/// `advice` says how to get a change whose patch cannot be shown.
pub(super) fn print_patches(
    runner: &Runner,
    vfs: &dyn Vfs,
    files: &[&FixedFile],
    name: &dyn Fn(&FixedFile) -> String,
    advice: &str,
) -> Result<(), String> {
    let paths: Vec<_> = files.iter().map(|file| file.path.clone()).collect();
    let secret_lines = runner.with_request(vfs, &paths, true, pipeline::secret_lines);
    print(|out| {
        for file in files {
            let written =
                secret_lines.get(&file.path).map(|it| patch::write(file, &name(file), it, out));
            if written.transpose()? != Some(true) {
                let why = format!("it would show a secret; {advice}");
                tell("note", &format!("left out the patch of `{}`: {why}", name(file)));
            }
        }
        Ok(())
    })
}
