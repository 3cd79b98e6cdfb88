//! A module as Terragrunt puts it together: the source's files, the unit's own over them, and the
//! generated ones over both.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Unit, gaps};
use crate::diagnostic::{Diagnostic, Severity};
use crate::module::ParsedFile;
use crate::project::discover::{is_module, module_files};
use crate::project::{FileKind, Files, Project};
use crate::source::{FileId, Span, Str, Vfs};
use crate::syntax;

/// What a unit adds to its module. Units that add the same share one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::project) struct Additions {
    overlay: Option<PathBuf>,
    generated: Vec<Addition>,
    is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Addition {
    name: Str,
    contents: Option<Str>,
    copy_of: Option<PathBuf>,
    gives_way: bool,
    span: Span,
}

/// How a loaded module came about, where Terragrunt made it.
#[derive(Debug, Default)]
pub(crate) struct Assembly {
    /// The unit's folder, if it has code of its own.
    pub overlay: Option<PathBuf>,
    /// Its files that lie nowhere, each with where its text is written.
    pub generated: Vec<(FileId, Span)>,
    /// Its files that lie in another folder, and may land in other modules too.
    pub copied: Vec<FileId>,
    /// It may have files that we could not work out.
    pub is_open: bool,
}

impl Additions {
    pub fn of(vfs: &dyn Vfs, unit: &Unit) -> Self {
        let has_code = unit.module_folder() != Some(&unit.origin) && is_module(vfs, &unit.origin);
        let code =
            unit.generated.iter().filter(|it| it.kind().is_some_and(FileKind::is_module_file));
        let generated = code.map(|file| Addition {
            name: file.name().unwrap_or_default().into(),
            contents: file.code().cloned(),
            copy_of: file.copy_of.clone(),
            gives_way: file.if_exists.as_deref() == Some("skip"),
            span: file.span(),
        });
        Self {
            overlay: has_code.then(|| unit.origin.clone()),
            generated: generated.collect(),
            is_open: unit.may_add_files || unit.generated.iter().any(|it| it.path.is_none()),
        }
    }

    /// Adds to the files of the module in `folder`.
    pub fn apply(
        &self,
        files: &Files<'_>,
        [folder, repository]: [&Path; 2],
        parsed: &mut Vec<ParsedFile>,
    ) -> Assembly {
        let (overlay, is_open) = (self.overlay.clone(), self.is_open);
        let mut assembly = Assembly { overlay, is_open, ..Assembly::default() };
        let parse = |path: &Path| files.parse(path, syntax::Grammar::Module, Some(repository));
        let mut by_name: std::collections::BTreeMap<Str, _> =
            parsed.drain(..).map(|file| (file.source.name().into(), file)).collect();
        for entry in self.overlay.iter().flat_map(|unit| module_files(files.vfs, unit)) {
            let file = parse(&entry.path).file.clone();
            by_name.insert(file.source.name().into(), file);
        }
        for Addition { name, contents, copy_of, gives_way, span } in &self.generated {
            if *gives_way && by_name.contains_key(name) {
                continue;
            }
            by_name.remove(name);
            // A file's name says whether it overrides.
            let is_alike = |it: &&PathBuf| {
                let own = it.file_name().unwrap_or_default().to_string_lossy();
                crate::module::is_override(&own) == crate::module::is_override(name)
            };
            if let Some(original) = copy_of.as_ref().filter(is_alike) {
                let file = parse(original).file.clone();
                assembly.copied.push(file.source.id);
                by_name.insert(name.clone(), file);
                continue;
            }
            let file = contents.as_ref().and_then(|text| {
                let source = files.sources.add(folder.join(name.as_str()), text.as_bytes().into());
                let tree = syntax::parse(&source, syntax::Grammar::Module).0;
                let body = gaps::closed(&source, &tree.body).filter(|_| !tree.is_incomplete)?;
                Some(ParsedFile { source, tree: Arc::new(syntax::File { body, ..tree }) })
            });
            match file {
                Some(file) => {
                    assembly.generated.push((file.source.id, *span));
                    by_name.insert(name.clone(), file);
                }
                None => assembly.is_open = true,
            }
        }
        parsed.extend(by_name.into_values());
        assembly
    }
}

impl Project<'_> {
    /// Moves what points into a generated file to where its text is written. Of what is found in
    /// such a file, only that as grave as `least` is kept.
    pub fn place_generated(&self, diagnostics: &mut Vec<Diagnostic>, least: Severity) {
        let assemblies = self.modules.iter().filter_map(|loaded| loaded.assembly.as_ref());
        let written: rustc_hash::FxHashMap<_, _> =
            assemblies.flat_map(|it| it.generated.iter().copied()).collect();
        diagnostics.retain_mut(|diagnostic| {
            let is_generated = |span: Span| written.contains_key(&span.file);
            diagnostic.fix.take_if(|fix| fix.edits.iter().any(|edit| is_generated(edit.span)));
            diagnostic.declaration.take_if(|span| is_generated(*span));
            for label in &mut diagnostic.labels {
                label.span = written.get(&label.span.file).copied().unwrap_or(label.span);
            }
            let Some(&span) = written.get(&diagnostic.span.file) else { return true };
            diagnostic.span = span;
            diagnostic.labels.retain(|label| label.span != span);
            diagnostic.notes.push("it is in the file that Terragrunt generates from this".into());
            diagnostic.severity() >= least
        });
    }
}
