//! What the expressions in one of Terragrunt's files can see.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::reader::Reader;
use super::{Include, unknown};
use crate::bug;
use crate::diagnostic::Diagnostic;
use crate::expression::functions::Functions;
use crate::expression::{self, Budget, Documents, FileAccess, FileError, Scope, Secrecy};
use crate::module::ParsedFile;
use crate::source::{FileId, SourceFile, Span, Str, paths};
use crate::syntax::{Attribute, Body, Expr, ExprKind, Name, Step, TemplatePart};
use crate::value::{Entry, Hop, Marks, Value};

const STEPS_OF_A_BRANCH: usize = 1_000;

/// Which includes the functions about paths go by.
#[derive(Clone, Copy)]
pub(super) enum Parents<'a> {
    /// The file's own.
    Own(&'a [Include]),
    /// The file is this one, included by another.
    Itself(&'a Path),
    /// The path of one of its own is not known.
    Unknown,
}

pub(super) struct FileScope<'a> {
    pub reader: &'a Reader<'a>,
    pub file: &'a ParsedFile,
    /// What `get_terragrunt_dir` gives: that of the including file, for one that is included.
    pub folder: &'a Path,
    pub parents: Parents<'a>,
    /// `include`, by name.
    pub exposed: Vec<(Str, Value)>,
    /// The defaults of feature flags, by name.
    pub features: FxHashMap<Str, Value>,
    definitions: FxHashMap<&'a str, &'a Attribute>,
    locals: RefCell<FxHashMap<&'a str, Value>>,
}

impl<'a> FileScope<'a> {
    /// It sees no locals, as the path of an include does not.
    pub fn bare(reader: &'a Reader<'a>, file: &'a ParsedFile, folder: &'a Path) -> Self {
        let (exposed, features, definitions, locals) = Default::default();
        let parents = Parents::Own(&[]);
        Self { reader, file, folder, parents, exposed, features, definitions, locals }
    }

    pub fn with_locals(self, parents: Parents<'a>) -> Self {
        let definitions = self.written_locals().map(|it| (it.name.text.as_str(), it)).collect();
        Self { parents, definitions, ..self }
    }

    fn written_locals(&self) -> impl Iterator<Item = &'a Attribute> + use<'a> {
        let blocks = self.file.tree.body.blocks_named("locals");
        blocks.flat_map(|block| &block.body.attributes).map(|attribute| &**attribute)
    }

    pub fn evaluate(&self, expr: &Expr) -> Value {
        let mut failures = Vec::new();
        let value = bug::in_file(expr.span.file, || {
            let literal = self.reader.literals.value(expr, self.reader.secrecy);
            literal.unwrap_or_else(|| expression::evaluate(expr, self, &mut failures))
        });
        failures.into_iter().for_each(|failure| self.reader.fail(failure));
        if self.reader.budget.was_exceeded() {
            self.note_limit(Diagnostic::past_limit(
                expr.span,
                "this is too large to evaluate in full".into(),
            ));
        }
        value
    }

    /// What it may give, where the environment decides between the results of a conditional.
    pub fn alternatives(&self, expr: &Expr) -> Vec<Value> {
        let value = expression::evaluate(expr, self, &mut Vec::new());
        let inner = match &expr.kind {
            _ if value.is_known() => return vec![value],
            ExprKind::Parenthesised(inner) => vec![&**inner],
            ExprKind::Template(parts) => match &**parts {
                [TemplatePart::Interpolation(only)] => vec![only],
                _ => Vec::new(),
            },
            ExprKind::Conditional(parts) => {
                let [condition, then, otherwise] = &**parts;
                let is_met = expression::evaluate(condition, self, &mut Vec::new()).as_bool();
                is_met.map_or(vec![then, otherwise], |it| vec![if it { then } else { otherwise }])
            }
            ExprKind::Reference(root, steps) if root.text == "local" && steps.len() == 1 => {
                let name = steps.iter().filter_map(Step::attribute);
                name.filter_map(|it| Some(&self.definitions.get(&*it.text)?.value)).collect()
            }
            _ => Vec::new(),
        };
        let is_paid = self.reader.budget.spend(STEPS_OF_A_BRANCH);
        let all = || inner.into_iter().flat_map(|it| self.alternatives(it)).collect();
        is_paid.then(|| self.reader.nested(all)).flatten().unwrap_or_default()
    }

    pub fn argument(&self, body: &Body, name: &str) -> Option<Value> {
        Some(self.evaluate(&body.attribute(name)?.value)).filter(|value| !value.is_null())
    }

    /// A block's arguments, as an object.
    pub fn arguments(&self, body: &Body) -> Value {
        let entry = |it: &Arc<Attribute>| Entry {
            key: it.name.text.clone(),
            key_span: Some(it.name.span),
            value: self.evaluate(&it.value),
        };
        if body.gaps.is_empty() {
            Value::object(body.attributes.iter().map(entry))
        } else {
            unknown()
        }
    }

    /// Evaluates them all, as Terragrunt does.
    pub fn locals(&self) -> Value {
        let entries = self.written_locals().map(|it| Entry {
            key: it.name.text.clone(),
            key_span: Some(it.name.span),
            value: self.local(&it.name.text),
        });
        let locals = Value::object(entries);
        if self.file.tree.is_incomplete { unknown() } else { locals }
    }

    fn local(&self, name: &str) -> Value {
        let Some((&name, definition)) = self.definitions.get_key_value(name) else {
            return unknown();
        };
        if let Some(known) = self.locals.borrow().get(name) {
            return known.clone();
        }
        // What a cycle comes back to.
        self.locals.borrow_mut().insert(name, unknown());
        let value = self
            .reader
            .needed(definition.name.span, || self.evaluate(&definition.value))
            .unwrap_or_else(unknown);
        self.locals.borrow_mut().insert(name, value.clone());
        value
    }

    fn named(&self, root: &str, name: &str) -> Option<Value> {
        match root {
            "local" => Some(self.local(name)),
            "feature" => {
                Some(Value::object([Entry::new("value", self.features.get(name)?.clone())]))
            }
            "include" => match self.exposed.as_slice() {
                [(label, bare)] if label.is_empty() => bare.get(name),
                all => all.iter().find(|(label, _)| label == name).map(|(_, it)| it.clone()),
            },
            _ => None,
        }
    }

    fn locate(&self, path: &str) -> Result<std::path::PathBuf, FileError> {
        let own = self.file.source.path.parent().filter(|_| !path.starts_with('~'));
        let own = own.ok_or(FileError::Refused)?;
        let is_copied = own == self.reader.origin;
        Ok(paths::absolute(if is_copied { self.reader.folder } else { own }, path))
    }

    /// `None` where a build step may yet write it.
    pub fn file_exists(&self, path: &str) -> Option<bool> {
        let path = self.locate(path).ok()?;
        self.reader.kind(&path).map(|_| true).or(self.reader.is_missing(&path).then_some(false))
    }
}

impl Scope for FileScope<'_> {
    fn resolve(&self, root: &Name, steps: &[Step]) -> (Value, usize) {
        if root.text == "values" {
            return (self.reader.values.borrow().clone(), 0);
        }
        let name = steps.first().and_then(Step::attribute);
        match name.and_then(|name| Some((name, self.named(&root.text, &name.text)?))) {
            Some((name, value)) => {
                let origin = value.origin.via(Hop::Reference, root.span.to(name.span));
                (value.with_origin(origin), 1)
            }
            None => (unknown(), 0),
        }
    }

    fn budget(&self) -> &Budget {
        &self.reader.budget
    }

    fn files(&self) -> Option<&dyn FileAccess> {
        Some(self)
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn secrecy(&self) -> Option<&dyn Secrecy> {
        Some(self.reader.secrecy)
    }

    fn note_limit(&self, diagnostic: Diagnostic) {
        self.reader.note_limit(diagnostic);
    }

    fn identifies_unknowns(&self) -> bool {
        true
    }
}

impl FileAccess for FileScope<'_> {
    fn read(&self, path: &str, span: Span) -> Result<(Arc<SourceFile>, Marks), FileError> {
        self.reader.read_data(&self.locate(path)?, span)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.reader.list_data(&self.locate(folder)?)
    }

    fn source(&self, id: FileId) -> Option<Arc<SourceFile>> {
        self.reader.files.sources.get(id)
    }

    fn documents(&self) -> Option<&Documents> {
        Some(&self.reader.files.documents)
    }
}
