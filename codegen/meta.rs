//! The game's name, size and icon, from `Cargo.toml` and `assets/icon.png`.

use super::Result;
use super::document::{self, Document, Value};
use super::image::Image;
use std::path::Path;

const ICON: &str = "assets/icon.png";

pub struct Meta {
    pub title: String,
    pub code: String,
}

pub fn read(root: &Path, warnings: &mut Vec<String>) -> Result<Meta> {
    let manifest = document::read(root, "Cargo.toml")?;
    let title = text(&manifest, "package.metadata.game.title")?;
    let name = text(&manifest, "package.name")?;
    let id = text(&manifest, "package.metadata.game.id")?;
    let (width, height) = screen(&manifest)?;
    // The version comes from Cargo, which knows it even if it is the workspace's.
    let mut code = format!(
        "/// The package's name.
pub const NAME: &str = {name:?};
/// The game's name, as players see it.
pub const TITLE: &str = {title:?};
/// What saves are filed under, and Android's id for the app.
pub const APP_ID: &str = {id:?};
/// The package's version.
pub const VERSION: &str = env!(\"CARGO_PKG_VERSION\");
/// The picture's width in game pixels.
pub const SCREEN_WIDTH: u32 = {width};
/// The picture's height in game pixels.
pub const SCREEN_HEIGHT: u32 = {height};
"
    );

    let icon = icon(root, warnings)?;
    for side in [16, 32, 64] {
        let rgba = icon.scaled(side).rgba;
        let length = rgba.len();
        let bytes = rgba.escape_ascii();
        code += &format!("/// The icon as RGBA, {side} pixels square.\n");
        code += &format!("pub const ICON_{side}: &[u8; {length}] = b\"{bytes}\";\n");
    }
    Ok(Meta {
        title: title.into(),
        code,
    })
}

fn text<'a>(manifest: &'a Document, key: &str) -> Result<&'a str> {
    match manifest.get(key) {
        Some(Value::Text(text)) if !text.trim().is_empty() => Ok(text),
        _ => Err(format!(
            "Cargo.toml: {key} is missing or blank; set it to some text in quotes"
        )),
    }
}

fn screen(manifest: &Document) -> Result<(u32, u32)> {
    let key = "package.metadata.game.screen";
    if let Some(Value::List(sides)) = manifest.get(key)
        && let [Value::Whole(width), Value::Whole(height)] = sides[..]
        && (1..=4096).contains(&width)
        && (1..=4096).contains(&height)
    {
        return Ok((width, height));
    }
    Err(format!(
        "Cargo.toml: {key} is not two whole numbers from 1 to 4096; write it like [320, 180]"
    ))
}

fn icon(root: &Path, warnings: &mut Vec<String>) -> Result<Image> {
    if !root.join(ICON).exists() {
        warnings.push(format!(
            "{ICON}: missing, so the icon is blank; add a square PNG"
        ));
        return Ok(Image::blank(1, 1));
    }
    let icon = Image::read(root, ICON)?;
    let Image { width, height, .. } = icon;
    if width != height {
        return Err(format!("{ICON}: {width}x{height} px; make it square"));
    }
    Ok(icon)
}
