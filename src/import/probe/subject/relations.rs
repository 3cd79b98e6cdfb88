//! What the provider says of arguments in combination. Each later experiment checks it again, and
//! a rule that was once broken without complaint is not kept.

use std::collections::{BTreeMap, BTreeSet};

use super::experiment::{Experiment, Question, Setting};
use crate::import::probe::messages::{Rule, Statement};
use crate::import::probe::tree::{NodeId, ROOT, Tree};
use crate::import::provider::replacement;
use crate::schema::facts::Claim;
use crate::source::Str;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    /// The smaller number comes first.
    Conflict(NodeId, NodeId),
    Requires(NodeId, NodeId),
    Group {
        holder: NodeId,
        members: BTreeSet<NodeId>,
        is_exclusive: bool,
    },
}

#[derive(Debug, Default)]
pub(super) struct Relations {
    stated: BTreeSet<Relation>,
    refuted: BTreeSet<Relation>,
    /// Groups that drew a complaint when none of their members was set.
    missed: BTreeSet<Relation>,
    /// For each node, those that cannot be set beside it, by a conflict or a group.
    rivals: BTreeMap<NodeId, BTreeSet<NodeId>>,
    partners: BTreeMap<NodeId, BTreeSet<NodeId>>,
    items: BTreeMap<NodeId, (Option<u64>, Option<u64>)>,
    replacements: BTreeMap<NodeId, Str>,
}

impl Relations {
    pub fn len(&self) -> usize {
        self.stated.len() + self.items.len()
    }

    pub fn has_conflicts(&self, id: NodeId) -> bool {
        self.rivals.contains_key(&id)
    }

    pub fn conflicts_of(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.rivals.get(&id).into_iter().flatten().copied()
    }

    pub fn required_with(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.partners.get(&id).into_iter().flatten().copied()
    }

    pub fn fewest_items(&self, id: NodeId) -> usize {
        self.items.get(&id).and_then(|(min, _)| *min).map_or(1, |min| min.clamp(1, 16) as usize)
    }

    pub fn note_warning(&mut self, tree: &Tree, type_name: &str, at: NodeId, text: &str) {
        let Some((summary, detail)) = text.split_once('\n') else { return };
        let node = tree.node(at);
        let replacement = match summary {
            "Deprecated Resource" => {
                let prefix = type_name.split_inclusive('_').next().unwrap_or_default();
                replacement::named_in(detail, type_name, |name| name.starts_with(prefix))
            }
            // Warnings about what is inside a set are placed on the block around it.
            _ if !summary.to_lowercase().contains("deprecated") || at == ROOT => return,
            _ if node.is_holder() && !detail.contains(node.name.as_str()) => return,
            _ => replacement::named_in(detail, &node.name, |name| {
                tree.node(node.parent).children.iter().any(|&id| tree.node(id).name == name)
            }),
        };
        self.replacements.extend(replacement.map(|name| (at, name.into())));
    }

    /// Returns the nodes that the provider did not look inside, because it stopped at these.
    pub fn learn(
        &mut self,
        tree: &Tree,
        experiment: &Experiment,
        statements: &[(NodeId, Statement)],
    ) -> BTreeSet<NodeId> {
        let (mut skipped, mut blamed) = (BTreeSet::new(), BTreeSet::new());
        for (at, statement) in statements {
            let subject = statement.subject.as_ref().and_then(|path| tree.find(path));
            let others = statement.others.iter().filter_map(|path| tree.find(path));
            let mut members: BTreeSet<_> = others.collect();
            skipped.extend(subject.filter(|_| statement.is_from_sdk));
            // The framework may leave the argument that has the rule out of its list.
            let is_sibling = |&id: &NodeId| tree.node(id).parent == tree.node(*at).parent;
            if statement.rule == Rule::TooMany && members.first().is_some_and(is_sibling) {
                members.extend(Some(*at).filter(|&at| at != ROOT && !statement.is_from_sdk));
            }
            blamed.extend(members.iter().copied().chain(subject));
            // The SDK's paths count from the first element of each block, whichever is judged.
            let is_in_repeated =
                |&id: &NodeId| tree.lineage(id).skip(1).any(|o| tree.node(o).repeats);
            let is_doubtful = statement.is_from_sdk && members.iter().any(is_in_repeated);
            if let (Rule::Items { min, max }, Some(id)) = (statement.rule, subject) {
                let (least, most) = self.items.entry(id).or_default();
                (*least, *most) = (min.filter(|&min| min > 0).or(*least), max.or(*most));
            }
            for relation in relations(tree, statement, subject, members) {
                if is_doubtful {
                    self.refuted.insert(relation.clone());
                }
                self.state(relation);
            }
        }
        self.audit(tree, experiment, &skipped, &blamed);
        skipped
    }

    fn state(&mut self, relation: Relation) {
        let mut oppose = |a, b| self.rivals.entry(a).or_default().insert(b);
        match &relation {
            &Relation::Conflict(a, b) => _ = (oppose(a, b), oppose(b, a)),
            Relation::Group { members, is_exclusive: true, .. } => {
                pairs(members).for_each(|(a, b)| _ = oppose(a, b));
            }
            &Relation::Requires(a, b) => _ = self.partners.entry(a).or_default().insert(b),
            Relation::Group { .. } => {}
        }
        self.stated.insert(relation);
    }

    fn audit(
        &mut self,
        tree: &Tree,
        experiment: &Experiment,
        skipped: &BTreeSet<NodeId>,
        blamed: &BTreeSet<NodeId>,
    ) {
        let is_set = |id: NodeId| experiment.settings.contains_key(&id);
        let is_judged = |id: NodeId| {
            experiment.settings.get(&id).is_some_and(|setting| *setting != Setting::Unknown)
                && !tree.lineage(id).any(|outer| skipped.contains(&outer))
        };
        for relation in &self.stated {
            let is_unpunished = match relation {
                &Relation::Conflict(a, b) => {
                    [a, b].iter().all(|&id| is_judged(id) && !blamed.contains(&id))
                }
                &Relation::Requires(a, b) => is_judged(a) && !is_set(b) && !blamed.contains(&a),
                Relation::Group { holder, members, is_exclusive } if is_judged(*holder) => {
                    let count = members.iter().filter(|&&id| is_set(id)).count();
                    let is_blamed = !members.is_disjoint(blamed);
                    if count == 0 && is_blamed {
                        self.missed.insert(relation.clone());
                    }
                    !is_blamed && (count == 0 || count > 1 && *is_exclusive)
                }
                Relation::Group { .. } => false,
            };
            if is_unpunished {
                self.refuted.insert(relation.clone());
            }
        }
    }

    pub fn questions(&self, tree: &Tree) -> Vec<Question> {
        let mut questions = Vec::new();
        for (holder, _) in tree.iter() {
            let optional: Vec<_> = tree.optional_children(holder).collect();
            let layouts = separating_subsets(&optional).into_iter();
            questions.extend(layouts.map(|chosen| Question::Layout(holder, chosen)));
        }
        // Everything that is not known to clash, to find further conflicts and missing members.
        let mut beside = |holder: NodeId, avoided: &BTreeSet<NodeId>, extra: &[NodeId]| {
            let mut chosen: BTreeSet<_> = tree.optional_children(holder).collect();
            chosen.extend(extra);
            let clashing: Vec<_> =
                tree.lineage(holder).flat_map(|id| self.conflicts_of(id)).collect();
            chosen.retain(|&id| {
                !tree.lineage(id).any(|id| avoided.contains(&id) || clashing.contains(&id))
            });
            questions.push(Question::Layout(holder, chosen.into_iter().collect()));
        };
        let mut conflicted = BTreeSet::new();
        for relation in &self.stated {
            match relation {
                &Relation::Conflict(a, b) => conflicted.extend([a, b]),
                Relation::Group { holder, members, .. } => beside(*holder, members, &[]),
                Relation::Requires(..) => {}
            }
        }
        let conflicted: Vec<_> = conflicted.into_iter().collect();
        for &id in &conflicted {
            beside(tree.node(id).parent, &self.conflicts_of(id).collect(), &conflicted);
        }
        questions.sort();
        questions.dedup();
        questions
    }

    pub fn facts(&self, tree: &Tree) -> Vec<(Str, Claim)> {
        let path = |id: NodeId| tree.node(id).path.clone();
        let held: Vec<_> = self.stated.difference(&self.refuted).collect();
        let groups: Vec<_> = (held.iter().filter(|relation| self.missed.contains(relation)))
            .filter_map(|relation| match relation {
                Relation::Group { holder, members, is_exclusive } => {
                    Some((*holder, members, *is_exclusive))
                }
                _ => None,
            })
            .collect();
        let mut facts = Vec::new();
        for group @ &(holder, members, is_exclusive) in &groups {
            let is_implied = groups.iter().any(|other| {
                let is_as_strict = other.1 == members && other.2 >= is_exclusive;
                other != group && is_as_strict && tree.is_within(holder, other.0)
            });
            let claim = if is_exclusive { Claim::ExactlyOneOf } else { Claim::AtLeastOneOf };
            let claim = claim(members.iter().map(|&id| path(id)).collect());
            facts.extend((!is_implied).then(|| (path(holder), claim)));
        }
        // One line for each pair, so that a release which adds a partner adds a line.
        for relation in held {
            match *relation {
                Relation::Conflict(a, b) => {
                    if !groups.iter().any(|g| g.2 && g.1.contains(&a) && g.1.contains(&b)) {
                        facts.push((path(a), Claim::ConflictsWith(vec![path(b)])));
                        facts.push((path(b), Claim::ConflictsWith(vec![path(a)])));
                    }
                }
                Relation::Requires(a, b) => facts.push((path(a), Claim::Requires(vec![path(b)]))),
                Relation::Group { .. } => {}
            }
        }
        for (&id, &(min, max)) in &self.items {
            facts.push((path(id), Claim::Items { min, max }));
        }
        for (&id, replacement) in &self.replacements {
            facts.push((path(id), Claim::Deprecated { replacement: Some(replacement.clone()) }));
        }
        facts
    }
}

fn pairs(members: &BTreeSet<NodeId>) -> impl Iterator<Item = (NodeId, NodeId)> {
    let all = members.iter().flat_map(move |&a| members.iter().map(move |&b| (a, b)));
    all.filter(|(a, b)| a != b)
}

fn relations(
    tree: &Tree,
    statement: &Statement,
    subject: Option<NodeId>,
    members: BTreeSet<NodeId>,
) -> Vec<Relation> {
    let related: Vec<_> = match (subject, &statement.subject) {
        (Some(a), _) => members.iter().map(|&b| (a, b)).filter(|(a, b)| a != b).collect(),
        (None, Some(_)) => return Vec::new(),
        (None, None) => pairs(&members).collect(),
    };
    match statement.rule {
        Rule::Conflict => {
            related.into_iter().map(|(a, b)| Relation::Conflict(a.min(b), a.max(b))).collect()
        }
        Rule::Together => related.into_iter().map(|(a, b)| Relation::Requires(a, b)).collect(),
        Rule::TooMany | Rule::NotExactlyOne | Rule::NoneSet => {
            // A member that the tree lacks may only be left out if it cannot be written at all.
            let is_accounted_for = |path: &String| {
                let parent = path.rsplit_once('.').map(|(parent, _)| tree.find(parent));
                let has_siblings = |id| tree.optional_children(id).next().is_some();
                tree.find(path).is_some() || parent.unwrap_or(Some(ROOT)).is_some_and(has_siblings)
            };
            let Some(&first) = members.first() else { return Vec::new() };
            let mut around = tree.lineage(first).skip(1);
            let common = around.find(|&outer| members.iter().all(|&id| tree.is_within(id, outer)));
            let holder = subject.map_or(common.unwrap_or(ROOT), |id| tree.node(id).parent);
            let is_exclusive = statement.rule != Rule::NoneSet && members.len() > 1;
            let is_whole = statement.others.iter().all(is_accounted_for);
            Vec::from_iter(is_whole.then_some(Relation::Group { holder, members, is_exclusive }))
        }
        Rule::Items { .. } | Rule::Other => Vec::new(),
    }
}

/// None, all, and a few subsets such that each item is somewhere without each other item: every
/// item gets its own choice of half of the subsets.
fn separating_subsets(items: &[NodeId]) -> Vec<Vec<NodeId>> {
    let codes = |width: u32| (0u32..1 << width).filter(move |code| code.count_ones() == width / 2);
    let width = (2..16).find(|&width| codes(width).count() >= items.len()).unwrap_or(16);
    let subset = |bit: u32| {
        let coded = items.iter().zip(codes(width));
        coded.filter(|(_, code)| code >> bit & 1 == 1).map(|(&item, _)| item).collect()
    };
    let subsets = (0..width).map(subset).chain([Vec::new(), items.to_vec()]);
    subsets.filter(|_| !items.is_empty()).collect()
}
