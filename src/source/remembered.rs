//! A file system that lists each folder once, and answers from its listings what it can.

use std::ffi::{OsStr, OsString};
use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::{Entry, EntryKind, Vfs};

/// It misses later changes to folders and links, so it serves one run, which writes nothing. It
/// keeps no file's text.
pub(crate) struct Remembered<V> {
    below: V,
    listings: ByPath<Arc<Listing>>,
    real_paths: ByPath<Option<PathBuf>>,
    /// These two hold what no listing tells, as of the folders above a repository.
    kinds: ByPath<Option<EntryKind>>,
    link_targets: ByPath<Option<PathBuf>>,
}

/// Has `work` see `vfs` through a `Remembered`, unless it is one.
pub(crate) fn remembering<T>(vfs: &dyn Vfs, work: impl FnOnce(&dyn Vfs) -> T) -> T {
    if vfs.remembers() { work(vfs) } else { work(&Remembered::new(vfs)) }
}

/// By a path's bytes, which are quicker to hash than its parts.
#[derive(Default)]
struct ByPath<T>(RwLock<FxHashMap<OsString, T>>);

impl<T: Clone> ByPath<T> {
    fn get(&self, path: &Path) -> Option<T> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).get(path.as_os_str()).cloned()
    }

    fn insert(&self, path: &Path, value: T) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).insert(path.into(), value);
    }

    /// Two threads may both ask, which is cheaper than making either wait.
    fn get_or(&self, path: &Path, ask: impl FnOnce() -> T) -> T {
        self.get(path).unwrap_or_else(|| {
            let answer = ask();
            self.insert(path, answer.clone());
            answer
        })
    }
}

#[derive(Default)]
struct Listing {
    /// In order.
    entries: Vec<(Box<OsStr>, Listed)>,
    /// The names that have capitals, in lower case and in order.
    folded: Vec<OsString>,
}

#[derive(Clone, Copy)]
struct Listed {
    kind: EntryKind,
    is_link: bool,
}

/// What the listing of a path's folder says of it.
enum Known {
    Absent,
    /// It is there, and is no link.
    Plain(EntryKind),
    Nothing,
}

impl Listing {
    fn of(entries: &[Entry]) -> Self {
        let named = |&Entry { ref path, kind, is_link }: &Entry| {
            (path.file_name().unwrap_or_default().into(), Listed { kind, is_link })
        };
        let entries: Vec<(Box<OsStr>, _)> = entries.iter().map(named).collect();
        let names = entries.iter().map(|(name, _)| name);
        let capitalised =
            names.filter(|name| name.as_encoded_bytes().iter().any(u8::is_ascii_uppercase));
        let mut folded: Vec<_> = capitalised.map(|name| name.to_ascii_lowercase()).collect();
        folded.sort_unstable();
        Self { entries, folded }
    }

    fn look_up(&self, name: &OsStr) -> Known {
        let at = self.entries.binary_search_by(|(own, _)| (**own).cmp(name));
        match at.ok().and_then(|at| self.entries.get(at)) {
            Some((_, Listed { is_link: true, .. })) => Known::Nothing,
            Some((_, listed)) => Known::Plain(listed.kind),
            None if self.may_be_spelt_otherwise(name) => Known::Nothing,
            None => Known::Absent,
        }
    }

    /// Some file systems ignore case, the form of an accent, or a final dot.
    fn may_be_spelt_otherwise(&self, name: &OsStr) -> bool {
        let bytes = name.as_encoded_bytes();
        !bytes.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'_' | b'-'))
            || bytes.ends_with(b".")
            || self.folded.binary_search_by(|own| own.as_os_str().cmp(name)).is_ok()
    }
}

fn joined(folder: &Path, name: &OsStr) -> PathBuf {
    let mut path = PathBuf::with_capacity(folder.as_os_str().len() + 1 + name.len());
    path.push(folder);
    path.push(name);
    path
}

/// `None` for `a/b/`, which names `b` only if that is a folder.
fn split(path: &Path) -> Option<(&Path, &OsStr)> {
    let name = path.file_name()?;
    let is_last = path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes());
    path.parent().filter(|_| is_last).map(|folder| (folder, name))
}

impl<V> Remembered<V> {
    pub fn new(below: V) -> Self {
        let (listings, real_paths, kinds, link_targets) = Default::default();
        Self { below, listings, real_paths, kinds, link_targets }
    }

    fn look_up(&self, path: &Path) -> Known {
        let known = |(folder, name)| Some(self.listings.get(folder)?.look_up(name));
        split(path).and_then(known).unwrap_or(Known::Nothing)
    }
}

impl<V: Deref<Target: Vfs> + Send + Sync> Vfs for Remembered<V> {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self.look_up(path) {
            Known::Absent => Err(io::ErrorKind::NotFound.into()),
            Known::Plain(EntryKind::File) => self.below.read_listed(path, limit),
            _ => self.below.read(path, limit),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let Some(listing) = self.listings.get(folder) else {
            let entries = self.below.list(folder)?;
            self.listings.insert(folder, Arc::new(Listing::of(&entries)));
            return Ok(entries);
        };
        let entries = listing.entries.iter().map(|&(ref name, Listed { kind, is_link })| Entry {
            path: joined(folder, name),
            kind,
            is_link,
        });
        Ok(entries.collect())
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        match self.look_up(path) {
            Known::Absent => None,
            Known::Plain(kind) => Some(kind),
            Known::Nothing => self.kinds.get_or(path, || self.below.kind(path)),
        }
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.real_paths.get_or(path, || match (self.look_up(path), split(path)) {
            (Known::Absent, _) => None,
            (Known::Plain(_), Some((folder, name))) => {
                self.resolve(folder).map(|real| joined(&real, name))
            }
            _ => self.below.resolve(path),
        })
    }

    fn read_link(&self, path: &Path) -> Option<PathBuf> {
        match self.look_up(path) {
            Known::Absent | Known::Plain(_) => None,
            Known::Nothing => self.link_targets.get_or(path, || self.below.read_link(path)),
        }
    }

    fn is_stale(&self) -> bool {
        self.below.is_stale()
    }

    fn remembers(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_absent_only_if_no_file_system_would_find_it() {
        let entry = |name: &str| Entry { path: name.into(), kind: EntryKind::File, is_link: false };
        let listing = Listing::of(&["/Root.hcl", "/a.tf", "/e\u{301}"].map(entry));
        let is_absent = |name: &str| matches!(listing.look_up(name.as_ref()), Known::Absent);
        assert!(is_absent("b.tf") && is_absent(".git"));
        assert_eq!(["a.tf", "A.tf", "a.tf.", "root.hcl", "\u{e9}"].map(is_absent), [false; 5]);
    }

    #[cfg(unix)]
    #[test]
    fn it_answers_as_the_disk_does() {
        use crate::source::Disk;

        let temporary = tempfile::tempdir().unwrap();
        let at = |name: &str| temporary.path().join(name);
        std::fs::create_dir_all(at("a/b")).unwrap();
        std::fs::write(at("a/b/f"), "four").unwrap();
        std::fs::write(at("a/large"), "too large").unwrap();
        for (link, target) in [("in", "a"), ("a/f", "b/f"), ("a/none", "x"), ("loop", "loop")] {
            std::os::unix::fs::symlink(target, at(link)).unwrap();
        }
        let names = "a a/ a/b a/b/f a/b/f/ a/b/f/. a/b/f/g a/b/g a/f a/none a/large a/b/.. in in/b \
                     in/b/f in/f in/../a in/x loop .";
        let answers = |vfs: &dyn Vfs, path: &Path| {
            let read = vfs.read(path, 4).map_err(|error| error.kind());
            let list = vfs.list(path).map_err(|error| error.kind());
            format!("{:?}", (read, list, vfs.kind(path), vfs.resolve(path), vfs.read_link(path)))
        };
        let (fresh, listed) = (Remembered::new(&Disk), Remembered::new(&Disk));
        listed.list(temporary.path()).unwrap();
        names.split(' ').for_each(|name| drop(listed.list(&at(name))));
        for name in names.split(' ') {
            let [first, second, real] =
                [&fresh as &dyn Vfs, &listed, &Disk].map(|vfs| answers(vfs, &at(name)));
            assert_eq!([&first, &second], [&real; 2], "{name}");
        }
    }
}
