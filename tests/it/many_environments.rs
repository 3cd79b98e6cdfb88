//! Many environments of one root share the check of a call whose size they all leave unknown.

use crate::sandbox::Sandbox;

const ENVIRONMENTS: usize = 12;
const ROOT: &str = r#"variable "settings" {}
variable "extras" {}
module "extra" {
  source   = "./extra"
  for_each = var.extras
  settings = var.settings
}
"#;
const HANDS_ON: &str = r#"variable "settings" {}
module "inner" {
  source   = "./inner"
  settings = var.settings
}
"#;

/// The innermost module holds `code`, and each environment sets `settings` to what `of` gives.
fn repository(code: &str, of: impl Fn(usize) -> String) -> Sandbox {
    let inner = format!("variable \"settings\" {{}}\n{code}");
    let files = [("main.tf", ROOT), ("extra/main.tf", HANDS_ON), ("extra/inner/main.tf", &inner)];
    let repository = Sandbox::new(&files);
    for number in 0..ENVIRONMENTS {
        let settings = format!("settings = {{ unread = {number}, {} }}\n", of(number));
        repository.write(&format!("e{number:02}.tfvars"), &settings);
    }
    repository
}

/// The place of each finding under these ids, and the environments that it names.
fn found(repository: &Sandbox, ids: &str) -> Vec<String> {
    let run = repository.run(&format!("check --format json --select {ids}"));
    let (report, places) = (run.json(), run.findings());
    let names = report["diagnostics"].as_array().unwrap().iter().map(|finding| {
        let all = finding["deployments"].as_array().into_iter().flatten();
        all.filter_map(|it| it["name"].as_str()?.get(..3)).collect::<Vec<_>>().join(" ")
    });
    places.iter().zip(names).map(|(place, names)| format!("{place}: {names}")).collect()
}

fn bucket(name: &str) -> String {
    format!("resource \"aws_s3_bucket\" \"a\" {{\n  bucket = {name}\n}}\n")
}

#[test]
fn a_value_that_only_the_last_environment_gives_is_checked() {
    let reads = ["var.settings.name", "var.settings[\"name\"]", "lookup(var.settings, \"name\")"];
    for read in reads {
        let name = |number| if number == ENVIRONMENTS - 1 { "Not_A_Name" } else { "a-name" };
        let repository = repository(&bucket(read), |it| format!("name = \"{}\"", name(it)));
        let expected = ["e11.tfvars:1 warning invalid-value: e11"];
        assert_eq!(found(&repository, "invalid-value"), expected, "{read}");
    }
}

#[test]
fn a_wrong_value_that_several_give_is_reported_in_each() {
    let name = |number| if number % 5 == 0 { "Not_A_Name" } else { "a-name" };
    let repository =
        repository(&bucket("var.settings.name"), |it| format!("name = \"{}\"", name(it)));
    let expected =
        ["e00", "e05", "e10"].map(|it| format!("{it}.tfvars:1 warning invalid-value: {it}"));
    assert_eq!(found(&repository, "invalid-value"), expected);
}

#[test]
fn a_finding_in_the_module_names_each_environment_that_causes_it() {
    let code = bucket("var.settings.is_odd ? \"Not_A_Name\" : \"a-name\"");
    let repository = repository(&code, |number| format!("is_odd = {}", number % 2 == 1));
    let expected = ["extra/inner/main.tf:3 warning invalid-value: e01 e03 e05 e07 e09 e11"];
    assert_eq!(found(&repository, "invalid-value"), expected);
}

#[test]
fn a_range_that_such_a_call_may_add_to_a_network_counts_in_every_environment() {
    let network = r#"variable "subnet" {}
resource "aws_vpc" "a" {
  cidr_block = "10.0.0.0/16"
}
resource "aws_subnet" "a" {
  vpc_id     = aws_vpc.a.id
  cidr_block = var.subnet
}
"#;
    let adds_range = r#"resource "aws_vpc_ipv4_cidr_block_association" "a" {
  vpc_id     = var.settings.network
  cidr_block = "10.1.0.0/16"
}
"#;
    for (code, expected) in [(adds_range, 0), ("", 1)] {
        let repository = repository(code, |_| "network = \"unlisted\"".to_owned());
        repository.write("network.tf", network);
        for number in 0..ENVIRONMENTS {
            let (file, second) = (format!("e{number:02}.tfvars"), number / (ENVIRONMENTS - 1));
            let subnet = format!("subnet = \"10.{second}.0.0/24\"\n");
            repository.write(&file, &(repository.read(&file) + &subnet));
        }
        let call = ROOT.replace("= var.settings", "= { network = var.extras.network }");
        repository.write("main.tf", &call);
        assert_eq!(found(&repository, "cidr-outside-network").len(), expected, "{code}");
    }
}

#[test]
fn a_teams_rule_sees_what_no_module_reads() {
    let repository = repository("", |_| "name = \"a-name\"".to_owned());
    let rule = r#"format = 1
rule "not-eleven" {
  module    = "./inner"
  condition = self.settings.unread != 11
  message   = "not eleven"
}
"#;
    repository.write("rules/team.hcl", rule);
    let findings = found(&repository, "not-eleven --rule-folder rules");
    assert!(matches!(&findings[..], [only] if only.ends_with(": e11")), "{findings:?}");
}

#[test]
fn a_finding_that_a_validation_brings_on_stays_with_its_environment() {
    let refuses = r#"variable "size" {
  validation {
    condition     = var.size > 3
    error_message = "Too small."
  }
}
output "size" {
  value = var.size
}
"#;
    let reads_call = r#"variable "settings" {
  validation {
    condition     = var.settings.size == module.inner.size
    error_message = "Not the same."
  }
}
module "inner" {
  source = "./inner"
  size   = var.settings.size
}
"#;
    let repository = repository("", |_| "size = 1".to_owned());
    repository.write("extra/main.tf", reads_call);
    repository.write("extra/inner/main.tf", refuses);
    let own = |it| format!("e{it:02}.tfvars:1 warning failed-validation: e{it:02}");
    let expected: Vec<_> = (0..ENVIRONMENTS).map(own).collect();
    assert_eq!(found(&repository, "failed-validation"), expected);
}

#[test]
fn an_escape_in_one_environment_excuses_no_placeholder_in_another() {
    let code = "resource \"aws_iam_policy\" \"a\" {\n  policy = var.settings.policy\n}\n";
    let policy = r#""{\"Statement\": [{\"Resource\": \"$${var.settings}\"}]}""#;
    let repository = repository(code, |_| format!("policy = {policy}"));
    let in_json = format!(r#"{{"settings": {{"policy": {}}}}}"#, policy.replace("$$", "$"));
    repository.write("e12.tfvars.json", &in_json);
    let expected = ["e12.tfvars.json:1 warning invalid-document: e12"];
    assert_eq!(found(&repository, "invalid-document"), expected);
}

#[test]
fn a_dropped_key_is_reported_where_it_is_written_out() {
    let key = |number| if number == ENVIRONMENTS - 1 { "other" } else { "(\"other\")" };
    let repository = repository("", |it| format!("part = {{ a = 1, {} = 2 }}", key(it)));
    repository.write("extra/main.tf", &HANDS_ON.replace("var.settings", "var.settings.part"));
    let typed = "variable \"settings\" {\n  type = object({ a = number })\n}\n";
    repository.write("extra/inner/main.tf", typed);
    let expected = ["e11.tfvars:1 warning ignored-attribute: e11"];
    assert_eq!(found(&repository, "ignored-attribute"), expected);
}

#[test]
fn a_route_too_long_to_show_may_start_elsewhere_in_each_environment() {
    let chain = |name: &str| {
        let links: String =
            (0..8).map(|it| format!("{name}{} = local.{name}{it}\n", it + 1)).collect();
        let output = format!("output \"{name}\" {{\nvalue = local.{name}8\n}}\n");
        format!("locals {{\n{name}0 = \"Not_A_Name\"\n{links}}}\n{output}")
    };
    let code = bucket("var.settings") + "module \"names\" {\n  source = \"../../names\"\n}\n";
    let repository = repository(&code, |it| format!("is_last = {}", it == ENVIRONMENTS - 1));
    repository.write("names/main.tf", &(chain("a") + &chain("b")));
    let root =
        ROOT.replace("var.settings", "var.settings.is_last ? module.names.a : module.names.b");
    repository.write("main.tf", &(root + "module \"names\" {\n  source = \"./names\"\n}\n"));
    let findings = found(&repository, "invalid-value");
    assert_eq!(findings.len(), 2, "{findings:?}");
    assert_eq!(findings[0], "names/main.tf:2 warning invalid-value: e11");
}

#[test]
fn a_check_that_defaults_excuse_fails_in_the_environment_that_uses_none() {
    let code = r#"check "size" {
  assert {
    condition     = var.settings.size > 3
    error_message = "Too small."
  }
}
"#;
    let reads_default = r#"variable "optional" {
  default = 1
}
module "later" {
  source   = "./later"
  for_each = var.extras
  given    = var.optional
}
"#;
    let repository = repository(code, |_| "size = 1".to_owned());
    repository.write("main.tf", &format!("{ROOT}{reads_default}"));
    repository.write("later/main.tf", "variable \"given\" {}\n");
    repository.write("e11.tfvars", &(repository.read("e11.tfvars") + "optional = 2\n"));
    // With a caller, the root may be a library.
    repository.write("example/main.tf", "module \"a\" {\n  source = \"../\"\n}\n");
    let named =
        |it| format!("environment \"e{it:02}\" {{\n  var_files = [\"e{it:02}.tfvars\"]\n}}\n");
    repository.write(".terravet.hcl", &(0..ENVIRONMENTS).map(named).collect::<String>());
    let expected = ["e11.tfvars:1 warning failed-validation: e11"];
    assert_eq!(found(&repository, "failed-validation"), expected);
}
