//! Holds the rules in `rules/` to their samples and to the schemas.

use super::*;
use crate::cli::runner::thread_pool;
use crate::rulebook::{Author, Check, embedded, read};
use crate::schema::{BodySchema, ProviderSource, Registry};

fn reviewed(author: Author) -> Vec<Arc<Rule>> {
    let mut mistakes = Vec::new();
    let files = embedded::sources();
    let rules = files.flat_map(|file| read(file, author, &mut mistakes)).collect();
    assert_eq!(mistakes, []);
    rules
}

fn provider(rule: &Rule) -> Option<ProviderSource> {
    let folder = rule.file.path.parent()?.strip_prefix("providers").ok()?.to_str()?;
    (!folder.is_empty()).then(|| ProviderSource::parse(folder).unwrap())
}

fn requirement(rule: &Rule) -> String {
    provider(rule).map_or_else(String::new, |source| {
        let entry = format!("{} = {{ source = \"{source}\" }}", source.name());
        format!("terraform {{\nrequired_providers {{\n{entry}\n}}\n}}\n")
    })
}

fn trials(rules: &[Arc<Rule>], files: Memory) -> Vec<Trial<'_>> {
    thread_pool(None).unwrap().install(|| try_samples(rules, files, &requirement))
}

#[test]
fn every_rule_has_a_link_and_both_samples() {
    for rule in reviewed(Author::Terravet) {
        let has = |is_good| rule.samples.iter().any(|sample| sample.is_good == is_good);
        assert!(has(true) && has(false), "{} lacks a sample", rule.name);
        assert!(
            rule.source.as_ref().is_some_and(|link| link.starts_with("https://")),
            "{}",
            rule.name
        );
    }
}

/// Under its own name, no fact and no other rule can answer for a rule that is broken.
#[test]
fn every_rule_tells_its_samples_apart_by_itself() {
    let rules = reviewed(Author::Team);
    let faults: Vec<_> = (trials(&rules, with_rules(&rules)).iter())
        // Ranges mean something only beside those of other rules.
        .filter(|trial| !matches!(trial.rule.check, Check::Ranges(_)))
        .filter_map(|trial| Some(format!("{}: {}", trial.rule.name, trial.fault()?)))
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn as_built_in_rules_they_reject_the_bad_samples_and_nothing_rejects_the_good() {
    let rules = reviewed(Author::Terravet);
    // Samples leave out what is required, and need not follow every piece of advice.
    let is_claim = |finding: &&Finding| {
        let id = finding.rule.as_str();
        ["invalid-", "cidr-", "conflicting-", "inconsistent-", "unknown-", "type-", "syntax-"]
            .iter()
            .any(|start| id.starts_with(start))
    };
    let fault = |trial: &Trial<'_>| {
        let link = trial.rule.source.as_deref().unwrap();
        let cites = |finding: &Finding| finding.help.as_ref().is_some_and(|h| h.contains(link));
        let claim = trial.findings.iter().find(|finding| is_claim(finding) || cites(finding));
        match (trial.sample.is_good, claim) {
            (true, Some(finding)) if is_claim(&finding) => Some(finding.message.clone()),
            (false, None) => Some("a bad sample passes".to_owned()),
            _ => None,
        }
    };
    let faults: Vec<_> = (trials(&rules, Memory::default()).iter())
        .filter_map(|trial| Some(format!("{}: {}", trial.rule.name, fault(trial)?)))
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

fn has_path(body: &BodySchema, path: &str) -> bool {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    body.variants(name).iter().any(|member| match member.shape.body() {
        Some(inner) if !rest.is_empty() => has_path(inner, rest),
        _ => true,
    })
}

#[test]
fn every_type_and_argument_that_a_rule_names_exists() {
    let registry = Registry::embedded();
    let mut strays = Vec::new();
    for rule in reviewed(Author::Terravet) {
        let guarded = rule.guards.iter().map(|guard| rule.full(&guard.path));
        let paths: Vec<_> = rule.paths().into_iter().chain(guarded).collect();
        for type_name in rule.types.iter().filter(|name| *name != "*") {
            let exists = |path: &str| match provider(&rule) {
                Some(source) => {
                    let schema = registry.provider(&source).unwrap().schema(rule.kind, type_name);
                    schema.is_some_and(|schema| has_path(&schema.body, path))
                }
                None => registry.module(type_name, &Default::default()).iter().any(|release| {
                    release.inputs.iter().any(|input| path.split('.').next() == Some(&input.name))
                }),
            };
            let unknown = paths.iter().filter(|path| !exists(path));
            strays.extend(unknown.map(|path| format!("{}: {type_name}.{path}", rule.name)));
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}
