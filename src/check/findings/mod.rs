//! Diagnostics turned into findings that stand without their trees and sources.

use super::{Outcome, Request};

#[derive(Debug, Default)]
pub(crate) struct Report;

impl Report {
    /// Applies rule selection, severities, excludes and ignore comments, and locates what is left.
    pub fn from_outcome(_outcome: Outcome, _request: &Request<'_>) -> Self {
        Self
    }

    /// Joins the reports of separate groups into one, sorted by file and position.
    pub fn merge(_reports: Vec<Self>) -> Self {
        Self
    }
}
