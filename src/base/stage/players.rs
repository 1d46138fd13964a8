//! What a scene does in the players' name: sending a command, and shaking their devices.

use super::Ctx;
use crate::contract::{Command, PLAYERS, RUMBLES, Rumble};

impl Ctx {
    /// Hands the rules a command at once, even while the clock is paused, and records it.
    /// It does nothing while a replay plays, as that has its own, or once the run is over.
    /// With no run in progress, it is reported as an error.
    pub fn command(&mut self, command: Command) {
        if let Err(why) = self.run.send(&command, &mut self.events) {
            self.telemetry.capture_error(why, "sending a command");
        }
    }

    /// Shakes every player's pad or phone, unless rumble is off in the settings.
    pub fn rumble(&mut self, rumble: Rumble) {
        for player in 0..PLAYERS {
            self.rumble_player(player, rumble);
        }
    }

    /// Like `rumble`, for one player, counting from 0.
    pub fn rumble_player(&mut self, player: usize, rumble: Rumble) {
        let is_wanted = self.preferences.load().bindings.rumbles() && !self.run.plays_itself();
        if is_wanted && let Some(spec) = RUMBLES.get(rumble as usize) {
            self.input.shake(player, spec);
        }
    }
}
