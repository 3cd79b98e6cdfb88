//! Replaces a file in one step, so that a crash or a full disk leaves it whole.

use std::fs;
use std::io::{self, Write};

use super::FixedFile;

impl FixedFile {
    pub fn write(&self) -> io::Result<()> {
        let metadata = fs::metadata(&self.path)?;
        if metadata.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        let folder = self.path.parent().unwrap_or(&self.path);
        let mut draft = tempfile::Builder::new().prefix(".terravet-").tempfile_in(folder)?;
        draft.write_all(&self.after)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away; anyone else ends up owning it, as with an editor.
            let _ = fchown(draft.as_file(), Some(metadata.uid()), Some(metadata.gid()));
        }
        draft.as_file().set_permissions(metadata.permissions())?;
        draft.as_file().sync_all()?;
        if fs::read(&self.path)? != self.before {
            return Err(io::Error::other("it changed while it was being checked"));
        }
        draft.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changed_meanwhile_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("main.tf");
        fs::write(&path, "edited").unwrap();
        let file = FixedFile { path, before: b"old".into(), after: b"new".into(), fixes: 1 };
        assert!(file.write().unwrap_err().to_string().contains("changed"));
        assert_eq!(fs::read_to_string(&file.path).unwrap(), "edited");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
