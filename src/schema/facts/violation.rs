//! Judging a value by a constraint. Where we cannot tell, it passes.

use super::describe::Reader;
use super::pattern::Pattern;
use super::{Constraint, Tested, character_class};
use crate::diagnostic::Actual;
use crate::go_regex;
use crate::source::Str;
use crate::suggest::{self, Suggestion};
use crate::value::{Marks, Outline, Value};

/// How a value breaks a constraint. It is put into words only once it is to be reported.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Violation {
    /// The part of the constraint that it breaks.
    pub broken: Option<Constraint>,
    /// What follows "must", where a rule has its own words for that.
    pub words: Option<String>,
    pub tested: Tested,
    /// The allowed value that was probably meant.
    pub suggestion: Option<Str>,
    /// There is so little doubt about that value that a fix may write it.
    pub is_fixable: bool,
    /// A newer release might allow it, as with a value missing from a list that is not a slip.
    pub could_be_new: bool,
    /// The value is a template whose own text breaks it, whatever is put into that.
    pub is_in_own_text: bool,
}

/// A violation in words.
pub(crate) struct Explanation {
    /// Follows the argument's name: "must be at most 63 characters long".
    pub requirement: String,
    /// Follows "which": "has 70 characters".
    pub fault: Option<String>,
    pub help: Vec<String>,
}

impl Explanation {
    /// The value, and what is wrong with it.
    pub fn actual(&self, value: &Value) -> Actual {
        let fault = self.fault.iter().map(|fault| format!(", which {fault}"));
        Actual::Value([value.describe()].into_iter().chain(fault).collect())
    }
}

impl Violation {
    /// Words that tell nothing of the value, for a secret. They are the same for every instance.
    pub fn in_general(&self) -> Explanation {
        self.worded(None, None)
    }

    /// Words that show parts of the value, unless it is secret.
    pub fn about(&self, value: &Value) -> Explanation {
        if value.marks.has(Marks::HIDDEN) {
            return self.in_general();
        }
        // A rule's own words may be about the whole, of which one character is no part to blame.
        let is_telling = |broken: &&Constraint| match (&self.words, broken) {
            (Some(_), Constraint::Matches(it) | Constraint::DoesNotMatch(it)) => {
                Pattern::read(it).is_some_and(|it| it.is_about_characters())
            }
            _ => true,
        };
        let fault = self.broken.as_ref().filter(is_telling).and_then(|it| it.fault(&self.tested));
        Explanation { fault, ..self.worded(self.tested.text(), value.to_text().as_deref()) }
    }

    /// For a message in general words: the nearest allowed value, if that leaves it out.
    pub fn unlisted_nearest(&self) -> Option<&str> {
        let listed = self.broken.as_ref()?.listed_values();
        let nearest = *suggest::nearest_few(Some(self.tested.text()?), &listed, 1).first()?;
        let is_told = self.in_general().requirement.contains(&format!("`{nearest}`"));
        (!is_told && self.suggestion.is_none()).then_some(nearest)
    }

    fn worded(&self, written: Option<&str>, whole: Option<&str>) -> Explanation {
        let mut reader = Reader { written, ..Reader::default() };
        let words = self.words.clone().or_else(|| self.own_words(&mut reader, whole));
        let help = reader.patterns.iter().map(|it| format!("the pattern is `{it}`")).collect();
        Explanation {
            requirement: format!("must {}", words.unwrap_or_default()),
            fault: None,
            help,
        }
    }

    /// They follow the name of the whole value, though only a part of it may have been tested.
    fn own_words(&self, reader: &mut Reader<'_>, whole: Option<&str>) -> Option<String> {
        let broken = self.broken.as_ref()?;
        let words = broken.requirement(reader);
        let Tested::Part(part) = &self.tested else { return Some(words) };
        Some(match broken {
            // The rest is the number's unit.
            Constraint::Range { .. } | Constraint::MultipleOf(_) => words,
            Constraint::OneOf { .. } if whole.is_some_and(|it| it.starts_with(part.as_str())) => {
                words.replacen("be", "start with", 1)
            }
            _ => format!("in one of its parts {words}"),
        })
    }

    /// Another number is another version or size, which is not for a fix to choose.
    pub fn suggesting(self, written: &str, meant: Option<Suggestion<'_>>) -> Self {
        let digits = |text: &str| text.matches(char::is_numeric).collect::<String>();
        let is_fixable = meant.is_some_and(|it| it.is_sole && digits(it.name) == digits(written));
        Self { suggestion: meant.map(|it| it.name.into()), is_fixable, ..self }
    }
}

impl Constraint {
    /// `None` if the value passes or is null, or we cannot tell.
    pub fn violation(&self, value: &Value) -> Option<Violation> {
        let by_outline = |outline: Outline| {
            Some(Violation {
                broken: Some(self.broken_by_any(&outline)?),
                tested: Tested::Pieces(outline.texts().collect()),
                could_be_new: !self.listed_values().is_empty(),
                is_in_own_text: true,
                ..Violation::default()
            })
        };
        let own_text = || Outline::of_own_text(value).and_then(by_outline);
        let Some(text) = value.to_text() else {
            let violation = Outline::of_unknown(value).and_then(by_outline)?;
            return Some(own_text().unwrap_or(Violation { is_in_own_text: false, ..violation }));
        };
        if self.admits(&text) {
            return None;
        }
        if let Some(violation) = own_text() {
            return Some(violation);
        }
        let listed = self.listed_values();
        let meant = suggest::nearest(&text, listed.iter().copied());
        let is_slip = text.is_empty() || listed.iter().any(|known| suggest::is_slip(&text, known));
        let violation = Violation {
            broken: Some(self.broken_part(&text)),
            tested: Tested::Whole(text.clone()),
            could_be_new: !listed.is_empty() && !is_slip,
            ..Violation::default()
        };
        Some(violation.suggesting(&text, meant.filter(|_| text.parse::<f64>().is_err())))
    }

    /// Whether a string, or a number as its decimal text, passes.
    pub fn admits(&self, text: &str) -> bool {
        let number = || text.parse::<f64>().ok().filter(|number| number.is_finite());
        match self {
            Self::OneOf { values, ignore_case } => {
                lists(values, text, *ignore_case)
                    || number().is_some_and(|n| values.iter().any(|value| value.parse() == Ok(n)))
            }
            Self::NoneOf { values, ignore_case } => !lists(values, text, *ignore_case),
            Self::Range { min, max } => number().is_none_or(|n| within(n, *min, *max)),
            Self::MultipleOf(step) => text
                .parse::<i64>()
                .ok()
                .and_then(|whole| whole.checked_rem(*step))
                .is_none_or(|remainder| remainder == 0),
            // Most providers count bytes, and some characters.
            Self::Length { min, max } => {
                within(text.len() as u64, *min, None)
                    && within(text.chars().count() as u64, None, *max)
            }
            Self::Matches(pattern) => matches(pattern, text) != Some(false),
            Self::DoesNotMatch(pattern) => matches(pattern, text) != Some(true),
            Self::Characters { allowed, first, last } => {
                in_class(allowed, text.chars())
                    && in_class(first, text.chars().take(1))
                    && in_class(last, text.chars().rev().take(1))
            }
            Self::Prefix(prefix) => text.starts_with(prefix.as_str()),
            Self::Suffix(suffix) => text.ends_with(suffix.as_str()),
            Self::Without(parts) => !parts.iter().any(|part| text.contains(part.as_str())),
            Self::NotEmpty => !text.is_empty(),
            Self::NotBlank => !text.trim().is_empty(),
            Self::Format(format) => format.admits(text),
            Self::AnyOf(alternatives) => {
                alternatives.is_empty() || alternatives.iter().any(|one| one.admits(text))
            }
            Self::AllOf(parts) => parts.iter().all(|part| part.admits(text)),
        }
    }

    /// The constraint cut down to what `text` breaks, so that the message names one mistake.
    fn broken_part(&self, text: &str) -> Self {
        match self {
            Self::Characters { allowed, first, last } => {
                let only = |allowed: &Option<Str>, first: &Option<Str>, last: &Option<Str>| {
                    let (allowed, first, last) = (allowed.clone(), first.clone(), last.clone());
                    Self::Characters { allowed, first, last }
                };
                let parts = [only(allowed, &None, &None), only(&None, first, &None)];
                let broken = parts.into_iter().find(|part| !part.admits(text));
                broken.unwrap_or_else(|| only(&None, &None, last))
            }
            Self::AllOf(parts) => {
                let broken = parts.iter().find(|part| !part.admits(text));
                broken.map_or_else(|| self.clone(), |part| part.broken_part(text))
            }
            Self::AnyOf(alternatives) => {
                // That it may also be empty is no help to someone who wrote a value.
                let empty = Self::one_of([""]);
                let useful = alternatives.iter().filter(|one| **one != empty);
                let parts: Vec<_> = useful.map(|one| one.broken_part(text)).collect();
                if parts.is_empty() { empty } else { Self::any(parts) }
            }
            _ => self.clone(),
        }
    }

    /// The values, other than the empty string, that its closed lists name.
    pub fn listed_values(&self) -> Vec<&str> {
        match self {
            Self::OneOf { values, .. } => {
                values.iter().map(Str::as_str).filter(|value| !value.is_empty()).collect()
            }
            Self::AnyOf(parts) | Self::AllOf(parts) => {
                parts.iter().flat_map(Self::listed_values).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn lists(values: &[Str], text: &str, ignore_case: bool) -> bool {
    values.iter().any(|value| value == text || ignore_case && value.eq_ignore_ascii_case(text))
}

fn within<T: PartialOrd>(value: T, min: Option<T>, max: Option<T>) -> bool {
    min.is_none_or(|min| value >= min) && max.is_none_or(|max| value <= max)
}

fn matches(pattern: &str, text: &str) -> Option<bool> {
    go_regex::compile(pattern).ok().map(|regex| regex.is_match(text))
}

fn in_class(class: &Option<Str>, characters: impl Iterator<Item = char>) -> bool {
    class.as_ref().is_none_or(|class| character_class::admits(class, characters))
}
