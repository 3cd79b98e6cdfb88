//! Plants a secret in each way, spoils the code near it in each way, and searches every output.

mod plants;

use plants::PLANTS;

use crate::sandbox::{Run, Sandbox};

const FORMATS: [&str; 9] =
    ["human", "short", "json", "sarif", "github", "gitlab", "junit", "checkstyle", "markdown"];
const SECRET: &str = "Zq7planted";

/// Each changes the first line that holds the secret.
const SPOILERS: &[fn(&str) -> String] = &[
    |line| line.to_owned(),
    |line| format!("{line}\n{line}"),
    |line| format!("{line},,"),
    |line| format!("{line}\n}}"),
    |line| format!("{line}\n  ["),
    |line| format!("  oops \"\n{line}"),
    |line| format!("  oops = var.absent\n{line}\n  wrapped = \"${{path.module}}\""),
    |line| format!("<<<<<<< HEAD\n{line}\n=======\n{line}\n>>>>>>> theirs"),
    |line| line.replace('"', "'"),
    |line| line.replace('"', "“"),
    |line| line.replace("§\"", "§"),
    |line| line.replace("\"§\"", "§"),
    |line| line.replace('§', "§\\q"),
    |line| line.replace('§', "§${"),
    |line| line.replacen(" = ", " ", 1),
    |line| line.replacen(" = ", ": ", 1),
];

/// One module for each plant and spoiler.
fn repository(secret: &str) -> Sandbox {
    let repository = Sandbox::new(&[(".gitignore", "own*\n")]);
    plant_all(&repository, secret);
    repository
}

fn plant_all(repository: &Sandbox, secret: &str) {
    for (plant, files) in PLANTS.iter().enumerate() {
        for (spoiler, spoil) in SPOILERS.iter().enumerate() {
            for (name, text) in *files {
                let line = text.lines().find(|line| line.contains('§'));
                let text =
                    line.map_or(text.to_string(), |line| text.replacen(line, &spoil(line), 1));
                repository
                    .write(&format!("p{plant}/s{spoiler}/{name}"), &text.replace('§', secret));
            }
        }
    }
}

fn run(repository: &Sandbox, secret: &str, arguments: &str) -> Run {
    Run::of(repository.command(arguments).env("TF_VAR_from_ci", secret), "")
}

#[track_caller]
fn assert_hidden(output: &str, what: &str) {
    let lines: Vec<_> = output.lines().collect();
    let leaks = (0..lines.len()).filter(|&at| lines[at].to_lowercase().contains("zq7"));
    let leaks: Vec<_> = leaks.map(|at| lines[at.saturating_sub(4)..=at].join("\n")).collect();
    assert!(leaks.is_empty(), "`{what}` shows a secret:\n\n{}", leaks.join("\n\n"));
}

#[test]
fn no_report_holds_a_secret() {
    let repository = repository(SECRET);
    for format in FORMATS {
        let arguments = format!("check --select all --ignore style --format {format}");
        let printed = run(&repository, SECRET, &arguments);
        assert_eq!(printed.status, 1, "{}", printed.stderr);
        assert_hidden(&(printed.stdout + &printed.stderr), &arguments);
    }
    let edits = run(&repository, SECRET, "check --select all --format json").stdout;
    assert_hidden(&edits, "the edits of every rule's fixes");
    let printed = run(&repository, SECRET, "check --select all").stdout;
    assert_hidden(&printed, "check --select all");
    // Otherwise a plant that no finding comes near would pass for hidden.
    let masking: Vec<_> = printed.split("\n\n").filter(|it| it.contains("(sensitive")).collect();
    for plant in 0..PLANTS.len() {
        assert!(masking.iter().any(|it| it.contains(&format!("[p{plant}/"))), "plant {plant}");
    }
}

#[test]
fn no_patch_holds_a_secret() {
    let printed = run(&repository(SECRET), SECRET, "check --select all --unsafe-fixes --diff");
    assert!(printed.stdout.contains("+++ b/") && printed.stderr.contains("secret"), "{printed:#?}");
    assert_hidden(&(printed.stdout + &printed.stderr), "--diff");
}

#[test]
fn no_comparison_holds_a_secret() {
    let repository = repository("Zq7former");
    repository.commit();
    plant_all(&repository, SECRET);
    for format in ["human", "json", "markdown"] {
        let printed = run(&repository, SECRET, &format!("diff --format {format}"));
        assert!(printed.stdout.contains("aws_vpc.v") || format == "markdown", "{printed:#?}");
        assert_hidden(&(printed.stdout + &printed.stderr), "diff");
    }
}

#[test]
fn a_baseline_is_the_same_whatever_the_secrets() {
    let [first, second] = [SECRET, "Zq7another"].map(|secret| {
        let repository = repository(secret);
        assert_eq!(run(&repository, secret, "check --write-baseline known.json").status, 0);
        repository.read("known.json")
    });
    assert_hidden(&first, "--write-baseline");
    let differing = first.split("},").zip(second.split("},")).filter(|(a, b)| a != b);
    assert_eq!(differing.collect::<Vec<_>>(), []);
}

/// `seen` is made from the keys of `keyed`, by way of its instances.
fn keyed_by(keys: &str, trigger: u8) -> String {
    format!(
        "resource \"terraform_data\" \"keyed\" {{\nfor_each = toset({keys})\ntriggers_replace = {trigger}\n}}\n\
         resource \"terraform_data\" \"seen\" {{\nfor_each = terraform_data.keyed\ntriggers_replace = {trigger}\n}}\n"
    )
}

#[test]
fn instances_with_secret_keys_stay_apart_whichever_side_makes_them_secret() {
    let plain = "split(\",\", file(\"names.txt\"))";
    let secret = "split(\",\", file(\"own.txt\"))";
    for (before, after) in [(secret, secret), (secret, plain), (plain, secret)] {
        let repository = crate::changes::committed(&[
            ("main.tf", &keyed_by(before, 1)),
            (".gitignore", "own.txt\n"),
            ("own.txt", "Zq7one,Zq7two"),
            ("names.txt", "Zq7one,Zq7two"),
        ]);
        repository.write("main.tf", &keyed_by(after, 2));
        assert_hidden(&repository.run("diff").stdout, "diff");
        let expected = [("keyed", 1), ("keyed", 2), ("seen", 1), ("seen", 2)].map(|(name, key)| {
            format!("forces-replacement terraform_data.{name}[(sensitive {key})]")
        });
        assert_eq!(crate::changes::changes(&repository, ""), expected);
    }
}

#[test]
fn the_values_beside_a_secret_stay_readable() {
    let main = r#"
        variable "db" {}
        locals { data = yamldecode(file("data.yaml")) }
        resource "aws_db_instance" "d" {
          instance_class = "db.t3.micro"
          password       = var.db.on ? var.db.login : local.data.login
        }
        resource "aws_vpc" "given" { cidr_block = var.db.range }
        resource "aws_vpc" "read" { cidr_block = local.data.range }
        resource "aws_instance" "i" {
          metadata_options { http_tokens = "requierd" }
        }"#;
    let repository = Sandbox::new(&[
        ("main.tf", main),
        ("terraform.tfvars", "db = { on = true, login = \"Zq7given\", range = \"10.1.0.0/33\" }\n"),
        ("data.yaml", "login: Zq7read\nrange: 10.2.0.0/33\n"),
    ]);
    let printed = repository.run("check").stdout;
    assert_hidden(&printed, "check");
    for shown in ["on = true", "\"10.1.0.0/33\"", "\"10.2.0.0/33\"", "did you mean `required`?"] {
        assert!(printed.contains(shown), "{shown}: {printed}");
    }
}

#[test]
fn a_backends_credentials_are_masked_under_a_slip_too() {
    let main = r#"
        terraform {
          backend "azurerm" {
            access_kye = "Zq7block"
          }
        }
        data "terraform_remote_state" "network" {
          backend = "azurerm"
          config = {
            access_key = "Zq7beside"
            sas_tokne  = "Zq7object"
          }
        }"#;
    let settings = "access_key = \"Zq7file\"\nclient_secert = \"Zq7slip\"\n";
    let printed =
        Sandbox::new(&[("main.tf", main), ("backend.tfvars", settings)]).run("check").stdout;
    assert_hidden(&printed, "check");
    for meant in ["access_key", "sas_token", "client_secret"] {
        assert!(printed.contains(&format!("did you mean `{meant}`?")), "{meant}: {printed}");
    }
}

#[test]
fn no_suggestion_tells_what_a_secret_is_near() {
    let module = r#"
variable "operator" {
  sensitive = true
  default   = "StringEqals"
}
variable "settings" {
  sensitive = true
  type      = object({ region = optional(string) })
}
resource "aws_iam_policy" "a" {
  name = var.settings.region
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect = "Allow", Action = "*", Resource = "*"
      Condition = { (var.operator) = { "aws:SourceVpc" = "a" } }
    }]
  })
}
"#;
    let files = [("main.tf", module), ("terraform.tfvars", "settings = { regoin = \"a\" }\n")];
    let printed = Sandbox::new(&files).run("check").stdout;
    assert!(
        printed.contains("invalid-policy") && printed.contains("ignored-attribute"),
        "{printed}"
    );
    assert!(!printed.contains("did you mean"), "{printed}");
}

#[test]
fn a_mistyped_input_is_not_repeated() {
    let config = format!("config {{\n  variables = [\"key:{SECRET}\"]\n}}\n");
    let sandbox = Sandbox::new(&[("main.tf", ""), (".tflint.hcl", &config)]);
    for arguments in ["check".to_owned(), format!("check --var key:{SECRET}")] {
        let printed = sandbox.run(&arguments);
        assert!(printed.status == 2 && printed.stderr.contains("NAME=VALUE"), "{printed:#?}");
        assert_hidden(&(printed.stdout + &printed.stderr), "a mistyped input");
    }
}

#[test]
fn no_report_tells_one_wrong_secret_from_another() {
    let calls = r#"jsondecode(§); yamldecode(§); csvdecode(§); base64decode(§); regex(§, "a");
        formatdate(§, timestamp()); format(§, "a"); zipmap(split(",", §), []);
        lookup({ (" ${§}") = 1 }, "@a,b\n{[%d")"#;
    let mut main = "variable pin {\ntype = number\nsensitive = true\n}\n\
        variable words { type = list(string) }\n"
        .to_owned();
    for (at, call) in calls.split(';').enumerate() {
        let value = call.trim().replace('§', &format!("var.v{at}"));
        main += &format!("variable v{at} {{}}\noutput v{at} {{ value = {value} }}\n");
    }
    let repository = Sandbox::new(&[("main.tf", &main)]);
    let long = format!("[\"{}\\z\"]", "long".repeat(80));
    let inputs = [["@a,b\n{[%d", r#"["\q"]"#], ["[1,2,\n3\n\n@(%s%s,'x", &long]];
    for format in FORMATS {
        let [first, second] = inputs.map(|[text, words]| {
            let mut command = repository.command(&format!("check --format {format}"));
            command.args(["--var", &format!("pin={text}")]);
            command.envs((0..calls.split(';').count()).map(|at| (format!("TF_VAR_v{at}"), text)));
            Run::of(command.env("TF_VAR_words", words), "").stdout
        });
        assert_eq!(first, second);
        if format == "short" {
            assert_eq!(first.lines().filter(|it| it.contains(": error ")).count(), 11, "{first}");
        }
    }
}

#[test]
fn a_broken_file_with_a_secret_in_it_gets_its_line_and_no_more() {
    let main = r#"output "a" { value = yamldecode(file("a.yaml")) }"#;
    let repository = Sandbox::new(&[("main.tf", main), ("a.yaml", "zone: a\npassword: @Zq7\n")]);
    let printed = repository.run("check").stdout;
    assert!(printed.contains("`yamldecode` cannot read line 2 as YAML\n"), "{printed}");
}

#[test]
fn a_limit_on_elements_does_not_tell_how_many_a_secret_has() {
    let code = "variable layers {}\nresource aws_lambda_function a {\n\
        layers = var.layers\n}\n";
    let says_count = |code: &str| {
        let layers: Vec<_> = (1..=7)
            .map(|it| format!("arn:aws:lambda:us-east-1:123456789012:layer:a:{it}"))
            .collect();
        let inputs = format!("layers = {layers:?}\n");
        let repository = Sandbox::new(&[("main.tf", code), ("terraform.tfvars", &inputs)]);
        let printed = repository.run("check --format short --select invalid-value").stdout;
        assert!(printed.contains("at most 5 elements"), "{printed}");
        printed.contains(" 7")
    };
    assert!(says_count(code));
    assert!(!says_count(&code.replace("{}", "{ sensitive = true }")));
}
