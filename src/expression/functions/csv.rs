//! `csvdecode`.

use rustc_hash::FxHashSet;

use super::call::{Call, Outcome, Stop, key, string};
use super::damage::damage;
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

/// Ends a message, if the header shows that the file was saved with another separator.
fn other_separator(text: &str) -> &'static str {
    let header = text.lines().next().unwrap_or_default();
    if header.contains([';', '\t']) && !header.contains(',') {
        "; only commas part columns, not semicolons or tabs"
    } else if header.contains('\r') {
        "; a carriage return alone does not end a line"
    } else {
        ""
    }
}

fn decode(call: &Call<'_>) -> Outcome {
    let text = call.text(0)?;
    let text = text.strip_suffix('\r').unwrap_or(text).replace("\r\n", "\n");
    let refuse = |problem: String| match damage(&text, 1) {
        // The mark is harmless unless a quote follows it.
        Some(cause) if !text.starts_with('\u{feff}') || text.starts_with("\u{feff}\"") => {
            call.fail(0, format!("cannot read this as CSV: {cause}"))
        }
        _ => call.fail_within(0, "cannot read this as CSV", problem + other_separator(&text)),
    };
    if !has_sound_quotes(&text) {
        return Err(refuse("finds a `\"` that does not enclose a whole field".into()));
    }
    // Go keeps a lone CR and a byte order mark as text. The crate drops a mark that comes first.
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).terminator(csv::Terminator::Any(b'\n'));
    let after_blank_line = format!("\n{text}");
    let mut records = builder.from_reader(after_blank_line.as_bytes()).into_records();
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
            return Err(refuse(problem));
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
