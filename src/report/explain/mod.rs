//! Rules and schemas described in Markdown, for `explain`, the manual and an editor's hover.

mod rules;

pub(crate) use rules::{group, manual, rule};
