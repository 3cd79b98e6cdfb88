//! The names in a module's own files. It goes by their trees, which still hold what an override
//! file replaces.

use std::path::PathBuf;

use super::references::Scope;
use super::{Hinders, Index, Role, Sort};
use crate::module::each_reference;
use crate::module::{self, DynamicBlock};
use crate::project::{FileKind, LoadedModule, ModuleId, Project, Standing};
use crate::schema::Kind;
use crate::syntax::{Block, Body, Expr};

/// Where to land in a module that is gone to.
pub(super) fn entrance(loaded: &LoadedModule) -> Option<PathBuf> {
    let paths = loaded.files.iter().map(|file| &file.source.path);
    let own = paths.filter(|path| path.parent() == Some(&loaded.folder));
    own.min_by_key(|path| path.file_stem().is_none_or(|stem| stem != "main")).cloned()
}

impl Index {
    pub(super) fn read_module(&mut self, project: &Project<'_>, id: ModuleId) {
        let scope = &Scope::of(project, id);
        if scope.loaded.standing == Standing::Installed {
            self.foreign.insert(scope.home.clone());
        }
        for file in &scope.loaded.files {
            file.tree.body.blocks.iter().for_each(|block| self.read_top_level(scope, block));
            self.obstruct_if_broken(&scope.home, file);
            for callee in scope.loaded.loaded_callees().filter(|_| file.tree.is_incomplete) {
                self.obstruct_if_broken(&Scope::of(project, callee).home, file);
            }
        }
        for call in scope.loaded.module.calls.values() {
            let file = scope.callee(&call.name.text).and_then(|callee| entrance(callee.loaded));
            self.links.extend(file.map(|file| (call.source_span, file)));
        }
        if scope.loaded.settings.dialect.is_some() && scope.loaded.assembly.is_none() {
            self.obstruct_by_other_dialect(project, scope);
        }
    }

    fn obstruct_by_other_dialect(&mut self, project: &Project<'_>, scope: &Scope<'_>) {
        let Scope { loaded, home, .. } = scope;
        for entry in project.files.vfs.list(home).unwrap_or_default() {
            if let Some(kind) = FileKind::of(&entry.path).filter(|kind| kind.is_module_file())
                && loaded.files.iter().all(|file| file.source.path != entry.path)
            {
                let root = Some(&*loaded.settings.repository_root);
                let span =
                    super::whole(&project.files.parse(&entry.path, kind.grammar(), root).file);
                self.obstruct(home, Hinders::Words, span, "is for the other dialect, and names it");
            }
        }
    }

    fn read_top_level(&mut self, scope: &Scope<'_>, block: &Block) {
        let (keyword, body) = (block.keyword.text.as_str(), &block.body);
        let declared = match (keyword, block.labels.as_slice()) {
            ("variable", [name]) => Some((Sort::Variable, name)),
            ("output", [name]) => Some((Sort::Output, name)),
            ("module", [name]) => Some((Sort::Call, name)),
            ("resource" | "data" | "ephemeral", [type_name, name]) => Kind::from_keyword(keyword)
                .map(|kind| (Sort::Resource(kind, type_name.text.clone()), name)),
            _ => None,
        };
        if let Some((sort, name)) = declared {
            self.add_within(
                &scope.home,
                sort,
                (name, block.header.to(name.span)),
                Role::Declaration,
            );
        }
        for attribute in &body.attributes {
            let (name, value) = (&attribute.name, &attribute.value);
            match (keyword, name.text.as_str()) {
                ("locals", _) => {
                    self.add(&scope.home, Sort::Local, name, Role::Declaration);
                    self.read_expression(scope, value, &[]);
                }
                ("moved", _) => drop(self.add_address(scope, value, Role::History)),
                // Terraform reads `removed` after the moves. A stale one would let the resource be destroyed.
                ("import", "to") | ("removed", "from") | (_, "depends_on") => {
                    self.add_address(scope, value, Role::Use);
                }
                _ => self.read_expression(scope, value, &[]),
            }
        }
        match (keyword, block.labels.first()) {
            ("module", Some(call)) => self.read_arguments(scope, &call.text, body),
            ("check", _) => body.blocks_named("data").for_each(|it| self.read_top_level(scope, it)),
            _ => {}
        }
        let nested =
            body.blocks.iter().filter(|it| keyword != "check" || it.keyword.text != "data");
        nested.for_each(|inner| self.read_nested(scope, inner, &[]));
    }

    fn read_arguments(&mut self, scope: &Scope<'_>, call: &str, body: &Body) {
        let Some(callee) = scope.callee(call) else { return };
        let own = module::vocabulary(&["module"]);
        let plain =
            body.attributes.iter().filter(|it| own.iter().all(|word| it.name.text != word.name));
        let escaped = body.blocks_named("_").flat_map(|block| &block.body.attributes);
        for argument in plain.chain(escaped) {
            self.add(&callee.home, Sort::Variable, &argument.name, Role::Setting);
        }
    }

    /// `iterators` are those of the `dynamic` blocks around it, which hide other names.
    fn read_nested(&mut self, scope: &Scope<'_>, block: &Block, iterators: &[&str]) {
        let own = DynamicBlock::read(block).map(|dynamic| dynamic.iterator);
        let inside = &[iterators, own.as_slice()].concat();
        for attribute in &block.body.attributes {
            match (block.keyword.text.as_str(), attribute.name.text.as_str()) {
                ("lifecycle", "ignore_changes") => {}
                ("lifecycle", "replace_triggered_by") => {
                    self.add_address(scope, &attribute.value, Role::Use);
                }
                ("dynamic", "for_each") => self.read_expression(scope, &attribute.value, iterators),
                _ => self.read_expression(scope, &attribute.value, inside),
            }
        }
        block.body.blocks.iter().for_each(|inner| self.read_nested(scope, inner, inside));
    }

    fn read_expression(&mut self, scope: &Scope<'_>, expr: &Expr, iterators: &[&str]) {
        each_reference(expr, |_, root, steps| {
            if !iterators.contains(&root.text.as_str()) {
                self.add_reference(scope, root, steps);
            }
        });
    }
}
