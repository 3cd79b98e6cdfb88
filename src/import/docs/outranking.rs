//! What the provider itself has told us, by a probe or in its source. Docs only fill the gaps.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::path::Path;

use crate::import::files;
use crate::schema::facts::{Claim, Constraint, Evidence, Fact, FactsFile, OnChange};
use crate::schema::{Kind, Samples};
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
                let FactsFile { versions, types } =
                    FactsFile::parse(evidence, &files::read(&path)?)
                        .map_err(|error| error.locate(&path, 1))?;
                let sample = versions.binary_search(version).map_or(Samples::NONE, Samples::only);
                for (type_key, facts) in types {
                    let held = facts.into_iter().filter(|fact| fact.samples.meets(sample));
                    known.0.entry(type_key).or_default().extend(held);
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
