//! Blocks that become an argument.

use super::members::Member;
use super::{Rewrite, layout};
use crate::diagnostic::Edit;
use crate::module::each_reference;
use crate::source::{SourceFile, Span};
use crate::syntax::{Block, Expr, ExprKind};

/// A `for` that gives the text at `result` for each element of a `dynamic` block. `inside` are the
/// expressions in that text.
pub(super) fn as_loop<'a>(
    text: &SourceFile,
    dynamic: &Block,
    result: Span,
    inside: impl Iterator<Item = &'a Expr>,
) -> Option<String> {
    let iterator = match dynamic.body.attribute("iterator").map(|it| &it.value.kind) {
        Some(ExprKind::Reference(name, _)) => &name.text,
        _ => &dynamic.labels.first()?.text,
    };
    let mut uses = Vec::new();
    for expr in inside {
        each_reference(expr, |_, root, steps| {
            if root.text == *iterator {
                uses.push(
                    steps
                        .first()
                        .and_then(|step| Some((root.span.to(step.span), &step.attribute()?.text))),
                );
            }
        });
    }
    let mut uses: Vec<_> = uses.into_iter().collect::<Option<_>>()?;
    uses.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
    let mut code = text.slice(result).to_owned();
    for (span, part) in &uses {
        let range = (span.start - result.start) as usize..(span.end - result.start) as usize;
        code.get(range.clone())?;
        code.replace_range(range, &format!("{iterator}_{part}"));
    }
    let key = uses.iter().any(|(_, part)| *part == "key").then(|| format!("{iterator}_key, "));
    let collection = &dynamic.body.attribute("for_each")?.value;
    let collection = match collection.kind {
        ExprKind::Conditional(_) => format!("({})", text.slice(collection.span)),
        _ => text.slice(collection.span).to_owned(),
    };
    let indent = layout::indent(text, dynamic.span.start);
    let code = layout::reindented(&code, layout::indent(text, result.start), indent);
    let collection = layout::reindented(&collection, &format!("{indent}  "), indent);
    Some(format!("[for {}{iterator}_value in {collection} : {code}]", key.unwrap_or_default()))
}

/// From its opening brace to its closing one. `None` if it holds a block, as no object can.
fn braces(text: &SourceFile, block: &Block) -> Option<Span> {
    let rest = Span { start: block.header.end, ..block.span };
    let start = rest.start + text.slice(rest).find('{')? as u32;
    block.body.blocks.is_empty().then_some(Span { start, ..rest })
}

/// The objects that one block stands for, and whether that text is a list of them.
fn objects(text: &SourceFile, member: &Member<'_>) -> Option<(String, bool)> {
    let Member::Block { block, dynamic } = member else { return None };
    let inside = block.body.attributes.iter().map(|it| &it.value);
    let own = braces(text, block)?;
    let Some(dynamic) = dynamic else { return Some((text.slice(own).to_owned(), false)) };
    // The comments between the two pairs of braces would have no place.
    let around = [Span { end: own.start, ..dynamic.span }, Span { start: own.end, ..dynamic.span }];
    let lines = around.iter().flat_map(|it| text.slice(*it).lines());
    let kept = text.slice(dynamic.body.attribute("for_each")?.value.span);
    let comments = lines
        .filter_map(|line| line.find(" # ").or(line.find("// ")).and_then(|at| line.get(at..)));
    let comments: Vec<_> = comments.filter(|it| !kept.contains(it)).map(str::trim).collect();
    let (code, indent) =
        (as_loop(text, dynamic, own, inside)?, layout::indent(text, dynamic.span.start));
    let comments: String = comments.iter().map(|it| format!("\n{indent}  {it}")).collect();
    Some((
        if comments.is_empty() {
            code
        } else {
            code.replacen("[for", &format!("[{comments}\n{indent}  for"), 1)
        },
        true,
    ))
}

pub(super) fn object(text: &SourceFile, found: &[Member<'_>]) -> Option<Rewrite> {
    let first = found.first().filter(|it| matches!(it, Member::Block { .. }))?;
    let at = first.name(text);
    let edit = |(code, is_list): (String, bool)| {
        let code = if is_list { format!("one({code})") } else { code };
        vec![layout::edit(text, first.span(), &format!("{} = {code}", text.slice(at)))]
    };
    Some(Rewrite { at, edits: objects(text, first).filter(|_| found.len() == 1).map(edit) })
}

/// Each block has the one rewrite of them all.
pub(super) fn list(text: &SourceFile, found: &[Member<'_>]) -> Vec<Rewrite> {
    let edits = list_edits(text, found);
    let blocks = found.iter().filter(|it| matches!(it, Member::Block { .. }));
    blocks.map(|it| Rewrite { at: it.name(text), edits: edits.clone() }).collect()
}

fn list_edits(text: &SourceFile, found: &[Member<'_>]) -> Option<Vec<Edit>> {
    let (first, later) = found.split_first()?;
    let outer = layout::indent(text, first.span().start);
    let mut parts = Vec::new();
    for (index, member) in found.iter().enumerate() {
        let (span, (code, is_list)) = (member.span(), objects(text, member)?);
        // The first block's comments stay where they are.
        let above = layout::comments_above(text, span).1.into_iter().filter(|_| index > 0);
        let remark = layout::remark(text, span).filter(|_| index > 0);
        let comments: String = above.chain(remark).map(|line| format!("{line}\n")).collect();
        parts.push((
            comments + &layout::reindented(&code, layout::indent(text, span.start), ""),
            is_list,
        ));
    }
    let enclosed = |opening: &str, items: Vec<String>, closing: &str| {
        let items: String =
            items.iter().map(|it| format!("\n  {},", layout::reindented(it, "", "  "))).collect();
        format!("{opening}{items}\n{closing}")
    };
    let lists = parts.chunk_by(|a, b| !a.1 && !b.1).map(|run| match run {
        [(code, true)] => code.clone(),
        _ => enclosed("[", run.iter().map(|(code, _)| code.clone()).collect(), "]"),
    });
    let code = match <[String; 1]>::try_from(lists.collect::<Vec<_>>()) {
        Ok([only]) => only,
        Err(all) => enclosed("concat(", all, ")"),
    };
    let code =
        format!("{} = {}", text.slice(first.name(text)), layout::reindented(&code, "", outer));
    let mut edits = vec![layout::edit(text, first.span(), &code)];
    for member in later {
        let mut removal = layout::removal_with_comments(text, member.span());
        removal.span.start = removal.span.start.max(edits.last()?.span.end);
        edits.push(removal);
    }
    Some(edits)
}
