//! The main menu, over the empty arena.

use super::{CALM, Play, Scores, view};
use crate::prelude::scenes::*;

#[derive(Default)]
pub struct Title(TitleMenu);

impl Scene for Title {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        scope.music(cx, CALM);
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, |menu, cx| {
            if cx.has_unfinished_run() {
                menu.play_or_continue(cx);
            } else if menu.button(Text::MenuPlay) {
                play(cx);
            }
            if menu.button(Text::TitleTogether) {
                Confirm::before_a_new_run(cx, |cx| cx.scenes.overlay(Join::then(play)));
            }
            if menu.button(Text::ScoresTitle) {
                cx.scenes.overlay(Scores::default());
            }
        });
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        view::draw_arena(canvas);
        let seconds = cx.clock.time() as f32;
        view::draw_parade(canvas, if cx.reduced_motion() { 0.0 } else { seconds });
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        self.0.draw(cx, canvas);
    }
}

fn play(cx: &mut Ctx) {
    cx.abandon_run();
    cx.scenes.fade_to(Play::default());
}
