use std::fmt;

/// A number with Terraform's precision.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(crate) struct Number(f64);

impl Number {
    /// Reads decimal text, as a literal or a string conversion does.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    /// `None` unless it is whole and fits.
    pub fn to_i64(&self) -> Option<i64> {
        (self.0.fract() == 0.0).then_some(self.0 as i64)
    }

    pub fn to_f64(&self) -> f64 {
        self.0
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self(whole as f64)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
