//! What one file gives, whichever editor it came from.

use super::super::keys::identifier;
use super::super::pictures::{Art, MOST_FRAMES};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// For frames that have no times of their own.
pub const USUAL_MS: u32 = 100;
/// The warning for an Aseprite file, or its export, that has any.
pub const USER_DATA: &str =
    "the text and properties in its user data are not read; clear them, and keep them in your code";

#[derive(Serialize, Deserialize)]
pub struct Import {
    pub path: String,
    /// Each frame stands alone, as a picture does, and a number in its name may put it in a series.
    pub is_loose: bool,
    pub frames: Vec<Frame>,
    pub anims: Vec<Anim>,
    pub slices: Vec<Slice>,
    /// One for each thing in the file that the game will not get.
    pub warnings: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Frame {
    pub name: String,
    /// Its place in an animation.
    pub number: Option<usize>,
    pub art: Art,
    /// A share of its size.
    pub pivot: Option<[f32; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Anim {
    pub name: String,
    /// Each frame's place in the import, and its milliseconds, in the order in which they show.
    pub frames: Vec<(usize, u32)>,
    pub loops: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Slice {
    pub name: String,
    /// Each holds from its frame until the next one's.
    pub keys: Vec<SliceKey>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SliceKey {
    pub frame: usize,
    pub area: [i32; 4],
    /// These two are from the area's corner.
    pub centre: Option<[i32; 4]>,
    pub pivot: Option<[i32; 2]>,
}

/// What the layers of an animation share.
pub struct Timeline {
    /// Each frame's number and milliseconds. The numbers rise, and an export may skip some.
    pub frames: Vec<(usize, u32)>,
    /// Through all of the frames. Zero is for ever.
    pub passes: usize,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

/// A name, and a picture for each frame of the timeline.
pub type Layer = (String, Vec<Art>);

/// An Aseprite tag.
#[derive(Clone)]
pub struct Tag {
    pub name: String,
    /// The numbers of its first and last frames.
    pub frames: [usize; 2],
    pub is_reversed: bool,
    pub is_ping_pong: bool,
    /// Zero is for ever. Each way of a ping-pong is one.
    pub passes: usize,
}

impl Import {
    pub fn loose(path: &str) -> Self {
        Self {
            path: path.into(),
            is_loose: true,
            frames: Vec::new(),
            anims: Vec::new(),
            slices: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// A layer's one frame has its name. Several are numbered, and are also an animation.
    /// Each layer has every tag, after its own name. The slices keep their names.
    pub fn animated(path: &str, mut layers: Vec<Layer>, mut timeline: Timeline) -> Self {
        let mut import = Self::loose(path);
        import.is_loose = false;
        for tag in std::mem::take(&mut timeline.tags) {
            match timeline.fault_of(&tag) {
                Some(fault) => import.leave_out(&fault),
                None => timeline.tags.push(tag),
            }
        }
        number_repeats(layers.iter_mut().map(|(name, _)| name).collect());
        for (name, arts) in layers {
            import.add_layer(&name, arts, &timeline);
        }
        for slice in timeline.slices {
            import.add_slice(slice);
        }
        number_repeats(import.anims.iter_mut().map(|it| &mut it.name).collect());
        number_repeats(import.slices.iter_mut().map(|it| &mut it.name).collect());
        import
    }

    pub fn add_named(&mut self, name: &str, art: Art, pivot: Option<[f32; 2]>) {
        self.frames.push(Frame {
            name: name.into(),
            number: None,
            art,
            pivot,
        });
    }

    pub fn leave_out(&mut self, cause_and_cure: &str) {
        let warning = format!("{}: {cause_and_cure}", self.path);
        self.warnings.push(warning);
    }

    fn add_layer(&mut self, name: &str, arts: Vec<Art>, timeline: &Timeline) {
        let first = self.frames.len();
        let is_several = arts.len() > 1;
        for (art, &(number, _)) in arts.into_iter().zip(&timeline.frames) {
            self.frames.push(Frame {
                name: name.into(),
                number: is_several.then_some(number),
                art,
                pivot: None,
            });
        }
        if is_several {
            let all = Tag::forward("", [0, usize::MAX], timeline.passes);
            self.anims.push(timeline.play(&all, name, first));
        }
        for tag in &timeline.tags {
            self.anims.push(timeline.play(tag, name, first));
        }
    }

    /// The first slice that has a pivot in a frame gives that frame its own.
    fn add_slice(&mut self, mut slice: Slice) {
        slice.keys.sort_by_key(|key| key.frame);
        for frame in &mut self.frames {
            if let Some(key) = slice.key_in(frame)
                && let Some([x, y]) = key.pivot
            {
                let across = (key.area[0] as f32 + x as f32) / frame.art.width as f32;
                let down = (key.area[1] as f32 + y as f32) / frame.art.height as f32;
                frame.pivot.get_or_insert([across, down]);
            }
        }
        self.slices.push(slice);
    }
}

impl Timeline {
    /// Frames with these milliseconds, numbered from 0, that loop.
    pub fn of(times: &[u32]) -> Self {
        Self {
            frames: times.iter().copied().enumerate().collect(),
            passes: 0,
            tags: Vec::new(),
            slices: Vec::new(),
        }
    }

    /// The places in `frames` of those that `tag` has.
    fn span(&self, tag: &Tag) -> std::ops::Range<usize> {
        let [from, to] = tag.frames;
        let start = self.frames.partition_point(|&(number, _)| number < from);
        let end = self.frames.partition_point(|&(number, _)| number <= to);
        start..end
    }

    fn fault_of(&self, tag: &Tag) -> Option<String> {
        let [from, to] = tag.frames;
        let (last, _) = *self.frames.last()?;
        (to > last || self.span(tag).is_empty()).then(|| {
            format!(
                "{:?} is frames {from} to {to}, which it does not have (the last is {last}); \
                 correct or remove that animation",
                tag.name
            )
        })
    }

    /// `first` is the place in the import of the layer's first frame.
    fn play(&self, tag: &Tag, layer: &str, first: usize) -> Anim {
        let span = self.span(tag);
        let mut pass: Vec<_> = span.map(|at| (first + at, self.frames[at].1)).collect();
        let loops = tag.passes == 0 || (tag.passes > 1 && tag.passes * pass.len() > MOST_FRAMES);
        if tag.is_reversed {
            pass.reverse();
        }
        let mut frames = pass.clone();
        if loops && tag.is_ping_pong && pass.len() > 2 {
            frames.extend(pass[1..pass.len() - 1].iter().rev());
        } else if !loops {
            for _ in 1..tag.passes {
                if tag.is_ping_pong {
                    pass.reverse();
                }
                // A ping-pong shows the frame that it turns at only once.
                frames.extend(&pass[usize::from(tag.is_ping_pong)..]);
            }
        }
        Anim {
            name: format!("{layer} {}", tag.name),
            frames,
            loops,
        }
    }
}

impl Tag {
    pub fn forward(name: &str, frames: [usize; 2], passes: usize) -> Self {
        Self {
            name: name.into(),
            frames,
            is_reversed: false,
            is_ping_pong: false,
            passes,
        }
    }
}

impl Slice {
    /// `None` where it is hidden, or has not begun.
    pub fn key_in(&self, frame: &Frame) -> Option<&SliceKey> {
        let number = frame.number.unwrap_or(0);
        let begun = self.keys.partition_point(|key| key.frame <= number);
        let key = self.keys[..begun].last()?;
        (key.area[2] > 0 && key.area[3] > 0).then_some(key)
    }
}

/// A second `hop` becomes `hop 2`, or takes the next number that no other name has.
fn number_repeats(names: Vec<&mut String>) {
    let key_of = |name: &str| identifier(name, "").unwrap_or_default();
    let mut taken: BTreeSet<_> = names.iter().map(|name| key_of(name)).collect();
    let mut counts = BTreeMap::new();
    for name in names {
        let count = counts.entry(key_of(name)).or_insert(0);
        *count += 1;
        if *count > 1 {
            while !taken.insert(key_of(&format!("{name} {count}"))) {
                *count += 1;
            }
            *name = format!("{name} {count}");
        }
    }
}
