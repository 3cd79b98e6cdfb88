//! A report to post on a pull request.

use std::io::{self, Write};

use super::text::one_line;
use super::{Presentation, Summary, severity_name};
use crate::check::Report;

/// Keeps a comment under the 65,536 characters that GitHub takes.
const MOST_ROWS: usize = 100;

pub(super) fn write(report: &Report, how: Presentation<'_>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "### terravet\n")?;
    if !report.findings.is_empty() {
        writeln!(out, "| Severity | Rule | Finding | Where |\n|---|---|---|---|")?;
        for finding in report.findings.iter().take(MOST_ROWS) {
            let lines = [finding.message.as_str()]
                .into_iter()
                .chain(finding.help.iter().flat_map(|help| help.lines()));
            let text = lines.map(inert).collect::<Vec<_>>().join("<br>");
            let place = inert(&format!(
                "`{}:{}`",
                finding.place.file.replace('`', "'"),
                finding.place.start.line
            ));
            writeln!(
                out,
                "| {} | {} | {text} | {place} |",
                severity_name(finding.severity),
                inert(finding.rule.as_str())
            )?;
        }
        writeln!(out)?;
    }
    if let Some(others) = report.findings.len().checked_sub(MOST_ROWS).filter(|others| *others > 0)
    {
        writeln!(out, "{others} more are not shown.\n")?;
    }
    Summary::new(report, how.working_folder)
        .lines()
        .iter()
        .try_for_each(|line| writeln!(out, "{}\n", inert(line)))
}

/// Text that cannot become markup, a link or a mention. What is in backticks is shown as code.
fn inert(text: &str) -> String {
    let mut shown = String::new();
    let mut is_code = false;
    for character in one_line(text).chars() {
        match character {
            '`' => {
                is_code = !is_code;
                shown.push_str(if is_code { "<code>" } else { "</code>" });
            }
            '@' if !is_code => shown.push_str("@&#8203;"),
            '\\' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '!' | '#' | '$' => {
                shown.push_str(&format!("&#{};", u32::from(character)))
            }
            _ => shown.push(character),
        }
    }
    if is_code { shown + "</code>" } else { shown }
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_cannot_break_out_of_its_cell() {
        assert_eq!(
            super::inert("`a|b` <i> @x `"),
            "<code>a&#124;b</code> &#60;i&#62; @&#8203;x <code></code>"
        );
    }
}
