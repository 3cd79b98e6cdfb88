//! Blocks without which a provider cannot be configured, though its schema does not say so.

use crate::address::Item;
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Message, Need, Owner, RuleId};
use crate::instances::{Arguments, Configuration, Evaluation, Instance};
use crate::project::source_of;
use crate::rule_files::vendors;
use crate::schema::{Kind, ProviderSource};
use crate::suggest;

pub(crate) const CHECK: Check =
    Check { ids: &[RuleId::MISSING_ARGUMENT], looks_at: LooksAt::Deployment(check) };

fn is_empty(body: &Arguments) -> bool {
    body.attributes.is_empty() && body.blocks.is_empty()
}

fn check(cx: &mut Context<'_>, evaluation: &Evaluation) {
    let mut unconfigured = Vec::new();
    for instance in &evaluation.instances {
        let Some(source) = instance.provider.as_ref().map(|it| &it.source) else { continue };
        let Some(needed) = vendors::needed_block(source) else { continue };
        if instance.kind == Kind::Provider {
            in_block(cx, evaluation, instance, needed);
        } else if matches!(instance.configuration, Some(Configuration::Implied(_)))
            && !unconfigured.contains(&source)
        {
            unconfigured.push(source);
            let earlier = cx.found.len();
            without_block(cx, instance, source, needed);
            if cx.found.len() > earlier {
                evaluation.need_whole();
            }
        }
    }
}

fn is_called(cx: &Context<'_>) -> bool {
    let mut callees = cx.program.project.modules.iter().flat_map(|it| it.loaded_callees());
    callees.any(|id| cx.program.project[id].folder == cx.loaded.folder)
}

fn in_block(cx: &mut Context<'_>, evaluation: &Evaluation, provider: &Instance, needed: &str) {
    let Instance { body, address, type_name, .. } = provider;
    let mut names =
        (body.blocks.iter().map(|it| &it.name)).chain(body.attributes.iter().map(|it| &it.name));
    if names.any(|name| name == needed || suggest::nearest(name, [needed]).is_some()) {
        return;
    }
    // Elsewhere, an empty block stands for the caller's configuration.
    let is_used = || {
        evaluation.need_whole();
        let own = Some(Configuration::Block(address.clone()));
        evaluation.instances.iter().any(|it| it.configuration == own)
    };
    let is_roots = || address.module().is_root() && cx.loaded.is_deployed() && !is_called(cx);
    if is_empty(body) && !(is_roots() && is_used()) {
        return;
    }
    let message = Message::lacks(Owner::Named(type_name.clone()), Need::Block(needed.into()));
    let mut found = cx.finding(body.header, message).lacking([needed]).address(address.clone());
    found.rests_on_absence = is_empty(body);
    cx.report(found);
}

fn without_block(cx: &mut Context<'_>, user: &Instance, source: &ProviderSource, needed: &str) {
    // A library may well have a lock file, but it has no backend.
    if cx.module.backend.is_none() || is_called(cx) {
        return;
    }
    let mut required = cx.module.required_providers.values();
    let required = required.find(|it| source_of(cx.loaded, &it.name.text) == *source);
    let own = cx.module.resources.values().filter(|it| {
        it.provider.as_ref().is_none_or(|chosen| chosen.alias.is_none())
            && source_of(cx.loaded, crate::project::provider_name(it)) == *source
    });
    let call = || match user.address.lineage().last()?.item()? {
        Item::Call(name) => Some(cx.module.calls.get(name)?.header),
        _ => None,
    };
    let Some(span) = own.map(|it| it.header).next().or_else(call) else { return };
    let name = required.map_or(source.name(), |it| &it.name.text);
    let message = format!(
        "`{source}` needs a `provider` block with `{needed}`, and the root module has none"
    );
    let mut found = cx
        .finding(span, message)
        .help(format!("add a `provider \"{name}\"` block that holds `{needed} {{}}`"));
    if let Some(required) = required {
        found = found.declared_at(required.name.span, "required here");
    }
    cx.report(found.resting_on_absence());
}
