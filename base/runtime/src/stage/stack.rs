//! The running scenes, bottom first, and the settling of their events and requests.

use super::scenes::Request;
use super::signals::{Signal, Signals};
use super::slot::Layer;
use super::{Ctx, Cursor, Scenes};
use crate::gfx::Canvas;
use serde_json::json;

/// Events that listeners may cause, and scene changes, in one step. More can only be a loop.
const LONGEST_CASCADE: usize = 10_000;
const MOST_SCENE_CHANGES: usize = 100;

/// The running scenes. Tests look at it through `App::stack`.
pub struct Stack {
    layers: Vec<Layer>,
    signals: Signals,
    show_failure: fn(&mut Scenes),
}

impl Stack {
    /// `show_failure` opens the screen that takes the place of a scene that could not start.
    pub fn new(show_failure: fn(&mut Scenes)) -> Self {
        Self {
            layers: Vec::new(),
            signals: Signals::new(),
            show_failure,
        }
    }

    /// Each scene's name, bottom first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().map(|layer| layer.name.as_str())
    }

    /// The name of the top scene.
    pub fn top(&self) -> &str {
        self.names().last().unwrap_or_default()
    }

    /// Whether the top scene's `GAMEPLAY` is true.
    pub fn in_gameplay(&self) -> bool {
        self.layers.last().is_some_and(|layer| layer.gameplay)
    }

    /// The top scene's `CURSOR`.
    pub fn cursor(&self) -> Cursor {
        self.layers
            .last()
            .map_or(Cursor::System, |layer| layer.cursor)
    }

    /// The name of the topmost gameplay scene, even under a menu.
    pub fn gameplay(&self) -> Option<&str> {
        let layer = self.layers.iter().rfind(|layer| layer.gameplay)?;
        Some(&layer.name)
    }

    /// Runs the top scene's `frame`.
    pub fn frame(&mut self, cx: &mut Ctx) {
        if let Some(top) = self.layers.last_mut() {
            top.slot.frame(cx);
        }
    }

    /// Hands each scene the answers that have come for it.
    #[cfg(feature = "online")]
    pub(crate) fn poll_requests(&mut self, cx: &mut Ctx) {
        for layer in &mut self.layers {
            layer.slot.deliver(cx, &Signal::Frame);
        }
    }

    /// Steps every scene that is in sight.
    pub fn step(&mut self, cx: &mut Ctx) {
        let first = self.first_visible();
        for layer in &mut self.layers[first..] {
            layer.slot.step(cx);
        }
    }

    /// Draws every scene that is in sight.
    pub fn draw(&self, cx: &Ctx, canvas: &mut Canvas) {
        for (index, layer) in self.layers.iter().enumerate().skip(self.first_visible()) {
            layer.slot.draw(cx, canvas, index + 1 == self.layers.len());
        }
    }

    /// Delivers events and carries out requests until none is left. True if the scenes changed.
    pub fn settle(&mut self, cx: &mut Ctx) -> bool {
        let mut changes = 0;
        loop {
            self.deliver(cx);
            if self.layers.is_empty() && cx.scenes.requests.is_empty() {
                (cx.scenes.routes()[0].open)(&mut cx.scenes);
            }
            let Some(request) = cx.scenes.requests.pop_front() else {
                break;
            };
            changes += 1;
            if changes == MOST_SCENE_CHANGES {
                self.shut_down(cx);
                self.fail(cx, "scenes keep starting each other", "changing scene");
            } else {
                self.carry_out(request, cx);
            }
        }
        if changes > 0 {
            cx.sound.cover_scenes(self.first_visible());
            cx.telemetry.track("scene", json!({ "name": self.top() }));
        }
        changes > 0
    }

    /// Ends every scene, top first.
    pub fn shut_down(&mut self, cx: &mut Ctx) {
        while !self.layers.is_empty() {
            self.pop(cx);
        }
    }

    fn carry_out(&mut self, request: Request, cx: &mut Ctx) {
        match request {
            Request::Push(layer) => self.start(layer, cx),
            Request::Pop => {
                self.pop(cx);
            }
            Request::SetUp(change) => cx.set_up_world(change),
            Request::Clear => self.shut_down(cx),
            Request::Restart => {
                if let Some(layer) = self.pop(cx) {
                    self.start(layer, cx);
                }
            }
            Request::PopToGameplay => {
                while self.layers.len() > 1 && !self.in_gameplay() {
                    self.pop(cx);
                }
            }
        }
    }

    fn start(&mut self, mut layer: Layer, cx: &mut Ctx) {
        match layer.slot.create(cx, self.layers.len()) {
            Ok(()) => self.layers.push(layer),
            Err(why) => {
                layer.slot.shut_down(cx);
                cx.sound.end_scene(self.layers.len());
                self.fail(cx, &why, &format!("starting scene {}", layer.name));
            }
        }
    }

    fn pop(&mut self, cx: &mut Ctx) -> Option<Layer> {
        let mut layer = self.layers.pop()?;
        // The next scene may start another run in this one's place.
        cx.store_run();
        layer.slot.shut_down(cx);
        cx.sound.end_scene(self.layers.len());
        Some(layer)
    }

    fn fail(&mut self, cx: &mut Ctx, why: &str, context: &str) {
        cx.telemetry.capture_error(why, context);
        cx.scenes.requests.clear();
        (self.show_failure)(&mut cx.scenes);
    }

    fn deliver(&mut self, cx: &mut Ctx) {
        let mut allowance = cx.events.game.count() + LONGEST_CASCADE;
        while let Some(signal) = self.signals.next(cx) {
            if allowance == 0 {
                let last = if let Signal::Game(event) = &signal {
                    event.name()
                } else {
                    "a change of state"
                };
                cx.telemetry.capture_error(
                    format!("an endless cascade was cut at {last}"),
                    "delivering events",
                );
                self.signals.drop_all(cx);
                return;
            }
            allowance -= 1;
            for layer in &mut self.layers {
                layer.slot.deliver(cx, &signal);
            }
        }
    }

    fn first_visible(&self) -> usize {
        self.layers
            .iter()
            .rposition(|layer| !layer.overlay)
            .unwrap_or(0)
    }
}
