use std::io;
use std::path::Path;
use std::sync::Mutex;

use super::*;
use crate::pipeline::{Request, check};
use crate::settings::Overrides;
use crate::source::{Entry, Memory, Remembered};

/// Notes each question that reaches it.
#[derive(Default)]
struct Counting {
    files: Memory,
    asked: Mutex<BTreeMap<String, usize>>,
}

impl Counting {
    fn note(&self, verb: &str, path: &Path) -> &Memory {
        let question = format!("{verb} {}", path.display()).replace('\\', "/");
        *self.asked.lock().unwrap().entry(question).or_default() += 1;
        &self.files
    }
}

impl Vfs for Counting {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.note("read", path).read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        self.note("list", folder).list(folder)
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        self.note("kind", path).kind(path)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.note("resolve", path).resolve(path)
    }
}

#[test]
fn what_a_change_does_not_reach_is_listed_and_read_once() {
    let mut counting = Counting::default();
    for (path, text) in [
        // These findings depend on the repository's units and links.
        ("near/main.tf", "variable \"idle\" {}\noutput \"a\" { value = var.absent }\n"),
        ("far/.gitignore", "build/\n"),
        ("far/app/main.tf", "variable \"a\" {}\nmodule \"m\" { source = \"../lib\" }\n"),
        ("far/app/tests/a.tftest.hcl", "run \"a\" {}\n"),
        ("far/inputs/prod.tfvars", "a = 1\n"),
        ("far/lib/main.tf", "locals { a = file(\"../inputs/a.json\") }\n"),
        ("far/unit/terragrunt.hcl", "terraform { source = \"../lib\" }\n"),
    ] {
        counting.files.insert(Path::new("/r").join(path), text);
    }
    let (counting, working_folder) = (Arc::new(counting), Path::new("/r"));
    let vfs = Arc::new(Remembered::new(Arc::clone(&counting)));
    let settings = &Resolver::new(vfs.clone(), working_folder, Overrides::default());
    let (vfs, paths, progress) = (&*vfs, &["/r/near/main.tf".into()], &|_, _| {});
    let request = Request { vfs, settings, working_folder, paths, affected: true, progress };
    assert_eq!(check(&request).findings.len(), 2);

    let asked = counting.asked.lock().unwrap();
    let far = asked.iter().filter(|(question, _)| question.contains("/far"));
    let far: Vec<_> = far.map(|(question, count)| format!("{count} {question}")).collect();
    let expected = [
        "1 list /r/far",
        "1 list /r/far/app",
        "1 list /r/far/app/tests",
        "1 list /r/far/inputs",
        "1 list /r/far/lib",
        "1 list /r/far/unit",
        "1 read /r/far/.gitignore",
        "1 read /r/far/app/main.tf",
        "1 read /r/far/app/tests/a.tftest.hcl",
        "1 read /r/far/lib/main.tf",
        "1 read /r/far/unit/terragrunt.hcl",
    ];
    assert_eq!(far, expected);
}
