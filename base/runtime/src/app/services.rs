//! Makes every service, from the options that a host has chosen.

use super::Options;
use crate::kernel::{Clock, Viewport, stock_state::SEED};
use crate::pack::meta;
use crate::platform::{MemoryStorage, Silence};
use crate::rules::rules;
use crate::services::{calendar::Calendar, sound::Sound, telemetry::Telemetry};
use crate::services::{i18n::I18n, preferences::Preferences, run::Run, save::Stored};
use crate::shell::front;
use crate::stage::{Ctx, Scenes};
use std::sync::Arc;

pub(super) fn make(options: Options) -> Ctx {
    let storage = options
        .storage
        .unwrap_or_else(|| Arc::new(MemoryStorage::default()));
    let preferences = Stored::<Preferences>::open(storage.clone());
    let wishes = [
        preferences.load().language.as_deref(),
        options.locale.as_deref(),
    ];
    let seed = options.seed.unwrap_or_default();
    let mut cx = Ctx {
        #[cfg(feature = "online")]
        online: online(options.network, storage.clone()),
        clock: Clock::new(options.steps_per_second),
        events: Default::default(),
        i18n: I18n::choose(&wishes),
        input: Default::default(),
        preferences,
        run: Run::new(&*rules().first_start(seed)),
        save: Stored::open_as(rules().save_format(), storage.clone()),
        scenes: Scenes::new(front().all_routes()),
        settings: Stored::open_as(rules().settings_format(), storage),
        sound: Sound::new(options.audio.unwrap_or_else(|| Box::new(Silence))),
        state: Default::default(),
        telemetry: Telemetry(options.sink),
        toasts: Default::default(),
        viewport: Viewport {
            screen: meta().screen,
            window: meta().screen,
        },
        can_quit: false,
        is_loading_pictures: false,
        calendar: Calendar {
            pretended: options.date,
        },
        kept_run: None,
        system_reduces_motion: false,
    };
    cx.preferences.merge_changes();
    cx.settings.merge_changes();
    cx.clock.background = options.background;
    cx.state.set(SEED, seed);
    cx.run.build = options.build;
    cx.save.time_shift = cx.calendar.shift();
    cx.revive_run();
    cx
}

#[cfg(feature = "online")]
fn online(
    network: Option<Box<dyn crate::platform::network::Network>>,
    storage: Arc<dyn crate::platform::Storage>,
) -> crate::stage::online::Online {
    use crate::platform::network::{Failure, Request};
    use crate::services::scores::Scores;
    crate::stage::online::Online {
        network: network.unwrap_or_else(|| Box::new(|_: &Request| Err(Failure::Offline))),
        scores: Scores::new(rules().score_server(), storage),
        challenge: None,
        watch: super::watching::open,
        ended_run: 0,
    }
}
