//! The one walk over the references and calls of a Terragrunt file.

use super::references::Names;
use super::{Config, functions};
use crate::checks::language::Shelter;
use crate::diagnostic::Diagnostic;
use crate::syntax::{Body, Expr, ExprKind};

/// Terragrunt works a file out in this order, and each stage sees only those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Include,
    Feature,
    Locals,
    Dependency,
    Rest,
}

impl Stage {
    fn of(keyword: &str) -> Self {
        match keyword {
            "include" => Self::Include,
            "feature" => Self::Feature,
            "locals" => Self::Locals,
            "dependency" => Self::Dependency,
            _ => Self::Rest,
        }
    }
}

/// Where a reference or a call stands.
#[derive(Clone, Copy)]
pub(super) struct Site {
    stage: Stage,
    shelter: Shelter,
}

impl Site {
    /// What is left of a finding, given what may keep Terragrunt from minding it.
    pub fn shelter(self, finding: Option<Diagnostic>) -> Option<Diagnostic> {
        self.shelter.apply(finding?)
    }
}

pub(super) fn check(config: &Config<'_>, found: &mut Vec<Diagnostic>) {
    let names = Names::of(config);
    each_use(config.body(), &mut |expr, site| match &expr.kind {
        ExprKind::Reference(root, steps) => {
            let finding = names.check(root, steps, site.stage);
            // Before it evaluates a local, Terragrunt looks up all but these.
            let is_looked_up = site.stage == Stage::Locals
                && !["include", "feature", "values"].contains(&root.text.as_str());
            found.extend(if is_looked_up { finding } else { site.shelter(finding) });
        }
        ExprKind::Call(call) => {
            found.extend(site.shelter(functions::check(config, call, expr.span, site.stage)))
        }
        _ => {}
    });
}

/// Visits each call, and each reference that no `for` binds.
pub(super) fn each_use(body: &Body, visit: &mut dyn FnMut(&Expr, Site)) {
    let mut pending: Vec<(&Body, Option<Stage>)> = vec![(body, None)];
    while let Some((body, stage)) = pending.pop() {
        for attribute in &body.attributes {
            uses_in(&attribute.value, stage.unwrap_or(Stage::Rest), visit);
        }
        // An `autoinclude` is evaluated in the unit that it is written into.
        let blocks = body.blocks.iter().filter(|block| block.keyword.text != "autoinclude");
        pending.extend(blocks.map(|it| (&it.body, stage.or(Some(Stage::of(&it.keyword.text))))));
    }
}

fn uses_in(whole: &Expr, stage: Stage, visit: &mut dyn FnMut(&Expr, Site)) {
    Shelter::walk(whole, &mut |expr, bound, shelter| match &expr.kind {
        ExprKind::Reference(root, _) if bound.iter().any(|it| it.text == root.text) => {}
        ExprKind::Reference(..) | ExprKind::Call(_) => visit(expr, Site { stage, shelter }),
        _ => {}
    });
}
