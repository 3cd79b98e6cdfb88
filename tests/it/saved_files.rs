//! Files as people save them give the result of a clean one, or a message that names the cause.

use crate::sandbox::{BROKEN, Run, Sandbox};

const BASELINE: &str = "known.json";
const LOCK: &str = ".terraform.lock.hcl";
const CONFIG: &str = ".terravet.hcl";
const FILES: &[(&str, &str)] = &[
    ("main.tf", "variable \"n\" {\n  type = number\n}\nlocals {\n  a = [var.n, var.gone]\n}\n"),
    ("old.tf", BROKEN),
    ("more.tf.json", "{\n  \"locals\": {\n    \"b\": \"${var.lost}\"\n  }\n}\n"),
    ("terraform.tfvars", "n = \"many\"\n"),
    ("live.tfvars.json", "{\n  \"n\": \"few\"\n}\n"),
    (LOCK, "provider \"registry.terraform.io/hashicorp/aws\" {\n  version = \"5.100.0\"\n}\n"),
    (CONFIG, "baseline = \"known.json\"\nignore = [\"unused\"]\n"),
];

/// Every file has a part in the output.
fn repository() -> Sandbox {
    let repository = Sandbox::new(&[("old.tf", BROKEN)]);
    repository.run(&format!("check --write-baseline {BASELINE}"));
    FILES.iter().for_each(|(name, text)| repository.write(name, text));
    repository
}

fn check(repository: &Sandbox) -> Run {
    repository.run("check --format short")
}

/// The name of each file, and a run in which only that file is saved so.
fn each_saved(save: impl Fn(&str) -> Vec<u8>) -> Vec<(&'static str, Run)> {
    let repository = repository();
    let run = |name| {
        let clean = repository.read(name);
        repository.write_bytes(name, &save(&clean));
        let run = check(&repository);
        repository.write(name, &clean);
        (name, run)
    };
    FILES.iter().map(|(name, _)| *name).chain([BASELINE]).map(run).collect()
}

#[track_caller]
fn assert_names(run: &Run, name: &str, cause: &str) {
    if [CONFIG, BASELINE].contains(&name) {
        return run.assert_refused(&[name, cause]);
    }
    let names_it = |line: &str| line.starts_with(name) && line.contains(cause);
    assert!(run.stdout.lines().any(names_it), "{name}, {cause}: {run:#?}");
    assert!(!run.stdout.contains("declares no variable `n`"), "{name}, {cause}: {run:#?}");
}

#[test]
fn line_ends_make_no_difference() {
    let clean = check(&repository());
    assert!(clean.stderr.contains("4 errors in 6 files (1 in the baseline)"), "{clean:#?}");
    let from_windows = each_saved(|text| text.replace('\n', "\r\n").into());
    for (name, run) in from_windows.into_iter().chain(each_saved(|text| text.trim_end().into())) {
        assert_eq!((&run.stdout, &run.stderr), (&clean.stdout, &clean.stderr), "{name}");
    }
}

#[test]
fn a_byte_order_mark_matters_only_where_terraform_refuses_it() {
    let clean = check(&repository());
    for (name, run) in each_saved(|text| format!("\u{feff}{text}").into()) {
        if name.ends_with(".json") && name != BASELINE {
            assert_names(&run, name, "byte order mark");
        } else {
            assert_eq!((&run.stdout, &run.stderr), (&clean.stdout, &clean.stderr), "{name}");
        }
    }
}

#[test]
fn damage_is_called_by_its_name() {
    type Save = fn(&str) -> Vec<u8>;
    let kinds: [(&str, Save); 5] = [
        ("UTF-16", |text| {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        }),
        ("UTF-16", |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("curly quotes", |text| text.replacen('"', "“", 1).replacen('"', "”", 1).into()),
        ("non-breaking space", |text| text.replacen(' ', "\u{a0}", 1).into()),
        ("merge conflict", |text| {
            text.replacen('\n', "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n", 1).into()
        }),
    ];
    for (cause, save) in kinds {
        each_saved(save).iter().for_each(|(name, run)| assert_names(run, name, cause));
    }
}

#[test]
fn an_empty_file_is_a_mistake_only_as_json() {
    for (name, run) in each_saved(|_| Vec::new()) {
        if name.ends_with(".json") {
            assert_names(&run, name, "is empty");
        } else {
            assert!(run.status == 1 && !run.stdout.contains("syntax-error"), "{name}: {run:#?}");
        }
    }
}

#[test]
fn paths_may_hold_accents_and_spaces() {
    let call = "module \"m\" {\n  source = \"../común base\"\n  n = \"many\"\n}\n";
    let repository = Sandbox::new(&[
        ("été 2/main file.tf", call),
        ("común base/größe.tf", "variable \"n\" {\n  type = number\n}\n"),
        (CONFIG, "baseline = \"déjà vu.json\"\nignore = [\"unused\"]\n"),
    ]);
    assert_eq!(repository.findings("--no-baseline"), ["été 2/main file.tf:3 error type-mismatch"]);
    repository.run("check --write-baseline");
    assert!(repository.read("déjà vu.json").contains("été 2/main file.tf"));
    assert_eq!(repository.findings(""), [""; 0]);
}

/// Permissions do not stop root, so these are pipes, which must not even be opened.
#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_read_is_named() {
    for name in FILES.iter().map(|(name, _)| *name).chain([BASELINE]) {
        let repository = repository();
        std::fs::remove_file(repository.path(name)).unwrap();
        let made = std::process::Command::new("mkfifo").arg(repository.path(name)).status();
        assert!(made.unwrap().success());
        assert_names(&check(&repository), name, "not a regular file");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_ends_the_run_quietly() {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    let repository = repository();
    let check = repository.command("check --stdin-filename main.tf");
    // A shell starts its background jobs deaf to interrupts, and their children inherit that.
    let mut hearing = Command::new("env");
    hearing.arg("--default-signal=INT").arg(check.get_program()).args(check.get_args());
    hearing.current_dir(check.get_current_dir().unwrap());
    hearing.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = hearing.spawn().unwrap();
    // More than a pipe holds, so the run has begun once this is written.
    let mut input = child.stdin.take().unwrap();
    input.write_all(&vec![b'\n'; 1 << 20]).unwrap();
    let interrupt = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.signal() == Some(2) && output.stderr.is_empty(), "{output:?}");
}
