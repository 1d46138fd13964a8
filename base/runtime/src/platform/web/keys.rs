//! Keys in a browser, which names them by their place on a US keyboard.

use super::page;
use crate::kernel::Key;
use crate::platform::caps;
use sapp_jsutils::JsObject;

/// Ctrl+W closes the tab, whatever the page does.
pub const CAN_BIND_CONTROL: bool = false;

/// The keys that a browser has uses for, with its names for them.
#[rustfmt::skip]
const CONTESTED: [(Key, &str); 19] = [
    (Key::Tab, "Tab"),
    (Key::F1, "F1"), (Key::F2, "F2"), (Key::F3, "F3"), (Key::F4, "F4"),
    (Key::F5, "F5"), (Key::F6, "F6"), (Key::F7, "F7"), (Key::F8, "F8"),
    (Key::F9, "F9"), (Key::F10, "F10"), (Key::F11, "F11"), (Key::F12, "F12"),
    (Key::LeftShift, "ShiftLeft"), (Key::RightShift, "ShiftRight"),
    (Key::LeftControl, "ControlLeft"), (Key::RightControl, "ControlRight"),
    (Key::LeftAlt, "AltLeft"), (Key::RightAlt, "AltRight"),
];

pub fn claim_keys(is_needed: impl Fn(Key) -> bool) {
    for (key, name) in CONTESTED {
        page::page_claim_key(JsObject::string(name), is_needed(key));
    }
}

pub fn key_cap(key: Key) -> &'static str {
    caps::cap(key, |us_cap| {
        char::from_u32(page::page_key_cap(us_cap.into()))
    })
}
