//! The game's name, size and icon, from `Cargo.toml` and `assets/icon.png`.

use super::Result;
use super::document::{self, Value};
use super::image::Image;
use std::path::Path;

const ICON: &str = "assets/icon.png";

pub struct Meta {
    pub title: String,
    pub code: String,
}

pub fn read(root: &Path, warnings: &mut Vec<String>) -> Result<Meta> {
    let manifest = document::read(root, "Cargo.toml")?;
    let text = |key: &str| match manifest.get(key) {
        Some(Value::Text(text)) if !text.trim().is_empty() => Ok(text),
        _ => Err(format!(
            "Cargo.toml: {key} is missing or blank; set it to some text in quotes"
        )),
    };
    let title = text("package.metadata.game.title")?;
    let mut code = String::new();
    for (constant, value) in [
        ("NAME", text("package.name")?),
        ("TITLE", title),
        ("APP_ID", text("package.metadata.game.id")?),
        ("VERSION", text("package.version")?),
    ] {
        code += &format!("pub const {constant}: &str = {value:?};\n");
    }

    let screen = match manifest.get("package.metadata.game.screen") {
        Some(Value::List(screen)) => screen.as_slice(),
        _ => &[],
    };
    let [
        Value::Whole(width @ 1..=4096),
        Value::Whole(height @ 1..=4096),
    ] = screen
    else {
        return Err(
            "Cargo.toml: package.metadata.game.screen is not two whole numbers \
                    from 1 to 4096; write it like [320, 180]"
                .into(),
        );
    };
    code += &format!("pub const SCREEN_WIDTH: u32 = {width};\n");
    code += &format!("pub const SCREEN_HEIGHT: u32 = {height};\n");

    let icon = if root.join(ICON).exists() {
        Image::read(root, ICON)?
    } else {
        warnings.push(format!(
            "{ICON}: missing, so the icon is blank; add a square PNG"
        ));
        Image::blank(1, 1)
    };
    if icon.width != icon.height {
        return Err(format!(
            "{ICON}: {}x{} px; make it square",
            icon.width, icon.height
        ));
    }
    for side in [16, 32, 64] {
        let rgba = icon.scaled(side).rgba;
        let (length, bytes) = (rgba.len(), rgba.escape_ascii());
        code += &format!("pub const ICON_{side}: &[u8; {length}] = b\"{bytes}\";\n");
    }
    Ok(Meta {
        title: title.clone(),
        code,
    })
}
