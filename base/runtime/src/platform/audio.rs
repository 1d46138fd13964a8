//! What the sound service asks of a back end.

use crate::pack::Clip;

pub(crate) const LOWEST_PITCH: f32 = 0.25;
pub(crate) const HIGHEST_PITCH: f32 = 4.0;

/// A sound back end. `Options::audio` takes one.
#[allow(unused_variables, reason = "the defaults name what a back end may use")]
pub trait Audio {
    /// Starts a sound in a voice slot (0..32), replacing what was there.
    /// False if it cannot sound yet: it is still loading, or there is no device.
    fn play(&mut self, slot: usize, params: &PlayParams) -> bool;
    /// Changes the volume, 0..1, of what plays in a slot. A fade calls it every frame.
    fn set_volume(&mut self, slot: usize, volume: f32);
    /// Silences a slot.
    fn stop(&mut self, slot: usize);
    /// Silences everything while the game is in the background, and restores it.
    fn suspend(&mut self, suspended: bool);
    /// Called each frame until it answers `None`: finishes loading, and gives each failure once.
    fn poll_error(&mut self) -> Option<String>;

    /// Changes the speed, 0.25..4, of the loop in a slot. It may be called every frame.
    fn set_pitch(&mut self, slot: usize, pitch: f32) {}

    /// This music is wanted, now or soon. A back end that needs no time to load it does nothing.
    fn prepare_music(&mut self, music: &PlayParams) {}

    /// True while `prepare_music` is at work. The piece before it plays on meanwhile.
    fn is_preparing(&self, music: &PlayParams) -> bool {
        false
    }

    /// Undoes `prepare_music`. No slot is playing it.
    fn release_music(&mut self, music: &PlayParams) {}

    /// True, once, after a device has been opened anew. Music and loops have to start again.
    fn take_reopened(&mut self) -> bool {
        false
    }
}

/// A clip, and how it is played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayParams {
    /// What is played.
    pub clip: &'static Clip,
    /// Played once before `clip`, with no gap.
    pub intro: Option<&'static Clip>,
    /// True for music and looping effects.
    pub looped: bool,
    /// From 0 to 1, with the player's volumes applied.
    pub volume: f32,
    /// The speed, from 0.25 to 4, with any spread applied.
    pub pitch: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl PlayParams {
    /// A clip as it was recorded.
    pub fn plain(clip: &'static Clip, volume: f32) -> Self {
        Self {
            clip,
            intro: None,
            looped: clip.looped,
            volume,
            pitch: 1.0,
            pan: 0.0,
        }
    }

    /// The pitch, and the gains of the left and the right, each brought into its range. A pan only
    /// turns the far side down, so that the middle sounds as recorded and a side never clips.
    pub fn pitch_and_sides(&self) -> (f32, [f32; 2]) {
        let pitch = within(self.pitch, LOWEST_PITCH, HIGHEST_PITCH);
        let left = 1.0 - within(self.pan, 0.0, 1.0);
        let right = 1.0 - within(-self.pan, 0.0, 1.0);
        (pitch, [left, right])
    }

    /// Whether both have the same clip and the same intro.
    pub fn has_same_clips(&self, other: &Self) -> bool {
        let files = |params: &Self| (params.clip.file, params.intro.map(|clip| clip.file));
        files(self) == files(other)
    }
}

/// `value` kept from `low` to `high`. Unlike with `clamp`, NaN becomes `low`.
pub(crate) const fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}
