//! The units that a `terragrunt.stack.hcl` generates.

use std::mem::{replace, take};
use std::path::PathBuf;

use super::reader::{Reader, Trail};
use super::scope::{FileScope, Parents};
use super::unit::{Context, Place, Unit};
use super::{STACK_FILE, Source, UNIT_FILE, unknown};
use crate::diagnostic::Diagnostic;
use crate::source::paths;
use crate::value::Value;

pub(super) const GENERATED_FOLDER: &str = ".terragrunt-stack";
const DEEPEST: u8 = 4;
const MOST_UNITS: usize = 2_000;

/// Adds the units of the stack at `place`, and of the stacks in it.
pub(super) fn expand(cx: Context<'_>, place: &Place, depth: u8, units: &mut Vec<Unit>) {
    let settings = cx.settings.for_folder(&place.origin);
    let reader = Reader::new(cx, &settings, [&place.folder, &place.origin]);
    let Some(file) = reader.parse(&place.folder.join(STACK_FILE)) else { return };
    place.hand_values_to(&reader);
    let scope = FileScope::bare(&reader, &file, &place.folder).with_locals(Parents::Own(&[]));
    let mut members = Vec::new();
    for block in &file.tree.body.blocks {
        let name = match block.keyword.text.as_str() {
            "unit" => UNIT_FILE,
            "stack" => STACK_FILE,
            _ => continue,
        };
        let argument = |name| scope.argument(&block.body, name);
        let path = argument("path").and_then(|it| it.to_text());
        let is_beside = argument("no_dot_terragrunt_stack").and_then(|it| it.as_bool());
        let above = place.folder.join(if is_beside == Some(true) { "" } else { GENERATED_FOLDER });
        let label = block.labels.first().map_or("", |it| &it.text);
        let folder = paths::absolute(&above, path.as_deref().unwrap_or(label));
        let source = argument("source").zip(block.body.attribute("source"));
        // Where its source lies is no concern of the other members.
        let shared = take(&mut reader.trail.borrow_mut().paths);
        let origin = source.and_then(|(it, at)| {
            let Source::Local { folder, .. } = Source::read(&place.origin, it.as_str()?) else {
                return None;
            };
            reader.report_missing(&folder, at.value.span, "folder", &it);
            reader.kind(&folder.join(name)).map(|_| folder)
        });
        let paths = replace(&mut reader.trail.borrow_mut().paths, shared);
        let (origin, own) =
            (origin.filter(|_| path.is_some()), Trail { paths, ..Trail::default() });
        let values = argument("values").unwrap_or_else(unknown);
        members.push((name, folder, origin, values, block.header, own));
    }
    let trail = place.trail.clone().joined(reader.take_trail());
    for (name, folder, origin, values, header, own) in members {
        let member = |origin: PathBuf, values: Value| Place {
            file: place.file.clone(),
            folder: folder.clone(),
            origin,
            values: Some(values),
            trail: trail.clone().joined(own.clone()),
        };
        match origin {
            _ if units.len() > MOST_UNITS => return,
            // One unit that we know nothing of stands for the rest.
            _ if units.len() == MOST_UNITS => {
                let mut rest = Unit::unknown(cx, &member(folder.clone(), values));
                let message =
                    format!("the stack has over {MOST_UNITS} units, and the rest went unchecked");
                rest.trail.diagnostics.push(Diagnostic::past_limit(header, message));
                units.push(rest);
            }
            Some(origin) if name == UNIT_FILE => {
                units.extend(Unit::at(cx, &member(origin, values)))
            }
            Some(origin) if depth < DEEPEST => {
                expand(cx, &member(origin, values), depth + 1, units)
            }
            _ => units.push(Unit::unknown(cx, &member(folder.clone(), values))),
        }
    }
}

impl Trail {
    pub(super) fn joined(mut self, later: Self) -> Self {
        self.configs.extend(later.configs);
        self.data.extend(later.data);
        self.paths.extend(later.paths);
        self.too_large.extend(later.too_large);
        self.diagnostics.extend(later.diagnostics);
        self
    }
}
