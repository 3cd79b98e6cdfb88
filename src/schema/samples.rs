//! Which sampled versions a fact holds for.

use std::ops::{BitAnd, BitOr, Not};

use super::outline::ranges;
use crate::version::Version;

/// A set of positions in an ascending list of sampled versions. Every member of every schema has
/// one, so it is a fixed number of bits and never allocates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Samples {
    low: u128,
    high: u128,
}

const HALF: usize = u128::BITS as usize;

impl Samples {
    pub const NONE: Self = Self { low: 0, high: 0 };
    pub const ALL: Self = Self { low: u128::MAX, high: u128::MAX };
    /// How many versions can be sampled: five years of weekly releases.
    pub const CAPACITY: usize = 2 * HALF;

    pub fn only(index: usize) -> Self {
        match index {
            ..HALF => Self { low: 1 << index, high: 0 },
            HALF..Self::CAPACITY => Self { low: 0, high: 1 << (index - HALF) },
            _ => Self::NONE,
        }
    }

    /// Every position in a list of `count` versions.
    pub fn first(count: usize) -> Self {
        let Self { low, high } = Self::only(count);
        Self { low: low.wrapping_sub(1), high: if count < HALF { 0 } else { high.wrapping_sub(1) } }
    }

    /// The same versions, once another is inserted at `index`.
    pub fn making_room_at(self, index: usize) -> Self {
        let earlier = Self::first(index);
        let Self { low, high } = self & !earlier;
        self & earlier | Self { low: low << 1, high: (high << 1) | (low >> (HALF - 1)) }
    }

    /// Reads `A..B,C..`.
    pub fn parse(text: &str, versions: &[Version]) -> Result<Self, String> {
        let runs = ranges::parse(text, versions)?.into_iter();
        Ok(runs.map(|run| Self::first(run.end) & !Self::first(run.start)).collect())
    }

    /// As `parse` reads them; `None` for all of `versions`.
    pub fn ranges(self, versions: &[Version]) -> Option<String> {
        ranges::write(versions, |index| self.meets(Self::only(index)))
    }

    pub fn is_empty(self) -> bool {
        self.low | self.high == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.low & other.low | self.high & other.high != 0
    }

    pub fn only_newest(self) -> Self {
        self.newest().map_or(Self::NONE, Self::only)
    }

    pub fn oldest(self) -> Option<usize> {
        let (half, start) = if self.low == 0 { (self.high, HALF) } else { (self.low, 0) };
        (half != 0).then(|| start + half.trailing_zeros() as usize)
    }

    pub fn newest(self) -> Option<usize> {
        let (half, start) = if self.high == 0 { (self.low, 0) } else { (self.high, HALF) };
        half.checked_ilog2().map(|index| start + index as usize)
    }
}

/// Their union.
impl FromIterator<Self> for Samples {
    fn from_iter<I: IntoIterator<Item = Self>>(all: I) -> Self {
        all.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl BitAnd for Samples {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { low: self.low & other.low, high: self.high & other.high }
    }
}

impl BitOr for Samples {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { low: self.low | other.low, high: self.high | other.high }
    }
}

impl Not for Samples {
    type Output = Self;

    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_can_be_held() {
        for index in 0..Samples::CAPACITY {
            let (only, through) = (Samples::only(index), Samples::first(index + 1));
            assert_eq!((only.oldest(), only.newest()), (Some(index), Some(index)));
            assert_eq!((through.oldest(), through.newest()), (Some(0), Some(index)));
            assert_eq!(through & !Samples::first(index), only);
            assert_eq!(only.making_room_at(index), Samples::only(index + 1));
            assert_eq!(only.making_room_at(index + 1), only);
        }
        assert_eq!(Samples::first(0), Samples::NONE);
        assert_eq!(Samples::first(Samples::CAPACITY), Samples::ALL);
    }

    #[test]
    fn ranges_over_many_versions_survive_a_round_trip() {
        let versions: Vec<_> = (0..200).map(|minor| Version::new(1, minor, 0)).collect();
        let text = "1.60.0..1.70.0,1.120.0..1.130.0,1.199.0..";
        assert_eq!(Samples::parse(text, &versions).unwrap().ranges(&versions).unwrap(), text);
    }
}
