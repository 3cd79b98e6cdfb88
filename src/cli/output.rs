//! Printing a report, and the exit status that it earns.

use std::io::{self, BufWriter, Write};

use clap::Args;

use super::flags::one_of;
use super::runner::Runner;
use super::{Exit, Status};
use crate::check::Report;
use crate::diagnostic::Severity;
use crate::report::{self, Format, Presentation, text};
use crate::source::paths;

const THRESHOLDS: &[(&str, Option<Severity>)] = &[
    ("error", Some(Severity::Error)),
    ("warning", Some(Severity::Warning)),
    ("note", Some(Severity::Note)),
    ("never", None),
];

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputFlags {
    /// How to print findings
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Exit with status 1 if a finding is at least this severe
    #[arg(long, value_name = "SEVERITY", default_value = "error")]
    #[arg(value_parser = one_of(THRESHOLDS))]
    fail_on: std::option::Option<Severity>,
}

impl OutputFlags {
    /// Prints the report, and any trouble that the run met.
    pub fn finish(&self, runner: &Runner, report: &Report) -> Exit {
        let working_folder = runner.working_folder.as_path();
        let how = Presentation { format: self.format, working_folder, has_colour: false };
        print(|out| report::write(report, how, out))?;
        for error in &report.internal_errors {
            let folder = paths::relative(working_folder, &error.folder);
            tell(
                "error",
                &format!("a bug in terravet left `{folder}` unchecked: {}", error.message),
            );
        }
        let worst = report.findings.iter().map(|finding| finding.severity).max();
        Ok(if !report.internal_errors.is_empty() {
            Status::Failed
        } else if self.fail_on.is_some() && worst >= self.fail_on {
            Status::Findings
        } else {
            Status::Clean
        })
    }
}

/// Writes to standard output. A reader that leaves early, as `head` does, is no error.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes `KIND: MESSAGE` to standard error.
pub(super) fn tell(kind: &str, message: &str) {
    // With standard error gone, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{kind}: {}", text::lines(message));
}
