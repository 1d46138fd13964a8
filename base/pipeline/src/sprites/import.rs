//! What one file gives, whichever editor it came from.

use super::super::Result;
use super::super::pictures::Art;
use serde::{Deserialize, Serialize};

/// For frames that have no times of their own.
pub const USUAL_MS: u32 = 100;
const MOST_FRAMES: usize = 8192;
const MOST_MEGAPIXELS: usize = 64;

#[derive(Serialize, Deserialize)]
pub struct Import {
    pub path: String,
    pub frames: Vec<Frame>,
    pub anims: Vec<Anim>,
    pub slices: Vec<Slice>,
}

#[derive(Serialize, Deserialize)]
pub struct Frame {
    pub name: String,
    /// Its place in a file of several. Without one, a number in its name may put it in a series.
    pub number: Option<usize>,
    pub art: Art,
    /// A share of its size.
    pub pivot: Option<[f32; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Anim {
    pub name: String,
    /// Each frame's place in the file, and its milliseconds, in the order in which they show.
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

/// An Aseprite tag.
pub struct Tag {
    pub name: String,
    pub frames: [usize; 2],
    pub is_reversed: bool,
    pub is_ping_pong: bool,
    /// Zero is for ever. Each way of a ping-pong is one.
    pub passes: usize,
}

/// Call it before making the frames.
pub fn check_limits(path: &str, frames: usize, [width, height]: [usize; 2]) -> Result<()> {
    base_image::check_size(path, width, height)?;
    if frames > MOST_FRAMES || frames * width * height > MOST_MEGAPIXELS << 20 {
        return Err(format!(
            "{path}: {frames} frames of {width}x{height} px are over the limit of {MOST_FRAMES} \
             frames or {MOST_MEGAPIXELS} megapixels; split it up"
        ));
    }
    Ok(())
}

impl Import {
    pub fn new(path: &str) -> Self {
        Self {
            path: path.into(),
            frames: Vec::new(),
            anims: Vec::new(),
            slices: Vec::new(),
        }
    }

    pub fn add_named(&mut self, name: &str, art: Art, pivot: Option<[f32; 2]>) {
        self.frames.push(Frame {
            name: name.into(),
            number: None,
            art,
            pivot,
        });
    }

    /// One frame is `name`. Several are numbered from 0, and are also an animation.
    pub fn of_frames(path: &str, name: &str, frames: Vec<Art>, times: &[u32]) -> Self {
        let mut import = Self::new(path);
        let is_several = frames.len() > 1;
        for (number, art) in frames.into_iter().enumerate() {
            import.add_named(name, art, None);
            import.frames[number].number = is_several.then_some(number);
        }
        if is_several {
            import.anims.push(Anim {
                name: name.into(),
                frames: times.iter().copied().enumerate().collect(),
                loops: true,
            });
        }
        import
    }

    /// `name` is the file's, and `times` has each of its frames'.
    pub fn add_tag(&mut self, name: &str, tag: &Tag, times: &[u32]) -> Result<()> {
        let [from, to] = tag.frames;
        if from > to || to >= times.len() {
            return Err(format!(
                "{}: {:?} is frames {from} to {to}, but the last is {}; correct it",
                self.path,
                tag.name,
                times.len() - 1
            ));
        }
        let loops = tag.passes == 0 || tag.passes * (to - from + 1) > MOST_FRAMES;
        let mut pass: Vec<_> = (from..=to).map(|frame| (frame, times[frame])).collect();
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
        let name = format!("{name} {}", tag.name);
        self.anims.push(Anim {
            name,
            frames,
            loops,
        });
        Ok(())
    }

    /// The first slice that has a pivot in a frame gives that frame its own.
    pub fn add_slice(&mut self, name: &str, mut slice: Slice) {
        slice.name = format!("{name} {}", slice.name);
        slice.keys.sort_by_key(|key| key.frame);
        for (number, frame) in self.frames.iter_mut().enumerate() {
            if let Some(key) = slice.key_at(number)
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

impl Slice {
    /// `None` where it is hidden, or has not begun.
    pub fn key_at(&self, frame: usize) -> Option<&SliceKey> {
        let key = self.keys.iter().rfind(|key| key.frame <= frame)?;
        (key.area[2] > 0 && key.area[3] > 0).then_some(key)
    }
}
