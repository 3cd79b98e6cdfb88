//! Taking text out and putting it in, so that lines, indents and comments stay in order.

use super::members::Holder;
use super::with_own_comments;
use crate::diagnostic::Edit;
use crate::module::ParsedFile;
use crate::source::{SourceFile, Span, line_break};

fn before(text: &SourceFile, at: u32) -> &str {
    let all = text.text.get(..at as usize).unwrap_or_default();
    all.rsplit('\n').next().unwrap_or(all)
}

/// Without the line's end.
fn after(text: &SourceFile, at: u32) -> &str {
    let all = text.text.get(at as usize..).unwrap_or_default();
    all.split(['\r', '\n']).next().unwrap_or(all)
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// That of the line which holds this offset.
pub(super) fn indent(text: &SourceFile, at: u32) -> &str {
    let line = before(text, at);
    line.strip_suffix(line.trim_start_matches([' ', '\t'])).unwrap_or_default()
}

/// `lines` has `\n` between its lines, and gets the file's own ending.
pub(super) fn edit(text: &SourceFile, span: Span, lines: &str) -> Edit {
    Edit { span, text: lines.replace("\r\n", "\n").replace('\n', line_break(&text.text)) }
}

/// The comment that follows it on its last line.
pub(super) fn remark(text: &SourceFile, span: Span) -> Option<&str> {
    Some(after(text, span.end).trim_start_matches([',', ' ', '\t'])).filter(|it| is_comment(it))
}

/// The comments on the lines right above it, and where they start.
pub(super) fn comments_above(text: &SourceFile, span: Span) -> (u32, Vec<&str>) {
    let (mut start, mut lines) = (span.start, Vec::new());
    while before(text, start).trim().is_empty()
        && let Some(end) = (start as usize).checked_sub(before(text, start).len() + 1)
        && let line = before(text, end as u32).trim_start()
        && is_comment(line)
    {
        start = (end - line.len()) as u32;
        lines.insert(0, line.trim_end());
    }
    (start, lines)
}

/// Takes away a member with its comma, and its lines if it has them to itself. A comment stays.
pub(super) fn removal(text: &SourceFile, span: Span) -> Edit {
    let (lead, rest) = (before(text, span.start), after(text, span.end));
    let spaced = rest.trim_start_matches([' ', '\t']);
    let left = spaced.strip_prefix(',').unwrap_or(spaced).trim_start_matches([' ', '\t']);
    let end = span.end as usize + rest.len() - left.len();
    if !lead.trim().is_empty() || !left.is_empty() {
        return Edit { span: Span::new(span.file, span.start as usize..end), text: String::new() };
    }
    let line_end =
        |from: usize| text.text.get(from..).and_then(|it| it.find('\n')).map(|at| from + at + 1);
    let (start, mut end) = (span.start as usize - lead.len(), line_end(end).unwrap_or(end));
    let above = before(text, start.saturating_sub(1) as u32);
    let below = after(text, end as u32).trim();
    // No blank line is left beside another, or beside a brace.
    if below.is_empty() && (above.trim().is_empty() || above.trim_end().ends_with('{')) {
        end = line_end(end).unwrap_or(end);
    }
    let is_last = below == "}" && above.trim().is_empty();
    let start = if is_last { start.saturating_sub(above.len() + 1) } else { start };
    Edit { span: Span::new(span.file, start..end), text: String::new() }
}

/// Takes away a member for good, and so its own comments too.
pub(super) fn dropping(file: &ParsedFile, span: Span) -> Edit {
    removal(&file.source, with_own_comments(file, span))
}

/// As `removal`, but for a member whose comments go elsewhere with it.
pub(super) fn removal_with_comments(text: &SourceFile, span: Span) -> Edit {
    let end = span.end + remark(text, span).map_or(0, |_| after(text, span.end).len() as u32);
    removal(text, Span { start: comments_above(text, span).0, end, ..span })
}

/// With `from` taken off the start of each later line, and `to` put there. A heredoc stays as it is.
pub(super) fn reindented(code: &str, from: &str, to: &str) -> String {
    if code.contains("<<") {
        return code.to_owned();
    }
    let mut lines = code.lines();
    let first = lines.next().unwrap_or_default().to_owned();
    lines.fold(first, |all, line| match line.trim() {
        "" => all + "\n",
        _ => format!("{all}\n{to}{}", line.strip_prefix(from).unwrap_or(line)),
    })
}

/// Adds a member, whose later lines start at no indent: an argument after the others, and a block last.
pub(super) fn insertion(
    text: &SourceFile,
    holder: Holder<'_>,
    member: &str,
    is_block: bool,
) -> Option<Edit> {
    let whole = holder.span();
    let (outer, closing) = (indent(text, whole.start), whole.end.checked_sub(1)?);
    let after_header =
        if let Holder::Body { block, .. } = holder { block.header.end } else { whole.start };
    let opening =
        after_header + text.slice(Span { start: after_header, ..whole }).find('{')? as u32 + 1;
    let inside = Span { start: opening, end: closing, ..whole };
    let members = holder.members("*");
    let first = members.first().filter(|_| text.slice(inside).contains('\n'));
    let own =
        first.map_or_else(|| format!("{outer}  "), |it| indent(text, it.span().start).to_owned());
    let added = format!("\n{own}{}", reindented(member, "", &own));
    if !text.slice(inside).contains('\n') {
        let kept = Some(text.slice(inside).trim()).filter(|it| !it.is_empty());
        let kept = kept.map(|it| format!("\n{own}{it}")).unwrap_or_default();
        return Some(edit(text, inside, &format!("{kept}{added}\n{outer}")));
    }
    let is_argument =
        |it: &&super::members::Member<'_>| matches!(it, super::members::Member::Value { .. });
    let last =
        members.iter().filter(|it| is_block || is_argument(it)).map(|it| it.span().end).max();
    let at = last.unwrap_or(opening);
    let at = at + after(text, at).len() as u32;
    let gap = if is_block && last.is_some() { "\n" } else { "" };
    (at < closing)
        .then(|| edit(text, Span { start: at, end: at, ..whole }, &format!("{gap}{added}")))
}
