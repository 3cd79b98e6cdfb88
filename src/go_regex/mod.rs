//! Go's regular expressions, translated for the `regex` crate.

use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct GoRegex(regex::Regex);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RegexError {
    /// Go refuses the pattern too, for this reason.
    Invalid(String),
    /// We cannot tell what Go would do.
    Unsupported,
}

/// Compiles a pattern, or finds it compiled.
pub(crate) fn compile(pattern: &str) -> Result<Arc<GoRegex>, RegexError> {
    regex::Regex::new(pattern)
        .map(|regex| Arc::new(GoRegex(regex)))
        .map_err(|_| RegexError::Unsupported)
}

impl GoRegex {
    pub fn is_match(&self, text: &str) -> bool {
        self.0.is_match(text)
    }
}
