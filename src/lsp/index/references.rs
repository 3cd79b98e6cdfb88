//! The names in expressions and addresses.

use std::path::Path;
use std::sync::Arc;

use super::{Hinders, Index, Obstacle, Role, Sort, literal};
use crate::module::each_reference;
use crate::module::{Repetition, quoted_reference};
use crate::project::{Callee, LoadedModule, ModuleId, Project, Reference, Subject};
use crate::source::Span;
use crate::syntax::{Expr, ExprKind, Name, Step, StepKind};

/// The module that names are looked up in.
#[derive(Clone)]
pub(super) struct Scope<'a> {
    project: &'a Project<'a>,
    pub loaded: &'a LoadedModule,
    pub home: Arc<Path>,
}

impl<'a> Scope<'a> {
    pub fn of(project: &'a Project<'a>, id: ModuleId) -> Self {
        Self { project, loaded: &project[id], home: project[id].folder.as_path().into() }
    }

    pub fn callee(&self, call: &str) -> Option<Self> {
        match self.loaded.callee(call) {
            Callee::Loaded(id) => Some(Self::of(self.project, *id)),
            Callee::Embedded(_) | Callee::Unknown => None,
        }
    }
}

/// The name in `.name` or `["name"]`.
pub(super) fn member(step: &Step) -> Option<Name> {
    match &step.kind {
        StepKind::Attribute(name) => Some(name.clone()),
        StepKind::Index(key) => literal(key),
        _ => None,
    }
}

/// The name after the first step that is `word`.
pub(super) fn member_after(word: &str, steps: &[Step]) -> Option<Name> {
    let mut rest = steps.iter().skip_while(|it| it.attribute().is_none_or(|it| it.text != word));
    member(rest.nth(1)?)
}

impl Index {
    /// Only the names that lead to the declaration.
    fn add_subject<'e>(
        &mut self,
        scope: &Scope<'_>,
        (root, steps): (&'e Name, &'e [Step]),
        role: Role,
    ) -> Reference<'e> {
        let reference = Reference::read(root, steps);
        let (sort, name) = match reference.subject {
            Subject::Variable(name) => (Sort::Variable, name),
            Subject::Local(name) => (Sort::Local, name),
            Subject::Call(name) => (Sort::Call, name),
            Subject::Resource { kind, type_name, name } => {
                (Sort::Resource(kind, type_name.text.clone()), name)
            }
            _ => return reference,
        };
        self.add_within(&scope.home, sort, (name, reference.span), role);
        reference
    }

    pub(super) fn add_reference(&mut self, scope: &Scope<'_>, root: &Name, steps: &[Step]) {
        let Reference { subject, span, rest } = self.add_subject(scope, (root, steps), Role::Use);
        match subject {
            Subject::Call(call) => self.add_output(scope, &call.text, span, rest),
            Subject::Resource { type_name, .. } if type_name.text == "terraform_remote_state" => {
                self.obstruct_deployed(Sort::Output, member_after("outputs", rest));
            }
            _ => {}
        }
    }

    /// For an input or an output of some other deployment, where we cannot tell of which.
    pub(super) fn obstruct_deployed(&mut self, sort: Sort, name: Option<Name>) {
        self.obstacles.extend(name.map(|Name { text, span }| Obstacle {
            home: None,
            hinders: Hinders::One(sort, text),
            span,
            why: "reads that name from another deployment, which may be this one",
        }));
    }

    fn add_output(&mut self, scope: &Scope<'_>, call: &str, span: Span, rest: &[Step]) {
        let Some(callee) = scope.callee(call) else { return };
        let repetition = scope.loaded.module.calls.get(call).map(|call| &call.repetition);
        let picks_instance = rest.first().is_some_and(|step| match (&step.kind, repetition) {
            (_, Some(Repetition::ForEach(_))) => true,
            (StepKind::Attribute(_), _) => false,
            (StepKind::Index(_), repetition) => matches!(repetition, Some(Repetition::Count(_))),
            _ => true,
        });
        self.add_output_of(&callee.home, span, rest.get(usize::from(picks_instance)));
    }

    /// `step` follows the object at `span`, which holds a module's outputs.
    pub(super) fn add_output_of(&mut self, home: &Arc<Path>, span: Span, step: Option<&Step>) {
        match step.and_then(member) {
            Some(name) => self.add(home, Sort::Output, &name, Role::Use),
            None => {
                let why = "takes the module's outputs as a whole";
                self.obstruct(home, Hinders::Every(Sort::Output), span, why);
            }
        }
    }

    /// An address or a list of them, as in `depends_on`. One may lead through calls to a resource.
    /// Gives the module that it ends at, if it names one.
    pub(super) fn add_address<'a>(
        &mut self,
        scope: &Scope<'a>,
        expr: &Expr,
        role: Role,
    ) -> Option<Scope<'a>> {
        let (root, steps) = match &expr.kind {
            ExprKind::Reference(root, steps) => (root, &**steps),
            ExprKind::String(text) => {
                return self.add_address(scope, &quoted_reference(text, expr.span)?, role);
            }
            ExprKind::Tuple(all) => {
                all.iter().for_each(|it| drop(self.add_address(scope, it, role)));
                return None;
            }
            _ => {
                each_reference(expr, |_, root, steps| self.add_reference(scope, root, steps));
                return None;
            }
        };
        for step in steps {
            if let StepKind::Index(key) = &step.kind {
                each_reference(key, |_, root, steps| self.add_reference(scope, root, steps));
            }
        }
        let (mut scope, mut next) = (scope.clone(), (root, steps));
        loop {
            let Reference { subject, rest, .. } = self.add_subject(&scope, next, role);
            let Subject::Call(call) = subject else { return None };
            scope = scope.callee(&call.text)?;
            let Some(at) = rest.iter().position(|step| step.attribute().is_some()) else {
                return Some(scope);
            };
            next = (rest.get(at)?.attribute()?, rest.get(at + 1..)?);
            if next.1.is_empty() {
                self.add(&scope.home, Sort::Output, next.0, role);
            }
        }
    }
}
