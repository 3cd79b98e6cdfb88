use super::{print_body, print_expr, source, valid};
use crate::syntax::{ExprKind, parse_expression, parse_template};

fn assert_values(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let file = valid(&source("/a.tf", format!("x = {text}\ny = 0\n")));
        assert_eq!(print_body(&file.body), format!("x={expected} y=0"), "{text}");
    }
}

#[test]
fn operators_bind_as_in_terraform() {
    assert_values(&[
        ("a || b && c == d < e + f * g", "Or(a And(b Equal(c Less(d Add(e Multiply(f g))))))"),
        (
            "a * b + c > d != e && f || g",
            "Or(And(NotEqual(Greater(Add(Multiply(a b) c) d) e) f) g)",
        ),
        ("1 - 2 - 3", "Subtract(Subtract(1 2) 3)"),
        ("8 / 4 % 3 * 2", "Multiply(Modulo(Divide(8 4) 3) 2)"),
        ("!a == -b.c[0] * 2", "Equal(Not(a) Multiply(Negate(b.c[0]) 2))"),
        ("a ? b : c ? d : e", "If(a b If(c d e))"),
        ("a || b ? c ? 1 : 2 : 3 + 4", "If(Or(a b) If(c 1 2) Add(3 4))"),
        ("a-1 -1", "Subtract(a-1 1)"),
    ]);
}

#[test]
fn numbers_and_steps_are_read_from_the_source() {
    assert_values(&[
        ("123456789012345678901234567890", "123456789012345678901234567890"),
        ("[1.e3, 1.5E+2, 007, - /* 1 */ 2.5]", "[1000 150 7 -2.5]"),
        ("1e400 > 1 ? 1 : 0", &format!("If(Greater(1{} 1) 1 0)", "0".repeat(400))),
        ("a.01.b.*.c[*].d", "a.1.b.*.c[*].d"),
        ("(a\n. /* c */ b)", "(a.b)"),
        ("provider::aws :: f(a, b...)[0]", "provider::aws::f(a b...)[0]"),
        ("größe.π", "größe.π"),
    ]);
}

#[test]
fn line_breaks_matter_only_where_they_do_in_terraform() {
    assert_values(&[
        (
            "{ for k, v in m : k => v > 0\n? 1\n: 2... if k }",
            "For(k,v in m: k => If(Greater(v 0) 1 2)... if k)",
        ),
        ("[for v in c\n? [1]\n: [2] : v]", "For(v in If(c [1] [2]): v)"),
        ("[for\r\nv in c : v]", "For(v in c: v)"),
        ("(!\ntrue)", "(Not(true))"),
        ("{ a = f(1) ? 1 : null\n(b) = 2\n-1 = 3 }", "{'a'=If(f(1) 1 null) (b)=2 -1=3}"),
        ("\"%{ if a &&\nb }c%{ endif }\"", "<if And(a b) <'c'><>>"),
        ("1 /* a\nb */ + 2", "Add(1 2)"),
    ]);
}

#[test]
fn objects_keep_every_item() {
    assert_values(&[
        ("{ a = 1, a = 2, }", "{'a'=1 'a'=2}"),
        (
            "{\n\n null : a ? b : c # d\n\n for = {},\n a.b = [] }",
            "{'null'=If(a b c) 'for'={} a.b=[]}",
        ),
        ("{ \"a rather long key\" = <<E\nb\nE\n}", "{'a rather long key'='b\n'}"),
    ]);
}

#[test]
fn strings_are_decoded_and_trimmed() {
    assert_values(&[
        (r#""a\n\"\\\u00e9\U0001F600 $${b} %%{c} $ % $$""#, "'a\n\"\\é😀 ${b} %{c} $ % $$'"),
        (r#""$$${a}""#, "'$${a}'"),
        ("\"e\u{301}\"", "'é'"),
        (r#""%{ if c }a\n\"%{ else }b%{ endif }""#, "<if c <'a\n\"'><'b'>>"),
        (r#""${~ a ~}""#, "<a>"),
        (r#"" ${~a}""#, "<'' a>"),
        (
            r#""a %{~ for k, v in m ~} b ${"c${v}"}%{ endfor }""#,
            "<'a' for k,v in m <'b ' <'c' v>>>",
        ),
    ]);
}

#[test]
fn heredocs_end_and_dedent_as_in_terraform() {
    assert_values(&[
        ("<<EOT\nEOT", "''"),
        ("<<EOT\nEOT is \"the\" \\n marker\n  EOT  ", "'EOT is \"the\" \\n marker\n'"),
        ("<<EOT\n${a}EOT\n\"\\\nEOT", "<a 'EOT\n\"\\\n'>"),
        ("<<EOT\n${a~}\nEOT", "<a ''>"),
        ("<<-É\n    a\n \n      $${b}\n  É", "'a\n \n  ${b}\n'"),
        ("<<-EOT\r\n  a\r\n\r\n   b\r\n  EOT\r", "'a\r\n\r\n b\r\n'"),
        ("<<-EOT\n  a\n${b}\n  EOT", "<'  a\n' b '\n'>"),
        ("<<-EOT\n  %{ if a }\n    b\n  %{ endif }\n  EOT", "<'' if a <'\n  b\n'><> '\n'>"),
        ("<<-EOT\n  %{ if a ~}\n    b\n  %{ endif ~}\n  EOT", "<'' if a <'    b\n'><> ''>"),
        ("f(<<A\n${<<B\nb\nB\n}\nA\n, 1)", "f(<'b\n' '\n'> 1)"),
    ]);
}

#[test]
fn bodies_comments_and_spans() {
    let text = b"\xef\xbb\xbf# caf\xe9\r\nb \"l\\u00e9\" m { // a\rb\n  c { d = \"some long text\" } /* e */\n  f {}\n}";
    let source = source("/a.tf", text);
    let file = valid(&source);
    assert_eq!(print_body(&file.body), "b:lé:m{c{d='some long text'} f{}}");
    let comments: Vec<_> = file.comments.iter().map(|&span| source.slice(span)).collect();
    assert_eq!(comments, ["# caf?", "// a\rb", "/* e */"]);
    let block = &file.body.blocks[0];
    assert_eq!(source.slice(block.header), "b \"l\\u00e9\" m");
    assert_eq!(source.slice(block.labels[0].span), "l\\u00e9");
    let inner = &block.body.blocks[0];
    assert_eq!(source.slice(inner.span), "c { d = \"some long text\" }");
    assert_eq!(source.slice(inner.body.attributes[0].span), "d = \"some long text\"");
}

#[test]
fn every_expression_spans_its_own_text() {
    let source = source("<var>", " { a = -f(b) . c [0] + 1 /* d */, e = <<E\n${g}\n E \n} # h\n");
    let mut texts = Vec::new();
    parse_expression(&source).unwrap().walk(&mut |expr, _| {
        texts.push(source.slice(expr.span));
        if let ExprKind::Access(_, steps) = &expr.kind {
            texts.extend(steps.iter().map(|step| source.slice(step.span)));
        }
    });
    let inner = [
        "a",
        "-f(b) . c [0] + 1",
        "-f(b) . c [0]",
        "f(b) . c [0]",
        ". c",
        "[0]",
        "f(b)",
        "b",
        "0",
        "1",
        "e",
        "<<E\n${g}\n E",
        "g",
    ];
    assert_eq!(texts[1..], inner);
}

#[test]
fn whole_files_as_expressions_and_templates() {
    let expression =
        |text: &str| parse_expression(&source("<var>", text)).map(|expr| print_expr(&expr));
    assert_eq!(expression("\n1 +\n2\n").unwrap(), "Add(1 2)");
    assert!(expression("").is_err() && expression("1 2").is_err());
    let template =
        |text: &str| parse_template(&source("/a.tftpl", text)).map(|expr| print_expr(&expr));
    assert_eq!(template("").unwrap(), "''");
    assert_eq!(template("${a}").unwrap(), "<a>");
    assert_eq!(template("\"\\n\n${a~}\n  b").unwrap(), "<'\"\\n\n' a '  b'>");
    assert!(template("%{ if a }").is_err());
}
