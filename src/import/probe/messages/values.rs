//! Messages that state a list, a range, a length or a pattern.

use super::{Reading, Trust, formats, pattern};
use crate::go_regex;
use crate::schema::facts::Constraint;
use crate::source::Str;

pub(super) fn read(text: &str) -> Option<Reading> {
    let stock = |constraint| Reading { constraint, trust: Trust::Stock };
    let prose = |constraint| Reading { constraint, trust: Trust::Prose };
    list(text)
        .or_else(|| length(text).or_else(|| range(text)).or_else(|| presence(text)).map(stock))
        .or_else(|| stock_pattern(text).or_else(|| formats::stock(text)).map(stock))
        .or_else(|| pattern_in_prose(text).or_else(|| formats::in_prose(text)).map(prose))
}

/// Undoes Go's `%q`.
fn unquoted(quoted: &str) -> Option<String> {
    serde_json::from_str(quoted).ok()
}

fn list(text: &str) -> Option<Reading> {
    let stock = pattern!(concat!(
        r"(?s)^expected \S* to (not )?be (?:one|any) of \[(.*?)\], got |",
        r"(?:value|elements) must be (?:one|(none)) of: \[(.*?)\](?:, got: |\.$)|",
        r"Valid [Vv]alues(?: are)?: \[(.*)\]$"
    ));
    let Some([not, sdk, none, framework, typed]) = stock.groups(text) else {
        return list_in_prose(text);
    };
    let inside = [sdk, framework, typed].concat();
    let (values, trust): (Vec<Str>, _) = if inside.starts_with('"') {
        let strings = pattern!(r#"("(?:[^"\\]|\\.)*")"#).firsts(&inside);
        (strings.map(|s| unquoted(s).map(Str::from)).collect::<Option<_>>()?, Trust::Stock)
    } else {
        let values: Vec<_> = inside.split_whitespace().map(Str::from).collect();
        let are_numbers = values.iter().all(|value| value.parse::<f64>().is_ok());
        (values, if are_numbers { Trust::Stock } else { Trust::Unquoted })
    };
    let constraint = match [not, none] {
        _ if values.is_empty() => return None,
        ["", ""] => Constraint::OneOf { values, ignore_case: false },
        _ if trust == Trust::Unquoted => return None,
        _ => Constraint::NoneOf { values, ignore_case: false },
    };
    Some(Reading { constraint, trust })
}

fn list_in_prose(text: &str) -> Option<Reading> {
    if pattern!(r"^expected \S+ to be one of '', 'true', or 'false'").is_in(text) {
        // Whatever Go reads as a bool passes, at times with a warning.
        let values = ["", "true", "false", "1", "0", "t", "f"].map(Str::from).into();
        let constraint = Constraint::OneOf { values, ignore_case: true };
        return Some(Reading { constraint, trust: Trust::Prose });
    }
    let list = pattern!(concat!(
        r#"(?:must|can only|expected \S+ to) be (?:one of:? |either )?"#,
        r#"((?:["'`][\w.*/:-]+["'`](?:,? or |, ))+["'`][\w.*/:-]+["'`])(?:[.)]*$|, got)"#
    ));
    let values = pattern!(r#"["'`]([\w.*/:-]+)["'`]"#).firsts(list.firsts(text).next()?);
    Some(Reading { constraint: Constraint::one_of(values), trust: Trust::Prose })
}

/// The two ends, from whichever of the ways to state them the text uses.
fn ends(text: &str) -> Option<[&str; 2]> {
    let ends = pattern!(concat!(
        r"^(?:in the range \((\S+) - (\S+)\)|between (\S+) and (\S+?)|",
        r"(?:at least|greater than) \(?(\S+?)\)?|at most \(?(\S+?)\)?), got"
    ));
    let [low, high, from, to, least, most] = ends.groups(text)?;
    Some([low.max(from).max(least), high.max(to).max(most)])
}

fn length(text: &str) -> Option<Constraint> {
    let stated = pattern!(
        r"(?s)(?:^expected length of \S* to be|(?:string length|character count) must be) (.*)"
    );
    let [min, max] = ends(stated.firsts(text).next()?)?.map(|end| end.parse::<u64>().ok());
    let (min, max) = (min.filter(|&min| min > 0), max.filter(|&max| max < i32::MAX as u64));
    match (min, max) {
        (None, None) => None,
        (Some(1), None) => Some(Constraint::NotEmpty),
        _ => Some(Constraint::Length { min, max }),
    }
}

fn range(text: &str) -> Option<Constraint> {
    if let Some([step]) = pattern!(r"^expected \S* to be divisible by (\d+)").groups(text) {
        return step.parse().ok().map(Constraint::MultipleOf);
    }
    if let Some([zero]) = pattern!(r"^expected \S* to be a valid port number( or 0)?,").groups(text)
    {
        let min = Some(if zero.is_empty() { 1.0 } else { 0.0 });
        return Some(Constraint::Range { min, max: Some(65535.0) });
    }
    let stated = pattern!(r"(?s)(?:^expected \S* to be|\nAttribute \S+ value must be) (.*)");
    let [min, max] = ends(stated.firsts(text).next()?)?.map(|end| end.parse::<f64>().ok());
    // A limit that is only that of the integer type is no rule, and would not print exactly.
    let [min, max] = [min, max].map(|end| end.filter(|end| end.abs() < 9e15));
    (min.is_some() || max.is_some()).then_some(Constraint::Range { min, max })
}

fn presence(text: &str) -> Option<Constraint> {
    let stated =
        pattern!(r"^expected \S* to (not )?be (?:an empty string|whitespace)( or whitespace)?");
    Some(match stated.groups(text)? {
        ["", ""] if text.contains("empty") => Constraint::one_of([""]),
        ["", _] => return None,
        [_, ""] => Constraint::NotEmpty,
        _ => Constraint::NotBlank,
    })
}

fn usable(pattern: &str) -> Option<Str> {
    go_regex::compile(pattern).is_ok().then(|| pattern.into())
}

fn stock_pattern(text: &str) -> Option<Constraint> {
    let quoted = pattern!(concat!(
        r#"(?:^expected value of \S* to (not )?match regular expression|doesn't match regexp|"#,
        r#"did not match regex) ("(?:[^"\\]|\\.)*")"#
    ));
    if let Some([not, pattern]) = quoted.groups(text) {
        let rule = if not.is_empty() { Constraint::Matches } else { Constraint::DoesNotMatch };
        return usable(&unquoted(pattern)?).map(rule);
    }
    let bare = pattern!(r"value must match regular expression '(.*)', got: ");
    if let Some([pattern]) = bare.groups(text) {
        return usable(pattern).map(Constraint::Matches);
    }
    let [side, affix] =
        pattern!(r"^expected \S* to have (prefix|suffix) (\S+), got").groups(text)?;
    Some(if side == "prefix" {
        Constraint::Prefix(affix.into())
    } else {
        Constraint::Suffix(affix.into())
    })
}

fn pattern_in_prose(text: &str) -> Option<Constraint> {
    let anchored = pattern!(concat!(
        r#"("\^(?:[^"\\]|\\.)+")|(?:^|[\s(`'/])(\^\S+\$)|"#,
        r"^invalid value .*(?:must match|pattern:?) ([(\[]\S+)\)$"
    ));
    let patterns: Vec<_> = anchored.firsts(text).collect();
    let is_plain = !pattern!(r"\bor\b|(?:must|should|can) ?not match|\bwhen\b").is_in(text);
    match patterns.as_slice() {
        [only] if is_plain => {
            usable(&unquoted(only).unwrap_or_else(|| (*only).to_owned())).map(Constraint::Matches)
        }
        _ => None,
    }
}
