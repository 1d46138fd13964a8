//! Sprites, one at a time.

use super::extent::between;
use super::maths::nearest;
use super::piece::{Piece, Source};
use super::{Canvas, Pose};
use crate::pack::{KeyOf, Region, SpriteId, meta};
use macroquad::prelude::{Color, Rect, Vec2, vec2};

impl Canvas {
    /// Draws it centred on `at`.
    pub fn sprite(&mut self, sprite: impl KeyOf<SpriteId>, at: Vec2) {
        self.place_plainly(SpriteId::of(sprite), at);
    }

    /// Draws it with its anchor on `at`. In pixel art that is rounded to whole pixels.
    pub fn sprite_as(&mut self, sprite: impl KeyOf<SpriteId>, at: Vec2, pose: Pose) {
        self.place_posed(SpriteId::of(sprite), at, &pose);
    }

    /// Stretches it over `area`, but for a `border` of this many pixels, whose corners keep
    /// their size and whose sides keep their thickness.
    pub fn nine_slice(
        &mut self,
        sprite: impl KeyOf<SpriteId>,
        area: Rect,
        border: f32,
        tint: Color,
    ) {
        let region = SpriteId::of(sprite).region();
        let whole = between(Vec2::ZERO, region.size());
        let mut area = area;
        if !meta().smooth {
            area.move_to(nearest(area.point()));
            area = between(area.point(), area.point() + area.size().round());
        }
        let sources = cuts(whole, border);
        let places = cuts(area, border.min(whole.size().min_element() / 2.0));
        for row in 0..3 {
            for column in 0..3 {
                let from = |cuts: [Vec2; 4]| vec2(cuts[column].x, cuts[row].y);
                let to = |cuts: [Vec2; 4]| vec2(cuts[column + 1].x, cuts[row + 1].y);
                let source = Source::part_of(region, between(from(sources), to(sources)));
                self.put(Piece::upright(
                    source,
                    from(places),
                    to(places),
                    tint.into(),
                ));
            }
        }
    }

    /// The commonest call of all gets a copy of `place` with the pose worked out.
    fn place_plainly(&mut self, sprite: SpriteId, at: Vec2) {
        self.place(sprite, at, &Pose::CENTRE);
    }

    fn place_posed(&mut self, sprite: SpriteId, at: Vec2, pose: &Pose) {
        self.place(sprite, at, pose);
    }

    #[inline(always)]
    fn place(&mut self, sprite: SpriteId, at: Vec2, pose: &Pose) {
        let at = if pose.is_on_whole_pixels() {
            self.view.steadied(at)
        } else {
            at
        };
        self.put_inlined(pose.piece(sprite, at, self.reduced_motion));
    }
}

/// The four lines, each way, that divide `area` into nine.
fn cuts(area: Rect, border: f32) -> [Vec2; 4] {
    let border = Vec2::splat(border).min(area.size() / 2.0).max(Vec2::ZERO);
    let far = area.point() + area.size();
    [area.point(), area.point() + border, far - border, far]
}

impl Pose {
    #[inline(always)]
    pub(super) fn piece(&self, sprite: SpriteId, at: Vec2, reduced_motion: bool) -> Piece {
        let region = sprite.region();
        let (source, size) = match self.part {
            Some(part) => cut(region, part),
            None => (region.into(), region.size()),
        };
        let mut size = size * self.scale;
        if self.is_on_whole_pixels() && self.scale != Vec2::ONE {
            size = size.round();
        }
        let anchor = Vec2::select(self.flip, 1.0 - self.anchor, self.anchor);
        let mut corner = at - size * anchor;
        let mut pivot = at;
        if self.is_on_whole_pixels() {
            pivot += nearest(corner) - corner;
            corner = nearest(corner);
        }
        let from = Vec2::select(self.flip, corner + size, corner);
        let to = Vec2::select(self.flip, corner, corner + size);

        let mut piece = Piece::upright(source, from, to, self.tint);
        if self.right != Vec2::X {
            let first = pivot + self.right.rotate(from - pivot);
            let across = self.right * (to.x - from.x);
            let down = self.right.perp() * (to.y - from.y);
            piece.quad.corners = [first, first + across, first + across + down, first + down];
        }
        if !reduced_motion {
            piece.set_effect(0.0, self.flash);
        }
        piece
    }
}

/// `part` of `region` and its size, with none of its neighbours in the atlas.
fn cut(region: Region, part: Rect) -> (Source, Vec2) {
    let inside = |point: Vec2| point.max(Vec2::ZERO).min(region.size());
    let part = between(inside(part.point()), inside(part.point() + part.size()));
    (Source::part_of(region, part), part.size())
}
