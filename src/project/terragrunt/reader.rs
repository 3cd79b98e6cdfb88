//! What the evaluation of one unit shares: the files that it reads, and what fails in them.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Literals;
use super::unit::Context;
use crate::diagnostic::{Diagnostic, RuleId};
use crate::expression::{Budget, Failure, FileError, Secrecy};
use crate::module::ParsedFile;
use crate::project::{FileKind, Files};
use crate::settings::Settings;
use crate::source::{EntryKind, SourceFile, Span, Str, paths};
use crate::syntax::Grammar;
use crate::value::{Marks, Value};

pub(super) const STEPS: u64 = 5_000_000;
/// Of locals and files that wait for each other.
const DEEPEST: u8 = 24;

/// Marks the secrets in Terragrunt's files, and in the files that they read.
pub(crate) trait UnitSecrecy: Secrecy + Sync {
    fn of_read(
        &self,
        file: &SourceFile,
        call: Span,
        files: &Files<'_>,
        settings: &Settings,
    ) -> Marks;
}

/// Stands in until the secrets are known, which takes the modules that the units name.
pub(super) struct AllSecret;

impl Secrecy for AllSecret {
    fn of_text(&self, _: Span) -> Marks {
        Marks::SECRET
    }

    fn in_decoded(&self, value: &Value) -> Value {
        value.clone().marked(Marks::SECRET)
    }
}

impl UnitSecrecy for AllSecret {
    fn of_read(&self, _: &SourceFile, _: Span, _: &Files<'_>, _: &Settings) -> Marks {
        Marks::SECRET
    }
}

/// What an evaluation read, and what it found wrong.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    /// Terragrunt's own files.
    pub configs: Vec<ParsedFile>,
    /// Those that functions read.
    pub data: Vec<Arc<SourceFile>>,
    /// Every path that it asked for, whether or not anything is there.
    pub paths: BTreeSet<PathBuf>,
    /// Those of `paths` that are too large for the function that asked.
    pub too_large: BTreeSet<PathBuf>,
    pub diagnostics: Vec<Diagnostic>,
}

pub(super) struct Reader<'a> {
    pub files: &'a Files<'a>,
    pub settings: &'a Settings,
    pub secrecy: &'a dyn UnitSecrecy,
    pub literals: &'a Literals,
    /// Where Terragrunt runs.
    pub folder: &'a Path,
    /// Where the unit's files lie. A stack copies them from there to `folder`.
    pub origin: &'a Path,
    /// What a stack hands to the unit.
    pub values: RefCell<Value>,
    pub budget: Budget,
    pub trail: RefCell<Trail>,
    /// What `read_terragrunt_config` has given for each file.
    pub read_configs: RefCell<FxHashMap<PathBuf, Result<Value, Vec<Diagnostic>>>>,
    /// What failed in such a file, by the path as it was given. `try` may yet excuse it.
    pub failed_reads: RefCell<FxHashMap<Str, Vec<Diagnostic>>>,
    /// A path rests on a guess at the repository's root, so its absence proves nothing.
    pub has_guessed_root: Cell<bool>,
    depth: Cell<u8>,
    /// Apart from the trail, where it would pass for a failure that `try` can catch.
    limit: OnceCell<Diagnostic>,
}

impl<'a> Reader<'a> {
    pub fn new(
        Context { files, secrecy, literals, .. }: Context<'a>,
        settings: &'a Settings,
        [folder, origin]: [&'a Path; 2],
    ) -> Self {
        Self {
            files,
            settings,
            secrecy,
            literals,
            folder,
            origin,
            values: RefCell::new(super::unknown()),
            budget: Budget::new(STEPS),
            trail: RefCell::default(),
            read_configs: RefCell::default(),
            failed_reads: RefCell::default(),
            has_guessed_root: Cell::new(false),
            depth: Cell::new(0),
            limit: OnceCell::new(),
        }
    }

    pub fn root(&self) -> &Path {
        &self.settings.repository_root
    }

    /// `None` once too much waits on it.
    pub fn nested<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let depth = self.depth.get();
        (depth < DEEPEST).then(|| {
            self.depth.set(depth + 1);
            let result = work();
            self.depth.set(depth);
            result
        })
    }

    /// Like `nested`, for work whose result is needed. `at` is what waits.
    pub fn needed<T>(&self, at: Span, work: impl FnOnce() -> T) -> Option<T> {
        let result = self.nested(work);
        if result.is_none() {
            self.note_limit(Diagnostic::past_limit(
                at,
                format!("this lies at the end of a chain of over {DEEPEST} locals and files"),
            ));
        }
        result
    }

    /// The first is enough to say that a part of the unit is unknown.
    pub fn note_limit(&self, diagnostic: Diagnostic) {
        self.limit.get_or_init(|| diagnostic);
    }

    pub fn take_trail(&self) -> Trail {
        let mut trail = self.trail.take();
        trail.diagnostics.extend(self.limit.get().cloned());
        trail
    }

    /// Where the file lies that Terragrunt finds at `path`.
    pub fn on_disk(&self, path: &Path) -> PathBuf {
        let inside = path.strip_prefix(self.folder);
        inside.map_or_else(|_| path.into(), |inside| paths::absolute(self.origin, inside))
    }

    fn note(&self, path: &Path) -> PathBuf {
        let path = self.on_disk(path);
        self.trail.borrow_mut().paths.insert(path.clone());
        path
    }

    pub fn is_inside(&self, path: &Path) -> bool {
        path.starts_with(self.root()) && !self.files.escapes(path, self.root())
    }

    /// `None` if nothing is there, or nothing that we may look at.
    pub fn kind(&self, path: &Path) -> Option<EntryKind> {
        let path = self.note(path);
        self.files.vfs.kind(&path).filter(|_| self.is_inside(&path))
    }

    /// Whether it is absent from every checkout, whatever has been built there.
    pub fn is_missing(&self, path: &Path) -> bool {
        let path = self.on_disk(path);
        !self.has_guessed_root.get()
            && self.files.vfs.kind(&path).is_none()
            && self.is_inside(&path)
            && !path.iter().any(|name| name == super::stack::GENERATED_FOLDER)
            && !self.settings.git_ignores.covers(self.files.vfs, &path, false)
            && !self.files.may_come_later(&path, self.root())
    }

    pub fn parse(&self, path: &Path) -> Option<ParsedFile> {
        self.kind(path).filter(|kind| *kind == EntryKind::File)?;
        let grammar = FileKind::of(path).map_or(Grammar::Other, FileKind::grammar);
        let file = self.files.parse(&self.on_disk(path), grammar, Some(self.root())).file.clone();
        let configs = &mut self.trail.borrow_mut().configs;
        if !configs.iter().any(|it| it.source.id == file.source.id) {
            configs.push(file.clone());
        }
        Some(file)
    }

    pub fn read_data(
        &self,
        path: &Path,
        call: Span,
    ) -> Result<(Arc<SourceFile>, Marks), FileError> {
        let path = self.note(path);
        let file = self.files.read_data(&path, self.root()).inspect_err(|error| {
            if *error == FileError::TooLarge {
                self.trail.borrow_mut().too_large.insert(path.clone());
            }
        })?;
        self.trail.borrow_mut().data.push(Arc::clone(&file));
        let marks = self.secrecy.of_read(&file, call, self.files, self.settings);
        Ok((file, marks))
    }

    pub fn list_data(&self, folder: &Path) -> Result<Vec<String>, FileError> {
        self.files.list_data(&self.note(folder), self.root())
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.trail.borrow_mut().diagnostics.push(diagnostic);
    }

    pub fn report_missing(&self, path: &Path, span: Span, what: &str, written: &Value) {
        if self.is_missing(path) {
            let shown = Value::string(paths::relative(self.folder, path)).marked(written.marks);
            let message = format!("there is no {what} {}", shown.describe());
            self.report(Diagnostic::new(RuleId::MISSING_FILE, span, message));
        }
    }

    pub fn fail(&self, Failure { diagnostic, culprits }: Failure) {
        let failed_reads = self.failed_reads.borrow();
        match culprits.first().and_then(|path| failed_reads.get(path.as_str()?)) {
            Some(causes) => causes.iter().for_each(|cause| self.report(cause.clone())),
            None if culprits.iter().any(|it| it.marks.has(Marks::HYPOTHETICAL)) => {}
            None => self.report(diagnostic),
        }
    }
}
