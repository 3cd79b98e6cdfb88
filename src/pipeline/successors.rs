//! Gives a finding about something deprecated or removed its successor, and the rewrite.

use std::sync::Arc;

use crate::diagnostic::{Advice, Diagnostic, Fix, RuleId, Safety};
use crate::project::{Callee, LoadedModule, ModuleId, Providers};
use crate::rewrite::{self, Code, Rewrite, Subject};
use crate::rule_files::successors::{self, Change, Step};
use crate::schema::Kind;
use crate::version::Version;

/// The findings that a successor may answer.
pub(crate) const OUTDATED: [RuleId; 4] = [
    RuleId::UNKNOWN_ARGUMENT,
    RuleId::UNKNOWN_ATTRIBUTE,
    RuleId::UNKNOWN_RESOURCE_TYPE,
    RuleId::DEPRECATED,
];

/// The steps of a block's provider or module, with the version that is in use.
fn steps(
    (id, loaded): (ModuleId, &LoadedModule),
    providers: Option<&Providers>,
    subject: Subject<'_>,
) -> Option<(Arc<[Step]>, Version)> {
    let Some(name) = subject.provider_name() else {
        let Callee::Embedded(releases) = loaded.callee(&subject.block.labels.first()?.text) else {
            return None;
        };
        let newest = releases.first()?;
        return Some((successors::of(None, Kind::Module, &newest.source), newest.version.clone()));
    };
    let used = providers?.get(id, name)?;
    let version = used.known.as_ref()?.1.release()?;
    let type_name =
        if subject.kind == Kind::Provider { used.source.name() } else { subject.type_name() };
    Some((successors::of(Some(&used.source), subject.kind, type_name), version.clone()))
}

/// Without `providers`, only module calls are looked at.
pub(super) fn attach(
    module: (ModuleId, &LoadedModule),
    providers: Option<&Providers>,
    found: &mut [Diagnostic],
) {
    let mut outdated: Vec<_> = found.iter_mut().filter(|it| OUTDATED.contains(&it.rule)).collect();
    if outdated.is_empty() {
        return;
    }
    let code = Code::new(&module.1.files);
    for &subject in &code.subjects {
        let Some((steps, version)) = steps(module, providers, subject) else { continue };
        let is_due =
            |step: &&Step| step.since <= version && !matches!(step.change, Change::Default(_));
        for step in steps.iter().filter(is_due) {
            for rewrite in [code.rewrite(subject, step), code.rewrite_reads(subject, step)]
                .into_iter()
                .flatten()
            {
                let is_about = |it: &mut &mut Diagnostic| {
                    it.span.contains(rewrite.at) && it.span.end <= rewrite.at.end + 1
                };
                outdated
                    .extract_if(.., is_about)
                    .for_each(|finding| succeed(finding, step, &rewrite));
            }
        }
    }
}

/// A near name is no longer guessed.
fn succeed(finding: &mut Diagnostic, step: &Step, rewrite: &Rewrite) {
    let advice = rewrite::advice(step);
    let title = advice.split([',', ';']).next().unwrap_or_default().to_owned();
    finding.advice = vec![Advice::Text(advice), Advice::Text(format!("see {}", step.source))];
    finding.fix = rewrite.edits.clone().map(|edits| Fix { title, safety: Safety::Unsafe, edits });
}
