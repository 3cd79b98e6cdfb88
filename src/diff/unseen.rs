//! Changes whose effect a comparison cannot see.

use rustc_hash::{FxHashMap, FxHashSet};

use super::address::Address;
use super::side::Pair;
use crate::diagnostic::Unchecked;

/// Each call that now fetches other code, or that passes other values to code which we lack. A
/// module that `init` has installed counts too, since both sides read that one copy.
pub(super) fn changed_calls(Pair { old, new, .. }: &Pair<'_>) -> Vec<Unchecked> {
    let (old_downloads, new_downloads) = (old.downloads(), new.downloads());
    let closed: FxHashSet<_> = old.closed_calls().map(|call| &call.address).collect();
    let calls: FxHashMap<_, _> =
        new.calls().map(|call| (Address::parse(&call.address), call)).collect();
    let changed = old.calls().filter_map(|before| {
        let former = Address::parse(&before.address);
        let address = new.moves.follow(former.clone());
        let after = calls.get(&address)?;
        let download = new_downloads.get(&address.block());
        let is_changed = old_downloads.get(&former.block()) != download
            || closed.contains(&before.address)
                && (before.type_name != after.type_name
                    || before.body.fingerprint() != after.body.fingerprint());
        let source = if download.is_some() { &after.type_name } else { &before.type_name };
        is_changed.then(|| Unchecked::ModuleNotFound { source: source.clone() })
    });
    changed.collect()
}
