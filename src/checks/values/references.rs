//! Arguments that are given another kind of thing than they want: an ARN for a name, one
//! resource's id for another's, or a reference that was left in quotes.

use std::sync::Arc;

use super::findings::{Finding, Topic};
use super::place::{Content, Place};
use super::world::World;
use crate::diagnostic::{
    Basis, Diagnostic, Doubt, Edit, Evidence, Fix, RuleId, Safety, Severity, listed,
};
use crate::instances::Instance;
use crate::rule_files::reference_kinds::{self, ReferenceKind, Typed, has_shape};
use crate::schema::{Kind, ProviderSource};
use crate::settings::Settings;
use crate::source::{Span, Str};
use crate::value::{InstanceId, Making, Marks, Outline, Piece, Value};

type Kinds = Vec<Arc<ReferenceKind>>;

struct Walk<'a, 'w> {
    world: &'w World<'a>,
    instance: &'a Instance,
    provider: &'w ProviderSource,
    /// Those of its type, and those of any.
    wanted: [Arc<[Typed]>; 2],
    found: Vec<Finding<'a>>,
}

pub(super) fn check<'a>(
    world: &World<'a>,
    settings: &Settings,
    instance: &'a Instance,
) -> Vec<Finding<'a>> {
    let provider = instance.provider.as_ref().filter(|_| instance.kind != Kind::Provider);
    let Some(provider) = provider.map(|it| &it.source) else { return Vec::new() };
    let wanted =
        [&*instance.type_name, "*"].map(|it| reference_kinds::wanted(provider, instance.kind, it));
    let mut walk = Walk { world, instance, provider, wanted, found: Vec::new() };
    walk.body(Place::of(instance), &mut String::new());
    let is_off = |name: &str| settings.selection.is_named_off(name);
    walk.found.retain(|it| !it.diagnostic.reviewed_rule.as_deref().is_some_and(is_off));
    walk.found
}

/// The nearest attribute on the value's way that has kinds, with its instance.
pub(super) fn source_of<'a>(
    world: &World<'a>,
    value: &Value,
) -> Option<(&'a Instance, Str, Kinds)> {
    let with_kinds = |id, path: &Str| {
        let instance = world.evaluation.instance(id)?;
        let kinds = given_by(instance, path);
        (!kinds.is_empty()).then(|| (instance, path.clone(), kinds))
    };
    let nested = value.origin.member().and_then(|_| attribute_path(world, value));
    (nested.and_then(|(id, path)| with_kinds(id, &path)))
        .or_else(|| value.origin.find_source(&|id, name| with_kinds(id, name?)))
}

/// What a value was read from: `id`, or `identity.principal_id` with the last name inside that.
pub(super) fn attribute_path(world: &World<'_>, value: &Value) -> Option<(InstanceId, Str)> {
    let (id, name) = value.origin.attribute()?;
    let Some(member) = value.origin.member() else { return Some((id, name.clone())) };
    let file = world.project.files.sources.get(member.file)?;
    Some((id, format!("{name}.{}", file.slice(member)).into()))
}

/// The kinds that an attribute gives at the user's version of its provider.
fn given_by(instance: &Instance, attribute: &str) -> Kinds {
    gifts(instance, |path| path == attribute).into_iter().map(|(_, kind)| kind).collect()
}

fn gifts(instance: &Instance, is_wanted: impl Fn(&str) -> bool) -> Vec<(Str, Arc<ReferenceKind>)> {
    let Some(provider) = &instance.provider else { return Vec::new() };
    let holds = |it: &&Typed| match (&it.versions, &provider.known) {
        (Some(versions), Some((_, selection))) => {
            selection.release().is_some_and(|it| versions.allows(it))
        }
        (versions, _) => versions.is_none(),
    };
    let all = [&*instance.type_name, "*"]
        .map(|it| reference_kinds::given(&provider.source, instance.kind, it));
    let kind = |it: &Typed| Some((it.path.clone(), reference_kinds::named(&it.kind)?));
    let rows = all.iter().flat_map(|it| &**it).filter(|it| is_wanted(&it.path));
    rows.filter(holds).filter_map(kind).collect()
}

/// One name may well be the same text as another.
fn may_be(wanted: &Kinds, given: &ReferenceKind) -> bool {
    wanted.iter().any(|kind| kind.name == given.name || (kind.is_name && given.is_name))
}

impl<'a> Walk<'a, '_> {
    fn body(&mut self, holder: Place<'a>, path: &mut String) {
        holder.members(None, &mut |member| {
            if member.value().is_some_and(|value| value.is_null() || value.is_blank()) {
                return;
            }
            let length = path.len();
            path.extend([if length == 0 { "" } else { "." }, member.name]);
            match member.content {
                Content::Body(_) => self.body(member, path),
                Content::Part(..) => self.argument(member, path),
            }
            path.truncate(length);
        });
    }

    fn argument(&mut self, argument: Place<'a>, path: &str) {
        let [own, anywhere] = &self.wanted;
        let rows = own.iter().filter(|it| it.path == path);
        let rows = rows.chain(anywhere.iter().filter(|it| it.path == argument.name));
        let wanted: Kinds = rows.filter_map(|it| reference_kinds::named(&it.kind)).collect();
        argument.items(&mut |item| {
            let mistyped = || self.mistyped(item, &wanted);
            let finding = self.quoted(item, !wanted.is_empty()).or_else(mistyped);
            let finding = finding.or_else(|| self.spelt_out(item).filter(|_| !wanted.is_empty()));
            self.found.extend(finding);
        });
    }

    fn mistyped(&self, place: Place<'a>, wanted: &Kinds) -> Option<Finding<'a>> {
        let first = wanted.first()?;
        let value = place.routed()?;
        let source = source_of(self.world, &value);
        let given = match &source {
            Some((_, _, kinds)) if kinds.iter().any(|kind| may_be(wanted, kind)) => return None,
            Some((_, _, kinds)) => Arc::clone(kinds.first()?),
            None => self.by_shape(&value, wanted)?,
        };
        let nouns: Vec<_> = wanted.iter().map(|kind| kind.noun.clone()).collect();
        let (name, nouns) = (place.name, listed(&nouns, "or"));
        let message = format!("`{name}` takes {nouns}, but this is {}", given.noun);
        let mut finding = place.referring(Topic::Value, RuleId::INVALID_REFERENCE, message);
        if let Some((instance, attribute, _)) = source {
            let (parent, wrong) = attribute.rsplit_once('.').unwrap_or(("", &attribute));
            let gifts = gifts(instance, |_| true);
            let better = gifts.iter().find_map(|(path, kind)| {
                let (holder, name) = path.rsplit_once('.').unwrap_or(("", path));
                (holder == parent && wanted.iter().any(|it| it.name == kind.name)).then_some(name)
            });
            if let Some(better) = better {
                finding.diagnostic = self.reading(finding.diagnostic, wrong, better);
            }
        }
        let link = first.source.as_ref().map(|link| format!("see {link} (rule `{}`)", first.name));
        finding.diagnostic = link.into_iter().fold(finding.diagnostic, Diagnostic::help);
        finding.diagnostic.reviewed_rule = Some(first.name.clone());
        Some(finding.judged(Evidence::of(Basis::Rule(Severity::Error))))
    }

    /// Offers another attribute of the same instance.
    fn reading(&self, diagnostic: Diagnostic, wrong: &str, better: &str) -> Diagnostic {
        let span = diagnostic.span;
        let file = self.world.project.files.sources.get(span.file);
        let is_written = file.is_some_and(|it| it.slice(span).ends_with(&format!(".{wrong}")));
        let diagnostic = diagnostic.help(format!("read `.{better}` in place of `.{wrong}`"));
        // An output may have other readers, which want it as it is.
        if !is_written || !diagnostic.labels.iter().all(|it| it.span.file == span.file) {
            return diagnostic;
        }
        let span = Span { start: span.end - wrong.len() as u32, ..span };
        let (title, safety) = (format!("Read `.{better}`"), Safety::Unsafe);
        diagnostic.fix(Fix { title, safety, edits: vec![Edit { span, text: better.to_owned() }] })
    }

    /// The kind that a text looks like, if it cannot be one of those that are wanted.
    fn by_shape(&self, value: &Value, wanted: &Kinds) -> Option<Arc<ReferenceKind>> {
        let text = match value.as_str() {
            Some(text) if wanted.iter().all(|it| it.is_name || !it.shapes.is_empty()) => {
                text.into()
            }
            // No shape holds this character, so only a `*` matches what is unknown.
            None if wanted.iter().all(|it| it.is_name) => Outline::of_unknown(value)?
                .pieces()
                .map(|it| it.unwrap_or("\0"))
                .collect::<String>(),
            _ => return None,
        };
        let shapes = reference_kinds::shapes(self.provider);
        let alike: Vec<_> = shapes.iter().filter(|it| has_shape(&text, &it.path)).collect();
        let is_wanted = alike.iter().any(|it| wanted.iter().any(|kind| kind.name == it.kind));
        let closest = alike.iter().max_by_key(|it| it.path.len()).filter(|_| !is_wanted)?;
        reference_kinds::named(&closest.kind)
    }

    /// `"aws_vpc.${var.name}.id"`, where the module has resources of that type.
    fn spelt_out(&self, place: Place<'a>) -> Option<Finding<'a>> {
        let value = place.value()?;
        let Making::Joined(pieces) = value.origin.making()? else { return None };
        let Piece::Text { text, .. } = pieces.first()? else { return None };
        let (type_name, _) = text.split_once('.').filter(|it| it.0.contains('_'))?;
        let module = &self.world.project[self.world.declaring_module(self.instance)?].module;
        module.resources.keys().find(|it| it.type_name == type_name)?;
        let message = format!(
            "`{}` is given a resource's address as text, and a template cannot make a reference",
            place.name
        );
        let diagnostic = Diagnostic::new(RuleId::INVALID_REFERENCE, place.span(), message)
            .help(format!("pick an instance by its key, as in `{type_name}.NAME[KEY].id`"));
        Some(Finding { topic: Topic::Value, places: vec![place], diagnostic })
    }

    /// `"aws_vpc.main.id"`, where the module declares that, or the same with a botched `${ }`.
    fn quoted(&self, place: Place<'a>, is_typed: bool) -> Option<Finding<'a>> {
        let text =
            place.value()?.as_str().filter(|it| it.contains('.') && !it.contains([' ', '/']))?;
        let span = place.value()?.origin.written().filter(|it| place.span().contains(*it))?;
        let module = &self.world.project[self.world.declaring_module(self.instance)?].module;
        let bare = text.trim_start_matches(['$', '(', '{']).trim_end_matches([')', '}']);
        // `$${ }` leaves the text for another program to fill in.
        let is_escaped = text.starts_with("${");
        let is_declared = match bare.split('.').collect::<Vec<_>>()[..] {
            _ if is_escaped => false,
            ["var", name] => module.variables.contains_key(name),
            ["local", name] => module.locals.contains_key(name),
            ["module", name, _] => module.calls.contains_key(name),
            ["data", type_name, name, _] => module.resource(Kind::Data, type_name, name).is_some(),
            [type_name, name, _] => module.resource(Kind::Resource, type_name, name).is_some(),
            [type_name, name] => {
                is_typed && module.resource(Kind::Resource, type_name, name).is_some()
            }
            _ => false,
        };
        // Prose may name a resource, and Terraform's own types take any text for a label.
        let is_label =
            matches!(place.name, "description" | "comment" | "input" | "triggers_replace");
        if !is_declared || is_label || place.routed()?.marks.has(Marks::HIDDEN) {
            return None;
        }
        let message =
            format!("`{}` is given the text \"{text}\", and not what that refers to", place.name);
        let is_whole =
            matches!(bare.split('.').collect::<Vec<_>>()[..], [root, _] if root.contains('_'));
        let mut diagnostic = Diagnostic::new(RuleId::INVALID_REFERENCE, span, message)
            .doubting_if(!is_typed, Doubt::Tolerated)
            .help(match is_whole {
                true => format!("write `{bare}` and the attribute that is wanted, with no quotes"),
                false => format!("write `{bare}`, with no quotes"),
            });
        let file = self.world.project.files.sources.get(span.file)?;
        if file.slice(span).len() == text.len() + 2 && !is_whole && !file.name().ends_with(".json")
        {
            let (title, safety) = ("Remove the quotes".to_owned(), Safety::Unsafe);
            diagnostic.fix =
                Some(Fix { title, safety, edits: vec![Edit { span, text: bare.into() }] });
        }
        Some(Finding { topic: Topic::Value, places: vec![place], diagnostic })
    }
}
