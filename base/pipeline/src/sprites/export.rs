//! Makes of Aseprite's exported sheet what its own file would give.
//!
//! Tags and slices count the file's frames, not the sheet's. The two differ after Ignore Empty,
//! Split Layers or Split Tags, and only a frame's name tells where it came from:
//! `hero (hat) #run 2.aseprite`.

use super::super::Result;
use super::super::cache::Job;
use super::super::files::Asset;
use super::super::pictures::{self, Art, Style};
use super::import::{self, Import, Slice, SliceKey, Tag, Timeline};
use base_image::Image;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

/// One frame of the sheet.
pub struct Cel<'a> {
    pub name: &'a str,
    pub image: Image,
    pub ms: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub image: String,
    version: serde_json::Value,
    frame_tags: Vec<JsonTag>,
    slices: Vec<JsonSlice>,
    layers: Vec<JsonLayer>,
}

#[derive(Deserialize)]
struct JsonTag {
    name: String,
    from: u16,
    to: u16,
    #[serde(default)]
    direction: String,
    #[serde(default)]
    repeat: String,
    data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct JsonSlice {
    name: String,
    #[serde(default)]
    keys: Vec<JsonSliceKey>,
    data: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct JsonSliceKey {
    frame: usize,
    bounds: Area,
    center: Option<Area>,
    pivot: Option<Area>,
}

/// A cel's entry has this form too.
#[derive(Deserialize)]
struct JsonLayer {
    data: Option<IgnoredAny>,
    #[serde(default)]
    cels: Vec<JsonLayer>,
}

/// A point has no size.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Area {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

/// A cel's layer, which is empty if the layers were not split, and the number of its frame.
type Origin<'a> = (&'a str, usize);

pub fn import(
    job: &mut Job,
    asset: &Asset,
    cels: Vec<Cel>,
    meta: &Meta,
    style: Style,
) -> Result<Import> {
    let Asset { path, name, .. } = asset;
    let in_sheet_order = || (0..cels.len()).map(|number| ("", number)).collect();
    let origins = origins(&cels, meta).unwrap_or_else(in_sheet_order);
    let size = [cels[0].image.width, cels[0].image.height];

    let mut times = BTreeMap::new();
    let mut images = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (cel, (layer, number)) in cels.into_iter().zip(origins) {
        times.insert(number, cel.ms);
        let layer_images = images.entry(layer).or_default();
        // Tags that overlap repeat a frame. Anything else that does would lose one.
        if layer_images
            .get(&number)
            .is_some_and(|other: &Image| other.rgba != cel.image.rgba)
        {
            return Err(format!(
                "{path}: two different frames are called {:?}; \
                 give each layer and tag a name of its own, and export it again",
                cel.name
            ));
        }
        layer_images.insert(number, cel.image);
    }
    if images.len() > 1 {
        pictures::check_limits(path, images.len() * times.len(), size)?;
    }

    let timeline = Timeline {
        passes: 0,
        tags: meta.tags(&Vec::from_iter(times.keys().copied()), images.len()),
        slices: meta.slices.iter().map(|slice| slice.of(name)).collect(),
        frames: times.into_iter().collect(),
    };
    let mut layers = Vec::new();
    for (layer, mut images) in images {
        // A layer that is empty in a frame must still keep time with the others.
        let blank = || Image::blank(size[0], size[1]);
        let frames = timeline.frames.iter();
        let frames = frames.map(|(number, _)| images.remove(number).unwrap_or_else(blank));
        let arts = Art::prepare_all(job, frames.collect(), style)?;
        layers.push((format!("{name} {layer}"), arts));
    }
    let mut import = Import::animated(path, layers, timeline);
    if meta.has_user_data() {
        import.leave_out(import::USER_DATA);
    }
    Ok(import)
}

/// `None` unless the frames are named in Aseprite's usual way, after one file.
fn origins<'a>(cels: &[Cel<'a>], meta: &Meta) -> Option<Vec<Origin<'a>>> {
    // The 2 of a lone `boss 2.aseprite` is part of its title.
    if cels.len() == 1 {
        return None;
    }
    let starts = meta.frame_tags.iter().rev();
    let starts: BTreeMap<_, _> = starts.map(|tag| (tag.name.as_str(), tag.from)).collect();
    let mut origins = Vec::new();
    for cel in cels {
        let name = cel.name;
        let name = name
            .strip_suffix(".aseprite")
            .or(name.strip_suffix(".ase"))?;
        // A file or a tag of one frame has no number.
        let (name, number) = split_number(name).unwrap_or((name, 0));
        let (name, start) = match name.rsplit_once(" #") {
            Some((name, tag)) => (name, *starts.get(tag)?),
            None => (name, 0),
        };
        origins.push((name, usize::from(start) + usize::from(number)));
    }

    let (first, _) = origins[0];
    if origins.iter().all(|&(name, _)| name == first) {
        return Some(origins.iter().map(|&(_, number)| ("", number)).collect());
    }
    // The title may have brackets of its own, so the last that all the names share opens the layer.
    let mut titles = first.rmatch_indices(" (").map(|(at, _)| &first[..at + 2]);
    let title = titles.find(|title| origins.iter().all(|(name, _)| name.starts_with(title)))?;
    for (name, _) in &mut origins {
        *name = name[title.len()..].strip_suffix(')')?;
    }
    Some(origins)
}

fn split_number(name: &str) -> Option<(&str, u16)> {
    let (name, number) = name.rsplit_once(' ')?;
    Some((name, number.parse().ok()?))
}

impl Meta {
    /// `numbers` are those of the frames that were exported.
    fn tags(&self, numbers: &[usize], layers: usize) -> Vec<Tag> {
        let version = self.version.as_str().unwrap_or_default();
        // This version alone moved its tags up over the frames that it left out.
        let counts_the_sheet = version.starts_with("1.2") && layers == 1;
        let last = numbers[numbers.len() - 1];
        let mut tags = Vec::new();
        for tag in &self.frame_tags {
            let [mut from, mut to] = [tag.from, tag.to].map(usize::from);
            if counts_the_sheet && from <= to && to < numbers.len() {
                from = numbers[from];
                to = numbers[to];
            }
            if from <= last {
                // Its last frames may have been empty.
                to = to.min(last);
            }
            tags.push(Tag {
                name: tag.name.clone(),
                frames: [from, to],
                is_reversed: tag.direction.ends_with("reverse"),
                is_ping_pong: tag.direction.starts_with("pingpong"),
                passes: tag.repeat.parse::<u16>().unwrap_or(0).into(),
            });
        }
        tags
    }

    fn has_user_data(&self) -> bool {
        let cels = self.layers.iter().flat_map(|layer| &layer.cels);
        self.layers.iter().chain(cels).any(|it| it.data.is_some())
            || self.frame_tags.iter().any(|tag| tag.data.is_some())
            || self.slices.iter().any(|slice| slice.data.is_some())
    }
}

impl JsonSlice {
    fn of(&self, file: &str) -> Slice {
        let numbers = |area: Area| [area.x, area.y, area.w, area.h].map(|number| number as i32);
        let keys = self.keys.iter().map(|key| SliceKey {
            frame: key.frame,
            area: numbers(key.bounds),
            centre: key.center.map(numbers),
            pivot: key.pivot.map(|point| [point.x as i32, point.y as i32]),
        });
        Slice {
            name: format!("{file} {}", self.name),
            keys: keys.collect(),
        }
    }
}
