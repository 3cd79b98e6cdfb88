//! A rename reaches every reference, or is refused.

use serde_json::{Value, json};

use super::editor::Editor;
use super::navigation::REPOSITORY;

fn offset(text: &str, position: &Value) -> usize {
    let [line, units] = ["line", "character"].map(|it| position[it].as_u64().unwrap() as usize);
    let start: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    let before: Vec<_> = text[start..].encode_utf16().take(units).collect();
    start + String::from_utf16(&before).unwrap().len()
}

/// Applies the edits to the files on disk, and gives their names.
fn rename(editor: &mut Editor, at: (&str, &str), name: &str) -> Result<Vec<String>, String> {
    let edit =
        editor.ask_saved("rename", at, json!({ "newName": name })).map_err(|it| it.message)?;
    editor.tell("didClose", at.0);
    let apply = |(uri, edits): (&String, &Value)| {
        let path = editor.path_of(&json!(uri));
        let mut text = editor.sandbox.read(&path);
        for edit in edits.as_array().unwrap().iter().rev() {
            let [start, end] = ["start", "end"].map(|it| offset(&text, &edit["range"][it]));
            text.replace_range(start..end, edit["newText"].as_str().unwrap());
        }
        editor.sandbox.write(&path, &text);
        path
    };
    Ok(edit["changes"].as_object().unwrap().iter().map(apply).collect())
}

#[test]
fn a_variable_is_renamed_in_callers_inputs_tests_and_units() {
    let mut editor = Editor::start(REPOSITORY);
    editor.sandbox.write(".terravet.hcl", "exclude = [\"live\"]\n");
    rename(&mut editor, ("net/main.tf", "\"si|ze\""), "width").unwrap();
    rename(&mut editor, ("live/envs/prod.tfvars", "|region"), "zone").unwrap();
    for (path, text) in REPOSITORY {
        let expected =
            text.replace("size   =", "size  =").replace("size", "width").replace("region", "zone");
        assert_eq!(editor.sandbox.read(path), expected);
    }
}

#[test]
fn a_file_that_was_lined_up_stays_so() {
    let caller =
        "\u{feff}module \"m\" {\r\n  source = \"./m\" # é\r\n  size   = 1     # b\r\n}\r\n";
    let module = "variable \"size\" {}\nlocals {\n  a = var.size # c\n  b = 1        # d\n}\n";
    let ragged = "size = 1\nb   = 2\n";
    let files = [("main.tf", caller), ("m/main.tf", module), ("m/terraform.tfvars", ragged)];
    let mut editor = Editor::start(&files);
    rename(&mut editor, ("m/main.tf", "\"si|ze\""), "capacity").unwrap();
    assert_eq!(
        editor.sandbox.read("main.tf"),
        "\u{feff}module \"m\" {\r\n  source   = \"./m\" # é\r\n  capacity = 1     # b\r\n}\r\n"
    );
    assert_eq!(editor.sandbox.run("fmt --check m/main.tf").status, 0);
    assert_eq!(editor.sandbox.read("m/terraform.tfvars"), ragged.replace("size", "capacity"));
    rename(&mut editor, ("m/main.tf", "\"capa|city\""), "size").unwrap();
    for (path, text) in files {
        assert_eq!(editor.sandbox.read(path), text);
    }
}

#[test]
fn an_output_is_renamed_where_it_is_read_and_mocked() {
    let mut editor = Editor::start(REPOSITORY);
    let before = editor.sandbox.findings("");
    assert_eq!(rename(&mut editor, ("live/main.tf", "net.i|d"), "key").unwrap().len(), 4);
    let unit = editor.sandbox.read("units/app/terragrunt.hcl");
    assert!(unit.contains("{ key = ") && unit.contains("outputs.key"), "{unit}");
    assert!(editor.sandbox.read("live/main.tf").contains("\"id\" {\n  value = module.net.key"));
    assert_eq!(editor.sandbox.findings(""), before);
}

#[test]
fn a_resource_or_a_call_gets_its_moved_block_and_keeps_its_state() {
    let inner = "resource \"terraform_data\" \"old\" {}\n\
                 moved {\n  from = terraform_data.first\n  to   = terraform_data.old\n}\n\
                 resource \"terraform_data\" \"b\" {\n  input      = <<-E\n    😀${terraform_data.old.id}\n  E\n  \
                 depends_on = [\"terraform_data.old\"]\n  \
                 lifecycle {\n    replace_triggered_by = [terraform_data.old.id]\n  }\n}\n";
    let outer = "module \"m\" {\n  source = \"./m\"\n} # kept\n\
                 removed {\n  from = module.m.terraform_data.gone\n  lifecycle { destroy = false }\n}\n\
                 import {\n  to = module.m.terraform_data.old\n  id = \"x\"\n}";
    let inner = inner.replace('\n', "\r\n");
    let mut editor = Editor::start(&[("m/main.tf", &inner), ("main.tf", outer)]);
    editor.sandbox.commit();
    rename(&mut editor, ("m/main.tf", "\"ol|d\""), "new").unwrap();
    let moved =
        "{}\r\n\r\nmoved {\r\n  from = terraform_data.old\r\n  to   = terraform_data.new\r\n}";
    let expected = inner.replace("old", "new").replacen(".new", ".old", 1).replacen("{}", moved, 1);
    assert_eq!(editor.sandbox.read("m/main.tf"), expected);
    rename(&mut editor, ("main.tf", "\"|m\""), "n").unwrap();
    let expected = outer.replace("\"m\"", "\"n\"").replace(".m.", ".n.").replace(".old", ".new");
    let moved = "\n\nmoved {\n  from = module.m\n  to   = module.n\n}";
    assert_eq!(editor.sandbox.read("main.tf"), expected + moved);
    assert_eq!(editor.sandbox.run("check").status, 0);
    assert_eq!(editor.sandbox.run("diff --fail-on warning").status, 0);
    let back = rename(&mut editor, ("main.tf", "\"|n\""), "m").unwrap_err();
    assert!(back.contains("already moves `module.m`"), "{back}");
}

#[test]
fn only_what_names_the_declaration_is_renamed() {
    let code = "\u{feff}locals { NAME = { a = 1 } }\n# local.a\nresource \"x\" \"y\" {\n  \
                b = [for local in local.NAME : local.a]\n  c = \"local.a $${local.a}\"\n  \
                dynamic \"local\" {\n    for_each = local.NAME\n    content { d = local.a }\n  }\n}\n";
    let files = [
        ("main.tf", code),
        ("main_override.tf", "locals { NAME = 2 }\n"),
        ("twin.tf", "output \"o\" { value = local.NAME }\n"),
        ("twin.tofu", "output \"o\" { value = [local.NAME] }\n"),
        ("other/main.tf", "locals { a = 1 }\n"),
    ];
    let mut editor = Editor::start(&[]);
    files.iter().for_each(|(path, text)| editor.sandbox.write(path, &text.replace("NAME", "a")));
    rename(&mut editor, ("main.tf", "{ |a = {"), "z").unwrap();
    for (path, text) in files {
        assert_eq!(editor.sandbox.read(path), text.replace("NAME", "z"));
    }
}

#[test]
fn a_rename_that_would_miss_a_reference_is_refused() {
    let module =
        "variable \"size\" {}\noutput \"id\" {\n  value = var.size\n}\nresource \"a\" \"b\" {}\n";
    let call = "module \"m\" {\n  source = \"../m\"\n  size   = 1\n}\n";
    let unit = |rest: &str| format!("terraform {{\n  source = \"../m\"\n}}\n{rest}\n");
    let whole = format!("{call}output \"all\" {{\n  value = module.m\n}}\n");
    let generated = unit(
        "generate \"g\" {\n  path = \"g.tf\"\n  if_exists = \"skip\"\n  contents = \"locals { x = var.size }\"\n}",
    );
    let remote = "output \"a\" {\n  value = data.terraform_remote_state.m.outputs.id\n}\n";
    let cases = [
        (
            "\"si|ze\"",
            "m/broken.tf",
            "locals {\n  a = [var.size +\n",
            "`m/broken.tf` could not be parsed",
        ),
        ("\"si|ze\"", "live/main.tf", &call.replace("source =", "source"), "could not be parsed"),
        ("\"si|ze\"", "m/a.tf.json", r#"{"locals": {"a": "${var.s\u0069ze}"}}"#, "with an escape"),
        (
            "\"si|ze\"",
            "m/more.tf",
            "variable \"new\" {}\n",
            "`m/more.tf:1` already declares `var.new`",
        ),
        ("\"si|ze\"", "m/terraform.tfvars", "new = 1\n", "already sets"),
        (
            "\"si|ze\"",
            "u/terragrunt.hcl",
            &unit("locals { a = { size = 1 } }\ninputs = local.a"),
            "computed map",
        ),
        (
            "\"si|ze\"",
            "u/terragrunt.hcl",
            &unit("inputs = jsondecode(run_cmd(\"x\"))"),
            "cannot be worked out",
        ),
        ("\"si|ze\"", "u/terragrunt.hcl", &generated, "generates code"),
        ("\"si|ze\"", "deploy.sh", "export TF_VAR_size=1\n", "`deploy.sh` has `TF_VAR_size`"),
        (
            "\"i|d\"",
            "live/main.tf",
            &whole,
            "`live/main.tf:6` takes the module's outputs as a whole",
        ),
        ("\"i|d\"", "live/main.tf", remote, "from another deployment"),
        (
            "\"|b\"",
            "m/old.tf",
            "terraform {\n  required_version = \"~> 0.14\"\n}\n",
            "Terraform 1.1",
        ),
        (
            "\"|b\"",
            "m/tests/a.tfmock.hcl",
            "override_resource {\n  target = a.b\n}\n",
            "is not read",
        ),
        ("\"si|ze\"", "far/off/a.tfvars", "size = 1\nb = 1\nc = 1\n", "perhaps for this module"),
        ("val|ue", "README.md", "", "only variables"),
    ];
    for (marked, path, text, reason) in cases {
        let mut editor = Editor::start(&[("m/main.tf", module), (path, text)]);
        editor.sandbox.commit();
        let refusal = rename(&mut editor, ("m/main.tf", marked), "new").expect_err(reason);
        assert!(refusal.contains(reason), "{refusal}, and not: {reason}");
    }
    let mut editor = Editor::start(&[("m/main.tf", module), (".hidden/main.tf", module)]);
    for (path, name, reason) in [
        ("m/main.tf", "a b", "a name has only"),
        ("m/main.tf", "count", "reserved"),
        ("m/main.tf", "_", "reserved"),
        (".hidden/main.tf", "new", "hidden"),
    ] {
        let refusal = rename(&mut editor, (path, "\"si|ze\""), name).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_file_that_serves_another_module_too_is_left_alone() {
    let unit = |name: &str| {
        format!(
            "include {{\n  path = \"../root.hcl\"\n}}\nterraform {{\n  source = \"../{name}\"\n}}\n"
        )
    };
    let mut editor = Editor::start(&[
        ("a/main.tf", "variable \"size\" {}\nlocals { x = 1 }\n"),
        ("b/main.tf", "variable \"size\" {}\n"),
        ("root.hcl", "inputs = { size = 1 }\n"),
        ("one/terragrunt.hcl", &unit("a")),
        ("two/terragrunt.hcl", &unit("b")),
    ]);
    let refusal = rename(&mut editor, ("a/main.tf", "si|ze"), "new").unwrap_err();
    assert!(refusal.ends_with("`root.hcl:1` also serves `b`"), "{refusal}");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../a/main.tf", editor.sandbox.path("b/linked.tf")).unwrap();
        let refusal = rename(&mut editor, ("a/main.tf", "|x = 1"), "new").unwrap_err();
        assert!(refusal.contains("symbolic link"), "{refusal}");
    }
}
