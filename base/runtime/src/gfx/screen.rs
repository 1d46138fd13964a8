//! The game is drawn into a texture, which is then scaled to the window. Pixel art has one of its
//! pixels for each of the game's, and a smooth game one for each of the window's.
//! The texture keeps the last frame, so a held game can be shown without drawing it again.

use super::materials::{self, Finish};
use super::{Canvas, Extent};
use crate::kernel::{Insets, Viewport};
use crate::pack::meta;
use crate::platform::gpu::{Lens, Quad};
use macroquad::prelude::*;

/// The texture that a frame is drawn on, and the shader that scales it.
pub struct Screen {
    extent: Extent,
    picture: RenderTarget,
    /// The frame before a fade.
    kept: Option<RenderTarget>,
    scaling: Material,
    /// The window is on its side, with the picture's top along its right.
    pub(crate) turned: bool,
}

impl Screen {
    /// Needs a window. An error is the graphics driver's complaint about a shader.
    pub fn load() -> Result<Self, String> {
        Ok(Self {
            extent: Extent::exactly(meta().screen),
            picture: blank(meta().screen),
            kept: None,
            scaling: materials::compile(include_str!("scaling.frag"), false)?,
            turned: false,
        })
    }

    /// Suits the texture to the window. True if the picture must be drawn again.
    pub fn fit(&mut self, viewport: Viewport) -> bool {
        let extent = Extent::of(viewport, Insets::default());
        let is_another_size = extent.pixels != self.extent.pixels;
        self.extent = extent;
        if is_another_size {
            self.picture = blank(extent.pixels);
        }
        is_another_size
    }

    /// What is drawn after this is in game pixels, on a cleared picture.
    pub fn begin(&self) {
        let lens = Lens {
            target: Some(self.picture.render_pass.raw_miniquad_id()),
            matrix: self.extent.matrix(1.0, Vec2::ZERO),
        };
        // It draws whatever is waiting, which clearing would drop.
        lens.apply();
        clear_background(BLACK);
        gl_use_default_material();
    }

    /// Shows the picture. What is drawn after this is in the window's physical pixels.
    pub fn present(&self, viewport: Viewport) {
        let zoom = if meta().smooth { 1.0 } else { viewport.scale() };
        self.use_scaling(&self.picture, zoom);
        self.show(viewport);
    }

    /// Like `present`, through the shader that `canvas` was given for the whole picture, if any.
    pub fn present_shaded(&self, viewport: Viewport, canvas: &mut Canvas) {
        if self.use_picture_shader(canvas) {
            self.show(viewport);
        } else {
            self.present(viewport);
        }
        canvas.batch.set_finish(Finish::default());
    }

    /// The picture as RGBA from the top down, with its size. A smooth one is shrunk until no side is
    /// longer than `longest`.
    #[cfg(debug_assertions)]
    pub(crate) fn capture(&self, longest: f32, canvas: &mut Canvas) -> ([u16; 2], Vec<u8>) {
        let mut size = self.extent.pixels;
        if meta().smooth {
            size = (size * (longest / size.max_element()).min(1.0))
                .round()
                .max(Vec2::ONE);
        }
        let copy = blank(size);
        let lens = Lens {
            target: Some(copy.render_pass.raw_miniquad_id()),
            matrix: self.extent.matrix(1.0, Vec2::ZERO),
        };
        lens.apply();
        clear_background(BLACK);
        if !self.use_picture_shader(canvas) {
            self.use_scaling(&self.picture, 1.0);
        }
        stretch(&self.picture, self.extent.drawn, 1.0);
        gl_use_default_material();
        canvas.batch.set_finish(Finish::default());
        // It draws what is waiting.
        set_default_camera();
        let image = copy.texture.get_texture_data();
        ([image.width, image.height], image.bytes)
    }

    /// Sets the last frame aside, for `draw_kept`. Call it before `begin`.
    pub(crate) fn keep_picture(&mut self) {
        let fresh = blank(self.extent.pixels);
        self.kept = Some(std::mem::replace(&mut self.picture, fresh));
    }

    pub(crate) fn drop_kept(&mut self) {
        self.kept = None;
    }

    pub(crate) fn draw_kept(&self, opacity: f32) {
        if let Some(kept) = &self.kept {
            self.use_scaling(kept, 1.0);
            stretch(kept, self.extent.drawn, opacity);
            gl_use_default_material();
        }
    }

    /// False if there is none.
    fn use_picture_shader(&self, canvas: &mut Canvas) -> bool {
        let Some(finish) = canvas.picture_finish else {
            return false;
        };
        let materials = &mut canvas.batch.materials;
        materials.apply(finish);
        materials.tell_texture_size(finish, self.extent.pixels);
        if !meta().smooth {
            self.picture.texture.set_filter(FilterMode::Nearest);
        }
        true
    }

    fn use_scaling(&self, picture: &RenderTarget, zoom: f32) {
        picture.texture.set_filter(FilterMode::Linear);
        gl_use_material(&self.scaling);
        self.scaling
            .set_uniform("TextureSize", picture.texture.size());
        self.scaling.set_uniform("Params", Vec4::splat(zoom));
    }

    fn show(&self, viewport: Viewport) {
        let window = viewport.window.max(Vec2::ONE);
        let mut camera = Camera2D {
            target: window / 2.0,
            zoom: 2.0 / window,
            ..Default::default()
        };
        if self.turned {
            camera.rotation = 90.0;
            camera.zoom = 2.0 / window.yx();
        }
        set_camera(&camera);
        let area = Extent::of(viewport, Insets::default()).in_window;
        stretch(&self.picture, area, 1.0);
        gl_use_default_material();
    }
}

fn blank(size: Vec2) -> RenderTarget {
    render_target(size.x as u32, size.y as u32)
}

fn stretch(picture: &RenderTarget, area: Rect, opacity: f32) {
    let color = WHITE.with_alpha(opacity).into();
    let whole = [0, 0, 1, 1];
    let quad = Quad::upright(whole, area.point(), area.point() + area.size(), color);
    quad.queue(&picture.texture, Vec2::ONE);
}
