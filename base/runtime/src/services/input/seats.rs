//! Who plays on what. In a one-player game every device is the first player's.

use super::Input;
use crate::kernel::Device;
use crate::rules::{StepInput, scheme};

/// What one player plays on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Station {
    /// A part of the keyboard.
    Keyboard(usize),
    Pad(usize),
    /// A test, or `--drive`.
    Script,
}

impl Station {
    /// The mouse and the touch screen go with the first part of the keyboard.
    pub const POINTING: Self = Self::Keyboard(0);
}

#[derive(Clone, Copy)]
struct Seat {
    station: Station,
    /// Its pad is gone. The keyboard may be standing in, until a pad is back.
    wants_a_pad: bool,
}

impl Seat {
    fn is_unplugged(self) -> bool {
        self.wants_a_pad && matches!(self.station, Station::Pad(_))
    }
}

/// One for each player.
pub(super) struct Seats(Vec<Option<Seat>>);

impl Default for Seats {
    fn default() -> Self {
        Self(vec![None; scheme().players])
    }
}

impl Seats {
    pub fn player_at(&self, station: Station) -> Option<usize> {
        if scheme().players == 1 {
            return Some(0);
        }
        (0..scheme().players).find(|&player| self.station_of(player) == Some(station))
    }

    pub fn station_of(&self, player: usize) -> Option<Station> {
        Some(self.0.get(player)?.as_ref()?.station)
    }

    /// Whom a newcomer would play: first anyone whose pad is gone. Each part of the keyboard has
    /// a player of its own, if no pad got there first.
    pub fn vacancy(&self, station: Station) -> Option<usize> {
        let own = match station {
            Station::Keyboard(part) if self.0[part].is_none() => Some(part),
            _ => None,
        };
        let first_free = self.0.iter().position(Option::is_none);
        self.unplugged().or(own).or(first_free)
    }

    pub fn take(&mut self, player: usize, station: Station) {
        let wanted_a_pad = self.0[player].is_some_and(|seat| seat.wants_a_pad);
        self.0[player] = Some(Seat {
            station,
            wants_a_pad: wanted_a_pad && !matches!(station, Station::Pad(_)),
        });
    }

    /// A pad may come back under another number, so any pad that has no player will do.
    pub fn hear_from_pad(&mut self, pad: usize) {
        let station = Station::Pad(pad);
        let waiting = self.unplugged().or(self.first(|seat| seat.wants_a_pad));
        if scheme().players > 1
            && let Some(player) = self.player_at(station).or(waiting)
        {
            self.take(player, station);
        }
    }

    pub fn free(&mut self, player: usize) {
        self.0[player] = None;
    }

    /// Like `vacancy`, but `None` if the station has a player already.
    pub fn newcomer(&self, station: Station) -> Option<usize> {
        self.vacancy(station)
            .filter(|_| self.player_at(station).is_none())
    }

    /// The player keeps the seat.
    pub fn unplug(&mut self, pad: usize) {
        for seat in self.0.iter_mut().flatten() {
            seat.wants_a_pad |= seat.station == Station::Pad(pad);
        }
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    fn unplugged(&self) -> Option<usize> {
        self.first(Seat::is_unplugged)
    }

    fn first(&self, is_it: impl Fn(Seat) -> bool) -> Option<usize> {
        self.0.iter().position(|seat| seat.is_some_and(&is_it))
    }
}

impl Input {
    /// Lets players join during the next frame, as they always can in gameplay. A lobby calls
    /// it in `frame`. The press that joins works no menu, and nor does the pad's Back that leaves.
    pub fn invite_players(&mut self) {
        self.inviting = true;
    }

    /// Frees every device. Coming back to the first route does it too.
    pub fn dismiss_players(&mut self) {
        if scheme().players > 1 {
            self.await_nobody();
        }
        if !self.seats.is_empty() {
            self.former_seats = std::mem::take(&mut self.seats);
        }
    }

    /// Gives the players of a continued run the devices that they had. After a launch those are
    /// not known, and the pad that chose Continue is the first player's.
    pub(crate) fn recall_players(&mut self, last_step: &StepInput) {
        if last_step.players().count() == 1 || !self.seats.is_empty() {
            return;
        }
        for player in last_step.players() {
            self.seats.0[player.index()] = self.former_seats.0[player.index()];
            self.await_player(player.index());
        }
        if self.seats.is_empty() && self.device == Device::Pad {
            self.seats.take(0, Station::Pad(self.last_pad));
        }
    }

    /// What a player has joined with, counting from 0. In a one-player game, the device used last.
    pub fn device_of(&self, player: usize) -> Option<Device> {
        if scheme().players == 1 && player == 0 {
            return Some(self.device);
        }
        Some(match self.seats.station_of(player)? {
            Station::Pad(_) => Device::Pad,
            Station::POINTING if self.points_by_touch => Device::Touch,
            _ => Device::Keyboard,
        })
    }

    /// The first player who is waiting for a pad to come back.
    pub fn unplugged_player(&self) -> Option<usize> {
        if scheme().players == 1 {
            return None;
        }
        self.seats.unplugged()
    }

    /// Whose bindings `player` uses on `device`. `None` if they have joined with another,
    /// or the keyboard has no part for them.
    pub(crate) fn layout(&self, player: usize, device: Device) -> Option<usize> {
        match (self.seats.station_of(player), device) {
            (Some(Station::Keyboard(_)), Device::Pad) => None,
            (Some(Station::Keyboard(part)), _) => Some(part),
            (_, Device::Pad) if player < scheme().players => Some(player),
            (None | Some(Station::Script), _) if player <= scheme().keyboards.len() => Some(player),
            _ => None,
        }
    }
}
