//! The one place that decides what is secret. It does so from the text alone, before anything is
//! evaluated. Evaluation then marks what is made from that text, and findings mask both.

mod bindings;
mod data_files;
mod layout;
mod names;
mod neighbours;
mod part;
mod reach;
mod scan;
mod sinks;
mod test_files;
mod text;
mod units;
mod unparsed;

mod words;

use std::ops::Range;
use std::path::{Path, PathBuf};

use data_files::FilePattern;
use layout::Layout;
pub(crate) use names::says_secret;
use rayon::prelude::*;
use reach::{Reached, Tracer};
use rustc_hash::{FxHashMap, FxHashSet};
pub(crate) use text::Ranges;
use text::SecretText;
pub(crate) use words::{Nearby, bare_source};

use crate::expression::Secrecy;
use crate::memo::Memo;
use crate::module::ParsedFile;
use crate::project::{Deployment, FileKind, Project, Standing};
use crate::settings::Settings;
use crate::source::{FileId, SourceFile, Span, Str, Vfs};
use crate::value::{Marks, Value};

/// What stands in place of a secret.
pub(crate) const MASK: &str = "(sensitive)";

/// Some modules, with their deployments.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub project: &'a Project<'a>,
    pub deployments: &'a [Deployment],
}

#[derive(Default)]
pub(crate) struct Secrets {
    /// Only of the files that have any.
    texts: FxHashMap<FileId, SecretText>,
    /// Of those files, since a function may read one again.
    paths: FxHashSet<PathBuf>,
    parsed: FxHashMap<FileId, ParsedFile>,
    /// The values of flags and environment variables.
    given_as_text: FxHashSet<FileId>,
    variables: FxHashSet<Str>,
    /// In decoded data.
    keys: FxHashSet<Str>,
    files: Vec<FilePattern>,
    reads: FxHashSet<Span>,
    data_files: Memo<FileId, Marks>,
    /// The files that `reads` have led to, for excerpts.
    read_as_secret: Memo<FileId, Marks>,
}

/// The marks of what comes from `TF_VAR_*`, or from a file that git ignores.
fn private(settings: &Settings) -> Marks {
    if settings.shows_private_values { Marks::PRIVATE } else { Marks::PRIVATE | Marks::WITHHELD }
}

/// The marks that a file has for where it lies. A link is as private as its target.
fn privacy_of(vfs: &dyn Vfs, settings: &Settings, path: &Path, may_be_link: bool) -> Marks {
    let is_ignored = |path: &Path| settings.git_ignores.covers(vfs, path, false);
    let target = || {
        let (root, real) = (&settings.repository_root, vfs.resolve(path)?);
        Some(root.join(real.strip_prefix(vfs.resolve(root)?).ok()?))
    };
    let is_private =
        is_ignored(path) || (may_be_link && target().is_some_and(|it| is_ignored(&it)));
    if is_private { private(settings) } else { Marks::NONE }
}

impl Secrets {
    /// Call it once every file of the sides has been parsed.
    pub fn find(sides: &[Side<'_>]) -> Self {
        let parsed = sides.iter().flat_map(|side| side.project.files.all_parsed());
        let generated = units::generated(sides);
        let files: Vec<_> =
            parsed.map(|it| it.file.clone()).chain(generated.iter().cloned()).collect();
        let (mut whole, inside, reached) = trace(sides, &files);
        undeclared_values(sides, &files, &mut whole);
        // Their text may be made from any secret.
        whole.extend(
            generated
                .iter()
                .map(|it| (it.source.id, Vec::from_iter(Some(0..it.source.text.len())))),
        );
        test_files::add_untraced(sides, &files, &mut whole);
        let Reached { keys, variables, files: patterns, reads, .. } = reached;
        let mut secrets = Self { keys, variables, files: patterns, reads, ..Self::default() };
        // A file that is linked into several modules has the secrets of them all.
        let mut by_text: FxHashMap<&str, [Vec<Range<usize>>; 2]> = FxHashMap::default();
        for file in &files {
            for (at, spans) in [&whole, &inside].into_iter().enumerate() {
                if let Some(ranges) = spans.get(&file.source.id) {
                    by_text.entry(&file.source.text).or_default()[at]
                        .extend(ranges.iter().cloned());
                }
            }
        }
        let lengths: FxHashSet<_> = by_text.keys().map(|text| text.len()).collect();
        for file in files.iter().filter(|file| lengths.contains(&file.source.text.len())) {
            if let Some([whole, inside]) = by_text.get(file.source.text.as_str()) {
                let text = secrets.texts.entry(file.source.id).or_default();
                (text.whole, text.inside) =
                    (whole.iter().cloned().collect(), inside.iter().cloned().collect());
                secrets.paths.insert(file.source.path.clone());
            }
        }
        sides.iter().for_each(|side| secrets.add_private(side, &whole));
        secrets.parsed = files.into_iter().map(|file| (file.source.id, file)).collect();
        secrets
    }

    /// A config is read before any module can say which of the inputs in it are secret.
    pub fn of_configs() -> Self {
        Self { keys: FxHashSet::from_iter(["variables".into()]), ..Self::default() }
    }

    fn add_private(&mut self, &Side { project, deployments }: &Side<'_>, whole: &ByFile) {
        let mut add = |id: FileId, marks: Marks| {
            if !marks.is_empty() {
                self.texts.entry(id).or_default().private |= marks;
            }
        };
        let of_file = |settings: &Settings, file: &ParsedFile| {
            let path = &file.source.path;
            privacy_of(project.files.vfs, settings, path, project.files.may_be_link(path))
        };
        // Git ignores downloaded modules too, but those are published.
        for loaded in project.modules.iter().filter(|it| it.standing != Standing::Installed) {
            loaded
                .files
                .iter()
                .for_each(|file| add(file.source.id, of_file(&loaded.settings, file)));
        }
        // A unit has its files read even if we have no module to deploy it with.
        for unit in project.units.iter().filter(|unit| unit.module.is_none()) {
            let configs = unit.trail.configs.iter();
            configs.for_each(|file| add(file.source.id, of_file(&unit.settings, file)));
        }
        let mut seen = FxHashSet::default();
        for Deployment { root, input_files, input_texts, .. } in deployments {
            let settings = &project[*root].settings;
            for file in input_files.iter().filter(|file| seen.insert((root, file.source.id))) {
                add(file.source.id, of_file(settings, file));
            }
            for text in input_texts.iter().filter(|text| text.is_from_environment) {
                add(text.span.file, private(settings));
            }
        }
        for text in deployments.iter().flat_map(|deployment| &deployment.input_texts) {
            self.given_as_text.insert(text.span.file);
            if whole.contains_key(&text.span.file) || names::says_secret(&text.name) {
                self.texts.entry(text.span.file).or_default().whole =
                    [text.span.range()].into_iter().collect();
            } else if let Some(source) = project.files.sources.get(text.span.file) {
                let inside = scan::secrets_in(&source.text, &|_| false);
                self.texts.entry(text.span.file).or_default().inside = inside.into_iter().collect();
            }
        }
    }

    /// Marks the parts of a value that was evaluated before the secrets were known. `written` is
    /// all the text that it may come from.
    pub fn in_constant(&self, value: Value, written: Span) -> Value {
        if self.of_text(written).is_empty() { value } else { self.by_origin(&value) }
    }

    fn by_origin(&self, value: &Value) -> Value {
        let own = match value.origin.written() {
            _ if value.is_null() => Marks::NONE,
            Some(span) if value.parts().next().is_none() => self.of_text(span),
            _ => {
                let keys = value.entries().into_iter().flat_map(|entries| entries.iter());
                keys.filter_map(|entry| entry.key_span).map(|span| self.of_text(span)).collect()
            }
        };
        value.with_parts(|_, part| self.by_origin(part)).marked(own)
    }

    /// The bytes of a file whose marks are among `hidden`.
    pub fn ranges(&self, source: &SourceFile, hidden: Marks) -> Vec<Range<usize>> {
        let text = self.texts.get(&source.id);
        let mut found: Vec<_> =
            text.iter().flat_map(|it| it.whole.all().chain(it.inside.all())).collect();
        let as_data = || self.read_as_secret.peek(&source.id).or(self.data_files.peek(&source.id));
        let marks = text.map(|text| text.private).or_else(as_data);
        let is_hidden = marks.is_some_and(|marks| marks.without(Marks::HOLDS_SECRET).has(hidden));
        let Some(file) = self.parsed.get(&source.id) else {
            found.extend(self.inside_data_file(source));
            return found.into_iter().chain(is_hidden.then_some(0..source.text.len())).collect();
        };
        if is_hidden {
            text::values_of(&file.tree.body, &mut found);
        }
        for comment in file.tree.comments.iter().map(|comment| comment.range()) {
            let words = source.text.get(comment.clone()).unwrap_or_default();
            let inside =
                scan::secrets_in(words, &|name| is_hidden || self.variables.contains(name));
            found.extend(
                inside.into_iter().map(|it| comment.start + it.start..comment.start + it.end),
            );
        }
        // JSON has keys between its arguments, so there only a mistake leaves a value out.
        let has_values_between = |stretch: &Range<usize>| {
            !file.is_json()
                || file.tree.is_incomplete
                || unparsed::has_json_value(&source.text, stretch)
        };
        let stretches = unparsed::stretches(file).into_iter().filter(has_values_between);
        found.extend(
            stretches.flat_map(|stretch| unparsed::values(&source.text, stretch, file.is_json())),
        );
        found
    }

    pub fn is_given_as_text(&self, file: FileId) -> bool {
        self.given_as_text.contains(&file)
    }

    /// Nothing tells where the values beside a finding in such a file go.
    pub fn is_data_file(&self, file: FileId) -> bool {
        self.data_files.peek(&file).is_some()
    }
}

impl Secrecy for Secrets {
    fn of_text(&self, span: Span) -> Marks {
        self.texts.get(&span.file).map_or(Marks::NONE, |text| text.marks(span))
    }

    fn in_decoded(&self, value: &Value) -> Value {
        self.by_key(value)
    }
}

type ByFile = FxHashMap<FileId, Vec<Range<usize>>>;

fn by_file(spans: impl IntoIterator<Item = Span>) -> ByFile {
    let mut by_file = ByFile::default();
    spans.into_iter().for_each(|span| by_file.entry(span.file).or_default().push(span.range()));
    by_file
}

/// The literals that are secret, the secrets inside strings, and all else that reaches a sink.
fn trace(sides: &[Side<'_>], files: &[ParsedFile]) -> (ByFile, ByFile, Reached) {
    let modules =
        sides.iter().flat_map(|side| side.project.modules.iter().map(|it| (side.project, it)));
    let owners: FxHashMap<_, _> = modules
        .flat_map(|owner| owner.1.files.iter().map(move |file| (file.source.id, owner)))
        .collect();
    let owner = |file: &ParsedFile| owners.get(&file.source.id).copied();
    let found: Vec<_> =
        files.par_iter().map(|file| (owner(file), sinks::find(file, owner(file)))).collect();
    let layout = Layout::new(sides, files);
    let (mut tracer, mut inside) = (Tracer::new(&layout), Vec::new());
    for (owner, sinks) in found {
        sinks.expressions.into_iter().for_each(|(expr, part)| tracer.sink(expr, &part));
        for ((_, loaded), (declaration, part)) in owner.into_iter().cycle().zip(sinks.declarations)
        {
            tracer.declared_sink(&loaded.folder, declaration, &part);
        }
        inside.extend(sinks.in_strings);
    }
    let mut reached = tracer.finish();
    units::trace(sides, &mut reached);
    (by_file(std::mem::take(&mut reached.spans)), by_file(inside), reached)
}

/// A value for a variable that we have no declaration of, as in a stray tfvars file, under a
/// misspelt name or among Terragrunt's `inputs`, may well be for a sensitive one.
fn undeclared_values(sides: &[Side<'_>], files: &[ParsedFile], whole: &mut ByFile) {
    let mut roots: FxHashMap<FileId, Vec<_>> = FxHashMap::default();
    for side in sides {
        neighbours::add_shared_values(side, whole);
        for deployment in side.deployments {
            let module = &side.project[deployment.root].module;
            deployment
                .input_files
                .iter()
                .for_each(|file| roots.entry(file.source.id).or_default().push(module));
        }
    }
    for file in files {
        let roots = roots.get(&file.source.id).map_or(&[][..], Vec::as_slice);
        for attribute in &file.tree.body.attributes {
            let is_declared = |name: &str| roots.iter().any(|it| it.variables.contains_key(name));
            let is_of_unit = FileKind::of(&file.source.path) == Some(FileKind::OtherHcl);
            if is_of_unit && attribute.name.text == "inputs" && !roots.is_empty() {
                units::undeclared(
                    &attribute.value,
                    &is_declared,
                    whole.entry(file.source.id).or_default(),
                );
            } else if !is_declared(&attribute.name.text) {
                text::values_in(&attribute.value, whole.entry(file.source.id).or_default());
            }
        }

        // As in `variable "a" { default = "b" }`, pasted into a tfvars file.
        for block in file
            .tree
            .body
            .blocks
            .iter()
            .filter(|_| FileKind::of(&file.source.path).is_some_and(FileKind::holds_variables))
        {
            text::values_of(&block.body, whole.entry(file.source.id).or_default());
        }
    }
}
