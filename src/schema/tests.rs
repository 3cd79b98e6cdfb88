use std::path::PathBuf;
use std::sync::Arc;

use super::*;
use crate::source::{Disk, Memory};

const WIDGET: &str = "format 1\nversions 1.0.0\n\nresource aws_widget\n  size number required\n";

fn overlay(files: &[(&str, &str)]) -> Result<Arc<Registry>, String> {
    let mut vfs = Memory::default();
    files.iter().for_each(|(path, text)| vfs.insert(format!("/{path}"), *text));
    let mut folders: Vec<PathBuf> =
        files.iter().map(|(path, _)| format!("/{}", &path[..1]).into()).collect();
    folders.dedup();
    Registry::with_folders(&vfs, &folders)
}

fn provider(registry: &Registry, name: &str) -> Arc<Provider> {
    registry.provider(&ProviderSource::parse(name).unwrap()).unwrap()
}

#[test]
fn the_pack_holds_the_schemas_folder_and_all_of_it_parses() {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("schemas");
    let checked = store::Store::with_folders(&Disk, &[folder]).unwrap();
    let keys = checked.keys_after(store::ROOT);
    let mut by_prefix = std::collections::BTreeMap::<_, Vec<_>>::new();
    for key in &keys {
        let (prefix, name) = key.split_at(key.rfind(' ').map_or(0, |space| space + 1));
        by_prefix.entry(format!("{}{prefix}", store::ROOT)).or_default().push(name);
    }
    for (prefix, names) in by_prefix {
        assert!(names.into_iter().eq(pack::keys_after(&prefix)), "{prefix}");
    }
    let folders = keys.iter().filter_map(|key| key.strip_suffix(" header"));
    assert!(folders.eq(pack::folders_after(store::ROOT)));
    for key in keys.iter().step_by(50).filter(|key| !key.ends_with(" header")) {
        let key = format!("{}{key}", store::ROOT);
        assert_eq!(pack::text(&key), checked.text(&key), "{key}");
    }
}

/// A sample that loses many was most likely made with the next major's features switched on.
#[test]
fn no_minor_release_loses_many_resource_types() {
    for provider in Registry::embedded().providers() {
        let names = provider.type_names(Kind::Resource);
        let held: Vec<_> = (names.iter())
            .map(|name| provider.schema(Kind::Resource, name).unwrap().samples)
            .collect();
        let versions = &provider.versions;
        for (index, [older, newer]) in versions.array_windows().enumerate() {
            let had = held.iter().filter(|samples| samples.meets(Samples::only(index)));
            let lost = had.clone().filter(|it| !it.meets(Samples::only(index + 1))).count();
            // Before 1.0, any minor may break.
            let may_break = older.major != newer.major || newer.major == 0;
            let is_plausible = may_break || lost * 40 <= had.count();
            assert!(is_plausible, "{} {newer} loses {lost}", provider.source);
        }
    }
}

#[test]
fn a_type_is_decoded_once() {
    let registry = Registry::embedded();
    let find = || provider(&registry, "aws").schema(Kind::Resource, "aws_vpc").unwrap();
    assert!(Arc::ptr_eq(&find(), &find()));
    assert!(find().body.member("cidr_block", Samples::ALL).is_some());
    assert!(provider(&registry, "aws").schema(Kind::Resource, "aws_vp").is_none());
    assert!(registry.provider(&ProviderSource::implied("absent")).is_none());
}

#[test]
fn the_built_in_provider_is_embedded() {
    let built_in = Registry::embedded().provider(&ProviderSource::implied("terraform")).unwrap();
    assert_eq!(*built_in.type_names(Kind::Resource), ["terraform_data"]);
    assert_eq!(*built_in.type_names(Kind::Data), ["terraform_remote_state"]);
}

#[test]
fn the_first_folder_with_a_provider_hides_the_rest() {
    let other = WIDGET.replace("widget", "gadget");
    let files = [("a/hashicorp/aws/w.schema", WIDGET), ("b/hashicorp/aws/g.schema", &other)];
    let registry = overlay(&files).unwrap();
    assert_eq!(*provider(&registry, "aws").type_names(Kind::Resource), ["aws_widget"]);
    assert!(provider(&registry, "aws").schema(Kind::Resource, "aws_vpc").is_none());
    assert!(provider(&registry, "tls").schema(Kind::Resource, "tls_private_key").is_some());
}

#[test]
fn a_users_module_is_found_by_its_address() {
    let text = "format 1\nversions 1.0.0\nmodule Example.com/acme/disk/aws\n  output id\n";
    let registry = overlay(&[("a/modules/example.com/acme/disk/aws.module", text)]).unwrap();
    assert!(registry.module_releases("example.com/Acme/disk/aws").is_some());
    assert!(registry.module_releases("acme/disk/aws").is_none());
}

#[test]
fn mistakes_in_a_users_folder_are_located() {
    let (wrong_type, newer) = (WIDGET.replace("number", "int"), WIDGET.replace("1.0.0", "2.0.0"));
    let module = "format 1\nversions 1.0.0\nmodule acme/disk/aws\n";
    for (path, text, expected) in [
        ("a/acme/x/z.schema", wrong_type.as_str(), ":5: `int` is not a type"),
        ("a/acme/x/z.schema", WIDGET, ":4: `aws_widget` is described twice"),
        ("a/acme/x/z.schema", &newer, ":1: the header differs"),
        ("a/z.schema", WIDGET, ":1: this file is not in a provider's folder"),
        ("a/z.module", module, ":1: this file belongs at `modules/acme/disk/aws.module`"),
    ] {
        let error = overlay(&[("a/acme/x/w.schema", WIDGET), (path, text)]).unwrap_err();
        assert!(error.starts_with(&format!("/{path}{expected}")), "{error}");
    }
    assert!(Registry::with_folders(&Memory::default(), &["/absent".into()]).is_err());
}
