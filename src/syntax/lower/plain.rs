//! The values that have no operator, template or `for`, as most have not. They need no parser,
//! since the scan has accepted them and the mask leaves each token plain to see.

use std::ops::Range;

use super::Lowerer;
use crate::source::{is_ascii_name, is_ascii_name_part};
use crate::syntax::{Call, Expr, ExprKind, ObjectItem, Step, StepKind};

/// Well short of the limits on depth, which hcl-edit is left to meet.
const DEEPEST: usize = 16;

/// Each method gives `None` for what is not plain.
struct Reader<'l, 'a> {
    lowerer: &'l mut Lowerer<'a>,
    /// Up to the end of the value.
    mask: &'a [u8],
    at: usize,
    depth: usize,
}

impl Lowerer<'_> {
    pub(super) fn plain_value(&mut self, range: Range<usize>) -> Option<Expr> {
        let mask = self.mask.get(..range.end)?;
        // It is quicker to look for the commonest others than to come upon them.
        if memchr::memchr3(b'$', b'?', b'=', mask.get(range.start..)?).is_some() {
            return None;
        }
        let mut reader = Reader { lowerer: self, mask, at: range.start, depth: 0 };
        reader.value().filter(|_| reader.at == range.end)
    }
}

impl<'a> Reader<'_, 'a> {
    fn rest(&self) -> &'a [u8] {
        self.mask.get(self.at..).unwrap_or_default()
    }

    fn pass(&mut self, belongs: impl Fn(u8) -> bool) -> Range<usize> {
        let start = self.at;
        self.at += self.rest().iter().take_while(|byte| belongs(**byte)).count();
        start..self.at
    }

    fn eat(&mut self, wanted: u8) -> bool {
        let is_next = self.rest().first() == Some(&wanted);
        self.at += usize::from(is_next);
        is_next
    }

    fn word(&mut self) -> Option<Range<usize>> {
        let word = self.pass(is_ascii_name_part);
        is_ascii_name(self.lowerer.source(word.clone())).then_some(word)
    }

    fn value(&mut self) -> Option<Expr> {
        let start = self.at;
        let kind = match (self.rest(), *self.lowerer.text.as_bytes().get(start)?) {
            ([b'"', inside @ ..], _) => self.text(memchr::memchr2(b'"', b'%', inside)?, b'"')?,
            ([b'[', inside @ ..], b'"' | b'<') => self.text(memchr::memchr(b']', inside)?, b']')?,
            ([b'[', ..], b'[') => ExprKind::Tuple(self.values(b']')?.into()),
            ([b'[', ..], _) => self.object()?,
            ([b'0'..=b'9', ..], _) => {
                let digits = self.pass(|it| it.is_ascii_digit());
                self.lowerer.number(digits)
            }
            _ => self.name_or_call()?,
        };
        Some(Expr { kind, span: self.lowerer.place.span(start..self.at) })
    }

    fn text(&mut self, length: usize, closer: u8) -> Option<ExprKind> {
        let start = self.at;
        self.at += 1 + length;
        self.eat(closer).then(|| self.lowerer.plain_text(start..self.at))
    }

    /// From an opening bracket to past its closing one.
    fn values(&mut self, closer: u8) -> Option<Vec<Expr>> {
        self.depth = Some(self.depth + 1).filter(|depth| *depth < DEEPEST)?;
        self.at += 1;
        let (mut values, mut is_parted) = (Vec::new(), true);
        loop {
            self.pass(|it| it.is_ascii_whitespace());
            if self.eat(closer) {
                self.depth -= 1;
                return Some(values);
            }
            values.push(is_parted.then(|| self.value())??);
            self.pass(|it| it.is_ascii_whitespace());
            is_parted = self.eat(b',');
        }
    }

    /// In the mask, keys and values take turns as the elements of a tuple.
    fn object(&mut self) -> Option<ExprKind> {
        let mut parts = self.values(b']')?.into_iter();
        let mut items = Vec::with_capacity(parts.len() / 2);
        while let (Some(mut key), Some(value)) = (parts.next(), parts.next()) {
            key.kind = match key.kind {
                ExprKind::Reference(word, steps) if steps.is_empty() => ExprKind::String(word.text),
                ExprKind::Null | ExprKind::Bool(_) => return None,
                other => other,
            };
            items.push(ObjectItem { key, value });
        }
        Some(ExprKind::Object(items.into()))
    }

    fn name_or_call(&mut self) -> Option<ExprKind> {
        let word = self.word()?;
        let name = self.lowerer.name_at(word);
        Some(match (name.text.as_str(), self.rest()) {
            ("null", _) => ExprKind::Null,
            (truth @ ("true" | "false"), _) => ExprKind::Bool(truth == "true"),
            (_, [b'(', ..]) => {
                let arguments = self.values(b')')?.into();
                ExprKind::Call(Box::new(Call { name, arguments, expands_last: false }))
            }
            _ => ExprKind::Reference(name, self.steps()?),
        })
    }

    fn steps(&mut self) -> Option<Box<[Step]>> {
        let mut steps = Vec::with_capacity(usize::from(self.rest().starts_with(b".")));
        loop {
            let start = self.at;
            let kind = match self.rest() {
                [b'.', ..] => {
                    self.at += 1;
                    let word = self.word()?;
                    StepKind::Attribute(self.lowerer.name_at(word))
                }
                [b'[', b'*', b']', ..] => {
                    self.at += "[*]".len();
                    StepKind::Splat
                }
                [b'[', ..] => StepKind::Index(Box::new(self.values(b']')?.pop()?)),
                _ => return Some(steps.into()),
            };
            steps.push(Step { kind, span: self.lowerer.place.span(start..self.at) });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::source::{FileId, SourceFile};
    use crate::syntax::{ExprKind, Grammar, parse};

    fn tree_of(text: &str) -> String {
        let file = SourceFile::new(FileId::default(), "a.tf".into(), text.into());
        let (tree, mistakes) = parse(&file, Grammar::Other);
        assert!(mistakes.is_empty(), "{text}");
        let value = &tree.body.attributes[0].value;
        match &value.kind {
            ExprKind::Parenthesised(inner) => format!("{inner:?}"),
            _ => format!("{value:?}"),
        }
    }

    #[test]
    fn a_plain_value_has_the_tree_that_the_parser_gives_it() {
        let values = r#"1;1.5e3;007;-1;null;true;nullable;a-b;a.b[0].c["d"][*].e;a.0;a.*.b;a .b;é;a.é
            "";"a\"b";"100%";"%{if a}b%{endif}";"text that is long";"ab"[0];[];[ ];{};[1,[2,],];[1][0]
            [a /* ] */, "]", "a long ] text"];{a=1,"b":2,c.d=3,4=5};{null=1};{true=1};{(a)=1};{f(a)=1}
            f();f(a, g(b),);f(a...);f (a);f(a).b;a::b::c();[for a in b:a];{for a in b:a=>a};[a+b];[!a]
            a[ 0 ];a[b[c]];a[f(b)];true.a;list(object({a=optional(string,"b")}))"#;
        let on_several_lines =
            ["{\n a = 1 # b\n\n c = [\r\n 2,\n ]\n}", "[<<A\n ] b\nA\n, <<-A\n  c\n  A\n]"];
        let deep = format!("{}{}", "[".repeat(20), "]".repeat(20));
        let values = values.split([';', '\n']).map(str::trim).chain(on_several_lines);
        for value in values.chain([deep.as_str()]) {
            assert_eq!(tree_of(&format!("x =  {value}\n")), tree_of(&format!("x = ({value})\n")));
        }
    }
}
