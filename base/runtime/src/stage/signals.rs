//! What a scene's hooks are told, and in which order.

use super::Ctx;
use crate::rules::{AnyEvents, rules};
use crate::services::events::EngineEvent;
use crate::typed::{AnyEvent, typed};

pub(super) enum Signal<'a> {
    Game(&'a dyn AnyEvent),
    Engine(EngineEvent),
    StateChanged(&'static str),
    Step,
    /// Every scene gets it, paused or covered.
    #[cfg(feature = "online")]
    Frame,
}

impl Signal<'_> {
    pub fn event<Event: 'static>(&self) -> Option<&Event> {
        match *self {
            Self::Game(event) => Some(typed(event)),
            _ => None,
        }
    }
}

/// The game's events are taken out of `cx` a batch at a time, as each listener borrows both.
pub(super) struct Signals {
    batch: Box<dyn AnyEvents>,
    delivered: usize,
}

impl Signals {
    pub fn new() -> Self {
        Self {
            batch: rules().new_events(),
            delivered: 0,
        }
    }

    /// The window's events come first, then the game's, then changes of state.
    pub fn next(&mut self, cx: &mut Ctx) -> Option<Signal<'_>> {
        if let Some(event) = cx.events.engine.pop_front() {
            return Some(Signal::Engine(event));
        }
        if self.delivered == self.batch.count() {
            self.batch.clear();
            self.delivered = 0;
            std::mem::swap(&mut self.batch, &mut cx.events.game);
        }
        if let Some(event) = self.batch.event(self.delivered) {
            self.delivered += 1;
            return Some(Signal::Game(event));
        }
        cx.state.changed.pop_front().map(Signal::StateChanged)
    }

    pub fn drop_all(&mut self, cx: &mut Ctx) {
        self.delivered = self.batch.count();
        cx.events.engine.clear();
        cx.events.game.clear();
        cx.state.changed.clear();
    }
}
