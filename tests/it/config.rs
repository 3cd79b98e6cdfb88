use crate::sandbox::{BROKEN, Run, Sandbox};

const CONFIG: &str = ".terravet.hcl";

#[test]
fn the_nearer_config_wins_and_flags_win_over_both() {
    let sandbox = Sandbox::new(&[
        (CONFIG, "version = 1\nrule \"undefined-reference\" { severity = \"note\" }\n"),
        ("a/main.tf", BROKEN),
        ("b/.terravet.hcl", "ignore = [\"language\"]\n"),
        ("b/main.tf", BROKEN),
        ("b/c/.terravet.hcl", "extend_select = [\"undefined-reference\"]\n"),
        ("b/c/main.tf", BROKEN),
    ]);
    let expected =
        ["a/main.tf:2 note undefined-reference", "b/c/main.tf:2 note undefined-reference"];
    assert_eq!(sandbox.findings(""), expected);
    assert_eq!(sandbox.findings("--select language").len(), 3);
    assert_eq!(sandbox.findings("b/c --no-config"), ["b/c/main.tf:2 error undefined-reference"]);
    assert_eq!(sandbox.findings("--config b/.terravet.hcl"), [""; 0]);
    let mut from_inside = sandbox.command("check --format json");
    let run = Run::of(from_inside.current_dir(sandbox.path("a")), "");
    assert_eq!(run.findings(), ["main.tf:2 note undefined-reference"]);
}

#[test]
fn a_config_above_the_repository_is_not_read() {
    let files = [(CONFIG, "nonsense"), ("repo/.git", ""), ("repo/main.tf", BROKEN)];
    let sandbox = Sandbox::new(&files);
    let mut command = sandbox.command("check");
    assert_eq!(Run::of(command.current_dir(sandbox.path("repo")), "").status, 1);
}

#[test]
fn excludes_and_overrides_go_by_path() {
    let config = r#"
exclude = ["vendor", "*.gen.tf"]
override {
  paths = ["examples/**"]
  rule "language" { severity = "warning" }
}
override {
  paths  = ["examples/old"]
  ignore = ["all"]
}
"#;
    let sandbox = Sandbox::new(&[(CONFIG, config), ("a/vendor/.terravet.hcl", "nonsense")]);
    for file in ["a/vendor/main", "a/x.gen", "examples/new/main", "examples/old/main"] {
        sandbox.write(&format!("{file}.tf"), BROKEN);
    }
    assert_eq!(sandbox.findings(""), ["examples/new/main.tf:2 warning undefined-reference"]);
    assert_eq!(sandbox.findings("a/vendor/main.tf a/x.gen.tf"), [""; 0]);
}

#[test]
fn a_mistake_is_located_and_stops_the_run() {
    for (config, place, reason) in [
        ("exlude = []", "1:1", "did you mean `exclude`?"),
        ("version = 2", "1:11", "reads only `version = 1`"),
        ("exclude = \"a\"", "1:11", "expected a list"),
        ("exclude = [\"a[\"]", "1:12", "not a valid pattern"),
        ("select = [\"langauge\"]", "1:11", "did you mean `language`?"),
        ("dialect = \"pulumi\"", "1:11", "`terraform`, `opentofu`"),
        ("var_files = [\"none.tfvars\"]", "1:14", "there is no file"),
        ("rule_folders = [\"none\"]", "1:17", "there is no folder"),
        ("provider_versions = { aws = \"~> 5\" }", "1:23", "not an exact version"),
        ("rule \"deprecated\" { severity = \"fatal\" }", "1:32", "unknown value `fatal`"),
        ("rule \"terraform_module_version\" { exct = true }", "1:35", "did you mean `exact`?"),
        ("rule \"terraform_naming_convention\" { custom = \"(\" }", "1:47", "regular expression"),
        ("rule \"terraform_naming_convention\" { format = \"x\" }", "1:47", "unknown format"),
        ("rule {}", "1:1", "rule \"NAME\""),
        ("override {}", "1:1", "needs `paths`"),
        ("# Ours\rignore = [\"all\"]\r", "1:7", "lone CR"),
        ("select = [", "1:", "syntax-error"),
    ] {
        let run = Sandbox::new(&[(CONFIG, config), ("main.tf", BROKEN)]).run("check");
        run.assert_refused(&[&format!("{CONFIG}:{place}"), reason]);
    }
}

#[test]
fn var_files_and_environments_supply_values() {
    let module = "variable \"n\" { type = number }\noutput \"n\" { value = var.n }\n";
    for (config, count) in [
        ("", 0),
        ("var_files = [\"bad.vars\"]", 1),
        ("environment \"a\" { var_files = [\"good.vars\", \"bad.vars\"] }", 1),
        ("environment \"a\" { var_files = [\"good.vars\"] }", 0),
    ] {
        let files = [("bad.vars", "n = \"x\"\n"), ("good.vars", "n = 1\n"), ("main.tf", module)];
        let sandbox = Sandbox::new(&files);
        sandbox.write(CONFIG, config);
        assert_eq!(sandbox.findings(""), vec!["bad.vars:1 error type-mismatch"; count], "{config}");
    }
}

#[test]
fn a_flag_overrides_the_configs_provider_version() {
    let sandbox = Sandbox::new(&[
        (CONFIG, "provider_versions = { \"hashicorp/aws\" = \"5.100.0\" }"),
        (
            "main.tf",
            "resource \"aws_s3_bucket\" \"a\" {}\nresource \"aws_eip\" \"a\" { region = \"eu-west-1\" }\n",
        ),
    ]);
    assert_eq!(sandbox.findings(""), ["main.tf:2 error unknown-argument"]);
    assert_eq!(sandbox.findings("--provider-version hashicorp/aws=6.46.0"), [""; 0]);
}

#[test]
fn the_manuals_example_is_a_valid_config() {
    let manual = include_str!("../../docs/configuration.md");
    let example = manual.split("```hcl\n").nth(1).unwrap().split("```").next().unwrap();
    let sandbox = Sandbox::new(&[(CONFIG, example), ("common.tfvars", ""), ("main.tf", BROKEN)]);
    let findings = sandbox.findings("--no-baseline");
    assert!(findings.contains(&"main.tf:2 error undefined-reference".to_owned()));
}

#[test]
fn a_teams_own_rule_is_chosen_and_ignored_like_any_other() {
    let rule = r#"format = 1
rule "has-input" {
  resource  = "terraform_data"
  condition = self.input != "none"
  message   = "say what it is for"
}
"#;
    let resource = "resource \"terraform_data\" \"a\" { input = \"none\" }";
    let sandbox = Sandbox::new(&[
        (CONFIG, "rule_folders = [\"policy\"]\nrule \"has-input\" { severity = \"note\" }\n"),
        ("policy/rules.hcl", rule),
        ("a/main.tf", resource),
        ("b/main.tf", &format!("{resource} # terravet-ignore: has-input\n")),
    ]);
    for flags in ["", "--select has-input", "--select custom"] {
        assert_eq!(sandbox.findings(flags), ["a/main.tf:1 note has-input"], "{flags}");
    }
    assert_eq!(sandbox.findings("--ignore has-input"), [""; 0]);
    assert!(sandbox.run("explain has-input").stdout.contains("It checks `terraform_data`."));
    sandbox.write("policy/rules.hcl", &rule.replace("condition", "condtion"));
    sandbox.run("check").assert_refused(&["policy/rules.hcl:"]);
}

#[test]
fn a_mistake_stops_only_the_runs_that_depend_on_that_config() {
    let files = [("a/main.tf", BROKEN), ("b/main.tf", BROKEN), ("b/.terravet.hcl", "typo = 1")];
    let sandbox = Sandbox::new(&files);
    assert_eq!((sandbox.run("check a").status, sandbox.run("check").status), (1, 2));
}
