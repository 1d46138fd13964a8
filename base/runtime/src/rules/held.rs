//! All that the players hold at one instant. It has only whole numbers, so that a replay
//! stores exactly what the rules saw.

use super::scheme::{FINGERS, MOST_OWN_ACTIONS, MOST_PLAYERS, MOST_STICKS};
use super::{ActionId, Contact, Point, StickId, View, scheme};
use crate::kernel::Actions;
use crate::pack::KeyOf;
use macroquad::math::{I16Vec2, Vec2};

/// A stick's axis or a trigger at its end.
pub(super) const FULL: i32 = 127;

/// What a bot or a test holds during a step. Each method is for the first player, and has
/// no effect on a kind of input that the game does not declare.
///
/// ```
/// use game::prelude::rules::*;
///
/// let held = Held::default().hold(Action::MenuRight);
/// assert!(StepInput::default().then(held).pressed(Action::MenuRight));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Held {
    pub(crate) players: [PlayerHeld; MOST_PLAYERS],
    pub(crate) points: [Point; FINGERS],
    pub(crate) view: View,
}

/// One player's part.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PlayerHeld {
    /// The first player is in the game whatever this says.
    pub joined: bool,
    /// They have left the run. In a run's own input, `joined` stays true meanwhile.
    pub left: bool,
    pub down: Actions,
    /// What was pressed since the step before. It tells a second press from a long one.
    pub again: Actions,
    pub tilts: [Tilt; MOST_STICKS],
    /// For each analog action, 0 to `FULL`.
    pub pulls: [u8; MOST_OWN_ACTIONS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tilt(pub(super) I16Vec2);

impl Held {
    /// Holds an action, or a set of them.
    pub fn hold(mut self, actions: impl Into<Actions>) -> Self {
        self.players[0].down |= actions;
        self
    }

    /// Tilts a stick. A length of 1 is all the way, and so is any more.
    pub fn tilt(mut self, stick: impl KeyOf<StickId>, tilt: Vec2) -> Self {
        self.players[0].tilts[StickId::of(stick).index()] = Tilt::new(tilt);
        self
    }

    /// Holds an analog action part of the way, from 0 to 1.
    pub fn pull(mut self, action: impl KeyOf<ActionId>, share: f32) -> Self {
        self.players[0].pull(ActionId::of(action), share);
        if share > 0.0 { self.hold(action) } else { self }
    }

    /// Puts the pointer at a place in the world, pressed or not.
    pub fn point(mut self, at: Vec2, down: bool) -> Self {
        if scheme().pointers > 0 {
            let contact = if down { Contact::Down } else { Contact::Up };
            self.points[0] = Point::new(at, contact);
        }
        self
    }

    /// Has another player join, and hold the actions and sticks of `held`. The second is 1.
    pub fn with_player(mut self, player: usize, held: impl Into<Self>) -> Self {
        if let Some(own) = self.players[..scheme().players].get_mut(player) {
            *own = held.into().players[0];
            own.joined = true;
        }
        self
    }

    /// Has a player other than the first leave, until `with_player` brings them back.
    pub fn without_player(mut self, player: usize) -> Self {
        if let Some(own) = self.players[..scheme().players].get_mut(player) {
            *own = PlayerHeld::default();
            own.left = true;
        }
        self
    }

    /// A player past the game's last holds nothing.
    pub(crate) fn player(&self, index: usize) -> PlayerHeld {
        self.players.get(index).copied().unwrap_or_default()
    }

    /// Most games declare a small part of all this, and copying the rest would slow every step.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let players = ..scheme().players;
        self.players[players].copy_from_slice(&other.players[players]);
        let pointers = ..scheme().pointers;
        self.points[pointers].copy_from_slice(&other.points[pointers]);
        self.view = other.view;
    }

    /// A drag that was under way when the run was left must not end in a drop.
    pub(crate) fn cancel_presses_of(&mut self, earlier: &Self) {
        for (point, earlier) in self.points.iter_mut().zip(earlier.points) {
            if earlier.contact == Contact::Down {
                point.at = earlier.at;
                point.contact = Contact::Cancelled;
            }
        }
    }
}

impl From<Actions> for Held {
    fn from(actions: Actions) -> Self {
        Self::default().hold(actions)
    }
}

impl<A: KeyOf<ActionId>> From<A> for Held {
    fn from(action: A) -> Self {
        Self::default().hold(action)
    }
}

impl PlayerHeld {
    /// A player with no device stays in or out, or a continued run would lose its players
    /// until they pressed again. Only one who has joined can leave.
    pub fn stay_as(&mut self, earlier: &Self) {
        if !self.joined {
            self.joined = earlier.joined;
            self.left |= earlier.left;
        }
        self.left &= earlier.joined;
    }

    pub fn pull(&mut self, action: ActionId, share: f32) {
        for (pull, &analog) in self.pulls.iter_mut().zip(scheme().analog) {
            if analog == action {
                let rounded = (share.clamp(0.0, 1.0) * FULL as f32).round() as u8;
                // An action that is down with no pull at all is a key, which is all the way.
                *pull = rounded.max(u8::from(share > 0.0));
            }
        }
    }
}

impl Tilt {
    /// No true tilt is this far out, so it can stand for "towards the pointer".
    pub const AT_POINTER: Self = Self(I16Vec2::splat(FULL as i16 + 1));

    pub fn new(tilt: Vec2) -> Self {
        Self(
            (tilt.clamp_length_max(1.0) * FULL as f32)
                .round()
                .as_i16vec2(),
        )
    }

    /// Rounding may have made it a little too long.
    pub(super) fn vector(self) -> Vec2 {
        (self.0.as_vec2() / FULL as f32).clamp_length_max(1.0)
    }
}
