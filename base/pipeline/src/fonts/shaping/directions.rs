//! Which way each character is read.

use unicode_bidi::{BidiClass, BidiDataSource, HardcodedBidiData, bidi_class};

/// The name of its variant of the runtime's `Direction`.
pub fn direction_of(c: char) -> &'static str {
    if let Some(bracket) = HardcodedBidiData.bidi_matched_opening_bracket(c) {
        return if bracket.is_open {
            "OpeningBracket"
        } else {
            "ClosingBracket"
        };
    }
    match bidi_class(c) {
        BidiClass::L => "Left",
        BidiClass::R => "Right",
        BidiClass::AL => "ArabicLetter",
        BidiClass::EN => "EuropeanNumber",
        BidiClass::AN => "ArabicNumber",
        BidiClass::ES => "EuropeanSeparator",
        BidiClass::ET => "EuropeanTerminator",
        BidiClass::CS => "CommonSeparator",
        // What the algorithm would remove may as well go with the letter before it.
        BidiClass::NSM | BidiClass::BN => "NonspacingMark",
        BidiClass::LRI | BidiClass::LRE => "LeftIsolate",
        BidiClass::RLI | BidiClass::RLE => "RightIsolate",
        BidiClass::FSI => "FirstStrongIsolate",
        BidiClass::PDI | BidiClass::PDF => "PopIsolate",
        _ => "Neutral",
    }
}

/// What it is drawn as among right-to-left text, if that is another character.
pub fn mirror_of(c: char) -> Option<char> {
    unicode_bidi_mirroring::get_mirrored(c)
}
