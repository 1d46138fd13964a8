//! Menus and notices are laid out in units, as if the screen were 320 by 180, and drawn larger
//! on a larger screen.

use super::theme;
use crate::gfx::{Canvas, Pose, Style};
use crate::pack::{SpriteId, meta, stock};
use macroquad::math::{Rect, Vec2};

/// The stock pixel font's.
const LINE_HEIGHT: f32 = 10.0;
/// A smooth game's fonts have grown with the screen already.
fn text_scale() -> f32 {
    if meta().smooth {
        1.0 / meta().ui_scale
    } else {
        1.0
    }
}

pub(super) fn body() -> Style {
    Style {
        scale: text_scale(),
        ..theme::colors().body_style(stock().body)
    }
}

pub(super) fn heading() -> Style {
    Style {
        scale: text_scale(),
        ..theme::colors().heading_style(stock().heading)
    }
}

/// Game pixels to a unit. A game with a larger pixel font of its own needs fewer.
pub(super) fn unit() -> f32 {
    if meta().smooth {
        return meta().ui_scale;
    }
    let font_share = (LINE_HEIGHT / line_height()).min(1.0);
    (meta().ui_scale * font_share).floor().max(1.0)
}

pub(super) fn line_height() -> f32 {
    f32::from(stock().body.line_height()) * text_scale()
}

pub(super) fn divided(area: Rect, unit: f32) -> Rect {
    Rect::new(area.x / unit, area.y / unit, area.w / unit, area.h / unit)
}

/// Pixel art is drawn as it is. Smooth art may be of any size, and is made `height` high.
pub(super) fn icon_scale(icon: SpriteId, height: f32) -> f32 {
    if meta().smooth {
        height / icon.size().max_element()
    } else {
        1.0
    }
}

pub(super) fn draw_icon(canvas: &mut Canvas, icon: SpriteId, at: Vec2, height: f32, pose: Pose) {
    canvas.sprite_as(icon, at, pose.scale(icon_scale(icon, height)));
}
