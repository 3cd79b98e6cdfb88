//! The reasons for which a rename does not go ahead.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::lsp::index::{Hinders, Index, Obstacle, Role, Sort, Symbol};
use crate::lsp::kept::Snapshot;
use crate::module;
use crate::project::Terragrunt;
use crate::source::{Git, Span, is_name_part, paths};

pub(super) struct Review<'a> {
    pub snapshot: &'a Snapshot,
    pub symbol: &'a Symbol,
    pub root: PathBuf,
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text.get(..at).unwrap_or_default().ends_with(is_name_part)
            && !text.get(at + word.len()..).unwrap_or_default().starts_with(is_name_part)
    })
}

impl<'a> Review<'a> {
    pub fn new(snapshot: &'a Snapshot, symbol: &'a Symbol, asked_in: &Path) -> Self {
        Self {
            snapshot,
            symbol,
            root: snapshot.settings().for_file(asked_in).repository_root.clone(),
        }
    }

    fn index(&self) -> &'a Index {
        self.snapshot.index()
    }

    /// Names a place, and never quotes it.
    pub fn place(&self, span: Span) -> String {
        let Some(source) = self.snapshot.file_of(span) else {
            return "a flag, the environment or generated code".to_owned();
        };
        let name = paths::relative(&self.root, &source.path);
        if span.start == 0 {
            format!("`{name}`")
        } else {
            format!("`{name}:{}`", source.line_of(span.start))
        }
    }

    /// What holds whatever the new name is.
    pub fn of_old_name(&self) -> Result<(), String> {
        let (index, symbol) = (self.index(), self.symbol);
        if matches!(symbol.sort, Sort::UnitLocal | Sort::Dependency) {
            return Err("any other file of Terragrunt's may read it".to_owned());
        }
        if index.foreign.contains(&symbol.home) || !symbol.home.starts_with(&self.root) {
            return Err("its module is not a part of this repository".to_owned());
        }
        if let Some(obstacle) = index.obstacles.iter().find(|it| self.is_hindered_by(it)) {
            return Err(format!("{} {}", self.place(obstacle.span), obstacle.why));
        }
        if !index.is_declared(symbol) {
            return Err("it is not declared".to_owned());
        }
        if !self.snapshot.has_all_users_of(&symbol.home) {
            return Err("folders that are hidden or that git ignores are not searched".to_owned());
        }
        self.of_files()?;
        self.of_unseen_callers()?;
        if symbol.sort == Sort::Variable { self.of_scripts() } else { Ok(()) }
    }

    fn is_hindered_by(&self, Obstacle { home, hinders, span, .. }: &Obstacle) -> bool {
        let symbol = self.symbol;
        let is_here = match home {
            Some(home) => *home == symbol.home,
            None => self.index().deployed.contains(&symbol.home),
        };
        let source = self.snapshot.project().files.sources.get(span.file).filter(|_| is_here);
        let Some(text) = source.as_ref().map(|source| source.slice(*span)) else { return false };
        match hinders {
            Hinders::Every(sort) => *sort == symbol.sort,
            Hinders::One(sort, name) => *sort == symbol.sort && *name == symbol.name,
            // What was not read is empty, and UTF-16 is full of zeros.
            Hinders::Words => {
                text.is_empty() || text.contains('\0') || has_word(text, &symbol.name)
            }
            Hinders::Addresses => has_word(text, &symbol.to_string()),
        }
    }

    /// Each mention must be plain text in a file that an editor can save as it found it.
    fn of_files(&self) -> Result<(), String> {
        let files = self.snapshot.project().files;
        let parsed = files.all_parsed();
        let reached =
            parsed.iter().map(|it| &it.file.source.path).filter(|it| files.may_be_link(it));
        let is_link = |path: &&PathBuf| files.vfs.read_link(path).is_some();
        let targets: FxHashSet<_> =
            reached.filter(is_link).filter_map(|it| files.vfs.resolve(it)).collect();
        for mention in
            self.index().of_symbol(self.symbol).iter().filter(|it| it.role != Role::History)
        {
            let Some(source) = self.snapshot.file_of(mention.span) else {
                return Err("code that Terragrunt generates names it".to_owned());
            };
            let why = if !source.path.starts_with(&self.root) {
                "is outside the repository"
            } else if is_link(&&source.path) || targets.contains(&source.path) {
                "is shared through a symbolic link"
            } else if !source.invalid_bytes.is_empty() {
                "is in a file that is not UTF-8"
            } else if source.path.metadata().is_ok_and(|it| it.permissions().readonly()) {
                "is in a file that is read-only"
            } else if source.slice(mention.span) != self.symbol.name {
                "spells it with an escape"
            } else {
                continue;
            };
            return Err(format!("{} {why}", self.place(mention.span)));
        }
        Ok(())
    }

    /// A syntax error may have swallowed a call's `source`, and a unit's may be computed.
    fn of_unseen_callers(&self) -> Result<(), String> {
        let (Symbol { home, sort, name }, files) = (self.symbol, self.snapshot.project().files);
        if !matches!(sort, Sort::Variable | Sort::Output) {
            return Ok(());
        }
        let folder = home.file_name().unwrap_or_default().to_string_lossy();
        for parsed in files.all_parsed().iter().filter(|it| it.file.tree.is_incomplete) {
            let (id, text) = (parsed.file.source.id, &parsed.file.source.text);
            if has_word(text, name) && has_word(text, &folder) {
                let place = self.place(Span::new(id, 0..0));
                return Err(format!("{place} could not be parsed in full, and may name it"));
            }
        }
        let index = self.index();
        let elsewhere = |home: &_| Symbol { home: Clone::clone(home), ..self.symbol.clone() };
        let units = self.snapshot.project().units.iter().filter(|unit| unit.module.is_none());
        let homes = units.map(|unit| unit.folder.as_path().into());
        match homes.filter_map(|it| index.of_symbol(&elsewhere(&it)).first()).next() {
            Some(mention)
                if Terragrunt::new(&[], &[]).may_use_unseen(
                    files.vfs,
                    self.snapshot.settings(),
                    home,
                ) =>
            {
                let place = self.place(mention.span);
                Err(format!("{place} names it, for a unit whose source may be this module"))
            }
            _ => Ok(()),
        }
    }

    /// Pipelines and scripts set the variables of a root module through the environment.
    fn of_scripts(&self) -> Result<(), String> {
        if !self.index().deployed.contains(&self.symbol.home) {
            return Ok(());
        }
        let word = format!("TF_VAR_{}", self.symbol.name);
        let search = ["grep", "-zlIwF", "--untracked", "-e", &word];
        let found = Git::find(&self.root).and_then(|git| git.paths(&search)).unwrap_or_default();
        match found.iter().find(|path| path.extension().is_none_or(|it| it != "md")) {
            Some(path) => Err(format!("`{}` has `{word}`", paths::relative(&self.root, path))),
            None => Ok(()),
        }
    }

    pub fn of_new_name(&self, renamed: &Symbol) -> Result<(), String> {
        let (index, name) = (self.index(), renamed.name.as_str());
        if !module::is_identifier(name) {
            let rule = "letters, digits, `_` and `-`, and starts with a letter or `_`";
            return Err(format!("a name has only {rule}"));
        }
        let mut of_calls = module::vocabulary(&["module"]).into_iter().map(|word| word.name);
        if renamed.sort == Sort::Variable
            && (module::RESERVED_VARIABLE_NAMES.contains(&name) || of_calls.any(|it| it == name))
        {
            return Err(format!("`{name}` is reserved in `module` blocks"));
        }
        let taken = index.of_symbol(renamed).iter().min_by_key(|it| it.role != Role::Declaration);
        if let Some(mention) = taken {
            let verb = match mention.role {
                Role::Declaration => "declares",
                Role::Use => "refers to",
                Role::Setting => "sets",
                Role::History => "moves",
            };
            return Err(format!("{} already {verb} `{renamed}`", self.place(mention.span)));
        }
        // A file that several modules take must go on meaning the same to the others.
        for mention in index.of_symbol(self.symbol).iter().filter(|it| it.role != Role::History) {
            let here =
                index.in_file(mention.span.file).iter().filter(|it| it.0.span == mention.span);
            for (_, other) in here.filter(|(_, other)| other != self.symbol) {
                let captured = Symbol { name: renamed.name.clone(), ..other.clone() };
                if index.foreign.contains(&other.home)
                    || index.is_declared(other)
                    || index.is_declared(&captured)
                {
                    let (place, home) =
                        (self.place(mention.span), paths::relative(&self.root, &other.home));
                    return Err(format!("{place} also serves `{home}`"));
                }
            }
        }
        Ok(())
    }
}
