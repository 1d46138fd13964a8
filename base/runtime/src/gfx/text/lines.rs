//! Breaks text into lines, and measures it. Nothing here allocates.

use super::clusters::{Cluster, Clusters, Gap, Ink};
use crate::gfx::Style;
use crate::pack::lines_may_grow;
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

#[derive(Clone)]
pub(super) struct Line {
    /// Its clusters, without the spaces that it broke at.
    pub clusters: Range<usize>,
    pub width: f32,
    /// A word was too long for it.
    pub is_cut: bool,
}

pub(super) struct Lines<'a> {
    rest: Option<Clusters<'a>>,
    /// How many clusters came before `rest`.
    taken: usize,
    style: &'a Style,
}

impl<'a> Lines<'a> {
    pub fn new(marked: &'a str, style: &'a Style) -> Self {
        Self {
            rest: Some(Clusters::new(marked, style)),
            taken: 0,
            style,
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let mut clusters = self.rest.take()?;
        let mut whole = Line {
            clusters: self.taken..self.taken,
            width: 0.0,
            is_cut: false,
        };
        let mut inked = whole.clone();
        let mut broken = whole.clone();
        let mut widest = Gap::Closed;
        loop {
            let before = clusters.clone();
            let Some(cluster) = clusters.next() else {
                self.rest = None;
                return Some(whole);
            };
            if cluster.letter == '\n' {
                self.rest = Some(clusters);
                self.taken = whole.clusters.end + 1;
                return Some(whole);
            }
            let has_ink = !matches!(cluster.ink, Ink::Nothing);
            if has_ink && !inked.clusters.is_empty() && cluster.gap >= widest {
                widest = cluster.gap;
                broken = inked.clone();
                self.rest = Some(before);
                self.taken = whole.clusters.end;
            }
            if !whole.clusters.is_empty() {
                whole.width += cluster.kerning * self.style.scale;
            }
            whole.width += cluster.advance * self.style.scale;
            whole.clusters.end += 1;
            if has_ink {
                if whole.width > self.style.width && self.rest.is_some() {
                    broken.is_cut = widest == Gap::Closed;
                    return Some(broken);
                }
                inked = whole.clone();
            }
        }
    }
}

/// How far apart a text's lines are, in game pixels.
pub(super) struct Leading {
    pub line_height: f32,
    /// How much of that is above the font's own line.
    pub headroom: f32,
}

impl Leading {
    pub fn of(clusters: impl Iterator<Item = Cluster>, style: &Style) -> Self {
        let [mut above, mut below] = [0.0_f32; 2];
        if lines_may_grow() {
            for cluster in clusters {
                above = above.max(cluster.reach[0]);
                below = below.max(cluster.reach[1]);
            }
        }
        Self {
            line_height: (above + f32::from(style.font.line_height()) + below) * style.scale,
            headroom: above * style.scale,
        }
    }
}

/// What a text takes up, in game pixels.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub width: f32,
    pub lines: usize,
    /// The font's, and more if a picture or a script is taller.
    pub line_height: f32,
    /// A word is too long for its line.
    pub is_cut: bool,
}

impl Block {
    pub fn of(marked: &str, style: &Style) -> Self {
        let mut block = Self {
            width: 0.0,
            lines: 0,
            line_height: Leading::of(Clusters::new(marked, style), style).line_height,
            is_cut: false,
        };
        for line in Lines::new(marked, style) {
            block.width = block.width.max(line.width);
            block.lines += 1;
            block.is_cut |= line.is_cut;
        }
        block
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width, self.lines as f32 * self.line_height)
    }
}

/// The first character of each cluster on these lines, with the cluster's place in the text.
pub(crate) fn letters_on<'a>(
    marked: &'a str,
    style: &'a Style,
    lines: Range<usize>,
) -> impl Iterator<Item = (usize, char)> {
    let mut shown = Lines::new(marked, style).take(lines.end).skip(lines.start);
    let first = shown.next().map_or(0..0, |line| line.clusters);
    let end = shown.last().map_or(first.end, |line| line.clusters.end);
    let letters = Clusters::new(marked, style).map(|cluster| cluster.letter);
    letters.enumerate().take(end).skip(first.start)
}
