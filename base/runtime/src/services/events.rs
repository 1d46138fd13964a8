//! The event center. `emit` only queues: listeners run after the step, so emitting or
//! unsubscribing inside one is safe. The closures live in their scene's `Scope`; this
//! keeps their ids.

use crate::rules::{AnyEvents, rules};
use crate::typed::{Has, Keys, Program, typed_mut};
use macroquad::math::Vec2;
use std::collections::VecDeque;

/// What happens to the window, kept apart from what happens in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EngineEvent {
    /// The new size in physical pixels.
    Resized(Vec2),
    /// The window or tab is no longer the one in use.
    FocusLost,
    /// It is in use again.
    FocusGained,
    /// A gamepad has gone.
    PadUnplugged,
}

/// Names one kind of a game's `Event` to listen for, and knows its payload's type.
pub struct EventKey<Event, T> {
    /// The payload, if the event is of this kind.
    pub payload: fn(&Event) -> Option<&T>,
}

// Deriving these would demand them of `T`.
impl<Event, T> Copy for EventKey<Event, T> {}
impl<Event, T> Clone for EventKey<Event, T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Names a listener, watcher, timer or tween, for `Events::off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HookId(u64);

/// The kinds of closure that a `Scope` can hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HookKind {
    /// From `on`, `once`, `on_any`, `on_engine` or `watch`.
    Listener,
    /// From `after` or `every`.
    Timer,
    /// From `tween`.
    Tween,
}

/// The queue of events. To listen, use a [`Scope`](crate::stage::Scope).
pub struct Events {
    pub(crate) game: Box<dyn AnyEvents>,
    pub(crate) engine: VecDeque<EngineEvent>,
    /// Sorted, since ids only grow.
    live: Vec<(HookId, HookKind)>,
    issued: u64,
}

impl Default for Events {
    fn default() -> Self {
        Self {
            game: rules().new_events(),
            engine: VecDeque::new(),
            live: Vec::new(),
            issued: 0,
        }
    }
}

impl Events {
    /// Queues an event. Its listeners run once this step or frame hook is over.
    pub fn emit<G: Keys>(&mut self, event: G::Event)
    where
        Program: Has<G>,
    {
        typed_mut::<Vec<G::Event>>(&mut *self.game).push(event);
    }

    /// Cancels a hook before its scene ends. Cancelling twice is harmless.
    pub fn off(&mut self, id: HookId) {
        self.live.retain(|(live, _)| *live != id);
    }

    /// How many hooks of this kind are live, in all scenes.
    pub fn count(&self, kind: HookKind) -> usize {
        self.live.iter().filter(|(_, live)| *live == kind).count()
    }

    pub(crate) fn register(&mut self, kind: HookKind) -> HookId {
        self.issued += 1;
        self.live.push((HookId(self.issued), kind));
        HookId(self.issued)
    }

    pub(crate) fn is_live(&self, id: HookId) -> bool {
        self.live
            .binary_search_by_key(&id, |(live, _)| *live)
            .is_ok()
    }
}
