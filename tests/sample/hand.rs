//! Works a menu with one device, as a player would.

use game::app::Harness;
use game::gfx::SCREEN;
use game::kernel::{Button, Control, Device, Key};
use game::keys::Text;
use game::logic::Action;
use game::services::input::Bindings;
use game::shell::theme;
use macroquad::math::vec2;

const MOST_ROWS: usize = 40;

pub fn default_key(action: Action) -> Key {
    match Bindings::default().primary(action, Device::Keyboard) {
        Some(Control::Key(key)) => key,
        _ => panic!("{action:?} has no key"),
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
    pub fn work(self, game: &mut Harness, label: Text, slider: bool) {
        match self {
            Self::Keys | Self::Pad => self.steer(game, label, slider),
            Self::Mouse | Self::Finger => self.point(game, label, slider),
        }
    }

    fn steer(self, game: &mut Harness, label: Text, slider: bool) {
        self.focus(game, label);
        if slider {
            for _ in 0..10 {
                self.stroke(game, Key::Left, Button::DpadLeft);
            }
        } else {
            self.stroke(game, Key::Enter, Button::South);
        }
    }

    fn focus(self, game: &mut Harness, label: Text) {
        let wanted = game.cx.i18n.string(label);
        for _ in 0..MOST_ROWS {
            let mut texts = game.texts().iter();
            if texts.any(|text| text.string == wanted && text.color == theme::TEXT) {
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

    fn point(self, game: &mut Harness, label: Text, slider: bool) {
        let Some(row) = game.find(label) else {
            panic!("{label:?} is not in sight");
        };
        let mut at = row.center();
        if slider {
            at = vec2(SCREEN.x / 2.0, at.y);
        }
        match self {
            Self::Mouse => game.click(at),
            _ => game.touch(at),
        };
    }
}
