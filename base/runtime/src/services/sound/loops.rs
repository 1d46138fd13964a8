//! Effects that repeat. Only a scene's scope starts one, so none outlives its scene.

use super::voices::{LOOP_SLOTS, Voice};
use super::{Sound, Voicing};
use crate::pack::SfxId;
use crate::platform::{HIGHEST_PITCH, LOWEST_PITCH};

/// A looping effect, from `Scope::loop_sound`. Calls on the default one, or on one that has
/// stopped, do nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoundLoop(u32);

impl Sound {
    /// From 0 to 1. It may be called on every step.
    pub fn set_loop_volume(&mut self, sound: SoundLoop, volume: f32) {
        self.fade_loop(sound, volume, 0.0);
    }

    /// Moves to `volume` over `seconds`. At zero it goes on unheard.
    pub fn fade_loop(&mut self, sound: SoundLoop, volume: f32, seconds: f32) {
        if let Some(voice) = self.voice_of(sound)
            && !voice.ending
        {
            voice.fader.head_for(volume, seconds);
        }
    }

    /// Its speed, from 0.25 to 4, as for an engine. It may be called on every step.
    pub fn set_loop_pitch(&mut self, sound: SoundLoop, pitch: f32) {
        if let Some(voice) = self.voice_of(sound)
            && !pitch.is_nan()
        {
            voice.pitch = pitch.clamp(LOWEST_PITCH, HIGHEST_PITCH);
        }
    }

    /// Ends it at once, without a click.
    pub fn stop_loop(&mut self, sound: SoundLoop) {
        self.fade_out_loop(sound, 0.0);
    }

    /// Fades it away over `seconds`, and ends it.
    pub fn fade_out_loop(&mut self, sound: SoundLoop, seconds: f32) {
        if let Some(voice) = self.voice_of(sound) {
            voice.fade_away(seconds);
        }
    }

    /// It sounds from the end of this frame, or as soon as it can.
    pub(crate) fn start_loop(&mut self, sfx: SfxId, voicing: Voicing, depth: usize) -> SoundLoop {
        let Some(slot) = self.slot_for(LOOP_SLOTS, voicing.priority) else {
            return SoundLoop::default();
        };
        self.loops_started += 1;
        let handle = SoundLoop(self.loops_started);
        let mut voice = Voice::new(voicing.render(sfx, &mut self.rng));
        voice.params.looped = true;
        voice.voicing = voicing;
        voice.owner = Some((handle, depth));
        self.stop(slot);
        self.voices[slot] = Some(voice);
        handle
    }

    pub(super) fn end_loops(&mut self, depth: usize) {
        for voice in self.voices.iter_mut().flatten() {
            if matches!(voice.owner, Some((_, own)) if own == depth) {
                voice.fade_away(0.0);
            }
        }
    }

    fn voice_of(&mut self, sound: SoundLoop) -> Option<&mut Voice> {
        let mut voices = self.voices.iter_mut().flatten();
        voices.find(|voice| matches!(voice.owner, Some((handle, _)) if handle == sound))
    }
}
