//! A scene's cleanups. Listeners, watchers, timers and tweens can be registered only here, and
//! each pushes its own `off`, so none outlives its scene.

use super::Ctx;
use super::signals::Signal;
use crate::kernel::StateKey;
use crate::services::events::{EngineEvent, EventKey, HookId, HookKind};
use crate::typed::{Has, Keys, Program};

/// It returns whether it is spent.
type Hook<S> = Box<dyn FnMut(&mut S, &mut Ctx, &Signal) -> bool>;
type Cleanup<S> = Box<dyn FnOnce(&mut S, &mut Ctx)>;

/// What a scene has started, so that it ends with the scene. Each closure is
/// handed the scene and the services, so it needs to capture nothing.
///
/// ```
/// use game::prelude::scenes::*;
///
/// struct SlowMotion;
///
/// impl Scene for SlowMotion {
///     fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
///         cx.clock.time_scale = 0.5;
///         scope.cleanup(|_, cx| cx.clock.time_scale = 1.0);
///         scope.after(cx, 3.0, |_, cx| cx.scenes.pop());
///     }
/// }
/// ```
pub struct Scope<S> {
    hooks: Vec<(HookId, Hook<S>)>,
    cleanups: Vec<(Option<HookId>, Cleanup<S>)>,
    pub(super) failure: Option<String>,
    /// How many scenes are under this one.
    pub(super) depth: usize,
}

impl<S> Scope<S> {
    pub(super) fn new() -> Self {
        Self {
            hooks: Vec::new(),
            cleanups: Vec::new(),
            failure: None,
            depth: 0,
        }
    }

    /// Cleanups run exactly once, in the order registered, when the scene ends or the game quits.
    pub fn cleanup(&mut self, cleanup: impl FnOnce(&mut S, &mut Ctx) + 'static) {
        self.cleanups.push((None, Box::new(cleanup)));
    }

    /// Gives up on starting, from `create`. The cleanups so far run, and the player gets a message.
    pub fn fail(&mut self, why: impl ToString) {
        self.failure = Some(why.to_string());
    }

    /// Hears one kind of event, with its payload. `cx.events.off(id)` ends it early.
    pub fn on<Event: 'static, T: 'static>(
        &mut self,
        cx: &mut Ctx,
        key: EventKey<Event, T>,
        mut listener: impl FnMut(&mut S, &mut Ctx, &T) + 'static,
    ) -> HookId {
        self.hook(cx, HookKind::Listener, move |scene, cx, signal| {
            if let Some(payload) = signal.event().and_then(key.payload) {
                listener(scene, cx, payload);
            }
            false
        })
    }

    /// Like `on`, for the first such event only.
    pub fn once<Event: 'static, T: 'static>(
        &mut self,
        cx: &mut Ctx,
        key: EventKey<Event, T>,
        listener: impl FnOnce(&mut S, &mut Ctx, &T) + 'static,
    ) -> HookId {
        let mut listener = Some(listener);
        self.hook(cx, HookKind::Listener, move |scene, cx, signal| {
            let Some(payload) = signal.event().and_then(key.payload) else {
                return false;
            };
            if let Some(listener) = listener.take() {
                listener(scene, cx, payload);
            }
            true
        })
    }

    /// Hears every game event, for one `match` over many.
    pub fn on_any<G: Keys>(
        &mut self,
        cx: &mut Ctx,
        mut listener: impl FnMut(&mut S, &mut Ctx, &G::Event) + 'static,
    ) -> HookId
    where
        Program: Has<G>,
    {
        self.hook(cx, HookKind::Listener, move |scene, cx, signal| {
            if let Some(event) = signal.event() {
                listener(scene, cx, event);
            }
            false
        })
    }

    /// Hears resizes, focus changes and unplugged pads.
    pub fn on_engine(
        &mut self,
        cx: &mut Ctx,
        mut listener: impl FnMut(&mut S, &mut Ctx, EngineEvent) + 'static,
    ) -> HookId {
        self.hook(cx, HookKind::Listener, move |scene, cx, signal| {
            if let Signal::Engine(event) = signal {
                listener(scene, cx, *event);
            }
            false
        })
    }

    /// Gets the new value whenever this key of the state store changes.
    pub fn watch<T: Clone + 'static>(
        &mut self,
        cx: &mut Ctx,
        key: StateKey<T>,
        mut watcher: impl FnMut(&mut S, &mut Ctx, T) + 'static,
    ) -> HookId {
        self.hook(cx, HookKind::Listener, move |scene, cx, signal| {
            if matches!(signal, Signal::StateChanged(name) if *name == key.name) {
                let value = cx.state.get(StateKey { ..key });
                watcher(scene, cx, value);
            }
            false
        })
    }

    /// Pauses the clock until the scene ends, as a shop or a conversation over a run does.
    pub fn pause_clock(&mut self, cx: &mut Ctx) {
        cx.clock.pause();
        self.cleanup(|_, cx| cx.clock.resume());
    }

    /// Calls `then` once. Timers count this scene's steps, so they stop while it is
    /// paused or covered.
    pub fn after(
        &mut self,
        cx: &mut Ctx,
        seconds: f64,
        then: impl FnOnce(&mut S, &mut Ctx) + 'static,
    ) -> HookId {
        let mut then = Some(then);
        self.each_step(
            cx,
            HookKind::Timer,
            seconds,
            move |scene, cx, step, length| {
                if step < length {
                    return false;
                }
                if let Some(then) = then.take() {
                    then(scene, cx);
                }
                true
            },
        )
    }

    /// Calls `each` every `seconds` of game time, until the scene ends.
    pub fn every(
        &mut self,
        cx: &mut Ctx,
        seconds: f64,
        mut each: impl FnMut(&mut S, &mut Ctx) + 'static,
    ) -> HookId {
        self.each_step(
            cx,
            HookKind::Timer,
            seconds,
            move |scene, cx, step, length| {
                if step.is_multiple_of(length) {
                    each(scene, cx);
                }
                false
            },
        )
    }

    /// Calls `apply` each step with a value that follows `curve` up to exactly 1. See
    /// `kernel::ease`.
    pub fn tween(
        &mut self,
        cx: &mut Ctx,
        seconds: f64,
        curve: fn(f32) -> f32,
        mut apply: impl FnMut(&mut S, f32) + 'static,
    ) -> HookId {
        self.each_step(
            cx,
            HookKind::Tween,
            seconds,
            move |scene, _, step, length| {
                apply(scene, curve(step as f32 / length as f32));
                step == length
            },
        )
    }

    /// How many cleanups are waiting.
    pub fn pending(&self) -> usize {
        self.cleanups.len()
    }

    fn each_step(
        &mut self,
        cx: &mut Ctx,
        kind: HookKind,
        seconds: f64,
        mut hook: impl FnMut(&mut S, &mut Ctx, u64, u64) -> bool + 'static,
    ) -> HookId {
        let length = ((seconds / cx.clock.step()).round() as u64).max(1);
        let mut step = 0;
        self.hook(cx, kind, move |scene, cx, signal| {
            let Signal::Step = signal else { return false };
            step += 1;
            hook(scene, cx, step, length)
        })
    }

    pub(super) fn hook(
        &mut self,
        cx: &mut Ctx,
        kind: HookKind,
        hook: impl FnMut(&mut S, &mut Ctx, &Signal) -> bool + 'static,
    ) -> HookId {
        let id = cx.events.register(kind);
        self.hooks.push((id, Box::new(hook)));
        self.cleanups
            .push((Some(id), Box::new(move |_, cx| cx.events.off(id))));
        id
    }

    pub(super) fn deliver(&mut self, scene: &mut S, cx: &mut Ctx, signal: &Signal) {
        self.hooks.retain_mut(|(id, hook)| {
            let spent = if cx.events.is_live(*id) {
                hook(scene, cx, signal)
            } else {
                true
            };
            if spent {
                // Its cleanup goes with it, or a long scene's Vec would grow for ever.
                cx.events.off(*id);
                self.cleanups.retain(|(owner, _)| *owner != Some(*id));
            }
            !spent
        });
    }

    pub(super) fn shut_down(&mut self, scene: &mut S, cx: &mut Ctx) {
        self.hooks.clear();
        for (_, cleanup) in self.cleanups.drain(..) {
            cleanup(scene, cx);
        }
    }
}
