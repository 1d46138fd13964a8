//! What a host can choose about a game.

use crate::kernel::{Background, Date, TickSource};
use crate::pack::meta;
use crate::platform::{Audio, Storage};
use crate::rules::rules;
use crate::services::telemetry::{ConsoleSink, Sink};
use std::sync::Arc;

/// Where a field is `None`, `run` uses the platform's own and `App::new` one that touches nothing.
pub struct Options {
    /// Says what time it is.
    pub ticker: Option<Box<dyn TickSource>>,
    /// Where the save and the settings go.
    pub storage: Option<Arc<dyn Storage>>,
    /// What plays the sounds.
    pub audio: Option<Box<dyn Audio>>,
    /// What carries requests. A bot, a replay and a test have none unless they are given one.
    #[cfg(feature = "online")]
    pub network: Option<Box<dyn crate::platform::network::Network>>,
    /// The first run's seed.
    pub seed: Option<u64>,
    /// What the game takes today to be.
    pub date: Option<Date>,
    /// Tells this build from any other, so that a run can tell that it has met a patch.
    pub build: String,
    /// The system's language, which a first run follows.
    pub locale: Option<String>,
    /// Where telemetry goes.
    pub sink: Arc<dyn Sink>,
    /// How often the rules step.
    pub steps_per_second: u32,
    /// What the clock does while the window is not in use.
    pub background: Background,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            ticker: None,
            storage: None,
            audio: None,
            #[cfg(feature = "online")]
            network: None,
            seed: None,
            date: None,
            build: meta().version.into(),
            locale: None,
            sink: Arc::new(ConsoleSink::Errors),
            steps_per_second: rules().steps_per_second(),
            background: Background::Pause,
        }
    }
}
