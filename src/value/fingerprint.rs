//! Telling whether two values are the same, even where they are unknown.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::{Data, Making, Marks, Piece, Value};

/// Templates can double at each step.
const MOST_COMPARED: usize = 256;

/// For comparing within one run. Nothing that is stored may hold it.
pub(crate) fn hash_of(parts: impl Hash) -> u64 {
    FixedState::default().hash_one(parts)
}

impl Value {
    /// Names the place that an unknown comes from, unless it already has one.
    pub fn identified(mut self, place: impl FnOnce() -> u64) -> Self {
        if let Data::Unknown(unknown) = &mut self.data
            && unknown.identity == 0
        {
            unknown.identity = place();
        }
        self
    }

    /// Whether two unknowns are sure to turn out equal: they come from one place, or one template
    /// makes both from such parts.
    pub fn is_same_unknown(&self, other: &Self) -> bool {
        self.is_same_within(other, &mut { MOST_COMPARED })
    }

    fn is_same_within(&self, other: &Self, left: &mut usize) -> bool {
        let (Some(a), Some(b), Some(fewer)) =
            (self.as_unknown(), other.as_unknown(), left.checked_sub(1))
        else {
            return false;
        };
        *left = fewer;
        // Any element of a collection need not be the one that another loop has come to.
        if a.ty != b.ty || (self.marks | other.marks).has(Marks::HYPOTHETICAL) {
            return false;
        }
        match (self.origin.making(), other.origin.making()) {
            _ if a.identity != 0 && a.identity == b.identity => true,
            (Some(Making::Joined(a)), Some(Making::Joined(b))) if a.len() == b.len() => {
                a.iter().zip(b).all(|pieces| match pieces {
                    (Piece::Text { text: a, .. }, Piece::Text { text: b, .. }) => a == b,
                    (Piece::Inserted(a), Piece::Inserted(b)) => {
                        (a.is_known() && a == b) || a.is_same_within(b, left)
                    }
                    _ => false,
                })
            }
            _ => false,
        }
    }

    /// Equal for values that are sure to turn out equal. `None` where no other value is sure to.
    pub fn sameness(&self) -> Option<u64> {
        self.sameness_within(&mut { MOST_COMPARED })
    }

    fn sameness_within(&self, left: &mut usize) -> Option<u64> {
        if self.is_wholly_known() {
            return Some(self.fingerprint());
        }
        *left = left.checked_sub(1).filter(|_| !self.marks.has(Marks::HYPOTHETICAL))?;
        let hashes: Option<Vec<_>> = match (self.as_unknown(), self.origin.making()) {
            (None, _) => {
                let keys = self.entries().into_iter().flat_map(|all| all.iter());
                let keys = keys.map(|entry| Some(hash_of(&entry.key)));
                keys.chain(self.parts().map(|part| part.sameness_within(left))).collect()
            }
            (_, Some(Making::Joined(pieces))) => (pieces.iter())
                .map(|piece| match piece {
                    Piece::Text { text, .. } => Some(hash_of(text)),
                    Piece::Inserted(part) => part.sameness_within(left),
                })
                .collect(),
            (Some(unknown), _) => (unknown.identity != 0).then(|| vec![unknown.identity]),
        };
        hashes.map(hash_of)
    }

    /// Equal for values with the same content, whose unknowns come from the same places. It looks
    /// past what a conversion would change: `1` is `"1"`, and a tuple is a list.
    pub fn fingerprint(&self) -> u64 {
        match &self.data {
            Data::Unknown(unknown) => hash_of((0, unknown.identity)),
            Data::Null(_) => 1,
            Data::Bool(_) | Data::Number(_) | Data::String(_) => hash_of((2, self.to_text())),
            Data::Tuple(_) | Data::List(..) => {
                hash_of((3, self.parts().map(Self::fingerprint).collect::<Vec<_>>()))
            }
            Data::Set(..) => {
                hash_of((4, self.parts().map(Self::fingerprint).fold(0, u64::wrapping_add)))
            }
            Data::Object(entries) | Data::Map(_, entries) => hash_of((
                5,
                entries
                    .iter()
                    .map(|entry| (&entry.key, entry.value.fingerprint()))
                    .collect::<Vec<_>>(),
            )),
        }
    }
}
