//! Text that is in no tree, because it is broken or repeats an argument. Nothing tells where its
//! values would have gone, so each is taken for a secret.

use std::ops::Range;

use super::names::{is_name_of_pair, is_value_of_pair};
use crate::module::ParsedFile;
use crate::source::{Span, is_name_part, is_word};
use crate::syntax::Body;

const BLOCK_KEYWORDS: &[&str] = &[
    "backend",
    "check",
    "data",
    "dynamic",
    "ephemeral",
    "module",
    "output",
    "provider",
    "provisioner",
    "resource",
    "variable",
];

/// Whether what is broken in a body may be what says that the rest of it is secret.
fn may_hide_secrecy(body: &Body) -> bool {
    let has_value = body.attributes.iter().any(|it| is_value_of_pair(&it.name.text));
    let decides = |name: &str| {
        matches!(name, "provider" | "source" | "version") || has_value && is_name_of_pair(name)
    };
    !body.gaps.is_empty()
        || body.attributes.iter().any(|it| it.is_broken() && decides(&it.name.text))
}

/// The stretches between the arguments, block headers and comments that were parsed.
pub(super) fn stretches(file: &ParsedFile) -> Vec<Range<usize>> {
    fn gather(body: &Body, spans: &mut Vec<Span>) {
        spans.extend(body.attributes.iter().map(|attribute| attribute.span));
        for block in &body.blocks {
            spans.push(block.header);
            if !may_hide_secrecy(&block.body) {
                gather(&block.body, spans);
            }
        }
    }
    let mut parsed = file.tree.comments.clone();
    gather(&file.tree.body, &mut parsed);
    parsed.sort_unstable_by_key(|span| span.start);
    let (mut stretches, mut from) = (Vec::new(), 0);
    for range in parsed.into_iter().map(Span::range) {
        stretches.extend((from < range.start).then_some(from..range.start));
        from = from.max(range.end);
    }
    stretches.push(from..file.source.text.len());
    stretches
}

/// What may be a value on each line of a stretch.
pub(super) fn values(text: &str, stretch: Range<usize>, is_json: bool) -> Vec<Range<usize>> {
    let (mut start, mut values, mut heredoc) = (stretch.start, Vec::new(), None);
    // Most hold only line breaks and braces.
    let text = text.get(stretch).filter(|text| text.contains(char::is_alphanumeric));
    for line in text.unwrap_or_default().split_inclusive('\n') {
        // In HCL a key in quotes is data, and may be as secret as its value.
        let is_quoted = heredoc.is_some() || (!is_json && line.trim_start().starts_with('"'));
        heredoc = match heredoc {
            Some(marker) => Some(marker).filter(|marker| *marker != line.trim()),
            None if line.starts_with("<<<<<<<") => None,
            None => line.rsplit_once("<<").map(|it| it.1.trim_start_matches('-').trim()),
        }
        .filter(|marker| is_word(marker));
        let value = if is_quoted { line.trim_start() } else { value_on(line.trim_start()) };
        if value.contains(char::is_alphanumeric) {
            let at = start + line.len() - value.len();
            values.push(at..at + value.trim_end().len());
        }
        start += line.len();
    }
    values
}

/// Whether a stretch of sound JSON holds a string or number that is no key, as a repeat leaves.
pub(super) fn has_json_value(text: &str, stretch: &Range<usize>) -> bool {
    let mut after_colons = text.get(stretch.clone()).unwrap_or_default().split(':').skip(1);
    after_colons
        .any(|after| after.trim_start().starts_with(|it: char| it == '"' || it.is_ascii_digit()))
}

/// The line after any name or block header that it starts with.
fn value_on(line: &str) -> &str {
    if ["<<<<<<<", ">>>>>>>", "|||||||"].iter().any(|marker| line.starts_with(marker)) {
        return "";
    }
    let end = line.find(['=', ':', '{']).unwrap_or(line.len());
    let (head, rest) = line.split_at(end);
    let mut words = head.split_whitespace().map(|word| word.trim_matches('"'));
    let first = words.next().unwrap_or_default();
    let is_header = (rest.starts_with('{') || BLOCK_KEYWORDS.contains(&first))
        && is_word(first)
        && !head.starts_with('"');
    // `"user:password"` is no key, and the `=` that pads base64 assigns nothing.
    let is_key = is_word(first)
        && head.matches('"').count().is_multiple_of(2)
        && (rest.starts_with(": ") || head.starts_with('"') || rest.starts_with('='))
        && rest.contains(|it: char| !it.is_whitespace() && it != '=');
    match rest.get(1..) {
        _ if is_header && words.clone().all(is_word) => value_on_same_line(rest),
        Some(value) if is_key && words.next().is_none() => value.trim_start(),
        _ => line,
    }
}

/// What follows a block's opening brace.
fn value_on_same_line(rest: &str) -> &str {
    let inside = rest.trim_start_matches(['{', '=', ':']).trim_start();
    match inside.split_once('=') {
        Some((name, value)) if is_word(name.trim()) => value.trim_start(),
        _ => inside,
    }
}

/// The names after `root.`, as in `var.NAME`.
pub(super) fn references<'a>(text: &'a str, root: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(root)
        .skip(1)
        .filter_map(|rest| rest.strip_prefix('.')?.split(|it| !is_name_part(it)).next())
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_and_headers_stay_and_all_else_is_a_value() {
        let text = "resource \"a_b\" \"c\" {\n  x = \"one\n  y = <<EOT\n  z = two\n  EOT\n  \"three\",\n\
            <<<<<<< HEAD\n  inner { w = 4 }\n  \"k\": \"five\"\n  c2l4==\n}\n";
        let values = super::values(text, 0..text.len(), true);
        assert_eq!(
            values.into_iter().map(|it| &text[it]).collect::<Vec<_>>(),
            ["\"one", "<<EOT", "z = two", "EOT", "\"three\",", "4 }", "\"five\"", "c2l4=="]
        );
    }
}
