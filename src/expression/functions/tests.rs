//! Each line of an example is `EXPRESSION => RESULT`. A result is JSON, `error`, or `unknown` and
//! a type. The known results in `examples/` are those of `terraform console` or `tofu console`.

use std::sync::Arc;

use super::{find, json, names};
use crate::diagnostic::{RuleId, Severity};
use crate::expression::{Budget, Failure, FileAccess, FileError, Scope, evaluate};
use crate::source::{SourceFile, Sources, Span};
use crate::syntax::{self, Name, Step};
use crate::value::{Derivation, Marks, Origin, Type, Value};

const FILES: &[(&str, &[u8])] = &[
    ("note.txt", b"pear"),
    ("latin.txt", b"caf\xe9"),
    ("t/hello.tftpl", b"%{ for n in names }${upper(n)}${mark}%{ endfor }"),
    ("t/value.tftpl", b"${value}"),
    ("t/deep/number.tftpl", b"${tonumber(value)}"),
    ("t/broken.txt", b"${1 +}"),
    ("t/again.txt", b"x${templatefile(\"t/again.txt\", {})}"),
];

/// Every name is an unknown, of the type that it names.
struct World {
    budget: Budget,
    sources: Sources,
}

impl Scope for World {
    fn resolve(&self, root: &Name, _: &[Step]) -> (Value, usize) {
        let ty = match root.text.as_str() {
            "string" => Type::String,
            "number" => Type::Number,
            "strings" => Type::list(Type::String),
            "tags" => Type::map(Type::String),
            _ => Type::Any,
        };
        (Value::unknown(ty), 0)
    }

    fn budget(&self) -> &Budget {
        &self.budget
    }

    fn files(&self) -> Option<&dyn FileAccess> {
        Some(self)
    }
}

impl FileAccess for World {
    fn read(
        &self,
        path: &str,
        _: crate::source::Span,
    ) -> Result<(Arc<SourceFile>, Marks), FileError> {
        if path == "huge" {
            return Err(FileError::TooLarge);
        }
        let (_, bytes) = FILES.iter().find(|(own, _)| *own == path).ok_or(FileError::Missing)?;
        Ok((self.sources.add(path, bytes.to_vec()), Marks::NONE))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        let inside = |path: &str| Some(path.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(FILES.iter().filter_map(|(path, _)| inside(path)).collect())
    }
}

fn run(text: &str) -> (Value, Vec<Failure>, World) {
    let world = World { budget: Budget::new(100_000), sources: Sources::default() };
    let source = world.sources.add("main.tf", text.into());
    let expr = syntax::parse_expression(&source).unwrap_or_else(|e| panic!("{text}: {e:?}"));
    let mut failures = Vec::new();
    (evaluate(&expr, &world, &mut failures), failures, world)
}

fn check(examples: &str) {
    let mut wrong = Vec::new();
    for line in examples.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (text, expected) = line.rsplit_once(" => ").unwrap();
        let (value, failures, _) = run(text);
        let found = match json::encode(&value) {
            _ if !failures.is_empty() => "error".to_owned(),
            Ok(json) => json,
            Err(_) => format!("unknown {}", value.ty()),
        };
        if found != expected {
            wrong.push(format!("{line}\n    but found {found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn numbers() {
    check(include_str!("examples/numbers.txt"));
}

#[test]
fn strings() {
    check(include_str!("examples/strings.txt"));
}

#[test]
fn format() {
    check(include_str!("examples/format.txt"));
}

#[test]
fn collections() {
    check(include_str!("examples/collections.txt"));
}

#[test]
fn documents() {
    check(include_str!("examples/documents.txt"));
}

#[test]
fn dates() {
    check(include_str!("examples/dates.txt"));
}

#[test]
fn networks() {
    check(include_str!("examples/networks.txt"));
}

#[test]
fn unknowns_leave_what_is_certain() {
    check(
        r#"
        upper(any) => unknown string
        timestamp() != null => true
        base64gzip("a") => unknown string
        length([any, 1]) => 2
        length(toset([string, "a"])) => unknown number
        merge({ a = any }, { b = 1 }).b => 1
        merge(any, { b = 1 }) => unknown any
        merge(tags, tags) => unknown map(string)
        concat([any], [2])[1] => 2
        concat(strings, strings) => unknown list(string)
        lookup({ a = 1, b = any }, "a", any) => 1
        lookup(tags, "a", 1) => unknown string
        keys({ a = any }) => ["a"]
        keys(tags) => unknown list(string)
        flatten([[string], [1]])[1] => 1
        flatten([any, [1]]) => unknown any
        element([any, "b"], 1) => "b"
        element(strings, 1) => unknown string
        coalesce("a", any) => "a"
        coalesce(1, any) => unknown any
        coalesce(string, "a") => unknown string
        coalescelist([1], any) => [1]
        zipmap(["a", "b"], [any, 2]).b => 2
        contains([any, "a"], "a") => true
        contains([string], "a") => unknown bool
        index([any, "a"], "a") => unknown number
        alltrue([any, false]) => false
        anytrue([any, false]) => unknown bool
        length(sort([string, "a"])) => 2
        distinct([string, "a"]) => unknown list(string)
        compact([string]) => unknown list(string)
        formatlist("%s!", [string, "a"])[1] => "a!"
        formatlist("%s", any) => unknown list(string)
        one(toset([string, "a"])) => unknown string
        regex("(a)", string) => unknown tuple([string])
        regex("\\p{Klingon}", "a") => unknown any
        issensitive("a") => unknown bool
        issensitive(upper(sensitive(any))) => true
        format("%s %s", any) => error
        format("%s %d", any, "x") => error
        regex("(", string) => error
        cidrsubnet("10.0.0.0/24", 9, number) => error
        timeadd(timestamp(), "1d") => error
        formatdate("yyyy", timestamp()) => error
        join(any, null) => error
        upper(strings) => error
        "#,
    );
}

#[test]
fn files_and_templates() {
    check(
        r#"
        [file("note.txt"), filebase64("latin.txt"), fileexists("note.txt")] => ["pear","Y2Fm6Q==",true]
        filesha256("note.txt") == sha256("pear") => true
        file("latin.txt") => error
        file("gone.txt") => unknown string
        fileexists("gone.txt") => unknown bool
        fileset("t", "*.tftpl") => ["hello.tftpl","value.tftpl"]
        fileset("t", "./**/{n,v}*") => ["deep/number.tftpl","value.tftpl"]
        fileset("t", "*.zip") => unknown set(string)
        templatefile("t/hello.tftpl", { names = ["a", "b"], mark = "!", spare = any }) => "A!B!"
        templatefile("t/hello.tftpl", { names = [] }) => error
        templatefile("t/hello.tftpl", any) => unknown string
        templatefile("t/value.tftpl", { value = [1] }) => [1]
        templatefile("t/deep/number.tftpl", { value = "x" }) => error
        templatefile("t/broken.txt", any) => error
        templatefile("t/again.txt", {}) => unknown string
        templatestring("$${a}-$${b}", { a = 1, b = "c" }) => "1-c"
        templatestring("$${a}", {}) => error
        "#,
    );
}

#[test]
fn large_results_are_paid_for_first() {
    let aliases: String = (1..40).map(|n| format!("- &a{n} [*a{0}, *a{0}]\\n", n - 1)).collect();
    let cases = [
        r#"format("%99999999999s", "a")"#,
        r#"format("%.99999999999d", 1)"#,
        r#"indent(99999999999, "a\nb")"#,
        r#"setproduct(range(1000), range(1000), range(1000))"#,
        r#"replace(format("%9999s", ""), " ", format("%9999s", ""))"#,
        r#"replace(format("%9999s", ""), "/ /", format("%9999s", ""))"#,
        r#"join(format("%99999s", ""), range(1000))"#,
        &format!(r#"yamldecode("- &a0 x\n{aliases}")"#),
        &format!(r#"jsondecode("{}{}")"#, "[".repeat(500), "]".repeat(500)),
    ];
    for text in cases {
        let (value, failures, world) = run(text);
        assert!(!value.is_known() && failures.is_empty() && world.budget.was_exceeded(), "{text}");
    }
}

#[test]
fn elements_keep_the_place_where_they_were_written() {
    let cases = [
        r#"merge({ a = "x" }, { b = "y" }).a"#,
        r#"concat(["y"], ["x"])[1]"#,
        r#"lookup({}, "a", "x")"#,
        r#"element(flatten([["x"]]), 0)"#,
        r#"one(toset(values(tomap({ a = "x" }))))"#,
        r#"coalesce(null, "x")"#,
        r#"slice(distinct(compact(["", "x"])), 0, 1)[0]"#,
        r#"keys(zipmap(["x"], [1]))[0]"#,
    ];
    fn written(origin: &Origin) -> Option<Span> {
        match origin {
            Origin::Written(span) => Some(*span),
            Origin::Derived(derivation, _) => match &**derivation {
                Derivation::Within { element, .. } => written(element),
                _ => None,
            },
            Origin::Nowhere => None,
        }
    }
    for text in cases {
        let span = written(&run(text).0.origin);
        assert_eq!(span.map(|span| &text[span.range()]), Some("\"x\""), "{text}");
    }
}

#[test]
fn sensitivity_follows_the_data() {
    let cases = [
        (r#"upper(sensitive("a"))"#, true),
        (r#"jsonencode({ a = [sensitive(1)] })"#, true),
        (r#"merge(sensitive({ a = 1 }), { b = 2 }).b"#, true),
        (r#"merge({ a = sensitive(1) }, { b = 2 }).b"#, false),
        (r#"flatten([sensitive([1]), 2])[1]"#, true),
        (r#"keys({ a = sensitive(1) })"#, false),
        (r#"length([sensitive(1)])"#, false),
        (r#"lookup({ a = 1 }, "a", sensitive(2))"#, false),
        (r#"lookup({ a = 1 }, "b", sensitive(2))"#, true),
        (r#"zipmap([sensitive("a")], [1])"#, true),
        (r#"nonsensitive(concat(sensitive([1]), [2]))"#, false),
        (r#"nonsensitive(toset([sensitive(1)]))"#, false),
        (r#"nonsensitive(distinct([sensitive(1)]))"#, false),
        (r#"nonsensitive([sensitive(1)])"#, true),
        (r#"nonsensitive(templatefile("t/value.tftpl", { value = [sensitive(1)] }))"#, false),
    ];
    for (text, expected) in cases {
        assert_eq!(run(text).0.deep_marks().has(Marks::SENSITIVE), expected, "{text}");
    }
}

#[test]
fn failures_never_print_a_secret() {
    let cases = r#"tonumber(S) | abs(S) | sum([S]) | sum(sensitive([S])) | format("%d", S)
        formatlist("%d", sensitive(["hush"])) | cidrhost(S, 1) | regex("z", S) | index([], S)
        lookup({ hushh = 1 }, S) | lookup(sensitive({ hush = 1 }), "hus") | base64decode("${S}!")
        csvdecode("${S},${S}") | timeadd("x", S) | parseint(S, 2) | alltrue(sensitive(["hush"]))
        templatefile("t/deep/number.tftpl", { value = S }) | templatestring("$${${S}}", {})"#;
    for text in cases.split(['|', '\n']) {
        let (_, failures, _) = run(text.replace('S', r#"sensitive("hush")"#).trim());
        assert_eq!(failures.len(), 1, "{text}");
        assert!(!format!("{:?}", failures[0].diagnostic).contains("hush"), "{text}");
    }
}

#[test]
fn a_failure_names_the_function_and_marks_the_argument() {
    let cases = [
        (
            r#"cidrsubnet("10.0.0.0/16", 2, 4)"#,
            "4",
            "`cidrsubnet` needs a subnet number from 0 to 3 for 2 new bits, but this is 4",
        ),
        (r#"concat([], "a")"#, "\"a\"", "`concat` needs a list or a tuple, but this is a string"),
        (r#"format("%s", 1, 2)"#, "2", "`format` has a format that uses 1 value, but is given 2"),
        (r#"split(",", null)"#, "null", "`split` cannot take null as argument 2"),
    ];
    for (text, place, message) in cases {
        let Failure { diagnostic, culprits } = run(text).1.remove(0);
        assert_eq!(
            (&text[diagnostic.span.range()], &*diagnostic.message.to_string()),
            (place, message)
        );
        assert_eq!(diagnostic.rule, RuleId::INVALID_EXPRESSION);
        assert_eq!(culprits[0], run(place).0);
    }
}

#[test]
fn a_missing_template_variable_is_shown_in_the_template() {
    let text = r#"templatefile("t/hello.tftpl", { names = [], marc = 1 })"#;
    let (_, failures, world) = run(text);
    let [Failure { diagnostic, .. }] = &failures[..] else { panic!("{failures:?}") };
    assert_eq!(diagnostic.rule, RuleId::UNDEFINED_REFERENCE);
    assert!(text[diagnostic.span.range()].starts_with("{ names"));
    let used = diagnostic.labels[0].span;
    assert_eq!(world.sources.get(used.file).unwrap().slice(used), "mark");
}

#[test]
fn names_are_unique_and_have_an_arity() {
    assert_eq!(names().collect::<std::collections::BTreeSet<_>>().len(), names().count());
    let cases = [("uuid", (0, Some(0))), ("core::lookup", (2, Some(3))), ("merge", (0, None))];
    for (name, arity) in cases {
        assert_eq!(find(name).map(super::Function::arity), Some(arity), "{name}");
    }
    assert!(find("provider::aws::arn_parse").is_none());
}

#[test]
fn what_only_the_newest_releases_accept_is_no_error() {
    check("assumelistlength(any, 1, 2) => unknown any");
    assert_eq!(run("contains([null], null)").1[0].diagnostic.severity(), Severity::Warning);
}

#[test]
fn matching_is_paid_for_by_what_it_may_cost() {
    for text in [
        r#"regexall(".*[^0]|0", format("%020000d", 0))"#,
        r#"regex("(.*0){999}1", format("%040000d", 0))"#,
    ] {
        let (value, failures, world) = run(text);
        assert!(!value.is_known() && failures.is_empty() && world.budget.was_exceeded(), "{text}");
    }
}

#[test]
fn a_huge_file_is_past_a_limit_unless_it_is_only_looked_for_or_hashed() {
    for (text, is_known, is_past_limit) in [
        (r#"file("huge")"#, false, true),
        (r#"filebase64("huge")"#, false, true),
        (r#"filesha256("huge")"#, false, false),
        (r#"fileexists("huge")"#, true, false),
    ] {
        let (value, _, world) = run(text);
        assert_eq!((value.is_known(), world.budget.was_exceeded()), (is_known, is_past_limit));
    }
}
