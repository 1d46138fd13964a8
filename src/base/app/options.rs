//! What a host can choose about a game.

use crate::contract::{self, Rules};
use crate::kernel::{Background, Clock, TickSource};
use crate::platform::{Audio, Storage};
use crate::services::telemetry::{ConsoleSink, Sink};
use crate::stage::Route;
use std::sync::Arc;

/// Where a field is `None`, `run` uses the platform's own and `Game::new` one that touches nothing.
pub struct Options {
    pub ticker: Option<Box<dyn TickSource>>,
    pub storage: Option<Arc<dyn Storage>>,
    pub audio: Option<Box<dyn Audio>>,
    pub seed: Option<u64>,
    /// The system's language, which a first run follows.
    pub locale: Option<String>,
    pub sink: Arc<dyn Sink>,
    pub routes: &'static [Route],
    pub steps_per_second: u32,
    pub background: Background,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            ticker: None,
            storage: None,
            audio: None,
            seed: None,
            locale: None,
            sink: Arc::new(ConsoleSink::Errors),
            routes: contract::Game::ROUTES,
            steps_per_second: Clock::DEFAULT_RATE,
            background: Background::Pause,
        }
    }
}
