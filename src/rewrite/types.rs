//! A resource or a data source whose type has a new name.

use super::{Code, Rewrite, Subject, layout};
use crate::diagnostic::Edit;
use crate::module::is_override;
use crate::rule_files::successors::Change;
use crate::schema::Kind;
use crate::source::Span;

pub(super) fn rewrite<'a>(
    code: &Code<'a>,
    subject: Subject<'a>,
    change: &Change,
) -> Option<Rewrite> {
    let at = subject.block.labels.first()?.span;
    let edits = match change {
        Change::Type { to, can_move } if *can_move || subject.kind != Kind::Resource => {
            renaming(code, subject, to)
        }
        Change::Type { .. } | Change::ByHand(_) => None,
        _ => return None,
    };
    Some(Rewrite { at, edits })
}

fn renaming<'a>(code: &Code<'a>, subject: Subject<'a>, to: &str) -> Option<Vec<Edit>> {
    let (key @ (kind, old, name), text) = (subject.key(), &*subject.file.source);
    // A file that cannot be edited may refer to it too.
    let is_named_unseen = code
        .files
        .iter()
        .any(|it| (it.is_json() || it.tree.is_incomplete) && it.source.text.contains(old));
    if is_named_unseen || code.subjects.iter().any(|other| other.key() == (kind, to, name)) {
        return None;
    }
    let reads = code.reads.get(&key).into_iter().flatten().filter_map(|read| read.type_name);
    let names = subject.block.labels.first().into_iter().chain(reads);
    let mut edits: Vec<_> =
        names.map(|name| Edit { span: name.span, text: to.to_owned() }).collect();
    if kind == Kind::Resource && !is_override(text.name()) {
        let end = subject.block.span.end;
        // A comment on the closing line stays there, unless it may go on past that line.
        let rest = text.text.get(end as usize..)?.split(['\r', '\n']).next()?;
        let end = end + if rest.contains("/*") { 0 } else { rest.len() as u32 };
        let moved = format!("\n\nmoved {{\n  from = {old}.{name}\n  to   = {to}.{name}\n}}");
        edits.push(layout::edit(text, Span { start: end, end, ..subject.block.span }, &moved));
    }
    Some(edits)
}
