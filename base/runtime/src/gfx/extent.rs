//! How much of the game a window shows. `SCREEN` is always in the middle, so with
//! `fit = "expand"` the edges lie beyond it, and their left or top is below zero.

use crate::kernel::{Insets, Viewport};
use crate::pack::meta;
use macroquad::math::{Mat4, Rect, Vec2, vec2, vec4};

/// The most that is shown beyond each side, as a share of `SCREEN`. Past that there are bars.
const WIDEST_MARGIN: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    /// In game pixels. In pixel art the outermost may be partly outside the window.
    pub drawn: Rect,
    /// The part of `drawn` that is all in sight.
    pub edges: Rect,
    /// The part of `edges` that is clear of the insets.
    pub safe: Rect,
    /// Where `drawn` is in the window.
    pub in_window: Rect,
    /// The size of the texture that it is drawn on.
    pub pixels: Vec2,
}

impl Extent {
    pub fn of(viewport: Viewport, insets: Insets) -> Self {
        let picture = viewport.picture();
        let pixel = picture.size().max(Vec2::ONE) / meta().screen;
        let mut margin = Vec2::ZERO;
        if meta().expands {
            let spare = ((viewport.window - picture.size()) / 2.0).ceil();
            margin = (spare / pixel).clamp(Vec2::ZERO, (meta().screen * WIDEST_MARGIN).floor());
        }
        let (outer, inner) = if meta().smooth {
            (margin, margin)
        } else {
            (margin.ceil(), margin.floor())
        };
        let screen = between(Vec2::ZERO, meta().screen);
        let in_window = grown(picture, (outer * pixel).round());

        let mut safe = grown(screen, inner);
        if meta().expands {
            let from = viewport.to_game(vec2(insets.left, insets.top));
            let to = viewport.to_game(viewport.window - vec2(insets.right, insets.bottom));
            safe = between(
                from.ceil().max(-inner),
                to.floor().min(meta().screen + inner),
            );
        }
        let drawn = grown(screen, outer);
        let pixels = if meta().smooth { in_window } else { drawn };
        Self {
            drawn,
            edges: grown(screen, inner),
            safe,
            in_window,
            pixels: pixels.size().max(Vec2::ONE),
        }
    }

    /// A texture with a pixel for each of the game's, and no margin.
    pub fn exactly(size: Vec2) -> Self {
        let all = between(Vec2::ZERO, size);
        Self {
            drawn: all,
            edges: all,
            safe: all,
            in_window: all,
            pixels: size,
        }
    }

    /// The texture's pixels to one of the game's.
    pub fn density(&self) -> f32 {
        self.pixels.x / self.drawn.w
    }

    /// From places that are zoomed and then shifted to OpenGL's, where the texture is -1 to 1.
    pub fn matrix(&self, zoom: f32, shift: Vec2) -> Mat4 {
        let unit = 2.0 / self.drawn.size();
        let origin = (shift - self.drawn.center()) * unit;
        Mat4 {
            x_axis: vec4(unit.x * zoom, 0.0, 0.0, 0.0),
            y_axis: vec4(0.0, unit.y * zoom, 0.0, 0.0),
            w_axis: vec4(origin.x, origin.y, 0.0, 1.0),
            ..Mat4::IDENTITY
        }
    }
}

pub(super) fn between(from: Vec2, to: Vec2) -> Rect {
    Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
}

fn grown(area: Rect, by: Vec2) -> Rect {
    between(area.point() - by, area.point() + area.size() + by)
}
