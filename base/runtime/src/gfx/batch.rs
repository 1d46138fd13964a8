//! Gathers quads into runs, each of which is one draw call.
//!
//! A run ends when the page, the lens or the finish changes, and when a plain macroquad call comes
//! between two quads, so that such calls keep their place. Where a run cannot be used, each quad
//! goes to macroquad's batch instead. Without a window nothing is kept.

use super::materials::{Finish, Materials};
use super::piece::Piece;
use crate::pack::meta;
use crate::platform::gpu::{
    self, Lens, MOST_QUADS, Pass, Quad, Quads, Renderer, Traces, Uniforms, Watch,
};
use crate::platform::note_canvas_draw_calls;
use macroquad::miniquad::Pipeline;
use macroquad::prelude::{FilterMode, Texture2D, Vec2};

/// macroquad's batch is the faster for runs this short. So once a frame has had many, it is given
/// a number of quads after each.
const SHORT_RUN: usize = 16;
const MANY_SHORT_RUNS: u32 = 16;
const QUEUED_AFTER_A_SHORT_RUN: u32 = 256;

struct Page {
    texture: Texture2D,
    size: Vec2,
    /// What a quad's source of one is in texture coordinates.
    unit: Vec2,
}

struct Run {
    page: u8,
    pipeline: Pipeline,
    pass: Pass,
    watch: Watch,
    traces: Traces,
}

#[derive(Default)]
pub(super) struct Batch {
    /// Empty without a window.
    pages: Vec<Page>,
    pub materials: Materials,
    /// Where this frame's picture is drawn. `None` between frames.
    pub lens: Option<Lens>,
    finish: Finish,
    /// The page whose size the material in use has been told.
    told_page: Option<u8>,
    renderer: Option<Renderer>,
    run: Option<Run>,
    quads: Quads,
    /// On its way to macroquad's batch.
    lone_quad: Quad,
    /// In this frame, besides the renderer's.
    other_draw_calls: usize,
    short_runs: u32,
    quads_to_queue: u32,
    /// Once something has drawn ahead of a run, no run outlasts the call that began it.
    is_wary: bool,
    has_lost_order: bool,
}

impl Page {
    fn new(texture: Texture2D) -> Self {
        if meta().smooth {
            gpu::filter_smoothly(&texture);
        } else {
            texture.set_filter(FilterMode::Nearest);
        }
        let size = texture.size();
        let unit = size.recip() / f32::from(Quad::PIXEL);
        Self {
            texture,
            size,
            unit,
        }
    }
}

impl Batch {
    pub fn load(textures: Vec<Texture2D>) -> Self {
        let mut batch = Self {
            pages: textures.into_iter().map(Page::new).collect(),
            ..Self::default()
        };
        let renderer = Renderer::new();
        batch.materials = Materials::load(renderer.form);
        batch.quads = Quads::new(renderer.form);
        batch.renderer = Some(renderer);
        batch
    }

    /// `place` is at most one past the last page. Call it between frames.
    #[cfg(debug_assertions)]
    pub fn set_page(&mut self, place: usize, texture: Texture2D) {
        if place == self.pages.len() {
            self.pages.push(Page::new(texture));
        } else {
            self.pages[place] = Page::new(texture);
        }
    }

    pub fn has_window(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn begin_frame(&mut self) {
        if self.has_window() {
            self.lens = Some(Lens::in_use());
        }
        self.short_runs = 0;
        self.quads_to_queue = 0;
        self.has_lost_order = false;
    }

    pub fn end_frame(&mut self) {
        self.end_run();
        self.lens = None;
        if let Some(renderer) = &mut self.renderer {
            let others = std::mem::take(&mut self.other_draw_calls);
            note_canvas_draw_calls(std::mem::take(&mut renderer.draw_calls) + others);
        }
    }

    /// Whether this frame came out in the wrong order. Drawn again, it will not.
    pub fn has_lost_order(&self) -> bool {
        self.has_lost_order
    }

    /// For what draws by itself. It gives where that should go, or `None` without a window.
    pub fn draw_waiting(&mut self) -> Option<Lens> {
        self.renderer.as_ref()?;
        self.end_run();
        let lens = self.lens.unwrap_or_else(Lens::in_use);
        lens.apply();
        Some(lens)
    }

    /// Those that were made after `draw_waiting`.
    pub fn count_draw_calls(&mut self, count: usize) {
        self.other_draw_calls += count;
    }

    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// It takes the place of any material that a game has set.
    pub fn set_finish(&mut self, finish: Finish) {
        if finish != self.finish {
            self.end_run();
        }
        self.finish = finish;
        self.told_page = None;
        self.materials.apply(finish);
    }

    pub fn set_lens(&mut self, lens: Lens) {
        if lens != Lens::in_use() {
            self.end_run();
            lens.apply();
        }
        if self.lens.is_some() {
            self.lens = Some(lens);
        }
    }

    // These two hand the quad to no call. That would have it built in memory and then copied,
    // which takes longer than all the rest.
    #[inline(always)]
    pub fn draw(&mut self, piece: Piece) {
        if self.has_room_for(piece.page) || self.make_room_for_one(piece.page) {
            self.quads.push(piece.quad);
        } else {
            self.lone_quad = piece.quad;
            self.queue_lone_quad(piece.page);
        }
    }

    /// No plain macroquad call may come between them.
    #[inline(always)]
    pub fn draw_all(&mut self, pieces: impl Iterator<Item = Piece>) {
        let mut page = 0;
        let mut room = 0;
        for piece in pieces {
            if room == 0 || piece.page != page {
                page = piece.page;
                room = self.make_room_for_many(page);
            }
            if room > 0 {
                self.quads.push(piece.quad);
                room -= 1;
            } else {
                self.lone_quad = piece.quad;
                self.queue_lone_quad(page);
            }
        }
        if !self.may_wait() {
            self.end_run();
        }
    }

    #[inline(always)]
    fn has_room_for(&self, page: u8) -> bool {
        let Some(run) = &self.run else {
            return false;
        };
        run.page == page && self.quads.count < MOST_QUADS && run.watch.still_reads(&run.traces)
    }

    /// True if a run has begun.
    #[cold]
    fn make_room_for_one(&mut self, page: u8) -> bool {
        self.end_run();
        if self.quads_to_queue > 0 {
            self.quads_to_queue -= 1;
        } else if self.may_wait() {
            self.run = self.begin_run(page);
        }
        self.run.is_some()
    }

    /// Gives how many quads the run can take.
    #[cold]
    fn make_room_for_many(&mut self, page: u8) -> usize {
        if !self.has_room_for(page) {
            self.end_run();
            self.run = self.begin_run(page);
        }
        match self.run {
            Some(_) => MOST_QUADS - self.quads.count,
            None => 0,
        }
    }

    /// Between frames nothing would end the run.
    fn may_wait(&self) -> bool {
        self.lens.is_some() && !self.is_wary
    }

    #[inline(never)]
    fn queue_lone_quad(&mut self, page: u8) {
        let quad = &self.lone_quad;
        let Some(page_in_use) = self.pages.get(usize::from(page)) else {
            return;
        };
        if quad.effect != [0, 0] {
            // Other materials know nothing of effects.
            self.materials.select(self.finish);
        }
        if self.finish.shader.is_some() && self.told_page != Some(page) {
            self.told_page = Some(page);
            self.materials
                .tell_texture_size(self.finish, page_in_use.size);
        }
        gpu::keep_off_the_window(self.lens.as_ref());
        quad.queue(&page_in_use.texture, page_in_use.unit);
    }

    /// `None` under anything that the game has set through macroquad but a camera.
    fn begin_run(&mut self, page: u8) -> Option<Run> {
        let watch = self.materials.watch?;
        gpu::keep_off_the_window(self.lens.as_ref());
        let traces = watch.read();
        if !traces.is_plain() {
            return None;
        }
        let pipeline = self.materials.pipeline(self.finish, traces.material())?;
        Some(Run {
            page,
            pipeline,
            watch,
            traces: watch.begin(),
            pass: Pass::open(Lens::in_use()),
        })
    }

    fn end_run(&mut self) {
        let (Some(run), Some(renderer)) = (self.run.take(), &mut self.renderer) else {
            return;
        };
        if !run.pass.is_still_open() {
            self.is_wary = true;
            self.has_lost_order = true;
        }
        let page = &self.pages[usize::from(run.page)];
        let uniforms = Uniforms {
            projection: run.pass.lens.matrix.to_cols_array(),
            units: [
                page.unit.x,
                page.unit.y,
                1.0 / Quad::EFFECT.x,
                1.0 / Quad::EFFECT.y,
            ],
            texture_size: page.size.to_array(),
            params: self.finish.params,
            time: self.materials.time,
        };
        renderer.draw(
            &self.quads,
            &page.texture,
            &run.pipeline,
            &uniforms,
            run.pass,
        );
        if self.quads.count < SHORT_RUN {
            self.short_runs += 1;
            if self.short_runs >= MANY_SHORT_RUNS {
                self.quads_to_queue = QUEUED_AFTER_A_SHORT_RUN;
            }
        }
        self.quads.count = 0;
    }
}
