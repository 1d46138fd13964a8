//! Atlases with XML beside them.

use crate::package::Package;
use crate::sheets::{drawn, levels};
use crate::sprites::pictures;

const XML: &str = include_str!("files/sheet.xml");
const SHEET: &[u8] = include_bytes!("files/sheet.png");

fn atlas(body: &str) -> Package {
    let xml = format!("<TextureAtlas imagePath='sheet.png'>{body}</TextureAtlas>");
    let package = Package::with("sprites/cave/pack.xml", xml);
    package.add("sprites/cave/sheet.png", drawn("417 52. 63."));
    package
}

fn pivots(package: &Package) -> Vec<String> {
    package.run(r#"for sprite in Sprite::ALL { println!("{:?}", sprite.pivot()) }"#)
}

#[test]
fn each_frame_has_the_key_that_its_file_would() {
    let package = Package::with("sprites/sheet.xml", XML);
    assert_eq!(package.add("sprites/sheet.png", SHEET).build(), [""; 0]);
    assert_eq!(
        package.run(r#"println!("{:?}", Sprite::ALL)"#),
        ["[Brick, Ramp]"]
    );
    assert_eq!(
        pictures(&package, "[Sprite::Brick]"),
        [[200, 60, 60, 255].repeat(64)]
    );

    let clean = package.output();
    package.add(
        "sprites/sheet.xml",
        format!("\u{feff}{}", XML.replace('\n', "\r\n")),
    );
    assert!(package.output() == clean);
}

#[test]
fn the_picture_with_its_own_name_outranks_a_stale_link_but_a_preview_does_not() {
    let package = Package::with("sprites/tiles.xml", XML);
    assert_eq!(package.add("sprites/Tiles.png", SHEET).build(), [""; 0]);
    assert_eq!(pictures(&package, "Sprite::ALL").len(), 2);

    package
        .remove("sprites/Tiles.png")
        .add("sprites/sheet.png", SHEET)
        .add("sprites/tiles.gif", include_bytes!("files/lamp.gif"));
    assert_eq!(
        package.run(r#"println!("{:?}", Sprite::ALL)"#),
        ["[Brick, Ramp, Tiles0, Tiles1]"]
    );
}

#[test]
fn starlings_frames_are_stood_up_and_untrimmed() {
    let package = atlas(
        r#"<SubTexture name="bat0000" x="0" y="0" width="2" height="3" rotated="true" pivotX="1.5" pivotY="2"/>
        <SubTexture name="bat0001" x="2" y="0" width="1" height="1" frameX="-1" frameY="-1" frameWidth="3" frameHeight="2"/>
        <SubTexture name="gone" x="0" y="0" width="0" height="0" frameWidth="2" frameHeight="1"/>"#,
    );
    assert_eq!(
        pictures(&package, "Anim::CaveBat.frames()"),
        ["123 456", "... .7."].map(levels)
    );
    assert_eq!(pictures(&package, "[Sprite::CaveGone]"), [levels("..")]);
    assert_eq!(
        pivots(&package),
        ["Some([0.5, 1.0])", "Some([0.5, 1.0])", "None"]
    );
}

#[test]
fn texture_packers_generic_frames_are_too() {
    let package = atlas(
        r#"<sprite n="bat_0.png" x="0" y="0" w="2" h="3" r="y"/>
        <sprite n="bat_1.png" x="2" y="0" w="1" h="1" oX="1" oY="1" oW="3" oH="2" pX="0.25" pY="1"/>"#,
    );
    assert_eq!(
        pictures(&package, "Anim::CaveBat.frames()"),
        ["123 456", "... .7."].map(levels)
    );
    assert_eq!(pivots(&package), ["None", "Some([0.25, 1.0])"]);
}

#[test]
fn what_is_wrong_with_an_atlas_is_named() {
    let one = "<sprite n='a' x='0' y='0' w='1' h='1'/>";
    for (body, words) in [
        (String::new(), "no frames"),
        (one.replace("x='0'", "x='3'"), "export both again"),
        (one.replace("x='0'", "x='-1'"), "line 1 has no usable x"),
        (one.replace("x='0'", "x='0' pX='NaN'"), "no usable pX"),
        (one.replace("x='0'", "x='0' oW='99999'"), "4096"),
        (
            one.replace("x='0'", "x='0' oW='4096' oH='4096'").repeat(5),
            "64 megapixels",
        ),
        (one.repeat(8193), "8192 frames"),
        (one.replace("/>", "><vertices/></sprite>"), "Polygon"),
        ("<a>".repeat(99_999), "nested too deeply"),
        (
            "<a b='/>'><!-- </a> -->".repeat(99_999),
            "nested too deeply",
        ),
    ] {
        atlas(&body).warns("assets/sprites/cave/pack.xml: ", &[words]);
    }
}

#[test]
fn a_file_that_describes_no_sheet_is_sent_where_it_belongs() {
    for (name, text, home) in [
        ("a.xml", "<enemies/>", "assets/data"),
        ("a.xml", "not that", "assets/data"),
        ("a.xml", "<font/>", "assets/fonts"),
        ("a.toml", "speed = 3", "assets/data"),
    ] {
        Package::with(&format!("sprites/{name}"), text)
            .warns(&format!("assets/sprites/{name}: "), &[home]);
    }
}
