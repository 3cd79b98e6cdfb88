//! A regular expression in a user's words, and what in a text breaks it.

mod branches;
pub(super) mod characters;
mod name;
mod phrases;
#[cfg(test)]
mod tests;

use self::branches::Branch;
use self::name::Name;
use super::fault::{self, Tested};
use crate::diagnostic::listed;
use crate::go_regex::{self, Node, holds};

/// Longer words are harder to read than an outline.
const LONGEST_WORDS: usize = 200;

pub(super) struct Pattern {
    tree: Node,
    branches: Vec<Branch>,
    name: Option<Name>,
    ignores_case: bool,
}

/// What follows "must".
pub(super) struct Words {
    pub requirement: String,
    /// They say all that the pattern does, so nobody needs to see it.
    pub are_complete: bool,
}

impl Pattern {
    pub fn read(pattern: &str) -> Option<Self> {
        let tree = Node::parse(pattern)?;
        let plain = if pattern.contains("(?i") { phrases::unfolded(&tree) } else { tree.clone() };
        let (branches, ignores_case) = (branches::of(&plain)?, plain != tree);
        let name = Name::of(&branches).filter(|_| !ignores_case);
        Some(Self { tree, branches, name, ignores_case })
    }

    /// `None` if it has no short words.
    pub fn words(&self, is_wanted: bool) -> Option<Words> {
        if let Some(name) = self.name.as_ref().filter(|_| is_wanted) {
            return Some(Words { requirement: name.requirement(), are_complete: name.is_exact });
        }
        if let Some(name @ Name { shortest: 1, longest: None, .. }) = &self.name
            && name.is_uniform()
        {
            let noun = characters::noun(&name.allowed, characters::Number::Many);
            let requirement = format!("not consist only of {noun}");
            return Some(Words { requirement, are_complete: true });
        }
        let is_short = |words: &String| words.len() <= LONGEST_WORDS;
        let (words, are_complete) = match Some(self.part_by_part()).filter(is_short) {
            Some(words) => (words, true),
            None if is_wanted => (self.in_part()?, false),
            None => return None,
        };
        let negation = if is_wanted { "" } else { "not " };
        let case = if self.ignores_case { ", in any case" } else { "" };
        Some(Words { requirement: format!("{negation}{words}{case}"), are_complete })
    }

    fn part_by_part(&self) -> String {
        let verbs = [
            ("be", true, true),
            ("start with", true, false),
            ("end with", false, true),
            ("contain", false, false),
        ];
        let clauses = verbs.into_iter().filter_map(|(verb, start, end)| {
            let own =
                self.branches.iter().filter(|it| (it.is_at_start, it.is_at_end) == (start, end));
            let rows: Vec<_> = own.map(|branch| &branch.items[..]).collect();
            (!rows.is_empty()).then(|| format!("{verb} {}", phrases::alternatives(&rows, false)))
        });
        clauses.collect::<Vec<_>>().join("; or ")
    }

    /// By its fixed text and, where that has no word in it, by its characters.
    fn in_part(&self) -> Option<String> {
        let of = |it: &Branch| phrases::outline(&it.items, it.is_at_start, it.is_at_end);
        let mut forms =
            self.branches.iter().map(of).collect::<Option<Vec<_>>>().unwrap_or_default();
        forms.dedup();
        let form = Some(format!("have the form {}", listed(&forms, "or")))
            .filter(|it| !forms.is_empty() && it.len() <= LONGEST_WORDS);
        let has_word = form.is_some() && forms.concat().contains(char::is_alphanumeric);
        let alphabet = self.tree.alphabet();
        if has_word || !self.is_closed() || characters::is_any(&alphabet) {
            return form;
        }
        let form = form.as_deref().unwrap_or("have a certain form");
        Some(format!("{}, and {form}", characters::throughout(&alphabet)))
    }

    /// Whether it accounts for all of a text.
    fn is_closed(&self) -> bool {
        self.branches.iter().all(|it| it.is_at_start && it.is_at_end)
    }

    /// Whether it is about single characters, so that one of them can take the blame.
    pub fn is_about_characters(&self) -> bool {
        let is_single = |branch: &Branch| matches!(branch.items[..], [Node::Class(_)]);
        self.name.is_some() || self.branches.iter().all(is_single)
    }

    /// What keeps a text from matching, to follow "which".
    pub fn fault(&self, tested: &Tested) -> Option<String> {
        let is_at_start = self.branches.iter().all(|it| it.is_at_start);
        let alphabet = self.tree.alphabet();
        let stray = || tested.stray(|it| holds(&alphabet, it)).filter(|_| self.is_closed());
        let Tested::Whole(text) = tested else { return stray() };
        let all: Vec<_> = text.chars().collect();
        if let Some(name) = &self.name {
            let length = all.len() as u64;
            let is_misfit = length < name.shortest || name.longest.is_some_and(|it| length > it);
            return stray()
                .or_else(|| fault::at_start(text, |it| holds(&name.first, it)))
                .or_else(|| fault::at_end(text, |it| holds(&name.last, it)))
                .or_else(|| is_misfit.then(|| fault::length(text)));
        }
        let reach = self.tree.reach(&all).filter(|_| is_at_start)?;
        match all.get(reach) {
            Some(_) if reach == 0 => fault::at_start(text, |_| false),
            Some(&stray) => Some(fault::at(stray, reach)),
            None => None,
        }
    }
}

/// The part of a text that matches a pattern which it must not, to follow "which".
pub(super) fn unwanted_part(pattern: &str, tested: &Tested) -> Option<String> {
    let text = tested.text().filter(|_| !matches!(tested, Tested::Pieces(_)))?;
    let found = go_regex::compile(pattern).ok()?.matches(text).next()?;
    let (first, before) = (found.text.chars().next()?, text.get(..found.start)?);
    // The words say as much where it is at an edge.
    (matches!(tested, Tested::Whole(_)) && found.start > 0 && !pattern.ends_with('$'))
        .then(|| fault::at(first, before.chars().count()))
}
