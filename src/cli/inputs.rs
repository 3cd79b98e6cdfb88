//! `--var` and `--var-file`, whose order among each other matters.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};

use crate::settings::VariableInput;

#[derive(Clone, Debug, Default)]
pub(super) struct Inputs(pub Vec<VariableInput>);

fn assignment(text: &str) -> Result<VariableInput, &'static str> {
    VariableInput::assignment(text).ok_or("write it as NAME=VALUE")
}

fn file(text: &str) -> Result<VariableInput, &'static str> {
    Ok(VariableInput::File(PathBuf::from(text)))
}

impl Args for Inputs {
    fn augment_args(command: Command) -> Command {
        let flag = |name| Arg::new(name).long(name).action(ArgAction::Append);
        let var = flag("var").value_name("NAME=VALUE").value_parser(assignment);
        let var_file = flag("var-file").value_name("FILE").value_hint(ValueHint::FilePath);
        command
            .next_help_heading("Inputs")
            .arg(var.help("Set a variable of the root modules; later flags win"))
            .arg(var_file.value_parser(file).help("Read variables from a tfvars file"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Inputs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given: Vec<(usize, &VariableInput)> = Vec::new();
        for name in ["var", "var-file"] {
            let indices = matches.indices_of(name).into_iter().flatten();
            given.extend(indices.zip(matches.get_many(name).into_iter().flatten()));
        }
        given.sort_by_key(|&(index, _)| index);
        Ok(Self(given.into_iter().map(|(_, input)| input.clone()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
