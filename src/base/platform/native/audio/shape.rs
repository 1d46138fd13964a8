//! What tells one sound in memory from another.

use super::convert::{Pcm, Result};
use crate::keys::Clip;
use crate::platform::Rendition;
use std::hash::{Hash, Hasher};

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
    /// The clips of `rendition` as they were recorded.
    pub fn recorded(rendition: &Rendition) -> Self {
        Self {
            clip: rendition.clip,
            intro: rendition.intro,
            looped: rendition.clip.looped,
            pitch: 1.0,
            sides: [1.0; 2],
        }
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
