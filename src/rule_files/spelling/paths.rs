//! Every path that a rule names, in its settings, its condition and its messages.

use rustc_hash::FxHashMap;

use crate::rule_files::{Check, Located, Path, Ranges, Root, Rule, Way};
use crate::source::Span;
use crate::syntax::{self, Expr, ExprKind, Name, StepKind};

/// The settings that hold types or paths. Any other may hold the same text by chance.
const NAMING_SETTINGS: &str = "resource data module network_type within when unless argument at \
                               keys_of required forbidden discouraged deprecated conflicts_with \
                               requires exactly_one_of at_least_one_of at_most_one_of ascending \
                               sum disjoint lies_in network having document unique per from by";

#[derive(Clone)]
pub(super) enum Step {
    Name(Name),
    /// `*`
    Any,
    /// An index, a splat or a `for` in a condition.
    Element,
}

/// From the top of the rule's subject, or of the binding at this position.
#[derive(Clone)]
pub(super) struct Trail {
    pub binding: Option<usize>,
    pub steps: Vec<Step>,
}

impl Trail {
    fn then(mut self, steps: impl IntoIterator<Item = Step>) -> Self {
        self.steps.extend(steps);
        self
    }

    pub fn first(&self) -> Option<&str> {
        self.names().next()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|step| match step {
            Step::Name(name) => Some(name.text.as_str()),
            Step::Any | Step::Element => None,
        })
    }
}

fn start(rule: &Rule, root: Root) -> Trail {
    match root {
        Root::Holder => Trail { binding: None, steps: steps(rule, &rule.within, "") },
        Root::Top => Trail { binding: None, steps: Vec::new() },
        Root::Bound(index) => Trail { binding: Some(index), steps: Vec::new() },
    }
}

pub(super) fn of(rule: &Rule) -> Vec<Trail> {
    let from = |root, path: &Path| start(rule, root).then(steps(rule, path, ""));
    let located = |root, Located { path, written, .. }: &Located| {
        let skipped = written.strip_suffix(path.as_str()).unwrap_or_default();
        start(rule, root).then(steps(rule, written, skipped))
    };
    let links: &[Path] = match &rule.check {
        Check::Ranges(Ranges { network: Some(link), .. }) => &link.arguments,
        _ => &[],
    };
    let guards = rule.guards.iter().map(|guard| &guard.path);
    let mut trails = vec![start(rule, Root::Holder)];
    trails
        .extend(guards.chain(rule.check.paths().chain(links)).map(|path| from(Root::Holder, path)));
    trails.extend(rule.having.iter().chain(&rule.documents).map(|path| from(Root::Top, path)));
    for (index, binding) in rule.bindings.iter().enumerate() {
        let other = matches!(binding.way, Way::Referrers(_)).then_some(Root::Bound(index));
        trails.extend(binding.paths.iter().map(|it| located(other.unwrap_or(it.root), it)));
    }
    let (rooted, condition, arguments) = match &rule.check {
        Check::Condition(it) => (it.at.as_slice(), Some(&it.expr), &*it.arguments),
        Check::Unique { per, .. } => (&**per, None, &[][..]),
        _ => (&[][..], None, &[][..]),
    };
    let rooted = rooted.iter().filter(|it| !it.written.starts_with("block."));
    trails.extend(rooted.map(|it| located(it.root, it)));
    let value = if let [only] = arguments { Some(from(Root::Holder, only)) } else { None };
    for expr in condition.into_iter().chain(&rule.message).chain(&rule.help) {
        trails.extend(of_expression(rule, expr, value.as_ref()));
    }
    trails
}

/// Where a type or a path is written, or else the rule's first line.
pub(super) fn locate(rule: &Rule, text: &str) -> Span {
    let mut found = None;
    let is_naming = |name: &str| NAMING_SETTINGS.split_whitespace().any(|it| it == name);
    let settings = rule.settings.iter().chain(rule.bindings.iter().flat_map(|it| &it.settings));
    for setting in settings.filter(|setting| is_naming(&setting.name.text)) {
        setting.value.walk(&mut |expr, _| {
            if expr.as_str().is_some_and(|written| written.eq_ignore_ascii_case(text)) {
                found.get_or_insert(expr.span);
            }
        });
    }
    let Some(span) = found else { return rule.header };
    let is_quoted = span.range().len() == text.len() + 2;
    if is_quoted { Span { start: span.start + 1, end: span.end - 1, ..span } } else { span }
}

/// Those of a path that follow the text `skipped`.
fn steps(rule: &Rule, path: &str, skipped: &str) -> Vec<Step> {
    let whole = locate(rule, path);
    let is_verbatim = rule.file.slice(whole) == path;
    let mut start = whole.start as usize + skipped.len();
    let step = |name: &str| {
        let span =
            if is_verbatim { Span::new(whole.file, start..start + name.len()) } else { whole };
        start += name.len() + 1;
        if name == "*" { Step::Any } else { Step::Name(Name { text: name.into(), span }) }
    };
    path.strip_prefix(skipped).unwrap_or(path).split_terminator('.').map(step).collect()
}

/// What it reads from the names that a rule sees, and from the elements that a `for` takes from those.
fn of_expression(rule: &Rule, expr: &Expr, value: Option<&Trail>) -> Vec<Trail> {
    let mut trails = Vec::new();
    // By where the `for` declares them.
    let mut elements: FxHashMap<Span, Trail> = FxHashMap::default();
    expr.walk(&mut |expr, bound| {
        let trail_of = |expr: &Expr| {
            let ExprKind::Reference(root, steps) = &expr.kind else { return None };
            let binding = rule.bindings.iter().position(|it| it.name.text == root.text);
            let start = match (bound.iter().rfind(|name| name.text == root.text), &*root.text) {
                (Some(name), _) => elements.get(&name.span)?.clone(),
                (_, "self" | "effective") => start(rule, Root::Holder),
                (_, "top") => start(rule, Root::Top),
                (_, "value") => value?.clone(),
                _ => start(rule, Root::Bound(binding?)),
            };
            Some(start.then(steps.iter().map(step_of)))
        };
        trails.extend(trail_of(expr));
        if let ExprKind::For(each) = &expr.kind
            && let Some(trail) = trail_of(&each.collection)
        {
            elements.insert(each.value_name.span, trail.then([Step::Element]));
        }
    });
    // The first index picks an instance from a list of them.
    let is_list = |index| rule.bindings.get(index).is_some_and(|it: &_| !is_single(it));
    for trail in trails.iter_mut().filter(|trail| trail.binding.is_some_and(is_list)) {
        trail.steps.drain(..trail.steps.len().min(1));
    }
    trails
}

fn is_single(binding: &crate::rule_files::Binding) -> bool {
    binding.way == Way::Follow
}

fn step_of(step: &syntax::Step) -> Step {
    match &step.kind {
        StepKind::Attribute(name) => Step::Name(name.clone()),
        StepKind::Index(key)
            if let Some(text) = key.as_str().filter(|it| it.parse::<u64>().is_err()) =>
        {
            Step::Name(Name { text: text.into(), span: key.span })
        }
        _ => Step::Element,
    }
}
