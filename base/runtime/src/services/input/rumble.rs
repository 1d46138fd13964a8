//! Which device shakes for a player. The window passes it on at the end of the frame.

use super::Input;
use super::seats::Station;
use crate::kernel::Device;
use crate::platform::Shake;
use crate::rules::{RumbleSpec, scheme};

pub(super) const MOST_SHAKES: usize = 8;

impl Input {
    /// A keyboard does not shake, and nor does a pad that is lying beside it.
    pub(crate) fn shake(&mut self, player: usize, rumble: &RumbleSpec) {
        let pad = match (self.device_of(player), self.seats.station_of(player)) {
            (Some(Device::Pad), Some(Station::Pad(pad))) => Some(pad),
            (Some(Device::Pad), _) if scheme().players == 1 => Some(self.last_pad),
            (Some(Device::Touch), _) => None,
            _ => return,
        };
        if self.shakes.len() < MOST_SHAKES {
            self.shakes.push(Shake {
                pad,
                strength: rumble.strength,
                seconds: rumble.seconds,
            });
        }
    }

    pub(crate) fn take_shakes(&mut self) -> impl Iterator<Item = Shake> {
        self.shakes.drain(..)
    }
}
