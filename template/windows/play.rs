//! Keys, pictures, the window, and the same results as on Linux.

use game::logic::Action;
use macroquad::texture::Image;
use rig::desk::{wait_for, xdotool};
use rig::dragging::assert_buttons_are_followed_outside;
use rig::room::{TwoMonitors, WindowManager, display_size};
use rig::screenshots::{differing_pixels, game_pixels, screenshot};
use rig::short_run;
use rig::wine::Wine;
use serde_json::{Value, json};
use std::process::Command;

#[test]
fn real_keys_play_to_game_over_and_linux_replays_the_run() {
    let wine = Wine::start(&[]);
    short_run::play_and_replay(&mut wine.open(short_run::FLAGS));
}

#[test]
fn a_run_from_linux_ends_on_the_same_hash() {
    let folder = tempfile::tempdir().unwrap();
    let status_of = |command: &mut Command| {
        let output = command.current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let flags = "--headless --bot --seed 7 --steps 3600 --record run.replay";
    let on_linux = status_of(Command::new(rig::binary()).args(flags.split(' ')));
    let wine = Wine::start(&[]);
    let under_wine = status_of(&mut wine.command("--headless --replay run.replay"));
    assert!(on_linux["hash"].is_string());
    assert_eq!(under_wine["hash"], on_linux["hash"]);
}

#[test]
fn it_draws_the_same_picture_as_linux() {
    let wine = Wine::start(&[]);
    let mut desk = wine.open("--drive --seed 1 --bot");
    desk.send(json!({ "advance": 20 }));
    let seen = game_pixels(&screenshot(&mut desk), 0.5);
    let kept = include_bytes!("../sample/pictures/play.png");
    let kept = Image::from_file_with_format(kept, None).unwrap();
    assert_eq!(differing_pixels(&kept, &seen), 0);
}

#[test]
fn leaving_fullscreen_gives_the_window_its_size_back_and_so_does_a_new_launch() {
    let _manager = WindowManager::start();
    let wine = Wine::start(&[]);
    let mut desk = wine.open("");
    desk.reaches("title").resize(700, 500);
    let chosen = desk.size();
    // The size is remembered once it has settled.
    wait_for("the size to be kept", || {
        desk.path("saves/window.data").exists().then_some(())
    });
    desk.keys("F11").takes_size(display_size());
    // Wine shows the window afresh, and loses keys until it has the focus again.
    xdotool("sleep 2");
    desk.keys("alt+Return").takes_size(chosen);
    xdotool("sleep 2");
    desk.quit();
    desk.again("").reaches("title").takes_size(chosen);
}

#[test]
fn a_minimised_game_pauses_and_comes_back() {
    let _manager = WindowManager::start();
    let wine = Wine::start(&[]);
    let mut desk = wine.open("--scene play");
    desk.reaches("play");
    xdotool(&format!("windowminimize --sync {}", desk.window));
    desk.reaches("pause");
    xdotool(&format!("windowactivate --sync {} sleep 1", desk.window));
    desk.keys("Escape").reaches("play");
}

#[test]
fn fullscreen_stays_on_the_monitor_that_the_window_is_on() {
    let monitors = TwoMonitors::plug_in(1000.0);
    let _manager = WindowManager::start();
    let wine = Wine::start(&[]);
    let mut desk = wine.open("");
    desk.reaches("title");
    xdotool(&format!(
        "windowmove --sync {} 1200 200 sleep 0.5",
        desk.window
    ));
    desk.keys("F11");
    wait_for("fullscreen", || {
        (desk.size().y == monitors.right.h).then_some(())
    });
    assert_eq!(desk.area(), monitors.right);
}

#[test]
fn a_mouse_button_is_down_until_it_is_let_go_wherever_that_is() {
    let wine = Wine::start(&[]);
    assert_buttons_are_followed_outside(
        |flags| wine.open(flags),
        |bindings, control| bindings.rebind(Action::Left, control),
        "/world/hero/body",
    );
}
