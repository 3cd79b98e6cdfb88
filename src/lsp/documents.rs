//! The editor's buffers, and positions in them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::{Position, Range, TextDocumentContentChangeEvent, Uri};

use super::uri;
use crate::source::{Disk, Overlay};

#[derive(Default)]
pub(super) struct Documents(pub BTreeMap<PathBuf, Document>);

pub(super) struct Document {
    /// As the editor spells it.
    pub uri: Uri,
    pub version: i32,
    pub text: String,
}

impl Documents {
    pub fn find(&self, uri: &Uri) -> Option<(&PathBuf, &Document)> {
        self.0.iter().find(|(_, document)| document.uri == *uri)
    }

    pub fn uri(&self, path: &Path) -> Option<Uri> {
        self.0.get(path).map(|document| document.uri.clone()).or_else(|| uri::of_path(path))
    }

    /// The disk as it would be with every buffer saved.
    pub fn overlay(&self) -> Overlay {
        let mut overlay = Overlay::new(Arc::new(Disk));
        self.0.iter().for_each(|(path, document)| overlay.insert(path, document.text.as_bytes()));
        overlay
    }
}

impl Document {
    pub fn apply(&mut self, change: TextDocumentContentChangeEvent) {
        match change.range {
            Some(range) => {
                let start = self.offset(range.start);
                self.text.replace_range(start..self.offset(range.end).max(start), &change.text);
            }
            None => self.text = change.text,
        }
    }

    /// Always on a character's boundary. A position past the end of its line means that end.
    pub fn offset(&self, position: Position) -> usize {
        let after_newlines = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at + 1);
        let mut starts = std::iter::once(0).chain(after_newlines);
        let start = starts.nth(position.line as usize).unwrap_or(self.text.len());
        let line = self.text.get(start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
        let mut units = 0;
        let past = line.char_indices().find(|(_, character)| {
            units += character.len_utf16();
            units > position.character as usize
        });
        start + past.map_or(line.len(), |(at, _)| at)
    }

    pub fn position(&self, offset: usize) -> Position {
        let before = self.text.get(..offset).unwrap_or(&self.text);
        let line = memchr::memchr_iter(b'\n', before.as_bytes()).count();
        let units = before.rsplit('\n').next().unwrap_or_default().encode_utf16().count();
        Position::new(line as u32, units as u32)
    }

    pub fn range(&self, bytes: &std::ops::Range<usize>) -> Range {
        Range::new(self.position(bytes.start), self.position(bytes.end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_utf16_and_are_clamped() {
        let text = "a😀b\r\né".to_owned();
        let document = Document { uri: "file:///a.tf".parse().unwrap(), version: 0, text };
        for (line, character, offset) in [(0, 3, 5), (0, 2, 1), (0, 99, 6), (1, 1, 10), (9, 0, 10)]
        {
            assert_eq!(document.offset(Position::new(line, character)), offset);
        }
        assert_eq!(document.position(5), Position::new(0, 3));
        assert_eq!(document.position(10), Position::new(1, 1));
    }
}
