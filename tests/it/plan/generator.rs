//! Small random modules, and one random edit of each.

use std::fmt;

use crate::random::Random;

/// A type, and its body with `{}` where a text goes.
const TYPES: [(&str, &str); 8] = [
    ("terraform_data", "input = {}"),
    ("terraform_data", "triggers_replace = [{}]"),
    ("null_resource", "triggers = { text = {} }"),
    ("random_pet", "prefix = {}"),
    ("random_id", "byte_length = 4\n  keepers = { text = {} }"),
    ("random_string", "length = 8\n  keepers = { text = {} }"),
    ("random_shuffle", "input = [{}, \"other\"]"),
    ("tls_private_key", "algorithm = startswith({}, \"a\") ? \"ECDSA\" : \"ED25519\""),
];
const WORDS: [&str; 4] = ["ash", "birch", "cedar", "elm"];

#[derive(Clone, PartialEq)]
enum Text {
    Literal(&'static str),
    /// The same value by another route.
    Spelt(&'static str),
    Input,
    OfInstance,
    IdOf(usize),
}

#[derive(Clone, PartialEq)]
enum Repeat {
    Single,
    Count(Vec<&'static str>),
    ForEach(Vec<&'static str>),
}

#[derive(Clone)]
struct Resource {
    kind: usize,
    name: String,
    text: Text,
    repeat: Repeat,
    lifecycle: String,
    triggered_by: Option<usize>,
    is_removed: bool,
}

#[derive(Clone)]
pub struct Module {
    pub input: &'static str,
    resources: Vec<Resource>,
    refactorings: String,
}

pub struct Generator(Random);

impl Resource {
    fn address(&self) -> String {
        format!("{}.{}", TYPES[self.kind].0, self.name)
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "variable \"v\" {{}} # {}", self.input)?;
        for resource in self.resources.iter().filter(|resource| !resource.is_removed) {
            let (repeat, own) = match &resource.repeat {
                Repeat::Single => (String::new(), "\"alone\"".to_owned()),
                Repeat::Count(words) => {
                    (format!("count = {}", words.len()), format!("element({words:?}, count.index)"))
                }
                Repeat::ForEach(words) => {
                    (format!("for_each = toset({words:?})"), "each.key".to_owned())
                }
            };
            let text = match &resource.text {
                Text::Literal(word) => format!("{word:?}"),
                Text::Spelt(word) => format!("lower({:?})", word.to_uppercase()),
                Text::Input => "var.v".to_owned(),
                Text::OfInstance => own,
                Text::IdOf(other) => format!("\"id-${{{}.id}}\"", self.resources[*other].address()),
            };
            let trigger = resource.triggered_by.map(|other| {
                format!("replace_triggered_by = [{}]", self.resources[other].address())
            });
            let (type_name, body) = TYPES[resource.kind];
            writeln!(
                f,
                "resource \"{type_name}\" \"{}\" {{\n  {repeat}\n  {}",
                resource.name,
                body.replace("{}", &text)
            )?;
            writeln!(
                f,
                "  lifecycle {{\n    {}\n    {}\n  }}\n}}",
                resource.lifecycle,
                trigger.unwrap_or_default()
            )?;
        }
        f.write_str(&self.refactorings)
    }
}

impl Generator {
    pub fn new(random: Random) -> Self {
        Self(random)
    }

    fn word(&mut self) -> &'static str {
        WORDS[self.0.below(WORDS.len())]
    }

    fn repeat(&mut self) -> Repeat {
        let mut words: Vec<_> = WORDS.into_iter().filter(|_| self.0.below(3) > 0).collect();
        words.extend(words.is_empty().then_some(WORDS[0]));
        if self.0.below(2) == 0 { Repeat::Count(words) } else { Repeat::ForEach(words) }
    }

    /// The first two are never repeated, so that later ones can read them.
    fn resource(&mut self, position: usize) -> Resource {
        let earlier = (position > 0).then(|| self.0.below(position.min(2)));
        let text = match (self.0.below(5), earlier) {
            (0, _) => Text::Input,
            (1, _) => Text::OfInstance,
            (2 | 3, Some(earlier)) => Text::IdOf(earlier),
            _ => Text::Literal(self.word()),
        };
        let lifecycle =
            ["ignore_changes = all", "create_before_destroy = true"].get(self.0.below(10)).copied();
        Resource {
            kind: self.0.below(TYPES.len()),
            name: format!("r{position}"),
            text,
            repeat: if position >= 2 && self.0.below(3) > 0 {
                self.repeat()
            } else {
                Repeat::Single
            },
            lifecycle: lifecycle.unwrap_or_default().to_owned(),
            triggered_by: earlier.filter(|_| self.0.below(6) == 0),
            is_removed: false,
        }
    }

    /// A module before and after.
    pub fn edit(&mut self) -> [Module; 2] {
        let resources = (0..4).map(|position| self.resource(position)).collect();
        let before = Module { input: self.word(), resources, refactorings: String::new() };
        let mut after = before.clone();
        let (any, last) = (self.0.below(4), 2 + self.0.below(2));
        let (address, last_address) =
            (before.resources[any].address(), before.resources[last].address());
        match self.0.below(10) {
            0 => after.input = self.word(),
            1 | 2 => after.resources[any].text = Text::Literal(self.word()),
            3 => {
                after.resources[any].text = match before.resources[any].text {
                    Text::Literal(word) => Text::Spelt(word),
                    _ => Text::Spelt(before.input),
                }
            }
            4 | 5 => after.resources[last].repeat = self.repeat(),
            6 => after.resources[any].name = "renamed".to_owned(),
            7 => {
                after.resources[any].name = "renamed".to_owned();
                after.refactorings = format!(
                    "moved {{\n  from = {address}\n  to = {}\n}}\n",
                    after.resources[any].address()
                );
            }
            8 => after.resources[last].is_removed = true,
            _ => {
                after.resources[last].is_removed = true;
                let destroys = self.0.below(2) == 0;
                after.refactorings = format!(
                    "removed {{\n  from = {last_address}\n  lifecycle {{ destroy = {destroys} }}\n}}\n"
                );
            }
        }
        [before, after]
    }
}
