//! Messages about which arguments are set, rather than about a value.

use super::{pattern, plain_path};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import::probe) enum Rule {
    Conflict,
    /// The subject needs the others or, with no subject, each needs all.
    Together,
    /// Several members of an exactly-one group are set.
    TooMany,
    NotExactlyOne,
    /// No member of an at-least-one group is set.
    NoneSet,
    Items {
        min: Option<u64>,
        max: Option<u64>,
    },
    /// About a combination, in words that state no rule which we can store.
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::import::probe) struct Statement {
    pub rule: Rule,
    /// The argument that has the rule.
    pub subject: Option<String>,
    pub others: Vec<String>,
    /// The SDK stops at such a complaint, and checks nothing more of the subject or inside it.
    pub is_from_sdk: bool,
}

pub(in crate::import::probe) fn statement(text: &str) -> Option<Statement> {
    let (summary, detail) = text.split_once('\n')?;
    let from_sdk = sdk(summary, detail).map(|found| (found, true));
    let ((rule, subject, others), is_from_sdk) =
        from_sdk.or_else(|| Some((framework(summary, detail)?, false)))?;
    let others = others.split(',').filter(|path| !path.is_empty());
    Some(Statement {
        rule,
        subject: (!subject.is_empty()).then(|| plain_path(subject)),
        others: others.map(|path| plain_path(path.trim())).collect(),
        is_from_sdk,
    })
}

/// The rule, its subject and a list of other paths.
type Parts<'a> = (Rule, &'a str, &'a str);

fn sdk<'a>(summary: &str, detail: &'a str) -> Option<Parts<'a>> {
    if let Some([subject, other]) = pattern!(r#"^"(\S+)": conflicts with (\S+)"#).groups(detail) {
        return Some((Rule::Conflict, subject, other));
    }
    let group = pattern!(r#"^"(\S+)": (only one|one|all) of `([^`]*)` (?:can|must) be specified"#);
    if let Some([subject, quantity, others]) = group.groups(detail) {
        let rule = match (quantity, summary) {
            ("all", _) => Rule::Together,
            ("only one", _) => Rule::TooMany,
            (_, "Missing required argument" | "AtLeastOne") => Rule::NoneSet,
            _ => Rule::NotExactlyOne,
        };
        return Some((rule, subject, others));
    }
    let items = pattern!(r"^Attribute (\S+) (?:requires (\d+) item min|supports (\d+) item max)");
    let [subject, min, max] = items.groups(detail)?;
    Some((Rule::Items { min: min.parse().ok(), max: max.parse().ok() }, subject, ""))
}

fn framework<'a>(summary: &str, detail: &'a str) -> Option<Parts<'a>> {
    let pair =
        pattern!(r#"^Attribute "(\S+)" (cannot|must) be specified when "(\S+)" is specified$"#);
    if let Some([other, verb, subject]) = pair.groups(detail) {
        return Some((
            if verb == "must" { Rule::Together } else { Rule::Conflict },
            subject,
            other,
        ));
    }
    let items = pattern!(concat!(
        r"^Attribute (\S+) (?:list|set|map) must contain ",
        r"(?:at least (\d+) elements)?(?: and )?(?:at most (\d+) elements)?, got"
    ));
    if let Some([subject, min, max]) = items.groups(detail) {
        return Some((Rule::Items { min: min.parse().ok(), max: max.parse().ok() }, subject, ""));
    }
    let lists = [
        (
            pattern!(r"^\d+ attributes specified when one \(and only one\) of \[(.*)\]"),
            Rule::TooMany,
        ),
        (
            pattern!(r"^No attribute specified when one \(and only one\) of \[(.*)\]"),
            Rule::NotExactlyOne,
        ),
        (
            pattern!(r"^Exactly one of these attributes must be configured: \[(.*)\]"),
            Rule::NotExactlyOne,
        ),
        (pattern!(r"^At least one attribute out of \[(.*)\] must be specified"), Rule::NoneSet),
        (
            pattern!(r"^At least one of these attributes must be configured: \[(.*)\]"),
            Rule::NoneSet,
        ),
        (pattern!(r"^Block (\S+) must have a configuration value"), Rule::NoneSet),
        (pattern!(r"^These attributes cannot be configured together: \[(.*)\]"), Rule::Conflict),
        (pattern!(r"^These attributes must be configured together: \[(.*)\]"), Rule::Together),
    ];
    let listed =
        lists.iter().find_map(|(list, rule)| Some((*rule, "", list.firsts(detail).next()?)));
    let is_about_presence =
        pattern!(r"Combination|^Missing|Conflict|Conversion Error").is_in(summary);
    listed.or(is_about_presence.then_some((Rule::Other, "", "")))
}
