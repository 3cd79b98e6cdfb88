//! Rounds of experiments on every type at once, until no type has a question left.

use super::journal::Journal;
use super::subject::{Experiment, Subject, Twins};
use super::terraform::Judge;
use crate::schema::facts::Learnt;

/// Terraform's graph work grows faster than the number of blocks.
const BATCH: usize = 4000;
/// The most unfinished types that the last message names.
const NAMED: usize = 20;

/// An experiment, and the position of its subject.
type Trial = (usize, Experiment);

pub(super) struct Campaign<'a> {
    pub subjects: Vec<Subject>,
    pub judge: &'a mut dyn Judge,
    pub journal: Option<Journal>,
    pub most_rounds: usize,
    pub progress: &'a dyn Fn(&str),
}

impl Campaign<'_> {
    pub fn run(mut self) -> Result<Learnt, String> {
        if let Some(journal) = &self.journal {
            self.subjects.iter_mut().for_each(|subject| journal.replay(subject));
        }
        let mut twins = Twins::default();
        for round in 1.. {
            let trials = self.plan(&mut twins);
            if trials.is_empty() || round > self.most_rounds {
                break;
            }
            let types = trials.chunk_by(|a, b| a.0 == b.0).count();
            (self.progress)(&format!("round {round}: {} blocks of {types} types", trials.len()));
            let has_crashed =
                |(index, _): &Trial| self.subjects.get(*index).is_some_and(Subject::has_crashed);
            let (risky, safe): (Vec<_>, Vec<_>) = trials.into_iter().partition(has_crashed);
            for batch in safe.chunks(BATCH).chain(risky.chunks(BATCH)) {
                self.try_all(batch.to_vec())?;
            }
        }
        let unfinished = || self.subjects.iter().filter(|subject| subject.is_cut_short());
        let named: Vec<_> = unfinished().take(NAMED).map(|subject| subject.name.as_str()).collect();
        if !named.is_empty() {
            let (count, named) = (unfinished().count(), named.join(", "));
            (self.progress)(&format!("{count} not probed in full, among them {named}"));
        }
        Ok(self.subjects.iter().map(|s| ((s.name.clone(), s.kind), s.facts())).collect())
    }

    fn plan(&mut self, twins: &mut Twins) -> Vec<Trial> {
        loop {
            let mut trials = Vec::new();
            for (index, subject) in self.subjects.iter_mut().enumerate() {
                trials.extend(subject.plan(twins).into_iter().map(|planned| (index, planned)));
            }
            // A twin that ends in one pass frees those that waited for it in the next.
            if !twins.take_news() || !trials.is_empty() {
                return trials;
            }
        }
    }

    /// When the provider dies, halves what went unanswered until the cause stands alone.
    fn try_all(&mut self, trials: Vec<Trial>) -> Result<(), String> {
        let mut pending = vec![trials];
        while let Some(mut trials) = pending.pop() {
            trials.retain(|(index, _)| self.subjects.get(*index).is_some_and(Subject::is_safe));
            let render = |(label, (index, experiment)): (usize, &Trial)| {
                Some(self.subjects.get(*index)?.render(experiment, label).text)
            };
            let blocks: Vec<_> = trials.iter().enumerate().filter_map(render).collect();
            if blocks.is_empty() {
                continue;
            }
            let replies = self.judge.validate(&blocks)?;
            let is_one_type = trials.first().map(|t| t.0) == trials.last().map(|t| t.0);
            let mut unanswered = Vec::new();
            for ((index, experiment), reply) in trials.into_iter().zip(replies) {
                let Some(subject) = self.subjects.get_mut(index) else { continue };
                if reply.is_none() && blocks.len() > 1 {
                    unanswered.push((index, experiment));
                    continue;
                }
                if reply.is_none() {
                    (self.progress)(&format!("the provider crashes on a `{}`", subject.name));
                }
                if let Some(journal) = &self.journal {
                    journal.record(subject, &experiment, &reply)?;
                }
                subject.absorb(&experiment, &reply);
            }
            let middle =
                if is_one_type { unanswered.len() / 2 } else { between_types(&unanswered) };
            pending.push(unanswered.split_off(middle));
            pending.push(unanswered);
        }
        Ok(())
    }
}

/// A place to split that keeps each type whole, since its blocks tend to crash alike.
fn between_types(trials: &[Trial]) -> usize {
    let types: Vec<_> = trials.chunk_by(|a, b| a.0 == b.0).map(<[Trial]>::len).collect();
    types.iter().take(types.len() / 2).sum()
}
