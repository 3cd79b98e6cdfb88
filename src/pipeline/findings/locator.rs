//! Looks spans up in their files.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::excerpt::{self, Wanted};
use super::{Excerpt, FileHash, Finding, FindingEdit, FindingFix, Place, Related, stable_hash};
use crate::diagnostic::{DeploymentName, Diagnostic, Fix, RuleId};
use crate::module::ParsedFile;
use crate::secrets::{Nearby, Ranges, Secrets};
use crate::source::{FileId, SourceFile, Sources, Span, paths};
use crate::syntax::{Block, File};
use crate::value::{Marks, hash_of};

/// A file that some finding points into.
pub(super) struct Text {
    pub source: Arc<SourceFile>,
    pub name: Arc<str>,
    pub path: Arc<Path>,
    /// What no output may show.
    pub secrets: Ranges,
    pub is_data_file: bool,
    /// A flag or an environment variable with a secret. A place in it would serve nobody, and would
    /// tell of the secret.
    pub is_secret_input: bool,
    /// What no hash may hold, which is the same wherever the output goes.
    unhashable: Ranges,
    tree: Option<Arc<File>>,
    hash: OnceCell<FileHash>,
}

pub(super) struct Locator<'a> {
    sources: &'a Sources,
    working_folder: &'a Path,
    trees: FxHashMap<FileId, &'a Arc<File>>,
    secrets: &'a [Secrets],
    texts: FxHashMap<FileId, Rc<Text>>,
}

impl<'a> Locator<'a> {
    pub fn new(
        sources: &'a Sources,
        files: &'a [ParsedFile],
        secrets: &'a [Secrets],
        working_folder: &'a Path,
    ) -> Self {
        let trees = files.iter().map(|file| (file.source.id, &file.tree)).collect();
        Self { sources, working_folder, trees, secrets, texts: FxHashMap::default() }
    }

    pub fn text(&mut self, id: FileId) -> Option<Rc<Text>> {
        if let Some(text) = self.texts.get(&id) {
            return Some(Rc::clone(text));
        }
        let source = self.sources.get(id)?;
        let ranges = |marks| self.secrets.iter().flat_map(|it| it.ranges(&source, marks)).collect();
        let secrets: Ranges = ranges(Marks::HIDDEN);
        let is_input = self.secrets.iter().any(|secrets| secrets.is_given_as_text(id));
        let text = Rc::new(Text {
            name: paths::relative(self.working_folder, &source.path).into(),
            path: source.path.as_path().into(),
            is_secret_input: is_input && secrets.meets(0..source.text.len()),
            secrets,
            unhashable: ranges(Marks::UNHASHABLE),
            is_data_file: self.secrets.iter().any(|secrets| secrets.is_data_file(id)),
            tree: self.trees.get(&id).map(|&tree| Arc::clone(tree)),
            hash: OnceCell::new(),
            source,
        });
        self.texts.insert(id, Rc::clone(&text));
        Some(text)
    }

    /// The only way from a diagnostic to an output, so the one place that words and masks.
    pub fn finding(&mut self, mut diagnostic: Diagnostic) -> Option<Finding> {
        let (mut message, mut help) = (diagnostic.message.to_string(), diagnostic.worded_help());
        self.mask_words(&mut diagnostic, [&mut message].into_iter().chain(&mut help));
        let (severity, claim) = (diagnostic.severity(), hash_of(&diagnostic.message));
        let names_its_address = diagnostic.names_its_address();
        let mut particulars = std::mem::take(&mut diagnostic.particulars);
        particulars.sort();
        particulars.dedup();
        let deployments = diagnostic.deployments.iter().map(|it| DeploymentName {
            root: paths::relative(self.working_folder, &it.root).into(),
            ..DeploymentName::clone(it)
        });
        let deployments = deployments.collect::<BTreeSet<_>>().into_iter().collect();
        let text = self.text(diagnostic.span.file)?;
        let excerpts = self.excerpts(&diagnostic);
        let Diagnostic { rule, span, labels, address, fix, .. } = diagnostic;
        let related = labels.into_iter().filter_map(|label| {
            let place = self.text(label.span.file)?.place(label.span);
            Some(Related { place, message: label.message })
        });
        let related = related.collect();
        let inputs = diagnostic.inputs.iter().filter_map(|it| Some(self.text(it.file)?.place(*it)));
        let inputs = inputs.collect();
        let line = excerpt::words_around(&text.source, &text.unhashable, span.start);
        let names = text.tree.iter().flat_map(|tree| block_names(tree, span));
        let fingerprint = fingerprint(names, &rule, &line);
        let text_hash = stable_hash([&*excerpt::words_at(&text.source, &text.unhashable, span)]);
        let (place, fix) = (text.place(span), fix.and_then(|fix| self.fix(fix)));
        Some(Finding {
            rule,
            reviewed_rule: diagnostic.reviewed_rule,
            severity,
            message,
            claim,
            place,
            related,
            inputs,
            help,
            deployments,
            address,
            caused_by: diagnostic.caused_by,
            is_grave: diagnostic.is_grave,
            names_its_address,
            fix,
            excerpts,
            fingerprint,
            text_hash,
            particulars,
        })
    }

    fn mask_words<'w>(
        &mut self,
        diagnostic: &'w mut Diagnostic,
        worded: impl Iterator<Item = &'w mut String>,
    ) {
        let texts: Vec<_> =
            diagnostic.places().filter_map(|it| Some((self.text(it.file)?, it))).collect();
        let mut nearby = Nearby::default();
        for (text, span) in &texts {
            nearby.add(&text.source, &text.secrets, *span);
        }
        let Diagnostic { caption, labels, fix, .. } = diagnostic;
        let labels = labels.iter_mut().map(|label| &mut label.message);
        let title = fix.iter_mut().map(|fix| &mut fix.title);
        for words in worded.chain(caption).chain(labels).chain(title) {
            nearby.mask(words);
        }
    }

    fn fix(&mut self, fix: Fix) -> Option<FindingFix> {
        let mut texts = fix.edits.iter().filter_map(|edit| self.text(edit.span.file));
        let shows_secret = texts.any(|text| text.is_given_away_by(&fix));
        let edits = fix.edits.into_iter().map(|edit| {
            // Other programs read a data file too, and we cannot prove an edit of one.
            let text =
                self.text(edit.span.file).filter(|it| !it.is_data_file && !it.is_secret_input)?;
            let (place, file_hash) = (text.place(edit.span), text.hash());
            Some(FindingEdit { place, text: edit.text, file_hash })
        });
        let edits = edits.collect::<Option<_>>()?;
        Some(FindingFix { title: fix.title, safety: fix.safety, edits, shows_secret })
    }

    fn excerpts(&mut self, diagnostic: &Diagnostic) -> Vec<Excerpt> {
        let caption = diagnostic.caption.as_deref();
        let primary = Wanted { span: diagnostic.span, caption, is_primary: true };
        let mut by_file = vec![(diagnostic.span.file, vec![primary])];
        for label in &diagnostic.labels {
            let wanted =
                Wanted { span: label.span, caption: Some(&label.message), is_primary: false };
            match by_file.iter_mut().find(|(file, _)| *file == label.span.file) {
                Some((_, marks)) => marks.push(wanted),
                None => by_file.push((label.span.file, vec![wanted])),
            }
        }
        let of_files =
            by_file.iter().filter_map(|(id, marks)| Some(self.text(*id)?.excerpts(marks)));
        let mut excerpts: Vec<_> = of_files.flatten().collect();
        excerpts.sort_by_key(|excerpt| !excerpt.marks.iter().any(|mark| mark.is_primary));
        excerpts
    }
}

pub(super) fn fingerprint<'a>(
    block: impl Iterator<Item = &'a str>,
    rule: &'a RuleId,
    line: &'a str,
) -> u64 {
    stable_hash(block.chain([rule.as_str(), line]))
}

fn block_around(tree: &File, span: Span) -> Option<&Block> {
    let blocks = &tree.body.blocks;
    let block = blocks.get(blocks.partition_point(|block| block.span.end <= span.start))?;
    block.span.contains(span).then_some(block)
}

/// The keyword and labels of the top-level block that holds `span`.
pub(super) fn block_names(tree: &File, span: Span) -> impl Iterator<Item = &str> {
    let block = block_around(tree, span).into_iter();
    let names = block.flat_map(|block| [&block.keyword].into_iter().chain(&block.labels));
    names.map(|name| name.text.as_str())
}

impl Text {
    fn place(&self, span: Span) -> Place {
        let span = if self.is_secret_input { Span::default() } else { span };
        Place {
            file: Arc::clone(&self.name),
            start: self.source.position(span.start),
            end: self.source.position(span.end),
            bytes: (span.start, span.end),
            path: Arc::clone(&self.path),
        }
    }

    fn hash(&self) -> FileHash {
        *self.hash.get_or_init(|| FileHash::of(&self.source.bytes()))
    }

    /// The top-level block that holds `span`.
    pub fn block_around(&self, span: Span) -> Option<&Block> {
        block_around(self.tree.as_ref()?, span)
    }
}
