//! The values of a Go program, as far as they can be known without running all of it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::import::go_source::go::{Declaration, Expr};
use crate::source::Str;

#[derive(Clone)]
pub(crate) enum Value {
    Unknown,
    /// The zero of any type.
    Zero,
    Bool(bool),
    Number(f64),
    Text(Str),
    List(Rc<[Value]>),
    Record(Rc<Record>),
    Function(Rc<Closure>),
    /// A name from a library, with its arguments if it was called.
    Symbol(Rc<Symbol>),
}

/// A struct or a map.
#[derive(Clone, Default)]
pub(crate) struct Record {
    /// A struct's package and name.
    pub ty: Option<(Str, Str)>,
    pub entries: RefCell<BTreeMap<Str, Value>>,
    /// Some of its keys are unknown.
    pub is_partial: std::cell::Cell<bool>,
}

pub(crate) struct Closure {
    /// `None` for the function that the scope's declaration is.
    pub literal: Option<Expr>,
    pub scope: Rc<Scope>,
    pub receiver: Option<Value>,
}

pub(crate) struct Symbol {
    pub package: Str,
    pub name: Str,
    pub arguments: Vec<Value>,
}

pub(crate) struct Scope {
    pub declaration: Rc<Declaration>,
    pub(super) parent: Option<Rc<Scope>>,
    pub(super) variables: RefCell<BTreeMap<Str, Value>>,
}

impl Scope {
    pub fn of(declaration: &Rc<Declaration>) -> Rc<Self> {
        let declaration = declaration.clone();
        Rc::new(Self { declaration, parent: None, variables: RefCell::default() })
    }

    pub(super) fn inner(self: &Rc<Self>) -> Rc<Self> {
        let declaration = self.declaration.clone();
        Rc::new(Self { declaration, parent: Some(self.clone()), variables: RefCell::default() })
    }

    pub(super) fn declare(&self, name: &Str, value: Value) {
        self.variables.borrow_mut().insert(name.clone(), value);
    }

    /// The innermost scope that declares the name.
    pub(super) fn holder(&self, name: &str) -> Option<&Self> {
        std::iter::successors(Some(self), |scope| scope.parent.as_deref())
            .find(|scope| scope.variables.borrow().contains_key(name))
    }
}

impl Closure {
    pub fn syntax(&self) -> Option<&Expr> {
        self.literal.as_ref().or_else(|| self.scope.declaration.syntax())
    }
}

impl Value {
    pub fn record(ty: Option<(Str, Str)>) -> Self {
        Self::Record(Rc::new(Record { ty, ..Record::default() }))
    }

    pub fn symbol(package: &Str, name: &Str, arguments: Vec<Self>) -> Self {
        Self::Symbol(Rc::new(Symbol { package: package.clone(), name: name.clone(), arguments }))
    }

    pub fn as_record(&self) -> Option<&Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }

    /// The name of a struct's type.
    pub fn type_name(&self) -> Option<&str> {
        self.as_record()?.ty.as_ref().map(|(_, name)| name.as_str())
    }

    pub fn symbol_name(&self) -> Option<&str> {
        if let Self::Symbol(symbol) = self { Some(&symbol.name) } else { None }
    }

    /// A struct's field or a map's entry.
    pub fn get(&self, key: &str) -> Self {
        match self {
            Self::Record(record) => {
                let absent = if record.is_partial.get() { Self::Unknown } else { Self::Zero };
                record.entries.borrow().get(key).cloned().unwrap_or(absent)
            }
            Self::Zero => Self::Zero,
            _ => Self::Unknown,
        }
    }

    pub fn set(&self, key: Option<Str>, value: Self) {
        match (self.as_record(), key) {
            (Some(record), Some(key)) => drop(record.entries.borrow_mut().insert(key, value)),
            (Some(record), None) => record.is_partial.set(true),
            (None, _) => {}
        }
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Zero)
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(flag) => Some(*flag),
            Self::Zero => Some(false),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Zero => Some(0.0),
            _ => None,
        }
    }

    /// A string, number or bool, as Terraform would write it in a string.
    pub fn to_text(&self) -> Option<Str> {
        match self {
            Self::Text(text) => Some(text.clone()),
            Self::Number(number) => Some(number.to_string().into()),
            Self::Bool(flag) => Some(flag.to_string().into()),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            Self::Zero => Some(&[]),
            _ => None,
        }
    }

    /// `None` unless every element is known.
    pub fn to_texts(&self) -> Option<Vec<Str>> {
        self.as_list()?.iter().map(Self::to_text).collect()
    }

    pub fn equals(&self, other: &Self) -> Option<bool> {
        match (self, other) {
            (Self::Symbol(a), Self::Symbol(b)) => {
                let are_types = [a, b].iter().all(|symbol| symbol.name.starts_with("Type"));
                are_types.then(|| a.name == b.name)
            }
            (Self::Unknown | Self::Symbol(_), _) | (_, Self::Unknown | Self::Symbol(_)) => None,
            (Self::Zero, value) | (value, Self::Zero) => Some(match value {
                Self::Text(text) => text.is_empty(),
                _ => value.as_bool() == Some(false) || value.as_number() == Some(0.0),
            }),
            _ => Some(self.to_text()? == other.to_text()?),
        }
    }
}
