//! F11 and Alt+Enter, which toggle fullscreen on a desktop unless the game plays with F11 or Alt.

use crate::kernel::Key;
use crate::platform::{self, Event};
use crate::stage::Ctx;

#[derive(Default)]
pub(super) struct Shortcuts {
    alt: Option<Key>,
    /// It is kept from the game until it comes up, so that its repeats do nothing.
    toggling: Option<Key>,
}

impl Shortcuts {
    /// True if `event` is part of a shortcut, and so not for the game.
    pub fn take(&mut self, event: &Event, cx: &mut Ctx) -> bool {
        match *event {
            _ if !platform::IS_DESKTOP => false,
            Event::Key { key, down: true } => self.press(key, cx),
            Event::Key { key, down: false } => {
                self.alt.take_if(|alt| *alt == key);
                self.toggling.take_if(|toggling| *toggling == key);
                false
            }
            // Keys that come up elsewhere are never heard of.
            Event::Focus(false) => {
                *self = Self::default();
                false
            }
            _ => false,
        }
    }

    fn press(&mut self, key: Key, cx: &mut Ctx) -> bool {
        if self.toggling == Some(key) {
            return true;
        }
        let is_free = |key| !cx.preferences.load().bindings.plays_with(key);
        let toggles = match key {
            Key::F11 => is_free(key),
            Key::Enter | Key::KpEnter => self.alt.is_some_and(is_free),
            Key::LeftAlt | Key::RightAlt => {
                self.alt = Some(key);
                false
            }
            _ => false,
        };
        if toggles {
            self.toggling = Some(key);
            let preferences = cx.preferences.edit();
            preferences.fullscreen = !preferences.fullscreen;
        }
        toggles
    }
}
