//! Tells commented-out code from a remark. Such code comes in fragments that no parser would take.

use crate::source::is_word;

/// Whether the text between a comment's opening and a marker makes the marker part of dead code.
pub(super) fn holds_marker(lead: &str, is_block_comment: bool) -> bool {
    let own_line = lead.rsplit('\n').next().unwrap_or(lead).trim_end();
    let is_comment_in_comment = own_line.ends_with('#') || own_line.ends_with("//");
    let before_it = own_line.trim_end_matches(['#', '/', '*']).trim();
    (is_comment_in_comment && (is_block_comment || before_it.is_empty())) || holds_code(lead)
}

/// Whether any line of some comments is code.
pub(super) fn holds_code(comments: &str) -> bool {
    comments.lines().any(|line| {
        let line = line.trim_start_matches(['#', '/', '*', ' ', '\t']);
        let own_comment = [" #", "\t#", " //", " /*", "*/"].iter().filter_map(|it| line.find(it));
        let line = line.get(..own_comment.min().unwrap_or(line.len())).unwrap_or(line);
        is_code(line.trim_end_matches(['#', '/']).trim())
    })
}

fn is_code(line: &str) -> bool {
    let is_quoted = |text: &str| text.len() > 1 && text.starts_with('"') && text.ends_with('"');
    let opens_with = |sign: char| {
        line.split_once(sign).is_some_and(|(key, _)| is_word(key.trim()) || is_quoted(key.trim()))
    };
    let is_header = |text: &str| {
        let mut words = text.split_whitespace();
        words.next().is_none_or(is_word) && words.all(is_quoted)
    };
    let element = line.trim_end_matches(',');
    let is_reference = element.split_once('.').is_some_and(|(root, steps)| {
        let is_root = ["var", "local", "module", "data", "each"].contains(&root);
        (is_root || (is_word(root) && root.contains('_'))) && !steps.contains(' ')
    });
    let is_call = element.ends_with(')') && element.split_once('(').is_some_and(|it| is_word(it.0));
    opens_with('=')
        || line.split_once('{').is_some_and(|(header, _)| is_header(header))
        || line.starts_with(['}', ']', ')'])
        || line.ends_with(['{', '[', '('])
        || (element.starts_with('[') && element.ends_with(']') && element.contains(['"', ',']))
        || is_quoted(element)
        || is_reference
        || is_call
        || element.parse::<i64>().is_ok()
}
