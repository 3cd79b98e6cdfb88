//! Template text: escapes, `~` trimming and the dedenting of heredocs, in that order.

use std::borrow::Cow;
use std::ops::Range;

use hcl_edit::expr::Expression;
use hcl_edit::template::{Directive, Element, ForTemplateExpr, Strip, Template};
use unicode_normalization::UnicodeNormalization;

use super::Lowerer;
use crate::source::Str;
use crate::syntax::guards::unescape;
use crate::syntax::{ExprKind, TemplateFor, TemplateIf, TemplatePart};

/// Terraform holds every string in Unicode's composed form.
pub(in crate::syntax) fn normalised(text: &str) -> Str {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// Resolves `$${` and `%%{`, and in a quoted string the backslash escapes.
pub(super) fn decode(text: &str, is_quoted: bool) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let mut decoded = String::new();
    let mut copied = 0;
    for at in memchr::memchr3_iter(b'\\', b'$', b'%', bytes) {
        let escape = match bytes.get(at..).unwrap_or_default() {
            _ if at < copied => None,
            [b'$', b'$', b'{', ..] => Some(('$', 2)),
            [b'%', b'%', b'{', ..] => Some(('%', 2)),
            rest @ [b'\\', ..] if is_quoted => unescape(rest),
            _ => None,
        };
        if let Some((character, length)) = escape {
            decoded.push_str(text.get(copied..at).unwrap_or_default());
            decoded.push(character);
            copied = at + length;
        }
    }
    if copied == 0 {
        text.into()
    } else {
        (decoded + text.get(copied..).unwrap_or_default()).into()
    }
}

/// A template in reading order. Outside quotes each line of text is a piece of its own, since `~`
/// trims no further than that.
enum Piece<'a> {
    Text(Cow<'a, str>),
    Interpolation(&'a Expression),
    If(&'a Expression),
    Else,
    For(&'a ForTemplateExpr),
    End,
}

struct Pieces<'a> {
    list: Vec<Piece<'a>>,
    /// The template without its quotes or its marker lines.
    content: Range<usize>,
    is_quoted: bool,
    is_indented: bool,
    trims_next: bool,
}

impl<'a> Pieces<'a> {
    fn new(content: Range<usize>) -> Self {
        Self { list: Vec::new(), content, is_quoted: false, is_indented: false, trims_next: false }
    }

    /// For the quoted string or heredoc `source`, which lies at `range`.
    fn delimited(source: &str, range: Range<usize>) -> Self {
        if source.starts_with('"') {
            return Self { is_quoted: true, ..Self::new(range.start + 1..range.end - 1) };
        }
        let after = |line_break: Option<usize>| range.start + line_break.map_or(0, |at| at + 1);
        let content = after(source.find('\n'))..after(source.rfind('\n'));
        Self { is_indented: source.starts_with("<<-"), ..Self::new(content) }
    }

    fn push_text(&mut self, text: &'a str) {
        // A quoted string holds no line break until it is decoded.
        for line in text.split_inclusive('\n') {
            let mut line = decode(line, self.is_quoted);
            if std::mem::take(&mut self.trims_next) {
                line = line.trim_start().to_owned().into();
            }
            self.list.push(Piece::Text(line));
        }
    }

    fn push_sequence(&mut self, piece: Piece<'a>, strip: Strip) {
        if let (true, Some(Piece::Text(text))) = (strip.strip_start(), self.list.last_mut()) {
            *text = text.trim_end().to_owned().into();
        }
        self.trims_next = strip.strip_end();
        self.list.push(piece);
    }

    /// Takes the least indentation off every line but the blank ones, which stay as they are.
    fn dedent(&mut self) {
        let mut least = usize::MAX;
        let mut lines = Vec::new();
        let mut starts_line = true;
        for piece in &mut self.list {
            let ends_line = matches!(piece, Piece::Text(text) if text.ends_with('\n'));
            match piece {
                _ if !starts_line => {}
                Piece::Text(text) if ends_line && text.trim_start().is_empty() => {}
                Piece::Text(text) => {
                    least = least.min(text.chars().take_while(|c| c.is_whitespace()).count());
                    lines.push(text);
                }
                _ => return,
            }
            starts_line = ends_line;
        }
        for line in lines {
            let indent: usize = line.chars().take(least).map(char::len_utf8).sum();
            match line {
                Cow::Borrowed(text) => *text = text.get(indent..).unwrap_or_default(),
                Cow::Owned(text) => drop(text.drain(..indent)),
            }
        }
    }
}

type Remaining<'a> = std::iter::Peekable<std::vec::IntoIter<Piece<'a>>>;

impl<'a> Lowerer<'a> {
    /// A quoted string or a heredoc with no interpolation.
    pub(super) fn plain_text(&mut self, range: Range<usize>) -> ExprKind {
        let mut pieces = Pieces::delimited(self.source(range.clone()), range);
        let text = self.source(pieces.content.clone());
        if !pieces.is_indented {
            return ExprKind::String(normalised(&decode(text, pieces.is_quoted)));
        }
        pieces.push_text(text);
        self.assemble(pieces)
    }

    pub(super) fn delimited_template(
        &mut self,
        template: &Template,
        range: Range<usize>,
    ) -> ExprKind {
        let mut pieces = Pieces::delimited(self.source(range.clone()), range);
        self.flatten(template, &mut pieces);
        self.assemble(pieces)
    }

    pub(super) fn bare_template(&mut self, template: &Template, range: Range<usize>) -> ExprKind {
        let mut pieces = Pieces::new(range);
        self.flatten(template, &mut pieces);
        self.assemble(pieces)
    }

    fn flatten<'t>(&self, template: &'t Template, pieces: &mut Pieces<'t>)
    where
        'a: 't,
    {
        for element in template {
            match element {
                Element::Literal(literal) => {
                    let (range, content) = (self.range(literal), &pieces.content);
                    pieces.push_text(
                        self.source(range.start.max(content.start)..range.end.min(content.end)),
                    );
                }
                Element::Interpolation(inner) => {
                    pieces.push_sequence(Piece::Interpolation(&inner.expr), inner.strip)
                }
                Element::Directive(directive) => match &**directive {
                    Directive::If(branch) => {
                        pieces.push_sequence(
                            Piece::If(&branch.if_expr.cond_expr),
                            branch.if_expr.strip,
                        );
                        self.flatten(&branch.if_expr.template, pieces);
                        if let Some(otherwise) = &branch.else_expr {
                            pieces.push_sequence(Piece::Else, otherwise.strip);
                            self.flatten(&otherwise.template, pieces);
                        }
                        pieces.push_sequence(Piece::End, branch.endif_expr.strip);
                    }
                    Directive::For(each) => {
                        pieces.push_sequence(Piece::For(&each.for_expr), each.for_expr.strip);
                        self.flatten(&each.for_expr.template, pieces);
                        pieces.push_sequence(Piece::End, each.endfor_expr.strip);
                    }
                },
            }
        }
    }

    fn assemble(&mut self, mut pieces: Pieces) -> ExprKind {
        if pieces.is_indented {
            pieces.dedent();
        }
        let parts = self.parts(&mut pieces.list.into_iter().peekable());
        match &*parts {
            [] => ExprKind::String(Str::default()),
            [TemplatePart::Text(text)] => ExprKind::String(text.clone()),
            _ => ExprKind::Template(parts),
        }
    }

    /// Stops before an `else` or an end. Text that was trimmed to nothing is kept, since it
    /// makes a lone interpolation beside it a string.
    fn parts(&mut self, pieces: &mut Remaining) -> Box<[TemplatePart]> {
        let mut parts = Vec::new();
        self.depth += 1;
        while let Some(piece) = pieces.next_if(|piece| !matches!(piece, Piece::Else | Piece::End)) {
            let part = match piece {
                Piece::Text(mut text) => {
                    while let Some(Piece::Text(more)) =
                        pieces.next_if(|next| matches!(next, Piece::Text(_)))
                    {
                        text.to_mut().push_str(&more);
                    }
                    TemplatePart::Text(normalised(&text))
                }
                Piece::Interpolation(inner) => TemplatePart::Interpolation(self.expression(inner)),
                Piece::If(condition) => {
                    let (condition, then) = (self.expression(condition), self.parts(pieces));
                    let mut otherwise = Box::default();
                    if let Some(Piece::Else) = pieces.next() {
                        otherwise = self.parts(pieces);
                        pieces.next();
                    }
                    TemplatePart::If(Box::new(TemplateIf { condition, then, otherwise }))
                }
                Piece::For(each) => {
                    let (collection, body) =
                        (self.expression(&each.collection_expr), self.parts(pieces));
                    pieces.next();
                    let key_name = each.key_var.as_ref().map(|name| self.name(name));
                    let value_name = self.name(&each.value_var);
                    TemplatePart::For(Box::new(TemplateFor {
                        key_name,
                        value_name,
                        collection,
                        body,
                    }))
                }
                Piece::Else | Piece::End => break,
            };
            parts.push(part);
        }
        self.depth -= 1;
        parts.into()
    }
}
