//! Inferring the rules for a name by changing an accepted one, a character at a time.

use std::collections::BTreeSet;

use super::notebook::{Notebook, Step};
use super::{LONG, NONSENSE, SYMBOLS, Topic, clauses, run_of};
use crate::import::probe::messages::pattern;
use crate::schema::facts::{Constraint, class_of};
use crate::source::Str;

const SEEDS: [&str; 5] = ["mnopqrst", "mnopq", "mnopqrstuvwxyzmn", "Mnopqrst", "MNOPQRST"];
/// Letters and digits stand for their whole groups.
const COMMON: &str = "mM1-_. ";
const RARE: &str = "aA0!\"#$%&'()*+,/:;<=>?@[\\]^`{|}~\né中";
/// Tried at an end even if they are refused in the middle.
const MAY_LEAD: &str = "M1_$@*./";
const MAY_TRAIL: &str = "M1.*/$";
const USUAL_LIMITS: [usize; 7] = [24, 50, 64, 80, 128, 256, 1024];

pub(super) fn infer(book: &mut Notebook<'_>, topic: Topic) -> Step<Vec<Constraint>> {
    let said: String = book.prose().map(|(_, complaint)| complaint.text.clone() + "\n").collect();
    let has_only_empty = book.prose().all(|(text, _)| text.is_empty());
    let is_about_spelling = pattern!(
        r"(?i)character|\bchars\b|letter|alpha|digit|hyphen|dash|(lower|upper).?case|length|long|a-z"
    );
    // A name that is one choice among structured ones cannot be told from the whole rule.
    let has_structure =
        pattern!(r"\b(ARNs?|UR[IL]s?)\b|(?i)\b(resource id|when \S+ is|cron|json)\b");
    if has_only_empty
        || has_structure.is_in(&said)
        || topic != Topic::Name && !is_about_spelling.is_in(&said)
    {
        return Ok(Vec::new());
    }
    let Some(seed) = find_seed(book)? else { return Ok(Vec::new()) };
    let takes_anything = book.is_accepted(NONSENSE) && book.is_accepted(SYMBOLS);
    let mut rules = Vec::new();
    if !takes_anything {
        sweep(book, seed)?;
    }
    let length = length(book, seed)?;
    if !takes_anything {
        rules.extend(characters(book, seed, &said));
        let doubled = doubles(book, seed).filter(|(_, text)| book.is_refused(text));
        let doubled: Vec<_> = doubled.map(|(pair, _)| pair).collect();
        rules.extend((!doubled.is_empty()).then_some(Constraint::Without(doubled)));
    }
    rules.extend(length);
    Ok(rules)
}

fn find_seed(book: &mut Notebook<'_>) -> Step<Option<&'static str>> {
    let [usual, others @ ..] = SEEDS;
    book.ask([usual])?;
    if !book.is_accepted(usual) {
        book.borrow(others)?;
    }
    Ok(SEEDS.into_iter().find(|seed| book.is_accepted(seed)))
}

#[derive(Clone, Copy)]
enum Place {
    First,
    Middle,
    Last,
}

/// The seed with one character replaced.
fn with(seed: &str, place: Place, replacement: impl ToString) -> String {
    let at = match place {
        Place::First => 0,
        Place::Middle => seed.len() / 2,
        Place::Last => seed.len().saturating_sub(1),
    };
    let (before, after) = (seed.get(..at), seed.get(at + 1..));
    [before.unwrap_or_default(), &replacement.to_string(), after.unwrap_or_default()].concat()
}

fn doubles(book: &Notebook<'_>, seed: &str) -> impl Iterator<Item = (Str, String)> {
    let inside = "-._".chars().filter(|&c| book.is_accepted(&with(seed, Place::Middle, c)));
    inside
        .map(|c| Str::from_iter([c, c]))
        .map(|pair| (pair.clone(), with(seed, Place::Middle, pair)))
}

fn sweep(book: &mut Notebook<'_>, seed: &str) -> Step<()> {
    let each = |place, characters: &str| -> Vec<_> {
        characters.chars().map(|c| with(seed, place, c)).collect()
    };
    let rare = [
        each(Place::Middle, RARE),
        each(Place::First, MAY_LEAD),
        each(Place::Last, MAY_TRAIL),
        clauses::specimens(),
    ];
    let own = [each(Place::Middle, COMMON), clauses::keywords(book)];
    book.ask_and_borrow(own.concat(), rare.concat())?;
    let inside = |characters: &str| -> String {
        characters.chars().filter(|&c| book.is_accepted(&with(seed, Place::Middle, c))).collect()
    };
    let (common, rare) = (inside(COMMON), inside(RARE).replace(['a', 'A', '0'], ""));
    let at_ends =
        |characters: &str| [each(Place::First, characters), each(Place::Last, characters)];
    let mut borrowed = if rare.len() <= 8 { at_ends(&rare).concat() } else { Vec::new() };
    borrowed.extend(doubles(book, seed).map(|(_, text)| text));
    // A separator may part fields that differ in spelling, as in `example.com:project`.
    for separator in rare.chars().filter(|c| ":/@".contains(*c)) {
        for refused in COMMON.chars().filter(|c| !common.contains(*c)) {
            let field = with(seed, Place::Middle, refused);
            borrowed
                .extend([format!("{field}{separator}{seed}"), format!("{seed}{separator}{field}")]);
        }
    }
    book.ask_and_borrow(at_ends(&common).concat(), borrowed)
}

/// The characters that one which was tried stands for.
fn group_of(c: char) -> Vec<char> {
    let groups = ['a'..='z', 'A'..='Z', '0'..='9'];
    groups.into_iter().find(|group| group.contains(&c)).map_or(vec![c], Iterator::collect)
}

fn characters(book: &Notebook<'_>, seed: &str, said: &str) -> Option<Constraint> {
    let tried = || COMMON.chars().chain(RARE.chars());
    let passed: BTreeSet<_> = book.passed().collect();
    let passes = |place, c: char| passed.contains(with(seed, place, c).as_str());
    // A character that the message names may be allowed in a setting that was not tried.
    let is_named = |c: char| {
        let names = [('/', "slash"), (':', "colon"), ('.', "period"), ('.', "dot")];
        names.iter().any(|(named, word)| *named == c && said.contains(word))
            && !pattern!(r"not|n't|except").is_in(said)
    };
    let places = [Place::First, Place::Middle, Place::Last];
    let allowed = tried().filter(|&c| places.iter().any(|&place| passes(place, c)) || is_named(c));
    let allowed: BTreeSet<_> = allowed.flat_map(group_of).collect();
    let everything: BTreeSet<_> = tried().flat_map(group_of).collect();
    let forbidden = everything.difference(&allowed).copied();
    let forbidden: Vec<_> = forbidden.filter(|c| (' '..='~').contains(c)).collect();
    let is_open = allowed.iter().any(|c| !(' '..='~').contains(c))
        || forbidden.iter().filter(|c| c.is_ascii_punctuation()).count() < 12;
    let class = |members: &[char], negated| {
        (!members.is_empty()).then(|| Str::from(class_of(members, negated)))
    };
    let at_end = |place| {
        let refused = COMMON.chars().chain(RARE.chars().filter(char::is_ascii_punctuation));
        let refused = refused.filter(|&c| book.is_refused(&with(seed, place, c)));
        let refused: BTreeSet<_> = refused.flat_map(group_of).collect();
        let (barred, fine): (Vec<_>, Vec<_>) = allowed.iter().partition(|c| refused.contains(c));
        let bars_a_group = barred.iter().any(char::is_ascii_alphanumeric);
        if bars_a_group && !is_open { class(&fine, false) } else { class(&barred, true) }
    };
    let listed: Vec<_> = allowed.iter().copied().collect();
    let whole = if is_open { class(&forbidden, true) } else { class(&listed, false) };
    let rule = |allowed, first, last| Constraint::Characters { allowed, first, last };
    let holds = |part: Constraint| clauses::exceptions(&part, book).is_empty();
    let whole = whole.filter(|class| holds(rule(Some(class.clone()), None, None)));
    let first = at_end(Place::First).filter(|class| holds(rule(None, Some(class.clone()), None)));
    let last = at_end(Place::Last).filter(|class| holds(rule(None, None, Some(class.clone()))));
    (whole.is_some() || first.is_some() || last.is_some()).then(|| rule(whole, first, last))
}

fn length(book: &mut Notebook<'_>, seed: &str) -> Step<Option<Constraint>> {
    let sized = |length: usize| -> String {
        let run = run_of(length);
        if seed.ends_with(char::is_uppercase) {
            run.to_uppercase()
        } else if seed.starts_with(char::is_uppercase) && length > 0 {
            with(&run, Place::First, 'M')
        } else {
            run
        }
    };
    let on_openers =
        book.prose().filter(|(text, _)| !(1..LONG).contains(&text.len()) || *text == NONSENSE);
    let hints = on_openers.flat_map(|(_, complaint)| complaint.numbers().take(6));
    let hints =
        hints.filter_map(|hint| usize::try_from(hint).ok()).filter(|n| (2..70_000).contains(n));
    let hinted: BTreeSet<_> = hints.filter(|&n| n != LONG).flat_map(|n| [n, n + 1]).collect();
    let mut tried: BTreeSet<_> = hinted.into_iter().chain([1, 2, 3, LONG]).collect();
    book.borrow(tried.iter().map(|&length| sized(length)).chain(["1".to_owned()]))?;
    let (shortest, longest) = loop {
        let passing = || tried.iter().copied().filter(|&length| !book.is_refused(&sized(length)));
        let low = passing().chain([seed.len()]).min().unwrap_or_default();
        let high = passing().chain([seed.len()]).max().unwrap_or_default();
        let too_long = tried.range(high + 1..).next().copied();
        let mut next: Vec<_> = (1..low).collect();
        if let Some(limit) = too_long.filter(|&limit| limit > high + 1) {
            let usual = USUAL_LIMITS.into_iter().filter(|&usual| high < usual && usual < limit);
            let count = next.len();
            next.extend(usual);
            if next.len() == count {
                let cuts = (1..4).map(|quarter| high + (limit - high) * quarter / 4);
                next.extend(cuts.chain([high + 1, limit - 1]).filter(|&cut| cut > high));
            }
        }
        next.retain(|length| !tried.contains(length));
        if next.is_empty() {
            break (low, too_long.map(|_| high));
        }
        book.borrow(next.iter().map(|&length| sized(length)))?;
        tried.extend(next);
    };
    // The limit found may be only that of one label, or of one of several sizes.
    let divided = |most| "./-".chars().map(move |c| with(&sized(most + 2), Place::Middle, c));
    let longer = longest.into_iter().flat_map(|most| divided(most).chain([sized(most * 2)]));
    let ends = [Some(shortest), Some(shortest - 1), longest, longest.map(|most| most + 1)];
    book.ask_and_borrow(ends.into_iter().flatten().map(sized), longer)?;
    let holds = |min, max| clauses::exceptions(&Constraint::Length { min, max }, book).is_empty();
    let min =
        Some(shortest as u64).filter(|&n| (n > 1 || book.is_refused("")) && holds(Some(n), None));
    let max = longest.map(|most| most as u64).filter(|&most| holds(None, Some(most)));
    Ok((min > Some(1) || max.is_some()).then_some(Constraint::Length { min, max }))
}
