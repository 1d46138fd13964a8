//! A set of held things that keeps each press until a step has taken it.

use crate::kernel::Actions;

/// It follows the lowest `BITS` bits.
pub(super) struct Latch<const BITS: usize> {
    held: Actions,
    /// Presses that no step has taken yet, for each bit.
    untaken: [u8; BITS],
    /// Held by a press that worked a menu, and so hidden from the rules until it is let go.
    spent: Actions,
}

impl<const BITS: usize> Default for Latch<BITS> {
    fn default() -> Self {
        Self {
            held: Actions::NONE,
            untaken: [0; BITS],
            spent: Actions::NONE,
        }
    }
}

impl<const BITS: usize> Latch<BITS> {
    const ALL: Actions = Actions(((1_u64 << BITS) - 1) as u32);

    pub fn set(&mut self, held: Actions) {
        let held = held & Self::ALL;
        let pressed = held - self.held;
        for (bit, untaken) in self.untaken.iter_mut().enumerate() {
            if pressed.has(Actions(1 << bit)) {
                *untaken = untaken.saturating_add(1);
            }
        }
        self.held = held;
        self.spent = self.spent & held;
    }

    /// What is down during a step, and which of that is a new press.
    pub fn take(&mut self) -> (Actions, Actions) {
        let mut pressed = Actions::NONE;
        for (bit, untaken) in self.untaken.iter_mut().enumerate() {
            pressed = pressed.with(Actions(1 << bit), *untaken > 0);
            *untaken = untaken.saturating_sub(1);
        }
        ((self.held - self.spent) | pressed, pressed)
    }

    pub fn spend(&mut self, bits: Actions) {
        self.spent |= bits & self.held;
        self.forget(bits);
    }

    pub fn forget(&mut self, bits: Actions) {
        for (bit, untaken) in self.untaken.iter_mut().enumerate() {
            if bits.has(Actions(1 << bit)) {
                *untaken = 0;
            }
        }
    }
}
