use std::ops::Range;

use hcl_edit::Decorated;
use hcl_edit::expr::{self as hcl, Expression, TraversalOperator};

use super::Lowerer;
use super::template::normalised;
use crate::syntax::{
    BinaryOperator, Call, Expr, ExprKind, For, MAX_TREE_DEPTH, Name, ObjectItem, Step, StepKind,
    UnaryOperator,
};
use crate::value::Number;

impl Lowerer<'_> {
    pub(super) fn expression(&mut self, expression: &Expression) -> Expr {
        let range = self.range(expression);
        let span = self.place.span(range.clone());
        if self.depth >= MAX_TREE_DEPTH {
            self.too_deep.get_or_insert(range);
            return Expr { kind: ExprKind::Invalid, span };
        }
        self.depth += 1;
        let kind = self.kind(expression, range);
        self.depth -= 1;
        Expr { kind, span }
    }

    fn kind(&mut self, expression: &Expression, range: Range<usize>) -> ExprKind {
        match expression {
            Expression::Null(_) => ExprKind::Null,
            Expression::Bool(value) => ExprKind::Bool(*value.value()),
            Expression::Number(_) => self.number(range),
            Expression::String(_) => self.plain_text(range),
            Expression::StringTemplate(template) => self.delimited_template(template, range),
            Expression::Array(array) => match self.text.as_bytes().get(range.start) {
                Some(b'[') => ExprKind::Tuple(self.each(array.iter(), array.len())),
                Some(b'{') => self.object(array),
                _ => self.plain_text(range),
            },
            // The mask holds neither.
            Expression::Object(_) | Expression::HeredocTemplate(_) => ExprKind::Invalid,
            Expression::Variable(name) => ExprKind::Reference(self.name(name), Box::default()),
            Expression::Traversal(traversal) => self.traversal(traversal),
            Expression::FuncCall(call) => self.call(call),
            Expression::Parenthesis(inner) => {
                ExprKind::Parenthesised(Box::new(self.expression(inner.inner())))
            }
            Expression::UnaryOp(unary) => {
                let operator = match unary.operator.value() {
                    hcl::UnaryOperator::Neg => UnaryOperator::Negate,
                    hcl::UnaryOperator::Not => UnaryOperator::Not,
                };
                ExprKind::Unary(operator, Box::new(self.expression(&unary.expr)))
            }
            Expression::BinaryOp(binary) => {
                let operands =
                    [self.expression(&binary.lhs_expr), self.expression(&binary.rhs_expr)];
                ExprKind::Binary(binary_operator(*binary.operator.value()), Box::new(operands))
            }
            Expression::Conditional(choice) => {
                let operands = [&choice.cond_expr, &choice.true_expr, &choice.false_expr];
                ExprKind::Conditional(Box::new(operands.map(|operand| self.expression(operand))))
            }
            Expression::ForExpr(each) => self.for_expression(each),
        }
    }

    fn each<'e>(
        &mut self,
        expressions: impl Iterator<Item = &'e Expression>,
        count: usize,
    ) -> Box<[Expr]> {
        let mut lowered = Vec::with_capacity(count);
        lowered.extend(expressions.map(|expression| self.expression(expression)));
        lowered.into()
    }

    /// A minus sign is part of the literal, even with blanks or comments after it.
    pub(super) fn number(&self, range: Range<usize>) -> ExprKind {
        let masked = self.mask.get(range.clone()).unwrap_or_default();
        let length = masked.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = self.source(range.end - length..range.end);
        let number = if masked.len() == length && !digits.contains(['e', 'E']) {
            Number::parse(digits)
        } else {
            let sign = if masked.len() == length { "" } else { "-" };
            Number::parse(&format!("{sign}{digits}").to_lowercase().replace(".e", "e"))
        };
        number.map_or(ExprKind::Invalid, ExprKind::Number)
    }

    /// In the mask, keys and values take turns as the elements of a tuple.
    fn object(&mut self, array: &hcl::Array) -> ExprKind {
        let mut items = Vec::with_capacity(array.len() / 2);
        let mut elements = array.iter();
        while let (Some(key), Some(value)) = (elements.next(), elements.next()) {
            let key = match key {
                Expression::Variable(_) | Expression::Null(_) | Expression::Bool(_) => {
                    let word = normalised(self.source(self.range(key)));
                    Expr { kind: ExprKind::String(word), span: self.span(key) }
                }
                _ => self.expression(key),
            };
            items.push(ObjectItem { key, value: self.expression(value) });
        }
        ExprKind::Object(items.into())
    }

    fn traversal(&mut self, traversal: &hcl::Traversal) -> ExprKind {
        let steps = traversal.operators.iter().map(|operator| self.step(operator)).collect();
        match &traversal.expr {
            Expression::Variable(name) => ExprKind::Reference(self.name(name), steps),
            base => ExprKind::Access(Box::new(self.expression(base)), steps),
        }
    }

    fn step(&mut self, operator: &Decorated<TraversalOperator>) -> Step {
        let range = self.range(operator);
        let kind = match operator.value() {
            TraversalOperator::AttrSplat(_) => StepKind::AttributeSplat,
            TraversalOperator::FullSplat(_) => StepKind::Splat,
            TraversalOperator::Index(index) => StepKind::Index(Box::new(self.expression(index))),
            TraversalOperator::GetAttr(_) | TraversalOperator::LegacyIndex(_) => {
                let masked = self.mask.get(range.clone()).unwrap_or_default();
                let dot =
                    masked.iter().take_while(|byte| matches!(byte, b'.' | b' ' | b'\t')).count();
                let word = range.start + dot..range.end;
                let text = self.source(word.clone());
                if text.starts_with(|first: char| first.is_ascii_digit()) {
                    StepKind::LegacyIndex(
                        text.parse::<f64>().map_or(u64::MAX, |index| index as u64),
                    )
                } else {
                    StepKind::Attribute(Name { text: text.into(), span: self.place.span(word) })
                }
            }
        };
        Step { kind, span: self.place.span(range) }
    }

    fn call(&mut self, call: &hcl::FuncCall) -> ExprKind {
        let mut name = self.name(&call.name.name);
        if let Some(first) = call.name.namespace.first() {
            let namespace: Vec<_> = call.name.namespace.iter().map(|part| part.as_str()).collect();
            let text = format!("{}::{}", namespace.join("::"), name.text).into();
            name = Name { text, span: self.span(first).to(name.span) };
        }
        let arguments = self.each(call.args.iter(), call.args.len());
        ExprKind::Call(Box::new(Call { name, arguments, expands_last: call.args.expand_final() }))
    }

    fn for_expression(&mut self, each: &hcl::ForExpr) -> ExprKind {
        ExprKind::For(Box::new(For {
            key_name: each.intro.key_var.as_ref().map(|name| self.name(name)),
            value_name: self.name(&each.intro.value_var),
            collection: self.expression(&each.intro.collection_expr),
            key: each.key_expr.as_ref().map(|key| self.expression(key)),
            value: self.expression(&each.value_expr),
            groups: each.grouping,
            condition: each.cond.as_ref().map(|condition| self.expression(&condition.expr)),
        }))
    }
}

fn binary_operator(operator: hcl::BinaryOperator) -> BinaryOperator {
    match operator {
        hcl::BinaryOperator::Or => BinaryOperator::Or,
        hcl::BinaryOperator::And => BinaryOperator::And,
        hcl::BinaryOperator::Eq => BinaryOperator::Equal,
        hcl::BinaryOperator::NotEq => BinaryOperator::NotEqual,
        hcl::BinaryOperator::Less => BinaryOperator::Less,
        hcl::BinaryOperator::LessEq => BinaryOperator::LessOrEqual,
        hcl::BinaryOperator::Greater => BinaryOperator::Greater,
        hcl::BinaryOperator::GreaterEq => BinaryOperator::GreaterOrEqual,
        hcl::BinaryOperator::Plus => BinaryOperator::Add,
        hcl::BinaryOperator::Minus => BinaryOperator::Subtract,
        hcl::BinaryOperator::Mul => BinaryOperator::Multiply,
        hcl::BinaryOperator::Div => BinaryOperator::Divide,
        hcl::BinaryOperator::Mod => BinaryOperator::Modulo,
    }
}
