//! How a change is told: what it hits, from what to what, where it was made, and for whom.

use rustc_hash::FxHashMap;

use super::address::Address;
use super::arguments::Difference;
use super::side::{Managed, Pair};
use super::values::Change;
use crate::check::findings::Finding;
use crate::diagnostic::{Diagnostic, Label, Severity};
use crate::source::Span;
use crate::value::{Marks, Value};

pub(super) const MOST_CAUSES: usize = 4;
const STATEFUL_TYPES: &str = include_str!("../../rules/stateful-types.txt");
const HOLDS_DATA: &str = ", which holds data,";
const IN_ENVIRONMENT: &str = "environment: ";

fn is_stateful(type_name: &str) -> bool {
    STATEFUL_TYPES.lines().any(|line| line == type_name)
}

/// Whether a finding of `diff` is about a database, a disk, a bucket or the like.
pub(crate) fn holds_data(finding: &Finding) -> bool {
    finding.message.contains(HOLDS_DATA)
}

pub(super) fn subject(managed: &Managed<'_>, address: &Address) -> String {
    format!("`{address}`{}", if is_stateful(&managed.instance.type_name) { HOLDS_DATA } else { "" })
}

pub(super) fn change(Difference { path, old, new, is_block, .. }: &Difference) -> String {
    let show = |value: &Value| match value.is_known() {
        _ if value.is_null() => "unset".to_owned(),
        true => value.describe(),
        false => "a value not known before a plan".to_owned(),
    };
    if (old.deep_marks() | new.deep_marks()).has(Marks::SENSITIVE) {
        format!("the sensitive `{path}` changes")
    } else if *is_block {
        format!("the number of `{path}` blocks changes from {} to {}", show(old), show(new))
    } else if show(old) == show(new) {
        format!("`{path}` is worked out differently")
    } else {
        format!("`{path}` changes from {} to {}", show(old), show(new))
    }
}

pub(super) fn protected(
    mut diagnostic: Diagnostic,
    prevent_destroy: Option<Span>,
    change: Change,
) -> Diagnostic {
    let Some(span) = prevent_destroy else { return diagnostic };
    if change == Change::Certain {
        diagnostic.severity = Severity::Error;
    }
    diagnostic.label(span, "this makes the plan fail instead")
}

/// Moves a finding to the first of its places that the change edited, and names its environment.
pub(super) fn finish(
    pair: &Pair<'_>,
    mut diagnostic: Diagnostic,
    environment: Option<&str>,
) -> Diagnostic {
    let edited = diagnostic
        .labels
        .iter()
        .position(|label| is_edited(pair, label.span))
        .filter(|_| !is_edited(pair, diagnostic.span));
    if let Some(index) = edited {
        let span = diagnostic.labels.remove(index).span;
        let message = diagnostic
            .caption
            .replace("edited here".to_owned())
            .unwrap_or_else(|| "used here".to_owned());
        diagnostic
            .labels
            .insert(0, Label { span: std::mem::replace(&mut diagnostic.span, span), message });
    }
    environment
        .into_iter()
        .fold(diagnostic, |diagnostic, name| diagnostic.help(format!("{IN_ENVIRONMENT}{name}")))
}

/// Whether the line is one that the file did not have before. Old text counts as edited.
fn is_edited(pair: &Pair<'_>, span: Span) -> bool {
    let files = pair.old.program.project.files;
    let Some(file) = files.sources.get(span.file) else { return false };
    let Some(old) = files.parsed_source(&file.path).filter(|old| old.id != file.id) else {
        return true;
    };
    let (first, last) = (file.line_of(span.start) as usize, file.line_of(span.end) as usize);
    old.text != file.text
        && file.text.lines().take(last).skip(first - 1).any(|line| !old.text.contains(line.trim()))
}

/// One finding for a change that hits several environments alike.
pub(super) fn join_environments(diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut joined: Vec<Diagnostic> = Vec::new();
    let mut positions = FxHashMap::default();
    for diagnostic in diagnostics {
        let first =
            *positions.entry((diagnostic.span, diagnostic.message.clone())).or_insert(joined.len());
        let name = diagnostic
            .help
            .as_deref()
            .and_then(|help| help.lines().last()?.strip_prefix(IN_ENVIRONMENT));
        match (joined.get_mut(first), name) {
            (None, _) => joined.push(diagnostic),
            (Some(Diagnostic { help: Some(help), .. }), Some(name))
                if help.contains(IN_ENVIRONMENT) && !help.contains(name) =>
            {
                *help += &format!(", {name}")
            }
            (Some(_), _) => {}
        }
    }
    joined
}
