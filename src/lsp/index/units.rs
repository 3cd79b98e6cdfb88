//! The names in Terragrunt's files.

use std::path::Path;
use std::sync::Arc;

use super::modules::entrance;
use super::references::{member, member_after};
use super::{Hinders, Index, Role, Sort};
use crate::module::each_reference;
use crate::module::{ParsedFile, attributes_within};
use crate::project::{Extra, Project, Unit};
use crate::source::Span;
use crate::syntax::{Name, Step};

/// Where the variables and outputs of a unit are at home: its module, if we have that.
fn module_home(unit: &Unit) -> Arc<Path> {
    unit.module_folder().unwrap_or(&unit.folder).into()
}

fn dependency<'a>(project: &'a Project<'_>, unit: &Unit, name: &str) -> Option<&'a Unit> {
    let mut all = unit.dependencies.iter();
    let folder =
        all.find(|it| it.block.as_ref().is_some_and(|it| it.0 == name))?.folder.as_ref()?;
    project.units.iter().find(|other| other.folder == *folder)
}

fn locals(file: &ParsedFile) -> impl Iterator<Item = &Name> {
    file.tree.body.blocks_named("locals").flat_map(|it| &it.body.attributes).map(|it| &it.name)
}

impl Index {
    pub(super) fn read_unit(&mut self, project: &Project<'_>, unit: &Unit) {
        let home = &module_home(unit);
        if unit.module.is_none() {
            self.foreign.insert(Arc::clone(home));
        }
        self.link_unit(project, unit);
        for file in &unit.trail.configs {
            let (path, body) = (&file.source.path, &file.tree.body);
            let own: &Arc<Path> = &path.as_path().into();
            locals(file).for_each(|name| self.add(own, Sort::UnitLocal, name, Role::Declaration));
            self.obstruct_if_broken(home, file);
            for attribute in attributes_within(body) {
                each_reference(&attribute.value, |_, root, steps| {
                    self.read_unit_reference(project, (unit, own), root, steps);
                });
            }
            // The others are only read as data.
            if unit.includes.contains(path)
                || unit.own_file().is_some_and(|it| it.source.path == *path)
            {
                self.read_merged_file(project, unit, file);
            }
        }
        let Some(start) = unit.own_file().map(|file| Span::new(file.source.id, 0..0)) else {
            return;
        };
        let one = |name: &str| Hinders::One(Sort::Variable, name.into());
        for (name, input) in unit.inputs.known.iter().filter(|it| it.1.key_span.is_none()) {
            self.obstruct(home, one(name), input.span, "sets it through a computed map");
        }
        for extra in &unit.extras {
            if let Extra::Variable(name) = extra {
                self.obstruct(home, one(name), start, "sets it in `extra_arguments`");
            }
        }
        if unit.inputs.is_open || unit.extras.iter().any(|it| matches!(it, Extra::Unknown)) {
            let why = "has inputs whose names cannot be worked out";
            self.obstruct(home, Hinders::Every(Sort::Variable), start, why);
        }
    }

    fn link_unit(&mut self, project: &Project<'_>, unit: &Unit) {
        self.links.extend(unit.source_span.zip(unit.module.and_then(|id| entrance(&project[id]))));
        for dependency in &unit.dependencies {
            let other =
                project.units.iter().find(|it| Some(&it.folder) == dependency.folder.as_ref());
            self.links.extend(other.map(|other| (dependency.span, other.file.clone())));
        }
        let blocks =
            unit.own_file().into_iter().flat_map(|it| it.tree.body.blocks_named("include"));
        let spans: Vec<_> = blocks.map(|block| block.span).collect();
        if spans.len() == unit.includes.len() {
            self.links.extend(spans.into_iter().zip(unit.includes.iter().cloned()));
        }
    }

    /// The unit's own file, or one that it includes.
    fn read_merged_file(&mut self, project: &Project<'_>, unit: &Unit, file: &ParsedFile) {
        let (home, body) = (&module_home(unit), &file.tree.body);
        if let Some(inputs) = body.attribute("inputs") {
            self.add_keys(home, &Sort::Variable, &inputs.value);
        }
        let generating = body.blocks_named("generate").map(|block| block.span);
        for span in generating.chain(body.attribute("generate").map(|it| it.span)) {
            self.obstruct(home, Hinders::Addresses, span, "generates code that names it");
        }
        for block in body.blocks_named("dependency") {
            let Some(name) = block.labels.first() else { continue };
            self.add(&unit.folder.as_path().into(), Sort::Dependency, name, Role::Declaration);
            let Some(other) = dependency(project, unit, &name.text).map(module_home) else {
                continue;
            };
            self.obstruct_if_broken(&other, file);
            if let Some(mocks) = block.body.attribute("mock_outputs")
                && !self.add_keys(&other, &Sort::Output, &mocks.value)
            {
                self.obstruct(
                    &other,
                    Hinders::Every(Sort::Output),
                    mocks.span,
                    "has computed mocks",
                );
            }
        }
    }

    fn read_unit_reference(
        &mut self,
        project: &Project<'_>,
        (unit, file): (&Unit, &Arc<Path>),
        root: &Name,
        steps: &[Step],
    ) {
        let mut other = None;
        if let Some(name) = &steps.first().and_then(member) {
            let named = (name, root.span.to(name.span));
            if root.text == "local" {
                self.add_within(file, Sort::UnitLocal, named, Role::Use);
            } else if root.text == "dependency" {
                self.add_within(&unit.folder.as_path().into(), Sort::Dependency, named, Role::Use);
                other = dependency(project, unit, &name.text);
            }
        }
        match (other, steps.get(1).and_then(member)) {
            (Some(other), part) if part.as_ref().is_none_or(|it| it.text == "outputs") => {
                self.add_output_of(&module_home(other), root.span, part.and(steps.get(2)));
            }
            _ => self.obstruct_deployed(Sort::Output, member_after("outputs", steps)),
        }
        self.obstruct_deployed(Sort::Variable, member_after("inputs", steps));
        // Through an exposed include, or `read_terragrunt_config`.
        let Some(name) = member_after("locals", steps) else { return };
        for config in unit.trail.configs.iter().filter(|it| *it.source.path != **file) {
            if locals(config).any(|local| local.text == name.text) {
                self.add(&config.source.path.as_path().into(), Sort::UnitLocal, &name, Role::Use);
            }
        }
    }
}
