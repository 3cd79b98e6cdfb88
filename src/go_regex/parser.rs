//! The structure of a Go pattern: groups, flags, repeats and assertions.

use std::borrow::Cow;

use regex_syntax::hir::ClassUnicode;

use super::RegexError;
use super::characters::class_of;

/// Go's limit on one count, and on the product of nested counts.
const MOST_REPEATS: u32 = 1000;

pub(super) enum Piece {
    /// Already in the `regex` crate's syntax.
    Syntax(Cow<'static, str>),
    /// Any one of these characters, with case already folded.
    Class(ClassUnicode),
}

impl Piece {
    pub fn class(&self) -> Option<&ClassUnicode> {
        if let Self::Class(class) = self { Some(class) } else { None }
    }
}

#[derive(Default)]
pub(super) struct Pattern {
    pub pieces: Vec<Piece>,
    pub group_names: Vec<Option<String>>,
    /// The largest product of nested counts.
    pub weight: u32,
}

#[derive(Clone, Copy, Default)]
struct Flags {
    ignores_case: bool,
    is_multiline: bool,
    dot_takes_newline: bool,
    is_lazy: bool,
}

/// What a repeat would apply to.
#[derive(Clone, Copy, Default)]
enum Operand {
    #[default]
    Nothing,
    /// With the largest product of counts inside it.
    Atom(u32),
    Repeat,
}

#[derive(Default)]
pub(super) struct Parser<'p> {
    pub rest: &'p str,
    pattern: Pattern,
    flags: Flags,
    operand: Operand,
    /// The largest product of counts so far in the innermost group.
    weight: u32,
    /// The flags and the weight outside each open group.
    open_groups: Vec<(Flags, u32)>,
}

pub(super) fn invalid<T>(reason: &str) -> Result<T, RegexError> {
    Err(RegexError::Invalid(reason.to_owned()))
}

pub(super) fn parse(pattern: &str) -> Result<Pattern, RegexError> {
    let mut parser = Parser { rest: pattern, ..Parser::default() };
    while let Some(character) = parser.take() {
        parser.item(character)?;
    }
    if !parser.open_groups.is_empty() {
        return invalid("a `(` is not closed");
    }
    Ok(Pattern { weight: parser.weight.max(1), ..parser.pattern })
}

/// A count in braces. One with a leading zero is plain text to Go.
fn count(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at_checked(text.find(|c: char| !c.is_ascii_digit())?)?;
    let is_count = digits == "0" || !(digits.is_empty() || digits.starts_with('0'));
    is_count.then(|| (digits.parse().unwrap_or(u32::MAX), rest))
}

impl Parser<'_> {
    pub fn take(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    pub fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    /// Adds the other case of each letter if the flags ask for it, and only then negates.
    pub fn finish_class(&self, mut class: ClassUnicode, is_negated: bool) -> ClassUnicode {
        if self.flags.ignores_case {
            class.case_fold_simple();
        }
        if is_negated {
            class.negate();
        }
        class
    }

    fn push(&mut self, syntax: impl Into<Cow<'static, str>>, operand: Operand) {
        self.pattern.pieces.push(Piece::Syntax(syntax.into()));
        self.operand = operand;
    }

    fn push_class(&mut self, class: ClassUnicode) {
        self.pattern.pieces.push(Piece::Class(class));
        self.operand = Operand::Atom(1);
    }

    fn push_literal(&mut self, character: char) {
        self.push_class(self.finish_class(class_of(&[(character, character)]), false));
    }

    fn item(&mut self, character: char) -> Result<(), RegexError> {
        let atom = Operand::Atom(1);
        match character {
            '(' => self.open_group()?,
            ')' => {
                let Some((flags, outer_weight)) = self.open_groups.pop() else {
                    return invalid("a `)` has no `(`");
                };
                self.push(")", Operand::Atom(self.weight.max(1)));
                (self.flags, self.weight) = (flags, self.weight.max(outer_weight));
            }
            '|' => self.push("|", Operand::Nothing),
            '^' => self.push(if self.flags.is_multiline { "(?m:^)" } else { r"(?:\A)" }, atom),
            '$' => self.push(if self.flags.is_multiline { "(?m:$)" } else { r"(?:\z)" }, atom),
            '.' => {
                let newline = [('\n', '\n')];
                let mut class = class_of(if self.flags.dot_takes_newline { &[] } else { &newline });
                class.negate();
                self.push_class(class);
            }
            '[' => self.bracketed_class().map(|class| self.push_class(class))?,
            '*' => self.repeat(0, None)?,
            '+' => self.repeat(1, None)?,
            '?' => self.repeat(0, Some(1))?,
            '{' => match self.counts() {
                Some((least, most)) => self.repeat(least, most)?,
                None => self.push_literal('{'),
            },
            '\\' => self.escape()?,
            _ => self.push_literal(character),
        }
        Ok(())
    }

    fn escape(&mut self) -> Result<(), RegexError> {
        if let Some(letter) = ["A", "z", "b", "B"].into_iter().find(|letter| self.eat(letter)) {
            self.push(format!(r"(?:\{letter})"), Operand::Atom(1));
        } else if self.eat("Q") {
            let (quoted, rest) = self.rest.split_once(r"\E").unwrap_or((self.rest, ""));
            self.rest = rest;
            quoted.chars().for_each(|character| self.push_literal(character));
            self.refuse_detached_repeat()?;
        } else if let Some(class) = self.escaped_class()? {
            self.push_class(class);
        } else {
            self.escaped_character().map(|character| self.push_literal(character))?;
        }
        Ok(())
    }

    /// Go allows `a*(?i)*`, where something that matches nothing parts two repeats.
    fn refuse_detached_repeat(&self) -> Result<(), RegexError> {
        match self.operand {
            Operand::Repeat if self.rest.starts_with(['*', '+', '?', '{']) => {
                Err(RegexError::Unsupported)
            }
            _ => Ok(()),
        }
    }

    fn counts(&mut self) -> Option<(u32, Option<u32>)> {
        let (least, rest) = count(self.rest)?;
        let (most, rest) = match rest.strip_prefix(',') {
            None => (Some(least), rest),
            Some(rest) if rest.starts_with('}') => (None, rest),
            Some(rest) => count(rest).map(|(most, rest)| (Some(most), rest))?,
        };
        self.rest = rest.strip_prefix('}')?;
        Some((least, most))
    }

    fn repeat(&mut self, least: u32, most: Option<u32>) -> Result<(), RegexError> {
        let inner_weight = match self.operand {
            Operand::Nothing => return invalid("a repeat such as `*` has nothing before it"),
            Operand::Repeat => return invalid("one repeat directly follows another"),
            Operand::Atom(weight) => weight,
        };
        if most.is_some_and(|most| most < least) {
            return invalid("a repeat's counts are the wrong way round");
        }
        if most == Some(0) && inner_weight > 1 {
            // Go leaves such a group out of the product of counts.
            return Err(RegexError::Unsupported);
        }
        let weight = inner_weight.saturating_mul(most.unwrap_or(least).max(1));
        if weight > MOST_REPEATS {
            return invalid("it repeats something more than 1000 times");
        }
        self.weight = self.weight.max(weight);
        let lazy = if self.eat("?") == self.flags.is_lazy { "" } else { "?" };
        let most = most.map(|most| most.to_string()).unwrap_or_default();
        self.push(format!("{{{least},{most}}}{lazy}"), Operand::Repeat);
        Ok(())
    }

    fn open_group(&mut self) -> Result<(), RegexError> {
        let outer_flags = self.flags;
        if ["?=", "?!", "?<=", "?<!"].iter().any(|start| self.rest.starts_with(start)) {
            return invalid("Go's dialect has no lookahead or lookbehind");
        }
        let opener = if self.eat("?P<") || self.eat("?<") {
            let is_name = |name: &str| {
                !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_')
            };
            let Some((name, rest)) = self.rest.split_once('>').filter(|(name, _)| is_name(name))
            else {
                return invalid("a group's name may hold only letters, digits and `_`");
            };
            self.rest = rest;
            self.pattern.group_names.push(Some(name.to_owned()));
            "("
        } else if !self.eat("?") {
            self.pattern.group_names.push(None);
            "("
        } else if self.read_flags()? == ':' {
            "(?:"
        } else {
            return self.refuse_detached_repeat();
        };
        self.open_groups.push((outer_flags, std::mem::take(&mut self.weight)));
        self.push(opener, Operand::Nothing);
        Ok(())
    }

    /// Gives the `:` or `)` that ends them.
    fn read_flags(&mut self) -> Result<char, RegexError> {
        let (mut is_on, mut previous) = (true, None);
        loop {
            let next = self.take();
            match next {
                Some('i') => self.flags.ignores_case = is_on,
                Some('m') => self.flags.is_multiline = is_on,
                Some('s') => self.flags.dot_takes_newline = is_on,
                Some('U') => self.flags.is_lazy = is_on,
                Some('-') if is_on => is_on = false,
                Some(end @ (':' | ')')) if previous != Some('-') => return Ok(end),
                _ => return invalid("`(?` must be followed by a group name or the flags `imsU`"),
            }
            previous = next;
        }
    }
}
