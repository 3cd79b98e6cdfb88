use std::collections::BTreeMap;

use crate::source::Str;

/// What the config says in one `rule` block, already checked against the catalog. An option that
/// it leaves out is `None`, or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleOptions(pub BTreeMap<Str, OptionValue>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OptionValue {
    Flag(bool),
    Text(Str),
    List(Vec<Str>),
    Table(RuleOptions),
}

pub(super) static NO_OPTIONS: RuleOptions = RuleOptions(BTreeMap::new());

impl RuleOptions {
    pub fn flag(&self, name: &str) -> Option<bool> {
        if let OptionValue::Flag(flag) = self.0.get(name)? { Some(*flag) } else { None }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let OptionValue::Text(text) = self.0.get(name)? { Some(text) } else { None }
    }

    pub fn list(&self, name: &str) -> &[Str] {
        if let Some(OptionValue::List(items)) = self.0.get(name) { items } else { &[] }
    }

    /// A nested block, a map, or one entry of a map.
    pub fn table(&self, name: &str) -> &Self {
        if let Some(OptionValue::Table(table)) = self.0.get(name) { table } else { &NO_OPTIONS }
    }
}
