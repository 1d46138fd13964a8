//! Keys go by their place on a US keyboard. This names them as the player's own keyboard does.

use crate::kernel::Key;

/// The caps that every font can draw. Keyboards in other scripts have the US letters too.
const DRAWABLE: &str = "!\"#$%&'()*+,-./:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`ÀÄÅÆÇÈÉÌÑÒÖØÙÜß";

/// `own_cap` is given a US cap, and tells what the player has in its place. Digits keep their
/// names, though some layouts need Shift for them.
pub(super) fn cap(key: Key, own_cap: impl FnOnce(u8) -> Option<char>) -> &'static str {
    let us_cap = key.cap();
    let own = match us_cap.as_bytes() {
        &[letter] if !letter.is_ascii_digit() => own_cap(letter),
        _ => None,
    };
    let drawable = DRAWABLE.char_indices().find(|&(_, cap)| Some(cap) == own);
    drawable.map_or(us_cap, |(at, cap)| &DRAWABLE[at..at + cap.len_utf8()])
}
