//! Debug builds only: F1 overlay, F2 pause, F3 one step forward, F4 one second back, F5
//! slow motion, F6 loop, and the assets that `cargo xtask dev` sends.

mod looping;
mod reload;
mod sliders;

use super::App;
use super::flags::Flags;
use super::painter::Painter;
use super::resume::Handover;
use crate::gfx::{Align, Canvas, Style};
use crate::kernel::Key;
use crate::overlay::{Ink, Overlay};
use crate::pack::meta;
use crate::platform::{self, Event, Window, dev};
use crate::rules::rules;
use crate::services::events::HookKind;
use crate::services::run::History;
use crate::shell::{self, theme};
use crate::stage::Ctx;
use crate::stock_text::Text;
use looping::Looper;
use macroquad::color::{Color, GREEN, ORANGE, RED, SKYBLUE, VIOLET, YELLOW};
use macroquad::math::vec2;
use reload::Reloader;
use serde_json::json;
use sliders::{Sliders, Turn};

const FRAMES_PER_READING: u32 = 30;
const SLOW_MOTION: f64 = 0.2;

#[derive(Default)]
pub(super) struct Tools {
    handover: Option<Handover>,
    history: History,
    reloader: Reloader,
    /// `cargo xtask dev` waits to hear that its news is on the screen.
    owes_an_answer: bool,
    sliders: Sliders,
    looper: Looper,
    held: Option<Key>,
    visible: bool,
    frames: u32,
    seconds: f64,
    frame_ms: f64,
    draw_calls: usize,
}

impl Tools {
    pub fn new(game: &App, flags: &Flags) -> Self {
        let file = flags.resume.clone();
        Self {
            handover: file.map(|file| Handover::begin(file, game)),
            ..Self::default()
        }
    }

    pub fn take_over(&mut self, game: &mut App) {
        if let Some(handover) = &mut self.handover {
            self.history = handover.take_over(game);
        }
    }

    pub fn begin_frame(&mut self, game: &mut App, painter: &mut Painter) {
        let Some(handover) = &mut self.handover else {
            return;
        };
        while let Some(news) = handover.next_news() {
            self.reloader.take(&news, game, painter);
            if let Some(history) = handover.retry_if_failed(game) {
                self.history = history;
            }
            self.owes_an_answer = true;
        }
    }

    pub fn end_frame(&mut self, game: &mut App, window: &mut Window) -> Result<(), String> {
        if std::mem::take(&mut self.owes_an_answer) {
            dev::tell("\"shown\"");
        }
        report_loop(self.looper.keep_going(game));
        self.history.note(&game.cx.run);
        match &mut self.handover {
            Some(handover) => handover.poll(game, window, &self.history),
            None => Ok(()),
        }
    }

    /// True if the game must not get `event` too.
    pub fn take(&mut self, event: &Event, game: &mut App) -> bool {
        if let Event::Key { key, down } = *event {
            // A held key goes down again and again.
            let is_repeat = down && self.held == Some(key) && matches!(key, Key::F1 | Key::F6);
            self.held = down.then_some(key);
            if down && !is_repeat {
                self.press(key, game);
            }
        }
        self.visible && self.slide(event, game)
    }

    fn slide(&mut self, event: &Event, game: &mut App) -> bool {
        let turn = self.sliders.handle(event, &game.cx);
        if matches!(turn, Turn::Moved | Turn::Settled(_)) {
            game.cx.run.note_new_data();
            game.redraw();
        }
        if let Turn::Settled(knob) = turn {
            let figure = sliders::figure(knob.value);
            if self.handover.is_some() {
                dev::tell(&json!({ "tuned": [knob.name, figure] }).to_string());
            } else {
                platform::log(&format!(
                    "{} = {figure}, for now. Under cargo xtask dev it is saved too.",
                    knob.name
                ));
            }
        }
        !matches!(turn, Turn::Missed)
    }

    fn press(&mut self, key: Key, game: &mut App) {
        let in_a_run = game.stack().gameplay().is_some();
        let cx = &mut game.cx;
        match key {
            Key::F1 => self.visible = !self.visible,
            Key::F2 if cx.clock.paused() => cx.clock.resume(),
            Key::F2 => cx.clock.pause(),
            Key::F3 => {
                cx.clock.pause();
                cx.clock.advance_steps(1);
            }
            Key::F6 if in_a_run => report_loop(self.looper.press(game)),
            Key::F4 if in_a_run && !cx.run.is_rehearsing() => {
                let steps_a_second = cx.clock.step().recip().round() as u32;
                match self.history.rewind(&mut cx.run, steps_a_second) {
                    Ok(()) => {
                        cx.run.carry_over();
                        cx.scenes.restart_gameplay();
                    }
                    Err(why) => platform::log(&format!("F4 cannot go back: {why}")),
                }
            }
            Key::F5 => {
                cx.clock.time_scale = if cx.clock.time_scale == 1.0 {
                    SLOW_MOTION
                } else {
                    1.0
                }
            }
            _ => {}
        }
    }

    pub fn draw(&mut self, game: &App, canvas: &mut Canvas) {
        if self.visible {
            self.draw_overlay(game, canvas);
            self.sliders.draw(&game.cx, canvas);
        }
        if let Some(note) = self.looper.note() {
            let area = game.cx.safe_area();
            let at = vec2(area.center().x, area.y + 18.0 * meta().ui_scale);
            canvas.text(Text::Verbatim(note), at, theme::outlined());
        }
        self.reloader.draw(&game.cx, canvas);
    }

    fn draw_overlay(&mut self, game: &App, canvas: &mut Canvas) {
        let cx = &game.cx;
        self.frames += 1;
        self.seconds += cx.clock.dt();
        if self.frames.is_multiple_of(FRAMES_PER_READING) {
            self.frame_ms = self.seconds * 1000.0 / f64::from(FRAMES_PER_READING);
            self.seconds = 0.0;
            self.draw_calls = platform::count_draw_calls();
        }
        if game.stack().in_gameplay() {
            outline_the_world(cx, canvas);
        }
        let readings = format!(
            "{:.1} ms  {} draw calls\nstep {} of the run, {} in all\n{} listeners  {} timers  {} voices\n\
             F2 pause  F3 step  F4 back  F5 slow  F6 loop",
            self.frame_ms,
            self.draw_calls,
            cx.run.steps(),
            cx.clock.frame(),
            cx.events.count(HookKind::Listener),
            cx.events.count(HookKind::Timer) + cx.events.count(HookKind::Tween),
            cx.sound.voices(),
        );
        canvas.text(
            Text::Verbatim(&readings),
            cx.safe_area().point() + vec2(4.0, 30.0) * meta().ui_scale,
            Style {
                align: Align::Left,
                ..theme::outlined()
            },
        );
    }
}

fn report_loop(outcome: Result<(), String>) {
    if let Err(why) = outcome {
        platform::log(&format!("F6 cannot loop that: {why}."));
    }
}

fn outline_the_world(cx: &Ctx, canvas: &mut Canvas) {
    let view = canvas.world_view.unwrap_or(shell::run_view(cx));
    let width = meta().ui_scale;
    rules().hitboxes(cx.run.any_world(), &mut |area| {
        canvas.rect_outline(view.area_on_screen(area), width, GREEN);
    });
    let visible = view.area_in_world(canvas.edges());
    let mut draw = |ends: [_; 2], ink| {
        let [from, to] = ends.map(|end| view.to_screen(end));
        canvas.line(from, to, width, color_of(ink));
    };
    rules().overlay(cx.run.any_world(), &mut Overlay::new(visible, &mut draw));
}

fn color_of(ink: Ink) -> Color {
    match ink {
        Ink::Shape => GREEN,
        Ink::Wall => SKYBLUE,
        Ink::OneWay => VIOLET,
        Ink::Ray => YELLOW,
        Ink::Hit => RED,
        Ink::Path => ORANGE,
    }
}
