//! How an effect is to be played.

use crate::kernel::Rng;
use crate::pack::SfxId;
use crate::platform::{HIGHEST_PITCH, LOWEST_PITCH, PlayParams, within};

/// An effect's volume, pitch, pan and priority. A value out of range is brought into it.
///
/// ```
/// use game::prelude::scenes::*;
///
/// const FOOTSTEP: Voicing = Voicing::new().volume(0.4).spread(0.05);
///
/// fn step_at(cx: &mut Ctx, x: f32) {
///     cx.sound.play_with(Sfx::UiMove, FOOTSTEP.pan(2.0 * x / SCREEN.x - 1.0));
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voicing {
    pub(super) volume: f32,
    pub(super) pitch: f32,
    spread: f32,
    pub(super) pan: f32,
    pub(super) priority: i8,
}

impl Voicing {
    /// As it was recorded.
    pub const fn new() -> Self {
        Self {
            volume: 1.0,
            pitch: 1.0,
            spread: 0.0,
            pan: 0.0,
            priority: 0,
        }
    }

    /// From 0 to 1, on top of the player's volumes.
    pub const fn volume(mut self, volume: f32) -> Self {
        self.volume = within(volume, 0.0, 1.0);
        self
    }

    /// The speed, from 0.25 to 4: 2 is an octave up and half as long.
    pub const fn pitch(mut self, pitch: f32) -> Self {
        if !pitch.is_nan() {
            self.pitch = within(pitch, LOWEST_PITCH, HIGHEST_PITCH);
        }
        self
    }

    /// Moves each play's pitch up or down at random by up to this share: 0.06 is a semitone.
    pub const fn spread(mut self, share: f32) -> Self {
        self.spread = within(share, 0.0, 1.0);
        self
    }

    /// From -1, only the left, to 1, only the right.
    pub const fn pan(mut self, pan: f32) -> Self {
        if !pan.is_nan() {
            self.pan = within(pan, -1.0, 1.0);
        }
        self
    }

    /// An effect is never cut off for one of a lower priority. The usual is 0.
    pub const fn priority(mut self, priority: i8) -> Self {
        self.priority = priority;
        self
    }

    pub(super) fn render(self, sfx: SfxId, rng: &mut Rng) -> PlayParams {
        let pitch = self.pitch * (1.0 + rng.between(-self.spread, self.spread));
        PlayParams {
            pitch: within(pitch, LOWEST_PITCH, HIGHEST_PITCH),
            pan: self.pan,
            ..PlayParams::plain(sfx.clip(), self.volume)
        }
    }
}

impl Default for Voicing {
    fn default() -> Self {
        Self::new()
    }
}
