//! Finding the declaration of each type that a provider registers.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::go::{Declaration, Expr, Node, Statement};
use super::machine::{Machine, Scope, Value};
use crate::schema::Kind;
use crate::source::Str;

/// What a provider declares of one type.
pub(super) struct Registered {
    pub kind: Kind,
    /// Maps of its top-level arguments and blocks.
    pub members: Vec<Value>,
    /// What may ask for a replacement once a plan is made.
    pub plan_hook: Value,
    /// The provider adds a `region` to it, and replaces it when that changes.
    pub is_regional: bool,
}

/// Every type that `is_wanted`, of the provider whose types start with `prefix`.
pub(super) fn find(
    machine: &mut Machine<'_>,
    prefix: &str,
    is_wanted: &dyn Fn(&str) -> bool,
) -> BTreeMap<(Str, Kind), Registered> {
    let mut found = BTreeMap::new();
    let quoted_prefix = format!("\"{prefix}_");
    for declaration in &machine.program.declarations {
        if let Some((owner, "Metadata" | "ResourceType")) = declaration.name.split_once('.') {
            let owner = Value::record(Some((declaration.package().clone(), owner.into())));
            let name = own_name(declaration, prefix).filter(|name| is_wanted(name));
            if let Some(name) = name
                && let Some(registered) = machine.attempt(|machine| read(machine, &owner))
            {
                found.insert((name, registered.kind), registered);
            }
        } else if declaration.mentions(&quoted_prefix) {
            let nodes = declaration.syntax().into_iter().flat_map(|expr| Node::Expr(expr).walk());
            for (name, expr, is_regional) in nodes.flat_map(entries) {
                let evaluate = |machine: &mut Machine<'_>| {
                    let value = machine.evaluate(expr, &Scope::of(declaration));
                    let is_factory = matches!(value, Value::Function(_));
                    let value = if is_factory { machine.call(&value, Vec::new()) } else { value };
                    Some(Registered { is_regional, ..read(machine, &value)? })
                };
                if let Some(registered) =
                    is_wanted(name).then(|| machine.attempt(evaluate)).flatten()
                {
                    found.insert((name.clone(), registered.kind), registered);
                }
            }
        }
    }
    found
}

/// The type name that a method gives, whole or as what follows the provider's name.
fn own_name(method: &Rc<Declaration>, prefix: &str) -> Option<Str> {
    Node::Expr(method.syntax()?).walk().find_map(|node| match node {
        Node::Expr(Expr::Text(name)) if name.starts_with('_') => {
            Some(format!("{prefix}{name}").into())
        }
        Node::Expr(Expr::Text(name)) => Some(name.clone()),
        _ => None,
    })
}

/// The names that a node pairs with an expression: `{"name": x}`, `table["name"] = x` and
/// `{Name: "name", Schema: x}`; and whether the last has a `Region`.
fn entries(node: Node<'_>) -> Vec<(&Str, &Expr, bool)> {
    match node {
        Node::Expr(Expr::Composite(_, entries)) => {
            let field = |names: &[&str]| {
                let is_named = |key: &Expr| key.last_name().is_some_and(|key| names.contains(&key));
                let entry = entries.iter().find(|(key, _)| key.as_ref().is_some_and(is_named));
                entry.map(|(_, value)| value)
            };
            let name = field(&["TypeName"]).or(field(&["Name"])).and_then(Expr::as_text);
            if let Some((name, value)) = name.zip(field(&["Factory", "Schema"])) {
                return vec![(name, value, field(&["Region"]).is_some())];
            }
            let keyed = entries.iter();
            keyed
                .filter_map(|(key, value)| Some((key.as_ref()?.as_text()?, value, false)))
                .collect()
        }
        Node::Statement(Statement::Assign { targets, values, .. }) => {
            match (targets.as_slice(), values.as_slice()) {
                ([Expr::Index(_, key)], [value]) => {
                    key.as_text().map(|name| (name, value, false)).into_iter().collect()
                }
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}

/// Reads a plugin-framework resource, one of azurerm's typed ones, or the SDK's `Resource`.
fn read(machine: &mut Machine<'_>, value: &Value) -> Option<Registered> {
    let resource = |members, plan_hook| {
        Some(Registered { kind: Kind::Resource, members, plan_hook, is_regional: false })
    };
    if let Some(method) = machine.method(value, "Schema") {
        let response = Value::record(None);
        machine.call(&method, vec![Value::Unknown, Value::Unknown, response.clone()]);
        let schema = response.get("Schema");
        schema.as_record()?.ty.as_ref().filter(|(from, _)| from.ends_with("/resource/schema"))?;
        let hook = machine.method(value, "ModifyPlan").unwrap_or(Value::Zero);
        return resource(vec![schema.get("Attributes"), schema.get("Blocks")], hook);
    }
    if let Some(method) = machine.method(value, "Arguments") {
        machine.method(value, "Create")?;
        let hook = machine.method(value, "CustomizeDiff").unwrap_or(Value::Zero);
        return resource(vec![machine.call(&method, Vec::new())], hook);
    }
    let members = sdk_members(machine, value);
    members.as_record()?;
    let creates = ["Create", "CreateContext", "CreateWithoutTimeout"];
    let is_resource = creates.iter().any(|field| !value.get(field).is_zero());
    let kind = if is_resource { Kind::Resource } else { Kind::Data };
    Some(Registered { kind, ..resource(vec![members], value.get("CustomizeDiff"))? })
}

/// The map of members of the SDK's `Resource`.
pub(super) fn sdk_members(machine: &mut Machine<'_>, resource: &Value) -> Value {
    match resource.get("SchemaFunc") {
        Value::Zero => resource.get("Schema"),
        function => machine.call(&function, Vec::new()),
    }
}
