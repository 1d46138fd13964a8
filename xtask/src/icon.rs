//! `assets/icon.png` at any size and in each system's wrapping, read and scaled by the build script's own code.

#![allow(dead_code, reason = "the build script uses the rest")]

#[path = "../../codegen/files.rs"]
mod files;
#[path = "../../codegen/image.rs"]
mod image;

use std::path::Path;

type Result<T> = std::result::Result<T, String>;

pub fn png(side: usize) -> anyhow::Result<Vec<u8>> {
    let icon = image::Image::read(Path::new("."), "assets/icon.png").map_err(anyhow::Error::msg)?;
    Ok(icon.scaled(side).to_png())
}

/// A macOS icon file: chunks of a tag, a length and the contents, inside one more such chunk.
pub fn icns() -> anyhow::Result<Vec<u8>> {
    let chunk = |tag: &[u8], contents: &[u8]| {
        [tag, &(contents.len() as u32 + 8).to_be_bytes(), contents].concat()
    };
    let mut pictures = Vec::new();
    for (tag, side) in [
        (b"ic11", 32),
        (b"ic12", 64),
        (b"ic07", 128),
        (b"ic08", 256),
        (b"ic09", 512),
    ] {
        pictures.extend(chunk(tag, &png(side)?));
    }
    Ok(chunk(b"icns", &pictures))
}

/// A `.res` file for Microsoft's linker: an empty resource, a picture of each size, then a list of them.
pub fn windows_resources() -> anyhow::Result<Vec<u8>> {
    const PICTURE: u16 = 3;
    const LIST: u16 = 14;
    const SIDES: [usize; 5] = [16, 32, 48, 64, 256];
    let words = |words: &[u16]| {
        words
            .iter()
            .flat_map(|word| word.to_le_bytes())
            .collect::<Vec<_>>()
    };
    let length = |contents: &[u8]| (contents.len() as u32).to_le_bytes().to_vec();
    let resource = |kind: u16, id: u16, contents: &[u8]| {
        let header = [
            length(contents),
            words(&[32, 0, 0xffff, kind, 0xffff, id]),
            vec![0; 16],
        ]
        .concat();
        [
            &header,
            contents,
            &vec![0; contents.len().wrapping_neg() % 4],
        ]
        .concat()
    };
    let (mut file, mut list) = (resource(0, 0, &[]), words(&[0, 1, SIDES.len() as u16]));
    for (id, side) in (1..).zip(SIDES) {
        let picture = png(side)?;
        file.extend(resource(PICTURE, id, &picture));
        // A side of 256 is written as 0. Then come one plane and 32 bits a pixel.
        list.extend(
            [
                vec![side as u8, side as u8, 0, 0],
                words(&[1, 32]),
                length(&picture),
                words(&[id]),
            ]
            .concat(),
        );
    }
    Ok([file, resource(LIST, 1, &list)].concat())
}
