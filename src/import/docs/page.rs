//! The layout of a page: its lists of arguments, and the literals in its examples.

use crate::source::Str;

/// One list of arguments.
#[derive(Debug, Default)]
pub(super) struct Section {
    /// `None` for the type's own arguments.
    pub heading: Option<Heading>,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Default)]
pub(super) struct Heading {
    /// The blocks that it is about. None, if it could not be read.
    pub names: Vec<Str>,
    /// The block that holds them, which Tencent gives.
    pub parent: Option<Str>,
    /// Google's anchors spell the whole path.
    pub anchor: Option<Str>,
}

#[derive(Debug, Default)]
pub(super) struct Entry {
    pub name: Str,
    /// Up to its first sub-item.
    pub lead: String,
    pub items: Vec<String>,
    /// Paragraphs and notes after that. A second list of sub-items is here too.
    pub rest: String,
    in_rest: bool,
}

impl Entry {
    pub fn whole(&self) -> String {
        format!("{} {} {}", self.lead, self.items.join(". "), self.rest)
    }

    fn add(&mut self, line: &str, follows_gap: bool) {
        let text = line.trim();
        let item = text.strip_prefix(['*', '+', '-']).and_then(|item| item.strip_prefix(' '));
        let is_note = text.starts_with(['-', '~', '!']) && text.get(1..2) == Some(">");
        self.in_rest |= is_note || follows_gap && item.is_none() && !self.items.is_empty();
        let target = match (self.in_rest, item, self.items.last_mut()) {
            (true, ..) => &mut self.rest,
            (_, Some(item), _) => return self.items.push(item.to_owned()),
            (_, None, Some(last)) => last,
            (_, None, None) => &mut self.lead,
        };
        target.extend([" ", text]);
    }
}

fn backticked(line: &str) -> impl Iterator<Item = &str> {
    line.split('`').skip(1).step_by(2)
}

/// ``* `name` - text``
fn entry(line: &str) -> Option<Entry> {
    let (name, text) = line.strip_prefix("* `")?.split_once('`')?;
    let lead = text.trim_start_matches([' ', '-', ':']).to_owned();
    Some(Entry { name: name.into(), lead, ..Entry::default() })
}

fn heading(line: &str) -> Option<Heading> {
    let words = ["support", "block", "object", "contains", "accepts"];
    let introduces = line.trim_end().ends_with(':') && words.iter().any(|w| line.contains(w));
    let is_inner = line.starts_with([' ', '\t']) && !line.contains("` block support");
    let is_prose = is_inner || line.starts_with(['*', '-', '~', '!', '+']);
    if !line.starts_with('#') && (is_prose || !introduces || !line.contains('`')) {
        return None;
    }
    let mut names: Vec<_> = backticked(line).map(Str::from).collect();
    let parent = if line.contains("` object of `") { names.pop() } else { None };
    let anchor = line.split_once("name=\"nested_").and_then(|(_, rest)| rest.split('"').next());
    Some(Heading { names, parent, anchor: anchor.map(Str::from) })
}

/// The lists under the heading for arguments.
pub(super) fn sections(page: &str) -> Vec<Section> {
    let lines = page.lines().skip_while(|line| !line.starts_with("## Argument")).skip(1);
    let mut sections = vec![Section::default()];
    let (mut in_code, mut follows_gap) = (false, false);
    for line in lines.take_while(|line| !line.starts_with("## ")) {
        let is_fence = line.trim_start().starts_with("```");
        in_code ^= is_fence;
        let is_gap = line.trim().is_empty();
        if in_code || is_fence || is_gap || line.starts_with("---") || line.starts_with("- - -") {
            follows_gap = true;
            continue;
        }
        if let Some(heading) = heading(line) {
            sections.push(Section { heading: Some(heading), entries: Vec::new() });
        } else if let Some(Section { entries, .. }) = sections.last_mut() {
            match (entry(line), entries.last_mut()) {
                (Some(entry), _) => entries.push(entry),
                (None, Some(last)) if !line.starts_with("<a name") => last.add(line, follows_gap),
                _ => {}
            }
        }
        follows_gap = false;
    }
    sections
}

/// The literals that a page's examples assign: each with its type and its argument's own name.
pub(super) fn examples(page: &str) -> Vec<(Str, Str, Str)> {
    let mut found = Vec::new();
    let mut type_name = None;
    for line in page.lines() {
        if line.starts_with("resource \"") || line.starts_with("data \"") {
            type_name = line.split('"').nth(1);
        } else if line.starts_with('}') {
            type_name = None;
        } else if let Some((type_name, (name, value))) = type_name.zip(line.split_once(" = ")) {
            let value = value.trim();
            let is_literal = value.starts_with(['"', '[']) && !value.contains("${");
            let strings = value.split('"').skip(1).step_by(2).filter(|_| is_literal);
            let number = value.split(' ').next().filter(|text| text.parse::<f64>().is_ok());
            let assigned = |value: &str| (type_name.into(), name.trim().into(), value.into());
            found.extend(strings.chain(number).map(assigned));
        }
    }
    found
}
