//! Renaming a declaration everywhere, or nowhere.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use lsp_types::{
    DocumentChanges, OneOf, OptionalVersionedTextDocumentIdentifier, Range, TextDocumentEdit,
    TextEdit, WorkspaceEdit,
};

use super::Spot;
use super::alignment::{self, Edit};
use super::refusals::Review;
use crate::lsp::index::{Mention, Role, Sort, Symbol};
use crate::module::is_override;
use crate::project::FileKind;
use crate::schema::Kind;
use crate::source::{FileId, SourceFile, Span, line_break};
use crate::syntax::{self, Grammar};
use crate::version::Comparison;

/// No release up to this one knows `moved` blocks.
const LAST_WITHOUT_MOVES: &str = "1.0.99";

fn refusal(symbol: &Symbol, why: &str) -> String {
    format!("cannot rename `{symbol}`: {why}")
}

impl Spot<'_> {
    fn review(&self) -> Result<(&Mention, Review<'_>, Arc<SourceFile>), String> {
        let named = self.named().first().copied().zip(self.snapshot.file_of(self.cursor));
        let Some(((mention, symbol), source)) = named else {
            let renamed = "variables, locals, outputs, resources, data sources and module calls";
            return Err(format!("only {renamed} can be renamed"));
        };
        if mention.role == Role::History {
            return Err(refusal(symbol, "this block tells of its past; rename its declaration"));
        }
        let review = Review::new(&self.snapshot, symbol, &source.path);
        review.of_old_name().map_err(|why| refusal(symbol, &why))?;
        Ok((mention, review, source))
    }

    /// The name that would be renamed, so that a refusal comes before a new one is typed.
    pub fn prepare_rename(&self) -> Result<Range, String> {
        let (mention, _, source) = self.review()?;
        Ok(self.documents.range_in(&source, mention.span))
    }

    /// With `has_versions`, the editor refuses the edit if a buffer has changed since.
    pub fn rename(&self, name: &str, has_versions: bool) -> Result<WorkspaceEdit, String> {
        let (_, review, _) = self.review()?;
        let files = match name == review.symbol.name {
            true => Vec::new(),
            false => self.edits(&review, name).map_err(|why| refusal(review.symbol, &why))?,
        };
        if has_versions {
            let document_changes = Some(DocumentChanges::Edits(files));
            return Ok(WorkspaceEdit { document_changes, ..WorkspaceEdit::default() });
        }
        let plain = files.into_iter().map(|TextDocumentEdit { text_document, edits }| {
            let edits = edits.into_iter().map(|edit| match edit {
                OneOf::Left(edit) => edit,
                OneOf::Right(annotated) => annotated.text_edit,
            });
            (text_document.uri, edits.collect())
        });
        Ok(WorkspaceEdit::new(plain.collect()))
    }

    fn edits(&self, review: &Review<'_>, name: &str) -> Result<Vec<TextDocumentEdit>, String> {
        let renamed = &Symbol { name: name.into(), ..review.symbol.clone() };
        review.of_new_name(renamed)?;
        // Earlier moves stay as they are, and lead on to the new one.
        let mentions = self.snapshot.index().of_symbol(review.symbol).iter();
        let names =
            mentions.filter(|it| it.role != Role::History).map(|it| (it.span, name.to_owned()));
        let mut by_file: BTreeMap<PathBuf, (Arc<SourceFile>, Vec<Edit>)> = BTreeMap::new();
        for edit in names.chain(self.moved_blocks(review.symbol, renamed)?) {
            let source = self.snapshot.file_of(edit.0).ok_or("generated code names it")?;
            by_file.entry(source.path.clone()).or_insert((source, Vec::new())).1.push(edit);
        }
        let files = by_file.into_iter().map(|(path, (source, mut edits))| {
            edits.sort_by_key(|(span, _)| span.start);
            edits.extend(alignment::after(&source, &edits).unwrap_or_default());
            edits.sort_by_key(|(span, _)| span.start);
            let fault = |why| format!("{} {why}", review.place(Span::new(source.id, 0..0)));
            let bytes = source.bytes();
            if self.snapshot.project().files.vfs.read(&path, bytes.len() as u64).ok() != Some(bytes)
            {
                return Err(fault("has just changed"));
            }
            if !still_parses(&source, &edits) {
                return Err(fault("would not parse"));
            }
            let uri = self.documents.uri(&path).ok_or_else(|| fault("has no URI"))?;
            let version = self.documents.0.get(&path).map(|document| document.version);
            let edits = edits.into_iter().map(|(span, text)| {
                OneOf::Left(TextEdit::new(self.documents.range_in(&source, span), text))
            });
            let text_document = OptionalVersionedTextDocumentIdentifier { uri, version };
            Ok(TextDocumentEdit { text_document, edits: edits.collect() })
        });
        files.collect()
    }

    /// One under the declaration, and under its twin if OpenTofu has a file of its own.
    fn moved_blocks(&self, old: &Symbol, new: &Symbol) -> Result<Vec<Edit>, String> {
        if !matches!(old.sort, Sort::Call | Sort::Resource(Kind::Resource, _)) {
            return Ok(Vec::new());
        }
        let project = self.snapshot.project();
        let modules = || project.modules.iter().filter(|loaded| *loaded.folder == *old.home);
        let mut required = modules().flat_map(|loaded| &loaded.module.version_requirements);
        if let Ok(last) = LAST_WITHOUT_MOVES.parse()
            && required.any(|it| !it.allowed.allows_any(Comparison::Greater, &last))
        {
            return Err("it needs a `moved` block, and so Terraform 1.1 or later".to_owned());
        }
        let (parsed, mut edits) = (project.files.all_parsed(), Vec::new());
        let mentions = self.snapshot.index().of_symbol(old).iter();
        for Mention { span, .. } in mentions.filter(|it| it.role == Role::Declaration) {
            let file = parsed.iter().map(|it| &it.file).find(|it| it.source.id == span.file);
            let Some(file) = file.filter(|it| !is_override(it.source.name())) else { continue };
            if file.is_json() {
                return Err(
                    "it needs a `moved` block, which terravet does not write in JSON".into()
                );
            }
            let block = file.tree.body.blocks.iter().find(|block| block.span.contains(*span));
            edits.extend(
                block.map(|block| moved_block(&file.source, block.span.end as usize, [old, new])),
            );
        }
        if edits.is_empty() {
            Err("only an override file declares it".to_owned())
        } else {
            Ok(edits)
        }
    }
}

/// It goes after the block that ends at `end`, or last in the file if more follows on that line.
fn moved_block(source: &SourceFile, end: usize, [old, new]: [&Symbol; 2]) -> Edit {
    let text = &source.text;
    let rest = text.get(end..).and_then(|rest| rest.lines().next()).unwrap_or_default();
    let at = if rest.is_empty() { end } else { text.trim_end_matches(['\r', '\n']).len() };
    let block = format!("\n\nmoved {{\n  from = {old}\n  to   = {new}\n}}");
    (Span::new(source.id, at..at), block.replace('\n', line_break(text)))
}

/// The edits are in order.
fn still_parses(source: &SourceFile, edits: &[Edit]) -> bool {
    let Some(text) = alignment::applied(source, edits) else { return false };
    let grammar = FileKind::of(&source.path).map_or(Grammar::Variables, FileKind::grammar);
    let edited = SourceFile::new(FileId::default(), source.path.clone(), text.into_bytes());
    syntax::parse(&edited, grammar).1.len() <= syntax::parse(source, grammar).1.len()
}
