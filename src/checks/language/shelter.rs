//! What stands between a failing expression and a failed plan.

use crate::diagnostic::{Diagnostic, Doubt};
use crate::syntax::{Expr, ExprKind, Name, TemplatePart};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::checks) enum Shelter {
    None,
    /// A conditional or a `for`, which may never evaluate it.
    Branch,
    Try,
}

impl Shelter {
    /// As `Expr::walk`, with the shelter of each part.
    pub fn walk<'a>(whole: &'a Expr, visit: &mut dyn FnMut(&'a Expr, &[&'a Name], Self)) {
        let (mut branch_end, mut try_end) = (0, 0);
        let is_directive =
            |it: &TemplatePart| matches!(it, TemplatePart::If(_) | TemplatePart::For(_));
        whole.walk(&mut |part, bound| {
            let shelter = match part.span.start {
                start if start < try_end => Self::Try,
                start if start < branch_end => Self::Branch,
                _ => Self::None,
            };
            visit(part, bound, shelter);
            let end = match &part.kind {
                ExprKind::Call(call) if matches!(call.function(), "try" | "can") => &mut try_end,
                ExprKind::Conditional(_) | ExprKind::For(_) => &mut branch_end,
                ExprKind::Template(parts) if parts.iter().any(is_directive) => &mut branch_end,
                _ => return,
            };
            *end = part.span.end.max(*end);
        });
    }

    /// What is left of a finding.
    pub fn apply(self, finding: Diagnostic) -> Option<Diagnostic> {
        (self != Self::Try).then(|| finding.doubting_if(self == Self::Branch, Doubt::Branch))
    }
}
