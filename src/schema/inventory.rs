//! What a registry holds, as Markdown tables.

use std::sync::Arc;

use rayon::prelude::*;

use super::facts::{Claim, Constraint};
use super::outline;
use super::provider::FACT_FOLDERS;
use super::{Kind, Provider, Registry};
use crate::version::Version;

const FACT_COLUMNS: [&str; 7] =
    ["Enums", "Ranges", "Lengths", "Patterns", "Formats", "Relations", "Other"];

pub(crate) fn inventory(registry: &Registry) -> String {
    let providers = registry.providers();
    let types = providers.iter().map(|provider| {
        let from_docs = if provider.from_docs { " (docs)" } else { "" };
        let mut row = vec![format!("{}{from_docs}", provider.source), span(&provider.versions)];
        let kinds = [Kind::Resource, Kind::Data, Kind::Ephemeral];
        row.extend(kinds.map(|kind| provider.type_names(kind).len().to_string()));
        row
    });
    let facts: Vec<_> = providers.par_iter().flat_map_iter(fact_rows).collect();
    let modules = registry.modules();
    let modules = modules.iter().map(|m| vec![m.source.to_string(), span(&m.versions)]);
    [
        table(&["Provider", "Versions", "Resources", "Data sources", "Ephemeral"], types),
        table(&[&["Facts of", "From", "Versions"], &FACT_COLUMNS[..]].concat(), facts),
        table(&["Module", "Versions"], modules),
    ]
    .join("\n")
}

fn span(versions: &[Version]) -> String {
    match versions {
        [oldest, .., newest] => format!("{oldest} to {newest} ({})", versions.len()),
        _ => versions.iter().map(Version::to_string).collect(),
    }
}

/// One row for each kind of evidence.
fn fact_rows(provider: &Arc<Provider>) -> Vec<Vec<String>> {
    let mut columns = Vec::new();
    for kind in Kind::PROVIDED {
        for name in provider.type_names(kind).iter() {
            for known in provider.facts(kind, name).iter() {
                columns.extend(known.facts.iter().map(|f| (known.evidence, column(&f.claim))));
            }
        }
    }
    let folders = provider.facts(Kind::Provider, provider.source.name());
    let rows = folders.iter().map(|folder| {
        let from = outline::word(&FACT_FOLDERS, &folder.evidence);
        let count = |column| columns.iter().filter(|&&c| c == (folder.evidence, column)).count();
        let mut row = vec![provider.source.to_string(), from.into(), span(&folder.versions)];
        row.extend(FACT_COLUMNS.map(|column| count(column).to_string()));
        row
    });
    rows.collect()
}

fn column(claim: &Claim) -> &'static str {
    match claim {
        Claim::Value(constraint) | Claim::Keys(constraint) => match constraint {
            Constraint::OneOf { .. } | Constraint::NoneOf { .. } => "Enums",
            Constraint::Range { .. } | Constraint::MultipleOf(_) => "Ranges",
            Constraint::Length { .. } | Constraint::NotEmpty | Constraint::NotBlank => "Lengths",
            Constraint::Format(_) => "Formats",
            _ => "Patterns",
        },
        Claim::Items { .. } => "Lengths",
        Claim::ConflictsWith(_)
        | Claim::Requires(_)
        | Claim::ExactlyOneOf(_)
        | Claim::AtLeastOneOf(_) => "Relations",
        _ => "Other",
    }
}

fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
    let mut rows: Vec<Vec<String>> = std::iter::once(headings).chain(rows).collect();
    let width = |column| rows.iter().filter_map(|row| row.get(column)).map(String::len).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("| {cell:width$} "));
        cells.collect::<String>() + "|\n"
    };
    rows.iter().map(line).collect()
}
