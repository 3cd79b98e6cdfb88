//! Renames that would trade one mistake for a worse one.

use rustc_hash::FxHashMap;

use crate::diagnostic::{Diagnostic, Edit, Fix};
use crate::module::ParsedFile;
use crate::source::{SourceFile, Span};
use crate::suggest::{is_opposite, swaps_a_word};
use crate::syntax::ExprKind;

/// Whether the fix only swaps a word for one of the opposite sense.
pub(super) fn reverses(source: &SourceFile, fix: &Fix) -> bool {
    matches!(fix.edits.as_slice(), [Edit { span, text }]
        if !text.is_empty() && is_opposite(source.slice(*span), text))
}

/// Whether its fix takes a name for another that merely looks like it.
pub(super) fn guesses(source: &SourceFile, diagnostic: &Diagnostic) -> bool {
    let mut edits = diagnostic.fix.iter().flat_map(|fix| &fix.edits);
    diagnostic.meant().is_some() && edits.any(|it| swaps_a_word(source.slice(it.span), &it.text))
}

/// The places of the fixes that give an argument or a key the name of one beside it, or the name
/// that another fix gives.
pub(super) fn clashing(file: &ParsedFile, fixes: &[(usize, &Fix)]) -> Vec<usize> {
    let mut renames: FxHashMap<u32, Vec<(usize, &str)>> = FxHashMap::default();
    for &(index, fix) in fixes {
        if let Some(edit) = fix.edits.first().filter(|edit| !edit.text.is_empty()) {
            renames.entry(edit.span.start).or_default().push((index, &edit.text));
        }
    }
    let mut clashing = Vec::new();
    let mut among = |names: &[(&str, Span)]| {
        // The name inside a quoted key starts one byte in.
        let of = |span: Span| renames.get(&span.start).or_else(|| renames.get(&(span.start + 1)));
        if names.iter().all(|&(_, span)| of(span).is_none()) {
            return;
        }
        let wishes = || {
            let wishes = names.iter().filter_map(|&(_, span)| Some((span, of(span)?)));
            wishes.flat_map(|(span, wishes)| wishes.iter().map(move |&wish| (span, wish)))
        };
        let mut owners: FxHashMap<_, _> = names.iter().map(|&(name, _)| (name, None)).collect();
        for (span, (_, name)) in wishes() {
            owners.entry(name).or_insert(Some(span)).take_if(|owner| *owner != span);
        }
        let lost = wishes().filter(|(span, (_, name))| owners.get(name) != Some(&Some(*span)));
        clashing.extend(lost.map(|(_, (index, _))| index));
    };
    for body in file.tree.body.with_nested().take_while(|_| !renames.is_empty()) {
        let names = body.attributes.iter().map(|it| (it.name.text.as_str(), it.name.span));
        among(&names.collect::<Vec<_>>());
        for attribute in &body.attributes {
            attribute.value.walk(&mut |expr, _| {
                if let ExprKind::Object(items) = &expr.kind {
                    let keys = items.iter().filter_map(|it| Some((it.key.as_str()?, it.key.span)));
                    among(&keys.collect::<Vec<_>>());
                }
            });
        }
    }
    clashing
}
