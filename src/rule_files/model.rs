use std::sync::Arc;

use ipnet::IpNet;
use serde::Deserialize;

use super::{Author, Stage};
use crate::diagnostic::{RuleId, Severity};
use crate::schema::Kind;
use crate::schema::facts::Constraint;
use crate::source::{SourceFile, Span, Str};
use crate::syntax::{Attribute, Expr, ExprKind, Name, TemplatePart};
use crate::version::Constraints;

/// Names of blocks, arguments and object attributes, joined by dots. Lists are walked without an
/// index, and `*` stands for every key of a map.
pub(crate) type Path = Str;

#[derive(Debug)]
pub(crate) struct Rule {
    pub name: Str,
    /// What its findings are reported under: its name for a team's rule.
    pub id: RuleId,
    pub author: Author,
    pub severity: Severity,
    pub subject: Subject,
    /// Type names, module sources or the names of declarations, each with at most one `*`.
    pub types: Vec<Str>,
    /// It keeps, of those types, the ones that have this argument.
    pub having: Option<Path>,
    /// The arguments whose JSON or YAML its paths go into.
    pub documents: Vec<Path>,
    /// Whoever reads those documents takes their keys in any case.
    pub ignores_key_case: bool,
    pub bindings: Vec<Binding>,
    /// It names `lifecycle`, or a call's `source` or `version`.
    pub sees_meta_arguments: bool,
    /// A link to where the rule is stated.
    pub source: Option<String>,
    /// The versions of the provider or the registry module that it holds for.
    pub versions: Option<Constraints>,
    /// The blocks or objects that it checks one by one. Its other paths start from them.
    pub within: Path,
    pub guards: Vec<Guard>,
    pub check: Check,
    pub stage: Stage,
    /// Strings or templates.
    pub message: Option<Expr>,
    pub help: Option<Expr>,
    pub samples: Vec<Sample>,
    /// The file that `header` and the samples lie in.
    pub file: Arc<SourceFile>,
    pub header: Span,
    /// Its settings as they are written.
    pub settings: Vec<Arc<Attribute>>,
}

impl Rule {
    pub fn covers(&self, kind: Kind, type_name: &str) -> bool {
        self.is_about(Subject::Block(kind), type_name)
    }

    pub fn is_about(&self, subject: Subject, name: &str) -> bool {
        self.subject == subject && self.types.iter().any(|pattern| is_match(pattern, name))
    }

    /// A message or a help, with `...` for each part that a finding fills in.
    pub fn unfilled(wording: &Expr) -> String {
        let ExprKind::Template(parts) = &wording.kind else {
            return wording.as_str().unwrap_or_default().to_owned();
        };
        let texts =
            parts.iter().map(|it| if let TemplatePart::Text(text) = it { &**text } else { "..." });
        texts.collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Each instance of it.
    Block(Kind),
    Variable,
    Output,
}

impl Subject {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Block(kind) => kind.keyword(),
            Self::Variable => "variable",
            Self::Output => "output",
        }
    }
}

/// A name for other instances, which a link joins to the one in hand.
#[derive(Debug)]
pub(crate) struct Binding {
    pub name: Name,
    pub types: Vec<(Kind, Str)>,
    pub types_span: Span,
    pub way: Way,
    /// The arguments that hold the link.
    pub paths: Vec<Located>,
    /// The link counts even where the two have different accounts, regions or projects.
    pub crosses_scopes: bool,
    /// A list holds those that are certain, even where there may be others.
    pub is_partial: bool,
    pub settings: Vec<Arc<Attribute>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    /// Each instance that is referred to, in turn.
    Follow,
    /// The list of them.
    FollowAll,
    /// The list of those that refer to the subject, or else to the binding at this position.
    Referrers(Option<usize>),
}

impl Binding {
    pub fn covers(&self, kind: Kind, type_name: &str) -> bool {
        let names = [type_name, super::vendors::main_name(type_name)];
        self.types.iter().any(|it| it.0 == kind && names.iter().any(|name| is_match(&it.1, name)))
    }
}

/// A path that need not start from the block or object in hand.
#[derive(Debug)]
pub(crate) struct Located {
    pub root: Root,
    pub path: Path,
    pub written: Str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Root {
    Holder,
    /// The whole block that `within` leads into.
    Top,
    /// By its position among the rule's bindings.
    Bound(usize),
}

pub(crate) fn is_match(pattern: &str, type_name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => type_name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == type_name,
    }
}

/// One entry of `when` or `unless`.
#[derive(Debug)]
pub(crate) struct Guard {
    pub path: Path,
    /// As text; `None` stands for unset.
    pub values: Vec<Option<Str>>,
    /// Whether the rule applies when the argument has one of the values, or when it has none.
    pub on_match: bool,
}

#[derive(Debug)]
pub(crate) enum Check {
    Values { arguments: Vec<Path>, test: ValueTest },
    Keys { arguments: Vec<Path>, test: ValueTest },
    Items { arguments: Vec<Path>, min: Option<u64>, max: Option<u64> },
    Required(Vec<Path>),
    Forbidden(Vec<Path>),
    Conflicts { arguments: Vec<Path>, others: Vec<Path> },
    Requires { arguments: Vec<Path>, others: Vec<Path> },
    Group { members: Vec<Path>, needs_one: bool, allows_many: bool },
    Ascending(Vec<Path>),
    Sum { terms: Vec<Path>, min: Option<f64>, max: Option<f64> },
    Disjoint(Vec<Path>),
    LiesIn { arguments: Vec<Path>, range: Path },
    Ranges(Ranges),
    Condition(Condition),
    Unique { argument: Path, per: Vec<Located> },
}

impl Check {
    /// The arguments that it checks, from the block or object in hand.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let (arguments, others): (&[Path], &[Path]) = match self {
            Self::Values { arguments: paths, .. }
            | Self::Keys { arguments: paths, .. }
            | Self::Items { arguments: paths, .. }
            | Self::Required(paths)
            | Self::Forbidden(paths)
            | Self::Group { members: paths, .. }
            | Self::Ascending(paths)
            | Self::Sum { terms: paths, .. }
            | Self::Disjoint(paths) => (paths, &[]),
            Self::Conflicts { arguments, others } | Self::Requires { arguments, others } => {
                (arguments, others)
            }
            Self::LiesIn { arguments, range } => (arguments, std::slice::from_ref(range)),
            Self::Ranges(ranges) => (&ranges.arguments, &[]),
            Self::Condition(condition) => (&condition.arguments, &[]),
            Self::Unique { argument, .. } => (std::slice::from_ref(argument), &[]),
        };
        arguments.iter().chain(others)
    }
}

#[derive(Debug)]
pub(crate) struct Condition {
    pub expr: Expr,
    /// It is evaluated for each of their values, as `value`; without any, once.
    pub arguments: Vec<Path>,
    /// Where a finding about the whole block goes, if that is set.
    pub at: Option<Located>,
}

/// What one string or number must be like.
#[derive(Debug, Default)]
pub(crate) struct ValueTest {
    /// Values that pass whatever else is said.
    pub allow: Vec<Str>,
    /// Splits the text into parts that are tested one by one.
    pub separator: Option<Str>,
    /// A pattern whose first group is what is tested. Text that does not match passes.
    pub part: Option<Str>,
    pub catalogue: Option<Str>,
    pub cidr: Option<CidrTest>,
    pub is_hostname: bool,
    pub constraints: Vec<Constraint>,
    /// The patterns in words, to follow "must".
    pub must: Option<String>,
    /// Of the decoded data, if the text is base64.
    pub max_bytes: Option<u64>,
    /// How many of lower case, upper case, digits and other characters it must mix.
    pub character_classes: Option<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct CidrTest {
    pub family: Option<Family>,
    pub min_prefix: Option<u8>,
    pub max_prefix: Option<u8>,
    /// `/14` alone is allowed.
    pub bare_prefix: bool,
    /// An address alone is allowed.
    pub bare_address: bool,
    /// No bit may be set past the prefix.
    pub network_address: bool,
    /// It must lie in one of these, if there are any.
    pub part_of: Vec<IpNet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Family {
    Ipv4,
    Ipv6,
}

impl Family {
    pub fn of(range: IpNet) -> Self {
        if range.addr().is_ipv4() { Self::Ipv4 } else { Self::Ipv6 }
    }
}

/// Arguments that hold address ranges of a network.
#[derive(Debug)]
pub(crate) struct Ranges {
    pub arguments: Vec<Path>,
    /// What they are to the network, as a noun: "subnet", "pod range".
    pub role: Str,
    pub family: Option<Family>,
    /// `None` where the block is the network itself.
    pub network: Option<NetworkLink>,
    /// The role of the ranges that must hold these.
    pub inside: Option<Str>,
    /// Code elsewhere may add to the ranges that hold these, so lying outside them only warns.
    pub is_extensible: bool,
    /// The roles of the ranges that these may not overlap.
    pub apart_from: Vec<Str>,
}

#[derive(Debug)]
pub(crate) struct NetworkLink {
    /// Arguments that refer to the network, or to something that lies in it.
    pub arguments: Vec<Path>,
    pub type_name: Str,
    /// Equal text names the same network, as an id does and a name does not.
    pub ids_are_unique: bool,
}

#[derive(Debug)]
pub(crate) struct Sample {
    pub is_good: bool,
    pub header: Span,
    /// What lies between its braces.
    pub body: Span,
    /// It declares its own resources, and is not just the body of one.
    pub is_module: bool,
}
