//! Drawing in order of depth, for top-down games.

use super::Canvas;
use super::materials::Finish;
use super::piece::Piece;

/// Up to this many sprites, a fuller frame than any before does not allocate.
const USUAL_COUNT: usize = 1024;

struct Waiting {
    depth: f32,
    /// Pieces at one depth stay in the order of their calls.
    number: usize,
    piece: Piece,
    finish: Finish,
}

#[derive(Default)]
pub(super) struct Sorter {
    /// `None` outside `by_depth`.
    depth: Option<f32>,
    waiting: Vec<Waiting>,
}

impl Sorter {
    pub fn is_collecting(&self) -> bool {
        self.depth.is_some()
    }

    #[inline(always)]
    pub fn collect(&mut self, piece: Piece, finish: Finish) {
        self.waiting.push(Waiting {
            depth: self.depth.unwrap_or_default(),
            number: self.waiting.len(),
            piece,
            finish,
        });
    }
}

impl Canvas {
    /// What `draw` draws is shown when it returns, lowest [`depth`](Self::depth) first. Plain
    /// macroquad calls are not sorted, and go under it all. Keep to one camera inside.
    ///
    /// ```
    /// use game::prelude::scenes::*;
    ///
    /// fn draw_crowd(canvas: &mut Canvas, places: &[Vec2]) {
    ///     canvas.by_depth(|canvas| {
    ///         for &feet in places {
    ///             canvas.depth(feet.y);
    ///             canvas.sprite_as(Sprite::UiPointer, feet, Pose::FEET);
    ///         }
    ///     });
    /// }
    /// ```
    pub fn by_depth(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.sorter.is_collecting() {
            return draw(self);
        }
        self.sorter.waiting.reserve(USUAL_COUNT);
        self.sorter.depth = Some(f32::NEG_INFINITY);
        draw(self);
        self.sorter.depth = None;
        self.draw_sorted();
    }

    /// The depth of what follows, inside [`by_depth`](Self::by_depth). It is usually the y of a
    /// thing's feet. What comes before the first call is behind everything.
    pub fn depth(&mut self, depth: f32) {
        if self.sorter.is_collecting() {
            self.sorter.depth = Some(depth);
        }
    }

    fn draw_sorted(&mut self) {
        let before = self.batch.finish();
        let waiting = &mut self.sorter.waiting;
        // The stable sort would allocate.
        waiting.sort_unstable_by(|a, b| a.depth.total_cmp(&b.depth).then(a.number.cmp(&b.number)));
        for Waiting { piece, finish, .. } in waiting.drain(..) {
            if finish != self.batch.finish() {
                self.batch.set_finish(finish);
            }
            self.batch.draw(piece);
        }
        if before != self.batch.finish() {
            self.batch.set_finish(before);
        }
    }
}
