use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Entry, EntryKind, Vfs};

/// The real file system.
pub(crate) struct Disk;

fn kind_of(file_type: fs::FileType) -> EntryKind {
    if file_type.is_file() {
        EntryKind::File
    } else if file_type.is_dir() {
        EntryKind::Folder
    } else {
        EntryKind::Other
    }
}

fn length(metadata: &fs::Metadata, limit: u64) -> io::Result<usize> {
    if !metadata.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "not a regular file"));
    }
    if metadata.len() > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(metadata.len() as usize)
}

fn contents(file: fs::File, length: usize, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length + 1);
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Vfs for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        // Asked before opening, because opening a pipe blocks.
        let length = length(&fs::metadata(path)?, limit)?;
        contents(fs::File::open(path)?, length, limit)
    }

    fn read_listed(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = fs::File::open(path)?;
        let length = length(&file.metadata()?, limit)?;
        contents(file, length, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, file_type) = (entry.path(), entry.file_type()?);
            let is_link = file_type.is_symlink();
            let kind = if is_link {
                self.kind(&path).unwrap_or(EntryKind::Other)
            } else {
                kind_of(file_type)
            };
            entries.push(Entry { path, kind, is_link });
        }
        entries.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        Ok(entries)
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        fs::metadata(path).ok().map(|metadata| kind_of(metadata.file_type()))
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        fs::canonicalize(path).ok()
    }

    fn read_link(&self, path: &Path) -> Option<PathBuf> {
        fs::read_link(path).ok()
    }
}
