//! What editors say of sprites: frame times, pivots and slices.

use super::{ANIMS, Anim, PIVOTS, SLICES, Slice, Sprite};
use macroquad::math::{Rect, Vec2};

pub(super) struct AnimData {
    pub frames: &'static [Sprite],
    /// The millisecond at which each ends.
    pub ends: &'static [u32],
    pub loops: bool,
}

/// A slice in one frame. The last two are from its own corner.
pub(super) struct SliceData {
    pub sprite: Sprite,
    pub area: [i32; 4],
    pub centre: Option<[i32; 4]>,
    pub pivot: Option<[i32; 2]>,
}

impl Sprite {
    /// Its pivot in Aseprite or TexturePacker, as an anchor: 0..1 each way.
    pub fn pivot(self) -> Option<Vec2> {
        let found = PIVOTS.binary_search_by_key(&(self as usize), |&(sprite, _)| sprite as usize);
        let [across, down] = PIVOTS[found.ok()?].1;
        Some(Vec2::new(across, down))
    }
}

impl Anim {
    /// In the order in which they show: that of their numbers, or as their tag says.
    pub const fn frames(self) -> &'static [Sprite] {
        ANIMS[self as usize].frames
    }

    /// The frame to show this long after it began, by the editor's times, or else ten a second.
    /// It loops, unless its tag has a count of repeats: it then stays on its last frame.
    pub fn at(self, seconds: f32) -> Sprite {
        let AnimData {
            frames,
            ends,
            loops,
        } = ANIMS[self as usize];
        let mut ms = (f64::from(seconds) * 1000.0).round() as u64;
        if loops {
            ms %= u64::from(ends[ends.len() - 1]);
        }
        let shown = ends.partition_point(|&end| u64::from(end) <= ms);
        frames[shown.min(frames.len() - 1)]
    }

    /// How long it takes to show `frames` once.
    pub fn seconds(self) -> f32 {
        let ends = ANIMS[self as usize].ends;
        ends[ends.len() - 1] as f32 / 1000.0
    }
}

impl Slice {
    /// Where it is in `frame`, in that sprite's pixels. `None` if it is not in that frame.
    pub fn area(self, frame: Sprite) -> Option<Rect> {
        Some(rect(self.in_frame(frame)?.area, [0, 0]))
    }

    /// Its pivot in `frame`, in that sprite's pixels.
    pub fn pivot(self, frame: Sprite) -> Option<Vec2> {
        let slice = self.in_frame(frame)?;
        let [x, y] = slice.pivot?;
        let corner = rect(slice.area, [x, y]);
        Some(Vec2::new(corner.x, corner.y))
    }

    /// The middle of a nine-slice in `frame`, in that sprite's pixels.
    pub fn centre(self, frame: Sprite) -> Option<Rect> {
        let slice = self.in_frame(frame)?;
        Some(rect(slice.centre?, [slice.area[0], slice.area[1]]))
    }

    fn in_frame(self, frame: Sprite) -> Option<&'static SliceData> {
        SLICES[self as usize]
            .iter()
            .find(|slice| slice.sprite == frame)
    }
}

fn rect(area: [i32; 4], shift: [i32; 2]) -> Rect {
    let [x, y, width, height] = area.map(|number| number as f32);
    Rect::new(x + shift[0] as f32, y + shift[1] as f32, width, height)
}
