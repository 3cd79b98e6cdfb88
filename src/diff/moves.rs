//! `moved` and `removed` blocks: where an old address is now, and whether it is let go unharmed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::addresses::Addresses;
use crate::address::{Address, Key};
use crate::instances::Inventory;
use crate::module::Target;
use crate::project::Project;
use crate::source::Str;
use crate::syntax::Expr;

#[derive(Default)]
pub(super) struct Moves {
    moves: Vec<(Address, Address)>,
    /// The positions of those that start from each address.
    by_origin: FxHashMap<Address, Vec<usize>>,
    origins: Addresses,
    /// The blocks at either end of one.
    blocks: FxHashSet<Address>,
    /// Without keys.
    forgotten: Addresses,
}

impl Moves {
    pub fn of(project: &Project<'_>, inventory: &Inventory) -> Self {
        let mut all = Self::default();
        for (address, id) in &inventory.modules {
            let (module, named) = (&project[*id].module, |expr| written(address, expr));
            all.moves
                .extend(module.moves.iter().filter_map(|it| named(&it.from).zip(named(&it.to))));
            let kept = module.removals.iter().filter(|removed| !removed.destroys);
            let kept = kept.filter_map(|removed| named(&removed.from));
            kept.for_each(|address| all.forgotten.insert(&address.names()));
        }
        for (index, (from, to)) in all.moves.iter().enumerate() {
            all.by_origin.entry(from.clone()).or_default().push(index);
            all.origins.insert(from);
            all.blocks.extend([from.block(), to.block()]);
        }
        all
    }

    pub fn mask(&mut self, secret_keys: &[Str]) {
        self.moves.iter_mut().for_each(|(_, to)| *to = to.masking(secret_keys));
    }

    /// Moves may be chained, and each applies at most once.
    pub fn follow(&self, address: &Address) -> Address {
        let (mut address, mut taken) = (address.clone(), FxHashSet::default());
        loop {
            let Some((index, moved)) = self.next_move(&address, &taken) else { return address };
            address = moved;
            taken.insert(index);
        }
    }

    /// The move that names the address most closely, and where that takes it.
    fn next_move(&self, address: &Address, taken: &FxHashSet<usize>) -> Option<(usize, Address)> {
        let untaken = |from: &Address| {
            let indexes = self.by_origin.get(from).into_iter().flatten();
            let indexes = indexes.filter(|index| !taken.contains(*index));
            indexes.filter_map(|&index| Some((index, &self.moves.get(index)?.1)))
        };
        address.lineage().filter(|_| !self.moves.is_empty()).find_map(|part| {
            let of_block = || {
                // With a key at either end, it moves one instance and not the whole block.
                let (index, to) = untaken(&part.block()).find(|(_, to)| !to.has_key())?;
                Some((index, to.with_key(part.key().clone())))
            };
            let exact = untaken(part).next().map(|(index, to)| (index, to.clone()));
            let (index, to) = exact.or_else(of_block)?;
            Some((index, address.rebased(part, &to)))
        })
    }

    /// Terraform adds or drops `[0]` unasked only where no move takes the resource or names it.
    pub fn may_be_implied(&self, former: &Address) -> bool {
        self.follow(former) == *former && !self.blocks.contains(&former.block())
    }

    /// Whether a move names one instance of a block whose instances are unknown.
    pub fn may_apply_to(&self, address: &Address) -> bool {
        !address.is_certain() && self.origins.may_cover(address)
    }

    /// Whether something inside this module instance is moved out of it.
    pub fn reach_into(&self, module: &Address) -> bool {
        self.origins.may_lie_in(module)
    }

    pub fn forgets(&self, address: &Address) -> bool {
        !self.forgotten.is_empty() && self.forgotten.may_cover(&address.names())
    }
}

/// Terraform moves a resource between no key and `[0]` unasked, so the two are one address.
pub(super) fn canonical(address: &Address) -> Address {
    if *address.key() == Key::Index(0) { address.block() } else { address.clone() }
}

/// What a `moved`, `removed` or `import` block names inside an instance of its module.
pub(super) fn written(module: &Address, expr: &Expr) -> Option<Address> {
    Some(Target::of(expr)?.inside(module))
}
