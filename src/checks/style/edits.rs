//! Building blocks of fixes.

use crate::diagnostic::{Diagnostic, Edit, Fix, Safety};
use crate::source::{SourceFile, Span, is_name_part};
use crate::syntax::{Expr, ExprKind};

pub(super) fn replace(span: Span, text: impl Into<String>) -> Edit {
    Edit { span, text: text.into() }
}

/// The part of `outer` that comes before `inner`.
pub(super) fn before(outer: Span, inner: Span) -> Span {
    Span { end: inner.start, ..outer }
}

/// The part of `outer` that comes after `inner`.
pub(super) fn after(outer: Span, inner: Span) -> Span {
    Span { start: inner.end, ..outer }
}

/// Adds a fix, if there are edits that can be trusted here.
pub(super) fn offering(
    finding: Diagnostic,
    safety: Safety,
    title: &str,
    edits: Option<Vec<Edit>>,
) -> Diagnostic {
    Diagnostic { fix: edits.map(|edits| Fix { title: title.to_owned(), safety, edits }), ..finding }
}

/// Replaces `span` with `(`, which `terraform fmt` puts right against an `in` or an `if`.
pub(super) fn opening_parenthesis(source: &SourceFile, span: Span) -> Edit {
    let earlier = source.slice(Span { start: 0, end: span.start, ..span });
    let kept = earlier.strip_suffix(' ').filter(|text| text.ends_with(char::is_alphabetic));
    replace(Span { start: kept.unwrap_or(earlier).len() as u32, ..span }, "(")
}

/// Removes `span`, and leaves a space if `neighbour` would run into a name: `"${a}"-1` is not `a-1`.
pub(super) fn parting(span: Span, neighbour: Option<char>) -> Edit {
    let joins = neighbour.is_some_and(is_name_part);
    replace(span, if joins { " " } else { "" })
}

pub(super) fn is_object_key(expr: &Expr, parent: Option<&Expr>) -> bool {
    matches!(parent.map(|parent| &parent.kind), Some(ExprKind::Object(items))
        if items.binary_search_by_key(&expr.span.start, |item| item.key.span.start).is_ok())
}

/// Whether text that a fix would drop holds no comment and no line break.
pub(super) fn is_droppable(source: &SourceFile, span: Span) -> bool {
    !source.slice(span).contains(['\n', '#', '/'])
}

/// The text on the lines of `span` that comes before and after it, with the line break.
pub(super) fn margins(source: &SourceFile, span: Span) -> Option<(&str, &str)> {
    let (earlier, later) =
        (source.text.get(..span.range().start)?, source.text.get(span.range().end..)?);
    let left = earlier.rsplit('\n').next()?;
    Some((left, later.split_inclusive('\n').next().unwrap_or_default()))
}

/// Removes the lines of a block or an argument that has them to itself, and a blank line that
/// would be left over.
pub(super) fn removal(source: &SourceFile, span: Span) -> Option<Vec<Edit>> {
    let (left, right) = margins(source, span)?;
    let remark = right.trim();
    if !left.trim().is_empty()
        || !(remark.is_empty() || remark.starts_with('#') || remark.starts_with("//"))
    {
        return None;
    }
    let mut lines = span.range().start - left.len()..span.range().end + right.len();
    let previous = source.text.get(..lines.start)?.split_inclusive('\n').next_back();
    let next = source.text.get(lines.end..)?.split_inclusive('\n').next();
    let is_blank = |line: &&str| line.trim().is_empty();
    let follows_gap = previous.is_none_or(|line| is_blank(&line) || line.trim_end().ends_with('{'));
    match (previous.filter(is_blank), next) {
        (_, Some(next)) if follows_gap && is_blank(&next) => lines.end += next.len(),
        (Some(blank), next) if next.is_none_or(|line| line.trim() == "}") => {
            lines.start -= blank.len()
        }
        _ => {}
    }
    Some(vec![replace(Span::new(span.file, lines), "")])
}
