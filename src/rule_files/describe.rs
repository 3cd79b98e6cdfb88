//! Rules in a user's words, for `explain` and the editor.

use std::fmt::Display;

use super::embedded::{self, Entry};
use super::{
    Check, CidrTest, Family, Guard, Path, Root, Rule, RuleBook, ValueTest, catalogues,
    reference_kinds,
};
use crate::diagnostic::{self, Severity};
use crate::schema::facts::{Constraint, bounds};
use crate::schema::{Kind, ProviderSource};
use crate::source::Str;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Description {
    /// One sentence that names its arguments: "`min_size` may not exceed `max_size`".
    pub text: String,
    pub name: Str,
    pub severity: Severity,
}

/// The reviewed rules and the team's own that concern an argument, or with an empty path, all of
/// a type's. A module has no provider.
pub(crate) fn describe(
    provider: Option<&ProviderSource>,
    kind: Kind,
    type_name: &str,
    path: &str,
    own: &RuleBook,
) -> Vec<Description> {
    let built_in = embedded::for_type(provider, kind, &type_name.into());
    let rules = built_in.iter().filter_map(Entry::rule).chain(own.for_type(kind, type_name));
    let wanted = provider.into_iter().flat_map(|provider| {
        let last = path.rsplit('.').next().unwrap_or(path);
        let of = |kind, type_name, path: &str| {
            let all = reference_kinds::wanted(provider, kind, type_name);
            let own = all.iter().filter(|it| it.path == path);
            own.filter_map(|it| reference_kinds::named(&it.kind)).collect::<Vec<_>>()
        };
        [of(kind, type_name, path), of(kind, "*", last)].concat()
    });
    let wanted = wanted.map(|kind| Description {
        text: format!("takes {}", kind.noun),
        name: kind.name.clone(),
        severity: Severity::Error,
    });
    rules
        .filter(|rule| path.is_empty() || rule.paths().iter().any(|named| named == path))
        .map(|rule| Description {
            text: rule.sentence(path),
            severity: rule.severity,
            name: rule.name.clone(),
        })
        .chain(wanted)
        .collect()
}

/// The values that reviewed rules list for an argument, whatever else is set.
pub(crate) fn listed_values(
    provider: &ProviderSource,
    kind: Kind,
    type_name: &str,
    path: &str,
) -> Vec<Str> {
    let rules = embedded::for_type(Some(provider), kind, &type_name.into());
    let rules = rules
        .iter()
        .filter_map(Entry::rule)
        .filter(|rule| rule.guards.is_empty() && rule.paths().iter().any(|named| named == path));
    let mut values = Vec::new();
    for rule in rules {
        let Check::Values { test: test @ ValueTest { part: None, .. }, .. } = &rule.check else {
            continue;
        };
        values.extend(test.constraints.iter().flat_map(Constraint::listed_values).map(Str::from));
        if let Some(catalogue) = test.catalogue.as_deref().and_then(catalogues::named) {
            values.extend(catalogue.offered_from("").map(Str::from));
        }
    }
    values
}

/// "`a`, `b` or `c`"
pub(crate) fn listed(names: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let quoted: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    diagnostic::listed(&quoted, conjunction)
}

impl Rule {
    /// One of its paths, from the top of the type.
    pub fn full(&self, path: &str) -> String {
        if self.within.is_empty() { path.to_owned() } else { format!("{}.{path}", self.within) }
    }

    /// The arguments that it checks, from the top of the type.
    pub fn paths(&self) -> Vec<String> {
        let at = if let Check::Condition(it) = &self.check { it.at.as_ref() } else { None };
        let at = at.filter(|at| at.root == Root::Holder).map(|at| &at.path);
        let own = self.check.paths().chain(at).map(|path| self.full(path));
        let outside = own.filter(|path| !self.documents.iter().any(|it| path.starts_with(&**it)));
        outside.chain(self.documents.iter().map(Path::to_string)).collect()
    }

    pub fn summary(&self) -> String {
        self.sentence("")
    }

    /// Where a rule treats several arguments alike, only `focus` is named, if it is one of them.
    fn sentence(&self, focus: &str) -> String {
        if let Some(message) = &self.message {
            return Self::unfilled(message);
        }
        let all = |paths: &[Path], joint| listed(paths.iter().map(|path| self.full(path)), joint);
        let each = |paths: &[Path]| match paths.iter().any(|path| self.full(path) == focus) {
            true => format!("`{focus}`"),
            false => all(paths, "and"),
        };
        let mut text = match &self.check {
            Check::Values { arguments, test } => format!("{} {}", each(arguments), test.words()),
            Check::Keys { arguments, test } => {
                format!("each key of {} {}", each(arguments), test.words())
            }
            Check::Items { arguments, min, max } => {
                format!("the number of {} must be {}", each(arguments), bounds(*min, *max))
            }
            Check::Required(paths) => format!("{} must be set", each(paths)),
            Check::Forbidden(paths) => format!("{} {}", each(paths), self.prohibition()),
            Check::Conflicts { arguments, others } => {
                format!("{} cannot be set beside {}", all(arguments, "and"), all(others, "or"))
            }
            Check::Requires { arguments, others } => {
                format!("setting {} calls for {}", all(arguments, "or"), all(others, "and"))
            }
            Check::Group { members, needs_one, allows_many } => {
                let amount = match (needs_one, allows_many) {
                    (true, true) => "at least",
                    (true, false) => "exactly",
                    (false, _) => "at most",
                };
                format!("set {amount} one of {}", all(members, "and"))
            }
            Check::Ascending(paths) => format!("{} must be in ascending order", all(paths, "and")),
            Check::Sum { terms, min, max } => {
                format!("{} must add up to {}", all(terms, "and"), bounds(*min, *max))
            }
            Check::Disjoint(paths) => {
                format!("the ranges in {} may not overlap", all(paths, "and"))
            }
            Check::Ranges(ranges) => {
                let mut text =
                    format!("{} gives a network's {}", each(&ranges.arguments), ranges.role);
                text.extend(ranges.inside.iter().map(|role| format!(", inside its {role}")));
                text.extend(
                    ranges.apart_from.iter().map(|role| format!(", apart from any {role}")),
                );
                text
            }
            Check::LiesIn { arguments, range } => {
                format!("{} must lie in `{}`", each(arguments), self.full(range))
            }
            Check::Condition(condition) => self.file.slice(condition.expr.span).to_owned(),
            Check::Unique { argument, per } => {
                let paths = [argument].into_iter().chain(per.iter().map(|it| &it.written));
                format!("no two may agree on {}", listed(paths, "and"))
            }
        };
        let guards: Vec<_> = self.guards.iter().map(Guard::words).collect();
        if !guards.is_empty() {
            text = format!("{text} when {}", guards.join(" and "));
        }
        text
    }

    /// What follows the name of an argument that a `Forbidden` check finds.
    pub fn prohibition(&self) -> &'static str {
        match self.severity {
            _ if self.id == crate::diagnostic::RuleId::DEPRECATED => "is deprecated",
            Severity::Error => "cannot be set",
            Severity::Warning | Severity::Note => "should not be set",
        }
    }
}

impl Guard {
    /// It asks only whether the argument is set.
    pub fn is_about_presence(&self) -> bool {
        matches!(self.values.as_slice(), [None])
    }

    fn words(&self) -> String {
        if self.is_about_presence() && !self.on_match {
            return format!("`{}` is set", self.path);
        }
        let word =
            |value: &Option<Path>| value.as_ref().map_or("unset".into(), |v| format!("`{v}`"));
        let values = diagnostic::listed(&self.values.iter().map(word).collect::<Vec<_>>(), "or");
        format!("`{}` is {}{values}", self.path, if self.on_match { "" } else { "not " })
    }
}

impl ValueTest {
    fn words(&self) -> String {
        let mut parts: Vec<_> = self.cidr.iter().map(CidrTest::words).collect();
        parts.extend(self.is_hostname.then(|| "must be a hostname".to_owned()));
        parts.extend(self.constraints.iter().map(|constraint| match (&self.must, constraint) {
            (Some(words), Constraint::Matches(_) | Constraint::DoesNotMatch(_)) => {
                format!("must {words}")
            }
            _ if let Some(part) = &self.part => {
                format!("{constraint} in the part that `{part}` picks out")
            }
            _ => constraint.to_string(),
        }));
        parts.dedup();
        let catalogue = self.catalogue.as_deref().and_then(catalogues::named);
        let verb = if self.part.is_some() { "name" } else { "be" };
        parts.extend(
            catalogue.map(|it| format!("must {verb} {}, as listed on {}", it.noun, it.date)),
        );
        parts.extend(self.max_bytes.map(|max| format!("must hold at most {max} bytes")));
        parts.extend(self.character_classes.map(|n| format!("must mix {n} kinds of character")));
        let mut text = parts.join(" and ");
        text.extend(
            self.separator.iter().map(|mark| format!(", or several such joined by `{mark}`")),
        );
        if !self.allow.is_empty() {
            text = format!("{text}, unless it is {}", listed(&self.allow, "or"));
        }
        text
    }
}

impl CidrTest {
    /// What the text must look like, to follow "be".
    pub fn form(&self) -> String {
        let others = match (self.bare_address, self.bare_prefix) {
            (true, true) => "an address, a size such as `/20` or ",
            (true, false) => "an address or ",
            (false, true) => "a size such as `/20` or ",
            (false, false) => "",
        };
        others.to_owned()
            + match self.family {
                Some(Family::Ipv4) => "an IPv4 range such as `10.0.0.0/16`",
                Some(Family::Ipv6) => "an IPv6 range such as `2001:db8::/64`",
                None => "a CIDR range such as `10.0.0.0/16`",
            }
    }

    fn words(&self) -> String {
        let mut text = format!("must be {}", self.form());
        if self.min_prefix.or(self.max_prefix).is_some() {
            text += &format!(" with a prefix of {}", bounds(self.min_prefix, self.max_prefix));
        }
        if !self.part_of.is_empty() {
            text += &format!(" in {}", listed(&self.part_of, "or"));
        }
        text
    }
}
