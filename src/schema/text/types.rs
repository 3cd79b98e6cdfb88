//! Types as one word: Terraform's notation with no spaces and no defaults.

use super::DEEPEST;
use crate::value::{Field, Type};

pub(crate) fn write(ty: &Type, out: &mut String) {
    let mut call = |name: &str, element: &Type| {
        out.extend([name, "("]);
        write(element, out);
        out.push(')');
    };
    match ty {
        Type::List(element) => call("list", element),
        Type::Set(element) => call("set", element),
        Type::Map(element) => call("map", element),
        Type::Any => out.push_str("any"),
        Type::Bool => out.push_str("bool"),
        Type::Number => out.push_str("number"),
        Type::String => out.push_str("string"),
        Type::Tuple(elements) => {
            out.push_str("tuple([");
            for (index, element) in elements.iter().enumerate() {
                out.push_str(if index == 0 { "" } else { "," });
                write(element, out);
            }
            out.push_str("])");
        }
        Type::Object(fields) => {
            out.push_str("object({");
            for (index, field) in fields.iter().enumerate() {
                let (open, close) = if field.optional { ("=optional(", ")") } else { ("=", "") };
                out.extend([if index == 0 { "" } else { "," }, &field.name, open]);
                write(&field.ty, out);
                out.push_str(close);
            }
            out.push_str("})");
        }
    }
}

pub(crate) fn parse(word: &str) -> Result<Type, String> {
    let mut reader = Reader { rest: word };
    let ty = reader.ty(0).filter(|_| reader.rest.is_empty());
    ty.ok_or_else(|| format!("`{word:.60}` is not a type, such as `list(string)`"))
}

struct Reader<'a> {
    rest: &'a str,
}

impl Reader<'_> {
    fn take(&mut self, token: &str) -> Option<()> {
        self.rest = self.rest.strip_prefix(token)?;
        Some(())
    }

    fn ty(&mut self, depth: usize) -> Option<Type> {
        let end = self.rest.bytes().take_while(u8::is_ascii_lowercase).count();
        let (name, rest) = self.rest.split_at_checked(end).filter(|_| depth < DEEPEST)?;
        self.rest = rest;
        let depth = depth + 1;
        Some(match name {
            "any" => Type::Any,
            "bool" => Type::Bool,
            "number" => Type::Number,
            "string" => Type::String,
            "list" => Type::list(self.argument(depth)?),
            "set" => Type::set(self.argument(depth)?),
            "map" => Type::map(self.argument(depth)?),
            "tuple" => Type::Tuple(self.items("([", "])", |reader| reader.ty(depth))?.into()),
            "object" => Type::object(self.items("({", "})", |reader| reader.field(depth))?),
            _ => return None,
        })
    }

    fn argument(&mut self, depth: usize) -> Option<Type> {
        self.take("(")?;
        let ty = self.ty(depth)?;
        self.take(")").map(|()| ty)
    }

    fn field(&mut self, depth: usize) -> Option<Field> {
        let (name, rest) = self.rest.split_once('=')?;
        self.rest = rest;
        let optional = self.take("optional").is_some();
        let ty = if optional { self.argument(depth)? } else { self.ty(depth)? };
        Some(Field { optional, ..Field::required(name, ty) })
    }

    fn items<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.take(open)?;
        let mut items = Vec::new();
        while self.take(close).is_none() {
            if !items.is_empty() {
                self.take(",")?;
            }
            items.push(item(self)?);
        }
        Some(items)
    }
}
