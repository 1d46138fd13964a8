//! How players join and leave.

use super::devices::is_a_stick;
use super::seats::Station;
use super::{Bindings, Input, Target};
use crate::kernel::{Actions, Control, Device, Key};
use crate::rules::{MenuAction, PlayerHeld, scheme};

/// Why a player has no seat.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Absence {
    NotJoined,
    /// They are in a continued run, and their device is not known.
    Awaited,
    Left,
}

impl Input {
    /// Takes a player other than the first out of the run, which the rules see as `just_left`.
    pub(crate) fn leave_run(&mut self, player: usize) {
        self.free_seat(player);
        self.absences[player] = Absence::Left;
    }

    /// True from `leave_run` until the player is back, even while the rules have yet to hear of it.
    pub(crate) fn has_left(&self, player: usize) -> bool {
        self.absences[player] == Absence::Left && self.seats.station_of(player).is_none()
    }

    /// What the player's device is holding no longer plays.
    pub(crate) fn free_seat(&mut self, player: usize) {
        self.seats.free(player);
        self.players[player].scripted = PlayerHeld::default();
        for holder in &mut self.holders {
            holder.player.take_if(|own| *own == player);
        }
        self.recount();
    }

    /// Seats the mouse or the touch screen, if there is room.
    pub(crate) fn join_by_pointer(&mut self) {
        self.join(Station::POINTING);
    }

    /// Whether a click or a tap would join as `player`.
    pub(crate) fn pointer_would_be(&self, player: usize) -> bool {
        self.seats.newcomer(Station::POINTING) == Some(player)
    }

    /// A key that would join as `player`. An action's is preferred to a stick's.
    pub(crate) fn key_to_join(&self, player: usize, bindings: &Bindings) -> Option<Control> {
        let mut parts = 0..=scheme().keyboards.len();
        let part =
            parts.find(|&part| self.seats.newcomer(Station::Keyboard(part)) == Some(player))?;
        let actions = Target::rebindable().skip(Target::way_count());
        actions
            .chain(Target::rebindable())
            .flat_map(|target| bindings.bound(part, target))
            .copied()
            .find(|&control| control.device() == Device::Keyboard && is_deliberate(control))
    }

    /// The station's player, who is seated now if need be. `None` if the game is full.
    pub(super) fn join(&mut self, station: Station) -> Option<usize> {
        let player = self
            .seats
            .player_at(station)
            .or(self.seats.vacancy(station))?;
        if scheme().players > 1 {
            self.seats.take(player, station);
        }
        Some(player)
    }

    /// The station's player after it presses `control`, which works `actions`.
    pub(super) fn join_or_leave(
        &mut self,
        station: Station,
        control: Control,
        actions: Actions,
        plays: bool,
    ) -> Option<usize> {
        let is_a_pads_no = control.device() == Device::Pad && actions.has(MenuAction::Back);
        match self.seats.player_at(station) {
            Some(player) if self.inviting && is_a_pads_no => {
                self.free_seat(player);
                None
            }
            None if self.inviting && is_a_pads_no => None,
            None if self.would_join(station, control, actions, plays) => self.join(station),
            seated => seated,
        }
    }

    /// Fills in whether a player other than the first is there, for one step.
    pub(super) fn read_seat(&mut self, player: usize, held: &mut PlayerHeld) {
        held.joined = self.seats.station_of(player).is_some();
        held.left = self.has_left(player);
        if held.joined {
            self.absences[player] = Absence::NotJoined;
        }
    }

    /// One who left just before the run was put away stays out.
    pub(super) fn await_player(&mut self, player: usize) {
        if !self.has_left(player) {
            self.absences[player] = Absence::Awaited;
        }
    }

    pub(super) fn await_nobody(&mut self) {
        for absence in &mut self.absences {
            if *absence == Absence::Awaited {
                *absence = Absence::NotJoined;
            }
        }
    }

    /// Whether the station would be one more player, and not one whom the run has already.
    pub(super) fn would_add_a_player(&self, station: Station) -> bool {
        self.seats.newcomer(station).is_some_and(|player| {
            let is_standing_in = self.seats.station_of(player).is_some();
            player > 0 && !is_standing_in && self.absences[player] != Absence::Awaited
        })
    }

    /// It takes a press that plays, or a pad's Confirm. In a lobby, a pad's Start will do too.
    fn would_join(
        &self,
        station: Station,
        control: Control,
        actions: Actions,
        plays: bool,
    ) -> bool {
        let pad_presses =
            |action: MenuAction| control.device() == Device::Pad && actions.has(action);
        let asks = plays || pad_presses(MenuAction::Confirm);
        if self.inviting {
            return asks || pad_presses(MenuAction::Pause);
        }
        let may_be_a_slip = self.would_add_a_player(station) && !is_deliberate(control);
        asks && self.in_gameplay && !may_be_a_slip
    }
}

/// A stick is easily nudged, and the mouse is clicked just to bring the window to the front.
fn is_deliberate(control: Control) -> bool {
    use Key::{MouseLeft, MouseMiddle, MouseRight, WheelDown, WheelUp};
    match control {
        Control::Key(key) => !matches!(
            key,
            MouseLeft | MouseRight | MouseMiddle | WheelUp | WheelDown
        ),
        Control::Pad(_) => !is_a_stick(control),
    }
}
