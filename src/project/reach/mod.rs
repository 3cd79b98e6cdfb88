//! The files that a module's deployments may read, worked out before anything is evaluated. One
//! too many only costs time.

mod changes;
mod named_paths;
mod pattern;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use changes::Changes;
pub(super) use changes::nearest_module;
use named_paths::NamedPath;
use pattern::Pattern;

use super::discover::is_module_file;
use super::files::LARGEST_FILE;
use super::{FileKind, Outline, Target, source_scan};
use crate::bug;
use crate::memo::Memo;
use crate::settings::Resolver;
use crate::source::{Confined, EntryKind, FileId, SourceFile, Vfs, paths};
use crate::syntax::{self, Grammar};

pub(crate) struct Reach {
    /// The root's folder and those that it calls, whether or not they exist. Each stands for the
    /// files that have no nearer module, its lock file among them, and for the configs above it.
    modules: BTreeSet<PathBuf>,
    /// Inputs, the targets of links, and the paths that the code names.
    patterns: BTreeSet<Pattern>,
}

impl Reach {
    pub fn is_touched_by(&self, changes: &Changes) -> bool {
        self.modules.iter().any(|folder| changes.touch_module(folder))
            || self.patterns.iter().any(|pattern| changes.touch(pattern))
    }

    /// All that lies in a unit's folder is copied along with its module.
    fn with_paths_of(mut self, unit: &Outline) -> Self {
        let paths = || unit.paths.iter().chain([&unit.origin]);
        self.patterns.extend(paths().map(|path| Pattern::whole(path)));
        self.modules.extend(paths().cloned());
        self
    }
}

fn module_of(unit: &Outline) -> Target {
    let folder = unit.module.as_ref().unwrap_or(&unit.origin).clone();
    Target { folder, variable_files: Vec::new() }
}

/// Works out reaches, and reads each module once for all of them.
pub(crate) struct Survey<'a> {
    vfs: &'a dyn Vfs,
    settings: &'a Resolver,
    /// Whether it is worth finding out which files cannot name a path outside their folder.
    looks_for_climbs: bool,
    leads: Memo<PathBuf, Arc<Leads>>,
    /// By file.
    named: Memo<PathBuf, Arc<[NamedPath]>>,
}

/// Where a module leads, as far as can be told without parsing it.
#[derive(Default)]
struct Leads {
    /// With links followed.
    callees: Vec<PathBuf>,
    callees_as_written: Vec<PathBuf>,
    link_targets: Vec<PathBuf>,
    /// Its files, each with whether it may name a path outside the folder that it starts from.
    files: Vec<(PathBuf, bool)>,
}

impl Leads {
    /// Gives the number of `..` in their sources.
    fn add_calls(&mut self, vfs: &dyn Vfs, text: &[u8], folder: &Path) -> usize {
        let mut climbs = 0;
        for (source, written) in source_scan::local_sources(text, folder) {
            // A resource's `source` is a file.
            if vfs.kind(&written) != Some(EntryKind::File) {
                climbs += source.matches("..").count();
                self.callees.extend(vfs.resolve(&written));
                self.callees_as_written.push(written);
            }
        }
        climbs
    }
}

impl<'a> Survey<'a> {
    pub fn new(vfs: &'a dyn Vfs, settings: &'a Resolver) -> Self {
        let (leads, named) = Default::default();
        Self { vfs, settings, looks_for_climbs: false, leads, named }
    }

    pub fn for_changes(vfs: &'a dyn Vfs, settings: &'a Resolver, changes: &Changes) -> Self {
        Self { looks_for_climbs: changes.has_data(), ..Self::new(vfs, settings) }
    }

    pub fn reach(&self, root: &Target) -> Reach {
        self.reach_through(root, |_, _| true)
    }

    pub fn reach_of_unit(&self, unit: &Outline) -> Reach {
        self.reach(&module_of(unit)).with_paths_of(unit)
    }

    pub fn is_touched(&self, root: &Target, changes: &Changes) -> bool {
        changes.touch_module(&root.folder)
            || self.reach_towards(root, changes).is_touched_by(changes)
    }

    pub fn is_unit_touched(&self, unit: &Outline, changes: &Changes) -> bool {
        self.reach_towards(&module_of(unit), changes).with_paths_of(unit).is_touched_by(changes)
    }

    /// Parses only the files that could name a changed one.
    fn reach_towards(&self, root: &Target, changes: &Changes) -> Reach {
        self.reach_through(root, |folder, may_leave| {
            changes.has_data()
                && (may_leave
                    || changes.has_data_under(folder)
                    || changes.has_data_under(&root.folder))
        })
    }

    fn reach_through(&self, root: &Target, is_parsed: impl Fn(&Path, bool) -> bool) -> Reach {
        let settings = self.settings.for_folder(&root.folder);
        let inputs: Vec<_> = root.variable_files.iter().chain(settings.variable_files()).collect();
        let mut modules = BTreeSet::from([root.folder.clone()]);
        let mut patterns: BTreeSet<_> = inputs.iter().map(|path| Pattern::whole(path)).collect();
        let mut named = BTreeSet::new();
        let mut add_named = |file: &Path, module: &Path| {
            for path in self.named_in(file).iter() {
                named.extend(path.patterns(module, &root.folder, &settings.repository_root));
            }
        };
        for file in inputs.into_iter().filter(|_| is_parsed(&root.folder, true)) {
            if is_parsed(&root.folder, source_scan::may_climb(&self.text(file), 0)) {
                add_named(file, &root.folder);
            }
            patterns.extend(self.vfs.resolve(file).map(|real| Pattern::whole(&real)));
        }
        let (mut pending, mut as_written) = (vec![root.folder.clone()], Vec::new());
        while let Some(folder) = pending.pop() {
            let leads = self.leads.get(folder.clone(), || Arc::new(self.scan(&folder)));
            pending.extend(leads.callees.iter().filter(|it| modules.insert(it.into())).cloned());
            as_written.extend(leads.callees_as_written.iter().cloned());
            patterns.extend(leads.link_targets.iter().map(|path| Pattern::whole(path)));
            let parsed = leads.files.iter().filter(|(_, may_leave)| is_parsed(&folder, *may_leave));
            parsed.for_each(|(file, _)| add_named(file, &folder));
        }
        modules.extend(as_written);
        patterns.extend(named.iter().filter_map(|pattern| pattern.behind_links(self.vfs)));
        patterns.extend(named);
        Reach { modules, patterns }
    }

    fn scan(&self, folder: &Path) -> Leads {
        let bounds = self.settings.reach(folder);
        let confined = Confined::new(self.vfs, &bounds, folder);
        let checkouts = self.settings.checkouts(folder);
        let (mut leads, mut has_linked_folder) = (Leads::default(), false);
        let entries = self.vfs.list(folder).unwrap_or_default();
        for link in entries.iter().filter(|it| it.is_link) {
            let is_folder = link.kind == EntryKind::Folder;
            has_linked_folder |= is_folder;
            // The target may be what was deleted.
            let written = self.vfs.read_link(&link.path).map(|it| paths::absolute(folder, it));
            let targets = written.into_iter().chain(self.vfs.resolve(&link.path));
            leads.link_targets.extend(targets.filter(|_| !is_folder));
        }
        let code = entries.into_iter().filter(is_module_file);
        for file in code.filter(|it| !it.is_link || confined.admits(&it.path)) {
            let text = self.vfs.read(&file.path, LARGEST_FILE).unwrap_or_default();
            let climbs_of_calls = leads.add_calls(&confined, &text, folder);
            let checked_out = source_scan::checked_out(&text, &checkouts);
            leads.callees.extend(checked_out.filter_map(|it| confined.resolve(&it)));
            let may_leave = !self.looks_for_climbs
                || has_linked_folder
                || source_scan::may_climb(&text, climbs_of_calls);
            leads.files.push((file.path, may_leave));
        }
        for test in super::suites::test_files(self.vfs, self.settings, folder) {
            leads.add_calls(&confined, &self.text(&test), folder);
        }
        for folders in [&mut leads.callees, &mut leads.callees_as_written] {
            folders.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
            folders.dedup();
        }
        leads
    }

    fn text(&self, file: &Path) -> Vec<u8> {
        let bounds = self.settings.reach(file.parent().unwrap_or(file));
        Confined::new(self.vfs, &bounds, file).read(file, LARGEST_FILE).unwrap_or_default()
    }

    fn named_in(&self, file: &Path) -> Arc<[NamedPath]> {
        self.named.get(file.into(), || {
            let source = SourceFile::new(FileId::default(), file.into(), self.text(file));
            let grammar = FileKind::of(file).map_or(Grammar::Variables, FileKind::grammar);
            // A bug of ours is reported where the module is checked.
            let named = bug::catch(|_| named_paths::of(&syntax::parse(&source, grammar).0.body));
            named.unwrap_or_default().into()
        })
    }
}
