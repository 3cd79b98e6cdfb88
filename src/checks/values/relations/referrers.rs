//! The instances that refer to one, from an index that is made once for each binding.

use std::cell::{OnceCell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::place::Place;
use super::super::sight::Sight;
use super::super::world::World;
use super::links::{self, Link};
use super::scopes;
use crate::instances::Instance;
use crate::rule_files::{Author, Binding, vendors};
use crate::source::Str;
use crate::value::{InstanceId, Value};

#[derive(Default)]
pub(in super::super) struct Referrers {
    /// By the binding's place in memory, and the type that is referred to.
    indexes: RefCell<FxHashMap<(usize, Str), Index>>,
    /// The instances that code which we have not seen is given. `None` if that may be any.
    handed_over: OnceCell<Option<FxHashSet<InstanceId>>>,
}

#[derive(Default)]
struct Index {
    /// By the instance that is referred to: each that does so, and whether that is certain.
    by_target: FxHashMap<InstanceId, Vec<(InstanceId, bool)>>,
    has_unresolved: bool,
}

/// `None` if there may be others, and the rule needs them all.
pub(super) fn of<'a>(
    sight: &Sight<'a>,
    binding: &Binding,
    target: &Instance,
) -> Option<Vec<&'a Instance>> {
    let world = sight.world;
    // What is found under a call of unknown size then rests on more than the call's inputs.
    if target.is_certain && !sight.instance.address.module().is_certain() {
        world.evaluation.need_whole();
    }
    if !target.is_certain || (!binding.is_partial && may_have_unseen(sight, target)) {
        return None;
    }
    let key = (std::ptr::from_ref(binding).addr(), vendors::main_name(&target.type_name).into());
    let mut indexes = world.referrers.indexes.borrow_mut();
    let index = indexes.entry(key).or_insert_with(|| index(world, binding, target));
    let sure = index.by_target.get(&target.id).into_iter().flatten().map(|&(id, is_certain)| {
        let instance = world.evaluation.instance(id).filter(|_| is_certain)?;
        (binding.crosses_scopes || scopes::is_shared(world, instance, target)).then_some(instance)
    });
    match binding.is_partial {
        true => Some(sure.flatten().collect()),
        false => sure.collect::<Option<_>>().filter(|_| !index.has_unresolved),
    }
}

/// Whether code that was not evaluated may refer to it.
fn may_have_unseen(Sight { world, rule, .. }: &Sight<'_>, target: &Instance) -> bool {
    let handed_over = world.referrers.handed_over.get_or_init(|| handed_over(world));
    let root = &world.project[world.top];
    // A library's callers may add what goes with its outputs.
    let is_library = root.module.backend.is_none()
        && root.lock_file.is_none()
        && !root.module.outputs.is_empty();
    handed_over.as_ref().is_none_or(|all| all.contains(&target.id))
        || (is_library && rule.author == Author::Terravet)
}

/// `like` has the type that is referred to.
fn index(world: &World<'_>, binding: &Binding, like: &Instance) -> Index {
    let (mut index, type_name) = (Index::default(), vendors::main_name(&like.type_name));
    let is_like =
        |it: &Instance| it.kind == like.kind && vendors::main_name(&it.type_name) == type_name;
    for source in
        world.evaluation.instances.iter().filter(|it| binding.covers(it.kind, &it.type_name))
    {
        for path in &binding.paths {
            links::each_value(
                Place::of(source),
                &path.path,
                &mut |link, value| match links::resolve(world, value, is_like) {
                    Link::To(target) => {
                        let all = index.by_target.entry(target.id).or_default();
                        if all.last().is_none_or(|last| last.0 != source.id) {
                            all.push((source.id, source.is_certain && link.is_certain));
                        }
                    }
                    Link::Elsewhere => {}
                    Link::Unresolved => index.has_unresolved = true,
                },
            );
        }
    }
    index
}

fn handed_over(world: &World<'_>) -> Option<FxHashSet<InstanceId>> {
    let World { evaluation, project, .. } = world;
    let is_whole = project.tree(world.top).into_iter().all(|id| !project[id].is_incomplete);
    if !evaluation.follows_values || evaluation.reached_limit || !is_whole {
        return None;
    }
    let followed: FxHashSet<_> = evaluation.followed.iter().map(|(id, name)| (*id, name)).collect();
    let is_closed = |it: &&Instance| {
        world.call(it).is_some_and(|(caller, call)| !followed.contains(&(caller, &call.name.text)))
    };
    let arguments =
        evaluation.instances.iter().filter(is_closed).flat_map(|it| &it.body.attributes);
    let mut pending: Vec<Value> = arguments.map(|argument| argument.value.clone()).collect();
    let read = RefCell::new(FxHashSet::default());
    while let Some(value) = pending.pop() {
        value
            .origin
            .find_source(&|id, _| read.borrow_mut().insert(id).then_some(()).and(None::<()>));
        read.borrow_mut().extend(value.as_unknown().into_iter().flat_map(|_| value.reads()));
        pending.extend(value.children());
    }
    Some(read.into_inner())
}
