//! Makes every service, from the options that a host has chosen.

use super::Options;
use crate::contract::{Game, Rules, state};
use crate::gfx::SCREEN;
use crate::kernel::{Clock, Viewport};
use crate::platform::{MemoryStorage, Silence};
use crate::services::{calendar::Calendar, sound::Sound, telemetry::Telemetry};
use crate::services::{i18n::I18n, preferences::Preferences, run::Run, save::Stored};
use crate::shell;
use crate::stage::{Ctx, Scenes};
use std::sync::Arc;

pub(super) fn make(options: Options) -> Ctx {
    let storage = options
        .storage
        .unwrap_or_else(|| Arc::new(MemoryStorage::default()));
    let preferences = Stored::<Preferences>::open(storage.clone()).merging();
    let wishes = [
        preferences.load().language.as_deref(),
        options.locale.as_deref(),
    ];
    let seed = options.seed.unwrap_or_default();
    let mut cx = Ctx {
        clock: Clock::new(options.steps_per_second),
        events: Default::default(),
        i18n: I18n::choose(&wishes),
        input: Default::default(),
        preferences,
        run: Run::new(&Game::first_start(seed)),
        save: Stored::open(storage.clone()),
        scenes: scenes(),
        settings: Stored::open(storage).merging(),
        sound: Sound::new(options.audio.unwrap_or_else(|| Box::new(Silence))),
        state: Default::default(),
        telemetry: Telemetry(options.sink),
        toasts: Default::default(),
        viewport: Viewport {
            screen: SCREEN,
            window: SCREEN,
        },
        can_quit: false,
        is_loading_pictures: false,
        calendar: Calendar {
            pretended: options.date,
        },
        kept_run: None,
        system_reduces_motion: false,
    };
    cx.clock.background = options.background;
    cx.state.set(state::SEED, seed);
    cx.run.build = options.build;
    cx.save.time_shift = cx.calendar.shift();
    cx.revive_run();
    cx
}

/// With the game's routes, and then the stock screens'.
pub(super) fn scenes() -> Scenes {
    Scenes::new([Game::ROUTES, shell::ROUTES].concat())
}
