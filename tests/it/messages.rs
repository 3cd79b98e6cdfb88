//! What findings say, where a fixture's severity and rule cannot tell.

use crate::sandbox::Sandbox;

fn findings(text: &str, flags: &str) -> Vec<serde_json::Value> {
    let run = Sandbox::new(&[("main.tf", text)]).run(&format!("check --format json {flags}"));
    run.json()["diagnostics"].as_array().unwrap().clone()
}

#[test]
fn an_empty_block_hears_all_that_it_needs_at_once() {
    for (block, expected) in [
        (
            "resource \"local_sensitive_file\" \"a\" {}",
            "`local_sensitive_file` needs the argument `filename`; \
             and one of `content`, `content_base64` or `source`",
        ),
        // The provider also asks for one of all three, which follows from these.
        (
            "resource \"aws_instance\" \"a\" {}",
            "`aws_instance` needs one of `ami` or `launch_template`; \
             and one of `instance_type` or `launch_template`",
        ),
    ] {
        let found = findings(block, "");
        assert_eq!(found.iter().map(|it| &it["message"]).collect::<Vec<_>>(), [expected]);
    }
}

#[test]
fn a_value_that_the_users_release_may_take_is_offered_no_other() {
    let text = "resource \"aws_lambda_layer_version\" \"a\" {\n\
                layer_name = \"a\"\nfilename = \"/a.zip\"\ncompatible_runtimes = [\"python3.12\"]\n}\n";
    let offers = |version| {
        let found = findings(text, &format!("--provider-version hashicorp/aws={version}"));
        let [finding] = found.as_slice() else { panic!("{found:#?}") };
        (finding["severity"].clone(), finding["help"].as_str().unwrap().contains("did you mean"))
    };
    assert_eq!(offers("4.67.0"), ("error".into(), true));
    assert_eq!(offers("5.1.0"), ("warning".into(), false));
}

#[test]
fn an_encrypted_file_is_unchecked_and_not_wrong() {
    let (main, locked) = ("output \"a\" { value = jsondecode(file(\"key\")) }", "\0GITCRYPT\0xyz");
    let sandbox = Sandbox::new(&[("main.tf", main), ("terraform.tfvars", locked), ("key", locked)]);
    let run = sandbox.run("check --format short");
    assert!(run.status == 0 && run.stdout.contains("encrypted with git-crypt"), "{run:#?}");
}

#[test]
fn types_that_read_alike_are_spelt_out() {
    let root = "variable \"users\" { type = list(object({ name = string })) }\n\
                module \"m\" {\n  source = \"./m\"\n  users = var.users\n}\n";
    let called = "variable \"users\" { type = list(object({ name = string, id = number })) }\n";
    let run = Sandbox::new(&[("main.tf", root), ("m/main.tf", called)]).run("check --format short");
    let expected = "`list(object({ id = number, name = string }))` is required, \
                    but this is `list(object({ name = string }))`";
    assert!(run.stdout.contains(expected), "{run:#?}");
}

/// The one finding of a file, which has a team's rule with this test on `terraform_data.input`.
fn judged_by(test: &str, code: &str) -> serde_json::Value {
    let rule = format!(
        "format = 1\nrule \"ours\" {{\nresource = \"terraform_data\"\nargument = \"input\"\n{test}\n}}\n"
    );
    let sandbox = Sandbox::new(&[("policy/a.hcl", &rule), ("main.tf", code)]);
    let run = sandbox.run("check --format json --rule-folder policy --select ours");
    let found = run.json()["diagnostics"].as_array().unwrap().clone();
    let [only] = <[_; 1]>::try_from(found).unwrap_or_else(|_| panic!("{run:#?}"));
    only
}

fn given(input: &str) -> String {
    format!("resource \"terraform_data\" \"a\" {{\n  input = {input}\n}}\n")
}

const SIZES: &str = r#"one_of = ["Basic1", "Basic2", "Basic3", "Standard1", "Standard2",
    "Standard3", "P1mv3", "P1v2", "P1v3", "Isolated1", "Isolated2"]"#;

#[test]
fn a_long_list_shows_the_nearest_and_only_a_sure_one_is_a_fix() {
    let found = judged_by(SIZES, &given("\"P1_v3\""));
    assert!(found["message"].as_str().unwrap().starts_with("`input` must be `P1v3`, `P1mv3`"));
    assert_eq!(found["fix"]["title"], "Change to `P1v3`");
    for unsure in ["\"Isolated\"", "\"P2mv3\""] {
        let found = judged_by(SIZES, &given(unsure));
        assert!(found["help"].as_str().unwrap().contains("did you mean"), "{found:#}");
        assert!(found["fix"].is_null(), "{found:#}");
    }
    let computed = judged_by(SIZES, &given("lower(\"ISOLATED2-WINDOWS\")"));
    assert!(computed["help"].as_str().unwrap().contains("the nearest is `Isolated2`"));
}

#[test]
fn a_pattern_is_put_into_words_with_what_breaks_it() {
    let found = judged_by("pattern = \"^[a-z][a-z0-9-]{2,19}$\"", &given("\"web_1\""));
    assert_eq!(
        found["message"],
        "`input` must contain only lower-case letters, digits and `-`; start with a lower-case \
         letter; and be between 3 and 20 characters long, but is \"web_1\", which has `_` at \
         position 4"
    );
    assert!(found["help"].is_null(), "{found:#}");
    let intricate = judged_by(r#"pattern = "\\bweb\\b""#, &given("\"cobweb\""));
    assert_eq!(intricate["help"], r"the pattern is `\bweb\b`");
}

#[test]
fn nothing_is_told_of_what_is_wrong_with_a_secret() {
    for test in [SIZES, "pattern = \"^[a-z]+$\"", "max_length = 3"] {
        let told = |secret: &str, input: &str| {
            let code =
                format!("variable \"v\" {{\n  sensitive = true\n  default = \"{secret}\"\n}}\n");
            let found = judged_by(test, &(code + &given(input)));
            (found["message"].clone(), found["help"].clone(), found["fix"].clone())
        };
        for input in ["var.v", "upper(var.v)"] {
            assert_eq!(told("Isolated_2", input), told("p1%v3", input), "{test}");
        }
    }
}

#[test]
fn a_range_of_one_size_is_called_that() {
    let test = "format = \"cidr\"\nmin_prefix = 28\nmax_prefix = 28";
    let found = judged_by(test, &given("\"10.0.0.0/24\""));
    assert_eq!(found["message"], "`input` must have the prefix /28, but is \"10.0.0.0/24\"");
}

#[test]
fn a_wrong_name_and_the_required_one_are_one_finding() {
    let called = "variable \"subnet_ids\" {}\n\
                  variable \"chart\" {\n  type = object({ queries = list(string) })\n}\n";
    let call = |arguments: &str| format!("module \"m\" {{\nsource = \"./m\"\n{arguments}\n}}\n");
    let slip = "resource \"aws_scheduler_schedule\" \"a\" {\nschedule_expression = \"rate(1 hour)\"\n\
                flexible_time_window { mode = \"OFF\" }\ntargett {}\n}\n";
    let kin = "resource \"aws_iam_role_policy_attachment\" \"a\" {\nrole = \"a\"\niam_policy = \"b\"\n}\n";
    for (code, rule, wanted) in [
        (slip.to_owned(), "unknown-argument", "`target`"),
        (kin.to_owned(), "unknown-argument", "`policy_arn`"),
        (call("subnet = 1\nchart = { queries = [] }"), "unknown-argument", "`subnet_ids`"),
        (call("subnet_ids = 1\nchart = { query = [] }"), "type-mismatch", "mean `queries`"),
    ] {
        let sandbox = Sandbox::new(&[("main.tf", &code), ("m/main.tf", called)]);
        let rules = "unknown-argument,missing-argument,type-mismatch,ignored-attribute";
        let flags = format!("--select {rules} --provider-version hashicorp/aws=5.31.0");
        let report = sandbox.run(&format!("check --format json {flags}")).json();
        let [only] = &report["diagnostics"].as_array().unwrap()[..] else { panic!("{report:#}") };
        assert!(only["rule"] == rule && only.to_string().contains(wanted), "{only:#}");
    }
}

#[test]
fn a_name_that_may_be_new_does_not_hide_the_error_of_a_missing_one() {
    let code = "resource \"aws_iam_role_policy_attachment\" \"a\" {\nrole = \"a\"\niam_policy = \"b\"\n}\n";
    let [missing, unknown] = &findings(code, "")[..] else { panic!() };
    assert!(missing["severity"] == "error" && unknown["severity"] == "warning");
    assert_eq!(unknown["related"][0]["range"], missing["range"]);
    let [plural] = &findings(&code.replace("iam_policy =", "policy_arns ="), "")[..] else {
        panic!()
    };
    assert!(plural["severity"] == "error" && plural["rule"] == "unknown-argument", "{plural:#}");
}

#[test]
fn a_secret_in_a_document_does_not_mask_what_stands_beside_it() {
    let told = |containers: &str| {
        let code = format!(
            "resource \"aws_ecs_task_definition\" \"a\" {{\nfamily = \"a\"\n\
             container_definitions = {containers}\n}}\n"
        );
        serde_json::Value::from(findings(&code, "")).to_string()
    };
    let document = "jsonencode([{\nname = \"web\"\nimage = \"web\"\nmemory = 64\nenv_vars = 1\n\
                    environment = [{ name = \"DB_PASSWORD\", value = \"hunter2\" }]\n}])";
    let plain = told(document);
    assert!(plain.contains("no setting `env_vars`") && !plain.contains("hunter2"), "{plain}");
    for document in [document, &document.replace("\"hunter2\"", "sensitive(\"hunter2\")")] {
        let secret = told(&format!("sensitive({document})"));
        assert!(secret.contains("no setting") && !secret.contains("env_vars"), "{secret}");
    }
}

#[test]
fn a_removal_takes_its_own_comments_and_no_others() {
    let kept = "output \"a\" { value = 1 }\n";
    for (above, left) in [
        ("# Nobody sets this\n// any more.\n", ""),
        ("/* Nobody sets this\n   any more. */\n", ""),
        ("# Nobody sets this.\n#\n# Nor reads it.\n", ""),
        ("#\n# Inputs\n#\n", "#\n# Inputs\n#\n\n"),
        ("# Set apart.\n\n# Its own.\n", "# Set apart.\n\n"),
        ("#######\n# Inputs\n#######\n", "#######\n# Inputs\n#######\n\n"),
        ("## Inputs\n# Its own.\n", "## Inputs\n\n"),
        ("# Network settings\n", "# Network settings\n\n"),
        ("# Copyright 2030 the authors of it\n", "# Copyright 2030 the authors of it\n\n"),
        ("# old = 1\n# tflint-ignore: terraform_naming_convention\n", "# old = 1\n\n"),
    ] {
        for ending in ["\n", "\r\n"] {
            let code = format!("{above}variable \"spare\" {{}} # a remark\n\n{kept}");
            let sandbox = Sandbox::new(&[("main.tf", &code.replace('\n', ending))]);
            sandbox.run("check --select unused-declaration --unsafe-fixes");
            assert_eq!(sandbox.read("main.tf"), format!("{left}{kept}").replace('\n', ending));
        }
    }
    let local = format!("locals {{\n  # Nobody reads this.\n  spare = 1 # a remark\n}}\n\n{kept}");
    let sandbox = Sandbox::new(&[("main.tf", &local)]);
    sandbox.run("check --select unused-declaration --unsafe-fixes");
    assert_eq!(sandbox.read("main.tf"), kept);
}

#[test]
fn a_requirement_is_not_said_to_be_unsupported() {
    let code = "resource \"google_compute_firewall\" \"a\" {\nname = \"a\"\nnetwork = \"b\"\n\
                allow { protocol = \"tcp\" }\n}\n";
    let found = findings(code, "--select missing-argument");
    assert!(found[0]["help"].as_str().unwrap().contains("became a requirement in 4.0.0"));
}

#[test]
fn a_directive_and_core_try_shelter_as_their_plain_forms_do() {
    let text = r#"module "m" { source = "./m" }
        output "a" { value = core::try(module.m.nope, 1) }
        output "b" { value = core::convert("1", number) }
        output "c" { value = "%{ if false }${nope()}${module.m.nope}%{ endif }" }"#;
    let run = Sandbox::new(&[("main.tf", text), ("m/main.tf", "")]).run("check --format short");
    assert!(run.status == 0 && !run.stdout.contains("main.tf:2:"), "{run:#?}");
}

#[test]
fn what_holds_for_a_part_is_not_said_of_the_whole() {
    let member = r#"resource "google_project_iam_member" "a" {
        project = "shop-1234"
        role    = "roles/viewer"
        member  = "usr:a@example.com"
    }"#;
    let name = "a".repeat(50);
    let job =
        format!("resource \"google_cloud_run_v2_service\" \"a\" {{ name = \"services/{name}\" }}");
    for (text, expected) in [
        (member, "`member` must start with "),
        (&job, "`name` must in one of its parts be at most 49 characters long"),
    ] {
        let found = findings(text, "");
        let says = |it: &serde_json::Value| it["message"].as_str().unwrap().starts_with(expected);
        assert!(found.iter().any(says), "{found:#?}");
    }
}

#[test]
fn a_suggestion_for_a_part_replaces_that_part() {
    let member = r#"resource "google_project_iam_member" "a" {
        project = "shop-1234"
        role    = "roles/viewer"
        member  = "usre:usre@example.com"
    }"#;
    let found = serde_json::Value::from(findings(member, "")).to_string();
    assert!(found.contains("user:usre@example.com"), "{found}");
}
