//! The input that the rules get each step: what is held now, beside what was held before.

use super::held::FULL;
use super::{ActionId, Contact, FINGERS, Held, PlayerHeld, Pointer, StickId, Tilt, scheme};
use crate::kernel::Actions;
use crate::pack::{KeyOf, meta};
use macroquad::math::Vec2;

/// The input for one step: actions, sticks, pointers and players. Its methods for actions
/// and sticks are the first player's. A tap shorter than a step is down for one whole step.
/// `docs/input.md` has the recipes.
///
/// ```
/// use game::prelude::rules::*;
///
/// fn step(marks: &mut Vec<Vec2>, input: StepInput) {
///     for finger in input.pointers() {
///         if finger.released() {
///             marks.push(finger.world());
///         }
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StepInput {
    pub(crate) now: Held,
    pub(crate) before: Held,
    pub(crate) pressed_at: [Vec2; FINGERS],
}

/// One player's actions and sticks, during one step.
#[derive(Clone, Copy, Debug)]
pub struct PlayerInput<'a> {
    step: &'a StepInput,
    index: usize,
}

impl StepInput {
    /// The step after this one, in which `held` is held.
    pub fn then(mut self, held: impl Into<Held>) -> Self {
        self.step_to(&held.into());
        self
    }

    /// Like `then`, in place.
    pub(crate) fn step_to(&mut self, held: &Held) {
        self.follow_devices(held);
        let players = self.now.players[..scheme().players].iter_mut();
        for (player, earlier) in players.zip(&self.before.players) {
            player.again = player.again & player.down & earlier.down;
            if scheme().players > 1 {
                player.stay_as(earlier);
            }
        }
    }

    /// Like `step_to`, but a player with no device is forgotten, as between two runs.
    pub(crate) fn follow_devices(&mut self, held: &Held) {
        self.before.copy_from(&self.now);
        self.now.copy_from(held);
        for id in 0..scheme().pointers {
            let pointer = self.pointer_with(id);
            if pointer.pressed() {
                self.pressed_at[id] = pointer.world();
            }
        }
    }

    /// One player, counting from 0. One who has not joined holds nothing.
    pub fn player(&self, index: usize) -> PlayerInput<'_> {
        PlayerInput { step: self, index }
    }

    /// Those who are in the game: the first player, and all who have joined and not left.
    pub fn players(&self) -> impl Iterator<Item = PlayerInput<'_>> {
        (0..scheme().players)
            .map(|index| self.player(index))
            .filter(|player| player.joined())
    }

    /// The mouse, or the first finger. It needs the line `pointer;` in `src/logic/actions.rs`.
    pub fn pointer(&self) -> Pointer {
        self.all_pointers().next().unwrap_or_default()
    }

    /// The mouse and each finger, while it is down and on the step when it comes up.
    pub fn pointers(&self) -> impl Iterator<Item = Pointer> {
        self.all_pointers().filter(|pointer| pointer.is_in_use())
    }

    /// See [`PlayerInput::down`].
    pub fn down(&self, action: impl Into<Actions>) -> bool {
        self.player(0).down(action)
    }

    /// See [`PlayerInput::pressed`].
    pub fn pressed(&self, action: impl Into<Actions>) -> bool {
        self.player(0).pressed(action)
    }

    /// See [`PlayerInput::released`].
    pub fn released(&self, action: impl Into<Actions>) -> bool {
        self.player(0).released(action)
    }

    /// See [`PlayerInput::axis`].
    pub fn axis(&self, negative: impl Into<Actions>, positive: impl Into<Actions>) -> f32 {
        self.player(0).axis(negative, positive)
    }

    /// See [`PlayerInput::pull`].
    pub fn pull(&self, action: impl KeyOf<ActionId>) -> f32 {
        self.player(0).pull(action)
    }

    /// See [`PlayerInput::stick`].
    pub fn stick(&self, stick: impl KeyOf<StickId>) -> Vec2 {
        self.player(0).stick(stick)
    }

    /// See [`PlayerInput::aim`].
    pub fn aim(&self, stick: impl KeyOf<StickId>, from: Vec2) -> Vec2 {
        self.player(0).aim(stick, from)
    }

    /// See [`PlayerInput::follows_pointer`].
    pub fn follows_pointer(&self, stick: impl KeyOf<StickId>) -> bool {
        self.player(0).follows_pointer(stick)
    }

    fn all_pointers(&self) -> impl Iterator<Item = Pointer> {
        (0..scheme().pointers).map(|id| self.pointer_with(id))
    }

    fn pointer_with(&self, id: usize) -> Pointer {
        Pointer {
            id,
            now: self.now.points[id],
            was_down: self.before.points[id].contact == Contact::Down,
            view: self.now.view,
            pressed_at: self.pressed_at[id],
        }
    }
}

impl PlayerInput<'_> {
    /// Which player, counting from 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// Always true of the first player. Any other joins with a press, and is in until they leave.
    pub fn joined(self) -> bool {
        self.index == 0 || (self.now().joined && !self.now().left)
    }

    /// True on the step when a player other than the first joins, or on the run's first
    /// step if that was earlier. It is true once in a run for each.
    pub fn just_joined(self) -> bool {
        self.index > 0 && self.joined() && !self.before().joined
    }

    /// True on the step when a player leaves. They are then no longer among
    /// [`players`](StepInput::players), so ask it of [`player`](StepInput::player).
    pub fn just_left(self) -> bool {
        !self.joined() && self.now().left && !self.before().left
    }

    /// True on the step when a player who has left joins again.
    pub fn just_returned(self) -> bool {
        self.index > 0 && self.joined() && self.before().left
    }

    /// True while `action`, or any of a set, is held.
    pub fn down(self, action: impl Into<Actions>) -> bool {
        self.now().down.has(action)
    }

    /// True on the step when `action`, or any of a set, goes down.
    pub fn pressed(self, action: impl Into<Actions>) -> bool {
        (self.now().down - self.still_down()).has(action)
    }

    /// True on the step when `action`, or any of a set, comes up.
    pub fn released(self, action: impl Into<Actions>) -> bool {
        (self.before().down - self.still_down()).has(action)
    }

    /// -1 while only `negative` is held, 1 while only `positive` is, and otherwise 0.
    pub fn axis(self, negative: impl Into<Actions>, positive: impl Into<Actions>) -> f32 {
        f32::from(self.down(positive)) - f32::from(self.down(negative))
    }

    /// From 0 to 1: how far the trigger of an `analog` action is pulled. A key is 0 or 1.
    pub fn pull(self, action: impl KeyOf<ActionId>) -> f32 {
        let pulls = self.now().pulls;
        match scheme()
            .analog
            .iter()
            .zip(pulls)
            .find(|(own, _)| **own == ActionId::of(action))
        {
            Some((_, pull @ 1..)) => f32::from(pull) / FULL as f32,
            _ => f32::from(self.down(action)),
        }
    }

    /// How far the stick is tilted, with y down. Its length is at most 1, in any direction.
    /// If the pointer feeds it, that is seen from the middle of the screen.
    pub fn stick(self, stick: impl KeyOf<StickId>) -> Vec2 {
        self.aim(stick, self.step.now.view.to_world(meta().screen / 2.0))
    }

    /// Like `stick`, but the pointer is seen from a place in the world, such as the hero's.
    pub fn aim(self, stick: impl KeyOf<StickId>, from: Vec2) -> Vec2 {
        match self.tilt(stick) {
            Tilt::AT_POINTER => (self.step.pointer().world() - from).normalize_or_zero(),
            tilt => tilt.vector(),
        }
    }

    /// True while the pointer feeds the stick. A mouse cannot be let go as a pad's stick
    /// can, so a game that fires on any tilt should then wait for a button.
    pub fn follows_pointer(self, stick: impl KeyOf<StickId>) -> bool {
        self.tilt(stick) == Tilt::AT_POINTER
    }

    fn tilt(self, stick: impl KeyOf<StickId>) -> Tilt {
        self.now().tilts[StickId::of(stick).index()]
    }

    /// What has been held without a break since the step before.
    fn still_down(self) -> Actions {
        (self.before().down & self.now().down) - self.now().again
    }

    fn now(self) -> PlayerHeld {
        self.step.now.player(self.index)
    }

    fn before(self) -> PlayerHeld {
        self.step.before.player(self.index)
    }
}
