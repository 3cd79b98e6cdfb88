use regex::Regex;

use super::*;
use crate::import::probe::messages::Complaint;
use crate::schema::facts::Claim;

/// Studies a validator that gives its complaints about a value.
fn study(topic: Topic, validator: impl Fn(&str) -> Vec<String>) -> Vec<String> {
    study_beside(None, topic, validator).0
}

/// Gives the answers too.
fn study_beside(
    twin: Option<&Twin>,
    topic: Topic,
    validator: impl Fn(&str) -> Vec<String>,
) -> (Vec<String>, Answers) {
    let mut answers = Answers::new();
    loop {
        match conclude(topic, &mut Notebook::new(&answers, twin)) {
            Ok(rules) => {
                return (rules.into_iter().map(|r| Claim::Value(r).to_words()).collect(), answers);
            }
            Err(wanted) => answers.extend(wanted.into_iter().map(|text| {
                let said: Vec<_> =
                    validator(&text).iter().map(|s| Complaint::new(s, "x")).collect();
                (text, if said.is_empty() { Answer::Accepted } else { Answer::refused(said) })
            })),
        }
    }
}

/// A validator that says all of `messages` unless the value matches.
fn accepting(pattern: &str, messages: &[&str]) -> impl Fn(&str) -> Vec<String> {
    let regex = Regex::new(pattern).unwrap();
    move |text| messages.iter().filter(|_| !regex.is_match(text)).map(|m| (*m).into()).collect()
}

#[test]
fn stated_rules_are_widened_or_dropped_by_what_passes() {
    let list = r#"expected x to be one of ["Hot" "Cold"], got it"#;
    let table: &[(&str, &[&str], &[&str])] = &[
        ("^(Hot|Cold)$", &[list], &["one-of Cold Hot"]),
        ("^(?i)(Hot|Cold|)$", &[list], &[r#"one-of-any-case Cold Hot """#]),
        (
            "^(?i)(Default|Hot)$",
            &[r#"expected x to be one of ["Default" "Hot"], got it"#],
            &["one-of-any-case Default Hot"],
        ),
        ("^(Hot|Cold|my-.+)$", &[list, "invalid value for x (is not yours)"], &["not-empty"]),
        (
            "^(Hot|Cold|my-.+)$",
            &[list, "invalid value for x (must begin with my-)"],
            &["one-of Cold Hot | prefix my-"],
        ),
        (
            "^(Hot|Hot Spare|Very Cold)$",
            &["expected x to be one of [Hot Hot Spare Very Cold], got it"],
            &[r#"one-of Hot "Hot Spare" "Very Cold""#],
        ),
        (r"^(arn:.*|\*|)$", &["x is an invalid ARN"], &[r#"arn | one-of * """#]),
        (r"^(arn:.*|\w+)$", &["x is an invalid ARN"], &["not-empty"]),
        (r"^[\d.]+\.\d(/\d+)?$", &["x must be a valid CIDR"], &["cidr | ip"]),
        (r"^(\d+|off)$", &["x must be an integer or 'off'"], &["number | one-of-any-case off"]),
    ];
    for (pattern, messages, expected) in table {
        assert_eq!(study(Topic::Text, accepting(pattern, messages)), *expected, "{pattern}");
    }
}

#[test]
fn a_name_is_inferred_where_no_rule_is_stated() {
    let table: &[(&str, &[&str])] = &[
        (
            "^[a-z][a-z0-9-]{1,41}[a-z0-9]$",
            &["characters only a-z0-9- first a-z last ^-", "length 3..43"],
        ),
        ("^[^<>/]{1,80}$", &["characters only ^/<>", "length 1..80"]),
        (
            r"^(\$root|[a-z]+(-[a-z]+)*)$",
            &[
                "characters only a-z- first ^- last ^- | one-of-any-case $root",
                "without --",
                "not-empty",
            ],
        ),
        // Neither the limit on one label nor the spelling of one alternative is the whole rule.
        (
            r"^[a-z]{1,63}(\.[a-z]{1,63})*$",
            &["characters only a-z. first ^. last ^.", "without ..", "not-empty"],
        ),
        ("^([a-z]+|arn:aws:.+)$", &["not-empty"]),
    ];
    for (pattern, expected) in table {
        assert_eq!(study(Topic::Name, accepting(pattern, &["x is wrong"])), *expected, "{pattern}");
    }
}

#[test]
fn numbers_keep_their_sentinels_and_steps_are_no_limit() {
    let judge = |message: &'static str, passes: fn(f64) -> bool| {
        let complain =
            |text: &str| Vec::from_iter((!passes(text.parse().unwrap())).then(|| message.into()));
        study(Topic::Number, complain)
    };
    let stock = "expected x to be in the range (7 - 35), got it";
    assert_eq!(
        judge(stock, |n| n == -1.0 || (7.0..=35.0).contains(&n)),
        ["range 7..35 | one-of -1"]
    );
    assert_eq!(judge("x runs from 5 to 90", |n| (5.0..=90.0).contains(&n)), ["range 5..90"]);
    assert_eq!(judge("x starts at 400", |n| n >= 400.0 && n % 100.0 == 0.0), ["range 400.."]);
}

#[test]
fn a_twin_with_the_same_message_does_not_answer_for_keywords() {
    let (_, answers) = study_beside(None, Topic::Name, accepting("^[a-z]+$", &["x is wrong"]));
    let twin = Twin { answers, is_busy: false };
    let validator = accepting(r"^(\$web|[a-z]+)$", &["x is wrong"]);
    let (rules, _) = study_beside(Some(&twin), Topic::Name, validator);
    assert_eq!(rules, ["characters only a-z | one-of-any-case $web", "not-empty"]);
}

#[test]
fn a_twin_with_the_same_message_does_not_answer_for_the_ends_of_a_range() {
    let ports_from = |lowest: f64| {
        move |text: &str| {
            let passes = (lowest..=65535.0).contains(&text.parse().unwrap());
            Vec::from_iter((!passes).then(|| "x is no port".to_owned()))
        }
    };
    for (theirs, ours, expected) in [(0.0, 1.0, "range 1..65535"), (1.0, 0.0, "range 0..65535")] {
        let (_, answers) = study_beside(None, Topic::Number, ports_from(theirs));
        let twin = Twin { answers, is_busy: false };
        assert_eq!(study_beside(Some(&twin), Topic::Number, ports_from(ours)).0, [expected]);
    }
}
