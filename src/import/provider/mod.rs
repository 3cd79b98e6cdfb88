//! Importing the structure of a provider, one release at a time.

mod corrections;
mod dump;
mod folder;
mod installed;
mod merge;
mod replacement;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use corrections::Corrections;
use folder::Merged;

use super::files;
use crate::schema::{Kind, ProviderSource, TypeSchema};
use crate::source::Str;
use crate::version::Version;

/// By name and kind, which is the order of sections in a file.
pub(crate) type Types = BTreeMap<(Str, Kind), TypeSchema>;

/// Where a release's schema comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input<'a> {
    /// A file, in whose name `{version}` stands for the release.
    File(&'a str),
    /// Terraform or OpenTofu, which installs the release and asks it.
    Program(&'a Path),
}

/// Merges `versions` into the provider's folder under `root`, which is untouched on an error.
pub(crate) fn import(
    root: &Path,
    source: &ProviderSource,
    versions: &[Version],
    input: Input<'_>,
    progress: &dyn Fn(&str),
) -> Result<(), String> {
    let folder = root.join(source.as_str());
    let corrections = Corrections::read(&folder)?;
    let mut merged = Merged::read(&folder)?;
    for version in versions {
        progress(&format!("{source} {version}"));
        let json = match input {
            Input::File(name) => {
                files::read(Path::new(&name.replace("{version}", &version.to_string())))?
            }
            Input::Program(program) => installed::dump(program, source, version)?,
        };
        let mut release =
            dump::read(&json, source).map_err(|error| format!("{source} {version}: {error}"))?;
        corrections.apply(version, &mut release)?;
        merged.add(version, &release)?;
    }
    merged.write(&folder)
}
