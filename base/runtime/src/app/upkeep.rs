//! What the services need from each other every frame.

use crate::kernel::stock_state::MUTED;
use crate::pack::LangId;
use crate::platform;
use crate::stage::Ctx;

pub(super) struct Upkeep {
    muted: bool,
    shown_lang: Option<LangId>,
    asks_before_leaving: bool,
}

impl Upkeep {
    pub fn new(cx: &mut Ctx) -> Self {
        let mut upkeep = Self {
            muted: cx.state.get(MUTED),
            shown_lang: None,
            asks_before_leaving: false,
        };
        upkeep.apply_levels(cx);
        upkeep
    }

    pub fn frame(&mut self, cx: &mut Ctx) {
        self.apply_levels(cx);
        while let Some(error) = cx.sound.poll_error() {
            cx.telemetry.capture_error(error, "sound");
        }
        cx.sound.tick(cx.clock.dt() as f32, cx.clock.paused());
        cx.toasts.tick(cx.clock.dt() as f32, cx.i18n.lang);
        self.show_language(cx.i18n.lang);
        if self.asks_before_leaving != cx.has_unkept_run() {
            self.asks_before_leaving = !self.asks_before_leaving;
            platform::ask_before_leaving(self.asks_before_leaving);
        }
    }

    fn show_language(&mut self, lang: LangId) {
        if self.shown_lang != Some(lang) {
            self.shown_lang = Some(lang);
            platform::show_language(lang.code());
        }
    }

    /// Mute can be set in the state store or in the preferences; whichever changed wins.
    fn apply_levels(&mut self, cx: &mut Ctx) {
        if cx.state.get(MUTED) != self.muted {
            cx.preferences.edit().muted = !self.muted;
        }
        let preferences = cx.preferences.load();
        if self.muted != preferences.muted {
            self.muted = preferences.muted;
            cx.state.set(MUTED, self.muted);
        }
        cx.sound.set_levels(preferences.volumes, self.muted);
    }
}
