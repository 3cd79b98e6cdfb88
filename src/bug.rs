//! Contains a panic, and finds out which of the user's files was being worked on.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;

use crate::source::{FileId, Sources};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bug {
    pub file: Option<PathBuf>,
    pub message: String,
}

type Payload = Box<dyn Any + Send>;

/// Travels as the panic's payload, since the work may be on another thread than `catch`.
struct InFile(FileId, Payload);

/// Lays any panic in `work` to this file, unless work inside it has named another.
pub(crate) fn in_file<T>(file: FileId, work: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        resume_unwind(if panic.is::<InFile>() { panic } else { Box::new(InFile(file, panic)) })
    })
}

/// Gives `work` a fresh set of sources to read its files into.
pub(crate) fn catch<T>(work: impl FnOnce(&Sources) -> T) -> Result<T, Bug> {
    let sources = Sources::default();
    catch_unwind(AssertUnwindSafe(|| work(&sources))).map_err(|panic| {
        let (file, panic) = match panic.downcast::<InFile>() {
            Ok(named) => (sources.get(named.0).map(|file| file.path.clone()), named.1),
            Err(panic) => (None, panic),
        };
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or_else(|| panic.downcast_ref::<&str>().copied());
        Bug { file, message: message.unwrap_or("no message").to_owned() }
    })
}
