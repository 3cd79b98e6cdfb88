use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::config::{self, CONFIG_NAMES, ConfigLog, Remarks, Tool};
use super::{Checkouts, Choices, Dialect, Settings, VariableInput};
use crate::diagnostic::RuleId;
use crate::rule_files::Rule;
use crate::schema::{ProviderSource, Registry};
use crate::source::{Confined, EntryKind, GitIgnores, Str, Vfs, paths};
use crate::version::Version;

/// What the command line and the environment say. It wins over every config.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub configs: Configs,
    /// `TFLINT_CONFIG_FILE`. As in TFLint, a relative path starts from a module's folder.
    pub tflint_config: Option<PathBuf>,
    pub choices: Arc<Choices>,
    pub rule_folders: Vec<PathBuf>,
    pub dialect: Option<Dialect>,
    pub provider_versions: Vec<(ProviderSource, Version)>,
    pub environment_variables: Vec<(Str, String)>,
    /// `TF_DATA_DIR`.
    pub data_folder: Option<PathBuf>,
    /// From `TF_CLI_ARGS`. Its paths start from each module's own folder.
    pub exported_inputs: Vec<VariableInput>,
    pub inputs: Vec<VariableInput>,
    pub workspace: Option<Str>,
    pub shows_private_values: bool,
    /// An editor keeps its settings while files change.
    pub outlasts_edits: bool,
    /// The run is a `diff`, which nothing written to narrow `check` may switch off.
    pub is_for_changes: bool,
}

/// Which configs to read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Configs {
    /// Those in each module's folder and above it.
    #[default]
    Nearest,
    Only(PathBuf),
    Nothing,
}

/// Finds and remembers each folder's settings. Shared by all threads. A config with a mistake in
/// it is remembered for the caller to ask about after the run.
pub(crate) struct Resolver {
    vfs: Arc<dyn Vfs>,
    working_folder: PathBuf,
    overrides: Overrides,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    git_roots: FxHashMap<PathBuf, Option<Arc<Path>>>,
    /// By repository root.
    git_ignores: FxHashMap<PathBuf, Arc<GitIgnores>>,
    folders: FxHashMap<PathBuf, Folder>,
    /// The settings before any config, once the rules that flags name have been read.
    bare: Option<Settings>,
    /// What `Configs::Only` says, once it has been read.
    only: Option<Arc<Settings>>,
    log: ConfigLog,
    /// What came up in configs that were read only for their excludes, by folder. It joins the
    /// log once a module depends on the config, so that one team's typo does not stop another.
    held_back: FxHashMap<PathBuf, Remarks>,
}

#[derive(Clone)]
struct Folder {
    /// What configs say, for the folders below to build on.
    configured: Arc<Settings>,
    has_own_config: bool,
    /// The same with the overrides.
    complete: Arc<Settings>,
}

impl Resolver {
    /// Reads nothing yet. Make a new one to see changes to configs.
    pub fn new(vfs: Arc<dyn Vfs>, working_folder: &Path, overrides: Overrides) -> Self {
        let working_folder = working_folder.to_path_buf();
        Self { vfs, working_folder, overrides, state: Mutex::default() }
    }

    /// The same flags over other files.
    pub fn over(&self, vfs: Arc<dyn Vfs>) -> Self {
        Self::new(vfs, &self.working_folder, self.overrides.clone())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn for_folder(&self, folder: &Path) -> Arc<Settings> {
        let state = &mut *self.state();
        let settings = self.folder(state, folder).complete;
        if !state.held_back.is_empty() {
            for remarks in folder.ancestors().filter_map(|above| state.held_back.remove(above)) {
                state.log.add(remarks);
            }
        }
        settings
    }

    /// What git ignores now in the repository of a folder with these settings.
    pub fn git_ignores(&self, settings: &Settings) -> Arc<GitIgnores> {
        // The two sides of a `diff` have patterns of their own.
        match self.overrides.outlasts_edits || self.overrides.is_for_changes {
            true => Arc::new(GitIgnores::new(&settings.repository_root)),
            false => Arc::clone(&settings.git_ignores),
        }
    }

    pub fn for_file(&self, file: &Path) -> Arc<Settings> {
        self.for_folder(file.parent().unwrap_or(file))
    }

    /// Unlike `for_folder`, this does not make the run depend on the folder's config.
    pub fn checkouts(&self, folder: &Path) -> Checkouts {
        self.folder(&mut self.state(), folder).complete.checkouts.clone()
    }

    /// Where `terraform init` puts what it downloads for this root.
    pub fn data_folder(&self, root: &Path) -> PathBuf {
        let name = self.overrides.data_folder.as_deref();
        paths::absolute(root, name.unwrap_or(Path::new(".terraform")))
    }

    /// Whether an exclude matches this file or folder, or one above it.
    pub fn is_excluded(&self, path: &Path) -> bool {
        let state = &mut *self.state();
        // A config outside the repository that we work in has no say.
        if self.working_folder.starts_with(path) && self.is_top(state, path) {
            return false;
        }
        path.parent().is_some_and(|folder| self.folder(state, folder).complete.excludes(path))
    }

    /// The folder that modules in `folder` cannot reach out of. Without git that is the whole file
    /// system, since `../modules` may well lie above the working folder.
    pub fn reach(&self, folder: &Path) -> Arc<Path> {
        let root = self.git_root(&mut self.state(), folder);
        root.unwrap_or_else(|| folder.ancestors().last().unwrap_or(folder).into())
    }

    pub fn git_root_of(&self, path: &Path) -> Option<Arc<Path>> {
        self.git_root(&mut self.state(), path)
    }

    /// Whether a link takes the folder out of the git repository that it seems to be in.
    pub fn is_link_to_outside(&self, vfs: &dyn Vfs, folder: &Path) -> bool {
        [folder.parent().unwrap_or(folder), &self.working_folder]
            .into_iter()
            .any(|from| !Confined::new(vfs, &self.reach(from), folder).admits(folder))
    }

    /// Looks at what came up in the configs that have been read so far.
    pub fn with_log<T>(&self, look: impl FnOnce(&ConfigLog) -> T) -> T {
        look(&self.state().log)
    }

    pub fn own_rule_ids(&self) -> Vec<RuleId> {
        self.own_rules().iter().map(|rule| rule.id.clone()).collect()
    }

    /// Every team's rules that have been loaded so far, in the order of their files.
    pub fn own_rules(&self) -> Vec<Arc<Rule>> {
        let state = self.state();
        let mut books: Vec<_> = state.folders.values().map(|it| &it.complete.own_rules).collect();
        books.sort_unstable_by_key(|book| Arc::as_ptr(book));
        books.dedup_by_key(|book| Arc::as_ptr(book));
        let mut rules: Vec<_> = books.into_iter().flat_map(|book| book.rules()).cloned().collect();
        rules.sort_by(|a, b| a.file.path.cmp(&b.file.path));
        rules
    }

    fn git_root(&self, state: &mut State, folder: &Path) -> Option<Arc<Path>> {
        if let Some(known) = state.git_roots.get(folder) {
            return known.clone();
        }
        let root = match self.vfs.kind(&folder.join(".git")) {
            Some(_) => Some(folder.into()),
            None => folder.parent().and_then(|parent| self.git_root(state, parent)),
        };
        state.git_roots.insert(folder.to_path_buf(), root.clone());
        root
    }

    fn repository_root(&self, state: &mut State, folder: &Path) -> PathBuf {
        self.git_root(state, folder).as_deref().unwrap_or(&self.working_folder).to_path_buf()
    }

    /// Whether the search for configs ends in this folder.
    fn is_top(&self, state: &mut State, folder: &Path) -> bool {
        match self.git_root(state, folder) {
            Some(root) => *root == *folder,
            None => self.working_folder.starts_with(folder),
        }
    }

    fn folder(&self, state: &mut State, path: &Path) -> Folder {
        if let Some(known) = state.folders.get(path) {
            return known.clone();
        }
        let parent = path.parent().filter(|_| !self.is_top(state, path));
        let above = parent.map(|parent| self.folder(state, parent));
        let folder = match (self.config_in(path, above.as_ref()), above) {
            (None, Some(above)) if !self.varies_by_folder(&above.configured) => above,
            (config, above) => self.configure(state, path, config, above),
        };
        state.folders.insert(path.to_path_buf(), folder.clone());
        folder
    }

    fn varies_by_folder(&self, settings: &Settings) -> bool {
        matches!(self.overrides.configs, Configs::Only(_))
            || !settings.environments.is_empty()
            || !settings.module_var_files.is_empty()
            || self.overrides.exported_inputs.iter().any(|it| matches!(it, VariableInput::File(_)))
    }

    fn config_in(&self, folder: &Path, above: Option<&Folder>) -> Option<(PathBuf, Tool)> {
        if self.overrides.configs != Configs::Nearest
            || above.is_some_and(|above| above.configured.excludes(folder))
        {
            return None;
        }
        let existing = |path| Some(path).filter(|path: &PathBuf| self.vfs.kind(path).is_some());
        let [own, for_tflint @ ..] = CONFIG_NAMES;
        if let Some(own) = existing(folder.join(own)) {
            return Some((own, Tool::Terravet));
        }
        let found = match &self.overrides.tflint_config {
            _ if above.is_some_and(|above| above.has_own_config) => None,
            Some(path) if path.is_absolute() => above.is_none().then(|| path.clone()),
            Some(path) => existing(paths::absolute(folder, path)),
            None => for_tflint.iter().find_map(|name| existing(folder.join(name))),
        };
        found.map(|path| (path, Tool::Tflint))
    }

    fn configure(
        &self,
        state: &mut State,
        path: &Path,
        config: Option<(PathBuf, Tool)>,
        above: Option<Folder>,
    ) -> Folder {
        // TFLint's configs neither inherit nor mix with ours.
        let above = above.filter(|above| above.has_own_config || config.is_none());
        let has_own_config = match &config {
            Some((_, tool)) => *tool == Tool::Terravet,
            None => above.as_ref().is_some_and(|above| above.has_own_config),
        };
        let mut settings = match above {
            Some(above) => Settings { environments: Vec::new(), ..(*above.configured).clone() },
            None => self.starting_settings(state, path),
        };
        if let Some((config, tool)) = config {
            let remarks =
                config::apply(&*self.vfs, (&config, tool), &mut settings, &state.log.sources);
            if !(remarks.mistakes.is_empty() && remarks.notices.is_empty()) {
                state.held_back.insert(path.to_path_buf(), remarks);
            }
        }
        let complete = Arc::new(self.with_overrides(state, path, settings.clone()));
        Folder { configured: Arc::new(settings), has_own_config, complete }
    }

    fn starting_settings(&self, state: &mut State, path: &Path) -> Settings {
        let bare = state.bare.get_or_insert_with(|| {
            let mut bare = Settings { registry: Registry::embedded(), ..Settings::default() };
            let (folders, sources) = (&self.overrides.rule_folders, &state.log.sources);
            let remarks = config::share_rules(&*self.vfs, folders, &mut bare, sources);
            state.log.add(remarks);
            bare
        });
        let mut settings = bare.clone();
        if let Configs::Only(config) = &self.overrides.configs {
            settings.repository_root = self.repository_root(state, &self.working_folder);
            let only = state.only.get_or_insert_with(|| {
                let remarks = config::apply(
                    &*self.vfs,
                    (config, Tool::Either),
                    &mut settings,
                    &state.log.sources,
                );
                state.log.add(remarks);
                Arc::new(settings)
            });
            settings = Settings::clone(only);
        }
        let repository_root = self.repository_root(state, path);
        let git_ignores = state.git_ignores.entry(repository_root.clone());
        let git_ignores = git_ignores.or_insert_with_key(|root| Arc::new(GitIgnores::new(root)));
        Settings { repository_root, git_ignores: Arc::clone(git_ignores), ..settings }
    }

    fn with_overrides(&self, state: &State, folder: &Path, mut settings: Settings) -> Settings {
        let Overrides {
            configs,
            tflint_config: _,
            choices,
            rule_folders: _,
            dialect,
            provider_versions,
            environment_variables,
            data_folder: _,
            exported_inputs,
            inputs,
            workspace,
            shows_private_values,
            outlasts_edits: _,
            is_for_changes,
        } = self.overrides.clone();
        if let (Configs::Only(config), Some(only)) = (configs, &state.only) {
            let is_its_module = config.parent() == Some(folder);
            settings.environments =
                if is_its_module { only.environments.clone() } else { Vec::new() };
        }
        let files = settings.module_var_files.iter().map(|name| paths::absolute(folder, name));
        let repository = Confined::new(&*self.vfs, &settings.repository_root, folder);
        let files = files.filter(|file| repository.kind(file) == Some(EntryKind::File));
        let exported = exported_inputs.into_iter().filter_map(|input| match input {
            VariableInput::File(name) => {
                let file = paths::absolute(folder, name);
                (self.vfs.kind(&file) == Some(EntryKind::File)).then_some(VariableInput::File(file))
            }
            assignment => Some(assignment),
        });
        let configured = files.map(VariableInput::File).chain(settings.inputs);
        settings.inputs = configured.chain(exported).chain(inputs).collect();
        settings.workspace = workspace;
        if is_for_changes {
            settings.excludes.clear();
            settings.selection.keep_only_named();
        }
        settings.selection.add(choices);
        settings.dialect = dialect.or(settings.dialect);
        settings.environment_variables = environment_variables;
        settings.shows_private_values = shows_private_values;
        provider_versions.into_iter().for_each(|pinned| settings.pin_provider(pinned));
        settings
    }
}
