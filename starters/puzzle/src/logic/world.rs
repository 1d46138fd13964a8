//! One run, and the moves that can be made in it. `pointing.rs` and `steering.rs` turn input into
//! those. The same `Start` and input always give the same `World`. Continue stores it, with its undos.

use super::{Cursor, Grip, Piece, Position};
use crate::prelude::rules::*;

/// Everything that a run depends on besides its input. Replays store it.
#[derive(Default, Serialize, Deserialize)]
pub struct Start {
    pub seed: u64,
}

/// The game's command: what a player who is stuck can choose.
#[derive(Serialize, Deserialize)]
pub enum WayOut {
    Undo,
    GiveUp,
}

/// What serde writes here is what Continue stores, what replays hash and what the status line shows.
#[derive(Serialize, Deserialize)]
pub struct World {
    pub position: Position,
    pub grip: Option<Grip>,
    /// Only keys and pads have one. Otherwise it is left out, so that runs from before them keep their hashes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cursor: Option<Cursor>,
    pub undos_left: u32,
    pub is_pressing_undo: bool,
    pub is_stuck: bool,
    pub is_won: bool,
    /// The positions before each move on this board.
    history: Vec<Position>,
    steps_solved: u32,
}

impl Start {
    /// Everyone gets the same boards and pieces on one day.
    pub fn of(day: Date) -> Self {
        let seed = day.days_since_1970();
        Self { seed }
    }
}

impl World {
    pub fn new(start: &Start) -> Self {
        let position = Position::first(start.seed);
        let mut world = Self {
            undos_left: position.row().undos(),
            position,
            grip: None,
            cursor: None,
            is_pressing_undo: false,
            is_stuck: false,
            is_won: false,
            history: Vec::new(),
            steps_solved: 0,
        };
        world.rebuild();
        world
    }

    /// Makes room for a long board, so that stepping never allocates.
    pub fn rebuild(&mut self) {
        self.history.reserve(256);
    }

    pub fn step(&mut self, input: StepInput, events: &mut Vec<GameEvent>) {
        self.is_pressing_undo = Self::presses_undo(&input);
        if self.is_solved() {
            self.wait_for_the_next_board(events);
        } else {
            self.point(&input, events);
            self.steer(&input, events);
        }
        if self.is_over() {
            events.push(GameEvent::GameOver);
        }
    }

    pub fn take(&mut self, way_out: WayOut, events: &mut Vec<GameEvent>) {
        match way_out {
            _ if !self.is_stuck => {}
            WayOut::Undo => self.undo(events),
            WayOut::GiveUp => {
                self.undos_left = 0;
                events.push(GameEvent::GameOver);
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_won || (self.is_stuck && !self.can_undo())
    }

    pub fn is_solved(&self) -> bool {
        self.position.stars_left() == 0
    }

    pub fn can_undo(&self) -> bool {
        self.undos_left > 0 && !self.history.is_empty()
    }

    pub fn undo_points(&self) -> u32 {
        tuning::points_undo() as u32 * self.undos_left
    }

    /// The piece that would be put down now, and where its corner would go.
    pub fn hovering(&self) -> Option<(Piece, IVec2)> {
        if let Some(grip) = self.grip.filter(|grip| grip.is_dragged) {
            return Some((grip.piece, self.landing(grip)?));
        }
        let cursor = self.cursor?;
        let (piece, corner) = (self.position.tray[cursor.slot]?, cursor.corner?);
        let fits = self.position.board.fits(piece, corner);
        fits.then_some((piece, corner))
    }

    pub(super) fn turn(&mut self, slot: usize, events: &mut Vec<GameEvent>) {
        if let Some(piece) = &mut self.position.tray[slot] {
            *piece = piece.turned(1);
            events.push(GameEvent::Turned(slot));
        }
    }

    /// The piece must fit.
    pub(super) fn put_down(&mut self, slot: usize, corner: IVec2, events: &mut Vec<GameEvent>) {
        self.history.push(self.position.clone());
        self.position.play(slot, corner, events);
        self.is_stuck = !self.is_solved() && self.position.is_stuck();
    }

    pub(super) fn undo(&mut self, events: &mut Vec<GameEvent>) {
        if self.undos_left > 0
            && let Some(earlier) = self.history.pop()
        {
            self.position = earlier;
            self.grip = None;
            self.undos_left -= 1;
            self.is_stuck = false;
            events.push(GameEvent::Undone);
        }
    }

    fn wait_for_the_next_board(&mut self, events: &mut Vec<GameEvent>) {
        if self.steps_solved == 0 {
            self.position.score += self.undo_points();
            self.history.clear();
            self.is_won = self.position.board_number >= Position::BOARDS;
            events.push(GameEvent::BoardSolved);
        }
        self.steps_solved += 1;
        if self.steps_solved >= tuning::interval_steps() as u32 && !self.is_won {
            self.steps_solved = 0;
            self.position.begin_next_board();
            self.undos_left = self.position.row().undos();
        }
    }
}
