//! The text of `schemas/` and `rules/`, as the build script packed it.
//!
//! A key is a group and a name, parted at its last space; one with no space is in the group "".
//! Both tables are sorted, and searched in place. A row of `GROUPS` is two ranges: the group in
//! `KEYS`, and its rows in `TABLE`. A row of `TABLE` is three: the name in `KEYS`, its deflated
//! chunk in `CHUNKS`, and its text in that chunk.

use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::outline::split_key;

static KEYS: &str = include_str!(concat!(env!("OUT_DIR"), "/keys"));
static GROUPS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/groups"));
static TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/table"));
static CHUNKS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/chunks"));

/// A start and an end, little-endian.
type Bounds = [[u8; 4]; 2];
type Group = [Bounds; 2];
type Record = [Bounds; 3];

fn range(bounds: Bounds) -> std::ops::Range<usize> {
    let [start, end] = bounds;
    u32::from_le_bytes(start) as usize..u32::from_le_bytes(end) as usize
}

fn word(bounds: Bounds) -> &'static str {
    KEYS.get(range(bounds)).unwrap_or_default()
}

/// The rows from the first whose word is not before `start`.
fn rows_from<const N: usize>(rows: &'static [[Bounds; N]], start: &str) -> &'static [[Bounds; N]] {
    let is_before = |row: &[Bounds; N]| row.first().is_some_and(|it| word(*it) < start);
    rows.get(rows.partition_point(is_before)..).unwrap_or_default()
}

fn groups_from(start: &str) -> &'static [Group] {
    rows_from(GROUPS.as_chunks().0.as_chunks().0.as_chunks().0, start)
}

/// Those of the key's group, from its name on.
fn records_from(key: &str) -> &'static [Record] {
    let (group, name) = split_key(key);
    let all: &[Record] = TABLE.as_chunks().0.as_chunks().0.as_chunks().0;
    let own = groups_from(group).first().filter(|[own, _]| word(*own) == group);
    rows_from(own.and_then(|[_, rows]| all.get(range(*rows))).unwrap_or_default(), name)
}

fn record(key: &str) -> Option<&'static Record> {
    records_from(key).first().filter(|[name, ..]| word(*name) == split_key(key).1)
}

pub(super) fn text(key: &str) -> Option<String> {
    let [_, chunk, text] = record(key)?;
    let (deflated, text) = (CHUNKS.get(range(*chunk))?, range(*text));
    // Inflating stops when the buffer is full, so the rest of the chunk costs nothing.
    let mut bytes = vec![0; text.end];
    let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (_, _, written) = decompress(&mut DecompressorOxide::new(), deflated, &mut bytes, 0, flags);
    bytes.drain(..text.start.min(written));
    String::from_utf8(bytes).ok().filter(|_| written == text.end)
}

/// Each folder under `prefix` that has a header, and so sections.
pub(super) fn folders_after(prefix: &str) -> impl Iterator<Item = &'static str> {
    let groups =
        groups_from(prefix).iter().map_while(move |[it, _]| word(*it).strip_prefix(prefix));
    groups.filter(|group| !group.contains(' '))
}

/// What follows `prefix` in each key of its group that has it, sorted.
pub(super) fn keys_after(prefix: &str) -> impl Iterator<Item = &'static str> + use<> {
    let start = split_key(prefix).1.to_owned();
    records_from(prefix).iter().map_while(move |[name, ..]| word(*name).strip_prefix(&start))
}

/// As `keys_after`, among the records of `rules/`.
pub(crate) fn rule_keys_after(prefix: &str) -> impl Iterator<Item = &'static str> + use<> {
    keys_after(&format!("rules/{prefix}"))
}

pub(crate) fn rule_record(key: &str) -> Option<String> {
    text(&format!("rules/{key}"))
}
