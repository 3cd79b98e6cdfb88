//! Taking what an SDK schema leaves out from the releases that are sampled already.

use std::sync::Arc;

use super::Types;
use super::folder::Merged;
use crate::schema::{BodySchema, Deprecation, Kind, Member, Samples, Shape};
use crate::version::Version;

impl Merged {
    /// Whatever is sensitive or write-only in any sample is so in `release`, and what the sample
    /// before it deprecates stays deprecated. It gets the ephemeral resources of the sample after
    /// it in the same major, or else of the one before, since one too many gives no false finding.
    pub fn complete(&self, version: &Version, release: &mut Types) {
        let versions = &self.header.versions;
        let before = Samples::first(versions.partition_point(|v| v < version)).only_newest();
        let after = versions.iter().position(|v| v > version && v.major == version.major);
        let lender = after.map_or(before, Samples::only);
        for (key @ (_, kind), known) in &self.types {
            if let Some(schema) = release.get_mut(key) {
                schema.deprecation = held(known.deprecation.as_ref(), before);
                complete(&mut schema.body, &[&known.body], before);
            } else if *kind == Kind::Ephemeral && known.samples.meets(lender) {
                let mut schema = known.clone();
                schema.deprecation = held(known.deprecation.as_ref(), before);
                schema.body = as_in(&known.body, lender);
                release.insert(key.clone(), schema);
            }
        }
    }
}

fn held(deprecation: Option<&Deprecation>, sample: Samples) -> Option<Deprecation> {
    deprecation.filter(|deprecation| deprecation.samples.meets(sample)).cloned()
}

fn complete(body: &mut Arc<BodySchema>, known: &[&Arc<BodySchema>], before: Samples) {
    for member in &mut Arc::make_mut(body).members {
        let variants: Vec<_> = known.iter().flat_map(|body| body.variants(&member.name)).collect();
        member.deprecation = variants.iter().find_map(|v| held(v.deprecation.as_ref(), before));
        match &mut member.shape {
            Shape::Block(block) => {
                let known: Vec<_> = variants.iter().filter_map(|v| v.shape.body()).collect();
                complete(&mut block.body, &known, before);
            }
            Shape::Attribute(attribute) => {
                for variant in variants {
                    if let Shape::Attribute(known) = &variant.shape {
                        attribute.sensitive |= known.sensitive;
                        attribute.write_only |= known.write_only;
                    }
                }
            }
        }
    }
}

fn as_in(body: &BodySchema, sample: Samples) -> Arc<BodySchema> {
    let members = body.members.iter().filter(|member| member.samples.meets(sample));
    let members = members.map(|member| Member {
        shape: match member.shape.body() {
            Some(inner) => member.shape.with_body(as_in(inner, sample), sample),
            None => member.shape.clone(),
        },
        deprecation: None,
        ..member.clone()
    });
    Arc::new(BodySchema { members: members.collect() })
}
