//! The only way to play audio. Volumes and mute come from the preferences and reach what is
//! already playing. The mixer has no limiter, so voices are capped and the oldest effect gives way.

use super::preferences::Volumes;
use crate::keys::{CLIPS, Clip, Dialog, Music, Sfx};
use crate::platform::Audio;

/// How many sounds can play at once: music, a spoken line and ten effects.
pub const VOICES: usize = 12;
const MUSIC_SLOT: usize = 0;
const DIALOG_SLOT: usize = 1;
const FIRST_EFFECT_SLOT: usize = 2;
/// Copies of one effect that start this close together would only add up to a louder one.
const SAME_MOMENT: f32 = 0.03;

#[derive(Clone, Copy)]
struct Voice {
    clip: &'static Clip,
    age: f32,
}

/// Effects, music and spoken lines.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn beep(cx: &mut Ctx) {
///     cx.sound.play(Sfx::UiConfirm);
/// }
/// ```
pub struct Sound {
    audio: Box<dyn Audio>,
    voices: [Option<Voice>; VOICES],
    music: Option<Music>,
    volumes: Volumes,
    muted: bool,
    suspended: bool,
    audible_plays: Vec<u32>,
}

impl Sound {
    /// Plays through `audio`. The game makes its own, as `cx.sound`.
    pub fn new(audio: Box<dyn Audio>) -> Self {
        Self {
            audio,
            voices: [None; VOICES],
            music: None,
            volumes: Volumes::default(),
            muted: false,
            suspended: false,
            audible_plays: vec![0; CLIPS.len()],
        }
    }

    /// An effect that cannot sound now, such as before a browser allows audio, is dropped.
    pub fn play(&mut self, sfx: Sfx) {
        let clip = sfx.clip();
        if self
            .voices
            .iter()
            .flatten()
            .any(|voice| voice.clip.index == clip.index && voice.age < SAME_MOMENT)
        {
            return;
        }
        let age = |slot: usize| self.voices[slot].map_or(f32::INFINITY, |voice| voice.age);
        if let Some(slot) = (FIRST_EFFECT_SLOT..VOICES).max_by(|&a, &b| age(a).total_cmp(&age(b))) {
            self.start(slot, clip);
        }
    }

    /// Cuts off the line before it.
    pub fn say(&mut self, line: Dialog) {
        self.start(DIALOG_SLOT, line.clip());
    }

    /// Loops `music` from the end of this frame, or as soon as it can sound. The same
    /// piece plays on.
    pub fn music(&mut self, music: Music) {
        self.music = Some(music);
    }

    /// A scene that starts music calls this in a cleanup.
    pub fn stop_music(&mut self) {
        self.music = None;
    }

    /// Cuts off the spoken line.
    pub fn stop_dialog(&mut self) {
        self.stop(DIALOG_SLOT);
    }

    /// How many sounds are playing.
    pub fn voices(&self) -> usize {
        self.voices.iter().flatten().count()
    }

    /// How often `clip` has started at a volume above zero.
    pub fn audible_plays(&self, clip: &Clip) -> u32 {
        self.audible_plays[clip.index]
    }

    pub(crate) fn set_levels(&mut self, volumes: Volumes, muted: bool) {
        if self.volumes != volumes || self.muted != muted {
            self.volumes = volumes;
            self.muted = muted;
            for slot in 0..VOICES {
                self.audio.set_volume(slot, self.gain(slot));
            }
        }
    }

    pub(crate) fn suspend(&mut self, suspended: bool) {
        if self.suspended != suspended {
            self.suspended = suspended;
            self.audio.suspend(suspended);
        }
    }

    pub(crate) fn poll_error(&mut self) -> Option<String> {
        self.audio.poll_error()
    }

    /// The back end cannot say when a sound has finished, so voices are timed here.
    pub(crate) fn tick(&mut self, dt: f32) {
        for slot in &mut self.voices {
            let Some(voice) = slot else { continue };
            voice.age += dt;
            if !voice.clip.looped && voice.age >= voice.clip.seconds {
                *slot = None;
            }
        }
        let wanted = self.music.map(Music::clip);
        if wanted.map(|clip| clip.index) != self.voices[MUSIC_SLOT].map(|voice| voice.clip.index) {
            self.stop(MUSIC_SLOT);
            if let Some(clip) = wanted {
                self.start(MUSIC_SLOT, clip);
            }
        }
    }

    fn start(&mut self, slot: usize, clip: &'static Clip) {
        let gain = self.gain(slot);
        if self.suspended {
            return;
        }
        let started = self.audio.play(slot, clip, gain);
        if !started {
            return;
        }
        self.voices[slot] = Some(Voice { clip, age: 0.0 });
        if gain > 0.0 {
            self.audible_plays[clip.index] += 1;
        }
    }

    fn stop(&mut self, slot: usize) {
        if self.voices[slot].is_some() {
            self.voices[slot] = None;
            self.audio.stop(slot);
        }
    }

    fn gain(&self, slot: usize) -> f32 {
        let own = match slot {
            MUSIC_SLOT => self.volumes.music,
            DIALOG_SLOT => self.volumes.dialog,
            _ => self.volumes.effects,
        };
        let share = |percent: u8| f32::from(percent.min(100)) / 100.0;
        if self.muted {
            0.0
        } else {
            share(self.volumes.master) * share(own)
        }
    }
}
