//! What the environment tells Terraform and TFLint, and so us too.

use std::path::PathBuf;

use crate::settings::VariableInput;

pub(super) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|text| !text.is_empty())
}

pub(super) fn workspace() -> Option<String> {
    variable("TF_WORKSPACE")
}

pub(super) fn data_folder() -> Option<PathBuf> {
    variable("TF_DATA_DIR").map(PathBuf::from)
}

pub(super) fn tflint_config() -> Option<PathBuf> {
    variable("TFLINT_CONFIG_FILE").map(PathBuf::from)
}

/// The `-var` and `-var-file` that a plan would get. Terraform puts the command's own arguments
/// before those for every command, which therefore win.
pub(super) fn inputs() -> Result<Vec<VariableInput>, String> {
    let named = |name| Some((name, variable(name)?));
    let own = named("TF_CLI_ARGS_plan").or_else(|| named("TF_CLI_ARGS_apply"));
    let mut inputs = Vec::new();
    for (name, text) in own.into_iter().chain(named("TF_CLI_ARGS")) {
        // The text may hold secrets, so it is not quoted.
        let words =
            shlex::split(&text).ok_or(format!("`{name}` has a quote that is not closed"))?;
        inputs.extend(among(&words));
    }
    Ok(inputs)
}

fn among(words: &[String]) -> Vec<VariableInput> {
    let (mut words, mut inputs) = (words.iter().map(String::as_str), Vec::new());
    while let Some(word) = words.next() {
        let (flag, joined) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
        let mut value = || joined.or_else(|| words.next());
        inputs.extend(match flag {
            "-var-file" | "--var-file" => value().map(|path| VariableInput::File(path.into())),
            "-var" | "--var" => value().and_then(|it| it.split_once('=')).map(|(name, text)| {
                VariableInput::Exported { name: name.into(), text: text.to_owned() }
            }),
            _ => None,
        });
    }
    inputs
}
