//! Taking in the reply to an experiment: which argument each remark is about, and which questions
//! the provider really looked at.

use std::collections::{BTreeMap, BTreeSet};

use super::experiment::{Experiment, Question, Setting};
use super::render::signed_nonsense;
use super::{SlotId, Subject};
use crate::import::probe::messages::{self, Complaint};
use crate::import::probe::study::{Answer, NONSENSE};
use crate::import::probe::terraform::Reply;
use crate::import::probe::tree::{Form, NodeId, ROOT, Wrap};

/// The SDK's paths share memory below this depth, so Terraform may point at a neighbour.
const DEEPEST_SURE_LINE: usize = 3;
const MOST_SETBACKS: u8 = 3;

/// Whether a complaint points at a node that holds this value.
type Clue<'a> = &'a dyn Fn(NodeId, &str) -> bool;

impl Subject {
    pub fn absorb(&mut self, experiment: &Experiment, reply: &Reply) {
        self.experiments_left = self.experiments_left.saturating_sub(1);
        self.crashes += usize::from(reply.is_none());
        let remarks = reply.as_deref().filter(|remarks| {
            !remarks.iter().any(|remark| messages::is_terraforms_own(&remark.text))
        });
        let lines = self.render(experiment, 0).lines;
        let mut statements = Vec::new();
        let mut complaints: BTreeMap<NodeId, Vec<Complaint>> = BTreeMap::new();
        let mut confused = BTreeSet::new();
        for remark in remarks.unwrap_or_default() {
            let at = lines.get(remark.line.saturating_sub(1)).copied().unwrap_or(ROOT);
            if !remark.is_error {
                if self.tree.node(at).depth <= DEEPEST_SURE_LINE {
                    self.relations.note_warning(&self.tree, &self.name, at, &remark.text);
                }
            } else if let Some(statement) = messages::statement(&remark.text) {
                statements.push((at, statement));
            } else {
                match self.suspects(experiment, at, &remark.text).as_slice() {
                    &[id] => {
                        let text = remark.text.replace(&signed_nonsense(id), NONSENSE);
                        let complaint = Complaint::new(&text, &self.tree.node(id).path);
                        complaints.entry(id).or_default().push(complaint);
                    }
                    several => confused.extend(several.iter().copied()),
                }
            }
        }
        let known = self.relations.len();
        let skipped = match remarks {
            Some(_) => self.relations.learn(&self.tree, experiment, &statements),
            None => BTreeSet::new(),
        };
        let is_wiser = self.relations.len() > known;
        for question in &experiment.questions {
            let Question::Value(id, text) = question else {
                self.asked.insert(question.clone());
                continue;
            };
            let is_skipped = self.tree.lineage(id.node()).any(|node| skipped.contains(&node));
            let is_confused = confused.contains(&id.node());
            let Some(slot) = self.slots.get_mut(id) else { continue };
            let answer = if remarks.is_none() {
                Answer::Unclear
            } else if is_skipped || is_confused {
                slot.is_confusable |= is_confused;
                let setbacks = slot.setbacks.entry(text.clone()).or_default();
                *setbacks = setbacks.saturating_add(u8::from(!is_wiser));
                if *setbacks < MOST_SETBACKS {
                    continue;
                }
                Answer::Unclear
            } else {
                complaints.remove(&id.node()).map_or(Answer::Accepted, Answer::refused)
            };
            if answer == Answer::Accepted && slot.accepted.is_none() && !text.is_empty() {
                slot.accepted = Some(text.clone());
            }
            slot.answers.insert(text.clone(), answer);
        }
    }

    /// The arguments that a complaint, which Terraform placed at a node, may be about.
    fn suspects(&self, experiment: &Experiment, at: NodeId, text: &str) -> Vec<NodeId> {
        let tree = &self.tree;
        if !tree.node(at).is_holder() && tree.node(at).depth <= DEEPEST_SURE_LINE {
            return vec![at];
        }
        let mut named = messages::paths(text).filter_map(|(_, path)| tree.find(&path));
        if let Some(id) = named.find(|&id| tree.node(id).depth > 1 && !tree.node(id).is_holder()) {
            return vec![id];
        }
        let scope = tree.lineage(at).find(|&id| tree.node(id).depth <= DEEPEST_SURE_LINE);
        let has_no_sure_line = |id: NodeId| {
            let mut around = tree.lineage(id).skip(1).map(|outer| tree.node(outer));
            tree.node(id).depth > DEEPEST_SURE_LINE
                || around.any(|outer| outer.wrap == Wrap::Set || outer.form == Form::Object)
        };
        let mut suspects: Vec<_> = (experiment.settings.iter())
            .filter_map(|(&id, setting)| Some((id, self.untried_value(id, setting)?)))
            .filter(|&(id, _)| tree.is_within(id, scope.unwrap_or(ROOT)) && has_no_sure_line(id))
            .collect();
        let clues: [Clue<'_>; 3] = [
            &|id, value| value == NONSENSE && text.contains(&signed_nonsense(id)),
            &|id, _| messages::names(text, &tree.node(id).name),
            &|_, value| value != NONSENSE && messages::quotes(text, value),
        ];
        for clue in clues {
            if suspects.iter().any(|&(id, value)| clue(id, value)) {
                suspects.retain(|&(id, value)| clue(id, value));
            }
        }
        suspects.into_iter().map(|(id, _)| id).collect()
    }

    /// What the setting holds, unless the provider is known to take it.
    fn untried_value<'a>(&self, id: NodeId, setting: &'a Setting) -> Option<&'a str> {
        let is_taken = |slot, text: &String| {
            self.slots.get(&slot).is_some_and(|s| s.answers.get(text) == Some(&Answer::Accepted))
        };
        match setting {
            Setting::Value(text) | Setting::Entry(_, text)
                if !is_taken(SlotId::Values(id), text) =>
            {
                Some(text)
            }
            Setting::Entry(key, _) if !is_taken(SlotId::Keys(id), key) => Some(key),
            _ => None,
        }
    }
}
