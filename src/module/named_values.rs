//! Variables, local values and outputs.

use std::sync::Arc;

use super::decoder::{Decoder, duplicate, invalid};
use super::unread::is_in_doubt;
use super::{Output, Variable, conversion_findings};
use crate::expression;
use crate::syntax::{Block, Expr, Name};
use crate::value::{Conversion, Marks, Type, Value, convert};

/// A `module` block could not pass these as inputs.
pub(crate) const RESERVED_VARIABLE_NAMES: [&str; 10] = [
    "source",
    "version",
    "providers",
    "count",
    "for_each",
    "lifecycle",
    "depends_on",
    "locals",
    "provider",
    "_",
];

impl Decoder<'_> {
    pub(super) fn variable(&mut self, name: &Name, block: &Block) {
        let body = &block.body;
        self.check_name(name, "variable name");
        if RESERVED_VARIABLE_NAMES.contains(&name.text.as_str()) {
            let message = format!("a variable cannot be named `{}`", name.text);
            let help = "`module` blocks reserve this name, so choose another";
            self.report(invalid(name.span, message).help(help));
        }
        self.flag(body, "const");
        let may_be_secret = is_in_doubt(body, "sensitive") || is_in_doubt(body, "ephemeral");
        let written_type = body.attribute("type").map(|attribute| &attribute.value);
        let default = body.attribute("default").map(|attribute| &attribute.value);
        let mut variable = Variable {
            name: name.clone(),
            header: block.header,
            description: self.text(body, "description"),
            ty: written_type.and_then(|written| self.type_of(written)).unwrap_or_default(),
            type_span: written_type.map(|written| written.span),
            default: None,
            default_span: default.map(|default| default.span),
            sensitive: self.flag(body, "sensitive").unwrap_or(may_be_secret),
            ephemeral: self.flag(body, "ephemeral").unwrap_or(false),
            nullable: self.flag(body, "nullable").unwrap_or(true),
            deprecated: self.text(body, "deprecated"),
            validations: self.validations(name, body),
            is_in_doubt: may_be_secret
                || is_in_doubt(body, "type")
                || is_in_doubt(body, "nullable"),
        };
        variable.default = default.map(|default| {
            self.default(&variable, default).unwrap_or_else(|| Value::unknown(variable.ty.clone()))
        });
        if variable.default.is_none() && is_in_doubt(body, "default") {
            variable.default = Some(Value::unknown(variable.ty.clone()));
        }
        match self.module.variables.get(&name.text).map(|first| first.header) {
            Some(first) => {
                self.report(duplicate(&format!("variable `{}`", name.text), block.header, first))
            }
            None => drop(self.module.variables.insert(name.text.clone(), variable)),
        }
    }

    fn type_of(&mut self, written: &Expr) -> Option<Type> {
        expression::type_constraint(written).map_err(|error| self.report(*error)).ok()
    }

    fn default(&mut self, variable: &Variable, written: &Expr) -> Option<Value> {
        let mut value = self.constant("default", written)?;
        if variable.sensitive || variable.ephemeral {
            // Keeps the value out of the messages below.
            let hidden = Conversion::of(&value.clone().marked(Marks::SENSITIVE), &variable.ty);
            self.report_default(variable, &hidden, written);
            value = convert(&value, &variable.ty).ok()?;
        } else {
            let conversion = Conversion::of(&value, &variable.ty);
            self.report_default(variable, &conversion, written);
            value = conversion.errors.is_empty().then_some(conversion.value)?;
        }
        if value.is_null() && !variable.nullable {
            let help = "give another default, or remove `nullable = false`";
            self.refuse(written, "a variable that is not nullable cannot default to null", help);
            return None;
        }
        Some(value)
    }

    fn report_default(&mut self, variable: &Variable, conversion: &Conversion, written: &Expr) {
        if conversion.errors.is_empty() && conversion.dropped.is_empty() {
            return;
        }
        let subject = format!("`var.{}`", variable.name.text);
        for mut finding in conversion_findings(conversion, &subject, written.span) {
            finding.labels.retain(|label| label.span != written.span);
            if let Some(&header) = self.overrides.get(&variable.header) {
                finding = finding.label(header, "the variable is overridden here");
            }
            self.report(finding);
        }
    }

    pub(super) fn locals(&mut self, block: &Block) {
        for local in &block.body.attributes {
            let name = &local.name;
            self.check_name(name, "name for a local value");
            match self.module.locals.get(&name.text).map(|first| first.name.span) {
                Some(first) => {
                    self.report(duplicate(&format!("local `{}`", name.text), name.span, first))
                }
                None => drop(self.module.locals.insert(name.text.clone(), Arc::clone(local))),
            }
        }
    }

    pub(super) fn output(&mut self, name: &Name, block: &Block) {
        let body = &block.body;
        self.check_name(name, "output name");
        let output = Output {
            name: name.clone(),
            header: block.header,
            description: self.text(body, "description"),
            value: body.attribute("value").cloned(),
            ty: body.attribute("type").and_then(|written| self.type_of(&written.value)),
            sensitive: self
                .flag(body, "sensitive")
                .unwrap_or_else(|| is_in_doubt(body, "sensitive")),
            ephemeral: self.flag(body, "ephemeral").unwrap_or(false),
            deprecated: self.text(body, "deprecated"),
            depends_on: self.depends_on(body),
            preconditions: self.conditions(body, "precondition"),
        };
        match self.module.outputs.get(&name.text).map(|first| first.header) {
            Some(first) => {
                self.report(duplicate(&format!("output `{}`", name.text), block.header, first))
            }
            None => drop(self.module.outputs.insert(name.text.clone(), output)),
        }
    }
}
