//! A replay, played beside the next run. Each run lasts four seconds.

use crate::logic::Start;
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Example {
    ghost: Option<GhostRun>,
}

impl Scene for Example {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.run.start(&Start::Yard);
        scope.after(cx, 4.0, |scene, cx| {
            scene.ghost = GhostRun::of(&cx.run.recording().to_text());
            cx.scenes.restart();
        });
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.step(cx.input.snapshot(), &mut cx.events);
        if let Some(ghost) = &mut self.ghost {
            let steps = cx.run.world().yard.steps;
            ghost.keep_up(|world| world.yard.steps >= steps);
        }
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        canvas.fill(theme::PANEL);
        canvas.level_with(Level::Yard, &[&cx.run.world().yard.ground]);
        if let Some(ghost) = &self.ghost {
            canvas.circle(
                ghost.world().yard.hero.motion.at(alpha),
                7.0,
                WHITE.with_alpha(0.4),
            );
        }
        canvas.circle(cx.run.world().yard.hero.motion.at(alpha), 7.0, WHITE);
    }
}
