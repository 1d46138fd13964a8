//! Turns taps and drags into moves. Any finger will do, so a thumb may rest on the screen.

use super::{Piece, World, layout};
use crate::prelude::rules::*;

/// A piece that a pointer is holding.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Grip {
    pub slot: usize,
    pub piece: Piece,
    pub pointer: Vec2,
    /// False while it may still be a tap.
    pub is_dragged: bool,
    /// The pointer's id. The first's is left out, as the world's cursor is.
    #[serde(default, skip_serializing_if = "is_the_first")]
    finger: usize,
}

impl World {
    pub(super) fn presses_undo(input: &StepInput) -> bool {
        input.pointers().any(|it| it.down() && is_on_undo(it))
    }

    pub(super) fn point(&mut self, input: &StepInput, events: &mut Vec<GameEvent>) {
        if let Some(grip) = self.grip.take() {
            if let Some(pointer) = input.pointers().find(|it| it.id() == grip.finger) {
                self.hold(grip, pointer, events);
            }
            return;
        }
        for pointer in input.pointers() {
            if pointer.pressed() {
                self.cursor = None;
                self.grip = self.grip.or(self.grip_at(pointer));
            } else if pointer.released() && is_on_undo(pointer) {
                self.undo(events);
            }
        }
    }

    /// Where the corner of the piece would go, if it were let go now and fits there.
    pub(super) fn landing(&self, grip: Grip) -> Option<IVec2> {
        let middle = grip.pointer + layout::LIFT;
        let corner = layout::cell_at(middle - grip.piece.middle() * layout::CELL);
        let fits = self.position.board.fits(grip.piece, corner);
        fits.then_some(corner)
    }

    fn grip_at(&self, pointer: Pointer) -> Option<Grip> {
        let mut slots = layout::SLOTS.iter();
        let slot = slots.position(|slot| slot.contains(pointer.world()))?;
        Some(Grip {
            slot,
            piece: self.position.tray[slot]?,
            pointer: pointer.world(),
            is_dragged: false,
            finger: pointer.id(),
        })
    }

    fn hold(&mut self, mut grip: Grip, pointer: Pointer, events: &mut Vec<GameEvent>) {
        grip.pointer = pointer.world();
        if !grip.is_dragged && pointer.drag().length() > tuning::tap_reach() {
            grip.is_dragged = true;
            events.push(GameEvent::Lifted);
        }
        if pointer.down() {
            self.grip = Some(grip);
        } else if pointer.released() {
            self.let_go(grip, events);
        }
    }

    fn let_go(&mut self, grip: Grip, events: &mut Vec<GameEvent>) {
        if !grip.is_dragged {
            self.turn(grip.slot, events);
        } else if let Some(corner) = self.landing(grip) {
            self.put_down(grip.slot, corner, events);
        } else {
            events.push(GameEvent::PutBack);
        }
    }
}

fn is_on_undo(pointer: Pointer) -> bool {
    layout::UNDO.contains(pointer.pressed_at()) && layout::UNDO.contains(pointer.world())
}

fn is_the_first(finger: &usize) -> bool {
    *finger == 0
}
