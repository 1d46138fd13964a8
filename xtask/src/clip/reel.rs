//! Keeps the frames of a clip, and makes the best GIF of them that is small enough.

use super::palette::{Palette, UNCHANGED};
use anyhow::{Result, ensure};
use base_image::Image;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// itch.io refuses a larger picture.
const MOST_BYTES: usize = 3_000_000;
/// Of frames in memory.
const MOST_PIXELS: usize = 60_000_000;
/// A GIF counts time in hundredths of a second. A clip that would be jerkier than this is sped up.
const SHORTEST_DELAY: usize = 4;
const LONGEST_DELAY: usize = 8;
/// Pixel art is doubled up to this size, as a page would blur it.
const LONGEST_DOUBLED_SIDE: usize = 800;

#[derive(Default)]
pub struct Reel {
    frames: Vec<Image>,
    /// How often every other frame has been dropped to make room.
    halvings: u32,
}

pub struct Gif {
    pub bytes: Vec<u8>,
    pub size: [usize; 2],
    /// Against the game's own.
    pub speed: f64,
}

/// Frames whose pixels are entries of one palette.
struct Film {
    size: [usize; 2],
    palette: Vec<u8>,
    frames: Vec<Vec<u8>>,
    /// The game's time between two.
    delay: usize,
}

impl Reel {
    pub fn add(&mut self, frame: Image) {
        let is_full = self.frames.len() * frame.width * frame.height > MOST_PIXELS;
        // The new frame must be among those that stay.
        if is_full && self.frames.len().is_multiple_of(2) {
            self.frames = std::mem::take(&mut self.frames)
                .into_iter()
                .step_by(2)
                .collect();
            self.halvings += 1;
        }
        self.frames.push(frame);
    }

    pub fn seconds_a_frame(&self) -> f64 {
        (SHORTEST_DELAY << self.halvings) as f64 / 100.0
    }

    pub fn seconds(&self) -> f64 {
        self.frames.len() as f64 * self.seconds_a_frame()
    }

    pub fn to_gif(&self, is_smooth: bool) -> Result<Gif> {
        let size = [self.frames[0].width, self.frames[0].height];
        let are_alike = self
            .frames
            .iter()
            .all(|frame| [frame.width, frame.height] == size);
        ensure!(
            are_alike,
            "the window changed its size; leave it alone while the clip is made"
        );
        let mut palette = Palette::of(&self.frames);
        let frames = self
            .frames
            .iter()
            .map(|frame| palette.apply(frame))
            .collect();
        let film = Film {
            size,
            palette: palette.bytes(),
            frames,
            delay: SHORTEST_DELAY << self.halvings,
        };

        let mut stride = 1;
        let mut gif = film.encode(stride, 1)?;
        let may_be_doubled = !is_smooth && size.iter().all(|side| side * 2 <= LONGEST_DOUBLED_SIDE);
        if may_be_doubled && gif.bytes.len() * 2 < MOST_BYTES {
            let doubled = film.encode(stride, 2)?;
            if doubled.bytes.len() <= MOST_BYTES {
                return Ok(doubled);
            }
        }
        while gif.bytes.len() > MOST_BYTES {
            ensure!(stride < film.frames.len(), "even one frame is over 3 MB");
            stride = (stride * gif.bytes.len()).div_ceil(MOST_BYTES);
            gif = film.encode(stride, 1)?;
        }
        Ok(gif)
    }
}

impl Film {
    /// It has one frame in `stride`, with each pixel `zoom` times as large.
    fn encode(&self, stride: usize, zoom: usize) -> Result<Gif> {
        let size = self.size.map(|side| side * zoom);
        let [width, height] = [size[0].try_into()?, size[1].try_into()?];
        let delay = (self.delay * stride).min(LONGEST_DELAY);
        let mut encoder = Encoder::new(Vec::new(), width, height, &self.palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let blank = vec![UNCHANGED; self.size[0] * self.size[1]];
        let mut before = &blank;
        for frame in self.frames.iter().step_by(stride) {
            encoder.write_frame(&Frame {
                width,
                height,
                delay: delay as u16,
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                buffer: self.changes(before, frame, zoom).into(),
                ..Frame::default()
            })?;
            before = frame;
        }
        let speed = (self.delay * stride) as f64 / delay as f64;
        Ok(Gif {
            bytes: encoder.into_inner()?,
            size,
            speed,
        })
    }

    fn changes(&self, before: &[u8], frame: &[u8], zoom: usize) -> Vec<u8> {
        let width = self.size[0];
        let mut changes = Vec::with_capacity(frame.len() * zoom * zoom);
        for (old_row, row) in before.chunks(width).zip(frame.chunks(width)) {
            let mut zoomed = vec![UNCHANGED; width * zoom];
            if row != old_row {
                for (place, pixel) in zoomed.iter_mut().enumerate() {
                    if row[place / zoom] != old_row[place / zoom] {
                        *pixel = row[place / zoom];
                    }
                }
            }
            changes.extend(zoomed.repeat(zoom));
        }
        changes
    }
}
