//! Decides how a sound file ships. Ogg Vorbis, MP3 and FLAC stay compressed, once the crate that
//! will play them in the game has decoded them. The rest becomes 16-bit WAV.

use super::format::{self, Format};
use super::pcm::Pcm;
use super::sound::{self, Sound};
use super::vorbis::Vorbis;
use super::{decode, marks, ogg, wav};
use crate::Result;
use std::panic;

/// An MP3 or FLAC effect up to this long ships as WAV, which needs no more decoders in the game.
const SHORT_SECONDS: usize = 2;
/// A compressed file that has to ship as this much WAV is worth a warning.
const HEAVY_MB: usize = 8;

#[derive(Clone, Copy)]
pub struct Use {
    pub is_effect: bool,
    pub web: bool,
}

impl Use {
    pub fn is_short_effect(self, frames: usize, rate: u32) -> bool {
        self.is_effect && frames <= SHORT_SECONDS * rate as usize
    }
}

/// The sound, and a warning for whatever the game will not get of it.
pub fn import(file: &[u8], purpose: Use) -> Result<(Sound, Vec<String>)> {
    // The decoders panic on some damaged files.
    let imported = panic::catch_unwind(|| import_unguarded(file, purpose));
    imported.unwrap_or_else(|_| Err(sound::unreadable("it is damaged")))
}

fn import_unguarded(file: &[u8], purpose: Use) -> Result<(Sound, Vec<String>)> {
    let (format, body) = format::identify(file)?;
    let mut warnings = Vec::new();
    let sound = match format {
        Format::Wav => wav::decode(body, &mut warnings)?.into_wav(),
        Format::Aiff => decode::decode(body)?.into_wav(),
        Format::Ogg => import_ogg(body)?,
        #[cfg(feature = "flac")]
        Format::Flac => super::flac::import(body, purpose)?,
        #[cfg(not(feature = "flac"))]
        Format::Flac => return Err(turned_off("holds FLAC", "flac")),
        #[cfg(feature = "mp3")]
        Format::Mp3 => super::mp3::import(body, purpose)?,
        #[cfg(not(feature = "mp3"))]
        Format::Mp3 => return Err(turned_off("may hold MP3", "mp3")),
    };
    if sound.frames == 0 {
        return Err(format::no_sound());
    }

    warnings.extend(marks::warning(format, file, sound.frames));
    let megabytes = sound.bytes.len() >> 20;
    let was_compressed = matches!(format, Format::Ogg | Format::Flac | Format::Mp3);
    if was_compressed && sound.extension == "wav" && megabytes >= HEAVY_MB {
        warnings.push(format!(
            "ships as {megabytes} MB of WAV, as not every platform plays it as it is; \
             export it as one stereo Ogg Vorbis file at 44100 Hz"
        ));
    }
    Ok((sound, warnings))
}

fn import_ogg(file: &[u8]) -> Result<Sound> {
    let links = ogg::links(file)?;
    // Browsers play only the first link of a chain.
    let is_a_chain = links.len() > 1;
    let mut whole = Pcm::empty();
    for link in links {
        match Vorbis::read(link)? {
            Some(vorbis) if vorbis.is_playable() && !is_a_chain => return vorbis.into_ogg(link),
            Some(vorbis) => whole.append(vorbis.to_pcm()?)?,
            None => whole.append(decode::decode(link)?)?,
        }
    }
    Ok(whole.into_wav())
}

#[cfg(not(all(feature = "flac", feature = "mp3")))]
fn turned_off(cause: &str, feature: &str) -> String {
    format!(
        "{cause}, whose importer is turned off; add \"{feature}\" to the default features in Cargo.toml"
    )
}
