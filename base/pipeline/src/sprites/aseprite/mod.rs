//! Aseprite's own files. asefile blends the layers. It refuses some files and misdraws others, so
//! it is handed a plainer copy that `chunks` makes.

mod chunks;

use super::super::Result;
use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::{Art, Style};
use super::import::{self, Import, Slice, SliceKey};
use asefile::AsepriteFile;
use base_image::Image;
use chunks::Document;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub fn read(job: &mut Job, asset: &Asset, style: Style) -> Result<Import> {
    let Asset { path, name, .. } = asset;
    let bytes = job.read(path)?;
    let document = open(path, &bytes)?;
    let (images, slices) = flatten(path, &document, document.times.len())?;
    let frames = images
        .into_iter()
        .map(|image| Art::prepare(job, image, style));
    let mut import = Import::of_frames(path, name, frames.collect::<Result<_>>()?, &document.times);
    for tag in &document.tags {
        import.add_tag(name, tag, &document.times)?;
    }
    for slice in slices {
        import.add_slice(name, slice);
    }
    Ok(import)
}

/// For a tileset.
pub fn first_frame(path: &str, bytes: &[u8]) -> Result<Image> {
    let (mut images, _) = flatten(path, &open(path, bytes)?, 1)?;
    Ok(images.remove(0))
}

fn open<'a>(path: &str, bytes: &'a [u8]) -> Result<Document<'a>> {
    let document =
        Document::parse(bytes).ok_or_else(|| broken(path, "it is cut short, or something else"))?;
    import::check_limits(path, document.times.len(), document.size)?;
    match document.unsupported() {
        Some(problem) => Err(format!("{path}: {problem}")),
        None => Ok(document),
    }
}

fn flatten(path: &str, document: &Document, count: usize) -> Result<(Vec<Image>, Vec<Slice>)> {
    let [width, height] = document.size;
    let work = || {
        let mut order = document.order(0);
        let mut file = AsepriteFile::read(document.plain_copy(&order).as_slice())?;
        let mut images = Vec::new();
        for frame in 0..count {
            if document.order(frame) != order {
                order = document.order(frame);
                file = AsepriteFile::read(document.plain_copy(&order).as_slice())?;
            }
            let rgba = file.frame(frame as u32).image().into_raw();
            images.push(Image {
                width,
                height,
                rgba,
            });
        }
        Ok::<_, asefile::AsepriteParseError>((images, file.slices().iter().map(slice).collect()))
    };
    // asefile panics on some damaged files.
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(flattened) => flattened.map_err(|error| broken(path, error)),
        Err(_) => Err(broken(path, "it is damaged")),
    }
}

fn slice(slice: &asefile::Slice) -> Slice {
    let key = |key: &asefile::SliceKey| SliceKey {
        frame: key.from_frame as usize,
        area: [
            key.origin.0,
            key.origin.1,
            key.size.0 as i32,
            key.size.1 as i32,
        ],
        centre: key.slice9.as_ref().map(|nine| {
            [
                nine.center_x,
                nine.center_y,
                nine.center_width as i32,
                nine.center_height as i32,
            ]
        }),
        pivot: key.pivot.map(Into::into),
    };
    Slice {
        name: slice.name.clone(),
        keys: slice.keys.iter().map(key).collect(),
    }
}

fn broken(path: &str, cause: impl std::fmt::Display) -> String {
    format!("{path}: not a readable Aseprite file ({cause}); save it again, or export it as PNG")
}
