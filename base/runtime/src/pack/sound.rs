//! The files behind effects, music and spoken lines.

use super::{DialogId, MusicId, SfxId, SfxSetId, pack};

/// A sound file, known to decode: Ogg Vorbis, MP3, FLAC or 16-bit WAV, in mono or stereo, at a rate
/// from 8 to 192 kHz.
#[derive(PartialEq)]
pub struct Clip {
    /// Its place in [`Pack::clips`](super::Pack::clips).
    pub index: usize,
    /// Its path in `assets/`, for messages.
    pub source: &'static str,
    /// Its name in `OUT_DIR/audio` and on the web, which changes whenever its content does.
    pub file: &'static str,
    /// How long it lasts.
    pub seconds: f32,
    /// True for music.
    pub looped: bool,
    /// Empty on the web, where the page fetches `file` instead.
    pub bytes: &'static [u8],
}

/// Without its bytes, which would bury a failed test's message.
impl std::fmt::Debug for Clip {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_tuple("Clip").field(&self.source).finish()
    }
}

impl SfxId {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        &pack().clips[pack().sfx[self.index()]]
    }
}

impl MusicId {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        &pack().clips[pack().music[self.index()]]
    }
}

impl DialogId {
    /// The file behind this key.
    pub fn clip(self) -> &'static Clip {
        &pack().clips[pack().dialog[self.index()]]
    }
}

impl SfxSetId {
    /// Two or more effects.
    pub fn members(self) -> &'static [SfxId] {
        pack().sfx_sets[self.index()]
    }
}
