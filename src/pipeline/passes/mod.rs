//! The passes over a project: each module alone, each deployment, and the calls that no deployment
//! ever reaches.

mod checked_calls;
mod deployed;

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use self::checked_calls::CheckedCalls;
use super::coverage::Coverage;
use super::{certainty, omissions, successors};
use crate::checks::Checks;
use crate::diagnostic::{DeploymentName, Diagnostic, Unchecked};
use crate::instances::{self, Evaluation, Sharing, Start, Tree};
use crate::project::{
    Callee, Deployment, Deployments, ModuleId, Program, Project, Providers, Standing,
};
use crate::secrets::Secrets;
use crate::source::Str;

#[derive(Default)]
pub(super) struct Found {
    pub diagnostics: Vec<Diagnostic>,
    pub unchecked: Vec<Unchecked>,
    pub coverage: Coverage,
    followed: FxHashSet<(ModuleId, Str)>,
    checked_calls: CheckedCalls,
}

impl Found {
    pub fn absorb(&mut self, other: Self) {
        self.diagnostics.extend(other.diagnostics);
        self.unchecked.extend(other.unchecked);
        self.coverage.absorb(other.coverage);
        self.checked_calls.absorb(other.checked_calls);
        self.followed.extend(other.followed);
    }

    fn in_deployment(mut self, name: DeploymentName) -> Self {
        let name = Arc::new(name);
        self.diagnostics.iter_mut().for_each(|it| it.deployments.push(Arc::clone(&name)));
        self
    }

    /// In the order given, so that the result does not depend on which thread finished first.
    fn gathered(parts: impl ParallelIterator<Item = Self>) -> Self {
        parts.reduce(Self::default, |mut all, part| {
            all.absorb(part);
            all
        })
    }
}

/// A module with the provider versions of one tree.
#[derive(Clone, Copy)]
struct Pass<'a> {
    program: &'a Program<'a>,
    providers: &'a Providers,
    secrets: &'a Secrets,
    checks: &'a Checks<'a>,
    module: ModuleId,
}

pub(super) fn run(
    project: &Project<'_>,
    deployments: Deployments,
    secrets: &Secrets,
    checks: &Checks<'_>,
) -> Found {
    let program = &Program::new(project);
    let Deployments { all, diagnostics, strays } = deployments;
    // Those that use the same releases of providers.
    let alike: Vec<_> =
        all.chunk_by(|a, b| a.root == b.root && a.lock_file == b.lock_file).collect();
    let trees = trees(project, alike.iter().filter_map(|alike| alike.first()));
    let mut seen = FxHashSet::default();
    let mut alone = Vec::new();
    for (top, providers) in &trees {
        let users_own = project
            .tree(*top)
            .into_iter()
            .filter(|&module| project[module].standing != Standing::Installed);
        let unseen = users_own.filter(|&module| seen.insert((module, providers.outlook(module))));
        alone.extend(unseen.map(|module| Pass { program, providers, secrets, checks, module }));
    }
    let from_roots =
        trees.par_iter().zip(&alike).with_max_len(1).map(|((root, providers), alike)| {
            Pass { program, providers, secrets, checks, module: *root }.in_each_of(alike)
        });
    let (mut found, (with_inputs, by_text)) = rayon::join(
        || Found::gathered(alone.par_iter().with_max_len(1).map(|pass| pass.alone())),
        || {
            (
                Found::gathered(from_roots),
                Found::gathered(
                    project
                        .ids()
                        .collect::<Vec<_>>()
                        .into_par_iter()
                        .map(|module| by_text(program, checks, module)),
                ),
            )
        },
    );
    // Calls that a limit cut short would only meet it again.
    let is_cut_short =
        with_inputs.unchecked.iter().any(|cause| matches!(cause, Unchecked::PastLimit { .. }));
    let dormant =
        Found::gathered(alone.par_iter().with_max_len(1).filter(|_| !is_cut_short).map(|pass| {
            let found = pass.dormant_calls(&with_inputs.followed);
            let is_bare = |it: &&Deployment| it.root == pass.module && it.name.is_none();
            match all.iter().find(is_bare) {
                Some(deployment) => found.in_deployment(deployment.full_name(project)),
                None => found,
            }
        }));
    let diagnostics = [diagnostics, omissions::find(project, &all, secrets)].concat();
    let unchecked = strays.into_iter().map(|path| Unchecked::StrayVariableFile { path }).collect();
    let of_inputs = Found { diagnostics, unchecked, ..Found::default() };
    [with_inputs, of_inputs, dormant, by_text].into_iter().for_each(|part| found.absorb(part));
    found
}

/// Each deployment's root, and then whatever module none reaches, each with its tree's providers.
fn trees<'a>(
    project: &'a Project<'_>,
    deployments: impl Iterator<Item = &'a Deployment>,
) -> Vec<(ModuleId, Providers)> {
    let mut tops: Vec<_> = deployments.map(|it| (it.root, it.lock_file.as_deref())).collect();
    let mut reached: FxHashSet<_> = tops.iter().flat_map(|&(root, _)| project.tree(root)).collect();
    for module in project.ids() {
        if !reached.contains(&module) {
            tops.push((module, project[module].lock_file.as_deref()));
            reached.extend(project.tree(module));
        }
    }
    tops.into_par_iter()
        .map(|(top, lock)| (top, Providers::locked_by(project, top, lock)))
        .collect()
}

/// What needs neither evaluation nor a provider's version.
fn by_text(program: &Program<'_>, checks: &Checks<'_>, module: ModuleId) -> Found {
    let loaded = &program.project[module];
    let mut found = Found::default();
    if loaded.standing != Standing::Installed {
        found.diagnostics.extend(loaded.diagnostics.iter().cloned());
    }
    found.diagnostics.extend(checks.of_module(program, module));
    successors::attach((module, loaded), None, &mut found.diagnostics);
    found
}

impl<'a> Pass<'a> {
    /// Evaluates, and runs the checks on the instances.
    fn evaluate(self, start: Start<'a>) -> (Evaluation, Vec<Diagnostic>) {
        self.evaluate_sharing(start, None)
    }

    fn evaluate_sharing(
        self,
        start: Start<'a>,
        sharing: Option<Sharing<'a>>,
    ) -> (Evaluation, Vec<Diagnostic>) {
        let Self { program, providers, secrets, checks, module } = self;
        if program.project.files.vfs.is_stale() {
            return Default::default();
        }
        let tree = Tree { program, providers, secrets };
        let evaluation = instances::evaluate(tree, module, start, sharing);
        let diagnostics = checks.of_evaluation(program, module, &evaluation);
        if evaluation.is_needed_whole() && !evaluation.passed_over.is_empty() {
            return self.evaluate(start);
        }
        (evaluation, diagnostics)
    }

    fn found(self, mut evaluation: Evaluation, diagnostics: Vec<Diagnostic>) -> Found {
        let project = self.program.project;
        let folder = &project[self.module].folder;
        Found {
            diagnostics: certainty::under_guards(project, &mut evaluation, diagnostics),
            unchecked: evaluation
                .reached_limit
                .then(|| Unchecked::PastLimit { folder: folder.clone() })
                .into_iter()
                .collect(),
            coverage: Coverage::of_values(&evaluation),
            followed: evaluation.followed.into_iter().collect(),
            checked_calls: CheckedCalls::default(),
        }
    }

    fn run(self, start: Start<'a>) -> Found {
        let (evaluation, diagnostics) = self.evaluate(start);
        self.found(evaluation, diagnostics)
    }

    fn alone(self) -> Found {
        let Self { program, providers, checks, module, .. } = self;
        let ((evaluation, diagnostics), of_text) = rayon::join(
            || self.evaluate(Start::Alone),
            || checks.of_module_with(program, module, providers),
        );
        let coverage = Coverage::of_module(&program.project[module], &evaluation);
        let mut evaluated = self.found(evaluation, diagnostics);
        evaluated.coverage.absorb(coverage);
        // These go first: where both find one mistake, they know more about it.
        let mut found = Found { diagnostics: of_text, ..Found::default() };
        found.absorb(evaluated);
        let loaded = &program.project[module];
        successors::attach((module, loaded), Some(providers), &mut found.diagnostics);
        found
    }

    /// A call that is switched off by default still has arguments that can be wrong.
    fn dormant_calls(self, followed: &FxHashSet<(ModuleId, Str)>) -> Found {
        let callees = self.program.project[self.module].callees.iter();
        let loaded =
            callees.filter(|(_, callee)| matches!(callee, Callee::Loaded(_))).map(|(name, _)| name);
        let names: Vec<_> = loaded
            .filter(|name| !followed.contains(&(self.module, Str::clone(name))))
            .map(Str::as_str)
            .collect();
        if names.is_empty() {
            return Found::default();
        }
        let pass: Pass<'_> = self;
        pass.run(Start::Calls(&names))
    }
}
