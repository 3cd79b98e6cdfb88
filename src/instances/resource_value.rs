//! A resource as other expressions see it: the plain arguments that it was given, and unknowns.

use super::expander::Expander;
use super::frame::Repeated;
use super::{Arguments, Instance};
use crate::rule_files::vendors;
use crate::schema::facts::IfUnset;
use crate::schema::{Defaults, Kind, Member, Nesting, Samples, Shape, Usage};
use crate::source::{Span, Str};
use crate::syntax::{Step, StepKind};
use crate::value::{Cause, Entry, Hop, InstanceId, Marks, Reads, Type, Value, convert, hash_of};

/// The object stays in memory for the whole evaluation.
const STEPS_PER_MEMBER: usize = 4;

impl Expander<'_> {
    /// A reference to a resource, and how many steps of `rest` it took with it. A whole object is
    /// costly, so none is built where the steps go on to one attribute.
    pub fn read_resource(
        &self,
        resource: &Repeated<InstanceId>,
        span: Span,
        rest: &[Step],
    ) -> (Value, usize) {
        let result = self.result.borrow();
        let read = |id: &InstanceId,
                    name: Option<&str>,
                    part: &dyn Fn(&Instance) -> Option<Value>| {
            let Some(instance) = result.instance(*id) else { return Value::unknown(Type::Any) };
            let value = part(instance).unwrap_or_else(|| self.computed(instance, name, Type::Any));
            let origin = match name {
                Some(name) if value.origin.attribute().is_none() => {
                    value.origin.as_attribute(*id, name.into())
                }
                _ => value.origin.via(Hop::Resource(*id), span),
            };
            value.with_origin(origin).marked(marks_of(instance))
        };
        let member = |instance: &Instance, name: &str| {
            self.member(instance, instance.schema.as_ref()?.body.variants(name))
        };
        let attribute = |index: usize| Some(&rest.get(index)?.attribute()?.text);
        let first = resource.instances.first();
        let has = |name: &&Str| {
            let schema = first.and_then(|id| result.instance(*id)?.schema.as_ref());
            schema.is_some_and(|schema| !schema.body.variants(name).is_empty())
        };
        let picks = rest.first().is_some_and(|step| resource.expansion.is_picked_from_by(step));
        match (
            first.filter(|_| resource.expansion.is_single()),
            attribute(0),
            attribute(1).filter(|_| picks).filter(has),
        ) {
            (Some(id), Some(name), _) => {
                (read(id, Some(name.as_str()), &|instance| member(instance, name)), 1)
            }
            (_, _, Some(name)) => {
                let narrow = |instance: &Instance| {
                    let value = member(instance, name)?;
                    let is_paid = self.budget.spend(STEPS_PER_MEMBER);
                    is_paid.then(|| Value::object([Entry::new(name.clone(), value)]))
                };
                let all = resource.gathered(Some(name), |id| read(id, None, &narrow));
                // However many instances there are, the one that is picked has this attribute.
                let picks_one = !resource.expansion.is_known()
                    && rest.first().is_some_and(|it| {
                        matches!(it.kind, StepKind::Index(_) | StepKind::LegacyIndex(_))
                    });
                let is_sensitive = |instance: &Instance| {
                    instance
                        .schema
                        .as_ref()
                        .is_some_and(|it| is_sensitive(instance, it.body.variants(name)))
                };
                match first
                    .and_then(|id| result.instance(*id))
                    .filter(|_| picks_one)
                    .is_some_and(is_sensitive)
                {
                    true => (all.marked(Marks::SURELY_SENSITIVE), 0),
                    false => (all, 0),
                }
            }
            _ => {
                let whole = |instance: &Instance| self.object(instance);
                (resource.gathered(None, |id| read(id, None, &whole)), 0)
            }
        }
    }

    /// What `self` stands for.
    pub fn read_instance(&self, id: InstanceId, span: Span) -> Value {
        let result = self.result.borrow();
        let whole = result.instance(id).and_then(|it| Some(self.object(it)?.marked(marks_of(it))));
        let value = whole.unwrap_or_else(|| Value::unknown(Type::Any));
        let origin = value.origin.via(Hop::Resource(id), span);
        value.with_origin(origin)
    }

    /// It has the members of every sampled version, so that only a name that none has can fail.
    fn object(&self, instance: &Instance) -> Option<Value> {
        let members = &instance.schema.as_ref()?.body.members;
        if !self.budget.spend(STEPS_PER_MEMBER * members.len()) {
            return None;
        }
        let members = members.chunk_by(|a, b| a.name == b.name);
        Some(Value::object(members.filter_map(|variants| {
            Some(Entry::new(variants.first()?.name.clone(), self.member(instance, variants)?))
        })))
    }

    fn member(&self, instance: &Instance, variants: &[Member]) -> Option<Value> {
        let (name, ty) = (&variants.first()?.name, plain_type(variants));
        let written = instance
            .body
            .attribute(name)
            .filter(|argument| instance.kind == Kind::Resource && !argument.value.is_null());
        let converted =
            written.zip(ty).and_then(|(argument, ty)| convert(&argument.value, ty).ok());
        let is_exact = is_sure(instance, Samples::ALL);
        let planned = || self.planned_default(instance, name, ty?).filter(|_| written.is_none());
        let mut value = converted.or_else(planned).unwrap_or_else(|| {
            let outline = || outer_type(variants).filter(|_| is_exact);
            self.computed(instance, Some(name), ty.cloned().or_else(outline).unwrap_or_default())
        });
        // A write-only argument reads as null.
        if variants.iter().any(|it| matches!(&it.shape, Shape::Attribute(it) if it.write_only)) {
            value = value.without_marks(Marks::EXACT);
        } else if is_sensitive(instance, variants) {
            value.marks |= Marks::SURELY_SENSITIVE;
        }
        value.marks.set(Marks::LOOSELY_TYPED, !is_exact);
        let origin = value.origin.as_attribute(instance.id, name.clone());
        Some(value.without_marks(Marks::EPHEMERAL).with_origin(origin))
    }

    /// What a plan holds for an omitted argument, even where it makes the resource anew. Only a
    /// comparison asks, since no finding about a value may rest on it.
    fn planned_default(&self, instance: &Instance, name: &str, ty: &Type) -> Option<Value> {
        self.respell.filter(|_| instance.kind == Kind::Resource)?;
        let (provider, selection) = instance.provider.as_ref()?.known.as_ref()?;
        match Defaults::of(provider, instance.kind, &instance.type_name, &selection.wanted).at(name)
        {
            IfUnset::Default(text) => convert(&Value::string(text), ty).ok(),
            _ => None,
        }
    }

    fn computed(&self, instance: &Instance, member: Option<&str>, ty: Type) -> Value {
        if let Some(input) = input_of_output(instance, member) {
            return self.output_of(instance, input);
        }
        let is_deferred =
            instance.kind == Kind::Data && self.deferred.borrow().contains(&instance.id);
        let cause = cause_of(instance, member, &ty, is_deferred);
        self.unknown_member(instance, member, ty, cause)
    }

    /// A `terraform_data` gives its input back once it exists, and only its type before that.
    fn output_of(&self, instance: &Instance, input: &Value) -> Value {
        let ty = Some(input.ty()).filter(Type::is_primitive);
        let is_narrowed = ty.is_none();
        self.unknown_member(instance, Some("output"), ty.unwrap_or_default(), Cause::Apply)
            .refined(|unknown| unknown.is_narrowed = is_narrowed)
    }

    fn unknown_member(
        &self,
        instance: &Instance,
        member: Option<&str>,
        ty: Type,
        cause: Cause,
    ) -> Value {
        let unknown = self.identified(instance, member, ty);
        let unknown = unknown.identified(|| hash_of((&instance.address, member)));
        unknown.because(cause).refined(|unknown| {
            let is_echo = instance.type_name == "terraform_data" && member == Some("output");
            unknown.reads = Some(Reads::of(instance.id, is_echo));
            // Terraform's own provider promises this, and no other can.
            unknown.not_null = instance.type_name == "terraform_data" && member == Some("id");
        })
    }

    /// What a data source gives depends on what it is asked, and not on its name.
    fn identified(&self, instance: &Instance, member: Option<&str>, ty: Type) -> Value {
        let unknown = Value::unknown(ty);
        if instance.kind == Kind::Data && self.respell.is_some() {
            return unknown.identified(|| {
                hash_of((&instance.type_name, instance.body.fingerprint(), member))
            });
        }
        let unknown = self.read_from(unknown, || instance.address.clone(), member);
        // It is the argument's value, in a form that we cannot tell, so it changes along with that.
        let source = match (instance.type_name.as_str(), member) {
            ("terraform_data", Some("output")) => Some("input"),
            _ => member,
        };
        let written =
            source.filter(|_| self.respell.is_some()).and_then(|it| instance.body.attribute(it));
        match written.filter(|argument| !argument.value.is_null()) {
            Some(argument) => Value::unknown(unknown.ty())
                .identified(|| hash_of((unknown.fingerprint(), argument.value.fingerprint()))),
            None => unknown,
        }
    }
}

fn marks_of(instance: &Instance) -> Marks {
    match instance.kind {
        Kind::Ephemeral => Marks::FROM_RESOURCE | Marks::EPHEMERAL,
        _ => Marks::FROM_RESOURCE,
    }
}

/// Whether what these samples say is beyond doubt for the user's version of the provider.
fn is_sure(instance: &Instance, samples: Samples) -> bool {
    let known = instance.provider.as_ref().and_then(|provider| provider.known.as_ref());
    known.is_some_and(|(provider, selection)| {
        !provider.from_docs
            && selection.judge(samples, false).is_some_and(|it| it.doubts.is_empty())
    })
}

fn is_sensitive(instance: &Instance, variants: &[Member]) -> bool {
    let samples_where = |wanted: bool| {
        let is_so =
            |it: &&Member| matches!(&it.shape, Shape::Attribute(it) if it.sensitive) == wanted;
        variants.iter().filter(is_so).fold(Samples::NONE, |all, member| all | member.samples)
    };
    let known = instance.provider.as_ref().and_then(|provider| provider.known.as_ref());
    known.is_some_and(|(_, selection)| !selection.primary.meets(!samples_where(true)))
        && is_sure(instance, !samples_where(false))
}

/// What a `terraform_data`'s `output` will be, if that is certainly not null in a plan.
fn input_of_output<'i>(instance: &'i Instance, member: Option<&str>) -> Option<&'i Value> {
    let is_output = member == Some("output") && instance.type_name == "terraform_data";
    let input = &is_output.then(|| instance.body.attribute("input"))??.value;
    let is_set =
        input.as_unknown().map_or(!input.is_null(), |it| it.not_null || it.cause == Cause::Apply);
    (is_set && !input.marks.has(Marks::UNCONVERTED)).then_some(input)
}

fn holds_awaited(body: &Arguments) -> bool {
    body.attributes.iter().any(|argument| argument.value.holds_awaited())
        || body.blocks.iter().any(|block| block.is_certain && holds_awaited(&block.body))
}

/// When Terraform learns a member that we do not know.
fn cause_of(instance: &Instance, member: Option<&str>, ty: &Type, is_deferred: bool) -> Cause {
    let body = &instance.body;
    let Some(name) =
        member.filter(|it| body.attribute(it).is_none() && body.blocks_named(it).next().is_none())
    else {
        return Cause::Beyond;
    };
    let variants = instance.schema.as_ref().map_or(&[][..], |schema| schema.body.variants(name));
    let is_read_only =
        |it: &Member| matches!(&it.shape, Shape::Attribute(it) if it.usage == Usage::ReadOnly);
    let is_computed = name == "id" || (!variants.is_empty() && variants.iter().all(is_read_only));
    // Providers work out many a map and object while they plan, and give many a bool a default.
    let is_plain = name == "id"
        || (!matches!(ty, Type::Map(_) | Type::Bool) && ty.element().unwrap_or(ty).is_primitive());
    let is_planned = instance
        .provider
        .as_ref()
        .is_some_and(|it| vendors::may_know_at_plan(&it.source, &instance.type_name, name));
    match instance.kind {
        Kind::Data if is_computed && (is_deferred || holds_awaited(body)) => Cause::Apply,
        Kind::Resource if is_computed && is_plain && !is_planned => Cause::Apply,
        Kind::Data | Kind::Ephemeral => Cause::Plan,
        _ => Cause::Beyond,
    }
}

/// Whether it is a list or a set, where every release agrees.
fn outer_type(variants: &[Member]) -> Option<Type> {
    let mut types = variants.iter().map(|member| match &member.shape {
        Shape::Attribute(it) if matches!(it.ty, Type::List(_)) => Some(Type::list(Type::Any)),
        Shape::Attribute(it) if matches!(it.ty, Type::Set(_)) => Some(Type::set(Type::Any)),
        Shape::Block(it) if it.nesting == Nesting::List => Some(Type::list(Type::Any)),
        Shape::Block(it) if it.nesting == Nesting::Set => Some(Type::set(Type::Any)),
        _ => None,
    });
    let first = types.next()??;
    types.all(|other| other.as_ref() == Some(&first)).then_some(first)
}

/// Only types that no release has changed, and that hold no objects, are trusted: providers add
/// attributes to objects all the time.
fn plain_type(variants: &[Member]) -> Option<&Type> {
    let mut types = variants.iter().map(|member| {
        if let Shape::Attribute(attribute) = &member.shape { Some(&attribute.ty) } else { None }
    });
    let first = types.next()??;
    let is_plain = first.element().unwrap_or(first).is_primitive() || *first == Type::Any;
    (is_plain && types.all(|other| other == Some(first))).then_some(first)
}
