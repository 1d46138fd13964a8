//! A tile layer's cells, in any of Tiled's encodings, whole or in chunks.

use super::super::super::Result;
use super::super::model::{Extent, FURTHEST};
use super::super::reader::Reader;
use super::element::Element;
use base64::Engine;
use std::collections::btree_map::{BTreeMap, Entry};
use std::io::Read;

/// Tiled rounds an infinite map's bounds out to this many cells.
const CHUNK: i64 = 16;

pub struct Painted {
    pub extent: Extent,
    /// Two bytes a cell: 0, or a place in `tiles` counting from 1.
    pub numbers: Vec<u8>,
    /// Each different tile, as Tiled numbers it, with its flips in the high bits.
    pub tiles: Vec<u32>,
}

struct Chunk {
    corner: [i64; 2],
    columns: usize,
    tiles: Vec<u32>,
}

/// Numbers the different tiles of a layer.
struct Palette {
    tiles: Vec<u32>,
    known: BTreeMap<u32, u16>,
    /// The latest tile for each lowest byte, with its number. It saves most look-ups.
    recent: [(u32, [u8; 2]); 256],
}

impl Painted {
    pub fn read(reader: &mut Reader, layer: &Element) -> Result<Self> {
        let data = layer.child("data").ok_or_else(|| layer.problem("data"))?;
        let is_blank = data.children.is_empty() && data.content.trim().is_empty();
        if data.child("chunk").is_none() && !is_blank {
            let chunk = Chunk::read(reader, layer, data, data)?;
            let count = [chunk.columns, chunk.tiles.len() / chunk.columns];
            let corner = chunk.corner;
            return Self::of(reader, &[chunk], corner, count);
        }

        let mut chunks = Vec::new();
        for chunk in data.all("chunk") {
            chunks.push(Chunk::read(reader, chunk, data, chunk)?);
        }
        let mut first = [i64::MAX; 2];
        let mut last = [i64::MIN; 2];
        for (place, _) in chunks.iter().flat_map(Chunk::painted) {
            for axis in 0..2 {
                first[axis] = first[axis].min(place[axis].div_euclid(CHUNK));
                last[axis] = last[axis].max(place[axis].div_euclid(CHUNK));
            }
        }
        if first > last {
            return Self::of(reader, &[], [0, 0], [0, 0]);
        }
        let count = [0, 1].map(|axis| ((last[axis] + 1 - first[axis]) * CHUNK) as usize);
        reader.source.admit_cells(count)?;
        Self::of(reader, &chunks, first.map(|chunk| chunk * CHUNK), count)
    }

    fn of(reader: &Reader, chunks: &[Chunk], corner: [i64; 2], count: [usize; 2]) -> Result<Self> {
        let mut numbers = vec![0; count[0] * count[1] * 2];
        let mut palette = Palette::new();
        // This code is not optimised, so plain loops over slices are several times as fast as `painted`.
        let bytes = numbers.as_mut_slice();
        for chunk in chunks {
            let [left, top] = [0, 1].map(|axis| chunk.corner[axis] - corner[axis]);
            for (row, y) in chunk.tiles.chunks(chunk.columns).zip(top..) {
                // Only empty cells can be outside the layer.
                let mut at = (y * count[0] as i64 + left) * 2;
                for &tile in row {
                    if tile != 0 {
                        [bytes[at as usize], bytes[at as usize + 1]] =
                            palette.number(tile, reader)?;
                    }
                    at += 2;
                }
            }
        }
        let first = corner.map(|place| place as i32);
        Ok(Self {
            extent: Extent { first, count },
            numbers,
            tiles: palette.tiles,
        })
    }
}

impl Palette {
    fn new() -> Self {
        Self {
            tiles: Vec::new(),
            known: BTreeMap::new(),
            recent: [(0, [0; 2]); 256],
        }
    }

    fn number(&mut self, tile: u32, reader: &Reader) -> Result<[u8; 2]> {
        let recent = &mut self.recent[tile as u8 as usize];
        if recent.0 != tile {
            if let Entry::Vacant(new) = self.known.entry(tile) {
                self.tiles.push(tile);
                new.insert(reader.source.cell_for(self.tiles.len())?);
            }
            *recent = (tile, self.known[&tile].to_le_bytes());
        }
        Ok(recent.1)
    }
}

impl Chunk {
    /// `sized` has its place and size, `data` its encoding, and `body` its tiles.
    fn read(reader: &mut Reader, sized: &Element, data: &Element, body: &Element) -> Result<Self> {
        let count = [sized.size("width")?, sized.size("height")?];
        reader.source.admit_cells(count)?;
        let expected = count[0] * count[1];
        let tiles = match data.text("encoding") {
            None => body
                .all("tile")
                .map(|tile| tile.whole("gid").ok())
                .collect(),
            Some("csv") => from_csv(&body.content),
            Some("base64") => from_base64(&body.content, data.text("compression"), expected),
            Some(_) => None,
        };
        let tiles = tiles.filter(|tiles: &Vec<_>| tiles.len() == expected);
        let place = |axis| match sized.parsed::<i32>(axis)?.unwrap_or_default() {
            place if (place as f32).abs() <= FURTHEST => Ok(place),
            _ => Err(sized.problem(axis)),
        };
        Ok(Self {
            corner: [place("x")?.into(), place("y")?.into()],
            columns: count[0],
            tiles: tiles.ok_or_else(|| sized.problem("list of tiles"))?,
        })
    }

    fn painted(&self) -> impl Iterator<Item = ([i64; 2], u32)> {
        let cells = self
            .tiles
            .iter()
            .enumerate()
            .filter(|(_, tile)| **tile != 0);
        cells.map(|(at, &tile)| {
            let place = [
                self.corner[0] + (at % self.columns) as i64,
                self.corner[1] + (at / self.columns) as i64,
            ];
            (place, tile)
        })
    }
}

fn from_csv(text: &str) -> Option<Vec<u32>> {
    // It reads a list of numbers several times faster than `split` does unoptimised.
    serde_json::from_str(&format!("[{}]", text.trim_end().trim_end_matches(','))).ok()
}

fn from_base64(text: &str, compression: Option<&str>, expected: usize) -> Option<Vec<u32>> {
    let letters: String = text.split_ascii_whitespace().collect();
    let packed = base64::engine::general_purpose::STANDARD
        .decode(letters)
        .ok()?;
    let packed = packed.as_slice();
    let unpacker: Box<dyn Read> = match compression {
        None | Some("") => Box::new(packed),
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(packed)),
        Some("zstd") => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).ok()?),
        Some(_) => return None,
    };
    let mut bytes = Vec::new();
    // One more than there should be, so that too many shows.
    unpacker
        .take(expected as u64 * 4 + 4)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&tile| u32::from_le_bytes(tile))
            .collect(),
    )
}
