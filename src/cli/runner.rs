//! What a command needs in order to run checks.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::flags::SettingsFlags;
use super::progress::ProgressBar;
use super::{output, report_file};
use crate::pipeline::{self, Report, Request};
use crate::report::text::counted;
use crate::report::{self, Format, Presentation};
use crate::settings::{Overrides, Resolver};
use crate::source::{Disk, Remembered, Vfs, paths, remembering, without_number};

/// The evaluator recurses. Pages of a stack that are never touched cost nothing.
const STACK_BYTES: usize = 64 << 20;

pub(super) struct Runner {
    pub working_folder: PathBuf,
    pub settings: Resolver,
    /// What the settings are read through. Only a run that writes nothing may list folders by it.
    pub disk: Arc<Remembered<&'static Disk>>,
    pub pool: ThreadPool,
    /// Nothing is said but findings and errors.
    pub is_quiet: bool,
    pub flags: SettingsFlags,
    pub mistakes: Mistakes,
}

/// How mistakes in a config are reported.
#[derive(Clone, Debug)]
pub(super) enum Mistakes {
    /// With excerpts, on standard error.
    Drawn,
    /// As a JSON report, on standard output or in this file.
    Json(Option<PathBuf>),
}

pub(super) fn working_folder() -> Result<PathBuf, String> {
    std::env::current_dir().map_err(|error| format!("cannot find the working folder: {error}"))
}

/// Threads with stacks deep enough for a check.
pub(super) fn thread_pool(jobs: Option<u16>) -> Result<ThreadPool, String> {
    let builder = ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from));
    builder
        .stack_size(STACK_BYTES)
        .build()
        .map_err(|error| format!("cannot start threads: {error}"))
}

impl Runner {
    pub fn new(flags: &SettingsFlags) -> Result<Self, String> {
        let working_folder = working_folder()?;
        let overrides = flags.overrides(&working_folder)?;
        let disk = Arc::new(Remembered::new(&Disk));
        let settings = Resolver::new(disk.clone(), &working_folder, overrides);
        let pool = thread_pool(flags.jobs)?;
        let (flags, mistakes) = (flags.clone(), Mistakes::Drawn);
        Ok(Self { working_folder, settings, disk, pool, is_quiet: false, flags, mistakes })
    }

    /// Settings from the same flags, but for what `change` does to them.
    pub fn settings_with(&self, change: impl FnOnce(&mut Overrides)) -> Result<Resolver, String> {
        let mut overrides = self.flags.overrides(&self.working_folder)?;
        change(&mut overrides);
        Ok(Resolver::new(Arc::new(Disk), &self.working_folder, overrides))
    }

    /// Fails if a config that has been read, or a rule's name in a flag, is wrong. Ask after a
    /// check, and before anything is written on the strength of it.
    pub fn trust_settings(&self) -> Result<(), String> {
        let mistakes = Report::of_configs(&self.settings, &self.working_folder);
        if mistakes.findings.is_empty() {
            return self.flags.check_rule_names(&self.settings);
        }
        let write = |format, has_colour, out: &mut dyn Write| {
            let how = Presentation::plain(format, &self.working_folder);
            report::write(&mistakes, Presentation { has_colour, ..how }, out)
        };
        match &self.mistakes {
            Mistakes::Drawn => {
                let has_colour = output::suits_colour(std::io::stderr().is_terminal());
                let _ = write(Format::Human, has_colour, &mut std::io::stderr());
            }
            Mistakes::Json(None) => output::print(|out| write(Format::Json, false, out))?,
            Mistakes::Json(Some(file)) => {
                report_file::save(self, file, |out| write(Format::Json, false, out))?;
            }
        }
        let count = counted(mistakes.findings.len(), "mistake");
        Err(format!("stopped because of {count} in the config"))
    }

    /// The absolute form of each path, or the working folder if there are none.
    pub fn targets(&self, given: &[PathBuf], must_exist: bool) -> Result<Vec<PathBuf>, String> {
        if given.is_empty() {
            return Ok(vec![self.working_folder.clone()]);
        }
        let target = |path: &PathBuf| match path.symlink_metadata() {
            Err(error) if must_exist => Err(cannot("check", path, &error)),
            _ => Ok(paths::absolute(&self.working_folder, path)),
        };
        given.iter().map(target).collect()
    }

    pub fn check(&self, vfs: &dyn Vfs, paths: &[PathBuf], affected: bool) -> Report {
        self.with_request(vfs, paths, affected, pipeline::check)
    }

    /// Runs `work` on the pool.
    pub fn with_request<T: Send>(
        &self,
        vfs: &dyn Vfs,
        paths: &[PathBuf],
        affected: bool,
        work: impl FnOnce(&Request<'_>) -> T + Send,
    ) -> T {
        let (settings, working_folder) = (&self.settings, self.working_folder.as_path());
        let bar = (!self.is_quiet && std::io::stderr().is_terminal()).then(ProgressBar::start);
        let progress = &|done, total| bar.iter().for_each(|bar| bar.show(done, total));
        remembering(vfs, |vfs| {
            let request = Request { vfs, settings, working_folder, paths, affected, progress };
            self.pool.install(|| work(&request))
        })
    }
}

/// Says why something could not be done to a file, which it names as the user did.
pub(super) fn cannot(verb: &str, path: &Path, error: &std::io::Error) -> String {
    format!("cannot {verb} `{}`: {}", path.display(), without_number(error).to_lowercase())
}
