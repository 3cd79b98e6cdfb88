use super::edits::{after, before, is_droppable, offering, opening_parenthesis, replace};
use super::{Check, Context, Rule, Site};
use crate::diagnostic::Safety;
use crate::source::Span;
use crate::syntax::{Expr, ExprKind, StepKind};

pub(super) const RULE: Rule =
    Rule { id: "lookup-without-default", check: Check::Expression(check) };

/// Whether `[key]` written after the expression would index the whole of it.
fn takes_index(map: &Expr) -> bool {
    match &map.kind {
        ExprKind::Reference(_, steps) | ExprKind::Access(_, steps) => !steps
            .iter()
            .any(|step| matches!(step.kind, StepKind::Splat | StepKind::AttributeSplat)),
        ExprKind::Call(_) | ExprKind::Parenthesised(_) | ExprKind::Object(_) | ExprKind::For(_) => {
            true
        }
        _ => false,
    }
}

fn check(cx: &mut Context<'_>, Site { expr, file, .. }: Site<'_>) {
    let ExprKind::Call(call) = &expr.kind else { return };
    let [map, key] = &*call.arguments else { return };
    if call.name.text != "lookup" || call.expands_last {
        return;
    }
    let source = &file.source;
    let (start, end) = (before(expr.span, map.span), after(expr.span, key.span));
    let comma = Span { start: map.span.end, end: key.span.start, ..expr.span };
    let is_plain = [start, comma, end].iter().all(|&gap| is_droppable(source, gap))
        && !source.slice(expr.span).contains('\n');
    let edits = (is_plain && !file.is_json()).then(|| {
        if takes_index(map) {
            vec![replace(start, ""), replace(comma, "["), replace(end, "]")]
        } else {
            vec![opening_parenthesis(source, start), replace(comma, ")["), replace(end, "]")]
        }
    });
    let finding = cx.finding(expr.span, "`lookup` without a default is deprecated");
    let finding = finding.help("write `map[key]`, or give a default as the third argument");
    cx.report(offering(finding, Safety::Safe, "Use an index", edits));
}
