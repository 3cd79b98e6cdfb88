//! Arguments that draw the same complaint usually share a validator. The first of them is asked
//! everything, and the others borrow its answers to the rarer questions.

use rustc_hash::FxHashMap;

use super::SlotId;
use crate::import::probe::study::{self, Answers, Twin};
use crate::schema::Kind;
use crate::source::Str;

type Address<'a> = (Kind, &'a Str, SlotId);

struct Leader {
    address: (Kind, Str, SlotId),
    twin: Twin,
}

impl Leader {
    fn is_at(&self, (kind, name, slot): Address<'_>) -> bool {
        (self.address.0, &self.address.1, self.address.2) == (kind, name, slot)
    }
}

#[derive(Default)]
pub(in crate::import::probe) struct Twins {
    by_signature: FxHashMap<String, Leader>,
    has_news: bool,
}

impl Twins {
    pub(super) fn consult(&self, address: Address<'_>, answers: &Answers) -> Option<&Twin> {
        let leader = self.by_signature.get(&study::signature(answers)?)?;
        (!leader.is_at(address)).then_some(&leader.twin)
    }

    pub(super) fn report(&mut self, address: Address<'_>, answers: &Answers, is_busy: bool) {
        let Some(signature) = study::signature(answers) else { return };
        let leader = self.by_signature.entry(signature).or_insert_with(|| Leader {
            address: (address.0, address.1.clone(), address.2),
            twin: Twin::default(),
        });
        if leader.is_at(address) {
            self.has_news |= leader.twin.is_busy && !is_busy;
            leader.twin = Twin { answers: answers.clone(), is_busy };
        }
    }

    /// Whether a leader has ended since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }
}
