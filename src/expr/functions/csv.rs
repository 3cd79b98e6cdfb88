//! `csvdecode`.

use rustc_hash::FxHashSet;

use super::call::{Call, Outcome, Stop, key, string, sure};
use super::signature::{ANY, Function, STRING};
use crate::value::{Entry, Field, Type, Value};

pub(super) static FUNCTIONS: &[Function] = &[Function::new("csvdecode", &[STRING], ANY, decode)];

/// Go refuses a quote that does not enclose a whole field; the `csv` crate does not.
fn has_sound_quotes(text: &str) -> bool {
    let last = text.matches('"').count();
    let mut outside_quotes = text.split('"').enumerate().step_by(2);
    last.is_multiple_of(2)
        && outside_quotes.all(|(index, part)| {
            let follows_field = index == 0 || part.starts_with([',', '\n']);
            part.is_empty() || (follows_field && (index == last || part.ends_with([',', '\n'])))
        })
}

fn decode(call: &Call<'_>) -> Outcome {
    let text = call.text(0)?.replace("\r\n", "\n");
    // The crate, unlike Go, ends a line at a lone CR and drops a byte order mark.
    sure(!text.contains('\r') && !text.starts_with('\u{feff}'))?;
    if !has_sound_quotes(&text) {
        return Err(call.fail(0, "finds a `\"` that does not enclose a whole field"));
    }
    let mut builder = csv::ReaderBuilder::new();
    let mut records =
        builder.has_headers(false).flexible(true).from_reader(text.as_bytes()).into_records();
    let header = records.next().ok_or_else(|| call.fail(0, "needs a header line"))?;
    let names: Vec<_> = header.map_err(|_| Stop::Unknown)?.iter().map(key).collect();
    let mut seen = FxHashSet::default();
    if let Some(name) = names.iter().find(|name| !seen.insert(*name)) {
        let name = call.show(0, &string(name));
        return Err(call.fail(0, format!("finds two columns named {name}")));
    }
    let mut rows = Vec::new();
    for record in records {
        let record = record.map_err(|_| Stop::Unknown)?;
        if record.len() != names.len() {
            let (row, found, wanted) = (rows.len() + 1, record.len(), names.len());
            let problem = format!("needs {wanted} fields in every row, but row {row} has {found}");
            return Err(call.fail(0, problem));
        }
        call.pay(names.len())?;
        let cells = names.iter().zip(&record);
        rows.push(Value::object(cells.map(|(name, cell)| Entry::new(name.clone(), string(cell)))));
    }
    Ok(Value::list(
        Type::object(names.into_iter().map(|name| Field::required(name, Type::String))),
        rows,
    ))
}
