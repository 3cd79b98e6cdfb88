use std::io::Read;

use crate::sandbox::{BROKEN, Run, Sandbox};

const CHOOSY: &str = r#"variable "size" {
  validation {
    condition     = var.size != "bad"
    error_message = "Not that one."
  }
}
"#;

#[test]
fn the_exit_status_follows_fail_on() {
    let sandbox = Sandbox::new(&[("bad/main.tf", BROKEN), ("idle/main.tf", "variable \"a\" {}\n")]);
    for (arguments, status) in [
        ("bad", 1),
        ("bad --fail-on never", 0),
        ("idle", 0),
        ("idle --fail-on warning", 1),
        ("idle --fail-on note", 1),
    ] {
        assert_eq!(sandbox.run(&format!("check {arguments}")).status, status, "{arguments}");
    }
}

#[test]
fn bad_arguments_are_refused_with_a_reason() {
    let sandbox = Sandbox::new(&[("main.tf", BROKEN)]);
    for (arguments, reason) in [
        ("nowhere", "cannot check `nowhere`"),
        ("--var-file none.tfvars", "there is no var file `none.tfvars`"),
        ("--var size", "NAME=VALUE"),
        ("--provider-version hashicorp/aws=~>5", "not an exact version"),
        ("--select invalid-vaule", "did you mean `invalid-value`?"),
        ("--jobs 0", "--jobs"),
        ("--config none.hcl", "there is no config"),
        ("--statistics --format sarif", "--statistics"),
        ("-", "--stdin-filename"),
    ] {
        sandbox.run(&format!("check {arguments}")).assert_refused(&[reason]);
    }
}

#[test]
fn the_last_input_wins_and_the_environment_comes_first() {
    let sandbox = Sandbox::new(&[("app/main.tf", CHOOSY), ("good.vars", "size = \"good\"\n")]);
    for (inputs, status) in [
        ("", 1),
        ("--var size=good", 0),
        ("--var size=bad --var-file good.vars", 0),
        ("--var-file good.vars --var size=bad", 1),
    ] {
        let mut command = sandbox.command(&format!("check app {inputs}"));
        assert_eq!(Run::of(command.env("TF_VAR_size", "bad"), "").status, status, "{inputs}");
    }
}

#[test]
fn the_narrower_rule_name_wins() {
    let sandbox = Sandbox::new(&[("main.tf", BROKEN)]);
    for (flags, count) in [
        ("--ignore undefined-reference", 0),
        ("--ignore language", 0),
        ("--select schema,values", 0),
        ("--select schema --extend-select language", 1),
        ("--select undefined-reference --ignore all", 1),
        ("--select language --ignore undefined-reference", 0),
        ("--select terraform_documented_outputs", 1),
    ] {
        assert_eq!(sandbox.findings(flags).len(), count, "{flags}");
    }
}

#[test]
fn standard_input_stands_for_a_file() {
    let sandbox = Sandbox::new(&[("main.tf", BROKEN)]);
    let check = |file: &str, text| {
        let arguments = format!("check --format json --stdin-filename {file} -");
        Run::of(&mut sandbox.command(&arguments), text).findings()
    };
    assert_eq!(check("main.tf", "output \"a\" {\n  value = 1\n}\n"), [""; 0]);
    assert_eq!(
        check("new.tf", "output \"b\" { value = local.x }\n"),
        ["new.tf:1 error undefined-reference"]
    );
}

#[test]
fn a_quiet_clean_run_prints_nothing() {
    let sandbox = Sandbox::new(&[("main.tf", "output \"a\" {\n  value = 1\n}\n")]);
    assert_eq!(sandbox.run("check").stdout, "No findings in 1 file.\n");
    let Run { status, stdout, stderr } = sandbox.run("check --quiet");
    assert_eq!((status, &*stdout, &*stderr), (0, "", ""));
}

#[test]
fn output_is_the_same_for_any_thread_count() {
    let sandbox = Sandbox::new(&[]);
    (0..40).for_each(|index| sandbox.write(&format!("m{index}/main.tf"), BROKEN));
    assert_eq!(sandbox.run("check --jobs 1").stdout, sandbox.run("check --jobs 7").stdout);
    let findings = sandbox.findings("");
    assert!(findings.len() == 40 && findings.is_sorted());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let outputs =
        (0..2000).map(|index| format!("output \"o{index}\" {{ value = var.v{index} }}\n"));
    let sandbox = Sandbox::new(&[("main.tf", &outputs.collect::<String>())]);
    for format in ["human", "json"] {
        let mut child = sandbox.command(&format!("check --format {format}")).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 16]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &[][..]));
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Sandbox::new(&[]).run(&format!("completions {shell}")).stdout;
        assert!(script.contains("extend-select"), "{shell}");
    }
}
