//! Loading the requested modules and, wave by wave, those that they call.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::discover::is_module;
use super::files::Unlisted;
use super::installed::Installed;
use super::terragrunt::{self, Additions};
use super::{
    Callee, FileKind, Files, LoadedModule, LockFile, ModuleId, Outline, Project, Standing, Target,
    Unit,
};
use crate::module::{self, Call, ModuleSource};
use crate::settings::{Dialect, Resolver};
use crate::source::{Confined, Entry, EntryKind, Vfs, paths};

/// A module that is yet to be loaded.
struct Pending {
    target: Target,
    standing: Standing,
    installed: Option<Installed>,
    additions: Option<Additions>,
}

impl Pending {
    fn new(target: Target, standing: Standing) -> Self {
        Self { target, standing, installed: None, additions: None }
    }
}

struct Loader<'a> {
    files: &'a Files<'a>,
    settings: &'a Resolver,
    ids: FxHashMap<PathBuf, ModuleId>,
    /// The modules that Terragrunt puts together.
    assembled: FxHashMap<(PathBuf, Additions), ModuleId>,
    /// Requested folders that are loaded as they lie only if some module calls them.
    held_back: FxHashMap<PathBuf, Target>,
    next_wave: Vec<Pending>,
}

impl<'a> Project<'a> {
    /// `dialect` decides between `x.tf` and `x.tofu` wherever the settings do not.
    pub fn load(
        files: &'a Files<'a>,
        settings: &Resolver,
        targets: &[Target],
        dialect: Dialect,
    ) -> Self {
        Self::load_with_units(files, settings, (targets, &[]), dialect)
    }

    pub fn load_with_units(
        files: &'a Files<'a>,
        settings: &Resolver,
        members: (&[Target], &[Arc<Outline>]),
        dialect: Dialect,
    ) -> Self {
        Self::load_modules(files, settings, members, dialect).0
    }

    fn load_modules<'l>(
        files: &'a Files<'a>,
        settings: &'l Resolver,
        (targets, units): (&[Target], &[Arc<Outline>]),
        dialect: Dialect,
    ) -> (Self, Loader<'l>)
    where
        'a: 'l,
    {
        let (ids, assembled, held_back, next_wave) = Default::default();
        let mut loader = Loader { files, settings, ids, assembled, held_back, next_wave };
        let mut units = terragrunt::read_all(files, settings, units);
        let requested = targets.iter().map(|target| &*target.folder).collect();
        units.iter_mut().for_each(|unit| unit.module = loader.assemble(unit, &requested));
        let of_units = terragrunt::UnitFolders::of(&units);
        for target in targets {
            if of_units.stand_in_for(target, settings) {
                loader.held_back.insert(target.folder.clone(), target.clone());
                continue;
            }
            loader.enqueue(Pending::new(target.clone(), Standing::Requested));
        }
        let mut project = Self {
            files,
            modules: Vec::new(),
            units,
            differs_by_dialect: false,
            suites: Vec::new(),
        };
        project.load_waves(&mut loader, dialect);
        (project, loader)
    }

    /// With the test files of the requested modules too, and the modules that those run.
    pub fn load_with_tests(
        files: &'a Files<'a>,
        settings: &Resolver,
        members: (&[Target], &[Arc<Outline>]),
        dialect: Dialect,
    ) -> Self {
        let (mut project, mut loader) = Self::load_modules(files, settings, members, dialect);
        // Terragrunt may have put several together from one folder, and one of them will do.
        let mut owners: BTreeMap<_, _> =
            project.ids().map(|id| (&project[id].folder, id)).collect();
        owners.extend(loader.ids.iter().map(|(folder, id)| (folder, *id)));
        let owners = members.0.iter().map(|it| (&*it.folder, owners.get(&it.folder).copied()));
        let mut suites = super::suites::read(&project, settings, owners.collect(), dialect);
        for suite in &mut suites {
            for (run, subject) in suite.test.runs.iter().zip(&mut suite.subjects) {
                if let (Some(call), Some(_)) = (&run.module, &subject) {
                    *subject = match loader.find_callee(&project[suite.owner], call, None) {
                        Callee::Loaded(id) => Some(id),
                        _ => None,
                    };
                }
            }
        }
        project.suites = suites;
        project.load_waves(&mut loader, dialect);
        project
    }

    /// Reads the modules in a folder again, where only the text of their files has changed. If that
    /// may change which modules there are, it gives `false`, and the project is of no more use.
    pub fn read_again(&mut self, folder: &Path, settings: &Resolver, dialect: Dialect) -> bool {
        // Units and tests find their modules by what those declare.
        if !self.units.is_empty() || self.suites.iter().any(|it| self[it.owner].folder == folder) {
            return false;
        }
        let leads_to = |call: &Call| {
            let allowed = call.published().map(|(_, allowed)| allowed);
            (call.name.text.clone(), call.source.clone(), allowed)
        };
        self.modules.iter_mut().filter(|loaded| loaded.folder == folder).all(|loaded| {
            let variable_files = loaded.nearby_variable_files.clone();
            let target = Target { folder: folder.into(), variable_files };
            let pending = Pending::new(target, loaded.standing);
            let earlier =
                std::mem::replace(loaded, read_module(self.files, settings, &pending, dialect).0);
            loaded.callees = earlier.callees;
            earlier.module.calls.values().map(leads_to).eq(loaded
                .module
                .calls
                .values()
                .map(leads_to))
        })
    }

    fn load_waves(&mut self, loader: &mut Loader<'_>, dialect: Dialect) {
        let (files, settings) = (loader.files, loader.settings);
        while !loader.next_wave.is_empty() {
            let wave = std::mem::take(&mut loader.next_wave);
            let read: Vec<_> = wave
                .par_iter()
                .map(|pending| read_module(files, settings, pending, dialect))
                .collect();
            for (pending, (mut loaded, differs)) in wave.into_iter().zip(read) {
                loaded.callees = loader.find_callees(&loaded, pending.installed);
                self.modules.push(loaded);
                self.differs_by_dialect |= differs;
            }
        }
    }
}

impl Loader<'_> {
    fn assemble(
        &mut self,
        unit: &Unit,
        requested: &rustc_hash::FxHashSet<&Path>,
    ) -> Option<ModuleId> {
        let (folder, additions) = (unit.module_folder()?, Additions::of(self.files.vfs, unit));
        let next = ModuleId(self.ids.len() + self.assembled.len());
        let id = *self.assembled.entry((folder.into(), additions.clone())).or_insert(next);
        if id == next {
            let is_requested = requested.contains(folder) || requested.contains(&*unit.origin);
            self.next_wave.push(Pending {
                target: Target { folder: folder.into(), variable_files: Vec::new() },
                standing: if is_requested { Standing::Requested } else { Standing::Called },
                installed: self.cached_downloads(unit),
                additions: Some(additions),
            });
        }
        Some(id)
    }

    fn cached_downloads(&self, unit: &Unit) -> Option<Installed> {
        let reach = self.settings.reach(&unit.origin);
        let repository = Confined::new(self.files.vfs, &reach, &unit.origin);
        unit.cached_copies(&repository)
            .iter()
            .find_map(|copy| Installed::read(&repository, copy, self.settings.data_folder(copy)))
    }

    fn enqueue(&mut self, mut pending: Pending) -> ModuleId {
        if let Some(target) = self.held_back.remove(&pending.target.folder) {
            pending = Pending { target, standing: Standing::Requested, ..pending };
        }
        let next = ModuleId(self.ids.len() + self.assembled.len());
        let id = *self.ids.entry(pending.target.folder.clone()).or_insert(next);
        if id == next {
            self.next_wave.push(pending);
        }
        id
    }

    fn find_callees(
        &mut self,
        caller: &LoadedModule,
        inherited: Option<Installed>,
    ) -> BTreeMap<crate::source::Str, Callee> {
        let may_have_own =
            caller.standing == Standing::Requested && !caller.module.calls.is_empty();
        let reach = self.settings.reach(&caller.folder);
        let repository = Confined::new(self.files.vfs, &reach, &caller.folder);
        let installed = may_have_own
            .then(|| {
                Installed::read(
                    &repository,
                    &caller.folder,
                    self.settings.data_folder(&caller.folder),
                )
            })
            .flatten()
            .or(inherited);
        let calls = caller.module.calls.iter();
        calls
            .map(|(name, call)| (name.clone(), self.find_callee(caller, call, installed.as_ref())))
            .collect()
    }

    fn find_callee(
        &mut self,
        caller: &LoadedModule,
        call: &Call,
        installed: Option<&Installed>,
    ) -> Callee {
        let inside = || installed.map(|outer| outer.inside(call));
        if let Some(pending) = self.checked_out(caller, call) {
            return Callee::Loaded(self.enqueue(Pending { installed: inside(), ..pending }));
        }
        let (folder, standing) = match (&call.source, caller.standing) {
            (ModuleSource::Local(path), standing) => {
                let standing =
                    if standing == Standing::Installed { standing } else { Standing::Called };
                let from = |folder: &Path| paths::absolute(folder, path.replace('\\', "/"));
                // A unit's folders are copied along with its files.
                let overlay = caller.assembly.as_ref().and_then(|it| it.overlay.as_deref());
                let own = overlay.filter(|unit| {
                    from(unit).starts_with(unit) && self.files.vfs.kind(&from(unit)).is_some()
                });
                (Some(from(own.unwrap_or(&caller.folder))), standing)
            }
            _ => (installed.and_then(|installed| installed.folder(call)), Standing::Installed),
        };
        if let Some(folder) = folder.and_then(|folder| self.module_folder(folder, caller)) {
            let target = Target { folder, variable_files: Vec::new() };
            let pending = Pending::new(target, standing);
            return Callee::Loaded(self.enqueue(Pending { installed: inside(), ..pending }));
        }
        let Some((address, allowed)) = call.published() else { return Callee::Unknown };
        let releases = caller.settings.registry.module(&address.source(), &allowed);
        if releases.is_empty() { Callee::Unknown } else { Callee::Embedded(releases) }
    }

    /// The module that `module_sources` puts in the place of a remote one.
    fn checked_out(&self, caller: &LoadedModule, call: &Call) -> Option<Pending> {
        let (checkout, folder) = caller.settings.checkouts.find(call.source.remote()?)?;
        let (folder, standing) = if checkout.starts_with(&caller.settings.repository_root) {
            (self.module_folder(folder, caller)?, Standing::Called)
        } else {
            // Only a config that is kept outside can name it, and a call gets no further.
            let real = Confined::new(self.files.vfs, checkout, checkout).resolve(&folder)?;
            (is_module(self.files.vfs, &real).then_some(real)?, Standing::Installed)
        };
        // A module that names its own repository means another release of itself.
        let target = Target { folder, variable_files: Vec::new() };
        (target.folder != caller.folder).then(|| Pending::new(target, standing))
    }

    /// Links are followed, so that a loop of them cannot make endless modules.
    fn module_folder(&self, folder: PathBuf, caller: &LoadedModule) -> Option<PathBuf> {
        if self.ids.contains_key(&folder) {
            return Some(folder);
        }
        if self.files.escapes(&folder, &caller.settings.repository_root) {
            return None;
        }
        let reach = self.settings.reach(&caller.folder);
        let real = Confined::new(self.files.vfs, &reach, &caller.folder).resolve(&folder)?;

        // Loading one that cannot be listed is what reports it.
        let is_locked =
            || self.files.vfs.list(&real).is_err_and(|it| it.kind() == ErrorKind::PermissionDenied);
        (is_module(self.files.vfs, &real) || is_locked()).then_some(real)
    }
}

/// Also says whether the other dialect would read other files.
fn read_module(
    files: &Files<'_>,
    resolver: &Resolver,
    pending: &Pending,
    dialect: Dialect,
) -> (LoadedModule, bool) {
    let folder = &pending.target.folder;
    let settings = resolver.for_folder(folder);
    let listing = files.vfs.list(folder).inspect_err(|error| {
        files.refuse(folder, Unlisted::Failed(error.kind()), &settings.repository_root);
    });
    let is_unlisted = listing.is_err();
    // Terraform takes a link to a folder for a file, and fails on it.
    let is_file = |entry: &Entry| entry.kind != EntryKind::Folder || entry.is_link;
    let listing: Vec<_> = listing.unwrap_or_default().into_iter().filter(is_file).collect();
    let entries: Vec<_> =
        listing.iter().filter_map(|it| Some((FileKind::of(&it.path)?, it.clone()))).collect();
    let parse = |(kind, entry): &(FileKind, Entry)| {
        files
            .parse(&entry.path, kind.grammar(), entry.is_link.then_some(&settings.repository_root))
            .file
            .clone()
    };

    let tofu_files = entries.iter().filter(|(kind, _)| *kind == FileKind::OpenTofu);
    let shadowed: Vec<_> = tofu_files.map(|(_, entry)| terraform_twin(&entry.path)).collect();
    let has_twins = entries.iter().any(|(_, entry)| shadowed.contains(&entry.path));
    let view = settings.dialect.unwrap_or(if has_twins { dialect } else { Dialect::OpenTofu });
    let is_seen = |(kind, entry): &&(FileKind, Entry)| match kind {
        FileKind::Terraform => view == Dialect::Terraform || !shadowed.contains(&entry.path),
        FileKind::OpenTofu => view == Dialect::OpenTofu,
        _ => false,
    };
    let mut parsed: Vec<_> = entries.par_iter().filter(is_seen).map(parse).collect();
    if pending.standing != Standing::Installed {
        let templates = super::templates::yet_to_render(&listing, &parsed);
        parsed.extend(templates.map(|path| files.unrendered(path)).collect::<Vec<_>>());
    }
    let additions = pending.additions.as_ref();
    let assembly =
        additions.map(|it| it.apply(files, [folder, &settings.repository_root], &mut parsed));
    let mut diagnostics = Vec::new();
    let module = module::decode(&parsed, &mut diagnostics);

    let own_entries = || entries.iter().filter(|_| pending.standing == Standing::Requested);
    let lock_file = own_entries().find(|(kind, _)| *kind == FileKind::Lock).map(parse);
    let automatic = own_entries().filter(|(kind, _)| *kind == FileKind::AutomaticVariables);
    let mut automatic: Vec<_> = automatic.map(|(_, entry)| entry.path.clone()).collect();
    automatic.sort_by_key(|path| {
        !path.ends_with("terraform.tfvars") && !path.ends_with("terraform.tfvars.json")
    });
    let nearby = pending
        .target
        .variable_files
        .iter()
        .filter(|path| !automatic.contains(path))
        .cloned()
        .collect();
    let differs_by_dialect = has_twins && settings.dialect.is_none();
    let loaded = LoadedModule {
        folder: folder.clone(),
        standing: pending.standing,
        is_incomplete: is_unlisted || parsed.iter().any(|file| file.tree.is_incomplete),
        may_hide_declarations: is_unlisted
            || assembly.as_ref().is_some_and(|it| it.is_open)
            || parsed.iter().any(|it| it.may_hide_declarations()),
        files: parsed,
        assembly,
        module,
        diagnostics,
        callees: BTreeMap::new(),
        lock_file: lock_file.map(|file| Arc::new(LockFile::read(&file.tree))),
        automatic_variable_files: automatic,
        nearby_variable_files: nearby,
        settings,
    };
    (loaded, differs_by_dialect)
}

/// The file that OpenTofu skips in favour of this `.tofu` or `.tofu.json` one.
fn terraform_twin(tofu_file: &Path) -> PathBuf {
    match tofu_file.extension() {
        Some(extension) if extension == "json" => {
            tofu_file.with_extension("").with_extension("tf.json")
        }
        _ => tofu_file.with_extension("tf"),
    }
}
