use crate::sandbox::Sandbox;

const MANUAL: &str = include_str!("../../docs/rules.md");

#[test]
fn the_manual_of_rules_is_current() {
    let current = Sandbox::new(&[]).run("explain --all").stdout;
    assert!(current == MANUAL, "run `cargo run -- explain --all > docs/rules.md`");
}

/// The files of an example. With `is_before`, as its `# was` and `# added` remarks say they were.
fn write_example(sandbox: &Sandbox, code: &str, is_before: bool) {
    for (index, part) in code.split("# file: ").enumerate() {
        let (path, text) =
            if index == 0 { ("main.tf", part) } else { part.split_once('\n').unwrap() };
        let text = if is_before { as_it_was(text) } else { text.to_owned() };
        if !text.trim().is_empty() || index > 0 {
            sandbox.write(path, &text);
        }
    }
}

fn as_it_was(text: &str) -> String {
    let text = text.split("moved {").next().unwrap();
    let lines = text.lines().filter(|line| !line.ends_with("# added")).map(|line| {
        let Some((now, was)) = line.split_once(" # was ") else { return format!("{line}\n") };
        let (before, _) = now.trim_end_matches(" {").rsplit_once(' ').unwrap();
        format!("{before} {was}{}\n", if now.ends_with('{') { " {" } else { "" })
    });
    lines.collect()
}

#[test]
fn each_bad_example_breaks_its_rule_and_each_good_one_is_clean() {
    let mut wrong = Vec::new();
    let sections: Vec<_> = MANUAL.split("\n### ").skip(1).collect();
    assert!(sections.len() > 40);
    for section in sections {
        let id = section.lines().next().unwrap();
        let is_about_changes = section.contains("Group: `changes`");
        for (index, example) in section.split("```hcl\n").skip(1).enumerate() {
            let (sandbox, code) = (Sandbox::new(&[]), example.split("```").next().unwrap());
            if is_about_changes {
                write_example(&sandbox, code, true);
                sandbox.commit();
            }
            write_example(&sandbox, code, false);
            let command = if is_about_changes { "diff" } else { "check" };
            let run = sandbox.run(&format!("{command} --format json --extend-select {id}"));
            let findings = run.findings();
            let is_found = findings.iter().any(|finding| finding.ends_with(&format!(" {id}")));
            let has_error = findings.iter().any(|finding| finding.contains(" error "));
            if if index == 0 { !is_found } else { is_found || has_error } {
                wrong.push(format!("{id}, example {index}: {findings:?}"));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn it_describes_rules_types_and_arguments() {
    let sandbox = Sandbox::new(&[]);
    for (name, expected) in [
        ("", &["language: ", "  syntax-error "][..]),
        ("terraform_deprecated_index", &["In TFLint: `terraform_deprecated_index`", "Good:"]),
        ("aws_s3_bucket", &["- `force_destroy`: `bool`, optional", "docs/resources/s3_bucket"]),
        ("aws_s3_bucket.bucket", &["`string`, optional", "a change replaces the resource"]),
        ("aws_s3_bucket.force_destroy", &["a change is made in place"]),
        ("aws_eip.vpc", &["deprecated", "gone by 6."]),
        ("data.aws_ami.filter.name", &["`string`, required", "docs/data-sources/ami"]),
        ("provider.aws.region", &["Provider block of `hashicorp/aws`"]),
    ] {
        let page = sandbox.run(&format!("explain {name}")).stdout;
        assert!(expected.iter().all(|text| page.contains(text)), "{name}: {page}");
    }
    sandbox.run("explain aws_s3_buket").assert_refused(&["did you mean `aws_s3_bucket`?"]);
    sandbox.run("explain aws_s3_bucket.buket").assert_refused(&["did you mean `bucket`?"]);
    sandbox.run("explain data.aws_ami.zzz").assert_refused(&["`terravet explain data.aws_ami`"]);
    sandbox
        .run("explain terraform-aws-modules/vpc/aws.cidrr")
        .assert_refused(&["did you mean `cidr`?"]);
    sandbox.run("explain acme/nothing/aws").assert_refused(&["no known module"]);
}
