//! Draws one frame. asefile blends the layers. It refuses some files and misdraws others, so it
//! is handed a plain file of that one frame, with only the layers that are to be drawn.

use super::super::super::{Result, panics};
use super::bytes::{dword, word};
use super::chunks::{self, Cel, Document, Frame};
use asefile::AsepriteFile;
use base_image::Image;
use std::collections::BTreeSet;
use std::io::Read;

const TILEMAP_CEL: usize = 3;

/// A kind and a body.
type Chunk = (usize, Vec<u8>);

/// `layers` are places in the document's.
pub fn flatten(
    path: &str,
    document: &Document,
    frame: &Frame,
    layers: &BTreeSet<usize>,
) -> Result<Image> {
    let mut cels = Vec::new();
    for (&layer, cel) in &frame.cels {
        if layers.contains(&layer) {
            cels.push((layer, cel));
        }
    }
    // A cel's z-index moves its layer for that frame.
    cels.sort_by_key(|(layer, cel)| (*layer as isize + cel.z_index(), cel.z_index()));
    if cels
        .iter()
        .any(|(_, cel)| has_flipped_tiles(cel.source) == Some(true))
    {
        return Err(format!(
            "{path}: a tilemap has flipped tiles; convert it to an ordinary layer"
        ));
    }

    let file = plain_file(document, &plain_chunks(document, frame, &cels));
    panics::catch(path, || {
        let file =
            AsepriteFile::read(file.as_slice()).map_err(|error| super::broken(path, error))?;
        let [width, height] = document.size;
        Ok(Image {
            width,
            height,
            rgba: file.frame(0).image().into_raw(),
        })
    })
}

/// `cels` are from the bottom up, each with the place of its layer.
fn plain_chunks(document: &Document, frame: &Frame, cels: &[(usize, &Cel)]) -> Vec<Chunk> {
    let mut plain = vec![(chunks::PALETTE, frame.palette.chunk())];
    if cels.iter().any(|(_, cel)| is_tilemap(cel.source)) {
        for tileset in &document.tilesets {
            plain.push((chunks::TILESET, tileset.to_vec()));
        }
    }
    for &(layer, _) in cels {
        let mut body = document.layers[layer].body.to_vec();
        body[0] |= chunks::VISIBLE;
        // It is in no group.
        body[4..6].fill(0);
        plain.push((chunks::LAYER, body));
    }
    for (place, (_, cel)) in cels.iter().enumerate() {
        let layer = (place as u16).to_le_bytes();
        let position_and_opacity = &cel.header[2..7];
        let body = [&layer, position_and_opacity, &cel.source[7..]].concat();
        plain.push((chunks::CEL, body));
    }
    plain
}

fn plain_file(document: &Document, chunks: &[Chunk]) -> Vec<u8> {
    let mut file = document.header.to_vec();
    // It has one frame, of square pixels.
    file[6..8].copy_from_slice(&[1, 0]);
    file[34..36].fill(1);

    let length = |body: &[u8]| chunks::CHUNK_HEADER + body.len();
    let bodies: usize = chunks.iter().map(|(_, body)| length(body)).sum();
    file.extend(((chunks::FRAME_HEADER + bodies) as u32).to_le_bytes());
    // The frame's magic number. Then its old count of chunks, its time and a gap, all unused.
    file.extend([0xfa, 0xf1, 0, 0, 0, 0, 0, 0]);
    file.extend((chunks.len() as u32).to_le_bytes());
    for (kind, body) in chunks {
        file.extend((length(body) as u32).to_le_bytes());
        file.extend((*kind as u16).to_le_bytes());
        file.extend(body);
    }
    file
}

fn is_tilemap(cel: &[u8]) -> bool {
    word(cel, 7) == Some(TILEMAP_CEL)
}

fn has_flipped_tiles(cel: &[u8]) -> Option<bool> {
    if !is_tilemap(cel) {
        return Some(false);
    }
    let flips = dword(cel, 26)? | dword(cel, 30)? | dword(cel, 34)?;
    let mut tiles = Vec::new();
    let packed = flate2::read::ZlibDecoder::new(cel.get(48..)?);
    packed
        .take(chunks::MOST_PIXELS as u64)
        .read_to_end(&mut tiles)
        .ok()?;
    Some(
        tiles
            .chunks(4)
            .any(|tile| dword(tile, 0).is_some_and(|tile| tile & flips != 0)),
    )
}
