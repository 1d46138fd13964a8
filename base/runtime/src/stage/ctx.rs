//! Every service, made once at boot and handed to each scene method.

use super::Scenes;
use super::continuing::KeptRun;
use crate::kernel::{Clock, Date, Rng, Viewport, stock_state::SEED};
use crate::pack::{KeyOf, LangId};
use crate::services::calendar::Calendar;
use crate::services::input::Input;
use crate::services::save::{GameSave, GameSettings, Own, Stored};
use crate::services::{events::Events, i18n::I18n, preferences::Preferences, run::Run};
use crate::services::{sound::Sound, state::Store, telemetry::Telemetry, toasts::Toasts};

/// Every service. Each scene method gets it as `cx`.
pub struct Ctx {
    /// Game time: pause, slow motion and hitstops.
    pub clock: Clock,
    /// Emits events. A `Scope` listens for them.
    pub events: Events,
    /// The language, and text as strings.
    pub i18n: I18n,
    /// Every device: input for the rules, and presses for menus.
    pub input: Input,
    /// The settings that every game has.
    pub preferences: Stored<Preferences>,
    /// The rules' world, and its replay.
    pub run: Run,
    /// What is remembered between launches.
    pub save: Stored<Own<GameSave>>,
    /// Opens and closes scenes.
    pub scenes: Scenes,
    /// The game's own settings.
    pub settings: Stored<Own<GameSettings>>,
    /// Effects, music and spoken lines.
    pub sound: Sound,
    /// Small values that scenes share.
    pub state: Store,
    /// Events and errors, for a sink of your choice.
    pub telemetry: Telemetry,
    /// Passing messages.
    pub toasts: Toasts,
    /// Where the picture is in the window.
    pub viewport: Viewport,
    /// True in a desktop window. Elsewhere a menu should not offer Quit.
    pub can_quit: bool,
    /// True on the web until every large picture has arrived. Until then each is clear.
    pub is_loading_pictures: bool,
    pub(crate) calendar: Calendar,
    pub(crate) kept_run: Option<KeptRun>,
    #[cfg(feature = "online")]
    pub(crate) online: super::online::Online,
    pub(crate) system_reduces_motion: bool,
}

impl Ctx {
    /// The seed for a new run. The first is `--seed`, and each leads to the next.
    pub fn next_seed(&mut self) -> u64 {
        let seed = self.state.get(SEED);
        self.state.set(SEED, Rng::new(seed).below(u32::MAX).into());
        seed
    }

    /// The date where the player is, or the one that `--date` gives. Hand it to the rules in
    /// their `Start`.
    pub fn today(&self) -> Date {
        self.calendar.today()
    }

    /// Switches at once, and remembers the choice.
    pub fn set_language(&mut self, lang: impl KeyOf<LangId>) {
        let lang = LangId::of(lang);
        self.i18n.lang = lang;
        self.preferences.edit().language = Some(lang.code().into());
    }

    /// True if the player, or else their system, asks for less shaking and flashing.
    pub fn reduced_motion(&self) -> bool {
        self.preferences
            .load()
            .reduced_motion
            .unwrap_or(self.system_reduces_motion)
    }
}
