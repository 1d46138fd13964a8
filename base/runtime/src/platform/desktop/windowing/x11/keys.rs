//! The keys that type, by their place. miniquad goes by their letter, so in a Russian layout it
//! knows none of them, and in a French one WASD is scattered.

use super::super::SCAN_CODES;
use super::connection::Connection;
use crate::kernel::{Key, with_keys};

/// An X key code is a scan code plus this.
const FIRST_CODE: usize = 8;

macro_rules! find_keys {
    ($($key:ident $cap:literal)*) => {
        fn with_cap(cap: u8) -> Option<Key> {
            [$(Key::$key),*].into_iter().find(|key| key.cap().as_bytes() == [cap])
        }
    };
}
with_keys!(find_keys);

pub fn varies_by_layout(key: Key) -> bool {
    key.cap().len() == 1
}

/// `None` for the other keys, which miniquad names as the player may have remapped them.
pub fn at(keycode: u32) -> Option<Key> {
    let scan_code = (keycode as usize).checked_sub(FIRST_CODE)?;
    with_cap(*SCAN_CODES.get(scan_code)?)
}

pub fn typed_at(server: &Connection, us_cap: u8) -> Option<char> {
    let scan_code = SCAN_CODES.iter().position(|&cap| cap == us_cap)?;
    match server.keysym((scan_code + FIRST_CODE) as u8) {
        // Keysyms begin as Latin-1 does.
        letter @ 0x21..=0xff => Some(char::from(letter as u8)),
        // Dead keys, which put their accent on the next letter.
        0xfe50 => Some('`'),
        0xfe52 => Some('^'),
        _ => None,
    }
}
