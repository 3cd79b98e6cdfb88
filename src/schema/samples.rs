//! Which sampled versions a fact holds for, and what that means for the version a user runs.

use std::ops::{BitAnd, BitOr, Not};
use std::sync::Arc;

use crate::diagnostic::Severity;
use crate::version::{Constraints, Version};

/// A set of positions in an ascending list of sampled versions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Samples(pub u64);

impl Samples {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub fn only(index: usize) -> Self {
        Self(1u64.checked_shl(index as u32).unwrap_or(0))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn newest(self) -> Option<usize> {
        self.0.checked_ilog2().map(|index| index as usize)
    }
}

impl BitAnd for Samples {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Samples {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Samples {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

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
}

/// How sure a finding is, given the versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub severity: Severity,
    /// For the finding's help: "added in hashicorp/aws 6.2.0; the lock file has 5.100.0".
    pub note: Option<String>,
}

impl Selection {
    pub fn new(versions: Arc<[Version]>, wanted: Wanted) -> Self {
        let primary = Samples::only(versions.len().saturating_sub(1));
        Self { versions, wanted, primary, allowed: primary }
    }

    /// Judges code that the samples in `rejecting` refuse and all others accept. `None` means that
    /// it is right for the user's version. `could_be_new` is for a name or value that a release
    /// after our newest sample might have added, that is, one that is not a slip.
    pub fn judge(&self, rejecting: Samples, _could_be_new: bool) -> Option<Verdict> {
        self.primary.meets(rejecting).then_some(Verdict { severity: Severity::Error, note: None })
    }
}
