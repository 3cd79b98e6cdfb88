use super::{RegexError, Replacement, compile};

#[test]
fn patterns_mean_what_they_do_in_go() {
    let cases: &[(&str, &str, &[&str])] = &[
        (r"\d+", "1٣2", &["1", "2"]),
        (r"\w+", "naïve", &["na", "ve"]),
        (r"\s", "\x0b \u{a0}", &[" "]),
        (r"\bb", "éb ab", &["b"]),
        (r"\<a\>", "<a> a", &["<a>"]),
        (r"[a&&b]+", "a&b", &["a&b"]),
        (r"[a~~b]+", "a~b", &["a~b"]),
        (r"[+--]+", "+,-.", &["+,-"]),
        (r"[a[b]]", "[] a", &["[]"]),
        (r"a{1, 3}", "aa{1, 3}", &["a{1, 3}"]),
        (r"[\w-.]+", "a-b.c!", &["a-b.c"]),
        (r"\Qa.b\E+", "axb a.bb", &["a.bb"]),
        (r"a{|\${a}|b{,3}|c{01}", "a{ ${a} b{,3} c{01}", &["a{", "${a}", "b{,3}", "c{01}"]),
        (r"[[][]]", "[]", &["[]"]),
        (r"\101\x42\x{e9}", "ABé", &["ABé"]),
        (r"\p{^Han}+", "a漢é", &["a", "é"]),
        (r"\pL\PL\p{Any}", "é1字", &["é1字"]),
        (r"(?P<1n>a)(?<1n>b)", "ab", &["ab"]),
        (r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]{0,256}$", "Größe 三", &["Größe 三"]),
        (r"^.{3}$", "é字😀", &["é字😀"]),
        (r"(?i)é[^k]", "ÉK Éx", &["Éx"]),
        (r"(a(?i)b)c", "aBC aBc", &["aBc"]),
        (r"(?m)^a$", "a\na\r\n", &["a"]),
        (r"a$", "a\n", &[]),
        (r"(?sU)a.+", "a\nb", &["a\n"]),
        (r"[[:^alpha:][:upper:]]+", "aB1é", &["B1é"]),
        (r"a*", "baaé", &["", "aa", ""]),
        (r"^*a|[^\s\S]", "ba", &["a"]),
    ];
    for (pattern, text, expected) in cases {
        let regex = compile(pattern).unwrap_or_else(|error| panic!("{pattern}: {error:?}"));
        let found: Vec<_> = regex.matches(text).map(|found| found.text).collect();
        assert_eq!(found, *expected, "{pattern}");
        assert_eq!(regex.is_match(text), !expected.is_empty(), "{pattern}");
    }
}

#[test]
fn what_go_refuses_is_invalid() {
    let patterns = r"a{1,1024} (a{40}){40} a{3,2} a** a++ *a (|*) (?x) (?-) \u0041 (?=a) (?<!a)b
        (a)\1 [a [z-a] [a-\d] [\b] (a a) a\ \Z \xg1 [[:letter:]] (?P<a-b>c)";
    for pattern in patterns.split_whitespace() {
        assert!(matches!(compile(pattern), Err(RegexError::Invalid(_))), "{pattern}");
    }
}

#[test]
fn doubt_is_unsupported() {
    for pattern in [r"\p{letter}", r"\p{Klingon}", r"a*(?i)*", r"\x{d800}"] {
        assert_eq!(compile(pattern).err(), Some(RegexError::Unsupported), "{pattern}");
    }
}

#[test]
fn replacements_name_groups() {
    let regex = compile(r"(?P<x>z)?(?P<x>a)(é)").unwrap();
    let found = regex.matches("aé").next().unwrap();
    let cases =
        [("$3$2", "éa"), ("$2b|${2}b", "|ab"), ("$x $0", "a aé"), ("$$2 $ ${2 $9$02", "$2 $ ${2 ")];
    for (template, expected) in cases {
        let replacement = Replacement::new(&regex, template);
        assert_eq!(replacement.expand(&found).collect::<String>(), expected, "{template}");
    }
}
