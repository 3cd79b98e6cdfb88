//! Imports into an instance that a deployment lacks, and moves from one that it still has.

use rustc_hash::FxHashMap;

use crate::address::{Address, Key, KeyName};
use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::RuleId;
use crate::instances::{Evaluation, Instance};
use crate::module::Target;

pub(crate) const CHECK: Check =
    Check { ids: &[RuleId::INVALID_TARGET], looks_at: LooksAt::Deployment(check) };

fn unmasked(address: &Address) -> Address {
    address.with_keys(&|key| match key {
        Key::Name(name) => Key::Name(KeyName::plain(name.text.clone())),
        other => other.clone(),
    })
}

fn check(cx: &mut Context<'_>, evaluation: &Evaluation) {
    let module = cx.module;
    if !evaluation.follows_values || evaluation.reached_limit {
        return;
    }
    let keyed = |written| Some((written, Target::of(written).filter(Target::has_keys)?.address()?));
    let imports = module.imports.iter().filter(|it| it.repetition.attribute().is_none());
    let imports: Vec<_> = imports.filter_map(|it| keyed(&it.to)).collect();
    let moves: Vec<_> = module.moves.iter().filter_map(|it| keyed(&it.from)).collect();
    if imports.is_empty() && moves.is_empty() {
        return;
    }
    let mut by_block: FxHashMap<Address, Vec<&Instance>> = FxHashMap::default();
    let mut by_address = FxHashMap::default();
    for instance in &evaluation.instances {
        by_block.entry(instance.address.names()).or_default().push(instance);
        by_address.insert(unmasked(&instance.address), instance);
    }
    for (written, address) in imports {
        let Some(all @ [first, ..]) = by_block.get(&address.names()).map(Vec::as_slice) else {
            continue;
        };
        // A key of the wrong kind is reported from the text.
        let kinds = |it: &Address| {
            it.lineage().map(|it| std::mem::discriminant(it.key())).collect::<Vec<_>>()
        };
        if all.iter().all(|it| it.is_certain)
            && kinds(&first.address) == kinds(&address)
            && !by_address.contains_key(&address)
        {
            evaluation.need_whole();
            let found =
                cx.finding(written.span, "this imports into an instance that does not exist");
            cx.report(found.declared_at(first.body.header, "no instance of this has that address"));
        }
    }
    for (written, address) in moves {
        if let Some(instance) = by_address.get(&address).filter(|it| it.is_certain) {
            let found = cx.finding(written.span, "this is moved away, but still declared");
            cx.report(found.declared_at(instance.body.header, "declared here"));
        }
    }
}
