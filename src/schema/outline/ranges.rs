//! Runs of sampled versions as text: `..4.84.0,5.2.0,6.0.0..`.

use std::ops::Range;

use crate::version::Version;

/// The positions in `versions` that `text` names.
pub(crate) fn parse(text: &str, versions: &[Version]) -> Result<Vec<Range<usize>>, String> {
    let position = |word: &str| {
        let found = versions.binary_search(&word.parse()?);
        found.map_err(|_| format!("`{word}` is not on this file's `versions` line"))
    };
    let run = |run: &str| {
        let Some((first, last)) = run.split_once("..") else {
            return position(run).map(|at| at..at + 1);
        };
        let start = if first.is_empty() { 0 } else { position(first)? };
        let end = if last.is_empty() { versions.len() } else { position(last)? + 1 };
        if start < end { Ok(start..end) } else { Err(format!("`{run}` ends before it starts")) }
    };
    text.split(',').map(run).collect()
}

/// `None` if every position holds. A run that reaches an end is left open there, so that a new
/// sample changes only the lines that it disagrees with.
pub(crate) fn write(versions: &[Version], holds: impl Fn(usize) -> bool) -> Option<String> {
    let name = |at: usize| versions.get(at).map(Version::to_string).unwrap_or_default();
    let mut runs = Vec::new();
    let mut from = 0;
    while let Some(first) = (from..versions.len()).find(|&at| holds(at)) {
        from = (first..versions.len()).find(|&at| !holds(at)).unwrap_or(versions.len());
        runs.push(match (first == 0, from == versions.len()) {
            (true, true) => return None,
            (true, false) => format!("..{}", name(from - 1)),
            (false, true) => format!("{}..", name(first)),
            (false, false) if from == first + 1 => name(first),
            (false, false) => format!("{}..{}", name(first), name(from - 1)),
        });
    }
    Some(runs.join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn versions() -> Vec<Version> {
        (1..=5).map(|major| Version::new(major, 0, 0)).collect()
    }

    #[test]
    fn every_set_of_samples_survives_a_round_trip() {
        for bits in 1..31 {
            let text = write(&versions(), |at| bits >> at & 1 == 1).unwrap();
            let read = parse(&text, &versions()).unwrap();
            assert_eq!(read.into_iter().flatten().map(|at| 1 << at).sum::<i32>(), bits, "{text}");
        }
        assert_eq!(write(&versions(), |_| true), None);
        assert_eq!(write(&versions(), |at| at % 2 == 0).unwrap(), "..1.0.0,3.0.0,5.0.0..");
    }

    #[test]
    fn only_sampled_versions_in_order_are_ranges() {
        for text in ["", "1.5.0", "3.0.0..2.0.0", "1.0.0,", "x.."] {
            assert!(parse(text, &versions()).is_err(), "{text}");
        }
    }
}
