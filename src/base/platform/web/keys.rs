//! Keys in a browser, which names them by their place on a US keyboard.

use super::page;
use crate::kernel::Key;

/// Ctrl+W closes the tab, whatever the page does.
pub const CAN_BIND_CONTROL: bool = false;

/// The caps that every font can draw. Keyboards in other scripts have the US letters too.
const CAPS: &str = "!\"#$%&'()*+,-./:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`ÀÄÅÆÇÈÉÌÑÒÖØÙÜß";

pub fn guard_against_shortcuts(plays_with_control: bool) {
    page::page_guard_the_tab(plays_with_control);
}

/// Digits keep their names, though some layouts need Shift for them.
pub fn key_cap(key: Key) -> &'static str {
    let us_cap = key.cap();
    let own = match us_cap.as_bytes() {
        &[letter] if !letter.is_ascii_digit() => char::from_u32(page::page_key_cap(letter.into())),
        _ => None,
    };
    let drawable = CAPS.char_indices().find(|&(_, cap)| Some(cap) == own);
    drawable.map_or(us_cap, |(at, cap)| &CAPS[at..at + cap.len_utf8()])
}
