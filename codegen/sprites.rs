//! `Sprite` keys from `assets/sprites`, and `Anim` keys from its numbered files.
//! A file is one sprite: sheets are not cut up.

use super::atlas::Atlas;
use super::image::Image;
use super::keys::{Keys, identifier, lines};
use super::{Result, bleed, stock};
use std::{collections::BTreeMap, path::Path};

/// One of a numbered series. Frames sort by their number.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Frame<'a> {
    number: u64,
    sprite: String,
    /// Its name without the number.
    stem: &'a str,
    path: &'a str,
}

pub fn generate(root: &Path, stock: &str, is_smooth: bool, atlas: &mut Atlas) -> Result<String> {
    let stock = if is_smooth {
        format!("{stock}/smooth")
    } else {
        stock.to_owned()
    };
    let assets = stock::with_own(root, &stock, "sprites", &["png"])?;
    let mut sprites = Keys::new("Sprite");
    let mut series = BTreeMap::<_, Vec<_>>::new();
    for asset in &assets {
        let mut image = Image::read(root, &asset.path)?;
        if is_smooth {
            bleed::into_clear_pixels(&mut image);
        }
        let region = atlas.add(image);
        let sprite = sprites.add(&asset.name, &asset.path, region)?;
        if let Some((stem, number)) = split_number(&asset.name)
            && let Ok(anim) = identifier(stem, &asset.path)
        {
            series.entry(anim).or_default().push(Frame {
                number,
                sprite,
                stem,
                path: &asset.path,
            });
        }
    }

    let mut anims = Keys::new("Anim");
    for mut frames in series.into_values().filter(|frames| frames.len() > 1) {
        frames.sort();
        let list: Vec<_> = frames
            .iter()
            .map(|frame| format!("Sprite::{}", frame.sprite))
            .collect();
        anims.add(frames[0].stem, frames[0].path, list.join(", "))?;
    }

    Ok(format!(
        "{}static SPRITES: &[Region] = &[\n{}];\n{}static ANIMS: &[&[Sprite]] = &[\n{}];\n",
        sprites.declare("A picture in `assets/sprites`."),
        lines(sprites.iter(), |(_, region)| format!("{region},")),
        anims.declare("Sprites whose names differ only in a trailing number."),
        lines(anims.iter(), |(_, frames)| format!("&[{frames}],")),
    ))
}

/// Splits `run_10` or `run (10)` into what comes before the number, and 10.
fn split_number(name: &str) -> Option<(&str, u64)> {
    let name = name.trim_end_matches(')');
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, name[stem.len()..].parse().ok()?))
}
