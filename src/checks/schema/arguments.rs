//! Arguments: their names, their types, and those that must or must not be set.

use super::view::{Standing, usage};
use super::{Checker, Path, StandIns, View};
use crate::diagnostic::{Diagnostic, Doubt, Evidence, Message, Need, Owner, RuleId};
use crate::instances::{Argument, Arguments};
use crate::module::conversion_findings;
use crate::schema::{Kind, Member, Shape, Usage};
use crate::value::{Conversion, Marks, Type, Value, convert};

/// Most values are of the very type, which needs no conversion to tell.
fn plainly_fits(value: &Value, ty: &Type) -> bool {
    *ty == Type::Any
        || (ty.is_primitive()
            && (value.is_null() || value.parts().next().is_none() && value.ty() == *ty))
}

impl Checker<'_> {
    pub(super) fn argument(
        &mut self,
        view: &View<'_>,
        body: &Arguments,
        argument: &Argument,
        path: &Path<'_>,
    ) {
        let (name, span) = (argument.name.as_str(), argument.name_span);
        let Standing { present, read_only, blocks, member } = view.standing(name);
        if !view.holds_now(present) {
            return self.unknown_name(view, body, (name, span), Some(&argument.value), path);
        }
        if let Some(evidence) = view.judge(!present | blocks, false) {
            if self.checks_names {
                let diagnostic = Diagnostic::new(
                    RuleId::UNKNOWN_ARGUMENT,
                    span,
                    format!("`{name}` is a block, not an argument"),
                );
                self.report(evidence.attach(diagnostic.help(format!(
                    "write `{name} {{ ... }}` with no `=`, or use `dynamic \"{name}\"` to repeat it"
                ))));
            }
            return;
        }
        let Some(member) = member.filter(|_| !argument.value.is_null()) else { return };

        // An unknown value may turn out to be null, which is allowed.
        if let Some(evidence) = view.judge(read_only, false).filter(|_| argument.value.is_known()) {
            return self.report(evidence.attach(super::read_only(name, span)));
        }
        if member.deprecation.is_some() {
            self.deprecation(
                view,
                member.deprecation.as_ref(),
                name,
                span,
                &path.to(name),
                Some(argument),
            );
        }
        self.value_type(view, member, argument);
    }

    fn value_type(&mut self, view: &View<'_>, member: &Member, argument: &Argument) {
        let Shape::Attribute(attribute) = &member.shape else { return };
        if plainly_fits(&argument.value, &attribute.ty) {
            return;
        }
        let conversion = Conversion::of(&argument.value, &attribute.ty);
        if conversion.errors.is_empty() && conversion.dropped.is_empty() {
            return;
        }
        let fits = |member: &Member| matches!(&member.shape, Shape::Attribute(other) if convert(&argument.value, &other.ty).is_ok());
        let evidence = view.judge(!view.samples_where(&member.name, fits), false);
        for finding in
            conversion_findings(&conversion, &format!("`{}`", argument.name), argument.value_span)
        {
            let is_hypothetical = argument.value.marks.has(Marks::HYPOTHETICAL);
            let finding = finding.doubting_if(is_hypothetical, Doubt::HypotheticalValue);
            self.report(
                evidence.iter().fold(finding, |finding, evidence| evidence.clone().attach(finding)),
            );
        }
    }

    pub(super) fn required(
        &mut self,
        view: &View<'_>,
        body: &Arguments,
        path: &Path<'_>,
        stand_ins: &StandIns<'_>,
    ) {
        // A provider takes what its block omits from the environment, or from the caller.
        if self.instance.kind == Kind::Provider {
            return;
        }
        let is_required = |member: &Member| usage(member) == Some(Usage::Required);
        let mut absent: Vec<(&str, Evidence)> = Vec::new();
        for name in view
            .current_members()
            .filter(|member| is_required(member))
            .map(|member| member.name.as_str())
        {
            let evidence = || view.judge_lack(view.samples_where(name, is_required));
            match body.attribute(name) {
                Some(argument) if argument.value.is_null() => {
                    let message = format!("`{}` needs `{name}`, but this is null", path.name);
                    let null = argument.value.blame(Diagnostic::new(
                        RuleId::MISSING_ARGUMENT,
                        argument.value_span,
                        message,
                    ));
                    evidence()
                        .into_iter()
                        .for_each(|evidence| self.report(evidence.attach(null.clone())));
                }
                None if self.checks_names
                    && body.blocks_named(name).next().is_none()
                    && !stand_ins.explain(name) =>
                {
                    absent.extend(evidence().map(|evidence| (name, evidence)));
                }
                _ => {}
            }
        }
        for alike in absent.chunk_by(|(_, a), (_, b)| a == b) {
            let [(_, evidence), ..] = alike else { continue };
            let names: Vec<_> = alike.iter().map(|(name, _)| *name).collect();
            let need = Need::Arguments(names.iter().copied().map(Into::into).collect());
            let message = Message::lacks(Owner::Named(path.name.into()), need);
            self.report(evidence.clone().attach(
                Diagnostic::new(RuleId::MISSING_ARGUMENT, body.header, message).lacking(names),
            ));
        }
    }
}
