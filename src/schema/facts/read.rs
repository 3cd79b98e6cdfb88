//! Reading the lines of a `.facts` section: `PATH CLAIM [@VERSIONS]`.

use std::str::FromStr;
use std::sync::Arc;

use super::write::{EFFECTS, PLAIN_FORMATS, WITHOUT_DEFAULT};
use super::{Claim, Constraint, Evidence, Fact, Format, IfUnset, TypeFacts};
use crate::schema::outline::{self, Header, TextError};
use crate::schema::{Kind, Samples};
use crate::source::Str;
use crate::version::Version;

/// The path of a fact about the type itself.
pub(super) const WHOLE_TYPE: &str = ".";

struct Word {
    text: Str,
    quoted: bool,
}

impl Word {
    fn is(&self, symbol: &str) -> bool {
        !self.quoted && self.text == symbol
    }
}

/// Reads the indented lines of one section.
pub(crate) fn parse(
    evidence: Evidence,
    versions: Arc<[Version]>,
    section: &str,
) -> Result<TypeFacts, TextError> {
    let mut facts = Vec::new();
    for (index, line) in section.lines().enumerate() {
        let content = line.trim();
        if line.starts_with(' ') && !content.is_empty() && !content.starts_with('#') {
            let error = |message| TextError { line: index + 1, message };
            facts.push(fact(content, &versions).map_err(error)?);
        }
    }
    facts.sort_by(|a, b| a.path.cmp(&b.path));
    facts.shrink_to_fit();
    Ok(TypeFacts { evidence, versions, facts })
}

/// A whole file: its sampled versions, and the facts of each type by name and kind.
pub(crate) struct FactsFile {
    pub versions: Arc<[Version]>,
    pub types: Vec<((Str, Kind), Vec<Fact>)>,
}

impl FactsFile {
    pub fn parse(evidence: Evidence, text: &str) -> Result<Self, TextError> {
        let (header, sections) = outline::sections(text);
        let mut file = Self { versions: Header::parse(header)?.versions, types: Vec::new() };
        for section in sections {
            let kind = Kind::from_keyword(section.keyword).ok_or_else(|| TextError {
                line: section.line,
                message: format!("`{}` is not a kind of type", section.keyword),
            })?;
            let read = parse(evidence, file.versions.clone(), section.text)
                .map_err(|error| TextError { line: section.line + error.line - 1, ..error })?;
            file.types.push(((section.name.into(), kind), read.facts));
        }
        Ok(file)
    }
}

/// Reads what `Claim::to_words` writes.
pub(crate) fn parse_claim(text: &str) -> Result<Claim, String> {
    claim(&words(text)?)
}

fn fact(line: &str, versions: &[Version]) -> Result<Fact, String> {
    let (path, rest) = line.split_once(' ').ok_or("a fact needs a path and a claim")?;
    let (rest, samples) = match rest.rsplit_once(" @") {
        Some((rest, ranges)) if !ranges.contains('"') => (rest, Samples::parse(ranges, versions)?),
        _ => (rest, Samples::ALL),
    };
    let path = if path == WHOLE_TYPE { "" } else { path };
    Ok(Fact { path: path.into(), samples, claim: parse_claim(rest)? })
}

fn words(text: &str) -> Result<Vec<Word>, String> {
    let mut words = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let quoted = rest.starts_with('"');
        let (text, after) = if quoted {
            let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
            let string = strings.next().and_then(Result::ok).ok_or("a string is malformed")?;
            (string.into(), rest.get(strings.byte_offset()..).unwrap_or_default())
        } else {
            let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
            (word.into(), after)
        };
        words.push(Word { text, quoted });
        rest = after.trim_start();
    }
    Ok(words)
}

fn texts(words: &[Word]) -> Vec<Str> {
    words.iter().map(|word| word.text.clone()).collect()
}

fn number<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("`{text}` is not a suitable number"))
}

fn interval<T: FromStr>(word: &Word) -> Result<(Option<T>, Option<T>), String> {
    let malformed = || format!("`{}` is not an interval, such as `1..63`", word.text);
    let (min, max) = word.text.split_once("..").ok_or_else(malformed)?;
    let end = |text: &str| (!text.is_empty()).then(|| number(text)).transpose();
    Ok((end(min)?, end(max)?))
}

fn look_up<T: Clone>(table: &[(&str, T)], keyword: &str) -> Result<T, String> {
    outline::meaning(table, keyword).ok_or_else(|| misread(keyword))
}

fn misread(keyword: &str) -> String {
    format!("`{keyword}` is unknown, or has the wrong words after it")
}

fn claim(words: &[Word]) -> Result<Claim, String> {
    let (keyword, rest) = words.split_first().ok_or("a claim is missing")?;
    Ok(match (keyword.text.as_str(), rest) {
        ("keys", _) => Claim::Keys(constraint(rest)?),
        ("items", [limits]) => interval(limits).map(|(min, max)| Claim::Items { min, max })?,
        ("conflicts-with", [_, ..]) => Claim::ConflictsWith(texts(rest)),
        ("requires", [_, ..]) => Claim::Requires(texts(rest)),
        ("exactly-one-of", [_, ..]) => Claim::ExactlyOneOf(texts(rest)),
        ("at-least-one-of", [_, ..]) => Claim::AtLeastOneOf(texts(rest)),
        ("deprecated", [] | [_]) => Claim::Deprecated { replacement: texts(rest).pop() },
        ("on-change", [effect]) => Claim::OnChange(look_up(&EFFECTS, &effect.text)?),
        ("default", [value]) => Claim::IfUnset(IfUnset::Default(value.text.clone())),
        ("if-unset", [word]) => Claim::IfUnset(look_up(&WITHOUT_DEFAULT, &word.text)?),
        _ => Claim::Value(constraint(words)?),
    })
}

fn constraint(words: &[Word]) -> Result<Constraint, String> {
    let alternative = |words: &[Word]| {
        let parts = words.split(|word| word.is("&")).map(simple_constraint);
        parts.collect::<Result<_, _>>().map(Constraint::all)
    };
    let alternatives = words.split(|word| word.is("|")).map(alternative);
    alternatives.collect::<Result<_, _>>().map(Constraint::any)
}

fn simple_constraint(words: &[Word]) -> Result<Constraint, String> {
    let (keyword, rest) = words.split_first().ok_or("a constraint is missing")?;
    let ignore_case = keyword.text.ends_with("-any-case");
    Ok(match (keyword.text.as_str(), rest) {
        ("one-of" | "one-of-any-case", [_, ..]) => {
            Constraint::OneOf { values: texts(rest), ignore_case }
        }
        ("none-of" | "none-of-any-case", [_, ..]) => {
            Constraint::NoneOf { values: texts(rest), ignore_case }
        }
        ("range", [limits]) => interval(limits).map(|(min, max)| Constraint::Range { min, max })?,
        ("multiple-of", [step]) => Constraint::MultipleOf(number(&step.text)?),
        ("length", [ends]) => interval(ends).map(|(min, max)| Constraint::Length { min, max })?,
        ("matches", [pattern]) => Constraint::Matches(pattern.text.clone()),
        ("does-not-match", [pattern]) => Constraint::DoesNotMatch(pattern.text.clone()),
        ("characters", [_, ..]) => characters(rest)?,
        ("prefix", [prefix]) => Constraint::Prefix(prefix.text.clone()),
        ("suffix", [suffix]) => Constraint::Suffix(suffix.text.clone()),
        ("without", [_, ..]) => Constraint::Without(texts(rest)),
        ("not-empty", []) => Constraint::NotEmpty,
        ("not-blank", []) => Constraint::NotBlank,
        ("azure-id", [] | [_]) => Constraint::Format(Format::AzureId(texts(rest).pop())),
        ("url", _) => Constraint::Format(Format::Url(texts(rest))),
        (other, []) => Constraint::Format(look_up(&PLAIN_FORMATS, other)?),
        (other, _) => return Err(misread(other)),
    })
}

fn characters(words: &[Word]) -> Result<Constraint, String> {
    let (mut allowed, mut first, mut last) = (None, None, None);
    for pair in words.chunks(2) {
        match pair {
            [part, class] if part.is("only") => allowed = Some(class.text.clone()),
            [part, class] if part.is("first") => first = Some(class.text.clone()),
            [part, class] if part.is("last") => last = Some(class.text.clone()),
            _ => return Err(misread("characters")),
        }
    }
    Ok(Constraint::Characters { allowed, first, last })
}
