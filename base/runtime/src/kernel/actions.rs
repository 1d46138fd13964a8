//! Sets of actions, and where their touch buttons go.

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
