//! The one way in which terravet changes a user's files: whole, or not at all.

mod interrupts;
mod lock;

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use interrupts::Hold;
pub(crate) use lock::FolderLock;
use tempfile::TempPath;

/// Changes to files that belong together. Nothing is replaced before `commit`, and whatever ends
/// the run sooner, short of a kill, takes the drafts away.
pub(crate) struct Writer {
    drafts: Vec<Draft>,
    removals: Vec<PathBuf>,
    /// Last, so that the drafts are gone before a signal has its way.
    hold: Hold,
}

struct Draft {
    text: TempPath,
    destination: PathBuf,
    is_new: bool,
}

impl Writer {
    pub fn new() -> Self {
        Self { drafts: Vec::new(), removals: Vec::new(), hold: Hold::new() }
    }

    /// Writes a draft beside the file that `path` leads to, with that file's owner and permissions.
    pub fn stage(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.hold.is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let destination = destination(path);
        let old = replaceable(&destination)?;
        let create = |draft: &Path| {
            let mut options = File::options();
            // Nobody may open the draft of a private file before it gets that file's permissions.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(
                &mut options,
                if old.is_some() { 0o600 } else { 0o666 },
            );
            options.write(true).create_new(true).open(draft)
        };
        let draft =
            tempfile::Builder::new().prefix(".terravet-").make_in(folder_of(&destination), create);
        let (mut file, text) = draft?.into_parts();
        file.write_all(bytes)?;
        if let Some(old) = &old {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away; anyone else ends up owning it, as with an editor.
                let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                    .or_else(|_| fchown(&file, None, Some(old.gid())));
            }
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        self.drafts.push(Draft { text, destination, is_new: old.is_none() });
        Ok(())
    }

    /// An interrupt from here on waits until every file is in place.
    pub fn commit(mut self) -> io::Result<()> {
        // Only a new name can need room on the disk, and only a new name can be taken back.
        let (new, old): (Vec<_>, Vec<_>) = self.drafts.drain(..).partition(|draft| draft.is_new);
        let mut added = Vec::new();
        for Draft { text, destination, is_new } in new.into_iter().chain(old) {
            if let Err(failure) = text.persist(&destination) {
                added.into_iter().for_each(|path| drop(fs::remove_file(path)));
                return Err(failure.error);
            }
            added.extend(is_new.then_some(destination));
        }
        self.removals.iter().try_for_each(fs::remove_file)
    }

    /// Replaces or makes one file.
    pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut writer = Self::new();
        writer.stage(path, bytes)?;
        writer.commit()
    }

    /// Puts `files` in the place of `old_files`, all or none. An error names its file.
    pub fn replace_all<'a>(
        folder: &Path,
        old_files: &[PathBuf],
        files: impl IntoIterator<Item = (&'a PathBuf, &'a String)>,
    ) -> Result<(), String> {
        let failed = |path: &Path, error: io::Error| {
            format!("{}: {}", path.display(), super::without_number(&error))
        };
        let (mut writer, mut stale) = (Self::new(), old_files.to_vec());
        for (path, text) in files {
            stale.retain(|old| old != path);
            writer.stage(path, text.as_bytes()).map_err(|error| failed(path, error))?;
        }
        writer.removals = stale;
        writer.commit().map_err(|error| failed(folder, error))
    }
}

/// The file that is there now, if any.
fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        old => old.map(Some),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// `path`, and then each name that links lead on to. The last need not exist.
pub(crate) fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(super::links::MOST_LINKS)
}

fn destination(path: &Path) -> PathBuf {
    link_chain(path).last().unwrap_or_else(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_file_that_cannot_be_staged_keeps_all_as_they_were() {
        let folder = tempfile::tempdir().unwrap();
        let [kept, stale, blocked] = ["a", "b", "c"].map(|name| folder.path().join(name));
        fs::write(&kept, "old").unwrap();
        fs::write(&stale, "old").unwrap();
        fs::create_dir(&blocked).unwrap();
        let (old, text) = ([kept.clone(), stale.clone()], "new".to_owned());
        Writer::replace_all(folder.path(), &old, [(&kept, &text), (&blocked, &text)]).unwrap_err();
        assert_eq!(fs::read_to_string(&kept).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);

        Writer::replace_all(folder.path(), &old, [(&kept, &text)]).unwrap();
        assert!(fs::read_to_string(&kept).unwrap() == "new" && !stale.exists());
    }
}
