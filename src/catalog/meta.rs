use super::{Group, Rule};
use crate::diagnostic::Severity;

pub(super) const RULES: &[Rule] = &[
    Rule {
        id: "unused-ignore",
        group: Group::Meta,
        severity: Severity::Warning,
        is_default: true,
        aliases: &[],
        summary: "An ignore comment that silences nothing",
        why: "The finding that it was written for is gone, and the comment would hide the next \
              one. A name is reported only while its rule is enabled.",
        bad: r#"output "region" {
  value = "eu-west-1" # terravet-ignore: undefined-reference
}
"#,
        good: r#"output "region" {
  value = "eu-west-1"
}
"#,
        options: &[],
    },
    Rule {
        id: "malformed-ignore",
        group: Group::Meta,
        severity: Severity::Warning,
        is_default: true,
        aliases: &[],
        summary: "An ignore comment that names no rule",
        why: "A comment with no names, or with a name that is not a rule or a group, silences \
              nothing.",
        bad: r#"output "region" {
  value = var.generated # terravet-ignore: undefined-refrence
}
"#,
        good: r#"output "region" {
  value = var.generated # terravet-ignore: undefined-reference
}
"#,
        options: &[],
    },
    Rule {
        id: "unreadable-file",
        group: Group::Meta,
        severity: Severity::Warning,
        is_default: true,
        aliases: &[],
        summary: "A file or folder that could not be read",
        why: "What it holds went unchecked. Since a declaration might be in it, findings about \
              missing declarations are withheld in its module. Check its permissions, its size \
              and where it links to.",
        bad: "",
        good: "",
        options: &[],
    },
    Rule {
        id: "limit-exceeded",
        group: Group::Meta,
        severity: Severity::Warning,
        is_default: true,
        aliases: &[],
        summary: "Input that is past one of terravet's own limits",
        why: "Limits on nesting, size and work keep a run short whatever it reads. The code may \
              well be valid, but the part past the limit went unchecked.",
        bad: "",
        good: "",
        options: &[],
    },
];
