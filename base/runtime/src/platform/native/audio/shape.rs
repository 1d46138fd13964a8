//! What tells one sound in memory from another.

use super::convert::{Pcm, Result};
use super::pitch;
use crate::pack::Clip;
use crate::platform::PlayParams;
use std::hash::{Hash, Hasher};

/// Pitches and pans are rounded, too finely to hear, so that a copy can serve again.
const PITCHES_AN_OCTAVE: f32 = 240.0;
const PANS_A_SIDE: f32 = 20.0;

/// A clip, and all that is worked into its samples before a mixer gets them.
#[derive(Clone, Copy)]
pub struct Shape {
    pub clip: &'static Clip,
    pub intro: Option<&'static Clip>,
    pub looped: bool,
    pub pitch: f32,
    /// The gains of the left and the right.
    pub sides: [f32; 2],
}

impl Shape {
    /// The clips of `params` as they were recorded.
    pub fn recorded(params: &PlayParams) -> Self {
        Self {
            clip: params.clip,
            intro: params.intro,
            looped: params.clip.looped,
            pitch: 1.0,
            sides: [1.0; 2],
        }
    }

    /// With its pitch and pan too, for a mixer that has only a volume.
    pub fn as_heard(params: &PlayParams) -> Self {
        let round = |value: f32, steps: f32| (value * steps).round() / steps;
        let (pitch, sides) = params.pitch_and_sides();
        Self {
            looped: params.looped,
            pitch: round(pitch.log2(), PITCHES_AN_OCTAVE).exp2(),
            sides: sides.map(|gain| round(gain, PANS_A_SIDE)),
            ..Self::recorded(params)
        }
    }

    /// Like `decode`, with the pitch and the sides worked into the clip.
    pub fn render(&self, rest: &dyn Fn()) -> Result<(Option<Pcm>, Pcm)> {
        let (intro, mut clip) = if self.pitch == 1.0 {
            self.decode(rest)?
        } else {
            (None, self.at_its_pitch(rest)?)
        };
        if self.sides != [1.0; 2] {
            clip = clip.into_stereo();
            for [left, right] in clip.samples.as_chunks_mut().0 {
                *left *= self.sides[0];
                *right *= self.sides[1];
            }
        }
        Ok((intro, clip))
    }

    /// The intro and the clip, at the mixer's rate. It leaves the pitch and the sides alone.
    pub fn decode(&self, rest: &dyn Fn()) -> Result<(Option<Pcm>, Pcm)> {
        let clip = Pcm::decode(self.clip.bytes, rest)?;
        if !self.looped {
            return Ok((None, clip.for_one_play()?));
        }
        let Some(intro) = self.intro else {
            return Ok((None, clip.for_a_loop()?));
        };
        let clip = clip.into_stereo();
        let intro = Pcm::decode(intro.bytes, rest)?.into_stereo();
        Ok((Some(intro.leading_into(&clip)?), clip.for_a_loop()?))
    }

    fn at_its_pitch(&self, rest: &dyn Fn()) -> Result<Pcm> {
        let mut pcm = Pcm::decode(self.clip.bytes, rest)?;
        // The better filter does what it can, but it would leave a seam in a loop.
        if !self.looped && pcm.length() >= 1.0 {
            pcm = pcm.for_one_play()?;
        }
        Ok(pitch::shift(&pcm, self.pitch, self.looped))
    }

    fn key(&self) -> (&str, Option<&str>, bool, [u32; 3]) {
        let intro = self.intro.map(|clip| clip.source);
        let numbers = [self.pitch, self.sides[0], self.sides[1]].map(f32::to_bits);
        (self.clip.source, intro, self.looped, numbers)
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}
