//! What requests have loaded and evaluated, kept until a file that went into it changes.

mod snapshot;
mod stamps;
#[cfg(test)]
mod tests;
mod watched;

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) use snapshot::Snapshot;
pub(super) use stamps::Stamp;
use stamps::Stamps;
pub(super) use watched::Buffers;
use watched::{Now, Watched};

use crate::project::{self, FileKind, Group, Trees};
use crate::settings::{Dialect, Overrides, Resolver};
use crate::value::hash_of;

/// The one that was used longest ago makes room.
const MOST_VIEWS: usize = 8;

/// Which modules a request needs.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum View {
    /// The module of this file, and what it calls.
    Module(PathBuf, Dialect),
    /// With all that uses it too: callers, tests and units.
    Users(PathBuf, Dialect),
    /// All that lies under this folder.
    Repository(PathBuf),
}

/// The settings of one workspace folder.
struct Resolvers {
    read: Arc<Watched>,
    configured: Resolver,
    /// An excluded caller is still broken by a rename, and may still hold a secret.
    without_excludes: Resolver,
}

/// The members of a view. Finding them walks folders, so it outlasts most edits.
struct Plan {
    read: Arc<Watched>,
    settings: Arc<Resolvers>,
    view: View,
    members: Group,
}

#[derive(Default)]
pub(super) struct Kept {
    /// Checks share them too.
    pub trees: Arc<Trees>,
    settings: BTreeMap<PathBuf, Arc<Resolvers>>,
    snapshots: VecDeque<Arc<Snapshot>>,
}

impl Kept {
    pub fn snapshot(
        &mut self,
        view: View,
        buffers: &Arc<Buffers>,
        (working_folder, overrides): (&Path, &Overrides),
    ) -> Arc<Snapshot> {
        let now = &mut Now { buffers: Arc::clone(buffers), stamps: Stamps::new() };
        let settings = self.resolvers(now, working_folder, overrides);
        let position = self.snapshots.iter().position(|it| it.plan.view == view);
        let earlier = position.and_then(|at| self.snapshots.remove(at));
        let earlier = earlier.filter(|it| it.plan.holds(&settings, now));
        let plan = match &earlier {
            Some(earlier) => Arc::clone(&earlier.plan),
            None => Plan::new(view, settings, buffers),
        };
        let snapshot = earlier
            .and_then(|earlier| earlier.brought_up_to(now))
            .unwrap_or_else(|| Arc::new(Snapshot::load(plan, buffers, &self.trees)));
        self.snapshots.push_front(Arc::clone(&snapshot));
        self.snapshots.truncate(MOST_VIEWS);
        snapshot
    }

    fn resolvers(&mut self, now: &mut Now, folder: &Path, overrides: &Overrides) -> Arc<Resolvers> {
        if let Some(kept) = self.settings.get(folder).filter(|it| it.read.holds(now)) {
            return Arc::clone(kept);
        }
        let read = Watched::new(&now.buffers);
        let resolver = |is_for_changes| {
            Resolver::new(read.clone(), folder, Overrides { is_for_changes, ..overrides.clone() })
        };
        let (configured, without_excludes) = (resolver(false), resolver(true));
        let resolvers = Arc::new(Resolvers { read, configured, without_excludes });
        self.settings.insert(folder.to_path_buf(), Arc::clone(&resolvers));
        resolvers
    }
}

impl Plan {
    fn new(view: View, settings: Arc<Resolvers>, buffers: &Arc<Buffers>) -> Arc<Self> {
        let own = view.clone();
        let digest = move |path: &Path, text: &[u8]| match own.takes_whatever_is_called_by(path) {
            true => hash_of(declaring_lines(text).collect::<Vec<_>>()),
            false => hash_of(text),
        };
        let read = Watched::minding(buffers, Box::new(digest));
        let mut plan = Self { read, settings, view, members: Group::default() };
        let (View::Module(path, _) | View::Users(path, _) | View::Repository(path)) = &plan.view;
        let (paths, affected) = (std::slice::from_ref(path), matches!(plan.view, View::Users(..)));
        for group in project::plan(&*plan.read, plan.resolver(), paths, affected) {
            plan.members.targets.extend(group.targets);
            plan.members.units.extend(group.units);
            plan.members.loose_files.extend(group.loose_files);
        }
        plan.members.units.sort_by(|a, b| a.file.cmp(&b.file));
        Arc::new(plan)
    }

    fn resolver(&self) -> &Resolver {
        match self.view {
            View::Module(..) => &self.settings.configured,
            View::Users(..) | View::Repository(_) => &self.settings.without_excludes,
        }
    }

    fn holds(&self, settings: &Arc<Resolvers>, now: &mut Now) -> bool {
        Arc::ptr_eq(&self.settings, settings) && self.read.holds(now)
    }
}

impl View {
    fn dialect(&self) -> Dialect {
        match self {
            Self::Module(_, dialect) | Self::Users(_, dialect) => *dialect,
            Self::Repository(_) => Dialect::Terraform,
        }
    }

    /// Whether this is native code whose calls cannot change the members.
    fn takes_whatever_is_called_by(&self, path: &Path) -> bool {
        let is_own = match self {
            Self::Module(file, _) | Self::Users(file, _) => path.parent() == file.parent(),
            Self::Repository(_) => true,
        };
        is_own
            && FileKind::of(path).is_some_and(FileKind::is_module_file)
            && path.extension().is_some_and(|extension| extension != "json")
    }
}

/// Those that may declare a variable or a backend, or comment one out. They decide which shared
/// tfvars files a module takes.
fn declaring_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').filter(|line| {
        let mut words = line.split(|byte| !byte.is_ascii_graphic() || b"\"{".contains(byte));
        let first_word = words.find(|word| !word.is_empty());
        matches!(first_word, Some(b"variable" | b"backend" | b"cloud"))
            || line.windows(2).any(|pair| matches!(pair, b"/*" | b"*/"))
    })
}
