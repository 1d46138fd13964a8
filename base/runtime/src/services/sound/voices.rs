//! The back end's slots, and what plays in each. It cannot say when a sound has finished, so
//! voices are timed here.

use super::fader::Fader;
use super::{Sound, SoundLoop, VOICES, Voicing};
use crate::platform::PlayParams;
use std::ops::Range;

/// One piece plays, and the rest may be fading away.
pub(super) const MUSIC_SLOTS: [usize; 4] = [0, VOICES, VOICES + 1, VOICES + 2];
pub(super) const DIALOG_SLOT: usize = 1;
pub(super) const EFFECT_SLOTS: Range<usize> = 2..VOICES;
pub(super) const LOOP_SLOTS: Range<usize> = VOICES + 3..SLOTS;
pub(super) const SLOTS: usize = VOICES + 3 + 8;
/// A back end smooths a fade, and so ends it late. A voice waits this long at zero before it stops.
const RING_OUT_SECONDS: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Voice {
    /// Its volume and pitch are the last that the back end was told.
    pub params: PlayParams,
    /// What the game asked for, before any spread.
    pub voicing: Voicing,
    /// Its own volume.
    pub fader: Fader,
    /// The one that it should have now.
    pub pitch: f32,
    pub age: f32,
    /// False while a loop waits for the back end.
    pub started: bool,
    /// It stops once it has faded away.
    pub ending: bool,
    /// For a looping effect: its handle, and the depth of its scene.
    pub owner: Option<(SoundLoop, usize)>,
    seconds_silent: f32,
}

impl Voice {
    pub fn new(params: PlayParams) -> Self {
        Self {
            params,
            voicing: Voicing::new(),
            fader: Fader::at(params.volume),
            pitch: params.pitch,
            age: 0.0,
            started: false,
            ending: false,
            owner: None,
            seconds_silent: 0.0,
        }
    }

    pub fn fade_away(&mut self, seconds: f32) {
        self.ending = true;
        self.seconds_silent = 0.0;
        self.fader.head_for(0.0, seconds);
    }
}

impl Sound {
    /// A free slot, or else that of the oldest of the least important voices. `None` if they are
    /// all more important than `priority`.
    pub(super) fn slot_for(&self, slots: Range<usize>, priority: i8) -> Option<usize> {
        let mut choice = None;
        let mut weakest = (priority, f32::INFINITY);
        for slot in slots {
            let claim = match &self.voices[slot] {
                None => return Some(slot),
                Some(voice) if voice.ending => (i8::MIN, -voice.age),
                Some(voice) => (voice.voicing.priority, -voice.age),
            };
            if claim <= weakest {
                weakest = claim;
                choice = Some(slot);
            }
        }
        choice
    }

    /// False if it cannot sound now.
    pub(super) fn start(&mut self, slot: usize, mut voice: Voice) -> bool {
        voice.params.volume = self.gain(slot, &voice);
        voice.params.pitch = voice.pitch;
        if self.suspended || !self.audio.play(slot, &voice.params) {
            return false;
        }
        voice.started = true;
        self.voices[slot] = Some(voice);
        if self.players_volume(slot) * voice.fader.target() > 0.0 {
            self.audible_plays[voice.params.clip.index] += 1;
        }
        true
    }

    pub(super) fn stop(&mut self, slot: usize) {
        if self.voices[slot].take().is_some() {
            self.audio.stop(slot);
        }
    }

    /// For a device that has forgotten what it was playing.
    pub(super) fn start_loops_again(&mut self) {
        for voice in self.voices.iter_mut().flatten() {
            voice.started = !voice.params.looped;
        }
    }

    pub(super) fn tick_voice(&mut self, slot: usize, dt: f32) {
        let Some(mut voice) = self.voices[slot] else {
            return;
        };
        if !voice.started {
            if voice.ending {
                self.stop(slot);
            } else {
                self.start(slot, voice);
            }
            return;
        }

        voice.age += dt;
        if voice.ending || !self.is_paused(&voice) {
            voice.fader.tick(dt);
        }
        let gain = self.gain(slot, &voice);
        if gain != voice.params.volume {
            voice.params.volume = gain;
            self.audio.set_volume(slot, gain);
        } else if voice.ending && voice.fader.level() == 0.0 {
            voice.seconds_silent += dt;
        }
        if voice.pitch != voice.params.pitch {
            voice.params.pitch = voice.pitch;
            self.audio.set_pitch(slot, voice.pitch);
        }
        self.voices[slot] = Some(voice);

        let PlayParams { clip, pitch, .. } = voice.params;
        if voice.ending && voice.seconds_silent >= RING_OUT_SECONDS {
            self.stop(slot);
        } else if !voice.params.looped && voice.age * pitch >= clip.seconds {
            self.voices[slot] = None;
        }
    }

    fn is_paused(&self, voice: &Voice) -> bool {
        match voice.owner {
            Some((_, depth)) => self.paused || depth < self.covered_scenes,
            None => false,
        }
    }

    fn gain(&self, slot: usize, voice: &Voice) -> f32 {
        let level = voice.fader.level();
        let own = if self.is_paused(voice) {
            0.0
        } else if voice.params.clip.looped {
            // Close to a quarter of a sine, so that a cross-fade does not sag in the middle.
            level * (2.0 - level) * self.duck.level()
        } else {
            level
        };
        own * self.players_volume(slot)
    }

    fn players_volume(&self, slot: usize) -> f32 {
        let own = if MUSIC_SLOTS.contains(&slot) {
            self.volumes.music
        } else if slot == DIALOG_SLOT {
            self.volumes.dialog
        } else {
            self.volumes.effects
        };
        let share = |percent: u8| f32::from(percent.min(100)) / 100.0;
        if self.muted {
            0.0
        } else {
            share(self.volumes.master) * share(own)
        }
    }
}
