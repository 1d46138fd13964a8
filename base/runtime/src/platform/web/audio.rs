//! Sound through quad-snd. `clips.js` replaces its loader, which never reports a failure, with one
//! that takes files' names. `sound.js` adds the pitch, the pan, glides and a limiter.

use super::page;
use crate::pack::pack;
use crate::platform::{Audio, PlayParams};
use quad_snd::{AudioContext, PlaySoundParams, Playback, Sound};

/// Plays clips through Web Audio.
pub struct Speaker {
    context: AudioContext,
    /// Every effect and spoken line, and the music that is wanted.
    sounds: Vec<(PlayParams, Sound)>,
    voices: [Option<Playback>; 32],
}

impl Speaker {
    /// Returns at once. The page fetches the clips later, and decodes all but the music.
    pub fn open() -> Self {
        let mut speaker = Self {
            context: AudioContext::new(),
            sounds: Vec::new(),
            voices: Default::default(),
        };
        for clip in pack().clips {
            if clip.looped {
                page::page_fetch_music(clip.file.as_ptr(), clip.file.len());
            } else {
                speaker.load(&PlayParams::plain(clip, 1.0));
            }
        }
        speaker
    }

    fn find(&self, params: &PlayParams) -> Option<usize> {
        let mut sounds = self.sounds.iter();
        sounds.position(|(known, _)| known.has_same_clips(params))
    }

    /// Asks for its clips, unless that has been done, and gives their place in `sounds`.
    fn load(&mut self, params: &PlayParams) -> usize {
        if let Some(place) = self.find(params) {
            return place;
        }
        let mut files = String::from(params.clip.file);
        if let Some(intro) = params.intro {
            files += " ";
            files += intro.file;
        }
        let sound = Sound::load(&self.context, files.as_bytes());
        self.sounds.push((*params, sound));
        self.sounds.len() - 1
    }
}

impl Audio for Speaker {
    fn play(&mut self, slot: usize, params: &PlayParams) -> bool {
        self.stop(slot);
        let place = self.load(params);
        let (_, sound) = &self.sounds[place];
        // A locked context would keep every sound that it is given, and play them all at once.
        if !page::page_sound_is_running() || !sound.is_loaded() {
            return false;
        }
        let (pitch, [left, right]) = params.pitch_and_sides();
        page::page_shape_next_sound(slot, pitch, left, right);
        let params = PlaySoundParams {
            looped: params.looped,
            volume: params.volume,
        };
        self.voices[slot] = Some(sound.play(&self.context, params));
        true
    }

    fn set_volume(&mut self, slot: usize, volume: f32) {
        if let Some(voice) = &self.voices[slot] {
            voice.set_volume(&self.context, volume);
        }
    }

    fn set_pitch(&mut self, slot: usize, pitch: f32) {
        page::page_set_pitch(slot, pitch);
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

    fn prepare_music(&mut self, music: &PlayParams) {
        self.load(music);
    }

    fn is_preparing(&self, music: &PlayParams) -> bool {
        let place = self.find(music);
        place.is_some_and(|place| !self.sounds[place].1.is_loaded())
    }

    fn release_music(&mut self, music: &PlayParams) {
        if let Some(place) = self.find(music) {
            let (_, sound) = self.sounds.swap_remove(place);
            sound.delete(&self.context);
        }
    }

    fn take_reopened(&mut self) -> bool {
        page::page_take_sound_reopened()
    }
}
