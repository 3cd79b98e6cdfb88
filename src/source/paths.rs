//! Path arithmetic that never touches the disk.

use std::path::{Component, Path, PathBuf};

/// `path` seen from the absolute folder `base`, with `.` and `..` worked out.
pub(crate) fn absolute(base: &Path, path: impl AsRef<Path>) -> PathBuf {
    let mut result = PathBuf::new();
    for component in base.join(path).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => {
                result.pop();
            }
            other => result.push(other),
        }
    }
    result
}

/// How reports spell `path`: relative to `base`, with `/` and no leading `./`.
pub(crate) fn relative(base: &Path, path: &Path) -> String {
    let shared = base.components().zip(path.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return path.to_string_lossy().replace('\\', "/");
    }
    let up = base.components().skip(shared).map(|_| "..".into());
    let down = path.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    let parts: Vec<_> = up.chain(down).collect();
    if parts.is_empty() { ".".to_owned() } else { parts.join("/") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_go_up_and_down() {
        let base = Path::new("/repo/live");
        assert_eq!(absolute(base, "./../modules/vpc/"), Path::new("/repo/modules/vpc"));
        assert_eq!(relative(base, Path::new("/repo/modules/a.tf")), "../modules/a.tf");
        assert_eq!(relative(base, base), ".");
    }
}
