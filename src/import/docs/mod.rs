//! Learning from a provider's Markdown docs what neither a probe nor its source tells.

mod claims;
mod outranking;
mod page;
mod phrases;
#[cfg(any(test, feature = "fuzzing"))]
#[allow(clippy::unwrap_used)]
pub(crate) mod sample;
mod sentence;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use claims::Reading;
use outranking::Outranking;
use page::Section;
use phrases::Phrases;

use super::files;
use super::release::{Release, join};
use crate::schema::facts::{self, Claim, Learnt};
use crate::schema::{BodySchema, Kind, ProviderSource};
use crate::source::Str;
use crate::version::Version;

const FOLDERS: [(&str, Kind); 4] = [
    ("r", Kind::Resource),
    ("resources", Kind::Resource),
    ("d", Kind::Data),
    ("data-sources", Kind::Data),
];

type Pages = BTreeMap<(Str, Kind), String>;

/// Replaces what the provider's folder under `root` knows from the docs of `version`, which are in
/// the folder `from`. Returns a line on how much was read.
pub(crate) fn import(
    root: &Path,
    source: &ProviderSource,
    version: &Version,
    from: &str,
) -> Result<String, String> {
    let release = Release::read(root, source, version)?;
    let from = files::of_release(from, version);
    let known = Outranking::read(&release.folder, version)?;
    let learnt = learn(&pages(&from, &release.prefix)?, &release, &known, &Phrases::new()?);
    if learnt.is_empty() {
        let folders = "`r`, `d`, `resources` or `data-sources`";
        return Err(format!("{} has no pages on {source} in a folder {folders}", from.display()));
    }
    facts::merge(&release.folder.join("docs"), version, &learnt)?;
    Ok(release.coverage(&learnt))
}

fn pages(from: &Path, prefix: &str) -> Result<Pages, String> {
    let mut pages = Pages::new();
    for (folder, kind) in FOLDERS {
        for extension in ["md", "markdown"] {
            for path in files::with_extension(&from.join(folder), extension)? {
                let file_name = path.file_name().unwrap_or_default().to_string_lossy();
                let stem = file_name.split('.').next().unwrap_or_default();
                let stem = stem.strip_prefix(&format!("{prefix}_")).unwrap_or(stem);
                pages.insert((format!("{prefix}_{stem}").into(), kind), files::read(&path)?);
            }
        }
    }
    Ok(pages)
}

fn learn(pages: &Pages, release: &Release, known: &Outranking, phrases: &Phrases) -> Learnt {
    let mut examples = BTreeMap::<_, Vec<_>>::new();
    for (type_name, argument, value) in pages.values().flat_map(|page| page::examples(page)) {
        examples.entry((type_name, argument)).or_default().push(value);
    }
    let mut learnt = Learnt::new();
    for (key @ (name, kind), page) in pages {
        let Some(body) = release.body(*kind, name) else { continue };
        let mut facts = read_page(page, body, release, phrases);
        facts.retain(|(path, claim)| {
            let argument = path.rsplit('.').next().unwrap_or_default();
            let mut shown = examples.get(&(name.clone(), argument.into())).into_iter().flatten();
            let stands = match claim {
                Claim::Value(rule) => shown.all(|value| value.is_empty() || rule.admits(value)),
                Claim::OnChange(_) => *kind == Kind::Resource,
                _ => true,
            };
            stands && !known.covers(key, path, claim)
        });
        learnt.insert(key.clone(), facts);
    }
    learnt
}

/// Where several entries may be about one path, only what they all say is kept.
fn read_page(
    page: &str,
    root: &BodySchema,
    release: &Release,
    phrases: &Phrases,
) -> Vec<(Str, Claim)> {
    let mut blocks = vec![(Str::default(), root)];
    let mut next = 0;
    while let Some((holder, body)) = blocks.get(next).cloned() {
        let inner = release.settable(body);
        blocks.extend(inner.filter_map(|m| Some((join(&holder, &m.name), &**m.shape.body()?))));
        next += 1;
    }
    let mut agreed = BTreeMap::<Str, Vec<Claim>>::new();
    for section in page::sections(page) {
        for (holder, body) in holders(&section, &blocks) {
            for entry in &section.entries {
                let Some(member) = release.member(body, &entry.name) else { continue };
                let claims =
                    Reading { phrases, release, holder: (holder, body), member, entry }.claims();
                let kept =
                    agreed.entry(join(holder, &entry.name)).or_insert_with(|| claims.clone());
                kept.retain(|claim| claims.contains(claim));
            }
        }
    }
    let facts = |(path, claims): (Str, Vec<_>)| claims.into_iter().map(move |c| (path.clone(), c));
    agreed.into_iter().flat_map(facts).collect()
}

/// The blocks that a section may be about. Headings seldom give more than a block's own name.
fn holders<'b, 's>(
    section: &Section,
    blocks: &'b [(Str, &'s BodySchema)],
) -> Vec<&'b (Str, &'s BodySchema)> {
    let Some(heading) = &section.heading else { return blocks.iter().take(1).collect() };
    let is_named = |(path, _): &&(Str, _)| {
        let mut names = path.rsplit('.');
        names.next().is_some_and(|own| heading.names.iter().any(|name| name == own))
            && heading.parent.as_ref().is_none_or(|parent| names.next() == Some(parent))
    };
    let mut named: Vec<_> = blocks.iter().filter(is_named).collect();
    let is_anchored =
        |(path, _): &&(Str, _)| heading.anchor.as_deref() == Some(&path.replace('.', "_"));
    if let Some(anchored) = named.iter().copied().find(is_anchored) {
        return vec![anchored];
    }
    if named.len() > 1 {
        let has_all =
            |body: &BodySchema| section.entries.iter().all(|e| !body.variants(&e.name).is_empty());
        named.retain(|(_, body)| has_all(body));
    }
    named
}
