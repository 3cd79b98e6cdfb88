//! Telling whether two values are the same, even where they are unknown.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Data, Value};

pub(crate) fn hash_of(parts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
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
