//! The look of the menus. A test keeps every text colour at 4.5:1 or better on what is behind it.

use crate::gfx::{Canvas, Style};
use crate::pack::{Words, meta, stock};
use crate::shell::front;
use macroquad::prelude::{Color, Rect, Vec2, vec2};

pub use super::palette::Theme;

/// Of a smooth game's corners, in hairlines.
const RADIUS: f32 = 2.5;
const PANEL_RADIUS: f32 = 6.0;

pub(crate) fn colors() -> &'static Theme {
    &front().theme
}

#[cfg(debug_assertions)]
pub(crate) fn body() -> Style {
    colors().body_style(stock().body)
}

pub(crate) fn outlined() -> Style {
    colors().outlined_style(stock().body, meta().screen.x)
}

/// A box like a menu's.
pub fn panel(canvas: &mut Canvas, area: Rect) {
    for (inset, color) in [
        (0.0, colors().ink),
        (1.0, colors().border),
        (2.0, colors().panel),
    ] {
        let inset = inset * hairline(canvas);
        let layer = shrunk(area, Vec2::splat(inset));
        rounded_by(
            canvas,
            layer,
            PANEL_RADIUS * hairline(canvas) - inset,
            color,
        );
    }
}

/// A rectangle with round corners. In pixel art, it lacks only its corner pixels.
pub fn rounded(canvas: &mut Canvas, area: Rect, color: Color) {
    rounded_by(canvas, area, RADIUS * hairline(canvas), color);
}

/// The inside of a `rounded` box whose edge is `inset` thick.
pub(super) fn inlay(canvas: &mut Canvas, area: Rect, inset: f32, color: Color) {
    let inside = shrunk(area, Vec2::splat(inset));
    if meta().smooth {
        canvas.rounded_rect(inside, (RADIUS - inset).max(0.5), color);
    } else {
        canvas.rect(inside, color);
    }
}

fn rounded_by(canvas: &mut Canvas, area: Rect, smooth_radius: f32, color: Color) {
    let radius = if meta().smooth { smooth_radius } else { 1.0 };
    canvas.rounded_rect(area, radius, color);
}

/// How thick the thinnest edge is.
fn hairline(canvas: &Canvas) -> f32 {
    if meta().smooth {
        meta().ui_scale / canvas.unit()
    } else {
        1.0
    }
}

/// A bar filled from the left by `share`, 0..1.
pub fn meter(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    meter_from(canvas, area, share, color, false);
}

pub(super) fn meter_from(
    canvas: &mut Canvas,
    area: Rect,
    share: f32,
    color: Color,
    the_right: bool,
) {
    rounded(canvas, area, colors().ink);
    let mut filled = shrunk(area, Vec2::splat(hairline(canvas)));
    if the_right {
        filled.x += filled.w * (1.0 - share);
    }
    filled.w *= share;
    if !meta().smooth {
        canvas.rect(filled, color);
    } else if share > 0.0 {
        rounded(canvas, filled, color);
    }
}

/// Large letters centred in `area`, as large as fits. In pixel art the scale is whole.
pub fn logo<'a>(canvas: &mut Canvas, text: impl Into<Words<'a>>, area: Rect) {
    let text = text.into();
    let plain = Style {
        width: area.w,
        ..colors().heading_style(stock().heading)
    };
    let size = canvas.measure(text, plain);
    let mut scale = (area.size() / size).min_element();
    if !meta().smooth {
        scale = scale.floor().max(1.0);
    }
    let at = vec2(area.center().x, area.center().y - size.y * scale / 2.0);
    let mut style = Style { scale, ..plain };
    if meta().smooth {
        // With a pixel to spare, so that rounding cannot wrap it elsewhere.
        style.width = size.x * scale + 1.0;
    } else {
        style.outline = Some(colors().ink);
    }
    canvas.text(
        text,
        at + vec2(0.0, scale * hairline(canvas)),
        Style {
            color: colors().shadow,
            ..style
        },
    );
    canvas.text(text, at, style);
}

/// `area` with `by` taken off each side. A negative amount grows it.
pub fn shrunk(area: Rect, by: Vec2) -> Rect {
    Rect::new(
        area.x + by.x,
        area.y + by.y,
        area.w - by.x * 2.0,
        area.h - by.y * 2.0,
    )
}
