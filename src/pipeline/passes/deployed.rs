//! The pass over a root's deployments, with what is run again to learn how sure a finding is.

use rayon::prelude::*;

use super::checked_calls::{self, CheckedCalls};
use super::{Found, Pass};
use crate::diagnostic::{Diagnostic, Severity};
use crate::instances::{Sharing, Start};
use crate::pipeline::{certainty, repeats, test_runs};
use crate::project::{Defaults, Demands, Deployment};

/// What earlier deployments of the root leave to this one.
type Shared<'a> = (&'a Demands<'a>, &'a CheckedCalls);

impl Pass<'_> {
    pub(super) fn in_each_of(self, deployments: &[Deployment]) -> Found {
        if !checked_calls::is_worth_sharing(deployments) {
            return Found::gathered(
                deployments.par_iter().map(|it| self.in_each_workspace(it, None)),
            );
        }
        let (mut found, mut checked) = (Found::default(), CheckedCalls::default());
        let demands = &Demands::under(self.program.project, self.module);
        for wave in checked_calls::waves(deployments) {
            let each =
                wave.par_iter().map(|it| self.in_each_workspace(it, Some((demands, &checked))));
            let mut of_wave = Found::gathered(each);
            checked.absorb(std::mem::take(&mut of_wave.checked_calls));
            found.absorb(of_wave);
        }
        found
    }

    /// A deployment as it is, and then in each workspace that it may be applied in.
    fn in_each_workspace(self, deployment: &Deployment, shared: Option<Shared<'_>>) -> Found {
        // What a test finds is sifted, and counts for no coverage.
        let shared = shared.filter(|_| deployment.test.is_none());
        let mut found = self.deployed(deployment, shared);
        let names: Vec<_> = deployment.workspaces_to_try(self.secrets).collect();
        let tried = Found::gathered(names.into_par_iter().map(|name| {
            let workspace = Some(name.clone());
            let mut tried = self.deployed(&Deployment { workspace, ..deployment.clone() }, shared);
            certainty::keep_those_of_workspace(&mut tried.diagnostics, &found.diagnostics);
            tried
        }));
        found.absorb(tried);
        found
    }

    /// Also says whether a default was used.
    fn sharing(self, deployment: &Deployment, shared: Option<Shared<'_>>) -> (Found, bool) {
        let checked = shared.map(|(_, checked)| checked);
        let is_checked = &|signature| checked.is_some_and(|it| it.has(signature));
        let sharing = shared.map(|(demands, _)| Sharing { demands, is_checked });
        let pass: Pass<'_> = self;
        let (mut evaluation, diagnostics) = pass.evaluate_sharing(Start::Root(deployment), sharing);
        let calls = checked_calls::shareable(self.program.project, &mut evaluation, &diagnostics);
        let (passed_over, used_defaults) =
            (std::mem::take(&mut evaluation.passed_over), evaluation.used_defaults);
        let mut found = pass.found(evaluation, diagnostics);
        found.diagnostics.extend(checked.into_iter().flat_map(|it| it.findings(&passed_over)));
        found.checked_calls = CheckedCalls::of(&calls, &found.diagnostics);
        (found, used_defaults)
    }

    fn deployed(self, deployment: &Deployment, shared: Option<Shared<'_>>) -> Found {
        let pass: Pass<'_> = self;
        let (mut found, used_defaults) = pass.sharing(deployment, shared);
        if let Some(run) = &deployment.test {
            let root = &self.program.project[deployment.root];
            test_runs::keep_failures(root, run, &mut found.diagnostics);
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
}
