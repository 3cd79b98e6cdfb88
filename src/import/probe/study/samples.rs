//! Values to try: on either side of a rule, and of the kinds that arguments often also take.

use regex_syntax::hir::{Class, Hir, HirKind};

use super::{LETTER, Topic, numbers, run_of};
use crate::schema::facts::{Constraint, Format};

const UUID: &str = "12345678-1234-4234-8234-123456789abc";
const ARN: &str = "arn:aws:iam::123456789012:role/example";
const AZURE_ID: &str = "/subscriptions/12345678-1234-4234-8234-123456789abc/resourceGroups/group";
const URL: &str = "https://example.com/path/name";
/// Longer limits are taken on the provider's word.
const LONGEST_TRIED: u64 = 70_000;

/// With the format that a rule gains if the provider takes the value.
pub(super) static SPECIMENS: [(&str, Option<Format>); 17] = [
    ("mnopqrst", None),
    ("123456789012", Some(Format::Number)),
    ("example.com", None),
    ("example.com.", None),
    ("*.example.com", None),
    ("alias/example", None),
    ("projects/example/locations/global/things/one", None),
    ("10.0.0.1-10.0.0.9", None),
    ("10.0.0.0/24,10.0.1.0/24", None),
    ("{{example}}", None),
    ("user@example.com", Some(Format::Email)),
    ("10.0.0.1", Some(Format::Ip)),
    ("10.0.0.0/24", Some(Format::Cidr)),
    (UUID, Some(Format::Uuid)),
    (ARN, Some(Format::Arn)),
    (AZURE_ID, Some(Format::AzureId(None))),
    (URL, Some(Format::Url(Vec::new()))),
];

/// Words that clouds reserve, and that validators let through beside their rule.
pub(super) const KEYWORDS: [&str; 14] = [
    "*",
    "@",
    "$root",
    "$web",
    "$logs",
    "$Default",
    "$LATEST",
    "(default)",
    "_Default",
    "default",
    "aws",
    "self",
    "Everything",
    "OnlyNewObjects",
];

/// For the loose patterns that stand for a format, whose shortest match is not of that format.
const WELL_FORMED: [&str; 9] = [
    "2030-01-02T15:04:05Z",
    "2030-01-02T15:04:05",
    "2030-01-02",
    "mon:10:00-mon:11:00",
    "10:30",
    "10:30:00",
    "10:00-11:00",
    "us-east-1",
    "user:a@example.com",
];

/// Whether the rule leaves no room for a separate limit on length.
pub(super) fn is_closed(rule: &Constraint) -> bool {
    matches!(rule, Constraint::OneOf { .. } | Constraint::Format(_) | Constraint::Length { .. })
}

fn other_case(text: &str) -> String {
    if text.contains(char::is_uppercase) { text.to_lowercase() } else { text.to_uppercase() }
}

/// Values that the rule should just admit, and just refuse.
pub(super) fn near(rule: &Constraint, topic: Topic) -> Vec<String> {
    let owned = |texts: &[&str]| texts.iter().map(|text| (*text).to_owned()).collect::<Vec<_>>();
    match rule {
        Constraint::OneOf { values, .. } | Constraint::NoneOf { values, .. } => {
            let is_listed = |text: &String| values.iter().any(|value| value == text);
            let recased = values.iter().map(|value| other_case(value)).find(|v| !is_listed(v));
            let zero = (topic == Topic::Number).then(|| "0".to_owned());
            values.first().map(ToString::to_string).into_iter().chain(recased).chain(zero).collect()
        }
        Constraint::Range { min, max } => {
            let ends = [min.or(*max), min.map(|min| min - 1.0), max.map(|max| max + 1.0)];
            let ends = ends.into_iter().flatten().map(|end| end.to_string());
            ends.chain(owned(&["0", "-1"])).collect()
        }
        Constraint::MultipleOf(step) => vec![step.to_string(), step.saturating_add(1).to_string()],
        Constraint::Length { min, max } => {
            let lengths = [Some(min.unwrap_or(1)), max.map(|max| max.saturating_add(1))];
            let tried = lengths.into_iter().flatten().filter(|&length| length <= LONGEST_TRIED);
            tried.map(|length| run_of(length as usize)).collect()
        }
        Constraint::Matches(pattern) => {
            let hir = regex_syntax::parse(pattern).ok();
            let examples = hir.iter().flat_map(|hir| [1, 4].map(|repeats| example(hir, repeats)));
            let mut examples: Vec<_> = examples.collect();
            examples.extend(examples.last().map(|last| other_case(last)));
            let plain = WELL_FORMED.into_iter().filter(|text| rule.admits(text));
            let plain = plain.filter(|_| !rule.admits("mnopqrst")).take(6);
            examples.into_iter().chain(plain.map(String::from)).collect()
        }
        Constraint::Prefix(prefix) => vec![format!("{prefix}name"), other_case(prefix) + "name"],
        Constraint::Suffix(suffix) => {
            vec![format!("name{suffix}"), format!("name{}", other_case(suffix))]
        }
        Constraint::NotBlank => owned(&[" "]),
        Constraint::Format(format) => of_format(format),
        Constraint::AnyOf(parts) | Constraint::AllOf(parts) => {
            parts.iter().flat_map(|part| near(part, topic)).collect()
        }
        Constraint::DoesNotMatch(_) => owned(&["mnopqrst"]),
        Constraint::NotEmpty | Constraint::Characters { .. } | Constraint::Without(_) => Vec::new(),
    }
}

fn of_format(format: &Format) -> Vec<String> {
    let texts: &[&str] = match format {
        Format::Cidr | Format::Ipv4Cidr | Format::Ipv6Cidr | Format::NetworkCidr => &[
            "10.0.0.0/16",
            "10.0.0.1/16",
            "2001:db8::/56",
            "10.0.0.1",
            "10.0.0.0/24,10.0.1.0/24",
            "*",
        ],
        Format::Ip | Format::Ipv4 | Format::Ipv6 => &[
            "10.0.0.1",
            "2001:db8::1",
            "10.0.0.0/24",
            "10.0.0.1,10.0.0.2",
            "10.0.0.1-10.0.0.9",
            "*",
        ],
        Format::Mac => &["00:1a:2b:3c:4d:5e"],
        Format::Arn => &[ARN],
        Format::AzureId(None) => &[AZURE_ID, UUID, "mnopqrst"],
        Format::AzureId(Some(template)) => {
            let id = template.replace("**", AZURE_ID).replace('*', UUID);
            return vec![format!("{id}/children/one"), id];
        }
        Format::Uuid => &[UUID],
        Format::Json => &["{}", "[]", "key: value"],
        Format::Url(schemes) if schemes.is_empty() => &[
            URL,
            "s3://bucket/key",
            "https://example.vault.azure.net/keys/name/version",
            "https://example.vault.azure.net/secrets/name/version",
        ],
        Format::Url(schemes) => {
            let scheme = schemes.first().map_or("https", |scheme| scheme.as_str());
            return vec![URL.replace("https", scheme), URL.replace("https", "other")];
        }
        Format::Duration => &["1h", "60s", "1d", "60"],
        Format::IsoDuration => &["PT1H", "PT5M", "P1D", "P30D", "pt1h"],
        Format::Timestamp => &["2030-01-02T15:04:05Z", "2030-01-02", "2030-01-02T15:04:05"],
        Format::Base64 => &["bW5vcA==", "_-8="],
        Format::Email => &["user@example.com"],
        Format::Number => &["1", "100", "64512", numbers::LOWEST, numbers::HIGHEST],
    };
    texts.iter().map(|text| (*text).to_owned()).collect()
}

/// A text that the pattern matches, with each repetition taken `repeats` times if it allows.
fn example(hir: &Hir, repeats: u32) -> String {
    match hir.kind() {
        HirKind::Literal(literal) => String::from_utf8_lossy(&literal.0).into_owned(),
        HirKind::Class(Class::Unicode(class)) => {
            let has =
                |c: &char| class.iter().any(|range| (range.start()..=range.end()).contains(c));
            let mut choices = [LETTER, 'a', 'M', '1'].into_iter().chain('!'..='~');
            choices.find(has).unwrap_or(' ').to_string()
        }
        HirKind::Repetition(repetition) => {
            let count = repeats.max(repetition.min).min(repetition.max.unwrap_or(u32::MAX));
            let once = example(&repetition.sub, if count > 1 { 1 } else { repeats });
            once.repeat((count as usize).min(LONGEST_TRIED as usize / once.len().max(1)))
        }
        HirKind::Capture(capture) => example(&capture.sub, repeats),
        HirKind::Concat(parts) => parts.iter().map(|part| example(part, repeats)).collect(),
        HirKind::Alternation(choices) => {
            let choice = if repeats > 1 { choices.last() } else { choices.first() };
            choice.map(|choice| example(choice, repeats)).unwrap_or_default()
        }
        HirKind::Empty | HirKind::Look(_) | HirKind::Class(Class::Bytes(_)) => String::new(),
    }
}
