//! Addresses, such as `module.network["eu"].aws_subnet.private[0]`. Two are equal by their real
//! keys, and printing one masks the keys that are secret.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use crate::source::Str;

/// What a schema describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Resource,
    Data,
    Ephemeral,
    /// A `provider` block. Its type name is the last part of the source address.
    Provider,
    /// A module call. Its type name is the module's source.
    Module,
}

/// A resource block within its module.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ResourceAddress {
    /// `Resource`, `Data` or `Ephemeral`.
    pub kind: Kind,
    pub type_name: Str,
    pub name: Str,
}

/// Something that a module declares.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Item {
    Resource(ResourceAddress),
    Local(Str),
    Call(Str),
    Output(Str),
    Provider {
        name: Str,
        alias: Option<Str>,
    },
    Variable(Str),
    /// An argument of the `terraform` block.
    Setting(&'static str),
}

/// Tells one instance of a block from the others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Key {
    None,
    Index(usize),
    Name(KeyName),
    /// Stands for any instance of an unknown `count`.
    AnyIndex,
    /// The same for an unknown `for_each`.
    AnyName,
}

#[derive(Clone)]
pub(crate) struct KeyName {
    pub text: Str,
    /// If it is secret, the number that is printed in its place, so that two keys stay apart.
    pub mask: Option<usize>,
}

/// An item in an instance of a module, which has an address of its own.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Address(Option<Arc<Step>>);

#[derive(PartialEq, Eq)]
struct Step {
    /// Of the whole address. It comes first, so that most comparisons end at it.
    hash: u64,
    item: Item,
    key: Key,
    module: Address,
}

impl Key {
    pub fn is_known(&self) -> bool {
        !matches!(self, Self::AnyIndex | Self::AnyName)
    }

    /// Whether the two could turn out to be one, once both are known.
    pub fn may_equal(&self, other: &Self) -> bool {
        let is_by_name = |key: &Self| matches!(key, Self::Name(_) | Self::AnyName);
        self == other
            || (!(self.is_known() && other.is_known()) && is_by_name(self) == is_by_name(other))
    }
}

impl KeyName {
    pub fn plain(text: Str) -> Self {
        Self { text, mask: None }
    }
}

impl Address {
    /// The root module.
    pub const ROOT: Self = Self(None);

    pub fn instance(&self, item: Item, key: Key) -> Self {
        let hash = FxBuildHasher.hash_one((self, &item, &key));
        Self(Some(Arc::new(Step { hash, item, key, module: self.clone() })))
    }

    pub fn child(&self, item: Item) -> Self {
        self.instance(item, Key::None)
    }

    /// A call, as its own module spells it.
    pub fn of_call(name: &Str) -> Self {
        Self::ROOT.child(Item::Call(name.clone()))
    }

    pub fn is_root(&self) -> bool {
        self.0.is_none()
    }

    /// `None` for the root module.
    pub fn item(&self) -> Option<&Item> {
        self.0.as_ref().map(|step| &step.item)
    }

    pub fn key(&self) -> &Key {
        self.0.as_ref().map_or(&Key::None, |step| &step.key)
    }

    pub fn has_key(&self) -> bool {
        *self.key() != Key::None
    }

    /// The instance of the module that declares it.
    pub fn module(&self) -> &Self {
        self.0.as_ref().map_or(self, |step| &step.module)
    }

    /// Itself and then each call above it.
    pub fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |it| Some(it.module())).take_while(|it| !it.is_root())
    }

    pub fn with_key(&self, key: Key) -> Self {
        self.item().map_or(Self::ROOT, |item| self.module().instance(item.clone(), key))
    }

    /// Without its own key.
    pub fn block(&self) -> Self {
        if self.has_key() { self.with_key(Key::None) } else { self.clone() }
    }

    /// Without any key.
    pub fn names(&self) -> Self {
        self.with_keys(&|_| Key::None)
    }

    pub fn with_keys(&self, change: &impl Fn(&Key) -> Key) -> Self {
        let Some(step) = &self.0 else { return Self::ROOT };
        step.module.with_keys(change).instance(step.item.clone(), change(&step.key))
    }

    /// Where it is once `from`, which is itself or holds it, has become `to`.
    pub fn rebased(&self, from: &Self, to: &Self) -> Self {
        let Some(step) = self.0.as_ref().filter(|_| self != from) else { return to.clone() };
        step.module.rebased(from, to).instance(step.item.clone(), step.key.clone())
    }

    pub fn is_certain(&self) -> bool {
        self.lineage().all(|it| it.key().is_known())
    }

    pub fn secret_keys(&self) -> impl Iterator<Item = &Str> {
        self.lineage().filter_map(|it| match it.key() {
            Key::Name(KeyName { text, mask: Some(_) }) => Some(text),
            _ => None,
        })
    }

    /// The same address with these keys masked, each by its place among them.
    pub fn masking(&self, secret_keys: &[Str]) -> Self {
        self.with_keys(&|key| match key {
            Key::Name(KeyName { text, .. }) => {
                let mask = secret_keys.binary_search(text).ok().map(|place| place + 1);
                Key::Name(KeyName { text: text.clone(), mask })
            }
            other => other.clone(),
        })
    }

    /// From the outermost call to the address itself.
    pub fn steps(&self) -> Vec<(&Item, &Key)> {
        let mut steps: Vec<_> =
            self.lineage().filter_map(|it| Some((it.item()?, it.key()))).collect();
        steps.reverse();
        steps
    }
}

impl Hash for Address {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.as_ref().map_or(0, |step| step.hash));
    }
}

impl Ord for Address {
    fn cmp(&self, other: &Self) -> Ordering {
        self.steps().cmp(&other.steps())
    }
}

impl PartialOrd for Address {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for KeyName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl PartialEq for KeyName {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for KeyName {}

impl Ord for KeyName {
    fn cmp(&self, other: &Self) -> Ordering {
        self.text.cmp(&other.text)
    }
}

impl PartialOrd for KeyName {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As it stands between brackets.
impl fmt::Debug for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mask {
            Some(number) => write!(f, "(sensitive {number})"),
            None => write!(f, "{:?}", self.text),
        }
    }
}

impl fmt::Display for ResourceAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = match self.kind {
            Kind::Data => "data.",
            Kind::Ephemeral => "ephemeral.",
            _ => "",
        };
        write!(f, "{prefix}{}.{}", self.type_name, self.name)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resource(resource) => resource.fmt(f),
            Self::Local(name) => write!(f, "local.{name}"),
            Self::Call(name) => write!(f, "module.{name}"),
            Self::Output(name) => write!(f, "output.{name}"),
            Self::Provider { name, alias: None } => write!(f, "provider.{name}"),
            Self::Provider { name, alias: Some(alias) } => write!(f, "provider.{name}.{alias}"),
            Self::Variable(name) => write!(f, "var.{name}"),
            Self::Setting(name) => write!(f, "terraform.{name}"),
        }
    }
}

/// Unknown keys are left out, as Terraform has no way to write them.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Step { item, key, module, .. }) = self.0.as_deref() else { return Ok(()) };
        write!(f, "{module}{}{item}", if module.is_root() { "" } else { "." })?;
        match key {
            Key::Index(index) => write!(f, "[{index}]"),
            Key::Name(name) => write!(f, "[{name:?}]"),
            Key::None | Key::AnyIndex | Key::AnyName => Ok(()),
        }
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Key {
        Key::Name(KeyName::plain(text.into()))
    }

    fn call(key: Key) -> Address {
        Address::of_call(&"m".into()).with_key(key)
    }

    fn resource(module: &Address, key: Key) -> Address {
        let (type_name, name) = ("a".into(), "b".into());
        module.instance(Item::Resource(ResourceAddress { kind: Kind::Data, type_name, name }), key)
    }

    #[test]
    fn keys_may_hold_any_text() {
        let address = resource(&call(name("x.\"]")), Key::Index(0));
        assert_eq!(address.to_string(), r#"module.m["x.\"]"].data.a.b[0]"#);
        assert_eq!(address.names().to_string(), "module.m.data.a.b");
    }

    #[test]
    fn a_mask_changes_only_how_a_key_prints() {
        let address = resource(&call(name("hidden")), name("shown"));
        let masked = address.masking(&["first".into(), "hidden".into()]);
        assert_eq!(masked, address);
        assert_eq!(format!("{masked:?}"), r#"module.m[(sensitive 2)].data.a.b["shown"]"#);
        assert_eq!(masked.secret_keys().collect::<Vec<_>>(), ["hidden"]);
    }

    #[test]
    fn an_unknown_count_covers_indexes_but_not_names() {
        assert!(Key::AnyIndex.may_equal(&Key::Index(2)));
        assert!(Key::AnyName.may_equal(&name("k")));
        assert!(!Key::AnyIndex.may_equal(&name("k")));
        assert!(!Key::AnyIndex.may_equal(&Key::AnyName));
    }
}
