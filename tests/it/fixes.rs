//! `--fix` on copies of the fixtures, where `NAME.fixed` holds what `NAME` must become, and on
//! files that are awkward to write.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use rayon::prelude::*;
use tempfile::TempDir;
use walkdir::WalkDir;

const LEGACY: &str = "output \"a\" {\n  value = \"${path.root}\"\n}\n";
const MODERN: &str = "output \"a\" {\n  value = path.root\n}\n";

fn check(folder: &Path, flags: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_terravet"));
    command.arg("check").args(flags.split_whitespace()).current_dir(folder).output().unwrap()
}

fn folder_of<T: AsRef<[u8]>>(files: &[(&str, T)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join(".git")).unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn read(folder: &TempDir, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap()).into_owned()
}

fn errors(folder: &TempDir, flags: &str) -> u64 {
    let output = check(folder.path(), &format!("--format json {flags}"));
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    report["summary"]["errors"].as_u64().unwrap()
}

#[test]
fn fixes_give_the_expected_text_add_no_error_and_settle() {
    crate::fixtures::all().par_iter().for_each(|fixture| {
        let entries = WalkDir::new(fixture).into_iter().map(|entry| entry.unwrap().into_path());
        let paths: Vec<_> = entries.filter(|path| path.is_file()).collect();
        let names = paths.iter().map(|path| path.strip_prefix(fixture).unwrap().to_str().unwrap());
        let files: Vec<_> = names.zip(paths.iter().map(|path| fs::read(path).unwrap())).collect();
        let (copy, fixture) = (folder_of(&files), fixture.display());
        let flags = fs::read_to_string(copy.path().join("args")).unwrap_or_default();

        let before = errors(&copy, &flags);
        assert!(errors(&copy, &format!("{flags} --unsafe-fixes")) <= before, "{fixture}");
        for (name, _) in &files {
            if let Some(original) = name.strip_suffix(".fixed") {
                assert_eq!(read(&copy, original), read(&copy, name), "{fixture}/{original}");
            }
        }
        let again = check(copy.path(), &format!("{flags} --unsafe-fixes --diff"));
        assert_eq!(String::from_utf8_lossy(&again.stdout), "", "{fixture}");
    });
}

#[test]
fn a_diff_writes_nothing() {
    let folder = folder_of(&[("main.tf", LEGACY)]);
    let output = check(folder.path(), "--select legacy --diff");
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "--- a/main.tf\n+++ b/main.tf\n@@ -1,3 +1,3 @@\n output \"a\" {\n\
         -  value = \"${path.root}\"\n+  value = path.root\n }\n"
    );
    assert_eq!((output.status.code(), read(&folder, "main.tf").as_str()), (Some(1), LEGACY));
}

#[test]
fn line_ends_the_byte_order_mark_and_stray_bytes_stay() {
    let dress = |text: &str| {
        ["\u{feff}# caf".as_bytes(), b"\xe9\r\n", text.replace('\n', "\r\n").as_bytes()].concat()
    };
    let folder = folder_of(&[("main.tf", dress(LEGACY))]);
    check(folder.path(), "--select legacy --fix");
    assert_eq!(fs::read(folder.path().join("main.tf")).unwrap(), dress(MODERN));
}

#[test]
fn a_broken_file_is_not_fixed() {
    let broken = format!("{LEGACY}locals {{\n  b =\n}}\n");
    let folder = folder_of(&[("main.tf", &broken)]);
    check(folder.path(), "--select legacy --fix");
    assert_eq!(read(&folder, "main.tf"), broken);
}

#[test]
fn unsafe_fixes_need_their_flag_and_spare_what_a_caller_sets() {
    let (set, idle) = ("variable \"set\" {}\n", "variable \"idle\" {}\n");
    let call = "module \"child\" {\n  source = \"../child\"\n  set    = 1\n}\n";
    let both = format!("{set}{idle}");
    let folder = folder_of(&[("root/main.tf", call), ("child/main.tf", &both)]);
    check(folder.path(), "child --select unused --fix");
    assert_eq!(read(&folder, "child/main.tf"), both);
    check(folder.path(), "child --select unused --unsafe-fixes");
    assert_eq!(read(&folder, "child/main.tf"), set);
}

#[cfg(unix)]
#[test]
fn a_linked_file_is_fixed_where_all_its_modules_agree() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let shared = "variable \"for_b\" {}\n";
    let folder = folder_of(&[
        ("shared/common.tf", format!("{shared}variable \"for_none\" {{}}\n")),
        ("a/main.tf", String::new()),
        ("b/main.tf", MODERN.replace("path.root", "var.for_b")),
    ]);
    let (real, link) = (folder.path().join("shared/common.tf"), folder.path().join("a/common.tf"));
    symlink(&real, &link).unwrap();
    symlink(&real, folder.path().join("b/common.tf")).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    check(folder.path(), "a --unsafe-fixes");
    assert_eq!(read(&folder, "shared/common.tf"), shared);
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_read_only_file_is_reported_and_kept() {
    let folder = folder_of(&[("main.tf", LEGACY)]);
    let path = folder.path().join("main.tf");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    let output = check(folder.path(), "--select legacy --fix");
    assert!(String::from_utf8_lossy(&output.stderr).contains("`main.tf`: it is read-only"));
    assert_eq!((output.status.code(), read(&folder, "main.tf").as_str()), (Some(2), LEGACY));
}
