//! Runs git so that nothing in a repository can make it write, fetch or start another program.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::source::paths;

/// A folder that was committed in the shape of a bare repository would bring its own config.
const SETTINGS: [&str; 3] =
    ["core.fsmonitor=false", "diff.autoRefreshIndex=false", "safe.bareRepository=explicit"];

pub(super) struct Git {
    pub root: PathBuf,
    /// Each as `NAME=VALUE`. They win over every config.
    settings: Vec<String>,
}

impl Git {
    pub fn find(working_folder: &Path) -> Result<Self, String> {
        let settings = SETTINGS.map(String::from).into();
        let mut git = Self { root: working_folder.to_path_buf(), settings };
        let up = git.run(&["rev-parse", "--show-cdup"], &[]).map_err(|reason| {
            format!("`diff` compares the code with a git commit, so it needs git and a repository: {reason}")
        })?;
        git.root = paths::absolute(working_folder, String::from_utf8_lossy(&up).trim());
        git.switch_off_filters();
        Ok(git)
    }

    /// `.gitattributes` picks filters, and git runs them on a file whose times it cannot trust.
    fn switch_off_filters(&mut self) {
        let names = self.line(&["config", "--name-only", "--get-regexp", r"^filter\."]);
        for name in names.unwrap_or_default().lines() {
            // An empty value is no program, and is false for `required`.
            self.settings.push(format!("{name}="));
        }
    }

    pub fn run(&self, arguments: &[&str], input: &[u8]) -> Result<Vec<u8>, String> {
        let mut command = Command::new("git");
        let settings = self.settings.iter().flat_map(|setting| ["-c", setting]);
        command.arg("--no-optional-locks").args(settings).args(arguments);
        command.current_dir(&self.root).env("GIT_NO_LAZY_FETCH", "1");
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| {
            format!("cannot run `git` ({}); install it, or add it to PATH", error.kind())
        })?;
        let stdin = child.stdin.take();
        let output = std::thread::scope(|scope| {
            // If git stops reading, its exit status says why.
            scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input)));
            child.wait_with_output()
        });
        match output.map_err(|error| format!("cannot read from `git`: {}", error.kind()))? {
            output if output.status.success() => Ok(output.stdout),
            output => Err(String::from_utf8_lossy(&output.stderr)
                .lines()
                .next()
                .unwrap_or_default()
                .trim_start_matches("fatal: ")
                .to_owned()),
        }
    }

    pub fn line(&self, arguments: &[&str]) -> Option<String> {
        Some(String::from_utf8_lossy(&self.run(arguments, &[]).ok()?).trim().to_owned())
    }

    pub fn paths(&self, arguments: &[&str]) -> Result<Vec<PathBuf>, String> {
        let listed = self.run(arguments, &[])?;
        Ok(String::from_utf8_lossy(&listed)
            .split_terminator('\0')
            .map(|path| self.root.join(path))
            .collect())
    }
}
