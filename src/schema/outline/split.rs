//! Cutting a file into its header and sections. The build script compiles this file too.

/// An unindented `KEYWORD NAME` line and the lines under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Section<'a> {
    pub keyword: &'a str,
    pub name: &'a str,
    /// Where it starts in the file, from 1.
    pub line: usize,
    /// Its first line included.
    pub text: &'a str,
}

const KEYWORDS: [&str; 5] = ["resource", "data", "ephemeral", "provider", "module"];

fn heading(line: &str) -> Option<(&str, &str)> {
    if let [b' ', ..] = line.as_bytes() {
        return None;
    }
    let mut words = line.split_ascii_whitespace();
    Some((words.next().filter(|word| KEYWORDS.contains(word))?, words.next()?))
}

/// The text before the first section, and the sections.
pub(crate) fn sections(text: &str) -> (&str, Vec<Section<'_>>) {
    let mut starts = Vec::new();
    let mut offset = 0;
    for (index, line) in text.split_inclusive('\n').enumerate() {
        if let Some(heading) = heading(line) {
            starts.push((heading, index + 1, offset));
        }
        offset += line.len();
    }
    let mut rest = text;
    let mut sections = Vec::new();
    for ((keyword, name), line, offset) in starts.into_iter().rev() {
        let (before, text) = rest.split_at_checked(offset).unwrap_or_default();
        sections.push(Section { keyword, name, line, text });
        rest = before;
    }
    sections.reverse();
    (rest, sections)
}

/// What a folder's header is stored under.
pub(crate) fn header_key(folder: &str) -> String {
    format!("{folder} header")
}

/// What a section is stored under.
pub(crate) fn key(folder: &str, keyword: &str, name: &str) -> String {
    format!("{folder} {keyword} {name}")
}

/// A key's group and its name, by which the pack is sorted.
pub(crate) fn split_key(key: &str) -> (&str, &str) {
    key.rsplit_once(' ').unwrap_or(("", key))
}
