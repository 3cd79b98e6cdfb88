use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use encoding_rs::{Encoding, UTF_8};
use rustc_hash::FxHashMap;

use super::{FileId, Span};

/// Stands in for each byte that is not UTF-8, so that each byte keeps one offset.
const INVALID_BYTE: char = '?';
const STRIDE: usize = 1024;

/// The text of one file.
#[derive(Debug)]
pub(crate) struct SourceFile {
    pub id: FileId,
    /// Absolute, with symbolic links left as they are.
    pub path: PathBuf,
    /// Without a UTF-8 byte order mark, so that nothing that reads it need think of one.
    pub text: String,
    /// What the byte order mark on disk says, if there is one.
    pub marked_as: Option<&'static Encoding>,
    /// Where the text stands for a byte that is not UTF-8, with that byte.
    pub invalid_bytes: Vec<(u32, u8)>,
    line_starts: OnceLock<Vec<u32>>,
    /// Just after each CR that no LF follows.
    lone_returns: OnceLock<Vec<u32>>,
    /// The characters and UTF-16 units before each stride, made only for very long lines.
    /// `line_index` would go through such a line's wide characters again for every position.
    strides: OnceLock<Vec<(u32, u32)>>,
}

/// A place in a file. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub line: u32,
    pub column: u32,
    pub utf16_column: u32,
    /// The line and the UTF-16 column, from 0, if a lone CR ends a line too. For Terraform it does not.
    pub in_editor: (u32, u32),
}

impl SourceFile {
    pub fn new(id: FileId, path: PathBuf, mut bytes: Vec<u8>) -> Self {
        let marked_as = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        bytes.drain(..utf8_mark(marked_as).len());
        let (text, invalid_bytes) = match String::from_utf8(bytes) {
            Ok(text) => (text, Vec::new()),
            Err(error) => replace_invalid_bytes(error.as_bytes()),
        };
        Self {
            id,
            path,
            text,
            marked_as,
            invalid_bytes,
            line_starts: OnceLock::new(),
            lone_returns: OnceLock::new(),
            strides: OnceLock::new(),
        }
    }

    /// What comes before `text` on disk.
    pub fn mark(&self) -> &'static str {
        utf8_mark(self.marked_as)
    }

    /// The file as it is on disk.
    pub fn bytes(&self) -> Vec<u8> {
        [self.mark().as_bytes(), &self.unmarked_bytes()].concat()
    }

    /// The same without a UTF-8 byte order mark, so that spans hold in it.
    pub fn unmarked_bytes(&self) -> Cow<'_, [u8]> {
        let mut bytes = Cow::Borrowed(self.text.as_bytes());
        for &(at, original) in &self.invalid_bytes {
            if let Some(byte) = bytes.to_mut().get_mut(at as usize) {
                *byte = original;
            }
        }
        bytes
    }

    pub fn has_bytes(&self, bytes: &[u8]) -> bool {
        bytes.strip_prefix(self.mark().as_bytes()) == Some(&self.unmarked_bytes())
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

    /// Where the line that holds `offset` starts.
    pub fn line_start(&self, offset: u32) -> usize {
        self.line_starts().get(self.line_of(offset) as usize - 1).map_or(0, |&at| at as usize)
    }

    pub fn position(&self, offset: u32) -> Position {
        let offset = self.text.floor_char_boundary(offset as usize);
        let line = self.line_of(offset as u32);
        let start = self.line_starts().get(line as usize - 1).map_or(0, |&start| start as usize);

        let (characters, units) = self.count_between(start, offset);
        let returns = self.lone_returns.get_or_init(|| lone_returns(&self.text).collect());
        let returns = returns.get(..returns.partition_point(|&at| at as usize <= offset));
        let in_editor = match returns.unwrap_or_default() {
            passed @ [.., last] => {
                let start = start.max(*last as usize);
                (line - 1 + passed.len() as u32, self.count_between(start, offset).1)
            }
            [] => (line - 1, units),
        };
        Position { line, column: characters + 1, utf16_column: units + 1, in_editor }
    }

    fn count_between(&self, start: usize, end: usize) -> (u32, u32) {
        if end - start <= STRIDE {
            return count(self.text.as_bytes().get(start..end).unwrap_or_default());
        }
        let (to_start, to_end) = (self.count_up_to(start), self.count_up_to(end));
        (to_end.0 - to_start.0, to_end.1 - to_start.1)
    }

    fn count_up_to(&self, offset: usize) -> (u32, u32) {
        let add = |a: (u32, u32), b: (u32, u32)| (a.0 + b.0, a.1 + b.1);
        let strides = self.strides.get_or_init(|| {
            let chunks = self.text.as_bytes().chunks(STRIDE).chain([&[][..]]);
            chunks
                .scan((0, 0), |total, chunk| {
                    Some(std::mem::replace(total, add(*total, count(chunk))))
                })
                .collect()
        });
        let rest = self.text.as_bytes().get(offset - offset % STRIDE..offset).unwrap_or_default();
        add(strides.get(offset / STRIDE).copied().unwrap_or_default(), count(rest))
    }
}

/// The offset just after each CR that no LF follows.
pub(crate) fn lone_returns(text: &str) -> impl Iterator<Item = u32> {
    let after_returns = memchr::memchr_iter(b'\r', text.as_bytes()).map(|at| at + 1);
    after_returns.filter(|&at| text.as_bytes().get(at) != Some(&b'\n')).map(|at| at as u32)
}

fn utf8_mark(marked_as: Option<&'static Encoding>) -> &'static str {
    if marked_as == Some(UTF_8) { "\u{feff}" } else { "" }
}

/// The text of a file that terravet reads for itself and never points into, such as a schema dump.
/// A byte order mark says how it is encoded; without one it is UTF-8.
pub(crate) fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// The characters that start in these bytes, and their UTF-16 units.
fn count(bytes: &[u8]) -> (u32, u32) {
    let characters = bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u32;
    (characters, characters + bytes.iter().filter(|&&byte| byte >= 0xf0).count() as u32)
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
    adopted: RwLock<FxHashMap<FileId, Arc<SourceFile>>>,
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

    /// Takes in a file with a lasting id.
    pub fn adopt(&self, file: Arc<SourceFile>) -> Arc<SourceFile> {
        let mut adopted = self.adopted.write().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(adopted.entry(file.id).or_insert(file))
    }

    /// Lets go of an adopted file, which no span refers to any more.
    pub fn release(&self, id: FileId) {
        self.adopted.write().unwrap_or_else(PoisonError::into_inner).remove(&id);
    }

    pub fn get(&self, id: FileId) -> Option<Arc<SourceFile>> {
        let own =
            self.files.read().unwrap_or_else(PoisonError::into_inner).get(id.0 as usize).cloned();
        own.or_else(|| {
            self.adopted.read().unwrap_or_else(PoisonError::into_inner).get(&id).cloned()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_and_skip_the_byte_order_mark() {
        let file = Sources::default().add("/a.tf", "\u{feff}é😀x\ny".into());
        assert_eq!(
            file.position(6),
            Position { line: 1, column: 3, utf16_column: 4, in_editor: (0, 3) }
        );
        assert_eq!(
            file.position(8),
            Position { line: 2, column: 1, utf16_column: 1, in_editor: (1, 0) }
        );
    }

    #[test]
    fn a_lone_return_ends_a_line_only_in_an_editor() {
        let file = Sources::default().add("/a.tf", "a\r\nb\r😀c\nd".into());
        assert_eq!(
            file.position(9),
            Position { line: 2, column: 4, utf16_column: 5, in_editor: (2, 2) }
        );
        assert_eq!(file.position(11).in_editor, (3, 0));
    }

    #[test]
    fn columns_are_right_on_very_long_lines() {
        let file = Sources::default().add("/a.tf", format!("é\n{}x", "😀".repeat(1000)).into());
        assert_eq!(
            file.position(4003),
            Position { line: 2, column: 1001, utf16_column: 2001, in_editor: (1, 2000) }
        );
    }

    #[test]
    fn invalid_bytes_keep_their_offsets() {
        let file = Sources::default().add("/a.tf", b"# caf\xe9\nx".to_vec());
        assert_eq!(file.text, "# caf?\nx");
        assert_eq!(file.invalid_bytes, [(5, 0xe9)]);
    }

    #[test]
    fn the_bytes_on_disk_can_be_had_again() {
        for bytes in [&b"\xef\xbb\xbf# caf\xe9\n"[..], b"\xff\xfea\0", b"plain"] {
            let file = Sources::default().add("/a.tf", bytes.to_vec());
            assert_eq!(file.bytes(), bytes);
            assert!(file.has_bytes(bytes) && !file.has_bytes(&bytes[3..]));
        }
    }
}
