//! `assets/icon.png` at any size and in each system's wrapping, read and scaled by the
//! build script's own code.

#![allow(dead_code, reason = "the build script uses the rest")]

#[path = "../../codegen/files.rs"]
mod files;
#[path = "../../codegen/image.rs"]
mod image;

use icns::{IconElement, IconFamily, IconType};
use std::path::Path;

type Result<T> = std::result::Result<T, String>;

pub fn png(side: usize) -> anyhow::Result<Vec<u8>> {
    let icon = image::Image::read(Path::new("."), "assets/icon.png").map_err(anyhow::Error::msg)?;
    Ok(icon.scaled(side).to_png(image::Packing::Flat))
}

/// A macOS icon file.
pub fn icns() -> anyhow::Result<Vec<u8>> {
    let mut family = IconFamily::new();
    for kind in [
        IconType::RGBA32_16x16_2x,
        IconType::RGBA32_32x32_2x,
        IconType::RGBA32_128x128,
        IconType::RGBA32_256x256,
        IconType::RGBA32_512x512,
    ] {
        let picture = png(kind.pixel_width() as usize)?;
        family
            .elements
            .push(IconElement::new(kind.ostype(), picture));
    }
    let mut file = Vec::new();
    family.write(&mut file)?;
    Ok(file)
}

/// A `.res` file for Microsoft's linker:
/// an empty resource, a picture of each size, then a list of them.
/// The crates for Windows resources run `rc.exe` or `windres`, which a user may not have.
pub fn windows_resources() -> anyhow::Result<Vec<u8>> {
    const RT_ICON: u16 = 3;
    const RT_GROUP_ICON: u16 = 14;
    const SIDES: [usize; 5] = [16, 32, 48, 64, 256];

    let mut file = resource(0, 0, &[]);
    let mut list = Vec::new();
    list.extend(0_u16.to_le_bytes()); // Reserved.
    list.extend(1_u16.to_le_bytes()); // Icons, and not cursors.
    list.extend((SIDES.len() as u16).to_le_bytes());
    for (id, side) in (1..).zip(SIDES) {
        let picture = png(side)?;
        file.extend(resource(RT_ICON, id, &picture));
        list.extend(list_entry(id, side, &picture));
    }
    file.extend(resource(RT_GROUP_ICON, 1, &list));
    Ok(file)
}

/// Windows' `RESOURCEHEADER`, then the contents, padded to four bytes.
fn resource(kind: u16, id: u16, contents: &[u8]) -> Vec<u8> {
    const HEADER_LENGTH: u32 = 32;
    /// Says that a number follows, and not a name.
    const NUMBERED: u16 = 0xffff;

    let mut bytes = Vec::new();
    bytes.extend((contents.len() as u32).to_le_bytes());
    bytes.extend(HEADER_LENGTH.to_le_bytes());
    for word in [NUMBERED, kind, NUMBERED, id] {
        bytes.extend(word.to_le_bytes());
    }
    // The versions, flags and language are all zero.
    bytes.resize(HEADER_LENGTH as usize, 0);
    bytes.extend(contents);
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

/// Windows' `GRPICONDIRENTRY`.
fn list_entry(id: u16, side: usize, picture: &[u8]) -> Vec<u8> {
    const PLANES: u16 = 1;
    const BITS_PER_PIXEL: u16 = 32;

    // A side of 256 is written as 0.
    let side = u8::try_from(side).unwrap_or(0);
    // There is no palette, and the fourth byte is reserved.
    let mut bytes = vec![side, side, 0, 0];
    bytes.extend(PLANES.to_le_bytes());
    bytes.extend(BITS_PER_PIXEL.to_le_bytes());
    bytes.extend((picture.len() as u32).to_le_bytes());
    bytes.extend(id.to_le_bytes());
    bytes
}
