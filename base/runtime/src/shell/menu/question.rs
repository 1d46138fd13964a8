//! Keeps mashed keys and buttons from answering a question.

use super::{Intent, Menu};
use crate::services::input::{Input, Pace};

impl Menu {
    /// What is left of `intent`, given how the keys are being pressed.
    pub(super) fn weigh_answer(&mut self, intent: Intent, input: &Input) -> Intent {
        let ui = input.ui();
        let answers_by_key = intent == Intent::Activate && ui.control.is_some();
        if intent != Intent::Nothing {
            self.hurried_answer = None;
        }
        match input.pace() {
            Pace::Deliberate => {
                if let Some(row) = self.hurried_answer.take() {
                    self.focus = row;
                    return Intent::Activate;
                }
            }
            Pace::Hurried if answers_by_key => {
                self.hurried_answer = Some(self.focus);
                return Intent::Nothing;
            }
            Pace::Hurried => {}
            Pace::Mashing => {
                self.hurried_answer = None;
                // The focus stays on the harmless answer, for one more press after a pause.
                if !self.steering.is_pointing {
                    self.focus_first();
                    self.feedback = None;
                }
                if answers_by_key {
                    return Intent::Nothing;
                }
            }
        }
        intent
    }
}
