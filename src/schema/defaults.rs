//! What a provider makes of an argument that is left out, at the version that a user runs.

use std::sync::Arc;

use super::facts::{Claim, Evidence, IfUnset, TypeFacts};
use super::{Kind, Member, Provider, Samples, Shape, TypeSchema, Usage, Wanted};
use crate::version::Version;

/// The defaults of one type. Each answer supposes that the blocks around the path are written.
#[derive(Default)]
pub(crate) struct Defaults {
    schema: Option<Arc<TypeSchema>>,
    sets: Arc<[TypeFacts]>,
    readings: Vec<Reading>,
    /// The release that stands in, where none of the user's major was read.
    pub borrowed_from: Option<Version>,
}

/// A release whose source was read.
struct Reading {
    facts: Samples,
    /// The samples of the structure around it. What one of them lacks may not have been read.
    structure: Vec<Samples>,
}

/// The position of a version, or else those on either side of it.
fn around(versions: &[Version], version: &Version) -> Vec<usize> {
    match versions.binary_search(version) {
        Ok(index) => vec![index],
        Err(next) => (next.saturating_sub(1)..versions.len().min(next + 1)).collect(),
    }
}

impl Defaults {
    pub fn of(provider: &Provider, kind: Kind, type_name: &str, wanted: &Wanted) -> Self {
        let sets = provider.facts(kind, type_name);
        let schema = provider.schema(kind, type_name);
        let version = match wanted {
            Wanted::Exactly(version) => Some(version.clone()),
            Wanted::Within(constraints) => {
                let newest = provider.versions.iter().rfind(|it| constraints.allows(it));
                newest.cloned().or_else(|| constraints.oldest())
            }
        };
        let version = version.unwrap_or_default();
        let source = sets.iter().find(|set| set.evidence == Evidence::Source);
        let read = source.map_or(&[][..], |set| &set.versions);
        let near = around(read, &version).into_iter().filter_map(|at| Some((at, read.get(at)?)));
        // A new major is where providers change defaults, so its neighbours have no say.
        let (mut own, others): (Vec<_>, Vec<_>) =
            near.partition(|(_, release)| release.major == version.major);
        let stand_in = others.first().copied().filter(|_| own.is_empty());
        own.extend(stand_in);
        let reading = |(at, release)| Reading {
            facts: Samples::only(at),
            structure: around(&provider.versions, release).into_iter().map(Samples::only).collect(),
        };
        let readings = own.into_iter().map(reading).collect();
        let borrowed_from = stand_in.map(|(_, release)| release.clone());
        Self { schema, sets, readings, borrowed_from }
    }

    /// `Unread` unless the releases on both sides of the user's agree, where they have the path.
    pub fn at(&self, path: &str) -> IfUnset {
        let mut answers = self.readings.iter().filter_map(|reading| self.read(reading, path));
        let first = answers.next();
        first.filter(|first| answers.all(|other| other == *first)).unwrap_or(IfUnset::Unread)
    }

    /// `None` if that release has no such path.
    fn read(&self, reading: &Reading, path: &str) -> Option<IfUnset> {
        let members = reading.structure.iter().map(|sample| self.member(path, *sample));
        let members: Vec<_> = members.collect::<Option<_>>()?;
        let stated = |path: &str| self.stated(reading.facts, path);
        let is_computed = |member: &&Member| matches!(&member.shape, Shape::Attribute(it) if it.usage == Usage::OptionalComputed);
        let mut holders = path.match_indices('.').filter_map(|(at, _)| path.get(..at));
        Some(match stated(path) {
            Some(own) => own.clone(),
            // Timeouts have defaults, which are declared apart from the schema.
            None if holders.any(|it| it == "timeouts" || stated(it) == Some(&IfUnset::Unread)) => {
                IfUnset::Unread
            }
            None if stated("") != Some(&IfUnset::Null) => IfUnset::Unread,
            None if members.iter().any(is_computed) => IfUnset::Computed,
            None => IfUnset::Null,
        })
    }

    fn stated(&self, sample: Samples, path: &str) -> Option<&IfUnset> {
        let facts = &self.sets.iter().find(|set| set.evidence == Evidence::Source)?.facts;
        let from_path = facts.iter().skip(facts.partition_point(|fact| fact.path.as_str() < path));
        from_path.take_while(|fact| fact.path == path).find_map(|fact| match &fact.claim {
            Claim::IfUnset(answer) if fact.samples.meets(sample) => Some(answer),
            _ => None,
        })
    }

    fn member(&self, path: &str, sample: Samples) -> Option<&Member> {
        self.schema
            .as_ref()
            .filter(|schema| schema.samples.meets(sample))?
            .body
            .member_at(path, sample)
    }
}
