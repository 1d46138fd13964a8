//! Sets of actions, and the snapshot of them that the rules get each step.

use super::Control;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of actions, a bit each. `Action::Left | Action::Jump` makes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actions(pub u32);

impl Actions {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// True if any of `actions` is in the set.
    pub fn has(self, actions: impl Into<Self>) -> bool {
        self.0 & actions.into().0 != 0
    }

    /// Adds `action` if `wanted`.
    pub fn with(self, action: impl Into<Self>, wanted: bool) -> Self {
        if wanted { self | action } else { self }
    }
}

impl<T: Into<Self>> BitOr<T> for Actions {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Actions {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Actions {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Actions {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The input for one step. A tap shorter than a step is down for one whole step.
///
/// ```
/// use game::prelude::rules::*;
///
/// let held = Actions::from(Action::MenuRight);
/// let first = Snapshot::default().then(held, Actions::NONE);
/// assert!(first.pressed(Action::MenuRight));
///
/// let second = first.then(held, Actions::NONE);
/// assert!(!second.pressed(Action::MenuRight));
/// assert_eq!(second.axis(Action::MenuLeft, Action::MenuRight), 1.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// What is held during this step.
    pub down: Actions,
    /// What went down since the last step.
    pub pressed: Actions,
    /// What came up since the last step.
    pub released: Actions,
}

impl Snapshot {
    /// The step after this one. `again` is what was let go and pressed anew in between.
    pub fn then(self, down: Actions, again: Actions) -> Self {
        let still_down = (self.down & down) - again;
        Self {
            down,
            pressed: down - still_down,
            released: self.down - still_down,
        }
    }

    /// True while `action`, or any of a set, is held.
    pub fn down(self, action: impl Into<Actions>) -> bool {
        self.down.has(action)
    }

    /// True on the step when `action`, or any of a set, goes down.
    pub fn pressed(self, action: impl Into<Actions>) -> bool {
        self.pressed.has(action)
    }

    /// True on the step when `action`, or any of a set, comes up.
    pub fn released(self, action: impl Into<Actions>) -> bool {
        self.released.has(action)
    }

    /// -1 while only `negative` is held, 1 while only `positive` is, and otherwise 0.
    pub fn axis(self, negative: impl Into<Actions>, positive: impl Into<Actions>) -> f32 {
        f32::from(self.down(positive)) - f32::from(self.down(negative))
    }
}

/// Where a touch button goes: under which thumb, counting outwards from the window's bottom corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// Under the left thumb. 0 is nearest to the corner.
    Left(u8),
    /// Under the right thumb. 0 is nearest to the corner.
    Right(u8),
    /// At the top of the window, where Pause is.
    Top,
}

/// One line of [`actions!`](super::actions).
pub struct ActionSpec<Label, Icon> {
    /// The action's name in the code, under which bindings and replays store it.
    pub name: &'static str,
    /// Menu actions have none: they are not listed on the controls screen.
    pub label: Option<Label>,
    /// Its keys and pad buttons, until the player rebinds it.
    pub controls: &'static [Control],
    /// The place and picture of its touch button, if it has one.
    pub touch: Option<(Spot, Icon)>,
}
