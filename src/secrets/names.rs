//! Names that say that what stands under them is secret.

/// Also at the end of a longer word, as in `PGPASSWORD`.
const ENDINGS: &[&str] = &[
    "apikey",
    "credential",
    "credentials",
    "passphrase",
    "passwd",
    "password",
    "passwords",
    "privatekey",
    "secret",
    "secretkey",
    "secrets",
    "sshkey",
    "token",
    "tokens",
];
/// Too short to look for inside other words.
const WORDS: &[&str] = &["creds", "psk", "pwd"];
const KINDS_OF_KEY: &[&str] =
    &["access", "account", "api", "auth", "license", "preshared", "private", "shared", "signing"];
/// A name that ends so is about a secret, as `secret_arn` and `password_length` are.
const TOPICS: &[&str] = &[
    "algorithm",
    "arn",
    "arns",
    "count",
    "days",
    "description",
    "dir",
    "duration",
    "enabled",
    "endpoint",
    "expiration",
    "expiry",
    "file",
    "filename",
    "format",
    "hours",
    "id",
    "ids",
    "labels",
    "length",
    "lifetime",
    "location",
    "manager",
    "minutes",
    "mode",
    "name",
    "names",
    "namespace",
    "path",
    "policy",
    "prefix",
    "project",
    "ref",
    "region",
    "required",
    "role",
    "rotation",
    "scope",
    "scopes",
    "seconds",
    "size",
    "source",
    "store",
    "suffix",
    "tags",
    "timeout",
    "ttl",
    "type",
    "units",
    "validity",
    "version",
];

/// Splits at anything but letters, and where a capital follows a small letter.
fn words(name: &str) -> impl Iterator<Item = &[u8]> {
    let runs = name.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
    runs.flat_map(|run| run.chunk_by(|a, b| !(a.is_ascii_lowercase() && b.is_ascii_uppercase())))
}

fn is_among(word: &[u8], list: &[&str]) -> bool {
    list.iter().any(|listed| word.eq_ignore_ascii_case(listed.as_bytes()))
}

fn is_secret_word(word: &[u8]) -> bool {
    let ends_with = |ending: &&str| {
        let start = word.len().checked_sub(ending.len());
        start.and_then(|start| word.get(start..)).is_some_and(|end| is_among(end, &[ending]))
    };
    let is_slip = || {
        let word = String::from_utf8_lossy(word).to_lowercase();
        strsim::osa_distance(&word, "password") == 1
    };
    ENDINGS.iter().any(ends_with)
        || is_among(word, WORDS)
        || (matches!(word, [b'p' | b'P', b'a' | b'A' | b's', _, _, _, _, _, ..]) && is_slip())
}

/// Whether a name is about something, and does not hold it.
pub(super) fn is_about(name: &str) -> bool {
    words(name).last().is_some_and(|last| is_among(last, TOPICS))
}

/// Every word that says so holds one of these runs of letters, and most names hold none.
fn may_say_secret(name: &str) -> bool {
    let mut last = [0; 3];
    name.bytes().any(|byte| {
        last = [last[1], last[2], byte.to_ascii_lowercase()];
        matches!(
            last,
            [_, b'k', b'e'] | [b'c', b'r', b'e'] | [_, b'p', b'a' | b's' | b'w'] | [_, b'n', b'n']
        )
    })
}

pub(crate) fn says_secret(name: &str) -> bool {
    if !may_say_secret(name) {
        return false;
    }
    let (mut previous, mut says_so) = (&[][..], false);
    for word in words(name) {
        says_so |= is_secret_word(word)
            || (is_among(word, &["key", "keys"]) && is_among(previous, KINDS_OF_KEY))
            || (is_among(word, &["string", "str"]) && is_among(previous, &["connection", "conn"]));
        previous = word;
    }
    (says_so || is_among(previous, &["pass"])) && !is_among(previous, TOPICS)
}

/// In `{ name = "DB_PASSWORD", value = "..." }`, the key that gives the name.
pub(super) fn is_name_of_pair(key: &str) -> bool {
    is_among(key.as_bytes(), &["name", "key"])
}

pub(super) fn is_value_of_pair(key: &str) -> bool {
    key.eq_ignore_ascii_case("value")
}

#[cfg(test)]
mod tests {
    use super::says_secret;

    #[test]
    fn the_quick_test_passes_over_no_word() {
        for word in [super::ENDINGS, super::WORDS, &["key", "conn", "pass"]].concat() {
            assert!(super::may_say_secret(&word.to_uppercase()), "{word}");
        }
    }

    #[test]
    fn a_name_holds_a_secret_or_is_only_about_one() {
        let holding = "password PGPASSWORD db_pass clientSecret api-token private_key_pem pasword \
            credentials secret_string token_for_ci connection_string password2";
        for name in holding.split_whitespace() {
            assert!(says_secret(name), "{name}");
        }
        let others = "secret_arn password_length key kms_key bypass pass_through secretsmanager \
            passport private_key_path public_key name";
        for name in others.split_whitespace() {
            assert!(!says_secret(name), "{name}");
        }
    }
}
