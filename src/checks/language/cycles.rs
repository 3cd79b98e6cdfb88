//! Declarations that wait for each other, and modules that call themselves.

use std::fmt::Display;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, RuleId};
use crate::project::{Callee, Edge, Graph, Node, NodeId, Role};
use crate::source::Span;

pub(crate) const CHECK: Check =
    Check { ids: &[RuleId::DEPENDENCY_CYCLE], looks_at: LooksAt::Module(check) };

const MOST_NAMED: usize = 8;

/// A declaration, with the output that is read if it is a module call. A call waits only for the
/// inputs which that output is made from.
type State<'a> = (NodeId, Option<&'a str>);

fn check(cx: &mut Context<'_>) {
    let (loaded, project) = (cx.loaded, cx.program.project);
    for call in loaded.module.calls.values() {
        let Callee::Loaded(callee) = *loaded.callee(&call.name.text) else { continue };
        // One finding for a loop: at the call that returns to its first module.
        if callee <= cx.id && project.tree(callee).contains(&cx.id) {
            let message = format!(
                "`module.{}` leads back to this module, so the calls never end",
                call.name.text
            );
            cx.report(Diagnostic::new(RuleId::DEPENDENCY_CYCLE, call.source_span, message));
        }
    }
    if cx.graph().has_loop {
        search(cx);
    }
}

fn search<'a>(cx: &mut Context<'a>) {
    let graph = cx.graph();
    // A state's depth on the path, or `None` once it is done.
    let mut seen: FxHashMap<State<'a>, Option<usize>> = FxHashMap::default();
    let mut reported = FxHashSet::default();
    for start in 0..graph.nodes.len() {
        if seen.contains_key(&(start, None)) || matches!(graph.nodes[start], Node::Call(_)) {
            continue;
        }
        seen.insert((start, None), Some(0));
        // Each state, its edges, and how many of them have been taken.
        let mut path = vec![((start, None), waits_of(cx, (start, None)), 0)];
        while let Some((state, edges, taken)) = path.last_mut() {
            let Some(edge) = edges.get(*taken) else {
                seen.insert(*state, None);
                path.pop();
                continue;
            };
            *taken += 1;
            let next =
                (edge.to, edge.member.filter(|_| matches!(graph.nodes[edge.to], Node::Call(_))));
            match seen.get(&next) {
                None => {
                    seen.insert(next, Some(path.len()));
                    path.push((next, waits_of(cx, next), 0));
                }
                Some(&Some(depth))
                    if !reported.contains(&next.0) && !reported.contains(&state.0) =>
                {
                    let cycle: Vec<_> = path[depth..]
                        .iter()
                        .map(|((node, _), edges, taken)| (*node, edges[taken - 1]))
                        .collect();
                    reported.extend(cycle.iter().map(|(node, _)| *node));
                    cx.found.extend(describe(graph, cycle));
                }
                Some(_) => {}
            }
        }
    }
}

fn waits_of<'a>(cx: &Context<'a>, (node, output): State<'a>) -> Vec<Edge<'a>> {
    let graph = cx.graph();
    let edges = graph.edges[node].iter().copied();
    let Node::Call(call) = graph.nodes[node] else { return edges.collect() };
    let inputs = match cx.loaded.callee(&call.name.text) {
        Callee::Loaded(callee) => inputs_behind(cx.program.graph(*callee), output),
        _ => FxHashSet::default(),
    };
    edges.filter(|edge| !matches!(edge.role, Role::Input(name) if !inputs.contains(name))).collect()
}

/// The variables that an output, or any output, is surely made from.
fn inputs_behind<'a>(graph: &Graph<'a>, output: Option<&str>) -> FxHashSet<&'a str> {
    let is_read = |id: &NodeId| matches!(graph.nodes[*id], Node::Output(found) if output.is_none_or(|name| found.name.text == name));
    let mut pending: Vec<_> = (0..graph.nodes.len()).filter(is_read).collect();
    let (mut seen, mut inputs) = (FxHashSet::default(), FxHashSet::default());
    while let Some(id) = pending.pop() {
        if let Node::Variable(variable) = graph.nodes[id] {
            inputs.insert(variable.name.text.as_str());
        }
        let sure = graph.edges[id].iter().filter(|edge| !matches!(edge.role, Role::Input(_)));
        pending.extend(sure.map(|edge| edge.to).filter(|to| seen.insert(*to)));
    }
    inputs
}

fn describe(graph: &Graph<'_>, mut cycle: Vec<(NodeId, Edge<'_>)>) -> Option<Diagnostic> {
    let first = cycle.iter().enumerate().min_by_key(|(_, (node, _))| *node)?.0;
    cycle.rotate_left(first);
    let members: Vec<_> = cycle
        .iter()
        .map(|(node, edge)| (graph.nodes[*node].to_string(), Some(edge.span)))
        .collect();
    finding(&members, "refers to itself")
}

/// Each member comes with the place where it waits for the next. `if_alone` follows a sole name.
pub(in crate::checks) fn finding(
    members: &[(impl Display, Option<Span>)],
    if_alone: &str,
) -> Option<Diagnostic> {
    let ((name, span), others) = members.split_first()?;
    let named = || others.iter().take(MOST_NAMED);
    let mut names: Vec<_> = named().map(|(name, _)| format!("`{name}`")).collect();
    if others.len() > MOST_NAMED {
        names.push(format!("{} more", others.len() - MOST_NAMED));
    }
    let message = match others {
        [] => format!("`{name}` {if_alone}"),
        _ => format!("`{name}` depends on itself, through {}", names.join(", ")),
    };
    let finding = Diagnostic::new(RuleId::DEPENDENCY_CYCLE, (*span)?, message);
    let places = named().filter_map(|(name, span)| Some((name, (*span)?)));
    Some(
        places.fold(finding, |it, (name, span)| it.label(span, format!("`{name}` waits for this"))),
    )
}
