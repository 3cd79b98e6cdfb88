//! The passes over a project: each module alone, each deployment, and the calls that no deployment
//! ever reaches.

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::checked_calls::{self, CheckedCalls};
use super::coverage::Coverage;
use super::{certainty, omissions, repeats, successors};
use crate::checks::Checks;
use crate::diagnostic::{DeploymentName, Diagnostic, Severity, Unchecked};
use crate::instances::{self, Evaluation, IsChecked, Start, Tree};
use crate::project::{
    Callee, Defaults, Deployment, Deployments, ModuleId, Program, Project, Providers, Standing,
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
        self.evaluate_unless(None, start)
    }

    fn evaluate_unless(
        self,
        is_checked: Option<IsChecked<'a>>,
        start: Start<'a>,
    ) -> (Evaluation, Vec<Diagnostic>) {
        let Self { program, providers, secrets, checks, module } = self;
        if program.project.files.vfs.is_stale() {
            return Default::default();
        }
        let tree = Tree { program, providers, secrets };
        let evaluation = instances::evaluate(tree, module, start, is_checked);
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

    fn in_each_of(self, deployments: &[Deployment]) -> Found {
        if !checked_calls::is_worth_sharing(deployments) {
            return Found::gathered(
                deployments.par_iter().map(|it| self.in_each_workspace(it, None)),
            );
        }
        let (mut found, mut checked) = (Found::default(), CheckedCalls::default());
        for wave in checked_calls::waves(deployments) {
            let each = wave.par_iter().map(|it| self.in_each_workspace(it, Some(&checked)));
            let mut of_wave = Found::gathered(each);
            checked.absorb(std::mem::take(&mut of_wave.checked_calls));
            found.absorb(of_wave);
        }
        found
    }

    /// A deployment as it is, and then in each workspace that it may be applied in.
    fn in_each_workspace(self, deployment: &Deployment, checked: Option<&CheckedCalls>) -> Found {
        // What a test finds is sifted, and counts for no coverage.
        let checked = checked.filter(|_| deployment.test.is_none());
        let mut found = self.deployed(deployment, checked);
        let names: Vec<_> = deployment.workspaces_to_try(self.secrets).collect();
        let tried = Found::gathered(names.into_par_iter().map(|name| {
            let workspace = Some(name.clone());
            let mut tried = self.deployed(&Deployment { workspace, ..deployment.clone() }, checked);
            certainty::keep_those_of_workspace(&mut tried.diagnostics, &found.diagnostics);
            tried
        }));
        found.absorb(tried);
        found
    }

    /// Also says whether a default was used.
    fn sharing(self, deployment: &Deployment, checked: Option<&CheckedCalls>) -> (Found, bool) {
        let is_checked = checked.map(|checked| |signature| checked.has(signature));
        let is_checked = is_checked.as_ref().map(|it| -> IsChecked<'_> { it });
        let pass: Pass<'_> = self;
        let (mut evaluation, diagnostics) =
            pass.evaluate_unless(is_checked, Start::Root(deployment));
        let calls = checked_calls::shareable(self.program.project, &mut evaluation, &diagnostics);
        let (passed_over, used_defaults) =
            (std::mem::take(&mut evaluation.passed_over), evaluation.used_defaults);
        let mut found = pass.found(evaluation, diagnostics);
        found.diagnostics.extend(checked.into_iter().flat_map(|it| it.findings(&passed_over)));
        found.checked_calls = CheckedCalls::of(&calls, &found.diagnostics);
        (found, used_defaults)
    }

    fn deployed(self, deployment: &Deployment, checked: Option<&CheckedCalls>) -> Found {
        let pass: Pass<'_> = self;
        let (mut found, used_defaults) = pass.sharing(deployment, checked);
        if let Some(run) = &deployment.test {
            let root = &self.program.project[deployment.root];
            super::test_runs::keep_failures(root, run, &mut found.diagnostics);
            // Made-up inputs stand in for no real ones.
            (found.coverage, found.followed) = Default::default();
        }
        if used_defaults
            && found.diagnostics.iter().any(|diagnostic| diagnostic.severity() == Severity::Error)
        {
            let without_defaults = deployment.with_defaults(Defaults::Unknown);
            let (evaluation, regardless) = pass.evaluate(Start::Root(&without_defaults));
            let of_evaluator = evaluation.diagnostics.iter().map(|(diagnostic, _)| diagnostic);
            certainty::lower_those_resting_on_defaults(
                &mut found.diagnostics,
                regardless.iter().chain(of_evaluator),
            );
            // A unit or a test gives every input that its module will get.
            if deployment.unit.is_none() && deployment.test.is_none() {
                pass.drop_idle_defaults(deployment, &mut found.diagnostics);
            }
            certainty::join_failures_on_one_default(self.program.project, &mut found.diagnostics);
        }
        found.in_deployment(deployment.full_name(self.program.project))
    }

    /// Drops what rests on a root's defaults where a guard or Terragrunt keeps those from a plan.
    fn drop_idle_defaults(self, deployment: &Deployment, diagnostics: &mut Vec<Diagnostic>) {
        let project = self.program.project;
        let root = &project[deployment.root];
        if diagnostics.iter().any(certainty::needs_defaults)
            && (root.may_hide("condition") || self.checks.is_for_terragrunt(&root.folder))
        {
            return diagnostics.retain(|it| !certainty::needs_defaults(it));
        }
        if !diagnostics.iter().any(|it| certainty::is_own_guard(root, it)) {
            return;
        }
        let on_defaults_alone = (!deployment.values.is_empty()).then(|| {
            let mut bare = deployment.clone();
            bare.overridden.extend(std::mem::take(&mut bare.values).into_keys());
            let pass: Pass<'_> = self;
            let (evaluation, _) = pass.evaluate(Start::Root(&bare));
            evaluation.diagnostics.iter().map(|(it, _)| repeats::identity(it)).collect::<Vec<_>>()
        });
        certainty::drop_requests_for_inputs(project, root, diagnostics, |it| {
            certainty::is_own_guard(root, it)
                && on_defaults_alone.as_ref().is_none_or(|all| all.contains(&repeats::identity(it)))
        });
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
