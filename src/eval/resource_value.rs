//! A resource as other expressions see it: the plain arguments that it was given, and unknowns.

use super::Instance;
use super::evaluator::Evaluator;
use super::frame::Repeated;
use crate::schema::{Kind, Member, Shape};
use crate::source::Span;
use crate::syntax::Name;
use crate::value::{Entry, Hop, InstanceId, Marks, Type, Value, convert, hash_of};

/// The object stays in memory for the whole evaluation.
const STEPS_PER_MEMBER: usize = 4;

impl Evaluator<'_> {
    /// A reference to a resource, and whether it took `attribute` with it, which saves building
    /// the whole object.
    pub fn read_resource(
        &self,
        resource: &Repeated<InstanceId>,
        span: Span,
        attribute: Option<&Name>,
    ) -> (Value, usize) {
        let (result, is_single) = (self.result.borrow(), resource.expansion.is_single());
        let read = |id: &InstanceId, part: &dyn Fn(&Instance) -> Option<Value>| {
            let Some(instance) = result.instance(*id) else { return Value::unknown(Type::Any) };
            let value = part(instance).unwrap_or_else(|| {
                self.computed(
                    instance,
                    attribute.filter(|_| is_single).map(|name| &*name.text),
                    Type::Any,
                )
            });
            let origin = value.origin.via(Hop::Resource(*id), span);
            value.with_origin(origin).marked(Marks::FROM_RESOURCE)
        };
        match (resource.instances.first().filter(|_| is_single), attribute) {
            (Some(id), Some(name)) => (
                read(id, &|instance| {
                    self.member(instance, instance.schema.as_ref()?.body.variants(&name.text))
                }),
                1,
            ),
            _ => (resource.whole(|id| read(id, &|instance| self.object(instance))), 0),
        }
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
        Some(converted.unwrap_or_else(|| {
            self.computed(instance, Some(name), ty.cloned().unwrap_or_default())
        }))
    }

    /// What a data source gives depends on what it is asked, and not on its name.
    fn computed(&self, instance: &Instance, member: Option<&str>, ty: Type) -> Value {
        let unknown = Value::unknown(ty);
        if instance.kind == Kind::Data && self.respell.is_some() {
            return unknown.identified(|| {
                hash_of((&instance.type_name, instance.body.fingerprint(), member))
            });
        }
        self.read_from(unknown, || instance.address.to_string(), member)
    }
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
