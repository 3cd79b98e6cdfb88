//! Lists and sets of objects that a provider lets people write as blocks.

use super::{Checker, View};
use crate::diagnostic::{Diagnostic, Message, Owner, RuleId};
use crate::instances::{Arguments, NestedBlock};
use crate::module::conversion_findings;
use crate::schema::{Member, Samples, Shape};
use crate::source::Span;
use crate::suggest;
use crate::value::{Conversion, Type};

fn element_object(ty: &Type) -> Option<&Type> {
    match ty {
        Type::List(element) | Type::Set(element) if matches!(**element, Type::Object(_)) => {
            Some(element)
        }
        _ => None,
    }
}

/// The type of one block, if the member is an argument that may be written as blocks.
pub(super) fn object_of(member: &Member) -> Option<&Type> {
    match &member.shape {
        Shape::Attribute(attribute) if attribute.nested.is_none() => element_object(&attribute.ty),
        _ => None,
    }
}

/// An object type in each set of samples.
type Shapes<'a> = [(&'a Type, Samples)];

impl Checker<'_> {
    pub(super) fn object_block(&mut self, view: &View<'_>, block: &NestedBlock) {
        let shapes: Vec<_> = view
            .variants(&block.name)
            .filter_map(|(member, samples)| Some((object_of(member)?, samples)))
            .collect();
        self.object_body(view, &shapes, &block.name, &block.body);
    }

    fn object_body(&mut self, view: &View<'_>, shapes: &Shapes<'_>, owner: &str, body: &Arguments) {
        let Some(&(current, _)) = shapes.iter().find(|(_, samples)| view.holds_now(*samples))
        else {
            return;
        };
        for argument in &body.attributes {
            let Some(field) = current.field(&argument.name) else {
                self.unknown_field(
                    view,
                    shapes,
                    current,
                    owner,
                    (&argument.name, argument.name_span),
                );
                continue;
            };
            let conversion = Conversion::of(&argument.value, &field.ty);
            for finding in conversion_findings(
                &conversion,
                &format!("`{}`", argument.name),
                argument.value_span,
            ) {
                self.diagnostics.extend(
                    view.judge(Samples::ALL, false).map(|evidence| evidence.attach(finding)),
                );
            }
        }
        for block in &body.blocks {
            if current.field(&block.name).is_none() {
                self.unknown_field(view, shapes, current, owner, (&block.name, block.name_span));
            }
            let inner = shapes.iter().filter_map(|(ty, samples)| {
                Some((element_object(&ty.field(&block.name)?.ty)?, *samples))
            });
            self.object_body(view, &inner.collect::<Vec<_>>(), &block.name, &block.body);
        }
    }

    fn unknown_field(
        &mut self,
        view: &View<'_>,
        shapes: &Shapes<'_>,
        current: &Type,
        owner: &str,
        (name, span): (&str, Span),
    ) {
        let Type::Object(fields) = current else { return };
        let rejecting = shapes
            .iter()
            .filter(|(ty, _)| ty.field(name).is_none())
            .map(|(_, samples)| *samples)
            .collect();
        let nearest = suggest::nearest(name, fields.iter().map(|field| field.name.as_str()));
        let could_be_new = shapes.iter().all(|(ty, _)| ty.field(name).is_none())
            && !nearest.is_some_and(|nearest| suggest::is_slip(name, nearest.name));
        if let Some(evidence) = view.judge(rejecting, could_be_new).filter(|_| self.checks_names) {
            let diagnostic = Diagnostic::new(
                RuleId::UNKNOWN_ARGUMENT,
                span,
                Message::unknown(Owner::Named(owner.into()), "argument", name),
            );
            self.report(evidence.attach(diagnostic.suggesting(span, nearest)));
        }
    }
}
