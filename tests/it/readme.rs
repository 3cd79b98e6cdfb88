//! The README shows what the binary really prints.

use std::process::Command;

#[test]
fn the_readme_shows_the_real_output_for_the_demo() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_terravet"));
    let output = command
        .args(["check", "fixtures/demo"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        include_str!("../../README.md").replace('\r', "").contains(&printed),
        "the README should hold:\n{printed}"
    );
}
