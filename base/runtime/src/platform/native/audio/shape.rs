//! What tells one sound in memory from another.

use crate::pack::Clip;
use crate::platform::PlayParams;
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

    pub fn is_music(&self) -> bool {
        self.clip.looped
    }

    pub fn is_dialog(&self) -> bool {
        self.clip.source.starts_with("dialog/")
    }

    fn key(&self) -> (&str, Option<&str>, bool, [u32; 3]) {
        let intro = self.intro.map(|clip| clip.file);
        let numbers = [self.pitch, self.sides[0], self.sides[1]].map(f32::to_bits);
        (self.clip.file, intro, self.looped, numbers)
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
