//! The title. Left alone, it hides its menu and the bot plays, as a cabinet does.

use super::view::{self, Effects};
use super::{Collection, Play};
use crate::logic::{Start, World};
use crate::prelude::rules::StepInput;
use crate::prelude::scenes::*;
use crate::services::input::UiInput;

const IDLE_SECONDS: f64 = 10.0;
const TAGLINE_TOP: f32 = 54.0;
const MENU_AREA: Rect = Rect::new(SCREEN.x / 2.0 - 56.0, 70.0, 112.0, 86.0);

pub struct Title {
    menu: Menu,
    idle: f64,
    /// A world of its own: the demo must leave the save and the last run alone.
    demo: World,
    input: StepInput,
    events: Vec<GameEvent>,
    effects: Effects,
}

impl Default for Title {
    fn default() -> Self {
        Self {
            menu: Menu::within(MENU_AREA),
            idle: 0.0,
            demo: demo_world(0),
            input: StepInput::default(),
            events: Vec::with_capacity(64),
            effects: Effects::default(),
        }
    }
}

fn demo_world(seed: u64) -> World {
    World::new(&Start {
        wave: 3,
        time_of_day: 18 * 60,
        ..Start::new(seed)
    })
}

impl Title {
    fn in_demo(&self) -> bool {
        self.idle > IDLE_SECONDS
    }
}

impl Scene for Title {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.music(cx, Music::Title);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        let ui = cx.input.ui();
        let menu_hidden = self.in_demo();
        self.idle = if ui == UiInput::default() {
            self.idle + cx.clock.dt()
        } else {
            0.0
        };
        if menu_hidden {
            self.menu.focus_first();
            if !ui.pressed.has(Action::Confirm) {
                return;
            }
        }
        self.menu.show(cx, None, |menu, cx| {
            let unfinished = cx.has_unfinished_run() || cx.save.load().is_mid_run();
            let label = if unfinished {
                Text::MenuContinue
            } else {
                Text::MenuPlay
            };
            if menu.button(label) {
                cx.scenes.replace(Play::default());
            }
            if unfinished && menu.button(Text::MenuNewGame) {
                Confirm::ask(cx, Text::RunAbandonQuestion, |cx| {
                    cx.abandon_run();
                    cx.scenes.replace(Play::default());
                });
            }
            if menu.button(Text::TitleCollection) {
                cx.scenes.overlay(Collection::default());
            }
            menu.pin();
            if menu.button(Text::MenuSettings) {
                cx.scenes.overlay(Settings::default());
            }
            if cx.can_quit && menu.button(Text::MenuQuit) {
                cx.scenes.quit();
            }
        });
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if self.in_demo() {
            self.input = self.input.then(self.demo.bot());
            self.demo.step(self.input, &mut self.events);
            for event in self.events.drain(..) {
                self.effects.show(&event);
            }
        }
        if self.demo.is_over() || (!self.in_demo() && self.demo.steps > 0) {
            self.demo = demo_world(cx.clock.frame());
        }
        self.effects.step(cx.reduced_motion());
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        view::draw_stage(canvas, &self.demo, cx, alpha);
        if self.in_demo() {
            view::draw_actors(canvas, &self.demo, cx, alpha);
            self.effects.draw(canvas, alpha);
        }
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        // A toast pushes the name down, into the tagline's place.
        let top = toast_bottom(cx).max(10.0);
        let area = Rect::new(8.0, top, SCREEN.x - 16.0, f32::min(42.0, MENU_AREA.y - top));
        theme::logo(canvas, Text::Verbatim(meta::TITLE), area);
        if self.in_demo() {
            view::draw_footer(
                canvas,
                Text::TitleDemo {
                    confirm: cx.prompt(Action::Confirm),
                },
            );
            return;
        }
        if area.bottom() < TAGLINE_TOP {
            canvas.text(
                Text::TitleTagline,
                vec2(SCREEN.x / 2.0, TAGLINE_TOP),
                theme::OUTLINED,
            );
        }
        self.menu.draw(canvas);
        if let Some(summary) = cx.save.summary(cx.i18n.lang()) {
            view::draw_footer(canvas, summary);
        }
    }
}
