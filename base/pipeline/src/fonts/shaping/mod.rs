//! All that needs the `shaping` feature: HarfBuzz's shaper, Unicode's directions, and the
//! dictionaries of the languages that have no spaces.

#[cfg(feature = "shaping")]
mod directions;
#[cfg(feature = "shaping")]
mod shaper;

#[cfg(not(feature = "shaping"))]
pub use turned_off::*;
#[cfg(feature = "shaping")]
pub use {
    directions::{direction_of, mirror_of},
    shaper::shape_all,
};

use serde::{Deserialize, Serialize};

/// Words of one script that one font draws, with the spaces and punctuation among them.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Phrase<'a> {
    pub whole: &'a str,
    /// Each word, and each character between two.
    pub pieces: Vec<&'a str>,
}

/// The glyphs for one letter with its marks, or for a ligature. Lengths are in ems.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Cluster {
    pub letters: usize,
    pub advance: f32,
    /// A word begins with it, in a script that has no spaces.
    pub begins_a_word: bool,
    /// Each one's number in the font, and its place: rightwards and downwards from the left end.
    pub glyphs: Vec<(u16, [f32; 2])>,
}

/// The build has named the feature by the time that it would need any of these.
#[cfg(not(feature = "shaping"))]
mod turned_off {
    use super::{Cluster, Phrase};
    use std::collections::{BTreeMap, BTreeSet};

    pub fn direction_of(_: char) -> &'static str {
        "Left"
    }

    pub fn mirror_of(_: char) -> Option<char> {
        None
    }

    pub fn shape_all(_: Vec<u8>, _: &BTreeSet<&Phrase>) -> Option<BTreeMap<String, Vec<Cluster>>> {
        None
    }
}
