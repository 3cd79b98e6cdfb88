//! One of Terragrunt's files, evaluated, and merged with those that it includes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::inputs::Inputs;
use super::reader::Reader;
use super::scope::{FileScope, Parents};
use super::{Source, unknown};
use crate::diagnostic::{Diagnostic, RuleId};
use crate::module::ParsedFile;
use crate::source::{Span, Str, paths};
use crate::syntax::{Block, Body, Expr};
use crate::value::{Entry, Value};

/// What else an exposed or read file has, which we do not work out.
const OPAQUE_SETTINGS: [&str; 19] = [
    "catalog",
    "dependencies",
    "dependency",
    "download_dir",
    "engine",
    "errors",
    "exclude",
    "feature",
    "iam_assume_role_duration",
    "iam_assume_role_session_name",
    "iam_role",
    "iam_web_identity_token",
    "prevent_destroy",
    "retryable_errors",
    "skip",
    "terraform",
    "terraform_binary",
    "terraform_version_constraint",
    "terragrunt_version_constraint",
];

#[derive(Clone, Debug)]
pub(crate) struct Include {
    /// Empty where the block has no label.
    pub name: Str,
    pub path: PathBuf,
}

/// A value, and where it is written.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub value: Value,
    pub span: Span,
}

/// A block's arguments as an object, or what an argument gives in the block's place.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub arguments: Value,
    pub block: Option<Arc<Block>>,
    pub header: Span,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Config {
    locals: Option<Value>,
    features: FxHashMap<Str, Value>,
    pub includes: Vec<PathBuf>,
    pub source: Option<Setting>,
    pub inputs: Inputs,
    pub generate: BTreeMap<Str, Section>,
    pub remote_state: Option<Section>,
    pub dependencies: BTreeMap<Str, Section>,
    /// The `paths` of each `dependencies` block.
    pub ordering: Vec<Setting>,
    pub extra_arguments: Vec<(Str, Section)>,
    pub hooks: Vec<Section>,
    pub is_skipped: bool,
    /// Its `generate` is an argument that we cannot work out.
    pub may_generate_more: bool,
    /// It has an include or some text that we could not read, which may say anything.
    pub is_partial: bool,
}

fn label(block: &Block) -> Str {
    block.labels.first().map(|label| label.text.clone()).unwrap_or_default()
}

impl Section {
    /// `None` where it is left out, and unknown where the whole is.
    pub fn get(&self, name: &str) -> Option<Value> {
        match self.arguments.entries() {
            Some(_) => self.arguments.get(name).filter(|value| !value.is_null()),
            None => Some(unknown()),
        }
    }

    /// Where an argument's value is written, or else the header.
    pub fn span_of(&self, name: &str) -> Span {
        let attribute = self.block.as_ref().and_then(|block| block.body.attribute(name));
        attribute.map_or(self.header, |attribute| attribute.value.span)
    }

    fn of(scope: &FileScope<'_>, block: &Arc<Block>) -> Self {
        let arguments = scope.arguments(&block.body);
        Self { arguments, block: Some(Arc::clone(block)), header: block.header }
    }

    fn by_label(scope: &FileScope<'_>, body: &Body, keyword: &str) -> Vec<(Str, Self)> {
        body.blocks_named(keyword).map(|block| (label(block), Self::of(scope, block))).collect()
    }

    fn of_argument(scope: &FileScope<'_>, body: &Body, name: &str) -> Option<Self> {
        let header = body.attribute(name)?.name.span;
        Some(Self { arguments: scope.argument(body, name)?, block: None, header })
    }

    /// With the arguments of `lower` that it leaves out.
    fn over(self, lower: &Self) -> Self {
        let both = lower.arguments.entries().zip(self.arguments.entries());
        let arguments = both.map(|(lower, own)| Value::object(lower.iter().chain(&**own).cloned()));
        Self { arguments: arguments.unwrap_or_else(unknown), ..self }
    }
}

impl Config {
    /// A file as Terragrunt reads it when it runs in `folder`.
    pub fn read(reader: &Reader<'_>, file: &ParsedFile, folder: &Path) -> Self {
        let bare = FileScope::bare(reader, file, folder);
        let own_features = features(&bare);
        let (mut includes, mut exposed, mut layers) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_complete = true;
        for block in file.tree.body.blocks_named("include") {
            let (path, parent) = included(&bare, block, &own_features).unzip();
            let parent = parent.flatten().unwrap_or_else(Self::unknown);
            is_complete &= path.is_some();
            includes.extend(path.map(|path| Include { name: label(block), path }));
            exposed.push((label(block), parent.as_value()));
            let strategy = bare.argument(&block.body, "merge_strategy");
            match strategy.as_ref().map_or(Some("shallow"), Value::as_str) {
                Some("no_merge") => {}
                Some("shallow") => layers.push((parent, false)),
                Some("deep") => layers.push((parent, true)),
                _ => layers.push((Self::unknown(), true)),
            }
        }
        let parents = if is_complete { Parents::Own(&includes) } else { Parents::Unknown };
        let mut scope = FileScope::bare(reader, file, folder).with_locals(parents);
        scope.exposed = exposed;
        scope.features = layers.iter().flat_map(|(it, _)| it.features.clone()).collect();
        scope.features.extend(own_features);
        let own = Self::alone(&scope);
        let layers = layers.into_iter().rev();
        let merged = layers.fold(own, |upper, (lower, is_deep)| lower.under(upper, is_deep));
        Self { includes: includes.iter().map(|it| it.path.clone()).collect(), ..merged }
    }

    fn unknown() -> Self {
        Self { inputs: Inputs::unknown(), is_partial: true, ..Self::default() }
    }

    fn alone(scope: &FileScope<'_>) -> Self {
        let body = &scope.file.tree.body;
        if scope.file.tree.is_incomplete || scope.file.is_json() {
            return Self::unknown();
        }
        let setting = |body: &Body, name: &str| {
            Some(Setting {
                value: scope.argument(body, name)?,
                span: body.attribute(name)?.value.span,
            })
        };
        let is_true = |body: &Body, name| scope.argument(body, name)?.as_bool().filter(|it| *it);
        let state = body.blocks_named("remote_state").next().map(|it| Section::of(scope, it));
        let mut config = Self {
            locals: Some(scope.locals()),
            features: scope.features.clone(),
            inputs: body
                .attribute("inputs")
                .map(|it| Inputs::of(scope, &it.value))
                .unwrap_or_default(),
            generate: Section::by_label(scope, body, "generate").into_iter().collect(),
            remote_state: state.or_else(|| Section::of_argument(scope, body, "remote_state")),
            dependencies: Section::by_label(scope, body, "dependency").into_iter().collect(),
            ordering: (body.blocks_named("dependencies"))
                .filter_map(|block| setting(&block.body, "paths"))
                .collect(),
            is_skipped: is_true(body, "skip").is_some()
                || body.blocks_named("exclude").any(|it| is_true(&it.body, "if").is_some()),
            ..Self::default()
        };
        if let Some(all) = Section::of_argument(scope, body, "generate") {
            config.may_generate_more = all.arguments.entries().is_none();
            for entry in all.arguments.entries().into_iter().flat_map(|it| it.iter()) {
                let section =
                    Section { arguments: all.arguments.child(&entry.value), ..all.clone() };
                config.generate.insert(entry.key.clone(), section);
            }
        }
        for Block { body, .. } in body.blocks_named("terraform").map(|block| &**block) {
            config.source = setting(body, "source").map(|source| {
                let written = body.attribute("source").filter(|_| !source.value.is_known());
                let local = written.and_then(|it| local_alternative(scope, &it.value));
                Setting { value: local.unwrap_or(source.value), ..source }
            });
            config.extra_arguments = Section::by_label(scope, body, "extra_arguments");
            let hooks = body.blocks_named("before_hook").chain(body.blocks_named("after_hook"));
            config.hooks = hooks.map(|hook| Section::of(scope, hook)).collect();
        }
        config
    }

    /// This one, with `upper` laid over it.
    fn under(mut self, upper: Self, is_deep: bool) -> Self {
        if upper.is_partial && upper.source.is_none() {
            self.source = None;
        }
        for (name, own) in upper.dependencies {
            let lower = self.dependencies.get(&name).filter(|_| is_deep);
            let merged = lower.map_or(own.clone(), |lower| own.over(lower));
            self.dependencies.insert(name, merged);
        }
        self.extra_arguments
            .retain(|(name, _)| upper.extra_arguments.iter().all(|it| it.0 != *name));
        self.extra_arguments.extend(upper.extra_arguments);
        self.generate.extend(upper.generate);
        self.ordering.extend(upper.ordering);
        self.hooks.extend(upper.hooks);
        Self {
            locals: upper.locals,
            source: upper.source.or(self.source),
            inputs: self.inputs.under(upper.inputs, is_deep),
            remote_state: upper.remote_state.or(self.remote_state),
            is_skipped: upper.is_skipped,
            may_generate_more: self.may_generate_more || upper.may_generate_more,
            is_partial: self.is_partial || upper.is_partial,
            ..self
        }
    }

    /// What `read_terragrunt_config` and an exposed include give.
    pub fn as_value(&self) -> Value {
        let Some(locals) = self.locals.clone() else { return unknown() };
        let generate =
            self.generate.iter().map(|(name, it)| Entry::new(name.clone(), it.arguments.clone()));
        let is_sure = !self.may_generate_more && !self.is_partial;
        let known = [
            ("locals", Some(locals)),
            ("inputs", Some(self.inputs.as_value())),
            ("generate", is_sure.then(|| Value::object(generate))),
            ("remote_state", self.remote_state.as_ref().map(|it| it.arguments.clone())),
        ];
        let all = known.into_iter().chain(OPAQUE_SETTINGS.map(|name| (name, None)));
        Value::object(all.map(|(name, value)| Entry::new(name, value.unwrap_or_else(unknown))))
    }
}

/// Teams let the environment choose between a release and the checkout. That is the one at hand.
fn local_alternative(scope: &FileScope<'_>, source: &Expr) -> Option<Value> {
    let is_at_hand = |value: &Value| match value.as_str().map(|it| Source::read(scope.folder, it)) {
        Some(Source::Local { folder, .. }) => !scope.reader.is_missing(&folder),
        _ => false,
    };
    let mut local = scope.alternatives(source).into_iter().filter(is_at_hand);
    let first = local.next()?;
    local.all(|other| other == first).then_some(first)
}

/// The file that an `include` names, and what it says.
fn included(
    child: &FileScope<'_>,
    block: &Block,
    childs_features: &FxHashMap<Str, Value>,
) -> Option<(PathBuf, Option<Config>)> {
    let (reader, written) = (child.reader, &block.body.attribute("path")?.value);
    let value = child.evaluate(written);
    let path = paths::absolute(child.folder, value.as_str()?);
    let Some(file) = reader.parse(&path) else {
        reader.report_missing(&path, written.span, "file", &value);
        return Some((path, None));
    };
    if let Some(nested) = file.tree.body.blocks_named("include").next() {
        let message = "a file that is included cannot include another";
        reader.report(
            Diagnostic::new(RuleId::INVALID_STRUCTURE, nested.header, message)
                .label(block.header, "included here")
                .help("include both files in the unit"),
        );
        return Some((path, None));
    }
    let mut scope = FileScope::bare(reader, &file, child.folder);
    scope.features = features(&scope);
    scope.features.extend(childs_features.clone());
    let config = Config::alone(&scope.with_locals(Parents::Itself(&path)));
    Some((path, Some(config)))
}

/// The default of each flag, which is what a run takes unless it is told otherwise.
fn features(scope: &FileScope<'_>) -> FxHashMap<Str, Value> {
    let blocks = scope.file.tree.body.blocks_named("feature");
    blocks
        .map(|it| (label(it), scope.argument(&it.body, "default").unwrap_or_else(unknown)))
        .collect()
}
