//! `Sfx`, `SfxSet`, `Music` and `Dialog` keys. Each file is decoded in full here, so that a broken
//! one fails the build and not the game. Ogg ships as it is and WAV as 16-bit, at their own rates.

use super::files::{self, Asset};
use super::keys::{Keys, identifier, lines};
use super::{Result, stock, wav};
use lewton::inside_ogg::OggStreamReader;
use std::{collections::BTreeMap, error::Error, hash::Hasher, io::Cursor, path::Path};

/// A flag in an Ogg page's header.
const END_OF_STREAM: u8 = 4;

pub struct Sound {
    pub bytes: Vec<u8>,
    pub channels: u16,
    pub rate: u32,
    pub frames: usize,
}

/// Writes the files to ship to `out/audio` and returns the code that describes them.
pub fn generate(root: &Path, stock: &str, out: &Path, web: bool) -> Result<String> {
    files::clear_folder(&out.join("audio"))?;
    let mut code = String::new();
    let mut clips = Vec::new();
    // Clips load in this order: what is short and needed at once comes first.
    for (kind, folder) in [("Sfx", "sfx"), ("Music", "music"), ("Dialog", "dialog")] {
        let mut keys = Keys::new(kind);
        let assets = stock::with_own(root, stock, folder, &["wav", "ogg"])?;
        if kind == "Sfx" {
            code += &sets(&assets)?;
        }
        for asset in assets {
            let index = clips.len();
            let key = keys.add(&asset.name, &asset.path, index)?;
            let Sound {
                bytes,
                rate,
                frames,
                ..
            } = read(root, &asset)?;

            let mut hash = fnv::FnvHasher::default();
            hash.write(&bytes);
            let file = format!("{folder}-{key}-{:016x}.{}", hash.finish(), asset.extension);
            let file = file.to_lowercase();
            files::write(&out.join("audio").join(&file), bytes)?;

            let include = format!("include_bytes!(concat!(env!(\"OUT_DIR\"), \"/audio/{file}\"))");
            clips.push(format!(
                "Clip {{ index: {index}, source: {:?}, file: {file:?}, \
                 seconds: {frames}.0 / {rate}.0, looped: {}, bytes: {} }},",
                asset.source,
                kind == "Music",
                if web { "&[]" } else { &include },
            ));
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
        "{code}/// Every sound, effects first.\n\
         #[allow(clippy::eq_op, reason = \"a clip may be one second long\")]\n\
         pub static CLIPS: &[Clip] = &[\n{clips}];\n"
    ))
}

/// `hit_0.wav`, `hit_1.wav`… are also `SfxSet::Hit`.
fn sets(effects: &[Asset]) -> Result<String> {
    let mut series = BTreeMap::<_, Vec<_>>::new();
    for effect in effects {
        let unbracketed = effect.name.trim_end_matches(')');
        let stem = unbracketed.trim_end_matches(|c: char| c.is_ascii_digit());
        if stem != unbracketed
            && let Ok(key) = identifier(stem, &effect.path)
        {
            series.entry(key).or_default().push((stem, effect));
        }
    }

    let mut sets = Keys::new("SfxSet");
    for members in series.into_values().filter(|members| members.len() > 1) {
        let mut list = String::new();
        for (_, effect) in &members {
            list += &format!("Sfx::{}, ", identifier(&effect.name, &effect.path)?);
        }
        let (stem, first) = members[0];
        sets.add(stem, &first.path, list)?;
    }
    Ok(format!(
        "{}static SFX_SETS: &[&[Sfx]] = &[\n{}];\n",
        sets.declare("Effects whose names differ only in a trailing number."),
        lines(sets.iter(), |(_, members)| format!("&[{members}],")),
    ))
}

fn read(root: &Path, asset: &Asset) -> Result<Sound> {
    let path = &asset.path;
    let bytes = files::read(root, path)?;
    let (decoded, format) = match asset.extension.as_str() {
        "ogg" => (check_ogg(bytes), "Ogg Vorbis"),
        _ => (wav::convert(&bytes).map_err(Into::into), "PCM WAV"),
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
