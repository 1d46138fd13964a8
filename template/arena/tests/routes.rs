//! A route names its scene and sets up its world. The arena's shop is the route `market`.

use arena::app::Harness;
use arena::kernel::Key;
use arena::services::run::Run;
use std::process::Command;

const STEP: f64 = 1.0 / 60.0;

#[test]
fn a_route_sets_up_the_world_that_its_scene_needs() {
    let mut game = Harness::at("market");
    game.advance(1.0);
    assert_eq!(Vec::from_iter(game.stack().names()), ["play", "market"]);
    assert!(!game.cx.run.recording().is_whole());
    assert_eq!(game.key(Key::Escape).advance(STEP).scene(), "play");
}

#[test]
fn a_scene_has_its_routes_name_when_the_game_opens_it_too() {
    let mut game = Harness::at("play");
    game.cx.run.bot = true;
    while game.scene() == "play" {
        assert!(game.cx.clock.time() < 60.0, "the shop never opened");
        game.advance(STEP);
    }
    assert_eq!(game.scene(), "market");
}

#[test]
fn a_world_that_was_set_up_never_replaces_the_players_run() {
    let moment = |run: &Run| (run.steps(), run.hash());
    let mut game = Harness::at("play");
    let left_at = moment(&game.advance(0.5).cx.run);

    game.cx.scenes.go("market").unwrap();
    game.advance(1.0).key(Key::Escape).advance(3.0);
    assert!(game.cx.run.steps() > left_at.0);

    let mut game = game.relaunch();
    game.cx.scenes.go("play").unwrap();
    assert_eq!(moment(&game.advance(0.0).cx.run), left_at);
}

#[test]
fn steps_are_all_taken_though_the_shop_stops_the_clock() {
    let output = Command::new(env!("CARGO_BIN_EXE_arena"))
        .args(["--headless", "--bot", "--steps", "3000"])
        .output()
        .unwrap();
    let status: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(status["frame"], 3000);
}

#[test]
fn a_second_route_to_a_scene_leaves_its_name_alone() {
    let game = Harness::at("upgraded");
    assert_eq!(game.scene(), "play");
    assert_eq!(game.cx.run.world().ships[0].upgrades, 3);
}
