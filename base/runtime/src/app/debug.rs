//! Debug builds only: F1 overlay, F2 pause, F3 one step forward, F4 one second back, F5
//! slow motion.

use super::App;
use super::flags::Flags;
use super::resume::Handover;
use crate::gfx::{Align, Canvas, Style};
use crate::kernel::Key;
use crate::overlay::{Ink, Overlay};
use crate::pack::meta;
use crate::platform::{self, Event, Window};
use crate::rules::rules;
use crate::services::events::HookKind;
use crate::services::run::History;
use crate::shell::{self, theme};
use crate::stage::Ctx;
use crate::stock_text::Text;
use macroquad::color::{Color, GREEN, ORANGE, RED, SKYBLUE, VIOLET, YELLOW};
use macroquad::math::vec2;

const FRAMES_PER_READING: u32 = 30;
const SLOW_MOTION: f64 = 0.2;

#[derive(Default)]
pub(super) struct Tools {
    handover: Option<Handover>,
    history: History,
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

    pub fn end_frame(&mut self, game: &mut App, window: &mut Window) -> Result<(), String> {
        self.history.note(&game.cx.run);
        match &mut self.handover {
            Some(handover) => handover.poll(game, window, &self.history),
            None => Ok(()),
        }
    }

    pub fn handle(&mut self, event: &Event, game: &mut App) {
        let Event::Key { key, down: true } = event else {
            return;
        };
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
            Key::F4 if in_a_run => {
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
        if !self.visible {
            return;
        }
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
             F2 pause  F3 step  F4 back  F5 slow",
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
