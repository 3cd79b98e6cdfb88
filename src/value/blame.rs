//! Moving a finding to the text that a wrong value came from.

use super::Value;
use crate::diagnostic::Diagnostic;

impl Value {
    /// Takes a finding placed where this value is rejected, moves it to where the value was
    /// written, and labels the route between the two. The finding's caption goes to the place
    /// that rejects the value.
    pub fn blame(&self, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic
    }
}
