//! Which sampled versions a fact holds for.

use std::ops::{BitAnd, BitOr, Not};

use super::outline::ranges;
use crate::version::Version;

/// A set of positions in an ascending list of sampled versions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Samples(pub u64);

impl Samples {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    /// How many versions can be sampled.
    pub const CAPACITY: usize = u64::BITS as usize;

    pub fn only(index: usize) -> Self {
        Self(1u64.checked_shl(index as u32).unwrap_or(0))
    }

    /// Every position in a list of `count` versions.
    pub fn first(count: usize) -> Self {
        Self(Self::only(count).0.wrapping_sub(1))
    }

    /// Reads `A..B,C..`.
    pub fn parse(text: &str, versions: &[Version]) -> Result<Self, String> {
        let runs = ranges::parse(text, versions)?.into_iter();
        Ok(runs.fold(Self::NONE, |all, run| all | (Self::first(run.end) & !Self::first(run.start))))
    }

    /// As `parse` reads them; `None` for all of `versions`.
    pub fn ranges(self, versions: &[Version]) -> Option<String> {
        ranges::write(versions, |index| self.meets(Self::only(index)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn only_newest(self) -> Self {
        self.newest().map_or(Self::NONE, Self::only)
    }

    pub fn oldest(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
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
