//! The names in test files.

use super::references::{Scope, member};
use super::{Hinders, Index, Role, Sort, whole};
use crate::module::each_reference;
use crate::project::{Project, Suite};
use crate::syntax::{Block, Name, Step};

struct Runs<'a> {
    /// Each module that the file runs. What stands outside a run is for them all.
    all: Vec<Scope<'a>>,
    /// By the run's name.
    subjects: Vec<(&'a Name, Option<Scope<'a>>)>,
}

impl Index {
    pub(super) fn read_suite(&mut self, project: &Project<'_>, suite: &Suite) {
        let (file, scope) = (&suite.test.file, |id| Scope::of(project, id));
        let mut modules: Vec<_> = suite.subjects.iter().flatten().copied().collect();
        modules.push(suite.owner);
        modules.sort();
        modules.dedup();
        let runs = &Runs {
            all: modules.into_iter().map(scope).collect(),
            subjects: suite.runs().map(|(run, id)| (&run.name, id.map(scope))).collect(),
        };
        runs.all.iter().for_each(|scope| self.obstruct_if_broken(&scope.home, file));
        if suite.runs().any(|(run, subject)| subject.is_none() && run.module.is_none()) {
            let root = &project[suite.owner].settings.repository_root;
            for folder in
                project[suite.owner].folder.ancestors().take_while(|it| it.starts_with(root))
            {
                let why = "may be a test of this module, and names it";
                self.obstruct(&folder.into(), Hinders::Words, whole(file), why);
            }
        }
        for block in &file.tree.body.blocks {
            let label = block.labels.first();
            match (block.keyword.text.as_str(), label) {
                ("run", _) => {
                    let run = runs.subjects.iter().find(|(name, _)| Some(*name) == label);
                    let subject = run.and_then(|(_, subject)| subject.clone());
                    self.read_test_block(runs, subject.as_slice(), block);
                }
                ("variable", Some(name)) => {
                    runs.all
                        .iter()
                        .for_each(|it| self.add(&it.home, Sort::Variable, name, Role::Use));
                }
                _ => self.read_test_block(runs, &runs.all, block),
            }
        }
    }

    fn read_test_block(&mut self, runs: &Runs<'_>, scopes: &[Scope<'_>], block: &Block) {
        for attribute in &block.body.attributes {
            let (name, value) = (&attribute.name, &attribute.value);
            if block.keyword.text == "variables" {
                scopes
                    .iter()
                    .for_each(|it| self.add(&it.home, Sort::Variable, name, Role::Setting));
            } else if name.text == "target" {
                for scope in scopes {
                    if let Some(callee) = self.add_address(scope, value, Role::Use)
                        && let Some(outputs) = block.body.attribute("outputs")
                        && !self.add_keys(&callee.home, &Sort::Output, &outputs.value)
                    {
                        let (hinders, why) = (Hinders::Every(Sort::Output), "has computed outputs");
                        self.obstruct(&callee.home, hinders, outputs.span, why);
                    }
                }
                continue;
            }
            each_reference(value, |_, root, steps| {
                self.read_test_reference(runs, scopes, root, steps)
            });
        }
        block.body.blocks.iter().for_each(|inner| self.read_test_block(runs, scopes, inner));
    }

    fn read_test_reference(
        &mut self,
        runs: &Runs<'_>,
        scopes: &[Scope<'_>],
        root: &Name,
        steps: &[Step],
    ) {
        match root.text.as_str() {
            // Any run may read a variable that the file sets for another's module.
            "var" => runs.all.iter().for_each(|scope| self.add_reference(scope, root, steps)),
            "output" => {
                scopes.iter().for_each(|it| self.add_output_of(&it.home, root.span, steps.first()));
            }
            "run" => {
                let name = steps.first().and_then(member).map(|name| name.text);
                let named = runs.subjects.iter().filter(|it| Some(&it.0.text) == name.as_ref());
                for scope in named.flat_map(|(_, subject)| subject) {
                    self.add_output_of(&scope.home, root.span, steps.get(1));
                }
            }
            _ => scopes.iter().for_each(|scope| self.add_reference(scope, root, steps)),
        }
    }
}
