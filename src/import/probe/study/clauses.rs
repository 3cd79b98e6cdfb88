//! From the rules that messages state to rules that hold.
//!
//! Several complaints about one value may be parts or alternatives. Either way a good value obeys
//! at least one of them, so each refusal yields a safe rule, and the shortest ones say the most.

use std::collections::BTreeSet;

use super::notebook::{Notebook, Step};
use super::{NONSENSE, Topic, samples};
use crate::import::probe::messages::{Complaint, Reading, Trust};
use crate::schema::facts::{Constraint, Format};
use crate::source::Str;

/// A value that passes one test may draw a new complaint from the next.
const DEEPEST_CHAIN: usize = 3;
const MOST_WORDS_IN_A_VALUE: usize = 5;

/// Tries values on both sides of every rule that the provider has stated.
pub(super) fn try_readings(book: &mut Notebook<'_>, topic: Topic) -> Step<()> {
    for _ in 0..DEEPEST_CHAIN {
        let readings = book.readings();
        let near = readings.iter().flat_map(|reading| samples::near(&reading.constraint, topic));
        let mut own: Vec<_> = near.collect();
        for reading in &readings {
            own.extend(doubtful_words(reading).map(String::from));
        }
        let has_prose = readings.iter().any(|reading| reading.trust == Trust::Prose);
        let mut others = Vec::new();
        if has_prose && topic != Topic::Number {
            own.extend(keywords(book));
            others = specimens();
        }
        book.ask_and_borrow(own, others)?;
        book.ask(readings.iter().flat_map(|reading| phrases(reading, book)).collect::<Vec<_>>())?;
    }
    Ok(())
}

/// Values of other kinds that hand-written code may take without saying so.
pub(super) fn specimens() -> Vec<String> {
    samples::SPECIMENS.iter().map(|(text, _)| (*text).to_owned()).collect()
}

/// Never borrowed from a twin: a message gets copied between validators that differ only in these.
pub(super) fn keywords(book: &Notebook<'_>) -> Vec<String> {
    samples::KEYWORDS.into_iter().chain(named_keywords(book)).map(String::from).collect()
}

fn named_keywords<'a>(book: &Notebook<'a>) -> BTreeSet<&'a str> {
    let on_nonsense = book.prose().filter(|(text, _)| *text == NONSENSE);
    on_nonsense.flat_map(|(_, complaint)| complaint.keywords().take(12)).collect()
}

/// The words of an unquoted list that might be only part of a value.
fn doubtful_words(reading: &Reading) -> impl Iterator<Item = &str> {
    let words = if reading.trust == Trust::Unquoted {
        reading.constraint.listed_values()
    } else {
        Vec::new()
    };
    let is_word =
        |word: &&str| !word.contains('_') && (word.len() < 5 || !word.contains(['-', '.']));
    words.into_iter().filter(is_word).take(40)
}

/// The runs of words in an unquoted list that include one which is no value by itself.
fn phrases(reading: &Reading, book: &Notebook<'_>) -> Vec<String> {
    let words = reading.constraint.listed_values();
    let is_fragment = |word: &&str| {
        book.is_refused(word) || words.iter().filter(|other| *other == word).count() > 1
    };
    if reading.trust != Trust::Unquoted || words.iter().filter(|w| is_fragment(w)).count() > 12 {
        return Vec::new();
    }
    let runs = (2..=MOST_WORDS_IN_A_VALUE).flat_map(|length| words.windows(length));
    runs.filter(|run| run.iter().any(is_fragment)).map(|run| run.join(" ")).collect()
}

/// An unquoted list with its values put together again, if every word is accounted for.
fn rejoined(reading: &Reading, book: &Notebook<'_>) -> Option<Constraint> {
    let words = reading.constraint.listed_values();
    let mut values = phrases(reading, book);
    values.retain(|phrase| book.is_accepted(phrase));
    let is_placed = |word: &&str| values.iter().any(|v| v.split(' ').any(|part| part == *word));
    let (fragments, whole): (Vec<_>, Vec<_>) = words.iter().partition(|word| book.is_refused(word));
    let is_untried = |word: &&str| !book.is_accepted(word);
    let is_sure = fragments.is_empty() || !whole.iter().any(is_untried) || words.len() <= 40;
    (is_sure && fragments.iter().all(is_placed))
        .then(|| Constraint::one_of(whole.into_iter().chain(values.iter().map(String::as_str))))
}

/// The reading's rule, if it refused what it should and some value that obeys it went by.
fn borne_out(reading: &Reading, book: &Notebook<'_>) -> Option<Constraint> {
    let is_cited = |all: &[Complaint]| all.iter().any(|one| one.reading.as_ref() == Some(reading));
    let rule = &reading.constraint;
    let has_refused = book.refused().any(|(text, all)| is_cited(all) && !rule.admits(text));
    let mut obeying = book.answers().filter(|(text, _)| rule.admits(text));
    let has_passed = match reading.trust {
        Trust::Prose => obeying.any(|(text, _)| !text.is_empty() && book.is_accepted(text)),
        // An ID of unknown segments cannot be made up, and the rule asks only for a slash.
        _ if *rule == Constraint::Format(Format::AzureId(None)) => true,
        _ => obeying.any(|(_, answer)| !is_cited(answer.complaints())),
    };
    match reading.trust {
        _ if !has_refused => None,
        Trust::Unquoted => rejoined(reading, book),
        _ => has_passed.then(|| rule.clone()),
    }
}

/// The stated rules that the answers bear out.
pub(super) fn confirmed(book: &Notebook<'_>) -> Vec<Constraint> {
    let readings = book.readings();
    let rules: Vec<_> = readings.iter().map(|reading| borne_out(reading, book)).collect();
    let position = |complaint: &Complaint| {
        readings.iter().position(|reading| complaint.reading.as_ref() == Some(reading))
    };
    let clauses: BTreeSet<BTreeSet<usize>> =
        book.refused().filter_map(|(_, all)| all.iter().map(position).collect()).collect();
    let is_shortest = |clause: &&BTreeSet<usize>| {
        !clauses.iter().any(|other| other != *clause && other.is_subset(clause))
    };
    let mut found: Vec<Constraint> = Vec::new();
    for clause in clauses.iter().filter(is_shortest) {
        let alternatives: Option<Vec<_>> =
            clause.iter().map(|&at| rules.get(at)?.clone()).collect();
        found.extend(alternatives.and_then(|all| widened(Constraint::any(all), book)));
    }
    // Of two rules that refused the same values, such as any URL and an HTTPS one, one is enough.
    let refuses_all_of = |strict: &Constraint, loose: &Constraint| {
        book.refused().all(|(text, _)| loose.admits(text) || !strict.admits(text))
    };
    let is_needless = |rule: &Constraint| {
        found.iter().any(|other| refuses_all_of(other, rule) && !refuses_all_of(rule, other))
            && !matches!(rule, Constraint::Length { .. } | Constraint::Range { .. })
    };
    found.iter().filter(|rule| !is_needless(rule)).cloned().collect()
}

/// The values that the provider took although the rule refuses them, keywords aside.
pub(super) fn exceptions<'a>(rule: &Constraint, book: &Notebook<'a>) -> Vec<&'a str> {
    let named = named_keywords(book);
    let is_keyword = |text: &str| {
        matches!(text, "" | "0" | "-1") || samples::KEYWORDS.contains(&text) || named.contains(text)
    };
    book.passed().filter(|text| !rule.admits(text) && !is_keyword(text)).collect()
}

/// The rule with room for all that the provider took, if that is only other cases, other formats
/// and keywords. Anything else means that we have not understood it.
pub(super) fn widened(rule: Constraint, book: &Notebook<'_>) -> Option<Constraint> {
    let mut alternatives = Vec::new();
    flatten(rule, &mut alternatives);
    let has_format = alternatives.iter().any(|one| matches!(one, Constraint::Format(_)));
    let stated = Constraint::AnyOf(alternatives.clone());
    // Keywords count here: `default` may be a listed `Default` in another case.
    for text in book.passed().filter(|text| !stated.admits(text)) {
        for alternative in &mut alternatives {
            if let Constraint::OneOf { values, ignore_case } = alternative {
                *ignore_case |= values.iter().any(|value| value.eq_ignore_ascii_case(text));
            }
        }
    }
    for text in exceptions(&stated, book) {
        if !alternatives.iter().any(|one| one.admits(text)) {
            let (_, format) = samples::SPECIMENS.iter().find(|(specimen, _)| *specimen == text)?;
            alternatives.push(Constraint::Format(format.clone().filter(|_| has_format)?));
        }
    }
    let keywords = book.passed().filter(|text| !alternatives.iter().any(|one| one.admits(text)));
    let keywords: Vec<_> = keywords.map(Str::from).collect();
    match alternatives.iter_mut().find(|one| matches!(one, Constraint::OneOf { .. })) {
        Some(Constraint::OneOf { values, .. }) => values.extend(keywords),
        _ if keywords.is_empty() => {}
        // Their case was not tried.
        _ => {
            let ignore_case = keywords.iter().any(|word| word.contains(char::is_alphabetic));
            alternatives.push(Constraint::OneOf { values: keywords, ignore_case });
        }
    }
    for alternative in &mut alternatives {
        // Some providers list their values in a different order on each run.
        if let Constraint::OneOf { values, .. } = alternative {
            values.sort_by_cached_key(|v| (v.is_empty(), v.parse::<i64>().ok(), v.clone()));
            values.dedup();
        }
    }
    let rule = Constraint::any(alternatives);
    book.refused().any(|(text, _)| !rule.admits(text)).then_some(rule)
}

fn flatten(rule: Constraint, alternatives: &mut Vec<Constraint>) {
    match rule {
        Constraint::AnyOf(inner) => inner.into_iter().for_each(|one| flatten(one, alternatives)),
        other if alternatives.contains(&other) => {}
        other => alternatives.push(other),
    }
}
