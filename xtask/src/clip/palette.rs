//! One set of colours for a whole GIF, so that what stands still does not flicker.

use base_image::Image;
use color_quant::NeuQuant;
use std::collections::BTreeMap;

/// It stands for a pixel that is as it was in the frame before.
pub const UNCHANGED: u8 = 0;
const COLORS: usize = 255;
const SAMPLED_FRAMES: usize = 24;
/// More take longer to learn from, and teach no more.
const MOST_SAMPLES: usize = 30_000;

pub struct Palette {
    colors: Vec<[u8; 3]>,
    /// The entry for each colour that has been met, by its 24 bits.
    entries: Vec<u8>,
    quantizer: Option<NeuQuant>,
}

impl Palette {
    pub fn of(frames: &[Image]) -> Self {
        let mut counts = BTreeMap::<[u8; 4], u32>::new();
        for frame in frames.iter().step_by(frames.len().div_ceil(SAMPLED_FRAMES)) {
            for run in frame.rgba.as_chunks().0.chunk_by(|one, next| one == next) {
                let [red, green, blue, _] = run[0];
                *counts.entry([red, green, blue, u8::MAX]).or_default() += run.len() as u32;
            }
        }
        let quantizer =
            (counts.len() > COLORS).then(|| NeuQuant::new(1, COLORS, &samples(&counts)));
        let colors = match &quantizer {
            Some(quantizer) => quantizer.color_map_rgb().as_chunks().0.to_vec(),
            None => Vec::from_iter(
                counts
                    .keys()
                    .map(|&[red, green, blue, _]| [red, green, blue]),
            ),
        };
        Self {
            colors,
            entries: vec![UNCHANGED; 1 << 24],
            quantizer,
        }
    }

    /// Each pixel's entry.
    pub fn apply(&mut self, frame: &Image) -> Vec<u8> {
        let mut entries = Vec::with_capacity(frame.width * frame.height);
        for &[red, green, blue, _] in frame.rgba.as_chunks().0 {
            let place = (red as usize) << 16 | (green as usize) << 8 | blue as usize;
            if self.entries[place] == UNCHANGED {
                self.entries[place] = self.nearest([red, green, blue]) as u8 + 1;
            }
            entries.push(self.entries[place]);
        }
        entries
    }

    /// As a GIF has them.
    pub fn bytes(&self) -> Vec<u8> {
        [&[0; 3], self.colors.as_flattened()].concat()
    }

    /// A colour that the sampled frames lacked is added, if there is room.
    fn nearest(&mut self, color @ [red, green, blue]: [u8; 3]) -> usize {
        if let Some(quantizer) = &self.quantizer {
            return quantizer.index_of(&[red, green, blue, u8::MAX]);
        }
        if self.colors.len() < COLORS && !self.colors.contains(&color) {
            self.colors.push(color);
        }
        let distance = |&place: &usize| {
            let sides = self.colors[place].into_iter().zip(color);
            sides
                .map(|(own, wanted)| u32::from(own.abs_diff(wanted)).pow(2))
                .sum::<u32>()
        };
        (0..self.colors.len()).min_by_key(distance).unwrap_or(0)
    }
}

/// A common colour counts for only a little more than a rare one, or the sky would take every
/// entry from a small hero.
fn samples(counts: &BTreeMap<[u8; 4], u32>) -> Vec<u8> {
    let mut samples = Vec::new();
    for (color, count) in counts {
        samples.extend(std::iter::repeat_n(*color, count.isqrt() as usize));
    }
    let picked = (0..MOST_SAMPLES).map(|place| samples[place * samples.len() / MOST_SAMPLES]);
    picked.flatten().collect()
}
