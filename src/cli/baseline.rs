//! `--baseline` and `--write-baseline`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::runner::{Runner, cannot};
use crate::check::Report;
use crate::check::findings::Baseline;
use crate::source::{Confined, Disk, paths};

#[derive(Args, Debug)]
#[command(next_help_heading = "Baseline")]
pub(super) struct BaselineFlags {
    /// Leave out the findings that this file holds [default: the config's `baseline`]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Accept today's findings by writing them to the baseline, or to FILE
    #[arg(long, value_name = "FILE", conflicts_with = "stdin_filename")]
    write_baseline: Option<Option<PathBuf>>,
    /// Report every finding, whatever the config's baseline holds
    #[arg(long, conflicts_with_all = ["baseline", "write_baseline"])]
    no_baseline: bool,
}

impl BaselineFlags {
    /// In `--write-baseline live/`, the folder is meant as a path to check.
    pub fn swallowed_folder(&self) -> Option<&PathBuf> {
        self.write_baseline.as_ref()?.as_ref().filter(|path| path.is_dir())
    }

    fn path(&self, runner: &Runner) -> Option<PathBuf> {
        let to_write = self.write_baseline.iter().flatten().find(|path| !path.is_dir());
        match to_write.or(self.baseline.as_ref()) {
            Some(path) => Some(paths::absolute(&runner.working_folder, path)),
            None if self.no_baseline => None,
            None => runner.settings.for_folder(&runner.working_folder).baseline.clone(),
        }
    }

    /// Writes the baseline if asked to, and takes the findings that it holds out of the report.
    pub fn apply(
        &self,
        runner: &Runner,
        targets: &[PathBuf],
        report: &mut Report,
    ) -> Result<(), String> {
        let is_writing = self.write_baseline.is_some();
        let path = self.path(runner);
        runner.trust_settings()?;
        let path = match path {
            Some(path) => path,
            None if is_writing => {
                return Err(
                    "name the file, as in `--write-baseline .terravet-baseline.json`".into()
                );
            }
            None => return Ok(()),
        };
        let name = paths::relative(&runner.working_folder, &path);
        let root = &runner.settings.for_folder(&runner.working_folder).repository_root;
        if !Confined::new(&Disk, root, &path).admits(&path) {
            return Err(format!("the baseline `{name}` leads outside the repository"));
        }
        // Loading it first also keeps us from writing over a file that is something else.
        let mut baseline = if is_writing && !path.metadata().is_ok_and(|file| file.len() > 0) {
            Baseline::empty(&path)
        } else {
            Baseline::load(&Disk, &path)
                .map_err(|why| format!("cannot use the baseline `{name}`: {why}"))?
        };
        if is_writing && report.internal_errors.is_empty() {
            baseline.record(report, targets);
            replace(&path, &baseline.to_json()?)
                .map_err(|it| cannot("write", name.as_ref(), &it))?;
        }
        baseline.apply(report);
        Ok(())
    }
}

/// A run that is killed leaves the old file whole.
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_path_buf());
    let Ok(old) = path.symlink_metadata() else { return std::fs::write(path, text) };
    // That includes a link to nothing, which could lead anywhere.
    if !old.is_file() {
        return Err(std::io::Error::other("not a regular file"));
    }
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(old.permissions())?;
    file.persist(path).map(drop).map_err(|error| error.error)
}
