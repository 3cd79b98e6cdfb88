use std::sync::Arc;

use crate::source::{Span, Str};
use crate::value::Number;

#[derive(Clone, Debug, Default)]
pub(crate) struct File {
    pub body: Body,
    /// In source order, each with its `#`, `//` or `/* */` and without the line break.
    pub comments: Vec<Span>,
    /// Part of the file could not be parsed, so declarations may be missing.
    pub is_incomplete: bool,
    /// It has syntax errors, and all that they cost shows as gaps and broken arguments.
    pub is_salvaged: bool,
    /// A generator has yet to fill it in, so none of it was read.
    pub is_template: bool,
}

/// Nodes are shared, so that merging override files copies no expression.
#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    pub attributes: Vec<Arc<Attribute>>,
    pub blocks: Vec<Arc<Block>>,
    /// Text that could not be read, and may hold any other arguments and blocks.
    pub gaps: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name {
    pub text: Str,
    /// Without the quotes of a label or a JSON key.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Attribute {
    pub name: Name,
    pub value: Expr,
    /// What was parsed of it, which is only the name if it is broken.
    pub span: Span,
    /// Written in JSON, where only a provider's schema can tell it from a nested block.
    pub is_json: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub keyword: Name,
    pub labels: Vec<Name>,
    pub body: Body,
    /// The keyword and the labels.
    pub header: Span,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    Null,
    Bool(bool),
    Number(Number),
    /// A quoted string or a heredoc with no interpolation, decoded.
    String(Str),
    /// `"${x}"` is a template of one interpolation, which gives `x` unconverted.
    Template(Box<[TemplatePart]>),
    Tuple(Box<[Expr]>),
    Object(Box<[ObjectItem]>),
    /// A name and the steps after it, if any: `var.zones[0]`, `string`.
    Reference(Name, Box<[Step]>),
    /// Steps after anything but a name: `split(",", x)[0]`.
    Access(Box<Expr>, Box<[Step]>),
    Call(Box<Call>),
    Unary(UnaryOperator, Box<Expr>),
    Binary(BinaryOperator, Box<[Expr; 2]>),
    /// The condition and the two results.
    Conditional(Box<[Expr; 3]>),
    For(Box<For>),
    Parenthesised(Box<Expr>),
    /// Already reported as a syntax error; it evaluates to unknown.
    Invalid,
}

#[derive(Clone, Debug)]
pub(crate) struct ObjectItem {
    /// A bare word is a `String` here.
    pub key: Expr,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub kind: StepKind,
    /// With its dot or brackets.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum StepKind {
    Attribute(Name),
    Index(Box<Expr>),
    /// `.0`
    LegacyIndex(u64),
    /// `[*]`, which applies every later step to each element.
    Splat,
    /// `.*`, which applies only the attribute and legacy index steps that follow it.
    AttributeSplat,
}

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// With its namespace: `provider::aws::arn_parse`.
    pub name: Name,
    pub arguments: Box<[Expr]>,
    /// The last argument is followed by `...`.
    pub expands_last: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct For {
    pub key_name: Option<Name>,
    pub value_name: Name,
    pub collection: Expr,
    /// Present when it builds an object.
    pub key: Option<Expr>,
    pub value: Expr,
    /// The value is followed by `...`.
    pub groups: bool,
    pub condition: Option<Expr>,
}

#[derive(Clone, Debug)]
pub(crate) enum TemplatePart {
    /// Decoded, dedented, and trimmed by any `~` beside it.
    Text(Str),
    Interpolation(Expr),
    If(Box<TemplateIf>),
    For(Box<TemplateFor>),
}

#[derive(Clone, Debug)]
pub(crate) struct TemplateIf {
    pub condition: Expr,
    pub then: Box<[TemplatePart]>,
    pub otherwise: Box<[TemplatePart]>,
}

#[derive(Clone, Debug)]
pub(crate) struct TemplateFor {
    pub key_name: Option<Name>,
    pub value_name: Name,
    pub collection: Expr,
    pub body: Box<[TemplatePart]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnaryOperator {
    Not,
    Negate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BinaryOperator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

impl Body {
    pub fn attribute(&self, name: &str) -> Option<&Arc<Attribute>> {
        self.attributes.iter().find(|attribute| attribute.name.text == name)
    }

    /// This one and those of its blocks at any depth, in no useful order.
    pub fn with_nested(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let body = pending.pop()?;
            pending.extend(body.blocks.iter().map(|block| &block.body));
            Some(body)
        })
    }

    pub fn blocks_named<'a>(&'a self, keyword: &'a str) -> impl Iterator<Item = &'a Arc<Block>> {
        self.blocks.iter().filter(move |block| block.keyword.text == keyword)
    }
}

impl Attribute {
    pub fn is_broken(&self) -> bool {
        matches!(self.value.kind, ExprKind::Invalid)
    }
}

impl Expr {
    pub fn as_str(&self) -> Option<&str> {
        if let ExprKind::String(text) = &self.kind { Some(text) } else { None }
    }
}

impl Call {
    pub fn function(&self) -> &str {
        function_name(&self.name.text)
    }
}

/// Without the `core::` that a built-in function may be given.
pub(crate) fn function_name(written: &str) -> &str {
    written.strip_prefix("core::").unwrap_or(written)
}

impl Step {
    /// The name that `.name` and `["name"]` both read.
    pub fn key(&self) -> Option<&str> {
        match &self.kind {
            StepKind::Attribute(name) => Some(&name.text),
            StepKind::Index(key) => key.as_str(),
            _ => None,
        }
    }

    pub fn index(&self) -> Option<&Expr> {
        if let StepKind::Index(key) = &self.kind { Some(key) } else { None }
    }

    pub fn attribute(&self) -> Option<&Name> {
        if let StepKind::Attribute(name) = &self.kind { Some(name) } else { None }
    }
}
