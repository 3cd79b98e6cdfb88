//! `terravet upgrade`, and what `check` and `diff` make of the same successors.

use crate::changes::{changes, committed};
use crate::sandbox::Sandbox;

fn requiring(name: &str, constraint: &str) -> String {
    format!(
        "terraform {{\n  required_providers {{\n    {name} = {{ source = \"hashicorp/{name}\", version = \"{constraint}\" }}\n  }}\n}}\n"
    )
}

const RELEASE: &str = r#"resource "helm_release" "shop" {
  name  = "shop"
  chart = "shop"

  # Two, for the sale.
  set {
    name  = "replicas"
    value = "2"
  }
}
"#;

#[test]
fn local_modules_follow_the_root_and_a_second_run_changes_nothing() {
    let root = requiring("helm", "~> 2.17") + "module \"shop\" {\n  source = \"./shop\"\n}\n";
    let lock = "# Only Terraform writes this.\n";
    let sandbox = Sandbox::new(&[
        ("main.tf", &root),
        (".terraform.lock.hcl", lock),
        ("shop/main.tf", &(requiring("helm", ">= 2.0, < 3.0") + RELEASE)),
    ]);
    assert_eq!(sandbox.run("upgrade hashicorp/helm=3.1.2").status, 0);
    let (root, module) = (sandbox.read("main.tf"), sandbox.read("shop/main.tf"));
    assert!(root.contains("\"~> 3.1\""), "{root}");
    assert!(module.contains("set = [") && module.contains("# Two, for the sale."), "{module}");
    assert!(!module.contains("< 3.0"), "{module}");
    assert_eq!(sandbox.read(".terraform.lock.hcl"), lock);
    sandbox.run("upgrade hashicorp/helm=3.1.2");
    assert_eq!((sandbox.read("main.tf"), sandbox.read("shop/main.tf")), (root, module));
}

#[test]
fn a_patch_writes_nothing_and_an_unused_source_changes_nothing() {
    let main = requiring("helm", "~> 2.17") + RELEASE;
    let sandbox = Sandbox::new(&[("main.tf", &main)]);
    assert!(sandbox.run("upgrade hashicorp/helm=3.1.2 --diff").stdout.contains("+  set = ["));
    assert_eq!(sandbox.run("upgrade hashicorp/aws=6.46.0").status, 0);
    assert_eq!(sandbox.read("main.tf"), main);
}

#[test]
fn line_ends_and_a_byte_order_mark_are_kept() {
    let main = requiring("helm", "~> 2.17") + RELEASE;
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let sandbox = Sandbox::new(&[("clean/main.tf", &main), ("saved/main.tf", &saved(&main))]);
    sandbox.run("upgrade hashicorp/helm=3.1.2");
    assert_ne!(sandbox.read("clean/main.tf"), main);
    assert_eq!(sandbox.read("saved/main.tf"), saved(&sandbox.read("clean/main.tf")));
}

#[test]
fn what_cannot_be_rewritten_stays_whole_and_fails_the_run() {
    let json = r#"{"resource": {"aws_eip": {"edge": {"vpc": true}}}}"#;
    let sandbox = Sandbox::new(&[("main.tf", &requiring("aws", "~> 5.0")), ("a.tf.json", json)]);
    let run = sandbox.run("upgrade hashicorp/aws=6.46.0");
    assert!(run.status == 1 && run.stdout.contains("a.tf.json"), "{}", run.stdout);
    assert_eq!(sandbox.read("a.tf.json"), json);
}

#[test]
fn a_word_that_names_no_version_is_refused() {
    let sandbox = Sandbox::new(&[("main.tf", RELEASE)]);
    sandbox.run("upgrade .").assert_refused(&["name what to upgrade"]);
    sandbox.run("upgrade hashicorp/helm=new").assert_refused(&["new"]);
}

#[test]
fn check_offers_the_successor_and_no_near_name() {
    let call = "module \"eks\" {\n  source  = \"terraform-aws-modules/eks/aws\"\n  version = \"21.0.0\"\n\n  cluster_name = \"shop\"\n}\n";
    let sandbox = Sandbox::new(&[("main.tf", call)]);
    let told = sandbox.run("check").stdout;
    assert!(told.contains("use `name` instead") && !told.contains("cluster_tags"), "{told}");
    sandbox.run("check --fix --unsafe-fixes");
    assert_eq!(sandbox.read("main.tf"), call.replace("cluster_name", "name"));
}

#[test]
fn diff_takes_an_argument_and_its_successor_for_one() {
    let address = |body: &str| {
        requiring("aws", "5.100.0") + &format!("resource \"aws_eip\" \"edge\" {{\n{body}\n}}\n")
    };
    let repository = committed(&[("main.tf", &address("vpc = true"))]);
    repository.write("main.tf", &address("domain = \"vpc\""));
    assert_eq!(changes(&repository, ""), [""; 0]);
    repository.write("main.tf", &address("domain = \"standard\""));
    assert_eq!(changes(&repository, "").len(), 1);
}

#[test]
fn a_flag_in_a_block_on_one_line_becomes_a_block() {
    let secret = |replication: &str| {
        format!(
            "resource \"google_secret_manager_secret\" \"a\" {{\n  secret_id = \"a\"\n  replication {replication}\n}}\n"
        )
    };
    let sandbox = Sandbox::new(&[
        ("versions.tf", &requiring("google", "~> 4.84")),
        ("main.tf", &secret("{ automatic = true }")),
    ]);
    sandbox.run("upgrade hashicorp/google=7.33.0");
    assert_eq!(sandbox.read("main.tf"), secret("{\n    auto {}\n  }"));
}

#[test]
fn a_path_that_is_not_there_is_refused() {
    let sandbox = Sandbox::new(&[("main.tf", &requiring("helm", "~> 2.17"))]);
    assert_eq!(sandbox.run("upgrade hashicorp/helm=3.1.2 nope").status, 2);
}

#[test]
fn what_is_deprecated_in_a_tofu_file_is_told() {
    let main =
        requiring("aws", "~> 5.0") + "resource \"aws_s3_bucket\" \"a\" { acl = \"private\" }\n";
    let run = Sandbox::new(&[("main.tofu", &main)]).run("upgrade hashicorp/aws=6.46.0");
    assert!(run.stdout.contains("deprecated"), "{run:#?}");
}
