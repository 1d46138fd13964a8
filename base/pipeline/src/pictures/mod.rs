//! Reads a picture of any kind, and makes it ready for the atlas.

mod gif;
mod webp;

use super::cache::{Blob, Cache, Job};
use super::{Result, bleed, files, panics};
use base_image::{Image, Packing};
use serde::{Deserialize, Serialize};

/// From this many pixels, a picture has a texture to itself, and on the web loads after the title.
const LARGE: usize = 512 * 512;
/// A longer side would leave a shared page no room for its border.
const LONGEST_SHARED_SIDE: usize = 4000;

pub const MOST_FRAMES: usize = 8192;
const MOST_MEGAPIXELS: usize = 64;

/// A picture that waits in the cache.
#[derive(Clone, Serialize, Deserialize)]
pub struct Art {
    pub width: usize,
    pub height: usize,
    /// With this, `blob` is a whole file of that kind. Without it, it is pixels.
    pub extension: Option<String>,
    pub blob: Blob,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub is_smooth: bool,
    pub packing: Packing,
}

pub struct Picture {
    pub image: Image,
    /// Its file has more frames, and this is the first.
    pub is_animated: bool,
    /// Its file and extension, if every platform shows that file as `image`.
    file: Option<(Vec<u8>, &'static str)>,
}

/// Whole frames of one size.
pub struct Animation {
    pub frames: Vec<Image>,
    /// Each frame's milliseconds.
    pub times: Vec<u32>,
    /// Zero is for ever.
    pub passes: usize,
}

pub enum Contents {
    Still(Picture),
    /// It has two frames or more.
    Animated(Animation),
}

impl From<Image> for Picture {
    fn from(image: Image) -> Self {
        Self {
            image,
            is_animated: false,
            file: None,
        }
    }
}

/// An animation gives its first frame.
pub fn read(job: &mut Job, path: &str) -> Result<Picture> {
    Ok(match read_all(job, path)? {
        Contents::Still(picture) => picture,
        Contents::Animated(mut animation) => Picture {
            is_animated: true,
            ..animation.frames.swap_remove(0).into()
        },
    })
}

pub fn read_all(job: &mut Job, path: &str) -> Result<Contents> {
    let bytes = job.read(path)?;
    panics::catch(path, || match files::extension(path).as_str() {
        "gif" => Ok(gif::decode(path, &bytes)?.into_contents()),
        "webp" => Ok(webp::decode(path, &bytes)?.into_contents()),
        _ => decode_still(path, bytes).map(Contents::Still),
    })
}

/// Call it before making `frames` frames of one size.
pub fn check_limits(path: &str, frames: usize, [width, height]: [usize; 2]) -> Result<()> {
    base_image::check_size(path, width, height)?;
    check_total(path, frames, frames.saturating_mul(width * height))
}

/// Call it before making frames that have `pixels` between them.
pub fn check_total(path: &str, frames: usize, pixels: usize) -> Result<()> {
    if frames > MOST_FRAMES || pixels > MOST_MEGAPIXELS << 20 {
        return Err(format!(
            "{path}: {frames} frames of {} megapixels in all are over the limit of {MOST_FRAMES} \
             frames or {MOST_MEGAPIXELS} megapixels; split it up",
            pixels.div_ceil(1 << 20)
        ));
    }
    Ok(())
}

fn decode_still(path: &str, bytes: Vec<u8>) -> Result<Picture> {
    match files::extension(path).as_str() {
        "png" => {
            let is_animated = is_animated(&bytes);
            Ok(Picture {
                image: Image::from_png(path, &bytes)?,
                is_animated,
                file: (!is_animated).then_some((bytes, "png")),
            })
        }
        #[cfg(feature = "jpeg")]
        "jpg" | "jpeg" => {
            let (image, is_plain) = super::jpeg::decode(path, &bytes)?;
            Ok(Picture {
                file: is_plain.then_some((bytes, "jpg")),
                ..image.into()
            })
        }
        #[cfg(feature = "aseprite")]
        "ase" | "aseprite" => Ok(super::sprites::aseprite::first_frame(path, &bytes)?.into()),
        _ => Err(files::unsupported(path, "png")),
    }
}

fn is_animated(png: &[u8]) -> bool {
    let reader = png::Decoder::new(png).read_info();
    reader.is_ok_and(|reader| reader.info().is_animated())
}

impl Animation {
    fn new(passes: usize) -> Self {
        Self {
            frames: Vec::new(),
            times: Vec::new(),
            passes,
        }
    }

    fn add(&mut self, frame: Image, ms: u32) {
        self.frames.push(frame);
        // Browsers do this, and many files count on it.
        self.times.push(if ms <= 10 { 100 } else { ms });
    }

    fn into_contents(mut self) -> Contents {
        if self.frames.len() == 1 {
            Contents::Still(self.frames.remove(0).into())
        } else {
            Contents::Animated(self)
        }
    }
}

impl Art {
    pub fn prepare(job: &mut Job, picture: impl Into<Picture>, style: Style) -> Result<Self> {
        let Picture {
            mut image,
            mut file,
            ..
        } = picture.into();
        if style.is_smooth && image.has_clear_pixels() {
            bleed::into_clear_pixels(&mut image);
            file = None;
        }
        let Image { width, height, .. } = image;
        if width * height < LARGE && width.max(height) <= LONGEST_SHARED_SIDE {
            return Self::pixels(job, &image);
        }
        let (bytes, extension) = file.unwrap_or_else(|| (image.to_png(style.packing), "png"));
        Ok(Self {
            width,
            height,
            extension: Some(extension.into()),
            blob: job.store(&bytes)?,
        })
    }

    pub fn prepare_all(job: &mut Job, images: Vec<Image>, style: Style) -> Result<Vec<Self>> {
        let prepare = |image| Self::prepare(job, image, style);
        images.into_iter().map(prepare).collect()
    }

    pub fn pixels(job: &mut Job, image: &Image) -> Result<Self> {
        Ok(Self {
            width: image.width,
            height: image.height,
            extension: None,
            blob: job.store(&image.rgba)?,
        })
    }

    /// It has a texture to itself.
    pub fn is_large(&self) -> bool {
        self.extension.is_some()
    }

    /// For one with no `extension`.
    pub fn image(&self, cache: &Cache) -> Result<Image> {
        Ok(Image {
            width: self.width,
            height: self.height,
            rgba: cache.load(&self.blob)?,
        })
    }
}
