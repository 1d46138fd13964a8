//! The layers of an Aseprite file, drawn apart.

use crate::aseprite::four_frames;
use crate::aseprite_file::*;
use crate::package::Package;
use crate::sheets::levels;
use crate::sprites::{PRINT_ANIMS, pictures};

const FROG: &[u8] = include_bytes!("files/frog_in_layers.aseprite");
const PRINT_KEYS: &str = r#"println!("{:?} {:?}", Sprite::ALL, Anim::ALL)"#;

#[test]
fn layers_are_drawn_apart_only_if_the_name_asks() {
    assert_eq!(
        Package::with("sprites/frog.aseprite", FROG).run(PRINT_KEYS),
        ["[Frog] []"]
    );
    let package = Package::with("sprites/frog@Layers.aseprite", FROG);
    assert_eq!(package.build(), [""; 0]);
    assert_eq!(package.run(PRINT_KEYS), ["[Frog, FrogBody, FrogHat] []"]);
    let [whole, body, hat] = &pictures(&package, "Sprite::ALL")[..] else {
        panic!("it has three sprites");
    };
    // The hat hides the top two rows of the body, which is 4 by 4.
    assert_eq!((&whole[..32], &whole[32..64]), (&hat[..32], &body[32..64]));
    assert!(body[..32] != hat[..32] && hat[32..].iter().all(|&level| level == 0));
    assert_eq!(hat.len(), whole.len());
}

#[test]
fn each_group_and_hidden_layer_has_a_key_but_a_reference_has_none() {
    let red = |level| [level, 0, 0, 255];
    let chunks = vec![
        named("body", 0, layer(VISIBLE, 0, 0)),
        named("hats", 0, group(0, 255)),
        named("cap", 1, layer(VISIBLE, 0, 0)),
        named("crown", 1, layer(0, 0, 0)),
        named("sketch", 0, layer(VISIBLE | REFERENCE, 0, 0)),
        named("body", 0, layer(0, 0, 0)),
        cel(0, 0, 0, red(1)),
        cel(2, 1, 0, red(2)),
        cel(3, 1, 0, red(3)),
        cel(4, 1, 0, red(4)),
        cel(5, 0, 0, red(5)),
    ];
    let package = Package::with("sprites/a@layers.ase", file(&[(1, chunks)]));
    assert_eq!(
        package.run(PRINT_KEYS),
        ["[A, ABody, ABody2, AHats, AHatsCap, AHatsCrown] []"]
    );
    assert_eq!(
        pictures(&package, "Sprite::ALL"),
        ["1.", "1.", "5.", ".2", ".2", ".3"].map(levels)
    );
}

#[test]
fn a_layer_has_the_times_tags_pivots_and_slices_of_the_whole() {
    let more = [tags(&[("run", [1, 2], 1, 0)]), slice("box")];
    let package = Package::with("sprites/a@layers.ase", four_frames(&more));
    let lines = package.run(&format!(
        r#"{PRINT_ANIMS} for frame in [Sprite::ALayer0, Sprite::ALayer3] {{
            println!("{{:?}} {{:?}}", frame.pivot(), Slice::ABox.area(frame));
        }}"#
    ));
    assert_eq!(
        lines[1..],
        [
            "ALayer [ALayer0, ALayer1, ALayer2, ALayer3] 1",
            "ALayerRun [ALayer2, ALayer1] 0.5",
            "ARun [A2, A1] 0.5",
            "None None",
            "Some([0.5, 1.0]) Some([1.0, 0.0, 1.0, 1.0])"
        ]
    );
}

#[test]
fn a_blend_mode_that_is_lost_is_named() {
    let shade = file(&[(1, vec![named("shade", 0, layer(VISIBLE, 0, MULTIPLY))])]);
    Package::with("sprites/a@layers.ase", shade)
        .warns("assets/sprites/a@layers.ase: ", &["shade", "blend mode"]);
}

#[test]
fn the_limits_count_every_layer() {
    let layers = |count| vec![layer(VISIBLE, 0, 0); count];
    let mut large = file(&[(1, layers(4))]);
    large[8..12].copy_from_slice(&[0, 16, 0, 16]);
    for (bytes, words) in [
        (large, "64 megapixels"),
        (file(&[(1, layers(1025))]), "1024 layers"),
    ] {
        Package::with("sprites/a@layers.ase", bytes)
            .warns("assets/sprites/a@layers.ase: ", &[words]);
    }
}
