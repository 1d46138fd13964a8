//! Gathers quads into runs, each of which is one instanced draw call.
//!
//! A run ends when the page, the lens or the finish changes, and when a plain macroquad call comes
//! between two quads, so that such calls keep their place. Where a run cannot be used, each quad
//! goes to macroquad's batch instead. Without a window nothing is kept.

use super::materials::{Finish, Materials};
use super::piece::Piece;
use crate::pack::meta;
use crate::platform::gpu::{self, Instances, Lens, Pass, Quad, Traces, Uniforms, Watch};
use crate::platform::note_instanced_draw_calls;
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
    texel: Vec2,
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
    instances: Option<Instances>,
    run: Option<Run>,
    quads: Vec<Quad>,
    short_runs: u32,
    quads_to_queue: u32,
    /// Once something has drawn ahead of a run, no run outlasts the call that began it.
    is_wary: bool,
    has_lost_order: bool,
}

impl Batch {
    pub fn load(textures: Vec<Texture2D>) -> Self {
        let mut batch = Self::default();
        for texture in textures {
            if meta().smooth {
                gpu::filter_smoothly(&texture);
            } else {
                texture.set_filter(FilterMode::Nearest);
            }
            let size = texture.size();
            let texel = size.recip();
            batch.pages.push(Page {
                texture,
                size,
                texel,
            });
        }
        batch.instances = Instances::new();
        batch.materials = Materials::load(batch.instances.is_some());
        batch.quads.reserve(Instances::MOST_QUADS);
        batch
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
        if let Some(instances) = &mut self.instances {
            note_instanced_draw_calls(std::mem::take(&mut instances.draw_calls));
        }
    }

    /// Whether this frame came out in the wrong order. Drawn again, it will not.
    pub fn has_lost_order(&self) -> bool {
        self.has_lost_order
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

    #[inline(always)]
    pub fn draw(&mut self, piece: Piece) {
        if let Some(run) = &self.run
            && run.page == piece.page
            && self.quads.len() < Instances::MOST_QUADS
            && run.watch.still_reads(&run.traces)
        {
            self.quads.push(piece.quad);
        } else {
            self.draw_apart(piece);
        }
    }

    /// No plain macroquad call may come between them.
    #[inline(always)]
    pub fn draw_all(&mut self, pieces: impl Iterator<Item = Piece>) {
        let mut page = None;
        for piece in pieces {
            if page == Some(piece.page) && self.quads.len() < Instances::MOST_QUADS {
                self.quads.push(piece.quad);
            } else {
                page = self.draw_first_of_many(piece);
            }
        }
        if !self.may_wait() {
            self.end_run();
        }
    }

    /// Gives the page of the run that it has joined.
    #[inline(never)]
    fn draw_first_of_many(&mut self, piece: Piece) -> Option<u8> {
        let fits = |run: &Run| run.page == piece.page && run.watch.still_reads(&run.traces);
        if !self.run.as_ref().is_some_and(fits) || self.quads.len() == Instances::MOST_QUADS {
            self.end_run();
            self.run = self.begin_run(piece.page);
        }
        self.add(piece);
        Some(self.run.as_ref()?.page)
    }

    #[inline(never)]
    fn draw_apart(&mut self, piece: Piece) {
        self.end_run();
        if self.quads_to_queue > 0 {
            self.quads_to_queue -= 1;
        } else if self.may_wait() {
            self.run = self.begin_run(piece.page);
        }
        self.add(piece);
    }

    /// Between frames nothing would end the run.
    fn may_wait(&self) -> bool {
        self.lens.is_some() && !self.is_wary
    }

    fn add(&mut self, Piece { page, quad }: Piece) {
        if self.run.is_some() {
            return self.quads.push(quad);
        }
        let Some(Page {
            texture,
            size,
            texel,
        }) = self.pages.get(usize::from(page))
        else {
            return;
        };
        if quad.effect != Vec2::ZERO {
            // Other materials know nothing of effects.
            self.materials.select(self.finish);
        }
        if self.finish.shader.is_some() && self.told_page != Some(page) {
            self.told_page = Some(page);
            self.materials.tell_texture_size(self.finish, *size);
        }
        gpu::keep_off_the_window(self.lens.as_ref());
        quad.queue(texture, *texel);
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
        let (Some(run), Some(instances)) = (self.run.take(), &mut self.instances) else {
            return;
        };
        if !run.pass.is_still_open() {
            self.is_wary = true;
            self.has_lost_order = true;
        }
        let page = &self.pages[usize::from(run.page)];
        let uniforms = Uniforms {
            projection: run.pass.lens.matrix.to_cols_array(),
            texel: page.texel,
            texture_size: page.size,
            params: self.finish.params,
            time: self.materials.time,
        };
        instances.draw(
            &self.quads,
            &page.texture,
            &run.pipeline,
            &uniforms,
            run.pass,
        );
        if self.quads.len() < SHORT_RUN {
            self.short_runs += 1;
            if self.short_runs >= MANY_SHORT_RUNS {
                self.quads_to_queue = QUEUED_AFTER_A_SHORT_RUN;
            }
        }
        self.quads.clear();
    }
}
