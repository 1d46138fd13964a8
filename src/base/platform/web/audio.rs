//! Sound through quad-snd. `sound.js` replaces its loader, which never reports a failure, with one
//! that takes a file's name, and fetches it once the first frame is up.

use super::page;
use crate::keys::{CLIPS, Clip};
use crate::platform::Audio;
use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};

/// Plays clips through Web Audio.
pub struct Speaker {
    context: AudioContext,
    /// One for each of `CLIPS`.
    sounds: Vec<Sound>,
    voices: [Option<Playback>; 32],
}

impl Speaker {
    /// Returns at once. The page fetches the clips later.
    pub fn open() -> Self {
        let context = AudioContext::new();
        let sounds = CLIPS
            .iter()
            .map(|clip| Sound::load(&context, clip.file.as_bytes()))
            .collect();
        Self {
            context,
            sounds,
            voices: Default::default(),
        }
    }
}

impl Audio for Speaker {
    fn play(&mut self, slot: usize, clip: &'static Clip, volume: f32) -> bool {
        self.stop(slot);
        // A locked context would keep every sound that it is given, and play them all at once.
        if !page::page_sound_is_running() {
            return false;
        }
        let Some(sound) = self.sounds.get(clip.index) else {
            return false;
        };
        if !sound.is_loaded() {
            return false;
        }
        let params = PlaySoundParams {
            looped: clip.looped,
            volume,
        };
        self.voices[slot] = Some(sound.play(&self.context, params));
        true
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        if let Some(voice) = &self.voices[slot] {
            voice.set_volume(&self.context, volume);
        }
    }

    fn stop(&mut self, slot: usize) {
        if let Some(voice) = self.voices[slot].take() {
            voice.stop(&self.context);
        }
    }

    fn suspend(&mut self, suspended: bool) {
        page::page_suspend_sound(suspended);
    }

    fn poll_error(&mut self) -> Option<String> {
        page::text(page::page_next_sound_error())
    }
}
