//! `Sfx`, `SfxSet`, `Music` and `Dialog` keys. Each file is decoded in full here, so that a broken
//! one fails the build and not the game. Ogg ships as it is, as does MP3 on the web, and the rest
//! as 16-bit WAV, at their own rates.

mod compressed;
mod mp3;
mod wav;

use super::cache::{Blob, Job};
use super::files::{self, Asset};
use super::keys::{Keys, identifier, lines};
use super::{Build, Result, stock};
use lewton::inside_ogg::OggStreamReader;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, error::Error, hash::Hasher, io::Cursor};

const EXTENSIONS: &[&str] = &["ogg", "wav", "mp3", "flac"];
/// An MP3 or a FLAC that decodes to more than this is worth a warning.
const HEAVY_MB: usize = 8;
/// A flag in an Ogg page's header.
const END_OF_STREAM: u8 = 4;

pub struct Sound {
    pub bytes: Vec<u8>,
    pub channels: u16,
    pub rate: u32,
    pub frames: usize,
}

/// A sound that is ready to ship.
#[derive(Serialize, Deserialize)]
struct Checked {
    blob: Blob,
    extension: String,
    length: usize,
    hash: u64,
    rate: u32,
    frames: usize,
}

/// Writes the files to ship to `out/audio` and returns the code that describes them.
pub(super) fn generate(build: &mut Build, web: bool) -> Result<String> {
    files::clear_folder(&build.out.join("audio"))?;
    let mut code = String::new();
    let mut clips = Vec::new();
    // Clips load in this order: what is short and needed at once comes first.
    for (kind, folder) in [("Sfx", "sfx"), ("Music", "music"), ("Dialog", "dialog")] {
        let assets = stock::with_own(build, folder, EXTENSIONS);
        let mut keys = Keys::among(kind, assets.iter().map(|asset| asset.name.as_str()));
        let mut added = Vec::new();
        for asset in &assets {
            let checked = build.cache.get(&asset.path, |job| check(job, asset, web));
            let index = clips.len();
            if let Some(sound) = build.report.require(checked)
                && let Some(key) = build
                    .report
                    .require(keys.add(&asset.name, &asset.path, index))
            {
                let file = ship(build, asset, &format!("{folder}-{key}"), &sound)?;
                let include = format!(
                    "include_bytes!({})",
                    files::in_out_dir(&format!("audio/{file}"))
                );
                clips.push(format!(
                    "Clip {{ index: {index}, source: {:?}, file: {file:?}, \
                     seconds: {}.0 / {}.0, looped: {}, bytes: {} }},",
                    asset.source,
                    sound.frames,
                    sound.rate,
                    kind == "Music",
                    if web { "&[]" } else { &include },
                ));
                added.push((asset, key));
            }
        }
        if kind == "Sfx" {
            code += &sets(&added)?;
        }
        code += &keys.declare(&format!("A sound in `assets/{folder}`."));
        let indices = lines(keys.iter(), |(_, index)| format!("{index},"));
        code += &format!(
            "static {}: &[usize] = &[\n{indices}];\n",
            folder.to_uppercase()
        );
    }
    let clips = lines(clips, |clip| clip);
    Ok(format!(
        "{code}\
         #[allow(clippy::eq_op, reason = \"a clip may be one second long\")]\n\
         static CLIPS: &[Clip] = &[\n{clips}];\n"
    ))
}

/// Returns the name of its file, which is fit for a URL. A browser checks the file against its hash.
fn ship(build: &mut Build, asset: &Asset, stem: &str, sound: &Checked) -> Result<String> {
    let extension = &sound.extension;
    let megabytes = sound.length >> 20;
    if *extension != asset.extension && megabytes >= HEAVY_MB {
        build.report.warnings.push(format!(
            "{}: ships as {megabytes} MB of WAV; export it as Ogg Vorbis to ship a tenth of that",
            asset.path
        ));
    }
    let mut file = format!("{stem}-{:016x}.{extension}", sound.hash).to_lowercase();
    file.retain(|c| c.is_ascii());
    files::write(
        &build.out.join("audio").join(&file),
        build.cache.load(&sound.blob)?,
    )?;
    Ok(file)
}

/// `hit_0.wav`, `hit_1.wav`… are also `SfxSet::Hit`. Each effect comes with its key.
fn sets(effects: &[(&Asset, String)]) -> Result<String> {
    let mut series = BTreeMap::<_, Vec<_>>::new();
    for (effect, key) in effects {
        let unbracketed = effect.name.trim_end_matches(')');
        let stem = unbracketed.trim_end_matches(|c: char| c.is_ascii_digit());
        if stem != unbracketed
            && let Ok(set) = identifier(stem, &effect.path)
        {
            series
                .entry(set)
                .or_default()
                .push((stem, &effect.path, key));
        }
    }

    let mut sets = Keys::new("SfxSet");
    for members in series.into_values().filter(|members| members.len() > 1) {
        let list: String = members
            .iter()
            .map(|(_, _, key)| format!("SfxId::of(Sfx::{key}), "))
            .collect();
        let (stem, path, _) = members[0];
        sets.add(stem, path, list)?;
    }
    Ok(format!(
        "{}static SFX_SETS: &[&[SfxId]] = &[\n{}];\n",
        sets.declare("Effects whose names differ only in a trailing number."),
        lines(sets.iter(), |(_, members)| format!("&[{members}],")),
    ))
}

#[cfg_attr(not(feature = "mp3"), allow(unused_variables))]
fn check(job: &mut Job, asset: &Asset, web: bool) -> Result<Checked> {
    let file = job.read(&asset.path)?;
    let sound = decode(asset, &file)?;
    let (extension, bytes) = match asset.extension.as_str() {
        "ogg" => ("ogg", sound.bytes),
        #[cfg(feature = "mp3")]
        "mp3" if web => match mp3::for_browsers(&file, &sound) {
            Some(shipped) => ("mp3", shipped),
            None => ("wav", sound.bytes),
        },
        _ => ("wav", sound.bytes),
    };
    let mut hash = fnv::FnvHasher::default();
    hash.write(&bytes);
    Ok(Checked {
        blob: job.store(&bytes)?,
        extension: extension.into(),
        length: bytes.len(),
        hash: hash.finish(),
        rate: sound.rate,
        frames: sound.frames,
    })
}

fn decode(asset: &Asset, bytes: &[u8]) -> Result<Sound> {
    let path = &asset.path;
    let (decoded, format) = match asset.extension.as_str() {
        "ogg" => (check_ogg(bytes.to_vec()), "Ogg Vorbis"),
        "wav" => (wav::convert(bytes).map_err(Into::into), "PCM WAV"),
        #[cfg(feature = "mp3")]
        "mp3" => (compressed::mp3(bytes), "MP3"),
        #[cfg(feature = "flac")]
        "flac" => (compressed::flac(bytes), "FLAC"),
        _ => return Err(files::unsupported(path, "wav")),
    };
    let sound = decoded.map_err(|error| {
        format!("{path}: not a readable {format} file ({error}); export it again as {format}")
    })?;
    let Sound {
        frames,
        channels,
        rate,
        ..
    } = sound;
    if frames == 0 {
        return Err(format!("{path}: holds no sound; export it again"));
    }
    if channels > 2 {
        return Err(format!(
            "{path}: has {channels} channels; export it as mono or stereo"
        ));
    }
    // The rates that every browser decodes.
    if !(8_000..=192_000).contains(&rate) {
        return Err(format!("{path}: is at {rate} Hz; export it at 44100 Hz"));
    }
    Ok(sound)
}

fn check_ogg(bytes: Vec<u8>) -> std::result::Result<Sound, Box<dyn Error>> {
    let mut reader = OggStreamReader::new(Cursor::new(bytes.as_slice()))?;
    let channels = reader.ident_hdr.audio_channels.into();
    let rate = reader.ident_hdr.audio_sample_rate;
    let stream = reader.stream_serial();
    let mut frames = 0;
    while let Some(packet) = reader.read_dec_packet_generic::<Vec<Vec<f32>>>()? {
        frames += packet[0].len();
    }
    let last_page = bytes.windows(6).rfind(|header| header.starts_with(b"OggS"));
    if last_page.is_none_or(|header| header[5] & END_OF_STREAM == 0) {
        return Err("it is cut short".into());
    }
    // Browsers play only the first, and the rest may differ in rate or channels.
    if reader.stream_serial() != stream {
        return Err("it is several files joined".into());
    }
    // lewton leaves the encoder's padding on a short file.
    let frames = reader
        .get_last_absgp()
        .map_or(frames, |end| frames.min(end as usize));
    Ok(Sound {
        bytes,
        channels,
        rate,
        frames,
    })
}
