//! A module's declarations, numbered, and which of them each one refers to.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::providers::Aliases;
use super::{ModuleId, Project, Reference, Role, Subject, each_site};
use crate::address::Item;
use crate::module::{Call, Module, Output, Resource, Variable};
use crate::schema::Kind;
use crate::source::Span;
use crate::syntax::{Attribute, ExprKind, Step, StepKind};

/// A project with the graph of each of its modules.
pub(crate) struct Program<'a> {
    pub project: &'a Project<'a>,
    graphs: Vec<Graph<'a>>,
}

impl<'a> Program<'a> {
    pub fn new(project: &'a Project<'a>) -> Self {
        Self {
            project,
            graphs: project.modules.par_iter().map(|loaded| Graph::new(&loaded.module)).collect(),
        }
    }

    pub fn graph(&self, module: ModuleId) -> &Graph<'a> {
        &self.graphs[module.0]
    }
}

/// A position in `Graph::nodes`.
pub(crate) type NodeId = usize;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Node<'a> {
    Variable(&'a Variable),
    Local(&'a Attribute),
    Output(&'a Output),
    Resource(&'a Resource),
    Call(&'a Call),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    Variable(&'a str),
    Local(&'a str),
    Output(&'a str),
    Call(&'a str),
    Resource(Kind, &'a str, &'a str),
}

impl<'a> Node<'a> {
    pub fn item(self) -> Item {
        match self {
            Self::Variable(variable) => Item::Variable(variable.name.text.clone()),
            Self::Local(local) => Item::Local(local.name.text.clone()),
            Self::Output(output) => Item::Output(output.name.text.clone()),
            Self::Call(call) => Item::Call(call.name.text.clone()),
            Self::Resource(resource) => Item::Resource(resource.address.clone()),
        }
    }

    fn key(self) -> Key<'a> {
        match self {
            Self::Variable(variable) => Key::Variable(&variable.name.text),
            Self::Local(local) => Key::Local(&local.name.text),
            Self::Output(output) => Key::Output(&output.name.text),
            Self::Call(call) => Key::Call(&call.name.text),
            Self::Resource(Resource { address, .. }) => {
                Key::Resource(address.kind, &address.type_name, &address.name)
            }
        }
    }
}

/// As a reference spells it.
impl std::fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.item().fmt(f)
    }
}

/// One reference that a declaration waits for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge<'a> {
    pub to: NodeId,
    pub span: Span,
    pub role: Role<'a>,
    /// The attribute or output that it reads, where it names one at once.
    pub member: Option<&'a str>,
}

pub(crate) struct Graph<'a> {
    pub nodes: Vec<Node<'a>>,
    /// By node.
    pub edges: Vec<Vec<Edge<'a>>>,
    /// Every node, each after those that it refers to, as far as loops allow.
    pub order: Vec<NodeId>,
    /// Some references form a loop. One through a module call need not be a cycle.
    pub has_loop: bool,
    pub aliases: Aliases<'a>,
    ids: FxHashMap<Key<'a>, NodeId>,
    /// By the names of the call and the input.
    arguments: FxHashMap<(&'a str, &'a str), &'a Attribute>,
}

impl<'a> Graph<'a> {
    fn new(module: &'a Module) -> Self {
        let nodes: Vec<_> = (module.variables.values().map(Node::Variable))
            .chain(module.locals.values().map(|local| Node::Local(local)))
            .chain(module.resources.values().map(Node::Resource))
            .chain(module.calls.values().map(Node::Call))
            .chain(module.outputs.values().map(Node::Output))
            .collect();
        let ids = nodes.iter().enumerate().map(|(id, node)| (node.key(), id)).collect();
        let arguments = module.calls.iter().flat_map(|(name, call)| {
            call.arguments
                .iter()
                .map(|argument| ((name.as_str(), argument.name.text.as_str()), &**argument))
        });
        let arguments = arguments.collect();
        let (edges, order, aliases) = (Vec::new(), Vec::new(), Aliases::of(module));
        let mut graph = Self { edges, order, has_loop: false, nodes, ids, arguments, aliases };
        let mut edges = vec![Vec::new(); graph.nodes.len()];
        each_site(module, &mut |expr, site| {
            let owner = site.owner.filter(|_| site.role != Role::Afterwards);
            let Some(from) = owner.and_then(|owner| edges.get_mut(*graph.ids.get(&owner.key())?))
            else {
                return;
            };
            expr.walk(&mut |inner, bound| {
                let ExprKind::Reference(root, steps) = &inner.kind else { return };
                if site.binds(bound, root) {
                    return;
                }
                let Reference { subject, span, rest } = Reference::read(root, steps);
                let member = member(subject, rest);
                from.extend(graph.find(subject).map(|to| Edge {
                    to,
                    span,
                    role: site.role,
                    member,
                }));
            });
        });
        (graph.order, graph.has_loop) = dependencies_first(&edges);
        graph.edges = edges;
        graph
    }

    pub fn find(&self, subject: Subject<'_>) -> Option<NodeId> {
        self.lookup(match subject {
            Subject::Variable(name) => Key::Variable(&name.text),
            Subject::Local(name) => Key::Local(&name.text),
            Subject::Call(name) => Key::Call(&name.text),
            Subject::Resource { kind, type_name, name } => {
                Key::Resource(kind, &type_name.text, &name.text)
            }
            _ => return None,
        })
    }

    pub fn output(&self, name: &str) -> Option<NodeId> {
        self.lookup(Key::Output(name))
    }

    /// What a call gives to one input.
    pub fn argument(&self, call: &Call, input: &str) -> Option<&'a Attribute> {
        let arguments: &FxHashMap<(&str, &str), &'a Attribute> = &self.arguments;
        arguments.get(&(call.name.text.as_str(), input)).copied()
    }

    fn lookup(&self, key: Key<'_>) -> Option<NodeId> {
        let ids: &FxHashMap<Key<'_>, NodeId> = &self.ids;
        ids.get(&key).copied()
    }
}

/// Terraform follows `module.a[0].b` to the one output, as long as the key is a literal.
fn member<'a>(subject: Subject<'_>, steps: &'a [Step]) -> Option<&'a str> {
    let is_literal_key = |step: &Step| match &step.kind {
        StepKind::Index(key) => matches!(key.kind, ExprKind::Number(_) | ExprKind::String(_)),
        kind => matches!(kind, StepKind::LegacyIndex(_)),
    };
    let has_key = matches!(subject, Subject::Call(_)) && steps.first().is_some_and(is_literal_key);
    Some(&steps.get(usize::from(has_key))?.attribute()?.text)
}

/// A depth-first order, without recursion, and whether the search met a loop.
fn dependencies_first(edges: &[Vec<Edge<'_>>]) -> (Vec<NodeId>, bool) {
    let (mut is_seen, mut is_done) = (vec![false; edges.len()], vec![false; edges.len()]);
    let (mut order, mut has_loop) = (Vec::with_capacity(edges.len()), false);
    let mut path = Vec::new();
    for start in 0..edges.len() {
        if !std::mem::replace(&mut is_seen[start], true) {
            path.push((start, edges[start].iter()));
        }
        while let Some((node, unvisited)) = path.last_mut() {
            match unvisited.next() {
                Some(edge) if is_seen[edge.to] => has_loop |= !is_done[edge.to],
                Some(edge) => {
                    is_seen[edge.to] = true;
                    path.push((edge.to, edges[edge.to].iter()));
                }
                None => {
                    is_done[*node] = true;
                    order.push(*node);
                    path.pop();
                }
            }
        }
    }
    (order, has_loop)
}
