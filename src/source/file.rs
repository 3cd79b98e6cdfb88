use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use super::{FileId, Span};

/// Stands in for each byte that is not UTF-8, so that offsets stay those of the file on disk.
const INVALID_BYTE: char = '?';

/// The text of one file.
#[derive(Debug)]
pub(crate) struct SourceFile {
    pub id: FileId,
    /// Absolute, with symbolic links left as they are.
    pub path: PathBuf,
    pub text: String,
    /// Where the file on disk holds a byte that is not UTF-8, with that byte.
    pub invalid_bytes: Vec<(u32, u8)>,
    line_starts: OnceLock<Vec<u32>>,
}

/// A place in a file. All three count from 1, and a byte order mark takes no column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub line: u32,
    pub column: u32,
    pub utf16_column: u32,
}

impl SourceFile {
    pub fn new(id: FileId, path: PathBuf, bytes: Vec<u8>) -> Self {
        let (text, invalid_bytes) = match String::from_utf8(bytes) {
            Ok(text) => (text, Vec::new()),
            Err(error) => replace_invalid_bytes(error.as_bytes()),
        };
        Self { id, path, text, invalid_bytes, line_starts: OnceLock::new() }
    }

    pub fn name(&self) -> &str {
        self.path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    pub fn slice(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    pub fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let after_newlines =
                memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at as u32 + 1);
            std::iter::once(0).chain(after_newlines).collect()
        })
    }

    /// The line that holds `offset`, from 1.
    pub fn line_of(&self, offset: u32) -> u32 {
        self.line_starts().partition_point(|&start| start <= offset) as u32
    }

    pub fn position(&self, offset: u32) -> Position {
        let offset = self.text.floor_char_boundary(offset as usize);
        let line = self.line_of(offset as u32);
        let start = self.line_starts().get(line as usize - 1).map_or(0, |&start| start as usize);
        let mut before = self.text.get(start..offset).unwrap_or_default();
        if line == 1 {
            before = before.strip_prefix('\u{feff}').unwrap_or(before);
        }
        let (characters, units) = if before.is_ascii() {
            (before.len(), before.len())
        } else {
            (before.chars().count(), before.encode_utf16().count())
        };
        Position { line, column: characters as u32 + 1, utf16_column: units as u32 + 1 }
    }
}

fn replace_invalid_bytes(bytes: &[u8]) -> (String, Vec<(u32, u8)>) {
    let mut text = String::with_capacity(bytes.len());
    let mut invalid = Vec::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            invalid.push((text.len() as u32, byte));
            text.push(INVALID_BYTE);
        }
    }
    (text, invalid)
}

/// The files that a set of spans refers to. Any thread may add one.
#[derive(Debug, Default)]
pub(crate) struct Sources {
    files: RwLock<Vec<Arc<SourceFile>>>,
}

impl Sources {
    pub fn add(&self, path: impl AsRef<Path>, bytes: Vec<u8>) -> Arc<SourceFile> {
        let mut file = SourceFile::new(FileId::default(), path.as_ref().to_path_buf(), bytes);
        let mut files = self.files.write().unwrap_or_else(PoisonError::into_inner);
        file.id = FileId(files.len() as u32);
        let file = Arc::new(file);
        files.push(Arc::clone(&file));
        file
    }

    pub fn get(&self, id: FileId) -> Option<Arc<SourceFile>> {
        self.files.read().unwrap_or_else(PoisonError::into_inner).get(id.0 as usize).cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_and_skip_the_byte_order_mark() {
        let file = Sources::default().add("/a.tf", "\u{feff}é😀x\ny".into());
        assert_eq!(file.position(9), Position { line: 1, column: 3, utf16_column: 4 });
        assert_eq!(file.position(11), Position { line: 2, column: 1, utf16_column: 1 });
    }

    #[test]
    fn invalid_bytes_keep_their_offsets() {
        let file = Sources::default().add("/a.tf", b"# caf\xe9\nx".to_vec());
        assert_eq!(file.text, "# caf?\nx");
        assert_eq!(file.invalid_bytes, [(5, 0xe9)]);
    }
}
