//! One sprite in several poses.

use crate::prelude::scenes::*;

pub struct Example;

impl Scene for Example {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        super::leave_on_back(cx);
    }

    fn draw(&self, cx: &Ctx, canvas: &mut Canvas, _: f32) {
        canvas.fill(theme::PANEL);
        let turn = cx.clock.time() as f32;
        let poses = [
            Pose::CENTRE,
            Pose::CENTRE.flip_x(true),
            Pose::CENTRE.rotated(turn),
            Pose::CENTRE.tint(theme::ACCENT),
            Pose::CENTRE.flash(turn.fract()),
        ];
        for (place, pose) in (1..).zip(poses) {
            let at = vec2(place as f32 * SCREEN.x / 6.0, SCREEN.y / 2.0);
            canvas.sprite_as(Sprite::UiTouchRight, at, pose.scale(2.0));
        }
    }

    fn draw_ui(&self, cx: &Ctx, canvas: &mut Canvas) {
        super::draw_hint(cx, canvas);
    }
}
