//! Equality that allows for unknowns, and the order of a set.

use std::cmp::Ordering;
use std::fmt::Write;

use super::{Data, Number, Type, Value};

impl Value {
    /// Terraform's `==`, which converts nothing. `None` if it depends on what is unknown.
    pub fn equals(&self, other: &Self) -> Option<bool> {
        if self.is_null() && other.is_null() { Some(true) } else { same_data(self, other) }
    }
}

fn same_data(a: &Value, b: &Value) -> Option<bool> {
    let same_parts = || all(a.parts().zip(b.parts()).map(|(a, b)| same_data(a, b)));
    let same_elements = || if a.length()? == b.length()? { same_parts() } else { Some(false) };
    let same_entries = || {
        let (a, b) = (a.entries()?, b.entries()?);
        let same_keys = a.iter().map(|entry| &entry.key).eq(b.iter().map(|entry| &entry.key));
        if same_keys { same_parts() } else { Some(false) }
    };
    match (&a.data, &b.data) {
        (Data::Unknown(unknown), Data::Null(_)) | (Data::Null(_), Data::Unknown(unknown)) => {
            unknown.not_null.then_some(false)
        }
        (Data::Unknown(_), _) | (_, Data::Unknown(_)) => None,
        (Data::Null(x), Data::Null(y)) => same_type(x, y),
        (Data::Tuple(_), Data::Tuple(_)) => same_elements(),
        (Data::Object(_), Data::Object(_)) => same_entries(),
        (Data::Set(..), Data::Set(..)) if !a.is_wholly_known() || !b.is_wholly_known() => None,
        (Data::List(x, _), Data::List(y, _)) | (Data::Set(x, _), Data::Set(y, _)) => {
            all([same_type(x, y), same_elements()])
        }
        (Data::Map(x, _), Data::Map(y, _)) => all([same_type(x, y), same_entries()]),
        (x, y) => Some(x == y),
    }
}

/// `any` may stand for a type that Terraform knows and we do not.
fn same_type(a: &Type, b: &Type) -> Option<bool> {
    if a == b || a.concrete() == b.concrete() {
        Some(true)
    } else {
        (!a.has_any() && !b.has_any()).then_some(false)
    }
}

fn all(answers: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut so_far = Some(true);
    for answer in answers {
        match answer {
            Some(false) => return answer,
            Some(true) => {}
            None => so_far = None,
        }
    }
    so_far
}

/// Sorts elements as a set gives them, and keeps the first of each that is known to repeat.
pub(super) fn into_set_order(elements: Vec<Value>) -> Vec<Value> {
    let mut keyed: Vec<_> = elements
        .into_iter()
        .map(|element| {
            let mut key = String::new();
            if element.elements().is_some() || element.entries().is_some() {
                write_sort_key(&element, &mut key);
            }
            (key, element)
        })
        .collect();
    keyed.sort_by(|(a_key, a), (b_key, b)| {
        order(a, b).then_with(|| a_key.cmp(b_key)).then_with(|| order_within(a, b))
    });
    keyed.dedup_by(|(a_key, a), (b_key, b)| {
        a_key == b_key && a.is_wholly_known() && a.equals(b) != Some(false) && b.is_wholly_known()
    });
    keyed.into_iter().map(|(_, element)| element).collect()
}

fn order(a: &Value, b: &Value) -> Ordering {
    let rank = |value: &Value| match value.data {
        Data::Bool(_) => 0,
        Data::Number(_) => 1,
        Data::String(_) => 2,
        Data::Unknown(_) => 4,
        Data::Null(_) => 5,
        _ => 3,
    };
    match (&a.data, &b.data) {
        (Data::String(a), Data::String(b)) => a.cmp(b),
        (Data::Number(a), Data::Number(b)) => a.compare(b),
        (Data::Bool(a), Data::Bool(b)) => a.cmp(b),
        _ => rank(a).cmp(&rank(b)),
    }
}

/// Brings repeats together where sort keys tie, as they do for numbers with many digits.
fn order_within(a: &Value, b: &Value) -> Ordering {
    let mut orders =
        a.parts().zip(b.parts()).map(|(a, b)| order(a, b).then_with(|| order_within(a, b)));
    orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
}

/// Terraform orders a set of collections by a text that it derives from each.
fn write_sort_key(value: &Value, key: &mut String) {
    let (open, close) = match &value.data {
        Data::Unknown(_) => return key.push('?'),
        Data::Null(_) => return key.push('~'),
        Data::Bool(value) => return key.push(if *value { 'T' } else { 'F' }),
        Data::Number(number) => return key.push_str(&ten_digits(number)),
        Data::String(text) => return write_quoted(text, key),
        Data::Map(..) => ('{', '}'),
        Data::List(..) | Data::Set(..) => ('[', ']'),
        Data::Tuple(_) | Data::Object(_) => ('<', '>'),
    };
    key.push(open);
    for (position, part) in value.parts().enumerate() {
        if let Data::Map(_, entries) = &value.data
            && let Some(entry) = entries.get(position)
        {
            write_quoted(&entry.key, key);
            key.push(':');
        }
        write_sort_key(part, key);
        key.push(';');
    }
    key.push(close);
}

fn write_quoted(text: &str, key: &mut String) {
    key.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => key.extend(c.escape_default()),
            _ if c.is_control() => drop(write!(key, "\\x{:02x}", u32::from(c))),
            _ => key.push(c),
        }
    }
    key.push('"');
}

/// As C's `%.10g` prints it.
fn ten_digits(number: &Number) -> String {
    let scientific = format!("{:.9e}", number.to_f64());
    let Some((digits, exponent)) = scientific.split_once('e') else {
        return number.to_string();
    };
    let plain = |text: &str| text.parse::<f64>().unwrap_or_default();
    match exponent.parse().unwrap_or(0) {
        -4..10 => plain(&scientific).to_string(),
        exponent => format!("{}e{exponent:+03}", plain(digits)),
    }
}
