//! Input that is huge, deep or random.

use super::{source, valid};
use crate::diagnostic::{RuleId, Severity};
use crate::source::Span;
use crate::syntax::{
    Body, ExprKind, Grammar, json_blocks, parse, parse_expression, parse_template,
};

/// The stack that the product's threads have at the least.
fn on_large_stack(test: fn()) {
    std::thread::Builder::new().stack_size(8 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn depth_is_a_limit_and_not_a_mistake() {
    on_large_stack(|| {
        let nest = |open: &str, close: &str, count| open.repeat(count) + "1" + &close.repeat(count);
        let shapes = [
            ("[", "]"),
            ("(", ")"),
            ("{a=", "}"),
            ("f(", ")"),
            ("!", ""),
            ("1+", ""),
            ("a?1:", ""),
            ("\"${", "}\""),
            ("a[", "]"),
        ];
        let mut files: Vec<_> = shapes
            .iter()
            .map(|(open, close)| ("/a.tf", format!("x = {}\n", nest(open, close, 100_000))))
            .collect();
        files.push(("/a.tf", format!("x = \"{}\"", nest("%{if a}", "%{endif}", 100_000))));
        files.push(("/a.tf", format!("x = {}", nest("[", "][0]+1+1?1:1", 60))));
        files.push(("/a.tf", "b {\n".repeat(100_000) + &"}\n".repeat(100_000)));
        files.push(("/a.tf.json", nest("{\"a\":", "}", 100_000)));
        for (name, text) in files {
            let (file, diagnostics) = parse(&source(name, text.as_str()), Grammar::Module);
            let found: Vec<_> =
                diagnostics.iter().map(|found| (found.rule.clone(), found.severity)).collect();
            assert_eq!(found, [(RuleId::LIMIT_EXCEEDED, Severity::Warning)], "{}", &text[..20]);
            assert!(file.is_incomplete);
        }
        valid(&source("/a.tf", format!("x = {}", nest("[", "]", 60))));
    });
}

#[test]
fn size_is_no_limit() {
    let items: String = (0..50_000).map(|key| format!("k{key} = 1, ")).collect();
    let file =
        valid(&source("/a.tf", format!("x = {{ {items} }}\ny = \"{}\"", "é".repeat(500_000))));
    assert!(
        matches!(&file.body.attributes[0].value.kind, ExprKind::Object(items) if items.len() == 50_000)
    );
    let heredocs: String = (0..10_000).map(|key| format!("k{key} = <<E{key}\nE{key}\n")).collect();
    assert_eq!(valid(&source("/a.tf", heredocs)).body.attributes.len(), 10_000);
}

#[test]
fn endless_mistakes_are_cut_short() {
    let (_, diagnostics) = parse(&source("/a.tf", "locals {\n".repeat(20_000)), Grammar::Module);
    assert_eq!(diagnostics.len(), 101);
    assert_eq!(diagnostics[100].rule, RuleId::LIMIT_EXCEEDED);
}

const NATIVE: &str = r#"# é
resource "a" "b" {
  c = { d = [1.5, -2, f(x...)], "é" : x.*.y[0] } // g
  h { i = a ? !b : c >= 2 }
  j = <<-É
    k ${~ l} %{ for m, n in o }"\%{ endfor ~}
  É
  p = { for q in r : q => "s\n${t}%{ if u }é%{ else }$${%{ endif }"... if v::w() } /* x */
}
"#;

const JSON: &str = r#"{"variable": {"é": {"type": "list(\u0061ny)", "default": [1.5e3, null]}},
"resource": {"a": [{"b": {"c": {"dynamic": {"d": {"iterator": "é", "content": {}}},
"e": "\"\ud83d\ude00é${f(\"é\")}"}}}]}}"#;

fn collect_spans(body: &Body, spans: &mut Vec<Span>) {
    for attribute in &body.attributes {
        spans.extend([attribute.span, attribute.name.span]);
        attribute.value.walk(&mut |expr, _| spans.push(expr.span));
        if attribute.is_json {
            match json_blocks(attribute, 0) {
                Ok(blocks) => collect_spans(&Body { blocks, ..Body::default() }, spans),
                Err(found) => spans.push(found.span),
            }
        }
    }
    for block in &body.blocks {
        spans.extend([block.span, block.header, block.keyword.span]);
        spans.extend(block.labels.iter().map(|label| label.span));
        collect_spans(&block.body, spans);
    }
}

#[test]
fn mutated_files_give_sound_spans() {
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut below = |bound: usize| {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (state >> 16) as usize % bound
    };
    for round in 0..6_000 {
        let (name, seed) = if round % 3 == 0 { ("/a.tf.json", JSON) } else { ("/a.tf", NATIVE) };
        let mut bytes = seed.as_bytes().to_vec();
        for _ in 0..if round % 50 == 0 { 100 } else { 1 + below(3) } {
            let at = below(bytes.len());
            match below(4) {
                0 => drop(bytes.remove(at)),
                1 => bytes[at] = below(256) as u8,
                _ => bytes.insert(at, seed.as_bytes()[below(seed.len())]),
            }
        }
        let source = source(name, bytes);
        let (file, mut diagnostics) = parse(&source, Grammar::Module);
        diagnostics.extend(
            [parse_expression(&source), parse_template(&source)]
                .into_iter()
                .filter_map(|result| Some(*result.err()?)),
        );
        let mut spans = file.comments;
        collect_spans(&file.body, &mut spans);
        for found in diagnostics {
            // This would mean that hcl-edit refused what the scan had accepted.
            assert_ne!(found.rule, RuleId::LIMIT_EXCEEDED, "{}", source.text);
            spans.extend(found.labels.iter().map(|label| label.span).chain([found.span]));
        }
        for span in spans {
            assert!(source.text.get(span.range()).is_some(), "{span:?} in {}", source.text);
        }
    }
}
