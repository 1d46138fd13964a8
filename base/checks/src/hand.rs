//! Works a menu with one device, as a player would.

use base_runtime::app::Harness;
use base_runtime::kernel::{Button, Control, Device, Key};
use base_runtime::pack::{KeyOf, Words, meta};
use base_runtime::rules::ActionId;
use base_runtime::services::input::Bindings;
use base_runtime::shell::front;
use macroquad::math::vec2;

const MOST_ROWS: usize = 40;

pub fn default_key(action: impl KeyOf<ActionId>) -> Key {
    match Bindings::default().primary(action, Device::Keyboard) {
        Some(Control::Key(key)) => key,
        _ => panic!("{} has no key", ActionId::of(action).spec().name),
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Hand {
    Keys,
    Pad,
    Mouse,
    Finger,
}

impl Hand {
    pub const ALL: [Self; 4] = [Self::Keys, Self::Pad, Self::Mouse, Self::Finger];

    /// Works the row labelled `label`: a slider goes to its far left, and anything else is pressed.
    pub fn work<'a>(self, game: &mut Harness, label: impl Into<Words<'a>>, slider: bool) {
        let label = label.into();
        match self {
            Self::Keys | Self::Pad => self.steer(game, label, slider),
            Self::Mouse | Self::Finger => self.point(game, label, slider),
        }
    }

    fn steer(self, game: &mut Harness, label: Words, slider: bool) {
        self.focus(game, label);
        if slider {
            for _ in 0..10 {
                self.stroke(game, Key::Left, Button::DpadLeft);
            }
        } else {
            self.stroke(game, Key::Enter, Button::South);
        }
    }

    fn focus(self, game: &mut Harness, label: Words) {
        let wanted = game.cx.i18n.string(label);
        for _ in 0..MOST_ROWS {
            let mut texts = game.texts().iter();
            if texts.any(|text| text.string == wanted && text.color == front().theme.text) {
                return;
            }
            self.stroke(game, Key::Down, Button::DpadDown);
        }
        panic!("{self:?} cannot reach {wanted:?}");
    }

    fn stroke(self, game: &mut Harness, key: Key, button: Button) {
        match self {
            Self::Pad => game.pad(button),
            _ => game.key(key),
        };
    }

    fn point(self, game: &mut Harness, label: Words, slider: bool) {
        let Some(row) = game.find(label) else {
            panic!("{:?} is not in sight", game.cx.i18n.string(label));
        };
        let mut at = row.center();
        if slider {
            at = vec2(meta().screen.x / 2.0, at.y);
        }
        match self {
            Self::Mouse => game.click(at),
            _ => game.touch(at),
        };
    }
}
