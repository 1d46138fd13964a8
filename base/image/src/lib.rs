#![doc = include_str!("../README.md")]

use png::Transformations;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// An error is one line for a person, which begins with the file's path.
type Result<T> = std::result::Result<T, String>;

/// The largest texture that every phone and browser takes.
pub const MAX_SIDE: usize = 4096;

#[derive(Clone, Hash)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

/// How a PNG is compressed.
#[derive(Clone, Copy, Debug)]
pub enum Packing {
    /// For a debug build.
    Quick,
    /// Smallest for pixel art.
    Flat,
    /// Smallest for soft shading.
    Shaded,
}

pub fn check_size(path: &str, width: usize, height: usize) -> Result<()> {
    if width.max(height) > MAX_SIDE {
        return Err(format!(
            "{path}: {width}x{height} px is over the limit of {MAX_SIDE}; scale it down or cut it up"
        ));
    }
    if width.min(height) == 0 {
        return Err(format!("{path}: has no pixels; export it again"));
    }
    Ok(())
}

impl Image {
    pub fn blank(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            rgba: vec![0; width * height * 4],
        }
    }

    /// White, with the given opacity for each pixel.
    pub fn white(width: usize, height: usize, alpha: &[u8]) -> Self {
        Self {
            width,
            height,
            rgba: alpha.iter().flat_map(|&a| [255, 255, 255, a]).collect(),
        }
    }

    pub fn from_png(path: &str, bytes: &[u8]) -> Result<Self> {
        let broken =
            |error| format!("{path}: not a readable PNG ({error}); export it again as PNG");
        let mut decoder = png::Decoder::new(bytes);
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().map_err(broken)?;
        let width = reader.info().width as usize;
        let height = reader.info().height as usize;
        check_size(path, width, height)?;
        let mut rgba = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut rgba).map_err(broken)?;
        if frame.color_type != png::ColorType::Rgba {
            rgba = rgba
                .chunks(2)
                .flat_map(|grey| [grey[0], grey[0], grey[0], grey[1]])
                .collect();
        }
        Ok(Self {
            width,
            height,
            rgba,
        })
    }

    pub fn to_png(&self, packing: Packing) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let (compression, filter) = match packing {
            Packing::Quick => (png::Compression::Fast, png::FilterType::Up),
            Packing::Flat => (png::Compression::Best, png::FilterType::NoFilter),
            Packing::Shaded => (png::Compression::Best, png::FilterType::Up),
        };
        encoder.set_compression(compression);
        encoder.set_filter(filter);
        let written = encoder
            .write_header()
            .and_then(|mut png| png.write_image_data(&self.rgba));
        written.expect("a page is never empty, and memory takes any write");
        bytes
    }

    /// Copies `source` to `left`, `top` and repeats its edge pixels `border` times all round.
    pub fn paste(&mut self, source: &Image, left: usize, top: usize, border: usize) {
        let length = source.width * 4;
        for y in top - border..top + source.height + border {
            let from = y.saturating_sub(top).min(source.height - 1) * length;
            let to = (y * self.width + left) * 4;
            self.rgba[to..to + length].copy_from_slice(&source.rgba[from..from + length]);
            let last = to + length - 4;
            for distance in 1..=border {
                self.rgba.copy_within(to..to + 4, to - distance * 4);
                self.rgba.copy_within(last..last + 4, last + distance * 4);
            }
        }
    }

    /// `None` if it is empty, or not all inside.
    pub fn part(&self, [left, top, width, height]: [usize; 4]) -> Option<Self> {
        if width == 0 || height == 0 || left + width > self.width || top + height > self.height {
            return None;
        }
        let mut rgba = Vec::new();
        for y in top..top + height {
            rgba.extend_from_slice(&self.rgba[(y * self.width + left) * 4..][..width * 4]);
        }
        Some(Self {
            width,
            height,
            rgba,
        })
    }

    /// Its rows become its columns first, if `is_transposed`.
    pub fn turned(&self, is_transposed: bool, flips_x: bool, flips_y: bool) -> Self {
        let mut turned = if is_transposed {
            Self::blank(self.height, self.width)
        } else {
            Self::blank(self.width, self.height)
        };
        let Self { width, height, .. } = turned;
        for (at, pixel) in turned.rgba.chunks_mut(4).enumerate() {
            let x = if flips_x {
                width - 1 - at % width
            } else {
                at % width
            };
            let y = if flips_y {
                height - 1 - at / width
            } else {
                at / width
            };
            let from = if is_transposed {
                x * self.width + y
            } else {
                y * self.width + x
            };
            pixel.copy_from_slice(&self.rgba[from * 4..][..4]);
        }
        turned
    }

    /// Only one program's fingerprints can be compared.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }

    pub fn is_blank(&self) -> bool {
        self.rgba.chunks(4).all(|pixel| pixel[3] == 0)
    }

    pub fn has_clear_pixels(&self) -> bool {
        self.rgba.chunks(4).any(|pixel| pixel[3] == 0)
    }

    /// A square copy. Each pixel averages those it covers, so enlarging keeps hard edges.
    pub fn scaled(&self, side: usize) -> Self {
        // The rows or columns, out of `length`, that one of the copy's covers: at least one.
        let covered = |index: usize, length: usize| {
            let start = index * length / side;
            let end = (index + 1) * length / side;
            start..end.max(start + 1)
        };
        let mut rgba = Vec::new();
        for y in 0..side {
            for x in 0..side {
                rgba.extend(self.average(covered(x, self.width), covered(y, self.height)));
            }
        }
        Self {
            width: side,
            height: side,
            rgba,
        }
    }

    fn average(&self, columns: Range<usize>, rows: Range<usize>) -> [u8; 4] {
        let mut colour = [0; 3];
        let mut opacity = 0;
        let count = (columns.len() * rows.len()) as u64;
        for y in rows {
            for x in columns.clone() {
                let pixel = &self.rgba[(y * self.width + x) * 4..][..4];
                // Weighted by opacity, or the colour of clear pixels would leave a fringe.
                let weight = u64::from(pixel[3]);
                for (sum, &channel) in colour.iter_mut().zip(pixel) {
                    *sum += u64::from(channel) * weight;
                }
                opacity += weight;
            }
        }
        let [red, green, blue] = colour.map(|sum| (sum / opacity.max(1)) as u8);
        [red, green, blue, (opacity / count) as u8]
    }
}
