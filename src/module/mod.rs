//! One folder's files as typed declarations, with overrides merged.

mod call;
mod condition;
mod conversion;
mod decoder;
mod dynamic;
mod language;
mod lifecycle;
mod model;
mod named_values;
mod overrides;
mod provider;
mod provisioner;
mod quoted;
mod refactoring;
mod references;
mod resource;
mod settings;
mod shape;
mod source_address;
mod target;
mod terragrunt;
mod test_file;
mod unread;
mod vocabulary;

pub(crate) use conversion::conversion_findings;
pub(crate) use decoder::{duplicate, is_identifier};
pub(crate) use model::*;
pub(crate) use named_values::RESERVED_VARIABLE_NAMES;
pub(crate) use overrides::is_override;
pub(crate) use provisioner::{REMOVED_PROVISIONERS, provisioner_settings};
pub(crate) use quoted::reference as quoted_reference;
pub(crate) use references::each_reference;
pub(crate) use target::{Level, Target};
pub(crate) use terragrunt::{misshapen_stack, misshapen_unit};
pub(crate) use test_file::{Override, Run, TestFile, attributes_within};
pub(crate) use vocabulary::{Word, vocabulary};

use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::schema::Kind;
use crate::source::SourceFile;
use crate::syntax::{Block, File};
use decoder::Decoder;

/// A file and its tree.
#[derive(Clone, Debug)]
pub(crate) struct ParsedFile {
    pub source: Arc<SourceFile>,
    pub tree: Arc<File>,
}

impl ParsedFile {
    pub fn is_json(&self) -> bool {
        self.source.name().ends_with(".json")
    }
}

/// Builds a module from its files, given in name order, and reports what is wrong with their
/// structure. It looks at no other module and no provider's schema, and resolves no reference.
pub(crate) fn decode(files: &[ParsedFile], diagnostics: &mut Vec<Diagnostic>) -> Module {
    let mut decoder = Decoder::new(files, diagnostics);
    let (overrides, primaries): (Vec<_>, Vec<_>) =
        files.iter().partition(|file| is_override(file.source.name()));
    let mut blocks: Vec<_> = primaries.iter().flat_map(|file| decoder.top_level(file)).collect();
    let patches: Vec<_> = overrides.iter().map(|file| decoder.top_level(file)).collect();
    decoder.merge_overrides(&mut blocks, patches.iter().flatten());

    decoder.settings(&blocks, false);
    blocks.iter().for_each(|block| decoder.declare(block));
    for patch in &patches {
        decoder.settings(patch, true);
        let locals = patch.iter().filter(|block| block.keyword.text == "locals");
        locals.for_each(|block| decoder.override_locals(block));
    }
    decoder.compare_imports();
    decoder.module
}

impl Decoder<'_> {
    fn declare(&mut self, block: &Arc<Block>) {
        match (block.keyword.text.as_str(), block.labels.as_slice()) {
            ("variable", [name, ..]) => self.variable(name, block),
            ("locals", _) => self.locals(block),
            ("output", [name, ..]) => self.output(name, block),
            ("resource", _) => self.resource(Kind::Resource, block, None),
            ("data", _) => self.resource(Kind::Data, block, None),
            ("ephemeral", _) => self.resource(Kind::Ephemeral, block, None),
            ("action", _) => self.action(block),
            ("module", [name, ..]) => self.call(name, block),
            ("provider", [name, ..]) => self.provider(name, block),
            ("moved", _) => self.moved(block),
            ("removed", _) => self.removed(block),
            ("import", _) => self.import(block),
            ("check", [name, ..]) => self.check(name, block),
            _ => {}
        }
        self.top_level_shape(block);
    }
}
