//! The blocks and arguments of one type that a probe may set, numbered breadth first.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::schema::{BodySchema, Member, Nesting, Samples, Shape, Usage};
use crate::source::Str;
use crate::value::Type;

pub(super) type NodeId = usize;
pub(super) const ROOT: NodeId = 0;

/// Past either bound only what is required is followed. Some schemas nest without end in sight.
const MOST_NODES: usize = 1200;
const DEEPEST: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    #[default]
    Block,
    /// Written with `=` and braces.
    Object,
    Text,
    Number,
    Bool,
    /// A value whose inside is not probed.
    Other,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wrap {
    #[default]
    One,
    List,
    Set,
    Map,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    pub name: Str,
    pub path: Str,
    pub parent: NodeId,
    pub depth: usize,
    pub children: Vec<NodeId>,
    pub form: Form,
    pub wrap: Wrap,
    /// How many times it must be written.
    pub least: u32,
    /// The schema allows more than one element.
    pub repeats: bool,
    /// It is written as `null` when unset, as the fields of an object type must be.
    pub is_field: bool,
}

impl Node {
    pub fn is_holder(&self) -> bool {
        matches!(self.form, Form::Block | Form::Object)
    }
}

#[derive(Debug, Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    by_path: FxHashMap<Str, NodeId>,
    /// Stands in for a number that is not in the tree.
    nothing: Node,
}

enum Inside<'a> {
    Nothing,
    Body(&'a BodySchema),
    Fields(&'a Type),
}

impl Tree {
    pub fn new(body: &BodySchema, samples: Samples, has_implicit_id: bool) -> Self {
        let mut tree = Self { nodes: vec![Node::default()], ..Self::default() };
        let mut queue = VecDeque::from([(ROOT, Inside::Body(body))]);
        while let Some((parent, inside)) = queue.pop_front() {
            let is_full = tree.nodes.len() > MOST_NODES || tree.node(parent).depth >= DEEPEST;
            let children: Vec<_> = match inside {
                Inside::Body(body) => {
                    let present = body.members.iter().filter(|m| m.samples.meets(samples));
                    present.filter_map(member_node).collect()
                }
                Inside::Fields(Type::Object(fields)) => {
                    let field_node = |name: &Str, ty| {
                        let (node, inside) = value_node(name, ty);
                        (Node { is_field: true, ..node }, inside)
                    };
                    fields.iter().map(|field| field_node(&field.name, &field.ty)).collect()
                }
                Inside::Fields(_) | Inside::Nothing => continue,
            };
            for (node, inside) in children {
                let is_terraforms = node.name == "timeouts" || has_implicit_id && node.name == "id";
                let is_skipped = is_full || parent == ROOT && is_terraforms;
                if !is_skipped || node.least > 0 || node.is_field {
                    queue.push_back((tree.add(parent, node), inside));
                }
            }
        }
        tree
    }

    fn add(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = self.nodes.len();
        let above = self.node(parent);
        let path = match parent {
            ROOT => node.name.clone(),
            _ => format!("{}.{}", above.path, node.name).into(),
        };
        let depth = above.depth + 1;
        self.by_path.insert(path.clone(), id);
        self.nodes.push(Node { path, parent, depth, ..node });
        if let Some(above) = self.nodes.get_mut(parent) {
            above.children.push(id);
        }
        id
    }

    pub fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id).unwrap_or(&self.nothing)
    }

    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        self.nodes.iter().enumerate()
    }

    pub fn find(&self, path: &str) -> Option<NodeId> {
        self.by_path.get(path).copied()
    }

    /// The node and those around it, innermost first, without the root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| Some(self.node(id).parent))
            .take_while(|&id| id != ROOT)
    }

    pub fn is_within(&self, id: NodeId, outer: NodeId) -> bool {
        outer == ROOT || self.lineage(id).any(|id| id == outer)
    }

    pub fn optional_children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.node(id).children.iter().copied().filter(|&child| self.node(child).least == 0)
    }
}

fn member_node(member: &Member) -> Option<(Node, Inside<'_>)> {
    match &member.shape {
        Shape::Attribute(attribute) if attribute.usage == Usage::ReadOnly => None,
        Shape::Attribute(attribute) => {
            let (node, inside) = value_node(&member.name, &attribute.ty);
            let least = u32::from(attribute.usage == Usage::Required);
            Some((Node { least, ..node }, attribute.nested.as_deref().map_or(inside, Inside::Body)))
        }
        Shape::Block(block) => {
            let wrap = match block.nesting {
                Nesting::Single => Wrap::One,
                Nesting::List => Wrap::List,
                Nesting::Set => Wrap::Set,
                Nesting::Map => Wrap::Map,
            };
            let repeats = wrap != Wrap::One && block.max != Some(1);
            let name = member.name.clone();
            let node = Node { name, wrap, least: block.min, repeats, ..Node::default() };
            Some((node, Inside::Body(&block.body)))
        }
    }
}

fn value_node<'a>(name: &Str, ty: &'a Type) -> (Node, Inside<'a>) {
    let wrap = match ty {
        Type::List(_) => Wrap::List,
        Type::Set(_) => Wrap::Set,
        Type::Map(_) => Wrap::Map,
        _ => Wrap::One,
    };
    let (form, inside) = match ty.element().unwrap_or(ty) {
        Type::String => (Form::Text, Inside::Nothing),
        Type::Number => (Form::Number, Inside::Nothing),
        Type::Bool => (Form::Bool, Inside::Nothing),
        object @ Type::Object(_) => (Form::Object, Inside::Fields(object)),
        _ => (Form::Other, Inside::Nothing),
    };
    (Node { name: name.clone(), form, wrap, repeats: wrap != Wrap::One, ..Node::default() }, inside)
}

/// How many members the body has at all depths, which is what one validation costs. Counts no
/// further than `limit`.
pub(super) fn weight(body: &BodySchema, samples: Samples, limit: usize) -> usize {
    let (mut count, mut bodies) = (0, vec![body]);
    while let Some(body) = bodies.pop().filter(|_| count < limit) {
        for member in body.members.iter().filter(|member| member.samples.meets(samples)) {
            count += 1;
            if let Shape::Block(block) = &member.shape {
                bodies.push(&block.body);
            }
        }
    }
    count
}
