//! Input without a device, for tests and `--drive`. It passes by the bindings and the dead zones.

use super::menu_queue::Press;
use super::seats::Station;
use super::{Holder, Input, Source, UiInput};
use crate::kernel::Actions;
use crate::pack::KeyOf;
use crate::rules::{ActionId, Tilt};
use macroquad::math::Vec2;

impl Input {
    /// Holds or lets go of an action without a device, for tests and `--drive`.
    pub fn set(&mut self, action: impl KeyOf<ActionId>, down: bool) {
        self.set_pull(ActionId::of(action), if down { 1.0 } else { 0.0 });
    }

    /// Makes the scripts speak for this player, counting from 0, who joins if need be.
    pub(crate) fn address(&mut self, player: usize) {
        self.addressed = player;
        self.seat_the_script();
    }

    pub(crate) fn set_pull(&mut self, action: ActionId, share: f32) {
        let player = self.seat_the_script();
        let source = Source::Script { player, action };
        self.players[player].scripted.pull(action, share);
        if share <= 0.0 {
            self.let_go(|own| own == source);
            return;
        }
        let pressed = self.hold(Holder {
            source,
            player: Some(player),
            actions: action.into(),
            ways: Actions::NONE,
        });
        self.tell_menus(UiInput {
            pressed,
            ..UiInput::default()
        });
    }

    /// `stick` is a place in `STICKS`.
    pub(crate) fn set_tilt(&mut self, stick: usize, tilt: Vec2) {
        let player = self.seat_the_script();
        self.players[player].scripted.tilts[stick] = Tilt::new(tilt);
        if player == 0 {
            self.aims_at_pointer[stick] = false;
        }
    }

    pub(crate) fn type_text(&mut self, text: &str) -> Result<(), String> {
        let room = self.menus.room();
        if text.chars().count() > room {
            return Err(format!("only {room} more characters can wait for a frame"));
        }
        for letter in text.chars() {
            self.menus.push(Press {
                typed: Some(letter),
                ..Press::default()
            });
        }
        Ok(())
    }

    /// The first player needs no seat, and so leaves it to a real device.
    fn seat_the_script(&mut self) -> usize {
        let player = self.addressed;
        if player > 0 && self.seats.station_of(player).is_none() {
            self.seats.take(player, Station::Script);
        }
        player
    }
}
