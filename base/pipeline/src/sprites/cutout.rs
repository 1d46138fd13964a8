//! Cuts the frames out of a packed sheet, whichever kind of file describes it.
//! A trimmed frame gets its margins back, and a rotated one is stood up.

use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::{self, Art, Picture, Style};
use super::super::{Result, links};
use super::import::Import;
use base_image::Image;

/// The warning for a sheet that TexturePacker has packed by its frames' outlines.
pub const POLYGONS: &str = "its frames are cut as rectangles, so they may show parts of their \
                            neighbours; export it with a trim mode other than Polygon";

/// Where one frame is. Lengths are in pixels.
pub struct Cutout {
    pub name: String,
    /// Its left, top, width and height as it lies in the sheet.
    pub area: [usize; 4],
    /// It lies a quarter turn clockwise.
    pub is_rotated: bool,
    /// What trimming took from its left and its top.
    pub offset: [usize; 2],
    /// Before it was trimmed, or zero if it was not.
    pub untrimmed: [usize; 2],
    /// A share of its size.
    pub pivot: Option<[f32; 2]>,
}

/// The picture for the description at `path`. `twin` is the one with the same name, and `link` is
/// the one that the description names.
pub fn find_sheet(job: &mut Job, path: &str, twin: Option<&str>, link: &str) -> Result<Picture> {
    // Both files are often renamed or moved after the export, which leaves the link stale.
    // But a GIF with the same name is likely to be a preview, unless the link is to a GIF too.
    let is_gif = |name: &str| name.to_lowercase().ends_with(".gif");
    match twin {
        Some(twin) if !is_gif(twin) || is_gif(link) || link.is_empty() => {
            read_sheet(job, path, twin)
        }
        _ if link.is_empty() => Err(format!(
            "{path}: names no picture; put one with the same name beside it"
        )),
        _ => read_sheet(job, path, &links::follow(path, link)?),
    }
}

pub fn read_sheet(job: &mut Job, path: &str, picture: &str) -> Result<Picture> {
    pictures::read(job, picture).map_err(|error| format!("{path}: needs {error}"))
}

pub fn warn_if_animated(import: &mut Import, sheet: &Picture) {
    if sheet.is_animated {
        import.leave_out("only the first frame of its picture is cut up; use a still picture");
    }
}

/// A picture for each of `cutouts`.
pub fn cut_all(path: &str, sheet: &Image, cutouts: &[Cutout]) -> Result<Vec<Image>> {
    if cutouts.is_empty() {
        return Err(format!("{path}: has no frames; export it again"));
    }
    let mut pixels = 0;
    for [width, height] in cutouts.iter().map(Cutout::size) {
        base_image::check_size(path, width, height)?;
        pixels += width * height;
    }
    pictures::check_total(path, cutouts.len(), pixels)?;

    let mut images = Vec::new();
    for cutout in cutouts {
        images.push(cutout.cut_from(sheet).ok_or_else(|| {
            format!(
                "{path}: the frame {:?} is not within its picture of {}x{} px; export both again",
                cutout.name, sheet.width, sheet.height
            )
        })?);
    }
    Ok(images)
}

/// As if each frame were a file in the same folder as `asset`.
pub fn as_pictures(
    job: &mut Job,
    asset: &Asset,
    sheet: &Image,
    cutouts: &[Cutout],
    style: Style,
) -> Result<Import> {
    let folder = asset.name.rfind('/').map_or("", |end| &asset.name[..=end]);
    let mut import = Import::loose(&asset.path);
    for (cutout, image) in cutouts.iter().zip(cut_all(&asset.path, sheet, cutouts)?) {
        let name = format!("{folder}{}", without_extension(&cutout.name));
        let pivot = cutout
            .pivot
            .map(|pivot| pivot.map(|share| share.clamp(-99.0, 99.0)));
        import.add_named(&name, Art::prepare(job, image, style)?, pivot);
    }
    Ok(import)
}

/// The `.001` of `hero.001` is no extension.
fn without_extension(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((name, extension)) if extension.chars().all(char::is_alphabetic) => name,
        _ => name,
    }
}

impl Cutout {
    /// Some tools round the untrimmed size down, so it grows to hold every pixel.
    pub fn size(&self) -> [usize; 2] {
        let [_, _, mut width, mut height] = self.area;
        if self.is_rotated {
            std::mem::swap(&mut width, &mut height);
        }
        [
            self.untrimmed[0].max(self.offset[0] + width).max(1),
            self.untrimmed[1].max(self.offset[1] + height).max(1),
        ]
    }

    fn cut_from(&self, sheet: &Image) -> Option<Image> {
        let [width, height] = self.size();
        let mut whole = Image::blank(width, height);
        let is_trimmed_away = self.area[2..].contains(&0);
        if !is_trimmed_away {
            let mut trimmed = sheet.part(self.area)?;
            if self.is_rotated {
                trimmed = trimmed.turned(true, false, true);
            }
            whole.paste(&trimmed, self.offset[0], self.offset[1], 0);
        }
        Some(whole)
    }
}
