//! Timestamps and durations.

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::call::{Call, Outcome, Stop, string, sure, unpredictable};
use super::signature::{Function, NUMBER, Parameter, STRING};
use crate::value::Value;

/// The time is often `timestamp()`, and the other argument can still be checked.
const TIME: Parameter = STRING.or_unknown();

pub(super) static FUNCTIONS: &[Function] = &[
    Function::new("formatdate", &[STRING, TIME], STRING, format_date),
    Function::new("plantimestamp", &[], STRING, unpredictable),
    Function::new("timeadd", &[TIME, STRING], STRING, time_add),
    Function::new("timecmp", &[STRING, STRING], NUMBER, time_compare),
    Function::new("timestamp", &[], STRING, unpredictable),
];

#[derive(Clone, Copy, Default)]
struct Time {
    local: DateTime,
    offset_minutes: i64,
}

impl Time {
    fn offset(self, separator: &str) -> String {
        let (sign, minutes) =
            (if self.offset_minutes < 0 { '-' } else { '+' }, self.offset_minutes.abs());
        format!("{sign}{:02}{separator}{:02}", minutes / 60, minutes % 60)
    }

    fn zone(self) -> String {
        if self.offset_minutes == 0 { "Z".to_owned() } else { self.offset(":") }
    }

    /// What a run of one letter stands for in a format.
    fn field(self, letter: char, count: usize) -> Option<String> {
        let Self { local, offset_minutes } = self;
        let number = |value: i8| format!("{value:0count$}");
        let named = |pattern: &str| local.strftime(pattern).to_string();
        Some(match (letter, count) {
            ('Y', 2) => format!("{:02}", local.year() % 100),
            ('Y', 4) => format!("{:04}", local.year()),
            ('M', 1 | 2) => number(local.month()),
            ('M', 3) => named("%b"),
            ('M', 4) => named("%B"),
            ('D', 1 | 2) => number(local.day()),
            ('E', 3) => named("%a"),
            ('E', 4) => named("%A"),
            ('h', 1 | 2) => number(local.hour()),
            ('H', 1 | 2) => number((local.hour() + 11) % 12 + 1),
            ('A', 2) => named("%p"),
            ('a', 2) => named("%P"),
            ('m', 1 | 2) => number(local.minute()),
            ('s', 1 | 2) => number(local.second()),
            ('Z', 1) => self.zone(),
            ('Z', 3) if offset_minutes == 0 => "UTC".to_owned(),
            ('Z', 3 | 4) => self.offset(""),
            ('Z', 5) => self.offset(":"),
            _ => return None,
        })
    }
}

fn time(call: &Call<'_>, index: usize) -> Outcome<Time> {
    let text = call.text(index)?;
    let wrong = || call.needs(index, "an RFC 3339 timestamp such as \"2024-01-31T09:00:00Z\"");
    let shape: String = text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let zone_length = match shape.strip_suffix("00:00") {
        Some(rest) if rest.ends_with(['+', '-']) => 6,
        _ if shape.ends_with('Z') => 1,
        _ => return Err(wrong()),
    };
    let (local, zone) = text.split_at_checked(text.len() - zone_length).ok_or(Stop::Unknown)?;
    let clock = shape.get(..local.len()).and_then(|shape| shape.strip_prefix("0000-00-00T"));
    let clock = clock.ok_or_else(wrong)?;
    if !clock.contains(":00:00") {
        return Err(wrong());
    }
    // Go's parser allows a few forms that the RFC does not.
    let fraction = clock.strip_prefix("00:00:00").ok_or(Stop::Unknown)?;
    sure(
        fraction.is_empty() || (fraction.starts_with(".0") && ".000000000".starts_with(fraction)),
    )?;
    let local: DateTime = local.parse().map_err(|_| wrong())?;
    if text.get(17..19) == Some("60") {
        return Err(wrong());
    }
    let part = |range| zone.get(range).and_then(|digits: &str| digits.parse().ok()).unwrap_or(0);
    let (hours, minutes): (i64, i64) = (part(1..3), part(4..6));
    sure(hours < 24 && minutes < 60)?;
    let sign = if zone.starts_with('-') { -1 } else { 1 };
    Ok(Time { local, offset_minutes: sign * (hours * 60 + minutes) })
}

fn format_date(call: &Call<'_>) -> Outcome {
    let time = time(call, 1);
    let shown = time.as_ref().copied().unwrap_or_default();
    let (mut characters, mut result) = (call.text(0)?.chars().peekable(), String::new());
    let refuse = |problem: &str| call.fail_within(0, "cannot use this format", problem);
    let mut is_quoted = false;
    while let Some(character) = characters.next() {
        if character == '\'' && characters.next_if_eq(&'\'').is_none() {
            is_quoted = !is_quoted;
        } else if is_quoted || !character.is_ascii_alphabetic() {
            result.push(character);
        } else {
            let count = 1 + std::iter::from_fn(|| characters.next_if_eq(&character)).count();
            result.push_str(&shown.field(character, count).ok_or_else(|| {
                let run = string(character.to_string().repeat(count)).describe();
                refuse(&format!("has no field {run}; put plain letters in single quotes"))
            })?);
        }
    }
    if is_quoted {
        sure(!call.text(0)?.ends_with('\''))?;
        return Err(refuse("finds a `'` that is not closed"));
    }
    time.map(|_| string(result))
}

/// Reads a duration in Go's syntax, such as `-1h30.5m`.
fn duration(call: &Call<'_>, index: usize) -> Outcome<SignedDuration> {
    let text = call.text(index)?;
    let wrong = || call.needs(index, "a duration such as \"1h30m\", in units from `ns` to `h`");
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    let mut total: i128 = 0;
    if rest == "0" {
        return Ok(SignedDuration::ZERO);
    }
    loop {
        let (amount, after) = rest.split_at(rest.find(|c| !is_numeric(c)).ok_or_else(wrong)?);
        let (unit, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
        let nanoseconds: i128 = match unit {
            "ns" => 1,
            "us" | "µs" | "μs" => 1_000,
            "ms" => 1_000_000,
            "s" => 1_000_000_000,
            "m" => 60_000_000_000,
            "h" => 3_600_000_000_000,
            _ => return Err(wrong()),
        };
        let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
        sure(amount.len() <= 19 && fraction.len() <= 9)?;
        let digits: i128 = format!("{whole}{fraction}").parse().map_err(|_| wrong())?;
        total += digits * nanoseconds / 10_i128.pow(fraction.len() as u32);
        let total = i64::try_from(total).map_err(|_| Stop::Unknown)?;
        rest = after;
        if rest.is_empty() {
            return Ok(SignedDuration::from_nanos(if text.starts_with('-') {
                -total
            } else {
                total
            }));
        }
    }
}

fn time_add(call: &Call<'_>) -> Outcome {
    let (duration, time) = (duration(call, 1)?, time(call, 0)?);
    let local = time.local.checked_add(duration).map_err(|_| Stop::Unknown)?;
    sure(local.year() >= 0)?;
    Ok(string(format!("{:04}{}{}", local.year(), local.strftime("-%m-%dT%H:%M:%S"), time.zone())))
}

fn time_compare(call: &Call<'_>) -> Outcome {
    let (a, b) = (time(call, 0)?, time(call, 1)?);
    let offsets = SignedDuration::from_mins(a.offset_minutes - b.offset_minutes);
    Ok(Value::number(a.local.duration_since(b.local).cmp(&offsets) as i64))
}
