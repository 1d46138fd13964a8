//! Tells an answer to a question from a mash of keys or buttons that happens to spell one.
//!
//! Once the keys have rested with the question up, the player has seen it. Before that,
//! only the shortest way to an answer counts, and only if nothing follows it.

use super::menu_queue::Press;
use crate::kernel::Actions;
use crate::rules::MenuAction;

/// A mash of three presses a second has no gap this long.
const REST_SECONDS: f64 = 0.5;
/// The last answer of a stock question is this far below the first.
const MOST_STEPS_DOWN: u32 = 2;
/// Someone who knows the way steers to a row and then presses it, which is one change of key.
const MOST_CHANGES_BEFORE: u32 = 1;
/// The harness's `key` and `pad` are down for one frame of one step, and up for the next.
const FRAMES_PER_STROKE: u32 = 2;

/// What a question should make of a press of Confirm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pace {
    /// It is meant.
    Deliberate,
    /// It is a practised answer or the start of a mash, and what follows will tell which.
    Hurried,
    /// It is not meant.
    Mashing,
}

/// The presses since the keys last rested.
#[derive(Default)]
pub(super) struct Haste {
    quiet_seconds: f64,
    /// The last press's actions, and the frames since.
    last: Option<(Actions, u32)>,
    changes_of_key: u32,
    question: Option<Question>,
}

/// One that has opened since the keys last rested.
struct Question {
    /// The game's, in seconds.
    step: f64,
    /// Otherwise the focus may go anywhere first, as among cards.
    is_strict: bool,
    follows_a_mash: bool,
    steps_down: u32,
    /// Something was pressed that is not on the shortest way to an answer.
    has_strayed: bool,
    /// Every press has had a test's rhythm, which is too quick and even for a hand.
    is_played_by_a_test: bool,
    /// `None` until Confirm is pressed.
    verdict: Option<Pace>,
}

impl Haste {
    pub fn tick(&mut self, dt: f64) {
        self.quiet_seconds += dt;
        if let Some((_, frames)) = &mut self.last {
            *frames += 1;
        }
        if self.quiet_seconds > REST_SECONDS {
            *self = Self::default();
        }
    }

    pub fn question_opened(&mut self, step: f64, is_strict: bool) {
        let follows_a_mash = self.changes_of_key > MOST_CHANGES_BEFORE;
        let opened_by_itself = self.last.is_some_and(|(_, frames)| frames > 0);
        if opened_by_itself && !follows_a_mash {
            self.last = None;
        }
        self.quiet_seconds = 0.0;
        self.question = Some(Question {
            step,
            is_strict,
            follows_a_mash,
            steps_down: 0,
            has_strayed: false,
            is_played_by_a_test: true,
            verdict: None,
        });
    }

    /// Call it for every press, even one that no menu gets.
    pub fn note(&mut self, press: Press, in_gameplay: bool) {
        let actions = press.ui.pressed;
        if press.ui.control.is_none() {
            let is_from_a_script = actions != Actions::NONE && !in_gameplay;
            if is_from_a_script {
                *self = Self::default();
            }
            return;
        }
        if let Some(question) = &mut self.question {
            let longest_stroke = question.step * (f64::from(FRAMES_PER_STROKE) + 0.5);
            let is_prompt = self.quiet_seconds < longest_stroke;
            let is_on_the_beat = match self.last {
                Some((_, frames)) => frames == FRAMES_PER_STROKE && is_prompt,
                // A strict question's first answer is harmless, and a first card is not.
                None => question.is_strict || is_prompt,
            };
            question.is_played_by_a_test &= is_on_the_beat && !press.overlaps;
            question.note(actions);
        }
        if self.last.is_some_and(|(last, _)| last != actions) {
            self.changes_of_key += 1;
        }
        self.last = Some((actions, 0));
        self.quiet_seconds = 0.0;
        // Whoever pauses has stopped playing, however busy the keys were.
        if in_gameplay && actions.has(MenuAction::Pause) {
            *self = Self::default();
        }
    }

    pub fn pace(&self) -> Pace {
        match &self.question {
            Some(question) => question.verdict.unwrap_or(Pace::Hurried),
            None => Pace::Deliberate,
        }
    }
}

impl Question {
    fn note(&mut self, actions: Actions) {
        // A test may choose one cell after another.
        if !self.is_strict && self.verdict == Some(Pace::Deliberate) {
            self.verdict = None;
        }
        if self.verdict.is_some() {
            self.verdict = Some(Pace::Mashing);
        } else if actions.has(MenuAction::Confirm) {
            self.verdict = Some(self.judge());
        } else if actions.has(MenuAction::MenuDown) && self.steps_down < MOST_STEPS_DOWN {
            self.steps_down += 1;
        } else if self.is_strict {
            self.has_strayed = true;
        }
    }

    fn judge(&self) -> Pace {
        if self.has_strayed {
            Pace::Mashing
        } else if self.is_played_by_a_test {
            Pace::Deliberate
        } else if self.follows_a_mash {
            Pace::Mashing
        } else {
            Pace::Hurried
        }
    }
}
