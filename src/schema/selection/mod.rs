//! What sampled versions say about the version that a user runs.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::Samples;
use crate::diagnostic::{Basis, Doubt, Evidence};
use crate::version::{Comparison, Constraints, Version};

/// What is known of the version that the user runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Wanted {
    /// From `--provider-version`, the config or the lock file.
    Exactly(Version),
    Within(Constraints),
}

/// The samples that stand for a wanted version.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    pub versions: Arc<[Version]>,
    pub wanted: Wanted,
    /// The sample that is the version, or the two on either side of it.
    pub primary: Samples,
    /// `primary`, and every other sample that may stand for what the user runs.
    pub allowed: Samples,
    /// The samples that have a say.
    present: Samples,
    standing: Standing,
    /// The version that the user is taken to run.
    version: Version,
}

/// Where a version lies among the samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    /// On one, or between two.
    Covered,
    BeforeOldest,
    PastNewest,
    UnsampledMajor,
}

/// The words for a release that starts to accept some code, and for one that starts to refuse it.
#[derive(Clone, Copy)]
struct Story {
    accepted: &'static str,
    refused: &'static str,
}

const SUPPORT: Story =
    Story { accepted: "support for this was added", refused: "support for this was removed" };
const REQUIREMENT: Story =
    Story { accepted: "this requirement was dropped", refused: "this became a requirement" };

impl Selection {
    pub fn new(versions: Arc<[Version]>, wanted: Wanted) -> Self {
        let (version, others) = match &wanted {
            Wanted::Exactly(version) => (version.clone(), Samples::NONE),
            Wanted::Within(constraints) => resolve(&versions, constraints),
        };
        let (primary, standing) = place(&versions, &version);
        let present = Samples::first(versions.len());
        Self { versions, wanted, primary, allowed: primary | others, present, standing, version }
    }

    /// The user's release, or else the newest sample that stands for it.
    pub fn release(&self) -> Option<&Version> {
        match &self.wanted {
            Wanted::Exactly(version) => Some(version),
            Wanted::Within(_) => self.at(self.primary.newest()),
        }
    }

    /// Allows for the later releases of `unfinished` majors, which may have anything that the
    /// next major starts with.
    pub(super) fn doubting(mut self, unfinished: &[u64]) -> Self {
        let Version { major, minor, .. } = self.version;
        let next = self.versions.partition_point(|sample| *sample <= self.version);
        if let Wanted::Within(constraints) = &self.wanted
            && unfinished.contains(&major)
            && next < self.versions.len()
            && constraints.allows(&Version::new(major, minor.saturating_add(1), 0))
        {
            self.allowed = self.allowed | Samples::only(next);
        }
        self
    }

    /// The selection inside a type or block that only `samples` have. A version that lacks it
    /// neither accepts nor refuses what is written there.
    pub fn among(&self, samples: Samples) -> Self {
        let primary = [self.primary & samples, (self.allowed & samples).only_newest()]
            .into_iter()
            .find(|candidates| !candidates.is_empty())
            .unwrap_or(self.primary);
        let (allowed, present) = (self.allowed & samples | primary, self.present & samples);
        Self { primary, allowed, present, ..self.clone() }
    }

    /// Judges code that the samples in `rejecting` refuse and all others accept. `None` means that
    /// it is right for the user's version. `could_be_new` is for a name or value that a release
    /// after our newest sample might have added, that is, one that is not a slip.
    pub fn judge(&self, rejecting: Samples, could_be_new: bool) -> Option<Evidence> {
        self.judge_telling(SUPPORT, rejecting, could_be_new)
    }

    /// As `judge`, for code that lacks something or passes a limit, which no release "supports".
    pub fn judge_requirement(&self, rejecting: Samples) -> Option<Evidence> {
        self.judge_telling(REQUIREMENT, rejecting, false)
    }

    fn judge_telling(
        &self,
        story: Story,
        rejecting: Samples,
        could_be_new: bool,
    ) -> Option<Evidence> {
        if !self.primary.meets(rejecting) {
            return None;
        }
        let history = self.history(story, rejecting);
        let doubt = self.doubt(rejecting, could_be_new);
        let evidence = Evidence::of(Basis::Schema);
        Some(match (history, doubt) {
            (Some(history), Some(doubt)) => {
                evidence.doubting(Doubt::Version(format!("{history}; {doubt}")))
            }
            (None, Some(doubt)) => evidence.doubting(Doubt::Version(doubt)),
            (Some(history), None) => {
                Evidence { versions: Some(format!("{history}; {}", self.situation())), ..evidence }
            }
            (None, None) => evidence,
        })
    }

    /// Without a lock file the newest sample is assumed, though `init` may fetch a later release.
    fn may_run_later(&self) -> bool {
        let (Wanted::Within(constraints), Some(newest)) = (&self.wanted, self.versions.last())
        else {
            return false;
        };
        self.at(self.primary.newest()) == Some(newest)
            && constraints.allows_any(Comparison::Greater, newest)
    }

    fn at(&self, index: Option<usize>) -> Option<&Version> {
        self.versions.get(index?)
    }

    fn situation(&self) -> String {
        match self.wanted {
            Wanted::Exactly(_) => format!("the provider is at {}", self.version),
            Wanted::Within(_) => format!("the version constraints lead to {}", self.version),
        }
    }

    /// Why the user's version might accept what its samples refuse.
    fn doubt(&self, rejecting: Samples, could_be_new: bool) -> Option<String> {
        let judge = self.at((self.primary & rejecting).newest())?;
        let reason = match self.standing {
            Standing::UnsampledMajor => {
                let major = self.version.major;
                format!("terravet has no data for {major}.x, so this is judged by {judge}")
            }
            Standing::BeforeOldest => format!("terravet's data starts at {judge}"),
            Standing::PastNewest if could_be_new => {
                format!("terravet's data ends at {judge}, so this may be new")
            }
            _ if self.primary.meets(!rejecting) => "terravet has not sampled that release".into(),
            Standing::Covered if could_be_new && self.may_run_later() => {
                return Some(format!(
                    "terravet's data ends at {judge}, and the version constraints allow later \
                     releases, so this may be new"
                ));
            }
            _ => {
                let accepting = self.at((self.allowed & !rejecting).newest())?;
                return Some(match &self.wanted {
                    Wanted::Within(constraints) if constraints.allows(accepting) => format!(
                        "the version constraints allow {accepting}, which accepts it, and \
                         {judge}, which does not"
                    ),
                    _ => format!(
                        "the version constraints allow {judge}, which refuses it, and releases \
                         next to {accepting}, which accepts it"
                    ),
                });
            }
        };
        Some(format!("{}, and {reason}", self.situation()))
    }

    /// The change nearest to the user's version.
    fn history(&self, story: Story, rejecting: Samples) -> Option<String> {
        let here = (self.primary & rejecting).newest()?;
        let accepting = self.present & !rejecting;
        let (change, first_changed) = match (accepting & !Samples::first(here)).oldest() {
            Some(later) => (story.accepted, later),
            None => (story.refused, accepting.newest()? + 1),
        };
        let before = self.at(first_changed.checked_sub(1))?;
        let after = self.at(Some(first_changed))?;
        let is_next_minor = after.major == before.major && after.minor - before.minor <= 1;
        let starts_major = after.major != before.major && after.minor == 0;
        // Providers break things when a major starts, but add them in any release.
        Some(if is_next_minor || starts_major && change == story.refused {
            format!("{change} in {after}")
        } else {
            format!("{change} in a release after {before}, by {after}")
        })
    }
}

/// The samples that stand for one version.
fn place(versions: &[Version], version: &Version) -> (Samples, Standing) {
    let (primary, standing) = match versions.binary_search(version) {
        Ok(index) => (Samples::only(index), Standing::Covered),
        Err(0) => (Samples::only(0), Standing::BeforeOldest),
        Err(next) if next == versions.len() => (Samples::only(next - 1), Standing::PastNewest),
        Err(next) => (Samples::only(next - 1) | Samples::only(next), Standing::Covered),
    };
    let has_major = versions.iter().any(|sample| sample.major == version.major);
    (primary, if has_major { standing } else { Standing::UnsampledMajor })
}

/// The version that constraints are taken to mean, and the samples for all that they allow.
fn resolve(versions: &[Version], constraints: &Constraints) -> (Version, Samples) {
    let allowed = versions.iter().enumerate().filter(|(_, version)| constraints.allows(version));
    let allowed: Vec<_> = allowed.collect();
    let (Some(&(first, oldest)), Some(&(last, newest))) = (allowed.first(), allowed.last()) else {
        // All that they allow lies in one gap. Contradictions are reported elsewhere.
        let unsampled = constraints.oldest().or_else(|| versions.last().cloned());
        return (unsampled.unwrap_or_default(), Samples::NONE);
    };
    let mut samples: Samples = allowed.iter().map(|(at, _)| Samples::only(*at)).collect();
    // An allowed release beyond the allowed samples may be like the next sample out. That is not
    // assumed across the start of a major that the constraints keep to one side of.
    let allows_any = |comparison, bound| constraints.allows_any(comparison, &bound);
    if let Some(below) = first.checked_sub(1) {
        let same_major = versions.get(below).is_some_and(|v| v.major == oldest.major);
        let bound = if same_major { oldest.clone() } else { Version::new(oldest.major, 0, 0) };
        if allows_any(Comparison::Less, bound) {
            samples = samples | Samples::only(below);
        }
    }
    if let Some(above) = versions.get(last + 1) {
        let bound = match above.major == newest.major {
            true => Version::new(newest.major, newest.minor.saturating_add(1), 0),
            false => Version::new(newest.major.saturating_add(1), 0, 0),
        };
        if allows_any(Comparison::AtLeast, bound) {
            samples = samples | Samples::only(last + 1);
        }
    }
    (newest.clone(), samples)
}
