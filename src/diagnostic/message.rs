//! What a finding says, as data. `Display` words it, and nothing reads those words back.

use std::fmt::{self, Display};

use crate::source::Str;

const ASIDES: [&str; 5] = [", such as ", ", which ", ", where ", ", since ", ", as in "];

/// One line, with no full stop. It never holds a sensitive value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Message {
    /// For a finding that nothing merges with another or adds to.
    Text(String),
    /// "`aws_vpc` needs the argument `cidr_block`"
    Lacks { owner: Owner, needs: Vec<(Need, Conditions)> },
    /// "`size` must be at most 8 when `tier` is "basic", but is 16"
    Unmet { subject: String, requirement: String, conditions: Conditions, actual: Option<Actual> },
    /// "wrong type for `var.ports` at `[0]`: a number is required"
    Mismatch { subject: String, path: String, problem: String },
    /// "`aws_vpc` has no argument `cidr`"
    Unknown { owner: Owner, noun: &'static str, name: Str },
    /// "the module declares no variable `zone`"
    Undeclared { noun: &'static str, name: Str },
    /// Any other message, with the conditions under which it holds.
    When(Box<Self>, Conditions),
    /// A failure, and the one inside it that is its cause.
    Because(Box<[Self; 2]>),
}

/// What has, or lacks, a member.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    /// A type, a nested block or an object.
    Named(Str),
    /// One of Terraform's own blocks, by its keyword.
    Block(Str),
    /// A module call, by its name.
    Call(Str),
    /// A provider, by its source address.
    Provider(Str),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Need {
    /// All of these arguments.
    Arguments(Vec<Str>),
    Block(Str),
    Input(Str),
    /// Something else, in words.
    Other(&'static str),
    /// Any of these arguments, blocks or attributes.
    OneOf(Vec<Str>),
}

/// What stands where a requirement is not met.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Actual {
    /// As `Value::describe` gives it.
    Value(String),
    Count(u64),
}

/// A setting without which a requirement would not hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Condition {
    pub path: Str,
    /// A value as `Value::describe` gives it, "set" or "unset".
    pub state: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Conditions(Vec<Condition>);

impl Message {
    pub fn lacks(owner: Owner, need: Need) -> Self {
        Self::Lacks { owner, needs: vec![(need, Conditions::default())] }
    }

    /// `requirement` starts with its verb: "must be at most 8".
    pub fn unmet(subject: String, requirement: String, actual: Option<Actual>) -> Self {
        Self::Unmet { subject, requirement, conditions: Conditions::default(), actual }
    }

    pub fn unknown(owner: Owner, noun: &'static str, name: &str) -> Self {
        Self::Unknown { owner, noun, name: name.into() }
    }

    pub fn because(self, cause: Self) -> Self {
        Self::Because(Box::new([self, cause]))
    }

    /// Says that it holds only under one more condition.
    pub fn restrict(&mut self, condition: Condition) {
        match self {
            Self::Lacks { needs, .. } => {
                needs.iter_mut().for_each(|(_, conditions)| conditions.0.push(condition.clone()));
            }
            Self::Unmet { conditions, .. } | Self::When(_, conditions) => {
                conditions.0.push(condition);
            }
            _ => *self = Self::When(Box::new(self.clone()), Conditions(vec![condition])),
        }
    }

    pub fn owner(&self) -> Option<&Owner> {
        match self {
            Self::Lacks { owner, .. } | Self::Unknown { owner, .. } => Some(owner),
            _ => None,
        }
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

/// `a, b or c`.
pub(crate) fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Lacks { owner, needs }
                if let [(_, when), others @ ..] = &needs[..]
                    && !when.0.is_empty()
                    && others.iter().all(|(_, other)| other == when) =>
            {
                let needs: Vec<_> = needs.iter().map(|(need, _)| need.to_string()).collect();
                write!(f, "{owner} needs {}{when}", listed(&needs, "and"))
            }
            Self::Lacks { owner, needs } => {
                let needs: Vec<_> =
                    needs.iter().map(|(need, when)| format!("{need}{when}")).collect();
                write!(f, "{owner} needs {}", needs.join("; and "))
            }
            Self::Unmet { subject, requirement, conditions, actual } => {
                // Or the conditions would seem to belong to the requirement's last clause.
                let has_aside = ASIDES.iter().any(|aside| requirement.contains(aside));
                let comma = if has_aside && !conditions.0.is_empty() { "," } else { "" };
                write!(f, "{subject} {requirement}{comma}{conditions}")?;
                match actual {
                    Some(Actual::Value(value)) => write!(f, ", but is {value}"),
                    Some(Actual::Count(count)) => write!(f, ", but has {count}"),
                    None => Ok(()),
                }
            }
            Self::Mismatch { subject, path, problem } => match path.as_str() {
                "" => write!(f, "wrong type for {subject}: {problem}"),
                _ => write!(f, "wrong type for {subject} at `{path}`: {problem}"),
            },
            Self::Unknown { owner, noun, name } => write!(f, "{owner} has no {noun} `{name}`"),
            Self::Undeclared { noun, name } => write!(f, "the module declares no {noun} `{name}`"),
            Self::When(message, conditions) => write!(f, "{message}{conditions}"),
            Self::Because(both) => write!(f, "{}: {}", both[0], both[1]),
        }
    }
}

impl Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => write!(f, "`{name}`"),
            Self::Block(keyword) => write!(f, "this `{keyword}` block"),
            Self::Call(name) => write!(f, "`module.{name}`"),
            Self::Provider(source) => f.write_str(source),
        }
    }
}

impl Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = |names: &[Str], conjunction| {
            listed(&names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>(), conjunction)
        };
        match self {
            Self::Arguments(names) if let [name] = &names[..] => write!(f, "the argument `{name}`"),
            Self::Arguments(names) => write!(f, "the arguments {}", all(names, "and")),
            Self::Block(name) if name.starts_with(['a', 'e', 'i', 'o']) => {
                write!(f, "an `{name}` block")
            }
            Self::Block(name) => write!(f, "a `{name}` block"),
            Self::Input(name) => write!(f, "the input `{name}`"),
            Self::Other(words) => f.write_str(words),
            Self::OneOf(names) if let [name] = &names[..] => write!(f, "`{name}`"),
            Self::OneOf(names) => write!(f, "one of {}", all(names, "or")),
        }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is {}", self.path, self.state)
    }
}

impl Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joints = ["when"].into_iter().chain(std::iter::repeat("and"));
        joints.zip(&self.0).try_for_each(|(joint, condition)| write!(f, " {joint} {condition}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_follow_the_requirement_whatever_its_words() {
        let actual = Some(Actual::Value("\"a, but b\"".into()));
        let choice = Need::OneOf(vec!["a".into(), "b".into(), "c".into()]);
        let each = ["a", "b", "c"].map(|it| (Need::OneOf(vec![it.into()]), Conditions::default()));
        for (mut message, expected) in [
            (
                Message::unmet("`name`".into(), "must be short, but not empty".into(), actual),
                "`name` must be short, but not empty when `x` is set and `y` is 2, but is \
                 \"a, but b\"",
            ),
            (
                Message::lacks(Owner::Named("rule".into()), choice),
                "`rule` needs one of `a`, `b` or `c` when `x` is set and `y` is 2",
            ),
            (
                Message::Lacks { owner: Owner::Named("rule".into()), needs: each.into() },
                "`rule` needs `a`, `b` and `c` when `x` is set and `y` is 2",
            ),
            ("`z` cannot be set".into(), "`z` cannot be set when `x` is set and `y` is 2"),
        ] {
            message.restrict(Condition { path: "x".into(), state: "set".into() });
            message.restrict(Condition { path: "y".into(), state: "2".into() });
            assert_eq!(message.to_string(), expected);
        }
    }
}
