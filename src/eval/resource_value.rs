//! A resource as other expressions see it: the plain arguments that it was given, and unknowns.

use super::Instance;
use super::evaluator::Evaluator;
use super::frame::Repeated;
use crate::schema::{Kind, Member, Shape};
use crate::source::Span;
use crate::syntax::Name;
use crate::value::{Entry, Hop, InstanceId, Marks, Type, Value, convert};

impl Evaluator<'_> {
    /// A reference to a resource, and whether it took `attribute` with it, which saves building
    /// the whole object.
    pub fn read_resource(
        &self,
        resource: &Repeated<InstanceId>,
        span: Span,
        attribute: Option<&Name>,
    ) -> (Value, usize) {
        let result = self.result.borrow();
        let read = |id: &InstanceId, part: &dyn Fn(&Instance) -> Option<Value>| {
            let value =
                result.instance(*id).and_then(part).unwrap_or_else(|| Value::unknown(Type::Any));
            let origin = value.origin.via(Hop::Resource(*id), span);
            value.with_origin(origin).marked(Marks::FROM_RESOURCE)
        };
        match (resource.instances.first().filter(|_| resource.expansion.is_single()), attribute) {
            (Some(id), Some(name)) => (
                read(id, &|instance| {
                    member(instance, instance.schema.as_ref()?.body.variants(&name.text))
                }),
                1,
            ),
            _ => (resource.whole(|id| read(id, &object)), 0),
        }
    }
}

/// It has the members of every sampled version, so that only a name that none has can fail.
fn object(instance: &Instance) -> Option<Value> {
    let members = instance.schema.as_ref()?.body.members.chunk_by(|a, b| a.name == b.name);
    Some(Value::object(members.filter_map(|variants| {
        Some(Entry::new(variants.first()?.name.clone(), member(instance, variants)?))
    })))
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

fn member(instance: &Instance, variants: &[Member]) -> Option<Value> {
    let name = &variants.first()?.name;
    let Some(ty) = plain_type(variants) else { return Some(Value::unknown(Type::Any)) };
    let written = instance
        .body
        .attribute(name)
        .filter(|argument| instance.kind == Kind::Resource && !argument.value.is_null());
    let converted = written.and_then(|argument| convert(&argument.value, ty).ok());
    Some(converted.unwrap_or_else(|| Value::unknown(ty.clone())))
}
