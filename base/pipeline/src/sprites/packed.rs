//! The JSON that Aseprite and TexturePacker export beside a sheet, as a hash or as an array.
//! A trimmed frame gets its margins back, and a rotated one is stood up.

use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::{self, Art, Style};
use super::super::{Result, links};
use super::import::{self, Import, Slice, SliceKey, Tag, USUAL_MS};
use base_image::Image;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

#[derive(Deserialize)]
struct Export {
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
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    /// Only Aseprite writes it.
    duration: Option<u32>,
    pivot: Option<Point>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    #[serde(default)]
    x: i16,
    #[serde(default)]
    y: i16,
    w: u16,
    h: u16,
}

#[derive(Clone, Copy, Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: String,
    frame_tags: Vec<JsonTag>,
    slices: Vec<JsonSlice>,
}

#[derive(Deserialize)]
struct JsonTag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: String,
    #[serde(default)]
    repeat: String,
}

#[derive(Deserialize)]
struct JsonSlice {
    name: String,
    keys: Vec<JsonSliceKey>,
}

#[derive(Deserialize)]
struct JsonSliceKey {
    frame: usize,
    bounds: Area,
    center: Option<Area>,
    pivot: Option<Point>,
}

/// `twin` is the picture with the same name as `asset`, if there is one.
pub fn read(job: &mut Job, asset: &Asset, twin: Option<&str>, style: Style) -> Result<Import> {
    let path = &asset.path;
    let export: Export = serde_json::from_str(&job.read_text(path)?).map_err(|error| {
        format!(
            "{path}: not a sheet's description ({error}); export it as JSON (Hash) or JSON (Array), \
             or move it to assets/data"
        )
    })?;
    // Both files are often renamed or moved after the export, which leaves the link stale.
    let picture = match twin {
        Some(twin) => twin.to_owned(),
        None => links::follow(path, &export.meta.image)?,
    };
    let sheet = pictures::read(job, &picture).map_err(|error| format!("{path}: needs {error}"))?;

    let largest = export
        .frames
        .iter()
        .map(Frame::size)
        .max_by_key(|[w, h]| w * h);
    let largest = largest.ok_or_else(|| format!("{path}: has no frames; export it again"))?;
    import::check_limits(path, 1, largest)?;
    let pixels: usize = export
        .frames
        .iter()
        .map(|frame| frame.size()[0] * frame.size()[1])
        .sum();
    let side = (pixels / export.frames.len()).isqrt().max(1);
    import::check_limits(path, export.frames.len(), [side, side])?;
    let mut arts = Vec::new();
    for frame in &export.frames {
        let image = frame.cut_from(&sheet.image).ok_or_else(|| {
            format!(
                "{path}: the frame {:?} is not within {picture}; export both again",
                frame.filename
            )
        })?;
        arts.push(Art::prepare(job, image, style)?);
    }

    if export.frames[0].duration.is_some() {
        export.animated(asset, arts)
    } else {
        Ok(export.named(asset, arts))
    }
}

impl Export {
    /// As if it were the `.aseprite` file.
    fn animated(&self, asset: &Asset, arts: Vec<Art>) -> Result<Import> {
        let times: Vec<_> = self
            .frames
            .iter()
            .map(|frame| frame.duration.unwrap_or(USUAL_MS))
            .collect();
        let mut import = Import::of_frames(&asset.path, &asset.name, arts, &times);
        for tag in &self.meta.frame_tags {
            let tag = Tag {
                name: tag.name.clone(),
                frames: [tag.from, tag.to],
                is_reversed: tag.direction.ends_with("reverse"),
                is_ping_pong: tag.direction.starts_with("pingpong"),
                passes: tag.repeat.parse::<u16>().unwrap_or(0).into(),
            };
            import.add_tag(&asset.name, &tag, &times)?;
        }
        for slice in &self.meta.slices {
            let keys = slice.keys.iter().map(|key| SliceKey {
                frame: key.frame,
                area: key.bounds.numbers(),
                centre: key.center.map(Area::numbers),
                pivot: key.pivot.map(|pivot| [pivot.x as i32, pivot.y as i32]),
            });
            let name = slice.name.clone();
            import.add_slice(
                &asset.name,
                Slice {
                    name,
                    keys: keys.collect(),
                },
            );
        }
        Ok(import)
    }

    /// As if each frame were a file in the same folder.
    fn named(&self, asset: &Asset, arts: Vec<Art>) -> Import {
        let folder = asset.name.rsplit_once('/').map_or("", |(folder, _)| folder);
        let mut import = Import::new(&asset.path);
        for (frame, art) in self.frames.iter().zip(arts) {
            let name = match frame.filename.rsplit_once('.') {
                Some((name, extension)) if extension.chars().all(char::is_alphabetic) => name,
                _ => &frame.filename,
            };
            let pivot = frame
                .pivot
                .map(|pivot| [pivot.x, pivot.y].map(|share| share.clamp(-99.0, 99.0)));
            import.add_named(&format!("{folder}/{name}"), art, pivot);
        }
        import
    }
}

impl Frame {
    fn size(&self) -> [usize; 2] {
        let Area { w, h, .. } = self.source_size.unwrap_or(self.frame);
        [w.into(), h.into()]
    }

    fn cut_from(&self, sheet: &Image) -> Option<Image> {
        let [x, y, w, h] = self
            .frame
            .numbers()
            .map(|number| usize::try_from(number).ok());
        let trimmed = if self.rotated {
            // It lies a quarter turn clockwise, and `frame` has its size as it stands.
            sheet.part([x?, y?, h?, w?])?.turned(true, false, true)
        } else {
            sheet.part([x?, y?, w?, h?])?
        };
        let [left, top] = self
            .sprite_source_size
            .map_or([0, 0], |area| [area.x, area.y]);
        let [left, top] = [usize::try_from(left).ok()?, usize::try_from(top).ok()?];
        let [width, height] = self.size();
        if left + trimmed.width > width || top + trimmed.height > height {
            return None;
        }
        let mut whole = Image::blank(width, height);
        whole.paste(&trimmed, left, top, 0);
        Some(whole)
    }
}

impl Area {
    fn numbers(self) -> [i32; 4] {
        [self.x.into(), self.y.into(), self.w.into(), self.h.into()]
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
