//! The chunks of an Aseprite file, as `docs/ase-file-specs.md` in Aseprite's source lays them out.
//! Numbers are little-endian.

use super::super::import::Tag;
use std::io::Read;

const HEADER: usize = 128;
const FRAME_HEADER: usize = 16;
const CHUNK_HEADER: usize = 6;
const MAGIC: usize = 0xa5e0;

const LAYER: usize = 0x2004;
const CEL: usize = 0x2005;
const TAGS: usize = 0x2018;
const PALETTE: usize = 0x2019;
const SLICE: usize = 0x2022;
const TILESET: usize = 0x2023;
/// The first two are older kinds of palette.
const KEPT: [usize; 6] = [0x0004, 0x0011, PALETTE, CEL, TILESET, SLICE];

/// Flags of a layer.
const VISIBLE: u8 = 1;
const REFERENCE: u8 = 64;
/// A flag of the file: its groups have their own opacity and blend mode.
const COMPOSES_GROUPS: u8 = 2;

const GROUP_LAYER: usize = 1;
const LINKED_CEL: usize = 1;
const TILEMAP_CEL: usize = 3;
const MOST_PIXELS: usize = 1 << 26;
const MOST_LISTED: usize = 1 << 16;

pub struct Document<'a> {
    pub size: [usize; 2],
    /// Each frame's milliseconds. There is at least one.
    pub times: Vec<u32>,
    pub tags: Vec<Tag>,
    header: &'a [u8],
    layers: Vec<Layer<'a>>,
    frames: Vec<Vec<Chunk<'a>>>,
}

#[derive(Clone, Copy)]
struct Chunk<'a> {
    kind: usize,
    body: &'a [u8],
}

struct Layer<'a> {
    body: &'a [u8],
    /// It and its groups are visible, and it is no reference for tracing.
    is_shown: bool,
}

impl<'a> Document<'a> {
    pub fn parse(file: &'a [u8]) -> Option<Self> {
        let (header, mut rest) = file.split_at_checked(HEADER)?;
        let count = word(header, 6)?;
        if word(header, 4)? != MAGIC || count == 0 {
            return None;
        }
        let mut document = Self {
            size: [word(header, 8)?, word(header, 10)?],
            times: Vec::new(),
            tags: Vec::new(),
            header,
            layers: Vec::new(),
            frames: Vec::new(),
        };
        for _ in 0..count {
            let frame;
            (frame, rest) = rest.split_at_checked(dword(rest, 0)?)?;
            document.times.push(word(frame, 8)? as u32);
            document.add_frame(frame.get(FRAME_HEADER..)?)?;
        }
        Some(document)
    }

    /// What asefile would draw wrongly, and the cure.
    pub fn unsupported(&self) -> Option<&'static str> {
        let has_own_blending = |layer: &Layer| {
            let is_plain = word(layer.body, 10) == Some(0) && layer.body[12] == u8::MAX;
            layer.is_shown && word(layer.body, 2) == Some(GROUP_LAYER) && !is_plain
        };
        if self.header[14] & COMPOSES_GROUPS != 0 && self.layers.iter().any(has_own_blending) {
            return Some("a group has its own opacity or blend mode; flatten that group");
        }
        let mut cels = self
            .frames
            .iter()
            .flatten()
            .filter(|chunk| chunk.kind == CEL);
        let is_shown =
            |cel: &Chunk| word(cel.body, 0).is_some_and(|layer| self.layers[layer].is_shown);
        cels.any(|cel| is_shown(cel) && has_flipped_tiles(cel.body) == Some(true))
            .then_some("a tilemap has flipped tiles; convert it to an ordinary layer")
    }

    /// The layers from the bottom up. A cel's z-index moves its layer for that frame.
    pub fn order(&self, frame: usize) -> Vec<usize> {
        let mut lifts = vec![0; self.layers.len()];
        for cel in self.frames[frame].iter().filter(|chunk| chunk.kind == CEL) {
            let layer = word(cel.body, 0).unwrap_or_default();
            lifts[layer] = isize::from(word(cel.body, 9).unwrap_or_default() as i16);
        }
        let mut order: Vec<_> = (0..lifts.len()).collect();
        order.sort_by_key(|&layer| (layer as isize + lifts[layer], lifts[layer]));
        order
    }

    /// The file with its layers in `order` and out of their groups, and with only the chunks that
    /// make pixels and slices.
    pub fn plain_copy(&self, order: &[usize]) -> Vec<u8> {
        let mut file = self.header.to_vec();
        // Its pixels are square.
        file[34..36].fill(1);
        for (number, frame) in self.frames.iter().enumerate() {
            let mut chunks = Vec::new();
            if number == 0 {
                chunks.extend(
                    order
                        .iter()
                        .map(|&layer| (LAYER, self.layers[layer].ungrouped())),
                );
            }
            for chunk in frame {
                let mut body = chunk.body.to_vec();
                if chunk.kind == CEL {
                    let place = order
                        .iter()
                        .position(|&layer| Some(layer) == word(&body, 0));
                    body[..2].copy_from_slice(&(place.unwrap_or_default() as u16).to_le_bytes());
                }
                chunks.push((chunk.kind, body));
            }
            write_frame(&mut file, &chunks);
        }
        file
    }

    fn add_frame(&mut self, mut rest: &'a [u8]) -> Option<()> {
        let mut kept = Vec::new();
        while !rest.is_empty() {
            let chunk;
            (chunk, rest) = rest.split_at_checked(dword(rest, 0)?)?;
            let kind = word(chunk, 4)?;
            let body = &chunk[CHUNK_HEADER..];
            match kind {
                LAYER => self.add_layer(body)?,
                TAGS => self.add_tags(body)?,
                _ if !KEPT.contains(&kind) => {}
                _ if self.is_reasonable(kind, body)? => kept.push(Chunk { kind, body }),
                _ => return None,
            }
        }
        self.frames.push(kept);
        Some(())
    }

    /// asefile sets aside whatever room a chunk asks for, before it reads it.
    fn is_reasonable(&self, kind: usize, body: &[u8]) -> Option<bool> {
        Some(match kind {
            CEL if word(body, 0)? >= self.layers.len() => false,
            CEL if word(body, 7)? == LINKED_CEL => true,
            CEL => word(body, 16)? * word(body, 18)? <= MOST_PIXELS,
            TILESET => dword(body, 8)? * word(body, 12)? * word(body, 14)? <= MOST_PIXELS,
            SLICE => dword(body, 0)? <= MOST_LISTED,
            PALETTE => dword(body, 8)? <= MOST_LISTED,
            _ => true,
        })
    }

    fn add_layer(&mut self, body: &'a [u8]) -> Option<()> {
        // Its fixed fields end with the length of its name.
        word(body, 16)?;
        let depth = word(body, 4);
        let group = self
            .layers
            .iter()
            .rfind(|layer| word(layer.body, 4) < depth);
        let is_visible = body[0] & (VISIBLE | REFERENCE) == VISIBLE;
        let is_shown = is_visible && group.is_none_or(|group| group.is_shown);
        self.layers.push(Layer { body, is_shown });
        Some(())
    }

    fn add_tags(&mut self, body: &[u8]) -> Option<()> {
        let mut rest = body.get(10..)?;
        for _ in 0..word(body, 0)? {
            let name;
            let fields = rest;
            (name, rest) = rest.get(19..)?.split_at_checked(word(fields, 17)?)?;
            let direction = fields[4];
            self.tags.push(Tag {
                name: String::from_utf8_lossy(name).into(),
                frames: [word(fields, 0)?, word(fields, 2)?],
                is_reversed: direction % 2 == 1,
                is_ping_pong: direction >= 2,
                passes: word(fields, 5)?,
            });
        }
        Some(())
    }
}

impl Layer<'_> {
    fn ungrouped(&self) -> Vec<u8> {
        let mut body = self.body.to_vec();
        body[0] = body[0] & !VISIBLE | u8::from(self.is_shown);
        body[4..6].fill(0);
        body
    }
}

fn has_flipped_tiles(cel: &[u8]) -> Option<bool> {
    if word(cel, 7)? != TILEMAP_CEL {
        return Some(false);
    }
    let flips = dword(cel, 26)? | dword(cel, 30)? | dword(cel, 34)?;
    let mut tiles = Vec::new();
    let packed = flate2::read::ZlibDecoder::new(cel.get(48..)?);
    packed
        .take(MOST_PIXELS as u64)
        .read_to_end(&mut tiles)
        .ok()?;
    Some(
        tiles
            .chunks(4)
            .any(|tile| dword(tile, 0).is_some_and(|tile| tile & flips != 0)),
    )
}

fn write_frame(file: &mut Vec<u8>, chunks: &[(usize, Vec<u8>)]) {
    let bodies: usize = chunks
        .iter()
        .map(|(_, body)| CHUNK_HEADER + body.len())
        .sum();
    file.extend(((FRAME_HEADER + bodies) as u32).to_le_bytes());
    // The frame's magic number. Then its old count of chunks, its time and a gap, all unused.
    file.extend([0xfa, 0xf1, 0, 0, 0, 0, 0, 0]);
    file.extend((chunks.len() as u32).to_le_bytes());
    for (kind, body) in chunks {
        file.extend(((CHUNK_HEADER + body.len()) as u32).to_le_bytes());
        file.extend((*kind as u16).to_le_bytes());
        file.extend(body);
    }
}

fn word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

fn dword(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}
