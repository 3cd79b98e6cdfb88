//! Which comments are about one argument or block, and so go when it does.

use crate::module::ParsedFile;
use crate::source::{SourceFile, Span, is_name_part};
use crate::suggest::words;

/// A heading is seldom longer.
const MOST_WORDS_IN_HEADING: usize = 3;
/// The words of a comment that is about the whole file.
const ABOUT_FILE: [&str; 5] = ["copyright", "spdx-", "licensed under", "ignore-file", "this file "];

fn before(source: &SourceFile, span: Span) -> &str {
    source.text.get(..span.range().start).unwrap_or_default()
}

fn after(source: &SourceFile, span: Span) -> &str {
    source.text.get(span.range().end..).unwrap_or_default()
}

fn starts_its_line(source: &SourceFile, span: Span) -> bool {
    before(source, span)
        .trim_end_matches([' ', '\t'])
        .chars()
        .next_back()
        .is_none_or(|it| it == '\n')
}

/// Without its marks.
fn body(comment: &str) -> &str {
    comment.trim_matches(|it: char| it.is_whitespace() || matches!(it, '#' | '/' | '*'))
}

/// As in `# ------` and `### Network ###`.
fn is_ruled(comment: &str) -> bool {
    let comment = comment.strip_prefix("//").unwrap_or(comment);
    comment.starts_with("##")
        || ["###", "---", "===", "****", "///", "~~~", "───"].iter().any(|it| comment.contains(it))
}

/// Code that is commented out is its own thing.
fn is_code(comment: &str) -> bool {
    let is_name = |it: &str| it.chars().all(is_name_part);
    let text = body(comment);
    text.ends_with('{')
        || text.starts_with(['}', ']'])
        || text.split_once('=').is_some_and(|(name, _)| is_name(name.trim_end()))
}

/// It tells a tool to pass over what follows, and would otherwise come to cover the next thing.
fn is_directive(comment: &str) -> bool {
    let (tool, _) = body(comment).split_once([':', '=']).unwrap_or_default();
    let tools = ["terravet-ignore", "tflint-ignore", "checkov", "tfsec", "trivy"];
    tools.contains(&tool.trim_end())
}

/// As in `# Networking` above several things, unless it names the first.
fn is_title(source: &SourceFile, comment: &str, member: Span) -> bool {
    let (text, title) = (body(comment), words(body(comment)));
    let head = source.slice(member).split(['=', '{']).next().unwrap_or_default();
    let name = words(head.split_whitespace().next_back().unwrap_or_default());
    let next = after(source, member).split_once('\n').map_or("", |(_, rest)| rest.trim_start());
    (title.len() <= MOST_WORDS_IN_HEADING || text.starts_with("Variables "))
        && text.starts_with(char::is_uppercase)
        && !text.ends_with('.')
        && !name.iter().all(|word| title.contains(word))
        && next.starts_with(|it: char| it.is_alphanumeric() || it == '"')
}

/// The member with the comments right above it and the one after it. A heading stays, and so does
/// a comment that a blank line sets apart.
pub(crate) fn with_own_comments(file: &ParsedFile, member: Span) -> Span {
    let (source, comments) = (&*file.source, &file.tree.comments);
    if !starts_its_line(source, member) {
        return member;
    }
    let between = |start, end| source.slice(Span { start, end, ..member });
    // From the nearest upwards.
    let mut above: Vec<Span> = Vec::new();
    let earlier = comments.iter().take(comments.partition_point(|it| it.start < member.start));
    for &comment in earlier.rev() {
        let gap = between(comment.end, above.last().unwrap_or(&member).start);
        if !gap.trim().is_empty()
            || gap.matches('\n').count() > 1
            || !starts_its_line(source, comment)
        {
            break;
        }
        above.push(comment);
    }
    let texts: Vec<_> = above.iter().map(|&comment| source.slice(comment)).collect();
    let directives = texts.iter().take_while(|it| is_directive(it)).count();
    let is_apart = |comment: &&str| {
        is_code(comment) || ABOUT_FILE.iter().any(|it| comment.to_lowercase().contains(it))
    };
    // A bare `#` parts paragraphs, unless the first line is one too.
    let is_boxed = texts.last().is_some_and(|first| body(first).is_empty());
    let rule = texts.iter().position(|it| is_ruled(it) || (is_boxed && body(it).is_empty()));
    let own = match (rule, texts.get(directives..)) {
        (_, Some(others)) if others.iter().any(is_apart) => directives,
        // Under a lone rule stands its title, but a finished heading has had that.
        (Some(at), _) if texts.get(at..).is_some_and(is_whole_heading) => at,
        (Some(_), _) => directives,
        (None, Some([only])) if is_title(source, only, member) => directives,
        (None, _) => texts.len(),
    };
    let start = above.iter().take(own).next_back().unwrap_or(&member).start;
    let next = comments.get(comments.partition_point(|it| it.start < member.end));
    let remark = next.filter(|it| {
        between(member.end, it.start).trim_matches([',', ' ', '\t']).is_empty()
            && after(source, **it).lines().next().is_none_or(|rest| rest.trim().is_empty())
    });
    let end = remark.map_or(member.end, |it| it.start + source.slice(*it).trim_end().len() as u32);
    Span { start, end, ..member }
}

fn is_whole_heading(lines: &[&str]) -> bool {
    lines.iter().any(|line| line.contains(char::is_alphanumeric))
}
