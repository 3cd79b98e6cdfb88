//! One type under study: what is known of it, and what to ask next.

mod absorb;
mod experiment;
mod relations;
mod render;
mod twins;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(super) use self::experiment::Experiment;
use self::experiment::Question;
use self::relations::Relations;
pub(super) use self::twins::Twins;
use super::study::{self, Answer, Answers, Notebook, Topic};
use super::tree::{self, Form, NodeId, Tree, Wrap};
use crate::schema::facts::{Claim, Constraint};
use crate::schema::{BodySchema, Kind, Samples};
use crate::source::Str;

/// What one type may cost, in experiments times the members of its schema.
const BUDGET: usize = 400_000;
/// With more members than this, one validation takes seconds and the budget would confirm nothing.
const HEAVIEST: usize = 15_000;
const MOST_EXPERIMENTS: usize = 900;
const MOST_CRASHES: usize = 2;

/// An argument's values, or a map's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum SlotId {
    Values(NodeId),
    Keys(NodeId),
}

impl SlotId {
    fn node(self) -> NodeId {
        let (Self::Values(node) | Self::Keys(node)) = self;
        node
    }
}

#[derive(Debug, Default)]
struct Slot {
    answers: Answers,
    /// A value that the provider takes, for when the argument only has to be there.
    accepted: Option<String>,
    /// Questions that got no clear answer, and how often.
    setbacks: BTreeMap<String, u8>,
    /// A complaint could not be told from a neighbour's.
    is_confusable: bool,
    conclusion: Option<Vec<Constraint>>,
}

pub(super) struct Subject {
    pub kind: Kind,
    pub name: Str,
    pub tree: Tree,
    slots: BTreeMap<SlotId, Slot>,
    relations: Relations,
    /// The questions about structure that were put.
    asked: BTreeSet<Question>,
    experiments_left: usize,
    crashes: usize,
    is_finished: bool,
}

impl Subject {
    pub fn new(kind: Kind, name: Str, body: &BodySchema, samples: Samples) -> Self {
        let tree = Tree::new(body, samples, kind == Kind::Resource);
        let mut slots = BTreeMap::new();
        for (id, node) in tree.iter().filter(|(_, n)| matches!(n.form, Form::Text | Form::Number)) {
            slots.insert(SlotId::Values(id), Slot::default());
            if node.wrap == Wrap::Map {
                slots.insert(SlotId::Keys(id), Slot::default());
            }
        }
        let weight = tree::weight(body, samples, HEAVIEST).max(1);
        let affordable = if weight < HEAVIEST { BUDGET / weight } else { 0 };
        Self {
            kind,
            name,
            tree,
            slots,
            relations: Relations::default(),
            asked: BTreeSet::new(),
            experiments_left: affordable.min(MOST_EXPERIMENTS),
            crashes: 0,
            is_finished: false,
        }
    }

    pub fn has_crashed(&self) -> bool {
        self.crashes > 0
    }

    pub fn is_safe(&self) -> bool {
        self.crashes < MOST_CRASHES
    }

    pub fn is_cut_short(&self) -> bool {
        !self.is_finished
    }

    /// The next experiments. Values come first, so that those on structure draw no other complaint.
    pub fn plan(&mut self, twins: &mut Twins) -> Vec<Experiment> {
        if self.is_finished {
            return Vec::new();
        }
        let mut questions = self.value_questions(twins);
        if questions.is_empty() {
            questions = self.structure_questions();
            questions.retain(|question| !self.asked.contains(question));
        }
        self.is_finished =
            questions.is_empty() && self.slots.values().all(|slot| slot.conclusion.is_some());
        let mut experiments = self.pack(questions);
        experiments.truncate(self.affordable());
        experiments
    }

    fn affordable(&self) -> usize {
        if self.is_safe() { self.experiments_left } else { 0 }
    }

    fn value_questions(&mut self, twins: &mut Twins) -> Vec<Question> {
        let can_go_on = self.affordable() > 0;
        let mut questions = Vec::new();
        // Keys are judged beside a value, which must be one that passes. Values sort first.
        let mut values_pass = BTreeMap::new();
        for (&id, slot) in &mut self.slots {
            let node = self.tree.node(id.node());
            match (id, values_pass.get(&id.node())) {
                (SlotId::Keys(_), None) => continue,
                (SlotId::Keys(_), Some(false)) => slot.conclusion = Some(Vec::new()),
                _ => {}
            }
            if slot.conclusion.is_none() {
                let topic = match (id, node.form) {
                    (SlotId::Values(_), Form::Number) => Topic::Number,
                    _ if node.name.ends_with("name") => Topic::Name,
                    _ => Topic::Text,
                };
                let twin = twins.consult((self.kind, &self.name, id), &slot.answers);
                let outcome = study::conclude(topic, &mut Notebook::new(&slot.answers, twin));
                twins.report(
                    (self.kind, &self.name, id),
                    &slot.answers,
                    outcome.is_err() && can_go_on,
                );
                match outcome {
                    Ok(constraints) => slot.conclusion = Some(constraints),
                    Err(wanted) => {
                        questions.extend(wanted.into_iter().map(|text| Question::Value(id, text)));
                    }
                }
            }
            if slot.conclusion.is_some() {
                values_pass.insert(id.node(), slot.accepted.is_some());
            }
        }
        questions
    }

    fn structure_questions(&self) -> Vec<Question> {
        let mut questions = self.relations.questions(&self.tree);
        for (id, node) in self.tree.iter().filter(|(_, node)| node.repeats) {
            let is_countable = match node.form {
                Form::Block => node.wrap == Wrap::List,
                Form::Text | Form::Number => node.wrap != Wrap::Map,
                _ => false,
            };
            questions.extend(is_countable.then_some(Question::Crowd(id)));
        }
        questions
    }

    fn answers(&self, node: NodeId) -> impl Iterator<Item = (&String, &Answer)> {
        self.slots.get(&SlotId::Values(node)).into_iter().flat_map(|slot| &slot.answers)
    }

    pub fn facts(&self) -> Vec<(Str, Claim)> {
        let mut facts = self.relations.facts(&self.tree);
        for (&id, slot) in &self.slots {
            let claim = if matches!(id, SlotId::Keys(_)) { Claim::Keys } else { Claim::Value };
            let path = &self.tree.node(id.node()).path;
            facts
                .extend(slot.conclusion.iter().flatten().map(|c| (path.clone(), claim(c.clone()))));
        }
        facts
    }
}
