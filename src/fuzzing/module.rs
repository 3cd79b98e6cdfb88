use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use clap::ValueEnum;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::diagnostic::Safety;
use crate::fix;
use crate::pipeline::findings::{Finding, Place};
use crate::pipeline::{Report, Request, check};
use crate::report::{self, Format, Presentation};
use crate::settings::{Choices, Overrides, Resolver, Selector};
use crate::source::{Memory, Overlay, SourceFile, Sources, Vfs};

const ROOT: &str = "/repository";
/// Form feeds part the bytes into these files.
const FILES: [&str; 8] = [
    "main.tf",
    "child/main.tf",
    "terraform.tfvars",
    "more.tf.json",
    "override.tf",
    ".terraform.lock.hcl",
    ".terravet.hcl",
    "template.tftpl",
];

const TERRAGRUNT_FILES: [&str; 8] = [
    "live/app/terragrunt.hcl",
    "root.hcl",
    "live/db/terragrunt.hcl",
    "live/terragrunt.stack.hcl",
    "common.hcl",
    "module/main.tf",
    "data.yaml",
    "live/app/a.tfvars",
];

static POOL: LazyLock<ThreadPool> =
    LazyLock::new(|| ThreadPoolBuilder::new().num_threads(1).stack_size(64 << 20).build().unwrap());

/// Checks the bytes as a repository with every rule on, prints the findings, and fixes them.
pub fn module(bytes: &[u8]) {
    assert_repository(FILES.into_iter().zip(bytes.split(|&byte| byte == b'\x0c')));
}

/// The same for units, a stack, the files that they read, and their module.
pub fn terragrunt(bytes: &[u8]) {
    assert_repository(TERRAGRUNT_FILES.into_iter().zip(bytes.split(|&byte| byte == b'\x0c')));
}

pub(super) fn assert_repository<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) {
    with_request(files, check_and_fix);
}

pub(super) fn findings_in<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Vec<Finding> {
    with_request(files, |request, _| check(&request).findings)
}

fn with_request<'a, T: Send>(
    texts: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    work: impl FnOnce(Request<'_>, Arc<dyn Vfs>) -> T + Send,
) -> T {
    let mut files = Memory::default();
    for (name, text) in texts {
        files.insert(Path::new(ROOT).join(name), text);
    }
    let files: Arc<dyn Vfs> = Arc::new(files);
    let choices = Arc::new(Choices { enable: vec![Selector::All], ..Choices::default() });
    let (working_folder, overrides) =
        (Path::new(ROOT), Overrides { choices, ..Overrides::default() });
    let settings = &Resolver::new(Arc::clone(&files), working_folder, overrides);
    let (paths, progress) = (&[PathBuf::from(ROOT)], &|_, _| {});
    let request =
        Request { vfs: &*files, settings, working_folder, paths, affected: false, progress };
    POOL.install(|| work(request, Arc::clone(&files)))
}

fn check_and_fix(request: Request<'_>, files: Arc<dyn Vfs>) {
    let Request { settings, working_folder, .. } = request;
    let report = check(&request);
    assert_sound(&report, &*files);
    let of_configs = Report::of_configs(settings, working_folder);
    if !of_configs.findings.is_empty() {
        assert_sound(&of_configs, &*files);
    }
    if report.findings.iter().all(|finding| finding.fix.is_none()) {
        return;
    }

    let changed = fix::plan(&request, Arc::clone(&files), settings, Safety::Unsafe).files;
    if changed.is_empty() {
        return;
    }
    let mut fixed = Overlay::new(Arc::clone(&files));
    for file in changed {
        fixed.insert(file.path, file.after);
    }
    let again = Request { vfs: &fixed, ..request };
    let unsettled = fix::plan(&again, Arc::new(fixed.clone()), settings, Safety::Unsafe).files;
    assert!(unsettled.is_empty(), "fixes do not settle");
}

fn assert_sound(report: &Report, files: &dyn Vfs) {
    assert_eq!(report.internal_errors, []);
    for finding in &report.findings {
        let related = finding.related.iter().map(|related| &related.place);
        let edits = finding.fix.iter().flat_map(|fix| &fix.edits).map(|edit| &edit.place);
        for Place { path, bytes: (start, end), .. } in related.chain(edits).chain([&finding.place])
        {
            let bytes = files.read(path, u64::MAX).unwrap_or_default();
            let SourceFile { text, .. } = &*Sources::default().add(path, bytes);
            assert!(text.get(*start as usize..*end as usize).is_some(), "{finding:?}");
        }
    }
    for &format in Format::value_variants() {
        let how = Presentation::plain(format, Path::new(ROOT));
        let mut printed = Vec::new();
        report::write(report, how, &mut printed).unwrap();
        assert!(!printed.contains(&b'\x1b'), "{format:?} can steer a terminal");
    }
}
