use std::iter::Peekable;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{DEEPEST, NESTINGS, USAGES, types};
use crate::schema::outline::{self, TextError, meaning};
use crate::schema::{
    AttributeSchema, BlockSchema, BodySchema, Deprecation, Member, Nesting, Samples, Shape,
    TypeSchema, Usage,
};
use crate::value::Type;
use crate::version::Version;

/// Reads one section, its first line included.
pub(crate) fn read_type(section: &str, versions: &[Version]) -> Result<TypeSchema, TextError> {
    let mut lines = outline::lines(section).peekable();
    let (line, heading) = lines.next().unwrap_or((1, ""));
    let words = heading.split_ascii_whitespace().skip(2);
    let marks = Marks::read(words, "", Samples::first(versions.len()), versions);
    let Marks { samples, deprecation, .. } =
        marks.map_err(|message| TextError { line, message })?;
    let mut reader = Reader { lines, versions, labelled: FxHashMap::default() };
    let (body, _) = reader.body(1, samples)?;
    match reader.lines.next() {
        Some((line, _)) => {
            let message = "expected a section, or a member indented by two spaces".into();
            Err(TextError { line, message })
        }
        None => Ok(TypeSchema { samples, deprecation, body }),
    }
}

/// The words at the end of a line, which may come in any order.
#[derive(Default)]
struct Marks<'a> {
    samples: Samples,
    deprecation: Option<Deprecation>,
    assumed: Samples,
    sensitive: bool,
    write_only: bool,
    min: u32,
    max: Option<u32>,
    label: Option<&'a str>,
    same_as: Option<&'a str>,
}

impl<'a> Marks<'a> {
    /// `sort` is the line's second word, and `parent` the samples of what holds it.
    fn read(
        words: impl Iterator<Item = &'a str>,
        sort: &str,
        parent: Samples,
        versions: &[Version],
    ) -> Result<Self, String> {
        let mut marks = Self { samples: parent, ..Self::default() };
        let count = |text: &str| text.parse().map_err(|_| format!("`{text}` is not a count"));
        let is_attribute = !matches!(sort, "" | "block");
        for word in words {
            let (head, samples) = match word.split_once('@') {
                Some((head, ranges)) => (head, Some(Samples::parse(ranges, versions)?)),
                None => (word, None),
            };
            let (key, value) = head.split_once('=').map_or((head, None), |(k, v)| (k, Some(v)));
            match (key, value, samples) {
                ("", None, Some(samples)) => marks.samples = parent & samples,
                ("deprecated", replacement, samples) => {
                    let samples = samples.unwrap_or(Samples::ALL);
                    let replacement = replacement.map(Into::into);
                    marks.deprecation = Some(Deprecation { samples, replacement });
                }
                ("assumed", None, samples) if sort == "block" => {
                    marks.assumed = samples.unwrap_or(Samples::ALL);
                }
                ("sensitive", None, None) if is_attribute => marks.sensitive = true,
                ("write-only", None, None) if is_attribute => marks.write_only = true,
                ("min", Some(text), None) if sort == "block" => marks.min = count(text)?,
                ("max", Some(text), None) if sort == "block" => marks.max = Some(count(text)?),
                ("as", Some(_), None) if has_members(sort) => marks.label = value,
                ("same", Some(_), None) if has_members(sort) => marks.same_as = value,
                _ => return Err(format!("`{word}` means nothing on this line")),
            }
        }
        if marks.samples.is_empty() {
            return Err("this line shares no version with the one that it is under".into());
        }
        if let Some(deprecation) = &mut marks.deprecation {
            deprecation.samples = deprecation.samples & marks.samples;
        }
        marks.assumed = marks.assumed & marks.samples;
        Ok(marks)
    }
}

fn has_members(sort: &str) -> bool {
    matches!(sort, "block" | "nested")
}

/// A body, and how many levels of bodies it spans.
type Measured = (Arc<BodySchema>, usize);

struct Reader<'a, Lines: Iterator> {
    lines: Peekable<Lines>,
    versions: &'a [Version],
    /// With the samples that each body was read for.
    labelled: FxHashMap<(&'a str, Samples), Measured>,
}

impl<'a, Lines: Iterator<Item = (usize, &'a str)>> Reader<'a, Lines> {
    fn body(&mut self, depth: usize, samples: Samples) -> Result<Measured, TextError> {
        let indent = |text: &str| text.bytes().take_while(|&byte| byte == b' ').count();
        let mut members = Vec::new();
        let mut height = 0;
        while let Some((line, text)) = self.lines.next_if(|(_, text)| indent(text) == 2 * depth) {
            let (member, below) = self.member(line, text, depth, samples)?;
            members.push((member, line));
            height = height.max(below);
        }
        members.sort_by(|(a, _), (b, _)| a.name.cmp(&b.name));
        for variants in members.chunk_by(|(a, _), (b, _)| a.name == b.name) {
            let mut taken = Samples::NONE;
            for (member, line) in variants {
                if member.samples.meets(taken) {
                    let message = format!("`{}` is described twice for one version", member.name);
                    return Err(TextError { line: *line, message });
                }
                taken = taken | member.samples;
            }
        }
        let mut members: Vec<_> = members.into_iter().map(|(member, _)| member).collect();
        members.shrink_to_fit();
        Ok((Arc::new(BodySchema { members }), height + 1))
    }

    fn member(
        &mut self,
        line: usize,
        text: &'a str,
        depth: usize,
        parent: Samples,
    ) -> Result<(Member, usize), TextError> {
        let fail = |message| TextError { line, message };
        let mut words = text.split_ascii_whitespace();
        let mut next = || words.next().unwrap_or_default();
        let (name, sort) = (next(), next());
        let nesting = match has_members(sort) {
            true => choose(&NESTINGS, next()).map_err(fail)?,
            false => Nesting::Single,
        };
        let usage = match sort {
            "block" => Usage::Optional,
            _ => choose(&USAGES, next()).map_err(fail)?,
        };
        let marks = Marks::read(words, sort, parent, self.versions).map_err(fail)?;
        let members = has_members(sort).then(|| self.members(line, &marks, depth)).transpose()?;
        let (body, height) = members.unzip();
        let Marks { samples, deprecation, assumed, sensitive, write_only, min, max, .. } = marks;
        let shape = match body {
            Some(body) if sort == "block" => Shape::Block(BlockSchema { nesting, min, max, body }),
            nested => {
                let ty: Type = match &nested {
                    Some(body) => body.nested_type(nesting, samples),
                    None => types::parse(sort).map_err(fail)?,
                };
                Shape::Attribute(AttributeSchema { ty, usage, sensitive, write_only, nested })
            }
        };
        Ok((
            Member { name: name.into(), samples, shape, deprecation, assumed },
            height.unwrap_or(0),
        ))
    }

    /// The members written under a line, or those that its `same=` points at.
    fn members(
        &mut self,
        line: usize,
        marks: &Marks<'a>,
        depth: usize,
    ) -> Result<Measured, TextError> {
        let fail = |message| TextError { line, message };
        let too_deep = || fail(format!("blocks nest more than {DEEPEST} deep"));
        let (body, height) = match marks.same_as {
            Some(label) => {
                self.labelled.get(&(label, marks.samples)).cloned().ok_or_else(|| {
                    fail(format!(
                        "no finished block above this one has `as={label}` and its versions"
                    ))
                })?
            }
            None if depth >= DEEPEST => return Err(too_deep()),
            None => self.body(depth + 1, marks.samples)?,
        };
        if depth + height > DEEPEST {
            return Err(too_deep());
        }
        if let Some(label) = marks.label {
            self.labelled.insert((label, marks.samples), (body.clone(), height));
        }
        Ok((body, height))
    }
}

fn choose<T: Copy>(table: &[(&str, T)], word: &str) -> Result<T, String> {
    meaning(table, word).ok_or_else(|| {
        let known: Vec<_> = table.iter().map(|(word, _)| format!("`{word}`")).collect();
        format!("expected one of {}, found `{word}`", known.join(", "))
    })
}
