//! What both editors' importers read with. It cuts the tiles that a level uses out of their
//! pictures, and the rest never reach the game.

use super::super::Result;
use super::super::cache::Job;
use super::super::pictures::{self, Art, Style};
use super::model::{Cells, Extent, Layer, Manner, Source, Stamp, Tile};
use base_image::Image;
use std::collections::BTreeMap;

/// A picture's path, and a colour in it that stands for clear.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sheet {
    pub path: String,
    pub clear: Option<[u8; 3]>,
}

/// What reading one level file needs.
pub struct Reader<'a, 'b> {
    pub job: &'a mut Job<'b>,
    pub source: Source,
    style: Style,
    sheets: BTreeMap<Sheet, Result<Image>>,
    /// Each name's place in `source.arts`.
    places: BTreeMap<String, usize>,
    /// Likewise for stamps, by all that is in them.
    stamps: BTreeMap<String, usize>,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub fn new(job: &'a mut Job<'b>, path: &str, style: Style) -> Self {
        Self {
            job,
            source: Source::new(path),
            style,
            sheets: BTreeMap::new(),
            places: BTreeMap::new(),
            stamps: BTreeMap::new(),
        }
    }

    /// A message about the level file.
    pub fn problem(&self, cause_and_cure: impl std::fmt::Display) -> String {
        format!("{}: {cause_and_cure}", self.source.path)
    }

    /// For what is lost while the level keeps its key. It is said once.
    pub fn warn(&mut self, message: String) {
        if !self.source.warnings.contains(&message) {
            self.source.warnings.push(message);
        }
    }

    /// For a file that is there for the level's sake, whether or not it is read.
    pub fn add_part(&mut self, path: &str) {
        self.job.mention(path);
        self.source.parts.push(path.into());
    }

    /// The level's own file, or one that it needs.
    pub fn read_text(&mut self, path: &str) -> Result<String> {
        self.source.parts.push(path.into());
        self.job
            .read_text(path)
            .map_err(|error| self.needing(error))
    }

    /// Puts the level's name before a message about another file.
    pub fn needing(&self, error: String) -> String {
        if error.starts_with(&format!("{}:", self.source.path)) {
            error
        } else {
            self.problem(format!("needs {error}"))
        }
    }

    pub fn size_of(&mut self, sheet: &Sheet) -> Result<[usize; 2]> {
        let image = self.image(sheet)?;
        Ok([image.width, image.height])
    }

    /// The place in `source.arts` of `part` of `sheet`.
    pub fn art(&mut self, sheet: &Sheet, part: [usize; 4]) -> Result<usize> {
        let name = format!("{sheet:?} {part:?}");
        if let Some(&place) = self.places.get(&name) {
            return Ok(place);
        }
        let [width, height] = self.size_of(sheet)?;
        let picture = if part == [0, 0, width, height] && sheet.clear.is_none() {
            // A large one can then ship as its own file.
            pictures::read(self.job, &sheet.path)?
        } else {
            let tile = self.image(sheet)?.part(part);
            let beyond = format!(
                "uses a tile beyond the edge of {}; restore that picture's size, or erase the tile",
                sheet.path
            );
            tile.ok_or_else(|| self.problem(beyond))?.into()
        };
        let art = Art::prepare(self.job, picture, self.style)?;
        self.places.insert(name.clone(), self.source.arts.len());
        self.source.arts.push((name, art));
        Ok(self.source.arts.len() - 1)
    }

    /// Its place in `source.stamps`.
    pub fn add_stamp(&mut self, stamp: Stamp) -> usize {
        let stamps = &mut self.source.stamps;
        *self.stamps.entry(format!("{stamp:?}")).or_insert_with(|| {
            stamps.push(stamp);
            stamps.len() - 1
        })
    }

    /// Its place in `source.tiles`.
    pub fn add_tile(&mut self, tile: Tile) -> usize {
        self.source.tiles.push(tile);
        self.source.tiles.len() - 1
    }

    /// A layer that shows `part` of `sheet` in `area`.
    pub fn picture(
        &mut self,
        name: &str,
        (sheet, part): (&Sheet, [usize; 4]),
        [x, y, width, height]: [f32; 4],
        manner: Manner,
    ) -> Result<Layer> {
        self.add_part(&sheet.path);
        let art = self.art(sheet, part)?;
        let stamp = self.add_stamp(Stamp::still(art, [0.0, 0.0, width, height]));
        Ok(Layer {
            cells: Cells {
                origin: [x, y],
                size: [width.max(1.0), height.max(1.0)],
                extent: Extent {
                    first: [0, 0],
                    count: [1, 1],
                },
                blob: Some(self.job.store(&1u16.to_le_bytes())?),
            },
            stamps: vec![(stamp, 0)],
            ..Layer::empty(name, [x, y], manner)
        })
    }

    fn image(&mut self, sheet: &Sheet) -> Result<&Image> {
        if !self.sheets.contains_key(sheet) {
            let image = self.decode(sheet);
            self.sheets.insert(sheet.clone(), image);
        }
        self.sheets[sheet].as_ref().map_err(Clone::clone)
    }

    fn decode(&mut self, sheet: &Sheet) -> Result<Image> {
        let picture = pictures::read(self.job, &sheet.path);
        let picture = picture.map_err(|error| self.needing(error))?;
        if picture.is_animated {
            self.warn(self.problem(format!(
                "gets only the first frame of {}; export its frames as a sheet, and animate its tiles in the editor",
                sheet.path
            )));
        }
        let mut image = picture.image;
        if let Some(clear) = sheet.clear {
            for pixel in image.rgba.chunks_mut(4).filter(|pixel| pixel[..3] == clear) {
                pixel[3] = 0;
            }
        }
        Ok(image)
    }
}
