//! Tells `cargo xtask dev` what a running game needs to catch up with the assets: new values, the
//! compiler, or a file mended. `xtask/src/dev/assets.rs` is the other half.

use super::literal::{self, Converter, IN_OUT_DIR};
use super::{Home, Values};
use crate::report::{CURE_FOR_A_CUT_FILE, Report};
use crate::{Result, cache, files};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

/// In the output folder of a debug build. In the folder for reloads it is the running game's.
const MANIFEST: &str = "manifest.json";
const CHANGES: &str = "changes.json";

/// What one build has made, as checksums.
#[derive(Serialize, Deserialize)]
pub struct Manifest {
    keys: u32,
    values: BTreeMap<String, Checksums>,
    /// The files in `assets` that could be used.
    usable: BTreeSet<String>,
    warnings: BTreeSet<String>,
    /// By their paths in the output folder, the names that their contents give them.
    #[serde(skip)]
    file_names: HashMap<String, String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Checksums {
    own: u32,
    with_its_parts: u32,
}

#[derive(Default, Serialize)]
struct Changes<'a> {
    /// While there is any, nothing else counts.
    errors: Vec<&'a String>,
    needs_compiler: bool,
    /// Only those that are new.
    warnings: Vec<&'a String>,
    values: BTreeMap<&'a str, Change<'a>>,
    /// The values and parts that have changed themselves, and not only through a part.
    edited: Vec<&'a str>,
}

#[derive(Serialize)]
struct Change<'a> {
    json: Box<RawValue>,
    files: Vec<&'a str>,
}

impl Manifest {
    /// `code` is all that has been generated but for the values. `assets` are the files' paths.
    pub fn of(
        values: &Values,
        code: &[&str],
        assets: impl Iterator<Item = String>,
        out: &Path,
        report: &Report,
    ) -> Result<Self> {
        let mut file_names = HashMap::new();
        let mut own = BTreeMap::new();
        for (name, item) in &values.items {
            let mut checksum = crc32fast::Hasher::new();
            checksum.update(item.literal.as_bytes());
            for path in included_files(&item.literal) {
                if !file_names.contains_key(&path) {
                    let (length, sum) = cache::checksum(&files::read(out, &path[1..])?);
                    file_names.insert(path.clone(), format!("{length}-{sum:08x}"));
                }
                checksum.update(file_names[&path].as_bytes());
            }
            own.insert(name.as_str(), checksum.finalize());
        }
        let checksums = own.iter().map(|(&name, &sum)| {
            let with_its_parts = with_parts(name, values, &own);
            (
                name.into(),
                Checksums {
                    own: sum,
                    with_its_parts,
                },
            )
        });
        let refused: BTreeSet<_> = report.refusals().map(|message| culprit(message)).collect();
        Ok(Self {
            keys: checksum_of_code(code),
            values: checksums.collect(),
            usable: assets
                .filter(|path| !refused.contains(path.as_str()))
                .collect(),
            warnings: report.warnings.iter().cloned().collect(),
            file_names,
        })
    }

    pub fn write(&self, out: &Path) -> Result<()> {
        files::write(&out.join(MANIFEST), json(self))
    }
}

/// Writes to `folder` what the game whose manifest is there lacks. `built` is `None` if the build
/// has failed.
pub fn write_changes(
    built: Option<(Values, Manifest)>,
    report: &Report,
    out: &Path,
    folder: &Path,
) -> Result<()> {
    let running = files::read(folder, MANIFEST)?;
    let running: Manifest =
        serde_json::from_slice(&running).map_err(|why| format!("{MANIFEST}: {why}"))?;
    let has_broken = |message: &&String| running.usable.contains(culprit(message));
    let is_new = |message: &&String| !running.warnings.contains(*message);
    let mut changes = Changes::default();
    // These come first, as the others may be only that a refused file has no key.
    changes.errors.extend(report.refusals().filter(has_broken));
    changes.errors.extend(&report.errors);
    let is_half_written = |message: &&String| message.ends_with(CURE_FOR_A_CUT_FILE);
    if changes.errors.is_empty() {
        let cut = report.warnings.iter().filter(is_half_written);
        changes.errors.extend(cut.filter(is_new).filter(has_broken));
    }
    if let Some((values, manifest)) = &built
        && changes.errors.is_empty()
    {
        changes.needs_compiler = manifest.keys != running.keys;
        if !changes.needs_compiler {
            changes
                .warnings
                .extend(report.warnings.iter().filter(is_new));
            changes.add_values(values, manifest, &running);
            for (path, name) in &manifest.file_names {
                let is_needed = changes
                    .values
                    .values()
                    .any(|change| change.files.contains(&name.as_str()));
                if is_needed && !folder.join(name).exists() {
                    files::write(&folder.join(name), files::read(out, &path[1..])?)?;
                }
            }
            manifest.write(folder)?;
        }
    }
    files::write(&folder.join(CHANGES), json(&changes))
}

impl<'a> Changes<'a> {
    fn add_values(&mut self, values: &'a Values, manifest: &'a Manifest, running: &Manifest) {
        let mut converter = Converter::new(values, &manifest.file_names);
        for (name, item) in &values.items {
            let now = manifest.values[name];
            let before = running.values.get(name);
            if before.is_none_or(|before| before.own != now.own) {
                self.edited.push(name);
            }
            if item.home != Home::Part
                && before.is_none_or(|before| before.with_its_parts != now.with_its_parts)
            {
                let json =
                    RawValue::from_string(converter.json_of(&item.literal)).expect("it is JSON");
                let files =
                    included_files(&item.literal).map(|path| manifest.file_names[&path].as_str());
                self.values.insert(
                    name,
                    Change {
                        json,
                        files: files.collect(),
                    },
                );
            }
        }
    }
}

/// A string that happens to have a part's name in it only makes a value be sent once too often.
fn with_parts(name: &str, values: &Values, own: &BTreeMap<&str, u32>) -> u32 {
    let mut checksum = crc32fast::Hasher::new_with_initial(own[name]);
    let item = &values.items[name];
    for (other, part) in &values.items {
        // Only the atlas's regions are a part of parts, and they name nothing.
        let may_name_it =
            part.home == Home::Part && (item.home != Home::Part || other == "REGIONS");
        if may_name_it && other != name && item.literal.contains(other.as_str()) {
            checksum.update(&with_parts(other, values, own).to_le_bytes());
        }
    }
    checksum.finalize()
}

/// Each begins with a slash. Inside a string, the quotes of `IN_OUT_DIR` would be escaped.
fn included_files(literal: &str) -> impl Iterator<Item = String> {
    let starts = literal.split(IN_OUT_DIR).skip(1);
    starts.map(|code| literal::split_text(code).0)
}

/// It leaves out the docs, which have each string's words and each node's line.
fn checksum_of_code(code: &[&str]) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    for line in code.iter().flat_map(|code| code.lines()) {
        match line.trim_ascii_start().strip_prefix("#[doc = ") {
            Some(doc) => checksum.update(literal::split_text(doc).1.as_bytes()),
            None => checksum.update(line.as_bytes()),
        }
    }
    checksum.finalize()
}

/// The file that a message begins with.
fn culprit(message: &str) -> &str {
    message.split(':').next().unwrap_or_default()
}

fn json(data: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(data).expect("it is plain data")
}
