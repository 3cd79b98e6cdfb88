//! Oversized input: past a limit there is a finding that says so, and the rest is still checked.

use crate::changes::data;
use crate::sandbox::{BROKEN, Sandbox};
use crate::uncompared::told;

const STILL_FOUND: &str = "other.tf:2 error undefined-reference";

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn output(expression: &str) -> String {
    format!("output \"big\" {{\n  value = {expression}\n}}\n")
}

/// A module with these files, and with one ordinary mistake.
fn module(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new(files);
    sandbox.write("other.tf", BROKEN);
    sandbox
}

fn findings(sandbox: &Sandbox) -> Vec<String> {
    sandbox.findings("--ignore unused-declaration")
}

#[track_caller]
fn assert_limited(sandbox: &Sandbox) {
    let (limits, others): (Vec<_>, Vec<_>) =
        findings(sandbox).into_iter().partition(|found| found.ends_with("warning limit-exceeded"));
    assert!(!limits.is_empty(), "no limit among {others:?}");
    assert_eq!(others, [STILL_FOUND]);
}

#[test]
fn deep_nesting_costs_only_its_own_file() {
    let brackets = "[".repeat(100_000) + &"]".repeat(100_000);
    let blocks = "x {\n".repeat(100_000) + &"}\n".repeat(100_000);
    for (name, text) in [
        ("deep/main.tf", output(&brackets)),
        ("deep/main.tf", format!("resource \"a_b\" \"c\" {{\n{blocks}}}\n")),
        ("deep/main.tf.json", format!("{{\"locals\": {{\"a\": {brackets}}}}}")),
    ] {
        assert_limited(&module(&[(name, &text)]));
    }
}

#[test]
fn an_oversized_file_is_not_read() {
    let sandbox = module(&[("big/main.tf", "")]);
    let file = std::fs::File::create(sandbox.path("big/main.tf")).unwrap();
    file.set_len(33 << 20).unwrap();
    assert_limited(&sandbox);
}

#[test]
fn values_that_keep_doubling_become_unknown() {
    for step in ["\"${local.lN}${local.lN}\"", "[local.lN, local.lN]"] {
        let locals = lines(40, |n| format!("l{} = {}", n + 1, step.replace('N', &n.to_string())));
        let text = format!("locals {{\nl0 = \"ab\"\n{locals}}}\n{}", output("local.l40"));
        assert_limited(&module(&[("main.tf", &text)]));
    }
}

#[test]
fn calls_that_keep_doubling_are_cut_short() {
    let call = |name, n| format!("module \"{name}\" {{ source = \"../m{n}\" }}\n");
    let sandbox = module(&[("m40/main.tf", "")]);
    for n in 0..40 {
        sandbox.write(&format!("m{n}/main.tf"), &(call("a", n + 1) + &call("b", n + 1)));
    }
    assert_limited(&sandbox);
}

#[test]
fn a_long_chain_of_calls_is_cut_short() {
    let sandbox = module(&[("m80/main.tf", "")]);
    for n in 0..80 {
        let call = format!("module \"a\" {{ source = \"../m{}\" }}\n", n + 1);
        sandbox.write(&format!("m{n}/main.tf"), &call);
    }
    assert_limited(&sandbox);
}

#[test]
fn a_billion_instances_are_checked_as_one() {
    let text = "resource \"terraform_data\" \"a\" {\n  count = 1000000000\n}\n";
    assert_limited(&module(&[("main.tf", text)]));
}

#[test]
fn functions_make_no_gigabytes() {
    for call in [
        "format(\"%1000000000s\", \"a\")",
        "indent(2000000000, \"a\\nb\")",
        "setproduct(range(1000), range(1000), range(1000))",
    ] {
        assert_limited(&module(&[("main.tf", &output(call))]));
    }
}

#[test]
fn a_template_may_include_itself() {
    let call = "templatefile(\"self.tftpl\", {})";
    let template = format!("${{{call}}}${{{call}}}");
    let sandbox = module(&[("main.tf", &output(call)), ("self.tftpl", &template)]);
    assert_eq!(findings(&sandbox), [STILL_FOUND]);
}

#[test]
fn a_module_that_calls_itself_is_a_cycle() {
    let sandbox = module(&[("main.tf", "module \"a\" { source = \"./\" }\n")]);
    assert_eq!(findings(&sandbox), ["main.tf:1 error dependency-cycle", STILL_FOUND]);
}

#[cfg(unix)]
#[test]
fn pipes_devices_and_loops_of_links_are_not_read() {
    use std::os::unix::fs::symlink;
    let calls = "[file(\"pipe\"), file(\"/dev/zero\"), file(\"zero\"), fileset(\".\", \"**\")]";
    let sandbox = module(&[("main.tf", &output(calls))]);
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(mkfifo.arg(sandbox.path("pipe")).status().unwrap().success());
    for (target, link) in [("/dev/zero", "zero"), (".", "here"), ("a", "b"), ("b", "a")] {
        symlink(target, sandbox.path(link)).unwrap();
    }
    assert_eq!(findings(&sandbox), [STILL_FOUND]);
}

#[test]
fn a_long_chain_of_locals_is_followed_to_its_end() {
    let locals = lines(20_000, |n| format!("l{} = local.l{n} + 1", n + 1));
    let text = format!("{}locals {{\nl0 = 0\n{locals}}}\n", output("[\"a\"][local.l20000]"));
    let sandbox = module(&[("main.tf", &text)]);
    assert_eq!(findings(&sandbox), ["main.tf:2 error invalid-expression", STILL_FOUND]);
}

#[test]
fn a_wide_object_on_one_long_line_is_read_whole() {
    let keys: String = (0..50_000).map(|n| format!("key_number_{n} = {n}, ")).collect();
    let text = output(&format!("[\"a\"][{{ {keys} }}.key_number_49999]"));
    assert!(text.len() > 1_000_000);
    let sandbox = module(&[("main.tf", &text)]);
    assert_eq!(findings(&sandbox), ["main.tf:2 error invalid-expression", STILL_FOUND]);
}

#[test]
fn every_one_of_many_findings_is_reported() {
    let text = lines(20_000, |n| format!("output \"o{n}\" {{ value = var.v{n} }}"));
    assert_eq!(findings(&Sandbox::new(&[("main.tf", &text)])).len(), 20_000);
}

/// The message of the one `limit-exceeded` finding.
#[track_caller]
fn refusal(sandbox: &Sandbox) -> String {
    let printed = sandbox.run("check --format short").stdout;
    let refusals = printed.lines().filter_map(|line| line.split_once("warning limit-exceeded: "));
    let refusals: Vec<_> = refusals.map(|(_, message)| message).collect();
    assert!(refusals.len() == 1 && printed.contains("other.tf:2"), "{printed}");
    refusals.concat()
}

#[test]
fn a_folder_or_a_file_that_is_too_large_for_a_function_is_named() {
    let calls = "[fileset(\"many\", \"*\"), \"a\"][1]";
    let sandbox = module(&[("main.tf", &output(calls)), ("many/0", ""), ("big.zip", "")]);
    (1..=20_000).for_each(|n| drop(std::fs::File::create(sandbox.path(&format!("many/{n}")))));
    assert_eq!(refusal(&sandbox), "`fileset` was not evaluated: its folder holds over 20000 files");

    std::fs::File::create(sandbox.path("big.zip")).unwrap().set_len(5 << 20).unwrap();
    sandbox.write("main.tf", &output("fileexists(\"big.zip\") ? filebase64(\"big.zip\") : null"));
    assert_eq!(refusal(&sandbox), "`filebase64` was not evaluated: its file is over 4 MiB");
}

#[test]
fn the_hash_of_a_large_file_is_quietly_unknown_and_diff_names_its_change() {
    let hashes = ["base64sha256", "base64sha512", "md5", "sha1", "sha256", "sha512"];
    let hashes = hashes.map(|it| format!("file{it}(\"${{path.module}}/own.zip\")")).join(", ");
    let unit = "terraform { source = \"../lib\" }\ninputs = { hash = filemd5(\"../far.zip\") }\n";
    let sandbox = Sandbox::new(&[
        ("root/main.tf", &data("a", &format!("triggers_replace = [{hashes}]"))),
        ("lib/main.tf", &(data("a", "triggers_replace = var.hash") + "variable \"hash\" {}\n")),
        ("unit/terragrunt.hcl", unit),
    ]);
    let resize = |length: usize| {
        for name in ["root/own.zip", "far.zip"] {
            sandbox.write_bytes(name, &vec![0; length]);
        }
    };
    resize(5 << 20);
    sandbox.commit();
    assert_eq!(sandbox.findings(""), [""; 0]);
    assert_eq!(told(&sandbox), [""; 0]);
    resize(6 << 20);
    assert_eq!(told(&sandbox), ["file far.zip", "file root/own.zip"]);
}

#[test]
fn a_list_of_millions_is_refused_before_it_fills_the_memory() {
    let list = format!("[{}1]", "1,".repeat(1_000_000));
    for (name, text) in [
        ("big/main.tf", output(&list)),
        ("big/main.tf.json", format!("{{\"locals\": {{\"a\": {list}}}}}")),
    ] {
        assert!(refusal(&module(&[(name, &text)])).contains("over 1000000 values"));
    }
    let text = format!("a=1{}", "\n".repeat(4_000_000));
    let sandbox = Sandbox::new(&[("a.tfvars", &text)]);
    sandbox.run("fmt").assert_refused(&["over 4000000 tokens"]);
    assert!(sandbox.read("a.tfvars") == text);
}

#[test]
fn a_document_that_is_too_deep_or_keeps_doubling_is_refused() {
    let deep = format!("{{\"Statement\": {}{}}}", "[".repeat(200), "]".repeat(200));
    let doubling = lines(40, |n| format!("a{m}: &a{m} [*a{n}, *a{n}]", m = n + 1));
    let policy = "resource \"aws_iam_policy\" \"a\" {\n  policy = file(\"text\")\n}\n";
    let manifest = r#"terraform {
  required_providers {
    kubectl = { source = "gavinbunney/kubectl" }
  }
}
resource "kubectl_manifest" "a" { yaml_body = file("text") }
"#;
    for (code, text) in [(policy, deep), (manifest, format!("a0: &a0 x\n{doubling}"))] {
        let sandbox = module(&[("main.tf", code), ("text", &text)]);
        assert!(refusal(&sandbox).starts_with("a document in this block is too deep or too large"));
    }
}

#[test]
fn terragrunt_says_where_it_stops() {
    let chain = lines(30, |n| format!("l{n} = local.l{}", n + 1)) + "l30 = 1";
    let doubling = lines(40, |n| format!("l{} = [local.l{n}, local.l{n}]", n + 1));
    for (locals, words) in
        [(chain, "chain of over 24"), (format!("l0 = 1\n{doubling}"), "too large")]
    {
        let unit = format!("locals {{\n{locals}\n}}\n");
        let sandbox = module(&[("unit/terragrunt.hcl", &unit), ("unit/main.tf", "")]);
        assert!(refusal(&sandbox).contains(words));
    }
    let stack =
        lines(2_005, |n| format!("unit \"u{n}\" {{\nsource = \"git::x\"\npath = \"u{n}\"\n}}"));
    assert!(refusal(&module(&[("live/terragrunt.stack.hcl", &stack)])).contains("over 2000 units"));
}

#[test]
fn lining_up_makes_no_gigabytes() {
    let text = format!("{} = 1\n{}", "a".repeat(100_000), lines(20_000, |n| format!("b{n} = 1")));
    let sandbox = Sandbox::new(&[("a.tfvars", &text)]);
    sandbox.run("fmt").assert_refused(&["64 MiB of spaces"]);
    assert!(sandbox.read("a.tfvars") == text);
}

#[test]
fn what_every_instance_shares_is_paid_for_once() {
    let data = lines(4_000, |n| format!("k{n}: {n}"));
    let text = r#"locals { all = yamldecode(file("data.yaml")) }
resource "terraform_data" "first" { count = 4000 }
resource "terraform_data" "second" {
  count = 4000
  input = [
    element(terraform_data.first[*].id, count.index),
    terraform_data.first.*.id[count.index],
    index(keys(local.all), "k${count.index}"),
    range(1000)[yamldecode(file("data.yaml"))["k${count.index}"] == 3999 ? 1000 : 0],
  ]
}
"#;
    let sandbox = module(&[("main.tf", text), ("data.yaml", &data)]);
    assert_eq!(findings(&sandbox), ["main.tf:9 error invalid-expression", STILL_FOUND]);
}

#[test]
fn nothing_is_shared_between_those_that_differ() {
    let root = "module \"m\" {\n  source = \"./m\"\n  count = 3\n  n = 400 - count.index\n}\n";
    let each_is_right = r#"variable "n" {}
resource "terraform_data" "a" {
  count = 3
  input = 1
  lifecycle {
    precondition {
      condition = alltrue([
        length(range(var.n)) == var.n,
        length(range(300 + count.index)) == 300 + count.index,
        [for i in range(3) : length(range(300 + i))] == [300, 301, 302],
        [for i in range(3) : [for o in [for _ in range(300) : { a = i }] : o].*.a[0]] == [0, 1, 2],
        [for i in range(3) : index(concat(range(300), range(300)), i)] == [0, 1, 2],
        [for i in range(3) : contains(range(2, 300), i)] == [false, false, true],
        [for i in range(3) : index(range(var.n, 0), var.n - i)] == [0, 1, 2],
        [for i in range(3) : index(range(var.n, 0), 5 - i)][2] == var.n - 3,
        var.n + count.index != WRONG,
      ])
      error_message = "A value came from elsewhere."
    }
  }
}
"#;
    for (wrong, failures) in [("0", 0), ("402", 1)] {
        let sandbox =
            module(&[("main.tf", root), ("m/main.tf", &each_is_right.replace("WRONG", wrong))]);
        assert_eq!(findings(&sandbox).len(), 1 + failures, "{:?}", findings(&sandbox));
    }
}
