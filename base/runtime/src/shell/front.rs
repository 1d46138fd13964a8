//! A game's screens, and what it adds to the stock ones.

use super::{Controls, Credits, Error, Menu, Pause, SavedProgress, Settings, theme::Theme};
use crate::gfx::Canvas;
use crate::services::options::Options;
use crate::stage::{Ctx, Route};

// SAFETY: `base/pipeline/src/layer/link.rs` defines it in the game's crate, with this type.
unsafe extern "Rust" {
    safe static BASE_FRONT: Front;
}

/// The front of the game that this program is.
#[inline]
pub fn front() -> &'static Front {
    &BASE_FRONT
}

/// The part of a game's `Rules` that is about screens.
#[allow(missing_docs, reason = "`Rules` explains each")]
pub struct Front {
    pub routes: &'static [Route],
    pub play: &'static str,
    pub theme: Theme,
    pub configure: fn(&mut Options),
    pub settings_rows: fn(&mut Menu, &mut Ctx),
    pub draw_last: fn(&Ctx, &mut Canvas),
}

impl Front {
    /// The name of the first route.
    pub const fn home(&self) -> &'static str {
        self.routes[0].name
    }

    /// The game's routes, and then the stock screens'.
    pub(crate) fn all_routes(&self) -> Vec<Route> {
        let stock = [
            Route {
                name: "pause",
                over: Some(self.play),
                open: |scenes| scenes.overlay(Pause::default()),
            },
            Route {
                name: "settings",
                over: Some(self.home()),
                open: |scenes| scenes.overlay(Settings::default()),
            },
            Route {
                name: "controls",
                over: Some(self.home()),
                open: |scenes| scenes.overlay(Controls::default()),
            },
            Route {
                name: "saved_progress",
                over: Some(self.home()),
                open: |scenes| scenes.overlay(SavedProgress::default()),
            },
            Route {
                name: "credits",
                over: Some(self.home()),
                open: |scenes| scenes.overlay(Credits::default()),
            },
            Route {
                name: "error",
                over: Some(self.home()),
                open: Error::open,
            },
        ];
        #[cfg(feature = "online")]
        if !crate::rules::rules().score_server().is_empty() {
            let online = Route {
                name: "online_scores",
                over: Some(self.home()),
                open: |scenes| scenes.overlay(super::online::OnlineScores::default()),
            };
            return [self.routes, &stock, &[online]].concat();
        }
        [self.routes, &stock].concat()
    }
}
