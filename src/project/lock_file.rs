//! The provider versions that `.terraform.lock.hcl` pins.

use crate::schema::ProviderSource;
use crate::syntax::File;
use crate::version::Version;

pub(super) fn locked_versions(lock_file: &File) -> Vec<(ProviderSource, Version)> {
    let entries = lock_file.body.blocks_named("provider").filter_map(|block| {
        let source = ProviderSource::parse(&block.labels.first()?.text).ok()?;
        Some((source, block.body.attribute("version")?.value.as_str()?.parse().ok()?))
    });
    entries.collect()
}
