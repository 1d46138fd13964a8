//! Sheets on a grid, and sheets with JSON beside them.

use crate::package::Package;
use crate::sprites::pictures;
use rig::media::rgba;

/// A picture from rows of digits. Each is a red level, and a dot is clear.
pub fn drawn(rows: &str) -> Vec<u8> {
    let width = rows.split(' ').next().unwrap().len();
    rgba(width as u32, rows.split(' ').count() as u32, &levels(rows))
}

pub fn levels(rows: &str) -> Vec<u8> {
    let pixel = |digit: char| {
        digit
            .to_digit(10)
            .map_or([0; 4], |red| [red as u8, 0, 0, 255])
    };
    rows.replace(' ', "").chars().flat_map(pixel).collect()
}

const SPACED: &str = "9999999 9129349 9999999 9569..9 9999999";

#[test]
fn a_grid_in_the_name_adds_cells_beside_the_whole_picture() {
    let package = Package::with("sprites/tiles@2x1m1s1.png", drawn(SPACED));
    assert_eq!(
        pictures(&package, "Anim::Tiles.frames()"),
        ["12", "34", "56"].map(levels)
    );
    assert_eq!(
        pictures(&package, "[Sprite::Tiles2x1m1s1]"),
        [levels(SPACED)]
    );
}

#[test]
fn a_grid_beside_the_picture_may_name_animations() {
    let package = Package::with("sprites/Hero.PNG", drawn(SPACED));
    let grid =
        "\u{feff}grid = [2, 1]\r\nmargin = 1\r\nspacing = 1\r\nframe-ms = 50\r\nanims.run = [1, 2]";
    package.add("sprites/hero.toml", grid);
    let lines = package.run(r#"println!("{:?} {}", Sprite::ALL, Anim::HeroRun.seconds())"#);
    assert_eq!(lines, ["[Hero0, Hero1, Hero2] 0.1"]);
    assert_eq!(
        pictures(&package, "Anim::HeroRun.frames()"),
        ["34", "56"].map(levels)
    );
}

#[test]
fn a_grid_that_does_not_fit_is_named() {
    Package::with("sprites/a@4x1.png", drawn(SPACED))
        .warns("assets/sprites/a@4x1.png: 7x5", &["4x1"]);
    for (line, culprit, words) in [
        ("grid = [4, 1]", "a.toml: 7x5", "correct the grid"),
        ("grid = 16", "a.toml: grid", "grid = [16, 16]"),
        ("margin = 1", "a.toml: ", "grid = [16, 16]"),
        (
            "grid = [1, 1]\nanims.run = [0, 99]",
            "a.toml: \"run\"",
            "the last is 34",
        ),
    ] {
        let package = Package::with("sprites/a.png", drawn(SPACED));
        package
            .add("sprites/a.toml", line)
            .warns(&format!("assets/sprites/{culprit}"), &[words]);
    }
}

#[test]
fn aseprites_json_keeps_its_order_times_tags_and_slices() {
    let frame = |name, x| {
        format!(r#""{name}": {{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": 70}}"#)
    };
    let json = format!(
        r#"{{"frames": {{{}, {}, {}}}, "meta": {{"image": "C:/old/name.png",
        "frameTags": [{{"name": "run", "from": 0, "to": 1, "direction": "reverse"}}],
        "slices": [{{"name": "box", "keys": [{{"frame": 0, "bounds": {{"x": 0, "y": 0, "w": 1, "h": 1}}}}]}}]}}}}"#,
        frame("hero 10", 1),
        frame("hero 11", 2),
        frame("hero 9", 0)
    );
    let package = Package::with("sprites/hero.png", drawn("123"));
    package.add("sprites/hero.json", json);
    assert_eq!(
        pictures(&package, "Anim::HeroRun.frames()"),
        ["2", "1"].map(levels)
    );
    let lines =
        package.run(r#"println!("{:?} {:?} {}", Sprite::ALL, Slice::ALL, Anim::Hero.seconds())"#);
    assert_eq!(lines, ["[Hero0, Hero1, Hero2] [HeroBox] 0.21"]);
}

#[test]
fn texture_packers_frames_are_stood_up_and_untrimmed() {
    let json = r#"{"frames": [
        {"filename": "bat_0.png", "frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": true},
        {"filename": "bat_1.png", "frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "pivot": {"x": 0.25, "y": 1},
         "spriteSourceSize": {"x": 1, "y": 1, "w": 1, "h": 1}, "sourceSize": {"w": 3, "h": 2}}
    ], "meta": {"image": "sheet.png"}}"#;
    let package = Package::with("sprites/cave/sheet.png", drawn("417 52. 63."));
    package.add("sprites/cave/pack.json", json);
    assert_eq!(
        pictures(&package, "Anim::CaveBat.frames()"),
        ["123 456", "... .7."].map(levels)
    );
    let lines = package.run(r#"println!("{:?} {:?}", Sprite::ALL, Sprite::CaveBat1.pivot())"#);
    assert_eq!(lines, ["[CaveBat0, CaveBat1] Some([0.25, 1.0])"]);

    package.add("sprites/cave/sheet.png", drawn("41"));
    package.warns(
        "assets/sprites/cave/pack.json: ",
        &["bat_0.png", "export both again"],
    );
    package.remove("sprites/cave/sheet.png");
    package.warns(
        "assets/sprites/cave/pack.json: needs assets/sprites/cave/sheet.png",
        &[],
    );
}

#[test]
fn other_json_is_sent_to_data() {
    Package::with("sprites/stats.json", "[1]")
        .warns("assets/sprites/stats.json: ", &["assets/data"]);
}

#[test]
fn numbered_sheets_of_one_frame_are_an_animation() {
    let package = Package::new();
    for name in ["run_1", "run_2"] {
        package.add(&format!("sprites/{name}.png"), rig::media::dot());
        package.add(&format!("sprites/{name}.toml"), "grid = [1, 1]");
    }
    let lines = package.run(r#"println!("{:?}", Anim::Run.frames())"#);
    assert_eq!(lines, ["[Run1, Run2]"]);
}
