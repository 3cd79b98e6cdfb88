//! A module imports only those that `src/lib.rs` lists before it.

use std::fs;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

#[test]
fn modules_import_only_those_above_them() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let library = fs::read_to_string(source.join("lib.rs")).unwrap();
    let layers: Vec<_> =
        library.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert!(layers.len() > 10, "lib.rs no longer lists the layers");
    let import = Regex::new(r"crate::(\w+)").unwrap();
    let mut upward = Vec::new();
    for entry in WalkDir::new(&source)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file())
    {
        let relative = entry.path().strip_prefix(&source).unwrap();
        let layer = Path::new(relative.iter().next().unwrap()).file_stem().unwrap();
        let Some(level) = layers.iter().position(|name| *name == layer) else { continue };
        let text = fs::read_to_string(entry.path()).unwrap();
        // Unit tests may use a higher layer to build their inputs.
        let product = if relative.to_string_lossy().contains("tests") {
            ""
        } else {
            text.split("#[cfg(test)]\nmod tests {").next().unwrap()
        };
        let higher =
            import.captures_iter(product).filter(|found| layers[level + 1..].contains(&&found[1]));
        upward.extend(higher.map(|found| format!("{} imports {}", relative.display(), &found[1])));
    }
    assert_eq!(upward, Vec::<String>::new());
}
