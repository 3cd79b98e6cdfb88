//! Following symbolic links where the system cannot: to what is absent, or in another commit.

use std::path::{Component, Path, PathBuf};

/// As many as Linux follows.
pub(super) const MOST_LINKS: usize = 40;

type ReadLink<'a> = &'a dyn Fn(&Path) -> Option<PathBuf>;

/// The path with its links followed, whether or not anything is there. `None` for a loop.
pub(crate) fn destination(path: &Path, read_link: ReadLink<'_>) -> Option<PathBuf> {
    follow(path, read_link, &mut { MOST_LINKS })
}

fn follow(path: &Path, read_link: ReadLink<'_>, links_left: &mut usize) -> Option<PathBuf> {
    let mut real = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(real.pop()),
            other => real.push(other),
        }
        if let Some(target) = read_link(&real) {
            *links_left = links_left.checked_sub(1)?;
            real = follow(&real.parent()?.join(target), read_link, links_left)?;
        }
    }
    Some(real)
}
