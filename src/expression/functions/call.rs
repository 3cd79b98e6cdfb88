//! What a function's body works with: its arguments, the budget, and ways to fail.

use std::cell::Cell;
use std::fmt::Display;

use super::Argument;
use crate::diagnostic::{Diagnostic, RuleId};
use crate::expression::{Failure, Scope};
use crate::source::{Span, Str};
use crate::value::{Data, Entry, Making, Marks, Number, Piece, Type, Unknown, Value, convert};

/// How deeply a decoded document may nest.
const DEEPEST: usize = 128;
/// In place of an argument's index, when no one argument is at fault.
pub(super) const WHOLE_CALL: usize = usize::MAX;
const BYTES_PER_STEP: usize = 16;

/// Why a body gives no value.
#[derive(Debug)]
pub(super) enum Stop {
    Unknown,
    Failed(Vec<Failure>),
}

pub(super) type Outcome<T = Value> = Result<T, Stop>;

pub(super) struct Call<'a> {
    pub name: &'static str,
    pub span: Span,
    /// As they were given.
    pub arguments: &'a [Argument],
    /// As the parameters prepared them.
    pub values: Vec<Value>,
    pub scope: &'a dyn Scope,
    /// The marks of the files that it has read.
    pub read: &'a Cell<Marks>,
    /// How the string that it gives was put together, if the body can tell.
    pub making: &'a Cell<Option<Making>>,
}

/// Each reader gives `Stop::Unknown` if the argument is unknown.
impl Call<'_> {
    pub fn value(&self, index: usize) -> Outcome<&Value> {
        self.values.get(index).ok_or(Stop::Unknown)
    }

    pub fn text(&self, index: usize) -> Outcome<&str> {
        self.value(index)?.as_str().ok_or(Stop::Unknown)
    }

    pub fn number(&self, index: usize) -> Outcome<&Number> {
        self.value(index)?.as_number().ok_or(Stop::Unknown)
    }

    pub fn whole(&self, index: usize) -> Outcome<i64> {
        let number = self.number(index)?;
        if !number.is_whole() {
            return Err(self.needs(index, "a whole number"));
        }
        number.to_i64().ok_or(Stop::Unknown)
    }

    pub fn count(&self, index: usize) -> Outcome<usize> {
        usize::try_from(self.whole(index)?).map_err(|_| self.needs(index, "a number from 0 up"))
    }

    /// The elements of a sequence, each with its route. A set that holds an unknown has no
    /// certain order or length.
    pub fn elements_of(&self, sequence: &Value) -> Outcome<Vec<Value>> {
        self.pay(sequence.length().ok_or(Stop::Unknown)?)?;
        Ok(sequence.children().collect())
    }

    pub fn elements(&self, index: usize) -> Outcome<Vec<Value>> {
        self.elements_of(self.value(index)?)
    }

    /// Like `elements`, where a null element is a mistake.
    pub fn present_elements(&self, index: usize) -> Outcome<Vec<Value>> {
        let elements = self.elements(index)?;
        match elements.iter().find(|element| element.is_null()) {
            Some(null) => Err(self.fail_for(index, null, "cannot take a list that holds null")),
            None => Ok(elements),
        }
    }

    /// The entries of a map or object, each value with its route.
    pub fn entries(&self, index: usize) -> Outcome<impl Iterator<Item = Entry>> {
        let mapping = self.value(index)?;
        let entries = mapping.entries().ok_or(Stop::Unknown)?;
        self.pay(entries.len())?;
        Ok(entries.iter().map(|entry| entry.with_value(mapping.child(&entry.value))))
    }

    pub fn joins(&self, pieces: impl Into<Box<[Piece]>>) {
        self.making.set(Some(Making::Joined(pieces.into())));
    }

    pub fn pay(&self, steps: usize) -> Outcome<()> {
        sure(self.scope.budget().spend(steps))
    }

    pub fn pay_text(&self, bytes: usize) -> Outcome<()> {
        self.pay(bytes / BYTES_PER_STEP)
    }

    /// The depth of what lies inside a part of a document.
    pub fn deeper(&self, depth: usize) -> Outcome<usize> {
        if depth == DEEPEST {
            self.scope.budget().exceed();
            return Err(Stop::Unknown);
        }
        self.pay(1).map(|()| depth + 1)
    }

    /// Pays for reading all of a value.
    pub fn visit(&self, value: &Value) -> Outcome<()> {
        self.pay(value.weight())
    }

    pub fn is_secret(&self, index: usize) -> bool {
        self.arguments.get(index).is_some_and(|argument| is_sensitive(&argument.value))
    }

    pub fn has_sensitive_argument(&self) -> bool {
        self.arguments.iter().any(|argument| is_sensitive(&argument.value))
    }

    /// Part of an argument, or something worked out from it, as a message may print it.
    pub fn show(&self, index: usize, part: &Value) -> String {
        match self.arguments.get(index) {
            Some(argument) if !is_sensitive(&argument.value) => part.describe(),
            _ => part.clone().marked(Marks::HIDDEN).describe(),
        }
    }

    pub fn shown(&self, index: usize) -> String {
        self.arguments.get(index).map(|each| self.show(index, &each.value)).unwrap_or_default()
    }

    /// `problem` follows the function's name in the message.
    pub fn failure(&self, index: usize, problem: impl Display) -> Failure {
        let at_fault = self.arguments.get(index);
        let others = self.arguments.iter().enumerate().filter(|(other, _)| *other != index);
        let culprits = at_fault.into_iter().chain(others.map(|(_, argument)| argument));
        let span = at_fault.map_or(self.span, |argument| argument.span);
        let message = format!("`{}` {problem}", self.name);
        Failure {
            diagnostic: Diagnostic::new(RuleId::INVALID_EXPRESSION, span, message),
            culprits: culprits.map(|argument| argument.value.clone()).collect(),
        }
    }

    pub fn fail(&self, index: usize, problem: impl Display) -> Stop {
        Stop::Failed(vec![self.failure(index, problem)])
    }

    /// For a `problem` that tells of an argument's text. A secret gets the `general` words.
    pub fn fail_within(&self, index: usize, general: &str, problem: impl Display) -> Stop {
        if self.is_secret(index) { self.fail(index, general) } else { self.fail(index, problem) }
    }

    /// Fails because of one part of an argument.
    pub fn fail_for(&self, index: usize, part: &Value, problem: impl Display) -> Stop {
        let mut failure = self.failure(index, problem);
        if let Some(whole) = failure.culprits.first_mut() {
            *whole = part.clone().marked(whole.deep_marks());
        }
        Stop::Failed(vec![failure])
    }

    /// Gives up on what may well be valid, and says so.
    pub fn past_limit(&self, limit: impl Display) -> Stop {
        let message = format!("`{}` was not evaluated: {limit}", self.name);
        let diagnostic = Diagnostic::new(RuleId::LIMIT_EXCEEDED, self.span, message);
        self.scope.note_limit(
            diagnostic.help("its result counts as unknown; everything else is still checked"),
        );
        Stop::Unknown
    }

    pub fn needs(&self, index: usize, wanted: impl Display) -> Stop {
        self.fail(index, format!("needs {wanted}, but this is {}", self.shown(index)))
    }

    pub fn wrong_kind(&self, index: usize, wanted: &str) -> Stop {
        match self.arguments.get(index).and_then(|argument| kind_of(&argument.value)) {
            Some(kind) => self.fail(index, format!("needs {wanted}, but this is {kind}")),
            None => self.needs(index, wanted),
        }
    }

    /// For an argument that does not convert to `ty`.
    pub fn inconvertible(&self, index: usize, ty: &Type) -> Stop {
        match self.arguments.get(index).map(|argument| convert(&argument.value, ty)) {
            Some(Err(error)) => {
                let problem = if self.has_sensitive_argument() {
                    format!("needs {}", ty.friendly())
                } else {
                    format!("cannot take this argument: {}", error.problem)
                };
                self.fail_for(index, &error.culprit, problem)
            }
            _ => Stop::Unknown,
        }
    }
}

fn is_sensitive(value: &Value) -> bool {
    value.deep_marks().has(Marks::HIDDEN)
}

/// Gives up unless the condition holds.
pub(super) fn sure(condition: bool) -> Outcome<()> {
    if condition { Ok(()) } else { Err(Stop::Unknown) }
}

/// The body of a function whose result only Terraform can give.
pub(super) fn unpredictable(_: &Call<'_>) -> Outcome {
    Err(Stop::Unknown)
}

/// `None` if not even that is known.
pub(super) fn kind_of(value: &Value) -> Option<&'static str> {
    Some(match &value.data {
        Data::Bool(_) => "a bool",
        Data::Number(_) => "a number",
        Data::String(_) => "a string",
        Data::Tuple(_) => "a tuple",
        Data::List(..) => "a list",
        Data::Set(..) => "a set",
        Data::Object(_) => "an object",
        Data::Map(..) => "a map",
        Data::Null(ty) | Data::Unknown(Unknown { ty, .. }) => match ty {
            Type::Any => return None,
            Type::Bool => "a bool",
            Type::Number => "a number",
            Type::String => "a string",
            Type::Tuple(_) => "a tuple",
            Type::List(_) => "a list",
            Type::Set(_) => "a set",
            Type::Object(_) => "an object",
            Type::Map(_) => "a map",
        },
    })
}

/// The element type of a list, set or map, known or not; otherwise `Any`.
pub(super) fn element_type(value: &Value) -> Type {
    match &value.data {
        Data::List(ty, _) | Data::Set(ty, _) | Data::Map(ty, _) => ty.clone(),
        Data::Null(ty) | Data::Unknown(Unknown { ty, .. }) => {
            ty.element().cloned().unwrap_or_default()
        }
        _ => Type::Any,
    }
}

pub(super) fn string(text: impl AsRef<str>) -> Value {
    Value::string(text.as_ref())
}

/// Decoded text as the key of an object, which is normalised like any string.
pub(super) fn key(text: &str) -> Str {
    string(text).to_text().unwrap_or_default()
}

/// For a conversion that is expected to work.
pub(super) fn converted(value: &Value, ty: &Type) -> Outcome {
    convert(value, ty).map_err(|_| Stop::Unknown)
}
