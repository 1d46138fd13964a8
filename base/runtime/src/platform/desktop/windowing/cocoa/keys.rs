//! What a key types in the player's layout. miniquad goes round the text system, which is what
//! puts a dead key's accent on the next letter.

use crate::kernel::Key;
use macroquad::miniquad::KeyMods;
use std::cell::Cell;
use std::ffi::c_void;

/// The US cap of each key that types, at the index of its virtual key code.
const KEY_CODES: &[u8] = b"ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";

const SPACE: u16 = 49;

type Reference = *const c_void;

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: Reference) -> *const u8;
    fn CFRelease(object: Reference);
}

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Reference;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> Reference;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> Reference;
    fn TISGetInputSourceProperty(source: Reference, property: Reference) -> Reference;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: &mut u32,
        room: usize,
        length: &mut usize,
        text: *mut u16,
    ) -> i32;
}

thread_local! {
    /// The system's number for the accent that is waiting, or zero.
    static ACCENT: Cell<u32> = const { Cell::new(0) };
    /// miniquad is about to report the letter of a key that has been typed with its accent.
    static IS_TYPED: Cell<bool> = const { Cell::new(false) };
}

pub fn typed_at(us_cap: u8) -> Option<char> {
    let key_code = code_at(us_cap)?;
    let source = unsafe { TISCopyCurrentASCIICapableKeyboardLayoutInputSource() };
    translate(source, key_code, KeyMods::default(), None)
}

pub fn compose_key(key: Option<Key>, held: KeyMods) -> Option<char> {
    IS_TYPED.set(false);
    let key = key?;
    if matches!(
        key,
        Key::LeftShift | Key::RightShift | Key::LeftAlt | Key::RightAlt
    ) {
        return None;
    }
    let mut accent = ACCENT.take();
    let was_waiting = accent != 0;
    let key_code = match key.cap().as_bytes() {
        _ if held.ctrl || held.logo => return None,
        _ if key == Key::Space => SPACE,
        &[us_cap] => code_at(us_cap)?,
        _ => return None,
    };
    let source = unsafe { TISCopyCurrentKeyboardLayoutInputSource() };
    let letter = translate(source, key_code, held, Some(&mut accent));
    if letter.is_none() {
        ACCENT.set(accent);
    }
    IS_TYPED.set(was_waiting);
    letter.filter(|_| was_waiting)
}

pub fn compose_letter(letter: char) -> Option<char> {
    if IS_TYPED.take() { None } else { Some(letter) }
}

fn code_at(us_cap: u8) -> Option<u16> {
    let index = KEY_CODES.iter().position(|&cap| cap == us_cap)?;
    Some(index as u16)
}

/// The last character that the key types. With no `accent` to keep, a dead key types its own.
/// It releases `source`.
fn translate(
    source: Reference,
    key_code: u16,
    held: KeyMods,
    accent: Option<&mut u32>,
) -> Option<char> {
    const KEY_DOWN: u16 = 0;
    const FOR_DISPLAY: u16 = 3;
    const NO_DEAD_KEYS: u32 = 1;
    const SHIFT: u32 = 2;
    const OPTION: u32 = 8;

    if source.is_null() {
        return None;
    }
    let (action, options, accent) = match accent {
        Some(accent) => (KEY_DOWN, 0, accent),
        None => (FOR_DISPLAY, NO_DEAD_KEYS, &mut 0),
    };
    let modifiers = u32::from(held.shift) * SHIFT + u32::from(held.alt) * OPTION;
    let mut text = [0; 4];
    let mut length = 0;
    // SAFETY: the layout belongs to the source, which is released last.
    unsafe {
        let layout = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        if !layout.is_null() {
            UCKeyTranslate(
                CFDataGetBytePtr(layout),
                key_code,
                action,
                modifiers,
                LMGetKbdType().into(),
                options,
                accent,
                text.len(),
                &mut length,
                text.as_mut_ptr(),
            );
        }
        CFRelease(source);
    }
    let &last = text.get(..length)?.last()?;
    char::from_u32(last.into())
}
