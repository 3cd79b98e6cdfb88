//! A unit: one folder in which Terragrunt runs Terraform, with all that its files say.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::{self, Extra};
use super::config::{Config, Section, Setting};
use super::generated::Generated;
use super::inputs::Inputs;
use super::reader::{AllSecret, Reader, Trail, UnitSecrecy};
use super::scope::FileScope;
use super::{Literals, Source, UNIT_FILE, source, stack};
use crate::module::ParsedFile;
use crate::project::discover::is_module;
use crate::project::{FileKind, Files, ModuleId};
use crate::schema::ModuleInterface;
use crate::settings::{Resolver, Settings};
use crate::source::{Confined, EntryKind, Span, Str, Vfs, paths};
use crate::syntax::ExprKind;
use crate::value::Value;

const VALUES_FILE: &str = "terragrunt.values.hcl";

#[derive(Clone, Debug)]
pub(crate) struct Unit {
    /// Its `terragrunt.hcl`, or the stack file that generates it.
    pub file: PathBuf,
    /// Where Terragrunt runs. For a unit of a stack, it need not exist.
    pub folder: PathBuf,
    /// Where its own files lie.
    pub origin: PathBuf,
    pub settings: Arc<Settings>,
    pub includes: Vec<PathBuf>,
    pub source: Source,
    pub source_span: Option<Span>,
    /// The interface of a remote source, if that very release is embedded.
    pub release: Option<Arc<ModuleInterface>>,
    pub inputs: Inputs,
    pub extras: Vec<Extra>,
    pub generated: Vec<Generated>,
    pub remote_state: Option<Section>,
    pub dependencies: Vec<Dependency>,
    /// A hook, or a file that we could not work out, may add files of any kind.
    pub may_add_files: bool,
    pub trail: Trail,
    /// Its module with all that Terragrunt adds, once a project has loaded that.
    pub module: Option<ModuleId>,
}

/// A `dependency` block, or one of the `paths` of `dependencies`.
#[derive(Clone, Debug)]
pub(crate) struct Dependency {
    /// The block's label and arguments.
    pub block: Option<(Str, Section)>,
    /// The other unit's folder, if it is known.
    pub folder: Option<PathBuf>,
    /// Where that is written.
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub files: &'a Files<'a>,
    pub settings: &'a Resolver,
    pub secrecy: &'a dyn UnitSecrecy,
    pub literals: &'a Literals,
}

/// Where a unit or a stack is, and what the stack around it has given it.
pub(super) struct Place {
    pub file: PathBuf,
    pub folder: PathBuf,
    pub origin: PathBuf,
    pub values: Option<Value>,
    pub trail: Trail,
}

impl Place {
    /// Also says whether there are any.
    pub fn hand_values_to(&self, reader: &Reader<'_>) -> bool {
        let written = || {
            let file = reader.parse(&self.folder.join(VALUES_FILE))?;
            Some(FileScope::bare(reader, &file, &self.folder).arguments(&file.tree.body))
        };
        self.values.clone().or_else(written).map(|it| reader.values.replace(it)).is_some()
    }
}

impl Unit {
    /// The unit of a `terragrunt.hcl`, or those of a stack file. Every value counts as secret.
    pub fn read(files: &Files<'_>, settings: &Resolver, file: &Path) -> Vec<Self> {
        let cx = Context { files, settings, secrecy: &AllSecret, literals: &files.literals };
        Self::read_with(cx, file)
    }

    pub(super) fn read_with(cx: Context<'_>, file: &Path) -> Vec<Self> {
        let folder = file.parent().unwrap_or(file);
        let (file, folder, origin) = (file.into(), folder.into(), folder.into());
        let place = Place { file, folder, origin, values: None, trail: Trail::default() };
        let mut units = Vec::new();
        if place.file.ends_with(super::STACK_FILE) {
            stack::expand(cx, &place, 0, &mut units);
        } else {
            units.extend(Self::at(cx, &place));
        }
        units
    }

    pub(super) fn unknown(cx: Context<'_>, place: &Place) -> Self {
        Self {
            file: place.file.clone(),
            folder: place.folder.clone(),
            origin: place.origin.clone(),
            settings: cx.settings.for_folder(&place.origin),
            includes: Vec::new(),
            source: Source::Unknown,
            source_span: None,
            release: None,
            inputs: Inputs::unknown(),
            extras: Vec::new(),
            generated: Vec::new(),
            remote_state: None,
            dependencies: Vec::new(),
            may_add_files: true,
            trail: place.trail.clone(),
            module: None,
        }
    }

    /// `None` for a file that is only there to be included, and for a unit that is never run.
    pub(super) fn at(cx: Context<'_>, place: &Place) -> Option<Self> {
        let (vfs, settings) = (cx.files.vfs, cx.settings.for_folder(&place.origin));
        let reader = Reader::new(cx, &settings, [&place.folder, &place.origin]);
        let file = reader.parse(&place.folder.join(UNIT_FILE))?;
        let has_code = is_module(vfs, &place.origin);
        let includes = file.tree.body.blocks_named("include").next().is_some();
        if !has_code && !includes && has_units_below(vfs, &place.origin) {
            return None;
        }
        let is_template = !place.hand_values_to(&reader) && reads_values(&file);
        let config = Config::read(&reader, &file, &place.folder);
        let source = source_of(&reader, &config);
        if config.is_skipped || (source == Source::Own && !has_code && config.generate.is_empty()) {
            return None;
        }
        let module =
            if let Source::Local { folder, .. } = &source { folder } else { &place.folder };
        let blocks = config.extra_arguments.iter();
        let extras = blocks.flat_map(|(_, it)| arguments::extras(&reader, module, it)).collect();
        let mut trail = reader.take_trail();
        // It is meant to be copied to where its paths lead somewhere.
        trail.diagnostics.retain(|_| !is_template);
        Some(Self {
            release: match &source {
                Source::Remote(text) => source::release(&settings, text),
                _ => None,
            },
            source,
            source_span: config.source.as_ref().map(|it| it.span),
            extras,
            generated: Generated::all(&config, &trail),
            dependencies: dependencies(&config, &place.folder),
            may_add_files: config.is_partial
                || config.may_generate_more
                || config.hooks.iter().any(may_write_first),
            inputs: config.inputs,
            remote_state: config.remote_state,
            includes: config.includes,
            trail: place.trail.clone().joined(trail),
            ..Self::unknown(cx, place)
        })
    }

    /// The folder in the repository that holds its module.
    pub fn module_folder(&self) -> Option<&Path> {
        match &self.source {
            Source::Own => Some(&self.origin),
            Source::Local { folder, .. } => Some(folder),
            Source::Remote(_) | Source::Unknown => None,
        }
    }

    /// Whether we have its module, each file that is added to it and the name of each input.
    pub fn is_worked_out(&self) -> bool {
        let is_code = |it: &Generated| it.kind().is_some_and(FileKind::is_module_file);
        self.module.is_some()
            && !self.inputs.is_open
            && !self.may_add_files
            && self.extras.iter().all(|extra| matches!(extra, Extra::File(_)))
            && self.generated.iter().all(|it| is_code(it) && it.contents.is_some())
    }

    /// Its own `terragrunt.hcl`.
    pub fn own_file(&self) -> Option<&ParsedFile> {
        let path = self.origin.join(UNIT_FILE);
        self.trail.configs.iter().find(|file| file.source.path == path)
    }
}

/// What `module_sources` puts in the place of a remote source, if the repository holds it.
fn checked_out(reader: &Reader<'_>, source: &str) -> Option<Source> {
    let (_, folder) = reader.settings.checkouts.find(source)?;
    let is_there = reader.is_inside(&folder) && reader.kind(&folder) == Some(EntryKind::Folder);
    // The package may be larger than its checkout, so nothing is said of what it leaves out.
    is_there.then(|| Source::Local { copied: reader.root().into(), folder })
}

fn source_of(reader: &Reader<'_>, config: &Config) -> Source {
    let Some(Setting { value, span }) = &config.source else {
        return if config.is_partial { Source::Unknown } else { Source::Own };
    };
    let read =
        |text| checked_out(reader, text).unwrap_or_else(|| Source::read(reader.folder, text));
    match value.as_str().map_or(Source::Unknown, read) {
        Source::Local { copied, folder } => {
            let [copied, on_disk] = [&copied, &folder].map(|it| reader.on_disk(it));
            let is_folder = reader.files.vfs.kind(&on_disk) == Some(EntryKind::Folder);
            let repository = Confined::new(reader.files.vfs, reader.root(), reader.root());
            if let Some(real) = repository.resolve(&on_disk).filter(|_| is_folder) {
                // What a link leads to is copied in its place.
                let copied = if real == on_disk { copied } else { reader.root().into() };
                return Source::Local { copied, folder: real };
            }
            reader.kind(&folder);
            reader.report_missing(&folder, *span, "folder", value);
            Source::Unknown
        }

        other => other,
    }
}

fn dependencies(config: &Config, unit: &Path) -> Vec<Dependency> {
    let folder = |path: Option<Value>| Some(paths::absolute(unit, path?.as_str()?));
    let named = config.dependencies.iter().map(|(name, section)| Dependency {
        block: Some((name.clone(), section.clone())),
        folder: folder(section.get("config_path")),
        span: section.span_of("config_path"),
    });
    let ordering = config.ordering.iter().flat_map(|Setting { value, span }| {
        value.children().map(move |path| Dependency {
            block: None,
            span: path.origin.written().filter(|it| span.contains(*it)).unwrap_or(*span),
            folder: folder(Some(path)),
        })
    });
    named.chain(ordering).collect()
}

/// Whether a hook runs before Terraform reads the module, and does more than print or lint.
fn may_write_first(hook: &Section) -> bool {
    let words = |name| hook.get(name).map(|it| it.children().map(|it| it.to_text()).collect());
    let [commands, program]: [Vec<_>; 2] =
        ["commands", "execute"].map(|it| words(it).unwrap_or_default());
    let is_before = hook.block.as_ref().is_some_and(|it| it.keyword.text == "before_hook");
    let is_early = |command: &Str| command.contains("init") || command.contains("read-config");
    let program = program.first().and_then(Option::as_deref);
    (is_before || commands.iter().flatten().any(is_early))
        && !matches!(program, Some("echo" | "tflint"))
}

fn has_units_below(vfs: &dyn Vfs, folder: &Path) -> bool {
    let is_found = std::cell::Cell::new(false);
    let is_hidden =
        |it: &Path| it.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
    vfs.walk(folder, &mut |below| !is_found.get() && !is_hidden(below), &mut |entry| {
        if entry.is_ok_and(|path| path.ends_with(UNIT_FILE) && path.parent() != Some(folder)) {
            is_found.set(true);
        }
    });
    is_found.get()
}

fn reads_values(file: &ParsedFile) -> bool {
    let mut reads = false;
    for attribute in file.tree.body.with_nested().flat_map(|body| &body.attributes) {
        attribute.value.walk(&mut |expr, _| {
            reads |= matches!(&expr.kind, ExprKind::Reference(root, _) if root.text == "values");
        });
    }

    reads
}
