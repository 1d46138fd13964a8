//! The events in `assets/events.toml`. A payload may be any type that is in scope here.

#[allow(unused_imports, reason = "only some payloads need them")]
use {crate::contract::payloads::*, macroquad::math::Vec2};

include!(concat!(env!("OUT_DIR"), "/events.rs"));

impl GameEvent {
    /// As written in `assets/events.toml`.
    pub fn name(&self) -> &'static str {
        NAMES[self.id()]
    }
}

/// Names one kind of [`GameEvent`] to listen for, and knows its payload's type.
pub struct EventKey<T> {
    /// Its place among the kinds of event.
    pub id: usize,
    /// The payload, if the event is of this kind.
    pub payload: fn(&GameEvent) -> Option<&T>,
}

// Deriving these would demand them of `T`.
impl<T> Copy for EventKey<T> {}
impl<T> Clone for EventKey<T> {
    fn clone(&self) -> Self {
        *self
    }
}
