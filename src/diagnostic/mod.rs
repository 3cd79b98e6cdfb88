//! Findings as plain data, free of any reporter's types.

mod deployment;
mod evidence;
mod message;
mod unchecked;

pub(crate) use deployment::{DeploymentName, Tally};
pub(crate) use evidence::{Basis, Doubt, Evidence};
pub(crate) use message::{Actual, Condition, Message, Need, Owner, listed};
pub(crate) use unchecked::{Cause, Unchecked, Uncompared};

use std::sync::Arc;

use crate::address::Address;
use crate::rule_ids::Group;
pub(crate) use crate::rule_ids::{RuleId, Severity};
use crate::source::{Span, Str};

const MOST_REPEATS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagnostic {
    pub rule: RuleId,
    /// The rule in `rules/` that is behind it.
    pub reviewed_rule: Option<Str>,
    pub evidence: Evidence,
    pub message: Message,
    /// The text to edit.
    pub span: Span,
    /// What to print under `span`.
    pub caption: Option<String>,
    /// Other places that explain the finding, such as the route that a value took.
    pub labels: Vec<Label>,
    pub advice: Vec<Advice>,
    /// Lines of help that come last.
    pub notes: Vec<String>,
    /// Those that it was found in. Empty if it holds whatever the inputs.
    pub deployments: Vec<Arc<DeploymentName>>,
    /// The resource or module call that it is about.
    pub address: Option<Address>,
    pub fix: Option<Fix>,
    /// It says that the module lacks a declaration, which a file that we could not read may hold.
    pub rests_on_absence: bool,
    /// It is about a change to a resource that holds data or has `prevent_destroy`.
    pub is_grave: bool,
    /// The replaced resource that drags this one along, through any number of others.
    pub caused_by: Option<Address>,
    pub particulars: Vec<Particular>,
    /// The argument whose value it objects to.
    pub argument: Option<Box<ArgumentPath>>,
    /// The place of a label that only shows a declaration, which has no part in the mistake.
    pub declaration: Option<Span>,
    /// Where the value was written that it reads from another resource. A finding there is the
    /// same mistake.
    pub echoes: Option<Span>,
    /// Where the inputs are written of a template that is wrong whatever they are. No output shows
    /// these, but a baseline may have accepted the mistake there.
    pub inputs: Vec<Span>,
}

/// A line of help that says what to do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Advice {
    Text(String),
    /// The name that was likely meant, and whether no other is as near.
    Suggestion {
        name: Str,
        is_sole: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ArgumentPath {
    pub type_name: Str,
    /// The nested blocks that it lies in, and then its own name.
    pub names: Vec<Str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub span: Span,
    pub message: String,
}

/// What is wrong at a place, where its text does not tell. With another, it is another mistake.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Particular {
    /// Of something that is missing.
    Name(Str),
    /// A hash of the value at fault.
    Value(u64),
}

/// Edits that mend a finding together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fix {
    /// What it does, as an order: "Rename to `name`".
    pub title: String,
    pub safety: Safety,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Safety {
    /// Keeps comments and cannot change a plan.
    Safe,
    Unsafe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub span: Span,
    pub text: String,
}

impl Diagnostic {
    /// Says that a limit of ours cut an evaluation short.
    pub fn past_limit(span: Span, message: String) -> Self {
        Self::new(RuleId::LIMIT_EXCEEDED, span, message)
            .help("what lies past the limit counts as unknown; everything else is still checked")
    }

    /// A finding that the language or the text itself bears out, until it is given other evidence.
    pub fn new(rule: RuleId, span: Span, message: impl Into<Message>) -> Self {
        Self {
            rule,
            reviewed_rule: None,
            evidence: Evidence::default(),
            message: message.into(),
            span,
            caption: None,
            labels: Vec::new(),
            advice: Vec::new(),
            notes: Vec::new(),
            deployments: Vec::new(),
            address: None,
            fix: None,
            rests_on_absence: false,
            particulars: Vec::new(),
            argument: None,
            declaration: None,
            echoes: None,
            inputs: Vec::new(),
            is_grave: false,
            caused_by: None,
        }
    }

    /// Before the user's settings have their say.
    pub fn severity(&self) -> Severity {
        self.evidence.grade(self.rule.level())
    }

    pub fn doubting(mut self, doubt: Doubt) -> Self {
        self.evidence.doubts.push(doubt);
        self
    }

    pub fn doubting_if(self, is_in_doubt: bool, doubt: Doubt) -> Self {
        if is_in_doubt { self.doubting(doubt) } else { self }
    }

    pub fn caption(mut self, caption: impl Into<String>) -> Self {
        self.caption = Some(caption.into());
        self
    }

    pub fn label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push(Label { span, message: message.into() });
        self
    }

    /// Adds a label at which an ignore comment does not silence the finding.
    pub fn declared_at(mut self, span: Span, message: impl Into<String>) -> Self {
        self.declaration = Some(span);
        self.label(span, message)
    }

    /// Adds a line of advice after any that is already there.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.advice.push(Advice::Text(help.into()));
        self
    }

    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// The one name that it takes a wrong name to stand for.
    pub fn meant(&self) -> Option<&Str> {
        self.advice.iter().find_map(|advice| match advice {
            Advice::Suggestion { name, is_sole: true } => Some(name),
            _ => None,
        })
    }

    /// Its advice, its evidence and its notes, a line each.
    pub fn worded_help(&self) -> Option<String> {
        let advice = self.advice.iter().map(|advice| match advice {
            Advice::Text(text) => text.clone(),
            Advice::Suggestion { name, .. } => format!("did you mean `{name}`?"),
        });
        let evidence = self.evidence.help().map(str::to_owned);
        let lines: Vec<_> = advice.chain(evidence).chain(self.notes.iter().cloned()).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Whether the message names the resource or the call that it is about.
    pub fn names_its_address(&self) -> bool {
        matches!(self.message.owner(), Some(Owner::Call(_)))
            || Group::of(self.rule.as_str()) == Group::Changes
    }

    pub fn address(mut self, address: Address) -> Self {
        self.address = Some(address);
        self
    }

    pub fn fix(mut self, fix: Fix) -> Self {
        self.fix = Some(fix);
        self
    }

    pub fn lacking<'a>(mut self, names: impl IntoIterator<Item = &'a str>) -> Self {
        self.particulars.extend(names.into_iter().map(|name| Particular::Name(name.into())));
        self
    }

    pub fn resting_on_absence(mut self) -> Self {
        self.rests_on_absence = true;
        self
    }

    /// Points out one more place with the same mistake.
    pub fn repeated_at(&mut self, span: Span) {
        if self.labels.len() < MOST_REPEATS && !self.places().any(|place| place == span) {
            self.labels.push(Label { span, message: "and here".to_owned() });
        }
    }

    /// Its own span, and then its labels'.
    pub fn places(&self) -> impl Iterator<Item = Span> {
        [self.span].into_iter().chain(self.labels.iter().map(|label| label.span))
    }
}
