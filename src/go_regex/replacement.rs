//! Go's replacement templates, with `$1`, `${name}` and `$$`.

use super::{GoRegex, Match};

#[derive(Debug)]
pub(crate) struct Replacement<'r>(Vec<Part<'r>>);

#[derive(Debug)]
enum Part<'r> {
    Text(&'r str),
    WholeMatch,
    /// The first of these groups that took part, if any did.
    Groups(Vec<usize>),
}

/// The name after a `$`, and what follows it. `$1x` names the group `1x`.
fn reference(text: &str) -> Option<(&str, &str)> {
    let braced = text.strip_prefix('{');
    let text = braced.unwrap_or(text);
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let (name, rest) = text.split_at_checked(end).filter(|_| end > 0)?;
    Some((name, if braced.is_some() { rest.strip_prefix('}')? } else { rest }))
}

impl<'r> Replacement<'r> {
    pub fn new(regex: &GoRegex, mut template: &'r str) -> Self {
        let mut parts = Vec::new();
        while let Some((text, after)) = template.split_once('$') {
            let (part, rest) = match reference(after) {
                None => (Part::Text("$"), after.strip_prefix('$').unwrap_or(after)),
                Some(("0", rest)) => (Part::WholeMatch, rest),
                Some((name, rest)) => (Part::Groups(groups_called(regex, name)), rest),
            };
            parts.extend([Part::Text(text), part]);
            template = rest;
        }
        parts.push(Part::Text(template));
        Self(parts)
    }

    /// The pieces of text that take the place of a match.
    pub fn expand<'a>(&'a self, found: &'a Match<'a>) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|part| match part {
            Part::Text(text) => Some(*text),
            Part::WholeMatch => Some(found.text),
            Part::Groups(groups) => groups.iter().find_map(|&group| *found.groups.get(group)?),
        })
    }
}

fn groups_called(regex: &GoRegex, name: &str) -> Vec<usize> {
    match name.parse::<usize>() {
        Ok(number) if !name.starts_with('0') => vec![number - 1],
        _ => (regex.group_names().iter().enumerate())
            .filter_map(|(index, own)| (own.as_deref() == Some(name)).then_some(index))
            .collect(),
    }
}
