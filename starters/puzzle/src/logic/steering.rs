//! Turns keys and pad buttons into moves: choose a piece, take it, steer it, and put it down.

use super::{Grid, World};
use crate::prelude::rules::*;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Cursor {
    pub slot: usize,
    /// Where the slot's piece is over the board, once it has been taken.
    pub corner: Option<IVec2>,
    steps_to_repeat: i32,
}

impl World {
    pub(super) fn steer(&mut self, input: &StepInput, events: &mut Vec<GameEvent>) {
        let is_pressed = input.pressed(ways() | Action::Place | Action::Turn | Action::Undo);
        if self.grip.is_some() || (self.cursor.is_none() && !is_pressed) {
            return;
        }
        let mut cursor = self.cursor.unwrap_or_default();
        let way = cursor.way(input);
        if input.pressed(Action::Turn) {
            self.turn(cursor.slot, events);
        }
        match cursor.corner {
            None => self.choose(&mut cursor, way, input, events),
            Some(corner) => self.carry(&mut cursor, corner + way, input, events),
        }
        if self.position.tray[cursor.slot].is_none() {
            cursor.slot = self.slot_beside(cursor.slot, 1);
        }
        self.cursor = Some(cursor);
    }

    fn choose(
        &mut self,
        cursor: &mut Cursor,
        way: IVec2,
        input: &StepInput,
        events: &mut Vec<GameEvent>,
    ) {
        cursor.slot = self.slot_beside(cursor.slot, way.x);
        if input.pressed(Action::Undo) {
            self.undo(events);
        } else if input.pressed(Action::Place | Action::Up)
            && let Some(piece) = self.position.tray[cursor.slot]
        {
            cursor.corner = Some((IVec2::splat(Grid::SIDE) - piece.size()) / 2);
            events.push(GameEvent::Lifted);
        }
    }

    fn carry(
        &mut self,
        cursor: &mut Cursor,
        wanted: IVec2,
        input: &StepInput,
        events: &mut Vec<GameEvent>,
    ) {
        cursor.corner = None;
        let Some(piece) = self.position.tray[cursor.slot] else {
            return;
        };
        let corner = wanted.min(Grid::SIDE - piece.size()).max(IVec2::ZERO);
        let is_placed = input.pressed(Action::Place);
        if is_placed && self.position.board.fits(piece, corner) {
            return self.put_down(cursor.slot, corner, events);
        }
        if is_placed || input.pressed(Action::Undo) {
            events.push(GameEvent::PutBack);
        }
        if !input.pressed(Action::Undo) {
            cursor.corner = Some(corner);
        }
    }

    /// The next that has a piece, going round.
    fn slot_beside(&self, slot: usize, way: i32) -> usize {
        let count = self.position.tray.len() as i32;
        let mut slots =
            (1..count).map(|steps| (slot as i32 + way * steps).rem_euclid(count) as usize);
        let full = slots.find(|&other| self.position.tray[other].is_some());
        full.unwrap_or(slot)
    }
}

impl Cursor {
    /// It is zero between the repeats of a held key.
    fn way(&mut self, input: &StepInput) -> IVec2 {
        let way = |is_on: fn(&StepInput, Action) -> bool| {
            let count = |action| i32::from(is_on(input, action));
            let across = count(Action::Right) - count(Action::Left);
            ivec2(across, count(Action::Down) - count(Action::Up))
        };
        self.steps_to_repeat = (self.steps_to_repeat - 1).max(0);
        if input.pressed(ways()) {
            self.steps_to_repeat = tuning::repeat_first_steps();
            way(|input, action| input.pressed(action))
        } else if input.down(ways()) && self.steps_to_repeat == 0 {
            self.steps_to_repeat = tuning::repeat_steps();
            way(|input, action| input.down(action))
        } else {
            IVec2::ZERO
        }
    }
}

fn ways() -> Actions {
    Action::Left | Action::Right | Action::Up | Action::Down
}
