//! Runs real scenes in a test, with no window, sound card or disk. See `docs/testing.md`.

use super::sound_log::SoundLog;
use super::{App, Options};
use crate::gfx::{Canvas, PlacedText};
use crate::kernel::{Button, Key, ManualTicker};
use crate::pack::{KeyOf, SfxId, Words};
use crate::platform::{Event, MemoryStorage, Phase, PlayParams, Shake, Storage};
use crate::rules::{ActionId, StickId, scheme};
use crate::services::input::Tour;
use crate::services::telemetry::Sink;
use crate::stage::Scene;
use macroquad::math::{Rect, Vec2};
use serde_json::Value;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex};

/// A sink that keeps its errors, each as "context: error".
#[derive(Default)]
pub struct Recorder(pub Mutex<Vec<String>>);

impl Sink for Recorder {
    fn track(&self, _: &str, _: &Value) {}

    fn capture_error(&self, error: &str, context: &str) {
        self.0
            .lock()
            .expect("no test panics while recording")
            .push(format!("{context}: {error}"));
    }
}

/// The real game, on a clock that the test moves and storage in memory. It derefs
/// to its [`App`], so `game.cx` is at hand.
///
/// ```
/// use game::app::Harness;
/// use game::kernel::Key;
///
/// let mut game = Harness::at("settings");
/// game.key(Key::Left);
/// assert_eq!(game.relaunch().cx.preferences.load().volumes.master, 70);
/// ```
pub struct Harness {
    game: App,
    ticker: ManualTicker,
    storage: Arc<dyn Storage>,
    recorder: Arc<Recorder>,
    canvas: Canvas,
    shakes: Vec<Shake>,
    sounds: SoundLog,
}

impl Harness {
    /// Opens a scene, which need not have a route.
    pub fn start(scene: impl Scene) -> Self {
        let mut harness = Self::unstarted(Options::default());
        harness.cx.scenes.push(scene);
        harness.started()
    }

    /// Opens a route, as `--scene` does.
    pub fn at(name: &str) -> Self {
        let mut harness = Self::unstarted(Options::default());
        harness.cx.scenes.go(name).expect("the route exists");
        harness.started()
    }

    /// Opens the first route. The ticker and the sink are the harness's own.
    pub fn with(options: Options) -> Self {
        Self::unstarted(options).started()
    }

    /// Quits, and launches again on the same storage.
    pub fn relaunch(self) -> Self {
        let storage = Some(self.storage.clone());
        drop(self);
        Self::with(Options {
            storage,
            ..Options::default()
        })
    }

    /// Holds an action down, without any device.
    pub fn press(&mut self, action: impl KeyOf<ActionId>) -> &mut Self {
        self.cx.input.set(action, true);
        self
    }

    /// Lets go of what `press` holds.
    pub fn release(&mut self, action: impl KeyOf<ActionId>) -> &mut Self {
        self.cx.input.set(action, false);
        self
    }

    /// Holds `action` for one step.
    pub fn tap(&mut self, action: impl KeyOf<ActionId>) -> &mut Self {
        let step = self.cx.clock.step();
        self.press(action).advance(step).release(action)
    }

    /// Holds an analog action part of the way, from 0 to 1.
    pub fn pull(&mut self, action: impl KeyOf<ActionId>, share: f32) -> &mut Self {
        self.cx.input.set_pull(ActionId::of(action), share);
        self
    }

    /// Tilts a stick until it is tilted again. There is no dead zone.
    pub fn tilt(&mut self, stick: impl KeyOf<StickId>, tilt: Vec2) -> &mut Self {
        self.cx.input.set_tilt(StickId::of(stick).index(), tilt);
        self
    }

    /// Makes `press`, `pull` and `tilt` speak for this player, counting from 0, who joins.
    pub fn player(&mut self, player: usize) -> &mut Self {
        assert!(
            player < scheme().players,
            "the players are 0 to {}",
            scheme().players - 1
        );
        self.cx.input.address(player);
        self
    }

    /// Moves the mouse. `at` is in game pixels. No time passes.
    pub fn point(&mut self, at: Vec2) -> &mut Self {
        self.move_mouse(Phase::Moved, at);
        self
    }

    /// Presses the mouse at `from`, moves it to `to` and lets go, with a step after each.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        let step = self.cx.clock.step();
        for (phase, at) in [(Phase::Began, from), (Phase::Moved, to), (Phase::Ended, to)] {
            self.move_mouse(phase, at);
            self.advance(step);
        }
        self
    }

    /// Types into the text field that has the focus, and runs a frame with no step.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.cx.input.type_text(text).expect("the text is short");
        self.advance(0.0)
    }

    /// Runs exactly this much game time, then draws and saves.
    pub fn advance(&mut self, seconds: f64) -> &mut Self {
        self.game.advance(seconds);
        self.end_frame()
    }

    /// One frame of the real loop, `dt` after the last: clamped, scaled and subject to hitstops.
    pub fn frame(&mut self, dt: f64) -> &mut Self {
        self.ticker.tick(dt);
        self.game.update();
        self.end_frame()
    }

    /// Delivers a device's or the window's event. No time passes.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.game.handle(event);
        self
    }

    /// Presses a key and lets it go, with a step after each.
    pub fn key(&mut self, key: Key) -> &mut Self {
        self.stroke([true, false].map(|down| Event::Key { key, down }))
    }

    /// Like `key`, for a button of the first pad.
    pub fn pad(&mut self, button: Button) -> &mut Self {
        self.stroke([true, false].map(|down| Event::Pad {
            pad: 0,
            button,
            down,
        }))
    }

    /// Like `key`, for the mouse. `at` is in game pixels.
    pub fn click(&mut self, at: Vec2) -> &mut Self {
        let at = self.cx.viewport.to_window(at);
        self.stroke([Phase::Began, Phase::Ended].map(|phase| Event::Mouse { phase, at }))
    }

    /// Like `click`, for a finger.
    pub fn touch(&mut self, at: Vec2) -> &mut Self {
        let at = self.cx.viewport.to_window(at);
        self.stroke([Phase::Began, Phase::Ended].map(|phase| Event::Touch {
            finger: 0,
            phase,
            at,
        }))
    }

    /// Has a `Layout` focus its next cell, or a `DialogueBox` show the story's next line, and runs a
    /// frame with no step. False once there is none.
    pub fn tour(&mut self) -> bool {
        self.cx.input.tour = Tour::AskedFor;
        self.advance(0.0);
        std::mem::take(&mut self.cx.input.tour) == Tour::MovedOn
    }

    /// The name of the top scene.
    pub fn scene(&self) -> &str {
        self.stack().top()
    }

    /// Whether this effect has played at a volume above zero.
    pub fn heard(&self, sfx: impl KeyOf<SfxId>) -> bool {
        self.cx.sound.audible_plays(SfxId::of(sfx).clip()) > 0
    }

    /// The last 10,000 sounds to start, oldest first, each with its first volume, pitch and pan.
    pub fn played(&self) -> Vec<PlayParams> {
        self.sounds.played()
    }

    /// The music and the looping effects, each at the volume that it has now.
    pub fn looping(&self) -> Vec<PlayParams> {
        self.sounds.looping()
    }

    /// Every rumble that has been asked of a device.
    pub fn shakes(&self) -> &[Shake] {
        &self.shakes
    }

    /// Every text that `draw_hud`, `draw_ui` and the notices put in the last frame.
    pub fn texts(&self) -> &[PlacedText] {
        self.canvas.placed_text.as_deref().unwrap_or_default()
    }

    /// Where `text` was in the last frame.
    pub fn find<'a>(&self, text: impl Into<Words<'a>>) -> Option<Rect> {
        let wanted = self.cx.i18n.string(text);
        self.texts()
            .iter()
            .rfind(|placed| placed.string == wanted)
            .map(|placed| placed.bounds)
    }

    /// What has reached `capture_error`.
    pub fn errors(&self) -> Vec<String> {
        self.recorder
            .0
            .lock()
            .expect("no test panics while recording")
            .clone()
    }

    fn unstarted(mut options: Options) -> Self {
        let ticker = ManualTicker::default();
        let recorder = Arc::new(Recorder::default());
        let storage = options
            .storage
            .get_or_insert_with(|| Arc::new(MemoryStorage::default()))
            .clone();
        let sounds = SoundLog::default();
        let game = App::new(Options {
            audio: Some(sounds.listen_to(options.audio.take())),
            ticker: Some(Box::new(ticker.clone())),
            sink: recorder.clone(),
            ..options
        });
        let mut canvas = Canvas::headless();
        canvas.ui_only = true;
        Self {
            game,
            ticker,
            storage,
            recorder,
            canvas,
            shakes: Vec::new(),
            sounds,
        }
    }

    fn started(mut self) -> Self {
        self.game.update();
        self.end_frame().advance(0.0);
        self
    }

    fn stroke(&mut self, events: [Event; 2]) -> &mut Self {
        let step = self.cx.clock.step();
        for event in events {
            self.send(event).advance(step);
        }
        self
    }

    fn end_frame(&mut self) -> &mut Self {
        if self.needs_drawing() {
            self.canvas.placed_text = Some(Vec::new());
            self.game.draw(&mut self.canvas);
        }
        self.shakes.extend(self.game.cx.input.take_shakes());
        self.game.persist();
        self
    }
}

impl Deref for Harness {
    type Target = App;

    fn deref(&self) -> &App {
        &self.game
    }
}

impl DerefMut for Harness {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.game
    }
}
