//! A set of addresses, asked what one of them could turn out to be once unknown keys are known.

use rustc_hash::FxHashMap;

use crate::address::{Address, Item, Key};

/// A tree, from the root module down.
#[derive(Default)]
pub(super) struct Addresses {
    is_member: bool,
    below: FxHashMap<Item, FxHashMap<Key, Self>>,
}

impl Addresses {
    pub fn insert(&mut self, address: &Address) {
        let node = address.steps().into_iter().fold(self, |node, (item, key)| {
            node.below.entry(item.clone()).or_default().entry(key.clone()).or_default()
        });
        node.is_member = true;
    }

    pub fn is_empty(&self) -> bool {
        !self.is_member && self.below.is_empty()
    }

    /// Whether one of them may be this address, or hold it.
    pub fn may_cover(&self, address: &Address) -> bool {
        self.any(address, |node, _| node.is_member)
    }

    /// Whether one of them may be this address.
    pub fn may_include(&self, address: &Address) -> bool {
        self.any(address, |node, is_end| is_end && node.is_member)
    }

    /// Whether one of them may be this address, or lie in it.
    pub fn may_lie_in(&self, address: &Address) -> bool {
        self.any(address, |_, is_end| is_end)
    }

    fn any(&self, address: &Address, is_found: fn(&Self, bool) -> bool) -> bool {
        !self.is_empty() && self.search(&address.steps(), is_found)
    }

    fn search(&self, steps: &[(&Item, &Key)], is_found: fn(&Self, bool) -> bool) -> bool {
        if is_found(self, steps.is_empty()) {
            return true;
        }
        let Some((&(item, key), rest)) = steps.split_first() else { return false };
        let Some(by_key) = self.below.get(item) else { return false };
        let leads_on =
            |(own, node): (&Key, &Self)| own.may_equal(key) && node.search(rest, is_found);
        if !key.is_known() {
            return by_key.iter().any(leads_on);
        }
        let keys = [key, &Key::AnyIndex, &Key::AnyName];
        keys.into_iter().filter_map(|it| by_key.get_key_value(it)).any(leads_on)
    }
}

impl<A: std::borrow::Borrow<Address>> FromIterator<A> for Addresses {
    fn from_iter<I: IntoIterator<Item = A>>(addresses: I) -> Self {
        let mut all = Self::default();
        addresses.into_iter().for_each(|address| all.insert(address.borrow()));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::address::KeyName;

    fn may_cover(outer: &Address, inner: &Address) -> bool {
        let (outer, inner) = (outer.steps(), inner.steps());
        outer.len() <= inner.len()
            && outer.iter().zip(inner).all(|(a, b)| a.0 == b.0 && a.1.may_equal(b.1))
    }

    #[test]
    fn it_answers_as_each_address_would() {
        let name = Key::Name(KeyName::plain("k".into()));
        let keys = [Key::None, Key::Index(0), Key::Index(1), name, Key::AnyIndex, Key::AnyName];
        let inside = |module: &Address| -> Vec<_> {
            let calls = ["a", "b"].map(|name| module.child(Item::Call(name.into())));
            calls.iter().flat_map(|it| keys.iter().map(|key| it.with_key(key.clone()))).collect()
        };
        let mut all = inside(&Address::ROOT);
        all.extend(all.clone().iter().flat_map(inside).chain([Address::ROOT]));
        for members in all.chunks(1).chain(all.chunks(5)) {
            let set: Addresses = members.iter().collect();
            for asked in &all {
                let covering = || members.iter().filter(|it| may_cover(it, asked));
                let expected = (
                    covering().next().is_some(),
                    covering().any(|it| may_cover(asked, it)),
                    members.iter().any(|it| may_cover(asked, it)),
                );
                let found = (set.may_cover(asked), set.may_include(asked), set.may_lie_in(asked));
                assert_eq!(found, expected, "{members:?} {asked}");
            }
        }
    }
}
