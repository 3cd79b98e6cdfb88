//! One block of a schema, across the versions in which it exists.

use crate::diagnostic::{Basis, Doubt, Evidence};
use crate::schema::{BodySchema, Member, Provider, Samples, Selection, Shape, TypeSchema, Usage};
use crate::suggest;

pub(crate) struct View<'a> {
    provider: &'a Provider,
    selection: &'a Selection,
    /// Each shape that the block has had, and when.
    bodies: Vec<(&'a BodySchema, Samples)>,
    /// The samples in which it, or a block around it, is only assumed to be as in a neighbour.
    assumed: Samples,
}

/// What a name is in each sample.
#[derive(Default)]
pub(crate) struct Standing<'a> {
    pub present: Samples,
    pub read_only: Samples,
    pub blocks: Samples,
    /// As the user's version has it.
    pub member: Option<&'a Member>,
}

pub(super) fn judge(
    provider: &Provider,
    selection: &Selection,
    rejecting: Samples,
    could_be_new: bool,
) -> Option<Evidence> {
    Some(resting_on(provider, selection.judge(rejecting, could_be_new)?))
}

fn resting_on(provider: &Provider, evidence: Evidence) -> Evidence {
    let basis = if provider.from_docs { Basis::DocumentedSchema } else { Basis::Schema };
    Evidence { basis, ..evidence }
}

impl<'a> View<'a> {
    /// `None` unless the user's version has the type.
    pub fn of_type(
        provider: &'a Provider,
        selection: &'a Selection,
        schema: &'a TypeSchema,
    ) -> Option<Self> {
        let bodies = vec![(&*schema.body, schema.samples)];
        let view = Self { provider, selection, bodies, assumed: Samples::NONE };
        view.holds_now(schema.samples).then_some(view)
    }

    /// The nested block of this name, unless it is in doubt whether the user's version has it.
    pub fn inside(&self, name: &str) -> Option<Self> {
        let bodies = self.variants(name).filter_map(|(member, samples)| match &member.shape {
            Shape::Block(block) => Some((&*block.body, samples)),
            Shape::Attribute(_) => None,
        });
        let own = self.assumed_of(name);
        let inner = Self { bodies: bodies.collect(), assumed: self.assumed | own, ..*self };
        let is_unknown = own.meets(self.selection.primary) && inner.names().next().is_none();
        (inner.holds_now(inner.samples()) && !is_unknown).then_some(inner)
    }

    fn assumed_of(&self, name: &str) -> Samples {
        self.variants(name).map(|(member, _)| member.assumed).collect()
    }

    fn doubting(&self, evidence: Evidence, assumed: Samples) -> Evidence {
        let sample = (assumed & self.selection.primary).newest();
        match sample.and_then(|at| self.selection.versions.get(at)) {
            Some(version) if evidence.doubts.is_empty() => evidence.doubting(Doubt::Version(
                format!("terravet's data for {version} takes this block from another release"),
            )),
            _ => evidence,
        }
    }

    /// Judges a breach of a limit of more than one on the blocks of this name.
    pub fn judge_limit(&self, name: &str, rejecting: Samples) -> Option<Evidence> {
        Some(self.doubting(self.judge(rejecting, false)?, self.assumed_of(name)))
    }

    fn samples(&self) -> Samples {
        self.bodies.iter().map(|(_, samples)| *samples).collect()
    }

    /// Whether these include every sample that stands for the user's version.
    pub fn holds_now(&self, samples: Samples) -> bool {
        !self.selection.primary.meets(!samples)
    }

    /// Judges code that the samples in `rejecting` refuse, as do those without this block.
    pub fn judge(&self, rejecting: Samples, could_be_new: bool) -> Option<Evidence> {
        if !self.selection.primary.meets(rejecting) {
            return None;
        }
        let rejecting = rejecting | !self.samples();
        let evidence = judge(self.provider, self.selection, rejecting, could_be_new)?;
        Some(self.doubting(evidence, if could_be_new { self.assumed } else { Samples::NONE }))
    }

    /// As `judge`, for the lack of what the samples in `requiring` call for.
    pub fn judge_lack(&self, requiring: Samples) -> Option<Evidence> {
        let rejecting =
            self.selection.primary.meets(requiring).then(|| requiring | !self.samples())?;
        Some(resting_on(self.provider, self.selection.judge_requirement(rejecting)?))
    }

    /// Judges the use of a name that exists in `present`.
    pub fn judge_name(&self, name: &str, present: Samples) -> Option<Evidence> {
        if self.holds_now(present) {
            return None;
        }
        self.judge(
            !present,
            present.is_empty() && !self.names().any(|known| suggest::is_slip(name, known)),
        )
    }

    pub fn members(&self) -> impl Iterator<Item = (&'a Member, Samples)> {
        self.bodies.iter().flat_map(|(body, samples)| {
            body.members.iter().map(|member| (member, member.samples & *samples))
        })
    }

    /// The members in the user's version.
    pub fn current_members(&self) -> impl Iterator<Item = &'a Member> {
        self.members()
            .filter(|(_, samples)| samples.meets(self.selection.primary))
            .map(|(member, _)| member)
    }

    pub fn variants(&self, name: &str) -> impl Iterator<Item = (&'a Member, Samples)> {
        self.bodies.iter().flat_map(move |(body, samples)| {
            body.variants(name).iter().map(|member| (member, member.samples & *samples))
        })
    }

    pub fn samples_where(&self, name: &str, holds: impl Fn(&Member) -> bool) -> Samples {
        self.variants(name)
            .filter(|(member, _)| holds(member))
            .map(|(_, samples)| samples)
            .collect()
    }

    /// The member as the user's version has it.
    pub fn member(&self, name: &str) -> Option<&'a Member> {
        self.standing(name).member
    }

    pub fn standing(&self, name: &str) -> Standing<'a> {
        let mut found = Standing::default();
        let mut newest = None;
        for (member, samples) in self.variants(name) {
            found.present = found.present | samples;
            match usage(member) {
                Some(Usage::ReadOnly) => found.read_only = found.read_only | samples,
                None => found.blocks = found.blocks | samples,
                Some(_) => {}
            }
            let current = (samples & self.selection.primary).newest();
            if current.is_some() && current >= newest {
                (found.member, newest) = (Some(member), current);
            }
        }
        found
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.current_members().map(|member| member.name.as_str())
    }

    pub fn settable_names(&self) -> impl Iterator<Item = &'a str> {
        self.current_members()
            .filter(|member| usage(member) != Some(Usage::ReadOnly))
            .map(|member| member.name.as_str())
    }

    /// The one nested block that has a member of this name.
    pub fn holder_of(&self, name: &str) -> Option<&'a str> {
        let holds = |member: &&Member| matches!(&member.shape, Shape::Block(block) if block.body.member(name, self.selection.primary).is_some());
        let mut holders = self.current_members().filter(holds);
        holders.next().filter(|_| holders.next().is_none()).map(|member| member.name.as_str())
    }

    pub fn have_same_shape(&self, a: &str, b: &str) -> bool {
        match (
            self.member(a).map(|member| &member.shape),
            self.member(b).map(|member| &member.shape),
        ) {
            (Some(Shape::Attribute(a)), Some(Shape::Attribute(b))) => {
                a.ty == b.ty && b.usage != Usage::ReadOnly
            }
            _ => false,
        }
    }
}

/// `None` for a block.
pub(super) fn usage(member: &Member) -> Option<Usage> {
    if let Shape::Attribute(attribute) = &member.shape { Some(attribute.usage) } else { None }
}
