//! An experiment as Terraform code, with one node on each line.

use super::Subject;
use super::experiment::{Experiment, Setting};
use crate::import::probe::study::{LETTER, NONSENSE};
use crate::import::probe::terraform::{LOCAL_NAME, UNKNOWN};
use crate::import::probe::tree::{Form, NodeId, ROOT, Wrap};

/// More elements than nearly any list with a limit allows.
const CROWD: usize = 260;

#[derive(Default)]
pub(in crate::import::probe) struct Rendered {
    pub text: String,
    /// The node that each line belongs to.
    pub lines: Vec<NodeId>,
}

impl Rendered {
    fn line(&mut self, id: NodeId, text: &str) {
        self.text.push_str(text);
        self.text.push('\n');
        self.lines.push(id);
    }
}

/// The nonsense value as one node gets it, so that a complaint which quotes it names the node.
pub(super) fn signed_nonsense(id: NodeId) -> String {
    format!("{NONSENSE}{id}q")
}

impl Subject {
    /// `label` tells the block from the others in its folder.
    pub fn render(&self, experiment: &Experiment, label: usize) -> Rendered {
        let mut out = Rendered::default();
        out.line(ROOT, &format!("{} \"{}\" \"b{label}\" {{", self.kind.keyword(), self.name));
        out.line(ROOT, &format!("provider = {LOCAL_NAME}"));
        self.render_children(ROOT, experiment, &mut out);
        out.line(ROOT, "}");
        out
    }

    fn render_children(&self, holder: NodeId, experiment: &Experiment, out: &mut Rendered) {
        for &id in &self.tree.node(holder).children {
            let node = self.tree.node(id);
            let name = &node.name;
            let (open, close) = match (experiment.settings.get(&id), node.form, node.wrap) {
                (None, ..) if node.is_field => {
                    out.line(holder, &format!("\"{name}\" = null"));
                    continue;
                }
                (None, ..) => continue,
                (_, Form::Block, Wrap::Map) => (format!("{name} \"key\" {{"), "}"),
                (_, Form::Block, _) => (format!("{name} {{"), "}"),
                (_, Form::Object, Wrap::One) => (format!("{name} = {{"), "}"),
                (_, Form::Object, Wrap::Map) => (format!("{name} = {{ key = {{"), "} }"),
                (_, Form::Object, _) => (format!("{name} = [{{"), "}]"),
                (Some(setting), ..) => {
                    out.line(id, &format!("{name} = {}", self.expression(id, setting)));
                    continue;
                }
            };
            let is_crowd = experiment.settings.get(&id) == Some(&Setting::Crowd);
            for _ in 0..node.least.max(1 + u32::from(is_crowd)) {
                out.line(id, &open);
                self.render_children(id, experiment, out);
                out.line(id, close);
            }
        }
    }

    fn expression(&self, id: NodeId, setting: &Setting) -> String {
        let node = self.tree.node(id);
        let literal = |text: &String| match text.as_str() {
            NONSENSE => quoted(&signed_nonsense(id)),
            _ => quoted(text),
        };
        let element = match (setting, node.form) {
            (Setting::Unknown, _) => return UNKNOWN.to_owned(),
            (Setting::Entry(key, value), _) => {
                return format!("{{ ({}) = {} }}", literal(key), literal(value));
            }
            (Setting::Crowd, _) => return format!("range({CROWD})"),
            (Setting::CrowdOf(values), _) => {
                let values = values.iter().map(literal).collect::<Vec<_>>().join(", ");
                return format!("[for i in range({CROWD}) : element([{values}], i)]");
            }
            (Setting::Value(text), _) => literal(text),
            (Setting::Present, Form::Bool) => "true".to_owned(),
            (Setting::Present, _) => {
                return if matches!(node.wrap, Wrap::List | Wrap::Set) { "[]" } else { "{}" }
                    .into();
            }
        };
        match node.wrap {
            Wrap::One => element,
            Wrap::Map => format!("{{ key = {element} }}"),
            Wrap::List | Wrap::Set => {
                format!("[{}]", vec![element; self.relations.fewest_items(id)].join(", "))
            }
        }
    }
}

/// Numbers are quoted too, and Terraform converts them.
fn quoted(text: &str) -> String {
    if text.len() > 200 && text.chars().all(|c| c == LETTER) {
        return format!("replace(format(\"%{}s\", \"\"), \" \", \"{LETTER}\")", text.len());
    }
    serde_json::Value::from(text).to_string().replace("${", "$${").replace("%{", "%%{")
}
