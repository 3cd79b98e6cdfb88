//! What Terragrunt demands of its blocks beyond their shape: distinct names and fixed words.

use rustc_hash::FxHashMap;

use super::Config;
use crate::diagnostic::{Diagnostic, Message, RuleId};
use crate::module::duplicate;
use crate::syntax::Body;

/// Of other blocks with one name, Terragrunt takes the last.
const NAMED_ONCE: [&str; 3] = ["generate", "unit", "stack"];

/// A block, one of its arguments, and the words that it takes.
const CHOICES: [(&str, &str, &[&str]); 3] = [
    ("generate", "if_exists", &["error", "skip", "overwrite", "overwrite_terragrunt"]),
    ("generate", "if_disabled", &["skip", "remove", "remove_terragrunt"]),
    ("include", "merge_strategy", &["no_merge", "shallow", "deep"]),
];

pub(super) fn check(config: &Config<'_>, found: &mut Vec<Diagnostic>) {
    let body = config.body();
    repeated_names(body, found);
    wrong_words(body, found);
}

fn repeated_names(body: &Body, found: &mut Vec<Diagnostic>) {
    let mut firsts = FxHashMap::default();
    for block in &body.blocks {
        let (keyword, [label]) = (block.keyword.text.as_str(), block.labels.as_slice()) else {
            continue;
        };
        // These give their name to no component, or to several with a key each.
        let may_vary = block.body.attribute("enabled").is_some()
            || block.body.blocks_named("expansion").next().is_some();
        if !NAMED_ONCE.contains(&keyword) || may_vary {
            continue;
        }
        let first = *firsts.entry((keyword, &label.text)).or_insert(block.header);
        if first != block.header {
            let what = format!("`{keyword} {:?}`", label.text.as_str());
            found.push(duplicate(&what, block.header, first));
        }
    }
}

fn wrong_words(body: &Body, found: &mut Vec<Diagnostic>) {
    for (keyword, name, words) in CHOICES {
        for attribute in body.blocks_named(keyword).filter_map(|block| block.body.attribute(name)) {
            let is_wrong = |word: &str| !word.is_empty() && !words.contains(&word);
            if attribute.value.as_str().is_some_and(is_wrong) {
                let requirement = format!("must be one of \"{}\"", words.join("\", \""));
                let message = Message::unmet(format!("`{name}`"), requirement, None);
                found.push(Diagnostic::new(RuleId::INVALID_VALUE, attribute.value.span, message));
            }
        }
    }
}
