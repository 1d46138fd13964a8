//! What the services need from each other every frame.

use crate::gfx::Canvas;
use crate::kernel::stock_state::MUTED;
use crate::pack::{LangId, has_markup};
use crate::platform;
use crate::shell::front;
use crate::stage::Ctx;

pub(super) struct Upkeep {
    muted: bool,
    shown_lang: Option<LangId>,
    asks_before_leaving: bool,
    scratch: String,
    /// Since launch, paused or not. It starts again each hour, before a float gets too coarse.
    seconds: f32,
}

impl Upkeep {
    pub fn new(cx: &mut Ctx) -> Self {
        let mut upkeep = Self {
            muted: cx.state.get(MUTED),
            shown_lang: None,
            asks_before_leaving: false,
            scratch: String::with_capacity(128),
            seconds: 0.0,
        };
        cx.name_prompts(&mut upkeep.scratch);
        upkeep.apply_levels(cx);
        upkeep
    }

    pub fn frame(&mut self, cx: &mut Ctx) {
        self.apply_levels(cx);
        while let Some(error) = cx.sound.poll_error() {
            cx.telemetry.capture_error(error, "sound");
        }
        cx.sound.tick(cx.clock.dt() as f32, cx.clock.paused());
        cx.name_prompts(&mut self.scratch);
        if has_markup() {
            self.seconds = (self.seconds + cx.clock.dt() as f32) % 3600.0;
        }
        #[cfg(feature = "online")]
        cx.tick_scores();
        cx.toasts.tick(cx.clock.dt() as f32, &cx.i18n);
        self.show_language(cx.i18n.lang);
        if self.asks_before_leaving != cx.has_unkept_run() {
            self.asks_before_leaving = !self.asks_before_leaving;
            platform::ask_before_leaving(self.asks_before_leaving);
        }
    }

    /// Gives the canvas what text is drawn by.
    pub fn brief(&self, cx: &Ctx, canvas: &mut Canvas) {
        canvas.set_language(cx.i18n.lang);
        canvas.reduced_motion = cx.reduced_motion();
        if has_markup() {
            canvas.prompts.copy(&cx.i18n.prompts);
            canvas.accent = front().theme.accent;
            canvas.quiet = front().theme.quiet;
            canvas.seconds = self.seconds;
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
