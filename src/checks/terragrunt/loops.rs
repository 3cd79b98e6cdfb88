//! Finds the loops among things that wait for each other, and words them.

use crate::checks::language::cycles;
use crate::diagnostic::Diagnostic;
use crate::source::Span;

/// A local or a unit.
pub(super) struct Waiter {
    pub name: String,
    /// The position of each one that it waits for, and where it says so if that file is checked.
    pub waits: Vec<(usize, Option<Span>)>,
}

/// One finding for each loop that shares nothing with an earlier one, at its first name.
pub(super) fn find(waiters: &[Waiter]) -> Vec<Diagnostic> {
    #[derive(Clone, Copy)]
    enum State {
        New,
        AtDepth(usize),
        Done,
    }
    let (mut states, mut found) = (vec![State::New; waiters.len()], Vec::new());
    for start in 0..waiters.len() {
        if !matches!(states[start], State::New) {
            continue;
        }
        states[start] = State::AtDepth(0);
        // Each waiter, and how many of its waits have been followed.
        let mut path = vec![(start, 0)];
        while let Some((at, taken)) = path.last_mut() {
            let Some(&(next, _)) = waiters[*at].waits.get(*taken) else {
                states[*at] = State::Done;
                path.pop();
                continue;
            };
            *taken += 1;
            match states[next] {
                State::New => {
                    states[next] = State::AtDepth(path.len());
                    path.push((next, 0));
                }
                State::AtDepth(depth) => {
                    let members = path.drain(depth..).map(|(at, taken)| {
                        states[at] = State::Done;
                        (waiters[at].name.as_str(), waiters[at].waits[taken - 1].1)
                    });
                    found.extend(describe(members.collect()));
                }
                State::Done => {}
            }
        }
    }
    found
}

fn describe(mut members: Vec<(&str, Option<Span>)>) -> Option<Diagnostic> {
    let first =
        members.iter().enumerate().min_by_key(|(_, (name, span))| (span.is_none(), *name))?.0;
    members.rotate_left(first);
    cycles::finding(&members, "depends on itself")
}
