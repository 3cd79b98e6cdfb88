//! Files that are no module of their own. One that is linked into others is judged by where it
//! lands, and a template's placeholders are not judged at all.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::checks;
use crate::diagnostic::{Diagnostic, Message, RuleId, Unchecked};
use crate::memo::Memo;
use crate::module::{self, ParsedFile};
use crate::project::{
    Files, Group, LinkedFile, Links, LoadedModule, Project, Reference, Subject, each_site,
    has_placeholder, is_named_by_generator, whole_code,
};
use crate::settings::Resolver;
use crate::source::{FileId, Sources, Span, Vfs};
use crate::syntax::ExprKind;

/// Where the declarations that a module uses start, and the references that it answers, by file.
/// `None` if it was not seen whole.
type UsedIn = Option<Arc<FxHashMap<PathBuf, Vec<u32>>>>;

/// What the groups of one run share.
pub(crate) struct Fragments<'a> {
    checked: FxHashSet<PathBuf>,
    links: Links<'a>,
    by_folder: Memo<PathBuf, UsedIn>,
    /// The same for all the modules that hold a file, by its real path.
    by_file: Memo<PathBuf, Option<Arc<FxHashSet<u32>>>>,
}

fn says_unused(diagnostic: &Diagnostic) -> bool {
    [RuleId::UNUSED_DECLARATION, RuleId::UNUSED_REQUIRED_PROVIDER].contains(&diagnostic.rule)
}

/// Whether it would be another finding, or none, with the file in another folder.
fn rests_on_folder(diagnostic: &Diagnostic) -> bool {
    let spans_files = || diagnostic.places().any(|place| place.file != diagnostic.span.file);
    diagnostic.rests_on_absence
        || diagnostic.rule == RuleId::MISSING_FILE
        || (diagnostic.rule == RuleId::DUPLICATE_DEFINITION && spans_files())
}

impl<'a> Fragments<'a> {
    pub fn new(groups: &[Group], settings: &'a Resolver) -> Self {
        let targets = groups.iter().flat_map(|group| &group.targets);
        Self {
            checked: targets.map(|target| target.folder.clone()).collect(),
            links: Links::new(settings),
            by_folder: Memo::default(),
            by_file: Memo::default(),
        }
    }

    /// Drops the findings that take such a file for more than it is, and says what that leaves
    /// unchecked.
    pub(super) fn settle(
        &self,
        project: &Project<'_>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Unchecked> {
        let owners: FxHashMap<FileId, _> = project
            .ids()
            .flat_map(|id| project[id].files.iter().map(move |file| (file.source.id, (id, file))))
            .collect();
        let (mut linked, mut stores) = (FxHashMap::default(), FxHashMap::default());
        let mut unchecked = Vec::new();
        diagnostics.retain(|diagnostic| {
            let Some(&(id, file)) = owners.get(&diagnostic.span.file) else { return true };
            let (loaded, path) = (&project[id], &file.source.path);
            if is_about_placeholder(loaded, file, diagnostic) {
                unchecked.push(Unchecked::UnreadFile { path: path.clone() });
                return false;
            }
            if !rests_on_folder(diagnostic) {
                return true;
            }
            let (vfs, root) = (project.files.vfs, &loaded.settings.repository_root);
            let shared = linked.entry(file.source.id);
            let shared = shared.or_insert_with(|| self.links.find(vfs, &loaded.settings, path));
            let Some(shared) = shared else { return true };
            let holds_everywhere = || {
                let used = self.used_anywhere(vfs, root, shared);
                used.is_some_and(|used| !used.contains(&diagnostic.span.start))
            };
            if says_unused(diagnostic) {
                return holds_everywhere();
            }
            let is_called =
                || project.ids().any(|it| project[it].loaded_callees().any(|it| it == id));
            let is_store = || self.only_stores_fragments(project, loaded) && !is_called();
            if !*stores.entry(id).or_insert_with(is_store) {
                return true;
            }
            if matches!(diagnostic.message, Message::Undeclared { .. }) && holds_everywhere() {
                return true;
            }
            let mut landings = shared.names.iter().filter_map(|name| name.parent());
            if !landings.any(|folder| folder != loaded.folder && self.checked.contains(folder)) {
                unchecked.push(Unchecked::Fragment { path: path.clone() });
            }
            false
        });
        unchecked
    }

    /// Whether most of a folder's files are there to be linked to, and nothing says that it is
    /// applied as well.
    fn only_stores_fragments(&self, project: &Project<'_>, loaded: &LoadedModule) -> bool {
        let vfs = project.files.vfs;
        let is_linked_to = |file: &&ParsedFile| {
            let path = &file.source.path;
            vfs.read_link(path).is_none() && self.links.find(vfs, &loaded.settings, path).is_some()
        };
        let (lent, own): (Vec<_>, Vec<_>) = loaded.files.iter().partition(is_linked_to);
        let backend = loaded.module.backend.as_ref().map(|block| block.span.file);
        lent.len() >= own.len()
            && loaded.lock_file.is_none()
            && !own.iter().any(|file| Some(file.source.id) == backend)
    }

    fn used_anywhere(
        &self,
        vfs: &dyn Vfs,
        root: &Path,
        file: &LinkedFile,
    ) -> Option<Arc<FxHashSet<u32>>> {
        self.by_file.get(file.real.clone(), || {
            let mut used = FxHashSet::default();
            for name in &file.names {
                let folder = name.parent()?;
                let in_folder = self.by_folder.get(folder.into(), || used_in(vfs, root, folder))?;
                used.extend(in_folder.get(name).into_iter().flatten());
            }
            Some(Arc::new(used))
        })
    }
}

/// Reads the module afresh, since it may belong to another group or to none.
fn used_in(vfs: &dyn Vfs, root: &Path, folder: &Path) -> UsedIn {
    let sources = Sources::default();
    let files = Files::new(vfs, &sources);
    let code = whole_code(&files, root, folder)?;
    let mut by_file: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for span in checks::used_declarations(&code).into_iter().chain(answered(&code, &files)) {
        by_file.entry(sources.get(span.file)?.path.clone()).or_default().push(span.start);
    }
    Some(Arc::new(by_file))
}

/// The references in a module's files that it declares, or that Terragrunt may.
fn answered(code: &[ParsedFile], files: &Files<'_>) -> Vec<Span> {
    let unit = code.first().map(|file| file.source.path.with_file_name("terragrunt.hcl"));
    let may_get_more = unit.is_some_and(|path| files.vfs.kind(&path).is_some());
    let module = module::decode(code, &mut Vec::new());
    let mut found = Vec::new();
    each_site(&module, &mut |expr, _| {
        expr.walk(&mut |inner, _| {
            let ExprKind::Reference(root, steps) = &inner.kind else { return };
            let is_declared = match Reference::read(root, steps).subject {
                Subject::Variable(name) => module.variables.contains_key(&name.text),
                Subject::Local(name) => module.locals.contains_key(&name.text),
                Subject::Call(name) => module.calls.contains_key(&name.text),
                Subject::Resource { kind, type_name, name } => {
                    module.resource(kind, &type_name.text, &name.text).is_some()
                }
                _ => false,
            };
            found.extend((is_declared || may_get_more).then_some(inner.span));
        });
    });
    found
}

/// A placeholder inside quotes parses, so only the files around it show it for what it is.
fn is_about_placeholder(loaded: &LoadedModule, file: &ParsedFile, finding: &Diagnostic) -> bool {
    has_placeholder(file.source.slice(finding.span))
        && finding.rule != RuleId::SYNTAX_ERROR
        && (loaded.files.iter().any(|it| it.tree.is_template)
            || is_named_by_generator(&loaded.folder))
}
