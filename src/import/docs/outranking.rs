//! What the provider itself has told us, by a probe or in its source. Docs only fill the gaps.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::path::Path;

use crate::import::files;
use crate::schema::facts::{self, Claim, Constraint, Evidence, Fact, OnChange};
use crate::schema::{Header, Kind, Samples, outline};
use crate::source::Str;
use crate::version::Version;

#[derive(Default)]
pub(super) struct Outranking(BTreeMap<(Str, Kind), Vec<Fact>>);

impl Outranking {
    /// The facts of `version` in a provider's folder.
    pub fn read(folder: &Path, version: &Version) -> Result<Self, String> {
        let mut known = Self::default();
        for (name, evidence) in [("probe", Evidence::Probe), ("source", Evidence::Source)] {
            for path in files::with_extension(&folder.join(name), "facts")? {
                let text = files::read(&path)?;
                let (header, sections) = outline::sections(&text);
                let versions = Header::parse(header).map_err(|e| e.locate(&path, 1))?.versions;
                let sample = versions.binary_search(version).map_or(Samples::NONE, Samples::only);
                for section in sections {
                    let Some(kind) = Kind::from_keyword(section.keyword) else { continue };
                    let read = facts::parse(evidence, versions.clone(), section.text)
                        .map_err(|error| error.locate(&path, section.line))?;
                    let held = read.facts.into_iter().filter(|fact| fact.samples.meets(sample));
                    known.0.entry((section.name.into(), kind)).or_default().extend(held);
                }
            }
        }
        Ok(known)
    }

    /// Whether something of the same kind is known of the path.
    pub fn covers(&self, type_key: &(Str, Kind), path: &str, claim: &Claim) -> bool {
        let encloses = |outer: &str| {
            outer.is_empty() || path.strip_prefix(outer).is_some_and(|rest| rest.starts_with('.'))
        };
        self.0.get(type_key).into_iter().flatten().any(|fact| match (&fact.claim, claim) {
            (Claim::Value(Constraint::NotEmpty | Constraint::NotBlank), _) => false,
            (Claim::OnChange(OnChange::UpdatesInPlace), Claim::OnChange(_)) => {
                fact.path == path || encloses(&fact.path)
            }
            (Claim::ExactlyOneOf(group), Claim::ConflictsWith(_)) => {
                group.iter().any(|p| p == path)
            }
            (known, _) => fact.path == path && discriminant(known) == discriminant(claim),
        })
    }
}
