//! Each target on seeded changes to samples, and on the inputs that once broke it.

#[path = "../../tests/it/mutation.rs"]
mod mutation;
#[allow(clippy::duplicate_mod)]
#[path = "../../tests/it/random.rs"]
mod random;

use random::Random;

/// Words at the edges of what parsers and rules allow.
const ODD_WORDS: &str = "0 00 1 7 24 31 32 60 256 65536 4294967296 99999999999999999999 1e999 -1 \
    1.5 * ? / - : , # L W é 字 \\u001b \\u0000 null true [] {} [[]] \"\" ${a} zqcanary ";

fn setting(name: &str, default: usize) -> usize {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

fn words(text: &[u8]) -> Vec<&[u8]> {
    text.chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric()).collect()
}

/// One word changed, which mostly leaves the syntax whole and so reaches what lies behind a parser.
fn reworded(random: &mut Random, text: &[u8], donor: &[u8]) -> Vec<u8> {
    let is_word = |piece: &&[u8]| piece.first().is_some_and(u8::is_ascii_alphanumeric);
    let odd = ODD_WORDS.split(' ').map(str::as_bytes);
    let mut offered: Vec<_> = words(donor).into_iter().filter(is_word).collect();
    if offered.is_empty() || random.below(2) == 0 {
        offered = odd.collect();
    }
    let mut pieces = words(text);
    let mut own: Vec<_> = pieces.iter_mut().filter(|piece| is_word(piece)).collect();
    let at = random.below(own.len().max(1));
    if let Some(word) = own.get_mut(at) {
        **word = offered[random.below(offered.len())];
    }
    pieces.concat()
}

/// `COUNT` takes the place of `rounds`. Some inputs join the samples, so that changes add up.
fn run_mutated(target: fn(&[u8]), rounds: usize, samples: &[&str]) {
    let run = |input: &[u8]| {
        let outcome = std::panic::catch_unwind(|| target(input));
        assert!(outcome.is_ok(), "the input was b\"{}\"", input.escape_ascii());
    };
    let random = &mut Random::new(setting("SEED", 1) as u64);
    let mut pool: Vec<_> = samples.iter().map(|sample| sample.as_bytes().to_vec()).collect();
    pool.iter().for_each(|sample| run(sample));
    for _ in 0..setting("COUNT", rounds) {
        let [sample, donor] = [(); 2].map(|()| &pool[random.below(pool.len())]);
        let is_gentle = random.below(2) == 0;
        let input = if is_gentle { reworded } else { mutation::mutated }(random, sample, donor);
        run(&input);
        if random.below(if is_gentle { 8 } else { 64 }) == 0 {
            pool.push(input);
        }
    }
}

#[test]
fn syntax() {
    let native = r#"# é
resource "a" "b" {
  c = { d = [1.5, -2, f(x...)], "é" : x.*.y[0] } // g
  h { i = a ? !b : c >= 2 }
  j = <<-É
    k ${~ l} %{ for m, n in o }"\%{ endfor ~}
  É
  p = { for q in r : q => "s\n${t}%{ if u }é%{ else }$${%{ endif }"... if v::w() } /* x */
}
"#;
    let json = r#"{"variable": {"é": {"type": "list(\u0061ny)", "default": [1.5e3, null]}},
"resource": {"a": [{"b": {"c": {"dynamic": {"d": {"iterator": "é", "content": {}}},
"e": "\"\ud83d\ude00é${f(\"é\")}"}}}]}}"#;
    run_mutated(super::syntax, 3000, &[native, json]);
}

#[test]
fn format() {
    let odd = r#"variable a /* b */ "\u0063" {
type= "list"
  d ="${ -e [0] . f }" # g
  h { i = "${j ?
  k : l /* m */ }" }
  n=<<-É
    o ${~ {p=1} } %{ for q,r in[s] }"%{ endfor ~}
  É
  t = "${ # u
  (v) }"
  w = { for x in y:x=>"${"${z}"}" ... if ! a::b (1 ...) } // c
}
"#;
    run_mutated(super::format, 3000, &[odd]);

    let files = walkdir::WalkDir::new("fixtures").sort_by_file_name().into_iter().flatten();
    let files = files.filter(|file| file.path().extension().is_some_and(|it| it == "tf"));
    let texts = files.filter_map(|file| std::fs::read_to_string(file.path()).ok());
    let spoiled = |text: String| text.replace(" = ", "=").replace(", ", " ,").replace("\n  ", "\n");
    let samples: Vec<_> = texts.filter(|text| text.len() < 2000).map(spoiled).collect();
    assert!(samples.len() > 100);
    run_mutated(super::format, 500, &Vec::from_iter(samples.iter().map(String::as_str)));
}

#[test]
fn schema_text() {
    let samples = [
        include_str!("../../fixtures/values/every-kind-of-fact/.schemas/acme/toy/box.schema"),
        include_str!("../../fixtures/values/every-kind-of-fact/.schemas/acme/toy/probe/box.facts"),
        "format 1\nversions 1.0.0 2.0.0\nmodule a/b/c\n  input a list(any) required @2.0.0\n",
    ];
    run_mutated(super::schema_text, 500, &samples);
}

#[test]
fn versions() {
    let samples = [">= 1.2, != 1.2.0, < 2\n1.2.1", "~> 5.1.0-rc.1\n5.1.0", "> 1.0.0-a, < 1.0.1\n1"];
    run_mutated(super::versions, 2000, &samples);
}

#[test]
fn go_regex() {
    let samples = ["(?i)(?P<a>é+)|[^\\d[:alpha:]]{2,3}\nÉé-- ${a} $1", "^\\b(a*?)\\x{e9}.$\naaé字"];
    run_mutated(super::go_regex, 500, &samples);
}

#[test]
fn docs() {
    let page = "## Arguments\n* `kind` - (ForceNew) Valid values are `é` and `b`.\n\
                * `size` - Must be between 1 and 5.\n* `name` - Conflicts with `kind`.\n\
                A `rule` block supports:\n* `mode` - Valid values are:\n  + **a**\n  + **b**\n";
    run_mutated(super::docs, 1000, &[page]);
}

#[test]
fn expression() {
    let examples = [
        include_str!("../expression/functions/examples/collections.txt"),
        include_str!("../expression/functions/examples/documents.txt"),
        include_str!("../expression/functions/examples/format.txt"),
        "[for k, v in map : \"${k}${v[size]}${secret}\" if flag] => ",
    ];
    let lines = examples.iter().flat_map(|text| text.lines());
    let samples: Vec<_> = lines.filter_map(|line| Some(line.rsplit_once(" => ")?.0)).collect();
    run_mutated(super::expression, 3000, &samples);
}

#[test]
fn module() {
    let calls = concat!(
        "module \"a\" {\n  source = \"./child\"\n  n = \"${var.n}\"\n}\nvariable \"n\" {}\n",
        "\x0cvariable \"n\" {\n  type = number\n}\n\x0cn = \"é\"\n\x0c{\"locals\": {\"a\": 1}}",
        "\x0cvariable \"n\" {\n  default = 1\n}\n\x0c\x0cignore = [\"pinning\"]\n",
    );
    let unused = include_str!("../../fixtures/style/unused/main.tf");
    run_mutated(super::module, 60, &[calls, unused]);
}

#[test]
fn terragrunt() {
    let files = include_str!("../../fuzz/samples/terragrunt.txt").replace("\\f\n", "\x0c");
    super::terragrunt(files.replace("variable \"size", "variable \" size").as_bytes());
    run_mutated(super::terragrunt, 60, &[&files]);
}

fn run_lines(target: fn(&[u8]), rounds: usize, lines: &str) {
    let samples: Vec<_> = lines.lines().map(|line| line.replace("\\n", "\n")).collect();
    run_mutated(target, rounds, &Vec::from_iter(samples.iter().map(String::as_str)));
}

#[test]
fn document() {
    run_lines(super::document, 100, include_str!("../../fuzz/samples/document.txt"));
}

#[test]
fn schedule() {
    run_lines(super::schedule, 100, include_str!("../../fuzz/samples/schedule.txt"));
}
