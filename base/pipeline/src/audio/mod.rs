//! `Sfx`, `SfxSet`, `Music` and `Dialog` keys. Each file is checked here, so that a broken
//! one gets a warning at the build, and never reaches a player.

// With a format turned off, some of what it shares with the others is left unused.
#![cfg_attr(not(all(feature = "mp3", feature = "flac")), allow(unused))]

mod decode;
#[cfg(feature = "flac")]
mod flac;
mod format;
mod import;
mod marks;
#[cfg(feature = "mp3")]
mod mp3;
#[cfg(feature = "mp3")]
mod mp3_tag;
mod ogg;
mod pcm;
mod sets;
mod sound;
mod surround;
mod vorbis;
mod wav;

use super::cache::{Blob, Job};
use super::files::{self, Asset};
use super::keys::{Keys, lines};
use super::{Build, Result};
use import::Use;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;

/// Where one name comes in several formats, the first here gets the key. An effect keeps its crisp
/// start in a lossless file, and what is long is best small. The last four get a warning, unless
/// they are misnamed.
const FOR_EFFECTS: &str = "wav flac aiff aif aifc ogg oga mp3 opus m4a aac wma";
const FOR_THE_REST: &str = "ogg oga mp3 flac wav aiff aif aifc opus m4a aac wma";

/// A sound that is ready to ship.
#[derive(Serialize, Deserialize)]
struct Checked {
    blob: Blob,
    extension: String,
    hash: u64,
    rate: u32,
    frames: usize,
    /// Each has a cause and a cure.
    warnings: Vec<String>,
}

/// The sounds that have a key so far.
struct Clips {
    web: bool,
    /// A `Clip` for each, as code.
    code: Vec<String>,
    extensions: BTreeSet<String>,
}

/// Writes the files to ship to `out/audio` and returns the code that describes them.
pub(super) fn generate(build: &mut Build, web: bool) -> Result<String> {
    files::clear_folder(&build.out.join("audio"))?;
    let mut clips = Clips {
        web,
        code: Vec::new(),
        extensions: BTreeSet::new(),
    };
    // Clips load in this order: what is short and needed at once comes first.
    let sfx = clips.add_folder(build, "Sfx", "sfx", FOR_EFFECTS)?;
    let music = clips.add_folder(build, "Music", "music", FOR_THE_REST)?;
    let dialog = clips.add_folder(build, "Dialog", "dialog", FOR_THE_REST)?;

    let has_mp3 = clips.extensions.contains("mp3");
    let has_flac = clips.extensions.contains("flac");
    build
        .values
        .add_list("CLIPS", "Clip", &lines(clips.code, |clip| clip));
    build.values.add("HAS_MP3_CLIPS", "bool", has_mp3);
    build.values.add("HAS_FLAC_CLIPS", "bool", has_flac);
    Ok([sfx, music, dialog].concat())
}

impl Clips {
    /// Returns the code of the folder's keys.
    fn add_folder(
        &mut self,
        build: &mut Build,
        kind: &'static str,
        folder: &str,
        extensions: &str,
    ) -> Result<String> {
        let extensions: Vec<_> = extensions.split(' ').collect();
        let mut own = build.own_files.take(folder, &extensions);
        let stock = build.stock_files.take(folder, &extensions);
        let rank = |asset: &Asset| extensions.iter().position(|&e| e == asset.extension);
        own.sort_by_cached_key(|asset| (asset.name.clone(), rank(asset)));
        let names: BTreeSet<_> = own.iter().map(|asset| asset.name.as_str()).collect();
        let mut keys = Keys::among(kind, names);

        let mut added = Vec::new();
        let mut paths_by_name = BTreeMap::new();
        for asset in own {
            if let Some(chosen) = paths_by_name.get(&asset.name) {
                build.report.warnings.push(format!(
                    "{}: {chosen} has the same name, and is used instead; remove or rename one",
                    asset.path
                ));
            } else if let Some(key) = self.add(build, &asset, folder, &mut keys)? {
                paths_by_name.insert(asset.name.clone(), asset.path.clone());
                added.push((asset, key));
            }
        }
        for asset in stock {
            if !keys.has(&asset.name) {
                self.add(build, &asset, folder, &mut keys)?;
            }
        }

        let mut code = keys.declare(&format!("A sound in `assets/{folder}`."), &mut build.values);
        let indices = lines(keys.iter(), |(_, index)| format!("{index},"));
        build
            .values
            .add_list(&folder.to_uppercase(), "usize", &indices);
        if folder == "sfx" {
            code += &sets::declare(&added, &mut build.values)?;
        }
        Ok(code)
    }

    /// Returns its key, or else leaves a warning.
    fn add(
        &mut self,
        build: &mut Build,
        asset: &Asset,
        folder: &str,
        keys: &mut Keys<usize>,
    ) -> Result<Option<String>> {
        let Asset { path, source, .. } = asset;
        let index = self.code.len();
        let purpose = Use {
            is_effect: folder == "sfx",
            web: self.web,
        };
        let checked = build.cache.get(path, |job| check(job, path, purpose));
        let Some(sound) = build.report.tolerate(checked.flatten()) else {
            return Ok(None);
        };
        let Some(key) = build.report.tolerate(keys.add(&asset.name, path, index)) else {
            return Ok(None);
        };
        for warning in &sound.warnings {
            build.report.warnings.push(format!("{path}: {warning}"));
        }

        let file = ship(build, &format!("{folder}-{key}"), &sound)?;
        let mut bytes = "&[]".into();
        if !self.web {
            let path = files::in_out_dir(&format!("audio/{file}"));
            bytes = format!("include_bytes!({path})");
        }
        let seconds = sound.frames as f32 / sound.rate as f32;
        let looped = folder == "music";
        self.code.push(format!(
            "Clip {{ index: {index}, source: {source:?}, file: {file:?}, \
             seconds: {seconds:?}, looped: {looped}, bytes: {bytes} }},"
        ));
        self.extensions.insert(sound.extension);
        Ok(Some(key))
    }
}

/// A refusal is a result too, so that a long file is not decoded at every build to be refused again.
fn check(job: &mut Job, path: &str, purpose: Use) -> Result<Result<Checked>> {
    let (sound, warnings) = match import::import(&job.read(path)?, purpose) {
        Ok(imported) => imported,
        Err(problem) => return Ok(Err(format!("{path}: {problem}"))),
    };
    let mut hash = fnv::FnvHasher::default();
    hash.write(&sound.bytes);
    Ok(Ok(Checked {
        blob: job.store(&sound.bytes)?,
        extension: sound.extension.into(),
        hash: hash.finish(),
        rate: sound.rate,
        frames: sound.frames,
        warnings,
    }))
}

/// Returns the name of its file, which is fit for a URL. A browser checks the file against its hash.
fn ship(build: &Build, stem: &str, sound: &Checked) -> Result<String> {
    let mut file = format!("{stem}-{:016x}.{}", sound.hash, sound.extension).to_lowercase();
    file.retain(|c| c.is_ascii());
    files::write(
        &build.out.join("audio").join(&file),
        build.cache.load(&sound.blob)?,
    )?;
    Ok(file)
}
