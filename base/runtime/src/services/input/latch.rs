//! A set of held things that keeps each press until a step has taken it.

use crate::kernel::Actions;

pub(super) struct Latch {
    held: Actions,
    /// Presses that no step has taken yet, for each bit.
    untaken: Vec<u8>,
    /// Held by a press that worked a menu, and so hidden from the rules until it is let go.
    spent: Actions,
}

impl Latch {
    /// It follows the lowest `bits` bits.
    pub fn new(bits: usize) -> Self {
        Self {
            held: Actions::NONE,
            untaken: vec![0; bits],
            spent: Actions::NONE,
        }
    }

    pub fn set(&mut self, held: Actions) {
        let held = held & Actions(((1_u64 << self.untaken.len()) - 1) as u32);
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
