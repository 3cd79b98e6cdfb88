//! Terraform loads a `provider` block that nothing uses, but never evaluates it.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::{Basis, Diagnostic, Doubt, RuleId, Severity};
use crate::module::ProviderConfig;
use crate::project::{LoadedModule, Project, provider_name};
use crate::source::{FileId, Span};

/// What loading alone refuses.
const OF_LOADING: [RuleId; 3] =
    [RuleId::SYNTAX_ERROR, RuleId::INVALID_STRUCTURE, RuleId::DUPLICATE_DEFINITION];

pub(super) fn doubt(project: &Project<'_>, diagnostics: &mut [Diagnostic]) {
    let is_of_evaluation = |it: &&mut Diagnostic| {
        it.severity() == Severity::Error
            && !OF_LOADING.contains(&it.rule)
            && !matches!(it.evidence.basis, Basis::Rule(_))
    };
    let mut errors = diagnostics.iter_mut().filter(is_of_evaluation).peekable();
    if errors.peek().is_none() {
        return;
    }
    // By where each starts. One block may be in several modules, as Terragrunt puts them together.
    let mut blocks: FxHashMap<FileId, BTreeMap<u32, (Span, bool)>> = FxHashMap::default();
    for loaded in project.modules.iter().filter(|it| !it.module.providers.is_empty()) {
        let is_used = uses(loaded);
        for config in &loaded.module.providers {
            let (in_file, extent) = (blocks.entry(config.header.file).or_default(), extent(config));
            in_file.entry(config.header.start).or_insert((extent, false)).1 |= is_used(config);
        }
    }
    let is_idle = |place: Span| {
        let nearest = blocks.get(&place.file).and_then(|it| it.range(..=place.start).next_back());
        nearest.is_some_and(|(_, (extent, is_used))| !is_used && extent.contains(place))
    };
    for error in errors {
        if error.places().any(is_idle) {
            error.evidence.doubts.push(Doubt::IdleProvider);
        }
    }
}

/// From its first line to its last setting.
fn extent(config: &ProviderConfig) -> Span {
    let attributes = config.body.attributes.iter().map(|it| it.span);
    let settings = attributes.chain(config.body.blocks.iter().map(|it| it.span));
    settings.filter(|it| it.file == config.header.file).fold(config.header, Span::to)
}

/// Tells whether a module uses one of its blocks.
fn uses(loaded: &LoadedModule) -> impl Fn(&ProviderConfig) -> bool {
    let module = &loaded.module;
    let passed = module.calls.values().flat_map(|call| call.providers.iter().flatten());
    let chosen = (module.resources.values().flat_map(|resource| &resource.provider))
        .chain(module.imports.iter().flat_map(|import| &import.provider))
        .chain(passed.map(|(_, given)| given));
    let mut chosen: FxHashSet<_> =
        chosen.filter_map(|it| Some((it.name.as_str(), it.alias.as_deref()?))).collect();
    // OpenTofu's `provider::aws::west::arn_parse`.
    let functions = loaded.files.iter().flat_map(|it| it.source.text.split("provider::").skip(1));
    chosen.extend(functions.filter_map(|text| {
        let (name, rest) = text.split_once("::")?;
        Some((name, rest.split_once("::")?.0))
    }));
    let may_be_any = module.actions.iter().any(|it| it.body.attribute("provider").is_some());
    move |ProviderConfig { name, alias, .. }| match alias {
        Some(alias) => may_be_any || chosen.contains(&(name.text.as_str(), alias.as_str())),
        // Resources go to a default configuration unasked, in called modules too.
        None => {
            !module.calls.is_empty()
                || !module.imports.is_empty()
                || !module.actions.is_empty()
                || module.resources.values().any(|resource| provider_name(resource) == name.text)
        }
    }
}
