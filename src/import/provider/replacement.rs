//! Finding what to use instead in a deprecation message.

/// Words after which a message names the replacement.
const CUES: [&str; 7] = ["use", "using", "favor", "favour", "replaced", "superseded", "renamed"];
const FILLERS: [&str; 10] =
    ["the", "of", "by", "with", "to", "new", "a", "field", "argument", "resource"];

/// The first name that follows a cue and that `exists` confirms.
pub(crate) fn named_in<'a>(
    message: &'a str,
    deprecated: &str,
    exists: impl Fn(&str) -> bool,
) -> Option<&'a str> {
    let is_one_of = |list: &[&str], word: &str| list.iter().any(|w| w.eq_ignore_ascii_case(word));
    let words = message.split(|c: char| !c.is_ascii_alphanumeric() && !"_.".contains(c));
    let mut follows_cue = false;
    for word in words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty()) {
        if word != deprecated && (follows_cue || word.contains('_')) && exists(word) {
            // With no cue, the message is about that name, as for a type that goes with another.
            return Some(word).filter(|_| follows_cue);
        }
        follows_cue = is_one_of(&CUES, word) || follows_cue && is_one_of(&FILLERS, word);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_name_after_a_cue_is_a_replacement() {
        for (message, expected) in [
            ("old is going away. Use `zone` instead.", Some("zone")),
            ("Dropped in favour of the zone.", Some("zone")),
            ("Has no effect in any zone.", None),
            ("Use `region` instead.", None),
            ("Its parent `old_pool` is going away. Use `zone` instead.", None),
            ("Do not use old; it was replaced by zone", Some("zone")),
        ] {
            let exists = |name: &str| ["old", "old_pool", "zone"].contains(&name);
            assert_eq!(named_in(message, "old", exists), expected, "{message}");
        }
    }
}
