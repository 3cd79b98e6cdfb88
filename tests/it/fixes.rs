//! `--fix` on copies of the fixtures, where `NAME.fixed` holds what `NAME` must become, and on
//! files that are awkward to write.

use std::fs;

use rayon::prelude::*;
use walkdir::WalkDir;

use crate::sandbox::Sandbox;

const LEGACY: &str = "output \"a\" {\n  value = \"${path.root}\"\n}\n";
const MODERN: &str = "output \"a\" {\n  value = path.root\n}\n";

#[test]
fn fixes_give_the_expected_text_add_no_error_and_settle() {
    crate::fixtures::all().par_iter().for_each(|fixture| {
        let entries = WalkDir::new(fixture).into_iter().map(|entry| entry.unwrap().into_path());
        let paths: Vec<_> = entries.filter(|path| path.is_file()).collect();
        let names = paths.iter().map(|path| path.strip_prefix(fixture).unwrap().to_str().unwrap());
        let copy = Sandbox::new(&[]);
        for name in names.clone() {
            copy.write_bytes(name, &fs::read(fixture.join(name)).unwrap());
        }
        let flags = fs::read_to_string(copy.path("args")).unwrap_or_default();
        let errors = |more: &str| {
            let report = copy.run(&format!("check --format json {flags} {more}")).json();
            report["summary"]["errors"].as_u64().unwrap()
        };

        let (before, fixture) = (errors(""), fixture.display());
        assert!(errors("--unsafe-fixes") <= before, "{fixture}");
        for name in names {
            if let Some(original) = name.strip_suffix(".fixed") {
                assert_eq!(copy.read(original), copy.read(name), "{fixture}/{original}");
            }
        }
        let again = copy.run(&format!("check {flags} --unsafe-fixes --diff"));
        assert_eq!(again.stdout, "", "{fixture}");
    });
}

#[test]
fn a_diff_writes_nothing() {
    let sandbox = Sandbox::new(&[("main.tf", LEGACY)]);
    let output = sandbox.run("check --select legacy --diff");
    assert_eq!(
        output.stdout,
        "--- a/main.tf\n+++ b/main.tf\n@@ -1,3 +1,3 @@\n output \"a\" {\n\
         -  value = \"${path.root}\"\n+  value = path.root\n }\n"
    );
    assert_eq!((output.status, sandbox.read("main.tf").as_str()), (1, LEGACY));
}

#[test]
fn line_ends_the_byte_order_mark_and_stray_bytes_stay() {
    let dress = |text: &str| {
        ["\u{feff}# caf".as_bytes(), b"\xe9\r\n", text.replace('\n', "\r\n").as_bytes()].concat()
    };
    let sandbox = Sandbox::new(&[]);
    sandbox.write_bytes("main.tf", &dress(LEGACY));
    sandbox.run("check --select legacy --fix");
    assert_eq!(fs::read(sandbox.path("main.tf")).unwrap(), dress(MODERN));
}

#[test]
fn a_broken_file_is_not_fixed() {
    let broken = format!("{LEGACY}locals {{\n  b =\n}}\n");
    let sandbox = Sandbox::new(&[("main.tf", &broken)]);
    sandbox.run("check --select legacy --fix");
    assert_eq!(sandbox.read("main.tf"), broken);
}

#[test]
fn unsafe_fixes_need_their_flag_and_spare_what_a_caller_sets() {
    let (set, idle) = ("variable \"set\" {}\n", "variable \"idle\" {}\n");
    let call = "module \"child\" {\n  source = \"../child\"\n  set    = 1\n}\n";
    let both = format!("{set}{idle}");
    let sandbox = Sandbox::new(&[("root/main.tf", call), ("child/main.tf", &both)]);
    sandbox.run("check child --select unused --fix");
    assert_eq!(sandbox.read("child/main.tf"), both);
    sandbox.run("check child --select unused --unsafe-fixes");
    assert_eq!(sandbox.read("child/main.tf"), set);
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_fixed_where_all_its_modules_agree() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let shared = "variable \"for_b\" {}\n";
    let sandbox = Sandbox::new(&[
        ("shared/common.tf", &format!("{shared}variable \"for_none\" {{}}\n")),
        ("a/main.tf", ""),
        ("b/main.tf", &MODERN.replace("path.root", "var.for_b")),
    ]);
    let (real, link) = (sandbox.path("shared/common.tf"), sandbox.path("a/common.tf"));
    symlink(&real, &link).unwrap();
    symlink(&real, sandbox.path("b/common.tf")).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    sandbox.run("check a --unsafe-fixes");
    assert_eq!(sandbox.read("shared/common.tf"), shared);
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_read_only_file_is_reported_and_kept() {
    let sandbox = Sandbox::new(&[("main.tf", LEGACY)]);
    let path = sandbox.path("main.tf");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    let output = sandbox.run("check --select legacy --fix");
    assert!(output.stderr.contains("`main.tf`: it is read-only"));
    assert_eq!((output.status, sandbox.read("main.tf").as_str()), (2, LEGACY));
}

#[test]
fn a_fix_that_was_left_out_is_not_offered_again() {
    let sandbox = Sandbox::new(&[
        ("main.tf", "module \"m\" {\n  source = \"./m\"\n  idle   = 1\n}\n"),
        ("m/main.tf", "variable \"idle\" {}\n"),
    ]);
    let is_offered = |flags| sandbox.run(&format!("check {flags}")).stdout.contains("be fixed");
    assert_eq!(["", "--fix", "--unsafe-fixes"].map(is_offered), [true, true, false]);
}

#[test]
fn a_refused_command_writes_nothing_and_a_quiet_one_says_nothing() {
    let sandbox = Sandbox::new(&[("main.tf", LEGACY)]);
    let refused = sandbox.run("check --select legacy --fix --statistics --format sarif");
    assert_eq!((refused.status, &*sandbox.read("main.tf")), (2, LEGACY));
    let quiet = sandbox.run("check --select legacy --fix --quiet");
    assert!(quiet.stdout.is_empty() && quiet.stderr.is_empty(), "{quiet:?}");
    assert_eq!(sandbox.read("main.tf"), MODERN);
}

#[cfg(unix)]
#[test]
fn nothing_is_fixed_through_a_link_that_leaves_the_repository() {
    let (sandbox, elsewhere) = (Sandbox::new(&[]), Sandbox::new(&[("module/main.tf", LEGACY)]));
    std::os::unix::fs::symlink(elsewhere.path("module"), sandbox.path("link")).unwrap();
    sandbox.run("check link --select legacy --fix");
    assert_eq!(elsewhere.read("module/main.tf"), LEGACY);
}
