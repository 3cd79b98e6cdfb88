//! Paths and files. A file that is not there may yet be built, so it gives unknown.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use globset::{GlobBuilder, GlobSet};
use rustc_hash::FxHashMap;

use super::call::{Call, Outcome, Stop, string, sure};
use super::encoding::base64;
use super::signature::{BOOL, Function, Parameter, STRING, Shape};
use crate::expression::{FileError, LARGEST_DATA_FILE, MOST_LISTED_FILES};
use crate::source::{SourceFile, Span};
use crate::value::{Piece, Type, Value};

const MOST_CACHED: usize = 64;
const PATHS: Parameter = Parameter::of(Shape::Set(&Shape::String));

pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("abspath", &[STRING], STRING, |call| {
        let path = portable_path(call)?;
        sure(path.starts_with('/')).map(|()| string(clean(path)))
    }),
    Function::new("basename", &[STRING], STRING, base_name),
    Function::new("dirname", &[STRING], STRING, |call| {
        Ok(string(clean(portable_path(call)?.trim_end_matches(|c| c != '/'))))
    }),
    Function::new("file", &[STRING], STRING, file),
    Function::new("filebase64", &[STRING], STRING, file_base64),
    Function::new("fileexists", &[STRING], BOOL, |call| {
        let opened = try_open(call)?;
        // That it exists gives none of its text away.
        call.read.take();
        sure(matches!(opened, Ok(_) | Err(FileError::TooLarge))).map(|()| Value::bool(true))
    }),
    Function::new("fileset", &[STRING, STRING], PATHS, file_set),
    Function::new("pathexpand", &[STRING], STRING, |call| {
        sure(!call.text(0)?.starts_with('~')).and_then(|()| call.value(0).cloned())
    }),
];

thread_local! {
    /// Compiling a pattern takes far longer than matching a folder's files with it.
    static MATCHERS: RefCell<FxHashMap<String, Option<Rc<GlobSet>>>> = RefCell::default();
}

fn matcher(pattern: String) -> Option<Rc<GlobSet>> {
    let compile = |pattern: &String| {
        let glob = GlobBuilder::new(pattern).literal_separator(true).empty_alternates(true).build();
        GlobSet::new([glob.ok()?]).ok().map(Rc::new)
    };
    MATCHERS.with_borrow_mut(|matchers| {
        if matchers.len() == MOST_CACHED {
            matchers.clear();
        }
        matchers.entry(pattern).or_insert_with_key(compile).clone()
    })
}

/// A backslash parts a path only on Windows.
fn portable_path<'a>(call: &'a Call<'_>) -> Outcome<&'a str> {
    call.text(0).and_then(|path| sure(!path.contains('\\')).map(|()| path))
}

/// The shortest spelling of a path.
fn clean(path: &str) -> String {
    let is_absolute = path.starts_with('/');
    let mut parts = Vec::new();
    for part in path.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." || (parts.pop_if(|last| *last != "..").is_none() && !is_absolute) {
            parts.push(part);
        }
    }
    match parts.join("/") {
        joined if is_absolute => format!("/{joined}"),
        joined if joined.is_empty() => ".".to_owned(),
        joined => joined,
    }
}

fn base_name(call: &Call<'_>) -> Outcome {
    let path = portable_path(call)?;
    let last = path.rsplit('/').find(|part| !part.is_empty());
    Ok(string(last.unwrap_or(if path.is_empty() { "." } else { "/" })))
}

fn try_open(call: &Call<'_>) -> Outcome<Result<Arc<SourceFile>, FileError>> {
    let path = call.text(0)?;
    let read = call.scope.files().ok_or(Stop::Unknown)?.read(path, call.span);
    Ok(read.map(|(file, marks)| {
        call.read.set(marks);
        file
    }))
}

/// The file that the first argument names, which must be UTF-8.
pub(super) fn read_text(call: &Call<'_>) -> Outcome<Arc<SourceFile>> {
    let file = try_open(call)?.map_err(|error| {
        if error == FileError::TooLarge {
            call.scope.budget().exceed();
        }
        Stop::Unknown
    })?;
    if !file.invalid_bytes.is_empty() {
        let problem = format!("reads only UTF-8 text, which {} is not", call.shown(0));
        let mut failure = call.failure(0, problem);
        failure.diagnostic = failure.diagnostic.help("save it as UTF-8, or use `filebase64`");
        return Err(Stop::Failed(vec![failure]));
    }
    call.pay_text(file.text.len()).map(|()| file)
}

/// The bytes on disk of the file that the first argument names.
pub(super) fn read_bytes(call: &Call<'_>, if_too_large: impl FnOnce() -> Stop) -> Outcome<Vec<u8>> {
    let file = try_open(call)?.map_err(|error| match error {
        FileError::TooLarge => if_too_large(),
        FileError::Missing | FileError::Refused => Stop::Unknown,
    })?;
    call.pay_text(file.text.len()).map(|()| file.bytes())
}

fn file_base64(call: &Call<'_>) -> Outcome {
    let past_limit =
        || call.past_limit(format!("its file is over {} MiB", LARGEST_DATA_FILE >> 20));
    Ok(base64(&read_bytes(call, past_limit)?))
}

fn file(call: &Call<'_>) -> Outcome {
    let file = read_text(call)?;
    let (value, within) =
        (string([file.mark(), &file.text].concat()), Span::new(file.id, 0..file.text.len()));
    call.joins([Piece::Text { text: value.to_text().unwrap_or_default(), within }]);
    Ok(value)
}

fn file_set(call: &Call<'_>) -> Outcome {
    let (folder, pattern) = (portable_path(call)?, clean(call.text(1)?.trim_start_matches('/')));
    // Terraform reads the folder as part of the pattern, and the two matchers differ on the rest.
    let is_plain = |part: &str| part != ".." && (part == "**" || !part.contains("**"));
    sure(!folder.contains(['*', '?', '[', '{']) && !folder.starts_with('~'))?;
    sure(pattern.split('/').all(is_plain) && !pattern.contains("[!") && !pattern.contains('\\'))?;
    let paths =
        call.scope.files().ok_or(Stop::Unknown)?.list(folder).map_err(|error| match error {
            FileError::TooLarge => {
                call.past_limit(format!("its folder holds over {MOST_LISTED_FILES} files"))
            }
            FileError::Missing | FileError::Refused => Stop::Unknown,
        })?;
    call.pay(paths.len())?;
    sure(!pattern.contains(['?', '[']) || paths.iter().all(|path| path.is_ascii()))?;
    let matcher = matcher(pattern).ok_or(Stop::Unknown)?;
    let found: Vec<_> = paths.iter().filter(|path| matcher.is_match(path)).map(string).collect();
    sure(!found.is_empty())?;
    Ok(Value::set(Type::String, found))
}
