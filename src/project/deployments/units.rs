//! Terragrunt's units, each with its inputs.

use std::path::Path;

use rayon::prelude::*;

use super::layers::{Layer, Reader, assignment};
use super::{Assignment, Defaults, Deployment, Deployments, joined, published_units};
use crate::diagnostic::{Diagnostic, Doubt, RuleId};
use crate::module::{Module, ModuleSource};
use crate::project::terragrunt::{Extra, Source};
use crate::project::{Callee, FileKind, LockFile, ModuleId, Project, Unit, UnitSecrecy};
use crate::settings::Resolver;
use crate::source::{Str, paths};
use crate::suggest;
use crate::syntax::Grammar;
use crate::value::{Data, Entry, Type, Value};

pub(super) fn find(project: &Project<'_>, is_wanted: &dyn Fn(ModuleId) -> bool) -> Deployments {
    let mut units: Vec<_> = project.units.iter().enumerate().collect();
    units.retain(|(_, unit)| unit.module.is_none_or(is_wanted));
    units.sort_by_key(|(_, unit)| unit.module);
    let found = units.into_par_iter().map(|(index, unit)| {
        let mut found = Deployments::default();
        if let Some(root) = unit.module {
            let deployment = of_unit(project, unit, root, &mut found.diagnostics);
            found.all.push(Deployment { unit: Some(index), ..deployment });
            if !project[root].may_hide_declarations && !project[root].is_incomplete {
                let names: Vec<_> =
                    project[root].module.variables.keys().map(Str::as_str).collect();
                found.diagnostics.extend(undeclared_inputs(project, unit, &names));
            }
            found.diagnostics.extend(call_outside_copy(project, unit, root));
        }
        found
    });
    found.reduce(Deployments::default, joined)
}

impl Project<'_> {
    /// Until this is called, all that a unit gives counts as secret, and what fails in it is unsaid.
    pub fn mark_secrets_of_units(
        &mut self,
        deployments: &mut Deployments,
        settings: &Resolver,
        secrecy: &dyn UnitSecrecy,
    ) {
        self.read_units_with(settings, secrecy);
        let failures = self.units.iter().flat_map(|unit| &unit.trail.diagnostics);
        deployments.diagnostics.extend(failures.cloned());
        let published = self.units.iter().flat_map(|unit| published_units::check(self, unit));
        deployments.diagnostics.extend(published);
        for deployment in &mut deployments.all {
            let Some(unit) = deployment.unit.and_then(|at| self.units.get(at)) else { continue };
            for (name, marked) in assignments(unit, &self[deployment.root].module) {
                if let Some(own) =
                    deployment.values.get_mut(&name).filter(|it| it.span == marked.span)
                {
                    *own = marked;
                }
            }
        }
    }
}

fn assignments(unit: &Unit, module: &Module) -> impl Iterator<Item = (Str, Assignment)> {
    let given = unit.inputs.known.iter().filter(|(_, input)| !input.value.is_null());
    given.filter_map(|(name, input)| {
        let variable = module.variables.get(name)?;
        let value = as_received(&input.value, variable.type_span.map(|_| &variable.ty));
        Some((name.clone(), assignment(value, input.span)))
    })
}

/// Terragrunt hands `inputs` over as `TF_VAR_*`, which every other input overrides.
fn of_unit(
    project: &Project<'_>,
    unit: &Unit,
    id: ModuleId,
    diagnostics: &mut Vec<Diagnostic>,
) -> Deployment {
    let root = &project[id];
    let repository = &root.settings.repository_root;
    let mut reader = Reader { files: project.files, root, diagnostics };
    let values = assignments(unit, &root.module).collect();
    let mut layers = vec![Layer { values, ..Layer::default() }];
    let mut is_whole = !unit.inputs.is_open && !unit.may_add_files;
    let generates_values = unit
        .generated
        .iter()
        .any(|file| file.path.is_none() || file.kind() == Some(FileKind::AutomaticVariables));
    let automatic = automatic_files(project, [&root.folder, &unit.origin]).map(Extra::File);
    let extras = automatic.chain(generates_values.then_some(Extra::Unknown));
    for extra in extras.chain(unit.extras.iter().cloned()) {
        match extra {
            Extra::File(path) => layers.push(reader.layer(&reader.parse(&path), false)),
            Extra::Variable(name) => {
                layers.iter_mut().for_each(|it| it.values.retain(|(set, _)| *set != name));
                let span = root.module.variables.get(&name).map(|variable| variable.header);
                let set =
                    span.map(|span| (name, Assignment { value: Value::unknown(Type::Any), span }));
                layers.push(Layer { values: set.into_iter().collect(), ..Layer::default() });
            }
            Extra::Unknown => {
                layers.iter_mut().for_each(|layer| layer.values.clear());
                is_whole = false;
            }
        }
    }
    layers.extend(reader.given());
    let name = paths::relative(repository, &unit.folder).into();
    let mut deployment = Deployment::new(project, id, Some(name), layers.iter());
    deployment.input_files.splice(0..0, unit.trail.configs.iter().cloned());
    if !is_whole {
        deployment.defaults = Defaults::Unknown;
    }
    let lock_file = unit.origin.join(".terraform.lock.hcl");
    if project.files.vfs.kind(&lock_file).is_some() {
        let parsed = project.files.parse(&lock_file, Grammar::Other, Some(repository));
        deployment.lock_file = Some(LockFile::read(&parsed.file.tree).into());
    }
    deployment
}

/// The tfvars files that Terraform loads by itself, once the later folder is laid over the earlier.
fn automatic_files(
    project: &Project<'_>,
    folders: [&Path; 2],
) -> impl Iterator<Item = std::path::PathBuf> {
    let entries = folders.into_iter().flat_map(|it| project.files.vfs.list(it).unwrap_or_default());
    let files = entries.filter(|it| FileKind::of(&it.path) == Some(FileKind::AutomaticVariables));
    let by_order = files.map(|entry| {
        let name = entry.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        ((!name.starts_with("terraform.tfvars"), name), entry.path)
    });
    by_order.collect::<std::collections::BTreeMap<_, _>>().into_values()
}

/// A string goes as it is and anything else as JSON. Terraform parses that only for a variable whose
/// type is written and is not primitive.
pub(super) fn as_received(value: &Value, written: Option<&Type>) -> Value {
    let ty = written.unwrap_or(&Type::String);
    let (is_text, is_parsed) = (*ty == Type::String, !ty.is_primitive());
    let unknown = |ty| value.with_data(Value::unknown(ty).data).identified(|| value.fingerprint());
    match &value.data {
        Data::Unknown(it) if it.ty == Type::String && !is_parsed => value.clone(),
        Data::Unknown(_) => unknown(Type::Any),
        Data::String(text) if is_parsed && is_expression(text, ty) => unknown(Type::Any),
        _ if !is_text => as_json(value),
        _ => match value.to_text() {
            Some(text) => value.with_data(Data::String(text)),
            None => unknown(Type::String).marked(value.deep_marks()),
        },
    }
}

fn is_expression(text: &str, ty: &Type) -> bool {
    *ty == Type::Any || text == "null" || text.trim_start().starts_with(['[', '{'])
}

/// JSON has no sets, lists or maps.
fn as_json(value: &Value) -> Value {
    let entry = |entry: &Entry| entry.with_value(as_json(&entry.value));
    match (value.entries(), value.elements()) {
        (Some(entries), _) => value.with_data(Data::Object(entries.iter().map(entry).collect())),
        (_, Some(_)) if value.length().is_none() => value.with_data(Value::unknown(Type::Any).data),
        (_, Some(elements)) => value.with_data(Data::Tuple(elements.iter().map(as_json).collect())),
        _ => value.clone(),
    }
}

/// A shared file may set what only some of its units take, so only the unit's own file counts.
pub(super) fn undeclared_inputs(
    project: &Project<'_>,
    unit: &Unit,
    declared: &[&str],
) -> Vec<Diagnostic> {
    let own = unit.own_file().map(|file| file.source.id);
    let names: rustc_hash::FxHashSet<_> = declared.iter().copied().collect();
    let undeclared = unit.inputs.known.iter().filter(|(name, _)| !names.contains(name.as_str()));
    let findings = undeclared.filter_map(|(name, input)| {
        let span = input.key_span.filter(|span| Some(span.file) == own)?;
        if project.is_input_read_by_others(unit, name) {
            return None;
        }
        let message = format!("the module declares no variable `{name}`, so this input is ignored");
        let unset = declared.iter().copied().filter(|it| !unit.inputs.known.contains_key(*it));
        let nearest = suggest::nearest(name, unset);
        let finding = Diagnostic::new(RuleId::UNKNOWN_ARGUMENT, span, message);
        Some(finding.doubting(Doubt::Tolerated).suggesting(span, nearest))
    });
    findings.collect()
}

impl Project<'_> {
    /// Another unit may read it, through `read_terragrunt_config` or a dependency.
    fn is_input_read_by_others(&self, unit: &Unit, name: &str) -> bool {
        let reference = format!(".inputs.{name}");
        let others = self.units.iter().filter(|other| other.file != unit.file);
        let is_reader = |other: &&Unit| {
            other.trail.configs.iter().any(|it| it.source.path == unit.file)
                || other.dependencies.iter().any(|it| it.folder.as_ref() == Some(&unit.folder))
        };
        let mut files = others.filter(is_reader).flat_map(|other| &other.trail.configs);
        files.any(|file| file.source.text.contains(&reference))
    }
}

/// Terragrunt runs a copy of the source, which has only what lies under the part before `//`.
fn call_outside_copy(project: &Project<'_>, unit: &Unit, id: ModuleId) -> Option<Diagnostic> {
    let Source::Local { copied, .. } = &unit.source else { return None };
    let callers = project.tree(id).into_iter().map(|id| &project[id]);
    let call = callers.filter(|it| it.folder.starts_with(copied)).find_map(|caller| {
        caller.module.calls.values().find(|call| {
            let ModuleSource::Local(path) = &call.source else { return false };
            let folder = paths::absolute(&caller.folder, path.as_str());
            let is_callee = |id: &ModuleId| project[*id].folder == folder;
            !folder.starts_with(copied)
                && matches!(caller.callee(&call.name.text), Callee::Loaded(id) if is_callee(id))
        })
    })?;
    let message = format!(
        "Terragrunt copies only this folder, and `module.{}` lies outside it",
        call.name.text
    );
    let finding = Diagnostic::new(RuleId::MISSING_FILE, unit.source_span?, message)
        .label(call.source_span, "called here")
        .help("put `//` after a folder that holds both modules");
    Some(finding.doubting_if(unit.may_add_files, Doubt::Generated))
}
