fn facts_of(page: &str) -> Vec<String> {
    let facts = super::sample::facts_of(page).into_iter();
    facts.map(|(path, claim)| format!("{path} {}", claim.to_words())).collect()
}

fn check(name: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let facts = facts_of(&format!("## Argument Reference\n\n* `{name}` - {text}\n"));
        let expected = (!expected.is_empty()).then(|| format!("{name} {expected}"));
        assert_eq!(facts, Vec::from_iter(expected), "{text}");
    }
}

#[test]
fn only_a_closed_list_is_a_fact() {
    let both = "one-of-any-case ssd hdd";
    check(
        "kind",
        &[
            ("(Optional) Its kind. Possible values are `ssd` and `hdd`.", both),
            ("Its kind, valid values: `ssd` (quick) , `hdd` (cheap), defaults to `ssd`.", both),
            ("The valid values are as follows:\n  + **ssd**: Quick.\n  + **hdd**", both),
            ("Valid values are:\n  + **ssd**\n  + **hdd**\n  + Any pool's name", ""),
            ("Valid values: `ssd` for speed, `hdd` for price.", ""),
            ("Possible values include `ssd` and `hdd`.", ""),
            ("In a pool of `size` disks, valid values are `ssd` and `hdd`.", ""),
            ("When it boots, valid values are `ssd` and `hdd`.", ""),
            ("Valid values are `ssd` and `hdd`. Defaults to `auto`.", ""),
            ("Valid values are `ssd` and `hdd`. Several are separated by commas.", ""),
        ],
    );
}

#[test]
fn a_range_has_no_exceptions() {
    check(
        "size",
        &[
            ("The value ranges from `1` to `60,000`.", "range 1..60000"),
            ("Value range: [-5~5].", "range -5..5"),
            ("Valid values are 1, 2 and 4.", "one-of-any-case 1 2 4"),
            ("Must be between 1 and 5. Use -1 to lift the limit.", ""),
            ("Must be between 0000 and 0777.", ""),
            ("Must be between 1 and 5 when small, and 1 to 30 otherwise.", ""),
            ("In minutes. Must be between 1 and 5 hours.", ""),
        ],
    );
}

#[test]
fn lengths_conflicts_and_changes() {
    check(
        "name",
        &[
            ("The name can contain 3 to 64 characters, and no spaces.", "length 3..64"),
            ("In base64. The maximum length is 64 characters.", ""),
            ("Conflicts with `kind` and `DiskName`.", "conflicts-with kind"),
            ("(Required, String, ForceNew) Its name.", "on-change replaces"),
            ("(Required, String, NonUpdatable) Its name.", "on-change refused"),
            ("Changing this forces a new Disk to be created.", "on-change replaces"),
            (
                "Changing this forces a new Disk to be created when it is in use.",
                "on-change may-replace",
            ),
        ],
    );
    check("old_kind", &[("No longer read; use `kind` instead.", "deprecated kind")]);
}

#[test]
fn an_example_outranks_the_prose() {
    let page = "resource \"acme_disk\" \"a\" {\n  kind = \"tape\"\n}\n\
                ## Arguments\n* `kind` - Valid values are `ssd` and `hdd`.\n";
    assert_eq!(facts_of(page), [""; 0]);
}

#[test]
fn blocks_of_one_name_are_told_apart_or_must_agree() {
    let page = |first: &str, second: &str| {
        facts_of(&format!(
            "## Arguments\n{first}\n* `mode` - Valid values are `a` and `b`.\n\
             {second}\n* `mode` - Anything.\n"
        ))
    };
    let plain = "A `rule` block supports the following:";
    let of = |parent| format!("The `rule` object of `{parent}` supports the following:");
    let anchored =
        |parent| format!("<a name=\"nested_{parent}_rule\"></a>The `rule` block supports:");
    let expected = ["backup.rule.mode one-of-any-case a b"];
    assert_eq!(page(plain, plain), [""; 0]);
    assert_eq!(page(&of("backup"), &of("restore")), expected);
    assert_eq!(page(&anchored("backup"), &anchored("restore")), expected);
}
