//! The settings that checks run with, and noticing that they are out of date.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::documents::Documents;
use super::kept::Stamp;
use crate::pipeline::findings::{Baseline, Finding};
use crate::pipeline::{self, Report, Request};
use crate::project::Trees;
use crate::settings::{CONFIG_NAMES, OWN_CONFIG, Overrides, Resolver, is_config};
use crate::source::{Disk, FileId, Overlay, SourceFile, Span, Vfs, paths};
use crate::syntax::{self, Grammar};

/// A workspace folder, which stands for the folder that `terravet check` is run in.
pub(super) struct Area {
    pub working_folder: PathBuf,
    pub settings: Resolver,
}

pub(super) struct Configuration {
    first: Area,
    others: Vec<Area>,
    /// The roots of those that the workspace folders and the open files lie in.
    pub repositories: BTreeSet<PathBuf>,
    baselines: BTreeMap<PathBuf, Result<Baseline, Unusable>>,
    /// Of each baseline, from just before it was read.
    stamps: Vec<(PathBuf, Option<Stamp>)>,
}

/// Why a baseline cannot be used.
pub(super) struct Unusable {
    pub message: String,
    /// The value that names it in a config.
    pub place: Option<(SourceFile, Span)>,
}

impl Configuration {
    /// The first folder also takes the files that lie in none.
    pub fn load(
        documents: &Documents,
        (first, others): (&PathBuf, &[PathBuf]),
        overrides: &Overrides,
    ) -> Self {
        let files = Arc::new(documents.overlay());
        let area = |folder: &PathBuf| Area {
            working_folder: folder.clone(),
            settings: Resolver::new(files.clone(), folder, overrides.clone()),
        };
        let (repositories, baselines, stamps) = Default::default();
        let mut loaded = Self {
            first: area(first),
            others: others.iter().map(area).collect(),
            repositories,
            baselines,
            stamps,
        };
        let mut tops: Vec<_> = loaded.areas().map(|area| area.working_folder.clone()).collect();
        loaded.repositories =
            tops.iter().map(|top| loaded.repository_of(&top.join(OWN_CONFIG))).collect();
        // Configs are read on demand, so this also has an open one show its mistakes.
        for path in documents.0.keys() {
            let root = loaded.repository_of(path);
            if loaded.repositories.insert(root.clone()) {
                tops.push(root);
            }
        }
        for top in &tops {
            let Some(path) = loaded.area(top).settings.for_folder(top).baseline.clone() else {
                continue;
            };
            loaded.stamps.push((path.clone(), Stamp::of(&path)));
            let baseline = Baseline::load(&Disk, &path).map_err(|why| Unusable {
                message: format!(
                    "cannot use the baseline `{}`: {why}",
                    paths::relative(top, &path)
                ),
                place: baseline_setting(&files, top, &path),
            });
            loaded.baselines.insert(path, baseline);
        }
        loaded
    }

    pub fn areas(&self) -> impl Iterator<Item = &Area> {
        std::iter::once(&self.first).chain(&self.others)
    }

    /// All of a git repository has one area, so that its modules are checked with their callers.
    pub fn area(&self, path: &Path) -> &Area {
        let git_root = |path| self.first.settings.git_root_of(path);
        let own = git_root(path);
        let of_repository =
            || self.areas().find(|it| own.is_some() && git_root(&it.working_folder) == own);
        let around = self.areas().filter(|area| path.starts_with(&area.working_folder));
        let nearest = || around.max_by_key(|area| area.working_folder.as_os_str().len());
        of_repository().or_else(nearest).unwrap_or(&self.first)
    }

    /// Each area, with those of the paths that are its own, where there are any.
    pub fn by_area(&self, paths: &[PathBuf]) -> Vec<(&Area, Vec<PathBuf>)> {
        let with_own = self.areas().map(|area| {
            let own = paths.iter().filter(|path| std::ptr::eq(self.area(path), area));
            (area, own.cloned().collect::<Vec<_>>())
        });
        with_own.filter(|(_, own)| !own.is_empty()).collect()
    }

    pub fn repository_of(&self, file: &Path) -> PathBuf {
        self.area(file).settings.for_file(file).repository_root.clone()
    }

    /// Whether the file's text goes into the settings, or it brings a repository of its own.
    pub fn is_outdated_by(&self, path: &Path) -> bool {
        let settings = self.area(path).settings.for_file(path);
        is_config(path)
            || settings.rule_folders.iter().any(|folder| path.starts_with(folder))
            || !self.repositories.contains(&settings.repository_root)
    }

    /// What `terravet check` reports for these files.
    pub fn check(&self, vfs: &dyn Vfs, trees: &Trees, paths: &[PathBuf]) -> Report {
        let of_areas = self.by_area(paths).into_iter().map(|(area, paths)| {
            let (settings, working_folder) = (&area.settings, area.working_folder.as_path());
            let (paths, progress) = (&paths, &|_, _| {});
            let request =
                Request { vfs, settings, working_folder, paths, affected: false, progress };
            pipeline::check_reusing(&request, Some(trees))
        });
        let mut report = Report::merge(of_areas.collect());
        // Entries name their files, so a baseline accepts nothing in another repository.
        self.baselines.values().flatten().for_each(|baseline| baseline.apply(vfs, &mut report));
        report
    }

    pub fn mistakes(&self) -> Vec<Finding> {
        let of_areas = self.areas().map(|it| Report::of_configs(&it.settings, &it.working_folder));
        let mut found = Report::merge(of_areas.collect()).findings;
        let mut seen = BTreeSet::new();
        found.retain(|it| seen.insert((it.place.path.clone(), it.place.bytes, it.message.clone())));
        found
    }

    pub fn unusable_baselines(&self) -> impl Iterator<Item = &Unusable> {
        self.baselines.values().filter_map(|baseline| baseline.as_ref().err())
    }
}

/// Where the configs of a folder name this baseline.
fn baseline_setting(files: &Overlay, folder: &Path, baseline: &Path) -> Option<(SourceFile, Span)> {
    const LARGEST_CONFIG: u64 = 4 << 20;
    folder.ancestors().find_map(|above| {
        let path = above.join(OWN_CONFIG);
        let bytes = files.read(&path, LARGEST_CONFIG).ok()?;
        let source = SourceFile::new(FileId::default(), path, bytes);
        let body = syntax::parse(&source, Grammar::Other).0.body;
        let value = &body.attribute("baseline")?.value;
        (paths::absolute(above, value.as_str()?) == baseline).then_some((source, value.span))
    })
}

/// The state on disk of the configs above each edited file, for editors that watch no files.
#[derive(Default)]
pub(super) struct Stamps(BTreeMap<PathBuf, Option<Stamp>>);

impl Stamps {
    /// Whether any differs from when it was last looked at.
    pub fn have_changed(&mut self, file: &Path, configuration: &Configuration) -> bool {
        let folders = file.ancestors().skip(1);
        let configs = folders.flat_map(|it| CONFIG_NAMES.map(|name| it.join(name)));
        let mut have_changed =
            configuration.stamps.iter().any(|(path, was)| Stamp::of(path) != *was);
        for path in configs {
            let stamp = Stamp::of(&path);
            have_changed |= self.0.insert(path, stamp).is_some_and(|before| before != stamp);
        }
        have_changed
    }
}
