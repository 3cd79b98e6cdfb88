//! Which files `terravet fmt` takes, and what it makes of one.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::discover::is_searched;
use super::files::{LARGEST_FILE, why_absent};
use super::{FileKind, Files, is_unit_file, templates};
use crate::diagnostic::{Diagnostic, RuleId};
use crate::formatter;
use crate::settings::Resolver;
use crate::source::{EntryKind, SourceFile, Sources, Vfs, failure};

/// What comes before `.hcl` in the names of Terraform's and OpenTofu's own files.
const OWN_HCL: [&str; 5] = ["tftest", "tofutest", "tfmock", "tofumock", "tfquery"];
/// A file that Terragrunt includes or reads may have any name, but has one of these.
const TERRAGRUNT_ITEMS: [&str; 8] = [
    "locals",
    "inputs",
    "include",
    "terraform",
    "remote_state",
    "generate",
    "dependency",
    "dependencies",
];
/// The words that a syntax error quotes from the grammar, and not from the file.
const KEYWORDS: [&str; 6] = ["for", "in", "if", "else", "endif", "endfor"];

pub(crate) enum Formatting {
    Unchanged,
    Changed {
        before: Vec<u8>,
        after: Vec<u8>,
    },
    /// JSON, or another tool's HCL.
    Foreign,
    /// Nothing need be wrong with it.
    PassedOver(&'static str),
    /// With the line and column of the mistake, if it has a place.
    Refused {
        place: Option<(u32, u32)>,
        reason: String,
    },
}

/// The files at or under `path` that `format_file` should see, and the folders that cannot be listed.
pub(crate) fn files_to_format(
    vfs: &dyn Vfs,
    settings: &Resolver,
    path: &Path,
) -> Vec<Result<PathBuf, (PathBuf, io::Error)>> {
    let mut found = Vec::new();
    let is_folder = vfs.kind(path) == Some(EntryKind::Folder);
    let folder = path.parent().filter(|_| !is_folder).unwrap_or(path);
    if settings.is_link_to_outside(vfs, folder) {
        found.push(Err((folder.to_owned(), io::Error::other("it leads outside the repository"))));
    } else if !is_folder {
        found.push(Ok(path.to_owned()));
    } else {
        let git = &settings.for_folder(path).git_ignores;
        let is_wanted = |file: &Path| match FileKind::of(file) {
            Some(FileKind::OtherHcl) => !git.ignores(vfs, file, false),
            _ => is_native(file),
        };
        vfs.walk(
            path,
            &mut |folder| is_searched(vfs, folder, git) && !settings.is_excluded(folder),
            &mut |entry| {
                if entry.as_deref().map_or(true, is_wanted) {
                    found.push(entry);
                }
            },
        );
    }
    found.retain(|entry| !entry.as_ref().is_ok_and(|file| settings.is_excluded(file)));
    found
}

pub(crate) fn format_file(
    vfs: &dyn Vfs,
    settings: &Resolver,
    sources: &Sources,
    path: &Path,
) -> Formatting {
    if !is_native(path) {
        return Formatting::Foreign;
    }
    let root = &settings.for_file(path).repository_root;
    if Files::new(vfs, sources).escapes(path, root) {
        return Formatting::PassedOver("it is a link to a file outside the repository");
    }
    match vfs.read(path, LARGEST_FILE) {
        Ok(bytes) if let Some(reason) = why_absent(&bytes) => Formatting::PassedOver(reason),
        Ok(bytes) => {
            let source = sources.add(path, bytes);
            if is_another_tools(&source) { Formatting::Foreign } else { format_source(&source) }
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Formatting::PassedOver("it is a link to nothing")
        }
        Err(error) if error.kind() == std::io::ErrorKind::FileTooLarge => Formatting::Refused {
            place: None,
            reason: format!("it is over {} MiB", LARGEST_FILE >> 20),
        },
        Err(error) => Formatting::Refused { place: None, reason: failure(&error) },
    }
}

pub(crate) fn format_source(source: &SourceFile) -> Formatting {
    match formatter::format(source) {
        Ok(after) if source.has_bytes(&after) => Formatting::Unchanged,
        Ok(after) => Formatting::Changed { before: source.bytes(), after },
        Err(mistake) if templates::is_template(source, std::slice::from_ref(&*mistake)) => {
            Formatting::PassedOver("it is a template")
        }
        Err(mistake) => {
            let at = source.position(mistake.span.start);
            let place = (mistake.span.end > 0).then_some((at.line, at.column));
            Formatting::Refused { place, reason: without_words_of_the_file(&mistake) }
        }
    }
}

/// Nothing has worked out what is secret, and in a broken file any word may be part of a secret.
fn without_words_of_the_file(mistake: &Diagnostic) -> String {
    let message = mistake.message.to_string();
    let parts = message.split('`').enumerate().map(|(index, part)| {
        let is_word = part.contains(char::is_alphanumeric) && !KEYWORDS.contains(&part);
        if index % 2 == 1 && is_word && mistake.rule == RuleId::SYNTAX_ERROR { "…" } else { part }
    });
    parts.collect::<Vec<_>>().join("`")
}

/// Terraform formats no hidden file, though it loads a hidden `.auto.tfvars`.
fn is_native(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    FileKind::of(path).is_some() && !name.starts_with(b".") && !name.ends_with(b".json")
}

/// Packer, Nomad, Vault and others use `.hcl` too, some of them for an older syntax.
fn is_another_tools(source: &SourceFile) -> bool {
    let Some(stem) = source.name().strip_suffix(".hcl") else { return false };
    let starts_item = |line: &str| {
        let rests = TERRAGRUNT_ITEMS.iter().filter_map(|it| line.trim_start().strip_prefix(it));
        rests.into_iter().any(|rest| rest.trim_start().starts_with(['{', '"', '=']))
    };
    match stem.rsplit_once('.').map(|(_, kind)| kind) {
        Some(kind) if OWN_HCL.contains(&kind) => false,
        Some("pkr" | "pkrvars" | "nomad" | "tm" | "tfstack" | "tfcomponent" | "tfdeploy") => true,
        _ if is_unit_file(&source.path) || stem.starts_with("terragrunt.") => false,
        _ => !source.text.lines().any(starts_item),
    }
}
