//! The only way to play audio. Volumes and mute come from the preferences and reach what is
//! already playing. See `docs/sound.md`.

mod effects;
mod fader;
mod loops;
mod music;
#[cfg(debug_assertions)]
mod reload;
mod voices;
mod voicing;

pub use loops::SoundLoop;
pub use music::MusicCue;
pub use voicing::Voicing;

use super::preferences::Volumes;
use crate::kernel::Rng;
use crate::pack::{Clip, DialogId, KeyOf, pack};
use crate::platform::{Audio, PlayParams};
use fader::Fader;
use music::Playlist;
use voices::{DIALOG_SLOT, SLOTS, Voice};

/// How many sounds can play at once, loops and cross-fades aside: music, a spoken line and ten
/// effects.
pub const VOICES: usize = 12;
/// How long the music takes to duck, and to come back.
const DUCK_SECONDS: f32 = 0.25;

/// Effects, music and spoken lines.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn beep(cx: &mut Ctx) {
///     cx.sound.play(Sfx::UiConfirm);
///     cx.sound.play_with(Sfx::UiMove, Voicing::new().pitch(2.0).pan(-1.0));
/// }
/// ```
pub struct Sound {
    audio: Box<dyn Audio>,
    voices: [Option<Voice>; SLOTS],
    playlist: Playlist,
    /// The share of its volume that the music has.
    duck: Fader,
    volumes: Volumes,
    muted: bool,
    suspended: bool,
    paused: bool,
    /// How many scenes, from the bottom, are out of sight.
    covered_scenes: usize,
    loops_started: u32,
    /// Its own, so that a spread or a set never draws on the rules' numbers.
    rng: Rng,
    /// For each `SfxSet`, the member that played last.
    last_members: Vec<Option<u32>>,
    audible_plays: Vec<u32>,
}

impl Sound {
    /// Plays through `audio`. The game makes its own, as `cx.sound`.
    pub fn new(audio: Box<dyn Audio>) -> Self {
        Self {
            audio,
            voices: [None; SLOTS],
            playlist: Playlist::default(),
            duck: Fader::at(1.0),
            volumes: Volumes::default(),
            muted: false,
            suspended: false,
            paused: false,
            covered_scenes: 0,
            loops_started: 0,
            rng: Rng::default(),
            last_members: vec![None; pack().sfx_sets.len()],
            audible_plays: vec![0; pack().clips.len()],
        }
    }

    /// Cuts off the line before it.
    pub fn say(&mut self, line: impl KeyOf<DialogId>) {
        self.say_ducking(line, 1.0);
    }

    /// Like `say`. Until the line ends, the music sinks to `music_share` of its volume.
    pub fn say_ducking(&mut self, line: impl KeyOf<DialogId>, music_share: f32) {
        let voice = Voice::new(PlayParams::plain(DialogId::of(line).clip(), 1.0));
        if self.start(DIALOG_SLOT, voice) {
            self.duck.head_for(music_share, DUCK_SECONDS);
        }
    }

    /// Cuts off the spoken line.
    pub fn stop_dialog(&mut self) {
        self.stop(DIALOG_SLOT);
    }

    /// How many sounds are playing, apart from those that are fading away.
    pub fn voices(&self) -> usize {
        let voices = self.voices.iter().flatten();
        voices.filter(|voice| !voice.ending).count()
    }

    /// How often `clip` has started at a volume above zero.
    pub fn audible_plays(&self, clip: &Clip) -> u32 {
        self.audible_plays[clip.index]
    }

    /// The next `tick` passes them on.
    pub(crate) fn set_levels(&mut self, volumes: Volumes, muted: bool) {
        self.volumes = volumes;
        self.muted = muted;
    }

    pub(crate) fn suspend(&mut self, suspended: bool) {
        if self.suspended != suspended {
            self.suspended = suspended;
            self.audio.suspend(suspended);
        }
    }

    /// Goes silent, and has `other` play through its back end. Its loops and music start again
    /// if it gets that back.
    #[cfg(feature = "online")]
    pub(crate) fn hand_device_to(&mut self, other: &mut Self) {
        for slot in (0..SLOTS).filter(|&slot| self.voices[slot].is_some()) {
            self.audio.stop(slot);
        }
        self.release_pieces();
        std::mem::swap(&mut self.audio, &mut other.audio);
        other.suspended = self.suspended;
        other.start_loops_again();
        other.playlist.forget_prepared();
    }

    pub(crate) fn poll_error(&mut self) -> Option<String> {
        self.audio.poll_error()
    }

    /// Ends what belongs to the scene that had `depth` scenes under it.
    pub(crate) fn end_scene(&mut self, depth: usize) {
        self.end_loops(depth);
        self.playlist.let_go(depth);
    }

    /// Says how many scenes, from the bottom, are out of sight.
    pub(crate) fn cover_scenes(&mut self, count: usize) {
        self.covered_scenes = count;
    }

    /// `dt` is real time, which goes on while the game is `paused`.
    pub(crate) fn tick(&mut self, dt: f32, paused: bool) {
        self.paused = paused;
        if self.audio.take_reopened() {
            self.start_loops_again();
            self.playlist.forget_prepared();
        }
        if self.voices[DIALOG_SLOT].is_none() && self.duck.target() < 1.0 {
            self.duck.head_for(1.0, DUCK_SECONDS);
        }
        self.duck.tick(dt);
        for slot in 0..SLOTS {
            self.tick_voice(slot, dt);
        }
        self.tick_music(dt);
    }
}
