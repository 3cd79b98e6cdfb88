use super::{bullets, page, reviewed};
use crate::rulebook;
use crate::schema::{Kind, ModuleInput};
use crate::settings::Settings;
use crate::version::Constraints;

/// The newest known release of a registry module, given as `SOURCE` or `SOURCE.INPUT`.
pub(crate) fn module(name: &str, settings: &Settings) -> Option<String> {
    let (_, last_part) = name.rsplit_once('/')?;
    let input = last_part.split_once('.').map_or("", |(_, input)| input);
    let source = name.strip_suffix(input)?.trim_end_matches('.');
    let releases = settings.registry.module(source, &Constraints::default());
    let release = releases.first()?;
    let inputs = release.inputs.iter().filter(|it| input.is_empty() || it.name == input);
    let inputs: Vec<_> = inputs.map(input_line).collect();
    let outputs = release.outputs.iter().filter(|_| input.is_empty());
    let rules = rulebook::describe(None, Kind::Module, source, input, &settings.own_rules);
    let address = release.source.split("//").next().unwrap_or_default();
    (input.is_empty() || !inputs.is_empty()).then(|| {
        page([
            format!("# {name}"),
            format!("Module `{}` {}.", release.source, release.version),
            bullets(inputs.into_iter().chain(outputs.map(|name| format!("`{name}`: output")))),
            bullets(rules.into_iter().map(reviewed)),
            format!("Docs: https://registry.terraform.io/modules/{address}/{}", release.version),
        ])
    })
}

fn input_line(input: &ModuleInput) -> String {
    let usage = if input.required { "required" } else { "optional" };
    let sensitive = if input.sensitive { ", sensitive" } else { "" };
    format!("`{}`: `{}`, {usage}{sensitive}", input.name, input.ty)
}
