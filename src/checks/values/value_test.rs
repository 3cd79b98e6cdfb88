//! Testing one string or number against a rule.

use std::net::IpAddr;

use ipnet::IpNet;

use crate::go_regex;
use crate::rule_files::catalogues::{self, Absence};
use crate::rule_files::{CidrTest, Family, ValueTest, listed};
use crate::schema::facts::{Constraint, Format, Tested, Violation};
use crate::value::{Outline, Value};

fn must(requirement: impl std::fmt::Display) -> Violation {
    Violation { words: Some(requirement.to_string()), ..Violation::default() }
}

/// How the value fails. An empty string is unset, as it is to a provider.
pub(super) fn violation(test: &ValueTest, value: &Value) -> Option<Violation> {
    if let Some(outline) = Outline::of_unknown(value) {
        let is_exempt = test.separator.is_some()
            || test.part.is_some()
            || test.allow.iter().any(|it| outline.may_be(it));
        return constraint_violation(test, value).filter(|_| !is_exempt);
    }
    let text = value.to_text().filter(|text| !text.is_empty() && !test.allow.contains(text))?;
    if let Some(pattern) = &test.part {
        let found = go_regex::compile(pattern).ok()?.matches(&text).next()?;
        let part = found.groups.first().copied().unwrap_or(Some(found.text))?;
        let violation = of_part(test, &text, part)?;
        // The same letters may stand elsewhere in the text.
        let start = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
        let (before, after) = (text.get(..start)?, text.get(start + part.len()..)?);
        let suggestion = violation.suggestion.map(|it| format!("{before}{it}{after}").into());
        return Some(Violation { suggestion, ..violation });
    }
    let Some(separator) = &test.separator else {
        return part_violation(test, &text, value);
    };
    let mut parts = text.split(separator.as_str()).map(str::trim).filter(|part| !part.is_empty());
    let violation = parts.find_map(|part| of_part(test, &text, part))?;
    // A suggestion for one part would replace them all.
    let suggestion = violation.suggestion.filter(|_| !text.contains(separator.as_str()));
    Some(Violation { suggestion, ..violation })
}

fn of_part(test: &ValueTest, whole: &str, part: &str) -> Option<Violation> {
    let violation = part_violation(test, part, &Value::string(part))?;
    Some(if part == whole {
        violation
    } else {
        Violation { tested: Tested::Part(part.into()), ..violation }
    })
}

fn constraint_violation(test: &ValueTest, value: &Value) -> Option<Violation> {
    test.constraints.iter().find_map(|constraint| {
        let violation = constraint.violation(value)?;
        let is_pattern = matches!(constraint, Constraint::Matches(_) | Constraint::DoesNotMatch(_));
        Some(match test.must.as_ref().filter(|_| is_pattern) {
            Some(words) => Violation { words: Some(words.to_string()), ..violation },
            None => violation,
        })
    })
}

fn part_violation(test: &ValueTest, text: &str, value: &Value) -> Option<Violation> {
    (test.cidr.as_ref().and_then(|cidr| cidr_violation(cidr, text)))
        .or_else(|| test.is_hostname.then(|| hostname_problem(text))?.map(must))
        .or_else(|| constraint_violation(test, value))
        .or_else(|| catalogue_violation(test, text))
        .or_else(|| size_violation(test, text))
        .or_else(|| classes_violation(test.character_classes?, text))
}

fn catalogue_violation(test: &ValueTest, text: &str) -> Option<Violation> {
    let catalogue = catalogues::named(test.catalogue.as_ref()?)?;
    let absence = catalogue.absence(text)?;
    let (verb, noun) = (if test.part.is_some() { "name" } else { "be" }, &catalogue.noun);
    let requirement = match (absence, &catalogue.example) {
        (Absence::Withdrawn, _) => format!("{verb} {noun} that is still offered"),
        (Absence::Malformed, Some(example)) => format!("{verb} {noun}, such as `{example}`"),
        _ => format!("{verb} {noun} that exists"),
    };
    let suggestion = catalogue.suggestion(text).filter(|_| absence != Absence::Withdrawn);
    let could_be_new = absence == Absence::Unlisted;
    Some(Violation { could_be_new, ..must(requirement) }.suggesting(text, suggestion))
}

fn size_violation(test: &ValueTest, text: &str) -> Option<Violation> {
    let max = test.max_bytes?;
    let (size, state) = if test.constraints.contains(&Constraint::Format(Format::Base64)) {
        let digits = text.bytes().filter(|byte| !matches!(byte, b'=' | b'\r' | b'\n')).count();
        (digits / 4 * 3 + (digits % 4).saturating_sub(1), " once decoded")
    } else {
        (text.len(), "")
    };
    (size as u64 > max).then(|| must(format!("be at most {max} bytes{state}")))
}

fn classes_violation(wanted: usize, text: &str) -> Option<Violation> {
    let classes: [fn(char) -> bool; 4] = [
        |c| c.is_ascii_lowercase(),
        |c| c.is_ascii_uppercase(),
        |c| c.is_ascii_digit(),
        |c| !c.is_ascii_alphanumeric(),
    ];
    (classes.into_iter().filter(|&class| text.contains(class)).count() < wanted).then(|| {
        must(format!("mix at least {wanted} of lower case, upper case, digits and symbols"))
    })
}

/// By RFC 1123.
fn hostname_problem(text: &str) -> Option<&'static str> {
    let any_label = |is_wrong: fn(&str) -> bool| text.split('.').any(is_wrong);
    if text.contains(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.') {
        Some("hold only letters, digits, `-` and `.`")
    } else if text.starts_with(['-', '.']) || text.ends_with(['-', '.']) {
        Some("start and end with a letter or a digit")
    } else if any_label(|label| label.is_empty() || label.starts_with('-') || label.ends_with('-'))
    {
        Some("have a letter or a digit on both sides of each `.`")
    } else if text.len() > 253 || any_label(|label| label.len() > 63) {
        Some("have at most 63 characters between dots, and 253 in all")
    } else {
        None
    }
}

fn cidr_violation(test: &CidrTest, text: &str) -> Option<Violation> {
    let longest = if test.family == Some(Family::Ipv4) { 32 } else { 128 };
    let prefix_violation = |prefix: u32| {
        let (min, max) = (test.min_prefix.unwrap_or(0), test.max_prefix.unwrap_or(longest));
        (!(min.into()..=max.into()).contains(&prefix)).then(|| match min {
            _ if min == max => must(format!("have the prefix /{min}")),
            0 => must(format!("have a prefix of /{max} or shorter")),
            _ if max == longest => must(format!("have a prefix of /{min} or longer")),
            _ => must(format!("have a prefix from /{min} to /{max}")),
        })
    };
    let bare_prefix = text.strip_prefix('/').filter(|_| test.bare_prefix);
    if let Some(prefix) = bare_prefix.and_then(|digits| digits.parse().ok()) {
        return prefix_violation(prefix);
    }
    let bare_address =
        || text.parse::<IpAddr>().ok().filter(|_| test.bare_address).map(IpNet::from);
    let range = text.parse().ok().or_else(bare_address);
    let Some(range) = range.filter(|&range| test.family.is_none_or(|f| f == Family::of(range)))
    else {
        return Some(must(format!("be {}", test.form())));
    };
    if test.network_address && range.trunc() != range {
        let suggestion = Some(range.trunc().to_string().into());
        let violation = must("start at the first address of its range");
        return Some(Violation { suggestion, is_fixable: true, ..violation });
    }
    let is_astray = !test.part_of.is_empty() && !test.part_of.iter().any(|r| r.contains(&range));
    prefix_violation(range.prefix_len().into()).or_else(|| {
        let ranges = test.part_of.iter().map(IpNet::to_string);
        is_astray.then(|| must(format!("lie in {}", listed(ranges, "or"))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_tested_for_form_family_and_size() {
        let test = CidrTest {
            family: Some(Family::Ipv4),
            min_prefix: Some(9),
            max_prefix: Some(28),
            bare_prefix: true,
            network_address: true,
            part_of: vec!["10.0.0.0/8".parse().unwrap()],
            ..CidrTest::default()
        };
        for (text, problem) in [
            ("10.4.0.0/14", None),
            ("/28", None),
            ("/29", Some("from /9 to /28")),
            ("/999", Some("from /9 to /28")),
            ("10.0.0.0/8", Some("from /9 to /28")),
            ("10.0.0.0", Some("an IPv4 range")),
            ("fd00::/16", Some("an IPv4 range")),
            ("10.0.0.1/24", Some("first address")),
            ("11.0.0.0/24", Some("lie in `10.0.0.0/8`")),
        ] {
            let found = cidr_violation(&test, text).map(|it| it.in_general().requirement);
            assert_eq!(found.is_some(), problem.is_some(), "{text}");
            assert!(found.unwrap_or_default().contains(problem.unwrap_or_default()), "{text}");
        }
    }

    #[test]
    fn hostnames_follow_rfc_1123() {
        for good in ["a", "Web-1.example.com", "a--b", "1"] {
            assert_eq!(hostname_problem(good), None, "{good}");
        }
        for bad in ["-a", "a.", "a..b", "a-.b", "a_b", "é", &"a".repeat(64)] {
            assert!(hostname_problem(bad).is_some(), "{bad}");
        }
    }

    #[test]
    fn the_size_of_base64_is_that_of_its_data() {
        let constraints = vec![Constraint::Format(Format::Base64)];
        let test = ValueTest { constraints, max_bytes: Some(4), ..ValueTest::default() };
        assert_eq!(size_violation(&test, "YWJjZA=="), None);
        assert!(size_violation(&test, "YWJjZGU=").is_some());
    }
}
