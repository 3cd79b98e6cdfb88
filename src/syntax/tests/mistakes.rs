use super::{located, print_body, source};
use crate::diagnostic::RuleId;
use crate::syntax::{Grammar, parse};

fn outcome(text: impl Into<Vec<u8>>) -> (Vec<String>, String) {
    let source = source("/a.tf", text);
    let (file, diagnostics) = parse(&source, Grammar::Module);
    assert!(diagnostics.iter().all(|found| !found.advice.is_empty()));
    assert_eq!(
        file.is_incomplete,
        diagnostics.iter().any(|found| found.rule == RuleId::SYNTAX_ERROR)
    );
    (located(&source, &diagnostics), print_body(&file.body))
}

#[test]
fn one_mistake_is_one_finding_and_costs_no_other_argument() {
    // Each starts on line 3.
    let cases = [
        ("a = [1 2]", "3: missing comma between elements"),
        ("a = [\n    1\n    2\n  ]", "4: missing comma between elements"),
        ("a = f(1 2)", "3: missing comma between arguments"),
        ("a = { b = 1 c = 2 }", "3: missing comma between items"),
        ("a = [1,, 2]", "3: unexpected `,` in place of a value"),
        ("a = 1,", "3: unexpected `,` after an argument"),
        ("a = 1;", "3: unexpected `;`"),
        ("a =", "3: missing a value"),
        ("a \"x\"", "3: missing `=` after `a`"),
        ("a: 1", "3: unexpected `:` after `a`"),
        ("\"a\" = 1", "3: the name of an argument or block cannot be quoted"),
        ("a = \"x", "3: this string has no closing quote"),
        ("a = \"${x\"", "3: this `${` is never closed"),
        ("a = 'x'", "3: strings take double quotes, not single quotes"),
        ("a = “x”", "3: strings take straight double quotes, not curly quotes"),
        ("a =\u{a0}1", "3: non-breaking space (U+00A0) in code"),
        ("a = ${x}", "3: `${` has a meaning only inside a string"),
        ("a = x & y", "3: `&` is not an operator"),
        ("a = [1, 2", "3: this `[` is never closed"),
        ("a = f(1,", "3: this `(` is never closed"),
        ("a = (1]", "3: unexpected `]` in place of `)`"),
        ("a = f(1))", "3: unexpected `)` with nothing to close"),
        ("a = {\n    b = 1", "3: this `{` is never closed"),
        ("a {\n    b = 1", "3: this `{` is never closed"),
        ("a\n    b = 1\n  }", "3: missing `{` after `a`"),
        ("a\n  {\n    b = 1\n  }", "3: the `{` of `a` is on the wrong line"),
        ("a { b = 1, c = 2 }", "3: unexpected `,` in a one-line block"),
        ("a \"${b}\" {}", "3: a block label cannot hold an interpolation"),
        ("}", "5: unexpected `}` with nothing to close"),
        ("a = f(1) > 1\n    ? 1\n    : 2", "4: unexpected `?` at the start of a line"),
        ("a = b.\n    c", "3: missing a name after `.`"),
        ("a = b.0.1", "3: indexes written with dots cannot be chained"),
        ("a = 1.2.3", "3: this is not a number"),
        ("a = b.*.c.*.d", "3: a `.*` splat cannot follow another"),
        ("a = [for v inrange(2) : v]", "3: unexpected word in place of `in`"),
        ("a = \"%{ if c }\\d%{ endif }\"", "3: this is not a valid escape"),
        ("a = \"%{ if c }\"", "3: this `if` directive is never ended"),
        (
            "a = \"%{ iftrue }\"",
            "3: `%{` must be followed by `if`, `else`, `endif`, `for` or `endfor`",
        ),
        ("a = f(<<EOT\n  b = 1\n  EOT)", "3: this heredoc has no closing `EOT`"),
        (
            "a = <<EOT \n  b = c d\n  EOT",
            "3: a heredoc must start with a marker that ends its line",
        ),
        ("a = <<EOT\n  b\rc\n  EOT", "4: carriage return without a line feed"),
        (
            "a {\n    b {\n      c = 1\n    }\n    c = ]\n  }\n  c = 2",
            "7: unexpected `]` in place of a value",
        ),
        ("/* a", "3: this comment is never closed"),
        (
            "a = 1\n<<<<<<< ours\n  b = 1\n=======\n  b = 2\n>>>>>>> theirs",
            "4: unresolved merge conflict",
        ),
    ];
    for (text, expected) in cases {
        let (found, tree) = outcome(format!(
            "terraform {{}}\nlocals {{\n  {text}\n  z = 1\n}}\noutput \"o\" {{\n}}\n"
        ));
        assert_eq!(found, [expected], "{text}");
        // Nothing shows where an open comment ends.
        let runs_on = text.starts_with("/*");
        assert!(
            tree.starts_with("terraform{} locals{") && tree.ends_with("} output:o{}"),
            "{tree}"
        );
        assert_eq!(tree.contains("z=1"), !runs_on, "{text}: {tree}");
    }
}

/// A `?` stands for a gap, which may hold anything.
#[test]
fn a_broken_block_keeps_what_its_layout_settles() {
    let cases = [
        ("a = { b = }", "a=invalid z=1"),
        ("a = \"x", "a=invalid z=1"),
        ("a: 1", "a=invalid z=1"),
        ("\"a\" = 1", "a=invalid z=1"),
        ("a = {\n    b = 'x'\n    c = 1\n  }", "a=invalid z=1"),
        ("a = <<EOT\n${\nb = 1\n  c = 1\nEOT", "a=invalid z=1 ?"),
        ("a = [1,", "a=invalid z=1 ?"),
        ("a = {\n    b = 1", "a=invalid z=1 ?"),
        ("a = 1, b = 2", "a=invalid z=1 ?"),
        ("a 1", "z=1 ?"),
        ("= 1", "z=1 ?"),
        ("a {= 1", "z=1 ?"),
        ("a = 1\npasted text", "a=1 z=1 ?"),
        ("a {\n    b = ]\n    c = 1\n  }", "z=1 a{b=invalid c=1 ?}"),
        ("a \"l\" {\n    b {\n      c = .\n    }\n    d = 1\n  }", "z=1 a:l{d=1 b{c=invalid}}"),
        ("a {\n    b = 1", "z=1 a{b=1 ?}"),
        ("a { b = [1 2] }\n  c { d = 1 }\n  e {}", "z=1 a{b=invalid} c{d=1} e{}"),
        ("a { b = 1, c = 2 }", "z=1 a{b=invalid ?}"),
        // These lines are not the block's own.
        ("  b = 1\n  }", "z=1 ?"),
        ("a\n    b = 1\n  }", "z=1 ?"),
        ("a { }\n    b = 1\n  }", "z=1 a{?} ?"),
        ("a = {\n    b {\n    }\n  }", "z=1 ?"),
        ("a = 1\n<<<<<<< ours\n  b = 1\n=======\n  b = 2\n>>>>>>> theirs", "a=1 z=1 ?"),
        ("a = 1\n<<<<<<< ours\n}\nnew {\n=======\n>>>>>>> theirs", "a=1 ?"),
    ];
    for (text, expected) in cases {
        let (found, tree) = outcome(format!("locals {{\n  {text}\n  z = 1\n}}\n"));
        assert_eq!((found.len(), tree), (1, format!("locals{{{expected}}}")), "{text}");
    }
    let (_, tree) = outcome("locals {\n  a = {\n  b = 'x'\n  c = 1\n  }\n  z = 1\n}\n");
    assert_eq!(tree, "locals{a=invalid z=1 ?}");
}

#[test]
fn every_mistake_of_a_file_is_reported() {
    let (found, tree) =
        outcome("locals {\n  a = 'x'\n  b = 1\n  c = [1 2]\n}\nmoved {\n  d = 1\n\nimport {}\n}\n");
    let lines: Vec<_> = found.iter().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(
        (lines, tree.as_str()),
        (vec!["2", "4"], "locals{a=invalid b=1 c=invalid} moved{d=1 import{}}")
    );

    let (found, tree) = outcome("locals {\n  a = 1\n\nmoved {\n  b = \"\n}\nimport {}\n");
    assert_eq!(found, ["1: this `{` is never closed", "5: this string has no closing quote"]);
    assert_eq!(tree, "locals{a=1 ?} moved{b=invalid} import{}");
}

#[test]
fn a_block_outlives_a_slip_in_its_header_but_not_its_loss() {
    assert_eq!(outcome("output \"o\" = {\n  a = 1\n}\n").1, "output:o{a=1 ?}");
    assert_eq!(outcome("output \"o\"\n  a = 1\n}\n").1, "output:o{a=1 ?}");
    assert_eq!(outcome("  a = 1\n  b {\n  }\n}\nmoved {}\n").1, "moved{} ?");
}

#[test]
fn a_variables_file_recovers_at_each_argument() {
    let (found, tree) = outcome("a = [1,\nb = 2\nc = x y\nd = {\n  e = 1\n}\n");
    assert_eq!(
        found,
        ["1: this `[` is never closed", "3: unexpected word after the argument's value"]
    );
    assert_eq!(tree, "a=invalid b=2 c=invalid d={'e'=1} ?");
}

#[test]
fn a_repeated_argument_costs_only_itself() {
    let text = "a = 1\nb {\n  a = 2\n  c = 3\n  a = <<E\nE\n}\na = [\n]\n";
    let (found, tree) = outcome(text);
    assert_eq!(found, ["5: argument `a` is set twice", "8: argument `a` is set twice"]);
    assert_eq!(tree, "a=1 b{a=2 c=3}");
    let (_, diagnostics) = parse(&source("/a.tf", text), Grammar::Module);
    assert_eq!(diagnostics[0].rule, RuleId::DUPLICATE_DEFINITION);
    assert_eq!(diagnostics[0].labels[0].span.range(), 12..13);
}

#[test]
fn other_encodings_are_named() {
    for text in [&b"\xff\xfea\0 \0"[..], b"\xfe\xff\0a"] {
        assert_eq!(outcome(text).0, ["1: this file is in UTF-16, which Terraform cannot read"]);
    }
    assert_eq!(outcome(b"a\0 \0=\0").0, ["1: zero byte in code, as in a file saved as UTF-16"]);
    let (found, tree) = outcome(b"a = \"caf\xe9\"\nb = 1 # \xe9\ncaf\xe9 = 2\n");
    assert_eq!(found, ["1: this text is not valid UTF-8", "3: this text is not valid UTF-8"]);
    assert_eq!(tree, "a=invalid b=1 ?");
}
