//! One frame: tick → clock → input → per-frame hook → N × (step → events → scene changes)
//! → draw → save.

use super::autoplay::Autoplay;
use super::saving::Saving;
use super::upkeep::Upkeep;
use super::{Options, services};
use crate::gfx::Canvas;
use crate::kernel::{Control, Device, Key, ManualTicker, TickSource};
use crate::platform::{self, Event};
use crate::rules::{MenuAction, rules};
use crate::services::events::EngineEvent;
use crate::shell;
use crate::shell::front;
use crate::stage::{Ctx, Stack};
use crate::stock_text::Text;
use serde_json::{Value, json};

/// The services and the scenes, with or without a window. Tests use it through a
/// [`Harness`](super::Harness).
pub struct App {
    /// Every service.
    pub cx: Ctx,
    /// The clock is held once it has counted this many steps.
    pub last_step: Option<u64>,
    stack: Stack,
    ticker: Box<dyn TickSource>,
    upkeep: Upkeep,
    saving: Saving,
    autoplay: Autoplay,
    /// Latched, because a hidden tab delivers its blur and its return together.
    interrupted: bool,
    undrawn: bool,
}

impl App {
    /// The first frame opens whatever `cx.scenes` has been asked for by then, or else the
    /// first route.
    pub fn new(mut options: Options) -> Self {
        let mut ticker = options
            .ticker
            .take()
            .unwrap_or_else(|| Box::new(ManualTicker::default()));
        ticker.start();
        let mut cx = services::make(options);
        Self {
            upkeep: Upkeep::new(&mut cx),
            saving: Saving::new(&cx),
            cx,
            last_step: None,
            stack: Stack::new(shell::Error::open),
            ticker,
            autoplay: Autoplay::default(),
            interrupted: false,
            undrawn: false,
        }
    }

    /// Takes an event from a device or the window. No time passes.
    pub fn handle(&mut self, event: Event) {
        let cx = &mut self.cx;
        cx.input
            .handle(&event, &cx.preferences.load().bindings, cx.viewport);
        match event {
            Event::Focus(focused) => self.set_focused(focused),
            Event::PadUnplugged { .. } => {
                cx.events.engine.push_back(EngineEvent::PadUnplugged);
                cx.toasts.show(Text::ControlsUnplugged);
                self.interrupted = true;
            }
            Event::Resized(size) => {
                cx.viewport.window = size;
                cx.events.engine.push_back(EngineEvent::Resized(size));
            }
            Event::Fullscreen(fullscreen) => self.follow_fullscreen(fullscreen),
            Event::HostError(error) => cx.telemetry.capture_error(error, "around the game"),
            _ => {}
        }
    }

    /// Runs a frame if the tick source has one due and the clock is not held.
    pub fn update(&mut self) {
        let Some(now) = self.ticker.poll() else {
            return;
        };
        if !self.cx.clock.held() {
            self.cx.clock.tick(now);
            self.run_frame();
        }
    }

    /// Runs `seconds` of game time at once, as frames of one step each. Zero is a frame
    /// with no step.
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

    /// Has the picture drawn again, though no frame may have run.
    #[cfg(debug_assertions)]
    pub(super) fn redraw(&mut self) {
        self.undrawn = true;
    }

    /// Draws the scenes and the notices over them.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.undrawn = false;
        let cx = &self.cx;
        self.upkeep.brief(cx, canvas);
        let seconds = cx.clock.time() + cx.clock.step() * f64::from(cx.clock.alpha());
        canvas.begin_frame(cx.extent(), seconds);
        self.stack.draw(cx, canvas);
        shell::draw_notices(cx, canvas);
        (front().draw_last)(cx, canvas);
        for failure in canvas.end_frame() {
            cx.telemetry.capture_error(failure, "compiling a shader");
        }
    }

    /// Ends a frame: starts storing whatever has changed, without waiting for it.
    pub fn persist(&mut self) {
        self.saving.persist(&mut self.cx, &self.stack);
    }

    /// Runs every scene's cleanups, stops the tick source and stores everything. Dropping
    /// does it too.
    pub fn stop(&mut self) {
        self.stack.shut_down(&mut self.cx);
        self.ticker.stop();
        self.upkeep.frame(&mut self.cx);
        self.saving.flush(&mut self.cx, &self.stack);
    }

    /// The running scenes.
    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// `frame` counts steps since launch, and `step` since the run began.
    pub fn status(&self) -> Value {
        let run = &self.cx.run;
        json!({
            "frame": self.cx.clock.frame(),
            "scene": self.stack.top(),
            "score": rules().score(run.any_world()),
            "hash": format!("{:016x}", run.hash()),
            "step": run.steps(),
            "world": rules().print_world(run.any_world()),
        })
    }

    fn set_focused(&mut self, focused: bool) {
        let cx = &mut self.cx;
        cx.clock.set_focused(focused);
        cx.sound.suspend(cx.clock.paused_in_background());
        let event = if focused {
            EngineEvent::FocusGained
        } else {
            EngineEvent::FocusLost
        };
        cx.events.engine.push_back(event);
        if cx.clock.paused_in_background() {
            self.interrupted = true;
        }
        self.saving.set_focused(focused, cx, &self.stack);
    }

    /// A browser keeps the Esc that leaves fullscreen, though the player pressed it to pause.
    fn follow_fullscreen(&mut self, fullscreen: bool) {
        let setting = &mut self.cx.preferences.edit().fullscreen;
        let has_left_unasked = *setting && !fullscreen;
        *setting = fullscreen;
        if has_left_unasked && !self.cx.run.bot && !self.cx.run.is_replaying() {
            self.interrupted = true;
        }
    }

    fn run_frame(&mut self) {
        self.undrawn = true;
        self.cx.scenes.run_fade(self.cx.clock.dt() as f32);
        #[cfg(feature = "online")]
        self.stack.poll_requests(&mut self.cx);
        self.settle();
        self.cx.input.begin_frame(self.cx.clock.dt());
        self.autoplay.frame(&mut self.cx, &self.stack);
        self.run_hook();
        if self.cx.clock.paused() {
            self.cx.input.suspend_world();
        }
        while self.cx.clock.take_step() {
            self.run_step();
            // Otherwise the new scene's first steps would depend on the frame rate.
            let scenes_changed = self.settle();
            if scenes_changed {
                break;
            }
        }
        if self.cx.reduced_motion() {
            self.cx.scenes.fade = None;
        }
        self.upkeep.frame(&mut self.cx);
        self.saving.pass_time(self.cx.clock.dt());
    }

    fn run_hook(&mut self) {
        let ui = self.cx.input.ui();
        let wants_pause = self.interrupted || ui.pressed.has(MenuAction::Pause);
        self.interrupted = false;
        if wants_pause && self.stack.in_gameplay() {
            self.cx.scenes.overlay(shell::Pause::default());
        } else if self.is_at_home() && ui.control == Some(Control::Key(Key::Back)) {
            self.cx.scenes.quit();
        } else if !self.cx.scenes.has_requests() {
            // A scene that asked to leave as it was greeted must not ask twice.
            self.stack.frame(&mut self.cx);
            if ui.pressed.has(MenuAction::Pause) && self.can_pause_a_menu() {
                self.cx.scenes.overlay(shell::Pause::default());
            }
        }
        self.settle();
    }

    /// A menu in the middle of a run has no way back, and its scene has made nothing of the press.
    fn can_pause_a_menu(&self) -> bool {
        self.cx.input.offers_pause()
            && !self.cx.scenes.has_requests()
            && !self.cx.run.is_over()
            && self.stack.gameplay().is_some()
            && self.stack.names().all(|name| name != "pause")
    }

    fn run_step(&mut self) {
        let cx = &mut self.cx;
        let bindings = &cx.preferences.load().bindings;
        cx.input
            .begin_step(cx.clock.paused(), bindings, cx.viewport, cx.run.view());
        self.stack.step(cx);
        self.autoplay.step(cx, &self.stack);
        if self.last_step == Some(cx.clock.frame()) {
            cx.clock.hold();
        }
    }

    /// True if the scenes changed.
    fn settle(&mut self) -> bool {
        #[cfg(feature = "online")]
        self.cx.offer_run_if_over();
        let changed = self.stack.settle(&mut self.cx);
        if changed {
            self.greet_top_scene();
        }
        #[cfg(feature = "online")]
        if changed && self.stack.gameplay().is_none() && !self.cx.run.has_a_queued_start() {
            self.cx.online.challenge = None;
        }
        changed
    }

    fn greet_top_scene(&mut self) {
        let in_gameplay = self.stack.in_gameplay();
        // A pad works without the focus, so its player must be able to play on without it.
        let is_on_a_pad = self.cx.input.device() == Device::Pad;
        let by_a_pad = is_on_a_pad && self.cx.input.ui().control.is_some();
        if in_gameplay && by_a_pad && self.cx.clock.paused_in_background() {
            self.set_focused(true);
        }
        if self.is_at_home() && !in_gameplay {
            self.cx.input.dismiss_players();
            self.cx.run.is_left = true;
        }

        let cx = &mut self.cx;
        cx.input.spend_ui();
        cx.input.screen_opened();
        if cx.input.in_gameplay() && !in_gameplay && !cx.clock.paused() {
            cx.input.play_ended();
        }
        // It gets a frame with no input, so that its menu is ready to draw.
        self.stack.frame(cx);
        cx.input.set_in_gameplay(in_gameplay);
        platform::show_scene(self.stack.top());
        shell::claim_keys(&cx.preferences.load().bindings, &self.stack);
    }

    fn is_at_home(&self) -> bool {
        self.stack.names().eq([front().home()])
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.stop();
        }
    }
}
