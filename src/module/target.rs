//! The module or resource that an `import`, `moved` or `removed` block gives the address of.

use super::references::{is_key, is_static, parts};
use super::{Import, ResourceAddress};
use crate::address::{Address, Item, Key, KeyName};
use crate::schema::Kind;
use crate::syntax::{Expr, ExprKind, Name, Step, StepKind};

pub(crate) struct Target<'a> {
    /// The calls on the way, or to the module itself.
    pub calls: Vec<Level<'a>>,
    pub resource: Option<(ResourceAddress, Level<'a>)>,
}

/// The name of a call or a resource, and the key after it.
#[derive(Clone, Copy)]
pub(crate) struct Level<'a> {
    pub name: &'a Name,
    pub key: Option<&'a Step>,
}

impl Import {
    /// The block that it imports into, in whichever module.
    pub fn resource(&self) -> Option<ResourceAddress> {
        Some(Target::of(&self.to)?.resource?.0)
    }
}

impl Level<'_> {
    /// `None` where the key must be evaluated.
    pub fn constant_key(&self) -> Option<Key> {
        let Some(step) = self.key else { return Some(Key::None) };
        match &step.kind {
            StepKind::LegacyIndex(index) => Some(Key::Index((*index).try_into().ok()?)),
            StepKind::Index(key) if let ExprKind::Number(index) = &key.kind => {
                Some(Key::Index(index.to_i64()?.try_into().ok()?))
            }
            StepKind::Index(key) => Some(Key::Name(KeyName::plain(key.as_str()?.into()))),
            _ => None,
        }
    }
}

impl<'a> Target<'a> {
    pub fn of(reference: &'a Expr) -> Option<Self> {
        let (root, steps) = parts(reference)?;
        let mut levels = vec![Level { name: root, key: None }];
        for step in steps {
            match (step.attribute(), levels.last_mut()) {
                (Some(name), _) => levels.push(Level { name, key: None }),
                (None, Some(Level { key: key @ None, .. })) if is_key(step) => *key = Some(step),
                _ => return None,
            }
        }
        let (mut calls, mut rest) = (Vec::new(), levels.as_slice());
        while let [Level { name: word, key: None }, call, after @ ..] = rest
            && word.text == "module"
        {
            calls.push(*call);
            rest = after;
        }
        let Some((last, before)) = rest.split_last() else {
            return Some(Self { calls, resource: None });
        };
        let words = before.iter().map(|it| it.key.is_none().then_some(it.name.text.as_str()));
        let (kind, type_name) = match *words.collect::<Option<Vec<_>>>()? {
            ["resource", type_name] => (Kind::Resource, type_name),
            ["data", type_name] => (Kind::Data, type_name),
            [type_name] if !matches!(type_name, "data" | "var" | "local") => {
                (Kind::Resource, type_name)
            }
            _ => return None,
        };
        let address =
            ResourceAddress { kind, type_name: type_name.into(), name: last.name.text.clone() };
        Some(Self { calls, resource: Some((address, *last)) })
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level<'a>> {
        self.calls.iter().chain(self.resource.as_ref().map(|(_, level)| level))
    }

    pub fn has_keys(&self) -> bool {
        self.levels().any(|level| level.key.is_some())
    }

    /// From the module that the block is in. `None` unless every key is a constant.
    pub fn address(&self) -> Option<Address> {
        self.levels().all(|it| it.constant_key().is_some()).then(|| self.inside(&Address::ROOT))
    }

    /// In an instance of that module. A key that is not a constant stands for any.
    pub fn inside(&self, module: &Address) -> Address {
        let calls = self.calls.iter().map(|it| (Item::Call(it.name.text.clone()), it));
        let resource = self.resource.iter().map(|(it, level)| (Item::Resource(it.clone()), level));
        calls.chain(resource).fold(module.clone(), |above, (item, level)| {
            above.instance(item, level.constant_key().unwrap_or(Key::AnyName))
        })
    }

    pub(super) fn is_static(&self) -> bool {
        self.levels().filter_map(|level| level.key).all(is_static)
    }

    pub(super) fn is_managed(&self) -> bool {
        self.resource.as_ref().is_some_and(|(resource, _)| resource.kind == Kind::Resource)
    }
}
