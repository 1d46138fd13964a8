//! The arena in a real window, worked through xdotool. `cargo xtask check deep-window` runs
//! these one at a time under Xvfb.

extern crate arena as game;

use game::logic::Save;
use game::services::save::Stored;
use macroquad::math::vec2;
use rig::desk::{Desk, replay, xdotool};
use rig::room::{Clipboard, Layout, park_the_pointer};
use rig::weston::Weston;
use serde_json::json;
use std::process::Command;

/// It has control characters, a letter that the font lacks, and more than the field's eight.
const COPIED: &str = "Zo\u{8}ë\t漢\n the Great";

fn saved_name(desk: &Desk) -> String {
    let save = Stored::<Save>::open(game::platform::storage(Some(&desk.path("saves"))));
    save.load().name.clone()
}

/// Under `--drive`. It gives the game time for each key, as a person would.
fn press_in_turn(desk: &mut Desk, keys: &str) {
    for key in keys.split(' ') {
        desk.keys(key)
            .pass_frames(2)
            .send(json!({ "advance": 0.1 }));
        desk.pass_frames(1);
    }
}

#[test]
fn a_run_aimed_with_a_real_mouse_replays_headless() {
    let mut desk = Desk::open("--record run.replay");
    desk.reaches("title").keys("Return").reaches("play");
    desk.click(vec2(200.0, 60.0)).point(vec2(60.0, 140.0));
    xdotool("mousedown 1 sleep 0.2");
    for x in (70..=130).step_by(10) {
        desk.point(vec2(x as f32, 100.0));
    }
    xdotool("mouseup 1 click 4 sleep 0.2 mousedown 3 keydown d sleep 0.3 keyup d mouseup 3");
    desk.keys("Escape").reaches("pause");
    desk.keys("Up Return").reaches("title").quit();

    let world = &replay(&desk)["world"];
    let ship = &world["ships"][0];
    assert_eq!(world["crate_at"], json!([130.0, 100.0]));
    assert_eq!([&world["hits"], &ship["shots"], &ship["swaps"]], [1, 2, 1]);
    assert!(ship["at"][0].as_f64() > Some(100.0));
}

#[test]
fn real_keys_type_a_name() {
    let mut desk = Desk::open("");
    desk.reaches("title")
        .keys("s D A D space w x BackSpace eacute Up")
        .quit();
    assert_eq!(saved_name(&desk), "DAD wé");
}

#[test]
fn keys_that_land_in_one_frame_keep_their_order() {
    let mut desk = Desk::open("");
    desk.reaches("title");
    xdotool("key --delay 0 s a b BackSpace c Up");
    desk.quit();
    assert_eq!(saved_name(&desk), "ac");
}

#[test]
fn a_dead_key_puts_its_accent_on_the_next_letter() {
    let _layout = Layout::set("fr");
    let mut desk = Desk::open("");
    // 34 is the place of ^, which Shift makes ¨.
    desk.reaches("title")
        .keys("Down 34 e e shift+34 shift+e 34 space 34 x Up")
        .quit();
    assert_eq!(saved_name(&desk), "êeË^x");
}

#[test]
fn ctrl_v_pastes_what_the_field_can_take_in_any_layout() {
    let _clipboard = Clipboard::holding(COPIED);
    // With the place of the key that has V on it.
    for (layout, place) in [("us", 55), ("ru", 55), ("us(dvorak)", 60)] {
        let _layout = Layout::set(layout);
        let mut desk = Desk::open("--drive");
        press_in_turn(&mut desk, &format!("Down ctrl+{place}"));
        desk.close_input();
        assert_eq!(saved_name(&desk), "Zoë the ", "{layout}");
    }
}

#[test]
fn ctrl_v_with_nothing_copied_types_nothing() {
    let mut desk = Desk::open("--drive");
    press_in_turn(&mut desk, "Down ctrl+v a");
    desk.close_input();
    assert_eq!(saved_name(&desk), "a");
}

#[test]
fn it_plays_under_wayland_with_libdecor_and_without() {
    let libraries = Command::new("/sbin/ldconfig").arg("-p").output().unwrap();
    assert!(
        String::from_utf8_lossy(&libraries.stdout).contains("libdecor-0.so.0"),
        "on Debian, apt install libdecor-0-plugin-1-cairo"
    );
    // A library that is found first, and cannot be loaded, is as good as none.
    let decoys = tempfile::tempdir().unwrap();
    for name in ["libdecor-0.so", "libdecor-0.so.0"] {
        std::fs::write(decoys.path().join(name), "").unwrap();
    }
    let without = format!("LD_LIBRARY_PATH={}", decoys.path().display());

    let weston = Weston::start();
    for variables in [&[][..], &[without.as_str()]] {
        let mut desk = weston.open(variables, "--drive");
        desk.pass_frames(3);
        press_in_turn(&mut desk, "F11 Return");
        // Weston learns the pointer's place as it comes in, and miniquad as it then moves.
        park_the_pointer();
        desk.point(vec2(100.0, 100.0));
        desk.click(vec2(200.0, 60.0)).pass_frames(2);
        let status = desk.send(json!({ "advance": 0.1 }));
        assert_eq!(status["world"]["hits"], 1, "{variables:?}");
    }
}

#[test]
fn ctrl_v_pastes_under_wayland() {
    let weston = Weston::start();
    weston.copy(COPIED);
    let mut desk = weston.open(&[], "--drive");
    desk.pass_frames(3);
    press_in_turn(&mut desk, "Down ctrl+v");
    desk.close_input();
    assert_eq!(saved_name(&desk), "Zoë the ");
}
