//! The structure of one release of a provider, which decides the paths that facts may be about.

use std::path::{Path, PathBuf};

use super::provider::{Merged, Types};
use crate::schema::facts::Learnt;
use crate::schema::{BodySchema, Kind, Member, ProviderSource, Samples, Shape, Usage};
use crate::source::Str;
use crate::version::Version;

pub(super) struct Release {
    /// The provider's folder.
    pub folder: PathBuf,
    pub prefix: Str,
    types: Types,
    sample: Samples,
}

pub(super) fn join(holder: &str, name: &str) -> Str {
    if holder.is_empty() { name.into() } else { format!("{holder}.{name}").into() }
}

/// The first word of a provider's type names: `google` for google-beta too.
pub(super) fn prefix(source: &ProviderSource) -> &str {
    source.name().split('-').next().unwrap_or_default()
}

impl Release {
    /// A version that was not sampled takes the structure of the next that was.
    pub fn read(root: &Path, source: &ProviderSource, version: &Version) -> Result<Self, String> {
        let folder = root.join(source.as_str());
        let Merged { header, types } = Merged::read(&folder)?;
        let last = header.versions.len().checked_sub(1).ok_or_else(|| {
            format!("{} has no structure yet; run `schema import provider` first", folder.display())
        })?;
        let sample = Samples::only(header.versions.partition_point(|v| v < version).min(last));
        Ok(Self { folder, prefix: prefix(source).into(), types, sample })
    }

    /// One sample, from the text of `.schema` sections.
    #[cfg(test)]
    pub fn of_text(prefix: &str, text: &str) -> Self {
        let text = format!("format 1\nversions 1.0.0\n{text}");
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("all.schema"), text).unwrap();
        let types = Merged::read(folder.path()).unwrap().types;
        Self { folder: PathBuf::new(), prefix: prefix.into(), types, sample: Samples::only(0) }
    }

    pub fn body(&self, kind: Kind, name: &str) -> Option<&BodySchema> {
        let schema = self.types.get(&(name.into(), kind))?;
        schema.samples.meets(self.sample).then_some(&*schema.body)
    }

    /// The argument or block, if it can be set.
    pub fn member<'b>(&self, body: &'b BodySchema, name: &str) -> Option<&'b Member> {
        body.member(name, self.sample).filter(|member| is_settable(member))
    }

    pub fn settable<'b>(&self, body: &'b BodySchema) -> impl Iterator<Item = &'b Member> + use<'b> {
        let sample = self.sample;
        body.members.iter().filter(move |m| m.samples.meets(sample) && is_settable(m))
    }

    /// A line that says how much of the release an importer read.
    pub fn coverage(&self, learnt: &Learnt) -> String {
        let is_resource = |(name, kind): &&(Str, Kind)| {
            *kind == Kind::Resource && self.body(*kind, name).is_some()
        };
        let read = learnt.keys().filter(is_resource).count();
        let resources = self.types.keys().filter(is_resource).count();
        let facts: usize = learnt.values().map(Vec::len).sum();
        format!("{facts} facts, from {read} of {resources} resources")
    }
}

fn is_settable(member: &Member) -> bool {
    !matches!(&member.shape, Shape::Attribute(attribute) if attribute.usage == Usage::ReadOnly)
}
