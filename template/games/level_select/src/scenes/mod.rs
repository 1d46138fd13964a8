//! A level select, and a gameplay scene for each of its two levels.

use crate::logic::Start;
use crate::prelude::scenes::*;

pub const ROUTES: &[Route] = &[
    Route {
        name: "levels",
        over: None,
        open: |scenes| scenes.push(Levels::default()),
    },
    Route {
        name: "cave",
        over: None,
        open: |scenes| scenes.push(Cave),
    },
    Route {
        name: "tower",
        over: None,
        open: |scenes| scenes.push(Tower),
    },
];

#[derive(Default)]
struct Levels(Menu);

impl Scene for Levels {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::MenuPlay), |menu, cx| {
            if menu.button(Text::Number(1)) {
                cx.scenes.replace(Cave);
            }
            if menu.button(Text::Number(2)) {
                cx.scenes.replace(Tower);
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

struct Cave;

impl Scene for Cave {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start { level: 1 });
        scope.every(cx, 1.0, |_, cx| remember(cx));
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(BLACK);
        canvas.rect(cx.run.world().walker, WHITE);
    }
}

struct Tower;

impl Scene for Tower {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start { level: 2 });
        scope.every(cx, 1.0, |_, cx| remember(cx));
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
        canvas.rect(cx.run.world().walker, WHITE);
    }
}

fn remember(cx: &mut Ctx) {
    let world = cx.run.world();
    let save = cx.save.edit();
    save.footprints.extend(&world.footprints);
    save.steps.extend(&world.steps);
    save.last_seen = world.walker;
}
