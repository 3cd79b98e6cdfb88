//! The references and function calls in what Terraform evaluates.

use rustc_hash::FxHashMap;

use super::{Shelter, Subject, function_calls, references};
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, RuleId};
use crate::project::{Node, Providers, each_site};
use crate::source::Span;
use crate::syntax::ExprKind;

pub(crate) const CHECK: Check = Check {
    ids: &[
        RuleId::UNDEFINED_REFERENCE,
        RuleId::UNKNOWN_ATTRIBUTE,
        RuleId::UNKNOWN_FUNCTION,
        RuleId::INVALID_EXPRESSION,
        RuleId::DEPRECATED,
    ],
    looks_at: LooksAt::ModuleWithProviders(check),
};

fn check(cx: &mut Context<'_>, providers: &Providers) {
    let subject = &Subject { program: cx.program, providers, id: cx.id };
    let mut found = Vec::new();
    each_site(&subject.loaded().module, &mut |expr, site| {
        let mut type_arguments: Vec<Span> = Vec::new();
        Shelter::walk(expr, &mut |inner, bound, shelter| {
            if type_arguments.iter().any(|span| span.contains(inner.span)) {
                return;
            }
            match &inner.kind {
                ExprKind::Reference(root, steps) if !site.binds(bound, root) => {
                    found.extend(
                        references::check(subject, site, root, steps, shelter)
                            .map(|finding| (site.owner, finding)),
                    );
                }
                ExprKind::Call(call) => {
                    cx.found.extend(function_calls::check(
                        subject.loaded(),
                        call,
                        inner.span,
                        shelter,
                    ));
                    if call.function() == "convert" {
                        type_arguments.extend(call.arguments.get(1).map(|ty| ty.span));
                    }
                }
                _ => {}
            }
        });
    });
    cx.found.extend(once_per_declaration(found));
}

/// A name that one declaration gets wrong again and again is one mistake.
fn once_per_declaration(found: Vec<(Option<Node<'_>>, Diagnostic)>) -> Vec<Diagnostic> {
    let mut kept: Vec<Diagnostic> = Vec::new();
    let mut firsts = FxHashMap::default();
    for (owner, finding) in found {
        let is_undefined = finding.rule == RuleId::UNDEFINED_REFERENCE && finding.meant().is_none();
        let key = owner
            .filter(|_| is_undefined)
            .map(|owner| (owner.to_string(), finding.message.clone()));
        match key
            .map(|key| *firsts.entry(key).or_insert(kept.len()))
            .and_then(|first| kept.get_mut(first))
        {
            Some(first) => first.repeated_at(finding.span),
            None => kept.push(finding),
        }
    }
    kept
}
