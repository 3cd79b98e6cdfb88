//! What one entry of a page claims of its argument.

use super::page::Entry;
use super::phrases::Phrases;
use super::sentence::{Sentence, sentences};
use crate::import::provider::replacement;
use crate::import::release::{Release, join};
use crate::schema::facts::{Claim, Constraint, OnChange};
use crate::schema::{BodySchema, Member, Shape};
use crate::source::Str;
use crate::value::Type;

const CONDITIONS: [&str; 8] =
    ["if", "when", "unless", "except", "for", "while", "only", "otherwise"];
/// Signs that one string holds several values, or that a list is not all there is.
const OPENINGS: [&str; 18] = [
    "comma",
    "commas",
    "separated",
    "separate",
    "semicolon",
    "semicolons",
    "combination",
    "combined",
    "multiple",
    "etc",
    "other",
    "others",
    "custom",
    "customized",
    "currently",
    "format",
    "more",
    "also",
];

pub(super) struct Reading<'a> {
    pub phrases: &'a Phrases,
    pub release: &'a Release,
    /// The path and the body of the block that holds the argument.
    pub holder: (&'a str, &'a BodySchema),
    pub member: &'a Member,
    pub entry: &'a Entry,
}

/// The parenthesis that an entry starts with, and what follows it.
fn split_tags(text: &str) -> (&str, &str) {
    let tagged = text.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
    tagged.unwrap_or(("", text))
}

fn numbers(slots: &[Str]) -> impl Iterator<Item = f64> {
    slots.iter().filter_map(|slot| slot.parse().ok())
}

/// The one sentence that is of some kind. Two would depend on something.
fn only<T>(mut found: impl Iterator<Item = T>) -> Option<T> {
    found.next().filter(|_| found.next().is_none())
}

impl Reading<'_> {
    pub fn claims(&self) -> Vec<Claim> {
        let whole = self.entry.whole();
        let (tags, prose) = split_tags(&whole);
        let all = sentences(prose);
        let lead = sentences(split_tags(&self.entry.lead).1);
        let constraint = match self.ty(self.member) {
            Some(Type::String) => self.list(&lead, &all).or_else(|| self.length(&lead, &all)),
            Some(Type::Number) => self.list(&lead, &all).or_else(|| self.range(&lead, &all)),
            Some(Type::List(element) | Type::Set(element)) if **element == Type::String => {
                self.list(&lead, &all)
            }
            _ => None,
        };
        let on_change = self.on_change(tags, &all).map(Claim::OnChange);
        let claims = [constraint.map(Claim::Value), on_change, self.conflict(&lead)];
        claims.into_iter().chain([self.replacement(prose)]).flatten().collect()
    }

    fn ty<'m>(&self, member: &'m Member) -> Option<&'m Type> {
        if let Shape::Attribute(attribute) = &member.shape { Some(&attribute.ty) } else { None }
    }

    fn sibling(&self, name: &str) -> Option<&Member> {
        self.release.member(self.holder.1, name)
    }

    fn on_change(&self, tags: &str, all: &[Sentence]) -> Option<OnChange> {
        if tags.contains("NonUpdatable") {
            return Some(OnChange::Refused);
        }
        let is_plain = |sentence: &Sentence| {
            self.phrases.replacement.is_match(&sentence.shape)
                && !sentence.has_word(&["if", "when", "unless", "except"])
        };
        if tags.contains("ForceNew") || all.iter().any(is_plain) {
            return Some(OnChange::Replaces);
        }
        let is_conditional = |sentence: &Sentence| {
            ["forces a new", "force a new"].iter().any(|words| sentence.shape.contains(words))
                && !sentence.has_word(&["not", "without"])
        };
        all.iter().any(is_conditional).then_some(OnChange::MayReplace)
    }

    fn list(&self, lead: &[Sentence], all: &[Sentence]) -> Option<Constraint> {
        let values = only(self.inline_lists(lead).chain(self.itemised_list(lead)))?;
        let is_plain = |value: &Str| {
            let is_span = value.contains('-') && !value.contains(char::is_alphabetic);
            !value.is_empty()
                && value.chars().all(|c| c.is_ascii_alphanumeric() || "_-./:".contains(c))
                && !value.to_lowercase().contains("xx")
                // Bits can be combined.
                && !value.starts_with("0x")
                && (!is_span || value.parse::<f64>().is_ok())
        };
        let fits_type =
            self.ty(self.member) != Some(&Type::Number) || numbers(&values).count() == values.len();
        // A value that comes up elsewhere, such as a default, shows that the list lacks some.
        let is_stray = |slot: &Str| {
            !values.iter().any(|value| value.eq_ignore_ascii_case(slot))
                && self.sibling(slot).is_none()
                && !slot.to_lowercase().starts_with("note")
        };
        let rest = sentences(&self.entry.rest);
        let about_others = |sentence: &&Sentence| {
            sentence
                .slots
                .iter()
                .any(|slot| *slot != self.member.name && self.sibling(slot).is_some())
                && sentence.has_word(&["required", "mandatory", "valid", "available"])
                && !sentence.has_word(&["value", "values"])
        };
        let defaults = all.iter().filter(|sentence| sentence.has_word(&["defaults"]));
        let mut context = lead.iter().chain(&rest).chain(defaults).filter(|s| !about_others(s));
        let is_open = context.any(|s| s.slots.iter().any(is_stray) || s.has_word(&OPENINGS));
        (values.len() > 1 && values.iter().all(is_plain) && fits_type && !is_open)
            // Docs get the case wrong, and many APIs do not mind it.
            .then_some(Constraint::OneOf { values, ignore_case: true })
    }

    fn inline_lists(&self, lead: &[Sentence]) -> impl Iterator<Item = Vec<Str>> {
        lead.iter().filter_map(|sentence| {
            let list = self.phrases.list.captures(&sentence.shape)?.get(1)?;
            (!sentence.has_word(&CONDITIONS)).then(|| sentence.slots_in(list.range()).to_vec())
        })
    }

    fn itemised_list(&self, lead: &[Sentence]) -> Option<Vec<Str>> {
        let intro = lead.last().filter(|intro| !intro.has_word(&CONDITIONS))?;
        let value = |item: &String| {
            let first = sentences(item).into_iter().next()?;
            self.phrases.list_item.is_match(&first.shape).then(|| first.slots.first().cloned())?
        };
        let is_list = self.phrases.list_intro.is_match(&intro.shape);
        is_list.then(|| self.entry.items.iter().map(value).collect())?
    }

    fn range(&self, lead: &[Sentence], all: &[Sentence]) -> Option<Constraint> {
        let (sentence, found) =
            only(lead.iter().filter_map(|s| Some((s, self.phrases.range.captures(&s.shape)?))))?;
        let bounds: Vec<_> = numbers(sentence.slots_in(found.get(1)?.range())).collect();
        let &[min, max] = bounds.as_slice() else { return None };
        // The argument may count in another unit than the sentence does.
        let is_same_unit = found.get(2).is_none_or(|unit| {
            let described = lead.first().filter(|first| !std::ptr::eq(*first, sentence));
            self.member.name.contains(unit.as_str())
                || described.is_some_and(|first| first.shape.contains(unit.as_str()))
        });
        // Any other number may be a sentinel, or the limit in another case.
        let mut mentioned = all.iter().flat_map(|sentence| numbers(&sentence.slots));
        let is_closed = mentioned.all(|number| (min..=max).contains(&number));
        (min < max && is_same_unit && is_closed && !sentence.has_word(&CONDITIONS))
            .then_some(Constraint::Range { min: Some(min), max: Some(max) })
    }

    fn length(&self, lead: &[Sentence], all: &[Sentence]) -> Option<Constraint> {
        let (sentence, found) =
            only(lead.iter().filter_map(|s| Some((s, self.phrases.length.captures(&s.shape)?))))?;
        let limits: Vec<_> = numbers(sentence.slots_in(found.get(1)?.range())).collect();
        let (max, min) = limits.split_last()?;
        // The limit may be on a part of the string, or on what it encodes or refers to.
        let parts =
            ["base64", "each", "separated", "separate", "format", "json", "multiple", "uri"];
        let is_whole =
            all.iter().all(|s| !s.has_word(&parts) && numbers(&s.slots).all(|n| n <= *max));
        let is_subject = |noun| !sentence.has_word(&[noun]) || self.member.name.ends_with(noun);
        let is_about_it = ["name", "description"].into_iter().all(is_subject);
        let min = min.first().map(|&min| min as u64).filter(|&min| min > 1);
        (is_whole && is_about_it && !sentence.has_word(&["if", "when", "for"]))
            .then_some(Constraint::Length { min, max: Some(*max as u64) })
    }

    /// A `false` or an empty list beside the other argument does no harm, so those are left out.
    fn conflict(&self, lead: &[Sentence]) -> Option<Claim> {
        let is_telling =
            |member: &&Member| matches!(self.ty(member), None | Some(Type::String | Type::Number));
        let sentence = lead.iter().find(|s| self.phrases.conflict.is_match(&s.shape))?;
        let others = sentence.slots.iter().filter(|name| **name != self.member.name);
        let others = others.filter_map(|name| self.sibling(name)).filter(is_telling);
        let paths: Vec<_> = others.map(|other| join(self.holder.0, &other.name)).collect();
        (is_telling(&self.member) && !paths.is_empty()).then_some(Claim::ConflictsWith(paths))
    }

    fn replacement(&self, prose: &str) -> Option<Claim> {
        self.member.deprecation.as_ref().filter(|known| known.replacement.is_none())?;
        let is_current = |name: &str| self.sibling(name).is_some_and(|m| m.deprecation.is_none());
        let name = replacement::named_in(prose, &self.member.name, is_current)?;
        Some(Claim::Deprecated { replacement: Some(name.into()) })
    }
}
