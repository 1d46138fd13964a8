//! How far each stick is tilted and each trigger pulled, from all that feeds them.

use super::seats::Station;
use super::{Bindings, Input, Target};
use crate::kernel::{Actions, Button, Control, Feed, Viewport};
use crate::rules::{PlayerHeld, Tilt, scheme};
use macroquad::math::{Vec2, vec2};

/// A worn stick rests this far from its middle.
const DEAD_ZONE: f32 = 0.2;
/// Not every stick quite reaches its rim.
const FULL_TILT: f32 = 0.95;
const TRIGGER_DEAD_ZONE: f32 = 0.05;

/// How far one of a pad's analog buttons is pushed, from 0 to 1.
pub(super) struct Level {
    pub pad: usize,
    pub button: Button,
    pub share: f32,
}

impl Input {
    pub(super) fn set_level(&mut self, pad: usize, button: Button, share: f32) {
        if scheme().sticks.is_empty() && scheme().analog.is_empty() {
            return;
        }
        self.levels
            .retain(|level| (level.pad, level.button) != (pad, button));
        if share > 0.0 {
            let share = share.min(1.0);
            self.levels.push(Level { pad, button, share });
        }
    }

    /// Fills in a player's sticks and triggers for one step.
    pub(super) fn read_analog(
        &mut self,
        player: usize,
        held: &mut PlayerHeld,
        bindings: &Bindings,
        viewport: Viewport,
    ) {
        let (ways, _) = self.players[player].ways.take();
        let has_the_pointer = self.pointing_player() == Some(player);
        for (stick, tilt) in held.tilts[..scheme().sticks.len()].iter_mut().enumerate() {
            let by_controls = self.tilt_by_controls(player, stick, ways, bindings);
            let by_device = match self.thumbs.tilt(stick, viewport) {
                Some(by_thumb) if has_the_pointer => by_thumb,
                _ => by_controls,
            };
            *tilt = match self.players[player].scripted.tilts[stick] {
                scripted if scripted != Tilt::default() => scripted,
                _ => Tilt::new(past_dead_zone(by_device)),
            };
            if has_the_pointer && *tilt != Tilt::default() {
                self.aims_at_pointer[stick] = false;
            } else if has_the_pointer && self.aims_at_pointer[stick] {
                *tilt = Tilt::AT_POINTER;
            }
        }

        held.pulls = self.players[player].scripted.pulls;
        for &action in scheme().analog {
            let share = self.level(player, Target::Action(action), bindings);
            if share > TRIGGER_DEAD_ZONE {
                held.pull(action, share);
            }
        }
    }

    /// The pointer takes over the sticks that it feeds, or lets them go.
    pub(super) fn aim_at_pointer(&mut self, aims: bool) {
        for (own, stick) in self.aims_at_pointer.iter_mut().zip(scheme().sticks) {
            *own = aims && stick.feeds.contains(&Feed::Pointer);
        }
    }

    /// Before anyone has joined, the mouse is the first player's.
    fn pointing_player(&self) -> Option<usize> {
        match self.seats.player_at(Station::POINTING) {
            None if matches!(self.seats.station_of(0), None | Some(Station::Script)) => Some(0),
            seated => seated,
        }
    }

    /// `ways` are those that a key or a plain button holds.
    fn tilt_by_controls(
        &self,
        player: usize,
        stick: usize,
        ways: Actions,
        bindings: &Bindings,
    ) -> Vec2 {
        let [up, left, down, right] = std::array::from_fn(|way| {
            let target = Target::Way { stick, way };
            if ways.has(Actions(1 << target.index())) {
                1.0
            } else {
                self.level(player, target, bindings)
            }
        });
        vec2(right - left, down - up)
    }

    /// The furthest that an analog button of the player's pushes `target`.
    fn level(&self, player: usize, target: Target, bindings: &Bindings) -> f32 {
        let controls = bindings.bound(player, target);
        self.levels
            .iter()
            .filter(|level| self.seats.player_at(Station::Pad(level.pad)) == Some(player))
            .filter(|level| controls.contains(&Control::Pad(level.button)))
            .fold(0.0, |most, level| level.share.max(most))
    }
}

/// The zone is round, and the tilt grows from nothing at its edge.
fn past_dead_zone(tilt: Vec2) -> Vec2 {
    let share = (tilt.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
    tilt.normalize_or_zero() * share.clamp(0.0, 1.0)
}
