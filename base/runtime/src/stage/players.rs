//! What a scene does in the players' name: sending a command, and shaking their devices.

use super::Ctx;
use crate::kernel::Plain;
use crate::pack::KeyOf;
use crate::rules::{RumbleId, scheme};
use crate::typed::{Has, Keys, Program};

const SENDING: &str = "sending a command";

impl Ctx {
    /// Hands the rules a command at once, even while the clock is paused, and records it.
    /// It does nothing while a replay plays, as that has its own, or once the run is over.
    /// With no run in progress, it is reported as an error.
    pub fn command<G: Keys>(&mut self, command: G::Command)
    where
        Program: Has<G>,
    {
        match serde_json::to_value(Plain(&command)) {
            Ok(json) => self.send_command(json),
            Err(why) => self.telemetry.capture_error(why, SENDING),
        }
    }

    pub(crate) fn send_command(&mut self, command: serde_json::Value) {
        if let Err(why) = self.run.send(command, &mut self.events) {
            self.telemetry.capture_error(why, SENDING);
        }
    }

    /// Shakes every player's pad or phone, unless rumble is off in the settings.
    pub fn rumble(&mut self, rumble: impl KeyOf<RumbleId>) {
        for player in 0..scheme().players {
            self.rumble_player(player, rumble);
        }
    }

    /// Like `rumble`, for one player, counting from 0.
    pub fn rumble_player(&mut self, player: usize, rumble: impl KeyOf<RumbleId>) {
        let is_wanted = self.preferences.load().bindings.rumbles() && !self.run.plays_itself();
        if is_wanted {
            let spec = &scheme().rumbles[RumbleId::of(rumble).index()];
            self.input.shake(player, spec);
        }
    }
}
