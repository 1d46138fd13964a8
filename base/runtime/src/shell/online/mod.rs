//! The stock screens of the online boards.

#[cfg(feature = "online")]
mod boards;
#[cfg(feature = "online")]
mod joining;
#[cfg(feature = "online")]
mod playing;

#[cfg(feature = "online")]
pub(super) use boards::OnlineScores;

use super::Menu;
use crate::stage::Ctx;

impl Menu {
    /// A button that opens the online boards. It is there only once the game has the feature
    /// `online`, some `BOARDS` and a `SCORE_SERVER`.
    #[cfg_attr(not(feature = "online"), allow(unused_variables))]
    pub fn online_scores(&mut self, cx: &mut Ctx) {
        #[cfg(feature = "online")]
        if cx.online.scores.are_offered() && self.button(crate::stock_text::Text::OnlineTitle) {
            cx.scenes.overlay(OnlineScores::default());
        }
    }
}
