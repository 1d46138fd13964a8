//! Where sprites are in the atlas, and what editors say of them: frame times, pivots and slices.

use super::{SpriteId, pack};
use macroquad::math::{Rect, Vec2};

/// A rectangle of pixels on a page of the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// An index into [`Pack::atlas_pages`](super::Pack::atlas_pages).
    pub page: u8,
    /// Its left edge.
    pub x: u16,
    /// Its top edge.
    pub y: u16,
    /// In pixels.
    pub width: u16,
    /// In pixels.
    pub height: u16,
}

impl Region {
    /// Its width and height.
    #[inline(always)]
    pub fn size(self) -> Vec2 {
        Vec2::new(self.width.into(), self.height.into())
    }
}

impl SpriteId {
    /// Where its picture is in the atlas.
    #[inline(always)]
    pub fn region(self) -> Region {
        pack().sprites[self.index()]
    }

    /// Its width and height in pixels.
    pub fn size(self) -> Vec2 {
        self.region().size()
    }

    /// Its pivot in Aseprite or TexturePacker, as an anchor: 0..1 each way.
    pub fn pivot(self) -> Option<Vec2> {
        let pivots = pack().pivots;
        let found = pivots.binary_search_by_key(&self.index(), |(sprite, _)| sprite.index());
        let [across, down] = pivots[found.ok()?].1;
        Some(Vec2::new(across, down))
    }
}

/// An animation, whose frames are the game's `Sprite`s.
pub struct AnimData<Sprite: 'static> {
    /// In the order in which they show.
    pub frames: &'static [Sprite],
    /// The millisecond at which each ends.
    pub ends: &'static [u32],
    /// Otherwise it stays on its last frame.
    pub loops: bool,
}

impl<Sprite: Copy> AnimData<Sprite> {
    /// The frame to show this long after it began.
    pub fn at(&self, seconds: f32) -> Sprite {
        let mut ms = (f64::from(seconds) * 1000.0).round() as u64;
        if self.loops {
            ms %= u64::from(self.milliseconds());
        }
        self.frame(self.ends.partition_point(|&end| u64::from(end) <= ms))
    }

    /// The frame to show at `step` of an endless loop.
    pub fn looped(&self, step: u32, steps_per_frame: u32) -> Sprite {
        let shown = (step / steps_per_frame.max(1)) as usize;
        self.frame(shown % self.frames.len())
    }

    /// The frame to show `progress` of the way, 0..1, through a single pass.
    pub fn once(&self, progress: f32) -> Sprite {
        self.frame((progress * self.frames.len() as f32) as usize)
    }

    /// How long it takes to show its frames once.
    pub fn milliseconds(&self) -> u32 {
        self.ends[self.ends.len() - 1]
    }

    fn frame(&self, index: usize) -> Sprite {
        self.frames[index.min(self.frames.len() - 1)]
    }
}

/// A slice in one frame.
pub struct SliceData {
    /// The frame.
    pub sprite: SpriteId,
    /// In that sprite's pixels.
    pub area: [i32; 4],
    /// From the slice's own corner.
    pub centre: Option<[i32; 4]>,
    /// From the slice's own corner.
    pub pivot: Option<[i32; 2]>,
}

impl SliceData {
    /// Where it is, in its sprite's pixels.
    pub fn area(&self) -> Rect {
        rect(self.area, [0, 0])
    }

    /// Its pivot, in its sprite's pixels.
    pub fn pivot(&self) -> Option<Vec2> {
        let corner = rect(self.area, self.pivot?);
        Some(Vec2::new(corner.x, corner.y))
    }

    /// The middle of a nine-slice, in its sprite's pixels.
    pub fn centre(&self) -> Option<Rect> {
        Some(rect(self.centre?, [self.area[0], self.area[1]]))
    }
}

fn rect(area: [i32; 4], shift: [i32; 2]) -> Rect {
    let [x, y, width, height] = area.map(|number| number as f32);
    Rect::new(x + shift[0] as f32, y + shift[1] as f32, width, height)
}
