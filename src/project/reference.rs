//! What the first few names of a reference point at.

use crate::schema::Kind;
use crate::source::Span;
use crate::syntax::{Name, Step};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Subject<'a> {
    Variable(&'a Name),
    Local(&'a Name),
    Call(&'a Name),
    Resource {
        kind: Kind,
        type_name: &'a Name,
        name: &'a Name,
    },
    Count(&'a Name),
    Each(&'a Name),
    Path(&'a Name),
    /// `terraform.workspace` and its kin.
    Terraform(&'a Name),
    /// `self`
    Itself,
    Action,
    /// It stops short of naming anything, as a bare `var` does.
    Incomplete,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Reference<'a> {
    pub subject: Subject<'a>,
    /// The part that names the subject.
    pub span: Span,
    /// The steps that go on into the subject's value.
    pub rest: &'a [Step],
}

impl<'a> Reference<'a> {
    pub fn read(root: &'a Name, steps: &'a [Step]) -> Self {
        let name = |index: usize| steps.get(index).and_then(Step::attribute);
        let named = |subject: fn(&'a Name) -> Subject<'a>| name(0).map(|name| (subject(name), 1));
        let prefixed =
            |kind| Some((Subject::Resource { kind, type_name: name(0)?, name: name(1)? }, 2));
        let read = match root.text.as_str() {
            "var" => named(Subject::Variable),
            "local" => named(Subject::Local),
            "module" => named(Subject::Call),
            "count" => named(Subject::Count),
            "each" => named(Subject::Each),
            "path" => named(Subject::Path),
            "terraform" | "tofu" => named(Subject::Terraform),
            "self" => Some((Subject::Itself, 0)),
            "action" => Some((Subject::Action, 0)),
            "data" => prefixed(Kind::Data),
            "ephemeral" => prefixed(Kind::Ephemeral),
            "resource" => prefixed(Kind::Resource),
            _ => name(0)
                .map(|name| (Subject::Resource { kind: Kind::Resource, type_name: root, name }, 1)),
        };
        let (subject, used) = read.unwrap_or((Subject::Incomplete, 0));
        let (naming, rest) = steps.split_at_checked(used).unwrap_or((steps, &[]));
        Self {
            subject,
            span: naming.last().map_or(root.span, |step| root.span.to(step.span)),
            rest,
        }
    }
}
