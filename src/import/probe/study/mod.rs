//! Working out one argument's rules from the provider's answers.
//!
//! A study is a plain function of the answers so far. When it needs more it stops, saying which
//! values to try, and is run again from the top in the next round.

mod clauses;
mod names;
mod notebook;
mod numbers;
mod samples;
#[cfg(test)]
mod tests;

use self::notebook::Step;
pub(super) use self::notebook::{Answer, Answers, Notebook, Twin};
use super::messages::Trust;
use crate::schema::facts::Constraint;

/// What nearly every validator refuses.
pub(super) const NONSENSE: &str = "zq !~Zq";
/// For those that forbid only a few characters.
const SYMBOLS: &str = "-<*/%#?:&@é,'\\;.";
/// Long values are runs of a letter that is no hexadecimal digit.
pub(super) const LETTER: char = 'm';
const LONG: usize = 4200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Text,
    /// Text that the argument's own name calls a name.
    Name,
    Number,
}

fn run_of(length: usize) -> String {
    LETTER.to_string().repeat(length)
}

/// The same for arguments that seem to share a validator. `None` if too little is said to tell.
pub(super) fn signature(answers: &Answers) -> Option<String> {
    let refusal = |text: &str| answers.get(text).filter(|answer| answer.is_refusal());
    let first = [NONSENSE, numbers::LOWEST, SYMBOLS].into_iter().find_map(refusal);
    let complaints = first.or_else(|| refusal(&run_of(LONG)))?.complaints();
    let is_stock =
        complaints.iter().all(|c| c.reading.as_ref().is_some_and(|r| r.trust != Trust::Prose));
    let text: String = complaints.iter().map(|complaint| complaint.text.as_str()).collect();
    (!is_stock && text.len() > 32).then_some(text)
}

/// The argument's confirmed rules, or the values to try before they can be known.
pub(super) fn conclude(topic: Topic, book: &mut Notebook<'_>) -> Step<Vec<Constraint>> {
    if topic == Topic::Number {
        book.ask([numbers::LOWEST, numbers::HIGHEST])?;
    } else {
        book.ask([NONSENSE, ""])?;
        if book.is_unclear(NONSENSE) {
            return Ok(Vec::new());
        }
        if book.is_accepted(NONSENSE) {
            book.ask([SYMBOLS.to_owned(), run_of(LONG)])?;
        } else if !book.readings().iter().any(|reading| samples::is_closed(&reading.constraint)) {
            book.ask([run_of(LONG)])?;
        }
    }
    clauses::try_readings(book, topic)?;
    let inferred = match topic {
        Topic::Number => numbers::infer(book)?,
        _ => names::infer(book, topic)?,
    };
    let mut rules = clauses::confirmed(book);
    let not_empty = book.has_accepted_any().then_some(Constraint::NotEmpty);
    for rule in inferred.into_iter().chain(not_empty) {
        let passes_so_far = |text: &str| rules.iter().all(|known| known.admits(text));
        let is_news = book.refused().any(|(text, _)| !rule.admits(text) && passes_so_far(text));
        rules.extend(is_news.then(|| clauses::widened(rule, book)).flatten());
    }
    Ok(rules)
}
