//! A hash of all that a check can learn from a value, apart from where it was written.

use std::hash::{BuildHasher, Hash, Hasher};
use std::mem::{discriminant, replace};

use foldhash::quality::{FixedState, FoldHasher};

use super::{Cause, Data, Derivation, Hop, InstanceId, Making, Origin, Piece, Type, Value};
use crate::source::Span;

/// Values and routes share their parts, so a walk of one could take for ever.
const MOST_VISITS: usize = 20_000;
const BYTES_PER_VISIT: usize = 64;

/// Gives the signature of an instance that a value was read from.
type OfInstance<'a> = &'a dyn Fn(&mut Signer<'_>, InstanceId) -> Option<u64>;

/// Each method gives `None` once there is too much to look at.
pub(crate) struct Signer<'a> {
    hasher: FoldHasher<'static>,
    visits_left: usize,
    of_instance: OfInstance<'a>,
}

impl<'a> Signer<'a> {
    pub fn new(of_instance: OfInstance<'a>) -> Self {
        Self { hasher: FixedState::default().build_hasher(), visits_left: MOST_VISITS, of_instance }
    }

    pub fn visits(&self) -> usize {
        MOST_VISITS - self.visits_left
    }

    /// The signature of just what `sign` adds.
    pub fn apart(&mut self, sign: impl FnOnce(&mut Self) -> Option<()>) -> Option<u64> {
        let outer = replace(&mut self.hasher, FixedState::default().build_hasher());
        let done = sign(self);
        let own = replace(&mut self.hasher, outer);
        done.map(|()| own.finish())
    }

    pub fn add(&mut self, part: impl Hash) -> Option<()> {
        part.hash(&mut self.hasher);
        self.visits_left = self.visits_left.checked_sub(1)?;
        Some(())
    }

    /// Checks ask whether a text is written out, and how a `${` in it is spelt there.
    fn text(&mut self, text: &str, place: Option<Span>) -> Option<()> {
        self.visits_left = self.visits_left.checked_sub(text.len() / BYTES_PER_VISIT)?;
        self.add((text, place.map(|place| text.contains("${").then_some(place))))
    }

    pub fn instance(&mut self, id: InstanceId) -> Option<()> {
        let signature = (self.of_instance)(self, id)?;
        self.add(signature)
    }

    pub fn value(&mut self, value: &Value) -> Option<()> {
        self.add((discriminant(&value.data), value.marks.bits(), value.parts().count()))?;
        match &value.data {
            Data::Unknown(it) => {
                let flags = [it.not_null, it.is_narrowed, it.is_opaque, it.is_ordered];
                self.add((flags, it.cause as u8, it.identity, it.reads.is_some()))?;
                self.ty(&it.ty)?;
                if it.cause == Cause::Apply {
                    self.origin(&value.awaited().unwrap_or_default())?;
                }
            }
            Data::Bool(_) | Data::Number(_) => self.add(value.to_text())?,
            Data::String(text) => self.text(text, value.origin.written())?,
            Data::Null(ty) | Data::List(ty, _) | Data::Set(ty, _) | Data::Map(ty, _) => {
                self.ty(ty)?;
            }
            Data::Tuple(_) | Data::Object(_) => {}
        }
        let mut entries = value.entries().into_iter().flat_map(|all| all.iter());
        entries.try_for_each(|entry| self.text(&entry.key, entry.key_span))?;
        value.parts().try_for_each(|part| self.value(part))?;
        self.origin(&value.origin)
    }

    fn ty(&mut self, ty: &Type) -> Option<()> {
        self.add((discriminant(ty), ty.parts().count()))?;
        if let Type::Object(fields) = ty {
            fields.iter().try_for_each(|field| self.add(&field.name))?;
        }
        ty.parts().try_for_each(|part| self.ty(part))
    }

    /// Only as far back as the value is unchanged: the rest of a route is for display.
    fn origin(&mut self, origin: &Origin) -> Option<()> {
        self.add(discriminant(origin))?;
        let Some(derivation) = origin.derivation() else { return Some(()) };
        self.add(discriminant(derivation))?;
        match derivation {
            Derivation::Via { hop, span, from } => {
                self.add(discriminant(hop))?;
                match hop {
                    Hop::Resource(id) => self.instance(*id)?,
                    Hop::Member => self.add(span)?,
                    _ => {}
                }
                self.origin(from)
            }
            Derivation::Attribute { instance, name, from } => {
                self.instance(*instance)?;
                self.add(name)?;
                self.origin(from)
            }
            Derivation::Within { element, container } => {
                self.origin(element)?;
                self.origin(container)
            }
            Derivation::Computed { making, .. } => match making.as_deref() {
                None => self.add(0),
                Some(Making::Encoded(value)) => self.add(1).and_then(|()| self.value(value)),
                Some(Making::Joined(pieces)) => {
                    self.add((2, pieces.len()))?;
                    pieces.iter().try_for_each(|piece| match piece {
                        Piece::Text { text, within } => self.text(text, Some(*within)),
                        Piece::Inserted(value) => self.value(value),
                    })
                }
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{BYTES_PER_VISIT, MOST_VISITS, Signer, Value};

    #[test]
    fn a_long_text_is_paid_for_before_it_is_read() {
        let is_signed = |visits: usize| {
            let text = Value::string("a".repeat(visits * BYTES_PER_VISIT));
            Signer::new(&|_, _| None).value(&text).is_some()
        };
        assert!(is_signed(MOST_VISITS / 2) && !is_signed(MOST_VISITS));
    }
}
