//! The game's name, size, kind of art and icon, from `Cargo.toml` and `assets/icon.png`.

use super::document::{self, Document, Value};
use super::report::Report;
use super::{Result, files};
use base_image::Image;
use std::path::Path;

const ICON: &str = "assets/icon.png";

pub struct Meta {
    pub title: String,
    pub is_smooth: bool,
    /// Game pixels to a unit of the menus.
    pub ui_scale: f32,
    pub code: String,
}

pub fn read(root: &Path, report: &mut Report) -> Result<Meta> {
    let manifest = document::read(root, "Cargo.toml")?;
    let title = text(&manifest, "package.metadata.game.title")?;
    let name = text(&manifest, "package.name")?;
    let id = text(&manifest, "package.metadata.game.id")?;
    let (width, height) = screen(&manifest)?;
    let is_smooth = choice(&manifest, "art", ["pixel", "smooth"])? == "smooth";
    let expands = choice(&manifest, "fit", ["bars", "expand"])? == "expand";
    let sound_buffer_ms = sound_buffer_ms(&manifest)?;
    let ui_scale = ui_scale(width, height, is_smooth);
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
/// True if `art` is `smooth`, and false for pixel art.
pub const SMOOTH: bool = {is_smooth};
/// True if `fit` is `expand`, and false for bars.
pub const EXPANDS: bool = {expands};
/// Game pixels to a unit of the menus, which are laid out as if the screen were 320 by 180.
pub const UI_SCALE: f32 = {ui_scale:?};
/// How much sound the device asks for at a time, on a desktop.
pub const SOUND_BUFFER_MS: u32 = {sound_buffer_ms};
"
    );

    let icon = icon(root, &mut report.warnings);
    let icon = report.require(icon).unwrap_or(Image::blank(1, 1));
    for side in [16, 32, 64] {
        let rgba = icon.scaled(side).rgba;
        let length = rgba.len();
        let bytes = rgba.escape_ascii();
        code += &format!("/// The icon as RGBA, {side} pixels square.\n");
        code += &format!("pub const ICON_{side}: &[u8; {length}] = b\"{bytes}\";\n");
    }
    Ok(Meta {
        title: title.into(),
        is_smooth,
        ui_scale,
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

fn sound_buffer_ms(manifest: &Document) -> Result<u32> {
    let key = "package.metadata.game.sound-buffer-ms";
    match manifest.get(key) {
        None => Ok(10),
        Some(&Value::Whole(milliseconds @ 1..=500)) => Ok(milliseconds),
        Some(_) => Err(format!(
            "Cargo.toml: {key} is not a whole number from 1 to 500; write it like 20"
        )),
    }
}

/// The first of `options` if the key is left out.
fn choice<'a>(manifest: &Document, name: &str, options: [&'a str; 2]) -> Result<&'a str> {
    let key = format!("package.metadata.game.{name}");
    let chosen = match manifest.get(&key) {
        None => Some(options[0]),
        Some(Value::Text(word)) => options
            .into_iter()
            .find(|option| option.eq_ignore_ascii_case(word)),
        Some(_) => None,
    };
    let [first, second] = options;
    chosen.ok_or_else(|| {
        format!("Cargo.toml: {key} is not one that is known; write {first:?} or {second:?}")
    })
}

/// Pixel art takes whole numbers, to keep its pixels even.
fn ui_scale(width: u32, height: u32, is_smooth: bool) -> f32 {
    let long = width.max(height) as f32;
    let short = width.min(height) as f32;
    let scale = (long / 320.0).min(short / 180.0);
    if is_smooth {
        scale
    } else {
        scale.floor().max(1.0)
    }
}

fn icon(root: &Path, warnings: &mut Vec<String>) -> Result<Image> {
    if !root.join(ICON).exists() {
        warnings.push(format!(
            "{ICON}: missing, so the icon is blank; add a square PNG"
        ));
        return Ok(Image::blank(1, 1));
    }
    let icon = Image::from_png(ICON, &files::read(root, ICON)?)?;
    let Image { width, height, .. } = icon;
    if width != height {
        return Err(format!("{ICON}: {width}x{height} px; make it square"));
    }
    Ok(icon)
}
