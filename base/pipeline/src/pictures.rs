//! Reads a picture of any kind, and makes it ready for the atlas.

use super::cache::{Blob, Cache, Job};
use super::{Result, bleed, files};
use base_image::{Image, Packing};
use serde::{Deserialize, Serialize};

/// From this many pixels, a picture has a texture to itself, and on the web loads after the title.
const LARGE: usize = 512 * 512;
/// A longer side would leave a shared page no room for its border.
const LONGEST_SHARED_SIDE: usize = 4000;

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
    /// Its file and extension, if every platform shows that file as `image`.
    file: Option<(Vec<u8>, &'static str)>,
}

impl From<Image> for Picture {
    fn from(image: Image) -> Self {
        Self { image, file: None }
    }
}

pub fn read(job: &mut Job, path: &str) -> Result<Picture> {
    let bytes = job.read(path)?;
    match files::extension(path).as_str() {
        "png" => Ok(Picture {
            image: Image::from_png(path, &bytes)?,
            file: (!is_animated(&bytes)).then_some((bytes, "png")),
        }),
        #[cfg(feature = "jpeg")]
        "jpg" | "jpeg" => {
            let (image, is_plain) = super::jpeg::decode(path, &bytes)?;
            let file = is_plain.then_some((bytes, "jpg"));
            Ok(Picture { image, file })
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

impl Art {
    pub fn prepare(job: &mut Job, picture: impl Into<Picture>, style: Style) -> Result<Self> {
        let Picture {
            mut image,
            mut file,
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

    pub fn pixels(job: &mut Job, image: &Image) -> Result<Self> {
        Ok(Self {
            width: image.width,
            height: image.height,
            extension: None,
            blob: job.store(&image.rgba)?,
        })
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
