//! One run: turns taps and drags into moves. The same `Start` and input always give the same
//! `World`. Continue stores it, with its undos.

use super::{Piece, Position, layout};
use crate::prelude::rules::*;

const UNDOS_A_BOARD: u32 = 5;
/// A press that stays this close is a tap.
const TAP_REACH: f32 = 40.0;
/// Steps to enjoy a solved board.
const INTERVAL_STEPS: u32 = 80;

/// Everything that a run depends on besides its input. Replays store it.
#[derive(Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
}

/// What serde writes here is what Continue stores, what replays hash and what the status line shows.
#[derive(Serialize, Deserialize)]
pub struct World {
    pub position: Position,
    pub grip: Option<Grip>,
    pub undos_left: u32,
    pub is_pressing_undo: bool,
    pub is_stuck: bool,
    pub is_won: bool,
    /// The positions before each move on this board.
    history: Vec<Position>,
    steps_solved: u32,
}

/// A piece that the pointer is holding.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Grip {
    pub slot: usize,
    pub piece: Piece,
    pub pointer: Vec2,
    /// False while it may still be a tap.
    pub is_dragged: bool,
}

impl World {
    pub fn new(start: &Start) -> Self {
        Self {
            position: Position::first(start.seed),
            grip: None,
            undos_left: UNDOS_A_BOARD,
            is_pressing_undo: false,
            is_stuck: false,
            is_won: false,
            history: Vec::new(),
            steps_solved: 0,
        }
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        let pointer = input.pointer();
        let is_on_undo =
            layout::UNDO.contains(pointer.pressed_at()) && layout::UNDO.contains(pointer.world());
        self.is_pressing_undo = is_on_undo && pointer.down();
        if self.position.stars_left() == 0 {
            self.wait_for_the_next_board(events);
        } else if let Some(grip) = self.grip.take() {
            self.hold(grip, pointer, events);
        } else if pointer.pressed() {
            self.grip = self.grip_at(pointer.world());
        } else if is_on_undo && pointer.released() {
            self.undo(events);
        }
        if self.is_over() {
            events.push(GameEvent::GameOver);
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_won || (self.is_stuck && !self.can_undo())
    }

    pub fn can_undo(&self) -> bool {
        self.undos_left > 0 && !self.history.is_empty()
    }

    /// Where the corner of the piece would go, if it were let go now and fits there.
    pub fn landing(&self, grip: Grip) -> Option<IVec2> {
        if layout::SLOTS[grip.slot].contains(grip.pointer) {
            return None;
        }
        let corner =
            layout::cell_at(grip.pointer + layout::LIFT - grip.piece.middle() * layout::CELL);
        self.position
            .board
            .fits(grip.piece, corner)
            .then_some(corner)
    }

    fn grip_at(&self, pointer: Vec2) -> Option<Grip> {
        let slot = layout::SLOTS
            .iter()
            .position(|slot| slot.contains(pointer))?;
        Some(Grip {
            slot,
            piece: self.position.tray[slot]?,
            pointer,
            is_dragged: false,
        })
    }

    fn hold(&mut self, mut grip: Grip, pointer: Pointer, events: &mut Vec<GameEvent>) {
        grip.pointer = pointer.world();
        if !grip.is_dragged && pointer.drag().length() > TAP_REACH {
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
            self.position.tray[grip.slot] = Some(grip.piece.turned(1));
            events.push(GameEvent::Turned);
        } else if let Some(corner) = self.landing(grip) {
            self.history.push(self.position.clone());
            self.position.play(grip.slot, corner, events);
            self.is_stuck = self.position.stars_left() > 0 && self.position.is_stuck();
        } else {
            events.push(GameEvent::PutBack);
        }
    }

    fn undo(&mut self, events: &mut Vec<GameEvent>) {
        if self.undos_left > 0
            && let Some(earlier) = self.history.pop()
        {
            self.position = earlier;
            self.undos_left -= 1;
            self.is_stuck = false;
            events.push(GameEvent::Undone);
        }
    }

    fn wait_for_the_next_board(&mut self, events: &mut Vec<GameEvent>) {
        if self.steps_solved == 0 {
            self.position.score += 20 * self.undos_left;
            self.history.clear();
            self.is_won = self.position.board_number == Position::BOARDS;
            events.push(GameEvent::BoardSolved);
        }
        self.steps_solved += 1;
        if self.steps_solved == INTERVAL_STEPS {
            self.steps_solved = 0;
            self.undos_left = UNDOS_A_BOARD;
            self.position.begin_next_board();
        }
    }
}
