//! Makes PNG and WAV files, and measures a tone.

use std::f64::consts::TAU;

/// `rows` are the raw scanlines, and `extra` the chunks that go before them.
pub fn png(
    size: (u32, u32),
    colour_type: u8,
    depth: u8,
    extra: &[(&[u8; 4], &[u8])],
    rows: &[u8],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(png::ColorType::from_u8(colour_type).unwrap());
    encoder.set_depth(png::BitDepth::from_u8(depth).unwrap());
    for (name, data) in extra {
        match *name {
            b"PLTE" => encoder.set_palette(*data),
            _ => encoder.set_trns(*data),
        }
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(rows)
        .unwrap();
    bytes
}

pub fn rgba(width: u32, height: u32, pixels: &[u8]) -> Vec<u8> {
    png((width, height), 6, 8, &[], pixels)
}

pub fn dot() -> Vec<u8> {
    rgba(1, 1, &[1, 2, 3, 255])
}

#[derive(Clone, Copy, Debug)]
pub enum Depth {
    Int(u16),
    Float(u16),
}

/// A half-scale sine in the last channel, and silence in any other.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub hertz: f64,
    pub rate: u32,
    pub frames: u32,
    pub channels: u16,
    pub depth: Depth,
}

/// A fifth of a second.
pub const TONE: Tone = Tone {
    hertz: 440.0,
    rate: 48_000,
    frames: 9600,
    channels: 1,
    depth: Depth::Int(16),
};

impl Tone {
    pub fn wav(self) -> Vec<u8> {
        riff(&[(b"fmt ", &self.format()), (b"data", &self.data())])
    }

    pub fn format(self) -> Vec<u8> {
        let (tag, bits) = match self.depth {
            Depth::Int(bits) => (1, bits),
            Depth::Float(bits) => (3, bits),
        };
        let block = self.channels * bits / 8;
        let pair = |low: u16, high: u16| u32::from(low) | u32::from(high) << 16;
        [
            pair(tag, self.channels),
            self.rate,
            self.rate * u32::from(block),
            pair(block, bits),
        ]
        .map(u32::to_le_bytes)
        .concat()
    }

    /// The longer header that most editors write for more than 16 bits.
    pub fn extensible_format(self, valid_bits: u8) -> Vec<u8> {
        let plain = self.format();
        let guid = b"\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71";
        [
            b"\xfe\xff",
            &plain[2..],
            &[22, 0, valid_bits, 0, 0, 0, 0, 0],
            &plain[..2],
            guid,
        ]
        .concat()
    }

    pub fn data(self) -> Vec<u8> {
        let mut data = Vec::new();
        for frame in 0..self.frames {
            let level = 0.5 * (TAU * self.hertz * f64::from(frame) / f64::from(self.rate)).sin();
            for level in
                (1..=self.channels).map(|channel| f64::from(channel / self.channels) * level)
            {
                match self.depth {
                    Depth::Int(8) => data.push((level * 128.0 + 128.0).round() as u8),
                    Depth::Int(bits) => {
                        let whole = (level * f64::from(1_u32 << (bits - 1))).round() as i32;
                        data.extend(&whole.to_le_bytes()[..usize::from(bits / 8)]);
                    }
                    Depth::Float(32) => data.extend((level as f32).to_le_bytes()),
                    Depth::Float(_) => data.extend(level.to_le_bytes()),
                }
            }
        }
        data
    }
}

pub fn riff(chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| {
        [
            name,
            &(body.len() as u32).to_le_bytes(),
            body,
            &[0][..body.len() % 2],
        ]
        .concat()
    };
    let chunks: Vec<_> = chunks
        .iter()
        .flat_map(|(name, body)| chunk(*name, body))
        .collect();
    chunk(b"RIFF", &[b"WAVE", &chunks[..]].concat())
}

/// How far a half-scale sine of exactly `cycles` cycles stands above all else, in decibels.
/// A wrong pitch or level, noise or a click all lower it.
pub fn sinad(samples: &[f32], cycles: f64) -> f64 {
    let step = TAU * cycles / samples.len() as f64;
    let points = || {
        samples
            .iter()
            .enumerate()
            .map(|(i, &sample)| (step * i as f64, f64::from(sample)))
    };
    let along = |wave: fn(f64) -> f64| points().map(|(at, sample)| sample * wave(at)).sum::<f64>();
    let phase = along(f64::cos).atan2(along(f64::sin));
    let noise = points()
        .map(|(at, sample)| (sample - 0.5 * (at + phase).sin()).powi(2))
        .sum::<f64>();
    10.0 * (0.125 * samples.len() as f64 / noise).log10()
}
