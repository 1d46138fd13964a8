//! Sheets cut on a grid, which is given in the picture's name or in a TOML file beside it.

use super::super::Result;
use super::super::cache::Job;
use super::super::document::{self, Value};
use super::super::files::Asset;
use super::super::pictures::{self, Art, Style};
use super::cutout;
use super::import::{Import, Tag, Timeline, USUAL_MS};
use base_image::Image;

#[derive(Clone, Copy)]
pub struct Cut {
    size: [usize; 2],
    /// Around the whole sheet.
    margin: usize,
    /// Between its cells.
    spacing: usize,
    frame_ms: u32,
}

/// `picture` is the one with the same name as `asset`.
pub fn read_described(
    job: &mut Job,
    asset: &Asset,
    picture: Option<&str>,
    style: Style,
) -> Result<Import> {
    let path = &asset.path;
    let picture = picture.ok_or_else(|| {
        format!("{path}: no picture beside it has its name; rename it, or move it to assets/data")
    })?;
    let mut cut = Cut::of([0, 0]);
    let mut tags = Vec::new();
    for (key, value) in document::parse(path, &job.read_text(path)?)? {
        match (key.as_str(), &value, pair(&value)) {
            ("grid", _, Some(size)) => cut.size = size,
            ("margin", &Value::Whole(margin), _) => cut.margin = margin as usize,
            ("spacing", &Value::Whole(spacing), _) => cut.spacing = spacing as usize,
            ("frame-ms", &Value::Whole(ms), _) => cut.frame_ms = ms,
            (_, _, Some(frames)) if key.starts_with("anims.") => {
                tags.push(Tag::forward(&key["anims.".len()..], frames, 0));
            }
            _ => {
                return Err(format!(
                    "{path}: {key}: not understood; write grid = [16, 16], and if you like \
                     margin = 1, spacing = 2, frame-ms = 80 and anims.run = [0, 5], \
                     or move the file to assets/data"
                ));
            }
        }
    }
    if cut.size.contains(&0) {
        return Err(format!("{path}: no size of a cell; write grid = [16, 16]"));
    }
    let sheet = cutout::read_sheet(job, path, picture)?;
    let cells = Art::prepare_all(job, cut.cells(path, &sheet.image)?, style)?;
    let mut timeline = Timeline::of(&vec![cut.frame_ms; cells.len()]);
    timeline.tags = tags;
    let mut import = Import::animated(path, vec![(asset.name.clone(), cells)], timeline);
    cutout::warn_if_animated(&mut import, &sheet);
    Ok(import)
}

/// `name` and `cut` are what `Cut::in_name` has found in the picture's name.
pub fn read_named(
    job: &mut Job,
    picture: &Asset,
    name: &str,
    cut: Cut,
    style: Style,
) -> Result<Import> {
    let path = &picture.path;
    let sheet = pictures::read(job, path)?;
    let cells = Art::prepare_all(job, cut.cells(path, &sheet.image)?, style)?;
    let timeline = Timeline::of(&vec![cut.frame_ms; cells.len()]);
    Ok(Import::animated(path, vec![(name.into(), cells)], timeline))
}

fn pair(value: &Value) -> Option<[usize; 2]> {
    match value {
        Value::List(list) => match list[..] {
            [Value::Whole(first), Value::Whole(second)] => Some([first as usize, second as usize]),
            _ => None,
        },
        _ => None,
    }
}

impl Cut {
    fn of(size: [usize; 2]) -> Self {
        Self {
            size,
            margin: 0,
            spacing: 0,
            frame_ms: USUAL_MS,
        }
    }

    /// Splits `tiles@16x16`, or `tiles@16x16m1s2` with a margin and a spacing.
    pub fn in_name(name: &str) -> Option<(&str, Self)> {
        let (stem, grid) = name.rsplit_once('@')?;
        let grid = grid.to_lowercase();
        let (grid, spacing) = grid.split_once('s').unwrap_or((&grid, "0"));
        let (grid, margin) = grid.split_once('m').unwrap_or((grid, "0"));
        let (width, height) = grid.split_once(['x', '×'])?;
        let number = |digits: &str| digits.parse::<u16>().ok().map(usize::from);
        let cut = Self {
            margin: number(margin)?,
            spacing: number(spacing)?,
            ..Self::of([number(width)?, number(height)?])
        };
        Some((stem, cut))
    }

    /// Cells are numbered in reading order. Blank ones at the end are left out.
    fn cells(self, path: &str, sheet: &Image) -> Result<Vec<Image>> {
        let [width, height] = self.size;
        let (Some(columns), Some(rows)) = (
            self.count(sheet.width, width),
            self.count(sheet.height, height),
        ) else {
            return Err(format!(
                "{path}: {}x{} px is not a whole number of {width}x{height} cells with a margin of {} \
                 and a spacing of {}; correct the grid or the picture",
                sheet.width, sheet.height, self.margin, self.spacing
            ));
        };
        pictures::check_limits(path, columns * rows, self.size)?;
        let mut cells = Vec::new();
        for cell in 0..columns * rows {
            let x = self.margin + cell % columns * (width + self.spacing);
            let y = self.margin + cell / columns * (height + self.spacing);
            cells.extend(sheet.part([x, y, width, height]));
        }
        while cells.len() > 1 && cells.last().is_some_and(|cell| cell.is_blank()) {
            cells.pop();
        }
        Ok(cells)
    }

    /// Tools differ on whether a margin or a spacing follows the last cell.
    fn count(self, length: usize, cell: usize) -> Option<usize> {
        let pitch = cell + self.spacing;
        let room = length.checked_sub(self.margin)? + self.spacing;
        let count = room.checked_div(pitch)?;
        let fits = cell > 0 && count > 0 && room % pitch <= self.margin + self.spacing;
        fits.then_some(count)
    }
}
