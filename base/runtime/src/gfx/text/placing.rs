//! Gives each cluster of a text its place, and finds the glyphs that draw it.

use super::bidi::{self, Order};
use super::clusters::{Cluster, Clusters, Ink};
use super::lines::{Leading, Lines};
use crate::gfx::{Align, Style};
use crate::pack::{Glyph, LangId, ShapedGlyph, has_scripts, meta, mirror_of};
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

#[derive(Clone, Copy)]
pub(in crate::gfx) struct Placed {
    pub(super) cluster: Cluster,
    pub(super) order: Order,
    /// Its place in the order of reading.
    index: usize,
    /// As `index`, but the same for letters that are joined.
    pub(super) beat: usize,
    /// The top left of its part of the font's line. It is `None` if it is not shown.
    pub(super) at: Option<Vec2>,
}

/// A part of a text, such as one page of it.
#[derive(Clone)]
pub(crate) struct Excerpt {
    pub lines: Range<usize>,
    /// How many of the whole text's clusters have been typed out.
    pub typed: usize,
}

impl Excerpt {
    pub const ALL: Self = Self {
        lines: 0..usize::MAX,
        typed: usize::MAX,
    };
}

/// A marked string, and how it is to be set.
pub(super) struct Setting<'a> {
    pub marked: &'a str,
    pub lang: LangId,
    pub style: &'a Style,
    pub excerpt: Excerpt,
}

impl Setting<'_> {
    /// `placed` gets each line's clusters in their order from the left.
    pub fn place(&self, at: Vec2, placed: &mut Vec<Placed>) {
        let style = self.style;
        placed.clear();
        let mut beat = 0;
        for (index, cluster) in Clusters::new(self.marked, style).enumerate() {
            beat += usize::from(!cluster.is_joined);
            placed.push(Placed {
                cluster,
                order: Order::UNKNOWN,
                index,
                beat,
                at: None,
            });
        }
        if has_scripts() {
            bidi::resolve(placed, self.lang.is_right_to_left());
        }

        let leading = Leading::of(placed.iter().map(|placed| placed.cluster), style);
        let mut top = at.y + leading.headroom;
        for (number, line) in Lines::new(self.marked, style).enumerate() {
            if self.excerpt.lines.contains(&number) {
                let left = left_edge(at.x, line.width, style.align);
                self.place_line(&mut placed[line.clusters], vec2(left, top));
                top += leading.line_height;
            }
        }
    }

    fn place_line(&self, line: &mut [Placed], mut pen: Vec2) {
        let style = self.style;
        if let Some(first) = line.first_mut() {
            first.cluster.kerning = 0.0;
        }
        if has_scripts() {
            bidi::reorder(line);
        }
        for placed in line {
            let cluster = &mut placed.cluster;
            let mut at = pen;
            if has_scripts() && placed.order.is_right_to_left() {
                // L4 of the bidirectional algorithm.
                if let Some(glyph) = mirror_of(cluster.letter).and_then(|it| style.font.glyph(it)) {
                    cluster.ink = Ink::Glyph(glyph);
                }
            } else {
                at.x += cluster.kerning * style.scale;
            }
            if placed.index < self.excerpt.typed {
                placed.at = Some(at);
            }
            pen.x += (cluster.kerning + cluster.advance) * style.scale;
        }
    }
}

impl Cluster {
    /// Calls `each` with a glyph, its pen's offset from the cluster's in game pixels, and for a
    /// shaped one its number in the font's file.
    pub(super) fn for_each_glyph(
        &self,
        style: &Style,
        mut each: impl FnMut(&'static Glyph, Vec2, Option<u16>),
    ) {
        match self.ink {
            Ink::Glyph(glyph) => each(glyph, Vec2::ZERO, None),
            Ink::Shaped(glyphs) if has_scripts() => {
                for shaped in glyphs.iter().map(ShapedGlyph) {
                    let (id, glyph) = &style.font.lexicon().pictures[shaped.picture()];
                    let offset = Vec2::from(shaped.offset()) * style.font.scale();
                    each(glyph, offset * style.scale, Some(*id));
                }
            }
            _ => {}
        }
    }
}

pub(super) fn left_edge(x: f32, width: f32, align: Align) -> f32 {
    let left = match align {
        Align::Left => x,
        Align::Centre => x - width / 2.0,
        Align::Right => x - width,
    };
    snapped(left)
}

/// Pixel art stays on whole pixels.
pub(super) fn snapped(place: f32) -> f32 {
    if meta().smooth { place } else { place.floor() }
}
