//! The flags that every command which checks code shares.

use std::path::Path;
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::inputs::Inputs;
use crate::schema::ProviderSource;
use crate::settings::{self, Choices, Dialect, Overrides, Selector, VariableInput};
use crate::source::paths;
use crate::version::Version;

#[derive(Args, Clone, Debug, Default)]
pub(super) struct SettingsFlags {
    /// Run only these rules: ids, groups, `all` or TFLint's names, separated by commas
    #[arg(long, value_name = "RULES", value_delimiter = ',', help_heading = "Rules")]
    select: Option<Vec<String>>,
    /// Run these rules as well
    #[arg(long, value_name = "RULES", value_delimiter = ',', help_heading = "Rules")]
    extend_select: Vec<String>,
    /// Do not run these rules
    #[arg(long, value_name = "RULES", value_delimiter = ',', help_heading = "Rules")]
    ignore: Vec<String>,

    #[command(flatten)]
    inputs: Inputs,
    /// Check against this version of a provider, whatever the lock file says
    #[arg(long, value_name = "SOURCE=VERSION", value_parser = provider_version)]
    provider_version: Vec<(ProviderSource, Version)>,
    /// Read modules as only one of the two tools does
    #[arg(long, value_parser = one_of(Dialect::NAMED))]
    dialect: Option<Dialect>,

    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N", help_heading = None)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

/// Parses one of a table's words into its value.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    table: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|entry| entry.0)).try_map(move |word| {
        table.iter().find(|entry| entry.0 == word).map(|entry| entry.1).ok_or("unknown word")
    })
}

fn provider_version(text: &str) -> Result<(ProviderSource, Version), String> {
    let (source, version) =
        text.split_once('=').ok_or("write it as SOURCE=VERSION, such as hashicorp/aws=5.100.0")?;
    settings::provider_version(source.trim(), version.trim())
}

fn selectors<'a>(names: impl IntoIterator<Item = &'a String>) -> Vec<Selector> {
    let names = names.into_iter().map(|name| name.trim());
    names.filter(|name| !name.is_empty()).map(Selector::new).collect()
}

impl SettingsFlags {
    /// The flags and `TF_VAR_*`, ready for a `Resolver`.
    pub fn overrides(&self, working_folder: &Path) -> Result<Overrides, String> {
        let mut inputs = self.inputs.0.clone();
        for input in &mut inputs {
            if let VariableInput::File(path) = input {
                if !path.is_file() {
                    return Err(format!("the var file `{}` does not exist", path.display()));
                }
                *path = paths::absolute(working_folder, &path);
            }
        }
        let environment_variables = std::env::vars_os().filter_map(|(name, value)| {
            Some((name.to_str()?.strip_prefix("TF_VAR_")?.into(), value.into_string().ok()?))
        });
        let choices = Choices {
            is_exclusive: self.select.is_some(),
            enable: selectors(self.select.iter().flatten().chain(&self.extend_select)),
            disable: selectors(&self.ignore),
            ..Choices::default()
        };
        Ok(Overrides {
            choices: Arc::new(choices),
            dialect: self.dialect,
            provider_versions: self.provider_version.clone(),
            environment_variables: environment_variables.collect(),
            inputs,
        })
    }
}
