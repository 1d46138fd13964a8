//! The on-screen buttons and sticks. They are drawn in the window's own pixels, so that they
//! can use the letterbox. A game that is played by mouse shows only the pause button.

use super::toast_bottom;
use crate::gfx::{Canvas, Pose, View};
use crate::kernel::{Side, Viewport};
use crate::pack::{SpriteId, stock};
use crate::rules::{MenuAction, rules, scheme};
use crate::services::input::{TouchButton, buttons_clear_of, thumb_reach, thumb_stick};
use crate::stage::Ctx;
use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

/// How solid a button is in the letterbox, over the picture, and over something that matters.
const IN_THE_CLEAR: f32 = 0.65;
const OVER_THE_PICTURE: f32 = 0.4;
const IN_THE_WAY: f32 = 0.12;

/// The game calls it last, after the picture has been scaled to the window.
pub fn draw_touch_buttons(cx: &Ctx, canvas: &mut Canvas) {
    if !cx.input.shows_pause_button() {
        return;
    }
    let shows_all = cx.input.shows_touch_buttons();
    for button in buttons_clear_of(cx.input.insets, cx.viewport) {
        if !shows_all && button.action != MenuAction::Pause.id() {
            continue;
        }
        let opacity = touch_button_opacity(cx, &button);
        if cx.input.held().has(button.action) {
            draw(
                canvas,
                button.icon,
                button.centre,
                button.size * 0.88,
                opacity * 1.5,
            );
        } else {
            draw(canvas, button.icon, button.centre, button.size, opacity);
        }
    }
    if !scheme().sticks.is_empty() && shows_all {
        draw_stick(cx, canvas, Side::Left);
        draw_stick(cx, canvas, Side::Right);
    }
}

/// From 0 to 1. A button all but vanishes over a toast or one of the rules' hitboxes.
pub fn touch_button_opacity(cx: &Ctx, button: &TouchButton) -> f32 {
    let corner = cx.viewport.to_game(button.centre - button.size / 2.0);
    let side = button.size / cx.viewport.scale();
    let area = Rect::new(corner.x, corner.y, side, side);
    let Some(covered) = area.intersect(cx.edges()) else {
        return IN_THE_CLEAR;
    };
    let in_the_world = run_view(cx).area_in_world(covered);
    let mut hides_a_hitbox = false;
    rules().hitboxes(cx.run.any_world(), &mut |hitbox| {
        hides_a_hitbox |= hitbox.overlaps(&in_the_world);
    });
    let toast_bottom = toast_bottom(cx);
    let hides_a_toast = toast_bottom > 0.0 && covered.y < cx.safe_area().y + toast_bottom;
    if hides_a_hitbox || hides_a_toast {
        IN_THE_WAY
    } else {
        OVER_THE_PICTURE
    }
}

/// The part of the world that the run's scene says is on the screen.
pub(crate) fn run_view(cx: &Ctx) -> View {
    let view = cx.run.view();
    View::from_corner(view.corner.as_vec2(), view.zoom())
}

/// With no thumb on it, a faint one shows that this side has a stick.
fn draw_stick(cx: &Ctx, canvas: &mut Canvas, side: Side) {
    if thumb_stick(side).is_none() {
        return;
    }
    let (centre, at, opacity) = match cx.input.thumb(side) {
        Some(thumb) => (thumb.centre, thumb.at, OVER_THE_PICTURE * 1.5),
        None => {
            let rest = resting_place(cx.viewport, side);
            (rest, rest, OVER_THE_PICTURE / 2.0)
        }
    };
    let reach = thumb_reach(cx.viewport);
    draw(canvas, stock().touch_ring, centre, reach * 2.6, opacity);
    draw(canvas, stock().touch_knob, at, reach * 1.3, opacity);
}

/// Above the bottom row of buttons.
fn resting_place(viewport: Viewport, side: Side) -> Vec2 {
    let window = viewport.window;
    let height = window.min_element() * 0.4;
    let inset = height.min(window.x / 4.0);
    let x = match side {
        Side::Left => inset,
        Side::Right => window.x - inset,
    };
    vec2(x, window.y - height)
}

fn draw(canvas: &mut Canvas, sprite: SpriteId, centre: Vec2, size: f32, opacity: f32) {
    let pose = Pose::CENTRE
        .stretch(size / sprite.size())
        .tint(WHITE.with_alpha(opacity));
    canvas.sprite_as(sprite, centre, pose);
}
