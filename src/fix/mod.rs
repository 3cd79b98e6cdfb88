//! Applies the fixes that findings offer, in memory, until none is left.

mod align;
mod choice;
mod guard;
mod links;
mod write;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::check::{self, Request};
use crate::diagnostic::Safety;
use crate::settings::Resolver;
use crate::source::{Confined, Overlay, Vfs};
use choice::{Candidate, Identity};
use guard::Guard;
use links::Links;

/// One fix can lead to another, as when a removed local was the last user of a variable.
const MOST_ROUNDS: usize = 25;

/// What fixing does to one file.
#[derive(Clone, Debug)]
pub(crate) struct FixedFile {
    /// With every link followed.
    pub path: PathBuf,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    /// How many findings it mends.
    pub fixes: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Plan {
    /// In path order.
    pub files: Vec<FixedFile>,
    /// Fixes that would have broken something.
    pub withheld: usize,
    /// Fixes of a linked file that not all of its modules ask for.
    pub disputed: usize,
}

/// Works out the fixed text of each file, and writes nothing. `files` is what `request` reads.
/// `strict` holds the same settings with all error rules on, to see what a fix would break.
pub(crate) fn plan(
    request: &Request<'_>,
    files: Arc<dyn Vfs>,
    strict: &Resolver,
    up_to: Safety,
) -> Plan {
    let mut overlay = Overlay::new(files);
    let mut links = Links::default();
    let mut fixed: BTreeMap<PathBuf, FixedFile> = BTreeMap::new();
    let mut refused: FxHashSet<Identity> = FxHashSet::default();
    let mut disputed = 0;
    let root = &request.settings.for_folder(request.working_folder).repository_root;
    for _ in 0..MOST_ROUNDS {
        let now = Request { vfs: &overlay, ..*request };
        let mut candidates = Candidate::all(check::check(&now).findings, &overlay, up_to);
        // A name in the repository may not lead a write out of it.
        candidates.retain(|it| Confined::new(&overlay, root, &it.name).admits(&it.name));
        disputed = links.keep_unanimous(&mut candidates, &now, up_to);
        let guard = Guard::new(&Request { settings: strict, ..now }, &candidates);
        let round = loop {
            candidates.retain(|candidate| !refused.contains(&candidate.identity));
            let round = choice::apply(&candidates, &overlay);
            let mut faulty = round.unparsable;
            if faulty.is_empty() {
                let trial = with_changes(&overlay, &round.files);
                let trial = Request { vfs: &trial, settings: strict, ..*request };
                faulty = guard.culprits(&trial, &round.applied);
            }
            if faulty.is_empty() {
                break round.files;
            }
            refused.extend(faulty.iter().map(|candidate| candidate.identity.clone()));
        };
        if round.is_empty() {
            break;
        }
        overlay = with_changes(&overlay, &round);
        for mut file in round {
            if let Some(earlier) = fixed.remove(&file.path) {
                (file.before, file.fixes) = (earlier.before, earlier.fixes + file.fixes);
            }
            fixed.insert(file.path.clone(), file);
        }
    }
    let files = fixed.into_values().filter(|file| file.before != file.after).collect();
    Plan { files, withheld: refused.len(), disputed }
}

fn with_changes(overlay: &Overlay, files: &[FixedFile]) -> Overlay {
    let mut changed = overlay.clone();
    files.iter().for_each(|file| changed.insert(&file.path, file.after.as_slice()));
    changed
}
