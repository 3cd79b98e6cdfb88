//! The state of one decoding, and the readers that every kind of block shares.

use rustc_hash::FxHashMap;

use super::{Module, ParsedFile};
use crate::diagnostic::{Diagnostic, Message, RuleId};
use crate::expression;
use crate::source::{FileId, Span, Str};
use crate::syntax::{Body, Expr, ExprKind, Name};
use crate::value::{Type, Value, convert};
use crate::version::Constraints;

pub(super) struct Decoder<'a> {
    pub module: Module,
    /// The header of the last override of each block that has one, by the block's own header.
    pub overrides: FxHashMap<Span, Span>,
    files: FxHashMap<FileId, &'a ParsedFile>,
    diagnostics: &'a mut Vec<Diagnostic>,
    /// Declarations that the module keeps no map of, by their description.
    seen: FxHashMap<String, Span>,
}

pub(super) fn invalid(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(RuleId::INVALID_STRUCTURE, span, message)
}

pub(crate) fn duplicate(what: &str, again: Span, first: Span) -> Diagnostic {
    Diagnostic::new(RuleId::DUPLICATE_DEFINITION, again, format!("{what} is defined twice"))
        .label(first, "first defined here")
        .help("remove one of the two, or rename it")
}

/// Any character outside ASCII passes, so that no valid name is refused.
pub(crate) fn is_identifier(text: &str) -> bool {
    let starts = |c: char| c.is_ascii_alphabetic() || c == '_' || !c.is_ascii();
    text.starts_with(starts) && text.chars().all(|c| starts(c) || c.is_ascii_digit() || c == '-')
}

/// Whether the expression holds a reference that no `for` binds, or part of it did not parse.
pub(super) fn may_refer(expr: &Expr) -> bool {
    let mut found = false;
    expr.walk(&mut |part, bound| match &part.kind {
        ExprKind::Reference(root, _) => found |= !bound.iter().any(|name| name.text == root.text),
        ExprKind::Invalid => found = true,
        _ => {}
    });
    found
}

impl<'a> Decoder<'a> {
    pub fn new(files: &'a [ParsedFile], diagnostics: &'a mut Vec<Diagnostic>) -> Self {
        let files = files.iter().map(|file| (file.source.id, file)).collect();
        Self {
            module: Module::default(),
            overrides: FxHashMap::default(),
            files,
            diagnostics,
            seen: FxHashMap::default(),
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Reports something that a block lacks, unless a syntax error may have swallowed it.
    pub fn report_lack(&mut self, diagnostic: Diagnostic) {
        if !self
            .files
            .get(&diagnostic.span.file)
            .is_some_and(|file| file.tree.is_incomplete && !file.tree.is_salvaged)
        {
            self.report(diagnostic);
        }
    }

    /// Whether a gap in the body holds this word.
    pub fn gap_mentions(&self, body: &Body, word: &str) -> bool {
        let text = |gap: &Span| Some(self.files.get(&gap.file)?.source.slice(*gap));
        body.gaps.iter().filter_map(text).any(|text| text.contains(word))
    }

    /// Whether this lies in a file that Terraform does not read.
    pub fn is_for_opentofu(&self, span: Span) -> bool {
        let name = self.files.get(&span.file).map_or("", |file| file.source.name());
        name.ends_with(".tofu") || name.ends_with(".tofu.json")
    }

    /// Reports that an expression has the wrong form, unless it is a syntax error already.
    pub fn refuse(&mut self, expr: &Expr, message: impl Into<String>, help: impl Into<String>) {
        if !matches!(expr.kind, ExprKind::Invalid) {
            self.report(invalid(expr.span, message).help(help));
        }
    }

    /// Whether nothing of this description was declared before. A repeat is reported.
    pub fn is_first(&mut self, what: String, span: Span) -> bool {
        let Some(&first) = self.seen.get(&what) else {
            self.seen.insert(what, span);
            return true;
        };
        self.report(duplicate(&what, span, first));
        false
    }

    pub fn check_name(&mut self, name: &Name, what: &str) {
        if !is_identifier(&name.text) {
            let message = format!("`{}` is not a valid {what}", name.text.escape_debug());
            self.report(invalid(name.span, message).help(
                "start with a letter or `_`, and go on with letters, digits, `_` and `-` only",
            ));
        }
    }

    /// The value of a setting that Terraform reads before it evaluates anything.
    pub fn constant(&mut self, name: &str, expr: &Expr) -> Option<Value> {
        let help = || format!("`{name}` is read before anything is evaluated");
        expression::constant(expr).map_err(|error| self.report(error.help(help()))).ok()
    }

    fn typed_constant(&mut self, name: &str, expr: &Expr, ty: &Type) -> Option<Value> {
        match convert(&self.constant(name, expr)?, ty) {
            Ok(value) => Some(value),
            Err(error) => {
                let (subject, problem) = (format!("`{name}`"), error.problem);
                let message = Message::Mismatch { subject, path: String::new(), problem };
                self.report(Diagnostic::new(RuleId::TYPE_MISMATCH, expr.span, message));
                None
            }
        }
    }

    pub fn flag(&mut self, body: &Body, name: &str) -> Option<bool> {
        self.typed_constant(name, &body.attribute(name)?.value, &Type::Bool)?.as_bool()
    }

    pub fn text(&mut self, body: &Body, name: &str) -> Option<Str> {
        self.string(name, &body.attribute(name)?.value)
    }

    pub fn string(&mut self, name: &str, expr: &Expr) -> Option<Str> {
        match &expr.kind {
            ExprKind::String(text) => Some(text.clone()),
            _ => self.typed_constant(name, expr, &Type::String)?.to_text(),
        }
    }

    pub fn constraints(&mut self, name: &str, expr: &Expr) -> Option<(Constraints, Span)> {
        self.constraints_by(str::parse, name, expr)
    }

    pub fn constraints_by(
        &mut self,
        parse: fn(&str) -> Result<Constraints, String>,
        name: &str,
        expr: &Expr,
    ) -> Option<(Constraints, Span)> {
        match parse(&self.string(name, expr)?) {
            Ok(constraints) => Some((constraints, expr.span)),
            Err(problem) => {
                let help = "use `=`, `!=`, `>`, `>=`, `<`, `<=` or `~>`, with commas between terms";
                self.refuse(expr, problem, help);
                None
            }
        }
    }

    /// The elements of a list that must be written out.
    pub fn list<'e>(&mut self, body: &'e Body, name: &str) -> &'e [Expr] {
        body.attribute(name).map_or(&[], |attribute| self.elements(name, &attribute.value))
    }

    pub fn elements<'e>(&mut self, name: &str, expr: &'e Expr) -> &'e [Expr] {
        if let ExprKind::Tuple(elements) = &expr.kind {
            return elements;
        }
        let help = "name each element between `[` and `]`: Terraform does not evaluate this";
        self.refuse(expr, format!("`{name}` must be a list that is written out"), help);
        &[]
    }
}
