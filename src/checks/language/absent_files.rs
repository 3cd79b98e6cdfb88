//! Files that a function reads, and that are not there.

use crate::checks::{Check, Context, LooksAt};
use crate::diagnostic::{Diagnostic, Doubt, RuleId};
use crate::instances::{AbsentFile, Evaluation};
use crate::source::{Confined, EntryKind, Vfs, paths};
use crate::suggest;

pub(crate) const CHECK: Check =
    Check { ids: &[RuleId::MISSING_FILE], looks_at: LooksAt::Deployment(check) };

fn check(cx: &mut Context<'_>, evaluation: &Evaluation) {
    let (project, root) = (cx.program.project, &cx.loaded.settings.repository_root);
    for file in &evaluation.absent_files {
        // Terragrunt runs a copy, to which it may add the file.
        let is_copied = [cx.loaded, &project[file.module]]
            .iter()
            .any(|it| it.assembly.is_some() || (cx.is_for_terragrunt)(&it.folder));
        if !is_copied && !project.files.may_come_later(&file.path, root) {
            // Any other expression might allow for its absence.
            evaluation.need_whole();
            let advice = advice(cx, file);
            let finding = advice.into_iter().fold(file.finding.clone(), Diagnostic::help);
            let help = "a plan fails here unless an earlier step writes it; if one does, have git ignore it";
            cx.report(finding.help(help).doubting(Doubt::SuppliedElsewhere));
        }
    }
}

fn advice(cx: &Context<'_>, file: &AbsentFile) -> Option<String> {
    let (project, written) = (cx.program.project, file.written.as_ref()?);
    let folder = &project[file.module].folder;
    let repository = Confined::new(project.files.vfs, &cx.loaded.settings.repository_root, folder);
    if repository.kind(&paths::absolute(folder, written.as_str())) == Some(EntryKind::File) {
        return Some(
            "a path starts from the root module, unless it starts with `${path.module}/`"
                .to_owned(),
        );
    }
    let entries = repository.list(file.path.parent()?).ok()?;
    let files = entries.iter().filter(|entry| entry.kind == EntryKind::File);
    let names = files.filter_map(|entry| entry.path.file_name()?.to_str());
    let nearest = suggest::nearest(file.path.file_name()?.to_str()?, names)?;
    Some(format!("did you mean `{}`?", nearest.name.escape_debug()))
}
