//! Nested blocks: their names, and how many of each there are.

use super::object_blocks::object_of;
use super::view::Standing;
use super::{Checker, Path, StandIns, View};
use crate::diagnostic::{Diagnostic, Message, Need, Owner, RuleId};
use crate::instances::{Arguments, NestedBlock};
use crate::schema::{BlockSchema, Kind, Member, Nesting, Shape};

fn as_block(member: &Member) -> Option<&BlockSchema> {
    if let Shape::Block(block) = &member.shape { Some(block) } else { None }
}

fn most(block: &BlockSchema) -> Option<usize> {
    if block.nesting == Nesting::Single { Some(1) } else { block.max.map(|max| max as usize) }
}

impl Checker<'_> {
    pub(super) fn block(
        &mut self,
        view: &View<'_>,
        parent: &Arguments,
        block: &NestedBlock,
        path: &Path<'_>,
    ) {
        let (name, span) = (block.name.as_str(), block.name_span);
        let Standing { present, read_only, member, .. } = view.standing(name);
        let Some(member) = member.filter(|_| view.holds_now(present)) else {
            return self.unknown_name(view, parent, (name, span), None, path);
        };
        let takes_blocks = view.samples_where(name, |member| {
            as_block(member).is_some() || object_of(member).is_some()
        });

        let refusal = if let Some(evidence) = view.judge(read_only, false) {
            Some(evidence.attach(super::read_only(name, span)))
        } else if let Some(evidence) = view.judge(!takes_blocks, false) {
            let diagnostic = Diagnostic::new(
                RuleId::UNKNOWN_ARGUMENT,
                span,
                format!("`{name}` is an argument, not a block"),
            );
            Some(evidence.attach(diagnostic.help(format!("write `{name} = ...`"))))
        } else if block.label.is_some()
            && as_block(member).is_some_and(|schema| schema.nesting != Nesting::Map)
        {
            Some(Diagnostic::new(
                RuleId::INVALID_STRUCTURE,
                block.body.header,
                format!("a `{name}` block takes no label"),
            ))
        } else {
            None
        };
        if let Some(refusal) = refusal {
            return if self.checks_names {
                self.report(refusal)
            };
        }
        if member.deprecation.is_some() {
            self.deprecation(view, member.deprecation.as_ref(), name, span, &path.to(name), None);
        }
        match view.inside(name) {
            Some(inner) => self.body(&inner, &block.body, &Path { name, parent: Some(path) }),
            None => self.object_block(view, block),
        }
    }

    pub(super) fn block_counts(
        &mut self,
        view: &View<'_>,
        body: &Arguments,
        path: &Path<'_>,
        stand_ins: &StandIns<'_>,
    ) {
        let is_limited =
            |block: &BlockSchema| block.min > 0 || (body.blocks.len() > 1 && most(block).is_some());
        for (name, schema) in view.current_members().filter_map(|member| {
            Some((&member.name, as_block(member).filter(|block| is_limited(block))?))
        }) {
            let certain = || body.blocks_named(name).filter(|block| block.is_certain);
            let count = certain().count();
            let is_exact = body.blocks_named(name).all(|block| block.is_certain);
            // Equal blocks of a set count as one.
            let is_too_many = |block: &BlockSchema| {
                most(block).is_some_and(|most| count > most)
                    && (block.nesting != Nesting::Set || differ(certain()))
            };
            let is_too_few = |block: &BlockSchema| is_exact && count < block.min as usize;
            let plural = |count| if count == 1 { "block" } else { "blocks" };
            let diagnostic = if let Some((limit, extra)) = most(schema)
                .filter(|_| is_too_many(schema))
                .and_then(|most| Some((most, certain().nth(most)?)))
            {
                let message = format!(
                    "`{}` takes at most {limit} `{name}` {}, but has {count}",
                    path.name,
                    plural(limit)
                );
                let diagnostic = Diagnostic::new(RuleId::BLOCK_COUNT, extra.body.header, message);
                let others =
                    certain().take(1).filter(|first| first.body.header != extra.body.header);
                others.fold(diagnostic, |diagnostic, first| {
                    diagnostic.label(first.body.header, "the first is here")
                })
            } else if is_too_few(schema)
                && body.attribute(name).is_none()
                && !stand_ins.explain(name)
                && !self.may_stay_empty(body, path)
            {
                match schema.min {
                    1 => Diagnostic::new(
                        RuleId::MISSING_ARGUMENT,
                        body.header,
                        Message::lacks(Owner::Named(path.name.into()), Need::Block(name.clone())),
                    )
                    .lacking([name.as_str()]),
                    min => Diagnostic::new(
                        RuleId::BLOCK_COUNT,
                        body.header,
                        format!(
                            "`{}` needs at least {min} `{name}` blocks, but has {count}",
                            path.name
                        ),
                    )
                    .lacking([name.as_str()]),
                }
            } else {
                continue;
            };
            let rejecting = view.samples_where(name, |member| {
                as_block(member).is_some_and(|block| is_too_many(block) || is_too_few(block))
            });
            let limit = if is_too_many(schema) { schema.max } else { Some(schema.min) };
            let evidence = match limit {
                Some(2..) => view.judge_limit(name, rejecting),
                _ => view.judge_lack(rejecting),
            };
            if let Some(evidence) = evidence {
                self.report(evidence.attach(diagnostic));
            }
        }
    }

    /// Terraform does not validate an empty provider block, which only names a configuration.
    fn may_stay_empty(&self, body: &Arguments, path: &Path<'_>) -> bool {
        self.instance.kind == Kind::Provider
            && path.parent.is_none()
            && body.attributes.is_empty()
            && body.blocks.is_empty()
    }
}

/// Whether each block surely differs from the one before it.
fn differ<'a>(blocks: impl Iterator<Item = &'a NestedBlock>) -> bool {
    let blocks: Vec<_> = blocks.map(|block| &block.body).collect();
    blocks.iter().zip(blocks.iter().skip(1)).all(|(a, b)| {
        let differs = |argument: &crate::instances::Argument| {
            b.attribute(&argument.name)
                .is_none_or(|other| argument.value.equals(&other.value) == Some(false))
        };
        a.attributes.iter().any(differs) || a.blocks.len() != b.blocks.len()
    })
}
