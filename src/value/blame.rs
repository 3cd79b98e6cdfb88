//! Moving a finding to the text that a wrong value came from.

use super::{Derivation, Hop, Origin, Value};
use crate::diagnostic::{Diagnostic, Label};
use crate::source::Span;

/// Routes share their parts, so following every branch could take for ever.
const MOST_VISITS: u32 = 2_000;
/// The rest of a route is not shown.
pub(crate) const MOST_LABELS: usize = 8;

/// The way that a value took, from where it was written onwards.
#[derive(Default)]
struct Route {
    source: Option<Span>,
    stops: Vec<(Span, Stop)>,
    /// It was handed in from a tfvars file or a module call.
    is_handed_in: bool,
    is_default: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Read,
    Passed,
    Returned,
    Decoded,
    Computed,
    Input,
    Default,
    Source,
}

impl Stop {
    fn words(self) -> &'static str {
        match self {
            Self::Read => "read here",
            Self::Passed => "passed to the module here",
            Self::Returned => "returned by the module here",
            Self::Decoded => "decoded here",
            Self::Computed => "computed here",
            Self::Input => "one of its inputs",
            Self::Default => "with this default",
            Self::Source => "the value comes from here",
        }
    }
}

/// How far back the text to edit may lie.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Limit {
    None,
    /// The last computation, whatever was handed in to it.
    Computation,
    /// The last reference to an instance's attribute.
    Attribute,
}

struct Tracer {
    visits_left: u32,
    limit: Limit,
}

fn route_of(origin: &Origin, limit: Limit) -> Route {
    Tracer { visits_left: MOST_VISITS, limit }.route(origin)
}

impl Tracer {
    fn route(&mut self, origin: &Origin) -> Route {
        let derivation = match origin {
            Origin::Written(span) => return Route { source: Some(*span), ..Route::default() },
            Origin::Derived(derivation, _) if self.visits_left > 0 => derivation,
            _ => return Route::default(),
        };
        self.visits_left -= 1;
        match &**derivation {
            Derivation::Via { hop, span, from } => self.route(from).through(*hop, *span),
            Derivation::Within { element, container } => {
                let (mut route, outer) = (self.route(element), self.passage(container));
                route.is_handed_in |= outer.is_handed_in;
                route.is_default |= outer.is_default;
                route.stops.extend(outer.stops);
                route
            }
            Derivation::Attribute { .. } if self.limit == Limit::Attribute => Route::default(),
            Derivation::Attribute { from, .. } => self.route(from),
            Derivation::Computed { span, inputs, .. } => {
                let may_go_on = std::mem::replace(&mut self.limit, Limit::None) == Limit::None;
                let routes = inputs.iter().map(|input| self.route(input));
                Route::computed(
                    *span,
                    routes.filter(|route| route.source.is_some()).collect(),
                    may_go_on,
                )
            }
        }
    }

    /// The hops that a collection made after it was built.
    fn passage(&mut self, container: &Origin) -> Route {
        let Origin::Derived(derivation, _) = container else { return Route::default() };
        match &**derivation {
            Derivation::Via { hop, span, from } => self.passage(from).through(*hop, *span),
            Derivation::Within { .. } => self.route(container),
            Derivation::Attribute { from, .. } if self.limit != Limit::Attribute => {
                self.passage(from)
            }
            Derivation::Attribute { .. } | Derivation::Computed { .. } => Route::default(),
        }
    }
}

impl Route {
    fn through(mut self, hop: Hop, span: Span) -> Self {
        self.is_handed_in |= matches!(hop, Hop::Argument | Hop::Assignment);
        self.is_default |= hop == Hop::Default;
        let stop = match hop {
            Hop::Reference => Stop::Read,
            Hop::Argument => Stop::Passed,
            Hop::Output => Stop::Returned,
            Hop::Decoded => Stop::Decoded,
            Hop::Assignment | Hop::Default | Hop::Resource(_) | Hop::Member => return self,
        };
        self.stops.push((span, stop));
        self
    }

    /// The text to edit is the one input that was handed in, or else the computation.
    fn computed(span: Span, mut inputs: Vec<Self>, may_go_on: bool) -> Self {
        let handed_in = || inputs.iter().enumerate().filter(|(_, input)| input.is_handed_in);
        let first = handed_in().next().map(|(index, input)| (index, input.source));
        let sole =
            first.filter(|(_, source)| handed_in().all(|(_, input)| input.source == *source));
        let mut route = match sole.filter(|_| may_go_on) {
            Some((index, _)) => inputs.swap_remove(index),
            None => Self { source: Some(span), ..Self::default() },
        };
        route.stops.push((span, Stop::Computed));
        for input in inputs {
            route.stops.extend(input.source.map(|source| (source, Stop::Input)));
            let inner_inputs = input.stops.into_iter().filter(|(_, stop)| *stop == Stop::Input);
            route.stops.extend(inner_inputs.take(MOST_LABELS));
        }
        route
    }

    fn label(self, diagnostic: &mut Diagnostic) {
        for (span, stop) in self.stops {
            let overlaps = |other: Span| other.contains(span) || span.contains(other);
            let is_shown = overlaps(diagnostic.span)
                || diagnostic.labels.iter().any(|label| overlaps(label.span));
            if !is_shown && diagnostic.labels.len() < MOST_LABELS {
                diagnostic.labels.push(Label { span, message: stop.words().to_owned() });
            }
        }
    }
}

/// Past the limit on visits, it is taken to.
fn comes_from_outside(origin: &Origin, through_computations: bool, visits_left: &mut u32) -> bool {
    let Some(derivation) = origin.derivation() else { return false };
    let Some(fewer) = visits_left.checked_sub(1) else { return true };
    *visits_left = fewer;
    let mut inner = |origin| comes_from_outside(origin, through_computations, visits_left);
    match derivation {
        Derivation::Via {
            hop: Hop::Argument | Hop::Assignment | Hop::Default | Hop::Output,
            ..
        } => true,
        Derivation::Via { from, .. } | Derivation::Attribute { from, .. } => inner(from),
        Derivation::Within { element, container } => inner(element) || inner(container),
        Derivation::Computed { inputs, .. } => through_computations && inputs.iter().any(inner),
    }
}

impl Value {
    /// Whether a caller, a called module, a tfvars file or a default gave it as it is.
    pub(super) fn was_handed_in(&self) -> bool {
        comes_from_outside(&self.origin, false, &mut { MOST_VISITS })
    }

    /// Whether one of those gave it, or anything that it is made from.
    pub(super) fn is_from_outside(&self) -> bool {
        comes_from_outside(&self.origin, true, &mut { MOST_VISITS })
    }

    /// Takes a finding placed where this value is rejected, moves it to where the value was
    /// written, and labels the route between the two. The finding's caption goes to the place
    /// that rejects the value.
    pub fn blame(&self, diagnostic: Diagnostic) -> Diagnostic {
        self.blame_along(route_of(&self.origin, Limit::None), diagnostic)
    }

    /// For a template whose own text is wrong, whatever is put into it.
    pub fn blame_template(&self, diagnostic: Diagnostic) -> Diagnostic {
        self.blame_along(route_of(&self.origin, Limit::Computation), diagnostic)
    }

    /// For an instance's attribute that is sound where it is set, but not what is wanted here.
    pub fn blame_reference(&self, diagnostic: Diagnostic) -> Diagnostic {
        let mut route = route_of(&self.origin, Limit::Attribute);
        route.source = route.stops.first().map(|&(reference, _)| reference);
        let set_at = route_of(&self.origin, Limit::None).source;
        route.stops.splice(0..0, set_at.map(|span| (span, Stop::Source)));
        self.blame_along(route, diagnostic)
    }

    /// Labels the attribute that this value awaits, and the way from there.
    pub fn show_awaited(&self, mut diagnostic: Diagnostic, words: String) -> Diagnostic {
        let mut route = route_of(&self.awaited().unwrap_or_default(), Limit::Attribute);
        match route.stops.first() {
            Some(&(span, _)) if span == diagnostic.span => diagnostic.caption = Some(words),
            Some(&(span, _)) => diagnostic.labels.push(Label { span, message: words }),
            None => {}
        }
        let later = route_of(&self.origin, Limit::Computation).stops;
        route.stops.extend(later.into_iter().filter(|(_, stop)| *stop != Stop::Input));
        route.label(&mut diagnostic);
        diagnostic
    }

    fn blame_along(&self, route: Route, mut diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.particulars.extend(self.particular());
        let Some(source) = route.source else { return diagnostic };
        let rejected_at = std::mem::replace(&mut diagnostic.span, source);
        if source.contains(rejected_at) {
            diagnostic.span = rejected_at;
        } else if !rejected_at.contains(source) {
            let message = diagnostic.caption.take().unwrap_or_else(|| "used here".to_owned());
            diagnostic.labels.push(Label { span: rejected_at, message });
            let is_default = route.is_default && !route.is_handed_in;
            diagnostic.caption = Some(
                if is_default { "this default" } else { "the value comes from here" }.to_owned(),
            );
        }
        route.label(&mut diagnostic);
        diagnostic
    }

    /// For an expression that fails on this value. The value is at fault if it was handed in;
    /// otherwise the finding stays on the expression, and shows where the value came from.
    pub fn blame_if_handed_in(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        let mut route = route_of(&self.origin, Limit::None);
        if route.is_handed_in {
            return self.blame(diagnostic);
        }
        // A collection gains and loses elements that have no part in the failure.
        diagnostic.particulars.extend(
            self.particular().filter(|_| self.to_text().and(self.origin.written()).is_some()),
        );
        let stop = if route.is_default { Stop::Default } else { Stop::Source };
        route.stops.splice(0..0, route.source.map(|source| (source, stop)));
        route.label(&mut diagnostic);
        diagnostic
    }
}
