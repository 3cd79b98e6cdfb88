use std::path::PathBuf;

use crate::source::Str;

/// One thing that a run could not check. The summary counts these by cause.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Unchecked {
    /// A resource, data source or provider block whose provider has no schema here.
    NoSchema { provider: Str },
    /// A `backend`, `cloud` or `action` block, by its type. Nothing says what it may hold.
    BackendOrAction { type_name: Str },
    /// A call of a module that is neither on disk nor embedded. `source` may hold credentials.
    ModuleNotFound { source: Str },
    /// An argument whose value no evaluation could work out, so only its type was checked.
    UnknownValue,
    /// A changed argument of which we do not know whether it replaces its resource.
    UnknownEffect { type_name: Str },
    /// A file that could not be read or parsed in full.
    UnreadFile { path: PathBuf },
    /// A tfvars file that belongs to no module.
    StrayVariableFile { path: PathBuf },
    /// A module whose evaluation stopped at a limit.
    PastLimit { folder: PathBuf },
}
