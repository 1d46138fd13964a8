//! Drawing. Sprites, text and shapes all come from one atlas, so a frame is a single batch.

mod batch;
mod camera;
mod canvas;
mod crowd;
mod depth;
mod extent;
mod level;
mod materials;
mod particles;
mod pixel_track;
mod pose;
mod screen;
mod shading;
mod shapes;
mod sprites;
mod text;
mod triangles;
mod view;

pub use camera::Camera;
pub use canvas::Canvas;
pub(crate) use extent::Extent;
pub use particles::{Burst, Particles};
pub use pose::Pose;
pub use screen::Screen;
pub use text::{Align, PlacedText, Style, measure};
pub(crate) use view::View;

use crate::keys::{Anim, Sprite, meta};
use macroquad::math::{Vec2, vec2};

/// The picture's size in game pixels, from `Cargo.toml`.
pub const SCREEN: Vec2 = vec2(meta::SCREEN_WIDTH as f32, meta::SCREEN_HEIGHT as f32);

impl Sprite {
    /// Its width and height in pixels.
    pub fn size(self) -> Vec2 {
        vec2(self.region().width.into(), self.region().height.into())
    }

    /// Placed by its pivot, or by its middle if it has none.
    pub fn pose(self) -> Pose {
        self.pivot()
            .map_or(Pose::CENTRE, |pivot| Pose::CENTRE.anchor(pivot))
    }
}

impl Anim {
    /// The frame to show at `step` of an endless loop.
    pub fn looped(self, step: u32, steps_per_frame: u32) -> Sprite {
        let frames = self.frames();
        let shown = (step / steps_per_frame.max(1)) as usize;
        frames[shown % frames.len()]
    }

    /// The frame to show `progress` of the way, 0..1, through a single pass.
    pub fn once(self, progress: f32) -> Sprite {
        let frames = self.frames();
        let shown = (progress * frames.len() as f32) as usize;
        frames[shown.min(frames.len() - 1)]
    }
}
