use std::sync::Arc;

use crate::schema::Samples;
use crate::source::Str;
use crate::value::Value;
use crate::version::Version;

/// Where facts were learnt. Each kind has its own folder and its own sampled versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// The provider's answers to `terraform validate`.
    Probe,
    /// Declarations in the provider's source.
    Source,
    /// Prose, which backs a warning at most.
    Docs,
}

/// What one importer knows of one type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypeFacts {
    pub evidence: Evidence,
    /// Ascending. The `Samples` of these facts are positions here.
    pub versions: Arc<[Version]>,
    /// Sorted by path.
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fact {
    /// Block and argument names joined by dots, with no indexes; empty for the type itself.
    pub path: Str,
    pub samples: Samples,
    pub claim: Claim,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Claim {
    /// Holds for the value, or for each element of a list, set or map of primitives.
    Value(Constraint),
    /// Holds for each key of a map.
    Keys(Constraint),
    /// How many elements or blocks there may be, where any are set.
    Items {
        min: Option<u64>,
        max: Option<u64>,
    },
    /// Other paths, from the top of the type, that may not be set beside this one.
    ConflictsWith(Vec<Str>),
    /// Other paths that must be set when this one is.
    Requires(Vec<Str>),
    /// On the block that holds the group, or the type: full paths of which exactly one is set.
    ExactlyOneOf(Vec<Str>),
    AtLeastOneOf(Vec<Str>),
    Deprecated {
        replacement: Option<Str>,
    },
    OnChange(OnChange),
    /// What the provider uses when it is unset.
    Default(Str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnChange {
    Replaces,
    MayReplace,
    UpdatesInPlace,
    /// The plan fails.
    Refused,
}

/// A rule for one string or number.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Constraint {
    /// Numbers are listed as their decimal text.
    OneOf {
        values: Vec<Str>,
        ignore_case: bool,
    },
    NoneOf {
        values: Vec<Str>,
        ignore_case: bool,
    },
    Range {
        min: Option<f64>,
        max: Option<f64>,
    },
    MultipleOf(i64),
    /// Counted in characters, so a limit in bytes is never applied too strictly.
    Length {
        min: Option<u64>,
        max: Option<u64>,
    },
    /// In Go's dialect, unanchored.
    Matches(Str),
    DoesNotMatch(Str),
    /// Each is the inside of a character class: `a-z0-9-`.
    Characters {
        allowed: Option<Str>,
        first: Option<Str>,
        last: Option<Str>,
    },
    Prefix(Str),
    Suffix(Str),
    NotEmpty,
    NotBlank,
    Format(Format),
    AnyOf(Vec<Constraint>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Format {
    Cidr,
    Ipv4Cidr,
    Ipv6Cidr,
    /// A CIDR with no bit set past its prefix.
    NetworkCidr,
    Ip,
    Ipv4,
    Ipv6,
    Mac,
    Arn,
    /// With the segments that it must have, where they are known.
    AzureId(Option<Str>),
    Uuid,
    Json,
    /// With the schemes allowed; none means any.
    Url(Vec<Str>),
    /// As Go reads it: `1h30m`.
    Duration,
    IsoDuration,
    /// RFC 3339.
    Timestamp,
    Base64,
}

/// How a value breaks a constraint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    /// Follows the argument's name: "must be at most 63 characters long".
    pub requirement: String,
    /// The allowed value that was probably meant.
    pub suggestion: Option<Str>,
    /// A newer release might allow it, as with a value missing from a list that is not a slip.
    pub could_be_new: bool,
}

impl Constraint {
    /// `None` if the value passes, is null or unknown, or we cannot tell.
    pub fn violation(&self, _value: &Value) -> Option<Violation> {
        None
    }
}
