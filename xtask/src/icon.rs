//! `assets/icon.png` at any size and in each system's wrapping, read and scaled by the
//! build script's own code.

use crate::tools;
use base_image::{Image, Packing};
use icns::{IconElement, IconFamily, IconType};

const ICON: &str = "assets/icon.png";

pub fn png(side: usize) -> anyhow::Result<Vec<u8>> {
    let icon = Image::from_png(ICON, &tools::read_bytes(ICON)?).map_err(anyhow::Error::msg)?;
    Ok(icon.scaled(side).to_png(Packing::Flat))
}

/// A Windows icon file.
pub fn ico() -> anyhow::Result<Vec<u8>> {
    let mut sizes = ico::IconDir::new(ico::ResourceType::Icon);
    for side in [16, 32, 48, 64, 256] {
        let picture = ico::IconImage::read_png(&png(side)?[..])?;
        sizes.add_entry(ico::IconDirEntry::encode_as_png(&picture)?);
    }
    let mut file = Vec::new();
    sizes.write(&mut file)?;
    Ok(file)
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
