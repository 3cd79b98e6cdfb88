//! The outer shape that every file under `schemas/` has: a header, then one section per type.

pub(crate) mod ranges;
mod split;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub(crate) use split::{header_key, key, sections, split_key};

use super::Kind;
use crate::version::Version;

const FORMAT: &str = "1";

/// A mistake in stored text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextError {
    /// From 1, in the text that was being read.
    pub line: usize,
    pub message: String,
}

impl TextError {
    /// As `path:line: message`, for text that starts on `first_line` of a file.
    pub fn locate(&self, path: &Path, first_line: usize) -> String {
        format!("{}:{}: {}", path.display(), first_line + self.line.max(1) - 1, self.message)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Header {
    /// Ascending.
    pub versions: Arc<[Version]>,
    /// The structure was read from docs.
    pub from_docs: bool,
    /// Majors that had more releases after their last sample, though a later major is sampled.
    pub unfinished: Vec<u64>,
}

impl Header {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let mut header = Self::default();
        let mut lines = lines(text);
        let (line, first) = lines.next().unwrap_or((1, ""));
        match first.trim_end().strip_prefix("format ") {
            Some(FORMAT) => {}
            Some(other) => {
                let message = format!("this terravet reads format {FORMAT}, not format {other}");
                return Err(TextError { line, message });
            }
            None => return Err(TextError { line, message: format!("expected `format {FORMAT}`") }),
        }
        for (line, text) in lines {
            header.read_line(text.trim_end()).map_err(|message| TextError { line, message })?;
        }
        if header.versions.is_empty() {
            return Err(TextError { line, message: "a `versions` line must follow".into() });
        }
        Ok(header)
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        match line.split_once(' ') {
            Some(("versions", list)) => {
                let versions = list.split_ascii_whitespace().map(str::parse);
                self.versions = versions.collect::<Result<_, _>>()?;
                if !self.versions.is_sorted_by(|a, b| a < b) {
                    return Err("versions must be listed once each, oldest first".into());
                }
            }
            Some(("unfinished", list)) => {
                let majors = list.split_ascii_whitespace().map(str::parse);
                let majors = majors.collect::<Result<_, _>>();
                self.unfinished =
                    majors.map_err(|_| format!("`{list}` is not a list of majors"))?;
            }
            Some(("evidence", "docs")) => self.from_docs = true,
            _ => return Err(format!("`{line}` is neither a header line nor a section")),
        }
        Ok(())
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "format {FORMAT}\nversions")?;
        self.versions.iter().try_for_each(|version| write!(f, " {version}"))?;
        f.write_str(if self.unfinished.is_empty() { "" } else { "\nunfinished" })?;
        self.unfinished.iter().try_for_each(|major| write!(f, " {major}"))?;
        f.write_str(if self.from_docs { "\nevidence docs\n" } else { "\n" })
    }
}

/// The lines that are neither blank nor comments, numbered from 1.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| {
        line.trim_ascii_start().as_bytes().first().is_some_and(|&first| first != b'#')
    })
}

/// What a word means, in a table of keywords.
pub(super) fn meaning<T: Clone>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(known, _)| *known == word).map(|(_, meaning)| meaning.clone())
}

/// The word for a meaning, in a table of keywords.
pub(super) fn word<T: PartialEq>(table: &[(&'static str, T)], meaning: &T) -> &'static str {
    table.iter().find(|(_, known)| known == meaning).map_or("", |(word, _)| word)
}

/// The name, less its extension, of the file that holds a type.
pub(crate) fn service(kind: Kind, type_name: &str) -> &str {
    match kind {
        Kind::Provider => "provider",
        _ => type_name.split('_').nth(1).filter(|word| !word.is_empty()).unwrap_or(type_name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_a_header_and_sections() {
        let text = "format 1\nversions 1.0.0\n\ndata a\n  resource string computed\nresource a\n";
        let (header, found) = sections(text);
        assert_eq!(Header::parse(header).unwrap().to_string(), "format 1\nversions 1.0.0\n");
        let found: Vec<_> = found.iter().map(|s| (s.keyword, s.line, s.text)).collect();
        let data = ("data", 4, "data a\n  resource string computed\n");
        assert_eq!(found, [data, ("resource", 6, "resource a\n")]);
    }

    #[test]
    fn a_bad_header_names_its_line() {
        for (text, line) in [
            ("", 1),
            ("# note\nformat 2\n", 2),
            ("format 1\n", 1),
            ("format 1\nversions 1.0.0\nunfinished 1.x\n", 3),
            ("format 1\nversions 2.0.0 1.0.0\n", 2),
            ("format 1\nversions 1.0.0\n\nresorce a\n", 4),
        ] {
            assert_eq!(Header::parse(text).unwrap_err().line, line, "{text}");
        }
    }

    #[test]
    fn a_type_is_filed_under_its_second_word() {
        assert_eq!(service(Kind::Resource, "aws_s3_bucket"), "s3");
        assert_eq!(service(Kind::Data, "http"), "http");
        assert_eq!(service(Kind::Provider, "aws"), "provider");
    }
}
