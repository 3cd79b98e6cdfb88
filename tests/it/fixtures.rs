//! Runs the binary on each `fixtures/AREA/NAME`. A line with `# expect: SEVERITY RULE` must get
//! that finding, and any other error or warning fails, but for unused declarations. A file named
//! `args` adds flags, and `FIXTURE=text` runs only the fixtures whose path holds that text.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;
use serde_json::Value;
use walkdir::WalkDir;

/// A file, a line, and a severity with a rule.
type Mark = (String, u64, String);

pub fn all() -> Vec<PathBuf> {
    let wanted = std::env::var("FIXTURE").unwrap_or_default();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let entries = WalkDir::new(root)
        .min_depth(2)
        .max_depth(2)
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap);
    let folders =
        entries.filter(|entry| entry.file_type().is_dir()).map(walkdir::DirEntry::into_path);
    folders.filter(|folder| folder.to_string_lossy().contains(&wanted)).collect()
}

fn expected(fixture: &Path) -> Vec<Mark> {
    let mut marks = Vec::new();
    for entry in WalkDir::new(fixture).into_iter().map(Result::unwrap) {
        if !entry.path().is_file()
            || entry.path().extension().is_some_and(|extension| extension == "fixed")
        {
            continue;
        }
        let name = entry.path().strip_prefix(fixture).unwrap().to_string_lossy().replace('\\', "/");
        for (line, text) in
            (1..).zip(String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).lines())
        {
            let findings = text
                .split_once("# expect: ")
                .into_iter()
                .flat_map(|(_, findings)| findings.split(','));
            // In JSON the mark sits inside a string.
            let findings = findings
                .map(|finding| finding.split('"').next().unwrap().trim())
                .filter(|finding| finding.contains(' '));
            marks.extend(findings.map(|finding| (name.clone(), line, finding.to_owned())));
        }
    }
    marks
}

fn differences(fixture: &Path) -> Vec<String> {
    let flags = fs::read_to_string(fixture.join("args")).unwrap_or_default();
    let mut command = Command::new(env!("CARGO_BIN_EXE_terravet"));
    let output = command
        .args(["check", "--format", "json"])
        .args(flags.split_whitespace())
        .current_dir(fixture)
        .output()
        .unwrap();
    let Ok(report) = serde_json::from_slice::<Value>(&output.stdout) else {
        return vec![format!("no report: {}", String::from_utf8_lossy(&output.stderr))];
    };
    let mut missing = expected(fixture);
    let mut differences = Vec::new();
    for finding in report["diagnostics"].as_array().unwrap() {
        let text = |field: &str| finding[field].as_str().unwrap();
        let line = finding["range"]["start"]["line"].as_u64().unwrap();
        let mark =
            (text("file").to_owned(), line, format!("{} {}", text("severity"), text("rule")));
        match missing.iter().position(|expected| *expected == mark) {
            Some(index) => drop(missing.remove(index)),
            None if text("severity") == "note" || text("rule").starts_with("unused-") => {}
            None => differences.push(format!(
                "{}:{line}: unexpected {}: {}",
                mark.0,
                mark.2,
                text("message")
            )),
        }
    }
    differences.extend(
        missing
            .into_iter()
            .map(|(file, line, finding)| format!("{file}:{line}: missing {finding}")),
    );
    if output.status.code() == Some(2) {
        differences.push(format!("exit status 2: {}", String::from_utf8_lossy(&output.stderr)));
    }
    differences
}

#[test]
fn fixtures_get_the_findings_that_they_expect() {
    let fixtures = all();
    assert!(!fixtures.is_empty());
    let named = |fixture: &PathBuf| {
        differences(fixture)
            .iter()
            .map(|difference| format!("{}/{difference}", fixture.display()))
            .collect::<Vec<_>>()
    };
    let failures: Vec<_> = fixtures.par_iter().flat_map(named).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
