//! References and keywords that Terraform reads without evaluating them.

use super::decoder::{Decoder, invalid};
use super::{ProviderReference, quoted};
use crate::diagnostic::{Diagnostic, Edit, Fix, RuleId, Safety};
use crate::source::Span;
use crate::suggest::nearest;
use crate::syntax::{Body, Expr, ExprKind, Name, Step, StepKind};

pub(super) fn is_key(step: &Step) -> bool {
    matches!(step.kind, StepKind::Index(_) | StepKind::LegacyIndex(_))
}

pub(super) fn is_static(step: &Step) -> bool {
    match &step.kind {
        StepKind::Attribute(_) | StepKind::LegacyIndex(_) => true,
        StepKind::Index(key) => matches!(
            key.kind,
            ExprKind::String(_) | ExprKind::Number(_) | ExprKind::Bool(_) | ExprKind::Invalid
        ),
        StepKind::Splat | StepKind::AttributeSplat => false,
    }
}

pub(super) fn parts(expr: &Expr) -> Option<(&Name, &[Step])> {
    if let ExprKind::Reference(root, steps) = &expr.kind { Some((root, steps)) } else { None }
}

/// Visits each reference that no `for` binds, whole and in its parts.
pub(crate) fn each_reference<'e>(
    expr: &'e Expr,
    mut visit: impl FnMut(&'e Expr, &'e Name, &'e [Step]),
) {
    expr.walk(&mut |part, bound| {
        if let Some((root, steps)) = parts(part)
            && bound.iter().all(|name| name.text != root.text)
        {
            visit(part, root, steps);
        }
    });
}

/// `null` or `true.west`, as the reference that Terraform takes it for where it wants a name.
fn keyword_as_reference(expr: &Expr) -> Option<Expr> {
    let (root, steps) = match &expr.kind {
        ExprKind::Access(root, steps) => (&**root, steps.clone()),
        _ => (expr, Box::default()),
    };
    let text = match root.kind {
        ExprKind::Null => "null",
        ExprKind::Bool(true) => "true",
        ExprKind::Bool(false) => "false",
        _ => return None,
    };
    let root = Name { text: text.into(), span: root.span };
    Some(Expr { kind: ExprKind::Reference(root, steps), span: expr.span })
}

/// The first step past the object that a reference names, where that picks an attribute.
fn attribute_step<'a>(root: &str, steps: &'a [Step]) -> Option<&'a Step> {
    let names = match root {
        "module" => return None,
        "data" | "ephemeral" | "resource" | "action" => 2,
        _ => 1,
    };
    steps.iter().skip(names).find(|step| !is_key(step))
}

impl Decoder<'_> {
    /// A reference in a place where the quotes of Terraform 0.11 still pass, with a warning.
    pub(super) fn maybe_quoted(&mut self, expr: &Expr, what: &str) -> Option<Expr> {
        let Some(text) = expr.as_str() else {
            return parts(expr).map(|_| expr.clone());
        };
        let reference = quoted::reference(text, expr.span)?;
        let edits = vec![Edit { span: expr.span, text: text.trim().to_owned() }];
        let message = format!("quoted {what}s are deprecated");
        self.report(
            Diagnostic::new(RuleId::DEPRECATED, expr.span, message)
                .help(format!("write `{}`, without quotes", text.trim()))
                .fix(Fix { title: "Remove the quotes".into(), safety: Safety::Safe, edits }),
        );
        Some(reference)
    }

    /// An element of the list `name`: a reference with constant keys.
    pub(super) fn static_reference(&mut self, name: &str, expr: &Expr) -> Option<Expr> {
        let is_plain = |found: &Expr| parts(found).is_some_and(|(_, s)| s.iter().all(is_static));
        let reference = self.maybe_quoted(expr, "reference").filter(is_plain);
        if reference.is_none() {
            let help = "use names and constant keys only: no calls, templates, splats or variables";
            self.refuse(expr, format!("`{name}` takes only plain references"), help);
        }
        reference
    }

    pub(super) fn depends_on(&mut self, body: &Body) -> Vec<Expr> {
        let written = self.list(body, "depends_on");
        let found: Vec<_> =
            written.iter().filter_map(|expr| self.static_reference("depends_on", expr)).collect();
        for reference in &found {
            if let Some(step) = parts(reference).and_then(|(root, s)| attribute_step(&root.text, s))
            {
                let span = Span { start: step.span.start, ..reference.span };
                let message = "`depends_on` takes whole objects, not their attributes";
                self.report(invalid(span, message).help("remove the attribute"));
            }
        }
        found
    }

    /// One of a few bare words.
    pub(super) fn keyword(
        &mut self,
        name: &str,
        expr: &Expr,
        choices: &[&'static str],
    ) -> Option<&'static str> {
        let word = self.maybe_quoted(expr, "keyword");
        let word = word.as_ref().and_then(parts).filter(|(_, steps)| steps.is_empty());
        let chosen = word.and_then(|(word, _)| choices.iter().find(|known| word.text == **known));
        if chosen.is_none() && !matches!(expr.kind, ExprKind::Invalid) {
            let message = format!("`{name}` must be one of `{}`", choices.join("`, `"));
            let near = word.and_then(|(word, _)| nearest(&word.text, choices.iter().copied()));
            let span = word.map_or(expr.span, |(word, _)| word.span);
            self.report(invalid(expr.span, message).suggesting(span, near));
        }
        chosen.copied()
    }

    pub(super) fn provider_argument(&mut self, body: &Body) -> Option<ProviderReference> {
        self.provider_reference(&body.attribute("provider")?.value)
    }

    pub(super) fn provider_reference(&mut self, expr: &Expr) -> Option<ProviderReference> {
        let reference = match expr.as_str() {
            // A bare object key.
            Some(name) if name.len() == expr.span.range().len() => {
                let root = Name { text: name.into(), span: expr.span };
                Some(Expr { kind: ExprKind::Reference(root, Box::default()), span: expr.span })
            }
            _ => keyword_as_reference(expr).or_else(|| self.maybe_quoted(expr, "reference")),
        };
        let read = reference.as_ref().and_then(parts).and_then(|(root, steps)| match steps {
            [] => Some((root, None, None)),
            [alias] => Some((root, Some(alias.attribute()?), None)),
            [alias, key] => Some((root, Some(alias.attribute()?), Some(key.index()?.clone()))),
            _ => None,
        });
        let Some((name, alias, key)) = read else {
            let help = "write a provider's name and any alias, as in `aws` or `aws.west`";
            self.refuse(expr, "this is not a reference to a provider configuration", help);
            return None;
        };
        let alias = alias.map(|alias| alias.text.clone());
        self.check_provider_name(name);
        Some(ProviderReference { name: name.text.clone(), alias, key, span: expr.span })
    }
}
