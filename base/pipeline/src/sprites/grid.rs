//! Sheets cut on a grid, which is given in the picture's name or in a TOML file beside it.

use super::super::Result;
use super::super::cache::Job;
use super::super::document::{self, Value};
use super::super::files::Asset;
use super::super::pictures::{self, Art, Style};
use super::import::{self, Import, Tag, USUAL_MS};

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
            (_, _, Some(frames)) if key.starts_with("anims.") => tags.push(Tag {
                name: key["anims.".len()..].into(),
                frames,
                is_reversed: false,
                is_ping_pong: false,
                passes: 0,
            }),
            _ => {
                return Err(format!(
                    "{path}: {key}: not understood; write grid = [16, 16], and if you like \
                     margin = 1, spacing = 2, frame-ms = 80 and anims.run = [0, 5]"
                ));
            }
        }
    }
    if cut.size.contains(&0) {
        return Err(format!("{path}: no size of a cell; write grid = [16, 16]"));
    }
    let mut import = cut.apply(job, picture, &asset.name, style)?;
    import.path = path.clone();
    let times = vec![cut.frame_ms; import.frames.len()];
    for tag in &tags {
        import.add_tag(&asset.name, tag, &times)?;
    }
    Ok(import)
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
    pub fn apply(self, job: &mut Job, path: &str, name: &str, style: Style) -> Result<Import> {
        let sheet = pictures::read(job, path)?.image;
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
        import::check_limits(path, columns * rows, self.size)?;
        let mut cells = Vec::new();
        for cell in 0..columns * rows {
            let x = self.margin + cell % columns * (width + self.spacing);
            let y = self.margin + cell / columns * (height + self.spacing);
            cells.extend(sheet.part([x, y, width, height]));
        }
        while cells.len() > 1 && cells.last().is_some_and(|cell| cell.is_blank()) {
            cells.pop();
        }
        let times = vec![self.frame_ms; cells.len()];
        let frames = cells.into_iter().map(|cell| Art::prepare(job, cell, style));
        Ok(Import::of_frames(
            path,
            name,
            frames.collect::<Result<_>>()?,
            &times,
        ))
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
