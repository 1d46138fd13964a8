//! Aseprite's own files.

use crate::aseprite_file::*;
use crate::package::{Package, damaged};
use crate::sheets::levels;
use crate::sprites::{PRINT_ANIMS, pictures};
use rig::media::dot;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREY: [u8; 4] = [128, 128, 128, 255];
const CLEAR: [u8; 4] = [0; 4];

fn flattened(chunks: &[Chunk]) -> Vec<u8> {
    let package = Package::with("sprites/hero.aseprite", file(&[(100, chunks.to_vec())]));
    pictures(&package, "[Sprite::Hero]").remove(0)
}

pub fn four_frames(more: &[Chunk]) -> Vec<u8> {
    let mut frames = [100, 200, 300, 400].map(|ms| (ms, vec![cel(0, 0, 0, RED)]));
    frames[0].1.insert(0, layer(VISIBLE, 0, 0));
    frames[0].1.extend_from_slice(more);
    file(&frames)
}

#[test]
fn only_the_layers_that_the_editor_shows_are_blended() {
    let mut chunks = extras().to_vec();
    chunks.extend([
        layer(VISIBLE, 0, 0),
        layer(VISIBLE, 0, MULTIPLY),
        layer(0, 0, 0),
    ]);
    chunks.extend([
        layer(VISIBLE | REFERENCE, 0, 0),
        group(0, 255),
        layer(VISIBLE, 1, 0),
    ]);
    chunks.extend([cel(0, 0, 0, RED), cel(1, 0, 0, GREY)]);
    chunks.extend([2, 3, 5].map(|hidden| cel(hidden, 1, 0, RED)));
    assert_eq!(flattened(&chunks), [[128, 0, 0, 255], CLEAR].concat());
}

#[test]
fn a_cels_z_index_moves_it_for_its_frame_alone() {
    let layers = vec![layer(VISIBLE, 0, 0); 2];
    let cels = |lift| vec![cel(0, 0, lift, RED), cel(1, 0, 0, GREY)];
    let frames = [(1, [layers, cels(0)].concat()), (1, cels(1)), (1, cels(0))];
    let package = Package::with("sprites/hero.ase", file(&frames));
    let expected = [GREY, RED, GREY].map(|top| [top, CLEAR].concat());
    assert_eq!(pictures(&package, "Anim::Hero.frames()"), expected);
}

#[test]
fn tags_keep_their_direction_times_and_repeats() {
    let tags = tags(&[
        ("run", [0, 1], 0, 0),
        ("back", [1, 3], 1, 0),
        ("sway", [0, 3], 2, 0),
        ("sway back", [0, 2], 3, 0),
        ("die", [2, 3], 0, 1),
        ("nod", [0, 2], 2, 2),
    ]);
    let lines = Package::with("sprites/hero.aseprite", four_frames(&[tags])).run(
        r#"for anim in Anim::ALL { println!("{anim:?} {:?}", anim.frames().iter().map(|&s| s as u8).collect::<Vec<_>>()) }
        println!("{:?}", [-1.0, 0.099, 0.1, 0.299, 0.3].map(|seconds| Anim::HeroRun.at(seconds)));
        println!("{:?} {}", Anim::HeroDie.at(99.0), Anim::HeroDie.seconds());"#,
    );
    assert_eq!(
        lines,
        [
            "Hero [0, 1, 2, 3]",
            "HeroBack [3, 2, 1]",
            "HeroDie [2, 3]",
            "HeroNod [0, 1, 2, 1, 0]",
            "HeroRun [0, 1]",
            "HeroSway [0, 1, 2, 3, 2, 1]",
            "HeroSwayBack [2, 1, 0, 1]",
            "[Hero0, Hero0, Hero1, Hero1, Hero0]",
            "Hero3 0.7",
        ]
    );
}

#[test]
fn a_slice_has_its_area_and_gives_its_frames_their_pivot() {
    let lines = Package::with("sprites/boss2.aseprite", four_frames(&[slice("hit box")])).run(
        r#"for frame in [Sprite::Boss2_0, Sprite::Boss2_3] {
            println!("{:?} {:?} {:?}", Slice::Boss2HitBox.area(frame), Slice::Boss2HitBox.pivot(frame), frame.pivot());
        }"#,
    );
    assert_eq!(lines[0], "None None None");
    assert_eq!(
        lines[1],
        "Some([1.0, 0.0, 1.0, 1.0]) Some([1.0, 1.0]) Some([0.5, 1.0])"
    );
}

#[test]
fn it_gives_way_to_pictures_that_have_its_keys() {
    for picture in ["sprites/hero.png", "sprites/hero_2.png"] {
        let package = Package::with(picture, dot());
        let without = package.output();
        package.add("sprites/hero.aseprite", four_frames(&[]));
        package.warns("assets/sprites/hero.aseprite: ", &[]);
        assert!(package.output() == without);
    }
}

#[test]
fn what_cannot_be_flattened_rightly_is_a_warning() {
    let see_through = file(&[(1, vec![group(VISIBLE, 99), layer(VISIBLE, 1, 0)])]);
    let whole = four_frames(&[]);
    let mut huge = whole.clone();
    huge[8..12].fill(0xff);
    for (bytes, words) in [
        (see_through, "flatten that group"),
        (whole[..whole.len() - 3].to_vec(), "cut short"),
        (huge, "4096"),
    ] {
        Package::with("sprites/a.aseprite", bytes).warns("assets/sprites/a.aseprite: ", &[words]);
    }
}

#[test]
fn a_repeated_tag_or_slice_takes_the_next_free_number() {
    let package = Package::with(
        "sprites/frog.aseprite",
        include_bytes!("files/frog_hopping_twice.aseprite"),
    );
    assert_eq!(package.build(), [""; 0]);
    assert_eq!(
        package.run(PRINT_ANIMS),
        [
            "Frog [Frog0, Frog1, Frog2, Frog3] 0.4",
            "FrogHop [Frog1, Frog2] 0.2",
            "FrogHop2 [Frog3] 0.1",
            "FrogSit [Frog0] 0.1"
        ]
    );

    let names = ["hop", "Hop", "hop 2", "!"];
    let tags = tags(&[0, 1, 2, 3].map(|at| (names[at], [at as u16; 2], 0, 0)));
    let package = Package::with(
        "sprites/a.ase",
        four_frames(&[tags, slice("box"), slice("box")]),
    );
    let lines = package.run(&format!(r#"{PRINT_ANIMS} println!("{{:?}}", Slice::ALL);"#));
    assert_eq!(
        lines[1..],
        [
            "A2 [A3] 0.4",
            "AHop [A0] 0.1",
            "AHop2 [A2] 0.3",
            "AHop3 [A1] 0.2",
            "[ABox, ABox2]"
        ]
    );
}

#[test]
fn a_palette_holds_from_its_frame_on() {
    let old_palette = |red| (0x0004, vec![1, 0, 1, 1, red, 0, 0]);
    let frames = |first: Vec<Chunk>, second: Vec<Chunk>| {
        let first = [first, vec![layer(VISIBLE, 0, 0), indexed_cel(1)]].concat();
        let second = [second, vec![linked_cel(0)]].concat();
        let mut bytes = file(&[(1, first), (1, second), (1, vec![linked_cel(0)])]);
        let bits_a_pixel = 8;
        bytes[12] = bits_a_pixel;
        pictures(&Package::with("sprites/a.ase", bytes), "Anim::A.frames()")
    };
    let expected = ["3.", "7.", "7."].map(levels);
    assert_eq!(frames(vec![old_palette(3)], vec![old_palette(7)]), expected);
    let first = vec![palette(0, &[CLEAR, [3, 0, 0, 255]]), old_palette(9)];
    assert_eq!(frames(first, vec![palette(1, &[[7, 0, 0, 255]])]), expected);
}

#[test]
fn what_the_game_will_not_get_is_named_and_the_rest_has_its_keys() {
    let mut wide = four_frames(&[]);
    wide[34..36].copy_from_slice(&[2, 1]);
    for (bytes, words) in [
        (four_frames(&extras()), "user data"),
        (wide, "pixel ratio"),
        (
            four_frames(&[tags(&[("run", [0, 9], 0, 0)])]),
            "the last is 3",
        ),
    ] {
        let package = Package::with("sprites/a.ase", bytes);
        package.warns("assets/sprites/a.ase: ", &[words]);
        assert!(package.generated("keys.rs").contains("Sprite::A3,"));
    }
    let only_a_colour = (0x2020, vec![2, 0, 0, 0, 9, 9, 9, 9]);
    assert_eq!(
        Package::with("sprites/a.ase", four_frames(&[only_a_colour])).build(),
        [""; 0]
    );
}

#[test]
fn a_file_that_makes_its_decoder_panic_is_a_warning() {
    let (kind, mut body) = cel(0, 0, 0, RED);
    let compressed = 2;
    body[7] = compressed;
    // It claims one pixel, and its zlib stream holds none.
    body.splice(20.., [0x78, 0x9c, 3, 0, 0, 0, 0, 1]);
    let bytes = file(&[(1, vec![layer(VISIBLE, 0, 0), (kind, body)])]);
    Package::with("sprites/a.ase", bytes).warns("assets/sprites/a.ase: ", &["is damaged"]);
}

#[test]
fn no_damage_fails_the_build() {
    let whole = four_frames(&[slice("box"), tags(&[("run", [0, 1], 2, 3)])]);
    let package = Package::new();
    let mut random = oorandom::Rand32::new(1);
    for copy in 0..300 {
        package.add(
            &format!("sprites/a{copy}.aseprite"),
            damaged(&whole, 12, &mut random),
        );
    }
    let warnings = package.build();
    assert!((20..280).contains(&warnings.len()), "{}", warnings.len());
}
