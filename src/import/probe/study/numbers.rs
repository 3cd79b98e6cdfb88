//! Inferring a range that a hand-written message mentions but does not state in a known way.

use std::collections::BTreeSet;

use super::clauses;
use super::notebook::{Notebook, Step};
use crate::import::probe::messages::pattern;
use crate::schema::facts::Constraint;

/// Both fit 32 bits and are round, so that a rule about steps does not look like a limit.
pub(super) const LOWEST: &str = "-2048000000";
pub(super) const HIGHEST: &str = "2048000000";

pub(super) fn infer(book: &mut Notebook<'_>) -> Step<Vec<Constraint>> {
    let is_conditional = book.prose().any(|(_, one)| pattern!(r"\b(when|if)\b").is_in(&one.text));
    let on_extremes = book.prose().filter(|(text, _)| [LOWEST, HIGHEST].contains(text));
    let mut hints: BTreeSet<i64> = on_extremes.flat_map(|(_, one)| one.numbers().take(8)).collect();
    if book.prose().next().is_none() || is_conditional {
        return Ok(Vec::new());
    }
    hints.retain(|hint| hint.unsigned_abs() < 2_000_000_000);
    hints.extend([0, 1]);
    // Ports are the one range that messages name without its ends.
    hints.extend(book.prose().any(|(_, one)| one.text.contains("port")).then_some(65535));
    let tried: BTreeSet<_> = hints.iter().flat_map(|&hint| [hint - 1, hint, hint + 1]).collect();
    book.borrow(tried.iter().map(i64::to_string))?;
    let mut accepted = tried.iter().copied().filter(|n| book.is_accepted(&n.to_string()));
    let Some(low) = accepted.next() else { return Ok(Vec::new()) };
    let high = accepted.next_back().unwrap_or(low);
    // Validators that share a message can differ at an end, as those for ports do about 0.
    let ends = [low - 1, low, high, high + 1].map(|n| n.to_string());
    let further = [high * 2, high * 10, high + 100, low / 2].map(|n| n.to_string());
    let fractions = [low as f64 - 0.5, high as f64 + 0.5].map(|n| n.to_string());
    book.ask_and_borrow(&ends, further.iter().chain(&fractions))?;
    let holds = |min, max| clauses::exceptions(&Constraint::Range { min, max }, book).is_empty();
    let min = [low, low - 1].map(|n| Some(n as f64)).into_iter().find(|&min| holds(min, None));
    let is_named = high > 1 && (hints.contains(&high) || hints.contains(&(high + 1)));
    let max = [high, high + 1].map(|n| Some(n as f64)).into_iter().find(|&max| holds(None, max));
    let (min, max) = (min.flatten(), max.flatten().filter(|_| is_named));
    Ok(Vec::from_iter((min.is_some() || max.is_some()).then_some(Constraint::Range { min, max })))
}
