//! The main menu, over falling blocks.

use super::{Play, view};
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Title(TitleMenu);

impl Scene for Title {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.music(cx, Music::Evening);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, |menu, cx| {
            menu.play_or_continue(cx);
            if menu.button(Text::TitleDaily) {
                Confirm::before_a_new_run(cx, |cx| {
                    cx.abandon_run();
                    cx.scenes.fade_to(Play::daily(cx));
                });
            }
        });
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, alpha: f32) {
        view::draw_sky(canvas);
        let steps = cx.clock.frame() as f32 + alpha;
        view::draw_falling_pieces(canvas, if cx.reduced_motion() { 0.0 } else { steps });
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        self.0.draw(cx, canvas);
    }
}
