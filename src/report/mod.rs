//! Findings in each output format.

mod json;
mod short;
mod summary;
pub(crate) mod text;

use std::io::{self, Write};
use std::path::Path;

use crate::check::Report;
use crate::diagnostic::Severity;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// Source excerpts with labels and help
    #[default]
    Human,
    /// One line for each finding
    Short,
    /// One document, with a summary
    Json,
}

/// How to show a report.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Presentation<'a> {
    pub format: Format,
    pub working_folder: &'a Path,
    pub has_colour: bool,
}

pub(crate) fn write(report: &Report, how: Presentation<'_>, out: &mut dyn Write) -> io::Result<()> {
    match how.format {
        Format::Human | Format::Short => short::write(report, out),
        Format::Json => json::write(report, how, out),
    }
}

pub(crate) fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
    }
}
