//! The chunks of an Aseprite file, as `docs/ase-file-specs.md` in Aseprite's source lays them out.

use super::super::import::{Slice, SliceKey, Tag};
use super::bytes::{dword, string, take_longs, word};
use super::palette::Palette;
use std::collections::BTreeMap;

const HEADER: usize = 128;
pub const FRAME_HEADER: usize = 16;
pub const CHUNK_HEADER: usize = 6;
const MAGIC: usize = 0xa5e0;

const OLD_PALETTE: usize = 0x0004;
const OLD_6_BIT_PALETTE: usize = 0x0011;
pub const LAYER: usize = 0x2004;
pub const CEL: usize = 0x2005;
const TAGS: usize = 0x2018;
pub const PALETTE: usize = 0x2019;
const USER_DATA: usize = 0x2020;
const SLICE: usize = 0x2022;
pub const TILESET: usize = 0x2023;

/// Flags of a layer.
pub const VISIBLE: u8 = 1;
const REFERENCE: u8 = 64;
/// A flag of the file: its groups have their own opacity and blend mode.
const COMPOSES_GROUPS: u8 = 2;
/// Flags of a slice.
const HAS_CENTRE: usize = 1;
const HAS_PIVOT: usize = 2;
/// Flags of user data. Its colour is only for the editor.
const HAS_TEXT_OR_PROPERTIES: usize = 1 | 4;

const GROUP_LAYER: usize = 1;
const NORMAL_BLEND: usize = 0;
const LINKED_CEL: usize = 1;
/// asefile sets aside whatever room a chunk asks for, before it reads it.
pub const MOST_PIXELS: usize = 1 << 26;

pub struct Document<'a> {
    pub header: &'a [u8],
    pub size: [usize; 2],
    /// There is at least one.
    pub frames: Vec<Frame<'a>>,
    /// From the bottom up. A group comes before what it holds.
    pub layers: Vec<Layer<'a>>,
    pub tilesets: Vec<&'a [u8]>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
    pub has_user_data: bool,
}

pub struct Frame<'a> {
    pub ms: u32,
    pub palette: Palette,
    /// By their layers.
    pub cels: BTreeMap<usize, Cel<'a>>,
}

pub struct Cel<'a> {
    /// Its layer, position, opacity, kind and z-index.
    pub header: &'a [u8],
    /// The whole chunk that has its pixels: its own, or that of the cel that it is linked to.
    pub source: &'a [u8],
}

pub struct Layer<'a> {
    pub body: &'a [u8],
    pub name: String,
    /// The place of the group that holds it.
    pub group: Option<usize>,
}

impl<'a> Document<'a> {
    /// The count of frames and their size, without reading further.
    pub fn survey(file: &[u8]) -> Option<(usize, [usize; 2])> {
        let count = word(file, 6)?;
        let is_aseprite = word(file, 4)? == MAGIC && count > 0;
        is_aseprite.then_some((count, [word(file, 8)?, word(file, 10)?]))
    }

    pub fn parse(file: &'a [u8]) -> Option<Self> {
        let (count, size) = Self::survey(file)?;
        let (header, mut rest) = file.split_at_checked(HEADER)?;
        let mut document = Self {
            header,
            size,
            frames: Vec::new(),
            layers: Vec::new(),
            tilesets: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
            has_user_data: false,
        };
        for _ in 0..count {
            let length = dword(rest, 0)?;
            document.add_frame(rest.split_off(..length)?)?;
        }
        Some(document)
    }

    pub fn composes_groups(&self) -> bool {
        self.header[14] & COMPOSES_GROUPS != 0
    }

    pub fn has_square_pixels(&self) -> bool {
        let [width, height] = [self.header[34], self.header[35]];
        width == height || width == 0 || height == 0
    }

    fn add_frame(&mut self, bytes: &'a [u8]) -> Option<()> {
        let ms = match word(bytes, 8)? {
            // An old file has one time for all its frames.
            0 => word(self.header, 18)?,
            ms => ms,
        };
        let before = self.frames.last();
        let mut frame = Frame {
            ms: ms as u32,
            palette: before.map_or(Palette::CLEAR, |frame| frame.palette.clone()),
            cels: BTreeMap::new(),
        };
        let mut rest = bytes.get(FRAME_HEADER..)?;
        while !rest.is_empty() {
            let length = dword(rest, 0)?;
            let chunk = rest.split_off(..length)?;
            let body = chunk.get(CHUNK_HEADER..)?;
            match word(chunk, 4)? {
                OLD_PALETTE => frame.palette.change_old(body, 255)?,
                OLD_6_BIT_PALETTE => frame.palette.change_old(body, 63)?,
                PALETTE => frame.palette.change(body)?,
                LAYER => self.add_layer(body)?,
                CEL => self.add_cel(body, &mut frame)?,
                TILESET => self.add_tileset(body)?,
                TAGS => self.add_tags(body)?,
                SLICE => self.add_slice(body)?,
                USER_DATA => self.has_user_data |= dword(body, 0)? & HAS_TEXT_OR_PROPERTIES != 0,
                _ => {}
            }
        }
        self.frames.push(frame);
        Some(())
    }

    fn add_layer(&mut self, body: &'a [u8]) -> Option<()> {
        let (name, _) = string(body, 16)?;
        let depth = word(body, 4);
        let mut group = self.layers.len().checked_sub(1);
        while let Some(other) = group.map(|place| &self.layers[place])
            && word(other.body, 4) >= depth
        {
            group = other.group;
        }
        self.layers.push(Layer { body, name, group });
        Some(())
    }

    fn add_cel(&self, body: &'a [u8], frame: &mut Frame<'a>) -> Option<()> {
        let layer = word(body, 0)?;
        let mut source = body;
        if word(body, 7)? == LINKED_CEL {
            source = self.frames.get(word(body, 16)?)?.cels.get(&layer)?.source;
        }
        if layer >= self.layers.len() || word(source, 16)? * word(source, 18)? > MOST_PIXELS {
            return None;
        }
        let header = &body[..16];
        frame.cels.insert(layer, Cel { header, source });
        Some(())
    }

    fn add_tileset(&mut self, body: &'a [u8]) -> Option<()> {
        if dword(body, 8)? * word(body, 12)? * word(body, 14)? > MOST_PIXELS {
            return None;
        }
        self.tilesets.push(body);
        Some(())
    }

    fn add_tags(&mut self, body: &[u8]) -> Option<()> {
        let mut rest = body.get(10..)?;
        for _ in 0..word(body, 0)? {
            let fields = rest;
            let name;
            (name, rest) = string(fields, 17)?;
            let direction = fields[4];
            self.tags.push(Tag {
                name,
                frames: [word(fields, 0)?, word(fields, 2)?],
                is_reversed: direction % 2 == 1,
                is_ping_pong: direction >= 2,
                passes: word(fields, 5)?,
            });
        }
        Some(())
    }

    fn add_slice(&mut self, body: &[u8]) -> Option<()> {
        let flags = dword(body, 4)?;
        let (name, mut rest) = string(body, 12)?;
        let mut keys = Vec::new();
        for _ in 0..dword(body, 0)? {
            let mut key = SliceKey {
                frame: dword(rest.split_off(..4)?, 0)?,
                area: take_longs(&mut rest)?,
                centre: None,
                pivot: None,
            };
            if flags & HAS_CENTRE != 0 {
                key.centre = Some(take_longs(&mut rest)?);
            }
            if flags & HAS_PIVOT != 0 {
                key.pivot = Some(take_longs(&mut rest)?);
            }
            keys.push(key);
        }
        self.slices.push(Slice { name, keys });
        Some(())
    }
}

impl Cel<'_> {
    /// How many layers it is moved up, in its frame.
    pub fn z_index(&self) -> isize {
        i16::from_le_bytes([self.header[9], self.header[10]]).into()
    }
}

impl Layer<'_> {
    pub fn is_visible(&self) -> bool {
        self.body[0] & VISIBLE != 0
    }

    /// It is only for tracing.
    pub fn is_reference(&self) -> bool {
        self.body[0] & REFERENCE != 0
    }

    pub fn is_group(&self) -> bool {
        word(self.body, 2) == Some(GROUP_LAYER)
    }

    pub fn has_blend_mode(&self) -> bool {
        word(self.body, 10) != Some(NORMAL_BLEND)
    }

    pub fn is_opaque(&self) -> bool {
        self.body[12] == u8::MAX
    }
}
