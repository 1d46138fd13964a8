//! The arena in a real window, worked through xdotool. `cargo xtask check deep-window` runs
//! these one at a time under Xvfb.

extern crate arena as game;

use game::logic::Save;
use game::services::save::Stored;
use macroquad::math::vec2;
use rig::desk::{Desk, replay, xdotool};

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
    assert_eq!(world["crate_at"], serde_json::json!([130.0, 100.0]));
    assert_eq!([&world["hits"], &ship["shots"], &ship["swaps"]], [1, 2, 1]);
    assert!(ship["at"][0].as_f64() > Some(100.0));
}

#[test]
fn real_keys_type_a_name() {
    let mut desk = Desk::open("");
    desk.reaches("title")
        .keys("s D A D space w x BackSpace eacute Up")
        .quit();
    let save = Stored::<Save>::open(game::platform::storage(Some(&desk.path("saves"))));
    assert_eq!(save.load().name, "DAD wé");
}

#[test]
fn keys_that_land_in_one_frame_keep_their_order() {
    let mut desk = Desk::open("");
    desk.reaches("title");
    xdotool("key --delay 0 s a b BackSpace c Up");
    desk.quit();
    let save = Stored::<Save>::open(game::platform::storage(Some(&desk.path("saves"))));
    assert_eq!(save.load().name, "ac");
}
