//! Reads and parses each file of a group once, whichever thread asks.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::terragrunt::Literals;
use super::{FileKind, Group, Trees, first_hcl, templates};
use crate::bug;
use crate::diagnostic::{Diagnostic, Doubt, RuleId};
use crate::expression::{Documents, FileError, LARGEST_DATA_FILE, MOST_LISTED_FILES};
use crate::memo::Memo;
use crate::module::ParsedFile;
use crate::settings::Resolver;
use crate::source::{
    Confined, EntryKind, GitIgnores, LFS_POINTER, SourceFile, Sources, Span, Vfs, paths,
};
use crate::syntax::{self, File, Grammar};

pub(super) const LARGEST_FILE: u64 = 32 << 20;

/// Why a file's bytes only stand in for its text, if they do.
pub(super) fn why_absent(bytes: &[u8]) -> Option<&'static str> {
    if bytes.starts_with(b"\0GITCRYPT") {
        return Some("it is encrypted with git-crypt");
    }
    bytes.starts_with(LFS_POINTER).then_some("Git LFS has not fetched it")
}

pub(crate) struct Files<'a> {
    pub vfs: &'a dyn Vfs,
    pub sources: &'a Sources,
    pub documents: Documents,
    /// Those of Terragrunt's files, while every value counts as secret.
    pub(super) literals: Literals,
    /// By repository.
    pub(super) git_ignores: Memo<PathBuf, Arc<GitIgnores>>,
    parsed: Memo<PathBuf, Arc<Parsed>>,
    data: Memo<PathBuf, Result<Arc<SourceFile>, FileError>>,
    listings: Memo<PathBuf, Result<Vec<String>, FileError>>,
    unlisted: Memo<PathBuf, ()>,
    trees: Option<&'a Trees>,
}

/// A file that could not be read has an empty, incomplete tree.
pub(crate) struct Parsed {
    pub file: ParsedFile,
    pub diagnostics: Vec<Diagnostic>,
}

/// Why a folder's files are not known.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unlisted {
    LeadsOutside,
    Failed(ErrorKind),
}

impl<'a> Files<'a> {
    pub fn new(vfs: &'a dyn Vfs, sources: &'a Sources) -> Self {
        Self {
            vfs,
            sources,
            documents: Memo::default(),
            literals: Literals::default(),
            git_ignores: Memo::default(),
            parsed: Memo::default(),
            data: Memo::default(),
            listings: Memo::default(),
            unlisted: Memo::default(),
            trees: None,
        }
    }

    /// Takes from `trees` the files that still hold their text, and adds the rest to them.
    pub fn reusing(self, trees: Option<&'a Trees>) -> Self {
        Self { trees, ..self }
    }

    /// Has the file read again on its next use.
    pub fn forget(&self, path: &Path) {
        self.data.forget(&path.into());
        if let Some(parsed) = self.parsed.forget(&path.into()) {
            self.sources.release(parsed.file.source.id);
        }
    }

    /// `confine_to` refuses a path that a symbolic link takes outside that folder.
    pub fn parse(&self, path: &Path, grammar: Grammar, confine_to: Option<&Path>) -> Arc<Parsed> {
        self.parsed.get(path.into(), || {
            if confine_to.is_some() {
                self.unlisted.get(path.into(), || ());
            }
            if confine_to.is_some_and(|root| self.escapes(path, root)) {
                return self.unread(
                    path,
                    RuleId::UNREADABLE_FILE,
                    "it is a link to a file outside the repository",
                );
            }
            match self.vfs.read(path, LARGEST_FILE) {
                Ok(bytes) if let Some(reason) = why_absent(&bytes) => {
                    self.unread(path, RuleId::UNREADABLE_FILE, reason)
                }
                Err(error) if error.kind() == ErrorKind::Unsupported => {
                    self.unread(path, RuleId::UNREADABLE_FILE, &error.to_string())
                }
                Ok(bytes) => {
                    if let Some(parsed) = self.trees.and_then(|it| it.find(path, grammar, &bytes)) {
                        self.sources.adopt(Arc::clone(&parsed.file.source));
                        return parsed;
                    }
                    let source = match self.trees {
                        Some(trees) => self.sources.adopt(trees.source(path, bytes)),
                        None => self.sources.add(path, bytes),
                    };
                    let (tree, diagnostics) =
                        bug::in_file(source.id, || syntax::parse(&source, grammar));
                    if templates::is_template(&source, &diagnostics)
                        || (!diagnostics.is_empty() && first_hcl::is_written_in(&source))
                    {
                        return self.template(path);
                    }
                    if !diagnostics.is_empty() && self.holds_only_a_path(&source) {
                        let reason = "it holds only the path of another file, which is how git \
                            checks out a link where `core.symlinks` is off";
                        return self.unreadable(path, reason);
                    }
                    let file = ParsedFile { source, tree: Arc::new(tree) };
                    let parsed = Arc::new(Parsed { file, diagnostics });
                    self.trees.inspect(|trees| trees.keep(&parsed, grammar));
                    parsed
                }
                Err(error) if error.kind() == ErrorKind::FileTooLarge => self.unread(
                    path,
                    RuleId::LIMIT_EXCEEDED,
                    &format!("it is over {} MiB", LARGEST_FILE >> 20),
                ),
                Err(error) => {
                    let reason = match error.kind() {
                        ErrorKind::InvalidInput => "it is not a regular file".to_owned(),
                        _ if self.is_link_loop(path) => "its links form a loop".to_owned(),
                        ErrorKind::NotFound => {
                            "it does not exist, or is a link to nothing".to_owned()
                        }
                        kind => kind.to_string(),
                    };
                    if self.stops_terraform(path, confine_to) {
                        self.unreadable(path, &reason)
                    } else {
                        self.unread(path, RuleId::UNREADABLE_FILE, &reason)
                    }
                }
            }
        })
    }

    fn holds_only_a_path(&self, SourceFile { path, text, .. }: &SourceFile) -> bool {
        let target = path.parent().map(|folder| paths::absolute(folder, text.as_str()));
        !text.contains('\n')
            && target.is_some_and(|it| FileKind::of(&it).is_some() && self.vfs.kind(&it).is_some())
    }

    pub fn parse_loose(&self, group: &Group, settings: &Resolver) {
        group.loose_files.par_iter().for_each(|path| {
            let Some(kind) = FileKind::of(path) else { return };
            self.parse(path, kind.grammar(), Some(&settings.for_file(path).repository_root));
        });
    }

    /// Records a folder that could not be listed.
    pub fn refuse(&self, path: &Path, why: Unlisted, root: &Path) {
        let passed_over = |reason: &str| self.unread(path, RuleId::UNREADABLE_FILE, reason);
        self.parsed.get(path.into(), || match why {
            Unlisted::LeadsOutside => passed_over("it leads outside the repository"),
            Unlisted::Failed(kind) if self.may_come_later(path, root) => {
                passed_over(&kind.to_string())
            }
            Unlisted::Failed(kind) => self.unreadable(path, &kind.to_string()),
        });
    }

    /// Records a template beside a module's files, and gives what stands in for it.
    pub(super) fn unrendered(&self, path: &Path) -> ParsedFile {
        self.parsed.get(path.into(), || self.template(path)).file.clone()
    }

    fn template(&self, path: &Path) -> Arc<Parsed> {
        let source = self.sources.add(path, Vec::new());
        let tree = Arc::new(File { is_incomplete: true, is_template: true, ..File::default() });
        Arc::new(Parsed { file: ParsedFile { source, tree }, diagnostics: Vec::new() })
    }

    /// For what we pass over, though Terraform may well read it.
    fn unread(&self, path: &Path, rule: RuleId, reason: &str) -> Arc<Parsed> {
        self.stand_in(path, |span, name| {
            Diagnostic::new(rule, span, format!("`{name}` was not checked: {reason}"))
                .doubting(Doubt::Tolerated)
        })
    }

    /// For what Terraform cannot read either.
    fn unreadable(&self, path: &Path, reason: &str) -> Arc<Parsed> {
        self.stand_in(path, |span, name| {
            let message = format!("`{name}` cannot be read: {reason}");
            Diagnostic::new(RuleId::UNREADABLE_FILE, span, message)
        })
    }

    fn stand_in(&self, path: &Path, finding: impl FnOnce(Span, &str) -> Diagnostic) -> Arc<Parsed> {
        let source = self.sources.add(path, Vec::new());
        let diagnostics = vec![finding(Span::new(source.id, 0..0), source.name())];
        let tree = Arc::new(File { is_incomplete: true, ..File::default() });
        Arc::new(Parsed { file: ParsedFile { source, tree }, diagnostics })
    }

    /// Whether symbolic links take `path` out of `root`, or it lies in `.git`.
    pub fn escapes(&self, path: &Path, root: &Path) -> bool {
        if Confined::new(self.vfs, root, root).admits(path) {
            return false;
        }
        // The user has named a folder outside, and only its own files come with it.
        let is_link = || {
            let real_folder = path.parent().and_then(|folder| self.vfs.resolve(folder));
            self.vfs.resolve(path).is_some_and(|real| real.parent() != real_folder.as_deref())
        };
        path.starts_with(root) || is_link()
    }

    /// A file for a function to read, if it is a regular file inside `root`.
    pub fn read_data(&self, path: &Path, root: &Path) -> Result<Arc<SourceFile>, FileError> {
        if !path.starts_with(root) {
            return Err(FileError::Refused);
        }
        self.data.get(path.into(), || {
            if self.escapes(path, root) {
                return Err(FileError::Refused);
            }
            match self.vfs.read(path, LARGEST_DATA_FILE) {
                Ok(bytes) if why_absent(&bytes).is_some() => Err(FileError::Refused),
                Ok(bytes) => Ok(self.sources.add(path, bytes)),
                Err(error) if error.kind() == ErrorKind::NotFound => Err(FileError::Missing),
                Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(FileError::TooLarge),
                Err(_) => Err(FileError::Refused),
            }
        })
    }

    /// Every file under a folder inside `root`, sorted and relative to that folder.
    pub fn list_data(&self, folder: &Path, root: &Path) -> Result<Vec<String>, FileError> {
        if !folder.starts_with(root) {
            return Err(FileError::Refused);
        }
        self.listings.get(folder.into(), || {
            if self.escapes(folder, root) {
                return Err(FileError::Refused);
            }
            files_under(self.vfs, folder)
        })
    }

    /// False for a parsed file that its folder's listing showed to be no link.
    pub fn may_be_link(&self, path: &Path) -> bool {
        self.unlisted.peek(&path.into()).is_some()
    }

    pub fn parsed_source(&self, path: &Path) -> Option<Arc<SourceFile>> {
        Some(Arc::clone(&self.parsed.peek(&path.into())?.file.source))
    }

    /// Every file parsed so far, in path order.
    pub fn all_parsed(&self) -> Vec<Arc<Parsed>> {
        let mut parsed = self.parsed.values();
        parsed.sort_by(|a, b| a.file.source.path.as_os_str().cmp(b.file.source.path.as_os_str()));
        parsed
    }
}

fn files_under(vfs: &dyn Vfs, folder: &Path) -> Result<Vec<String>, FileError> {
    let mut listed = Vec::new();
    let mut pending = vec![folder.to_path_buf()];
    while let Some(next) = pending.pop() {
        for entry in vfs.list(&next).map_err(|_| FileError::Missing)? {
            match entry.kind {
                // Terraform would follow it, and a partial list would be a wrong one.
                EntryKind::Folder if entry.is_link => return Err(FileError::Refused),
                EntryKind::Folder => pending.push(entry.path),
                EntryKind::File => listed.push(paths::relative(folder, &entry.path)),
                EntryKind::Other => {}
            }
        }
        if listed.len() > MOST_LISTED_FILES {
            return Err(FileError::TooLarge);
        }
    }
    listed.sort();
    Ok(listed)
}
