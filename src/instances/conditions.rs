//! `validation`, `precondition`, `postcondition` and `assert` blocks, where their result is known.

use std::rc::Rc;

use super::expander::Expander;
use super::expansion::Key;
use super::frame::{Frame, Slot};
use super::outputs::Rootedness;
use super::scope::BlockScope;
use crate::diagnostic::{Diagnostic, Doubt, RuleId};

use crate::module::{Condition, Variable};
use crate::project::Node;
use crate::value::{Data, Marks, Type, Value, convert};

/// Longer than any message that is meant to be read on one line.
const LONGEST_MESSAGE: usize = 400;

impl<'a> Expander<'a> {
    /// Whether a variable's value passes its validations, as far as can be told.
    pub fn validate(&self, frame: &Rc<Frame<'a>>, variable: &Variable, value: &Value) -> bool {
        let scope = self.scope(frame, &Key::Single);
        let subject = || format!("`var.{}` is refused", variable.name.text);
        let failures: Vec<_> = variable
            .validations
            .iter()
            .filter_map(|validation| scope.failed(validation, subject))
            .collect();
        let passes = failures.is_empty();
        for (diagnostic, _) in failures {
            self.report(
                frame.locate(value.blame(diagnostic.caption("refused by this condition"))),
                scope.guard,
            );
        }
        passes
    }

    pub fn check_conditions(&self, frame: &Rc<Frame<'a>>, node: Node<'a>, slot: &Slot) {
        match (node, slot) {
            (Node::Output(output), _) => {
                self.scope(frame, &Key::Single).check_all(&output.preconditions, node)
            }
            (Node::Resource(resource), Slot::Resource(instances))
                if !resource.lifecycle.preconditions.is_empty()
                    || !resource.lifecycle.postconditions.is_empty() =>
            {
                for (key, &id) in instances.expansion.keys.iter().zip(&instances.instances) {
                    let scope = self.scope(frame, key);
                    // Alone, a block with a `count` may be one that is switched off for good.
                    if key.is_known() {
                        scope.check_all(&resource.lifecycle.preconditions, node);
                    }
                    if key.is_known() && !resource.lifecycle.postconditions.is_empty() {
                        let names = [("self", self.read_instance(id, resource.header))];
                        BlockScope { names: &names, ..scope }
                            .check_all(&resource.lifecycle.postconditions, node);
                    }
                }
            }
            _ => {}
        }
    }

    /// Terraform only warns of a `check` that fails.
    pub fn check_assertions(&self, frame: &Rc<Frame<'a>>) {
        let scope = self.scope(frame, &Key::Single);
        for check in &frame.loaded.module.checks {
            let subject = || format!("the check `{}` fails", check.name.text);
            for (diagnostic, result) in
                check.assertions.iter().filter_map(|it| scope.failed(it, subject))
            {
                // On its defaults alone, that is how a library asks for an input.
                if self.rootedness() == Rootedness::Certain || !self.result.borrow().used_defaults {
                    let diagnostic =
                        result.blame_if_handed_in(diagnostic.doubting(Doubt::Tolerated));
                    self.report(frame.locate(diagnostic), scope.guard);
                } else {
                    self.unshare(frame);
                }
            }
        }
    }
}

impl BlockScope<'_, '_> {
    fn check_all(&self, conditions: &[Condition], owner: Node<'_>) {
        for condition in conditions {
            if let Some((diagnostic, result)) =
                self.failed(condition, || format!("a condition of `{owner}` fails"))
            {
                self.expander
                    .report(self.frame.locate(result.blame_if_handed_in(diagnostic)), self.guard);
            }
        }
    }

    /// The finding for a condition that is false, with the condition's value.
    fn failed(
        &self,
        condition: &Condition,
        subject: impl FnOnce() -> String,
    ) -> Option<(Diagnostic, Value)> {
        let result = self.evaluate(&condition.condition.value);
        // Terraform works the message out even where it has no use for it.
        let authors = condition.error_message.as_ref().map(|it| self.evaluate(&it.value));
        match convert(&result, &Type::Bool).map(|converted| converted.data) {
            Ok(Data::Bool(false)) => {}
            Ok(Data::Bool(true) | Data::Unknown(_)) => return None,
            _ => {
                let found =
                    if result.is_null() { "null".to_owned() } else { result.describe_type() };
                let message = format!("a condition must be true or false, but this is {found}");
                return self.refuse(condition.condition.value.span, &result, message, None);
            }
        }
        let message = match authors.as_ref().and_then(one_line) {
            Some(authors) => format!("{}: {authors}", subject()),
            None => subject(),
        };
        let failure =
            Diagnostic::new(RuleId::FAILED_VALIDATION, condition.condition.value.span, message)
                .doubting_if(result.marks.has(Marks::FROM_RESOURCE), Doubt::ReadFromResource);
        Some((failure, result))
    }
}

fn one_line(message: &Value) -> Option<String> {
    let text = message.as_str().filter(|_| !message.marks.has(Marks::HIDDEN))?;
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(line.trim_end_matches('.').chars().take(LONGEST_MESSAGE).collect())
}
