//! `moved`, `removed` and `import` blocks.

use super::decoder::{Decoder, invalid};

use super::{Import, Moved, Removed, Repetition, Target};
use crate::address::Address;
use crate::diagnostic::{Diagnostic, Message, Need, Owner, RuleId};
use crate::syntax::{Block, Body, Expr};

fn constant_address(reference: &Expr) -> Option<Address> {
    Target::of(reference)?.address()
}

impl Decoder<'_> {
    fn target<'b>(
        &mut self,
        body: &'b Body,
        name: &str,
        wanted: &str,
        fits: impl Fn(&Target<'_>) -> bool,
    ) -> Option<(Expr, Target<'b>)> {
        let written = &body.attribute(name)?.value;
        let target = Target::of(written).filter(fits);
        if target.is_none() {
            let help = "write the address without quotes, as in `module.net.aws_vpc.main`";
            self.refuse(written, format!("`{name}` must be the address of {wanted}"), help);
        }
        Some((written.clone(), target?))
    }

    pub(super) fn moved(&mut self, block: &Block) {
        let wanted = "a resource or a module, with constant keys";
        let ends =
            ["from", "to"].map(|end| self.target(&block.body, end, wanted, |t| t.is_static()));
        let [Some((from, source)), Some((to, destination))] = ends else {
            return;
        };
        if source.resource.is_some() != destination.resource.is_some() {
            let message = "`from` and `to` must both be resources, or both be modules";
            return self.report(invalid(to.span, message).label(from.span, "moved from here"));
        }
        if constant_address(&from).is_some_and(|from| Some(from) == constant_address(&to)) {
            return self.report(invalid(to.span, "`from` and `to` are the same address"));
        }
        self.module.moves.push(Moved { from, to });
    }

    pub(super) fn removed(&mut self, block: &Block) {
        let fits = |t: &Target<'_>| !t.has_keys() && (t.is_managed() || t.resource.is_none());
        let from =
            self.target(&block.body, "from", "a whole resource or module, with no key", fits);
        let lifecycle = block.body.blocks_named("lifecycle").next();
        let destroys =
            lifecycle.and_then(|block| self.flag(&block.body, "destroy")).unwrap_or(true);
        let provisioning = self.provisioning(&block.body);
        for provisioner in block.body.blocks_named("provisioner") {
            if provisioner.body.attribute("when").is_none() {
                let message = "a `removed` block takes only destroy-time provisioners";
                self.report_lack(invalid(provisioner.header, message).help("add `when = destroy`"));
            }
        }
        let removed = from.map(|(from, _)| Removed { from, destroys, provisioning });
        self.module.removals.extend(removed);
    }

    pub(super) fn import(&mut self, block: &Block) {
        let body = &block.body;
        let (id, identity) = (body.attribute("id"), body.attribute("identity"));
        match (id, identity) {
            (Some(id), Some(identity)) => {
                let finding = invalid(identity.name.span, "`identity` cannot be used with `id`");
                self.report(finding.label(id.name.span, "also set here"));
            }
            (None, None) => {
                let need = Need::Other("`id` or `identity`");
                let message = Message::lacks(Owner::Block("import".into()), need);
                self.report_lack(Diagnostic::new(RuleId::MISSING_ARGUMENT, block.header, message));
            }
            _ => {}
        }
        let provider = self.provider_argument(body);
        let Some((to, target)) = self.target(body, "to", "a resource", |t| t.is_managed()) else {
            return;
        };
        if let Some(provider) = provider.as_ref().filter(|_| !target.calls.is_empty()) {
            let message = "an import into a module cannot choose its provider";
            let help = "pass the provider with the `providers` argument of the module";
            self.report(invalid(provider.span, message).help(help));
        }
        let for_each = body.attribute("for_each").cloned();
        if let Some(address) = constant_address(&to).filter(|_| for_each.is_none()) {
            self.is_first(format!("the import of `{address}`"), to.span);
        }
        let repetition = for_each.map_or(Repetition::Single, Repetition::ForEach);
        let id = id.or(identity).cloned();
        self.module.imports.push(Import { header: block.header, to, id, repetition, provider });
    }

    /// Compares the providers that imports name with those of their resources.
    pub(super) fn compare_imports(&mut self) {
        let module = &self.module;
        let resource = |target: &Target<'_>| {
            module.resources.get(&target.resource.as_ref().filter(|_| target.calls.is_empty())?.0)
        };
        let imports = module.imports.iter().filter_map(|import| {
            let (chosen, declared) =
                (import.provider.as_ref()?, resource(&Target::of(&import.to)?)?);
            let own = declared.provider.as_ref();
            own.is_none_or(|own| (&own.name, &own.alias) != (&chosen.name, &chosen.alias)).then(
                || {
                    invalid(
                        chosen.span,
                        "an import cannot name another provider than its resource does",
                    )
                    .label(declared.header, "the resource")
                    .help("set `provider` in the resource alone")
                },
            )
        });
        let findings: Vec<_> = imports.collect();
        findings.into_iter().for_each(|finding| self.report(finding));
    }
}
