use super::edits::{margins, offering, replace};
use crate::checks::{Check, Context, LooksAt, Uses};
use crate::diagnostic::{Edit, RuleId, Safety};
use crate::module::RequiredProvider;
use crate::schema::ProviderSource;
use crate::source::{SourceFile, Span, line_break};
use crate::syntax::ExprKind;

pub(crate) const CHECK: Check =
    Check { ids: &[RuleId::UNPINNED_PROVIDER], looks_at: LooksAt::WholeModule(check) };

fn check(cx: &mut Context<'_>, uses: &Uses<'_>) {
    let [wants_source, wants_version] =
        ["source", "version"].map(|option| cx.options.flag(option) != Some(false));
    let built_in = ProviderSource::implied("terraform");
    for (&name, &user) in &uses.providers {
        let required = cx.module.required_providers.get(name);
        let source = required.and_then(|required| required.source.clone());
        if source.unwrap_or_else(|| ProviderSource::implied(name)) == built_in {
            continue;
        }
        let Some(required) = required else {
            let message = format!("provider `{name}` is not in `required_providers`");
            cx.report(cx.finding(user, message).help("list it there with a source and a version"));
            continue;
        };
        let has = |key: &str| match &required.written.kind {
            ExprKind::Object(items) => items.iter().any(|item| item.key.as_str() == Some(key)),
            _ => key == "version",
        };
        let span = required.written.span;
        if wants_source && !has("source") {
            let edits = cx.editable(span).and_then(|file| add_source(&file.source, required));
            let finding = cx.finding(span, format!("provider `{name}` has no `source`"));
            let finding = finding.help(format!("without one, it is `hashicorp/{name}`"));
            cx.report(offering(finding, Safety::Safe, "Write the source out", edits));
        }
        if wants_version && !has("version") {
            let finding = cx.finding(span, format!("provider `{name}` has no `version`"));
            cx.report(finding.help("say which versions work, as in `version = \">= 5.0\"`"));
        }
    }
}

fn add_source(file: &SourceFile, required: &RequiredProvider) -> Option<Vec<Edit>> {
    let source = format!("source = \"hashicorp/{}\"", required.name.text);
    let (span, at) =
        (required.written.span, |span: Span, start| Span { start, end: start, ..span });
    match &required.written.kind {
        ExprKind::String(_) if file.slice(span).starts_with('"') => Some(vec![
            replace(at(span, span.start), format!("{{ {source}, version = ")),
            replace(at(span, span.end), " }"),
        ]),
        ExprKind::Object(items) => {
            let Some(first) = items.first().map(|item| item.key.span) else {
                return (file.slice(span) == "{}")
                    .then(|| vec![replace(span, format!("{{ {source} }}"))]);
            };
            let text = match margins(file, first)?.0 {
                indent if indent.trim().is_empty() => {
                    format!("{source}{}{indent}", line_break(&file.text))
                }
                _ => format!("{source}, "),
            };
            Some(vec![replace(at(span, first.start), text)])
        }
        _ => None,
    }
}
