//! `check --pre-commit` in a real git repository.

use crate::sandbox::{BROKEN, Run, Sandbox};

#[test]
fn it_checks_the_commit_the_push_or_everything() {
    let variable = ("a/variables.tf", "variable \"missing\" {}\n");
    let sandbox = Sandbox::new(&[("a/main.tf", BROKEN), variable, ("old/main.tf", BROKEN)]);
    let hook = |environment: &[(&str, &str)]| {
        let mut command = sandbox.command("check --affected --pre-commit --format short --quiet");
        let run = Run::of(command.envs(environment.iter().copied()), "");
        assert_eq!((run.status, &*run.stderr), (i32::from(!run.stdout.is_empty()), ""));
        run.stdout
            .lines()
            .map(|line| line.split('/').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let in_commit = [("GIT_INDEX_FILE", ".git/index")];
    sandbox.git("init");
    sandbox.git("add .");
    assert_eq!(hook(&in_commit), ["old"]);
    sandbox.commit();
    assert!(hook(&in_commit).is_empty());
    sandbox.git("rm a/variables.tf");
    assert_eq!(hook(&in_commit), ["a"]);
    assert_eq!(hook(&[]), ["a", "old"]);
    sandbox.commit();
    assert_eq!(hook(&[("PRE_COMMIT_FROM_REF", "HEAD~"), ("PRE_COMMIT_TO_REF", "HEAD")]), ["a"]);
}
