//! The answers that a study has asked for.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::import::probe::messages::{Complaint, Reading, Trust};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::import::probe) enum Answer {
    Accepted,
    Refused(Rc<[Complaint]>),
    /// The provider crashed or never looked. No rule may refuse such a value.
    Unclear,
}

impl Answer {
    pub fn refused(complaints: Vec<Complaint>) -> Self {
        Self::Refused(complaints.into())
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused(_))
    }

    pub fn complaints(&self) -> &[Complaint] {
        if let Self::Refused(complaints) = self { complaints } else { &[] }
    }
}

pub(in crate::import::probe) type Answers = BTreeMap<String, Answer>;

/// A result, or the values that must be tried first. None at all means waiting for a twin.
pub(in crate::import::probe) type Step<T> = Result<T, BTreeSet<String>>;

/// Another argument that seems to have the same validator.
#[derive(Debug, Default)]
pub(in crate::import::probe) struct Twin {
    pub answers: Answers,
    pub is_busy: bool,
}

pub(in crate::import::probe) struct Notebook<'a> {
    own: &'a Answers,
    twin: Option<&'a Twin>,
    /// Only what was asked for, so that answers left from other runs change nothing.
    seen: BTreeMap<&'a str, &'a Answer>,
}

impl<'a> Notebook<'a> {
    /// A twin that has differed on any value is ignored.
    pub fn new(own: &'a Answers, twin: Option<&'a Twin>) -> Self {
        let agrees = |twin: &&Twin| {
            own.iter().all(|(text, answer)| {
                twin.answers.get(text).is_none_or(|other| other.is_refusal() == answer.is_refusal())
            })
        };
        Self { own, twin: twin.filter(agrees), seen: BTreeMap::new() }
    }

    pub(super) fn ask<T: AsRef<str>>(&mut self, values: impl IntoIterator<Item = T>) -> Step<()> {
        self.ask_and_borrow(values, [""; 0])
    }

    /// As `ask`, but a twin's answers will do.
    pub(super) fn borrow<T: AsRef<str>>(
        &mut self,
        values: impl IntoIterator<Item = T>,
    ) -> Step<()> {
        self.ask_and_borrow([""; 0], values)
    }

    pub(super) fn ask_and_borrow<T: AsRef<str>, U: AsRef<str>>(
        &mut self,
        asked: impl IntoIterator<Item = T>,
        borrowed: impl IntoIterator<Item = U>,
    ) -> Step<()> {
        let (mut wanted, mut is_complete) = (BTreeSet::new(), true);
        let mut look_up = |text: &str, twin: Option<&'a Twin>| match self
            .own
            .get_key_value(text)
            .or_else(|| twin?.answers.get_key_value(text))
        {
            Some((text, answer)) => _ = self.seen.insert(text, answer),
            None => {
                is_complete = false;
                wanted.extend((!twin.is_some_and(|twin| twin.is_busy)).then(|| text.to_owned()));
            }
        };
        asked.into_iter().for_each(|text| look_up(text.as_ref(), None));
        borrowed.into_iter().for_each(|text| look_up(text.as_ref(), self.twin));
        if is_complete { Ok(()) } else { Err(wanted) }
    }

    pub(super) fn is_accepted(&self, text: &str) -> bool {
        self.seen.get(text) == Some(&&Answer::Accepted)
    }

    pub(super) fn is_refused(&self, text: &str) -> bool {
        self.seen.get(text).is_some_and(|answer| answer.is_refusal())
    }

    pub(super) fn is_unclear(&self, text: &str) -> bool {
        self.seen.get(text) == Some(&&Answer::Unclear)
    }

    pub(super) fn has_accepted_any(&self) -> bool {
        self.seen.iter().any(|(text, answer)| !text.is_empty() && **answer == Answer::Accepted)
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = (&'a str, &'a Answer)> {
        self.seen.iter().map(|(text, answer)| (*text, *answer))
    }

    /// The values that no rule may refuse.
    pub(super) fn passed(&self) -> impl Iterator<Item = &'a str> {
        self.answers().filter(|(_, answer)| !answer.is_refusal()).map(|(text, _)| text)
    }

    pub(super) fn refused(&self) -> impl Iterator<Item = (&'a str, &'a [Complaint])> {
        let refused = self.answers().filter(|(_, answer)| answer.is_refusal());
        refused.map(|(text, answer)| (text, answer.complaints()))
    }

    /// Each different rule that the complaints state.
    pub(super) fn readings(&self) -> Vec<&'a Reading> {
        let mut readings = Vec::new();
        let complaints = self.refused().flat_map(|(_, complaints)| complaints);
        for reading in complaints.filter_map(|complaint| complaint.reading.as_ref()) {
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        readings
    }

    /// Hand-written complaints, with the values that drew them.
    pub(super) fn prose(&self) -> impl Iterator<Item = (&'a str, &'a Complaint)> {
        let all = self.refused().flat_map(|(text, all)| all.iter().map(move |one| (text, one)));
        all.filter(|(_, one)| one.reading.as_ref().is_none_or(|r| r.trust == Trust::Prose))
    }
}
