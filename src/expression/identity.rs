//! The identity of an unknown result: what was done, and to which operands. Names and layout play
//! no part, so it survives a refactoring.

use std::mem::discriminant;

use super::evaluator::Evaluator;
use crate::source::Span;
use crate::syntax::{Call, Expr, ExprKind, Step, StepKind, TemplatePart};
use crate::value::{Data, Type, Value, hash_of};

pub(super) fn of(expr: &Expr, operands: &[Value]) -> u64 {
    hash_of((syntax_hash(expr), operands.iter().map(Value::fingerprint).collect::<Vec<_>>()))
}

/// Whether the function's first argument is a path that it opens.
pub(crate) fn reads_files(function: &str) -> bool {
    let name = crate::syntax::function_name(function);
    name.starts_with("file") || name == "templatefile"
}

impl<'a> Evaluator<'a> {
    /// An unknown stops the evaluation short of some of what the result depends on. That is added
    /// to the operands here, or an edit to it would leave the identity as it was.
    pub(super) fn note_unread(&mut self, expr: &'a Expr, result: &Value, first_operand: usize) {
        if !matches!(&result.data, Data::Unknown(unknown) if unknown.identity == 0) {
            return;
        }
        let operands = self.operands.as_ref().and_then(|all| all.get(first_operand..));
        let (evaluated, first) =
            operands.map_or((0, None), |own| (own.len(), own.first().cloned()));
        let is_directive =
            |part: &TemplatePart| matches!(part, TemplatePart::If(_) | TemplatePart::For(_));
        let flags = (self.may_fail, self.excused_failure);
        match &expr.kind {
            ExprKind::For(_) => self.note_leaves(expr),
            ExprKind::Template(parts) if parts.iter().any(is_directive) => self.note_leaves(expr),
            ExprKind::Call(call) if reads_files(&call.name.text) => {
                self.note_file(call, expr.span, first)
            }
            ExprKind::Call(call) => {
                call.arguments.iter().skip(evaluated).for_each(|it| drop(self.rehearse(it)));
            }
            _ => {}
        }
        (self.may_fail, self.excused_failure) = flags;
    }

    /// Notes each operation inside, and the value of each reference and literal.
    fn note_leaves(&mut self, expr: &'a Expr) {
        expr.walk(&mut |inner, bound| {
            let outer = self.symbols.len();
            self.symbols.extend(bound.iter().enumerate().map(|(at, &name)| {
                let element = Value::unknown(Type::Any).identified(|| hash_of(bound.len() - at));
                (name.text.as_str(), element)
            }));
            match &inner.kind {
                ExprKind::Reference(..)
                | ExprKind::Bool(_)
                | ExprKind::Number(_)
                | ExprKind::String(_) => drop(self.rehearse(inner)),
                ExprKind::Call(call) if reads_files(&call.name.text) => drop(self.rehearse(inner)),
                ExprKind::Access(_, steps) => self.note(of_steps(steps)),
                ExprKind::Parenthesised(_) => {}
                _ => self.note(Value::string(syntax_hash(inner).to_string())),
            }
            self.symbols.truncate(outer);
        });
    }

    /// A template that is given an unknown is not rendered, so its text stands in.
    fn note_file(&mut self, call: &Call, span: Span, path: Option<Value>) {
        let Some(files) = self.scope.files() else { return };
        let is_listing = call.name.text.ends_with("fileset");
        match path.as_ref().and_then(Value::as_str).filter(|_| !is_listing) {
            Some(path) => {
                let text = files.read(path, span).ok().map(|(file, _)| hash_of(&file.text));
                self.note(Value::string(hash_of(text).to_string()));
            }
            None => {
                let parts = call.arguments.iter().take(1 + usize::from(is_listing)).map(pattern);
                files.note_unknown_path(parts.collect::<Vec<_>>().join("/"));
            }
        }
    }

    fn note(&mut self, operand: Value) {
        self.operands.get_or_insert_default().push(operand);
    }
}

fn pattern(path: &Expr) -> String {
    match &path.kind {
        ExprKind::String(text) => text.to_string(),
        ExprKind::Template(parts) => (parts.iter())
            .map(|part| if let TemplatePart::Text(text) = part { text.as_str() } else { "*" })
            .collect(),
        _ => "*".to_owned(),
    }
}

/// Steps as an operand. Their keys are operands of their own.
pub(super) fn of_steps(steps: &[Step]) -> Value {
    let step = |step: &Step| match &step.kind {
        StepKind::Attribute(name) => hash_of(&name.text),
        StepKind::LegacyIndex(index) => *index,
        other => hash_of(discriminant(other)),
    };
    Value::string(hash_of(steps.iter().map(step).collect::<Vec<_>>()).to_string())
}

/// What an expression does, without the expressions inside it and the names that it refers to.
pub(crate) fn syntax_hash(expr: &Expr) -> u64 {
    let kind = discriminant(&expr.kind);
    match &expr.kind {
        ExprKind::Reference(..) | ExprKind::Access(..) => 0,
        ExprKind::Bool(value) => hash_of((kind, value)),
        ExprKind::Number(number) => hash_of((kind, number.to_string())),
        ExprKind::String(text) => hash_of((kind, text)),
        ExprKind::Call(call) => {
            hash_of((kind, &call.name.text, call.arguments.len(), call.expands_last))
        }
        ExprKind::Tuple(elements) => hash_of((kind, elements.len())),
        ExprKind::Object(items) => hash_of((kind, items.len())),
        ExprKind::For(each) => {
            hash_of((kind, each.key.is_some(), each.groups, each.condition.is_some()))
        }
        ExprKind::Unary(operator, _) => hash_of((kind, discriminant(operator))),
        ExprKind::Binary(operator, _) => hash_of((kind, discriminant(operator))),
        ExprKind::Template(parts) => hash_of((kind, of_texts(parts))),
        _ => hash_of(kind),
    }
}

fn of_texts(parts: &[TemplatePart]) -> u64 {
    let part = |part: &TemplatePart| match part {
        TemplatePart::Text(text) => hash_of(text),
        TemplatePart::Interpolation(_) => 0,
        TemplatePart::If(branch) => hash_of([of_texts(&branch.then), of_texts(&branch.otherwise)]),
        TemplatePart::For(each) => hash_of(of_texts(&each.body)),
    };
    hash_of(parts.iter().map(part).collect::<Vec<_>>())
}
