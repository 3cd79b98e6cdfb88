//! Packing many questions into few blocks, without one question spoiling another's answer.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{SlotId, Subject};
use crate::import::probe::study::Answer;
use crate::import::probe::tree::{Form, NodeId, ROOT, Wrap};

/// The key under which a map's values are tried.
const PLAIN_KEY: &str = "key";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Question {
    Value(SlotId, String),
    /// What is said of a holder with these nodes set, and no other optional child of its own?
    Layout(NodeId, Vec<NodeId>),
    /// Can there be too many of these?
    Crowd(NodeId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Setting {
    /// A block, an object, or a value that has no choices worth trying.
    Present,
    Unknown,
    Value(String),
    Entry(String, String),
    /// A block twice, or a long list of distinct values.
    Crowd,
    /// A long list of only these values.
    CrowdOf(Vec<String>),
}

/// One generated block.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::import::probe) struct Experiment {
    pub(super) settings: BTreeMap<NodeId, Setting>,
    pub(super) questions: Vec<Question>,
}

#[derive(Default)]
struct Draft {
    nodes: BTreeSet<NodeId>,
    /// Nodes whose value, or whose choice of children, a question has fixed.
    taken: BTreeSet<NodeId>,
    /// Holders that have a child which is in some conflict.
    contested: BTreeSet<NodeId>,
    has_confusable: bool,
    questions: Vec<Question>,
}

impl Question {
    fn node(&self) -> NodeId {
        match self {
            Self::Value(slot, _) => slot.node(),
            Self::Layout(node, _) | Self::Crowd(node) => *node,
        }
    }
}

impl Subject {
    pub(super) fn pack(&self, questions: Vec<Question>) -> Vec<Experiment> {
        let mut drafts: Vec<Draft> = Vec::new();
        for question in questions {
            let needed = self.needed_by(&question);
            let is_confusable = matches!(&question, Question::Value(id, _)
                if self.slots.get(id).is_some_and(|slot| slot.is_confusable));
            let position = drafts.iter().position(|draft| {
                !(is_confusable && draft.has_confusable) && self.fits(draft, &question, &needed)
            });
            drafts.extend(position.is_none().then(Draft::default));
            let position = position.unwrap_or(drafts.len() - 1);
            let Some(draft) = drafts.get_mut(position) else { continue };
            let contested = needed.iter().filter(|&&id| self.relations.has_conflicts(id));
            draft.contested.extend(contested.map(|&id| self.tree.node(id).parent));
            draft.nodes.extend(needed);
            draft.taken.insert(question.node());
            draft.has_confusable |= is_confusable;
            draft.questions.push(question);
        }
        drafts.into_iter().map(|draft| self.fill(draft)).collect()
    }

    /// The question's nodes, and all that must be set for the provider to look at them.
    fn needed_by(&self, question: &Question) -> BTreeSet<NodeId> {
        let chosen =
            if let Question::Layout(_, chosen) = question { chosen.as_slice() } else { &[] };
        let mut needed = BTreeSet::new();
        let mut queue: Vec<_> = chosen.iter().copied().chain([ROOT, question.node()]).collect();
        while let Some(id) = queue.pop() {
            if needed.insert(id) {
                let node = self.tree.node(id);
                queue.push(node.parent);
                queue.extend(node.children.iter().filter(|&&c| self.tree.node(c).least > 0));
                if !chosen.contains(&id) {
                    queue.extend(self.relations.required_with(id));
                }
            }
        }
        needed
    }

    fn fits(&self, draft: &Draft, question: &Question, needed: &BTreeSet<NodeId>) -> bool {
        let is_about_values = matches!(question, Question::Value(..));
        let clashes = |&id: &NodeId| {
            let parent = self.tree.node(id).parent;
            // The SDK names one conflict at a time, so siblings with any are kept apart.
            let is_suspect = is_about_values && self.relations.has_conflicts(id);
            draft.taken.contains(&parent)
                || is_suspect && draft.contested.contains(&parent)
                || self.relations.conflicts_of(id).any(|other| draft.nodes.contains(&other))
        };
        !draft.taken.contains(&question.node())
            && !self.tree.optional_children(question.node()).any(|id| draft.nodes.contains(&id))
            && !needed.difference(&draft.nodes).any(clashes)
    }

    fn fill(&self, draft: Draft) -> Experiment {
        let filled = draft.nodes.iter().map(|&id| (id, self.filler(id)));
        let mut settings: BTreeMap<_, _> = filled.collect();
        for question in &draft.questions {
            let setting = match question {
                Question::Value(SlotId::Values(id), text) => self.holding(*id, text.clone()),
                Question::Value(SlotId::Keys(id), key) => {
                    Setting::Entry(key.clone(), self.plain_value(*id))
                }
                Question::Crowd(id) => self.crowd(*id),
                Question::Layout(..) => continue,
            };
            settings.insert(question.node(), setting);
        }
        Experiment { settings, questions: draft.questions }
    }

    fn filler(&self, id: NodeId) -> Setting {
        let node = self.tree.node(id);
        match node.form {
            Form::Block => Setting::Present,
            // Only at the top: the SDK skips a whole block that holds an unknown.
            _ if node.depth == 1 && node.least > 0 && !node.is_holder() => Setting::Unknown,
            Form::Text | Form::Number => self.holding(id, self.plain_value(id)),
            _ => Setting::Present,
        }
    }

    fn holding(&self, id: NodeId, text: String) -> Setting {
        match self.tree.node(id).wrap {
            Wrap::Map => Setting::Entry(PLAIN_KEY.to_owned(), text),
            _ => Setting::Value(text),
        }
    }

    fn plain_value(&self, id: NodeId) -> String {
        let accepted = self.slots.get(&SlotId::Values(id)).and_then(|slot| slot.accepted.clone());
        let guess = if self.tree.node(id).form == Form::Number { "1" } else { "filler" };
        accepted.unwrap_or_else(|| guess.to_owned())
    }

    /// A validator would complain of each made-up element, so it gets values that it took.
    fn crowd(&self, id: NodeId) -> Setting {
        let is_fussy = |(text, answer): (&String, &Answer)| !text.is_empty() && answer.is_refusal();
        if !self.answers(id).any(is_fussy) {
            return Setting::Crowd;
        }
        let accepted = self.answers(id).filter(|(_, answer)| **answer == Answer::Accepted);
        let mut values: Vec<_> = accepted.map(|(text, _)| text.clone()).collect();
        values.retain(|text| (1..100).contains(&text.len()));
        if values.is_empty() { self.filler(id) } else { Setting::CrowdOf(values) }
    }
}
