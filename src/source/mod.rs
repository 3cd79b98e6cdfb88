//! Files, positions in them, and the seam through which they are read.

mod confined;
mod disk;
#[cfg(test)]
mod faulty;
mod file;
mod git;
mod links;
mod memory;
mod overlay;
pub(crate) mod paths;
mod remembered;
mod span;
mod text;
mod vfs;
mod writer;

pub(crate) use confined::Confined;
pub(crate) use disk::Disk;
#[cfg(test)]
pub(crate) use faulty::Faulty;
pub(crate) use file::{Position, SourceFile, Sources, decoded, lone_returns};
pub(crate) use git::{Git, GitIgnores, LFS_POINTER, is_left_out};
pub(crate) use links::destination;
pub(crate) use memory::Memory;
pub(crate) use overlay::Overlay;
pub(crate) use remembered::{Remembered, remembering};
pub(crate) use span::{FileId, Span};
pub(crate) use text::{is_ascii_name, is_ascii_name_part, is_name_part, is_word, line_break};
pub(crate) use vfs::{Entry, EntryKind, Vfs, failure, without_number};
pub(crate) use writer::{FolderLock, Writer, link_chain};

/// Text that is cheap to clone. Most names fit inline.
pub(crate) type Str = smol_str::SmolStr;
