//! References to provider configurations that the module does not have.

use rustc_hash::FxHashSet;

use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, Doubt, RuleId};
use crate::module::Module;
use crate::project::Callee;
use crate::suggest;

pub(crate) const CHECK: Check = Check {
    ids: &[RuleId::UNDEFINED_REFERENCE, RuleId::MISSING_ARGUMENT],
    looks_at: LooksAt::Module(check),
};

/// The aliases of one provider that a module configures or expects from its caller.
fn aliases<'a>(module: &'a Module, provider: &'a str) -> impl Iterator<Item = &'a str> {
    let configured = module
        .providers
        .iter()
        .filter(move |config| config.name.text == provider)
        .map(|config| &config.alias);
    let expected = module
        .required_providers
        .get(provider)
        .into_iter()
        .flat_map(|required| &required.configuration_aliases);
    configured
        .chain(expected.map(|reference| &reference.alias))
        .filter_map(|alias| alias.as_deref())
}

fn check(cx: &mut Context<'_>) {
    let (loaded, project) = (cx.loaded, cx.program.project);
    let (module, program, graph) = (&loaded.module, cx.program, cx.graph());
    let used = (module.resources.values().flat_map(|resource| &resource.provider))
        .chain(module.imports.iter().flat_map(|import| &import.provider))
        .chain(
            module
                .calls
                .values()
                .flat_map(|call| call.providers.iter().flatten().map(|(_, given)| given)),
        );
    // Each is looked at once, where it is first used.
    let mut seen: FxHashSet<_> = module
        .providers
        .iter()
        .filter_map(|it| Some((&it.name.text, it.alias.as_deref()?)))
        .collect();
    let expected = module.required_providers.values().flat_map(|it| &it.configuration_aliases);
    seen.extend(expected.filter_map(|it| Some((&it.name, it.alias.as_deref()?))));
    for reference in used {
        let Some(alias) = reference.alias.as_deref() else { continue };
        if !seen.insert((&reference.name, alias)) {
            continue;
        }
        let nearest = suggest::nearest(alias, aliases(module, &reference.name));
        // Anywhere else, Terragrunt or a caller may supply the configuration.
        if !loaded.is_deployed() && nearest.is_none() {
            continue;
        }
        let help = match nearest {
            Some(nearest) => format!("did you mean `{}.{}`?", reference.name, nearest.name),
            None => {
                format!("add a `provider \"{}\"` block with `alias = \"{alias}\"`", reference.name)
            }
        };
        let message =
            format!("the module has no provider configuration `{}.{alias}`", reference.name);
        cx.report(
            Diagnostic::new(RuleId::UNDEFINED_REFERENCE, reference.span, message)
                .doubting_if(!loaded.is_deployed(), Doubt::SuppliedElsewhere)
                .help(help)
                .resting_on_absence(),
        );
    }

    for call in module.calls.values() {
        let Callee::Loaded(id) = loaded.callee(&call.name.text) else { continue };
        let callee = &project[*id].module;
        for expected in
            callee.required_providers.values().flat_map(|required| &required.configuration_aliases)
        {
            let Some(alias) = &expected.alias else { continue };
            let own = program.graph(*id).aliases.blocks(Some(alias));
            let passed = graph.aliases.passed(call, Some(alias));
            let is_own = own.iter().any(|config| config.name.text == expected.name);
            if !is_own && !passed.iter().any(|(inner, _)| inner.name == expected.name) {
                let message = format!(
                    "`module.{}` needs the provider configuration `{}.{alias}`",
                    call.name.text, expected.name
                );
                let missing = Diagnostic::new(RuleId::MISSING_ARGUMENT, call.header, message)
                    .declared_at(expected.span, "expected here");
                cx.report(
                    missing
                        .help(format!("add `providers = {{ {}.{alias} = ... }}`", expected.name))
                        .resting_on_absence(),
                );
            }
        }
    }
}
