//! Shows that a safe fix leaves the meaning as it is, by making it and parsing the result.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Meaning, failing, spliced};
use crate::diagnostic::Fix;
use crate::module::ParsedFile;

/// How much text one block's proofs may parse: this much, and so many times the block. It bounds
/// the search among thousands of fixes that fail.
const SPARE_BYTES: usize = 1 << 20;
const MOST_READINGS: usize = 64;

/// A fix, its place among the diagnostics, and the text from its first edit to its last.
#[derive(Clone)]
struct Claim<'a> {
    index: usize,
    fix: &'a Fix,
    reach: Range<usize>,
}

/// The places of those of a file's fixes that cannot be proven.
pub(super) fn unproven(file: &ParsedFile, fixes: &[(usize, &Fix)]) -> Vec<usize> {
    let text = file.source.unmarked_bytes();
    let blocks = if file.is_json() { &[] } else { file.tree.body.blocks.as_slice() };
    // A block means the same wherever it stands, so only the one around a fix is parsed again.
    let mut by_block: BTreeMap<(usize, usize), Vec<Claim<'_>>> = BTreeMap::new();
    for &(index, fix) in fixes {
        let ranges = || fix.edits.iter().map(|edit| edit.span.range());
        let reach = ranges().map(|it| it.start).min().unwrap_or(0)
            ..ranges().map(|it| it.end).max().unwrap_or(0);
        let block = blocks.get(blocks.partition_point(|it| it.span.range().end <= reach.start));
        let around = block.map(|block| block.span.range());
        let around = around.filter(|it| it.start <= reach.start && reach.end <= it.end);
        let around = around.unwrap_or(0..text.len());
        by_block.entry((around.start, around.end)).or_default().push(Claim { index, fix, reach });
    }

    let mut unproven = Vec::new();
    for ((start, end), claims) in by_block {
        let text = text.get(start..end).unwrap_or_default();
        let before = Meaning::of(&file.source.path, text);
        let mut readings_left = MOST_READINGS + SPARE_BYTES / text.len().max(1);
        let mut hold = |claims: &[Claim<'_>]| {
            if readings_left == 0 || before.is_none() {
                return false;
            }
            readings_left -= 1;
            let edits = claims.iter().flat_map(|claim| &claim.fix.edits).map(|edit| {
                let range = edit.span.range();
                (range.start - start..range.end - start, edit.text.as_str())
            });
            spliced(text, edits).and_then(|after| Meaning::of(&file.source.path, &after)) == before
        };
        for layer in layers(claims) {
            unproven.extend(failing(&layer, &mut hold).iter().map(|claim| claim.index));
        }
    }
    unproven
}

/// Sets of fixes that lie apart, and so can be proven in one go.
fn layers(mut claims: Vec<Claim<'_>>) -> Vec<Vec<Claim<'_>>> {
    claims.sort_by_key(|claim| claim.reach.start);
    let mut layers: Vec<Vec<Claim<'_>>> = Vec::new();
    for claim in claims {
        let has_room = |layer: &&mut Vec<Claim<'_>>| {
            layer.last().is_some_and(|last| last.reach.end < claim.reach.start)
        };
        match layers.iter_mut().find(has_room) {
            Some(layer) => layer.push(claim),
            None => layers.push(vec![claim]),
        }
    }
    layers
}
