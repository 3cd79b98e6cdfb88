//! References to an argument or an attribute that has a successor, `ignore_changes` included.

use rustc_hash::FxHashMap;

use super::{Rewrite, Subject, layout, values};
use crate::diagnostic::Edit;
use crate::module::ParsedFile;
use crate::module::each_reference;
use crate::project::{self, Reference};
use crate::rule_files::successors::{Change, Conversion, Step};
use crate::schema::Kind;
use crate::source::Span;
use crate::syntax::{self, Body, Expr, ExprKind, Name, StepKind};

#[derive(Clone, Copy)]
pub(super) struct Read<'a> {
    pub file: &'a ParsedFile,
    pub expr: &'a Expr,
    /// The type's name, where a resource or a data source is read.
    pub type_name: Option<&'a Name>,
    /// In `ignore_changes`, the path starts at this name.
    root: Option<&'a Name>,
    steps: &'a [syntax::Step],
}

type Index<'a> = FxHashMap<(Kind, &'a str, &'a str), Vec<Read<'a>>>;

pub(super) fn index<'a>(files: impl Iterator<Item = &'a ParsedFile>) -> Index<'a> {
    let mut index = Index::default();
    for file in files {
        // Those two name what the state holds, and not the code.
        let blocks = file
            .tree
            .body
            .blocks
            .iter()
            .filter(|it| !matches!(&*it.keyword.text, "moved" | "removed"));
        let mut bodies: Vec<&Body> = blocks.map(|block| &block.body).collect();
        while let Some(body) = bodies.pop() {
            bodies.extend(body.blocks.iter().map(|block| &block.body));
            for attribute in &body.attributes {
                each_reference(&attribute.value, |expr, root, steps| {
                    let Reference { subject, rest, .. } = Reference::read(root, steps);
                    let (key, type_name) = match subject {
                        project::Subject::Resource { kind, type_name, name } => {
                            ((kind, &*type_name.text, &*name.text), Some(type_name))
                        }
                        project::Subject::Call(name) => ((Kind::Module, "", &*name.text), None),
                        _ => return,
                    };
                    index.entry(key).or_default().push(Read {
                        file,
                        expr,
                        type_name,
                        root: None,
                        steps: rest,
                    });
                });
            }
        }
    }
    index
}

pub(super) fn ignored<'a>(subject: Subject<'a>) -> impl Iterator<Item = Read<'a>> {
    let lists = subject
        .block
        .body
        .blocks_named("lifecycle")
        .filter_map(|it| it.body.attribute("ignore_changes"));
    let entries = lists
        .flat_map(|list| if let ExprKind::Tuple(all) = &list.value.kind { &**all } else { &[] });
    entries.filter_map(move |expr| {
        let ExprKind::Reference(root, steps) = &expr.kind else { return None };
        Some(Read { file: subject.file, expr, type_name: None, root: Some(root), steps })
    })
}

impl Read<'_> {
    pub fn rewrite(self, step: &Step) -> Option<Rewrite> {
        let text = &*self.file.source;
        let from: Vec<_> = step.path.split_terminator('.').collect();
        let names: Vec<_> = self
            .root
            .into_iter()
            .chain(self.steps.iter().filter_map(syntax::Step::attribute))
            .collect();
        let names = names
            .get(..from.len())
            .filter(|names| names.iter().zip(&from).all(|(a, b)| a.text == *b))?;
        let at = names.last()?.span;
        let edits = match &step.change {
            Change::Move { to, .. } if *to == step.path => return None,
            Change::Move { to, value } => self.moved(names, to, value),
            Change::Read { to } => self.moved(names, to, &Conversion::None),
            Change::Drop | Change::DropIfEmpty if self.root.is_some() => {
                Some(vec![layout::removal(text, self.expr.span)])
            }
            Change::Drop | Change::DropIfEmpty | Change::ByHand(_) => None,
            Change::Object => {
                let next = self.steps.iter().find(|it| it.span.start >= at.end)?;
                let is_first = matches!(text.slice(next.span), "[0]" | ".0");
                Some(vec![is_first.then(|| Edit { span: next.span, text: String::new() })?])
            }
            Change::List | Change::Default(_) | Change::Type { .. } => return None,
        };
        Some(Rewrite { at, edits })
    }

    fn moved(self, names: &[&Name], to: &str, conversion: &Conversion) -> Option<Vec<Edit>> {
        let to: Vec<_> = to.split('.').collect();
        let shared = names.iter().zip(&to).take_while(|(a, b)| a.text == **b).count();
        let shared = shared.min(names.len() - 1).min(to.len() - 1);
        let span = names.get(shared)?.span.to(names.last()?.span);
        let renamed = Edit { span, text: to.get(shared..)?.join("[0].") };
        if self.root.is_some() || *conversion == Conversion::None {
            return Some(vec![renamed]);
        }
        let has_splat = self
            .steps
            .iter()
            .any(|it| matches!(it.kind, StepKind::Splat | StepKind::AttributeSplat));
        (!has_splat && span.end == self.expr.span.end).then_some(())?;
        let start = self.file.source.slice(Span { end: span.start, ..self.expr.span });
        let text = values::read_back(&format!("{start}{}", renamed.text), conversion)?;
        Some(vec![Edit { span: self.expr.span, text }])
    }
}
