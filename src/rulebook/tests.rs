use super::*;
use crate::source::Memory;

fn load(text: &str) -> Result<RuleBook, Vec<(String, String)>> {
    let mut files = Memory::default();
    files.insert("/rules/team.hcl", text);
    files.insert("/rules/README.md", "not a rule");
    let sources = Sources::default();
    RuleBook::load(&files, &["/rules".into()], &sources).map_err(|mistakes| {
        let at = |span: Span| sources.get(span.file).unwrap().slice(span).to_owned();
        mistakes.into_iter().map(|mistake| (at(mistake.span), mistake.message)).collect()
    })
}

fn rule(settings: &str) -> String {
    format!("format = 1\nrule \"ours\" {{\nresource = \"aws_*\"\n{settings}\n}}\n")
}

#[test]
fn each_mistake_points_at_its_text() {
    let twice = rule("required = \"a\"") + &rule("required = \"b\"").replace("format = 1", "");
    for (text, place, words) in [
        ("rule \"a\" {}".to_owned(), "", "does not give its format"),
        ("format = 2".to_owned(), "2", "format 1 only"),
        ("format = 1\ncheck \"a\" {}".to_owned(), "check \"a\"", "only blocks of the form"),
        ("format = 1\nrule \"invalid-x\" {}".to_owned(), "invalid-x", "kept for built-in"),
        (twice, "rule \"ours\"", "already a rule named"),
        (rule(""), "rule \"ours\"", "checks nothing"),
        (rule("requierd = \"a\""), "requierd", "no setting"),
        (rule("argument = \"a\"\nmin = \"low\""), "\"low\"", "`min` cannot be read"),
        (rule("argument = \"a\""), "argument = \"a\"", "does not say what"),
        (rule("argument = \"a\"\npattern = \"(\""), "pattern = \"(\"", "regular expression"),
        (rule("argument = \"a\"\nmax_prefix = 8"), "max_prefix = 8", "needs `format"),
        (rule("required = \"a\"\nmin = 1"), "min = 1", "cannot be in one rule"),
        (rule("required = \"a\"\nmodule = \"m\""), "rule \"ours\"", "exactly one of"),
        (rule("condition = true"), "condition = true", "needs a `message`"),
        (rule("condition = var.a\nmessage = \"m\""), "var", "cannot refer to"),
        (rule("condition = lenght(self.a) > 0\nmessage = \"m\""), "lenght", "no function"),
        (rule("required = \"a\"\nugly {}"), "ugly", "`good` and `bad`"),
    ] {
        let mistakes = load(&text).expect_err(&text);
        assert!(
            matches!(&*mistakes, [(at, why)] if at == place && why.contains(words)),
            "{mistakes:?}"
        );
    }
}

#[test]
fn a_star_in_a_type_stands_for_any_text() {
    let book = load(&rule("required = \"tags\"")).unwrap();
    assert_eq!(book.for_type(Kind::Resource, "aws_vpc").count(), 1);
    assert_eq!(book.for_type(Kind::Resource, "google_project").count(), 0);
    assert_eq!(book.for_type(Kind::Data, "aws_vpc").count(), 0);
}

#[test]
fn an_argument_is_described_by_the_rules_that_name_it() {
    let settings = "within = \"disk\"\nargument = [\"a\", \"b\"]\nmax = 9\nunless = { c = null }";
    let book = load(&rule(settings)).unwrap();
    let texts = |path| -> Vec<_> {
        describe(None, Kind::Resource, "aws_x", path, &book).into_iter().map(|d| d.text).collect()
    };
    assert_eq!(texts("disk.b"), ["`disk.b` must be at most 9 when `c` is set"]);
    assert_eq!(texts("disk.c"), [""; 0]);
}
