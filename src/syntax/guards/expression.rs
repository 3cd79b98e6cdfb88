//! Expressions other than templates.

use super::cursor::{Outer, Scanner};
use crate::syntax::MOST_VALUES;
use crate::syntax::mistake::{Checked, Mistake};

/// Any run of digits up to this long fits hcl-edit's integers.
const MAX_PLAIN_DIGITS: usize = 18;

impl Scanner<'_> {
    pub fn expression(&mut self) -> Checked {
        self.nested(|scanner| {
            loop {
                scanner.term()?;
                match scanner.rest() {
                    [b'=' | b'!' | b'<' | b'>', b'=', ..] | [b'&', b'&', ..] | [b'|', b'|', ..] => {
                        scanner.take(2)
                    }
                    [b'/', b'*', ..] | [b'<', b'<', ..] => return Ok(()),
                    [b'+' | b'-' | b'*' | b'/' | b'%' | b'<' | b'>', ..] => scanner.take(1),
                    [b'?', ..] => return scanner.branches(),
                    _ => return Ok(()),
                }
            }
        })
    }

    fn branches(&mut self) -> Checked {
        self.take(1);
        self.expression()?;
        if !self.eat(":") {
            let help = "write `condition ? a : b`, in parentheses if it takes several lines";
            return Err(self.expected("`:` and the conditional's second result", help));
        }
        self.expression()
    }

    fn term(&mut self) -> Checked {
        self.values += 1;
        if self.values > MOST_VALUES {
            self.values = 0;
            let open = self.open.map(|open| open..open + 1);
            return Err(Mistake::too_many_values(open.unwrap_or_else(|| self.next_token())));
        }
        match self.rest() {
            [b'"', ..] => self.quoted()?,
            [b'<', b'<', ..] => self.heredoc()?,
            [b'0'..=b'9', ..] => self.number()?,
            [b'[', ..] => self.tuple()?,
            [b'{', ..] => self.object()?,
            [b'(', ..] => {
                let outer = self.enter(1);
                self.expression()?;
                self.close(')', outer)?;
            }
            [b'-' | b'!', ..] => {
                self.take(1);
                return self.nested(Self::term);
            }
            _ => self.name_or_call()?,
        }
        self.steps()
    }

    fn name_or_call(&mut self) -> Checked {
        let length = self.word().len();
        if length == 0 {
            return Err(self.missing_value());
        }
        self.take(length);
        let mut has_namespace = false;
        while self.eat("::") {
            self.name("after `::`")?;
            has_namespace = true;
        }
        match self.peek() {
            Some(b'(') => {
                let outer = self.enter(1);
                self.elements(')', outer)
            }
            _ if has_namespace => {
                Err(self.expected("`(`", "write `provider::name::function(...)`"))
            }
            _ => Ok(()),
        }
    }

    fn steps(&mut self) -> Checked {
        let mut follows_attribute_splat = false;
        loop {
            match self.rest() {
                [b'.', b'.', b'.', ..] => return Ok(()),
                [b'.', ..] => {
                    self.take(1);
                    match self.peek() {
                        Some(b'*') if follows_attribute_splat => {
                            return Err(self.here(
                                "a `.*` splat cannot follow another",
                                "write `[*]` for both",
                            ));
                        }
                        Some(b'*') => {
                            follows_attribute_splat = true;
                            self.take(1);
                        }
                        Some(b'0'..=b'9') => self.legacy_index()?,
                        _ => drop(self.name("after `.`")?),
                    }
                }
                [b'[', ..] => {
                    follows_attribute_splat = false;
                    let outer = self.enter(1);
                    if !self.eat("*") {
                        self.expression()?;
                    }
                    self.close(']', outer)?;
                }
                _ => return Ok(()),
            }
        }
    }

    /// Terraform takes digits, dots and exponents in any order as one token, and judges it after.
    pub fn number_token(&self) -> &[u8] {
        let rest = self.rest();
        let (mut at, mut end) = (0, 0);
        loop {
            at += match rest.get(at..).unwrap_or_default() {
                [b'.', ..] => {
                    at += 1;
                    continue;
                }
                [b'0'..=b'9', ..] => 1,
                [b'e' | b'E', b'0'..=b'9', ..] => 2,
                [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 3,
                _ => return rest.get(..end).unwrap_or_default(),
            };
            end = at;
        }
    }

    fn number(&mut self) -> Checked {
        let token = self.number_token();
        let range = self.at..self.at + token.len();
        let mut marks = token.iter().filter(|byte| matches!(byte, b'.' | b'e' | b'E'));
        match (marks.next(), marks.next(), marks.next()) {
            (None, ..) if token.len() <= MAX_PLAIN_DIGITS => {}
            (_, None, _) | (Some(b'.'), Some(b'e' | b'E'), None) => self.fill(range.clone(), b'0'),
            _ => {
                return Err(Mistake::new(
                    range,
                    "this is not a number",
                    "put a version or an address in double quotes",
                ));
            }
        }
        self.take(range.len());
        Ok(())
    }

    fn legacy_index(&mut self) -> Checked {
        let token = self.number_token();
        let range = self.at..self.at + token.len();
        if token.contains(&b'.') {
            return Err(Mistake::new(
                range,
                "indexes written with dots cannot be chained",
                "write them in brackets, as in `[0][1]`",
            ));
        }
        if range.len() > 1 {
            self.fill(range.clone(), if range.len() <= MAX_PLAIN_DIGITS { b'1' } else { b'_' });
        }
        self.take(range.len());
        Ok(())
    }

    fn tuple(&mut self) -> Checked {
        let outer = self.enter(1);
        if self.eat_word("for") {
            self.for_expression(']', outer)
        } else {
            self.elements(']', outer)
        }
    }

    fn elements(&mut self, closer: char, outer: Outer) -> Checked {
        let is_closer = |scanner: &Self| scanner.peek().map(char::from) == Some(closer);
        while !is_closer(self) {
            self.expression()?;
            if is_closer(self) || (closer == ')' && self.eat("...")) {
                break;
            }
            if !self.eat(",") {
                return Err(self.missing_separator(if closer == ')' {
                    "arguments"
                } else {
                    "elements"
                }));
            }
        }
        self.close(closer, outer)
    }

    fn object(&mut self) -> Checked {
        let open = self.at;
        let outer = self.enter(1);
        if self.eat_word("for") {
            return self.for_expression('}', outer);
        }
        self.ignores_line_breaks = false;
        while self.peek() != Some(b'}') {
            self.expression()?;
            if !self.is_at_assignment() && self.peek() != Some(b':') {
                return Err(self.expected(
                    "`=` after the key",
                    "write each item as `key = value`, and quote a key that is not a plain name",
                ));
            }
            self.put(self.at, b',');
            self.take(1);
            self.expression()?;
            match self.peek() {
                Some(b'}') => break,
                Some(b',' | b'\n') => self.put(self.at, b','),
                _ => return Err(self.missing_separator("items")),
            }
            self.take(1);
            self.skip_lines();
        }
        self.put(open, b'[');
        self.put(self.at, b']');
        self.close('}', outer)
    }

    /// What follows `for`, up to the end of the collection.
    pub fn for_header(&mut self) -> Checked {
        self.name("after `for`")?;
        if self.eat(",") {
            self.name("after the comma")?;
        }
        if !self.eat_word("in") {
            return Err(self.expected(
                "`in`",
                "write `for value in collection` or `for key, value in collection`",
            ));
        }
        self.expression()
    }

    fn for_expression(&mut self, closer: char, outer: Outer) -> Checked {
        let forms = "write `[for x in list : value]` or `{ for x in list : key => value }`";
        self.for_header()?;
        if !self.eat(":") {
            return Err(self.expected("`:` after the collection", forms));
        }
        self.expression()?;
        if closer == '}' {
            if !self.eat("=>") {
                return Err(self.expected("`=>` after the key", forms));
            }
            self.expression()?;
            self.eat("...");
        } else if self.rest().starts_with(b"=>") {
            return Err(self.unexpected("in a `for` that builds a list", forms));
        }
        if self.eat_word("if") {
            self.expression()?;
        }
        self.close(closer, outer)
    }
}
