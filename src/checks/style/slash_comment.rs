use super::edits::{margins, offering, replace};
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Edit, RuleId, Safety};
use crate::module::ParsedFile;
use crate::source::{SourceFile, Span, line_break};

pub(crate) const CHECK: Check =
    Check { ids: &[RuleId::SLASH_COMMENT], looks_at: LooksAt::File(check) };

fn check(cx: &mut Context<'_>, file: &ParsedFile) {
    for &comment in &file.tree.comments {
        let text = file.source.slice(comment);
        let opening = Span { end: comment.start.saturating_add(2), ..comment };
        let edits = if text.starts_with("//") {
            Some(vec![replace(opening, "#")])
        } else if text.starts_with("/*") && text.contains('\n') {
            as_lines(&file.source, comment)
        } else {
            continue;
        };
        let finding = cx.finding(opening, "this comment does not start with `#`");
        cx.report(offering(finding, Safety::Safe, "Start it with `#`", edits));
    }
}

/// Rewrites a `/* */` comment that shares no line with code.
fn as_lines(source: &SourceFile, comment: Span) -> Option<Vec<Edit>> {
    let (indent, rest) = margins(source, comment)?;
    if !indent.trim().is_empty() || !rest.trim().is_empty() {
        return None;
    }
    let inside = source.slice(comment).strip_prefix("/*")?.strip_suffix("*/")?;
    let inside = inside.trim_matches('*').trim_end();
    // A column of stars is decoration only if every line has one.
    let is_starred = inside.lines().skip(1).all(|line| line.trim_start().starts_with('*'));
    let lines =
        inside.lines().enumerate().map(|(at, line)| match line.trim_start().strip_prefix('*') {
            Some(text) if is_starred && at > 0 => text.trim_end(),
            _ if at == 0 => line.trim_end(),
            _ => line.strip_prefix(indent).unwrap_or(line).trim_end(),
        });
    let lines = lines.skip_while(|line| line.is_empty()).map(|line| {
        let gap = if line.is_empty() || line.starts_with(' ') { "" } else { " " };
        format!("#{gap}{line}")
    });
    let text = lines.collect::<Vec<_>>().join(&format!("{}{indent}", line_break(&source.text)));
    Some(vec![replace(comment, if text.is_empty() { "#" } else { &text })])
}
