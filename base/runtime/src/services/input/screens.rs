//! What the screens tell the input, so that it can keep from them the presses that are not theirs.

use super::{Input, Pace};
use crate::rules::MenuAction;

impl Input {
    /// During the next frame, the keys that type are not actions.
    pub(crate) fn want_text(&mut self) {
        self.menus.typing = true;
    }

    /// Whether a key that cannot be bound has been pressed since the last call.
    pub(crate) fn take_unknown_key(&mut self) -> bool {
        std::mem::take(&mut self.had_unknown_key)
    }

    pub(crate) fn wants_text(&self) -> bool {
        self.menus.typing
    }

    /// From now on, repeats of the last presses are kept from the menus.
    pub(crate) fn screen_opened(&mut self) {
        self.menus.guard.screen_opened();
    }

    /// From now on, [`pace`](Self::pace) is about this question. `step` is the game's, in seconds.
    /// If it `is_strict`, only the shortest way to an answer counts.
    pub(crate) fn question_opened(&mut self, step: f64, is_strict: bool) {
        self.menus.haste.question_opened(step, is_strict);
    }

    pub(crate) fn has_refused_a_press(&self) -> bool {
        self.menus.has_refused
    }

    pub(crate) fn pace(&self) -> Pace {
        self.menus.haste.pace()
    }

    /// For a moment, the game's own keys press nothing in a menu.
    pub(crate) fn play_ended(&mut self) {
        self.menus.guard.play_ended();
    }

    /// Called when the scenes have changed, so that this frame's press does not act in the
    /// next scene too.
    pub(crate) fn spend_ui(&mut self) {
        let ui = std::mem::take(&mut self.menus.ui);
        self.menus.typed.clear();
        self.menus.typing = false;
        self.menus.asks_for_a_rest = false;
        self.inviting = false;
        if ui.control.is_some() && ui.pressed.has(MenuAction::Confirm | MenuAction::Back) {
            for player in &mut self.players {
                player.actions.spend(ui.pressed);
            }
        }
    }

    /// The screen on top has no use for Back in this frame, so Pause may pause the run under it.
    pub(crate) fn offer_pause(&mut self) {
        self.menus.offers_pause = true;
    }

    pub(crate) fn offers_pause(&self) -> bool {
        self.menus.offers_pause
    }

    /// A menu is up in this frame, so the player should be told if presses are being kept from it.
    pub(crate) fn explain_refusals(&mut self, is_mashing: bool) {
        self.menus.asks_for_a_rest = is_mashing || self.menus.guard.keeps_refusing();
    }

    pub(crate) fn asks_for_a_rest(&self) -> bool {
        self.menus.asks_for_a_rest
    }
}
