//! Values and types in the words of a message.

use std::fmt;

use super::{Marks, Type, Value};

impl Value {
    /// The value as a message may print it: in HCL syntax, clipped, and never if it is sensitive.
    pub fn describe(&self) -> String {
        if self.deep_marks().has(Marks::SENSITIVE) {
            return "(sensitive value)".to_owned();
        }
        self.to_text().map_or_else(|| self.ty().to_string(), |text| format!("{text:?}"))
    }
}

/// In the syntax of a type constraint.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}
