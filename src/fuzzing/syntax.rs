use super::{assert_inside, assert_located};
use crate::diagnostic::RuleId;
use crate::source::{SourceFile, Sources};
use crate::syntax::{Body, Expr, Grammar, json_blocks, parse, parse_expression, parse_template};

/// No limit of the parser can be reached with fewer brackets, operators and lines.
const FEWEST_TO_EXCEED: usize = 64;

/// Parses the bytes in every way that a file can be parsed.
pub fn syntax(bytes: &[u8]) {
    let native = errors("a.tf", bytes, Grammar::Module);
    errors("a.tf.json", bytes, Grammar::Module);
    let as_values = errors("a.tfvars.json", bytes, Grammar::Variables);
    if serde_json::from_slice::<serde_json::Map<_, _>>(bytes).is_ok() {
        assert!(!as_values.contains(&RuleId::SYNTAX_ERROR), "valid JSON is refused");
    }
    if let Ok(text) = str::from_utf8(bytes)
        && native.is_empty()
        && !text.contains(['\r', '\u{feff}'])
    {
        let from_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(errors("a.tf", from_windows.as_bytes(), Grammar::Module), [], "{text:?}");
    }

    let source = Sources::default().add("a", bytes.to_vec());
    for parsed in [parse_expression(&source), parse_template(&source)] {
        match parsed {
            Ok(expr) => assert_expression_inside(&source, &expr),
            Err(diagnostic) => assert_located(&source, &diagnostic),
        }
    }
}

fn errors(name: &str, bytes: &[u8], grammar: Grammar) -> Vec<RuleId> {
    let source = Sources::default().add(name, bytes.to_vec());
    let (file, diagnostics) = parse(&source, grammar);
    file.comments.iter().for_each(|&comment| assert_inside(&source, comment));
    assert_body_inside(&source, &file.body);
    diagnostics.iter().for_each(|diagnostic| assert_located(&source, diagnostic));
    let rules: Vec<_> = diagnostics.into_iter().map(|diagnostic| diagnostic.rule).collect();
    let marks = bytes.iter().filter(|byte| byte.is_ascii_punctuation() || **byte == b'\n');
    assert!(
        !rules.contains(&RuleId::LIMIT_EXCEEDED) || marks.count() >= FEWEST_TO_EXCEED,
        "hcl-edit refuses what the guards accept: {:?}",
        source.text
    );
    rules
}

fn assert_body_inside(source: &SourceFile, body: &Body) {
    for attribute in &body.attributes {
        assert_inside(source, attribute.span);
        assert_inside(source, attribute.name.span);
        assert_expression_inside(source, &attribute.value);
        match attribute.is_json.then(|| json_blocks(attribute, 0)) {
            Some(Ok(blocks)) => assert_body_inside(source, &Body { blocks, ..Body::default() }),
            Some(Err(diagnostic)) => assert_located(source, &diagnostic),
            None => {}
        }
    }
    for block in &body.blocks {
        let names = block.labels.iter().chain([&block.keyword]).map(|name| name.span);
        names.chain([block.span, block.header]).for_each(|span| assert_inside(source, span));
        assert_body_inside(source, &block.body);
    }
}

fn assert_expression_inside(source: &SourceFile, expr: &Expr) {
    expr.walk(&mut |inner, _| assert_inside(source, inner.span));
}
