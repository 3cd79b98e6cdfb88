//! Calls of a version or a submodule that an embedded module never had.

use crate::address::Address;
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, Doubt, RuleId};
use crate::module::Call;
use crate::project::Callee;
use crate::schema::{ModuleAddress, Package, module_file};
use crate::suggest;
use crate::version::{Comparison, Constraints, Version};

pub(crate) const CHECK: Check =
    Check { ids: &[RuleId::UNKNOWN_MODULE], looks_at: LooksAt::Module(check) };

fn check(cx: &mut Context<'_>) {
    let caller = cx.loaded;
    for call in caller.module.calls.values() {
        let Some((address, allowed)) = call.published() else { continue };
        let is_found = match caller.callee(&call.name.text) {
            Callee::Loaded(_) => true,
            // A submodule may be in older releases alone.
            Callee::Embedded(_) => address.folder.is_empty(),
            Callee::Unknown => false,
        };
        let registry = &caller.settings.registry;
        let Some(package) = (!is_found).then(|| registry.package(&address.package)).flatten()
        else {
            continue;
        };
        let found = match package.versions.iter().rfind(|it| allowed.allows(it)) {
            Some(chosen) => absent_submodule(call, &address, &package, &allowed, chosen),
            None => absent_version(call, &package, &allowed),
        };
        cx.found.extend(found.map(|it| it.address(Address::of_call(&call.name.text))));
    }
}

fn allows_later(allowed: &Constraints, package: &Package) -> bool {
    package.versions.last().is_some_and(|last| allowed.allows_any(Comparison::Greater, last))
}

/// Only a gap between two embedded releases is known to be empty, and only of plain releases.
fn absent_version(call: &Call, package: &Package, allowed: &Constraints) -> Option<Diagnostic> {
    let oldest = allowed.oldest()?;
    let before = package.versions.iter().rfind(|it| **it < oldest)?;
    let after = package.versions.iter().find(|it| **it > oldest)?;
    if allows_later(allowed, package) || allowed.terms.iter().any(|it| !it.1.prerelease.is_empty())
    {
        return None;
    }
    let name = &package.name;
    let found = match &call.version {
        Some((_, span)) => {
            let message = format!("no release of `{name}` fits this `version`");
            Diagnostic::new(RuleId::UNKNOWN_MODULE, *span, message)
        }
        None => {
            let message = format!("`{name}` has no release {oldest}");
            Diagnostic::new(RuleId::UNKNOWN_MODULE, call.source_span, message)
                .doubting(Doubt::Version("a branch may have this name".into()))
        }
    };
    Some(found.help(format!("{before} is followed by {after}")))
}

/// `chosen` is the release that a first `init` would take, of those that we know.
fn absent_submodule(
    call: &Call,
    address: &ModuleAddress,
    package: &Package,
    allowed: &Constraints,
    chosen: &Version,
) -> Option<Diagnostic> {
    // Nothing is embedded of deeper folders, nor of those whose names no schema file can have.
    module_file(&address.source())?;
    let name = address.folder.strip_prefix("modules/").filter(|it| !it.contains('/'))?;
    let name = name.to_lowercase();
    let holding = package.submodules.get(&name).map_or(&[][..], |it| it);
    if holding.contains(chosen) {
        return None;
    }
    let present = package.submodules.iter().filter(|(_, versions)| versions.contains(chosen));
    let nearest = suggest::nearest(&name, present.map(|(name, _)| name.as_str()));
    let last = holding.iter().rfind(|it| *it < chosen);
    let first = holding.iter().find(|it| *it > chosen);
    let may_be_new = last.is_none() && allows_later(allowed, package);
    let help = match (last, first, nearest) {
        (Some(last), ..) => Some(format!("the last release that has it is {last}")),
        (_, Some(first), _) => Some(format!("the first release that has it is {first}")),
        (.., Some(near)) => Some(format!("did you mean `modules/{}`?", near.name)),
        _ if may_be_new => return None,
        _ => None,
    };
    // An older release that the call allows may be the one already downloaded.
    let may_be_old = holding.iter().any(|it| allowed.allows(it))
        || allowed.oldest().as_ref() < package.versions.first();
    let message = format!("`{}` {chosen} has no submodule `{}`", package.name, address.folder);
    let found = Diagnostic::new(RuleId::UNKNOWN_MODULE, call.source_span, message)
        .doubting_if(may_be_new, Doubt::UnseenName)
        .doubting_if(may_be_old, Doubt::OtherRelease);
    Some(help.into_iter().fold(found, Diagnostic::help))
}
