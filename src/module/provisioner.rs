//! `provisioner` and `connection` blocks.

use std::sync::Arc;

use super::decoder::{Decoder, invalid};
use super::each_reference;
use super::language;

use crate::syntax::{Block, Body, Name, Step};

pub(crate) const REMOVED_PROVISIONERS: [&str; 4] = ["chef", "habitat", "puppet", "salt-masterless"];

/// What is left for a provisioner once the meta-arguments are taken out.
pub(crate) fn provisioner_settings(block: &Block) -> Body {
    language::PROVISIONER.remainder(&block.body)
}

/// Whether a reference still has a value once the rest of the configuration may be gone.
fn outlives_configuration(root: &Name, steps: &[Step]) -> bool {
    match root.text.as_str() {
        "self" | "path" | "terraform" | "tofu" | "count" => true,
        "each" => steps.first().and_then(Step::attribute).is_none_or(|name| name.text != "value"),
        _ => false,
    }
}

impl Decoder<'_> {
    /// The `provisioner` and `connection` blocks of a resource or a `removed` block.
    pub(super) fn provisioning(&mut self, owner: &Body) -> Vec<Arc<Block>> {
        let mut has_destroy_step = false;
        for provisioner in owner.blocks_named("provisioner") {
            has_destroy_step |= self.provisioner(provisioner);
        }
        if has_destroy_step {
            owner
                .blocks_named("connection")
                .for_each(|block| self.refuse_dependencies(&block.body));
        }
        let is_kept = |block: &&Arc<Block>| {
            matches!(block.keyword.text.as_str(), "provisioner" | "connection")
        };
        owner.blocks.iter().filter(is_kept).cloned().collect()
    }

    /// Returns whether it runs at destroy time.
    fn provisioner(&mut self, block: &Block) -> bool {
        let mut choice = |name: &str, choices: &[&'static str]| {
            self.keyword(name, &block.body.attribute(name)?.value, choices)
        };
        choice("on_failure", &["continue", "fail"]);
        let destroys = choice("when", &["create", "destroy"]) == Some("destroy");
        if let Some(name) = block.labels.first()
            && REMOVED_PROVISIONERS.contains(&name.text.as_str())
        {
            let message = format!("the `{}` provisioner has been removed", name.text);
            self.report(invalid(name.span, message).help("run it through `remote-exec`"));
        }
        if destroys {
            self.refuse_dependencies(&provisioner_settings(block));
            block.body.blocks_named("connection").for_each(|to| self.refuse_dependencies(&to.body));
        }
        destroys
    }

    fn refuse_dependencies(&mut self, body: &Body) {
        for attribute in &body.attributes {
            each_reference(&attribute.value, |part, root, steps| {
                if !outlives_configuration(root, steps) {
                    let message = "a destroy-time provisioner cannot depend on other objects";
                    let help = "keep the value in the resource, and read it through `self`";
                    self.refuse(part, message, help);
                }
            });
        }
    }
}
