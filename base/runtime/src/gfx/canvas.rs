//! What scenes draw on: its state, and the start and end of a frame. The files beside this one
//! add its sprites, shapes, text, camera, lights and shaders.

use super::batch::Batch;
use super::depth::Sorter;
use super::lights::Lighting;
use super::materials::Finish;
use super::piece::Piece;
use super::shapes::Cutter;
use super::text::Placed;
use super::view::View;
use super::{Extent, PlacedText};
use crate::pack::{KeyOf, LangId, Prompts, meta};
use crate::platform::gpu;
use macroquad::prelude::{Color, Rect, Texture2D, Vec2, WHITE};

/// A shader's `Time` starts again after this many seconds, before a float gets too coarse.
const SHADER_HOUR: f64 = 3600.0;
/// A longer one allocates, the first time that it is drawn.
const LONGEST_TEXT: usize = 1024;

/// What a scene's `draw` is given. Positions are in game pixels, from the top left,
/// and what is drawn later covers what was drawn before.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn draw(canvas: &mut Canvas) {
///     canvas.fill(BLACK);
///     canvas.rect(Rect::new(0.0, SCREEN.y - 8.0, SCREEN.x, 8.0), WHITE);
///     canvas.sprite(Sprite::UiPointer, SCREEN / 2.0);
///     canvas.text(Text::MenuBack, vec2(4.0, 4.0), Style::BODY);
/// }
///
/// draw(&mut Canvas::headless());
/// ```
pub struct Canvas {
    pub(super) lang: LangId,
    pub(crate) reduced_motion: bool,
    /// These four are for markup. The seconds go on while the game is paused.
    pub(crate) prompts: Prompts,
    pub(crate) accent: Color,
    pub(crate) quiet: Color,
    pub(crate) seconds: f32,
    /// Set to `Some` to collect where each text lands, for layout tests.
    pub placed_text: Option<Vec<PlacedText>>,
    /// What texts should stay inside, in the screen's pixels.
    pub(crate) text_frame: Option<Rect>,
    /// Set to `Some` to collect the words that are drawn, for a screen reader.
    pub(crate) heard: Option<String>,
    /// Leaves out each scene's `draw`, where a plain macroquad call would need a window.
    pub(crate) ui_only: bool,
    pub(super) batch: Batch,
    pub(super) extent: Extent,
    pub(super) view: View,
    /// The last camera of this frame.
    pub(crate) world_view: Option<View>,
    /// What is in sight through `macroquad_camera`, which `view` knows nothing of.
    pub(super) macroquad_sight: Option<Rect>,
    pub(super) picture_finish: Option<Finish>,
    /// Positions are multiplied by `unit`, and then `offset` is added.
    pub(super) unit: f32,
    pub(super) offset: Vec2,
    pub(super) sorter: Sorter,
    pub(super) lighting: Option<Box<Lighting>>,
    /// These three keep their memory from call to call.
    pub(super) scratch: String,
    pub(super) clusters: Vec<Placed>,
    pub(super) cutter: Cutter,
}

impl Canvas {
    /// A canvas that needs no window and shows nothing, for tests.
    pub fn headless() -> Self {
        Self {
            lang: LangId::ENGLISH,
            reduced_motion: false,
            prompts: Prompts::default(),
            accent: WHITE,
            quiet: WHITE,
            seconds: 0.0,
            placed_text: None,
            text_frame: None,
            heard: None,
            ui_only: false,
            batch: Batch::default(),
            extent: Extent::exactly(meta().screen),
            view: View::SCREEN,
            world_view: None,
            macroquad_sight: None,
            picture_finish: None,
            unit: 1.0,
            offset: Vec2::ZERO,
            sorter: Sorter::default(),
            lighting: None,
            scratch: String::with_capacity(LONGEST_TEXT),
            clusters: Vec::with_capacity(LONGEST_TEXT),
            cutter: Cutter::default(),
        }
    }

    /// Takes the textures from `platform::atlas`.
    pub fn load(pages: Vec<Texture2D>) -> Self {
        Self {
            batch: Batch::load(pages),
            ..Self::headless()
        }
    }

    /// The language that it draws text in. The game sets the player's before each frame.
    pub fn set_language(&mut self, lang: impl KeyOf<LangId>) {
        self.lang = LangId::of(lang);
    }

    /// All that the window shows, in the screen's pixels. It is `SCREEN`, or more with
    /// `fit = "expand"`.
    pub fn edges(&self) -> Rect {
        self.extent.edges
    }

    /// The part of `edges` that a phone's camera and rounded corners leave clear.
    pub fn safe_area(&self) -> Rect {
        self.extent.safe
    }

    /// Covers the whole picture, wherever the camera is.
    pub fn fill(&mut self, color: Color) {
        let all = self.visible();
        let from = all.point() / self.unit;
        self.block(from, from + all.size() / self.unit, color);
    }

    /// A `fill` that reduced motion leaves out.
    pub fn flash(&mut self, color: Color) {
        if !self.reduced_motion {
            self.fill(color);
        }
    }

    /// Shifts what the canvas draws for the rest of this scene's `draw`. Reduced motion ignores it.
    pub fn shake(&mut self, offset: Vec2) {
        self.offset = if self.reduced_motion {
            Vec2::ZERO
        } else {
            offset.round()
        };
    }

    /// The current shake, for plain macroquad calls to add.
    pub fn offset(&self) -> Vec2 {
        self.offset
    }

    /// What `draw` draws is `unit` times as large, and as far from the origin.
    pub(crate) fn scaled(&mut self, unit: f32, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.unit, unit);
        draw(self);
        self.unit = before;
    }

    /// As `scaled` has set it, or 1.
    pub(crate) fn unit(&self) -> f32 {
        self.unit
    }

    /// Call it after `Screen::begin`.
    pub(crate) fn begin_frame(&mut self, extent: Extent, seconds: f64) {
        self.extent = extent;
        self.world_view = None;
        self.picture_finish = None;
        self.batch.materials.time = (seconds % SHADER_HOUR) as f32;
        self.batch.begin_frame();
        self.recover();
    }

    /// Returns the shaders' failures since the last frame.
    pub(crate) fn end_frame(&mut self) -> Vec<String> {
        self.recover();
        self.batch.end_frame();
        std::mem::take(&mut self.batch.materials.failures)
    }

    /// True if something drew or cleared by itself, ahead of what the canvas still held. Drawn
    /// again, the frame comes out right, as do all after it.
    pub fn has_lost_order(&self) -> bool {
        self.batch.has_lost_order()
    }

    /// Undoes a scene's shake, camera, material, clip and render target.
    pub(crate) fn recover(&mut self) {
        self.offset = Vec2::ZERO;
        self.set_view(View::SCREEN);
        if self.batch.has_window() {
            self.batch.set_finish(Finish::default());
            gpu::stop_clipping();
        }
    }

    /// The picture's pixels to one of those that positions are given in.
    pub(super) fn magnification(&self) -> f32 {
        self.unit * self.view.zoom * self.extent.density()
    }

    pub(super) fn put(&mut self, piece: Piece) {
        self.put_inlined(piece);
    }

    /// For sprites alone, where a call costs a third of the time. Elsewhere it would only add size.
    #[inline(always)]
    pub(super) fn put_inlined(&mut self, mut piece: Piece) {
        // A build for size would not unroll a loop.
        let [a, b, c, d] = piece.quad.corners;
        piece.quad.corners = [
            a * self.unit + self.offset,
            b * self.unit + self.offset,
            c * self.unit + self.offset,
            d * self.unit + self.offset,
        ];
        if self.sorter.is_collecting() {
            self.sorter.collect(piece, self.batch.finish());
        } else {
            self.batch.draw(piece);
        }
    }
}
