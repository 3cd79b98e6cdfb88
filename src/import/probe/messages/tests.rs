use super::*;
use crate::schema::facts::Claim;

fn reading(text: &str) -> Option<(String, Trust)> {
    let reading = Complaint::new(&without_echoes(text), "block.size").reading?;
    Some((Claim::Value(reading.constraint).to_words(), reading.trust))
}

#[test]
fn stock_messages_state_their_rule() {
    let framework = "Invalid Attribute Value\nAttribute block[Value({\"a\":[1]})].size";
    for (text, words) in [
        (
            r#"expected block.0.size to be one of ["a b" "size" ""], got x"#,
            r#"one-of "a b" size """#,
        ),
        ("expected size to be one of [30 60], got -1", "one-of 30 60"),
        ("expected size to not be any of [1 2], got 1", "none-of 1 2"),
        ("expected size to be in the range (0.500000 - 10.000000), got 0", "range 0.5..10"),
        ("expected size to be in the range (1 - 9223372036854775807), got 0", "range 1.."),
        ("expected size to be at least (-1), got -2", "range -1.."),
        ("expected size to be at most (5), got 6", "range ..5"),
        ("expected size to be divisible by 512, got: 1", "multiple-of 512"),
        ("expected length of size to be in the range (0 - 63), got x", "length ..63"),
        (r#"expected "size" to not be an empty string, got "#, "not-empty"),
        (r#"expected "size" to not be an empty string or whitespace"#, "not-blank"),
        (r#"expected "size" to be an empty string: got x"#, r#"one-of """#),
        (r#"expected value of size to match regular expression "^\\d+$", got x"#, r"matches ^\d+$"),
        (r#"expected "size" to have a url with schema of: "http,https", got x"#, "url http https"),
        (r#"expected "size" to be a valid UUID, got x"#, "uuid"),
        (&format!("{framework} value must be between 1 and 100, got: 0"), "range 1..100"),
        (&format!("{framework} string length must be at most 9, got: 10"), "length ..9"),
        (&format!(r#"{framework} value must be one of: ["A" "B"], got: "x""#), "one-of A B"),
        (
            "parsing \"x\": Expected a Box ID that matched (containing 4 segments):\n\n> /shelves/one/boxes/two\n\n\
             * Segment 0 - the literal value \"shelves\"\n* Segment 1 - a name\n\
             * Segment 2 - the literal value \"boxes\"\n* Segment 3 - a name\n\
             * Segment 0 - not found",
            "azure-id /shelves/*/boxes/*",
        ),
    ] {
        assert_eq!(reading(text), Some((words.to_owned(), Trust::Stock)), "{text}");
    }
}

#[test]
fn prose_is_only_a_guess_and_alternatives_are_no_rule() {
    for (text, words) in [
        (r#""size" (x) is an invalid ARN: arn: invalid prefix"#, Some("arn")),
        (r"invalid value for size (Must be of the pattern ^[\w-]*$)", Some(r"matches ^[\w-]*$")),
        ("invalid value for size (must begin with custom-)", Some("prefix custom-")),
        (r#""size" must not start with "goog""#, None),
        (r#""size" must be a valid ARN or alias"#, None),
        (r#""size" must match ^a$ or ^b$"#, None),
        (r#""size" may only contain letters"#, None),
    ] {
        assert_eq!(reading(text), words.map(|words| (words.to_owned(), Trust::Prose)), "{text}");
    }
}

#[test]
fn statements_name_their_arguments() {
    let (sdk, framework) = ("Invalid combination of arguments", "Invalid Attribute Combination");
    let missing = "Missing required argument";
    for (summary, detail, rule, subject, others) in [
        (sdk, r#""a.0.b": conflicts with c"#, Rule::Conflict, "a.b", "c"),
        (sdk, r#""a": one of `a,b` must be specified"#, Rule::NotExactlyOne, "a", "a b"),
        (missing, r#""a": one of `a,b` must be specified"#, Rule::NoneSet, "a", "a b"),
        (missing, r#""a": all of `a,b` must be specified"#, Rule::Together, "a", "a b"),
        (
            framework,
            r#"Attribute "x[0].b" must be specified when "x[0].a" is specified"#,
            Rule::Together,
            "x.a",
            "x.b",
        ),
        (
            framework,
            "2 attributes specified when one (and only one) of [x[0].a.<.a,x[0].a.<.b] is required",
            Rule::TooMany,
            "",
            "x.a x.b",
        ),
        (
            "Too many list items",
            "Attribute a supports 5 item maximum, but config has 6 declared.",
            Rule::Items { min: None, max: Some(5) },
            "a",
            "",
        ),
        (framework, r#"Attribute "a" must be specified when "b" is "c"."#, Rule::Other, "", ""),
    ] {
        let found = statement(&format!("{summary}\n{detail}")).unwrap();
        let found = (found.rule, found.subject.unwrap_or_default(), found.others.join(" "));
        assert_eq!(found, (rule, subject.into(), others.into()), "{detail}");
    }
}

#[test]
fn a_complaint_is_the_same_for_any_argument() {
    let text = "rule.0.tags[\"a\"] must be shorter";
    assert_eq!(paths(text).next().unwrap().1, "rule.tags");
    assert_eq!(Complaint::new(text, "rule.tags").text, "it must be shorter");
}
