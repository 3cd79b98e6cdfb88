//! The edits that carry code over to a successor. They come from the text alone, so they work on
//! expressions as well as on literals.

mod comments;
mod layout;
mod members;
mod moves;
mod reads;
mod shapes;
mod types;
mod values;

use rustc_hash::FxHashMap;

pub(crate) use self::comments::with_own_comments;
use self::members::Holder;
use crate::diagnostic::Edit;
use crate::module::ParsedFile;
use crate::rule_files::successors::{Change, Conversion, Step};
use crate::schema::Kind;
use crate::source::{Span, Str};
use crate::syntax::{Block, ExprKind};

/// What one place needs.
pub(crate) struct Rewrite {
    /// The name that is outdated.
    pub at: Span,
    /// In one file, but for a type's new name. `None` where it is left to be done by hand.
    pub edits: Option<Vec<Edit>>,
}

/// A top-level block.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub file: &'a ParsedFile,
    pub block: &'a Block,
    pub kind: Kind,
}

/// One module's files. JSON has no place here, since its escapes make edits unreliable.
pub(crate) struct Code<'a> {
    pub subjects: Vec<Subject<'a>>,
    files: &'a [ParsedFile],
    /// By the kind, the type and the name of what is read.
    reads: FxHashMap<(Kind, &'a str, &'a str), Vec<reads::Read<'a>>>,
}

impl<'a> Subject<'a> {
    fn label(self, index: usize) -> &'a str {
        self.block.labels.get(index).map_or("", |label| &label.text)
    }

    /// A provider's local name, or a call's source.
    pub fn type_name(self) -> &'a str {
        match self.kind {
            Kind::Module => self
                .block
                .body
                .attribute("source")
                .and_then(|it| it.value.as_str())
                .unwrap_or_default(),
            _ => self.label(0),
        }
    }

    pub fn provider_name(self) -> Option<&'a str> {
        match (self.kind, self.block.body.attribute("provider").map(|it| &it.value.kind)) {
            (Kind::Module, _) => None,
            (Kind::Provider, _) => Some(self.label(0)),
            (_, Some(ExprKind::Reference(name, _))) => Some(&name.text),
            _ => self.label(0).split('_').next(),
        }
    }

    fn key(self) -> (Kind, &'a str, &'a str) {
        match self.kind {
            Kind::Module | Kind::Provider => (self.kind, "", self.label(0)),
            _ => (self.kind, self.label(0), self.label(1)),
        }
    }

    fn holder(self) -> Holder<'a> {
        Holder::Body { block: self.block, dynamic: None }
    }
}

impl<'a> Code<'a> {
    pub fn new(files: &'a [ParsedFile]) -> Self {
        let editable = || files.iter().filter(|file| !file.is_json() && !file.tree.is_incomplete);
        let blocks =
            editable().flat_map(|file| file.tree.body.blocks.iter().map(move |it| (file, it)));
        let subject = |(file, block): (_, &'a std::sync::Arc<Block>)| {
            Some(Subject { file, block, kind: Kind::from_keyword(&block.keyword.text)? })
        };
        Self {
            subjects: blocks.filter_map(subject).collect(),
            files,
            reads: reads::index(editable()),
        }
    }

    /// Of the references to what the step changes, and of the subject's `ignore_changes`.
    pub fn rewrite_reads(&self, subject: Subject<'a>, step: &Step) -> Vec<Rewrite> {
        // A module's outputs are not its inputs, whatever their names.
        if subject.kind == Kind::Module
            && !matches!(step.change, Change::Read { .. } | Change::ByHand(_))
        {
            return Vec::new();
        }
        let own = self.reads.get(&subject.key()).into_iter().flatten().copied();
        own.chain(reads::ignored(subject)).filter_map(|read| read.rewrite(step)).collect()
    }

    /// Of the subject's own block.
    pub fn rewrite(&self, subject: Subject<'a>, step: &Step) -> Vec<Rewrite> {
        let (text, path) = (&*subject.file.source, &step.path);
        if path.is_empty() {
            return Vec::from_iter(types::rewrite(self, subject, &step.change));
        }
        let (parents, name) = path.rsplit_once('.').unwrap_or(("", path));
        let mut all = Vec::new();
        for chain in members::chains(subject.holder(), parents) {
            let Some(&holder) = chain.last() else { continue };
            let found = holder.members(name);
            let each = |edits: &dyn Fn(&members::Member<'a>) -> Option<Vec<Edit>>| {
                found
                    .iter()
                    .map(|it| Rewrite { at: it.name(text), edits: edits(it) })
                    .collect::<Vec<_>>()
            };
            all.extend(match &step.change {
                Change::Move { to, value } => {
                    let moving = moves::Move {
                        code: self,
                        file: subject.file,
                        text,
                        chain: &chain,
                        from: path,
                        to,
                        value,
                    };
                    found.iter().filter_map(|member| moving.rewrite(member)).collect()
                }
                Change::Drop => each(&|it| Some(vec![layout::dropping(subject.file, it.span())])),
                // An argument may have taken the block's name.
                Change::DropIfEmpty
                    if matches!(found[..], [members::Member::Value { .. }])
                        && subject.kind != Kind::Module =>
                {
                    Vec::new()
                }
                Change::DropIfEmpty => each(&|it| {
                    it.is_empty().then(|| vec![layout::dropping(subject.file, it.span())])
                }),
                Change::Object => Vec::from_iter(shapes::object(text, &found)),
                Change::List => shapes::list(text, &found),
                Change::Default(was) => Vec::from_iter(moves::default(subject, holder, name, was)),
                Change::ByHand(_) => each(&|_| None),
                Change::Read { .. } | Change::Type { .. } => Vec::new(),
            });
        }
        all
    }

    fn is_never_null(&self, variable: &Str) -> bool {
        let blocks = self.files.iter().flat_map(|file| file.tree.body.blocks_named("variable"));
        let mut own =
            blocks.filter(|block| block.labels.first().is_some_and(|it| it.text == *variable));
        own.any(|it| {
            it.body
                .attribute("nullable")
                .is_some_and(|it| matches!(it.value.kind, ExprKind::Bool(false)))
        })
    }
}

/// What to do, as a line of help.
pub(crate) fn advice(Step { path, change, .. }: &Step) -> String {
    match change {
        Change::Move { to, value: Conversion::Attribute(old, new) } if to == path => {
            format!("see that it is given the resource's `{new}`, and not its `{old}`")
        }
        Change::Move { to, .. } if to == path => "it takes its value in another form".to_owned(),
        Change::Move { to, value: Conversion::None } | Change::Read { to } => {
            format!("use `{to}` instead")
        }
        Change::Move { to, value: Conversion::Negation } => {
            format!("use `{to}` instead, which says the opposite")
        }
        Change::Move { to, value: Conversion::Attribute(old, new) } => {
            format!("use `{to}` instead, with the resource's `{new}` in place of its `{old}`")
        }
        Change::Move { to, .. } => {
            format!("use `{to}` instead, which takes the value in another form")
        }
        Change::Drop => "remove it, as it had no effect".to_owned(),
        Change::DropIfEmpty => "move what it holds, and remove it".to_owned(),
        Change::Object => format!("write `{path} = {{ ... }}`"),
        Change::List => format!("write `{path} = [{{ ... }}]`"),
        Change::Default(was) => format!("the default of `{path}` is no longer `{was}`"),
        Change::Type { to, can_move: true } => format!("use `{to}` instead, with a `moved` block"),
        Change::Type { to, .. } => {
            format!(
                "use `{to}` instead; a resource cannot be moved there, so forget it with `removed` and then `import` it"
            )
        }
        Change::ByHand(steps) => steps.clone(),
    }
}
