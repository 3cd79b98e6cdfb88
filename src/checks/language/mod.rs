//! What the language demands of a module whatever its inputs: names that exist, calls that fit
//! their callee, and no cycles.

pub(super) mod absent_files;
pub(super) mod absent_modules;
pub(super) mod absent_releases;
mod attribute_types;
pub(super) mod cycles;
pub(super) mod expressions;
mod function_calls;
mod members;
pub(super) mod module_calls;
pub(super) mod provider_aliases;
pub(super) mod refactoring;
mod references;
pub(super) mod releases;
mod shelter;
pub(super) mod test_files;

use crate::project::{Graph, LoadedModule, ModuleId, Program, Providers};
pub(super) use shelter::Shelter;

/// One module, with the provider versions of a tree that it is part of.
struct Subject<'a> {
    program: &'a Program<'a>,
    providers: &'a Providers,
    id: ModuleId,
}

impl<'a> Subject<'a> {
    fn loaded(&self) -> &'a LoadedModule {
        &self.program.project[self.id]
    }

    fn graph(&self) -> &'a Graph<'a> {
        self.program.graph(self.id)
    }
}
