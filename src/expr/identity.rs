//! The identity of an unknown result: what was done, and to which operands. Names and layout play
//! no part, so it survives a refactoring.

use std::mem::discriminant;

use crate::syntax::{Expr, ExprKind, Step, StepKind, TemplatePart};
use crate::value::{Value, hash_of};

pub(super) fn of(expr: &Expr, operands: &[Value]) -> u64 {
    let mut operation = vec![own_part(expr)];
    // A loop over an unknown collection never evaluates its body, so its text must stand in.
    let has_loop =
        |parts: &[TemplatePart]| parts.iter().any(|part| matches!(part, TemplatePart::For(_)));
    if matches!(&expr.kind, ExprKind::For(_))
        || matches!(&expr.kind, ExprKind::Template(parts) if has_loop(parts))
    {
        expr.walk(&mut |inner, _| operation.push(own_part(inner)));
    }
    hash_of((operation, operands.iter().map(Value::fingerprint).collect::<Vec<_>>()))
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

fn own_part(expr: &Expr) -> u64 {
    let kind = discriminant(&expr.kind);
    match &expr.kind {
        ExprKind::Reference(..) | ExprKind::Access(..) => 0,
        ExprKind::Bool(value) => hash_of((kind, value)),
        ExprKind::Number(number) => hash_of((kind, number.to_string())),
        ExprKind::String(text) => hash_of((kind, text)),
        ExprKind::Call(call) => hash_of((kind, &call.name.text)),
        ExprKind::Unary(operator, _) => hash_of((kind, discriminant(operator))),
        ExprKind::Binary(operator, _) => hash_of((kind, discriminant(operator))),
        ExprKind::Template(parts) => {
            let texts = parts
                .iter()
                .map(|part| if let TemplatePart::Text(text) = part { Some(text) } else { None });
            hash_of((kind, texts.collect::<Vec<_>>()))
        }
        _ => hash_of(kind),
    }
}
