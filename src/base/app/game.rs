//! One frame: tick → clock → input → per-frame hook → N × (step → events → scene changes) → draw → save.

use super::Options;
use super::upkeep::Upkeep;
use crate::contract::{self, Action, Rules, state};
use crate::gfx::{Canvas, SCREEN};
use crate::kernel::{Clock, Control, Key, ManualTicker, TickSource, Viewport};
use crate::platform::{self, Event, MemoryStorage, Silence};
use crate::services::events::EngineEvent;
use crate::services::{i18n::I18n, preferences::Preferences, run::Run, save::Stored};
use crate::services::{sound::Sound, telemetry::Telemetry};
use crate::shell;
use crate::stage::{Ctx, Scenes, Stack};
use serde_json::{Value, json};
use std::sync::Arc;

/// How many steps the bot lets any other screen show before it starts a run.
const BOT_PATIENCE: u32 = 120;

pub struct Game {
    pub cx: Ctx,
    /// The clock is held once it has counted this many steps.
    pub last_step: Option<u64>,
    stack: Stack,
    ticker: Box<dyn TickSource>,
    upkeep: Upkeep,
    /// Latched, because a hidden tab delivers its blur and its return together.
    interrupted: bool,
    undrawn: bool,
    steps_outside_play: u32,
}

impl Game {
    /// The first frame opens whatever `cx.scenes` has been asked for by then, or else the first route.
    pub fn new(options: Options) -> Self {
        let storage = options
            .storage
            .unwrap_or_else(|| Arc::new(MemoryStorage::default()));
        let preferences = Stored::<Preferences>::open(storage.clone());
        let seed = options.seed.unwrap_or_default();
        let mut cx = Ctx {
            clock: Clock::new(options.steps_per_second),
            events: Default::default(),
            i18n: I18n::choose(&[
                preferences.load().language.as_deref(),
                options.locale.as_deref(),
            ]),
            input: Default::default(),
            preferences,
            run: Run::new(&contract::Game::first_start(seed)),
            save: Stored::open(storage.clone()),
            settings: Stored::open(storage),
            scenes: Scenes::new([options.routes, shell::ROUTES].concat()),
            sound: Sound::new(options.audio.unwrap_or_else(|| Box::new(Silence))),
            state: Default::default(),
            telemetry: Telemetry(options.sink),
            toasts: Default::default(),
            viewport: Viewport {
                screen: SCREEN,
                window: SCREEN,
            },
            can_quit: false,
            system_reduces_motion: false,
        };
        cx.clock.background = options.background;
        cx.state.set(state::SEED, seed);
        let mut ticker = options
            .ticker
            .unwrap_or_else(|| Box::new(ManualTicker::default()));
        ticker.start();
        Self {
            upkeep: Upkeep::new(&mut cx),
            cx,
            last_step: None,
            stack: Stack::new(shell::Error::open),
            ticker,
            interrupted: false,
            undrawn: false,
            steps_outside_play: 0,
        }
    }

    pub fn handle(&mut self, event: Event) {
        let cx = &mut self.cx;
        cx.input
            .handle(&event, &cx.preferences.load().bindings, cx.viewport);
        match event {
            Event::Focus(focused) => {
                cx.clock.set_focused(focused);
                cx.sound.suspend(cx.clock.paused_in_background());
                cx.events.engine.push_back(if focused {
                    EngineEvent::FocusGained
                } else {
                    EngineEvent::FocusLost
                });
                self.interrupted |= cx.clock.paused_in_background();
                if !focused {
                    self.flush();
                }
            }
            Event::PadUnplugged { .. } => {
                cx.events.engine.push_back(EngineEvent::PadUnplugged);
                self.interrupted = true;
            }
            Event::Resized(size) => {
                cx.viewport.window = size;
                cx.events.engine.push_back(EngineEvent::Resized(size));
            }
            Event::Fullscreen(fullscreen) => cx.preferences.edit().fullscreen = fullscreen,
            Event::HostError(error) => cx.telemetry.capture_error(error, "around the game"),
            _ => {}
        }
    }

    /// Runs a frame if the tick source has one due and the clock is not held.
    pub fn update(&mut self) {
        if let Some(now) = self.ticker.poll().filter(|_| !self.cx.clock.held()) {
            self.cx.clock.tick(now);
            self.run_frame();
        }
    }

    /// Runs `seconds` of game time at once, as frames of one step each. Zero is a frame with no step.
    pub fn advance(&mut self, seconds: f64) {
        let mut left = self.cx.clock.units(seconds);
        loop {
            left = self.cx.clock.feed(left);
            self.run_frame();
            if left == 0 || self.cx.scenes.quitting() {
                break;
            }
        }
    }

    /// False until a frame has run since the last `draw`, and so false while held.
    pub fn needs_drawing(&self) -> bool {
        self.undrawn
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.undrawn = false;
        (canvas.lang, canvas.reduced_motion) = (self.cx.i18n.lang(), self.cx.reduced_motion());
        self.stack.draw(&self.cx, canvas);
        shell::draw_notices(&self.cx, canvas);
    }

    /// Ends a frame: starts storing whatever has changed, without waiting for it.
    pub fn persist(&mut self) {
        self.upkeep.persist(&mut self.cx);
    }

    /// Runs every scene's cleanups, stops the tick source and stores everything. Dropping does it too.
    pub fn stop(&mut self) {
        self.stack.shut_down(&mut self.cx);
        self.ticker.stop();
        self.upkeep.frame(&mut self.cx);
        self.flush();
    }

    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// `frame` counts steps since launch, and `step` since the run began.
    pub fn status(&self) -> Value {
        let run = &self.cx.run;
        json!({
            "frame": self.cx.clock.frame(),
            "scene": self.stack.top(),
            "score": contract::Game::score(run.world()),
            "hash": format!("{:016x}", run.hash()),
            "step": run.steps(),
            "world": run.world(),
        })
    }

    fn flush(&mut self) {
        self.cx.save.flush();
        self.cx.preferences.flush();
        self.cx.settings.flush();
        self.persist();
    }

    fn run_frame(&mut self) {
        self.undrawn = true;
        self.settle();
        self.cx.input.begin_frame();
        self.run_hook();
        if self.cx.clock.paused() {
            self.cx.input.suspend_world();
        }
        while self.cx.clock.take_step() && !self.run_step() {}
        self.upkeep.frame(&mut self.cx);
    }

    fn run_hook(&mut self) {
        let ui = self.cx.input.ui();
        let interrupted = std::mem::take(&mut self.interrupted);
        if self.stack.in_gameplay() && (interrupted || ui.pressed.has(Action::Pause)) {
            self.cx.scenes.overlay(shell::Pause::default());
        } else if ui.control == Some(Control::Key(Key::Back))
            && self.stack.names().eq([self.cx.scenes.routes()[0].name])
        {
            self.cx.scenes.quit();
        } else {
            self.stack.frame(&mut self.cx);
        }
        self.settle();
    }

    /// True if the scenes changed, which ends this frame's steps.
    fn run_step(&mut self) -> bool {
        let cx = &mut self.cx;
        cx.input.begin_step(cx.clock.paused());
        self.stack.step(cx);
        self.steps_outside_play = if cx.run.bot && !self.stack.in_gameplay() {
            self.steps_outside_play + 1
        } else {
            0
        };
        if self.steps_outside_play == BOT_PATIENCE {
            cx.scenes
                .go(contract::Game::PLAY)
                .unwrap_or_else(|why| cx.telemetry.capture_error(why, "starting the bot's run"));
        }
        if self.last_step == Some(cx.clock.frame()) {
            cx.clock.hold();
        }
        self.settle()
    }

    fn settle(&mut self) -> bool {
        let changed = self.stack.settle(&mut self.cx);
        if changed {
            // The new top scene gets a frame with no input, so that its menu is ready to draw.
            self.cx.input.spend_ui();
            self.stack.frame(&mut self.cx);
            self.cx.input.touch_buttons_live = self.stack.in_gameplay();
            platform::show_scene(self.stack.top());
        }
        changed
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.stop();
        }
    }
}
