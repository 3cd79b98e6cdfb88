//! Checks of values: providers' facts, the reviewed rules in `rules/`, and networks.

use crate::diagnostic::Diagnostic;
use crate::eval::Evaluation;
use crate::settings::Settings;

pub(crate) fn check(
    _evaluation: &Evaluation,
    _settings: &Settings,
    _diagnostics: &mut Vec<Diagnostic>,
) {
}
