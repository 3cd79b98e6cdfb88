//! Someone else's pull request cannot make a run read, write or start what it should not.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::time::{Duration, SystemTime};

use crate::sandbox::{Run, Sandbox};

/// A syntax error wherever it is parsed, so that a finding would quote it.
const SECRET: &str = "hunter2: x y\n";
const FIXABLE: &str = "output \"a\" {\n  value = \"${path.root}\"\n}\n";

/// A repository in `work`, beside a folder `private`.
struct Machine(Sandbox);

impl Machine {
    fn new(files: &[(&str, &str)], links: &[(&str, &str)]) -> Self {
        let sandbox = Sandbox::new(&[
            ("private/secret", SECRET),
            ("private/module/broken.tf", SECRET),
            ("private/module/main.tf", FIXABLE),
            ("private/rules/a.hcl", SECRET),
            ("private/schemas/a/b/c.schema", "format hunter2\n"),
            ("work/.git/token", SECRET),
            ("work/main.tf", "variable \"n\" {}\n"),
        ]);
        files.iter().for_each(|(name, text)| sandbox.write(&format!("work/{name}"), text));
        for (name, target) in links {
            let link = sandbox.path(&format!("work/{name}"));
            fs::create_dir_all(link.parent().unwrap()).unwrap();
            symlink(sandbox.path(target), link).unwrap();
        }
        Self(sandbox)
    }

    /// Every file under a folder, with its bytes.
    fn contents(&self, folder: &str) -> Vec<(std::path::PathBuf, Option<Vec<u8>>)> {
        let entries = walkdir::WalkDir::new(self.0.path(folder)).sort_by_file_name().into_iter();
        let paths = entries.map(|entry| entry.unwrap().into_path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }

    /// Asserts that nothing private is shown or changed.
    #[track_caller]
    fn run(&self, arguments: &str) -> Run {
        let private = || [self.contents("private"), self.contents("work/.git")];
        let before = private();
        let run = Run::of(self.0.command(arguments).current_dir(self.0.path("work")), "");
        assert!(!format!("{run:?}").contains("hunter2"), "{run:#?}");
        assert!(private() == before, "{run:#?}");
        run
    }
}

#[test]
fn functions_read_nothing_outside() {
    let calls = [
        r#"file("@/secret")"#,
        r#"filebase64("@/secret")"#,
        r#"filesha256("@/secret")"#,
        r#"templatefile("@/secret", {})"#,
        r#"fileexists("@/secret") ? "there" : "gone""#,
        r#"join(",", fileset("@", "*"))"#,
        r#"join(",", fileset(".", "@/*"))"#,
    ];
    let machine = Machine::new(&[("own/secret", "text")], &[("link", "private")]);
    let errors = |folder: &str| {
        // Any known result is an error, since none is a number.
        let local = |(index, call)| format!("locals {{\n  a{index} = tonumber({call})\n}}\n");
        let locals: String = calls.iter().enumerate().map(local).collect();
        machine.0.write("work/main.tf", &locals.replace('@', folder));
        machine.run("check --format short").stdout.matches("invalid-expression").count()
    };
    for folder in ["../private", "link", "own/../link", machine.0.path("private").to_str().unwrap()]
    {
        assert_eq!(errors(folder), 0, "{folder}");
    }
    fs::remove_file(machine.0.path("work/link")).unwrap();
    assert_eq!(errors("own"), calls.len());
}

#[test]
fn a_link_to_outside_is_neither_read_nor_fixed() {
    let names =
        ["a.tf", "a.tf.json", "a.hcl", "terraform.tfvars", "a.tfvars", ".terraform.lock.hcl"];
    let mut links = names.map(|name| (name, "private/secret")).to_vec();
    links.extend([("b.tf", "private/module/main.tf"), ("module", "private/module")]);
    let machine = Machine::new(&[("call.tf", "module \"m\" { source = \"./module\" }")], &links);
    let run = machine.run("check --select all --unsafe-fixes");
    assert_eq!(run.stdout.matches("outside the repository").count(), names.len() + 1, "{run:#?}");
}

#[test]
fn what_git_keeps_is_outside_too() {
    let reads = [("main.tf", "locals {\n  a = tonumber(file(\".git/token\"))\n}\n")];
    let run = Machine::new(&reads, &[("a.tf", "work/.git/token")]).run("check");
    assert!(run.status == 0 && run.stdout.contains("outside the repository"), "{run:#?}");
}

#[test]
fn a_module_outside_is_not_followed_unless_there_is_no_git() {
    let machine =
        Machine::new(&[("main.tf", "module \"m\" { source = \"../private/module\" }")], &[]);
    let report = machine.run("check --format json --unsafe-fixes").json();
    assert_eq!(report["summary"]["unchecked"]["calls_without_module"]["../private/module"], 1);
    for git in [".git", "work/.git"] {
        fs::remove_dir_all(machine.0.path(git)).unwrap();
    }
    assert_eq!(
        Run::of(machine.0.command("check").current_dir(machine.0.path("work")), "").status,
        1
    );
}

#[test]
fn naming_a_link_to_outside_does_not_make_it_trusted() {
    let links = [("module", "private/module"), ("live.txt", "private/secret")];
    for named in ["module", "module/main.tf", "--affected module", "--var-file live.txt"] {
        let run = Machine::new(&[], &links).run(&format!("check --select all --fix {named}"));
        assert!(run.stdout.contains("outside the repository"), "{run:#?}");
    }
}

#[test]
fn a_config_names_nothing_outside() {
    for config in [
        r#"var_files = ["@/secret"]"#,
        r#"environment "a" { var_files = ["@/secret"] }"#,
        r#"rule_folders = ["@/rules"]"#,
        r#"schema_folders = ["@/schemas"]"#,
        r#"baseline = "@/new.json""#,
    ] {
        for folder in ["../private", "link", ".git"] {
            let config = config.replace('@', folder);
            let machine = Machine::new(&[(".terravet.hcl", &config)], &[("link", "private")]);
            for flags in ["", "--config .terravet.hcl", "--write-baseline"] {
                machine.run(&format!("check {flags}")).assert_refused(&["outside the repository"]);
            }
        }
    }
    let tflint = [(".tflint.hcl", "config { varfile = [\"../private/secret\", \".git/token\"] }")];
    assert_eq!(Machine::new(&tflint, &[]).run("check").status, 0);
}

#[test]
fn a_config_and_its_folders_hold_no_link_to_outside() {
    let folders = "rule_folders = [\"rules\"]\nschema_folders = [\"schemas\"]\n";
    let files =
        [("a/.terravet.hcl", folders), ("a/main.tf", ""), ("a/rules/x", ""), ("a/schemas/x", "")];
    for link in [
        (".terravet.hcl", "private/secret"),
        (".terravet.hcl", "work/.git/token"),
        (".tflint.hcl", "private/secret"),
        ("a/rules/a.hcl", "private/rules/a.hcl"),
        ("a/schemas/a/b/c.schema", "private/schemas/a/b/c.schema"),
    ] {
        Machine::new(&files, &[link]).run("check").assert_refused(&["outside the repository"]);
    }
}

#[test]
fn a_config_that_the_user_keeps_outside_may_name_any_file() {
    let machine = Machine::new(&[("main.tf", "variable \"n\" {\n  type = number\n}\n")], &[]);
    machine.0.write("mine/config.hcl", "var_files = [\"a.tfvars\"]\n");
    machine.0.write("mine/a.tfvars", "n = \"many\"\n");
    assert!(machine.run("check --config ../mine/config.hcl").stdout.contains("type-mismatch"));
}

#[test]
fn a_baseline_is_not_written_through_a_link_to_outside() {
    let links = [("known.json", "private/new.json"), ("folder", "private")];
    for path in ["known.json", "folder/new.json"] {
        let run = Machine::new(&[], &links).run(&format!("check --write-baseline {path}"));
        run.assert_refused(&[path]);
    }
}

#[test]
fn nothing_is_written_unasked() {
    let files = [("main.tf", FIXABLE), (".terravet.hcl", "select = [\"all\"]\n")];
    let machine = Machine::new(&files, &[]);
    commit(&machine.0, "work");
    machine.0.write("work/main.tf", &FIXABLE.repeat(2));
    let before = machine.contents("work");
    for arguments in ["check", "check --diff", "check --format sarif", "diff", "diff --staged"] {
        assert!(machine.run(arguments).status < 2, "{arguments}");
    }
    assert!(machine.contents("work") == before);
}

/// Git cannot trust the times of a file that is newer than the index, and so reads it anew.
fn commit(sandbox: &Sandbox, folder: &str) {
    let file = fs::File::options().append(true).open(sandbox.path(&format!("{folder}/main.tf")));
    file.unwrap().set_modified(SystemTime::now() + Duration::from_secs(3600)).unwrap();
    for step in ["init -q", "add -A", "commit -qm a"] {
        sandbox.git(&format!("-C {folder} {step}"));
    }
}

/// Has the repository in `folder` name, for every purpose, a program that changes a private file.
fn name_programs(sandbox: &Sandbox, folder: &str) {
    let program = format!("touch {}; cat", sandbox.path("private/ran").display());
    let config = format!("{folder}/.git/config");
    let settings = format!(
        "[filter \"x\"]\nclean = \"{program}\"\nrequired\n[diff \"x\"]\ntextconv = \"{program}\"\n\
         [diff]\nexternal = \"{program}\"\n[core]\nfsmonitor = \"{program}\"\nworktree = {}\n",
        sandbox.path(folder).display()
    );
    sandbox.write(&config, &(sandbox.read(&config) + &settings));
}

#[test]
fn diff_runs_no_program_that_git_is_told_of() {
    let machine = Machine::new(&[(".gitattributes", "*.tf filter=x diff=x\n")], &[]);
    commit(&machine.0, "work");
    name_programs(&machine.0, "work");
    for arguments in ["diff", "diff --staged", "diff HEAD..HEAD"] {
        assert_eq!(machine.run(arguments).status, 0, "{arguments}");
    }
}

#[test]
fn diff_takes_no_committed_folder_for_a_repository() {
    let machine =
        Machine::new(&[("live/.gitattributes", "* filter=x\n"), ("live/main.tf", "")], &[]);
    commit(&machine.0, "work/live");
    name_programs(&machine.0, "work/live");
    let live = machine.0.path("work/live");
    for entry in fs::read_dir(live.join(".git")).unwrap().map(Result::unwrap) {
        fs::rename(entry.path(), live.join(entry.file_name())).unwrap();
    }
    Run::of(machine.0.command("diff").current_dir(live), "").assert_refused(&["bare repository"]);
    assert!(!machine.0.path("private/ran").exists());
}
