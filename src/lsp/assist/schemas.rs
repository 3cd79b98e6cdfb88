//! Candidates from the providers' schemas.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::candidate::{self, About, Candidate, Form};
use super::{OWN, Question};
use crate::module::ResourceAddress;
use crate::project::{ProviderUse, provider_name};
use crate::report::explain::{self, Subject};
use crate::schema::{Kind, Member, Nesting, Samples, Shape, Usage};
use crate::source::Str;
use crate::value::Type;

/// A type, or an argument or block of one.
#[derive(Clone)]
pub(super) struct SchemaPlace {
    provider: Arc<ProviderUse>,
    kind: Kind,
    type_name: Str,
    /// Names from the top of the type, joined by dots.
    pub path: String,
}

impl SchemaPlace {
    fn inner(&self, name: &str) -> Self {
        let path = if self.path.is_empty() { name.into() } else { format!("{}.{name}", self.path) };
        Self { path, ..self.clone() }
    }

    /// The members at the end of `names`, for writing if `form` is `Argument` and else for reading.
    pub fn members(&self, mut names: &[&str], form: Form) -> Option<Vec<Candidate>> {
        let (provider, selection) = self.provider.known.as_ref()?;
        let schema = provider.schema(self.kind, &self.type_name)?;
        let is_current = schema.samples.meets(selection.primary);
        let samples = if is_current { selection.primary } else { schema.samples };
        let (mut body, mut place) = (&schema.body, self.clone());
        while let Some((name, rest)) = names.split_first() {
            let shape = &body.member(name, samples)?.shape;
            (place, names) = (place.inner(name), rest);
            if let Shape::Attribute(attribute) = shape {
                match attribute.nesting() {
                    None => return Some(candidate::fields(&attribute.ty, rest, form)),
                    Some(Nesting::Map) if form == Form::Argument => names = rest.get(1..)?,
                    Some(_) => {}
                }
            }
            body = shape.body()?;
        }
        let candidates = body.members.chunk_by(|a, b| a.name == b.name).filter_map(|variants| {
            let name = &variants.first()?.name;
            let member = body.member(name, samples).or(variants.last())?;
            Some(place.inner(name).candidate(member, samples, form))
        });
        Some(candidates.collect())
    }

    fn candidate(self, member: &Member, samples: Samples, form: Form) -> Candidate {
        let (written_as, is_required, is_writable) = match &member.shape {
            Shape::Attribute(it) => {
                (form, it.usage == Usage::Required, it.usage != Usage::ReadOnly)
            }
            Shape::Block(it) if it.nesting == Nesting::Map => (Form::Block(&["KEY"]), false, true),
            Shape::Block(it) => (Form::Block(&[]), it.min > 0, true),
        };
        let is_read = form == Form::Reference;
        Candidate {
            detail: Some(explain::shape(member).replace('`', "")),
            about: About::Schema(self),
            is_required: is_required && !is_read,
            is_deprecated: member.deprecation.as_ref().is_some_and(|it| it.samples.meets(samples)),
            is_offered: member.samples.meets(samples) && (is_read || is_writable),
            ..Candidate::new(member.name.clone(), if is_read { form } else { written_as })
        }
    }

    fn attribute_type(&self) -> Option<Type> {
        let (provider, selection) = self.provider.known.as_ref()?;
        let schema = provider.schema(self.kind, &self.type_name)?;
        let (mut body, mut shape) = (Some(&schema.body), None);
        for name in self.path.split('.') {
            let member = body?.member(name, selection.primary)?;
            (body, shape) = (member.shape.body(), Some(&member.shape));
        }
        match shape? {
            Shape::Attribute(attribute) => Some(attribute.ty.clone()),
            Shape::Block(_) => None,
        }
    }
}

impl Question<'_> {
    fn place(&self, local_name: &str, kind: Kind, type_name: &str) -> SchemaPlace {
        let provider = self.snapshot.providers(OWN).get_or_choose(self.project, OWN, local_name);
        let type_name = if kind == Kind::Provider { provider.source.name() } else { type_name };
        SchemaPlace { type_name: type_name.into(), provider, kind, path: String::new() }
    }

    /// The type of the block with these labels, whether or not it could be parsed.
    pub(super) fn type_of(&self, kind: Kind, type_name: &str, name: &str) -> SchemaPlace {
        let address = ResourceAddress { kind, type_name: type_name.into(), name: name.into() };
        let implied = type_name.split('_').next().filter(|_| kind != Kind::Provider);
        let declared = self.own().module.resources.get(&address).map(provider_name);
        self.place(declared.or(implied).unwrap_or(type_name), kind, type_name)
    }

    pub(super) fn subject<'s>(&'s self, place: &'s SchemaPlace) -> Option<Subject<'s>> {
        let (provider, selection) = place.provider.known.as_ref()?;
        let version = selection.release();
        let own_rules = &self.own().settings.own_rules;
        Some(Subject {
            provider,
            kind: place.kind,
            type_name: &place.type_name,
            version,
            own_rules,
        })
    }

    /// The types of the provider whose name is being typed, or else of those that the module uses.
    pub(super) fn types(&self, kind: Kind) -> Vec<Candidate> {
        let module = &self.own().module;
        let mut names: BTreeSet<&str> = module.resources.values().map(provider_name).collect();
        names.extend(module.required_providers.keys().map(Str::as_str));
        names.extend(module.providers.iter().map(|config| config.name.text.as_str()));
        let all = self.own().settings.registry.providers();
        let typed = self.word().split('_').next().unwrap_or_default();
        let embedded = all.iter().map(|provider| provider.source.name());
        let wants_all = kind == Kind::Provider
            || names.iter().all(|name| embedded.clone().all(|known| known != *name));
        names.extend(embedded.filter(|name| match typed {
            "" => wants_all,
            typed => name.starts_with(typed) && !name.contains('-'),
        }));
        let mut seen = BTreeSet::new();
        let mut candidates = Vec::new();
        for local_name in names {
            let place = self.place(local_name, kind, "");
            let Some((provider, _)) = &place.provider.known else { continue };
            if kind == Kind::Provider {
                let about = About::Schema(place.clone());
                candidates.push(Candidate { about, ..Candidate::new(local_name, Form::Type) });
                continue;
            }
            let new =
                provider.type_names(kind).to_vec().into_iter().filter(|it| seen.insert(it.clone()));
            candidates.extend(new.map(|type_name| Candidate {
                about: About::Schema(SchemaPlace { type_name: type_name.clone(), ..place.clone() }),
                ..Candidate::new(type_name, Form::Type)
            }));
        }
        candidates
    }

    /// The values that an argument may have, where they can be listed.
    pub(super) fn allowed_values(&self, place: &SchemaPlace) -> Vec<Candidate> {
        let (Some(subject), Some(ty)) = (self.subject(place), place.attribute_type()) else {
            return Vec::new();
        };
        let element = ty.element().unwrap_or(&ty);
        let values = match element {
            Type::Bool if !self.cursor.is_quoted => vec!["true".into(), "false".into()],
            _ => subject.listed_values(&place.path),
        };
        let form = Form::Value { needs_quotes: *element == Type::String && !self.cursor.is_quoted };
        let candidate = |value: Str| Candidate {
            about: About::Schema(place.clone()),
            ..Candidate::new(value, form)
        };
        values.into_iter().map(candidate).collect()
    }
}
