//! What Unicode says of each of the game's characters: where lines may break, and which way it is read.

use super::{has_markup, pack};

/// Where Chinese, Japanese and Korean begin.
pub(super) const FIRST_WIDE: char = '\u{2e80}';

/// The characters that every font can draw. The tables after the first are in its order.
#[derive(Clone, Copy)]
pub struct Letters {
    /// Sorted.
    pub characters: &'static [char],
    /// Characters of one class let a line break in the same places.
    pub break_classes: &'static [u8],
    /// For each class, a bit for each class that may begin a line after it: straight after it, and
    /// after a space.
    pub breaks: &'static [[u64; 2]],
    /// It is empty in a game whose text needs no shaping and is all read from the left.
    pub directions: &'static [Direction],
    /// Whether its picture depends on the letters around it. It is empty when `directions` is.
    pub need_shaping: &'static [bool],
    /// Each character that faces the other way among right-to-left text, and the one that it becomes.
    pub mirrors: &'static [(char, char)],
}

/// A character's class in Unicode's bidirectional algorithm.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "Unicode's annex 9 explains each")]
pub enum Direction {
    Left,
    Right,
    ArabicLetter,
    EuropeanNumber,
    ArabicNumber,
    EuropeanSeparator,
    EuropeanTerminator,
    CommonSeparator,
    NonspacingMark,
    Neutral,
    OpeningBracket,
    ClosingBracket,
    LeftIsolate,
    RightIsolate,
    FirstStrongIsolate,
    PopIsolate,
}

/// It is a constant in a release build, which so leaves out the code that orders and shapes.
#[inline(always)]
pub(crate) fn has_scripts() -> bool {
    !pack().letters.directions.is_empty()
}

#[inline(always)]
pub(super) fn has_wide_letters() -> bool {
    matches!(pack().letters.characters, [.., FIRST_WIDE..=char::MAX])
}

/// Whether anything in a text can be taller than its font's line.
#[inline(always)]
pub(crate) fn lines_may_grow() -> bool {
    has_markup() || has_scripts() || has_wide_letters()
}

pub(super) fn place(letter: char) -> Option<usize> {
    pack().letters.characters.binary_search(&letter).ok()
}

/// Whether Unicode lets a line break between two characters.
pub(crate) fn may_break(before: char, after: char, has_a_space: bool) -> bool {
    let class = |letter| match place(letter) {
        Some(place) => pack().letters.break_classes[place],
        // That of the alphabets.
        None => 0,
    };
    let allowed = pack().letters.breaks[usize::from(class(before))];
    allowed[usize::from(has_a_space)] >> class(after) & 1 == 1
}

/// Whether it comes out right in text that the build has not seen.
pub(crate) fn can_be_typed(letter: char) -> bool {
    place(letter).is_some_and(|place| !has_scripts() || !pack().letters.need_shaping[place])
}

pub(crate) fn direction_of(letter: char) -> Direction {
    place(letter).map_or(Direction::Left, |place| pack().letters.directions[place])
}

pub(crate) fn mirror_of(letter: char) -> Option<char> {
    let mut mirrors = pack().letters.mirrors.iter();
    mirrors.find(|pair| pair.0 == letter).map(|pair| pair.1)
}
