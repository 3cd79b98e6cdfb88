//! Reads ignore comments: ours, and TFLint's.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::dead_code;
use crate::module::ParsedFile;
use crate::settings::Selector;
use crate::source::{SourceFile, Span, Str};
use crate::syntax::{Body, ExprKind};

pub(super) struct IgnoreComment {
    pub is_for_tflint: bool,
    /// The whole comment.
    pub span: Span,
    /// Nothing but the marker and the names is in the comment.
    pub is_bare: bool,
    pub names: Vec<(Str, Span)>,
    pub lines: RangeInclusive<u32>,
    pub flaws: Vec<(Flaw, Span)>,
}

#[derive(Clone, Copy)]
pub(super) enum Flaw {
    NoName,
    /// `all` or a group's name that may be a word of a remark. It is not among the names.
    NameOrProse,
    /// A blank line lies between the comment and what it covers.
    SetApart,
    /// JSON has nothing but the form for the whole file.
    NotForFile,
}

const WHOLE_FILE: RangeInclusive<u32> = 0..=u32::MAX;

pub(super) fn read(file: &ParsedFile) -> Vec<IgnoreComment> {
    let source = &*file.source;
    if memchr::memmem::find(source.text.as_bytes(), b"t-ignore").is_none() {
        return Vec::new();
    }
    let is_json = source.name().ends_with(".json");
    let in_json = if is_json { json_comments(source, &file.tree.body) } else { Vec::new() };
    let mut ends = None;
    let mut found = Vec::new();
    // What lies between the comment in hand and the first code after it, so we go backwards.
    let (mut next_comment, mut below) = (Span::new(source.id, 0..0), Below::default());
    for &span in if is_json { &in_json } else { &file.tree.comments }.iter().rev() {
        let after = source.text.get(span.end as usize..).unwrap_or_default();
        let gap = after.get(..after.len() - after.trim_start().len()).unwrap_or_default();
        let next = span.end + gap.len() as u32;
        if next == next_comment.start {
            below.has_dead_code |= dead_code::holds_code(source.slice(next_comment));
        } else {
            below = Below { code: next, ..Below::default() };
        }
        below.has_blank_line |= gap.matches('\n').count() > 1;
        next_comment = span;

        let line = source.line_of(span.start);
        for tool in ["terravet", "tflint"] {
            let Some((mut comment, is_for_file)) = parse(source, span, tool) else { continue };
            comment.lines = if is_for_file {
                WHOLE_FILE
            } else if is_json {
                comment.names.clear();
                comment.flaws = vec![(Flaw::NotForFile, span)];
                line..=line
            } else if comment.is_for_tflint {
                line..=line + 1
            } else if is_alone(source, span) && below.is_covered(source) {
                comment.flaws.extend(below.has_blank_line.then_some((Flaw::SetApart, span)));
                let ends = ends.get_or_insert_with(|| item_ends(&file.tree.body));
                let end = ends.get(&below.code).copied().unwrap_or(below.code);
                source.line_of(below.code)..=source.line_of(end)
            } else {
                line..=line
            };
            found.push(comment);
        }
    }
    found
}

/// What follows a comment, as far as the next code.
#[derive(Default)]
struct Below {
    /// Where that code starts.
    code: u32,
    has_dead_code: bool,
    has_blank_line: bool,
}

impl Below {
    /// Not if the comment was written for code that is commented out, or is the last in its block.
    fn is_covered(&self, source: &SourceFile) -> bool {
        let first = source.text.as_bytes().get(self.code as usize);
        !self.has_dead_code && first.is_some_and(|first| !b"}])".contains(first))
    }
}

/// JSON has no comments, but Terraform passes over a block's property named `//`.
fn json_comments(source: &SourceFile, top: &Body) -> Vec<Span> {
    let attributes = top.with_nested().flat_map(|body| &body.attributes);
    let mut arguments: Vec<_> = attributes.map(|attribute| attribute.span).collect();
    arguments.sort_unstable_by_key(|span| span.start);
    let comment = |(at, key): (usize, &str)| {
        let (before, rest) = source.text.split_at_checked(at)?;
        let value = rest.strip_prefix(key)?.trim_start().strip_prefix(':')?;
        let value = value.trim_start().strip_prefix('"')?;
        let start = source.text.len() - value.len();
        let span = Span::new(source.id, start..start + value.find('"')?);
        let nearest = arguments.get(arguments.partition_point(|it| it.end <= span.start));
        let is_data = nearest.is_some_and(|argument| argument.contains(span));
        (before.trim_end().ends_with(['{', ',']) && !is_data).then_some(span)
    };
    source.text.match_indices("\"//\"").filter_map(comment).collect()
}

/// Whether no code comes before the comment on its line.
pub(super) fn is_alone(source: &SourceFile, comment: Span) -> bool {
    let before = source.text.get(..comment.start as usize).unwrap_or_default();
    let before = before.trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with('\n')
}

/// Also says whether the comment is for the whole file.
fn parse(source: &SourceFile, span: Span, tool: &str) -> Option<(IgnoreComment, bool)> {
    let text = source.slice(span);
    let is_for_tflint = tool == "tflint";
    let (before, rest) = text.match_indices(tool).find_map(|(at, _)| {
        let (before, rest) = text.split_at_checked(at)?;
        let rest = rest.strip_prefix(tool)?.strip_prefix("-ignore")?;
        // Prose that mentions our marker is not an order.
        let opens = before.trim_end().chars().next_back().is_none_or(|it| "#/*".contains(it));
        let has_list = || rest.trim_start_matches("-file").trim_start().starts_with(':');
        (if is_for_tflint { has_list() } else { opens }).then_some((before, rest))
    })?;
    let is_block_comment = before.starts_with("/*");
    let lead = before.trim_start_matches(['#', '/', '*']);
    // After live code, a second comment is about that code unless the first has taken its place.
    let may_be_dead = is_alone(source, span) || lead.contains(" = ") || lead.contains('\n');
    if may_be_dead && dead_code::holds_marker(lead, is_block_comment) {
        return None;
    }
    let (rest, is_for_file) = rest.strip_prefix("-file").map_or((rest, false), |rest| (rest, true));

    let mut names: Vec<(Str, Span)> = Vec::new();
    let mut list = rest.trim_start_matches([' ', '\t']).strip_prefix(':');
    let mut tail = rest;
    while let Some(rest) = list.map(|list| list.trim_start_matches([' ', '\t'])) {
        let end = rest.find(|it: char| it.is_whitespace() || ",#/*;(".contains(it));
        let (name, after) = rest.split_at_checked(end.unwrap_or(rest.len()))?;
        if !name.is_empty() {
            let start = span.end as usize - rest.len();
            names.push((name.into(), Span::new(span.file, start..start + name.len())));
        }
        tail = after;
        list = after.trim_start_matches([' ', '\t']).strip_prefix(',');
    }
    let is_bare = matches!(before.trim(), "#" | "//") && tail.trim().is_empty();
    let mut flaws = Vec::from_iter(names.is_empty().then_some((Flaw::NoName, span)));
    if runs_into_prose(&names, tail) {
        // TFLint reads up to the comma, so to it `all callers` is one name.
        let doubted = usize::from(!is_for_tflint)..;
        let is_wide = |name: &Str| !matches!(Selector::new(name), Selector::Rule(_));
        let wide = names.extract_if(doubted, |(name, _)| is_wide(name));
        flaws.extend(wide.map(|(_, span)| (Flaw::NameOrProse, span)));
    }
    if is_for_tflint {
        // Its list goes on after a remark, as in `a (for now), b`.
        let list = tail.split(['\n', '*', '/', '#']).next().unwrap_or_default();
        names.extend(list.split(',').skip(1).map(|name| (name.trim().into(), span)));
    }
    let is_bare = is_bare && flaws.is_empty();
    let comment = IgnoreComment { is_for_tflint, span, is_bare, names, lines: WHOLE_FILE, flaws };
    Some((comment, is_for_file))
}

/// Whether the last names may be the first words of a remark, as in `unused, values come from CI`.
fn runs_into_prose(names: &[(Str, Span)], tail: &str) -> bool {
    let Some((last, _)) = names.last().filter(|(last, _)| !last.contains(['-', '_'])) else {
        return false;
    };
    let tail = tail.lines().next().unwrap_or_default().trim_start();
    let is_set_off = tail.chars().next().is_none_or(|first| "-–—#/*;:(".contains(first));
    !is_set_off || Selector::known(last, []).is_err()
}

/// Where each block, argument, object item and list element ends, by where it starts.
fn item_ends(top: &Body) -> FxHashMap<u32, u32> {
    let mut ends = FxHashMap::default();
    let mut add = |span: Span| {
        ends.entry(span.start).or_insert(span.end);
    };
    for body in top.with_nested() {
        body.blocks.iter().for_each(|block| add(block.span));
        for attribute in &body.attributes {
            add(attribute.span);
            attribute.value.walk(&mut |expr, _| match &expr.kind {
                ExprKind::Object(items) => {
                    items.iter().for_each(|item| add(item.key.span.to(item.value.span)));
                }
                ExprKind::Tuple(elements) => elements.iter().for_each(|it| add(it.span)),
                ExprKind::Call(call) => call.arguments.iter().for_each(|it| add(it.span)),
                _ => {}
            });
        }
    }
    ends
}
