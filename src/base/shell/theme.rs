//! The look of the menus. A test keeps every text colour at 4.5:1 or better on what is behind it.

use crate::contract::{Game, Rules};
use crate::gfx::{Align, Canvas, SCREEN, Style};
use crate::keys::{Font, Text, meta};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

pub use super::palette::Theme;

/// The colour of outlines, and the dimming behind a menu.
pub const INK: Color = Game::THEME.ink;
/// The colour of a menu's background.
pub const PANEL: Color = Game::THEME.panel;
/// The colour of the bar behind the focused row.
pub const FOCUS: Color = Game::THEME.focus;
/// The colour of a menu's edge.
pub const BORDER: Color = Game::THEME.border;
/// The colour of text, and the focused row.
pub const TEXT: Color = Game::THEME.text;
/// The colour of the rows that are not focused.
pub const QUIET: Color = Game::THEME.quiet;
/// The colour of headings and values.
pub const ACCENT: Color = Game::THEME.accent;
/// The colour of the shadow under a logo.
pub const SHADOW: Color = Game::THEME.shadow;

/// Of a smooth game's corners, in hairlines.
const RADIUS: f32 = 2.5;
const PANEL_RADIUS: f32 = 6.0;

/// Plain text, from its left end.
pub const BODY: Style = Style {
    color: TEXT,
    ..Style::BODY
};
/// Large, centred and in the accent colour.
pub const HEADING: Style = Style {
    font: Font::Heading,
    color: ACCENT,
    align: Align::Centre,
    ..BODY
};
/// Centred, and readable over any picture.
pub const OUTLINED: Style = Style {
    outline: Some(INK),
    align: Align::Centre,
    width: SCREEN.x - 8.0,
    ..BODY
};

/// A box like a menu's.
pub fn panel(canvas: &mut Canvas, area: Rect) {
    for (inset, color) in [(0.0, INK), (1.0, BORDER), (2.0, PANEL)] {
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
    if meta::SMOOTH {
        canvas.rounded_rect(inside, (RADIUS - inset).max(0.5), color);
    } else {
        canvas.rect(inside, color);
    }
}

fn rounded_by(canvas: &mut Canvas, area: Rect, radius: f32, color: Color) {
    if meta::SMOOTH {
        canvas.rounded_rect(area, radius, color);
    } else {
        canvas.rect(shrunk(area, Vec2::X), color);
        canvas.rect(shrunk(area, Vec2::Y), color);
    }
}

/// How thick the thinnest edge is.
fn hairline(canvas: &Canvas) -> f32 {
    if meta::SMOOTH {
        meta::UI_SCALE / canvas.unit()
    } else {
        1.0
    }
}

/// A bar filled from the left by `share`, 0..1.
pub fn meter(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    rounded(canvas, area, INK);
    let mut filled = shrunk(area, Vec2::splat(hairline(canvas)));
    filled.w *= share;
    if !meta::SMOOTH {
        canvas.rect(filled, color);
    } else if share > 0.0 {
        rounded(canvas, filled, color);
    }
}

/// Large letters centred in `area`, as large as fits. In pixel art the scale is whole.
pub fn logo(canvas: &mut Canvas, text: Text, area: Rect) {
    let plain = Style {
        width: area.w,
        ..HEADING
    };
    let size = canvas.measure(text, plain);
    let mut scale = (area.size() / size).min_element();
    if !meta::SMOOTH {
        scale = scale.floor().max(1.0);
    }
    let at = vec2(area.center().x, area.center().y - size.y * scale / 2.0);
    let mut style = Style { scale, ..plain };
    if meta::SMOOTH {
        // With a pixel to spare, so that rounding cannot wrap it elsewhere.
        style.width = size.x * scale + 1.0;
    } else {
        style.outline = Some(INK);
    }
    canvas.text(
        text,
        at + vec2(0.0, scale * hairline(canvas)),
        Style {
            color: SHADOW,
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
