//! Values and types in the words of a message.

use std::fmt::{self, Write};

use super::{Data, Marks, Type, Value};
use crate::source::is_ascii_name;

/// How many characters of a value or a type a message shows.
const LONGEST: usize = 120;

/// Text that refuses to grow past `LONGEST`, which ends the walk that writes it.
#[derive(Default)]
struct Clipped {
    text: String,
    length: usize,
}

impl Write for Clipped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            if self.length == LONGEST {
                return Err(fmt::Error);
            }
            self.text.push(c);
            self.length += 1;
        }
        Ok(())
    }
}

fn clipped(write: impl FnOnce(&mut Clipped) -> fmt::Result) -> String {
    let mut out = Clipped::default();
    if write(&mut out).is_err() {
        out.text.push_str("...");
    }
    out.text
}

impl Value {
    /// The value as a message may print it: in HCL syntax, clipped, and never if it is sensitive.
    pub fn describe(&self) -> String {
        if self.deep_marks().has(Marks::HIDDEN) {
            return "(sensitive value)".to_owned();
        }
        clipped(|out| write_value(self, out))
    }

    /// What it is, with no part of its contents: "a list of strings", "null".
    pub fn describe_type(&self) -> String {
        match &self.data {
            Data::Null(Type::Any) => "null".to_owned(),
            Data::Object(_) => "an object".to_owned(),
            _ => self.ty().friendly(),
        }
    }
}

fn write_value(value: &Value, out: &mut Clipped) -> fmt::Result {
    match &value.data {
        Data::Unknown(_) => out.write_str("(unknown)"),
        Data::Null(_) => out.write_str("null"),
        Data::Bool(value) => write!(out, "{value}"),
        Data::Number(number) => write!(out, "{number}"),
        Data::String(text) => write_string(text, out),
        Data::Tuple(elements) | Data::List(_, elements) | Data::Set(_, elements) => {
            write_each(out, ("[", "]"), elements, write_value)
        }
        Data::Object(entries) | Data::Map(_, entries) if entries.is_empty() => out.write_str("{}"),
        Data::Object(entries) | Data::Map(_, entries) => {
            write_each(out, ("{ ", " }"), entries, |entry, out| {
                write_key(&entry.key, out)?;
                write_value(&entry.value, out)
            })
        }
    }
}

fn write_each<T>(
    out: &mut Clipped,
    (open, close): (&str, &str),
    items: &[T],
    write: impl Fn(&T, &mut Clipped) -> fmt::Result,
) -> fmt::Result {
    out.write_str(open)?;
    for (index, item) in items.iter().enumerate() {
        out.write_str(if index == 0 { "" } else { ", " })?;
        write(item, out)?;
    }
    out.write_str(close)
}

fn write_key(key: &str, out: &mut Clipped) -> fmt::Result {
    if is_ascii_name(key) { out.write_str(key) } else { write_string(key, out) }?;
    out.write_str(" = ")
}

fn write_string(text: &str, out: &mut Clipped) -> fmt::Result {
    out.write_char('"')?;
    for c in text.chars() {
        // Unseen characters, and those that reorder a terminal's text.
        let is_hidden = c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => write!(out, "{}", c.escape_default()),
            _ if is_hidden => write!(out, "\\u{:04x}", u32::from(c)),
            _ => out.write_char(c),
        }?;
    }
    out.write_char('"')
}

impl Type {
    /// The word for it in a type constraint.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Bool => "bool",
            Self::Number => "number",
            Self::String => "string",
            Self::List(_) => "list",
            Self::Set(_) => "set",
            Self::Map(_) => "map",
            Self::Tuple(_) => "tuple",
            Self::Object(_) => "object",
        }
    }

    /// Its outermost kind, with an article: "a list".
    pub fn kind(&self) -> String {
        match self {
            Self::Any => "any value".to_owned(),
            Self::Object(_) => "an object".to_owned(),
            _ => format!("a {}", self.keyword()),
        }
    }

    /// A short name, with an article: "a list of strings".
    pub fn friendly(&self) -> String {
        match (self, self.element()) {
            (Self::Tuple(elements), _) => match elements.len() {
                0 => "an empty tuple".to_owned(),
                1 => "a tuple of 1 element".to_owned(),
                length => format!("a tuple of {length} elements"),
            },
            (_, None | Some(Self::Any)) => self.kind(),
            (_, Some(element)) => format!("{} of {}s", self.kind(), element.keyword()),
        }
    }
}

fn write_type(ty: &Type, out: &mut Clipped) -> fmt::Result {
    out.write_str(ty.keyword())?;
    match ty {
        Type::List(element) | Type::Set(element) | Type::Map(element) => {
            write_each(out, ("(", ")"), std::slice::from_ref(&**element), write_type)
        }
        Type::Tuple(elements) => write_each(out, ("([", "])"), elements, write_type),
        Type::Object(fields) if fields.is_empty() => out.write_str("({})"),
        Type::Object(fields) => write_each(out, ("({ ", " })"), fields, |field, out| {
            write_key(&field.name, out)?;
            let around = if field.optional { ("optional(", ")") } else { ("", "") };
            write_each(out, around, std::slice::from_ref(&field.ty), write_type)
        }),
        _ => Ok(()),
    }
}

/// In the syntax of a type constraint, clipped.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&clipped(|out| write_type(self, out)))
    }
}
