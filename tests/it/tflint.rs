use crate::sandbox::Sandbox;

const CONFIG: &str = ".tflint.hcl";

/// Lacks a type (line 2, in `recommended`), a description and a snake-case name (in `all`).
const MODULE: &str = r#"terraform { required_version = ">= 1.5" }
variable "Size" {}
"#;

/// How many findings the rule with this TFLint name has, when no flag selects rules.
fn count(sandbox: &Sandbox, alias: &str) -> usize {
    let page = sandbox.run(&format!("explain terraform_{alias}")).stdout;
    let id = page.lines().next().unwrap().trim_start_matches("# ");
    sandbox.findings("").iter().filter(|finding| finding.ends_with(id)).count()
}

#[test]
fn presets_and_rule_blocks_choose_the_rules() {
    let plugin = |body| format!("plugin \"terraform\" {{\nenabled = true\n{body}\n}}\n");
    let naming =
        |body| format!("rule \"terraform_naming_convention\" {{\nenabled = true\n{body}\n}}\n");
    let nothing = "config { disabled_by_default = true }\n".to_owned();
    for (config, typed, named) in [
        (String::new(), 1, 0),
        (plugin("preset = \"recommended\""), 1, 0),
        (plugin(""), 1, 1),
        ("plugin \"terraform\" { enabled = false }".to_owned(), 0, 0),
        ("rule \"terraform_typed_variables\" { enabled = false }".to_owned(), 0, 0),
        (nothing.clone(), 0, 0),
        (nothing + &naming(""), 0, 1),
        (naming("variable { format = \"mixed_snake_case\" }"), 1, 0),
    ] {
        let sandbox = Sandbox::new(&[(CONFIG, &config), ("app/main.tf", MODULE)]);
        let found = (count(&sandbox, "typed_variables"), count(&sandbox, "naming_convention"));
        assert_eq!(found, (typed, named), "{config}");
    }
}

#[test]
fn our_own_config_takes_its_place() {
    for own in [".terravet.hcl", "app/.terravet.hcl"] {
        let sandbox = Sandbox::new(&[(CONFIG, ""), (own, ""), ("app/main.tf", MODULE)]);
        assert_eq!(count(&sandbox, "typed_variables"), 0, "{own}");
    }
}

#[test]
fn what_has_no_counterpart_is_said_once() {
    let config = "plugin \"opa\" { enabled = true }\nrule \"aws_resource_missing_tags\" { enabled = true }\n";
    let sandbox = Sandbox::new(&[(CONFIG, config), ("a/main.tf", ""), ("b/main.tf", "")]);
    assert_eq!(
        sandbox.run("check").stderr,
        "note: .tflint.hcl: these plugins have no counterpart: `opa`\n\
         note: .tflint.hcl: these rules have no counterpart by name: `aws_resource_missing_tags`\n"
    );
    assert_eq!(sandbox.run("check --quiet").stderr, "");
}

#[test]
fn inputs_and_ignored_modules_carry_over() {
    let caller = "variable \"n\" {}\nmodule \"a\" {\n  source = \"./child\"\n  n = var.n\n}\n";
    for (settings, status) in [
        ("", 0),
        ("varfile = [\"bad.vars\"]", 1),
        ("variables = [\"n=x\"]", 1),
        ("variables = [\"n=x\"]\nignore_module = { \"./child\" = true }", 0),
    ] {
        let sandbox = Sandbox::new(&[
            (CONFIG, &format!("config {{\n{settings}\n}}\n")),
            ("app/main.tf", caller),
            ("app/bad.vars", "n = \"x\"\n"),
            ("app/child/main.tf", "variable \"n\" { type = number }\n"),
        ]);
        assert_eq!(sandbox.run("check").status, status, "{settings}");
    }
}

#[test]
fn its_comments_cover_their_line_and_the_next() {
    let text = "# tflint-ignore: terraform_unused_declarations # kept for callers\n\
                variable \"a\" {}\n\
                variable \"b\" {}\n\
                variable \"c\" {} // tflint-ignore: other, all\n\
                variable \"d\" {}\n";
    let sandbox = Sandbox::new(&[("main.tf", text)]);
    let findings = sandbox.findings("");
    assert!(findings.len() == 1 && findings[0].starts_with("main.tf:3 "), "{findings:?}");

    sandbox.write("main.tf", &format!("# tflint-ignore-file: all\n{text}"));
    assert_eq!(sandbox.findings(""), [""; 0]);
    sandbox.write(
        CONFIG,
        "rule \"terraform_unused_declarations\" {\nenabled = true\nignorable = false\n}\n",
    );
    assert_eq!(count(&sandbox, "unused_declarations"), 4);
}

#[test]
fn a_cloud_rules_name_silences_our_finding_on_the_value() {
    let module = |comment| {
        format!("resource \"aws_vpc\" \"a\" {{\n  {comment}\n  cidr_block = \"10.0.0.0/33\"\n}}\n")
    };
    let findings = |comment| Sandbox::new(&[("main.tf", &module(comment))]).findings("");
    assert_eq!(findings("").len(), 1);
    assert_eq!(findings("# tflint-ignore: aws_vpc_invalid_cidr_block"), [""; 0]);
}
