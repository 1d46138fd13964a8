//! Drawing. Sprites, text and shapes all come from one atlas, so a frame is a single batch.

mod batch;
mod camera;
mod canvas;
mod crowd;
mod depth;
mod extent;
mod level;
mod lights;
mod materials;
mod maths;
mod particles;
mod piece;
mod pixel_track;
mod pose;
#[cfg(debug_assertions)]
mod reload;
mod screen;
mod shading;
mod shapes;
mod sprites;
mod stamp;
mod style;
mod text;
mod view;

pub use camera::Camera;
pub use canvas::Canvas;
pub(crate) use extent::Extent;
pub use lights::Light;
pub use particles::{Burst, Particles};
pub use pose::Pose;
pub use screen::Screen;
pub use style::{Align, StockFonts, Style};
pub(crate) use text::{Block, Excerpt, ends_on_the_left, letters_on};
pub use text::{PlacedGlyph, PlacedText, measure};
pub(crate) use view::View;
