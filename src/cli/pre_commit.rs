//! `--pre-commit`. The list of files that pre-commit passes to a hook comes in batches and lacks
//! deleted files, so git is asked instead.

use std::collections::BTreeSet;

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::exported::variable;
use super::output;
use crate::diagnostic::Severity;
use crate::diff::{Commit, Occasion};
use crate::pipeline::Report;
use crate::project::FileKind;
use crate::report::text::counted;
use crate::rule_files::listed;
use crate::source::{Disk, Vfs, paths};

const MOST_NAMED: usize = 5;

/// `None` if there is neither a push nor a commit, as under `pre-commit run --all-files`.
pub(super) fn occasion() -> Option<Occasion> {
    if let Some((from, to)) = variable("PRE_COMMIT_FROM_REF").zip(variable("PRE_COMMIT_TO_REF")) {
        return Some(Occasion::Push { from, to });
    }
    // Git sets this for the hooks of a commit.
    variable("GIT_INDEX_FILE").map(|_| Occasion::Commit)
}

/// Drops each finding milder than `always_shown` that has no place in a changed file, and says how
/// many those were. A value's route counts, since the commit may have changed either end of it.
pub(super) fn leave_out_the_untouched(
    commit: &Commit,
    report: &mut Report,
    always_shown: Severity,
) -> usize {
    // Git names a linked file by its target, and a submodule by its folder.
    let spellings = |path: &Path| [Some(path.to_owned()), Disk.resolve(path)].into_iter().flatten();
    let changed: FxHashSet<_> = commit.changed.iter().flat_map(|path| spellings(path)).collect();
    let is_changed =
        |path: &Path| spellings(path).any(|it| it.ancestors().any(|it| changed.contains(it)));
    let (mut answers, before) = (FxHashMap::default(), report.findings.len());
    report.findings.retain(|finding| {
        let route = finding.related.iter().map(|related| &related.place).chain(&finding.inputs);
        let mut files = [&finding.place].into_iter().chain(route).map(|place| &place.path);
        finding.severity >= always_shown
            || files.any(|path| *answers.entry(path.clone()).or_insert_with(|| is_changed(path)))
    });
    before - report.findings.len()
}

pub(super) fn count_those_left_out(count: usize) {
    if count > 0 {
        let findings = counted(count, "finding");
        output::tell(
            "note",
            &format!("left out {findings} in unchanged files; `--show-all` leaves out none"),
        );
    }
}

/// An error that the working tree does not have would be a riddle without this.
pub(super) fn name_forgotten_files(commit: &Commit, report: &Report, working_folder: &Path) {
    if report.count(Severity::Error) == 0 {
        return;
    }
    let folders: BTreeSet<_> = report.findings.iter().map(|it| it.place.path.parent()).collect();
    let mut code: Vec<_> = commit.lacked.iter().filter(|it| FileKind::of(it).is_some()).collect();
    code.sort_by_key(|path| !folders.contains(&path.parent()));
    if !code.is_empty() {
        let names = code.iter().take(MOST_NAMED).map(|it| paths::relative(working_folder, it));
        let more = if code.len() > MOST_NAMED { ", among others" } else { "" };
        output::tell("note", &format!("the commit lacks {}{more}", listed(names, "and")));
    }
}
