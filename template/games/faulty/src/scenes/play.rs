//! Faults: music with no cleanup, an error on a key, a text off the screen, and an
//! allocation a frame.

use crate::logic::Start;
use crate::prelude::scenes::*;

pub struct Play;

impl Scene for Play {
    const GAMEPLAY: bool = true;

    fn create(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        cx.run.start(&Start::new(1));
        cx.sound.music(Music::Tunnel);
    }

    fn step(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        if cx.input.pressed(Action::Port) {
            cx.telemetry
                .capture_error("a key was pressed", "the planted fault");
        }
        cx.run.step(cx.input.snapshot(), &mut cx.events);
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        let steps = format!("Step {}", cx.run.steps());
        canvas.text(Text::Verbatim(&steps), SCREEN, theme::BODY);
    }
}
