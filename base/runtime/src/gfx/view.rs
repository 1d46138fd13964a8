//! Which part of the world the canvas shows, and where it draws it. These are macroquad's own
//! camera and target, so plain macroquad calls follow them too.

use super::extent::between;
use super::maths::nearest;
use super::{Camera, Canvas, Extent};
use crate::pack::meta;
use crate::platform::gpu::Lens;
use macroquad::prelude::{Camera2D, Rect, RenderTarget, Vec2, vec2};

/// A place in the world is zoomed, and then shifted, to give its place on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub(super) zoom: f32,
    pub(super) shift: Vec2,
    /// Where the camera's subject is.
    pub(super) subject: Option<Vec2>,
}

impl View {
    pub const SCREEN: Self = Self {
        zoom: 1.0,
        shift: Vec2::ZERO,
        subject: None,
    };

    /// With this place in the world at the screen's origin.
    pub fn from_corner(corner: Vec2, zoom: f32) -> Self {
        Self::new(zoom, -corner * zoom)
    }

    pub(super) fn new(zoom: f32, shift: Vec2) -> Self {
        Self {
            zoom,
            shift: if meta().smooth { shift } else { nearest(shift) },
            subject: None,
        }
    }

    pub(super) fn has_a_camera(&self) -> bool {
        self.subject.is_some()
    }

    pub fn to_world(self, on_screen: Vec2) -> Vec2 {
        (on_screen - self.shift) / self.zoom
    }

    pub fn to_screen(self, in_world: Vec2) -> Vec2 {
        in_world * self.zoom + self.shift
    }

    pub fn area_in_world(self, on_screen: Rect) -> Rect {
        let from = self.to_world(on_screen.point());
        between(from, from + on_screen.size() / self.zoom)
    }

    pub fn area_on_screen(self, in_world: Rect) -> Rect {
        let from = self.to_screen(in_world.point());
        between(from, from + in_world.size() * self.zoom)
    }

    /// The camera moves when its subject's place rounds to another pixel. A picture of an odd
    /// size would round at other moments, and so tremble, unless its place is rounded first.
    #[inline(always)]
    pub(super) fn steadied(&self, at: Vec2) -> Vec2 {
        match self.subject {
            Some(subject) if subject.abs_diff_eq(at, 0.01) => nearest(subject),
            _ => at,
        }
    }
}

impl Canvas {
    /// For the rest of this scene's `draw`, positions are in the world that `camera` looks at.
    pub fn camera(&mut self, camera: &Camera, alpha: f32) {
        let view = camera.view(alpha, !self.reduced_motion);
        self.world_view = Some(view);
        self.set_view(view);
    }

    /// What `draw` draws scrolls by this share of the camera's travel each way: 0 not at all, and
    /// 1 as the world does. It lines up with the world when the camera is over the first screen.
    pub fn parallax(&mut self, share: Vec2, draw: impl FnOnce(&mut Self)) {
        let before = self.view;
        let at_rest = meta().screen / 2.0 * (1.0 - before.zoom);
        self.set_view(View::new(
            before.zoom,
            at_rest + (before.shift - at_rest) * share,
        ));
        draw(self);
        self.set_view(before);
    }

    /// The part of the world that is in sight, or of the layer inside `parallax`.
    pub fn visible(&self) -> Rect {
        let seen = self.view.area_in_world(self.extent.drawn);
        self.macroquad_sight.unwrap_or(seen).offset(-self.offset)
    }

    /// In place of macroquad's `set_camera`, for the rest of this scene's `draw`. Its
    /// `render_target` and `viewport` are not used.
    pub fn macroquad_camera(&mut self, camera: &Camera2D) {
        let mut matrix = macroquad::camera::Camera::matrix(camera);
        if camera.render_target.is_none() {
            // macroquad turns a camera for the window upside down, and this is for a texture.
            matrix = macroquad::math::Mat4::from_scale([1.0, -1.0, 1.0].into()) * matrix;
        }
        self.view = View::SCREEN;
        let inverse = matrix.inverse();
        let [right, down] = [inverse.x_axis, inverse.y_axis].map(|axis| vec2(axis.x, axis.y).abs());
        let centre = vec2(inverse.w_axis.x, inverse.w_axis.y);
        self.macroquad_sight = Some(between(centre - right - down, centre + right + down));
        self.set_lens(|lens| lens.matrix = matrix);
    }

    /// What `draw` draws goes on `target`, in its pixels, over what is there. To show it, pass
    /// its texture to macroquad's `draw_texture`.
    pub fn draw_on(&mut self, target: &RenderTarget, draw: impl FnOnce(&mut Self)) {
        if !self.batch.has_window() {
            return draw(self);
        }
        let Self {
            extent,
            view,
            world_view,
            offset,
            ..
        } = *self;
        let lens = self.batch.lens.unwrap_or_else(Lens::in_use);
        self.extent = Extent::exactly(target.texture.size());
        self.offset = Vec2::ZERO;
        self.set_lens(|lens| lens.target = Some(target.render_pass.raw_miniquad_id()));
        self.set_view(View::SCREEN);
        draw(self);
        self.extent = extent;
        self.view = view;
        self.world_view = world_view;
        self.offset = offset;
        self.set_lens(|current| *current = lens);
    }

    pub(super) fn set_view(&mut self, view: View) {
        self.view = view;
        self.macroquad_sight = None;
        let matrix = self.extent.matrix(view.zoom, view.shift);
        self.set_lens(|lens| lens.matrix = matrix);
    }

    fn set_lens(&mut self, change: impl FnOnce(&mut Lens)) {
        if !self.batch.has_window() {
            return;
        }
        let mut lens = self.batch.lens.unwrap_or_else(Lens::in_use);
        change(&mut lens);
        self.batch.set_lens(lens);
    }
}
