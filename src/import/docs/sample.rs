//! A provider with one resource, against which tests and the fuzzer read pages.

use std::sync::LazyLock;

use super::{Outranking, Pages, Phrases, learn};
use crate::import::release::Release;
use crate::schema::facts::Claim;
use crate::schema::{Kind, ProviderSource};
use crate::source::Str;
use crate::version::Version;

const STRUCTURE: &str = "\
format 1
versions 1.0.0

resource acme_disk
  backup block list
    rule block list
      mode string optional
  kind string optional
  name string optional
  old_kind string optional deprecated
  restore block list
    rule block list
      mode string optional
  size number optional
  tags set(string) optional
";

static PROVIDER: LazyLock<(Release, Phrases)> = LazyLock::new(|| {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(root.path().join("acme/acme")).unwrap();
    std::fs::write(root.path().join("acme/acme/disk.schema"), STRUCTURE).unwrap();
    let source = ProviderSource::parse("acme/acme").unwrap();
    (Release::read(root.path(), &source, &Version::new(1, 0, 0)).unwrap(), Phrases::new().unwrap())
});

/// What the page of `acme_disk` says of each path.
pub(crate) fn facts_of(page: &str) -> Vec<(Str, Claim)> {
    let pages = Pages::from([(("acme_disk".into(), Kind::Resource), page.to_owned())]);
    let (release, phrases) = &*PROVIDER;
    learn(&pages, release, &Outranking::default(), phrases).into_values().flatten().collect()
}
