//! `terravet upgrade`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::flags::SettingsFlags;
use super::output::{self, OutputFlags};
use super::runner::{Runner, cannot};
use super::{Exit, Status, fix};
use crate::diagnostic::{RuleId, Severity};
use crate::diff::{self, Sides};
use crate::pipeline::successors::OUTDATED;
use crate::pipeline::{self, Report};
use crate::report::Scope;
use crate::report::text::counted;
use crate::schema::ProviderSource;
use crate::settings::{self, Overrides};
use crate::source::{Disk, Vfs, paths};
use crate::upgrade::{self, Plan, Source, Target};

const EXAMPLES: &str = "\
Examples:
  terravet upgrade hashicorp/azurerm=4.74.0
  terravet upgrade hashicorp/aws=6.46.0 terraform-aws-modules/eks/aws=21.0.0 live/prod
  terravet upgrade hashicorp/helm=3.1.2 --diff";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Providers or registry modules with the version to reach, and then any paths [default: .]
    #[arg(value_name = "SOURCE=VERSION|PATH", required = true)]
    words: Vec<String>,
    /// Print the changes as a patch, and write nothing
    #[arg(long, conflicts_with = "fail_on_unchecked")]
    diff: bool,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    output: OutputFlags,
}

fn target(source: &str, version: &str) -> Result<Target, String> {
    let name = source.trim().to_lowercase();
    let name = ["registry.terraform.io/", "registry.opentofu.org/"]
        .iter()
        .find_map(|host| name.strip_prefix(host))
        .unwrap_or(&name);
    let (_, version) = settings::provider_version("hashicorp/null", version.trim())?;
    // A module has a namespace, a name and a system, and no host has that name's form.
    let is_module = name.split('/').filter(|part| !part.contains('.')).count() >= 3;
    let source = if is_module {
        Source::Module(name.to_owned())
    } else {
        Source::Provider(ProviderSource::parse(name)?)
    };
    Ok(Target { source, version })
}

pub(super) fn run(arguments: &Arguments) -> Exit {
    arguments.output.refuse_conflicts()?;
    let (wanted, named): (Vec<_>, Vec<_>) = arguments
        .words
        .iter()
        .partition(|word| word.contains('=') && Disk.kind(word.as_ref()).is_none());
    let targets = wanted
        .iter()
        .filter_map(|word| word.split_once('='))
        .map(|(source, version)| target(source, version));
    let targets: Vec<_> = targets.collect::<Result<_, _>>()?;
    if targets.is_empty() {
        return Err("name what to upgrade, such as hashicorp/aws=6.46.0".to_owned());
    }
    let runner = arguments.output.runner(&arguments.settings)?;
    arguments.output.refuse_overwriting(&runner, None)?;
    let paths = runner.targets(&named.into_iter().map(PathBuf::from).collect::<Vec<_>>(), true)?;
    let plan = runner.with_request(&Disk, &paths, false, |request| {
        upgrade::plan(request, Arc::new(Disk), &targets)
    });
    runner.trust_settings()?;

    let mut report = what_is_left(&runner, &paths, &plan, &targets)?;
    let replaced = what_is_replaced(&runner, &paths, &plan)?;
    let base = Disk.resolve(&runner.working_folder).unwrap_or(runner.working_folder.clone());
    let name = |path: &std::path::Path| paths::relative(&base, path);
    if arguments.diff {
        let files = Vec::from_iter(&plan.files);
        let advice = "without `--diff`, the change is made";
        fix::print_patches(&runner, &Disk, &files, &|file| name(&file.path), advice)?;
    }
    for file in plan.files.iter().filter(|_| !arguments.diff) {
        file.write().map_err(|error| cannot("write", name(&file.path).as_ref(), &error))?;
    }
    let has_error = report.findings.iter().any(|finding| finding.severity == Severity::Error);
    report.findings.extend(replaced.findings);
    // A patch has standard output to itself.
    let status = match arguments.diff {
        true if has_error => Status::Findings,
        true => Status::Clean,
        false => arguments.output.finish(&runner, &report, Scope::Files)?,
    };
    tell_outcome(&runner, &plan, &report, arguments.diff);
    Ok(status)
}

fn with_overrides(runner: &Runner, change: impl FnOnce(&mut Overrides)) -> Result<Runner, String> {
    let (settings, is_quiet) = (runner.settings_with(change)?, runner.is_quiet);
    Ok(Runner { settings, is_quiet, ..Runner::new(&runner.flags)? })
}

/// The errors at the new versions, and what those have deprecated.
fn what_is_left(
    runner: &Runner,
    paths: &[PathBuf],
    plan: &Plan,
    targets: &[Target],
) -> Result<Report, String> {
    let pinned = with_overrides(runner, |overrides| {
        for Target { source, version } in targets {
            if let Source::Provider(source) = source {
                overrides.provider_versions.push((source.clone(), version.clone()));
            }
        }
    })?;
    let mut report = pinned.with_request(&plan.stages[1], paths, false, pipeline::check);
    let is_code = |file: &str| file.ends_with(".tf") || file.ends_with(".tofu");
    report.findings.retain(|it| {
        it.severity == Severity::Error || (OUTDATED.contains(&it.rule) && is_code(&it.place.file))
    });
    report.findings.iter_mut().for_each(|finding| finding.fix = None);
    Ok(report)
}

/// A rewrite keeps the meaning, so what is compared is the same code under the two versions.
fn what_is_replaced(runner: &Runner, paths: &[PathBuf], plan: &Plan) -> Result<Report, String> {
    let [old, mut new] = plan.stages.clone();
    plan.lock_files.iter().for_each(|path| new.insert(path, ""));
    let changed: Vec<_> = plan.files.iter().map(|file| file.path.clone()).collect();
    let (tracked, submodules) = (changed.clone(), Vec::new());
    let sides =
        Sides { old: Arc::new(old), new: Arc::new(new), changed, tracked, submodules, merge: None };
    let comparer = with_overrides(runner, |overrides| overrides.is_for_changes = true)?;
    let mut report =
        comparer.with_request(&*sides.new, paths, true, |request| diff::diff(request, &sides));
    report.findings.retain(|finding| finding.rule != RuleId::BREAKING_CHANGE);
    Ok(report)
}

fn tell_outcome(runner: &Runner, plan: &Plan, report: &Report, is_dry: bool) {
    for note in &plan.notes {
        let link = if note.link.is_empty() { String::new() } else { format!(" ({})", note.link) };
        let file = paths::relative(&runner.working_folder, &note.path);
        output::tell(
            if note.is_done { "note" } else { "to do" },
            &format!("{file}: {}: {}{link}", note.block, note.text),
        );
    }
    if runner.is_quiet {
        return;
    }
    let places = counted(plan.files.iter().map(|file| file.fixes).sum(), "place");
    let verb = if is_dry { "would rewrite" } else { "rewrote" };
    output::tell(verb, &format!("{places}, and changed {}", counted(plan.files.len(), "file")));
    if is_dry && !report.findings.is_empty() {
        output::tell(
            "note",
            &format!("{} would be left", counted(report.findings.len(), "finding")),
        );
    }
    if !plan.files.is_empty() && !is_dry {
        output::tell(
            "next",
            "run `terraform init -upgrade`, and read the plan before you apply it",
        );
    }
}
