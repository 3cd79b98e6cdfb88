//! Whole campaigns against a provider in this process, which behaves as the SDK does.

use std::collections::BTreeMap;
use std::path::Path;

use super::terraform::{Judge, Remark, Reply};
use super::*;
use crate::schema::text;

const SCHEMA: &str = "resource toy_box
  color string optional
  fragile string optional
  label string optional
  lid block set
    hinge string optional
    latch string optional
  name string required
  paint string optional
  primer bool optional
  wood bool optional
";

#[derive(Default)]
struct Toy {
    blocks_seen: usize,
}

impl Judge for Toy {
    fn validate(&mut self, blocks: &[String]) -> Result<Vec<Reply>, String> {
        self.blocks_seen += blocks.len();
        // Nothing is answered after a crash.
        let mut replies: Vec<_> = blocks.iter().map_while(|b| reply(b)).map(Some).collect();
        replies.resize(blocks.len(), None);
        Ok(replies)
    }
}

fn reply(block: &str) -> Reply {
    let set: BTreeMap<_, _> = (block.lines().zip(1..))
        .filter_map(|(text, line)| {
            text.split_once(" = ").map(|(name, value)| (name, (line, value)))
        })
        .collect();
    let value = |name| set.get(name).map(|(_, value)| value.trim_matches('"'));
    let mut remarks = Vec::new();
    let mut say = |name: &str, text: &str| {
        // What is inside a set has no line of its own.
        let line = set.get(name).filter(|_| name != "hinge").map_or(1, |(line, _)| *line);
        remarks.push(Remark { line, is_error: true, text: text.to_owned() });
    };
    if value("fragile") == Some("") {
        return None;
    }
    if value("color").is_some() && value("label").is_some() {
        say("color", "Conflicting configuration arguments\n\"color\": conflicts with label");
    } else if value("color").is_some_and(|color| color != "red") {
        say("color", r#"expected color to be one of ["red"], got another"#);
    }
    if value("hinge").is_some_and(|hinge| hinge != "left") {
        say("hinge", r#"expected hinge to be one of ["left"], got another"#);
    }
    if value("paint").is_none() && value("wood").is_none() {
        say("paint", "Missing required argument\n\"paint\": one of `paint,wood` must be specified");
    } else if value("paint").is_some() && value("primer").is_none() {
        say(
            "paint",
            "Missing required argument\n\"paint\": all of `paint,primer` must be specified",
        );
    }
    Some(remarks)
}

fn learn(toy: &mut Toy, cache: &Path) -> Vec<String> {
    let schema = text::read_type(SCHEMA, &[Version::new(1, 0, 0)]).unwrap();
    let subjects = vec![Subject::new(Kind::Resource, "toy_box".into(), &schema.body, Samples::ALL)];
    let journal = Some(Journal { folder: cache.to_owned() });
    let learnt = Campaign { subjects, judge: toy, journal, most_rounds: 60, progress: &|_| {} }
        .run()
        .unwrap();
    let facts = learnt.values().flatten();
    let mut lines: Vec<_> = facts.map(|(path, c)| format!("{path} {}", c.to_words())).collect();
    lines.sort();
    lines
}

#[test]
fn rules_are_found_behind_conflicts_sets_and_a_crash_and_are_asked_only_once() {
    let cache = tempfile::tempdir().unwrap();
    let expected = [
        " at-least-one-of paint wood",
        "color conflicts-with label",
        // The crash left the empty string unanswered, so no rule refuses it.
        r#"color one-of red """#,
        "label conflicts-with color",
        r#"lid.hinge one-of left """#,
        "paint requires primer",
    ];
    assert_eq!(learn(&mut Toy::default(), cache.path()), expected);
    let mut idle = Toy::default();
    assert_eq!(learn(&mut idle, cache.path()), expected);
    assert_eq!(idle.blocks_seen, 0);
}
