//! An expression in the form that a successor takes.

use super::{Code, layout};
use crate::rule_files::successors::{Conversion, in_hcl};
use crate::source::SourceFile;
use crate::syntax::{Expr, ExprKind, Step, UnaryOperator};

pub(super) enum Converted {
    Same,
    Text(String),
    /// The successor is to be left out.
    Nothing,
}

fn literal(expr: &Expr) -> Option<String> {
    match &expr.kind {
        ExprKind::Bool(flag) => Some(flag.to_string()),
        ExprKind::Number(number) => Some(number.to_string()),
        ExprKind::String(text) => Some(text.to_string()),
        _ => None,
    }
}

fn may_be_null(code: &Code<'_>, expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Reference(root, steps) if root.text == "var" => match &**steps {
            [only] => !only.attribute().is_some_and(|name| code.is_never_null(&name.text)),
            _ => true,
        },
        ExprKind::Parenthesised(inner) => may_be_null(code, inner),
        ExprKind::Conditional(parts) => parts.iter().skip(1).any(|it| may_be_null(code, it)),
        ExprKind::Template(parts) => parts.len() == 1,
        ExprKind::Null | ExprKind::Reference(..) | ExprKind::Access(..) | ExprKind::Call(_) => true,
        _ => false,
    }
}

fn operand(text: &SourceFile, expr: &Expr) -> String {
    match expr.kind {
        ExprKind::Binary(..) | ExprKind::Conditional(_) => format!("({})", text.slice(expr.span)),
        _ => text.slice(expr.span).to_owned(),
    }
}

/// `None` where no expression is sure to mean the same.
pub(super) fn converted(
    code: &Code<'_>,
    text: &SourceFile,
    expr: &Expr,
    conversion: &Conversion,
) -> Option<Converted> {
    let written = text.slice(expr.span);
    let operand = operand(text, expr);
    let or_null = |made: String| match may_be_null(code, expr) {
        true => Converted::Text(format!("{operand} == null ? null : {made}")),
        false => Converted::Text(made),
    };
    Some(match (conversion, &expr.kind) {
        (Conversion::None, _) | (_, ExprKind::Null) => Converted::Same,
        _ if written.starts_with("<<") => return None,
        (Conversion::Negation, ExprKind::Unary(UnaryOperator::Not, inner)) => {
            Converted::Text(text.slice(inner.span).to_owned())
        }
        (Conversion::Negation, _) => match literal(expr).and_then(|it| it.parse::<bool>().ok()) {
            Some(flag) => Converted::Text((!flag).to_string()),
            None => or_null(format!("!{operand}")),
        },
        (Conversion::BlockForEach(_) | Conversion::BlockIf(_), _) => return None,
        (Conversion::Attribute(old, new), ExprKind::Reference(root, steps)) => {
            let is_resource = root.text == "data" || root.text.contains('_');
            let is_own = steps.iter().filter_map(Step::attribute).count()
                == 2 + usize::from(root.text == "data");
            let start =
                written.strip_suffix(&format!(".{old}")).filter(|_| is_resource && is_own)?;
            Converted::Text(format!("{start}.{new}"))
        }
        (Conversion::Attribute(..), _) => return None,
        (Conversion::Template(template), _) => {
            // It is in the new form already.
            let (start, end) = template.split_once('$')?;
            let made = written.rsplit_once("== null ? null : ").map_or(written, |it| it.1);
            if made.starts_with(start) && made.ends_with(end.rsplit('$').next()?) {
                return Some(Converted::Same);
            }
            or_null(template.replace('$', &operand))
        }
        (Conversion::Values(all), _) => {
            let new = |old: &str| all.iter().find(|it| it.0 == old).map(|it| &it.1);
            match (literal(expr), new("true").map(in_hcl).zip(new("false").map(in_hcl))) {
                (Some(old), _) => match new(&old) {
                    Some(hcl::Value::Null) => Converted::Nothing,
                    Some(new) => Converted::Text(in_hcl(new)),
                    // A flag with no counterpart cannot stay a flag.
                    None if matches!(expr.kind, ExprKind::Bool(_)) => return None,
                    None => Converted::Same,
                },
                (_, Some((on, off))) if written.ends_with(&format!("? {on} : {off}")) => {
                    Converted::Same
                }
                (_, Some((on, off))) => or_null(format!("{operand} ? {on} : {off}")),
                _ if all.iter().any(|it| it.0 == "true" || it.0 == "false") => return None,
                _ if written.contains("lookup({ \"") => Converted::Same,
                _ => {
                    let pairs: Vec<_> =
                        all.iter().map(|(old, new)| format!("{old:?} = {}", in_hcl(new))).collect();
                    or_null(format!("lookup({{ {} }}, {written}, {written})", pairs.join(", ")))
                }
            }
        }
    })
}

/// The blocks called `name` that take the place of an argument's value.
pub(super) fn as_blocks(
    code: &Code<'_>,
    text: &SourceFile,
    expr: &Expr,
    name: &str,
    conversion: &Conversion,
) -> Option<Converted> {
    let written = text.slice(expr.span);
    let operand = operand(text, expr);
    let block = |header: &str, content: &str| match content {
        "" => format!("{header} {{}}"),
        _ => format!("{header} {{\n  {}\n}}", layout::reindented(content, "", "  ")),
    };
    let (each, content) = match (conversion, literal(expr).as_deref()) {
        _ if written.contains("<<") => return None,
        (Conversion::BlockIf(_), Some("false")) => return Some(Converted::Nothing),
        (Conversion::BlockIf(content), Some("true")) => {
            return Some(Converted::Text(block(name, content)));
        }
        (Conversion::BlockIf(content), _) if may_be_null(code, expr) => {
            (format!("coalesce({written}, false) ? [1] : []"), content)
        }
        (Conversion::BlockIf(content), _) => (format!("{operand} ? [1] : []"), content),
        (Conversion::BlockForEach(content), _) if may_be_null(code, expr) => {
            (format!("{operand} == null ? [] : {operand}"), content)
        }
        (Conversion::BlockForEach(content), _) => (written.to_owned(), content),
        _ => return None,
    };
    let each = layout::reindented(&each, layout::indent(text, expr.span.start), "");
    let content = block("content", &content.replace('$', &format!("{name}.value")));
    Some(Converted::Text(block(
        &format!("dynamic \"{name}\""),
        &format!("for_each = {each}\n{content}"),
    )))
}

/// The old value, from an expression that reads the new one.
pub(super) fn read_back(reference: &str, conversion: &Conversion) -> Option<String> {
    match conversion {
        Conversion::Negation => Some(format!("!{reference}")),
        Conversion::Values(all) => {
            let (_, on) = all.iter().find(|(old, new)| old == "true" && !new.is_null())?;
            Some(format!("({reference} == {})", in_hcl(on)))
        }
        _ => None,
    }
}
