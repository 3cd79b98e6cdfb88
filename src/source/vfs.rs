use std::io;
use std::path::{Path, PathBuf};

/// What a path leads to once symbolic links are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    File,
    Folder,
    /// A device, a pipe, or a link that leads nowhere.
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub kind: EntryKind,
    pub is_link: bool,
}

/// Why a file could not be read, without the system's error number.
pub(crate) fn failure(error: &io::Error) -> String {
    error.get_ref().map_or_else(|| error.kind().to_string(), ToString::to_string)
}

/// An error as the system or `fs_err` words it, without the system's error number.
pub(crate) fn without_number(error: &io::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" (os error ").map_or(text.as_str(), |(words, _)| words).to_owned()
}

/// Everything that a check may ask of a file system. Paths are absolute and normalised.
pub(crate) trait Vfs: Send + Sync {
    /// Reads a regular file. One longer than `limit` bytes is `ErrorKind::FileTooLarge`.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The same for a path that a listing showed to be a regular file.
    fn read_listed(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.read(path, limit)
    }

    /// A folder's entries, sorted by name.
    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>>;

    /// `None` if nothing is there.
    fn kind(&self, path: &Path) -> Option<EntryKind>;

    /// The path with every symbolic link followed.
    fn resolve(&self, path: &Path) -> Option<PathBuf>;

    /// What a symbolic link holds, whether or not that exists. `None` for anything else.
    fn read_link(&self, _path: &Path) -> Option<PathBuf> {
        None
    }

    /// Whether the files have changed so that nobody wants the result of reading them any more.
    fn is_stale(&self) -> bool {
        false
    }

    /// Whether it lists each folder only once.
    fn remembers(&self) -> bool {
        false
    }

    /// Visits everything but folders under `root`, in a fixed order, and reports folders that cannot
    /// be listed as errors. Links to folders are not followed, nor folders that `enter` refuses.
    fn walk(
        &self,
        root: &Path,
        enter: &mut dyn FnMut(&Path) -> bool,
        visit: &mut dyn FnMut(Result<PathBuf, (PathBuf, io::Error)>),
    ) {
        let mut pending = vec![root.to_path_buf()];
        while let Some(folder) = pending.pop() {
            let entries = match self.list(&folder) {
                Ok(entries) => entries,
                Err(error) => {
                    visit(Err((folder, error)));
                    continue;
                }
            };
            let (folders, files): (Vec<_>, Vec<_>) =
                entries.into_iter().partition(|entry| entry.kind == EntryKind::Folder);
            files.into_iter().for_each(|file| visit(Ok(file.path)));
            let entered =
                folders.into_iter().filter(|folder| !folder.is_link && enter(&folder.path));
            pending.extend(entered.map(|folder| folder.path).collect::<Vec<_>>().into_iter().rev());
        }
    }
}
