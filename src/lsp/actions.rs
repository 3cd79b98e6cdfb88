//! Quick fixes: a finding's own fix, and a comment that ignores its rule.

use std::path::Path;

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, CodeActionParams, Position, TextEdit,
    WorkspaceEdit,
};

use super::cursor;
use super::diagnostics::{diagnostic, range};
use super::documents::{Document, Documents, MARK};
use crate::diagnostic::{RuleId, Safety};
use crate::pipeline::findings::{FileHash, Finding, FindingFix};
use crate::settings::Resolver;
use crate::source::line_break;

const MARKER: &str = "terravet-ignore:";

/// The actions for the findings that touch the lines of the range. The editor does not show those
/// about `renames`, so there is nothing to ignore.
pub(super) fn offer(
    params: &CodeActionParams,
    [shown, renames]: [&[Finding]; 2],
    documents: &Documents,
    settings: &Resolver,
) -> Option<Vec<CodeActionOrCommand>> {
    let (path, document) = documents.find(&params.text_document.uri)?;
    let only = params.context.only.as_ref();
    if only.is_some_and(|kinds| !kinds.contains(&CodeActionKind::QUICKFIX)) {
        return None;
    }
    let hash = FileHash::of(document.text.as_bytes());
    let (mut fixes, mut ignores) = (Vec::new(), Vec::<CodeAction>::new());
    let all = shown.iter().map(|it| (it, true)).chain(renames.iter().map(|it| (it, false)));
    for (finding, is_shown) in all.filter(|(finding, _)| *finding.place.path == **path) {
        let lines = range(&finding.place, documents);
        if lines.end.line < params.range.start.line || params.range.end.line < lines.start.line {
            continue;
        }
        let action = |title, edits, is_preferred| CodeAction {
            title,
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: is_shown.then(|| vec![diagnostic(finding, documents)]),
            edit: Some(WorkspaceEdit::new([(document.uri.clone(), edits)].into())),
            is_preferred: Some(is_preferred),
            ..CodeAction::default()
        };
        if let Some(fix) = &finding.fix
            && let Some(edits) = edits(fix, path, hash, documents)
        {
            fixes.push(action(capitalised(&fix.title), edits, fix.safety == Safety::Safe));
        }
        if is_shown && can_ignore(&finding.rule, path, settings) {
            let edit = ignore(document, lines.start.line, &finding.rule);
            let title = format!("Ignore `{}` on this line", finding.rule);
            let action = action(title, vec![edit], false);
            if ignores.iter().all(|other| other.edit != action.edit) {
                ignores.push(action);
            }
        }
    }
    Some(fixes.into_iter().chain(ignores).map(CodeActionOrCommand::CodeAction).collect())
}

fn capitalised(title: &str) -> String {
    let mut characters = title.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// `None` if the fix was made for other text than the buffer's.
fn edits(
    fix: &FindingFix,
    path: &Path,
    hash: FileHash,
    documents: &Documents,
) -> Option<Vec<TextEdit>> {
    let edits = fix.edits.iter().map(|edit| {
        let is_current = *edit.place.path == *path && edit.file_hash == hash;
        is_current.then(|| TextEdit::new(range(&edit.place, documents), edit.text.clone()))
    });
    edits.collect()
}

fn can_ignore(rule: &RuleId, path: &Path, settings: &Resolver) -> bool {
    let has_comments = path.extension().is_none_or(|extension| extension != "json");
    has_comments
        && !matches!(rule.as_str(), "syntax-error" | "unused-ignore" | "malformed-ignore")
        && !settings.for_file(path).unignorable.contains(rule)
}

fn ignore(document: &Document, line: u32, rule: &RuleId) -> TextEdit {
    let insert = |at: usize, text| TextEdit::new(document.range(&(at..at)), text);
    let (text, end) = (&document.text, document.offset(Position::new(line, u32::MAX)));
    let ending = cursor::line_ending(text, end);
    if let Some(opening) = ending.inside {
        // A comment would become part of the heredoc, so it goes above the line that opens it.
        let start = document.offset(Position::new(document.position(opening).line, 0));
        let rest = text.get(start..).unwrap_or_default().trim_start_matches(MARK);
        let start = text.len() - rest.len();
        let indent: String = rest.chars().take_while(|it| matches!(it, ' ' | '\t')).collect();

        return insert(start, format!("{indent}# {MARKER} {rule}{}", line_break(text)));
    }
    let marker = ending.comment.and_then(|start| Some(start + text.get(start..end)?.find(MARKER)?));
    match marker {
        Some(at) => insert(at + MARKER.len(), format!(" {rule},")),
        None => insert(end, format!(" # {MARKER} {rule}")),
    }
}
