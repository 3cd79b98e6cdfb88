//! Where a unit's module comes from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::schema::{ModuleAddress, ModuleInterface};
use crate::settings::Settings;
use crate::source::{Str, paths};
use crate::version::{Comparison, Constraints, Version};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// It names none, so the module is the unit's own folder.
    Own,
    /// Terragrunt copies `copied`, the part before `//`, and runs in the copy of `folder`.
    Local {
        copied: PathBuf,
        folder: PathBuf,
    },
    /// It may hold credentials.
    Remote(Str),
    Unknown,
}

impl Source {
    pub(super) fn read(unit: &Path, text: &str) -> Self {
        let path = text.strip_prefix("file://").unwrap_or(text);
        let path = path.split_once('?').map_or(path, |(path, _)| path);
        let first = path.split('/').next().unwrap_or_default();
        let is_host = first.contains(['.', ':', '@']) && !first.starts_with('.');
        if text.is_empty() {
            Self::Own
        } else if path.starts_with('~') {
            Self::Unknown
        } else if is_host && !Path::new(path).is_absolute() {
            Self::Remote(text.into())
        } else {
            let copied = path.split_once("//").map_or(path, |(copied, _)| copied);
            Self::Local {
                copied: paths::absolute(unit, copied),
                folder: paths::absolute(unit, path),
            }
        }
    }
}

/// A remote source as a `module` block would write it, and the version that a registry's names.
fn as_called(source: &str) -> (&str, Option<&str>) {
    let Some(address) = source.strip_prefix("tfr://") else { return (source, None) };
    let (address, version) = address.split_once("?version=").unzip();
    (address.unwrap_or_default().trim_start_matches('/').trim_end_matches("//."), version)
}

/// The embedded release that a remote source names.
pub(super) fn release(settings: &Settings, source: &str) -> Option<Arc<ModuleInterface>> {
    let (text, version) = as_called(source);
    let address = ModuleAddress::parse(text)?;
    let (address, version) = match version {
        Some(version) => (address, version.trim_start_matches('v').parse::<Version>().ok()?),
        None => address.as_published()?,
    };
    let exactly = Constraints { terms: vec![(Comparison::Equal, version)] };
    settings.registry.module(&address.source(), &exactly).into_iter().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_slashes_end_what_is_copied() {
        let local = |copied: &str, folder: &str| Source::Local {
            copied: copied.into(),
            folder: folder.into(),
        };
        for (text, expected) in [
            ("../../lib//dns", local("/r/lib", "/r/lib/dns")),
            ("../../lib/dns/", local("/r/lib/dns", "/r/lib/dns")),
            ("/r//lib/dns?ref=v1", local("/r", "/r/lib/dns")),
            ("code///", local("/r/live/a/code", "/r/live/a/code")),
        ] {
            assert_eq!(Source::read(Path::new("/r/live/a"), text), expected, "{text}");
        }
        for text in ["tfr:///a/b/c", "git@example.com:a/b.git//c", "example.com/a/b", "s3::x"] {
            assert_eq!(Source::read(Path::new("/r"), text), Source::Remote(text.into()));
        }
    }
}
