//! Any other pattern, part by part.

use super::branches::product;
use super::characters::{self, Number, noun};
use crate::diagnostic::listed;
use crate::go_regex::Node;

/// The most texts that stand for a part of a pattern.
const MOST_LISTED: usize = 8;
const MOST_NUMBERS: usize = 1200;

fn literal(node: &Node) -> Option<char> {
    let Node::Class(class) = node else { return None };
    let [only] = class.ranges() else { return None };
    (only.start() == only.end()).then_some(only.start())
}

/// A character that may stand between backticks, with others.
fn quotable(node: &Node) -> Option<char> {
    literal(node).filter(|it| !it.is_control() && *it != '`')
}

fn quoted(text: &[char]) -> String {
    match text {
        [] => "nothing".to_owned(),
        [only] => characters::one(*only),
        _ => format!("`{}`", String::from_iter(text)),
    }
}

/// All that the items match, unless that is more than `most` texts.
fn texts(items: &[Node], most: usize) -> Option<Vec<Vec<char>>> {
    let of = |node| texts(std::slice::from_ref(node), most);
    items.iter().try_fold(vec![Vec::new()], |heads, item| {
        let tails = match item {
            Node::Class(class) => {
                let all = class.iter().flat_map(|it| it.start()..=it.end()).take(most + 1);
                all.map(|it| (!it.is_control()).then(|| vec![it])).collect::<Option<_>>()?
            }
            Node::Sequence(items) => texts(items, most)?,
            Node::Choice(all) => all.iter().map(of).collect::<Option<Vec<_>>>()?.concat(),
            Node::Repeat { node, least, most: Some(times @ ..=8) } => {
                let (once, mut all, mut row) = (of(node)?, Vec::new(), vec![Vec::new()]);
                all.extend((*least == 0).then(Vec::new));
                for count in 1..=*times {
                    row = product(&row, &once, most)?;
                    all.extend(row.iter().filter(|_| count >= *least).cloned());
                }
                all
            }
            _ => return None,
        };
        product(&heads, &tails, most)
    })
}

fn is_numeric(node: &Node) -> bool {
    node.alphabet().iter().all(|it| it.start().is_ascii_digit() && it.end().is_ascii_digit())
}

/// "a number from 00 to 23", for `[01]\d|2[0-3]`.
fn number_range(items: &[Node]) -> Option<String> {
    if let [Node::Class(_) | Node::Repeat { .. }] = items {
        return None;
    }
    let numbers = texts(items, MOST_NUMBERS)?.into_iter().map(String::from_iter);
    let numbers = numbers.map(|text| Some((text.parse::<u64>().ok()?, text)));
    let mut numbers = numbers.collect::<Option<Vec<_>>>()?;
    numbers.sort();
    numbers.dedup_by_key(|(number, _)| *number);
    let [(least, first), _, _, .., (most, last)] = &numbers[..] else { return None };
    (most - least == numbers.len() as u64 - 1).then(|| format!("a number from {first} to {last}"))
}

fn amount(least: u32, most: Option<u32>) -> String {
    match (least, most) {
        (0, None) => "any number of".to_owned(),
        (1, None) => "one or more".to_owned(),
        (_, None) => format!("{least} or more"),
        (0, Some(most)) => format!("up to {most}"),
        (_, Some(most)) if most == least => most.to_string(),
        (_, Some(most)) => format!("{least} to {most}"),
    }
}

/// A phrase for each part.
fn parts(mut items: &[Node]) -> Vec<String> {
    let mut all = Vec::new();
    while let Some(first) = items.first() {
        let digits = items.iter().take_while(|it| is_numeric(it)).count();
        let text: Vec<_> = items.iter().map_while(quotable).collect();
        let (phrase, length) = match items.get(..digits).and_then(number_range) {
            Some(range) => (range, digits),
            None if !text.is_empty() => (quoted(&text), text.len()),
            None => (part(first), 1),
        };
        all.push(phrase);
        items = items.get(length..).unwrap_or_default();
    }
    all
}

fn part(node: &Node) -> String {
    let inner = |node: &Node| alternatives(&[std::slice::from_ref(node)], true);
    match node {
        Node::Class(class) => noun(class, Number::One),
        Node::Repeat { node, least: 0, most: Some(1) } => format!("optionally {}", inner(node)),
        Node::Repeat { node, least, most } => match &**node {
            Node::Class(class) => {
                format!("{} {}", amount(*least, *most), noun(class, Number::Many))
            }
            group => format!("{} {} times", inner(group), amount(*least, *most)),
        },
        Node::Choice(all) => {
            alternatives(&all.iter().map(std::slice::from_ref).collect::<Vec<_>>(), true)
        }
        Node::Sequence(items) => alternatives(&[items], true),
        Node::Start | Node::End => "nothing".to_owned(),
    }
}

/// "`subnet-`, then 8 to 17 hexadecimal digits". A row of several parts is put in parentheses if it
/// `is_inside` another.
pub(super) fn alternatives(rows: &[&[Node]], is_inside: bool) -> String {
    let (mut literals, mut phrases) = (Vec::new(), Vec::new());
    for &row in rows {
        let row = if let [Node::Sequence(items)] = row { items } else { row };
        let is_range = row.iter().all(is_numeric) && number_range(row).is_some();
        if let Some(all) = texts(row, MOST_LISTED).filter(|_| !is_range) {
            literals.extend(all.iter().map(|text| quoted(text)));
            continue;
        }
        phrases.push(match &parts(row)[..] {
            several @ [_, _, ..] if is_inside => format!("({})", several.join(", then ")),
            all => all.join(", then "),
        });
    }
    phrases.extend((!literals.is_empty()).then(|| listed(&literals, "or")));
    match phrases.len() {
        2.. if is_inside => format!("either {}", phrases.join(" or ")),
        _ => phrases.join("; or "),
    }
}

/// The text that every match has, with `*` for all else. `None` if there is none.
pub(super) fn outline(items: &[Node], is_at_start: bool, is_at_end: bool) -> Option<String> {
    let open = |is_anchored: bool| (!is_anchored).then_some(None);
    let all = open(is_at_start).into_iter().chain(items.iter().map(quotable));
    let mut all: Vec<_> = all.chain(open(is_at_end)).collect();
    all.dedup_by(|a, b| a.is_none() && b.is_none());
    let text = String::from_iter(all.iter().map(|it| it.unwrap_or('*')));
    all.iter().any(Option::is_some).then(|| format!("`{text}`"))
}

/// With one letter for each class that holds only its cases, as `(?i)` makes them.
pub(super) fn unfolded(node: &Node) -> Node {
    let all = |nodes: &[Node]| nodes.iter().map(unfolded).collect();
    match node {
        Node::Class(class) => {
            let letter = class.iter().map(|it| it.start()).find(char::is_ascii_lowercase);
            let folded = letter.and_then(|letter| Node::parse(&format!("(?i){letter}")));
            let plain = letter.filter(|_| folded.as_ref() == Some(node));
            plain.and_then(|it| Node::parse(&it.to_string())).unwrap_or_else(|| node.clone())
        }
        Node::Sequence(items) => Node::Sequence(all(items)),
        Node::Choice(alternatives) => Node::Choice(all(alternatives)),
        Node::Repeat { node, least, most } => unfolded(node).repeated(*least, *most),
        Node::Start | Node::End => node.clone(),
    }
}
