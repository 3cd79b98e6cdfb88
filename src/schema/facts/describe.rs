//! Constraints and claims in a user's words.

use std::fmt::{self, Display};

use super::pattern::{Pattern, Words, characters};
use super::{Claim, Constraint, Format, IfUnset, OnChange, character_class};
use crate::diagnostic::listed;
use crate::source::Str;
use crate::suggest;

/// The most legal values that a finding lists.
const HANDFUL: usize = 6;
/// It lists more where they have no more characters than this in all.
const SHORT_LIST: usize = 48;

/// Who reads a requirement, and what they need beside it.
#[derive(Default)]
pub(super) struct Reader<'a> {
    /// They look it up, and want every legal value and each pattern as it is written.
    pub wants_all: bool,
    /// What they wrote. A list that is cut short keeps the values nearest to it.
    pub written: Option<&'a str>,
    /// The patterns that the words do not do justice to.
    pub patterns: Vec<Str>,
}

fn names(paths: &[Str], conjunction: &str) -> String {
    listed(&paths.iter().map(|path| format!("`{path}`")).collect::<Vec<_>>(), conjunction)
}

impl Reader<'_> {
    fn choices(&self, values: &[Str], ignore_case: bool) -> String {
        let shown =
            values.iter().filter(|it| self.wants_all || !it.is_empty() || values.len() == 1);
        let mut shown: Vec<_> = shown.map(Str::as_str).collect();
        let (count, size) = (shown.len(), shown.iter().map(|it| it.len().max(3)).sum::<usize>());
        if !self.wants_all && count > HANDFUL && size > SHORT_LIST {
            shown = suggest::nearest_few(self.written, &shown, HANDFUL - 1);
        }
        let quoted = |it: &&str| if it.is_empty() { "empty".into() } else { format!("`{it}`") };
        let mut items: Vec<_> = shown.iter().map(quoted).collect();
        items.extend(
            (count > shown.len()).then(|| format!("one of {} others", count - shown.len())),
        );
        listed(&items, "or") + if ignore_case { ", in any case" } else { "" }
    }

    fn pattern(&mut self, pattern: &Str, is_wanted: bool) -> String {
        let verb = if is_wanted { "match" } else { "not match" };
        match Pattern::read(pattern).and_then(|it| it.words(is_wanted)) {
            Some(Words { requirement, .. }) if self.wants_all => {
                format!("{requirement} (`{pattern}`)")
            }
            None if self.wants_all => format!("{verb} `{pattern}`"),
            _ if is_wanted && self.written == Some("") => "not be empty".to_owned(),
            Some(Words { requirement, are_complete }) => {
                self.patterns.extend((!are_complete).then(|| pattern.clone()));
                requirement
            }
            None => {
                self.patterns.push(pattern.clone());
                format!("{verb} a certain pattern")
            }
        }
    }
}

pub(crate) fn bounds<T: Display + PartialEq>(min: Option<T>, max: Option<T>) -> String {
    match (min, max) {
        (Some(min), Some(max)) if min == max => format!("exactly {min}"),
        (Some(min), Some(max)) => format!("between {min} and {max}"),
        (Some(min), None) => format!("at least {min}"),
        (None, Some(max)) => format!("at most {max}"),
        (None, None) => "any number of".to_owned(),
    }
}

pub(super) fn counted(min: Option<u64>, max: Option<u64>, noun: &str) -> String {
    format!("{} {noun}{}", bounds(min, max), if max.or(min) == Some(1) { "" } else { "s" })
}

impl Constraint {
    /// What follows "must".
    pub(super) fn requirement(&self, reader: &mut Reader<'_>) -> String {
        let mut each = |parts: &[Self]| -> Vec<_> {
            parts.iter().map(|part| part.requirement(reader)).collect()
        };
        match self {
            Self::OneOf { values, ignore_case } => {
                format!("be {}", reader.choices(values, *ignore_case))
            }
            Self::NoneOf { values, ignore_case } => {
                format!("not be {}", reader.choices(values, *ignore_case))
            }
            Self::Range { min, max } => format!("be {}", bounds(*min, *max)),
            Self::MultipleOf(step) => format!("be a multiple of {step}"),
            Self::Length { min, max } => format!("be {} long", counted(*min, *max, "character")),
            Self::Matches(pattern) => reader.pattern(pattern, true),
            Self::DoesNotMatch(pattern) => reader.pattern(pattern, false),
            Self::Characters { allowed, first, last } => {
                let parts = [(allowed, None), (first, Some("start")), (last, Some("end"))];
                let stated = parts.into_iter().filter_map(|(class, edge)| {
                    let class = character_class::members(class.as_ref()?)?;
                    Some(match edge {
                        Some(edge) => characters::at_edge(&class, edge),
                        None => characters::throughout(&class),
                    })
                });
                stated.collect::<Vec<_>>().join("; must ")
            }
            Self::Prefix(prefix) => format!("start with `{prefix}`"),
            Self::Suffix(suffix) => format!("end with `{suffix}`"),
            Self::Without(parts) => format!("not contain {}", names(parts, "or")),
            Self::NotEmpty => "not be empty".to_owned(),
            Self::NotBlank => "not be empty or only white space".to_owned(),
            Self::Format(format) => format!("be {format}"),
            Self::AnyOf(alternatives) => each(alternatives).join(", or "),
            Self::AllOf(parts) => each(parts).join(" and "),
        }
    }
}

/// "must be at most 63 characters long", with every legal value of a list.
impl Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "must {}", self.requirement(&mut Reader { wants_all: true, ..Reader::default() }))
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cidr => "a CIDR block, such as `10.0.0.0/16`",
            Self::Ipv4Cidr => "an IPv4 CIDR block, such as `10.0.0.0/16`",
            Self::Ipv6Cidr => "an IPv6 CIDR block, such as `2001:db8::/56`",
            Self::NetworkCidr => "a CIDR block with no host bits set, such as `10.0.0.0/16`",
            Self::Ip => "an IP address",
            Self::Ipv4 => "an IPv4 address",
            Self::Ipv6 => "an IPv6 address",
            Self::Mac => "a MAC address",
            Self::Arn => "an ARN, of the form `arn:PARTITION:SERVICE:REGION:ACCOUNT:RESOURCE`",
            Self::AzureId(None) => "an Azure resource ID",
            Self::AzureId(Some(template)) => {
                return write!(f, "an Azure resource ID of the form `{template}`");
            }
            Self::Uuid => "a UUID",
            Self::Json => "valid JSON",
            Self::Url(schemes) if schemes.is_empty() => "a URL",
            Self::Url(schemes) => {
                return write!(f, "a URL with the scheme {}", names(schemes, "or"));
            }
            Self::Duration => "a duration, such as `90s` or `1h30m`",
            Self::IsoDuration => "an ISO 8601 duration, such as `PT5M`",
            Self::Timestamp => "an RFC 3339 timestamp, such as `2030-01-02T15:04:05Z`",
            Self::Base64 => "Base64-encoded",
            Self::Email => "an email address",
            Self::Number => "a number",
        })
    }
}

/// A phrase to print beside the fact's path.
impl Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(constraint) => constraint.fmt(f),
            Self::Keys(constraint) => write!(f, "each key {constraint}"),
            Self::Items { min, max } => write!(f, "must have {}", counted(*min, *max, "item")),
            Self::ConflictsWith(paths) => write!(f, "conflicts with {}", names(paths, "and")),
            Self::Requires(paths) => write!(f, "needs {} to be set too", names(paths, "and")),
            Self::ExactlyOneOf(paths) => write!(f, "needs exactly one of {}", names(paths, "and")),
            Self::AtLeastOneOf(paths) => write!(f, "needs at least one of {}", names(paths, "and")),
            Self::Deprecated { replacement: None } => f.write_str("is deprecated"),
            Self::Deprecated { replacement: Some(name) } => {
                write!(f, "is deprecated in favour of `{name}`")
            }
            Self::OnChange(effect) => f.write_str(match effect {
                OnChange::Replaces => "a change replaces the resource",
                OnChange::MayReplace => "a change may replace the resource",
                OnChange::UpdatesInPlace => "a change is made in place",
                OnChange::Refused => "a change is refused",
            }),
            Self::IfUnset(answer) => match answer {
                IfUnset::Default(value) if value.is_empty() => f.write_str("defaults to `\"\"`"),
                IfUnset::Default(value) => write!(f, "defaults to `{value}`"),
                IfUnset::Null => f.write_str("has no default"),
                IfUnset::Computed => f.write_str("the provider works it out if it is unset"),
                IfUnset::Unread => f.write_str("terravet does not know its default"),
            },
        }
    }
}
