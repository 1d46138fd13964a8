//! The JSON that Aseprite and TexturePacker export beside a sheet, as a hash or as an array.

use super::super::Result;
use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::Style;
use super::cutout::{self, Cutout};
use super::export::{self, Meta};
use super::import::{Import, USUAL_MS};
use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

#[derive(Deserialize)]
struct Description {
    #[serde(deserialize_with = "in_order")]
    frames: Vec<Frame>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    #[serde(default)]
    filename: String,
    /// With its size as it stands, even if it is rotated.
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    /// Only Aseprite writes it.
    duration: Option<u32>,
    pivot: Option<Point>,
    /// PixiJS's name for the pivot.
    anchor: Option<Point>,
    #[serde(alias = "scale9Borders")]
    borders: Option<IgnoredAny>,
    vertices: Option<IgnoredAny>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    #[serde(default)]
    x: u16,
    #[serde(default)]
    y: u16,
    w: u16,
    h: u16,
}

#[derive(Clone, Copy, Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

/// `twin` is the picture with the same name as `asset`, if there is one.
pub fn read(job: &mut Job, asset: &Asset, twin: Option<&str>, style: Style) -> Result<Import> {
    let path = &asset.path;
    let Description { frames, meta } = serde_json::from_str(&job.read_text(path)?).map_err(|error| {
        format!(
            "{path}: not a sheet's description ({error}); export it as JSON (Hash) or JSON (Array), \
             or move it to assets/data"
        )
    })?;
    let sheet = cutout::find_sheet(job, path, twin, &meta.image)?;
    let cutouts: Vec<_> = frames.iter().map(Frame::cutout).collect();

    let mut import = if frames.iter().any(|frame| frame.duration.is_some()) {
        let images = cutout::cut_all(path, &sheet.image, &cutouts)?;
        let cels = frames.iter().zip(images).map(|(frame, image)| export::Cel {
            name: &frame.filename,
            image,
            ms: frame.duration.unwrap_or(USUAL_MS),
        });
        export::import(job, asset, cels.collect(), &meta, style)?
    } else {
        cutout::as_pictures(job, asset, &sheet.image, &cutouts, style)?
    };
    cutout::warn_if_animated(&mut import, &sheet);
    if frames.iter().any(|frame| frame.vertices.is_some()) {
        import.leave_out(cutout::POLYGONS);
    }
    if frames.iter().any(|frame| frame.borders.is_some()) {
        import.leave_out(
            "its nine-slice borders are not read; turn them off, and give them in your code",
        );
    }
    Ok(import)
}

impl Frame {
    fn cutout(&self) -> Cutout {
        let Area { x, y, w, h } = self.frame;
        let padding = self.inner_padding();
        let [x, y] = [x, y].map(|place| usize::from(place) + padding);
        let [w, h] = [w, h].map(|side| usize::from(side) - 2 * padding);
        let offset = self.sprite_source_size.map(|area| [area.x, area.y]);
        let untrimmed = self.source_size.map(|area| [area.w, area.h]);
        Cutout {
            name: self.filename.clone(),
            area: if self.rotated {
                [x, y, h, w]
            } else {
                [x, y, w, h]
            },
            is_rotated: self.rotated,
            offset: offset.unwrap_or_default().map(usize::from),
            untrimmed: untrimmed.unwrap_or_default().map(usize::from),
            pivot: self.pivot.or(self.anchor).map(|point| [point.x, point.y]),
        }
    }

    /// Aseprite counts it in `frame`, on every side, and says so nowhere else.
    fn inner_padding(&self) -> usize {
        let content = self.sprite_source_size.unwrap_or(self.frame);
        let across = self.frame.w.saturating_sub(content.w);
        let down = self.frame.h.saturating_sub(content.h);
        usize::from(across.min(down) / 2)
    }
}

/// A tool that sorts a hash's keys puts `hero 10.ase` before `hero 2.ase`.
fn sort_if_numbered(frames: &mut [Frame]) {
    let without_digits = |frame: &Frame| frame.filename.replace(|c: char| c.is_ascii_digit(), "");
    if frames
        .windows(2)
        .all(|pair| without_digits(&pair[0]) == without_digits(&pair[1]))
    {
        frames.sort_by_key(|frame| (frame.filename.len(), frame.filename.clone()));
    }
}

/// A map would lose the order of a hash's frames, which tags count by.
fn in_order<'de, D: Deserializer<'de>>(json: D) -> std::result::Result<Vec<Frame>, D::Error> {
    struct Frames;

    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<Frame>;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(
            self,
            array: A,
        ) -> std::result::Result<Vec<Frame>, A::Error> {
            Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(array))
        }

        fn visit_map<A: MapAccess<'de>>(
            self,
            mut hash: A,
        ) -> std::result::Result<Vec<Frame>, A::Error> {
            let mut frames = Vec::new();
            while let Some((filename, frame)) = hash.next_entry()? {
                frames.push(Frame { filename, ..frame });
            }
            sort_if_numbered(&mut frames);
            Ok(frames)
        }
    }

    json.deserialize_any(Frames)
}
