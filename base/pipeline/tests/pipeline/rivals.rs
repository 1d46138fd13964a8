//! Files that want one key, or more room than a game has, as those of a downloaded pack do.

use crate::animations::{dots, gif};
use crate::aseprite::four_frames;
use crate::package::Package;
use crate::sheets::{drawn, levels};
use crate::sprites::pictures;
use rig::media::png;

/// Each of `names` is the picture's one pixel.
fn add_atlas(package: &Package, file: &str, pixel: &str, names: &[&str]) {
    let frame = |name| format!("<SubTexture name='{name}.png' x='0' y='0' width='1' height='1'/>");
    let frames = String::from_iter(names.iter().map(frame));
    let xml = format!("<TextureAtlas imagePath='sheet.png'>{frames}</TextureAtlas>");
    package
        .add(&format!("{file}.xml"), xml)
        .add(&format!("{file}.png"), drawn(pixel));
}

#[test]
fn a_picture_keeps_its_key_and_an_atlas_keeps_its_other_frames() {
    let package = Package::with("sprites/tile_1_10.png", drawn("1"));
    package.add("sprites/rock.png", drawn("2"));
    add_atlas(
        &package,
        "sprites/all",
        "3",
        &["tile_1_10", "rock", "tree", "tree"],
    );
    package.warns("assets/sprites/all.xml: ", &["tile_1_10.png", "2 more"]);
    assert_eq!(
        pictures(&package, "[Sprite::Tile110, Sprite::Rock, Sprite::Tree]"),
        ["1", "2", "3"].map(levels)
    );
}

#[test]
fn a_pack_with_its_art_in_several_forms_builds() {
    let package = Package::with("pack/Preview.gif", gif([1, 1], None, &dots(2)));
    for folder in ["Default", "Double"] {
        package.add(&format!("pack/PNG/{folder}/rock.png"), drawn("1"));
    }
    add_atlas(&package, "pack/Sheet/default", "2", &["rock", "tree"]);
    add_atlas(&package, "pack/Sheet/double", "3", &["rock", "tree"]);
    package.warns(
        "assets/pack/Sheet/double.xml: ",
        &["default.xml", "folder of its own"],
    );
    assert_eq!(
        pictures(
            &package,
            "[Sprite::PackPngDoubleRock, Sprite::PackSheetTree]"
        ),
        ["1", "2"].map(levels)
    );
}

#[test]
fn a_png_outranks_its_copy_of_another_kind() {
    let package = Package::with("sprites/a.png", drawn("7"));
    package.add("sprites/a.gif", gif([1, 1], None, &dots(1)));
    package.warns("assets/sprites/a.gif: ", &["a.png"]);
    assert_eq!(pictures(&package, "Sprite::ALL"), [levels("7")]);
}

#[test]
fn a_preview_gives_way_to_the_frames_that_it_shows() {
    let series = Package::with("sprites/run_01.png", drawn("1"));
    series.add("sprites/run_02.png", drawn("2"));
    for package in [series, Package::with("sprites/run.ase", four_frames(&[]))] {
        let without = package.output();
        package.add("sprites/run.gif", gif([1, 1], None, &dots(2)));
        package.warns("assets/sprites/run.gif: ", &["already stands for"]);
        assert!(package.output() == without);
    }
}

#[test]
fn a_broken_picture_leaves_the_stock_one_and_has_one_warning() {
    let package = Package::with("../base/assets/sprites/ui/lock.png", drawn("1"));
    package.add("sprites/ui/lock.png", "not that");
    package.warns("assets/sprites/ui/lock.png: ", &["PNG"]);
    assert_eq!(pictures(&package, "[Sprite::UiLock]"), [levels("1")]);
    Package::with("sprites/a@8x8.png", "not that").warns("assets/sprites/a@8x8.png: ", &["PNG"]);
}

#[test]
fn a_large_picture_too_many_is_left_out() {
    let package = Package::new();
    let strip = png((4096, 1), 0, 1, &[], &[0; 512]);
    for number in 0..241 {
        package.add(&format!("sprites/s{number:03}.png"), &strip);
    }
    package.warns("assets/sprites/s240.png: ", &["240"]);
}
