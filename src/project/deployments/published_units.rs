//! The inputs of a unit whose source is an embedded release of a published module.

use super::layers::assignment;
use super::units::{as_received, undeclared_inputs};
use crate::diagnostic::Diagnostic;
use crate::module::conversion_findings;
use crate::project::discover::is_module;
use crate::project::{Project, Unit};
use crate::value::{Conversion, Type};

pub(super) fn check(project: &Project<'_>, unit: &Unit) -> Vec<Diagnostic> {
    let Some(release) = &unit.release else { return Vec::new() };
    let may_declare = unit.generated.iter().any(|file| {
        let is_code = file.path.is_none() || file.kind().is_some();
        is_code && file.contents.as_ref().is_none_or(|text| text.contains("variable"))
    });
    // Added code may declare more variables, or override those that there are.
    if may_declare || unit.may_add_files || is_module(project.files.vfs, &unit.origin) {
        return Vec::new();
    }
    let names: Vec<_> = release.inputs.iter().map(|input| input.name.as_str()).collect();
    let mut found = undeclared_inputs(project, unit, &names);
    for declared in release.inputs.iter().filter(|it| it.ty != Type::Any && unit.extras.is_empty())
    {
        let Some(input) = unit.inputs.known.get(&declared.name) else { continue };
        let value = as_received(&input.value, Some(&declared.ty));

        let mut conversion = Conversion::of(&assignment(value, input.span).value, &declared.ty);
        // A shared object may hold keys for other modules.
        conversion.dropped.retain(|it| it.key_span.is_some_and(|key| input.span.contains(key)));
        found.extend(conversion_findings(&conversion, &format!("`{}`", declared.name), input.span));
    }
    found
}
