//! The instances that the newer side has no address for.

use rustc_hash::FxHashMap;

use super::address::Address;
use super::side::{Managed, Pair};
use super::values::Change;
use super::{Changes, wording};
use crate::diagnostic::{Diagnostic, RuleId, Unchecked};
use crate::eval::{Declared, Instance};
use crate::project::Node;
use crate::schema::Kind;

struct Newer<'a> {
    pair: &'a Pair<'a>,
    blocks: FxHashMap<Address, &'a Declared>,
    /// Places where an old address may live on unseen.
    blind_spots: Vec<Address>,
}

pub(super) fn find(pair: &Pair<'_>, changes: &mut Changes) {
    let newer = Newer::new(pair);
    let mut renamed = Renamed::new(pair);
    for gone in pair.gone.iter().filter(|gone| newer.surely_lacks(&gone.address)) {
        let former = Address::parse(&gone.instance.address);
        let (diagnostic, block) =
            newer.explain(&gone.address, gone.instance, &wording::subject(gone, &former));
        let diagnostic = renamed.suggest(diagnostic, gone, block.is_some());
        // `prevent_destroy` goes with its block, so it guards only instances of one that stays.
        let guard = block.and_then(|node| {
            if let Node::Resource(resource) = node {
                resource.lifecycle.prevent_destroy
            } else {
                None
            }
        });
        changes.diagnostics.push(
            wording::protected(diagnostic, guard, Change::Certain).address(former.to_string()),
        );
    }
    let calls =
        pair.new.evaluation.instances.iter().filter(|instance| instance.kind == Kind::Module);
    let calls: FxHashMap<_, _> = calls.map(|call| (Address::parse(&call.address), call)).collect();
    for call in pair.old.closed_calls() {
        let former = Address::parse(&call.address);
        let address = pair.new.moves.follow(former.clone());
        match calls.get(&address) {
            Some(now)
                if now.type_name == call.type_name
                    && now.body.fingerprint() == call.body.fingerprint() => {}
            Some(_) => {
                changes.unchecked.push(Unchecked::ModuleNotFound { source: call.type_name.clone() })
            }
            None if newer.surely_lacks(&address)
                && !calls
                    .keys()
                    .any(|now| now.names() == address.names() && now.may_cover(&address))
                && !pair.new.moves.reach_into(&address) =>
            {
                let (diagnostic, _) =
                    newer.explain(&address, call, &format!("everything in `{former}`"));
                changes.diagnostics.push(diagnostic.address(former.to_string()));
            }
            None => {}
        }
    }
}

impl<'a> Newer<'a> {
    fn new(pair: &'a Pair<'a>) -> Self {
        let (side, inventory) = (pair.new, &pair.new.evaluation.inventory);
        let unseen = side
            .incomplete_modules()
            .chain(side.closed_calls().map(|call| Address::parse(&call.address)));
        Self {
            pair,
            blocks: inventory
                .blocks
                .iter()
                .map(|declared| (Address::parse(&declared.address), declared))
                .collect(),
            blind_spots: unseen
                .chain(
                    pair.added
                        .iter()
                        .map(|added| added.address.clone())
                        .filter(|address| !address.is_certain()),
                )
                .collect(),
        }
    }

    fn surely_lacks(&self, address: &Address) -> bool {
        let moves = &self.pair.new.moves;
        let may_be_among_known = !address.is_certain()
            && self.pair.added.iter().any(|added| added.address.may_cover(address));
        !moves.forgets(address)
            && !moves.may_apply_to(address)
            && !may_be_among_known
            && !self.blind_spots.iter().any(|spot| spot.may_cover(address))
    }

    /// The finding, placed on what the edit changed, and the instance's own block if it remains.
    fn explain(
        &self,
        address: &Address,
        old: &Instance,
        subject: &str,
    ) -> (Diagnostic, Option<Node<'a>>) {
        let verb = if address.is_certain() {
            "will be destroyed"
        } else {
            "will be destroyed, if it exists"
        };
        let finding = |span, reason: String| {
            Diagnostic::warning(
                RuleId::DESTROYS_RESOURCE,
                span,
                format!("{subject} {verb}: {reason}"),
            )
        };
        // The innermost block on the way to it that is still there.
        let ways = (1..=address.0.len()).rev().map(|length| Address(address.0[..length].to_vec()));
        let (way, declared) =
            match ways.filter_map(|way| Some((way.clone(), *self.blocks.get(&way)?))).next() {
                Some(found) => found,
                None => return (self.removed(address, old, finding), None),
            };
        let node = self.pair.new.node(declared);
        let is_own = way == address.block();
        let instance = Address(
            address
                .0
                .iter()
                .take(
                    way.0.len()
                        + usize::from(address.0.get(way.0.len()).is_some_and(|part| part.is_key())),
                )
                .cloned()
                .collect(),
        );
        let modules = &self.pair.new.evaluation.inventory.modules;
        if !is_own && modules.iter().any(|(prefix, _)| Address::parse(prefix) == instance) {
            return (self.removed(address, old, finding), None);
        }
        let diagnostic = match (&declared.size, node) {
            (Some((size, span)), _) => {
                size.blame(finding(*span, format!("`{node}` no longer has that instance")))
            }
            (None, Node::Resource(resource)) => {
                finding(resource.header, format!("`{node}` is no longer repeated"))
            }
            (None, Node::Call(call)) => {
                finding(call.header, format!("`{node}` is no longer repeated"))
            }
            (None, _) => self.removed(address, old, finding),
        };
        (diagnostic, is_own.then_some(node))
    }

    /// Placed in the old text, on the outermost block that is gone.
    fn removed(
        &self,
        address: &Address,
        old: &Instance,
        finding: impl Fn(crate::source::Span, String) -> Diagnostic,
    ) -> Diagnostic {
        let former = Address::parse(&old.address);
        let is_removed_call = |call: &&Instance| {
            let call_address = Address::parse(&call.address);
            call.kind == Kind::Module
                && former.0.starts_with(&call_address.0)
                && !self.blocks.contains_key(&self.pair.new.moves.follow(call_address).block())
        };
        let call = self
            .pair
            .old
            .evaluation
            .instances
            .iter()
            .filter(|call| old.address.starts_with(call.address.as_str()))
            .find(is_removed_call);
        let (span, reason) = match call {
            Some(call) => (call.body.header, "the module call is gone"),
            None => (old.body.header, "its block is gone"),
        };
        let help = format!(
            "to keep it without managing it, add `removed {{ from = {} }}` with `lifecycle {{ destroy = false }}`",
            address.names()
        );
        finding(span, reason.to_owned()).caption("as it was before the change").help(help)
    }
}

/// New instances that look just like one that is gone.
struct Renamed<'a> {
    candidates: FxHashMap<(&'a str, u64), Vec<&'a Managed<'a>>>,
}

impl<'a> Renamed<'a> {
    fn new(pair: &'a Pair<'a>) -> Self {
        let mut candidates: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for added in pair.added.iter().rev() {
            candidates
                .entry((added.instance.type_name.as_str(), added.instance.body.fingerprint()))
                .or_default()
                .push(added);
        }
        Self { candidates }
    }

    fn suggest(
        &mut self,
        mut diagnostic: Diagnostic,
        gone: &'a Managed<'a>,
        has_block: bool,
    ) -> Diagnostic {
        let alike = self
            .candidates
            .get_mut(&(gone.instance.type_name.as_str(), gone.instance.body.fingerprint()));
        let Some(twin) = alike.and_then(Vec::pop) else { return diagnostic };
        if !has_block {
            let former = std::mem::replace(&mut diagnostic.span, twin.instance.body.header);
            diagnostic = diagnostic
                .caption("this has the same arguments")
                .label(former, "before the change");
        }
        diagnostic.help = Some(format!(
            "if it is only renamed, add this to the root module:\nmoved {{\n  from = {}\n  to   = {}\n}}",
            gone.address, twin.address
        ));
        diagnostic
    }
}
