//! Packs `schemas/` and `rules/` for `schema::pack`, which describes the layout.

use std::collections::BTreeMap;
use std::env;
use std::error::Error;
use std::ops::Range;
use std::path::{Path, PathBuf};

use fs_err as fs;

#[path = "rule_files/embedded/index.rs"]
mod index;
#[path = "schema/outline/split.rs"]
mod split;

/// Large enough to compress well, and small enough to inflate in microseconds.
const CHUNK_SIZE: usize = 4 * 1024;

/// The shortest run reads hundreds of these, so each is a chunk that is not compressed.
const HOT_RECORDS: [&str; 5] = ["rule ", "type ", "kind ", "wants ", "gives "];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Pack {
    level: u8,
    chunks: Vec<u8>,
    /// For each key, its chunk and its place in that chunk's text.
    places: BTreeMap<String, (Range<usize>, Range<usize>)>,
    open_text: Vec<u8>,
    open_keys: Vec<(String, Range<usize>)>,
}

impl Pack {
    fn add(&mut self, key: String, text: &str) {
        if !self.open_text.is_empty() && self.open_text.len() + text.len() > CHUNK_SIZE {
            self.close_chunk(self.level);
        }
        let start = self.open_text.len();
        self.open_text.extend_from_slice(text.as_bytes());
        self.open_keys.push((key, start..self.open_text.len()));
    }

    fn close_chunk(&mut self, level: u8) {
        let start = self.chunks.len();
        self.chunks.extend(miniz_oxide::deflate::compress_to_vec(&self.open_text, level));
        self.open_text.clear();
        for (key, text) in self.open_keys.drain(..) {
            self.places.insert(key, (start..self.chunks.len(), text));
        }
    }

    fn add_folder(&mut self, folder: &str) -> Result<()> {
        let mut entries = fs::read_dir(folder)?.collect::<std::io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        let mut has_header = false;
        for entry in entries {
            let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
            let read = || fs::read_to_string(&path);
            match path.rsplit_once('.').map(|(_, extension)| extension) {
                _ if entry.file_type()?.is_dir() => self.add_folder(&path)?,
                Some("schema" | "facts" | "api") => {
                    let text = read()?;
                    let (header, sections) = split::sections(&text);
                    if !std::mem::replace(&mut has_header, true) {
                        self.add(split::header_key(folder), header);
                    }
                    for section in sections {
                        self.add(split::key(folder, section.keyword, section.name), section.text);
                    }
                }
                Some("module") => self.add(path.clone(), &read()?),
                _ => {}
            }
        }
        Ok(())
    }

    fn add_rules(&mut self) -> Result<()> {
        let mut records = index::Records::default();
        for entry in walkdir::WalkDir::new("rules").sort_by_file_name() {
            let path = entry?.into_path();
            if path.extension().is_some_and(|it| it == "hcl" || it == "catalogue") {
                let name = path.strip_prefix("rules")?.to_string_lossy().replace('\\', "/");
                records.add_file(&name, &fs::read_to_string(&path)?)?;
            }
        }
        let is_hot = |key: &str| HOT_RECORDS.iter().any(|start| key.starts_with(start));
        let (hot, others): (Vec<_>, Vec<_>) = records.0.iter().partition(|(key, _)| is_hot(key));
        for (key, text) in hot {
            self.add(format!("rules/{key}"), text);
            self.close_chunk(0);
        }
        others.into_iter().for_each(|(key, text)| self.add(format!("rules/{key}"), text));
        Ok(())
    }

    fn write(mut self, out: &Path) -> Result<()> {
        self.close_chunk(self.level);
        let mut by_group: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (key, place) in &self.places {
            let (group, name) = split::split_key(key);
            by_group.entry(group).or_default().push((name, place.clone()));
        }
        let mut keys = String::new();
        let mut word = |word: &str| {
            keys.push_str(word);
            keys.len() - word.len()..keys.len()
        };
        // The groups lie together, so that a search of them touches few pages.
        let group_words: Vec<_> = by_group.keys().map(|group| word(group)).collect();
        let (mut groups, mut table) = (Vec::new(), Vec::new());
        for (group, records) in group_words.into_iter().zip(by_group.into_values()) {
            groups.push([group, table.len()..table.len() + records.len()]);
            table
                .extend(records.into_iter().map(|(name, (chunk, text))| [word(name), chunk, text]));
        }
        fs::write(out.join("keys"), keys)?;
        fs::write(out.join("groups"), bytes_of(groups.as_flattened())?)?;
        fs::write(out.join("table"), bytes_of(table.as_flattened())?)?;
        Ok(fs::write(out.join("chunks"), self.chunks)?)
    }
}

fn bytes_of(ranges: &[Range<usize>]) -> Result<Vec<u8>> {
    let offsets = ranges.iter().flat_map(|range| [range.start, range.end]);
    let offsets = offsets.map(|offset| Ok(u32::try_from(offset)?.to_le_bytes()));
    Ok(offsets.collect::<Result<Vec<_>>>()?.into_flattened())
}

fn main() -> Result<()> {
    let mut pack = Pack {
        level: if env::var("PROFILE")? == "release" { 9 } else { 1 },
        chunks: Vec::new(),
        places: BTreeMap::new(),
        open_text: Vec::new(),
        open_keys: Vec::new(),
    };
    println!("cargo::rerun-if-changed=rules\ncargo::rerun-if-changed=schemas");
    pack.add_rules()?;
    pack.add_folder("schemas")?;
    let manifest = fs::read_to_string("schemas/sources.hcl")?;
    let date = manifest.lines().find_map(|line| line.strip_prefix("date = "));
    let date = date.ok_or("schemas/sources.hcl has no `date`")?.trim_matches('"');
    println!("cargo::rustc-env=DATA_DATE={date}");
    pack.write(&PathBuf::from(env::var("OUT_DIR")?))
}
