//! Which configuration of its provider serves an instance.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::expander::Expander;
use super::expansion::Key;
use super::frame::{Frame, Inputs};
use super::{Arguments, Evaluation, Instance};
use crate::address::{self, Address, Item, KeyName};
use crate::module::{Call, ProviderReference};
use crate::project::source_of;
use crate::schema::ProviderSource;
use crate::source::Str;
use crate::syntax::Expr;
use crate::value::{Value, hash_of};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Configuration {
    /// An instance of a `provider` block.
    Block(Address),
    /// The empty one that Terraform makes where no block configures the provider.
    Implied(ProviderSource),
    /// Whichever one a caller that is not evaluated gives under this name.
    Supplied(Address),
    /// With a hash of where the trail ends, which tells only whether that was edited.
    Unknown(u64),
}

/// What a call hands down, by the name and alias that each has in the called module. A default
/// configuration that is not here is the implied one.
pub(crate) type HandedDown = BTreeMap<(Str, Option<Str>), Configuration>;

/// A configuration as one module names it.
struct Wanted<'w> {
    name: &'w str,
    alias: Option<&'w Str>,
    source: &'w ProviderSource,
    /// OpenTofu's `for_each` key.
    key: Option<Value>,
}

impl Configuration {
    /// Whether instances with these two certainly share their account, region and project.
    pub fn is_certainly(&self, other: &Self) -> bool {
        self == other && !matches!(self, Self::Unknown(_))
    }
}

impl Evaluation {
    /// The arguments of the `provider` block, such as its `region`. What they leave out may still
    /// come from the environment.
    pub fn settings_of(&self, configuration: &Configuration) -> Option<&Arguments> {
        Some(&self.block_of(configuration)?.body)
    }

    pub fn block_of(&self, configuration: &Configuration) -> Option<&Instance> {
        let Configuration::Block(address) = configuration else { return None };
        self.instance(*self.provider_blocks.get(address)?)
    }
}

impl<'a> Expander<'a> {
    /// For one instance of a block whose provider has this local name.
    pub fn configuration(
        &self,
        (frame, key): (&Rc<Frame<'a>>, &Key),
        name: &str,
        written: Option<&ProviderReference>,
    ) -> Configuration {
        let source = &self.source(frame, name);
        let alias = written.and_then(|written| written.alias.as_ref());
        let evaluate = |expr: &Expr| self.scope(frame, key).evaluate(expr);
        let key = written.and_then(|written| written.key.as_ref()).map(evaluate);
        self.trace(frame, Wanted { name, alias, source, key })
    }

    /// For a call whose module we cannot see into.
    pub fn handed_down(&self, frame: &Rc<Frame<'a>>, call: &Call, key: &Key) -> HandedDown {
        let inherited = frame.lineage().flat_map(|above| {
            let blocks = above.graph.aliases.blocks(None).iter().map(|it| &it.name.text);
            blocks.chain(passed_to(above, None).iter().map(|(inner, _)| &inner.name))
        });
        let inherited = inherited
            .map(|name| ((name.clone(), None), self.configuration((frame, key), name, None)));
        let passed = call.providers.iter().flatten().map(|(inner, given)| {
            let configuration = self.configuration((frame, key), &given.name, Some(given));
            ((inner.name.clone(), inner.alias.clone()), configuration)
        });
        inherited.chain(passed).collect()
    }

    fn source(&self, frame: &Frame<'a>, name: &str) -> ProviderSource {
        let used = self.providers.get(frame.module, name);
        used.map_or_else(|| source_of(frame.loaded, name), |used| used.source.clone())
    }

    /// Modules may have their own names for one provider, so the trail goes by its source.
    fn trace(&self, frame: &Frame<'a>, wanted: Wanted<'_>) -> Configuration {
        let alias = wanted.alias.map(Str::as_str);
        let is_wanted = |name: &str| self.source(frame, name) == *wanted.source;
        let passed = passed_to(frame, alias).iter().find(|(inner, _)| is_wanted(&inner.name));
        let blocks = frame.graph.aliases.blocks(alias).iter();
        let block = blocks.filter(|block| is_wanted(&block.name.text)).find(|block| {
            // An empty block only declares what the caller passes.
            let is_empty = block.body.attributes.is_empty() && block.body.blocks.is_empty();
            !is_empty || (passed.is_none() && !frame.is_alone())
        });
        let own = |name: Str| {
            let item = Item::Provider { name, alias: wanted.alias.cloned() };
            Some(frame.address.instance(item, wanted.address_key()?))
        };
        let found = match (block, &frame.inputs, passed) {
            (Some(block), ..) => own(block.name.text.clone()).map(Configuration::Block),
            (_, Inputs::Caller { frame: caller, key, .. }, Some((_, given))) => {
                Some(self.configuration((caller, &**key), &given.name, Some(given)))
            }
            _ if frame.loaded.is_incomplete => None,
            // A default one is inherited even past a `providers` map that leaves it out.
            (_, Inputs::Caller { frame: caller, .. }, None) if wanted.alias.is_none() => {
                return self.trace(caller, wanted);
            }
            (_, Inputs::Caller { .. }, None) => None,
            (_, Inputs::Root(_), _) if wanted.alias.is_none() => {
                Some(Configuration::Implied(wanted.source.clone()))
            }
            _ => own(wanted.name.into()).map(Configuration::Supplied),
        };
        found.unwrap_or_else(|| {
            let key = wanted.key.as_ref().map(Value::fingerprint);
            Configuration::Unknown(hash_of((wanted.source, wanted.alias, key)))
        })
    }
}

/// What the call that made a frame passes under an alias, for any provider.
fn passed_to<'f>(
    frame: &'f Frame<'_>,
    alias: Option<&'f str>,
) -> &'f [&'f (ProviderReference, ProviderReference)] {
    match &frame.inputs {
        Inputs::Caller { frame: caller, call, .. } => caller.graph.aliases.passed(call, alias),
        _ => &[],
    }
}

impl Wanted<'_> {
    fn address_key(&self) -> Option<address::Key> {
        let Some(key) = &self.key else { return Some(address::Key::None) };
        // It is for finding a block, whose own address is the one to print.
        Some(address::Key::Name(KeyName { text: key.to_text()?, mask: Some(0) }))
    }
}
