//! Dead keys and the Compose key, which miniquad passes over. The sequences are the system's own.

use std::ffi::CString;
use std::ptr::NonNull;
use xkbcommon_dl::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_status::*;
use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_FLAGS;
use xkbcommon_dl::{self as xkb, keysyms, xkb_compose_state};
use xkeysym::Keysym;

/// Nearly every locale's sequences are this one's, and they are there with no locale installed.
const USUAL_LOCALE: &str = "en_US.UTF-8";

#[derive(Default)]
pub struct Composer {
    /// Read at the first dead key, as most players have none. It is never freed.
    state: Option<NonNull<xkb_compose_state>>,
}

impl Composer {
    /// Call it for each key that goes down. Two dead keys together may type something.
    pub fn key(&mut self, keysym: u32) -> Option<char> {
        let is_dead = (keysyms::dead_grave..=keysyms::dead_greek).contains(&keysym);
        if !is_dead && keysym != keysyms::Multi_key {
            return None;
        }
        if self.state.is_none() {
            let own = std::env::var("LANG")
                .ok()
                .filter(|name| name.ends_with("UTF-8"));
            self.state = own.as_deref().and_then(load).or_else(|| load(USUAL_LOCALE));
        }
        self.feed(keysym, None)
    }

    /// `None` in the middle of a sequence. A letter that fits no sequence is typed as it is.
    pub fn letter(&mut self, letter: char) -> Option<char> {
        self.feed(Keysym::from_char(letter).raw(), Some(letter))
    }

    fn feed(&mut self, keysym: u32, plain: Option<char>) -> Option<char> {
        let Some(state) = self.state.map(NonNull::as_ptr) else {
            return plain;
        };
        let library = xkb::xkbcommon_compose_handle();
        let mut text = [0u8; 16];
        // SAFETY: the state is the library's own, and the text has the length that is given.
        let status = unsafe {
            (library.xkb_compose_state_feed)(state, keysym);
            (library.xkb_compose_state_get_utf8)(state, text.as_mut_ptr().cast(), text.len());
            (library.xkb_compose_state_get_status)(state)
        };
        match status {
            XKB_COMPOSE_COMPOSING => None,
            XKB_COMPOSE_COMPOSED => String::from_utf8_lossy(&text).chars().next(),
            XKB_COMPOSE_NOTHING | XKB_COMPOSE_CANCELLED => plain,
        }
    }
}

fn load(locale: &str) -> Option<NonNull<xkb_compose_state>> {
    let common = xkb::xkbcommon_option()?;
    let library = xkb::xkbcommon_compose_option()?;
    let locale = CString::new(locale).ok()?;
    // SAFETY: each pointer is checked before it is handed back, and the name outlives the call.
    unsafe {
        let context = NonNull::new((common.xkb_context_new)(XKB_CONTEXT_NO_FLAGS))?;
        let table = NonNull::new((library.xkb_compose_table_new_from_locale)(
            context.as_ptr(),
            locale.as_ptr(),
            XKB_COMPOSE_COMPILE_NO_FLAGS,
        ))?;
        NonNull::new((library.xkb_compose_state_new)(
            table.as_ptr(),
            XKB_COMPOSE_STATE_NO_FLAGS,
        ))
    }
}
