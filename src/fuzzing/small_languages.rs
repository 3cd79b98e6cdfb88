use super::schema_text::assert_usable;
use crate::go_regex::{Replacement, compile};
use crate::import::docs::sample;
use crate::version::{Constraints, Version};

/// The first line is a constraint, and the rest a version.
pub fn versions(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (constraints, version) = text.split_once('\n').unwrap_or((&text, "1.2.3"));
    let Ok(version) = version.parse::<Version>() else { return };
    assert_eq!(version.to_string().parse().as_ref(), Ok(&version));
    assert!(format!("~> {version}").parse::<Constraints>().unwrap().allows(&version));
    let Ok(constraints) = constraints.parse::<Constraints>() else { return };
    let oldest = constraints.oldest();
    assert!(oldest.iter().all(|oldest| constraints.allows(oldest)));
    if constraints.allows(&version) && version.prerelease.is_empty() {
        assert!(oldest.is_some_and(|oldest| oldest <= version), "{text:?}");
    }
}

/// The first line is a pattern, and the rest both the text and the replacement.
pub fn go_regex(bytes: &[u8]) {
    let all = String::from_utf8_lossy(bytes);
    let (pattern, text) = all.split_once('\n').unwrap_or((&all, "aé 1$1"));
    if !text.contains(r"\E") {
        let quoted = compile(&format!(r"^\Q{text}\E$"));
        assert!(quoted.iter().all(|quoted| quoted.is_match(text)), "{text:?}");
    }
    let Ok(regex) = compile(pattern) else { return };
    assert_eq!(regex.is_match(text), regex.matches(text).next().is_some());
    let (replacement, mut end) = (Replacement::new(&regex, text), 0);
    for found in regex.matches(text) {
        assert!(found.start >= end && text[found.start..].starts_with(found.text));
        assert_eq!(found.groups.len(), regex.group_names().len());
        assert!(found.groups.iter().flatten().all(|group| found.text.contains(group)));
        assert!(replacement.expand(&found).all(|piece| text.contains(piece)));
        end = found.start + found.text.len();
    }
}

/// Reads the bytes as the page of a resource.
pub fn docs(bytes: &[u8]) {
    for (path, claim) in sample::facts_of(&String::from_utf8_lossy(bytes)) {
        assert_usable(&claim, &path);
    }
}
