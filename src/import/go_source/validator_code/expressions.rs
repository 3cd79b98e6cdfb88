//! Evaluating a validator's expressions. A test of the argument is answered where it is made.

use std::rc::Rc;

use super::paths::{Run, Step, Stop};
use super::statements::forget;
use super::term::{Callable, Frame, Quantity, Term};
use super::view::{Test, View};
use crate::import::go_source::go::{Expr, Type};
use crate::import::go_source::machine::Value;
use crate::source::Str;

const MOST_PARTS: f64 = 16.0;

impl Run<'_, '_> {
    pub(super) fn evaluate(&mut self, expr: &Expr, frame: &Rc<Frame>) -> Step<Term> {
        self.step(|run| run.term_of(expr, frame))
    }

    pub(super) fn evaluate_all(&mut self, exprs: &[Expr], frame: &Rc<Frame>) -> Step<Vec<Term>> {
        exprs.iter().map(|expr| self.evaluate(expr, frame)).collect()
    }

    pub(super) fn holds(&mut self, condition: &Expr, frame: &Rc<Frame>) -> Step<bool> {
        let term = self.evaluate(condition, frame)?;
        self.truth(&term)
    }

    /// For an expression that is assigned to several variables.
    pub(super) fn results(&mut self, expr: &Expr, frame: &Rc<Frame>) -> Step<Vec<Term>> {
        Ok(match expr {
            Expr::Assertion(value, ty) => match (self.evaluate(value, frame)?, type_name(ty)) {
                (term @ Term::Subject(_), "string")
                | (term @ Term::Quantity(Quantity::Integer), "int")
                | (term @ Term::Quantity(Quantity::Float), "float64") => {
                    vec![term, Term::Bool(true)]
                }
                _ => Vec::new(),
            },
            Expr::Index(map, key) => {
                let (map, key) = (self.evaluate(map, frame)?, self.evaluate(key, frame)?);
                let Term::Map(entries) = map else { return Ok(Vec::new()) };
                let keys: Vec<_> = entries.iter().map(|(key, _)| key.clone()).collect();
                vec![Term::Unknown, self.is_among(&key, &keys)?]
            }
            _ => match self.evaluate(expr, frame)? {
                Term::Results(terms) => terms.to_vec(),
                _ => Vec::new(),
            },
        })
    }

    fn term_of(&mut self, expr: &Expr, frame: &Rc<Frame>) -> Step<Term> {
        Ok(match expr {
            Expr::Text(text) => Term::Text(text.clone()),
            Expr::Number(number) => Term::Number(*number),
            Expr::Name(name) if name == "nil" => Term::Nil,
            Expr::Name(name) => frame.get(name).unwrap_or_else(|| self.outer(expr, frame)),
            Expr::Member(of, name) => match &**of {
                Expr::Name(alias)
                    if frame.holder(alias).is_none()
                        && frame.scope.declaration.import(alias).is_some() =>
                {
                    self.outer(expr, frame)
                }
                _ => {
                    let owner = self.evaluate(of, frame)?;
                    self.member(owner, name)
                }
            },
            Expr::Index(of, key) => {
                let (of, key) = (self.evaluate(of, frame)?, self.evaluate(key, frame)?);
                self.index(of, &key)?
            }
            Expr::Call { callee, arguments, spreads } => {
                self.call_expression(callee, arguments, *spreads, frame)?
            }
            Expr::Composite(ty, entries) => self.composite(ty, entries, frame)?,
            Expr::Function(function) => {
                let (function, frame) = (function.clone(), frame.clone());
                Term::Function(Rc::new(Callable { function, frame, receiver: None }))
            }
            Expr::Unary(operator, operand) => match operator.as_str() {
                "!" => Term::Bool(!self.holds(operand, frame)?),
                "-" => match self.evaluate(operand, frame)?.as_number() {
                    Some(number) => Term::Number(0.0 - number),
                    None => Term::Unknown,
                },
                "&" => {
                    forget(operand, frame);
                    Term::Unknown
                }
                _ => Term::Unknown,
            },
            Expr::Binary(operator, left, right) => match operator.as_str() {
                "&&" => Term::Bool(self.holds(left, frame)? && self.holds(right, frame)?),
                "||" => Term::Bool(self.holds(left, frame)? || self.holds(right, frame)?),
                _ => {
                    let (left, right) = (self.evaluate(left, frame)?, self.evaluate(right, frame)?);
                    self.binary(operator, &left, &right)?
                }
            },
            Expr::Assertion(value, _) => self.evaluate(value, frame)?,
            Expr::Type(Type::List(_)) => Term::List(Rc::default()),
            _ => Term::Unknown,
        })
    }

    /// A name from outside the validator. One that starts out as zero is set by other code.
    fn outer(&mut self, expr: &Expr, frame: &Frame) -> Term {
        let value = self.machine.attempt(|machine| Some(machine.evaluate(expr, &frame.scope)));
        value.filter(|value| !value.is_zero()).map_or(Term::Unknown, |value| Term::of(&value))
    }

    pub(super) fn member(&mut self, owner: Term, name: &Str) -> Term {
        let (of_type, field) = match &owner {
            Term::Request if name == "ConfigValue" => return owner,
            Term::Response if name == "Diagnostics" => return owner,
            Term::Struct(value) => (value.clone(), value.get(name)),
            Term::Typed(typed) => {
                (Value::record(Some((typed.0.clone(), typed.1.clone()))), Value::Unknown)
            }
            _ => return Term::Method(Rc::new((owner, name.clone()))),
        };
        match self.machine.method(&of_type, name).as_ref().map(Term::of) {
            Some(Term::Function(method)) => {
                let (function, frame) = (method.function.clone(), method.frame.clone());
                Term::Function(Rc::new(Callable { function, frame, receiver: Some(owner) }))
            }
            // It may belong to an embedded struct.
            _ if field.is_zero() => Term::Unknown,
            _ => Term::of(&field),
        }
    }

    fn index(&mut self, of: Term, key: &Term) -> Step<Term> {
        Ok(match (of, key) {
            (generic @ (Term::Function(_) | Term::Library(_)), Term::Library(_)) => generic,
            (Term::List(items), &Term::Number(at)) => {
                items.get(at as usize).cloned().unwrap_or(Term::Unknown)
            }
            (Term::Parts(separator), &Term::Number(at)) if at < MOST_PARTS => {
                Term::Subject(View::part(separator, at as usize))
            }
            (Term::Map(entries), _)
                if entries.iter().all(|it| matches!(it.1, Term::Bool(true))) =>
            {
                let keys: Vec<_> = entries.iter().map(|(key, _)| key.clone()).collect();
                self.is_among(key, &keys)?
            }
            _ => Term::Unknown,
        })
    }

    pub(super) fn is_among(&mut self, term: &Term, values: &[Str]) -> Step<Term> {
        let test = Test::Equals { values, ignore_case: false };
        Ok(match term {
            Term::Subject(view) => Term::Bool(self.test(view, test)?),
            Term::Quantity(Quantity::Integer) => Term::Bool(self.ask(View::Whole.question(test))?),
            _ => Term::Unknown,
        })
    }

    fn composite(
        &mut self,
        ty: &Type,
        entries: &[(Option<Expr>, Expr)],
        frame: &Rc<Frame>,
    ) -> Step<Term> {
        let is_diagnostics = type_name(ty) == "Diagnostics";
        let is_severe = entries.iter().any(|(key, value)| {
            key.as_ref().and_then(Expr::last_name) == Some("Severity")
                && value.last_name() == Some("Error")
        });
        if is_severe {
            Ok(Term::Error)
        } else if matches!(ty, Type::List(_)) || is_diagnostics {
            let items = entries.iter().map(|(_, item)| self.evaluate(item, frame));
            Ok(Term::List(items.collect::<Step<_>>()?))
        } else if let Type::Map(_) = ty {
            let mut pairs = Vec::new();
            for (key, value) in entries {
                let key = self.evaluate(key.as_ref().ok_or(Stop::Lost)?, frame)?;
                let Some(key) = key.to_value().to_text() else { return Ok(Term::Unknown) };
                pairs.push((key, self.evaluate(value, frame)?));
            }
            Ok(Term::map(pairs))
        } else {
            Ok(Term::Unknown)
        }
    }

    fn call_expression(
        &mut self,
        callee: &Expr,
        arguments: &[Expr],
        spreads: bool,
        frame: &Rc<Frame>,
    ) -> Step<Term> {
        if let (Expr::Name(name), [argument]) = (callee, arguments)
            && frame.holder(name).is_none()
            && let Some(declared) =
                self.machine.program.find(frame.scope.declaration.package(), name)
            && declared.is_type()
        {
            let term = self.evaluate(argument, frame)?;
            return Ok(Term::Typed(Rc::new((declared.package().clone(), name.clone(), term))));
        }
        let function = self.evaluate(callee, frame)?;
        let mut terms = self.evaluate_all(arguments, frame)?;
        let mut is_complete = true;
        if let Some(rest) = terms.pop_if(|_| spreads) {
            terms.extend_from_slice(rest.items());
            is_complete = matches!(rest, Term::List(_) | Term::Nil);
        }
        match (callee, terms.as_slice()) {
            // `[]byte(text)`, which every test takes as it does the text.
            (Expr::Type(Type::List(element)), [text]) if type_name(element) == "byte" => {
                Ok(text.clone())
            }
            (Expr::Type(Type::List(_)), [text @ Term::Subject(_)]) => Ok(text.clone()),
            (Expr::Name(name), [list, more @ ..]) if name == "append" => {
                let items = [list.items(), more].concat().into();
                let is_complete = is_complete && matches!(list, Term::List(_) | Term::Nil);
                Ok(if is_complete { Term::List(items) } else { Term::OpenList(items) })
            }
            (Expr::Name(name), _) if matches!(name.as_str(), "copy" | "delete" | "panic") => {
                Err(Stop::Lost)
            }
            _ if !is_complete => Ok(Term::Unknown),
            _ => self.call(&function, terms),
        }
    }

    pub(super) fn call(&mut self, function: &Term, arguments: Vec<Term>) -> Step<Term> {
        self.step(|run| match function {
            Term::Function(callable) => run.run(callable, arguments),
            Term::Library(call) => run.library(call, arguments),
            Term::Method(method) => run.method(&method.0, &method.1, &arguments),
            _ => Ok(Term::Unknown),
        })
    }
}

fn type_name(ty: &Type) -> &str {
    if let Type::Named { name, .. } = ty { name } else { "" }
}
