//! One evaluated side of a comparison, and the two matched by address.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::addresses::Addresses;
use super::moves::{self, Moves, canonical};
use crate::address::{Address, Item, Key};
use crate::instances::{self, Arguments, Declared, Evaluation, Instance, Overrule};
use crate::module::{ModuleSource, Resource};
use crate::project::{Callee, Deployment, LoadedModule, Node, Program, Providers};
use crate::schema::Kind;
use crate::secrets::Secrets;

use crate::value::{InstanceId, Value};
use crate::version::Constraints;

pub(super) struct Side<'a> {
    pub program: &'a Program<'a>,
    pub deployment: &'a Deployment,
    pub evaluation: Evaluation,
    pub moves: Moves,
}

/// An instance of a managed resource.
#[derive(Clone)]
pub(super) struct Managed<'a> {
    pub instance: &'a Instance,
    pub declaration: &'a Resource,
    pub triggers: &'a [Value],
    /// In the newer side's terms.
    pub address: Address,
}

impl<'a> Side<'a> {
    /// The older side is given the newer one's moves, so that an unknown read from a resource
    /// stays the same when the resource is renamed.
    pub fn evaluate(
        program: &'a Program<'a>,
        secrets: &Secrets,
        deployment: &'a Deployment,
        later_moves: Option<&Moves>,
    ) -> Self {
        Self::overruled(program, secrets, deployment, later_moves, None)
    }

    pub fn overruled(
        program: &'a Program<'a>,
        secrets: &Secrets,
        deployment: &'a Deployment,
        later_moves: Option<&Moves>,
        overrule: Option<Overrule<'_>>,
    ) -> Self {
        let respell = |address: &Address| {
            let moved = later_moves.map_or_else(|| address.clone(), |moves| moves.follow(address));
            canonical(&moved).with_keys(&|key| if key.is_known() { key.clone() } else { Key::None })
        };
        let lock_file = deployment.lock_file.as_deref();
        let providers = &Providers::locked_by(program.project, deployment.root, lock_file);
        let tree = instances::Tree { program, providers, secrets };
        let evaluation = instances::evaluate_to_compare(tree, deployment, &respell, overrule);
        Self {
            program,
            deployment,
            moves: Moves::of(program.project, &evaluation.inventory),
            evaluation,
        }
    }

    pub fn root(&self) -> &'a LoadedModule {
        &self.program.project[self.deployment.root]
    }

    /// The root and all that it calls, with instances or without.
    pub fn modules(&self) -> impl Iterator<Item = &'a LoadedModule> + use<'a> {
        let project = self.program.project;
        project.tree(self.deployment.root).into_iter().map(move |id| &project[id])
    }

    /// The arguments of the `provider` block that serves an instance.
    pub fn provider_settings(&self, instance: &Instance) -> Option<&Arguments> {
        self.evaluation.settings_of(instance.configuration.as_ref()?)
    }

    pub fn node(&self, declared: &Declared) -> Node<'a> {
        self.program.graph(declared.module).nodes[declared.node]
    }

    /// The block of a resource, whether or not the module that holds it has this instance.
    pub fn declaration(&self, address: &Address) -> Option<&'a Resource> {
        let mut calls: Vec<_> = address.module().lineage().filter_map(Address::item).collect();
        let mut loaded = self.root();
        while let Some(Item::Call(name)) = calls.pop() {
            let Callee::Loaded(id) = loaded.callee(name) else { return None };
            loaded = &self.program.project[*id];
        }
        let Item::Resource(it) = address.item()? else { return None };
        loaded.module.resource(it.kind, &it.type_name, &it.name)
    }

    pub fn managed(&self, follow: impl Fn(&Address) -> Address) -> Vec<Managed<'_>> {
        let mut all = Vec::new();
        for declared in &self.evaluation.inventory.blocks {
            let Node::Resource(declaration) = self.node(declared) else { continue };
            let instances = declared
                .instances
                .iter()
                .filter_map(|(id, triggers)| Some((self.evaluation.instance(*id)?, triggers)));
            for (instance, triggers) in
                instances.filter(|(instance, _)| instance.kind == Kind::Resource)
            {
                all.push(Managed {
                    instance,
                    declaration,
                    triggers,
                    address: follow(&instance.address),
                });
            }
        }
        all
    }

    /// The module instances with a file that could not be read in full.
    pub fn incomplete_modules(&self) -> impl Iterator<Item = Address> {
        let modules = self.evaluation.inventory.modules.iter();
        modules
            .filter(|(_, module)| self.program.project[*module].is_incomplete)
            .map(|(address, _)| address.clone())
    }

    /// What each `module` block fetches, by its address. Local calls fetch nothing.
    pub fn downloads(&self) -> FxHashMap<Address, (&'a ModuleSource, Option<&'a Constraints>)> {
        let download = |declared: &Declared| match self.node(declared) {
            Node::Call(call) if !matches!(call.source, ModuleSource::Local(_)) => {
                let version = call.version.as_ref().map(|(allowed, _)| allowed);
                Some((declared.address.clone(), (&call.source, version)))
            }
            _ => None,
        };
        self.evaluation.inventory.blocks.iter().filter_map(download).collect()
    }

    pub fn calls(&self) -> impl Iterator<Item = &Instance> {
        self.evaluation.instances.iter().filter(|instance| instance.kind == Kind::Module)
    }

    /// The calls whose insides we cannot see.
    pub fn closed_calls(&self) -> impl Iterator<Item = &Instance> {
        let open: FxHashSet<_> =
            self.evaluation.inventory.modules.iter().map(|(address, _)| address).collect();
        self.calls().filter(move |call| !open.contains(&call.address))
    }
}

/// A key that is secret anywhere on either side is masked everywhere, and by one number.
pub(super) fn mask_alike<const N: usize>(sides: [&mut Side<'_>; N]) {
    let instances = sides.iter().flat_map(|side| &side.evaluation.instances);
    let keys: BTreeSet<_> = instances.flat_map(|it| it.address.secret_keys()).cloned().collect();
    let keys: Vec<_> = keys.into_iter().collect();
    for side in sides.into_iter().filter(|_| !keys.is_empty()) {
        side.moves.mask(&keys);
        for instance in &mut side.evaluation.instances {
            instance.address = instance.address.masking(&keys);
        }
    }
}

pub(super) struct Pair<'a> {
    pub old: &'a Side<'a>,
    pub new: &'a Side<'a>,
    pub kept: Vec<(Managed<'a>, Managed<'a>)>,
    pub gone: Vec<Managed<'a>>,
    pub added: Vec<Managed<'a>>,
    /// Those of `added` that stand for unknown instances.
    uncertain: Addresses,
}

fn uncertain(all: &[Managed<'_>]) -> Addresses {
    all.iter().map(|it| &it.address).filter(|address| !address.is_certain()).collect()
}

impl<'a> Pair<'a> {
    pub fn new(old: &'a Side<'a>, new: &'a Side<'a>) -> Self {
        let mut unmatched: Vec<_> = new.managed(Address::clone).into_iter().map(Some).collect();
        let positions: FxHashMap<_, _> = unmatched
            .iter()
            .flatten()
            .enumerate()
            .map(|(at, after)| (canonical(&after.address), (at, after.address.clone())))
            .collect();
        let (mut kept, mut gone) = (Vec::new(), Vec::new());
        for before in old.managed(|address| new.moves.follow(address)) {
            let position = positions.get(&canonical(&before.address)).filter(|(_, address)| {
                *address == before.address || new.moves.may_be_implied(&before.instance.address)
            });
            match position.and_then(|(at, _)| unmatched[*at].take()) {
                Some(after) => kept.push((before, after)),
                None => gone.push(before),
            }
        }
        // What a broken file declares looks absent, and what reads it looks changed.
        let broken: Addresses = old.incomplete_modules().chain(new.incomplete_modules()).collect();
        let is_sound = |managed: &Managed<'_>| !broken.may_cover(&managed.address);
        kept.retain(|(_, after)| is_sound(after));
        gone.retain(is_sound);
        let added: Vec<_> = unmatched.into_iter().flatten().filter(is_sound).collect();
        Self { old, new, kept, gone, uncertain: uncertain(&added), added }
    }

    /// Whether an instance that is gone may live on under a key that we do not know.
    pub fn may_be_added(&self, gone: &Address) -> bool {
        self.uncertain.may_cover(gone)
    }

    /// The instances that are sure to be created, so that all that they compute is unknown.
    pub fn created(&self) -> impl Iterator<Item = InstanceId> {
        let doubtful = uncertain(&self.gone);

        let mut imported = FxHashSet::default();
        for (address, module) in &self.new.evaluation.inventory.modules {
            for import in &self.new.program.project[*module].module.imports {
                imported.extend(moves::written(address, &import.to).map(|it| it.names()));
            }
        }
        let is_imported = move |added: &Managed<'_>| {
            !imported.is_empty() && imported.contains(&added.address.names())
        };
        let sure = self.added.iter().filter(move |added| {
            !is_imported(added) && added.address.is_certain() && !doubtful.may_cover(&added.address)
        });
        sure.map(|added| added.instance.id)
    }
}
