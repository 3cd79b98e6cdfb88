use std::sync::Arc;

use crate::schema::facts::{self, Claim, Evidence};
use crate::schema::text::{read_type, write_type};
use crate::schema::{Header, Kind, ModuleReleases, Samples, outline, write_module};
use crate::value::Value;
use crate::version::{Constraints, Version};

/// Reads the bytes as a `.schema`, a `.facts` and a `.module` file. What is read is written, and
/// that text reads back the same.
pub fn schema_text(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (header, sections) = outline::sections(&text);
    let Ok(header) = Header::parse(header) else { return };
    assert_eq!(Header::parse(&header.to_string()).as_ref(), Ok(&header));
    if let Some(written) = rewritten_module(&text) {
        assert_eq!(rewritten_module(&written).as_ref(), Some(&written));
    }
    if header.versions.len() > Samples::CAPACITY {
        return;
    }
    for section in sections {
        if let Some(written) = rewritten_type(section.text, &header.versions) {
            assert_eq!(rewritten_type(&written, &header.versions).as_ref(), Some(&written));
        }
        if let Ok(read) = facts::parse(Evidence::Probe, Arc::clone(&header.versions), section.text)
        {
            read.facts.iter().for_each(|fact| assert_usable(&fact.claim, &fact.path));
        }
    }
}

fn rewritten_type(section: &str, versions: &[Version]) -> Option<String> {
    Some(write_type(Kind::Resource, "a", &read_type(section, versions).ok()?, versions))
}

fn rewritten_module(text: &str) -> Option<String> {
    let releases = ModuleReleases::parse(text).ok()?;
    let mut all: Vec<_> = releases.allowed(&Constraints::default()).collect();
    all.reverse();
    Some(write_module(&releases.source, &all))
}

/// The claim can be stored, described, and asked about `sample`.
pub(super) fn assert_usable(claim: &Claim, sample: &str) {
    let words = claim.to_words();
    assert_eq!(facts::parse_claim(&words).as_ref(), Ok(claim), "{words}");
    assert_ne!(claim.to_string(), "");
    if let Claim::Value(constraint) | Claim::Keys(constraint) = claim {
        let value = Value::string(sample);
        let is_admitted = constraint.admits(value.as_str().unwrap());
        assert_eq!(constraint.violation(&value).is_none(), is_admitted);
    }
}
