//! Validations, preconditions, postconditions, and `check` blocks with their assertions.

use super::decoder::{Decoder, invalid, may_refer};
use super::each_reference;
use super::{Check, Condition, ResourceAddress};
use crate::diagnostic::{Diagnostic, RuleId};
use crate::schema::Kind;
use crate::source::Span;
use crate::syntax::{Block, Body, Expr, ExprKind, Name, Step};

/// Where an expression first names the object whose address is `names`.
fn mention(expr: &Expr, names: &[&str]) -> Option<Span> {
    let mut found = None;
    each_reference(expr, |part, root, steps| {
        let written = [root].into_iter().chain(steps.iter().map_while(Step::attribute));
        if written.map(|name| name.text.as_str()).take(names.len()).eq(names.iter().copied()) {
            found = found.or(Some(part.span));
        }
    });
    found
}

fn read(body: &Body, keyword: &str) -> Vec<Condition> {
    let read = body.blocks_named(keyword).filter_map(|block| {
        let condition = block.body.attribute("condition")?.clone();
        Some(Condition { condition, error_message: block.body.attribute("error_message").cloned() })
    });
    read.collect()
}

impl Decoder<'_> {
    pub(super) fn conditions(&mut self, body: &Body, keyword: &str) -> Vec<Condition> {
        let conditions = read(body, keyword);
        for Condition { condition, .. } in &conditions {
            if !may_refer(&condition.value) {
                let message = format!("the condition of this `{keyword}` refers to nothing");
                let help = "test a variable, a resource or some other object";
                self.refuse(&condition.value, message, help);
            }
        }
        conditions
    }

    pub(super) fn validations(&mut self, variable: &Name, body: &Body) -> Vec<Condition> {
        let validations = read(body, "validation");
        for Condition { condition, .. } in &validations {
            let mut may_test_it = false;
            condition.value.walk(&mut |part, _| match &part.kind {
                ExprKind::Reference(root, steps) if root.text == "var" => {
                    let name = steps.first().and_then(Step::attribute);
                    may_test_it |= name.is_none_or(|name| name.text == variable.text);
                }
                ExprKind::Invalid => may_test_it = true,
                _ => {}
            });
            if !may_test_it {
                let message = format!("this validation does not test `var.{}`", variable.text);
                let help = "a validation's condition must refer to its own variable";
                self.refuse(&condition.value, message, help);
            }
        }
        validations
    }

    /// A resource's conditions, which may not name the resource.
    pub(super) fn resource_conditions(
        &mut self,
        lifecycle: &Body,
        keyword: &str,
        owner: &ResourceAddress,
    ) -> Vec<Condition> {
        let mut conditions = self.conditions(lifecycle, keyword);
        let address = if conditions.is_empty() { String::new() } else { owner.to_string() };
        // Such a condition is left out, or it would be reported again as a cycle.
        conditions.retain(|Condition { condition, error_message }| {
            let names: Vec<_> = address.split('.').collect();
            let mut attributes = [condition].into_iter().chain(error_message);
            let Some(span) = attributes.find_map(|part| mention(&part.value, &names)) else {
                return true;
            };
            let message = format!("`{address}` cannot be named in its own `{keyword}`");
            self.report(invalid(span, message).help("use `self`, in a `postcondition`"));
            false
        });
        conditions
    }

    pub(super) fn check(&mut self, name: &Name, block: &Block) {
        self.check_name(name, "check name");
        for data in block.body.blocks_named("data") {
            self.resource(Kind::Data, data, Some(name));
            for repeats in ["count", "for_each"].iter().filter_map(|n| data.body.attribute(n)) {
                let message =
                    format!("a data source in a `check` cannot use `{}`", repeats.name.text);
                self.report(invalid(repeats.name.span, message));
            }
        }
        let has_only_data = block.body.blocks.iter().all(|nested| nested.keyword.text == "data");
        if has_only_data && block.body.attributes.is_empty() {
            let message = "this `check` block needs an `assert` block";
            self.report_lack(Diagnostic::new(RuleId::MISSING_ARGUMENT, block.header, message));
        }
        let assertions = self.conditions(&block.body, "assert");
        if self.is_first(format!("check `{}`", name.text), block.header) {
            self.module.checks.push(Check { name: name.clone(), assertions });
        }
    }
}
