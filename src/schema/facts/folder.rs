//! Keeping a folder of `.facts` files, one release of the provider at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use super::read::WHOLE_TYPE;
use super::{Claim, Evidence, FactsFile, parse_claim};
use crate::schema::outline::{self, Header, TextError};
use crate::schema::{Kind, Samples};
use crate::source::{FolderLock, Str, Writer, decoded, without_number};
use crate::version::Version;

/// What an importer found in one release: by type, each path with a claim about it.
pub(crate) type Learnt = BTreeMap<(Str, Kind), Vec<(Str, Claim)>>;

/// Each line, as its path and words, with the releases that it holds for.
type Lines = BTreeMap<(Str, String), BTreeSet<Version>>;

/// All that a folder says.
#[derive(Default)]
struct Ledger {
    versions: BTreeSet<Version>,
    types: BTreeMap<(Str, Kind), Lines>,
}

/// Makes `learnt` all that `folder` says of `version`, and keeps what it says of other releases.
pub(crate) fn merge(folder: &Path, version: &Version, learnt: &Learnt) -> Result<(), String> {
    rewrite(folder, |ledger| ledger.replace(version, learnt))
}

/// Given a type, a path and a claim, the claim to put in its place.
type Amendment<'a> = &'a dyn Fn(&(Str, Kind), &str, &Claim) -> Option<Claim>;

/// Changes lines that hold for `version`, in all the releases that they hold for, and counts them.
pub(crate) fn amend(folder: &Path, version: &Version, new: Amendment<'_>) -> Result<usize, String> {
    let mut count = 0;
    if folder.exists() {
        rewrite(folder, |ledger| count = ledger.amend(version, new))?;
    }
    Ok(count)
}

fn rewrite(folder: &Path, change: impl FnOnce(&mut Ledger)) -> Result<(), String> {
    let told = |error: io::Error| without_number(&error);
    let _turn = FolderLock::acquire(folder)
        .map_err(|error| format!("{}: {}", folder.display(), told(error)))?;
    let old_files = facts_files(folder).map_err(told)?;
    let mut ledger = Ledger::default();
    for path in &old_files {
        let bytes = fs_err::read(path).map_err(told)?;
        ledger.read(&decoded(&bytes)).map_err(|e| e.locate(path, 1))?;
    }
    change(&mut ledger);
    if ledger.versions.len() > Samples::CAPACITY {
        let most = Samples::CAPACITY;
        return Err(format!("{} cannot hold more than {most} versions", folder.display()));
    }
    Writer::replace_all(folder, &old_files, &ledger.files(folder))
}

fn facts_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs_err::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<_> = paths.collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "facts"));
    Ok(paths)
}

impl Ledger {
    fn read(&mut self, text: &str) -> Result<(), TextError> {
        let FactsFile { versions, types } = FactsFile::parse(Evidence::Probe, text)?;
        self.versions.extend(versions.iter().cloned());
        for (type_key, facts) in types {
            let lines = self.types.entry(type_key).or_default();
            for fact in facts {
                let held = versions.iter().enumerate();
                let held = held.filter(|(index, _)| fact.samples.meets(Samples::only(*index)));
                let line = lines.entry((fact.path, fact.claim.to_words())).or_default();
                line.extend(held.map(|(_, version)| version.clone()));
            }
        }
        Ok(())
    }

    fn replace(&mut self, version: &Version, learnt: &Learnt) {
        self.versions.insert(version.clone());
        for lines in self.types.values_mut() {
            lines.retain(|_, held| {
                held.remove(version);
                !held.is_empty()
            });
        }
        for (type_key, facts) in learnt {
            let lines = self.types.entry(type_key.clone()).or_default();
            for (path, claim) in facts {
                lines.entry((path.clone(), claim.to_words())).or_default().insert(version.clone());
            }
        }
        self.types.retain(|_, lines| !lines.is_empty());
    }

    fn amend(&mut self, version: &Version, new: Amendment<'_>) -> usize {
        let mut count = 0;
        for (type_key, lines) in &mut self.types {
            for ((path, words), held) in std::mem::take(lines) {
                let claim = parse_claim(&words).ok().filter(|_| held.contains(version));
                let amended = claim.and_then(|claim| new(type_key, &path, &claim));
                count += usize::from(amended.is_some());
                let words = amended.map_or(words, |claim| claim.to_words());
                lines.entry((path, words)).or_default().extend(held);
            }
        }
        count
    }

    fn files(&self, folder: &Path) -> BTreeMap<PathBuf, String> {
        let versions: Vec<_> = self.versions.iter().cloned().collect();
        let header =
            Header { versions: versions.as_slice().into(), ..Header::default() }.to_string();
        let mut files = BTreeMap::new();
        for ((name, kind), lines) in &self.types {
            let file = folder.join(format!("{}.facts", outline::service(*kind, name)));
            let text = files.entry(file).or_insert_with(|| header.clone());
            text.push_str(&format!("\n{} {name}\n", kind.keyword()));
            for ((path, words), held) in lines {
                let positions = held.iter().filter_map(|v| versions.binary_search(v).ok());
                let samples: Samples = positions.map(Samples::only).collect();
                let range = samples.ranges(&versions).map(|range| format!(" @{range}"));
                let path = if path.is_empty() { WHOLE_TYPE } else { path };
                text.push_str(&format!("  {path} {words}{}\n", range.unwrap_or_default()));
            }
        }
        files
    }
}
