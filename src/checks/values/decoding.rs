//! Has an idle thread decode what the checks of values will ask for, which is most of a short run.

use rustc_hash::FxHashMap;

use crate::project::{Project, provider_name, source_of};
use crate::rule_files::{embedded, reference_kinds};

/// With more modules than this, no thread is idle for long.
const MOST_MODULES: usize = 8;

/// It returns at once, and nothing waits for the work.
pub(crate) fn decode_ahead(project: &Project<'_>) {
    if project.modules.len() > MOST_MODULES || rayon::current_num_threads() == 1 {
        return;
    }
    let mut types = FxHashMap::default();
    for loaded in &project.modules {
        for (address, resource) in &loaded.module.resources {
            types.entry((address.kind, address.type_name.clone())).or_insert_with(|| {
                loaded.settings.registry.provider(&source_of(loaded, provider_name(resource)))
            });
        }
    }
    for ((kind, type_name), provider) in types {
        let Some(provider) = provider else { continue };
        rayon::spawn(move || {
            provider.schema(kind, &type_name);
            provider.facts(kind, &type_name);
            embedded::for_type(Some(&provider.source), kind, &type_name);
            reference_kinds::wanted(&provider.source, kind, &type_name);
        });
    }
}
